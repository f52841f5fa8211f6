// Package kube answers questions about Kubernetes objects. It may not know of agents.
// The daemon links it and must stay small, so it cannot use podutil, or anything else of k8s.io/kubernetes.
package kube

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
)

// ControllerUID returns "" if the object has no controller.
func ControllerUID(object metav1.Object) types.UID {
	if owner := metav1.GetControllerOfNoCopy(object); owner != nil {
		return owner.UID
	}
	return ""
}

// OlderFirst orders objects by age, and then by name.
func OlderFirst[T metav1.Object](a, b T) int {
	return cmp.Or(a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time), cmp.Compare(a.GetName(), b.GetName()))
}

// NewerFirst puts the newest first, and then goes by name.
func NewerFirst[T metav1.Object](a, b T) int {
	return cmp.Or(b.GetCreationTimestamp().Compare(a.GetCreationTimestamp().Time), cmp.Compare(a.GetName(), b.GetName()))
}

// IsNewerVersion reports whether resourceVersion a is later than b. It is false if they cannot be compared.
func IsNewerVersion(a, b string) bool {
	order, err := resourceversion.CompareResourceVersion(a, b)
	return err == nil && order > 0
}

// HasPodEnded reports whether a pod that still exists will never run again.
func HasPodEnded(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

// IsPodGated reports whether a pod has a scheduling gate, so that no scheduler tries it.
func IsPodGated(pod *corev1.Pod) bool { return len(pod.Spec.SchedulingGates) > 0 }

// ReasonWaitingForAgent is the reason of the condition PodScheduled of a pod that one more node would not help.
// Autoscalers add nodes for pods whose reason is Unschedulable.
const ReasonWaitingForAgent = "WaitingForAgent"

// WasFoundUnschedulable reports whether a scheduler has tried the pod, and found it no place even by preemption.
func WasFoundUnschedulable(pod *corev1.Pod) bool {
	return pod.Status.NominatedNodeName == "" && slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodScheduled && (c.Reason == corev1.PodReasonUnschedulable || c.Reason == ReasonWaitingForAgent)
	})
}

// NodeInName returns as much of a node's name as leaves room for the rest of a Lease's name.
func NodeInName(node string) string {
	const longest = 200
	return strings.TrimRight(node[:min(len(node), longest)], ".-")
}
