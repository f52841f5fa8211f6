// Package ledger knows who holds what, from pods, Leases and this scheduler's
// own reservations. It is a cache: it steers the scheduler, and safety never
// rests on it saying that something is free. It may not make API calls.
package ledger

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Ledger is safe for concurrent use. It calls nothing while it is locked.
type Ledger struct {
	roster atomic.Pointer[roster.Roster]

	mu      sync.Mutex
	entries map[types.UID]*entry
	leases  map[string]*Lease
	// quarantined is those of the Leases that have a quarantine.
	quarantined map[string]*Lease
	agents      map[roster.AgentKey][]*entry
	devices     map[roster.DeviceKey][]user
	// free counts each pool's free agents, and owned each controller's holders and reservations.
	free  map[roster.PoolKey]int
	owned map[types.UID]int
	// shown is the highest epoch seen on a pod, for agents whose Lease did not name that pod.
	shown map[roster.AgentKey]int64
	// lost is the epoch that an agent's Lease had before the cluster went back to an earlier state.
	lost map[roster.AgentKey]int64

	// moved has the agents that left a pool without a Lease, each with what its claim would have said of its namesakes.
	moved map[roster.AgentKey]*Claim
	// knownPools is the pools of those and of the agents' Leases, and left has the ones that no longer declare a name.
	knownPools sets.Set[roster.PoolKey]
	left       map[agentName][]string
	storage    storageIndex

	byPool            groups[roster.PoolKey]
	byNode            groups[string]
	byOwner, stopping groups[types.UID]
	// waiting counts each controller's pods that could take an agent now.
	waiting map[types.UID]int

	kept        map[roster.PoolKey][]Reservation
	allKept     []Reservation
	keptVersion uint64

	pending  Changes
	event    Event
	listener func(Event)
	// changed is the pools that the update in progress concerns.
	changed     []roster.PoolKey
	subscribers []func(roster.PoolKey)
	// view is nil if it is out of date.
	view *View
}

// Event is what one update to the ledger brought about.
type Event struct {
	// Assigned is set when a pod that was waiting is bound with an agent, and Released when a holder ends.
	Assigned, Released *Holder
	// Freed is set when an agent or device has become free.
	Freed bool
	// Failed is set when a reservation was given back, and Reloaded when the roster has changed.
	Failed, Reloaded bool
	// Edited is set instead of Reloaded if only the custom resources of that namespace have changed.
	Edited string
}

// New returns an empty ledger.
func New(r *roster.Roster) *Ledger {
	l := &Ledger{
		entries:     map[types.UID]*entry{},
		leases:      map[string]*Lease{},
		quarantined: map[string]*Lease{},
		agents:      map[roster.AgentKey][]*entry{},
		devices:     map[roster.DeviceKey][]user{},
		free:        map[roster.PoolKey]int{},
		owned:       map[types.UID]int{},
		shown:       map[roster.AgentKey]int64{},
		knownPools:  sets.New[roster.PoolKey](),
		left:        map[agentName][]string{},
		storage:     newStorageIndex(),
		moved:       map[roster.AgentKey]*Claim{},
		byPool:      groups[roster.PoolKey]{},
		byNode:      groups[string]{},
		stopping:    groups[types.UID]{},
		lost:        map[roster.AgentKey]int64{},
		byOwner:     groups[types.UID]{},
		waiting:     map[types.UID]int{},
		kept:        map[roster.PoolKey][]Reservation{},
		listener:    func(Event) {},
	}
	l.SetRoster(r)
	return l
}

// Listen sets the function that receives the event after each update. Call it before the ledger is shared.
func (l *Ledger) Listen(listener func(Event)) { l.listener = listener }

// Subscribe adds a function that is told each pool whose view may have changed. It must not block.
func (l *Ledger) Subscribe(changed func(roster.PoolKey)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.subscribers = append(l.subscribers, changed)
}

// update runs change under the lock, and tells the listener and the subscribers afterwards.
func (l *Ledger) update(change func()) {
	l.mu.Lock()
	change()
	event, changed, subscribers := l.event, l.changed, l.subscribers
	l.event, l.changed, l.view = Event{}, nil, nil
	l.mu.Unlock()
	if event != (Event{}) {
		l.listener(event)
	}
	for _, pool := range slices.Compact(changed) {
		for _, subscriber := range subscribers {
			subscriber(pool)
		}
	}
}

// SetPod records a pod as a watch or a list shows it.
func (l *Ledger) SetPod(pod *corev1.Pod) {
	if kube.HasPodEnded(pod) {
		l.DeletePod(pod.UID, true)
		return
	}
	l.update(func() {
		e := l.entry(pod.UID)
		wasWaiting := e.pod != nil && e.pod.Spec.NodeName == ""
		e.ended, e.certain = false, false // a pod that one list lacked may be in the next
		e.pod = pod
		if pod.Spec.NodeName != "" {
			e.assumed = nil
		}
		l.settle(e)
		if wasWaiting {
			l.event.Assigned = e.holder
		}
	})
}

// DeletePod records that a pod has ended. It is certain if a watch delivered
// the event, and not if the pod was only missing from a list.
func (l *Ledger) DeletePod(uid types.UID, certain bool) {
	l.update(func() {
		e := l.entry(uid)
		l.event.Released = e.holder
		e.pod, e.assumed, e.ended, e.certain = nil, nil, true, certain
		l.settle(e)
	})
}

// SetLease records a Lease, unless a later version is known.
func (l *Ledger) SetLease(lease Lease) {
	l.update(func() {
		if known := l.leases[lease.Name]; known == nil || kube.IsNewerVersion(lease.ResourceVersion, known.ResourceVersion) || (known.Deleted && known.UID != lease.UID) {
			l.replaceLease(known, &lease)
		}
	})
}

