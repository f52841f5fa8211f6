package ledger

import (
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Removal is what the leader has decided for a holder whose agent has left its pool.
type Removal uint8

const (
	// RemovalUnjudged is all that a standby knows, and a leader just after the edit.
	RemovalUnjudged Removal = iota
	// RemovalDelayed is for one of so many that the edit may be a mistake.
	RemovalDelayed
	// RemovalSpared is for a holder that is not evicted for any other reason.
	RemovalSpared
	// RemovalDue is for a holder that is evicted as soon as the API server allows it.
	RemovalDue
)

// SetRemovals replaces those of a pool, and keeps the map. A holder that has begun to stop is no longer judged, and keeps its last one.
func (l *Ledger) SetRemovals(pool roster.PoolKey, removals map[types.UID]Removal) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for uid, last := range l.removals[pool] {
		if e := l.entries[uid]; e != nil && e.pod != nil && e.pod.DeletionTimestamp != nil {
			removals[uid] = last
		}
	}
	l.removals[pool] = removals
	if len(removals) == 0 {
		delete(l.removals, pool)
	}
}

// RemovalOf is for a holder whose agent has left its pool.
func (l *Ledger) RemovalOf(holder *Holder) Removal {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.removals[holder.Agent.Pool][holder.Pod.UID]
}
