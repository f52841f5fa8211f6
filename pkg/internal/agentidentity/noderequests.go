package agentidentity

import (
	"maps"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// nodeRequests has, by pool, the waiting pods that have been told Unschedulable. It is safe for concurrent use.
type nodeRequests struct {
	mu     sync.Mutex
	byPool map[roster.PoolKey]map[types.UID]*corev1.Pod
}

// add reports false if the pool has that many already.
func (n *nodeRequests) add(pool roster.PoolKey, pod *corev1.Pod, limit int) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.byPool[pool]) >= limit {
		return false
	}
	if n.byPool == nil {
		n.byPool = map[roster.PoolKey]map[types.UID]*corev1.Pod{}
	}
	if n.byPool[pool] == nil {
		n.byPool[pool] = map[types.UID]*corev1.Pod{}
	}
	n.byPool[pool][pod.UID] = pod
	return true
}

// lacking returns those of the pods that could still be added within the limit. It reuses their slice.
func (n *nodeRequests) lacking(pool roster.PoolKey, limit int, pods []*corev1.Pod) []*corev1.Pod {
	n.mu.Lock()
	defer n.mu.Unlock()
	room := max(limit-len(n.byPool[pool]), 0)
	lacking := slices.DeleteFunc(pods, func(pod *corev1.Pod) bool { return n.byPool[pool][pod.UID] != nil })
	return lacking[:min(room, len(lacking))]
}

func (n *nodeRequests) remove(pod types.UID) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for pool, pods := range n.byPool {
		delete(pods, pod)
		if len(pods) == 0 {
			delete(n.byPool, pool)
		}
	}
}

func (n *nodeRequests) pools() []roster.PoolKey {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Collect(maps.Keys(n.byPool))
}

// beyond returns as many of a pool's pods as are over the limit.
func (n *nodeRequests) beyond(pool roster.PoolKey, limit int) []*corev1.Pod {
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.byPool[pool]) <= limit {
		return nil
	}
	return slices.Collect(maps.Values(n.byPool[pool]))[limit:]
}
