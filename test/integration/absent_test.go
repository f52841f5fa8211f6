package integration

import (
	"testing"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func TestAnAgentPoolIsToldThatTheFileHasNoTenants(t *testing.T) {
	f := newResourceFleet(t)
	filed := "pools:\n" + f.poolNamed("filed", "filed", "agents: []")
	f.write(cluster.Config(filed))
	f.lead(noElection)
	f.apply(f.agentPool("agents: []"), f.agent("idle", "disabled: true"))
	remedy := "add tenants: [{namespaces: [" + f.ns + "]}]"
	f.awaitStatus("AgentPool/field", "NotGranted", "the scheduler's file has no tenants", remedy)
	f.awaitStatus("Agent/idle", "NotGranted", remedy)
	f.awaitSaid("check", "Warn  Resources  -  the custom resources of pool plant/field have no effect: NotGranted")

	f.changeArgs("tenants: [{namespaces: [" + f.ns + "]}]\n" + filed)
	f.awaitStatus("AgentPool/field", "Ready")
	f.changeArgs(filed)
	f.awaitStatus("AgentPool/field", "NotGranted", remedy)
}

func TestCheckFailsOnceTheSchedulerIsUninstalled(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5))
	f.apply(f.agentPool("agents: [name: a]"))
	s := f.runTenant("")
	f.deploy(1)
	f.awaitStatus("AgentPool/field", "Ready", "1 of 1")
	s.kill()
	f.must(contains(f.onInstalled("check"), "Fail  Installation  -  the scheduler is not installed", "exit status 1"))
	f.must(contains(f.onInstalled("list"), "field  a  Ready", "! Warning: the scheduler does not seem to be installed"))
}
