package ledger

import (
	"strings"
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// poolsOf returns a roster from entries such as "field east x", which is a pool, its pods' app and its agents.
func poolsOf(t *testing.T, entries ...string) *roster.Roster {
	t.Helper()
	var pools []string
	for _, entry := range entries {
		words := strings.Fields(entry)
		pools = append(pools, rostertest.Pool(words[0], words[1], "agents: [name: "+strings.Join(words[2:], ", name: ")+"]"))
	}
	return rostertest.Of(t, pools...)
}

// claimIn returns the claim that a scheduler with that roster makes for agent x.
func claimIn(r *roster.Roster, pool, pod string) *Claim {
	claim := claimOf(pod, "1", "x")
	claim.Pool = pool
	claim.Locate(r)
	return claim
}

// claimLeftIn returns the claim that pod p has just made in the Lease of a pool that agent x has left for another.
func claimLeftIn(r *roster.Roster, former, pool string) *Claim {
	claim := claimIn(r, pool, "p")
	claim.Pool = former
	claim.Node = ""
	claim.MovedTo = pool
	claim.MovedAt = time.Now().Unix()
	return claim
}

func formerPools(t *testing.T, l *Ledger, pool string) (pools []string) {
	t.Helper()
	claims, declared := l.FormerClaims(claimIn(l.Roster(), pool, "next"), time.Now())
	expect(t, "declared", true, declared)
	for _, claim := range claims {
		pools = append(pools, claim.Pool)
	}
	return pools
}

func TestAnotherPoolThatTakesAnOldNameTakesNoHolder(t *testing.T) {
	l := New(poolsOf(t, "field lab y", "yard agent x"))
	l.SetPod(podOf("p", "n", "x"))
	for _, pool := range []string{"yard", "field"} {
		rebuilt := claimOf("p", "", "x")
		rebuilt.Pool = pool
		l.SetLease(leaseOf(rebuilt, 1))
	}
	expect(t, "holders", []string{"yard/x=p"}, summarize(l).Holders)
}

func TestEachNamesakeClaimsOnlyThePoolsThatItHasLeft(t *testing.T) {
	first := poolsOf(t, "field agent x", "lab west x")
	renamed := poolsOf(t, "yard agent x", "bench west x")
	for name, prepare := range map[string]func(*Ledger){
		"with no Leases": func(*Ledger) {},
		"with Leases": func(l *Ledger) {
			l.SetLease(leaseOf(claimIn(first, "field", "p"), 1))
			l.SetLease(leaseOf(claimIn(first, "lab", "q"), 1))
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := New(first)
			prepare(l)
			l.SetRoster(renamed)
			for range 2 {
				expect(t, "yard's", []string{"field"}, formerPools(t, l, "yard"))
				expect(t, "bench's", []string{"lab"}, formerPools(t, l, "bench"))
				claims, _ := l.FormerClaims(claimIn(renamed, "yard", "r"), time.Now())
				l.SetLease(leaseOf(claims[0], 2))
			}
		})
	}
}

func TestANamesakeThatIsAddedAfterARenameHasLeftNoPool(t *testing.T) {
	l := New(poolsOf(t, "yard agent x", "lab west x"))
	l.SetPod(podOf("p", "n", "x"))
	l.SetLease(leaseOf(claimOf("p", "1", "x"), 1)) // as v0.1.0 wrote it
	rebuilt := claimIn(l.Roster(), "yard", "p")
	rebuilt.Ticket = ""
	l.SetLease(leaseOf(rebuilt, 1))
	expect(t, "lab's", nil, formerPools(t, l, "lab"))
	expect(t, "yard's", []string{"field"}, formerPools(t, l, "yard"))
}

func TestAnAgentThatHasLeftItsPoolIsNotClaimedThere(t *testing.T) {
	l := New(poolsOf(t, "yard agent x"))
	claim := claimIn(l.Roster(), "yard", "p")
	l.SetRoster(poolsOf(t, "field agent x"))
	_, declared := l.FormerClaims(claim, time.Now())
	expect(t, "declared", false, declared)
}

