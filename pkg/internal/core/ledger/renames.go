package ledger

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// RenamedTo returns the key that a pool has in a roster, if that is known to be another now. The selector is the hash of the one that it had, or "".
func (l *Ledger) RenamedTo(r *roster.Roster, former roster.PoolKey, selector string) (roster.PoolKey, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.renamedTo(r, former, selector)
}

// renamedTo goes by the selector. If that was edited too, the pool is the one that has taken over its running holders.
func (l *Ledger) renamedTo(r *roster.Roster, former roster.PoolKey, selector string) (roster.PoolKey, bool) {
	if pool := lineage.RenamedTo(r, former, selector); pool != nil {
		return pool.PoolKey, true
	}
	if r.Pool(former) != nil || r.MayLack(former.Namespace) {
		return roster.PoolKey{}, false
	}
	heldInFormer := func(lease *Lease) bool { return lease.Claim.isForHolder() && lease.Claim.AgentKey().Pool == former }
	takers := sets.New[roster.PoolKey]()
	for e := range l.byPool[former] {
		if e.holder != nil && r.Pool(e.holder.Agent.Pool) != nil && slices.ContainsFunc(e.leases, heldInFormer) {
			takers.Insert(e.holder.Agent.Pool)
		}
	}
	if len(takers) != 1 {
		return roster.PoolKey{}, false
	}
	return takers.PopAny()
}

// renameReservations carries reserved places over in the same step as the roster, so that no pod is placed while they are under an old name.
func (l *Ledger) renameReservations(old, r *roster.Roster) {
	if len(l.reservations.byPool) == 0 {
		return
	}
	byPool := map[roster.PoolKey][]Reservation{}
	for key, reservations := range l.reservations.byPool {
		if pool := old.Pool(key); pool != nil {
			if renamed, isRenamed := l.renamedTo(r, key, pool.SelectorHash); isRenamed {
				key = renamed
			}
		}
		for _, reservation := range reservations {
			reservation.Agent.Pool = key
			byPool[key] = append(byPool[key], reservation)
		}
	}
	l.reservations.byPool = byPool
	l.reservations.all = slices.Concat(slices.Collect(maps.Values(byPool))...)
}
