package ledger

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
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
	// Awaited is all the kept places that have yet to be taken, and ReservationVersion is for HasReservationSince. They are
	// of the same instant as the rest: a place whose holder has ended is never paired with an agent that is still taken.
	Awaited            []AwaitedReservation
	ReservationVersion uint64

	// vacated has the nodes that a holder has left.
	vacated map[string]bool
}

func (c *Changes) noteVacated(node string) {
	if c.vacated == nil {
		c.vacated = map[string]bool{}
	}
	if !c.Reset {
		c.vacated[node] = true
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
	changes := l.pending
	l.pending = Changes{}
	changes.Roster, changes.ReservationVersion = l.Roster(), l.keptVersion
	for _, place := range l.allKept {
		if holder, awaited := l.awaited(place); awaited {
			changes.Awaited = append(changes.Awaited, AwaitedReservation{place, holder})
		}
	}
	if changes.Reset || changes.Edited {
		changes.Taken, changes.Held = keysOf(l.agents), l.allUsers()
	}
	return changes
}

func keysOf[K comparable](index map[K][]*entry) map[K]bool {
	keys := make(map[K]bool, len(index))
	for key := range index {
		keys[key] = true
	}
	return keys
}

// Free counts a pool's free agents.
func (l *Ledger) Free(pool roster.PoolKey) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.free[pool]
}

// Owned counts the agents that a controller's pods hold or have assumed.
func (l *Ledger) Owned(owner types.UID) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.owned[owner]
}

// Placed reports whether a pod has a reservation or is bound.
func (l *Ledger) Placed(uid types.UID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	e := l.entries[uid]
	return e != nil && (e.assumed != nil || (e.pod != nil && e.pod.Spec.NodeName != ""))
}

// HasEnded reports whether a pod that a Lease names was seen to end. Only a
// certain end proves its ticket dead.
func (l *Ledger) HasEnded(uid types.UID) (ended, certain bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	e := l.entries[uid]
	return e != nil && e.ended, e != nil && e.certain
}

// Lease returns what is known of a Lease, or nil. The caller must not change it.
func (l *Ledger) Lease(name string) *Lease {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.leases[name]
}

// LeasesNaming returns the Leases whose last claim is a pod's. The caller must not change them.
func (l *Ledger) LeasesNaming(uid types.UID) []*Lease {
	l.mu.Lock()
	defer l.mu.Unlock()
	if e := l.entries[uid]; e != nil {
		return slices.Clone(e.leases)
	}
	return nil
}

// Pod returns a pod that has not ended, or nil.
func (l *Ledger) Pod(uid types.UID) *corev1.Pod {
	l.mu.Lock()
	defer l.mu.Unlock()
	if e := l.entries[uid]; e != nil {
		return e.pod
	}
	return nil
}

// Holder returns what a pod rightfully holds, or nil.
func (l *Ledger) Holder(uid types.UID) *Holder {
	l.mu.Lock()
	defer l.mu.Unlock()
	if e := l.entries[uid]; e != nil && e.holder != nil && l.impostor(e) == nil {
		return e.holder
	}
	return nil
}

// WaitingBeside counts the other pods of a pod's controller that could take an agent now.
func (l *Ledger) WaitingBeside(pod *corev1.Pod) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	count := l.waiting[kube.ControllerUID(pod)]
	if e := l.entries[pod.UID]; e != nil && e.filed.waits && e.filed.owner == kube.ControllerUID(pod) {
		count--
	}
	return count
}

// PoolsOn returns the pools that have a holder on the node. A pool may be named more than once.
func (l *Ledger) PoolsOn(node string) (pools []roster.PoolKey) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for e := range l.byNode[node] {
		pools = append(pools, e.holder.Agent.Pool)
	}
	return pools
}

// Drained returns the pods of the holders on a node, and reports whether none has left it since the last Drain.
func (l *Ledger) Drained(node string) (holders []*corev1.Pod, complete bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for e := range l.byNode[node] {
		holders = append(holders, e.pod)
	}
	return holders, !l.pending.vacated[node]
}

// PoolsOf returns the pools that a controller's pods hold agents of, or wait for. It looks at one pod of it.
func (l *Ledger) PoolsOf(owner types.UID) []roster.PoolKey {
	l.mu.Lock()
	defer l.mu.Unlock()
	for e := range l.byOwner[owner] {
		return e.filed.pools
	}
	return nil
}

// Stopping returns a controller's holders that are terminating.
func (l *Ledger) Stopping(owner types.UID) (holders []*Holder) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for e := range l.stopping[owner] {
		holders = append(holders, e.holder)
	}
	return holders
}

// LostEpoch returns the epoch that an agent had before the cluster went back to an earlier state, or 0.
func (l *Ledger) LostEpoch(agent roster.AgentKey) int64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lost[agent]
}
