package disruption

import (
	"cmp"
	"time"
)

// recheckEvery is for what other workloads' pods can change, since those are not watched.
const recheckEvery = 10 * time.Second

// timerKey is a kind of wait, and the name of the pod or agent that it is about.
type timerKey struct {
	kind timerKind
	name string
}

type timerKind int

const (
	hardwareMissing timerKind = iota
	deviceReplugged
	volumeUnadopted
	// evictionsDeferred is for the whole pool: see mustDeferEviction.
	evictionsDeferred
	// successorMissing, reservationUnused and reservationUnfit are for an agent whose place is reserved.
	successorMissing
	reservationUnused
	reservationUnfit
	// borrowerLate is for a pod whose agent has been freed for it.
	borrowerLate
	// evictionForeign is for a holder that the record has down for an eviction which this scheduler has not planned.
	evictionForeign
	// agentPlaceless is for an evicted agent that has no holder, and no place.
	agentPlaceless
	// newHolderUnready is for a pod of a revision that is being rolled out.
	newHolderUnready
	// rolloutIdle is for a revision, and the number of holders that it has.
	rolloutIdle
	// nodeUnknown is for a holder, and one time that its node has turned Unknown.
	nodeUnknown
	// worthMoving is for a reason to rebalance.
	worthMoving
	// holderReady is for a holder that has an edit, and one time that it has turned Ready.
	holderReady
	// holderRestarted is for such a holder, and the number of its restarts.
	holderRestarted
)

type timerMemory struct {
	// leadingSince is when this leader first decided for the pool.
	leadingSince time.Time
	startedAt    map[timerKey]time.Time
}

// timers times what must last before it is acted on, and knows when to decide again.
// A timer runs for as long as every decision asks about it, and is forgotten by the first that does not.
type timers struct {
	now        time.Time
	skipsWaits bool
	last, next timerMemory

	requeueAfter time.Duration
	watchesNodes bool
}

func newTimers(state State) *timers {
	last := state.Memory.timers
	next := timerMemory{leadingSince: cmp.Or(last.leadingSince, state.Now), startedAt: map[timerKey]time.Time{}}
	return &timers{now: state.Now, skipsWaits: state.Eventually, last: last, next: next}
}

// run starts a timer or lets it go on, and returns when it started.
func (t *timers) run(key timerKey) time.Time {
	t.next.startedAt[key] = cmp.Or(t.last.startedAt[key], t.now)
	return t.next.startedAt[key]
}

func (t *timers) wasRunning(key timerKey) bool { return !t.last.startedAt[key].IsZero() }

// keepRunning is for timers that this decision has had no occasion to look at.
func (t *timers) keepRunning(kind timerKind) {
	for key, startedAt := range t.last.startedAt {
		if key.kind == kind {
			t.next.startedAt[key] = startedAt
		}
	}
}

// hasLasted runs the timer for something that holds now, and reports whether it has run for that long.
func (t *timers) hasLasted(key timerKey, patience time.Duration) bool {
	startedAt := t.run(key)
	return t.skipsWaits || t.hasCome(startedAt.Add(patience))
}

// hasLastedOnNode is hasLasted for something that a kubelet reports with a time. A node's clock
// may be wrong, so that time counts only for what had begun before this leader did.
func (t *timers) hasLastedOnNode(key timerKey, reported time.Time, patience time.Duration) bool {
	// The time on the pod is cut to whole seconds.
	unwatched := max(t.beforeThisLeader(t.run(key), reported)-time.Second, 0)
	return t.hasLasted(key, patience-unwatched)
}

// beforeThisLeader returns how long something had lasted, by the time reported for it, if this leader's first decision has found it so.
func (t *timers) beforeThisLeader(firstSeen, reported time.Time) time.Duration {
	if !firstSeen.Equal(t.next.leadingSince) || reported.IsZero() {
		return 0
	}
	return max(firstSeen.Sub(reported), 0)
}

// hasCome reports whether it is that time, and otherwise asks for a decision then.
func (t *timers) hasCome(deadline time.Time) bool {
	if !t.now.Before(deadline) {
		return true
	}
	t.requeue(deadline.Sub(t.now))
	return false
}

func (t *timers) requeue(after time.Duration) {
	after = max(after, time.Millisecond)
	if t.requeueAfter == 0 || after < t.requeueAfter {
		t.requeueAfter = after
	}
}

// watchForRoom asks for another decision when room may have changed.
func (t *timers) watchForRoom() {
	t.watchesNodes = true
	t.requeue(recheckEvery)
}
