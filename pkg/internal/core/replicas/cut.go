package replicas

import (
	"math"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// maxReplicasKey is where the Deployment controller notes on a ReplicaSet the replicas and surge for which it last sized it.
const maxReplicasKey = "deployment.kubernetes.io/max-replicas"

// cut works out how far a Deployment that is at rest can be scaled down without ending a bound pod.
type cut struct {
	rollout *Rollout
	// active is the ReplicaSets that ask for pods, the oldest first.
	active []*appsv1.ReplicaSet
	// vacantAgents counts those of the pool that none of the Deployment's pods holds. No more pods than that can be bound.
	vacantAgents int
}

func newCut(pool *roster.Pool, rollout *Rollout) cut {
	c := cut{rollout: rollout, vacantAgents: len(pool.Agents)}
	c.active = slices.DeleteFunc(slices.Clone(rollout.Family.Sets), func(set *appsv1.ReplicaSet) bool { return owners.Replicas(set) == 0 })
	for _, holders := range rollout.Holders {
		for _, holder := range holders {
			if holder.Agent.Pool == pool.PoolKey && pool.Find(holder.Agent.Name) != nil {
				c.vacantAgents--
			}
		}
	}
	return c
}

// droppablePods counts the replicas that a ReplicaSet can lose without ending a bound pod. It first gives up the pods that it
// lacks, and then those that are unbound, before it looks at readiness or at deletion costs. But a pod may be bound by then,
// unless something is known to keep it from that, or no agent is left for it.
func (c cut) droppablePods(set *appsv1.ReplicaSet) int {
	r := c.rollout
	heldBack := r.unschedulablePods[set.UID] + r.gatedPods[set.UID] + r.refusedPods(set)
	if !r.ownersInPool.Has(set.UID) {
		return heldBack
	}
	withoutAgent := owners.Replicas(set) - r.boundPods(set) - c.vacantAgents
	return max(heldBack, withoutAgent)
}

// lowestSafeReplicas returns the replicas that are left if as many go now as can, down to fewest, or nil if none can.
func (c cut) lowestSafeReplicas(fewest int) *int32 {
	replicas := c.rollout.Family.Replicas()
	lowest := replicas
	switch {
	case len(c.active) == 1 && owners.Replicas(c.active[0]) == replicas:
		lowest = max(fewest, replicas-c.droppablePods(c.active[0]))
	case len(c.active) > 1 && c.isRolloutStarved():
		lowest = fewest
		for lowest < replicas && !c.isSafeDuringRollout(lowest) {
			lowest++
		}
	}
	if lowest >= replicas {
		return nil
	}
	return new(int32(lowest))
}

// isRolloutStarved reports whether a rolling update gets no pods to go on with. Any other ends, and leaves one ReplicaSet.
func (c cut) isRolloutStarved() bool {
	r := c.rollout
	if r.Family.Deployment.Spec.Strategy.RollingUpdate == nil {
		return false
	}
	newest := r.Family.Newest().UID
	areNewPodsGated := r.gatedPods[newest] > 0 && r.gatedPods[newest] == r.pendingPods[newest]
	return areNewPodsGated || slices.ContainsFunc(c.active, func(set *appsv1.ReplicaSet) bool { return r.refusedPods(set) > 0 })
}

// isSafeDuringRollout reports whether several ReplicaSets keep their bound pods if the Deployment gets those replicas.
//
// The Deployment controller gives each its share of the new total, rounded, and takes any excess from the largest. Which that is
// can change if it has to start again halfway, so each must be able to bear the excess. Then the rolling update goes on, and
// stops as many available pods as the new replicas allow.
func (c cut) isSafeDuringRollout(replicas int) bool {
	scaled := withReplicas(c.rollout.Family, replicas)
	total := 0
	if replicas > 0 {
		total = replicas + scaled.MaxSurge()
	}
	shares := make([]int, len(c.active))
	excess := -total
	bound := 0
	for i, set := range c.active {
		formerTotal, err := strconv.Atoi(set.Annotations[maxReplicasKey])
		if err != nil || formerTotal <= 0 {
			return false
		}
		shares[i] = int(math.Round(float64(owners.Replicas(set)*total) / float64(formerTotal)))
		excess += shares[i]
		bound += c.rollout.boundPods(set)
	}
	for i, set := range c.active {
		leastLeft := max(0, shares[i]-max(0, excess))
		if owners.Replicas(set)-leastLeft > c.droppablePods(set) {
			return false
		}
	}
	minAvailable := max(0, replicas-scaled.MaxUnavailable())
	return bound <= minAvailable
}

func withReplicas(family *owners.Family, replicas int) *owners.Family {
	deployment := *family.Deployment
	deployment.Spec.Replicas = new(int32(replicas))
	return &owners.Family{Deployment: &deployment, Sets: family.Sets}
}

// setToRetire returns an old ReplicaSet that can lose all its pods, or nil. Retiring ends a rollout that waits for
// the surplus replicas to become available, which they never will, while the scale-down waits for the rollout to end.
func (c cut) setToRetire() *appsv1.ReplicaSet {
	r := c.rollout
	if len(c.active) < 2 || !r.Stuck() {
		return nil
	}
	oldest := c.active[0]
	allHoldersAreNew := len(r.Holders[r.Family.Newest().UID]) == r.Held
	if !allHoldersAreNew || c.droppablePods(oldest) != owners.Replicas(oldest) {
		return nil
	}
	return oldest
}
