package integration

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const overlappingRanges = "deployment: agent\nagents: [name: 'a{1..3}', name: 'a{3..4}']"

func (f *fleet) lastGoodPool() string { return "last-good." + f.ns + ".field" }

func TestAnInvalidAgentPoolAndAgentKeepTheirLastGoodVersionsOverARestart(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5))
	f.apply(
		f.agentPool("deployment: agent\ndefaults: {params: {v: pool}}\nagents: [name: a1, {name: radio, nodeSelector: {radio: 'yes'}}]"),
		f.agent("x", "params: {v: own}"))
	f.awaitNextSecond()
	f.runTenant("")
	f.deploy(0)
	before := f.awaitImage("v1", 2)
	f.expectStored(f.lastGoodPool(), `"v":"own"`)
	f.apply(f.agentPool(overlappingRanges), f.agent("x", "params: {v: '${nope}'}"))

	f.restartLast()
	before["a1"] = f.wantSuccessorWith(before["a1"], "pool")
	before["x"] = f.wantSuccessorWith(before["x"], "own")
	f.awaitStatus("AgentPool/field", "Invalid", "ranges must not overlap", "The last good version stays in force")
	f.awaitStatus("Agent/x", "Invalid", "The last good version stays in force")
	f.awaitSaid("list", "field  a1  Ready", "field  radio  Unassigned", "field  x  Ready")
	f.awaitSaid("explain radio", "lacks radio=yes")
	f.awaitSaid("check", "Fail", "ranges must not overlap")

	// An edit of an Agent is taken in, and waits for the AgentPool.
	f.apply(f.agent("x", "params: {v: edited}"))
	f.awaitEvent("RolloutBlocked", "until the AgentPool and its Agents are in force as they are written")
	f.wantQuiet(before, 0)
	f.apply(f.agentPool("deployment: agent\ndefaults: {params: {v: pool}}\nagents: [name: a1]"))
	f.awaitParam("v", "edited", 1)
	f.wantQuiet(before, 1, "x")
}

func TestAStoredAgentPoolIsJudgedByTodaysGrant(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("north", 5, "site=north"))
	f.apply(f.agentPool("deployment: agent\ndefaults: {params: {v: good}}\nagents: [name: 'a{1..2}']"), f.agent("x", ""))
	f.awaitNextSecond()
	f.runTenant("nodeSelector: {site: north}")
	f.deploy(0)
	before := f.awaitImage("v1", 3)
	f.awaitStored(f.lastGoodPool(), `"x"`)

	// Nothing says whom a lower limit leaves out, so all stay, as they would with no restart.
	f.write(cluster.Config(f.tenants("nodeSelector: {site: north}, maxAgents: 1")))
	f.restartLast()
	before["a1"] = f.wantSuccessorWith(before["a1"], "good")
	f.awaitStatus("AgentPool/field", "NotGranted", "The last good version stays in force")
	f.wantQuiet(before, 0)

	f.create(cluster.Node("south", 5, "site=south"))
	f.apply(f.agentPool(overlappingRanges))
	f.write(cluster.Config(f.tenants("nodeSelector: {site: south}")))
	f.restartLast()
	f.must(equal("the successor's node", f.wantSuccessorWith(before["a2"], "good").Spec.NodeName, "south"))
}

func TestAStoredAgentPoolGoesWithItsObject(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5))
	awaitGone := func() {
		t.Helper()
		f.await(func() error {
			_, err := f.storedVersion(f.lastGoodPool())
			return equal("the Lease has gone", apierrors.IsNotFound(err), true)
		})
	}
	f.apply(f.agentPool("agents: [name: earlier]"))
	s := f.runTenant("")
	f.awaitStored(f.lastGoodPool(), "earlier")

	// Another object of that name does not inherit it.
	s.kill()
	f.deleteResources(f.ns)
	f.apply(f.agentPool(overlappingRanges))
	f.lead(noElection)
	f.awaitStatus("AgentPool/field", "Invalid", "the pool is frozen")
	awaitGone()

	f.apply(f.agentPool("agents: [name: later]"))
	f.awaitStored(f.lastGoodPool(), "later")
	f.deleteResources(f.ns)
	awaitGone()
}

func TestAnAgentPoolTooLargeToStoreLeavesNoOlderOneInItsPlace(t *testing.T) {
	f := newResourceFleet(t)
	f.apply(f.agentPool("agents: [name: earlier]"))
	f.runTenant("")
	f.awaitStored(f.lastGoodPool(), "earlier")
	f.apply(f.agentPool("agents:\n" + strings.TrimSpace(incompressible())))
	event := f.awaitEvent("RosterNotStored", "too large")
	f.must(equal("what the event is about", corev1.ObjectReference{Kind: event.Regarding.Kind, Name: event.Regarding.Name}, corev1.ObjectReference{Kind: "AgentPool", Name: "field"}))
	f.awaitSaid("check", "Warn  LastGood  plant/field", "too large")

	f.apply(f.agentPool(overlappingRanges))
	f.restartLast()
	f.awaitStatus("AgentPool/field", "Invalid", "the pool is frozen")
}

func TestATenantCannotPutItsGrantOffWithAnInvalidAgentPool(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("north", 5, "site=north"), cluster.Node("south", 5, "site=south"))
	f.apply(f.agentPool("agents: [name: only]"))
	f.awaitNextSecond()
	f.runTenant("nodeSelector: {site: north}")
	f.deploy(1)
	holder := f.awaitImage("v1", 1)["only"]
	f.awaitStored(f.lastGoodPool(), "only")
	f.apply(f.agentPool("agents: [name: 'a{1..3}', name: 'a{3..4}']"))
	f.restartLast()
	f.wantQuiet(holders{"only": holder}, 0)

	f.changeArgs(f.tenants("nodeSelector: {site: south}"))
	f.must(equal("the successor's node", f.awaitSuccessor(holder).Spec.NodeName, "south"))
}
