package lineage

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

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

// RenamedFrom returns the enabled agents, in any pool of its namespace, that formerly had an agent's name.
func RenamedFrom(r *roster.Roster, agent roster.AgentKey) (renamed []roster.AgentKey) {
	for _, pool := range r.In(agent.Pool.Namespace) {
		if heir := pool.Renamed(agent.Name); heir != nil && pool.Find(heir.Name) != nil {
			renamed = append(renamed, pool.Agent(heir.Name))
		}
	}
	return renamed
}

// MayLiveOn reports whether an agent has a namesake, or an agent is declared to have had its name.
func MayLiveOn(r *roster.Roster, agent roster.AgentKey) bool {
	return len(Namesakes(r, agent)) > 0 || len(RenamedFrom(r, agent)) > 0
}

// InPool returns the key that an agent would have in another pool of its namespace.
func InPool(agent roster.AgentKey, pool string) roster.AgentKey {
	agent.Pool.Name = pool
	return agent
}

// RenamedTo returns the one pool that has the selector which a pool had under that key. It is nil if that pool still has both, or may have.
func RenamedTo(r *roster.Roster, former roster.PoolKey, selector string) (renamed *roster.Pool) {
	sameName := r.Pool(former)
	if selector == "" || (sameName == nil && r.MayLack(former.Namespace)) || (sameName != nil && sameName.SelectorHash == selector) {
		return nil
	}
	for _, pool := range r.In(former.Namespace) {
		if pool.SelectorHash != selector {
			continue
		}
		if renamed != nil {
			return nil
		}
		renamed = pool
	}
	return renamed
}

// PoolsDeclaring returns the pools of a namespace that declare an agent of that name, be it disabled.
func PoolsDeclaring(r *roster.Roster, namespace, agent string) (pools []*roster.Pool) {
	for _, pool := range r.In(namespace) {
		if pool.Declares(agent) {
			pools = append(pools, pool)
		}
	}
	return pools
}

// poolFit is how well the pool that a Lease names fits the Lease's pod. Higher is better.
type poolFit int

const (
	poolIsGone poolFit = iota
	poolExists
	poolHasAgent
	poolSelectsPod
)

// CompareFit is positive if a pod is more likely to hold agent a than b, negative if less, and 0 if the roster does not tell.
// A pod has a Lease for each name that its pool has had, and another pool may have an old name now.
func CompareFit(r *roster.Roster, pod *corev1.Pod, a, b roster.AgentKey) int {
	fit := func(agent roster.AgentKey) poolFit {
		switch pool := r.Pool(agent.Pool); {
		case pool == nil:
			return poolIsGone
		case pool.Selects(pod):
			return poolSelectsPod
		case a.Name == b.Name && pool.Find(agent.Name) != nil:
			return poolHasAgent
		}
		return poolExists
	}
	return cmp.Compare(fit(a), fit(b))
}

// MayReturn reports whether the pool with that selector would generate an agent of that name again, were its node or
// device back. Such an agent has not moved, so the other pool's, which may be nil, is only a namesake.
func MayReturn(r *roster.Roster, agent, selector string, other *roster.Pool) bool {
	if other == nil || other.SelectorHash == selector {
		return false
	}
	return slices.ContainsFunc(r.In(other.Namespace), func(pool *roster.Pool) bool { return pool.SelectorHash == selector && pool.GeneratorOf(agent) != nil })
}
