package owners

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	corev1defaults "k8s.io/kubernetes/pkg/apis/core/v1"
)

// TemplatePod is PodFrom for the Deployment.
func (f *Family) TemplatePod(schedulerName string) *corev1.Pod {
	return PodFrom(f.Deployment.Namespace, &f.Deployment.Spec.Template, schedulerName)
}

// PodFrom returns a pod such as any controller would make from that template. Of all admission it has
// met only the chart's own, which gives it that scheduler and the claim of agent-devices if its annotations ask for them.
func PodFrom(namespace string, template *corev1.PodTemplateSpec, schedulerName string) *corev1.Pod {
	template = template.DeepCopy()
	pod := &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	pod.Namespace = namespace
	pod.Spec.SchedulerName = cmp.Or(pod.Spec.SchedulerName, corev1.DefaultSchedulerName)
	inject(pod, schedulerName)
	SetPodDefaults(pod)
	return pod
}

// SetPodDefaults fills in what the API server does for a pod and not for a template. The filters
// read two of those things: a limit stands for a missing request, and on the host's network a port is a host port.
func SetPodDefaults(pod *corev1.Pod) { corev1defaults.SetDefaults_Pod(pod) }
