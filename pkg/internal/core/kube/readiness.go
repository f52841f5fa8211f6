package kube

import (
	"time"

	corev1 "k8s.io/api/core/v1"
)

// The daemon links this package and must not link k8s.io/kubernetes, so podutil is out of reach here.

// IsPodServing reports whether a pod is Ready and is not terminating.
func IsPodServing(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && podReadyCondition(pod).Status == corev1.ConditionTrue
}

// PodReadinessChangedAt is zero if the pod has no Ready condition.
func PodReadinessChangedAt(pod *corev1.Pod) time.Time {
	return podReadyCondition(pod).LastTransitionTime.Time
}

func podReadyCondition(pod *corev1.Pod) corev1.PodCondition {
	for i := range pod.Status.Conditions {
		if pod.Status.Conditions[i].Type == corev1.PodReady {
			return pod.Status.Conditions[i]
		}
	}
	return corev1.PodCondition{}
}

// graceSlack is the time that a kubelet gets to report a pod that it had to kill. It is the
// kubelet's default runtimeRequestTimeout, which it adds to the grace period when it asks for a container to stop.
const graceSlack = 2 * time.Minute

// IsPodStuckTerminating reports whether a pod is terminating and no longer expected to end soon. If it is only
// terminating, stuckFrom is when it will be stuck. The node is nil if that is gone, and then the pod is about to be collected.
func IsPodStuckTerminating(pod *corev1.Pod, node *corev1.Node, now time.Time) (stuck bool, stuckFrom time.Time) {
	if pod.DeletionTimestamp == nil {
		return false, time.Time{}
	}
	stuckFrom = pod.DeletionTimestamp.Add(graceSlack)
	if !now.Before(stuckFrom) || (node != nil && IsNodeUnreachable(node)) {
		return true, time.Time{}
	}
	return false, stuckFrom
}
