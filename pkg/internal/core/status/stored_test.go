package status

import (
	"slices"
	"testing"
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
