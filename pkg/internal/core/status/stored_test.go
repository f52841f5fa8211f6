package status

import (
	"slices"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// FuzzConditions takes a damaged status Lease through all that reads it, and stores what it says again.
func FuzzConditions(f *testing.F) {
	f.Add(`{"items":[{"cause":"NoPlace","message":"No pod holds a"},{"cause":"NotEvicted","agent":"b","message":"<\u001b>"}],"more":3}`)
	f.Add(`{"items":[null,{}],"more":-1}`)
	f.Add(`[]`)
	f.Fuzz(func(t *testing.T, text string) {
		stored, sampled := DecodeConditions(text), 0
		for _, sample := range FirstOfEachCause(stored.Items) {
			sampled += 1 + sample.Others
		}
		if sampled != len(stored.Items) {
			t.Fatalf("the samples stand for %d conditions of %d", sampled, len(stored.Items))
		}
		again := DecodeConditions(EncodeConditions(stored.Items))
		if len(again.Items)+again.More != len(stored.Items) {
			t.Fatalf("%d conditions were stored as %d and %d more", len(stored.Items), len(again.Items), again.More)
		}
		for _, c := range again.Items {
			if !slices.Contains(stored.Of(c.Agent), c) {
				t.Fatalf("%v was made up", c)
			}
		}
	})
}

func TestEachDistinctProblemIsSaidOnce(t *testing.T) {
	problems := []Problem{{Cause: NoPod, Agent: "b", Text: "same"}, {Cause: NoPod, Agent: "c", Text: "other"}, {Cause: NoPod, Agent: "a", Text: "same"}}
	for _, letter := range "abcdefghijkl" {
		problems = append(problems, Problem{Cause: NoPlace, Text: string(letter)})
	}
	rostertest.SameLines(t, linesOf(Distinct(problems))[8:], "NoPlace: i", "NoPlace: j (and 2 more of this kind)", "NoPod, a and b: same", "NoPod, c: other")
}
