package successor

import (
	"cmp"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	quota "k8s.io/apiserver/pkg/quota/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
)

// AsCreated returns a pod with the labels, annotations and spec that its controller and admission would give the next
// one. It starts from the real pod wherever it can, since only that shows what webhooks add. It does not change that pod.
func AsCreated(lookup owners.Templates, like *corev1.Pod) *corev1.Pod {
	next := *overrides.Template(like)
	limits := lookup.LimitRanges(like.Namespace)
	controller := kube.ControllerUID(like)
	var template *corev1.PodTemplateSpec
	// Only a Deployment never edits the template of a ReplicaSet.
	mayHaveBeenEdited := false
	if set := lookup.Set(controller); set != nil {
		template = &set.Spec.Template
		mayHaveBeenEdited = metav1.GetControllerOfNoCopy(set) == nil
	} else if set := lookup.StatefulSet(controller); set != nil && set.Spec.Replicas != nil && nextRevision(set, like) == set.Status.UpdateRevision {
		if revisionOf(like) != set.Status.UpdateRevision {
			return atUpdateRevision(set, &next, limits)
		}
		template = &set.Spec.Template
	}
	defaults := defaultsOf(limits)
	if len(limits) > 0 {
		addDefaults(&next, defaults)
	}
	if template == nil {
		return &next
	}
	// A label that was changed on the pod is not handed on. One that was added may be admission's.
	next.Labels = labels.Merge(next.Labels, template.Labels)

	from := sizeOfTemplate
	switch isUnchanged := hasSpecAsCreated(like); {
	case isUnchanged && !mayHaveBeenEdited:
		from = sizeOfPod
	case isUnchanged || overrides.IsRecorded(like) || overrides.IsAutoscaled(like):
		from = largerSize
	}
	if from != sizeOfPod || len(limits) > 0 {
		restoreSize(&next, &template.Spec, defaults, from)
	}
	return &next
}

// IsSameRevision reports whether two pods are made from one template.
func IsSameRevision(a, b *corev1.Pod) bool {
	return kube.ControllerUID(a) == kube.ControllerUID(b) && revisionOf(a) == revisionOf(b)
}

// sizeSource says which size counts where a pod's differs from its template's. Either admission has
// made that difference, and will again, or the pod has been resized in place, and the next one will not be.
type sizeSource int

const (
	sizeOfPod sizeSource = iota
	sizeOfTemplate
	// largerSize is for when it cannot be told which.
	largerSize
)

// hasSpecAsCreated goes by the generation, which each change to the spec raises, and so does the deletion.
func hasSpecAsCreated(pod *corev1.Pod) bool {
	return pod.Generation == 1 || (pod.Generation == 2 && pod.DeletionTimestamp != nil)
}

func restoreSize(pod *corev1.Pod, template *corev1.PodSpec, defaults corev1.ResourceRequirements, from sizeSource) {
	cloneContainers(pod)
	declared := slices.Concat(template.InitContainers, template.Containers)
	fromDefaults := sizeOfTemplate
	if overrides.IsAutoscaled(pod) {
		fromDefaults = largerSize
	}
	for container := range overrides.Containers(pod) {
		i := slices.IndexFunc(declared, func(c corev1.Container) bool { return c.Name == container.Name })
		if i < 0 {
			continue // admission has added it
		}
		size := withDefaultRequests(declared[i].Resources)
		container.Resources = mergeSize(container.Resources, missingFrom(size, defaults), fromDefaults)
		container.Resources = mergeSize(container.Resources, size, from)
	}
	if pod.Spec.Resources != nil && template.Resources != nil {
		pod.Spec.Resources = new(mergeSize(*pod.Spec.Resources, *template.Resources, from))
	}
}

// withDefaultRequests lets a limit stand for a missing request, as the API server does before any admission.
func withDefaultRequests(size corev1.ResourceRequirements) corev1.ResourceRequirements {
	size.Requests = overlay(size.Limits, size.Requests)
	return size
}

