package ledger

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Roster returns the roster in force. It does not take the lock.
func (l *Ledger) Roster() *roster.Roster { return l.roster.Load() }

// SetRoster puts a roster in force. An edit of custom resources costs other namespaces next to nothing.
func (l *Ledger) SetRoster(r *roster.Roster) {
	l.update(func() {
		old := cmp.Or(l.roster.Swap(r), &roster.Roster{})
		if isReload := old.File() != r.File() || old.Unlisted != r.Unlisted || old == r; isReload {
			l.applyReload(old, r)
		} else {
			l.applyResourceEdit(old, r)
		}
		l.renameReservations(old, r)
	})
}

// applyReload is for a roster in which anything may have changed.
func (l *Ledger) applyReload(old, r *roster.Roster) {
	for _, pool := range slices.Concat(old.Pools, r.Pools) {
		l.changedPools = append(l.changedPools, pool.PoolKey)
	}
	l.refreshNamespaces(old, r, func(string) bool { return true })
	l.event.Reloaded = true
	l.undrained = Changes{Reset: true}
}

// applyResourceEdit is for a roster that shares its file, and each pool that was not edited, with the old one.
func (l *Ledger) applyResourceEdit(old, r *roster.Roster) {
	edited := sets.New[string]()
	// regrouped is the namespaces in which pods may now be other pools' or hold other agents.
	regrouped := sets.New[string]()
	for _, pool := range slices.Concat(old.Pools, r.Pools) {
		before, after := old.Pool(pool.PoolKey), r.Pool(pool.PoolKey)
		if before == after {
			continue
		}
		l.changedPools = append(l.changedPools, pool.PoolKey)
		edited.Insert(pool.Namespace)
		if pool == before && after != nil {
			continue // it comes again
		}
		if isDone := l.addStrangers(before, after); !isDone {
			regrouped.Insert(pool.Namespace)
		}
	}
	if len(regrouped) > 0 {
		l.refreshNamespaces(old, r, regrouped.Has)
	}
	if len(edited) > 1 {
		l.event.Reloaded = true
	} else {
		l.event.Edited, _ = edited.PopAny()
	}
	l.undrained.Edited = true
}

// addStrangers takes two versions of a pool, of which either may be nil. It reports whether they differ only by agents
// whose names no pod and no Lease of the namespace has. Nobody then holds anything else, so a node that joins costs no other pod any work.
func (l *Ledger) addStrangers(before, after *roster.Pool) (isDone bool) {
	if after == nil {
		return false
	}
	added, isAll := after.AddedTo(before)
	if !isAll || slices.ContainsFunc(added, func(name string) bool { return l.knowsName(after.Agent(name)) }) {
		return false
	}
	l.freeAgentCount[after.PoolKey] += len(added)
	return true
}

// knowsName reports whether an agent of that name has, in any pool of the namespace, a Lease, a pod or a past.
func (l *Ledger) knowsName(agent roster.AgentKey) bool {
	isKnownIn := func(pool roster.PoolKey) bool {
		namesake := pool.Agent(agent.Name)
		return pool.Namespace == agent.Pool.Namespace && (len(l.byAgent[namesake]) > 0 || l.leases[AgentLease(namesake)] != nil)
	}
	return len(l.moves.formerPools[nameOf(agent)]) > 0 || isKnownIn(agent.Pool) ||
		slices.ContainsFunc(slices.AppendSeq(l.moves.knownPools.UnsortedList(), maps.Keys(l.byPool)), isKnownIn)
}

// refreshNamespaces works out again who holds what in some namespaces.
func (l *Ledger) refreshNamespaces(old, r *roster.Roster, isAffected func(namespace string) bool) {
	l.rememberMovesWithoutLease(old, r, isAffected)
	// The counts must fit the new roster and the old index, since refresh changes them by the difference.
	maps.DeleteFunc(l.freeAgentCount, func(pool roster.PoolKey, _ int) bool { return isAffected(pool.Namespace) })
	for _, pool := range r.Pools {
		if !isAffected(pool.Namespace) {
			continue
		}
		for _, agent := range pool.Agents {
			if len(l.byAgent[pool.Agent(agent.Name)]) == 0 {
				l.freeAgentCount[pool.PoolKey]++
			}
		}
	}
	for _, e := range l.entries {
		if isAffected(e.namespace()) {
			l.refresh(e)
		}
	}
	l.prune()
}
