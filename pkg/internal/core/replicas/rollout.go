package replicas

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
)

// Rollout is a Deployment and its pods, as the ledger sees them.
type Rollout struct {
	Family *owners.Family
	// Holders has an entry for each ReplicaSet, and leaves out those that are leaving.
	Holders map[types.UID][]*ledger.Holder
	// Held counts them.
	Held int

	// unbound counts each ReplicaSet's waiting pods, and tried those that were found no place.
	unbound, tried map[types.UID]int
	// leaving is set if a holder is terminating.
	leaving bool
}

// Cluster is what is looked up beside a pool's view. It must not make API calls.
type Cluster interface {
	owners.Lookup
	// OwnerView returns a controller's pods, whatever their pools.
	OwnerView(owner types.UID) *ledger.View
}

// Survey finds a Deployment's pods in a pool's view. The pods in evicted count as terminating.
// A terminating holder that is stuck holds up no rollout. Either may be nil.
func Survey(family *owners.Family, view *ledger.View, cluster Cluster, evicted map[types.UID]bool, stuck func(*ledger.Holder) bool) *Rollout {
	r := &Rollout{Family: family, Holders: map[types.UID][]*ledger.Holder{}, unbound: map[types.UID]int{}, tried: map[types.UID]int{}}
	for _, set := range family.Sets {
		r.Holders[set.UID] = nil
	}
	seen := r.add(view, evicted, stuck)
	// A revision may have labels that put its pods in another pool, or in none.
	for _, set := range family.Sets {
		if !seen.Has(set.UID) {
			r.add(cluster.OwnerView(set.UID), evicted, stuck)
		}
	}
	return r
}

// add counts the Deployment's pods in a view, and returns the owners of all that it has.
func (r *Rollout) add(view *ledger.View, evicted map[types.UID]bool, stuck func(*ledger.Holder) bool) (seen sets.Set[types.UID]) {
	seen = sets.New[types.UID]()
	for _, h := range view.Holders {
		owner := kube.ControllerUID(h.Pod)
		seen.Insert(owner)
		if _, related := r.Holders[owner]; related && (h.Pod.DeletionTimestamp != nil || evicted[h.Pod.UID]) {
			r.leaving = r.leaving || stuck == nil || !stuck(h)
		} else if related {
			r.Holders[owner], r.Held = append(r.Holders[owner], h), r.Held+1
		}
	}
	for _, pod := range view.Waiting {
		owner := kube.ControllerUID(pod)
		seen.Insert(owner)
		if pod.DeletionTimestamp == nil {
			r.unbound[owner]++
			if kube.WasFoundUnschedulable(pod) {
				r.tried[owner]++
			}
		}
	}
	return seen
}

// settled reports whether the controllers have done all that they mean to, and
// our caches agree with theirs: each ReplicaSet has the pods that it asks for.
func (r *Rollout) settled() bool { return r.unsettled() == "" }

// unsettled says what is missing for that, or returns "".
func (r *Rollout) unsettled() string {
	deployment, newest := r.Family.Deployment, r.Family.Newest()
	if newest == nil || deployment.DeletionTimestamp != nil || deployment.Status.ObservedGeneration != deployment.Generation ||
		owners.Revision(newest) != owners.Revision(deployment) {
		return "the Deployment controller has not acted on its last edit"
	}
	for _, set := range r.Family.Sets {
		want, has := owners.Replicas(set), len(r.Holders[set.UID])+r.unbound[set.UID]
		if set.Status.ObservedGeneration != set.Generation || int(set.Status.Replicas) != want || has != want {
			return fmt.Sprintf("ReplicaSet %s asks for %d pods and counts %d, of which %d hold an agent or wait for one", set.Name, want, set.Status.Replicas, has)
		}
	}
	return ""
}

// Idle says what a rolling update waits for if that is neither a handover, a holder that is stopping nor one that is starting. Otherwise it returns "".
func (r *Rollout) Idle() string {
	family := r.Family
	newest := family.Newest()
	switch {
	case family.Deployment.Spec.Strategy.RollingUpdate == nil || r.leaving || int(newest.Status.AvailableReplicas) < len(r.Holders[newest.UID]) || r.Stuck():
		return ""
	case family.Deployment.Spec.Paused:
		return "it is paused; run kubectl rollout resume"
	}
	return cmp.Or(r.unsettled(), "the Deployment controller has yet to remove an old pod") + ". See the events of the Deployment and its ReplicaSets"
}

// Stuck reports whether the Deployment will remove no old pod until a new one is
// available, and every new pod that has an agent is.
func (r *Rollout) Stuck() bool {
	family := r.Family
	strategy := family.Deployment.Spec.Strategy.RollingUpdate
	if strategy == nil || family.Deployment.Spec.Paused || r.leaving || !r.settled() {
		return false
	}
	newest := family.Newest()
	available := int(newest.Status.AvailableReplicas)
	if available != len(r.Holders[newest.UID]) || slices.ContainsFunc(r.Holders[newest.UID], func(h *ledger.Holder) bool { return !h.Ready() }) {
		return false
	}
	// The Deployment controller rounds the one up and the other down, and never lets both be 0.
	surge, _ := intstr.GetScaledValueFromIntOrPercent(strategy.MaxSurge, family.Replicas(), true)
	unavailable, _ := intstr.GetScaledValueFromIntOrPercent(strategy.MaxUnavailable, family.Replicas(), false)
	if surge == 0 && unavailable == 0 {
		unavailable = 1
	}
	old := 0
	for _, set := range family.Sets[:len(family.Sets)-1] {
		old += owners.Replicas(set)
	}
	return old+available <= family.Replicas()-unavailable
}
