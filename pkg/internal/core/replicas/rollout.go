package replicas

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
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

	// impostors has each ReplicaSet's, by pod. They are no holders, but their ReplicaSet counts them as it does holders.
	impostors map[types.UID]map[types.UID]*ledger.Holder
	// pendingPods counts each ReplicaSet's unbound pods. Of those, unschedulablePods were found no place, and gatedPods have a scheduling gate.
	pendingPods, unschedulablePods, gatedPods map[types.UID]int
	// ownersInPool is the controllers whose pods the pool selects.
	ownersInPool sets.Set[types.UID]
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
		impostors:         map[types.UID]map[types.UID]*ledger.Holder{},
		pendingPods:       map[types.UID]int{},
		gatedPods:         map[types.UID]int{},
		unschedulablePods: map[types.UID]int{},
	}
	for _, set := range family.Sets {
		r.Holders[set.UID] = nil
		r.impostors[set.UID] = map[types.UID]*ledger.Holder{}
	}
	r.ownersInPool = r.countPods(view, evicted, isStuck)
	// A revision may have labels that put its pods in another pool, or in none.
	for _, set := range family.Sets {
		if !r.ownersInPool.Has(set.UID) {
			r.countPods(cluster.OwnerView(set.UID), evicted, isStuck)
		}
	}
	return r
}

// countPods adds the Deployment's pods in a view, and returns the owners of all its holders and waiting pods.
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
	for _, impostor := range view.Impostors {
		ofSet, isOfDeployment := r.impostors[kube.ControllerUID(impostor.Pod)]
		if isOfDeployment && impostor.Pod.DeletionTimestamp == nil {
			ofSet[impostor.Pod.UID] = impostor.Holder
		}
	}
	for _, pod := range view.Waiting {
		owner := kube.ControllerUID(pod)
		seen.Insert(owner)
		if pod.DeletionTimestamp != nil {
			continue
		}
		r.pendingPods[owner]++
		if kube.IsPodGated(pod) {
			r.gatedPods[owner]++
		} else if kube.WasFoundUnschedulable(pod) {
			r.unschedulablePods[owner]++
		}
	}
	return seen
}

// boundPods counts a ReplicaSet's holders and impostors.
func (r *Rollout) boundPods(set *appsv1.ReplicaSet) int {
	return len(r.Holders[set.UID]) + len(r.impostors[set.UID])
}

func (r *Rollout) impostorCount() (count int) {
	for _, ofSet := range r.impostors {
		count += len(ofSet)
	}
	return count
}

// knownPods counts a ReplicaSet's bound and unbound pods.
func (r *Rollout) knownPods(set *appsv1.ReplicaSet) int {
	return r.boundPods(set) + r.pendingPods[set.UID]
}

// refusedPods counts the pods that a ReplicaSet asks for, and says that it cannot create.
func (r *Rollout) refusedPods(set *appsv1.ReplicaSet) int {
	if !hasFailed(set) {
		return 0
	}
	return max(0, owners.Replicas(set)-r.knownPods(set))
}

func hasFailed(set *appsv1.ReplicaSet) bool {
	return slices.ContainsFunc(set.Status.Conditions, func(condition appsv1.ReplicaSetCondition) bool {
		return condition.Type == appsv1.ReplicaSetReplicaFailure && condition.Status == corev1.ConditionTrue
	})
}

// agreesWith reports whether a ReplicaSet has acted on its last edit, and counts as many pods as we do.
func (r *Rollout) agreesWith(set *appsv1.ReplicaSet) bool {
	return set.Status.ObservedGeneration == set.Generation && int(set.Status.Replicas) == r.knownPods(set)
}

// isAtRest reports whether the controllers have done all that they can, and our caches
// agree with theirs: each ReplicaSet has the pods that it asks for, but for those that are refused.
func (r *Rollout) isAtRest() bool {
	isBusy := func(set *appsv1.ReplicaSet) bool {
		return !r.agreesWith(set) || r.knownPods(set)+r.refusedPods(set) != owners.Replicas(set)
	}
	return isLastEditObserved(r.Family) && !slices.ContainsFunc(r.Family.Sets, isBusy)
}

// isSettled is isAtRest with no pod refused.
func (r *Rollout) isSettled() bool { return r.whyUnsettled() == "" }

// whyUnsettled says what is missing for that, or returns "".
func (r *Rollout) whyUnsettled() string {
	if !isLastEditObserved(r.Family) {
		return "the Deployment controller has not acted on its last edit"
	}
	for _, set := range r.Family.Sets {
		wanted := owners.Replicas(set)
		known := r.knownPods(set)
		if !r.agreesWith(set) || known != wanted {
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
	hasStartingHolder := int(newest.Status.AvailableReplicas) < r.boundPods(newest)
	if hasStartingHolder {
		return ""
	}
	if r.Stuck() {
		return r.whyNoPodCanTakeOver()
	}
	if deployment.Spec.Paused {
		return "it is paused; run kubectl rollout resume"
	}
	why := cmp.Or(r.whyUnsettled(), "the Deployment controller has yet to remove an old pod")
	return why + ". See the events of the Deployment and its ReplicaSets"
}

// whyNoPodCanTakeOver returns "" if the newest revision has a pod to hand an agent over to.
func (r *Rollout) whyNoPodCanTakeOver() string {
	newest := r.Family.Newest()
	gated := r.gatedPods[newest.UID]
	if gated == 0 || gated < r.pendingPods[newest.UID] {
		return ""
	}
	return "each new pod that waits has a scheduling gate, and can take no agent until that is removed. See the pods of ReplicaSet " + newest.Name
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
	newPods := slices.AppendSeq(slices.Clone(r.Holders[newest.UID]), maps.Values(r.impostors[newest.UID]))
	isUnready := func(holder *ledger.Holder) bool { return !holder.Ready() }
	if int(newest.Status.AvailableReplicas) != len(newPods) || slices.ContainsFunc(newPods, isUnready) {
		return false
	}
	oldReplicas := 0
	for _, set := range family.Sets[:len(family.Sets)-1] {
		oldReplicas += owners.Replicas(set)
	}
	minAvailable := family.Replicas() - family.MaxUnavailable()
	return oldReplicas+len(newPods) <= minAvailable
}
