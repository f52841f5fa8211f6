package roster

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
)

// Inferred returns a roster that has those agents and knows nothing else of them, for when
// the real one cannot be read. Each pool selects the pods that are labelled as its holders.
func Inferred(leaseNamespace string, agents []AgentKey) *Roster {
	r := &Roster{LeaseNamespace: leaseNamespace, Inferred: true}
	needs := &Needs{}
	settings := &agentsv1.AgentFields{}
	slices.SortFunc(agents, func(a, b AgentKey) int {
		return cmp.Or(cmp.Compare(a.Pool.String(), b.Pool.String()), cmp.Compare(a.Name, b.Name))
	})
	var pool *Pool
	for _, key := range slices.Compact(agents) {
		if pool == nil || pool.PoolKey != key.Pool {
			pool = &Pool{PoolKey: key.Pool, Selector: labels.SelectorFromSet(labels.Set{assignment.PoolKey: key.Pool.Name}), byName: map[string]*Agent{}}
			r.Pools = append(r.Pools, pool)
		}
		agent := NewAgent(Agent{Member: Member{Name: key.Name}, Settings: settings, Needs: needs})
		pool.Agents = append(pool.Agents, agent)
		pool.byName[key.Name] = agent
	}
	r.index = indexPools(r.Pools)
	return r
}
