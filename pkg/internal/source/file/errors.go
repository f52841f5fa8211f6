package file

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// MaxProblems bounds the report on a file that is wrong throughout.
const MaxProblems = 1000

// Problem is one thing that is wrong with a file.
type Problem struct {
	// Line is 0, and Field is empty, if the problem is with the file as a whole.
	Line    int
	Field   string
	Message string
}

// Error is everything that is wrong with a file, in line order.
type Error struct {
	File     string
	Problems []Problem
	// LeaseNamespace is the roster's, if the file could be read that far.
	LeaseNamespace string
}

func (e *Error) Error() string {
	lines := make([]string, len(e.Problems))
	for i, p := range e.Problems {
		where := e.File
		if p.Line > 0 {
			where += ":" + strconv.Itoa(p.Line)
		}
		if p.Field != "" {
			where += ": " + p.Field
		}
		lines[i] = text.Printable(where + ": " + p.Message)
	}
	return strings.Join(lines, "\n")
}

// report collects problems, one for each field.
type report struct {
	problems []Problem
	seen     map[string]bool
	// earlier counts the problems of the objects that were read before.
	earlier int
}

// full reports whether it is of no use to look for more problems.
func (r *report) full() bool { return r.earlier+len(r.problems) >= MaxProblems }

// add keeps only the first problem with a field. So a range reports a mistake
// once, and a field that could not be read is not called missing as well.
func (r *report) add(at place, message string) {
	field := at.path()
	if r.seen[field] || r.full() {
		return
	}
	if r.seen == nil {
		r.seen = map[string]bool{}
	}
	r.seen[field] = true
	r.problems = append(r.problems, Problem{Line: at.line, Field: field, Message: message})
}

func (r *report) err(file string) *Error {
	if len(r.problems) == 0 {
		return nil
	}
	slices.SortStableFunc(r.problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	if r.full() {
		r.problems = append(r.problems, Problem{Message: fmt.Sprintf("stopped after %d errors", MaxProblems)})
	}
	return &Error{File: file, Problems: r.problems}
}

// argsReport gives the compiler's problems their lines.
type argsReport struct {
	*report
	args place
}

func (r argsReport) Full() bool { return r.full() }

func (r argsReport) Add(at *compile.Path, message string) {
	// Finding the line takes far longer than this.
	if !r.seen[at.String()] && !r.full() {
		r.add(r.find(at), message)
	}
}

func (r argsReport) Where(at *compile.Path) string { return "on line " + strconv.Itoa(r.find(at).line) }

func (r argsReport) find(path *compile.Path) place {
	at := r.args
	for _, step := range path.Steps() {
		if step.Index >= 0 {
			at = at.item(step.Index)
		} else {
			at = at.field(step.Name)
		}
	}
	return at
}

// place is a field of the file. If the field is absent, node is nil and line is its parent's.
type place struct {
	parent *place
	step   string
	node   *yaml.Node
	line   int
}

func (p place) child(step string, node *yaml.Node, line int) place {
	return place{parent: &p, step: step, node: resolve(node), line: line}
}

func (p place) field(name string) place {
	if e, found := findEntry(p.node, name); found {
		return p.child(name, e.value, e.key.Line)
	}
	return p.child(name, nil, p.line)
}

func (p place) item(i int) place {
	step := "[" + strconv.Itoa(i) + "]"
	if p.node != nil && p.node.Kind == yaml.SequenceNode && i < len(p.node.Content) {
		return p.child(step, p.node.Content[i], p.node.Content[i].Line)
	}
	return p.child(step, nil, p.line)
}

// path names the field. Inside the plugin's args it starts from them.
func (p place) path() string {
	if p.parent == nil {
		return ""
	}
	above, step := p.parent.path(), text.Clip(p.step)
	switch {
	case above == "" || strings.HasSuffix(above, "].args"):
		return step
	case strings.HasPrefix(step, "["):
		return above + step
	}
	return above + "." + step
}
