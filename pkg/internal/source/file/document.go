package file

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// readDocument returns the root of the file's one YAML or JSON document.
func readDocument(data []byte) (*yaml.Node, *Problem) {
	roots, problem := readDocuments(data, false, &usage{})
	switch {
	case problem != nil:
		return nil, problem
	case len(roots) == 0:
		return nil, &Problem{Message: "the file is empty; it must hold a KubeSchedulerConfiguration"}
	}
	return roots[0], nil
}

// readDocuments returns the roots of those that are not empty. It adds the file to used, which has the files that share its limits.
func readDocuments(data []byte, several bool, used *usage) (roots []*yaml.Node, _ *Problem) {
	subject := "the file "
	if used.bytes > 0 {
		subject = "the file, with those before it, "
	}
	used.bytes += len(data)
	if used.bytes > maxFileBytes {
		return nil, &Problem{Message: subject + "is over the limit of 16 MiB; use ranges and defaults to shorten it"}
	}
	text, problem := toUTF8(data)
	if problem != nil {
		return nil, problem
	}
	if json.Valid(text) {
		text = jsonAsYAML(text)
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, syntaxProblem(err, text)
		}
		if len(document.Content) == 0 || isNull(document.Content[0]) {
			continue
		}
		if len(roots) > 0 && !several {
			return nil, &Problem{Line: document.Content[0].Line, Message: "a second document starts here; the file must hold one KubeSchedulerConfiguration and nothing else"}
		}
		roots = append(roots, document.Content[0])
	}
	used.expandedBytes += expandedSize(&yaml.Node{Content: roots}, map[*yaml.Node]int{})
	if used.isOverLimit() {
		return nil, &Problem{Message: "with its aliases expanded " + subject + "is over the limit of 16 MiB; use ranges and defaults instead, and no alias inside its own anchor"}
	}
	return roots, nil
}

func toUTF8(data []byte) ([]byte, *Problem) {
	has := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	if has("\xff\xfe\x00\x00") || has("\x00\x00") {
		return nil, &Problem{Message: "the file is UTF-32 or not text; save it as UTF-8"}
	}
	little := has("\xff\xfe") || (len(data) > 1 && data[1] == 0)
	if little || has("\xfe\xff") || has("\x00") {
		order := unicode.BigEndian
		if little {
			order = unicode.LittleEndian
		}
		decoded, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data)
		if err != nil || bytes.ContainsRune(decoded, utf8.RuneError) {
			return nil, &Problem{Message: "the file starts as UTF-16 but is damaged or cut short; save it again as UTF-8"}
		}
		data = decoded
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	number := 0
	for line := range bytes.Lines(data) {
		number++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, &Problem{Line: number, Message: "this line is not UTF-8 text; save the file as UTF-8"}
		}
	}
	return data, nil
}

var jsonEscape = regexp.MustCompile(`\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}|\\.`)

// jsonAsYAML rewrites what JSON allows and the YAML parser does not: tabs as
// indentation, \/, surrogate pairs and some bare characters. Line numbers stay as they were.
func jsonAsYAML(text []byte) []byte {
	return jsonEscape.ReplaceAllFunc(replaceBare(text), func(escape []byte) []byte {
		switch {
		case escape[1] == '/':
			return escape[1:]
		case len(escape) > 2:
			high, _ := strconv.ParseInt(string(escape[2:6]), 16, 32)
			low, _ := strconv.ParseInt(string(escape[8:]), 16, 32)
			return fmt.Appendf(nil, `\U%08X`, utf16.DecodeRune(rune(high), rune(low)))
		}
		return escape
	})
}

