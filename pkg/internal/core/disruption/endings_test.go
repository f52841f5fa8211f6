package disruption

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const editedA = "agents: [{name: a, params: {level: debug}}, {name: b}, {name: c}]"

func TestEveryReservationEnds(t *testing.T) {
	for name, test := range map[string]struct {
		happens func(*story)
		lasts   time.Duration
	}{
		"the holder's node is lost": {func(s *story) { s.turn("n", corev1.ConditionUnknown, s.Now) }, 0},
		"the holder does not stop":  {func(*story) {}, 2 * time.Minute},
		"the successor has a gate": {func(s *story) {
			s.gone("a")
			s.waiting[0].Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "queue"}}
		}, successorPatience},
		"the successor is never bound": {func(s *story) { s.gone("a") }, 2 * time.Minute},
		"the scheduler runs on a stored roster": {func(s *story) {
			s.gone("a")
			s.RosterMayBeStale = true
		}, 2 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			s := withSpares(t, abc)
			s.edit(editedA)
			s.expect("evict a: Outdated")
			test.happens(s)
			s.decide()
			if test.lasts > 0 {
				s.pass(test.lasts - time.Second)
				s.decide()
				s.keeps("a on n for v1")
				s.pass(s.last.RequeueAfter)
				s.decide()
			}
			s.keeps()
		})
	}
}

func TestAHolderThatWouldNotStopIsNotEvicted(t *testing.T) {
	t.Run("for an edit", func(t *testing.T) {
		s := withSpares(t, abc)
		s.turn("n", corev1.ConditionUnknown, s.Now)
		s.edit(editedA)
		s.after(time.Hour)
		s.keeps()
		s.reports("It is not evicted: its node is unreachable")
		s.turn("n", corev1.ConditionTrue, s.Now)
		s.expect("evict a: Outdated")
	})
	t.Run("for a rollout", func(t *testing.T) {
		s := withSpares(t, abc)
		s.holders["a"].Pod.Spec.NodeName = "other"
		s.unready("a")
		s.turn("other", corev1.ConditionUnknown, s.Now)
		s.create("v2")
		s.decide()
		s.decide()
		s.reports("evict c: Handover")
	})
}

func TestAHolderIsSparedWhileAnImpostorWouldBlockItsSuccessor(t *testing.T) {
	s := settled(t, abc)
	twin := &ledger.Holder{Agent: field.Agent("a"), Pod: rostertest.Pod("twin", "other")}
	s.impostors = []ledger.Impostor{{Holder: twin, Of: s.holders["a"], What: "agent a"}}
	s.edit(editedA)
	s.expect("RolloutBlocked: The params or device names of a have changed. It is not evicted: " +
		"pod twin also claims agent a, and would keep that from its successor; delete that pod")
	s.impostors = nil
	s.expect("evict a: Outdated")
}

func TestASlowStopCostsNoSecondAgent(t *testing.T) {
	s := settled(t, "update: {maxUnavailable: 2}, "+abc)
	s.create("v2")
	s.expect("evict c: Handover")
	s.after(45 * time.Second)
	s.keeps("c on n for v2")
}

func TestNothingIsHandedOverToAPodThatHasAPlacePromised(t *testing.T) {
	s := settled(t, "update: {maxUnavailable: 3}, "+abc)
	s.gone("a")
	s.create("v2")
	s.replace("a", "v2", "n")
	s.edit("update: {maxUnavailable: 3}, " + editedA)
	s.expect("evict a: Outdated")
	s.gone("a")
	s.after(20 * time.Second)
	s.keeps("a on n for v2")
}

func TestAnAgentWhoseReplicaIsScaledAwayGivesUpItsTurn(t *testing.T) {
	const oneAtATime = "update: {maxUnavailable: 1}, "
	s := settled(t, oneAtATime+abc)
	s.edit(oneAtATime + "defaults: {params: {level: debug}}, " + abc)
	s.expect("evict a: Outdated")
	s.gone("a")
	s.drop("v1")
	s.replicas--
	s.expect("evict b: Outdated")
	rostertest.Same(t, "the agents that count", len(s.Record.Outages), 1)
}
