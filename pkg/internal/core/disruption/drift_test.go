package disruption

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const (
	abc        = "agents: [{name: a}, {name: b}, {name: c}]"
	debug      = "defaults: {params: {level: debug}}, "
	twoAtATime = "update: {maxUnavailable: 2}, "
	onDelete   = "update: {strategy: OnDelete}, "
	onePort    = "agents: [{name: a, devices: [{name: port, label: rs232}]}]"
	patient    = "hardwareLostAfter: 2m, "

	lostPort = "AgentConflict: a has lost its hardware: node n no longer has rs232=1. "
	counting = lostPort + "It is evicted if that lasts 2m0s"
)

func TestAnEditOfOneAgentReplacesOnlyItsHolder(t *testing.T) {
	s := settled(t, abc)
	s.edit("agents: [{name: a, priority: 5}, {name: b, params: {valueA: false}}, {name: c}]")
	s.expect("evict b: Outdated")
	s.expect()
	s.replace("b", "v1", "n")
	s.expect()
	s.counting()
	rostertest.Same(t, "a settled fleet's next pass", s.last.RequeueAfter, 0)
}

func TestAChangedDefaultRollsOneAtATime(t *testing.T) {
	s := settled(t, abc)
	s.edit(debug + abc)
	for _, agent := range []string{"a", "b", "c"} {
		s.expect("evict " + agent + ": Outdated")
		s.expect()
		s.gone(agent)
		s.newLeader()
		s.expect()
		s.bind(agent, "v1", "n")
		s.expect()
		s.counting(agent)
		s.ready(agent)
	}
	s.expect()
	s.counting()
}

func TestAnEvictionCountsBeforeTheCacheShowsIt(t *testing.T) {
	s := settled(t, abc)
	s.edit(debug + abc)
	s.expect("evict a: Outdated")
	s.holders["a"].Pod.DeletionTimestamp = nil
	s.expect()
	// A new leader cannot tell whether the eviction was made, and repeats that one.
	s.newLeader()
	s.expect("evict a: Outdated")
}

func TestABadEditStopsAtMaxUnavailableAndCanBeUndone(t *testing.T) {
	s := settled(t, twoAtATime+abc)
	s.edit(twoAtATime + debug + abc)
	s.expect("evict a: Outdated", "evict b: Outdated")
	s.bind("a", "v1", "n")
	s.bind("b", "v1", "n")
	s.expect()
	s.pass(s.last.RequeueAfter)
	s.expect("RolloutBlocked: Other holders wait to be replaced, since a has not been Ready again after its turn and update.maxUnavailable is 2")
	s.edit(twoAtATime + abc)
	s.expect("evict a: Outdated", "evict b: Outdated")
}

func TestAHolderThatIsNotReadyGoesFirstAndFree(t *testing.T) {
	s := settled(t, abc)
	s.unready("c")
	s.edit(debug + abc)
	s.expect("evict a: Outdated", "evict c: Outdated")
	s.unready("b")
	s.expect("evict b: Outdated")
}

func TestAnAgentThatNeverHadAPlaceDoesNotCount(t *testing.T) {
	const agents = "agents: [{name: placeless, nodeSelector: {radio: y}}, {name: a}]"
	s := newStory(t, agents, rostertest.Node("n", 20))
	s.run("a")
	s.create("v1")
	s.edit(debug + agents)
	s.expect("evict a: Outdated")
}

func TestAnAddedAgentDoesNotEndAnotherOnesTurn(t *testing.T) {
	s := settled(t, abc)
	s.edit(debug + "agents: [{name: a}, {name: b}, {name: c}, {name: d}]")
	s.expect("evict a: Outdated")
	s.run("d")
	s.gone("a")
	s.expect()
	s.replace("a", "v1", "n")
	s.expect("evict b: Outdated")
}

func TestAnAgentStopsCountingOnceAnotherHasItsPod(t *testing.T) {
	s := settled(t, abc)
	s.edit(debug + "agents: [{name: a}, {name: b}, {name: c}, {name: better, priority: 1}]")
	s.expect("evict a: Outdated")
	s.gone("a")
	s.bind("better", "v1", "n")
	s.expect()
	s.ready("better")
	s.expect("evict b: Outdated")
}

func TestARefusedEvictionKeepsItsTurnUntilTheEditIsUndone(t *testing.T) {
	for name, prepare := range map[string]func(*story, string){"Ready": (*story).ready, "not Ready": (*story).unready} {
		t.Run(name, func(t *testing.T) {
			s := settled(t, abc)
			prepare(s, "a")
			s.refusing = true
			s.edit(debug + abc)
			want := []string{"evict a: Outdated"}
			if name == "not Ready" {
				want = append(want, "evict b: Outdated")
			}
			s.expect(want...)
			s.pass(time.Hour)
			s.expect(want...)
			rostertest.Same(t, "the outage's start", s.Record.Outages["a"].Since, dawn.Unix()+1)
			s.edit(abc)
			s.expect()
			s.counting()
		})
	}
}

