package replicas

import (
	"cmp"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/types"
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

	// pendingPods counts each ReplicaSet's unbound pods, and unschedulablePods those of them that were found no place.
	pendingPods, unschedulablePods map[types.UID]int
	// hasLeavingHolder is set if one is terminating, and expected to end soon.
	hasLeavingHolder bool
}

// Cluster is what is looked up beside a pool's view. It must not make API calls.
type Cluster interface {
	owners.Lookup
	// OwnerView returns a controller's pods, whatever their pools.
	OwnerView(owner types.UID) *ledger.View
}

// Survey finds a Deployment's pods in a pool's view. The pods in evicted count as terminating.
// A terminating holder that is stuck holds up no rollout. Either may be nil.
func Survey(family *owners.Family, view *ledger.View, cluster Cluster, evicted map[types.UID]bool, isStuck func(*ledger.Holder) bool) *Rollout {
	r := &Rollout{
		Family:            family,
		Holders:           map[types.UID][]*ledger.Holder{},
		pendingPods:       map[types.UID]int{},
		unschedulablePods: map[types.UID]int{},
	}
	for _, set := range family.Sets {
		r.Holders[set.UID] = nil
	}
	ownersInPool := r.countPods(view, evicted, isStuck)
	// A revision may have labels that put its pods in another pool, or in none.
	for _, set := range family.Sets {
		if !ownersInPool.Has(set.UID) {
			r.countPods(cluster.OwnerView(set.UID), evicted, isStuck)
		}
	}
	return r
}

// countPods adds the Deployment's pods in a view, and returns the owners of all the pods that it has.
func (r *Rollout) countPods(view *ledger.View, evicted map[types.UID]bool, isStuck func(*ledger.Holder) bool) sets.Set[types.UID] {
	seen := sets.New[types.UID]()
	for _, holder := range view.Holders {
		owner := kube.ControllerUID(holder.Pod)
		seen.Insert(owner)
		if _, isOfDeployment := r.Holders[owner]; !isOfDeployment {
			continue
		}
		if holder.Pod.DeletionTimestamp != nil || evicted[holder.Pod.UID] {
			r.hasLeavingHolder = r.hasLeavingHolder || isStuck == nil || !isStuck(holder)
			continue
		}
		r.Holders[owner] = append(r.Holders[owner], holder)
		r.Held++
	}
	for _, pod := range view.Waiting {
		owner := kube.ControllerUID(pod)
		seen.Insert(owner)
		if pod.DeletionTimestamp != nil {
			continue
		}
		r.pendingPods[owner]++
		if kube.WasFoundUnschedulable(pod) {
			r.unschedulablePods[owner]++
		}
	}
	return seen
}

// droppablePods counts the replicas that a ReplicaSet can lose without ending a holder. It chooses for itself
// which pod to drop, and is only sure to choose an unbound one. One that has not been tried may be bound by then.
func (r *Rollout) droppablePods(set *appsv1.ReplicaSet) int { return r.unschedulablePods[set.UID] }

// isSettled reports whether the controllers have done all that they mean to, and
// our caches agree with theirs: each ReplicaSet has the pods that it asks for.
func (r *Rollout) isSettled() bool { return r.whyUnsettled() == "" }

// whyUnsettled says what is missing for that, or returns "".
func (r *Rollout) whyUnsettled() string {
	if !isLastEditObserved(r.Family) {
		return "the Deployment controller has not acted on its last edit"
	}
	for _, set := range r.Family.Sets {
		wanted := owners.Replicas(set)
		known := len(r.Holders[set.UID]) + r.pendingPods[set.UID]
		if set.Status.ObservedGeneration != set.Generation || int(set.Status.Replicas) != wanted || known != wanted {
			return fmt.Sprintf("ReplicaSet %s asks for %d pods and counts %d, of which %d hold an agent or wait for one", set.Name, wanted, set.Status.Replicas, known)
		}
	}
	return ""
}

func isLastEditObserved(family *owners.Family) bool {
	deployment := family.Deployment
	if deployment.DeletionTimestamp != nil || deployment.Status.ObservedGeneration != deployment.Generation {
		return false
	}
	return family.Newest() != nil && owners.Revision(family.Newest()) == owners.Revision(deployment)
}

// WhyIdle says what a rolling update waits for if that is neither a handover, a holder
// that is stopping nor one that is starting. Otherwise it returns "".
func (r *Rollout) WhyIdle() string {
	deployment := r.Family.Deployment
	if deployment.Spec.Strategy.RollingUpdate == nil || r.hasLeavingHolder {
		return ""
	}
	newest := r.Family.Newest()
	hasStartingHolder := int(newest.Status.AvailableReplicas) < len(r.Holders[newest.UID])
	if hasStartingHolder || r.Stuck() {
		return ""
	}
	if deployment.Spec.Paused {
		return "it is paused; run kubectl rollout resume"
	}
	why := cmp.Or(r.whyUnsettled(), "the Deployment controller has yet to remove an old pod")
	return why + ". See the events of the Deployment and its ReplicaSets"
}

// Stuck reports whether the Deployment will remove no old pod until a new one is
// available, and every new pod that has an agent is.
func (r *Rollout) Stuck() bool {
	family := r.Family
	isRolling := family.Deployment.Spec.Strategy.RollingUpdate != nil && !family.Deployment.Spec.Paused
	if !isRolling || r.hasLeavingHolder || !r.isSettled() {
		return false
	}
	newest := family.Newest()
	newHolders := r.Holders[newest.UID]
	isUnready := func(holder *ledger.Holder) bool { return !holder.Ready() }
	if int(newest.Status.AvailableReplicas) != len(newHolders) || slices.ContainsFunc(newHolders, isUnready) {
		return false
	}
	oldReplicas := 0
	for _, set := range family.Sets[:len(family.Sets)-1] {
		oldReplicas += owners.Replicas(set)
	}
	minAvailable := family.Replicas() - family.MaxUnavailable()
	return oldReplicas+len(newHolders) <= minAvailable
}
