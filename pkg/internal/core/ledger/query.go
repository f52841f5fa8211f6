package ledger

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Free counts a pool's free agents.
func (l *Ledger) Free(pool roster.PoolKey) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.freeAgentCount[pool]
}

// Owned counts the agents that a controller's pods hold or are assumed with.
func (l *Ledger) Owned(owner types.UID) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.ownedAgentCount[owner]
}

// Placed reports whether a pod is assumed or bound.
func (l *Ledger) Placed(uid types.UID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	e := l.entries[uid]
	return e != nil && (e.assumed != nil || e.isBound())
}

// HasEnded reports whether a pod that a Lease names was seen to end. Only a
// certain end proves its ticket dead.
func (l *Ledger) HasEnded(uid types.UID) (ended, certain bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	e := l.entries[uid]
	if e == nil {
		return false, false
	}
	return e.end != notEnded, e.end == seenToEnd
}

// Lease returns what is known of a Lease, or nil. The caller must not change it.
func (l *Ledger) Lease(name string) *Lease {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.leases[name]
}

// LeasesNaming returns the Leases whose last claim is a pod's. The caller must not change them.
func (l *Ledger) LeasesNaming(uid types.UID) []*Lease {
	l.mu.Lock()
	defer l.mu.Unlock()
	if e := l.entries[uid]; e != nil {
		return slices.Clone(e.leases)
	}
	return nil
}

// Pod returns a pod that has not ended, or nil.
func (l *Ledger) Pod(uid types.UID) *corev1.Pod {
	l.mu.Lock()
	defer l.mu.Unlock()
	if e := l.entries[uid]; e != nil {
		return e.pod
	}
	return nil
}

// Holder returns what a pod rightfully holds, or nil.
func (l *Ledger) Holder(uid types.UID) *Holder {
	l.mu.Lock()
	defer l.mu.Unlock()
	if e := l.entries[uid]; e != nil && e.holder != nil && l.asImpostor(e.holder) == nil {
		return e.holder
	}
	return nil
}

// BoundPods returns the bound pods that hold an agent, or block it.
func (l *Ledger) BoundPods(agent roster.AgentKey) (pods []*corev1.Pod) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, e := range l.byAgent[agent] {
		if e.isBound() {
			pods = append(pods, e.pod)
		}
	}
	return pods
}

// WaitingBeside counts the other pods of a pod's controller that could take an agent now.
func (l *Ledger) WaitingBeside(pod *corev1.Pod) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	owner := kube.ControllerUID(pod)
	count := l.waitingPodCount[owner]
	if e := l.entries[pod.UID]; e != nil && e.keys.canTakeAgent && e.keys.owner == owner {
		count--
	}
	return count
}

// PoolsOn returns the pools that have a holder on the node. A pool may be named more than once.
func (l *Ledger) PoolsOn(node string) (pools []roster.PoolKey) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for e := range l.holdersByNode[node] {
		pools = append(pools, e.holder.Agent.Pool)
	}
	return pools
}

// PoolsOf returns the pools that a controller's pods hold agents of, or wait for. It looks at one pod of it.
func (l *Ledger) PoolsOf(owner types.UID) []roster.PoolKey {
	l.mu.Lock()
	defer l.mu.Unlock()
	for e := range l.byOwner[owner] {
		return e.keys.pools
	}
	return nil
}

// Stopping returns a controller's holders that are terminating.
func (l *Ledger) Stopping(owner types.UID) (holders []*Holder) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for e := range l.terminatingByOwner[owner] {
		holders = append(holders, e.holder)
	}
	return holders
}

// LostEpoch returns the epoch that an agent had before the cluster went back to an earlier state, or 0.
func (l *Ledger) LostEpoch(agent roster.AgentKey) int64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lostEpochs[agent]
}

// IsBeingBound reports whether this scheduler has chosen an agent for a pod that is not yet seen to be bound.
func (l *Ledger) IsBeingBound(agent roster.AgentKey) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.byAgent[agent], func(e *entry) bool { return e.assumed != nil })
}
