package disruption

import (
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const editedInTurns = "defaults: {params: {v: '2'}}, update: {maxUnavailable: 1}, "

// renamedInItsTurn evicts a for an edit, renames it to c, and checks that c has the turn.
func renamedInItsTurn(t *testing.T) *story {
	t.Helper()
	s := settled(t, "agents: [name: a, name: b]")
	s.edit(editedInTurns + "agents: [name: a, name: b]")
	s.expect("evict a: Outdated")
	s.edit(editedInTurns + "agents: [{name: c, formerly: a}, name: b]")
	s.pass(time.Second)
	s.evictsNobody()
	s.counting("c")
	return s
}

func TestAnAgentThatIsRenamedInItsTurnKeepsTheTurn(t *testing.T) {
	s := renamedInItsTurn(t)

	s.gone("a")
	s.bind("c", "v1", "n")
	s.evictsNobody()
	s.ready("c")
	s.expect("evict b: Outdated")
}

func TestAnAgentWhoseRenameIsUndoneInItsTurnKeepsTheTurn(t *testing.T) {
	s := renamedInItsTurn(t)
	s.edit(editedInTurns + "agents: [name: a, name: b]")
	s.pass(time.Second)
	s.evictsNobody()
	s.counting("a")
}

// evictedUnderItsNewName ends with the holder of c, formerly a, gone in its turn. No Lease names that pod any more.
func evictedUnderItsNewName(t *testing.T) *story {
	t.Helper()
	s := settled(t, "agents: [{name: c, formerly: a}, name: b]")
	s.edit(editedInTurns + "agents: [{name: c, formerly: a}, name: b]")
	s.expect("evict c: Outdated")
	s.gone("c")
	return s
}

func TestATurnFollowsItsAgentsNameAfterTheHolderHasGone(t *testing.T) {
	for name, agent := range map[string]string{"a": "name: a", "d": "{name: d, formerly: a}"} {
		t.Run(name, func(t *testing.T) {
			s := evictedUnderItsNewName(t)
			s.edit(editedInTurns + "agents: [" + agent + ", name: b]")
			s.newLeader()
			s.evictsNobody()
			s.counting(name)
		})
	}
}

func TestATurnThatIsOnRecordWithoutEarlierNamesFollowsAnUndoneRename(t *testing.T) {
	s := evictedUnderItsNewName(t)
	s.Record = DecodeRecord(strings.Replace(s.Record.Encode(), `"formerly"`, `"unknown"`, 1))
	s.evictsNobody()
	s.edit(editedInTurns + "agents: [name: a, name: b]")
	s.evictsNobody()
	s.counting("a")
}

func TestATurnFollowsItsPodThroughARenameThatIsUndoneInTwoSteps(t *testing.T) {
	s := renamedInItsTurn(t)
	s.edit(editedInTurns + "agents: [name: a, name: b, name: c]")
	s.evictsNobody()
	s.edit(editedInTurns + "agents: [name: a, name: b]")
	s.pass(time.Second)
	s.evictsNobody()
	s.counting("a")
}

func TestATurnDoesNotPassToAnotherAgentThatHasTakenAFormerName(t *testing.T) {
	for name, agent := range map[string]string{"a": "name: a", "d": "{name: d, formerly: a}"} {
		t.Run(name, func(t *testing.T) {
			s := evictedUnderItsNewName(t)
			s.edit(editedInTurns + "agents: [" + agent + ", name: b, name: c]")
			s.evictsNobody()
			s.counting("c")
			s.edit(editedInTurns + "agents: [" + agent + ", name: b]")
			s.decide()
			_, hasPassed := s.Record.Outages[name]
			rostertest.Same(t, "it has the turn", hasPassed, false)
		})
	}
}

func TestATurnGoesToTheLatestOfItsAgentsEarlierNames(t *testing.T) {
	s := evictedUnderItsNewName(t)
	s.edit(editedInTurns + "agents: [{name: d, formerly: c}, name: b]")
	s.evictsNobody()
	s.edit(editedInTurns + "agents: [name: a, name: b, name: c]")
	s.evictsNobody()
	s.counting("c")
}

// downBeforeTheEdit ends with the holder of the first agent gone, which was not Ready, b replaced and about to be Ready, and x waiting for a turn.
func downBeforeTheEdit(t *testing.T, first string) *story {
	t.Helper()
	agents := "agents: [" + first + ", name: b, name: x]"
	s := settled(t, agents)
	name := s.Pool.Agents[0].Name
	s.unready(name)
	s.edit(editedInTurns + agents)
	s.expect("evict "+name+": Outdated", "evict b: Outdated")
	s.gone(name)
	s.gone("b")
	s.bind("b", "v1", "n")
	return s
}

func TestAnAgentThatWasDownUsesNoTurnUnderAnotherName(t *testing.T) {
	for _, c := range []struct{ before, after string }{
		{"name: a", "{name: c, formerly: a}"},
		{"{name: c, formerly: a}", "name: a"},
		{"{name: c, formerly: a}", "{name: d, formerly: c}"},
	} {
		t.Run(c.after, func(t *testing.T) {
			s := downBeforeTheEdit(t, c.before)
			s.evictsNobody()
			s.edit(editedInTurns + "agents: [" + c.after + ", name: b, name: x]")
			s.bind(s.Pool.Agents[0].Name, "v1", "n")
			s.evictsNobody()
			s.ready("b")
			s.expect("evict x: Outdated")
		})
	}
}

func TestARenamedAgentThatHasRecoveredUsesATurnAgain(t *testing.T) {
	const agents = "agents: [{name: c, formerly: a}, name: b, name: x]"
	s := downBeforeTheEdit(t, "{name: c, formerly: a}")
	s.replace("c", "v1", "n")
	s.evictsNobody()
	s.edit(editedInTurns + strings.Replace(agents, "formerly: a", "formerly: a, params: {w: '1'}", 1))
	s.ready("b")
	s.expect("evict c: Outdated")
	s.gone("c")
	s.replace("c", "v1", "n")
	s.expect("evict x: Outdated")
	rostertest.SameLines(t, s.Record.Update.WasDown)
}

func TestAnotherSchedulersEvictionGetsTimeToArrive(t *testing.T) {
	planned := func(t *testing.T) *story {
		t.Helper()
		s := settled(t, "agents: [name: a, name: b]")
		s.edit("defaults: {params: {v: '2'}}, update: {maxUnavailable: 1}, agents: [name: a, name: b]")
		s.decide()
		s.counting("a")
		// This scheduler has not planned that eviction, and sees no cause for it.
		s.newLeader()
		s.edit("update: {maxUnavailable: 1}, agents: [name: a, {name: b, params: {v: '2'}}]")
		s.evictsNobody()
		return s
	}
	t.Run("it arrives", func(t *testing.T) {
		s := planned(t)
		s.holders["a"].Pod.DeletionTimestamp = &metav1.Time{Time: s.Now}
		s.create("v1")
		s.pass(foreignEvictionPatience)
		s.evictsNobody()
		s.counting("a")
	})
	t.Run("it does not", func(t *testing.T) {
		s := planned(t)
		s.pass(foreignEvictionPatience)
		s.expect()
		s.expect("evict b: Outdated")
	})
}
