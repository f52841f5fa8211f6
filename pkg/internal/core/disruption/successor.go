package disruption

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
)

// expectedSuccessor is who is to take a reservation. It has no controller if no pod is coming.
type expectedSuccessor struct {
	controller types.UID
	// pod is that pod or one like it. It is nil if none is known.
	pod *corev1.Pod
}

// expectSuccessor says whether a pod is coming for an agent's reservation, and whose it is.
func (r *reservations) expectSuccessor(agent string) expectedSuccessor {
	current := r.outages.byAgent[agent]
	holder := r.pool.Holder(agent)
	isHandover := current.Handover != nil
	if holder != nil && !isHandover && !holder.Borrows() {
		return expectedSuccessor{controller: current.Place.Owner, pod: r.pool.nextPod(holder)}
	}
	controller := r.expectedController(current)
	set := r.pool.state.Cluster.Set(controller)
	lastKnown := r.pool.state.Memory.successors[agent]
	pending := slices.DeleteFunc(slices.Clone(r.pool.PendingPods), func(pod *corev1.Pod) bool {
		// The pods of a ReplicaSet are alike. A StatefulSet's successor has its holder's name.
		isAnotherOrdinal := set == nil && lastKnown != nil && pod.Name != lastKnown.Name
		return kube.ControllerUID(pod) != controller || r.pool.View.Assumed[pod.UID] || isAnotherOrdinal
	})
	isLate := holder == nil && r.timers.hasLasted(timerKey{successorMissing, agent}, successorPatience)
	if r.pool.IsTaken(agent) {
		// The holder is still stopping, or a pod is being bound.
		return expectedSuccessor{controller: controller, pod: r.pickPod(current, pending, lastKnown)}
	}

	eligible := r.pool.eligiblePendingPods()
	isWaiting := len(pending) > 0 && slices.ContainsFunc(eligible, func(pod *corev1.Pod) bool {
		return kube.ControllerUID(pod) == controller && (!isLate || !kube.IsPodGated(pod))
	})
	isBeingMade := len(pending) == 0 && !isLate && r.lacksPods(set)
	if (isWaiting || isBeingMade) && (!isLate || !isHandover) {
		return expectedSuccessor{controller: controller, pod: r.pickPod(current, pending, lastKnown)}
	}
	// A place is reserved for a controller, so a pod that has none can take the agent only once the place is given up.
	heir := slices.IndexFunc(eligible, func(pod *corev1.Pod) bool { return kube.ControllerUID(pod) != "" && !kube.IsPodGated(pod) })
	if heir >= 0 && !isHandover {
		return expectedSuccessor{controller: kube.ControllerUID(eligible[heir]), pod: r.pickPod(current, eligible[heir:heir+1], nil)}
	}
	return expectedSuccessor{}
}

// expectedController follows a handover to the Deployment's newest revision.
func (r *reservations) expectedController(current outage.Outage) types.UID {
	if current.Handover != nil {
		family := r.pool.state.Cluster.Named(r.pool.Declared.Namespace, current.Handover.Deployment)
		if family != nil && family.Newest() != nil {
			return family.Newest().UID
		}
	}
	return current.Place.Owner
}

// pickPod returns a pending pod that stands for no other reservation, since its own volumes and
// claims may exist already. Failing that it returns the next pod after those, or after like, or nil.
func (r *reservations) pickPod(current outage.Outage, pending []*corev1.Pod, like *corev1.Pod) *corev1.Pod {
	for _, pod := range pending {
		if !r.spokenFor.Has(pod.UID) {
			r.spokenFor.Insert(pod.UID)
			return pod
		}
		like = pod
	}
	if like == nil {
		return nil
	}
	pod := placement.NextPod(r.pool.state.Cluster, like)
	pod.UID = current.Pod + "-next"
	return pod
}

// lacksPods reports whether a ReplicaSet has yet to make a pod. Of another controller, for which the set is nil, that is not known.
func (r *reservations) lacksPods(set *appsv1.ReplicaSet) bool {
	if set == nil {
		return true
	}
	running := 0
	for _, holder := range r.pool.Holders {
		if kube.ControllerUID(holder.Pod) == set.UID && !r.pool.isLeaving(holder) {
			running++
		}
	}
	return owners.WantsMorePods(set, running)
}
