package roster

import (
	"iter"
	"regexp"
	"slices"
)

var leadingZeros = regexp.MustCompile(`(^|\D)0+(\d)`)

// Lookalikes yields each agent that is declared by itself, and the member of a range whose name differs from it only in leading zeros.
func (p *Pool) Lookalikes() iter.Seq2[string, string] {
	return func(yield func(single, member string) bool) {
		agents := slices.Concat(p.Agents, p.Disabled)
		singles := map[string]string{}
		unpadded := func(a *Agent) string { return leadingZeros.ReplaceAllString(a.Name, "$1$2") }
		for _, a := range agents {
			if a.Index == "" && a.Origin == nil {
				singles[unpadded(a)] = a.Name
			}
		}
		for _, a := range agents {
			if a.Index == "" || len(singles) == 0 {
				continue
			}
			if single, alike := singles[unpadded(a)]; alike && !yield(single, a.Name) {
				return
			}
		}
	}
}
