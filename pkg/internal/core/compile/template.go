package compile

import (
	"errors"
	"fmt"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

var errNoIndex = errors.New("uses ${index}, but the agent belongs to no range")

// substitute replaces ${name} and ${index} in text, and $${ with ${.
func substitute(written string, m member) (string, error) {
	if !strings.Contains(written, "${") {
		return written, nil
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(written, "${")
		if !found {
			return out.String() + written, nil
		}
		if literal, escaped := strings.CutSuffix(before, "$"); escaped {
			out.WriteString(literal + "${")
			written = after
			continue
		}
		out.WriteString(before)
		written, found = strings.CutPrefix(after, "name}")
		if found {
			out.WriteString(m.name)
		} else if written, found = strings.CutPrefix(after, "index}"); !found {
			return "", fmt.Errorf("has %s, but only ${name} and ${index} are replaced; write $${ for a literal ${", text.Quote("${"+after))
		} else if m.index == "" {
			return "", errNoIndex
		} else {
			out.WriteString(m.index)
		}
	}
}

// extent is the size of some templates, from which their size for any agent follows.
type extent struct{ entries, literalBytes, names, indexes int }

// measure finds the extent of one entry by substituting names of known lengths.
func measure(key, text string) (extent, error) {
	base, err := substitute(text, member{"n", "i"})
	if err != nil || base == text {
		return extent{entries: 1, literalBytes: len(key) + len(text)}, err
	}
	longName, _ := substitute(text, member{"nn", "i"})
	longIndex, _ := substitute(text, member{"n", "ii"})
	e := extent{entries: 1, names: len(longName) - len(base), indexes: len(longIndex) - len(base)}
	e.literalBytes = len(key) + len(base) - e.names - e.indexes
	return e, nil
}

func (e extent) plus(sign int, o extent) extent {
	return extent{e.entries + sign*o.entries, e.literalBytes + sign*o.literalBytes, e.names + sign*o.names, e.indexes + sign*o.indexes}
}

func (e extent) bytes(m member) int {
	return e.literalBytes + e.names*len(m.name) + e.indexes*len(m.index)
}
