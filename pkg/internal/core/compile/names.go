package compile

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

type member = roster.Member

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
	return member{Name: r.prefix + index + r.suffix, Index: index}
}

// RangeSize returns how many agents a name declares, without expanding it, and
// whether it is a range. A range that cannot be read declares none, and so does a name for each.
func RangeSize(name string) (agents int, ranged bool) {
	if !isRange(name) {
		return 1, false
	}
	names, err := parseRange(name)
	if err != nil {
		return 0, true
	}
	return names.last - names.first + 1, true
}

// CountAgents returns at least how many agents a pool's entries declare, without expanding them. It stops counting past MaxAgents.
func CountAgents(given []agentsv1.AgentEntry) int {
	var inRanges, single int
	for i := 0; i < len(given) && inRanges <= MaxAgents; i++ {
		if size, ranged := RangeSize(given[i].Name); ranged {
			inRanges += size
		} else {
			single++
		}
	}
	return max(inRanges, single)
}
