package roster

import (
	"iter"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
)

// poolIndex finds pools without visiting the others.
type poolIndex struct {
	byKey map[PoolKey]*Pool
	// byService and byDeployment are keyed by that object's namespace and name.
	byService, byDeployment map[PoolKey]*Pool
	byNamespace             map[string][]*Pool
	// byLabel has each pool under one label that its selector requires, or under its namespace alone.
	byLabel  map[podLabel][]*Pool
	position map[*Pool]int
	// byAgent is for the namespaces with many pools. Each is worked out when it is first needed.
	byAgent map[string]func() map[string][]*Pool
}

// fewPools is how many are quicker to ask for an agent than to index.
const fewPools = 8

type podLabel struct{ namespace, key, value string }

func indexPools(pools []*Pool) poolIndex {
	x := poolIndex{byKey: map[PoolKey]*Pool{}, byService: map[PoolKey]*Pool{}, byDeployment: map[PoolKey]*Pool{}, byNamespace: map[string][]*Pool{}, byLabel: map[podLabel][]*Pool{}, position: map[*Pool]int{}}
	required := make([][]podLabel, len(pools))
	demand := map[podLabel]int{}
	for i, pool := range pools {
		x.position[pool] = i
		x.byKey[pool.PoolKey], x.byNamespace[pool.Namespace] = pool, append(x.byNamespace[pool.Namespace], pool)
		if pool.Service != "" {
			x.byService[PoolKey{pool.Namespace, pool.Service}] = pool
		}
		if pool.Deployment != "" {
			x.byDeployment[PoolKey{pool.Namespace, pool.Deployment}] = pool
		}
		required[i] = requiredLabels(pool)
		for _, label := range required[i] {
			demand[label]++
		}
	}
	for i, pool := range pools {
		rarest := slices.MinFunc(required[i], func(a, b podLabel) int { return demand[a] - demand[b] })
		x.byLabel[rarest] = append(x.byLabel[rarest], pool)
	}
	x.byAgent = map[string]func() map[string][]*Pool{}
	for namespace, pools := range x.byNamespace {
		if len(pools) > fewPools {
			x.byAgent[namespace] = sync.OnceValue(func() map[string][]*Pool { return indexAgents(pools) })
		}
	}
	return x
}

func indexAgents(pools []*Pool) map[string][]*Pool {
	byAgent := map[string][]*Pool{}
	for _, pool := range pools {
		for _, agent := range pool.Agents {
			byAgent[agent.Name] = append(byAgent[agent.Name], pool)
		}
	}
	return byAgent
}

func requiredLabels(pool *Pool) (required []podLabel) {
	if pool.Selector != nil {
		requirements, _ := pool.Selector.Requirements()
		for _, r := range requirements {
			if value, exact := pool.Selector.RequiresExactMatch(r.Key()); exact {
				required = append(required, podLabel{pool.Namespace, r.Key(), value})
			}
		}
	}
	if required == nil {
		return []podLabel{{namespace: pool.Namespace}}
	}
	return required
}

// Pool returns the pool with that key, or nil.
func (r *Roster) Pool(key PoolKey) *Pool { return r.index.byKey[key] }

// PoolsEnabling yields the pools of a namespace that have an enabled agent of that name, in roster order.
func (r *Roster) PoolsEnabling(namespace, agent string) iter.Seq[*Pool] {
	return func(yield func(*Pool) bool) {
		candidates := r.index.byNamespace[namespace]
		if index := r.index.byAgent[namespace]; index != nil {
			candidates = index()[agent]
		}
		for _, pool := range candidates {
			if pool.Find(agent) != nil && !yield(pool) {
				return
			}
		}
	}
}

// Serving returns the pool whose Service has that name, or nil.
func (r *Roster) Serving(namespace, service string) *Pool {
	return r.index.byService[PoolKey{namespace, service}]
}

// Scaling returns the pool that keeps the replicas of that Deployment, or nil.
func (r *Roster) Scaling(namespace, deployment string) *Pool {
	return r.index.byDeployment[PoolKey{namespace, deployment}]
}

// Selecting returns the pools that select pod, in roster order.
func (r *Roster) Selecting(pod *corev1.Pod) []*Pool {
	var pools []*Pool
	consider := func(label podLabel) {
		for _, p := range r.index.byLabel[label] {
			if p.Selects(pod) {
				pools = append(pools, p)
			}
		}
	}
	consider(podLabel{namespace: pod.Namespace})
	for key, value := range pod.Labels {
		consider(podLabel{pod.Namespace, key, value})
	}
	slices.SortFunc(pools, func(a, b *Pool) int { return r.index.position[a] - r.index.position[b] })
	return pools
}
