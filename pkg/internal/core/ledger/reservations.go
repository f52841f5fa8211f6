package ledger

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Reservation is a place that is set aside for an agent whose holder we evict, until the
// holder's successor has taken it. It has nothing to do with a pod that is being bound: that is assumed.
type Reservation struct {
	Agent roster.AgentKey
	// Node is empty for a handover that has no place, as one that v0.1.0 began.
	Node    string
	Devices []string
	// Holder is the pod that is evicted, and From its node.
	Holder types.UID
	From   string
	// Owner is the controller whose pod is to take the place.
	Owner types.UID
	// Successor is that pod, or one like it that stands for no other place. It is nil if none is known.
	Successor *corev1.Pod
	// Borrower, unless empty, is a pod that has the place after the holder, and before the successor.
	Borrower types.UID
	// Handover is set if the holder is evicted for a newer revision.
	Handover bool

	// version is the ledger's at the time when the place was first reserved.
	version uint64
}

func (r *Reservation) isSamePlace(other *Reservation) bool {
	return r.Agent == other.Agent && r.Node == other.Node && r.Owner == other.Owner && r.Borrower == other.Borrower && slices.Equal(r.Devices, other.Devices)
}

// reservationIndex has the reservations that are published. Its lists are replaced and never changed, since callers keep them.
type reservationIndex struct {
	byPool map[roster.PoolKey][]Reservation
	all    []Reservation
	// version grows each time that a pool's are set.
	version uint64
}

// SetReservations replaces a pool's reservations. No view has those, so the cached ones stay.
func (l *Ledger) SetReservations(pool roster.PoolKey, reservations []Reservation) {
	l.mu.Lock()
	droppedAny := l.reservations.replace(pool, reservations)
	l.mu.Unlock()
	// A place that is no longer reserved may be what a waiting pod needs.
	if droppedAny {
		l.listener(Event{Freed: true})
	}
}

// replace lets a place that stays reserved keep its version.
func (x *reservationIndex) replace(pool roster.PoolKey, reservations []Reservation) (droppedAny bool) {
	before := x.byPool[pool]
	if len(reservations) == 0 && len(before) == 0 {
		return false
	}
	dropped := map[string]*Reservation{}
	for i := range before {
		dropped[before[i].Agent.Name] = &before[i]
	}
	x.version++
	reservations = slices.Clone(reservations)
	for i := range reservations {
		reservation := &reservations[i]
		reservation.version = x.version
		if old := dropped[reservation.Agent.Name]; old != nil && old.isSamePlace(reservation) {
			reservation.version = old.version
			delete(dropped, old.Agent.Name)
		}
	}
	if len(reservations) == 0 {
		delete(x.byPool, pool)
	} else {
		x.byPool[pool] = reservations
	}
	x.all = slices.Concat(slices.Collect(maps.Values(x.byPool))...)
	return len(dropped) > 0
}

// Reservations returns those of all pools, and a version for HasReservationSince. The caller must not change them.
func (l *Ledger) Reservations() (reservations []Reservation, version uint64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.reservations.all, l.reservations.version
}

// Awaited reports whether a reserved place has yet to be taken. It stays published a little longer than that.
func (l *Ledger) Awaited(reservation Reservation) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	_, isAwaited := l.awaitedAfter(reservation)
	return isAwaited
}

// AwaitedReservation is one whose place has yet to be taken.
type AwaitedReservation struct {
	Reservation Reservation
	// Holder is the evicted pod, and then its borrower, bound or not. It is nil once they have ended.
	Holder *corev1.Pod
}

// awaitedAfter is Awaited, and also returns AwaitedReservation.Holder.
func (l *Ledger) awaitedAfter(reservation Reservation) (evicted *corev1.Pod, isAwaited bool) {
	if e := l.entries[reservation.Holder]; e != nil {
		evicted = e.pod
	}
	if e := l.entries[reservation.Borrower]; e != nil && evicted == nil {
		evicted = e.pod
	}
	if reservation.Node == "" {
		return evicted, false
	}
	return evicted, evicted != nil || len(l.byAgent[reservation.Agent]) == 0
}

// HasReservationSince reports whether a place on the node has been reserved since that version.
//
// The scheduling cycle asks once its pod counts against the node, and an eviction
// looks at the node once its place is reserved. So one of the two sees the other.
func (l *Ledger) HasReservationSince(version uint64, node string) bool {
	reservations, _ := l.Reservations()
	return slices.ContainsFunc(reservations, func(r Reservation) bool { return r.version > version && r.Node == node })
}

// HandedOver reports whether a pod was evicted so that a newer revision gets its agent.
func (l *Ledger) HandedOver(pool roster.PoolKey, pod types.UID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.reservations.byPool[pool], func(r Reservation) bool { return r.Handover && r.Holder == pod })
}
