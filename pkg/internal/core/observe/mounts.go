package observe

import (
	"maps"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// UnmountedObjects returns, by node, the objects that the successors of holders there would mount, unless a holder is known to do so already.
func UnmountedObjects(pool *roster.Pool, view *ledger.View) map[string]sets.Set[inventory.Object] {
	byNode := map[string]sets.Set[inventory.Object]{}
	for key, holder := range view.Holders {
		if key.Pool != pool.PoolKey || holder.Borrows() {
			continue
		}
		agent := pool.Find(key.Name)
		// A Lease that was rebuilt after an edit has the roster's mounts, and not the pod's.
		if agent == nil || (holder.Revision == agent.Revision() && maps.Equal(holder.Mounts(), agent.Mounts())) {
			continue
		}
		node := holder.Pod.Spec.NodeName
		for _, source := range agent.Mounts() {
			if byNode[node] == nil {
				byNode[node] = sets.New[inventory.Object]()
			}
			byNode[node].Insert(inventory.Object{Namespace: pool.Namespace, MountSource: source})
		}
	}
	return byNode
}
