package ledger

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// groups is the entries that share each key.
type groups[K comparable] map[K]map[*entry]struct{}

func (g groups[K]) add(key K, e *entry) {
	if g[key] == nil {
		g[key] = map[*entry]struct{}{}
	}
	g[key][e] = struct{}{}
}

func (g groups[K]) remove(key K, e *entry) {
	delete(g[key], e)
	if len(g[key]) == 0 {
		delete(g, key)
	}
}

// filing is the keys under which an entry is found. The cluster's other pods have none.
type filing struct {
	pools []roster.PoolKey
	// node is a holder's, and owner the controller of a holder or of a waiting pod.
	node  string
	owner types.UID
	// waits is set for a pod that could take an agent now.
	waits bool
	// stopping is the controller of a holder that is terminating.
	stopping types.UID
}

func (e *entry) filingIn(r *roster.Roster) (f filing) {
	add := func(pool roster.PoolKey) {
		if !slices.Contains(f.pools, pool) {
			f.pools = append(f.pools, pool)
		}
	}
	for _, agent := range e.blocks.agents {
		add(agent.Pool)
	}
	switch {
	case e.holder != nil:
		f.node, f.owner = e.pod.Spec.NodeName, kube.ControllerUID(e.pod)
		if e.pod.DeletionTimestamp != nil {
			f.stopping = f.owner
		}
	case e.unbound(r):
		f.owner, f.waits = kube.ControllerUID(e.pod), e.assumed == nil && e.pod.DeletionTimestamp == nil
		for _, pool := range r.Selecting(e.pod) {
			add(pool.PoolKey)
		}
	}
	return f
}

// unbound reports whether e is one of this scheduler's pods that has no node yet.
func (e *entry) unbound(r *roster.Roster) bool {
	return e.pod != nil && e.pod.Spec.NodeName == "" && e.pod.Spec.SchedulerName == r.SchedulerName
}

// refile moves e to its present keys, and notes the pools that it concerned or concerns.
func (l *Ledger) refile(e *entry, r *roster.Roster) {
	old, now := e.filed, e.filingIn(r)
	e.filed = now
	l.changed = append(append(l.changed, old.pools...), now.pools...)
	if !slices.Equal(old.pools, now.pools) {
		for _, pool := range old.pools {
			l.byPool.remove(pool, e)
		}
		for _, pool := range now.pools {
			l.byPool.add(pool, e)
		}
	}
	if old.node != "" && e.pod == nil {
		l.pending.noteVacated(old.node)
		l.event.Freed = true // its room, whatever becomes of its agent
	}
	move(l.byNode, e, old.node, now.node)
	move(l.byOwner, e, old.owner, now.owner)
	move(l.stopping, e, old.stopping, now.stopping)
	// Its replica may be free now, or at a known time.
	l.event.Freed = l.event.Freed || (old.stopping == "" && now.stopping != "")
	if old.waits {
		decrement(l.waiting, old.owner)
	}
	if now.waits {
		l.waiting[now.owner]++
	}
}

func move[K ~string](g groups[K], e *entry, from, to K) {
	if from == to {
		return
	}
	g.remove(from, e)
	if to != "" {
		g.add(to, e)
	}
}

func decrement(counts map[types.UID]int, key types.UID) {
	counts[key]--
	if counts[key] == 0 {
		delete(counts, key)
	}
}

// reindex moves e from the keys in before to those in after, and reports each
// key that gains its first entry or loses its last.
func reindex[K comparable](index map[K][]*entry, e *entry, before, after []K, flipped func(key K, taken bool)) {
	for _, key := range before {
		if slices.Contains(after, key) {
			continue
		}
		index[key] = slices.DeleteFunc(index[key], func(other *entry) bool { return other == e })
		if len(index[key]) == 0 {
			delete(index, key)
			flipped(key, false)
		}
	}
	for _, key := range after {
		if slices.Contains(before, key) {
			continue
		}
		index[key] = append(index[key], e)
		if len(index[key]) == 1 {
			flipped(key, true)
		}
	}
}
