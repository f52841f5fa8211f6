package disruption

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
)

// An agent that has changed pool waits for its holder under the old one, its predecessor, to end. If that one's
// node is lost, only the new pool knows the agent's failoverAfter and has its successor, so it does the failover.

// findPredecessors returns those of the agents that have failoverAfter, by agent.
func findPredecessors(p *pool) (predecessors map[string]*ledger.Holder) {
	for key, pod := range p.View.Blockers {
		agent := p.Declared.Find(key.Name)
		if key.Pool != p.Declared.PoolKey || agent == nil || agent.FailoverAfter == 0 {
			continue
		}
		// Any other blocker holds another agent, or only carries the name.
		holder := p.state.Cluster.Holder(pod.UID)
		if holder == nil || !holder.Attested() || holder.Agent.Name != key.Name || p.View.Roster.Agent(holder.Agent) != nil {
			continue
		}
		if predecessors == nil {
			predecessors = map[string]*ledger.Holder{}
		}
		predecessors[key.Name] = holder
	}
	return predecessors
}

func holdersAndPredecessors(p *pool) []*ledger.Holder {
	holders := slices.Clip(p.Holders)
	for _, agent := range slices.Sorted(maps.Keys(p.predecessors)) {
		holders = append(holders, p.predecessors[agent])
	}
	return holders
}

// blocksSeveralAgents reports whether a predecessor's end would also free a namesake in a third pool.
func blocksSeveralAgents(p *pool, holder *ledger.Holder) bool {
	if p.predecessors[holder.Agent.Name] != holder {
		return false
	}
	own := p.Declared.Agent(holder.Agent.Name)
	return slices.ContainsFunc(lineage.Namesakes(p.View.Roster, own), func(other string) bool {
		blockers := p.state.Cluster.BoundPods(lineage.InPool(own, other))
		return slices.ContainsFunc(blockers, func(pod *corev1.Pod) bool { return pod.UID == holder.Pod.UID })
	})
}

// podForPredecessor returns a waiting pod of the pool that no other place is for. It returns nil if there is none, or if the holder is the pool's own.
func podForPredecessor(p *pass, holder *ledger.Holder) *corev1.Pod {
	agent := holder.Agent.Name
	if p.pool.predecessors[agent] != holder {
		return nil
	}
	if promised := p.reservations.successors[agent]; slices.Contains(p.pool.PendingPods, promised) {
		return promised
	}
	eligible := p.pool.eligiblePendingPods()
	for _, pod := range p.pool.PendingPods {
		controller := kube.ControllerUID(pod)
		isEligible := slices.ContainsFunc(eligible, func(other *corev1.Pod) bool { return kube.ControllerUID(other) == controller })
		if isEligible && controller != "" && !kube.IsPodGated(pod) && !p.pool.View.Assumed[pod.UID] && !p.reservations.spokenFor.Has(pod.UID) {
			return pod
		}
	}
	return nil
}