// RestoreLease records a Lease although a later version is known, since the API server
// has gone back to an earlier state, as after etcd has been restored.
func (l *Ledger) RestoreLease(lease Lease) {
	l.update(func() {
		known := l.leases[lease.Name]
		if known != nil && known.Claim != nil && known.Claim.Epoch > 0 {
			key := known.Claim.AgentKey()
			l.lost[key], l.shown[key] = known.Claim.Epoch, max(l.shown[key], known.Claim.Epoch)
		}
		l.replaceLease(known, &lease)
	})
}

// DeleteLease records that the Lease with that name and UID is gone. Its claim is remembered, unless it was known to be dead.
func (l *Ledger) DeleteLease(name string, uid types.UID) {
	l.update(func() {
		switch known := l.leases[name]; {
		case known == nil || known.UID != uid:
		case known.Claim != nil && known.Claim.DeadSince != 0:
			l.forgetLease(known)
		default:
			gone := *known
			gone.Deleted = true
			l.replaceLease(known, &gone)
		}
	})
}

func (l *Ledger) replaceLease(old, lease *Lease) {
	var former *entry
	if old != nil && old.Claim != nil {
		if lease.Claim == nil {
			lease.Claim = old.Claim
		}
		if releasesStorage(old, lease) {
			l.wakePoolOf(lease)
		}
		former = l.entry(old.Claim.Pod.UID)
		former.leases = slices.DeleteFunc(former.leases, func(named *Lease) bool { return named == old })
	}
	if startsAfresh(old, lease) {
		l.wakePoolOf(lease)
	}
	l.leases[lease.Name] = lease
	l.storage.remove(old)
	l.storage.add(lease)
	l.noteQuarantine(lease)
	if lease.Claim != nil {
		if key := lease.Claim.AgentKey(); lease.Claim.Device == "" {
			l.noteKnown(key)
			delete(l.moved, key)
		}
		e := l.entry(lease.Claim.Pod.UID)
		e.leases = append(e.leases, lease)
		slices.SortFunc(e.leases, func(a, b *Lease) int { return cmp.Compare(a.Name, b.Name) })
		l.settle(e)
	}
	if former != nil {
		l.settle(former)
	}
}

func (l *Ledger) wakePoolOf(lease *Lease) {
	l.event.Freed = true
	l.changed = append(l.changed, lease.Claim.AgentKey().Pool)
}

// Assume sets an agent and its devices aside for a pod, in place of anything
// that the pod had assumed. It reports false if any of them is taken, or the
// pod is already bound. The reservation ends when the pod is bound or ends.
func (l *Ledger) Assume(claim *Claim) (assumed bool) {
	l.update(func() {
		e := l.entry(claim.Pod.UID)
		wanted := resourcesOf(claim, l.Roster().DeviceKinds)
		other := func(holder *entry) bool { return holder != e }
		assumed = !e.ended && (e.pod == nil || e.pod.Spec.NodeName == "") &&
			!slices.ContainsFunc(l.agents[claim.AgentKey()], other) &&
			!slices.ContainsFunc(wanted.devices, func(seat use) bool { return !l.admits(e, seat) })
		if assumed {
			e.assumed = claim
		}
		l.settle(e)
	})
	return assumed
}

// Unassume ends a pod's reservation, if it has one. If the pod was bound all
// the same, its Leases keep others out until the ledger hears of it.
func (l *Ledger) Unassume(uid types.UID) {
	l.update(func() {
		if e := l.entries[uid]; e != nil && e.assumed != nil {
			e.assumed, l.event.Failed = nil, true
			l.settle(e)
		}
	})
}

// Suspend treats what a claim is for as taken until resume is called. It is for
// a holder that a live read has shown and the caches have not.
func (l *Ledger) Suspend(claim Claim) (resume func()) {
	claim.Owner, claim.Devices = "", nil
	e := &entry{assumed: &claim}
	l.update(func() {
		l.settle(e)
	})
	return func() {
		l.update(func() {
			e.assumed = nil
			l.settle(e)
		})
	}
}

func (l *Ledger) entry(uid types.UID) *entry {
	e := l.entries[uid]
	if e == nil {
		e = &entry{uid: uid}
		l.entries[uid] = e
	}
	return e
}

// settle brings the indexes into line with what e now blocks.
func (l *Ledger) settle(e *entry) {
	r := l.Roster()
	before := e.blocks
	e.derive(r)
	reindex(l.agents, e, before.agents, e.blocks.agents, func(key roster.AgentKey, taken bool) {
		l.pending.noteAgent(key, taken)
		if r.Agent(key) == nil {
			return
		}
		if taken {
			l.free[key.Pool]--
		} else {
			l.free[key.Pool]++
			l.event.Freed = true
		}
	})
	l.reseat(e, before.devices)
	l.recount(before.owner, e.blocks.owner)
	l.refile(e, r)
	// Whether a pod is an impostor also depends on the pods of other pools that claim its devices.
	for _, seat := range slices.Concat(before.devices, e.blocks.devices) {
		for _, rival := range l.devices[seat.device] {
			l.changed = append(l.changed, rival.entry.filed.pools...)
		}
	}
	if h := e.holder; h != nil && h.Lease == nil {
		l.shown[h.Agent] = max(l.shown[h.Agent], h.Epoch)
	}
	if e.pod == nil && e.assumed == nil && len(e.leases) == 0 {
		delete(l.entries, e.uid)
	}
}

func (l *Ledger) recount(from, to types.UID) {
	if from == to {
		return
	}
	if to != "" {
		l.owned[to]++
	}
	if from != "" {
		decrement(l.owned, from)
		l.event.Freed = true
	}
}
