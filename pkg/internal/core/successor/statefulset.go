package successor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
)

// IsOrdered reports whether a StatefulSet makes a pod only while all those before it are available.
func IsOrdered(set *appsv1.StatefulSet) bool {
	return set.Spec.PodManagementPolicy != appsv1.ParallelPodManagement
}

// UseParallel is the remedy for that. The field cannot be edited.
const UseParallel = "delete the StatefulSet with --cascade=orphan, and create it again with podManagementPolicy: Parallel"

// IsScaledBelow reports whether a StatefulSet no longer has the ordinal of the pod of that name.
func IsScaledBelow(set *appsv1.StatefulSet, pod string) bool {
	first, end := ordinalsOf(set)
	return set.Spec.Replicas != nil && (ordinalIn(pod) < first || ordinalIn(pod) >= end)
}

func ordinalOf(pod *corev1.Pod) int { return ordinalIn(pod.Name) }

// ordinalIn returns -1 if the name ends in none.
func ordinalIn(name string) int {
	ordinal, err := strconv.Atoi(name[strings.LastIndex(name, "-")+1:])
	if err != nil {
		return -1
	}
	return ordinal
}

// ordinalsOf returns the first ordinal, and the one after the last.
func ordinalsOf(set *appsv1.StatefulSet) (first, end int) {
	first = int(ptr.Deref(set.Spec.Ordinals, appsv1.StatefulSetOrdinals{}).Start)
	return first, first + int(ptr.Deref(set.Spec.Replicas, 1))
}

func podNameAt(set *appsv1.StatefulSet, ordinal int) string {
	return set.Name + "-" + strconv.Itoa(ordinal)
}

func revisionOf(pod *corev1.Pod) string { return pod.Labels[appsv1.ControllerRevisionHashLabelKey] }

// nextRevision returns the revision from which a pod would be made again, as newVersionedStatefulSetPod in the controller chooses it.
func nextRevision(set *appsv1.StatefulSet, pod *corev1.Pod) string {
	first, _ := ordinalsOf(set)
	heldBack := 0
	switch strategy := set.Spec.UpdateStrategy; {
	case strategy.RollingUpdate != nil:
		heldBack = int(ptr.Deref(strategy.RollingUpdate.Partition, 0))
	case strategy.Type == appsv1.RollingUpdateStatefulSetStrategyType:
		heldBack = int(set.Status.CurrentReplicas)
	}
	if ordinalOf(pod) < first+heldBack {
		return set.Status.CurrentRevision
	}
	return set.Status.UpdateRevision
}

func (f *Forecast) whyStatefulSetMakesNoPod(set *appsv1.StatefulSet, holder *corev1.Pod) string {
	if set.Spec.Replicas == nil {
		return "" // see owners.Templates
	}
	ordinal := ordinalOf(holder)
	revision := nextRevision(set, holder)
	switch {
	case IsScaledBelow(set, holder.Name):
		return fmt.Sprintf("StatefulSet %s no longer has the ordinal %d, and would not make the pod again; scale it up", set.Name, ordinal)
	case set.Status.ObservedGeneration < set.Generation:
		return "the controller has yet to see the last edit of StatefulSet " + set.Name
	case revision != set.Status.UpdateRevision && revision != revisionOf(holder):
		return fmt.Sprintf("StatefulSet %s would make the pod again from its older revision %s, which cannot be judged; lower its partition, or delete the pod", set.Name, revision)
	}
	if set.Spec.UpdateStrategy.Type == appsv1.RecreateStatefulSetStrategyType {
		if old := f.anotherOldPod(set, holder); old != nil {
			return fmt.Sprintf("StatefulSet %s has the strategy Recreate, and makes no pod until %s has gone", set.Name, old.Name)
		}
	}
	if !IsOrdered(set) {
		return ""
	}
	if earlier := f.firstUnavailableIn(set); earlier < ordinal {
		return fmt.Sprintf("StatefulSet %s has podManagementPolicy OrderedReady, and would not make the pod again until %s is Ready; %s", set.Name, podNameAt(set, earlier), UseParallel)
	}
	// A holder that is down keeps the later pod from being made as it is.
	if later, found := f.lastReplaced[set.UID]; found && later > ordinal && kube.IsPodServing(holder) {
		return fmt.Sprintf("StatefulSet %s has podManagementPolicy OrderedReady, and needs this pod to be Ready until it has made %s again; %s", set.Name, podNameAt(set, later), UseParallel)
	}
	return ""
}

// podAt returns nil if the StatefulSet has no such pod.
func (f *Forecast) podAt(set *appsv1.StatefulSet, ordinal int) *corev1.Pod {
	pod := f.pool.Cluster.PodNamed(set.Namespace, podNameAt(set, ordinal))
	if pod == nil || !metav1.IsControlledBy(pod, set) {
		return nil
	}
	return pod
}

// countMissingOrdinals leaves out the pods that have been promised their room. An ordered StatefulSet makes no later pod until the successor is Ready.
func (f *Forecast) countMissingOrdinals(set *appsv1.StatefulSet, holder *corev1.Pod) (missing int) {
	if IsOrdered(set) || set.Spec.Replicas == nil {
		return 0
	}
	first, end := ordinalsOf(set)
	for ordinal := first; ordinal < end; ordinal++ {
		isPromised := func(r Replacement) bool { return r.Next.Name == podNameAt(set, ordinal) }
		if ordinal != ordinalOf(holder) && f.podAt(set, ordinal) == nil && !slices.ContainsFunc(f.all, isPromised) {
			missing++
		}
	}
	return missing
}

func (f *Forecast) anotherOldPod(set *appsv1.StatefulSet, holder *corev1.Pod) (first *corev1.Pod) {
	for _, pod := range f.pool.Cluster.PodsIn(set.Namespace) {
		isOld := pod.UID != holder.UID && metav1.IsControlledBy(pod, set) && revisionOf(pod) != set.Status.UpdateRevision
		if isOld && (first == nil || pod.Name < first.Name) {
			first = pod
		}
	}
	return first
}

// firstUnavailableIn returns the ordinal at which an ordered StatefulSet stops, or the one after its last. A pod that is
// Ready and has yet to reach minReadySeconds only delays the next, so it counts as available.
func (f *Forecast) firstUnavailableIn(set *appsv1.StatefulSet) int {
	if ordinal, known := f.firstUnavailable[set.UID]; known {
		return ordinal
	}
	ordinal, end := ordinalsOf(set)
	for ; ordinal < end; ordinal++ {
		if pod := f.podAt(set, ordinal); pod == nil || f.isTerminating(pod) || !podutil.IsPodReady(pod) {
			break
		}
	}
	f.firstUnavailable[set.UID] = ordinal
	return ordinal
}

func (f *Forecast) noteReplacedOrdinal(holder *corev1.Pod) {
	set := f.pool.Cluster.StatefulSet(kube.ControllerUID(holder))
	if set == nil || f.pool.InTurn {
		return
	}
	ordinal := ordinalOf(holder)
	f.firstUnavailable[set.UID] = min(f.firstUnavailableIn(set), ordinal)
	if isStuck, _ := kube.IsPodStuckTerminating(holder, nil, f.pool.Now); !isStuck {
		f.lastReplaced[set.UID] = max(f.lastReplaced[set.UID], ordinal)
	}
}