// replaceBare turns tabs into spaces, and escapes the characters that YAML
// refuses or takes for line breaks. In valid JSON those occur only in strings.
func replaceBare(text []byte) []byte {
	out := make([]byte, 0, len(text))
	for _, r := range string(text) {
		switch {
		case r == '\t':
			out = append(out, ' ')
		case r >= 0x7f && r <= 0x9f, r == 0x2028, r == 0x2029, r == 0xfffe, r == 0xffff:
			out = fmt.Appendf(out, `\u%04X`, r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return out
}

var (
	syntaxLine = regexp.MustCompile(`^line (\d+): `)
	// bareBraces finds a range or a ${...} that stands unquoted inside {...} or [...].
	bareBraces = regexp.MustCompile(`[{\[,] *([\w./-]+: +)?[\w.-]*(\$\{\w+\}|\{\d+\.\.\d+\})`)
)

func syntaxProblem(err error, written []byte) *Problem {
	problem := &Problem{Message: strings.TrimPrefix(err.Error(), "yaml: ")}
	if m := syntaxLine.FindStringSubmatch(problem.Message); m != nil {
		problem.Line, _ = strconv.Atoi(m[1])
		problem.Message = problem.Message[len(m[0]):]
	}
	problem.Message = "not valid YAML: " + text.Clip(problem.Message)
	// The parser names the line of the mistake, or one beside it.
	number := 0
	for line := range strings.Lines(string(written)) {
		number++
		if number < problem.Line-1 || number > problem.Line+1 {
			continue
		}
		switch {
		case strings.HasPrefix(line, "```"):
			return &Problem{Line: number, Message: problem.Message + "; remove the Markdown fences"}
		case strings.Contains(line, ":\u00a0"), strings.Contains(line, "-\u00a0"):
			return &Problem{Line: number, Message: problem.Message + "; this line has a no-break space where a plain one belongs"}
		case number < problem.Line:
			continue
		}
		switch indent := line[:len(line)-len(strings.TrimLeft(line, " \t\u00a0"))]; {
		case strings.Trim(indent, " ") != "":
			return &Problem{Line: number, Message: problem.Message + "; indent with plain spaces, not tabs"}
		case bareBraces.MatchString(line):
			return &Problem{Line: number, Message: problem.Message + "; inside {...} and [...], put quotes round a range or a ${...}"}
		}
	}
	return problem
}

func resolve(node *yaml.Node) *yaml.Node {
	if node != nil && node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null"
}

type entry struct{ key, value *yaml.Node }

// entries lists a mapping's own entries, repeats included, and then those that
// its merge keys add.
func entries(node *yaml.Node) []entry {
	if node == nil || node.Kind != yaml.MappingNode {
		return nil
	}
	all, sources := ownEntries(make([]entry, 0, len(node.Content)/2), node)
	if sources == nil {
		return all
	}
	taken := make(map[string]bool, len(all))
	var merge func(own []entry, sources []*yaml.Node)
	merge = func(own []entry, sources []*yaml.Node) {
		for _, e := range own {
			taken[e.key.Value] = true
		}
		for _, source := range sources {
			added, nested := ownEntries(nil, resolve(source))
			added = slices.DeleteFunc(added, func(e entry) bool { return taken[e.key.Value] })
			all = append(all, added...)
			merge(added, nested)
		}
	}
	merge(all, sources)
	return all
}

// findEntry returns the first of a node's entries that has a key. It lists them only if the key may be a merged one.
func findEntry(node *yaml.Node, key string) (_ entry, found bool) {
	if node == nil || node.Kind != yaml.MappingNode {
		return entry{}, false
	}
	for i := 0; i+1 < len(node.Content); i += 2 {
		own := resolve(node.Content[i])
		if own.Tag == "!!merge" {
			all := entries(node)
			if at := slices.IndexFunc(all, func(e entry) bool { return e.key.Value == key }); at >= 0 {
				return all[at], true
			}
			break
		}
		if own.Value == key {
			return entry{own, node.Content[i+1]}, true
		}
	}
	return entry{}, false
}

// ownEntries appends a mapping's entries to own, and returns the mappings that it merges.
func ownEntries(own []entry, node *yaml.Node) ([]entry, []*yaml.Node) {
	var sources []*yaml.Node
	for i := 0; i+1 < len(node.Content); i += 2 {
		key, value := resolve(node.Content[i]), node.Content[i+1]
		if more := mergeSources(key, resolve(value)); more != nil {
			sources = append(sources, more...)
		} else {
			own = append(own, entry{key, value})
		}
	}
	return own, sources
}

// mergeSources returns the mappings that a << entry names, or nil if it is no such entry.
func mergeSources(key, value *yaml.Node) []*yaml.Node {
	if key.Tag != "!!merge" {
		return nil
	}
	sources := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		sources = value.Content
	}
	for _, source := range sources {
		if resolve(source).Kind != yaml.MappingNode {
			return nil
		}
	}
	return sources
}

func items(node *yaml.Node) []*yaml.Node {
	if node == nil || node.Kind != yaml.SequenceNode {
		return nil
	}
	return node.Content
}

func lookup(node *yaml.Node, key string) *yaml.Node {
	e, _ := findEntry(resolve(node), key)
	return resolve(e.value)
}

func valueOfKey(mapping []entry, key string) *yaml.Node {
	for _, e := range mapping {
		if e.key.Value == key {
			return resolve(e.value)
		}
	}
	return nil
}
