package placement

import (
	"iter"
	"maps"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
)

// NextPod returns a pod such as that one's controller would make next: unbound, and with nothing of any agent's.
// It has the size that it would be made with, whatever has become of that one's.
func NextPod(lookup owners.Templates, like *corev1.Pod) *corev1.Pod {
	like = successor.AsCreated(lookup, like)
	pod := &corev1.Pod{Spec: like.Spec, ObjectMeta: metav1.ObjectMeta{
		Namespace:       like.Namespace,
		Name:            like.Name,
		UID:             like.UID + "-next",
		Generation:      1,
		OwnerReferences: like.OwnerReferences,
		Labels:          maps.Clone(like.Labels),
		Annotations:     maps.Clone(like.Annotations),
	}}
	pod.Spec.NodeName = ""
	isOurs := func(key, _ string) bool { return assignment.IsKey(key) }
	maps.DeleteFunc(pod.Labels, isOurs)
	maps.DeleteFunc(pod.Annotations, isOurs)
	return pod
}

// NextPodOf is NextPod for a Deployment, after the first of those pods that is of its present revision.
// If there is none, the pod is made from the template, and has no controller.
func NextPodOf(lookup owners.Templates, family *owners.Family, pods iter.Seq[*corev1.Pod], schedulerName string) *corev1.Pod {
	if set := family.Newest(); set != nil && owners.Revision(set) == owners.Revision(family.Deployment) {
		for pod := range pods {
			if kube.ControllerUID(pod) == set.UID {
				return NextPod(lookup, pod)
			}
		}
	}
	pod := family.TemplatePod(schedulerName)
	pod.Name = "model"
	pod.UID = "model"
	return pod
}