// missingFrom returns those of the defaults that apply to a container of that size.
func missingFrom(size, defaults corev1.ResourceRequirements) corev1.ResourceRequirements {
	undeclared := func(declared, defaults corev1.ResourceList) corev1.ResourceList {
		return quota.Mask(defaults, quota.Difference(quota.ResourceNames(defaults), quota.ResourceNames(declared)))
	}
	return corev1.ResourceRequirements{Requests: undeclared(size.Requests, defaults.Requests), Limits: undeclared(size.Limits, defaults.Limits)}
}

func mergeSize(ofPod, ofTemplate corev1.ResourceRequirements, from sizeSource) corev1.ResourceRequirements {
	merge := func(ofPod, ofTemplate corev1.ResourceList) corev1.ResourceList {
		switch {
		case len(ofTemplate) == 0:
			return ofPod
		case from == sizeOfPod:
			return overlay(ofTemplate, ofPod)
		case from == sizeOfTemplate:
			return overlay(ofPod, ofTemplate)
		}
		return quota.Max(ofPod, ofTemplate)
	}
	ofPod.Requests = merge(ofPod.Requests, ofTemplate.Requests)
	ofPod.Limits = merge(ofPod.Limits, ofTemplate.Limits)
	return ofPod
}

func overlay(below, above corev1.ResourceList) corev1.ResourceList {
	merged := make(corev1.ResourceList, len(below)+len(above))
	maps.Copy(merged, below)
	maps.Copy(merged, above)
	return merged
}

// fromTemplate returns a pod as it is before any webhook.
func fromTemplate(namespace string, template *corev1.PodTemplateSpec, limits []*corev1.LimitRange, schedulerName string) *corev1.Pod {
	pod := owners.PodFrom(namespace, template, schedulerName)
	addDefaults(pod, defaultsOf(limits))
	return pod
}

func addDefaults(pod *corev1.Pod, defaults corev1.ResourceRequirements) {
	cloneContainers(pod)
	for container := range overrides.Containers(pod) {
		container.Resources = mergeSize(container.Resources, defaults, sizeOfPod)
	}
}

func cloneContainers(pod *corev1.Pod) {
	pod.Spec.InitContainers = slices.Clone(pod.Spec.InitContainers)
	pod.Spec.Containers = slices.Clone(pod.Spec.Containers)
}

// atUpdateRevision returns a StatefulSet's pod as it would be made from a newer template than its own.
func atUpdateRevision(set *appsv1.StatefulSet, old *corev1.Pod, limits []*corev1.LimitRange) *corev1.Pod {
	pod := fromTemplate(set.Namespace, &set.Spec.Template, limits, old.Spec.SchedulerName)
	pod.Name = old.Name
	pod.UID = old.UID
	pod.OwnerReferences = old.OwnerReferences
	pod.Labels = labels.Merge(pod.Labels, labels.Set{
		appsv1.ControllerRevisionHashLabelKey: set.Status.UpdateRevision,
		appsv1.StatefulSetPodNameLabel:        old.Name,
		appsv1.PodIndexLabel:                  old.Labels[appsv1.PodIndexLabel],
	})
	for _, claim := range set.Spec.VolumeClaimTemplates {
		pod.Spec.Volumes = slices.DeleteFunc(pod.Spec.Volumes, func(volume corev1.Volume) bool { return volume.Name == claim.Name })
		source := &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim.Name + "-" + old.Name}
		pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: claim.Name, VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: source}})
	}
	// Admission takes these from the classes.
	if cmp.Or(pod.Spec.PriorityClassName, old.Spec.PriorityClassName) == old.Spec.PriorityClassName {
		pod.Spec.PriorityClassName = old.Spec.PriorityClassName
		pod.Spec.Priority = old.Spec.Priority
		pod.Spec.PreemptionPolicy = old.Spec.PreemptionPolicy
	}
	if pod.Spec.RuntimeClassName != nil && old.Spec.RuntimeClassName != nil && *pod.Spec.RuntimeClassName == *old.Spec.RuntimeClassName {
		pod.Spec.Overhead = old.Spec.Overhead
	}
	return pod
}
