package discovery_test

import (
	"fmt"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestADeviceThatIsNoLongerOfferedKeepsItsAgentWhileThatRuns(t *testing.T) {
	s := withAgents(t, meters)
	s.node("a", serial)
	s.run(field.Agent("t-a50"), nil)
	report := inventory.Report{NodesOwn: map[string]inventory.Unoffered{tty + "A50": {}}}
	node := s.node("a", serial)
	node.Annotations = map[string]string{inventory.ReportKey: report.Encode()}
	s.tracker.SetNode("a", node)
	s.expect("t-a50@a")
	s.stop(field.Agent("t-a50"))
	s.expect("t-a50@a?")
}

func renamedMedia(most int) *roster.Roster {
	return rostertest.Field(fmt.Sprintf(`agents: [{name: "v-${node}", formerly: "m-${node}", each: {node: {matchLabels: {role: media}}, max: %d}}]`, most))
}

func TestAgentsKeepTheirPlacesUnderMaxWhenThePatternChanges(t *testing.T) {
	s := withAgents(t, media)
	s.node("old")
	s.node("young", role)
	s.run(field.Agent("m-young"), data)
	s.node("old", role)
	s.declare(renamedMedia(1))
	s.expect("v-young@young", "each.max")
	s.stop(field.Agent("m-young"))
	s.expect("v-young@young", "each.max")
}

func TestANewPatternGivesNoOtherNodeAnAgentsData(t *testing.T) {
	s := withAgents(t, media)
	s.node("x-1")
	s.node("x.1", role)
	s.run(field.Agent("m-x-1"), data)
	s.node("x-1", role)
	s.declare(renamedMedia(9))
	s.expect("v-x-1@x.1", "that name is taken by node x.1")
	s.node("x.1")
	s.expect("v-x-1@x.1?", "that agent stands for node x.1, which is absent")
	s.stop(field.Agent("m-x-1"))
	s.expect("", "that name has the data of an agent that ran on x.1")
}

func TestAnAgentDoesNotFollowItsSerialToAKnownTwin(t *testing.T) {
	name := field.Agent("t-a50")
	s := withAgents(t, meters)
	s.node("twin")
	s.node("own", serial)
	s.run(name, data)
	s.node("twin", serial)
	rostertest.Same(t, "the twins to note", s.roster().Pools[0].Discovery.Skipped[0].Twins, "twin")
	claim := *s.ledger.Lease(ledger.AgentLease(name)).Claim
	claim.Twins = []string{"twin"}
	s.store(&claim)

	lose(s.node("own", serial))
	s.expect("t-a50@own", "of node twin, which would be t-a50")
	s.node("own")
	s.expect("t-a50@own?", "that agent stands for device "+tty+"A50 of node own, which is absent")
	s.node("third", serial)
	s.expect("t-a50@third", "of node twin, which would be t-a50")
	s.node("third")
	s.forget(name)
	s.stop(name)
	s.expect("", "that name has the data of an agent that ran on own")
}