func TestAnAttemptForAnotherNameSaysNothingOfNamesakes(t *testing.T) {
	l := New(poolsOf(t, "field agent y", "yard west x y"))
	other := claimOf("p", "1", "y")
	other.Locate(l.Roster())
	l.SetPod(podOf("p", "n", "x"))
	l.SetLease(leaseOf(other, 1))
	l.SetLease(leaseOf(claimOf("p", "2", "x"), 1))
	expect(t, "yard's", []string{"field"}, formerPools(t, l, "yard"))
	expect(t, "taken", []string{"field/x", "yard/x"}, summarize(l).Taken)
}

func TestWhatAPoolSeesOfAHolderAfterAnEdit(t *testing.T) {
	// The pod holds x of field, and the view is yard's.
	alone := []string{"field agent x"}
	for name, test := range map[string]struct {
		before, after []string
		app, want     string
	}{
		"its holder, after a rename":                        {alone, []string{"yard agent x"}, "agent", "holds"},
		"a blocker, if the pod was relabelled":              {alone, []string{"yard agent x"}, "debugged", "blocks"},
		"a blocker, after a move":                           {alone, []string{"field agent y", "yard west x"}, "agent", "blocks"},
		"a removed agent's holder, if that was renamed too": {alone, []string{"yard agent new"}, "agent", "holds a removed agent"},
		"an orphan, if it selects in another way":           {[]string{"field east x"}, []string{"yard agent new"}, "agent", "is an orphan"},
		"an orphan, if two pools have the selector":         {alone, []string{"yard agent new", "dock agent other"}, "agent", "is an orphan"},
		"nothing of a relabelled pod whose agent is gone":   {alone, []string{"yard agent new"}, "debugged", ""},
		"nothing of a removed pool's holder":                {alone, []string{"yard west new"}, "agent", ""},
		"its holder, if a new pool takes the old name":      {alone, []string{"field west x", "yard agent x"}, "agent", "holds"},
		"its holder, if that pool lacks the agent":          {alone, []string{"field west y", "yard agent x"}, "agent", "holds"},
		"its holder there, even if it was relabelled":       {alone, []string{"field west y", "yard agent x"}, "debugged", "holds"},
		"nothing, if it has only taken the selector":        {alone, []string{"field west x", "yard agent y"}, "agent", ""},
		"nothing of a namesake":                             {alone, []string{"field agent x", "yard west x"}, "agent", ""},
		"nothing of a namesake whose pool is renamed":       {alone, []string{"dock agent x", "yard west x"}, "agent", ""},
		"a blocker, if that pool selects in another way":    {[]string{"field east x"}, []string{"dock agent x", "yard west x"}, "agent", "blocks"},
		"nothing of a namesake whose pool has gone":         {[]string{"field agent x", "yard west x"}, []string{"yard west x"}, "agent", ""},
	} {
		t.Run(name, func(t *testing.T) {
			l := New(poolsOf(t, test.before...))
			pod := podOf("p", "n", "x")
			pod.Labels["app"] = test.app
			l.SetPod(pod)
			l.SetLease(leaseOf(claimIn(l.Roster(), "field", "p"), 1))
			l.SetRoster(poolsOf(t, test.after...))

			yard := roster.PoolKey{Namespace: "plant", Name: "yard"}
			view := l.PoolView(yard)
			expect(t, "holds", strings.HasPrefix(test.want, "holds"), view.Holders[yard.Agent("x")] != nil)
			expect(t, "blocks", test.want == "blocks", view.Blockers[yard.Agent("x")] != nil)
			expect(t, "is an orphan", test.want == "is an orphan", len(view.Orphans) == 1)
			expect(t, "yard's agent is free", test.want != "holds" && test.want != "blocks", l.Free(yard) == 1)
			l.DeletePod("p", true)
			expect(t, "free once the pod has ended", 1, l.Free(yard))
		})
	}
}

func TestAnAssumedPodBlocksItsAgentThroughARename(t *testing.T) {
	l := New(poolsOf(t, "field agent x"))
	l.Assume(claimIn(l.Roster(), "field", "first"))
	l.SetRoster(poolsOf(t, "yard agent x"))
	expect(t, "while the first is assumed", false, l.Assume(claimIn(l.Roster(), "yard", "second")))
	l.Unassume("first")
	expect(t, "afterwards", true, l.Assume(claimIn(l.Roster(), "yard", "second")))
}

