package placement

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
)

// withholdNewNames keeps a rollout from ending the holders that update.removalDelay spares. A Deployment stops
// an old pod for each new one that turns Ready, so its new pods get only agents that have run before.
// It says why the pod must wait if that leaves it none.
func (p *Placer) withholdNewNames(d *Decision) (why string) {
	if !p.wouldReplaceNamelessHolders(d) {
		return ""
	}
	flow := d.search.flow
	for _, agent := range d.Pool.Agents {
		if flow.IsFree(agent.Name) && p.ledger.LastClaim(d.Pool.Agent(agent.Name)) == nil {
			flow.Withhold(agent.Name)
			d.uncacheable = true
		}
	}
	if flow.Free() > 0 {
		return ""
	}
	return "other pods of its Deployment have lost their names, which may be a mistake, so this pod takes no new name until they have stopped"
}

// wouldReplaceNamelessHolders reports whether another ReplicaSet of the pod's Deployment has running holders that the pool no longer declares.
func (p *Placer) wouldReplaceNamelessHolders(d *Decision) bool {
	if d.poolState.allHoldersDeclared || d.Pool.RemovalDelay == 0 || d.Pool.OnDelete {
		return false
	}
	family, _ := owners.OfPod(p.owners, d.request.Pod)
	if family == nil || len(family.Sets) < 2 {
		return false
	}
	allDeclared := true
	for agent, holder := range p.ledger.PoolView(d.Pool.PoolKey).Holders {
		if agent.Pool != d.Pool.PoolKey || holder.Pod.DeletionTimestamp != nil || d.Pool.Declares(agent.Name) {
			continue
		}
		allDeclared = false
		owner := kube.ControllerUID(holder.Pod)
		isRelated := slices.ContainsFunc(family.Sets, func(set *appsv1.ReplicaSet) bool { return set.UID == owner })
		if isRelated && owner != kube.ControllerUID(d.request.Pod) {
			return true
		}
	}
	d.poolState.allHoldersDeclared = allDeclared
	return false
}
