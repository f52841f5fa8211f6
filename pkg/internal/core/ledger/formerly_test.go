package ledger

import (
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const renamedToW = "{name: w, formerly: x}"

func withAgents(t *testing.T, agents string) *roster.Roster {
	t.Helper()
	return rostertest.Of(t, rostertest.Pool("field", "agent", "agents: ["+agents+"]"))
}

// hold binds the pod p to an agent, as a scheduler with the ledger's roster would.
func hold(l *Ledger, agent string) {
	claim := claimOf("p", "1", agent)
	claim.Locate(l.Roster())
	l.SetPod(podOf("p", "n", agent))
	l.SetLease(leaseOf(claim, 1))
}

func TestWhoseHolderAPodIsThroughARename(t *testing.T) {
	for name, test := range map[string]struct{ first, agent, then, want string }{
		"with formerly":                  {"name: x", "x", renamedToW, "field/w=p"},
		"without":                        {"name: x", "x", "name: w", "field/x=p"},
		"once that is dropped":           {renamedToW, "w", "name: w", "field/w=p"},
		"once that is undone":            {renamedToW, "w", "name: x", "field/x=p"},
		"once the new name is corrected": {renamedToW, "w", "{name: v, formerly: x}", "field/v=p"},
	} {
		l := New(withAgents(t, test.first))
		hold(l, test.agent)
		l.SetRoster(withAgents(t, test.then))
		expect(t, name, []string{test.want}, summarize(l).Holders)
	}
}

func TestARenameTakesNoHolderOfAnEarlierAgentOfThatName(t *testing.T) {
	l := New(withAgents(t, renamedToW))
	hold(l, "w")
	l.SetRoster(withAgents(t, "name: w, name: x"))
	l.SetPod(podOf("r", "n", "x"))
	l.SetLease(leaseOf(claimOf("r", "2", "x"), 2))
	l.SetRoster(withAgents(t, "{name: v, formerly: x}"))
	expect(t, "the holders", []string{"field/v=r", "field/w=p"}, summarize(l).Holders)
}

func TestARenamedAgentClaimsTheLeaseOfItsFormerName(t *testing.T) {
	l := New(withAgents(t, "name: x"))
	hold(l, "x")
	l.SetRoster(withAgents(t, renamedToW))
	next := claimOf("next", "2", "w")
	next.Locate(l.Roster())
	claims, _ := l.FormerClaims(next, time.Now())
	var got []string
	for _, claim := range claims {
		got = append(got, claim.LeaseName()+" for "+claim.RenamedTo)
	}
	expect(t, "the other claims", []string{"agent.plant.field.x for w"}, got)
}
