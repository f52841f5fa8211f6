package replicas

import (
	"fmt"
	"maps"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestTheDeletionCostIsThePriority(t *testing.T) {
	type keys = map[string]string
	ours := func(cost string) keys { return keys{corev1.PodDeletionCost: cost, OwnCostKey: cost} }
	template := keys{corev1.PodDeletionCost: "5"}
	changed := keys{corev1.PodDeletionCost: "99", OwnCostKey: "5"}
	removed := keys{OwnCostKey: "5"}
	for name, tt := range map[string]struct {
		kind      string
		priority  int32
		has, want keys
	}{
		"the default needs none":           {"ReplicaSet", 0, keys{}, keys{}},
		"a pod that has none":              {"ReplicaSet", 7, keys{}, ours("7")},
		"the highest":                      {"ReplicaSet", math.MaxInt32, keys{}, ours("2147483647")},
		"the lowest":                       {"ReplicationController", math.MinInt32, keys{}, ours("-2147483648")},
		"it is up to date":                 {"ReplicaSet", 7, ours("7"), ours("7")},
		"the priority has changed":         {"ReplicaSet", -1, ours("7"), ours("-1")},
		"it is the default again":          {"ReplicaSet", 0, ours("7"), keys{}},
		"the template has a cost":          {"ReplicaSet", 7, template, template},
		"which outlasts a default too":     {"ReplicaSet", 0, template, template},
		"somebody has changed ours":        {"ReplicaSet", 7, changed, changed},
		"somebody has removed ours":        {"ReplicaSet", 7, removed, removed},
		"the controller does not read one": {"StatefulSet", 7, keys{}, keys{}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFleet(1, "a")
			f.declare(fmt.Sprintf("agents: [{name: a, priority: %d}]", tt.priority))
			pod := f.View.Holders[f.Pool.Agent("a")].Pod
			pod.OwnerReferences[0].Kind = tt.kind
			pod.Annotations = tt.has
			got := maps.Clone(tt.has)
			SetDeletionCost(got, pod, tt.priority)
			rostertest.Same(t, "the difference", cmp.Diff(tt.want, got), "")
			rostertest.Same(t, "it was stale", len(StaleCosts(f.Pool, f.View)) == 1, !maps.Equal(tt.has, tt.want))
			pod.Annotations = got
			rostertest.Same(t, "stale costs afterwards", len(StaleCosts(f.Pool, f.View)), 0)
		})
	}
}

func TestOnlyLiveHoldersOfDeclaredAgentsHaveStaleCosts(t *testing.T) {
	f := newFleet(3, "abx")
	f.declare("agents: [{name: a, priority: 1}, {name: b, priority: 2}, {name: c, priority: 3}, {name: free, priority: 4}]")
	f.addTerminating("c")
	f.View.Holders[f.Pool.Agent("x")].Pod.Annotations = map[string]string{corev1.PodDeletionCost: "9", OwnCostKey: "9"}
	var got []string
	for _, stale := range StaleCosts(f.Pool, f.View) {
		got = append(got, fmt.Sprint(stale.Pod.Name, " ", stale.Priority))
	}
	rostertest.SameLines(t, got, "v1-1 2", "v1-0 1")
}
