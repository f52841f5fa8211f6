package overrides

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// vpaUpdatesKey is the annotation in which the Vertical Pod Autoscaler says what it has set as a pod was created, as in
// "Pod resources updated by agent: container 0: cpu request, memory request; container 1: ".
const vpaUpdatesKey = "vpaUpdates"

// IsAutoscaled reports whether the Vertical Pod Autoscaler has seen to a pod's size.
func IsAutoscaled(pod *corev1.Pod) bool { return pod.Annotations[vpaUpdatesKey] != "" }

// Autoscaled returns the resources of a container that the Vertical Pod Autoscaler has set. Those stay its own: it
// evicts a pod whose size is not the one that it recommends, and would go on doing so if the scheduler changed each new pod back.
func Autoscaled(pod *corev1.Pod, container string) (names []corev1.ResourceName) {
	if !IsAutoscaled(pod) {
		return nil
	}
	i := slices.IndexFunc(pod.Spec.Containers, func(c corev1.Container) bool { return c.Name == container })
	_, rest, _ := strings.Cut(pod.Annotations[vpaUpdatesKey], " container "+strconv.Itoa(i)+": ")
	list, _, _ := strings.Cut(rest, ";")
	updates := strings.Split(list, ", ")
	for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
		if slices.Contains(updates, string(name)+" request") {
			names = append(names, name)
		}
	}
	return names
}

// withoutAutoscaled returns the part of an agent's size for a container that is the scheduler's to set.
func withoutAutoscaled(pod *corev1.Pod, container string, size corev1.ResourceRequirements) corev1.ResourceRequirements {
	for _, name := range Autoscaled(pod, container) {
		size.Requests = maps.Clone(size.Requests)
		size.Limits = maps.Clone(size.Limits)
		delete(size.Requests, name)
		delete(size.Limits, name)
	}
	return size
}
