package invariant

import (
	"fmt"
	"slices"
)

// checkReplicas lets a scale-down wait for a rollout, and for a holder whose agent has been removed.
func (f *Fleet) checkReplicas(r Roster) error {
	for _, pool := range r.Pools {
		d := f.deployments[pool.App].latest()
		if d == nil || !pool.Follows || pool.Unfinished || f.refuses(LeaseQuota) {
			continue
		}
		got := int(*d.Spec.Replicas)
		least, most := f.wantedReplicas(r, pool)
		// An old ReplicaSet whose pods a quota refuses shows only in what the ReplicaSets ask for together.
		asked := int(d.Status.AvailableReplicas + d.Status.UnavailableReplicas)
		waits := d.Status.UpdatedReplicas != d.Status.Replicas || asked > got ||
			slices.ContainsFunc(f.holding(), func(p *trackedPod) bool { return p.Labels["app"] == pool.App && isStray(r, p) })
		if got < least {
			return fmt.Errorf("%w: Deployment %s has %d replicas for %d agents", ErrNotPlaced, pool.App, got, least)
		} else if got > most && !waits {
			return fmt.Errorf("%w: Deployment %s has %d replicas for %d agents", ErrLeak, pool.App, got, most)
		}
	}
	return nil
}

// wantedReplicas has a range under Placeable, since the free agents that have a place may all want the same one.
func (f *Fleet) wantedReplicas(r Roster, pool Pool) (least, most int) {
	enabled := r.Enabled(pool.App)
	if !pool.Placeable {
		return len(enabled), len(enabled)
	}
	oneMoreFits := false
	for _, agent := range enabled {
		if p := f.holderOf(agent.Name); p != nil && p.app == pool.App && p.Labels["app"] == pool.App && !f.isStuck(p) {
			least++
		}
		if !f.isPlaceless(r, agent) {
			most++
		}
		oneMoreFits = oneMoreFits || (f.isFree(r, agent) && f.hasPlace(r, agent) && !f.refusesOverrides(agent))
	}
	if oneMoreFits {
		least++
	}
	return least, most
}

// keepsReplica reports whether a drain has evicted an agent, or may have for all that the scheduler can know, while a budget counts by replicas.
func (f *Fleet) keepsReplica(agent Agent) bool {
	node := f.nodes[f.unseenEnds[agent.Name]].latest()
	mayHaveBeenDrained := node != nil && node.Spec.Unschedulable
	return (f.drainedOut.Has(agent.Name) || mayHaveBeenDrained) && f.countsByReplicas(agent.App)
}

// rememberSuspectedDrains comes before a change to a node. What the scheduler has concluded from a cordon outlasts it, as a drain that it has seen does.
func (f *Fleet) rememberSuspectedDrains(name string) {
	if node := f.nodes[name].latest(); node == nil || !node.Spec.Unschedulable {
		return
	}
	for agent, node := range f.unseenEnds {
		if node == name {
			f.drainedOut.Insert(agent)
		}
	}
}

// isPlaceless reports whether Placeable is sure to give an agent no replica.
func (f *Fleet) isPlaceless(r Roster, agent Agent) bool {
	if f.keepsReplica(agent) {
		return false
	}
	if p := f.holderOf(agent.Name); p != nil {
		return p.app == agent.App && p.Labels["app"] == agent.App && f.isStuck(p)
	}
	return f.isFree(r, agent) && !f.hasPlace(r, agent)
}
