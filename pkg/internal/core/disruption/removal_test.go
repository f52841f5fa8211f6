package disruption

import (
	"strings"
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestWhichRemovalsWaitByDefault(t *testing.T) {
	for name, tt := range map[string]struct {
		before, after string
		atOnce, later int
	}{
		"a range is cut to one":       {eight, `agents: [name: "a{1..1}"]`, 0, 7},
		"a small range is padded":     {`agents: [name: "a{1..3}"]`, `agents: [name: "a{01..03}"]`, 0, 3},
		"a file loses two lines":      {eight, `agents: [name: "a{1..6}"]`, 0, 2},
		"most go, within the budget":  {eight, `update: {maxUnavailable: 100%}, ` + slipped, 0, 8},
		"few go, within the budget":   {eight, `update: {maxUnavailable: 2}, agents: [name: "a{1..6}"]`, 2, 0},
		"a slip raises a percentage":  {`agents: [name: "a{1..4}"]`, `update: {maxUnavailable: 25%}, agents: [name: "a{01..20}"]`, 0, 4},
		"one is removed":              {eight, `agents: [name: "a{1..7}"]`, 1, 0},
		"all are disabled":            {eight, `agents: [{name: "a{1..8}", disabled: true}]`, 8, 0},
		"some are disabled, one goes": {eight, `agents: [name: "a{1..3}", {name: "a{4..7}", disabled: true}]`, 5, 0},
		"some are disabled, two go":   {eight, `agents: [name: "a{1..3}", {name: "a{4..6}", disabled: true}]`, 3, 2},
		"the pool is emptied":         {eight, `agents: []`, 8, 0},
		"the delay is switched off":   {eight, `update: {removalDelay: 0s}, ` + slipped, 8, 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := settled(t, tt.before)
			s.edit(tt.after)
			rostertest.Same(t, "evictions at once", s.evicted(), tt.atOnce)
			s.endEvicted()
			s.pass(10*time.Minute - time.Second)
			s.newLeader()
			rostertest.Same(t, "evictions just before the delay ends", s.evicted(), 0)
			s.pass(time.Second)
			rostertest.Same(t, "evictions after the delay", s.evicted(), tt.later)
		})
	}
}

// endEvicted lets the holders that the last decision evicts be gone.
func (s *story) endEvicted() {
	for _, e := range s.last.Evict {
		s.gone(e.Holder.Agent.Name)
	}
}

func TestRemovalsOneByOneAddUpWithinTheDelay(t *testing.T) {
	for name, tt := range map[string]struct {
		pause  time.Duration
		second string
		want   int
	}{
		"soon after":            {9 * time.Minute, `agents: [name: "a{1..6}"]`, 0},
		"after the delay":       {10 * time.Minute, `agents: [name: "a{1..6}"]`, 1},
		"the first is put back": {time.Minute, `agents: [name: "a{1..6}", name: a8]`, 1},
	} {
		t.Run(name, func(t *testing.T) {
			s := settled(t, eight)
			s.edit(`agents: [name: "a{1..7}"]`)
			rostertest.Same(t, "first evictions", s.evicted(), 1)
			s.endEvicted()
			s.newLeader()
			s.pass(tt.pause)
			s.edit(tt.second)
			rostertest.Same(t, "second evictions", s.evicted(), tt.want)
		})
	}
}

func TestARemovalThatIsOverChangesNoRecord(t *testing.T) {
	s := settled(t, eight)
	s.edit(`agents: [name: "a{1..7}"]`)
	s.decide()
	s.endEvicted()
	stored := s.Record.Encode()
	s.pass(time.Hour)
	s.decide()
	rostertest.Same(t, "the record", s.Record.Encode(), stored)
}

func TestOnlyANewLossRestartsTheDelay(t *testing.T) {
	for edit, want := range map[string]int{`agents: [name: "a{1..5}", name: added]`: 3, `agents: [name: "a{1..4}"]`: 0} {
		s := settled(t, eight)
		s.edit(`agents: [name: "a{1..5}"]`)
		s.evictsNobody()
		s.pass(9 * time.Minute)
		s.edit(edit)
		s.evictsNobody()
		s.pass(time.Minute)
		rostertest.Same(t, "evictions after "+edit, s.evicted(), want)
	}
}

func TestTheLastHolderOfAMassRemovalWaitsThroughOtherEdits(t *testing.T) {
	s := settled(t, eight)
	s.edit(`agents: [name: "a{1..6}"]`)
	s.evictsNobody()
	s.gone("a8")
	s.edit(`agents: [name: "a{1..6}", name: added]`)
	s.evictsNobody()
	s.pass(10 * time.Minute)
	rostertest.Same(t, "evictions after the delay", s.evicted(), 1)
}

func TestAHolderThatIsNeverEvictedMakesNoMassRemoval(t *testing.T) {
	s := settled(t, eight)
	s.holders["a8"].Pod.OwnerReferences[0].Kind = "Job"
	s.edit(`agents: [name: "a{1..6}"]`)
	rostertest.Same(t, "evictions", s.evicted(), 1)
}

func TestTheRemediesForADelayedRemovalWork(t *testing.T) {
	for remedy, edit := range map[string]string{
		"disabled: true": `agents: [name: a1, {name: "a{2..8}", disabled: true}]`,
		"agents: []":     `agents: []`,
	} {
		s := settled(t, eight)
		s.edit(`agents: [name: a1]`)
		s.evictsNobody()
		rostertest.Same(t, "the report offers "+remedy, strings.Contains(s.last.Reports[0].Note, remedy), true)
		s.edit(edit)
		rostertest.Same(t, "evictions after "+remedy, s.evicted(), 8-len(s.Pool.Agents))
	}
}
