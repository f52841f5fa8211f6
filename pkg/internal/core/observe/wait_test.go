package observe_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// fleetOf has node n, with room for two pods.
func fleetOf(t *testing.T, agents string, pods ...*corev1.Pod) (*status.Fleet, *roster.Pool) {
	t.Helper()
	r := rostertest.Of(t, rostertest.Pool("field", "agent", "agents: ["+agents+"]"), "{name: edge, namespace: plant, podSelector: {matchLabels: {tier: edge}}, agents: []}")
	simulate := func(nodes []fwk.NodeInfo) placement.Cluster { return fittest.Simulator(t).Simulate(t.Context(), nodes) }
	fleet := status.NewFleet(r, status.Objects{Nodes: []*corev1.Node{rostertest.Node("n", 2)}, Pods: pods}, simulate)
	return fleet, r.Pool(roster.PoolKey{Namespace: "plant", Name: "field"})
}

func TestWhichPendingPodMayTakeAnAgent(t *testing.T) {
	gated := rostertest.Pod("gated", "v1")
	gated.Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "gate"}}
	ambiguous := rostertest.Pod("ambiguous", "v1")
	ambiguous.Labels["tier"] = "edge"
	deleted := rostertest.Pod("deleted", "v1")
	deleted.DeletionTimestamp = &metav1.Time{}
	for want, pods := range map[string][]*corev1.Pod{
		"none":  {ambiguous, deleted},
		"gated": {ambiguous, gated},
		"plain": {rostertest.Pod("second", "v1"), rostertest.Pod("plain", "v1"), gated},
	} {
		fleet, pool := fleetOf(t, "name: a", pods...)
		wait := observe.NewWaits(fleet, pool, time.Now()).Of(pool.Agents[0])
		got := "none"
		if pod := wait.Candidate(); pod != nil {
			got = pod.Name
		}
		rostertest.Same(t, "the pod", got, want)
		rostertest.Same(t, "whether a pod has two pools", wait.Supply().Ambiguity != "", slices.Contains(pods, ambiguous))
	}
}

func TestOnlySoManyKindsOfAgentAreJudged(t *testing.T) {
	fleet, pool := fleetOf(t, "{name: radio, nodeSelector: {radio: y}}, {name: wired, nodeSelector: {wired: y}}, {name: twin, nodeSelector: {radio: y}}, name: plain")
	waits := observe.NewWaits(fleet, pool, time.Now())
	waits.MaxKindsJudged = 1
	var got []string
	for _, agent := range pool.Agents {
		wait := waits.Of(agent)
		got = append(got, fmt.Sprint(agent.Name, ": ", wait.HasPlace, wait.IsUnjudged, len(wait.Verdicts)))
	}
	rostertest.SameLines(t, got, "radio: false false 1", "wired: false true 0", "twin: false false 1", "plain: true false 0")
}
