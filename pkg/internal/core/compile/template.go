package compile

import (
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/arithmetic"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// template is a text that has been cut after each ${...}.
type template []piece

type piece struct {
	literal string
	// inside is what the braces after the literal hold. It is empty if there are none.
	inside string
	// sum is nil if that can only be a name. A name with a - in it has one, for when there is no such name.
	sum *arithmetic.Expression
}

const escapeAdvice = "write $${ for a literal ${"

// parseTemplate takes $${ for a literal ${. Its error goes on from a field's path.
func parseTemplate(written string) (parsed template, _ error) {
	for {
		before, after, found := strings.Cut(written, "${")
		if !found {
			return append(parsed, piece{literal: written}), nil
		}
		if literal, isEscaped := strings.CutSuffix(before, "$"); isEscaped {
			parsed = append(parsed, piece{literal: literal + "${"})
			written = after
			continue
		}
		inside, rest, isClosed := strings.Cut(after, "}")
		if !isClosed {
			return nil, fmt.Errorf("has %s with no }; %s", text.Quote("${"+after), escapeAdvice)
		}
		next := piece{literal: before, inside: strings.TrimSpace(inside)}
		if !isBuiltIn(next.inside) {
			var err error
			if next.sum, err = arithmetic.Parse(next.inside); err != nil && !mayBeName(next.inside) {
				return nil, next.errorOf(fmt.Errorf("%w; %s", err, escapeAdvice))
			}
		}
		parsed = append(parsed, next)
		written = rest
	}
}

func mayBeName(inside string) bool {
	return isKeyName(inside) && strings.Trim(inside, "0123456789") != ""
}

func (p piece) errorOf(clause error) error {
	if errors.Is(clause, errNoIndex) {
		return clause
	}
	return fmt.Errorf("has %s, but %w", text.Quote("${"+p.inside+"}"), clause)
}

// isPlain reports whether the template has nothing but ${name} and ${index}.
func (t template) isPlain() bool {
	for _, p := range t {
		if p.inside != "" && p.inside != nameVariable && p.inside != indexVariable {
			return false
		}
	}
	return true
}

// substitute fills in a text that may not depend on the node that is chosen.
func substitute(written string, m member) (string, error) {
	if !isTemplate(written) {
		return written, nil
	}
	parsed, err := parseTemplate(written)
	if err != nil {
		return "", err
	}
	return (&scope{member: m}).fill(parsed)
}

// extent is the size of some templates, from which their size for any agent follows.
type extent struct{ entries, literalBytes, names, indexes int }

// longestNumber is in bytes, with its sign.
const longestNumber = 20

// measure finds the extent of one entry. Any other variable than the name and the index counts at its longest.
func measure(key, written string) (extent, template, error) {
	parsed, err := parseTemplate(written)
	if err != nil {
		return extent{entries: 1, literalBytes: len(key) + len(written)}, nil, err
	}
	e := extent{entries: 1, literalBytes: len(key)}
	for _, p := range parsed {
		e.literalBytes += len(p.literal)
		switch {
		case p.inside == "":
		case p.inside == nameVariable:
			e.names++
		case p.inside == indexVariable:
			e.indexes++
		case p.inside == nodeVariable:
			e.literalBytes += validation.DNS1123SubdomainMaxLength
		case isKeyName(p.inside):
			e.literalBytes += validation.LabelValueMaxLength
		default:
			e.literalBytes += longestNumber
		}
	}
	return e, parsed, nil
}

func (e extent) plus(sign int, o extent) extent {
	return extent{e.entries + sign*o.entries, e.literalBytes + sign*o.literalBytes, e.names + sign*o.names, e.indexes + sign*o.indexes}
}

func (e extent) bytes(m member) int {
	return e.literalBytes + e.names*len(m.Name) + e.indexes*len(m.Index)
}
