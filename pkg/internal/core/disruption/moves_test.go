package disruption_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/tight"
)

var worlds = flag.Int("worlds", 200, "how many seeded fleets each property of moves is tried on")

func TestLateNodesEndWithAsManyAgentsAsBruteForce(t *testing.T) {
	simulator, seen := fittest.Simulator(t), &tally{evictions: map[disruption.Cause]int{}}
	for seed := range *worlds {
		fleet := tight.New(seed, 1)
		fields := fmt.Sprintf("rebalance: [Stranded], update: {maxUnavailable: %d}, %s", 1+seed%2, strings.Join(fleet.Fields(), ", "))
		w := newWorld(t, rand.New(rand.NewPCG(uint64(seed), 1)), simulator, seen, rostertest.Of(t, rostertest.Pool("field", "field", fields)), nil)
		w.note(fields)
		for i, node := range fleet.Nodes {
			w.join(rostertest.Node(node.Name, int64(node.Room), node.Labels...))
			soFar := tight.Fleet{Nodes: fleet.Nodes[:i+1], Agents: fleet.Agents}
			if got, want := len(w.running()), soFar.Optimum(len(fleet.Agents)).Total(); got != want {
				w.fail(fmt.Sprintf("%d agents run, and %d could", got, want))
			}
		}
	}
	t.Logf("%+v", *seen)
	if seen.longChains == 0 || seen.leadersLost == 0 {
		t.Error("no chain had two moves, or no leader was lost during a move")
	}
}

func oneOf[T string | int | *corev1.Affinity](random *rand.Rand, choices ...T) T {
	return choices[random.IntN(len(choices))]
}

// drawAffinity returns wishes about the pods of some pool, which that pool's pods need not share.
func drawAffinity(random *rand.Rand, pools int) *corev1.Affinity {
	terms := func() []corev1.WeightedPodAffinityTerm {
		return []corev1.WeightedPodAffinityTerm{{Weight: 1 + random.Int32N(100), PodAffinityTerm: corev1.PodAffinityTerm{
			TopologyKey:   oneOf(random, corev1.LabelHostname, "zone"),
			LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": fmt.Sprint("p", random.IntN(pools))}},
		}}}
	}
	together, apart := &corev1.PodAffinity{PreferredDuringSchedulingIgnoredDuringExecution: terms()}, &corev1.PodAntiAffinity{PreferredDuringSchedulingIgnoredDuringExecution: terms()}
	return oneOf(random, nil, &corev1.Affinity{PodAffinity: together}, &corev1.Affinity{PodAntiAffinity: apart}, &corev1.Affinity{PodAffinity: together, PodAntiAffinity: apart})
}

func drawAgent(random *rand.Rand, name string) string {
	label := func() string { return oneOf(random, "a", "b", "c") }
	prefers := fmt.Sprintf("nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: %d, preference: {matchExpressions: [{key: %s, operator: Exists}]}}]}, ", 1+random.IntN(100), label())
	needs := oneOf(random, "", "nodeSelector: {"+label()+": y}", "devices: [{name: d, label: "+label()+"}]", "devices: [{name: d, label: "+label()+", optional: true}]")
	return fmt.Sprintf("{name: %s, priority: %d, %s%s}", name, random.IntN(2), oneOf(random, "", prefers), needs)
}

// Pools compete for room and devices, and their pods chase and avoid each other. The world checks the rules.
func TestMovesEndAndLeaveNoAgentDown(t *testing.T) {
	simulator, seen := fittest.Simulator(t), &tally{evictions: map[disruption.Cause]int{}}
	for seed := range *worlds {
		random := rand.New(rand.NewPCG(uint64(seed), 2))
		pools, affinities := make([]string, 1+random.IntN(3)), map[string]*corev1.Affinity{}
		for i := range pools {
			name, agents := fmt.Sprint("p", i), make([]string, 2+random.IntN(3))
			for j := range agents {
				agents[j] = drawAgent(random, fmt.Sprint(name, "-", j))
			}
			affinities[name] = drawAffinity(random, len(pools))
			pools[i] = rostertest.Pool(name, name, fmt.Sprintf("rebalance: [Stranded, BetterPlace, NodeChanged], update: {maxUnavailable: %d}, agents: [%s]", 1+random.IntN(2), strings.Join(agents, ", ")))
		}
		w := newWorld(t, random, simulator, seen, rostertest.Of(t, pools...), affinities)
		w.note(fmt.Sprint(pools, affinities))
		for i := range 5 {
			labels := []string{"zone=" + oneOf(random, "east", "west")}
			for _, label := range []string{"a", "b", "c"} {
				if random.IntN(5) < 2 {
					labels = append(labels, label+"=y")
				}
			}
			w.join(rostertest.Node(fmt.Sprint("n", i), 1+random.Int64N(4), labels...))
		}
	}
	t.Logf("%+v", *seen)
	if seen.evictions[disruption.Stranded] == 0 || seen.evictions[disruption.BetterPlace] == 0 || seen.leadersLost == 0 {
		t.Error("some reason moved nobody, or no leader was lost during a move")
	}
}
