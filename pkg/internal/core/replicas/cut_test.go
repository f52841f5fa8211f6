package replicas

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 2000) }

// sizesAfterScaling does what the Deployment controller does to ReplicaSets of those sizes, the oldest first, under the default strategy.
func sizesAfterScaling(sizes []int, from, to int) []int {
	if len(sizes) == 1 {
		return []int{to}
	}
	withSurge := func(replicas int) int { return replicas + (replicas+3)/4 }
	toAdd := withSurge(to)
	var order []int
	for i, size := range sizes {
		toAdd -= size
		order = append(order, i)
	}
	if toAdd > 0 {
		slices.Reverse(order)
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(sizes[j], sizes[i]) })
	after := slices.Clone(sizes)
	left := toAdd
	for _, i := range order {
		change := int(math.Round(float64(sizes[i]*withSurge(to))/float64(withSurge(from)))) - sizes[i]
		switch {
		case left == 0:
			change = 0
		case toAdd > 0:
			change = min(change, left)
		default:
			change = max(change, left)
		}
		after[i] += change
		left -= change
	}
	after[order[0]] = max(0, after[order[0]]+left)
	return after
}

func TestNoScaleDownEndsABoundPod(t *testing.T) {
	scaledDuringRollout := 0
	rapid.Check(t, func(t *rapid.T) {
		agents := strings.Split("abxyz", "")
		var podsBySet []string
		var sizes []int
		total := 0
		for range rapid.IntRange(1, 3).Draw(t, "sets") {
			held := rapid.IntRange(0, min(2, len(agents))).Draw(t, "holders")
			pods := strings.Join(agents[:held], "") + rapid.StringMatching(`=?[-?]{0,3}[#!]{1,6}`).Draw(t, "other pods")
			agents = agents[held:]
			podsBySet = append(podsBySet, pods)
			sizes = append(sizes, len(pods))
			total += len(pods)
		}
		replicas := total
		if len(sizes) > 1 {
			replicas = rapid.IntRange((total*4+4)/5, total).Draw(t, "replicas")
		}
		f := newFleet(int32(replicas), podsBySet...)
		decided := Decide(f.State).Replicas
		if decided == nil || int(*decided) > replicas {
			return
		}
		after := sizesAfterScaling(sizes, replicas, int(*decided))
		allBound := 0
		for i, set := range f.family.Sets {
			bound := int(set.Status.AvailableReplicas)
			allBound += bound
			if after[i] < bound {
				t.Fatalf("at %d replicas %s goes from %d to %d, and has %d bound pods", *decided, set.Name, owners.Replicas(set), after[i], bound)
			}
		}
		if len(sizes) > 1 {
			scaledDuringRollout++
			if minAvailable := int(*decided - *decided/4); allBound > minAvailable {
				t.Fatalf("at %d replicas the rollout keeps %d of %d bound pods", *decided, minAvailable, allBound)
			}
		}
	})
	if scaledDuringRollout == 0 {
		t.Error("no rollout was scaled down")
	}
}
