package disruption

import (
	"strconv"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const cannotRoll = "RolloutBlocked: Revision 2 of Deployment agent cannot roll out: "

func TestARolloutHandsOverOneAgentAtATime(t *testing.T) {
	s := settled(t, abc)
	for _, agent := range []string{"c", "b", "a"} {
		s.create("v2")
		s.expect("evict " + agent + ": Handover")
		s.expect()
		s.gone(agent)
		s.newLeader()
		s.expect()
		rostertest.Same(t, "the successor's revision", s.Record.Outages[agent].Handover.Revision, 2)
		s.bind(agent, "v2", "n")
		s.expect()
		s.ready(agent)
		s.drop("v1")
	}
	s.expect()
	s.counting()
	rostertest.Same(t, "blocked revisions", len(s.Record.Blocked), 0)
}

func TestWhoIsHandedOverFirst(t *testing.T) {
	const ranked = "agents: [{name: a, priority: 2}, {name: b}, {name: c, priority: 1}]"
	t.Run("the least important", func(t *testing.T) {
		s := settled(t, ranked)
		s.create("v2")
		s.expect("evict b: Handover")
	})
	t.Run("one that is not Ready", func(t *testing.T) {
		s := settled(t, ranked)
		s.unready("a")
		s.create("v2")
		s.expect("evict a: Handover")
	})
}

func TestNothingIsHandedOverUnlessTheDeploymentIsStuck(t *testing.T) {
	for name, prepare := range map[string]func(*story){
		"the new pod has not been tried": func(s *story) { s.waiting[0].Status.Conditions = nil },
		"the new pod is preempting":      func(s *story) { s.waiting[0].Status.NominatedNodeName = "n" },
		"a ReplicaSet lacks a pod":       func(s *story) { s.asks = map[string]int32{"v2": 2} },
		"it may remove an old pod":       func(s *story) { s.maxUnavailable = intstr.FromInt32(1) },
	} {
		t.Run(name, func(t *testing.T) {
			s := settled(t, abc)
			s.create("v2")
			prepare(s)
			s.expect()
		})
	}
}

func TestARolloutThatWaitsOnlyForUnreachableNodesSaysSo(t *testing.T) {
	s := settled(t, abc)
	s.create("v2")
	s.turn("n", corev1.ConditionUnknown, s.Now)
	s.decide()
	s.reports(cannotRoll + "its old pods are on nodes that cannot be reached")
}

func TestABadImageTakesOneAgentAndItsFixTakesThatOneFirst(t *testing.T) {
	s := settled(t, twoAtATime+abc)
	s.create("v2")
	s.expect("evict c: Handover")
	s.bind("c", "v2", "n")
	s.create("v2")
	s.drop("v1")
	s.expect()
	s.drop("v2")
	s.create("v3")
	s.expect("evict c: Handover")
}

func TestARolloutThatIsOnlyReported(t *testing.T) {
	for _, test := range []struct {
		name, why string
		prepare   func(*story)
	}{
		{
			"maxUnavailable 0", "its maxUnavailable is 0, but an agent must stop before a new pod can take it. Set maxUnavailable to 1, or leave it out",
			func(s *story) { s.maxUnavailable = intstr.FromInt32(0) },
		},
		{
			"OnDelete", "the pool's update.strategy is OnDelete, so no agent is handed over. Delete an old pod, or use RollingUpdate",
			func(s *story) { s.edit(onDelete + abc) },
		},
		{
			"a pod that fits no node", "its pod would fit no node of any agent that an old pod holds (no node with its hardware will do; n is ruled out by the pod's own node selector or affinity). " +
				"Fix the pod template, or run kubectl rollout undo",
			func(s *story) { s.waiting[0].Spec.NodeSelector = map[string]string{"absent": "y"} },
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := settled(t, abc)
			s.create("v2")
			test.prepare(s)
			s.expect(cannotRoll + test.why)
			s.counting()
		})
	}
}

func TestAHandoverThatAnotherSchedulerHasSpoiltIsRepeatedAtOnceAndNotForEver(t *testing.T) {
	s := settled(t, abc)
	s.create("v2")
	for range maxTries {
		s.expect("evict c: Handover")
		s.replace("c", "v1", "n") // while the place is reserved for the new revision
	}
	s.expect(cannotRoll + "another scheduler gave c back to an old pod. Let only one be active, and then run kubectl rollout restart")
	s.drop("v2")
	s.create("v3")
	s.expect("evict c: Handover")
}

func TestAFailedHandoverIsRepeatedOnlyAfterAChangeAndNotForEver(t *testing.T) {
	const takenBack = cannotRoll + "its pod could not be placed when c was free, so an old pod took the agent back. " +
		"See the new pod's FailedScheduling events, then fix the pod template or run kubectl rollout undo"
	s := settled(t, abc)
	s.create("v2")
	for try := range maxTries {
		s.expect("evict c: Handover")
		s.gone("c")
		s.decide()
		s.pass(successorPatience)
		s.decide()
		s.replace("c", "v1", "n")
		s.expect(takenBack)
		s.newLeader()
		s.expect(takenBack)
		s.nodes["n"].Labels["changed"] = strconv.Itoa(try)
	}
	s.expect(takenBack)
	s.drop("v2")
	s.create("v3")
	s.expect("evict c: Handover")
}

func TestANewPodGetsTimeToTakeAFreeAgent(t *testing.T) {
	s := settled(t, abc)
	s.gone("c")
	s.create("v1")
	s.create("v2")
	s.expect()
	rostertest.Same(t, "the next pass", s.last.RequeueAfter, freeAgentPatience)
	s.pass(freeAgentPatience)
	s.expect("evict b: Handover")
}

func TestAHandoverOfAnAgentThatWasDownUsesNoTurn(t *testing.T) {
	s := settled(t, abc)
	s.unready("a")
	s.create("v2")
	s.expect("evict a: Handover")
	s.edit(debug + abc)
	s.expect("evict b: Outdated")
}

func TestARolloutThatWaitsForANewHolderSaysSo(t *testing.T) {
	s := settled(t, abc)
	s.create("v2")
	s.expect("evict c: Handover")
	s.gone("c")
	s.bind("c", "v2", "n")
	s.expect()
	s.pass(time.Minute)
	s.expect(cannotRoll + "its pod v2-4, which holds c, is not Ready. Fix the pod template, or run kubectl rollout undo")
}

func TestARolloutThatWaitsForAControllerSaysSo(t *testing.T) {
	s := settled(t, abc)
	s.create("v2")
	s.asks = map[string]int32{"v2": 2}
	s.expect()
	s.pass(time.Minute)
	s.expect(cannotRoll + "ReplicaSet v2 asks for 2 pods and counts 1, of which 1 hold an agent or wait for one. See the events of the Deployment and its ReplicaSets")
}

func TestAHolderThatCannotEndIsNotHandedOverAgain(t *testing.T) {
	s := settled(t, abc)
	s.unready("a")
	s.create("v2")
	s.create("v2")
	s.expect("evict a: Handover")
	s.pass(2 * time.Minute)
	s.expect("evict c: Handover")
}
