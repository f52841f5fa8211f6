package observe

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// UnmountedObjects returns, by node, the objects that holders there do not mount, and that their successors would.
func UnmountedObjects(pool *roster.Pool, view *ledger.View) map[string]sets.Set[inventory.Object] {
	byNode := map[string]sets.Set[inventory.Object]{}
	for key, holder := range view.Holders {
		if key.Pool != pool.PoolKey || holder.Borrows() {
			continue
		}
		mounted := slices.Collect(maps.Values(holder.Mounts()))
		node := holder.Pod.Spec.NodeName
		for _, source := range pool.Find(key.Name).Mounts() {
			if slices.Contains(mounted, source) {
				continue
			}
			if byNode[node] == nil {
				byNode[node] = sets.New[inventory.Object]()
			}
			byNode[node].Insert(inventory.Object{Namespace: pool.Namespace, MountSource: source})
		}
	}
	return byNode
}
