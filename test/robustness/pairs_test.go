package robustness

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
)

// Two kinds of operation meet when both are made in one burst or one trial, so that the site comes to rest with both behind it.

func pairOf(a, b string) string { return min(a, b) + " + " + max(a, b) }

func (s *site) endStretch() {
	kinds := sets.List(s.stretch)
	for i, kind := range kinds {
		for _, earlier := range kinds[:i] {
			s.tally.add(pairOf(kind, earlier), 1)
		}
	}
	clear(s.stretch)
}

// pairTable has a numbered row for each kind: how often it was drawn, and how often it met each kind above it. Then it names the pairs that never met.
func (t *tally) pairTable(kinds []string) string {
	var rows, strangers strings.Builder
	never := 0
	for i, kind := range kinds {
		fmt.Fprintf(&rows, "%2d %-30s %5d |", i+1, kind, t.get(kind))
		var unmet []string
		for _, earlier := range kinds[:i] {
			count := t.get(pairOf(kind, earlier))
			fmt.Fprintf(&rows, "%4d", count)
			if count == 0 {
				unmet = append(unmet, earlier)
			}
		}
		rows.WriteString("\n")
		if never += len(unmet); len(unmet) > 0 {
			fmt.Fprintf(&strangers, "\n  %s: %s", kind, strings.Join(unmet, ", "))
		}
	}
	header := fmt.Sprintf("%39s |", "drawn")
	for i := 1; i < len(kinds); i++ {
		header += fmt.Sprintf("%4d", i)
	}
	return fmt.Sprintf("%s\n%s%d of %d pairs never met%s", header, &rows, never, len(kinds)*(len(kinds)-1)/2, &strangers)
}

func TestKindsMeetOnlyBetweenTwoRests(t *testing.T) {
	s := &site{run: &run{tally: &tally{}}, stretch: sets.New[string]()}
	for _, stretch := range [][]string{{"drain", "edit"}, {"edit", "drain", "edit"}, {"kill"}, {"kill", "edit"}} {
		for _, kind := range stretch {
			s.tally.add(kind, 1)
			s.stretch.Insert(kind)
		}
		s.endStretch()
	}
	want := `
                                  drawn |   1   2
 1 edit                               4 |
 2 drain                              2 |   2
 3 kill                               2 |   1   0
1 of 3 pairs never met
  kill: drain`
	if got := "\n" + s.tally.pairTable([]string{"edit", "drain", "kill"}); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}
