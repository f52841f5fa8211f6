package disruption

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// withLostNode starts with the holders on n, which has just been lost, beside those nodes and one that is full.
func withLostNode(t *testing.T, pool string, spares ...*corev1.Node) *story {
	t.Helper()
	s := settled(t, pool, "radio=y", "camera=y")
	for _, node := range append(spares, rostertest.Node("full", 0)) {
		s.nodes[node.Name] = node
	}
	s.turn("n", corev1.ConditionUnknown, s.Now)
	return s
}

func TestTheLastPlaceGoesToTheHighestPriority(t *testing.T) {
	s := withLostNode(t, "defaults: {failoverAfter: 5m}, agents: [{name: low}, {name: high, priority: 1}]", rostertest.Node("spare", 1))
	s.after(5*time.Minute, "evict high: Failover")
	s.reports("Agents of higher priority, such as high, fail over first")
}

func TestAHigherPriorityKeepsItsPlaceUntilItsTimeHasCome(t *testing.T) {
	const pool = "agents: [{name: low, failoverAfter: 1m}, {name: high, failoverAfter: 5m, priority: %d}]"
	t.Run("with one place", func(t *testing.T) {
		s := withLostNode(t, fmt.Sprintf(pool, 1), rostertest.Node("spare", 1))
		s.after(5*time.Minute, "evict high: Failover")
	})
	t.Run("with two places", func(t *testing.T) {
		s := withLostNode(t, fmt.Sprintf(pool, 1), rostertest.Node("spare", 2))
		s.after(time.Minute, "evict low: Failover")
	})
	t.Run("and an equal does not", func(t *testing.T) {
		s := withLostNode(t, fmt.Sprintf(pool, 0), rostertest.Node("spare", 1))
		s.after(time.Minute, "evict low: Failover")
	})
}

func TestAFailoverStrandsNoOther(t *testing.T) {
	const pool = "defaults: {failoverAfter: 5m}, agents: [{name: anywhere, priority: 1, " +
		"nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: radio, operator: Exists}]}}]}}, " +
		"{name: transmitter, nodeSelector: {radio: y}}]"
	s := withLostNode(t, pool, rostertest.Node("mast", 1, "radio=y"), rostertest.Node("plain", 1))
	s.after(5*time.Minute, "evict anywhere: Failover", "evict transmitter: Failover")
	s.keeps("anywhere on plain for v1", "transmitter on mast for v1")
}

func TestAnAgentWithNoPlaceDelaysNoFailover(t *testing.T) {
	s := withLostNode(t, failsOver, rostertest.Node("spare", 1))
	s.edit("agents: [{name: a, failoverAfter: 5m}, {name: b}, {name: homeless, nodeSelector: {laser: y}}]")
	s.replicas++
	s.create("v1")
	s.after(5*time.Minute, "evict a: Failover")
}

// mostImportant returns the agents that brute force places: each in order of priority, if all before it still have a place.
func mostImportant(needs []string, offers [][]string) (placed []int) {
	var fit func(agents []int, taken uint) bool
	fit = func(agents []int, taken uint) bool {
		if len(agents) == 0 {
			return true
		}
		for node, offer := range offers {
			suits := needs[agents[0]] == "" || slices.Contains(offer, needs[agents[0]]+"=y")
			if suits && taken&(1<<node) == 0 && fit(agents[1:], taken|1<<node) {
				return true
			}
		}
		return false
	}
	for agent := len(needs) - 1; agent >= 0; agent-- {
		if fit(append(slices.Clone(placed), agent), 0) {
			placed = append(placed, agent)
		}
	}
	return placed
}

func TestFailoversPlaceWhatBruteForcePlaces(t *testing.T) {
	rapid.Check(t, func(draw *rapid.T) {
		needs := rapid.SliceOfN(rapid.SampledFrom([]string{"", "radio", "camera"}), 2, 5).Draw(draw, "needs")
		offers := rapid.SliceOfN(rapid.SampledFrom([][]string{nil, {"radio=y"}, {"camera=y"}, {"radio=y", "camera=y"}}), 1, 4).Draw(draw, "offers")
		var agents, want []string
		for i, need := range needs {
			if need != "" {
				need += ": y"
			}
			agents = append(agents, fmt.Sprintf("{name: a%d, priority: %[1]d, nodeSelector: {%s}}", i, need))
		}
		var spares []*corev1.Node
		for i, offer := range offers {
			spares = append(spares, rostertest.Node(fmt.Sprint("spare", i), 1, offer...))
		}
		for _, agent := range mostImportant(needs, offers) {
			want = append(want, fmt.Sprintf("evict a%d: Failover", agent))
		}
		s := withLostNode(t, "defaults: {failoverAfter: 5m}, agents: ["+strings.Join(agents, ", ")+"]", spares...)
		s.after(5*time.Minute, want...)
	})
}

func TestAFailoverCountsOnPreemption(t *testing.T) {
	for name, test := range map[string]struct {
		rival  int32
		policy corev1.PreemptionPolicy
		want   []string
	}{
		"of a lower priority":      {rival: 1, want: []string{"evict a: Failover"}},
		"not of an equal":          {rival: 10},
		"unless it never preempts": {rival: 1, policy: corev1.PreemptNever},
	} {
		t.Run(name, func(t *testing.T) {
			s := withLostNode(t, "agents: [{name: a, failoverAfter: 5m}]", rostertest.Node("spare", 1))
			s.holders["a"].Pod.Spec.Priority = new(int32(10))
			s.holders["a"].Pod.Spec.PreemptionPolicy = &test.policy
			batch := &corev1.Pod{Spec: corev1.PodSpec{NodeName: "spare", Priority: &test.rival}}
			batch.UID = types.UID("batch")
			s.others = append(s.others, batch)
			s.after(5*time.Minute, test.want...)
			if test.want == nil {
				return
			}
			s.create("v1").Spec.Priority = new(int32(10))
			s.gone("a")
			s.after(time.Minute)
			s.keeps("a on spare for v1")
		})
	}
}

func TestOnDeleteHoldsNoFailoverBack(t *testing.T) {
	s := withLostNode(t, "update: {strategy: OnDelete}, "+failsOver, rostertest.Node("spare", 1))
	s.after(5*time.Minute, "evict a: Failover")
}
