package ledger

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Reservation is a place that is set aside for an agent whose holder we evict, until the
// holder's successor has taken it.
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
	// Handover is set if the holder is evicted for a newer revision.
	Handover bool

	// version is the ledger's at the time when the place was first kept.
	version uint64
}

func (k *Reservation) samePlace(other *Reservation) bool {
	return k.Agent == other.Agent && k.Node == other.Node && k.Owner == other.Owner && slices.Equal(k.Devices, other.Devices)
}

// SetReservations replaces a pool's kept places.
func (l *Ledger) SetReservations(pool roster.PoolKey, places []Reservation) {
	l.update(func() {
		if len(places)+len(l.kept[pool]) == 0 {
			return
		}
		old := map[string]*Reservation{}
		for i, k := range l.kept[pool] {
			old[k.Agent.Name] = &l.kept[pool][i]
		}
		l.keptVersion++
		places = slices.Clone(places)
		for i := range places {
			places[i].version = l.keptVersion
			if was := old[places[i].Agent.Name]; was != nil && was.samePlace(&places[i]) {
				places[i].version = was.version
				delete(old, was.Agent.Name)
			}
		}
		// What is no longer kept may be what a waiting pod needs.
		l.event.Freed = len(old) > 0
		l.kept[pool] = places
		if len(places) == 0 {
			delete(l.kept, pool)
		}
		l.allKept = slices.Concat(slices.Collect(maps.Values(l.kept))...)
	})
}

// Reservations returns those of all pools, and a version for HasReservationSince. The caller must not change them.
func (l *Ledger) Reservations() (places []Reservation, version uint64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.allKept, l.keptVersion
}

// Awaited reports whether a place has yet to be taken. It stays published a little longer than that.
func (l *Ledger) Awaited(place Reservation) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	_, awaited := l.awaited(place)
	return awaited
}

// AwaitedReservation is a kept place that has yet to be taken.
type AwaitedReservation struct {
	Reservation Reservation
	// Holder is nil once the evicted pod has ended.
	Holder *corev1.Pod
}

func (l *Ledger) awaited(place Reservation) (holder *corev1.Pod, awaited bool) {
	if e := l.entries[place.Holder]; e != nil {
		holder = e.pod
	}
	return holder, place.Node != "" && (holder != nil || len(l.agents[place.Agent]) == 0)
}

// HasReservationSince reports whether a place on the node has been kept since that version.
//
// The scheduling cycle asks once its pod counts against the node, and an eviction
// looks at the node once its place is kept. So one of the two sees the other.
func (l *Ledger) HasReservationSince(version uint64, node string) bool {
	places, _ := l.Reservations()
	return slices.ContainsFunc(places, func(k Reservation) bool { return k.version > version && k.Node == node })
}

// HandedOver reports whether a pod was evicted so that a newer revision gets its agent.
func (l *Ledger) HandedOver(pool roster.PoolKey, pod types.UID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.kept[pool], func(k Reservation) bool { return k.Handover && k.Holder == pod })
}