func TestAnAgentThatIsStillDownCountsAfterASecondEvictionIsWithdrawn(t *testing.T) {
	s := settled(t, abc)
	s.edit(debug + abc)
	s.expect("evict a: Outdated")
	s.bind("a", "v1", "n")
	s.refusing = true
	s.edit(abc)
	s.expect("evict a: Outdated")
	s.edit(debug + abc)
	s.expect()
	s.counting("a")
	s.ready("a")
	s.expect()
	s.expect("evict b: Outdated")
}

func TestHoldersThatRecoverBeforeTheyAreEvictedTakeTurns(t *testing.T) {
	s := settled(t, abc)
	s.unready("a")
	s.unready("b")
	s.refusing = true
	s.edit(debug + abc)
	s.expect("evict a: Outdated", "evict b: Outdated", "evict c: Outdated")
	s.ready("a")
	s.ready("b")
	s.refusing = false
	s.expect("evict c: Outdated")
	s.counting("c")
}

func TestARemovedAgentGoesWithoutATurn(t *testing.T) {
	s := settled(t, abc)
	s.edit(debug + abc)
	s.expect("evict a: Outdated")
	s.edit(debug + "agents: [{name: a}, {name: b, disabled: true}]")
	s.expect("evict b: Removed", "evict c: Removed")
	s.counting("a")
}

func TestARemovedPoolIsOrphaned(t *testing.T) {
	s := settled(t, abc)
	s.roster = rostertest.Of(t, rostertest.Pool("other", "agent", "agents: [{name: z}]"))
	s.Pool = s.roster.Pools[0]
	s.expect()
}

func TestSomeHoldersAreOnlyReported(t *testing.T) {
	for _, test := range []struct {
		name, policy, why string
		prepare           func(*story)
	}{
		{"a Job's pod", "", "the pod belongs to a Job", func(s *story) { s.holders["a"].Pod.OwnerReferences[0].Kind = "Job" }},
		{"no controller", "", "no controller would replace the pod; delete it when it suits you", func(s *story) { s.holders["a"].Pod.OwnerReferences = nil }},
		{"OnDelete", onDelete, "the pool's update.strategy is OnDelete", func(*story) {}},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := settled(t, "agents: [{name: a}, {name: b}]")
			test.prepare(s)
			s.edit(test.policy + "agents: [{name: a, params: {p: q}}, {name: b}]")
			s.expect("RolloutBlocked: The params or device names of a have changed. It is not evicted: " + test.why)
			s.edit(test.policy + "agents: [{name: b}]")
			s.expect("RolloutBlocked: a is no longer in the roster, or is disabled. It is not evicted: " + test.why)
			s.counting()
		})
	}
}

func noPlace(agent, why string) string {
	return "RolloutBlocked: The needs of " + agent + " have changed, and its place on n does not meet them. It is not evicted: the agent would have nowhere to run (" + why + ")"
}

func TestAHolderWithNowhereToRunStaysAndHoldsNobodyUp(t *testing.T) {
	s := settled(t, abc)
	s.edit("agents: [{name: a, nodeSelector: {radio: y}}, {name: b, params: {p: q}}, {name: c}]")
	s.expect("evict b: Outdated", noPlace("a", "no node has all that it needs; n lacks radio=y"))
	s.replace("b", "v1", "n")
	s.expect(noPlace("a", "no node has all that it needs; n lacks radio=y"))
	rostertest.Same(t, "the next pass", s.last.RequeueAfter, recheckEvery)
	s.nodes["mast"] = rostertest.Node("mast", 1, "radio=y")
	s.expect("evict a: Outdated")
}

func TestAHolderOnAFullNodeCountsOnItsOwnRoom(t *testing.T) {
	s := newStory(t, onePort, rostertest.Node("n", 1, "rs232=1"))
	s.run("a")
	s.edit(debug + onePort)
	s.expect("evict a: Outdated")
}

func TestTwoHoldersAreNotEvictedForOnePlace(t *testing.T) {
	s := settled(t, twoAtATime+"agents: [{name: a}, {name: b}]")
	s.nodes["mast"] = rostertest.Node("mast", 1, "radio=y")
	s.edit(twoAtATime + "defaults: {nodeSelector: {radio: y}}, agents: [{name: a}, {name: b, priority: 1}]")
	s.expect("evict a: Outdated", noPlace("b", "no node with its hardware will do; mast has as many pods as it allows"))
	s.expect(noPlace("b", "no node with its hardware will do; mast has as many pods as it allows"))
	s.gone("a")
	s.expect(noPlace("b", "no node with its hardware will do; mast has as many pods as it allows"))
}

