package invariant

import (
	"testing"
	"time"
)

func TestEveryReservationEnds(t *testing.T) {
	const (
		kept    = `{"outages":{"a":{"pod":"p","place":{"node":"n"}}}}`
		moved   = `{"outages":{"a":{"pod":"p","place":{"node":"m"}}}}`
		givenUp = `{"outages":{"a":{"pod":"p"}}}`
	)
	// Each record is stored 1.5 s before the next, and the last before the rest.
	records := func(pool string, texts ...string) func(*story) {
		return func(s *story) {
			for _, text := range texts {
				s.annotatedLease("pool.plant."+pool, "record", text)
				s.clock = s.clock.Add(1500 * time.Millisecond)
			}
		}
	}
	runStories(t, (*story).Settled, []storyCase{
		{"one that stays", records("field", kept, kept), ErrReservationKept},
		{"one that only moves", records("field", kept, moved), ErrReservationKept},
		{"one that is given up", records("field", kept, kept, givenUp), nil},
		{"one whose outage ends", records("field", kept, kept, "{}"), nil},
		{"one for another attempt", records("field", kept, givenUp, kept), nil},
		{"one of a pool that has left the roster", records("yard", kept, kept), nil},
		{"one whose record is deleted", func(s *story) {
			records("field", kept, kept)(s)
			s.Observe(s.Lease("pool.plant.field"), true)
		}, nil},
	})
}
