package status

import (
	"testing"
	"time"
)

func TestAPoolIsLookedAtWhenSomethingMayComeDue(t *testing.T) {
	now := time.Unix(10000, 0)
	ago := func(seconds int) time.Time { return now.Add(-time.Duration(seconds) * time.Second) }
	for name, test := range map[string]struct {
		change func(*poolState)
		want   time.Duration
	}{
		"all have waited long":         {func(*poolState) {}, 28 * time.Second},
		"the pool is an AgentPool":     {func(s *poolState) { s.isResource = true }, 8 * time.Second},
		"an agent has just been freed": {func(s *poolState) { s.unassigned.lastFreedAt = ago(29) }, 5 * time.Second},
		"one has just got a holder":    {func(s *poolState) { s.unassigned.lastAssignedAt = ago(9) }, 5 * time.Second},
		"the survey has been put off":  {func(s *poolState) { s.survey.dueSince = ago(1) }, 5 * time.Second},
		"the survey is out of date":    {func(s *poolState) { s.survey.takenAt = ago(60) }, 5 * time.Second},
	} {
		state := poolState{unassigned: unassignedAgents{lastFreedAt: ago(30), lastAssignedAt: ago(10)}, survey: survey{takenAt: ago(2)}}
		test.change(&state)
		if got := state.nextLook(now); got != test.want {
			t.Errorf("%s: the next look is in %v, and not in %v", name, got, test.want)
		}
	}
}
