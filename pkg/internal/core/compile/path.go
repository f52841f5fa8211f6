package compile

import (
	"slices"
	"strconv"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Path names a field of the plugin's args, or of an object. The nil Path is the whole.
type Path struct {
	parent *Path
	step   Step
}

// Step is one step of a Path: the item at Index of a list, or, if Index is negative, the field Name.
type Step struct {
	Name  string
	Index int
}

// Field returns the path of a field, or of a map's key, below p.
func (p *Path) Field(name string) *Path { return &Path{p, Step{Name: name, Index: -1}} }

// Item returns the path of an item of the list p.
func (p *Path) Item(i int) *Path { return &Path{p, Step{Index: i}} }

// Steps returns the steps that lead from the whole to the field.
func (p *Path) Steps() []Step {
	var steps []Step
	for ; p != nil; p = p.parent {
		steps = append(steps, p.step)
	}
	slices.Reverse(steps)
	return steps
}

// Under reports whether the path is that one, or leads through it.
func (p *Path) Under(root *Path) bool { return p != nil && (p == root || p.parent.Under(root)) }

// String reads as in "pools[0].agents[2].name".
func (p *Path) String() string {
	var written strings.Builder
	for i, step := range p.Steps() {
		switch {
		case step.Index >= 0:
			written.WriteString("[" + strconv.Itoa(step.Index) + "]")
		case i > 0:
			written.WriteString("." + text.Clip(step.Name))
		default:
			written.WriteString(text.Clip(step.Name))
		}
	}
	return written.String()
}

// Problems receives what is wrong with a roster. Each source has its own, since
// only the source knows where a field was written.
type Problems interface {
	// Add reports a problem. A range reports the same field once for each member.
	Add(at *Path, message string)
	// Full reports whether there are enough problems to stop looking for more.
	Full() bool
	// Where ends a sentence that points to another field, as in "on line 12".
	Where(at *Path) string
}
