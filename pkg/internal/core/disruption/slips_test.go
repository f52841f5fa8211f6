package disruption

import (
	"fmt"
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// In these tests the operator makes a slip, and takes it back.

const (
	eight   = `agents: [{name: "a{1..8}"}]`
	slipped = `agents: [{name: "a{01..08}"}]`
	delayed = "update: {removalDelay: 10m}, "
)

// evictsNobody makes a decision that may report anything.
func (s *story) evictsNobody() {
	s.t.Helper()
	s.decide()
	rostertest.Same(s.t, "evictions", len(s.last.Evict), 0)
}

func TestASlipThatIsTakenBackGivesABadEditNoFreshBudget(t *testing.T) {
	for name, slip := range map[string]string{"a file cut short": "agents: null", "a mass removal": slipped} {
		for _, relapses := range []bool{false, true} {
			t.Run(fmt.Sprint(name, ", relapse ", relapses), func(t *testing.T) {
				s := settled(t, delayed+eight)
				s.edit(delayed + debug + eight)
				s.expect("evict a1: Outdated")
				s.bind("a1", "v1", "n")
				if relapses {
					s.refusing = true
					s.ready("a1")
					s.expect("evict a2: Outdated")
					s.unready("a1")
				}
				s.edit(delayed + debug + slip)
				s.evictsNobody()
				s.evictsNobody()
				s.edit(delayed + debug + eight)
				s.evictsNobody()
			})
		}
	}
}

func TestEachMassRemovalWaitsItsWholeDelay(t *testing.T) {
	s := settled(t, delayed+eight)
	s.refusing = true
	s.edit(delayed + slipped)
	s.evictsNobody()
	s.pass(10 * time.Minute)
	s.decide()
	rostertest.Same(t, "evictions", len(s.last.Evict), 8)
	s.edit(delayed + `agents: [{name: "b{1..8}"}]`)
	s.evictsNobody()
}

func TestAnEditOfSomethingElseDoesNotEndTheDelay(t *testing.T) {
	s := settled(t, delayed+eight)
	s.edit(delayed + slipped)
	s.evictsNobody()
	for _, agent := range []string{"a1", "a2", "a3"} {
		s.gone(agent)
	}
	s.edit(delayed + debug + slipped)
	s.evictsNobody()
}

func TestNoEditEvictsWhileTheLockOutsAreUnknown(t *testing.T) {
	for _, edit := range []string{slipped, debug + eight, "agents: []", `agents: [{name: new, formerly: a1}, {name: "a{2..8}"}]`} {
		s := settled(t, delayed+eight)
		s.edit(delayed + edit)
		s.Pool = s.Pool.WithUnknownLockOuts()
		s.evictsNobody()
	}
}