func TestAMovedAgentKeepsItsEpochAndClaimsItsFormerLeaseForADay(t *testing.T) {
	l := New(poolsOf(t, "field agent x"))
	last := claimIn(l.Roster(), "field", "p")
	l.SetLease(leaseOf(last, 1))
	l.SetRoster(poolsOf(t, "yard agent x"))
	next := claimIn(l.Roster(), "yard", "q")
	expect(t, "the highest epoch", last.Epoch, l.HighestEpoch(next.AgentKey()))
	expect(t, "the last claim", last, l.LastClaim(next.AgentKey()))

	movedAt := time.Unix(1e9, 0)
	formers, _ := l.FormerClaims(next, movedAt)
	l.SetLease(leaseOf(formers[0], 2))
	for after, want := range map[time.Duration]int{lineage.MoveMemory - time.Second: 1, lineage.MoveMemory: 0} {
		formers, _ = l.FormerClaims(next, movedAt.Add(after))
		expect(t, "former claims after "+after.String(), want, len(formers))
	}
}

func TestAViewAlwaysNamesTheSameOfTwoBlockers(t *testing.T) {
	l := New(poolsOf(t, "field agent x", "dock east x"))
	for name, pool := range map[string]string{"p": "field", "q": "dock"} {
		pod := podOf(name, "n", "x")
		pod.Labels["app"] = "debugged"
		pod.Annotations[assignment.PoolKey] = pool
		l.SetPod(pod)
		l.SetLease(leaseOf(claimIn(l.Roster(), pool, name), 1))
	}
	yard := roster.PoolKey{Namespace: "plant", Name: "yard"}
	for range 200 {
		l.SetRoster(poolsOf(t, "yard west x"))
		expect(t, "the blocker", "p", l.PoolView(yard).Blockers[yard.Agent("x")].Name)
	}
}

func TestTheLeaseOfAnEarlierPoolBlocksNoNamesakeOfARunningHolder(t *testing.T) {
	l := New(poolsOf(t, "field agent x"))
	left := claimLeftIn(l.Roster(), "dock", "field")
	l.SetPod(podOf("p", "n", "x"))
	l.SetLease(leaseOf(left, 1))
	l.SetLease(leaseOf(claimIn(l.Roster(), "field", "p"), 1))
	l.SetRoster(poolsOf(t, "field west x", "yard agent x"))
	expect(t, "holders", []string{"yard/x=p"}, summarize(l).Holders)
	expect(t, "free in the pool that has taken the name", 1, l.Free(roster.PoolKey{Namespace: "plant", Name: "field"}))
}

func TestAnAgentWithNoLeaseIsFollowedThroughSeveralEdits(t *testing.T) {
	disabledIn := func(pool, app string) *roster.Roster {
		return rostertest.Of(t, rostertest.Pool(pool, app, "agents: [{name: x, disabled: true}]"))
	}
	for name, between := range map[string][]*roster.Roster{
		"disabled first":             {disabledIn("field", "agent")},
		"moved while it is disabled": {disabledIn("field", "agent"), disabledIn("yard", "west")},
		"disabled after the move":    {poolsOf(t, "yard west x"), disabledIn("yard", "west")},
		"undeclared for a moment":    {poolsOf(t, "field agent y")},
	} {
		t.Run(name, func(t *testing.T) {
			l := New(poolsOf(t, "field agent x"))
			for _, r := range between {
				l.SetRoster(r)
			}
			l.SetRoster(poolsOf(t, "yard west x"))
			expect(t, "yard's", []string{"field"}, formerPools(t, l, "yard"))
		})
	}
}

func TestOnlyTheLatestRemovedAgentsWithNoLeaseAreRemembered(t *testing.T) {
	l := New(rostertest.Of(t, rostertest.Pool("field", "agent", "agents: [name: x, name: 'a{1..3000}']")))
	l.SetRoster(poolsOf(t, "yard west x"))
	expect(t, "names", maxIdleDepartures+1, len(l.moves.formerPools))
	expect(t, "yard's", []string{"field"}, formerPools(t, l, "yard"))
}
