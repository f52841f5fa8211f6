package disruption

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
)

// freeAgentPatience is how long a pod gets to take a free agent that has a place, before evictions go on without it.
const freeAgentPatience = 15 * time.Second

// mustDeferEviction reports whether evictions wait for a removed agent's holder to go, or for a pod
// that is about to take a free agent. Until then it is not known which places are left.
// They do not wait for ever: the one may be stuck, and the other may never be made.
func (pl *places) mustDeferEviction(like *corev1.Pod) bool {
	pl.judgeDeferral(like)
	return *pl.deferred
}

func (pl *places) judgeDeferral(like *corev1.Pod) {
	if pl.deferred != nil {
		return
	}
	why := pl.whyPlacesAreUnsettled(like)
	pl.deferred = new(why != "" && !pl.timers.hasLasted(timerKey{kind: evictionsDeferred}, freeAgentPatience))
	if *pl.deferred {
		pl.notices.wait(why)
	}
}

// keepDeferralTimer is for a decision in which evictions have had to wait for a turn, so that nobody may have asked.
func (pl *places) keepDeferralTimer() {
	if pl.deferred == nil {
		pl.timers.keepRunning(evictionsDeferred)
	}
}

func (pl *places) whyPlacesAreUnsettled(like *corev1.Pod) string {
	fitsAnyAgent := func(pod *corev1.Pod) bool { return pl.whatIf().HasPlace(pod, "") == placement.Fits }
	switch {
	case pl.pool.state.Eventually:
		return ""
	case slices.ContainsFunc(pl.pool.Holders, pl.isBeingRemoved):
		return "the holder of a removed agent is stopping"
	case pl.hasUnreservedFreeAgent() && slices.ContainsFunc(pl.unreservedPods(like), fitsAnyAgent):
		return "a pod is about to take a free agent"
	}
	return ""
}

func (pl *places) isBeingRemoved(holder *ledger.Holder) bool {
	isStopping := pl.pool.isLeaving(holder) || pl.pool.evicting.Has(holder.Pod.UID)
	return pl.pool.agentOf(holder) == nil && isStopping && !pl.pool.isStuck(holder)
}

func (pl *places) hasUnreservedFreeAgent() bool {
	return slices.ContainsFunc(pl.pool.Declared.Agents, func(agent *roster.Agent) bool {
		return !pl.pool.IsTaken(agent.Name) && !pl.reservations.has(agent.Name)
	})
}

// unreservedPods returns pods like those that wait or are about to be made, beyond those for which places are reserved.
func (pl *places) unreservedPods(like *corev1.Pod) []*corev1.Pod {
	reserved := 0
	for agent := range pl.outages.byAgent {
		if pl.reservations.isNeededSoon(agent) {
			reserved++
		}
	}
	family := pl.pool.familyOf(like)
	if family == nil {
		if len(pl.pool.PendingPods) > reserved {
			return pl.pool.eligiblePendingPods()
		}
		return nil
	}
	rollout := pl.pool.rolloutOf(family)
	pods := slices.DeleteFunc(pl.pool.eligiblePendingPods(), func(pod *corev1.Pod) bool { return isPartOf(rollout, pod) })
	declared := pl.pool.Declared
	wanted := family.Replicas()
	if family.Deployment.Name == declared.Deployment && !declared.Placeable {
		wanted = max(wanted, declared.CountPresent())
	}
	if rollout.Held+reserved < wanted {
		pods = append(pods, like)
	}
	return pods
}

func isPartOf(rollout *replicas.Rollout, pod *corev1.Pod) bool {
	_, isOwnSet := rollout.Holders[kube.ControllerUID(pod)]
	return isOwnSet
}

// mayBeTaken reports whether a pod may be about to take a free agent. The count of
// Ready agents cannot tell: it also grows when one is added, or recovers.
func (pl *places) mayBeTaken(agent string) bool {
	if pl.pool.BindingInFlight {
		return true
	}
	eligible := pl.pool.eligiblePendingPods()
	for _, pod := range eligible {
		if pl.whatIf().HasPlace(pod, agent) != placement.NoFit {
			pl.timers.watchForRoom()
			return true
		}
	}
	return len(eligible) > 0 && !pl.hasBeenPlacelessLongEnough(agent)
}

// hasLostReplica reports whether the workload of a free agent's last holder has been scaled down, so that no pod is left for it.
func hasLostReplica(p *pass, agent string) bool {
	last := p.pool.state.Cluster.LastClaim(p.pool.Declared.Agent(agent))
	if last == nil || p.pool.BindingInFlight || len(p.pool.eligiblePendingPods()) > 0 || !wantsNoMorePods(p.pool, last) {
		return false
	}
	// Otherwise its pod may have gone to another agent, which has yet to show that it runs.
	evictedAt := time.Unix(p.outages.byAgent[agent].Since, 0)
	return !slices.ContainsFunc(p.pool.Holders, func(holder *ledger.Holder) bool {
		return holder.Epoch >= evictedAt.UnixMilli() && !p.pool.isUp(holder)
	})
}

// wantsNoMorePods reports whether the workload that made a claim's pod is known to make none in its place.
func wantsNoMorePods(pool *pool, last *ledger.Claim) bool {
	cluster := pool.state.Cluster
	if set := cluster.StatefulSet(last.Owner); set != nil {
		return successor.IsScaledBelow(set, last.Pod.Name)
	}
	set := cluster.Set(last.Owner)
	if set == nil {
		return false
	}
	family, _ := owners.OfSet(cluster, set)
	// The replicas of the pool's own Deployment come back by themselves.
	return family != nil && family.Deployment.Name != pool.Declared.Deployment && pool.rolloutOf(family).Held >= family.Replicas()
}

// staysPlaceless reports whether a free agent is known to fit nowhere.
func (pl *places) staysPlaceless(agent string) bool {
	if pl.pool.BindingInFlight {
		return false
	}
	pod := pl.podToJudgeBy()
	return pod != nil && pl.whatIf().HasPlace(pod, agent) == placement.NoFit && pl.hasBeenPlacelessLongEnough(agent)
}

// podToJudgeBy returns nil if no pod would come for a free agent.
func (pl *places) podToJudgeBy() *corev1.Pod {
	if len(pl.pool.PendingPods) > 0 {
		return pl.pool.PendingPods[0]
	}
	// Its replica may have gone with its place.
	family, _ := replicas.Managed(pl.pool.Declared, pl.pool.state.Cluster)
	if !pl.pool.Declared.Placeable || family == nil {
		return nil
	}
	return placement.NextPodOf(pl.pool.state.Cluster, family, pl.pool.View.Pods(), pl.pool.View.Roster.SchedulerName)
}

// hasBeenPlacelessLongEnough is for a free agent that has no place now. Its own successor may have just taken it.
func (pl *places) hasBeenPlacelessLongEnough(agent string) bool {
	return pl.timers.hasLasted(timerKey{agentPlaceless, agent}, unfitPatience)
}
