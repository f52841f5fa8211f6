package integration

import (
	"fmt"
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// manyAgents returns Agents a1 to aN.
func (f *fleet) manyAgents(count int) (manifests string) {
	for i := 1; i <= count; i++ {
		manifests += f.agent(fmt.Sprint("a", i), "")
	}
	return manifests
}

func (f *fleet) restart(s *scheduler) *scheduler {
	f.t.Helper()
	s.kill()
	return f.lead(noElection)
}

func TestDeletingAgentsAndTheirPool(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 20))
	f.apply(f.manyAgents(9), f.agent("own", "params: {v: override}"), f.agentPool("deployment: agent\nagents: [{name: own, params: {v: pool}}]"))
	s := f.runTenant("")
	f.deploy(0)
	before := f.awaitImage("v1", 10)

	// An added agent is removed, and one that was overridden is the pool's again.
	f.kubectl("delete", "agent", "a9", "own")
	f.awaitParam("v", "pool", 1)
	f.awaitReplicas(9)
	f.wantQuiet(before, 2, "a9", "own")
	before = f.holders()

	// A prune takes them one by one, and the first few are no mass removal.
	for i := 1; i <= 8; i++ {
		f.kubectl("delete", "agent", fmt.Sprint("a", i))
	}
	f.awaitEvent("RolloutBlocked", "update.removalDelay holds them until")
	// Each removal may put the time off, so only the last one's counts.
	var until string
	f.await(func() error {
		problems := f.poolStatus().Problems
		if err := equal("problems", len(problems), 8); err != nil {
			return err
		}
		_, rest, isDelayed := strings.Cut(problems[7].Message, "holds them until")
		until, _, _ = strings.Cut(rest, ".")
		return equal("the last removal is delayed", isDelayed, true)
	})
	s = f.restart(s)
	f.await(func() error { return equal("reports", len(s.Audit("RolloutBlocked")), 8) })
	f.must(contains(s.Audit("RolloutBlocked")[0].Note, until))
	f.wantQuiet(before, 2)
	f.apply(f.manyAgents(8))
	f.awaitStatus("AgentPool/field", "Ready", "9 of 9")

	f.kubectl("delete", "agentpool", "field")
	f.awaitStatus("Agent/a1", "NoPool")
	f.restart(s)
	f.wantQuiet(before, 2)
	f.awaitNames("field", before)
	f.awaitReplicas(9)

	f.apply(f.agentPool("deployment: agent\nupdate: {removalDelay: 1s}\nagents: [{name: own, params: {v: pool}}]"))
	f.awaitStatus("AgentPool/field", "Ready", "9 of 9")
	f.kubectl("delete", "agents", "--all")
	f.awaitAgents("own")
	f.awaitReplicas(1)
}

func TestTheCRDsMayComeLateAndBeDeleted(t *testing.T) {
	f := newBareFleet(t, cluster.Installed)
	f.must(f.InstallAccess(f.ctx))
	var err error
	f.account, err = f.ServiceAccount(f.ctx, cluster.Installed, cluster.Installed)
	f.must(err)
	f.create(cluster.Node("a", 20), cluster.Pod(f.ns, "first", "filed"))
	f.write(cluster.Config(f.tenants("") + "pools:\n" + f.poolNamed("filed", "filed", "agents: [name: filed]")))
	s := f.lead(noElection)
	f.awaitAgents("filed")
	f.awaitEvent("ResourcesUnavailable", "the CRD of AgentPool is not installed")
	f.must(contains(f.agents(f.onFile("check")...), "Fail  Resources  -  the CRDs of AgentPool and Agent are not both installed"))

	install := func() {
		f.must(f.InstallCRDs(f.ctx))
		f.await(func() error { return cluster.Apply(f.ctx, f.Objects, f.manyAgents(3)+f.agentPool("deployment: agent")) })
		f.awaitStatus("AgentPool/field", "Ready", "3 of 3")
	}
	f.deploy(0)
	install()
	before := f.awaitImage("v1", 4)
	f.awaitEvent("ResourcesListed")

	// Three removals would not wait for removalDelay, but with no CRD the list of Agents is not complete.
	f.kubectl("delete", "crd", "agents.agent-scheduler.io")
	f.awaitStatus("AgentPool/field", "Blocked", "the CRD of Agent is not installed")
	f.remains(6*time.Second, func() error { return equal("evictions", f.evictions(), 0) })
	s = f.restart(s)
	f.wantQuiet(before, 0)
	f.kubectl("delete", "crd", "agentpools.agent-scheduler.io")
	f.wantQuiet(before, 0)
	f.restart(s)
	f.wantQuiet(before, 0)
	named := maps.Clone(before)
	delete(named, "filed")
	f.awaitNames("field", named)

	install()
	f.wantQuiet(before, 0)
}

func TestNothingIsEvictedOrBoundBeforeBothKindsAreListed(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5))
	f.apply(f.manyAgents(2), f.agentPool("agents: []"))
	f.write(cluster.Config("unmatchedPods: Schedule\n" + f.tenants("")))
	s := f.lead(noElection)
	f.deploy(2)
	before := f.awaitImage("v1", 2)
	f.create(cluster.Pod(f.ns, "spare", "agent"))
	for kind, why := range map[string]string{"agents": "its AgentPool is not in force", "agentpools": "cannot list AgentPools and Agents"} {
		s.kill()
		s = f.start(func(c *proxy.Call) {
			if c.Is("list", kind) {
				c.Fail(http.StatusInternalServerError)
			} else {
				c.Forward()
			}
		}, noElection)
		f.awaitWaiting(1, why)
		f.wantQuiet(before, 0)
		s.SetHook((*proxy.Call).Forward)
		f.awaitWaiting(1, "waits as a spare")
	}
	f.awaitNames("field", before)
}
