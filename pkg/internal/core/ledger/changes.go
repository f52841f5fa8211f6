package ledger

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Changes says which agents have become taken (true) or free (false), and who now has each device whose users have changed.
type Changes struct {
	// Reset is set if the roster is new, and Edited if some of its pools may be.
	Reset, Edited bool
	Roster        *roster.Roster
	// These are empty after a reset.
	Agents  map[roster.AgentKey]bool
	Devices Users
	// Taken and Held are all that is taken, after a reset or an edit.
	Taken map[roster.AgentKey]bool
	Held  Users
	// Awaited is all the reservations that have yet to be taken, and ReservationVersion is for HasReservationSince. They are
	// of the same instant as the rest: a place whose holder has ended is never paired with an agent that is still taken.
	Awaited            []AwaitedReservation
	ReservationVersion uint64

	// vacatedNodes has the nodes that a holder has left.
	vacatedNodes map[string]bool
}

func (c *Changes) noteVacated(node string) {
	if c.vacatedNodes == nil {
		c.vacatedNodes = map[string]bool{}
	}
	if !c.Reset {
		c.vacatedNodes[node] = true
	}
}

func (c *Changes) noteAgent(key roster.AgentKey, taken bool) {
	if c.Agents == nil {
		c.Agents = map[roster.AgentKey]bool{}
	}
	if !c.Reset {
		c.Agents[key] = taken
	}
}

func (c *Changes) noteDevice(key roster.DeviceKey, users []types.UID) {
	if c.Devices == nil {
		c.Devices = Users{}
	}
	if !c.Reset {
		c.Devices[key] = users
	}
}

// Drain returns the changes since it was last called. It is for one consumer.
func (l *Ledger) Drain() Changes {
	l.mu.Lock()
	defer l.mu.Unlock()
	changes := l.undrained
	l.undrained = Changes{}
	changes.Roster = l.Roster()
	changes.ReservationVersion = l.reservations.version
	for _, reservation := range l.reservations.all {
		if evicted, isAwaited := l.awaitedAfter(reservation); isAwaited {
			changes.Awaited = append(changes.Awaited, AwaitedReservation{reservation, evicted})
		}
	}
	if changes.Reset || changes.Edited {
		changes.Taken = l.takenAgents()
		changes.Held = l.allDeviceUsers()
	}
	return changes
}

func (l *Ledger) takenAgents() map[roster.AgentKey]bool {
	taken := make(map[roster.AgentKey]bool, len(l.byAgent))
	for agent := range l.byAgent {
		taken[agent] = true
	}
	return taken
}

// Drained returns the pods of the holders on a node, and reports whether none has left it since the last Drain.
func (l *Ledger) Drained(node string) (holders []*corev1.Pod, complete bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for e := range l.holdersByNode[node] {
		holders = append(holders, e.pod)
	}
	return holders, !l.undrained.vacatedNodes[node]
}
