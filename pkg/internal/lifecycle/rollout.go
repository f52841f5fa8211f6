package lifecycle

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
)

// rollout is a Deployment and its pods, as the ledger sees them.
type rollout struct {
	*owners.Family
	// holders has an entry for each ReplicaSet, and leaves out those that are leaving.
	holders map[types.UID][]*ledger.Holder
	// unbound counts each ReplicaSet's waiting pods, and tried those that were found no place.
	unbound, tried map[types.UID]int
	held           int
	// leaving is set if a holder is terminating.
	leaving bool
}

func (d *decider) survey(family *owners.Family) *rollout {
	r := &rollout{Family: family, holders: map[types.UID][]*ledger.Holder{}, unbound: map[types.UID]int{}, tried: map[types.UID]int{}}
	for _, set := range family.Sets {
		r.holders[set.UID] = nil
	}
	for _, h := range d.View.Holders {
		owner := ledger.OwnerOf(h.Pod)
		if _, related := r.holders[owner]; related && d.leaving(h) {
			r.leaving = true
		} else if related {
			r.holders[owner], r.held = append(r.holders[owner], h), r.held+1
		}
	}
	for _, pod := range d.View.Waiting {
		if owner := ledger.OwnerOf(pod); pod.DeletionTimestamp == nil {
			r.unbound[owner]++
			if wasTried(pod) {
				r.tried[owner]++
			}
		}
	}
	return r
}

// settled reports whether the controllers have done all that they mean to, and
// our caches agree with theirs: each ReplicaSet has the pods that it asks for.
func (r *rollout) settled() bool {
	if r.Newest() == nil || r.Deployment.DeletionTimestamp != nil || r.Deployment.Status.ObservedGeneration != r.Deployment.Generation ||
		owners.Revision(r.Newest()) != owners.Revision(r.Deployment) {
		return false
	}
	return !slices.ContainsFunc(r.Sets, func(set *appsv1.ReplicaSet) bool {
		want := owners.Replicas(set)
		return set.Status.ObservedGeneration != set.Generation || int(set.Status.Replicas) != want || len(r.holders[set.UID])+r.unbound[set.UID] != want
	})
}

// stuck reports whether the Deployment will remove no old pod until a new one is
// available, and every new pod that has an agent is.
func (r *rollout) stuck() bool {
	strategy := r.Deployment.Spec.Strategy.RollingUpdate
	if strategy == nil || r.Deployment.Spec.Paused || r.leaving || !r.settled() {
		return false
	}
	newest := r.Newest()
	available := int(newest.Status.AvailableReplicas)
	if available != len(r.holders[newest.UID]) || slices.ContainsFunc(r.holders[newest.UID], func(h *ledger.Holder) bool { return !h.Ready() }) {
		return false
	}
	// The Deployment controller rounds the one up and the other down, and never lets both be 0.
	surge, _ := intstr.GetScaledValueFromIntOrPercent(strategy.MaxSurge, r.Replicas(), true)
	unavailable, _ := intstr.GetScaledValueFromIntOrPercent(strategy.MaxUnavailable, r.Replicas(), false)
	if surge == 0 && unavailable == 0 {
		unavailable = 1
	}
	old := 0
	for _, set := range r.Sets[:len(r.Sets)-1] {
		old += owners.Replicas(set)
	}
	return old+available <= r.Replicas()-unavailable
}
