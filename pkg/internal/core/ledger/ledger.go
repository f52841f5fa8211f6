package ledger

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Ledger is safe for concurrent use. The package's comment has the rules of its lock.
type Ledger struct {
	roster atomic.Pointer[roster.Roster]
	// Now gives the times at which pods end. It and the two below it are set before the ledger is shared.
	Now                func() time.Time
	listener           func(Event)
	whereaboutsChanged func(roster.AgentKey)

	// mu guards all the fields below it.
	mu sync.Mutex

	// What the ledger has been told.
	entries map[types.UID]*entry
	leases  map[string]*Lease
	// shownEpochs has the highest epoch seen on a pod, for agents whose Lease did not name that pod.
	shownEpochs map[roster.AgentKey]int64
	// lostEpochs has the epoch that an agent's Lease had before the cluster went back to an earlier state.
	lostEpochs   map[roster.AgentKey]int64
	reservations reservationIndex
	evictees     map[roster.PoolKey]map[types.UID]history.Eviction
	removals     map[roster.PoolKey]map[types.UID]Removal
	// lateEndings has the holders that have ended, until their Leases are known to say so.
	lateEndings map[types.UID]*entry

	// The entries, by what they block and by their indexKeys.
	byAgent            map[roster.AgentKey][]*entry
	byDevice           map[roster.DeviceKey][]occupant
	byPool             entrySets[roster.PoolKey]
	holdersByNode      entrySets[string]
	byOwner            entrySets[types.UID]
	terminatingByOwner entrySets[types.UID]

	// freeAgentCount is by pool.
	freeAgentCount map[roster.PoolKey]int
	// ownedAgentCount counts each controller's holders and assumed pods.
	ownedAgentCount map[types.UID]int
	// waitingPodCount counts each controller's pods that could take an agent now.
	waitingPodCount map[types.UID]int

	// The Leases, by what they say.
	quarantinedLeases map[string]*Lease
	storage           storageIndex
	moves             moveIndex

	// undrained is what has changed since the last Drain.
	undrained Changes
	// event, changedPools and movedAgents are what the update in progress has brought about.
	event        Event
	changedPools []roster.PoolKey
	movedAgents  []roster.AgentKey
	subscribers  []func(roster.PoolKey)
	// Each update drops the cached views.
	cachedView      *View
	cachedPoolViews map[roster.PoolKey]*View
}

// Event is what one update to the ledger brought about.
type Event struct {
	// Assigned is set when a pod that was waiting is bound with an agent, and Released when a holder ends.
	Assigned, Released *Holder
	// Ending goes with Released.
	Ending history.Ending
	// Freed is set when something that a waiting pod may need has become free.
	Freed bool
	// Failed is set when an assumed pod is not going to be bound.
	Failed bool
	// Reloaded is set when the roster has changed.
	Reloaded bool
	// Edited is set instead of Reloaded if only the custom resources or the generated agents of that namespace have changed.
	Edited string
}

// New returns an empty ledger.
func New(r *roster.Roster) *Ledger {
	l := &Ledger{
		listener:           func(Event) {},
		whereaboutsChanged: func(roster.AgentKey) {},
		entries:            map[types.UID]*entry{},
		leases:             map[string]*Lease{},
		shownEpochs:        map[roster.AgentKey]int64{},
		lostEpochs:         map[roster.AgentKey]int64{},
		reservations:       reservationIndex{byPool: map[roster.PoolKey][]Reservation{}},
		evictees:           map[roster.PoolKey]map[types.UID]history.Eviction{},
		removals:           map[roster.PoolKey]map[types.UID]Removal{},
		lateEndings:        map[types.UID]*entry{},
		Now:                func() time.Time { return time.Time{} },
		byAgent:            map[roster.AgentKey][]*entry{},
		byDevice:           map[roster.DeviceKey][]occupant{},
		byPool:             entrySets[roster.PoolKey]{},
		holdersByNode:      entrySets[string]{},
		byOwner:            entrySets[types.UID]{},
		terminatingByOwner: entrySets[types.UID]{},
		freeAgentCount:     map[roster.PoolKey]int{},
		ownedAgentCount:    map[types.UID]int{},
		waitingPodCount:    map[types.UID]int{},
		quarantinedLeases:  map[string]*Lease{},
		storage:            newStorageIndex(),
		moves:              newMoveIndex(),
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

// update runs change under the lock, and tells the listener and the subscribers once it is released.
func (l *Ledger) update(change func()) {
	l.mu.Lock()
	change()
	event := l.event
	changedPools := l.changedPools
	movedAgents := l.movedAgents
	subscribers := l.subscribers
	l.event = Event{}
	l.changedPools = nil
	l.movedAgents = nil
	l.cachedView = nil
	l.cachedPoolViews = nil
	l.mu.Unlock()

	if event != (Event{}) {
		l.listener(event)
	}
	for _, agent := range movedAgents {
		l.whereaboutsChanged(agent)
	}
	for _, pool := range slices.Compact(changedPools) {
		for _, subscriber := range subscribers {
			subscriber(pool)
		}
	}
}
