package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/cli-runtime/pkg/printers"
	"sigs.k8s.io/yaml"
)

// format is the value of --output.
type format string

const (
	wide   = "wide"
	asJSON = "json"
	asYAML = "yaml"
)

func (f *format) String() string { return string(*f) }

func (*format) Type() string { return "format" }

func (f *format) Set(text string) error {
	if text != wide && text != asJSON && text != asYAML {
		return errors.New("use wide, json or yaml")
	}
	*f = format(text)
	return nil
}

// structured reports whether the output is for programs.
func (f *format) structured() bool { return *f == asJSON || *f == asYAML }

// clean strips what could steer a terminal or forge a line. Anyone who can edit
// a pod or a node chooses some of the text that is printed.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text)
}

func cleanLines(text string) string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = clean(lines[i])
	}
	return strings.Join(lines, "\n")
}

func (o *options) say(text string) { fmt.Fprintln(o.Out, clean(text)) }

func (o *options) warn(text string) { fmt.Fprintln(o.ErrOut, "Warning:", clean(text)) }

// table prints rows in aligned columns. It remembers their widths from one call to the next.
type table struct {
	writer interface {
		io.Writer
		Flush() error
	}
}

func newTable(out io.Writer) table { return table{printers.GetNewTabWriter(out)} }

func (t table) row(cells ...string) {
	for i, cell := range cells {
		cells[i] = clean(cell)
		if cell == "" {
			cells[i] = "-"
		}
	}
	fmt.Fprintln(t.writer, strings.Join(cells, "\t"))
}

func (t table) flush() error { return t.writer.Flush() }

// unescaped is the control characters that encoding/json lets through.
var unescaped = regexp.MustCompile(`[\x{7f}-\x{9f}\x{61c}\x{200e}\x{200f}\x{202a}-\x{202e}\x{2066}-\x{2069}]`)

// encode prints a value as JSON or YAML.
func encode[T any](o *options, value T) error {
	data, err := render(o.output, value)
	if err == nil {
		_, err = o.Out.Write(data)
	}
	return err
}

// render escapes control characters, so none is lost.
func render[T any](as format, value T) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	data := buffer.Bytes()
	if slices.ContainsFunc(data, func(b byte) bool { return b > '~' }) {
		data = unescaped.ReplaceAllFunc(data, func(character []byte) []byte {
			r, _ := utf8.DecodeRune(character)
			return fmt.Appendf(nil, `\u%04x`, r)
		})
	}
	if as == asYAML {
		return yaml.JSONToYAML(data)
	}
	return data, nil
}

// renderItem renders a value as one item of a list.
func renderItem[T any](as format, value T, last bool) ([]byte, error) {
	if as == asYAML {
		return render(as, []T{value})
	}
	data, err := render(as, value)
	if err != nil || last {
		return data, err
	}
	return append(bytes.TrimSuffix(data, []byte("\n")), ",\n"...), nil
}
