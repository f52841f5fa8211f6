package integration

import (
	"errors"
	"testing"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

func TestFormerlyRenamesAnAgentWithItsDiskAndAnUndoGivesItBack(t *testing.T) {
	// The checkers take both for one agent.
	const old, renamed = "media", "media" + invariant.RenameMark + "new"
	const before = ownData + "agents: [name: " + old + ", name: other]"
	const after = ownData + "agents: [{name: " + renamed + ", formerly: " + old + "}, name: other]"
	underBoth(t, func(f diskFleet, _ string, create func(int)) {
		f.create(cluster.Node("a", 5))
		f.run(unpaced + before)
		create(2)
		first := f.awaitImage("v1", 2)
		own := f.volumesOf(first)
		f.must(equal("the plan", f.plan(cluster.Config(f.pool(after))).actions(), map[string]string{renamed: "Replace", "other": "Keep"}))

		f.change(unpaced + after)
		second := f.awaitAgents(renamed, "other")
		f.awaitEvent("AgentEvicted", old+" has been renamed to "+renamed)
		f.awaitOwners("field", map[string]string{renamed: own[old], "other": own["other"]})
		f.awaitNames("field", f.awaitImage("v1", 2))

		f.change(unpaced + before)
		third := f.awaitAgents(old, "other")
		f.awaitOwners("field", own)
		f.must(f.written.Sync(f.ctx))
		f.must(errors.Join(
			equal("the volume under the new name", f.data.Returns(), 2),
			equal("the epoch has risen twice", epochOf(first[old]) < epochOf(second[renamed]) && epochOf(second[renamed]) < epochOf(third[old]), true),
			equal("the other holder", third["other"].UID, first["other"].UID),
			equal("volumes", len(f.volumes()), 2)))
	})
}

func TestRenamedAgentsAreReplacedInTurnAndAreNoRemovals(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	const policy = ownData + "update: {minReady: 0s, removalDelay: 1h}\n"
	f.run(policy + "agents: [name: 'a{1..3}']")
	f.deploy(3, f.disk)
	own := f.volumesOf(f.awaitImage("v1", 3))
	f.change(policy + "agents: [{name: 'a{1..3}--b', formerly: 'a${index}'}]")
	f.awaitAgents("a1--b", "a2--b", "a3--b")
	f.awaitOwners("field", map[string]string{"a1--b": own["a1"], "a2--b": own["a2"], "a3--b": own["a3"]})
	f.must(equal("the fewest that were Ready", f.fewestReady(3), 2))
}

func TestPlanShowsThatARenamedAgentWouldStartEmpty(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	f.run(ownData + "agents: [name: old]")
	f.deploy(1, f.disk)
	f.awaitImage("v1", 1)
	edited := f.saved(cluster.Config(f.pool(ownData + "agents: [name: new]")))
	said := f.agents("plan", "-f", edited, "--scheduler-namespace", f.system, "-n", f.ns)
	f.must(contains(said, "It starts with a new, empty volume data", "say so with formerly"))
}