func TestAnEditOfNeedsThatAHolderMeetsIsOnlyRecorded(t *testing.T) {
	s := settled(t, "agents: [{name: a}]", "wired=y")
	s.edit("agents: [{name: a, nodeSelector: {wired: y}}]")
	s.expect("confirm a")
	s.holders["a"].Needs = s.Pool.Find("a").Needs.Hash
	s.expect()
	delete(s.nodes["n"].Labels, "wired")
	s.expect("AgentConflict: a has lost its hardware: node n no longer has wired=y. It is not evicted: the pool does not set hardwareLostAfter")
}

func TestAnAgentFollowsItsHardware(t *testing.T) {
	for name, edited := range map[string]string{"up to date": patient + onePort, "outdated under OnDelete": onDelete + debug + patient + onePort} {
		t.Run(name, func(t *testing.T) {
			s := settled(t, onePort, "rs232=1")
			s.nodes["n"], s.nodes["m"] = rostertest.Node("n", 20), rostertest.Node("m", 20, "rs232=1")
			s.expect(lostPort + "It is replaced if that lasts 2m0s, once its successor has a place")
			s.edit(edited)
			s.expect(counting)
			s.pass(2*time.Minute - time.Second)
			s.expect(counting)
			rostertest.Same(t, "the next pass", s.last.RequeueAfter, time.Second)
			s.pass(time.Second)
			s.expect("evict a: HardwareLost", counting)
			s.replace("a", "v1", "m")
			s.expect()
			s.counting()
		})
	}
}

func TestALabelThatVanishesForAMomentEvictsNobody(t *testing.T) {
	s := settled(t, patient+onePort, "rs232=1")
	for range 3 {
		delete(s.nodes["n"].Labels, "rs232")
		s.expect(counting)
		s.pass(90 * time.Second)
		s.expect(counting)
		s.nodes["n"].Labels["rs232"] = "1"
		s.expect()
	}
}

func TestHardwareThatIsGoneForGoodHoldsUpNoUpdate(t *testing.T) {
	const agents = "agents: [{name: a, devices: [{name: port, label: rs232}]}, {name: b}]"
	s := settled(t, patient+agents, "rs232=1")
	delete(s.nodes["n"].Labels, "rs232")
	s.expect(counting)
	s.pass(2 * time.Minute)
	s.expect("evict a: HardwareLost", counting)
	s.gone("a")
	s.edit(debug + patient + agents)
	s.expect()
	s.pass(unfitPatience)
	s.expect("evict b: Outdated")
}

func TestAnAgentIsNotPlacelessBecauseOfItsOwnSuccessor(t *testing.T) {
	const agents = "agents: [{name: a, devices: [{name: port, label: rs232}]}, {name: b}]"
	s := settled(t, patient+agents, "rs232=1")
	s.nodes["n"], s.nodes["m"] = rostertest.Node("n", 20), rostertest.Node("m", 1, "rs232=1")
	s.after(2*time.Minute, "evict a: HardwareLost")
	s.expect("evict a: HardwareLost", counting)
	s.gone("a")
	s.assume("m")
	s.decide()
	s.counting("a")
}

func TestADoubtfulRosterOnlyScalesUp(t *testing.T) {
	s := settled(t, managed+abc)
	s.RosterMayBeStale = true
	s.replicas++
	s.create("v1")
	s.edit(managed + debug + "agents: [{name: a}]")
	s.expect("RolloutBlocked: " + staleNote)
	s.counting()
	s.edit(managed + debug + `agents: [{name: a}, {name: "x{1..4}"}]`)
	s.expect("scale to 5", "RolloutBlocked: "+staleNote)
}

func TestNobodyIsReplacedWhileTheReplicaSetCannotCreatePods(t *testing.T) {
	s := settled(t, "agents: [{name: a}]")
	s.setConditions = []appsv1.ReplicaSetCondition{{Type: appsv1.ReplicaSetReplicaFailure, Status: corev1.ConditionTrue, Message: "exceeded quota"}}
	s.edit(debug + "agents: [{name: a}]")
	s.expect("RolloutBlocked: The params or device names of a have changed. It is not evicted: " +
		"ReplicaSet v1 cannot create pods: exceeded quota")
	s.setConditions = nil
	s.expect("evict a: Outdated")
}
