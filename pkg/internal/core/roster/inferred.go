package roster

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
)

// Inferred returns a roster that has those agents and knows nothing else of them, for when
// the real one cannot be read. Each pool selects the pods that are labelled as its holders.
func Inferred(leaseNamespace string, agents []AgentKey) *Roster {
	r, needs := &Roster{LeaseNamespace: leaseNamespace, Inferred: true}, &Needs{}
	slices.SortFunc(agents, func(a, b AgentKey) int {
		return cmp.Or(cmp.Compare(a.Pool.String(), b.Pool.String()), cmp.Compare(a.Name, b.Name))
	})
	var pool *Pool
	for _, key := range slices.Compact(agents) {
		if pool == nil || pool.PoolKey != key.Pool {
			pool = &Pool{PoolKey: key.Pool, Selector: labels.SelectorFromSet(labels.Set{assignment.PoolKey: key.Pool.Name}), byName: map[string]*Agent{}}
			r.Pools = append(r.Pools, pool)
		}
		agent := &Agent{Name: key.Name, Needs: needs}
		pool.Agents, pool.byName[key.Name] = append(pool.Agents, agent), agent
	}
	r.index = indexPools(r.Pools)
	return r
}
