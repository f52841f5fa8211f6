package lockout

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Locker applies lock-outs to one roster after another. It is for one goroutine.
type Locker struct {
	// ByNamespace is the caller's to change, and so is Unreadable, which has the namespaces whose Leases cannot be read.
	ByNamespace map[string]List
	Unreadable  sets.Set[string]

	// These are of the last call.
	unlocked, locked *roster.Roster
	pools            map[*roster.Pool]lockedPool
}

type lockedPool struct {
	since map[string]int64
	pool  *roster.Pool
}

// Apply returns the roster with those agents disabled, and with all agents frozen where it is not known which.
// It is the same pointer for as long as nothing changes, and so is each pool.
func (k *Locker) Apply(r *roster.Roster) *roster.Roster {
	next := map[*roster.Pool]lockedPool{}
	for pool, since := range k.lockedIn(r) {
		next[pool] = k.pools[pool]
		if !maps.Equal(k.pools[pool].since, since) {
			next[pool] = lockedPool{since: since, pool: pool.WithLockOuts(since)}
		}
	}
	for namespace := range k.Unreadable {
		for _, pool := range r.In(namespace) {
			next[pool] = k.pools[pool]
			if last := k.pools[pool].pool; last == nil || !last.HasUnknownLockOuts() {
				next[pool] = lockedPool{pool: pool.WithUnknownLockOuts()}
			}
		}
	}
	k.pools = next
	if len(next) == 0 {
		k.unlocked = nil
		k.locked = nil
		return r
	}
	pools := slices.Clone(r.Pools)
	for i, pool := range pools {
		pools[i] = cmp.Or(next[pool].pool, pool)
	}
	if k.unlocked != r || !slices.Equal(pools, k.locked.Pools) {
		k.unlocked = r
		k.locked = r.WithPools(pools)
	}
	return k.locked
}

// lockedIn returns since when each agent is locked out, by pool and name.
func (k *Locker) lockedIn(r *roster.Roster) map[*roster.Pool]map[string]int64 {
	locked := map[*roster.Pool]map[string]int64{}
	for namespace, list := range k.ByNamespace {
		for _, lockOut := range list {
			for _, agent := range lockOut.agentsIn(r, namespace) {
				pool := r.Pool(agent.Pool)
				if locked[pool] == nil {
					locked[pool] = map[string]int64{}
				}
				locked[pool][agent.Name] = lockOut.Since
			}
		}
	}
	return locked
}
