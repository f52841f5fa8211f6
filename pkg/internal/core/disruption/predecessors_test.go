package disruption

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// runElsewhere adds a Ready pod of a ReplicaSet, on n, that holds an agent under the pool yard.
func (s *story) runElsewhere(agent, set string) {
	pod := rostertest.Pod("elsewhere", set)
	labels := pod.Labels
	pod.Labels = nil
	pod.Spec.NodeName = "n"
	rostertest.SetReady(pod, corev1.ConditionTrue)
	claim := &ledger.Claim{Pod: ledger.RefTo(pod), Pool: "yard", Agent: agent, Node: "n"}
	other := ledger.New(s.roster)
	other.SetPod(pod)
	other.SetLease(ledger.Lease{Name: claim.LeaseName(), Claim: claim})
	s.predecessor = other.Holder(pod.UID)
	pod.Labels = labels
}

// withMovedAgent has b on n, and a pod that waits for a. That has come from another pool, whose holder is on n too.
func withMovedAgent(t *testing.T) *story {
	s := withSpares(t, "agents: [name: b]")
	s.edit(failsOver)
	s.runElsewhere("a", "v0")
	s.replicas++
	s.create("v1")
	return s
}

func TestAnAgentThatComesBackFromAnotherPoolDuringItsOutageIsStillDown(t *testing.T) {
	s := settled(t, "agents: [{name: a, failoverAfter: 1h}]")
	s.edit("agents: [{name: a, failoverAfter: 1h, params: {level: debug}}]")
	s.expect("evict a: Outdated")
	s.gone("a")
	s.runElsewhere("a", "other")
	s.decide()
	s.counting("a")
}

func TestNobodyIsEvictedWhoseSuccessorWouldWaitForAnotherPod(t *testing.T) {
	const why = "pod namesake may also be running a, and would keep it from its successor; delete that pod"
	for name, start := range map[string]func(*testing.T) *story{
		"the pool's own holder": func(t *testing.T) *story { return withSpares(t, failsOver) },
		"one in another pool":   withMovedAgent,
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			s.blockers = map[string][]*corev1.Pod{"a": {rostertest.Pod("namesake", "third")}}
			s.turn("n", corev1.ConditionUnknown, s.Now)
			s.after(time.Hour)
			s.reports("It does not fail over: " + why)
			s.blockers = nil
			s.decide()
			s.decide()
			s.reports("evict a: Failover")
		})
	}
}

func TestTheRemedyForASecondPodSuitsThatPod(t *testing.T) {
	s := withSpares(t, failsOver)
	s.turn("n", corev1.ConditionUnknown, s.Now)
	lost := rostertest.Pod("lost", "third")
	lost.Spec.NodeName = "n"
	s.blockers = map[string][]*corev1.Pod{"a": {lost}}
	s.after(time.Hour)
	s.reports("once you know that node n is off, delete that pod by force")

	s.blockers["a"] = []*corev1.Pod{s.holders["b"].Pod}
	s.decide()
	s.reports("holds field/b and matches a as well, so it would keep that from its successor; correct the podSelectors")
}

func TestAMovedAgentDoesNotFailOverToAReplicaSetThatHasNoReplicaForIt(t *testing.T) {
	s := withSpares(t, "agents: [name: b]")
	s.edit(failsOver)
	s.runElsewhere("a", "v1")
	s.turn("n", corev1.ConditionUnknown, s.Now)
	s.after(time.Hour)
	s.reports("It does not fail over: ReplicaSet v1 has been scaled to 1 replica")
	s.asks = map[string]int32{"v1": 2}
	s.decide()
	s.decide()
	s.reports("evict a: Failover")
}
