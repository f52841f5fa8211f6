package placement

import (
	"iter"
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
)

// SetLookup finds ReplicaSets. It returns nil for the UID of any other controller.
type SetLookup interface {
	Set(types.UID) *appsv1.ReplicaSet
}

// NextPod returns a pod such as that one's controller would make next: unbound, and with nothing of any agent's.
// It is a copy of the real pod and not of the template, so it also has what admission adds.
func NextPod(lookup SetLookup, like *corev1.Pod) *corev1.Pod {
	like = overrides.Template(like)
	pod := &corev1.Pod{Spec: like.Spec, ObjectMeta: metav1.ObjectMeta{
		Namespace:       like.Namespace,
		Name:            like.Name,
		UID:             like.UID + "-next",
		OwnerReferences: like.OwnerReferences,
		Labels:          maps.Clone(like.Labels),
		Annotations:     maps.Clone(like.Annotations),
	}}
	pod.Spec.NodeName = ""
	// A label that was changed on the pod is not handed on. One that was added may be admission's.
	if set := lookup.Set(kube.ControllerUID(like)); set != nil {
		pod.Labels = labels.Merge(pod.Labels, set.Spec.Template.Labels)
	}
	isOurs := func(key, _ string) bool { return assignment.IsKey(key) }
	maps.DeleteFunc(pod.Labels, isOurs)
	maps.DeleteFunc(pod.Annotations, isOurs)
	return pod
}

// NextPodOf is NextPod for a Deployment, after the first of those pods that is of its present revision.
// If there is none, the pod is made from the template, and has no controller.
func NextPodOf(lookup SetLookup, family *owners.Family, pods iter.Seq[*corev1.Pod]) *corev1.Pod {
	if set := family.Newest(); set != nil && owners.Revision(set) == owners.Revision(family.Deployment) {
		for pod := range pods {
			if kube.ControllerUID(pod) == set.UID {
				return NextPod(lookup, pod)
			}
		}
	}
	pod := family.TemplatePod()
	pod.Name = "model"
	pod.UID = "model"
	return pod
}
