package invariant

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"time"
)

// reservationKey has the name of a pool's Lease, and an agent's as it is declared.
type reservationKey struct{ lease, agent string }

// reservation is a place that a pool's record keeps for an agent's successor.
type reservation struct {
	node  string
	since time.Time
}

// attemptTime is how long a place may be kept for an eviction that is tried again, and is refused again.
const attemptTime = 2 * time.Second

func (f *Fleet) recordName(pool string) string { return "pool." + f.namespace + "." + pool }

// observeRecord is for a Lease that has been written or deleted.
func (f *Fleet) observeRecord(lease string) {
	if !strings.HasPrefix(lease, f.recordName("")) {
		return
	}
	var record struct {
		Outages map[string]struct{ Place *struct{ Node string } }
	}
	if stored := f.leases[lease]; stored != nil {
		_ = json.Unmarshal([]byte(stored.Annotations[prefix+"record"]), &record) // with none it is empty
	}
	maps.DeleteFunc(f.reservations, func(key reservationKey, _ reservation) bool {
		return key.lease == lease && record.Outages[key.agent].Place == nil
	})
	for agent, outage := range record.Outages {
		if outage.Place == nil {
			continue
		}
		key := reservationKey{lease, agent}
		kept, isKnown := f.reservations[key]
		if !isKnown {
			kept.since = f.now()
		}
		kept.node = outage.Place.Node
		f.reservations[key] = kept
	}
}

// checkReservations wants none at rest: its successor has come, or it has been given up. The record of a pool that has left the roster keeps nothing.
func (f *Fleet) checkReservations(r Roster) error {
	for _, pool := range r.Pools {
		for key, kept := range f.reservations {
			if age := f.now().Sub(kept.since); key.lease == f.recordName(pool.Name) && age > attemptTime {
				return f.violation(ErrReservationKept, agentKey(f.namespace, Namesake(key.agent, pool.App)),
					fmt.Sprintf("%s has been kept for %s of pool %s for %v", kept.node, key.agent, pool.Name, age.Round(time.Second)))
			}
		}
	}
	return nil
}
