package invariant

import (
	"testing"
	"time"
)

func TestWithoutHardwareLostAfterAHolderIsEvictedOnlyAfterTwoMinutes(t *testing.T) {
	evictedAfter := func(lost time.Duration) func(*story) {
		return func(s *story) {
			roster := s.editions.latest().Clone()
			roster.Pools[0].EvictsOnLoss = false
			s.SetRoster(roster)
			s.clock = s.clock.Add(2 * lag)
			s.plug()
			s.clock = s.clock.Add(lost)
			s.evict()
		}
	}
	runStories(t, func(s *story) error { return s.Err() }, []storyCase{
		{"too soon", evictedAfter(100 * time.Second), ErrNoCause},
		{"in time", evictedAfter(2 * time.Minute), nil},
	})
}
