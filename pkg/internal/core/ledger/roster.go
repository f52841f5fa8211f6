package ledger

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Roster returns the roster in force.
func (l *Ledger) Roster() *roster.Roster { return l.roster.Load() }

// SetRoster puts a roster in force. An edit of custom resources costs other namespaces next to nothing.
func (l *Ledger) SetRoster(r *roster.Roster) {
	l.update(func() {
		old := cmp.Or(l.roster.Swap(r), &roster.Roster{})
		whole := old.File() != r.File() || old.Unlisted != r.Unlisted || old == r
		// renamed is the namespaces in which pods may now be other pools' or hold other agents.
		edited, renamed := sets.New[string](), sets.New[string]()
		for _, pool := range slices.Concat(old.Pools, r.Pools) {
			before, now := old.Pool(pool.PoolKey), r.Pool(pool.PoolKey)
			if before == now && !whole {
				continue
			}
			l.changed = append(l.changed, pool.PoolKey)
			edited.Insert(pool.Namespace)
			if whole || now == nil || !now.SelectsAndNames(before) {
				renamed.Insert(pool.Namespace)
			}
		}
		if whole || len(renamed) > 0 {
			l.rederive(old, func(namespace string) bool { return whole || renamed.Has(namespace) })
		}
		if whole || len(edited) > 1 {
			l.event.Reloaded = true
		} else {
			l.event.Edited, _ = edited.PopAny()
		}
		if l.pending.Edited = true; whole {
			l.pending = Changes{Reset: true}
		}
	})
}

// rederive works out again who holds what in some namespaces.
func (l *Ledger) rederive(old *roster.Roster, concerns func(namespace string) bool) {
	r := l.Roster()
	l.noteMoves(old, r, concerns)
	maps.DeleteFunc(l.free, func(pool roster.PoolKey, _ int) bool { return concerns(pool.Namespace) })
	for _, pool := range r.Pools {
		if !concerns(pool.Namespace) {
			continue
		}
		for _, agent := range pool.Agents {
			if len(l.agents[pool.Agent(agent.Name)]) == 0 {
				l.free[pool.PoolKey]++
			}
		}
	}
	for _, e := range l.entries {
		if concerns(e.namespace()) {
			l.settle(e)
		}
	}
	l.prune()
}

// HasLeases reports whether any of a pool's agents has a Lease.
func (l *Ledger) HasLeases(pool roster.PoolKey) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.knownPools.Has(pool)
}
