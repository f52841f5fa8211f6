package roster

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// member is what ${name} and ${index} stand for. The index is empty outside a range.
type member struct{ name, index string }

// nameRange is a name such as cam-{01..12}.
type nameRange struct {
	prefix, suffix     string
	first, last, width int
}

var rangeSyntax = regexp.MustCompile(`^([^{}]*)\{(\d{1,18})\.\.(\d{1,18})\}([^{}]*)$`)

func isRange(name string) bool { return strings.ContainsAny(name, "{}") }

func parseRange(name string) (nameRange, error) {
	m := rangeSyntax.FindStringSubmatch(name)
	if m == nil {
		return nameRange{}, errors.New("is not a range; write one pair of numbers, as in agent{1..8} or cam-{01..12}")
	}
	r := nameRange{prefix: m[1], suffix: m[4]}
	r.first, _ = strconv.Atoi(m[2])
	r.last, _ = strconv.Atoi(m[3])
	if r.first > r.last {
		return nameRange{}, errors.New("counts down; put the lower number first")
	}
	padded := func(number string) bool { return len(number) > 1 && number[0] == '0' }
	if padded(m[2]) || padded(m[3]) {
		r.width = max(len(m[2]), len(m[3]))
	}
	return r, nil
}

func (r nameRange) member(i int) member {
	index := fmt.Sprintf("%0*d", r.width, i)
	return member{name: r.prefix + index + r.suffix, index: index}
}

// tooManyAgents counts agents from the names alone, before any work is done on
// them. Overrides count here only if there are more of them than the limit;
// the builder has the exact figure.
func tooManyAgents(r *report, args place) bool {
	var inRanges, single int
	for _, pool := range items(args.field("pools").node) {
		for _, agent := range items(lookup(pool, "agents")) {
			name := lookup(agent, "name")
			if name == nil || !isRange(name.Value) {
				single++
			} else if names, err := parseRange(name.Value); err == nil {
				inRanges += names.last - names.first + 1
			}
			if max(inRanges, single) > maxAgents {
				r.add(args.child("pools", nil, agent.Line), tooManyAgentsMessage)
				return true
			}
		}
	}
	return false
}

const tooManyAgentsMessage = "the roster is over the limit of 100,000 agents; shorten a range, or list fewer agents"

func items(node *yaml.Node) []*yaml.Node {
	if node == nil || node.Kind != yaml.SequenceNode {
		return nil
	}
	return node.Content
}

func lookup(node *yaml.Node, key string) *yaml.Node {
	for _, e := range entries(resolve(node)) {
		if e.key.Value == key {
			return resolve(e.value)
		}
	}
	return nil
}
