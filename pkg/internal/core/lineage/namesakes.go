package lineage

import (
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Namesakes names, in order, the other pools of an agent's namespace that have an enabled agent of its name.
func Namesakes(r *roster.Roster, agent roster.AgentKey) (pools []string) {
	for pool := range r.PoolsEnabling(agent.Pool.Namespace, agent.Name) {
		if pool.PoolKey != agent.Pool {
			pools = append(pools, pool.Name)
		}
	}
	slices.Sort(pools)
	return pools
}

// Beside names those of the Namesakes that are other agents. A pool with the same selector can have no pod of its
// own, so it is this pool under another name, unless known lists it as having had agents of its own.
func Beside(r *roster.Roster, agent roster.AgentKey, known []string) []string {
	own := r.Pool(agent.Pool)
	isOwnPoolRenamed := func(name string) bool {
		return own != nil && r.Pool(InPool(agent, name).Pool).SelectorHash == own.SelectorHash && !slices.Contains(known, name)
	}
	pools := slices.DeleteFunc(Namesakes(r, agent), isOwnPoolRenamed)
	if len(pools) == 0 {
		return nil
	}
	return pools
}

// InPool returns the key that an agent would have in another pool of its namespace.
func InPool(agent roster.AgentKey, pool string) roster.AgentKey {
	agent.Pool.Name = pool
	return agent
}
