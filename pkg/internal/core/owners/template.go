package owners

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
)

// TemplatePod returns a pod such as the Deployment would make, before admission.
func (f *Family) TemplatePod() *corev1.Pod {
	template := f.Deployment.Spec.Template.DeepCopy()
	pod := &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	pod.Namespace = f.Deployment.Namespace
	pod.Spec.SchedulerName = cmp.Or(pod.Spec.SchedulerName, corev1.DefaultSchedulerName)
	DefaultRequests(&pod.Spec)
	return pod
}

// DefaultRequests makes a limit stand for a missing request, as it does once a pod is created.
func DefaultRequests(spec *corev1.PodSpec) {
	for _, containers := range [][]corev1.Container{spec.InitContainers, spec.Containers} {
		for i := range containers {
			resources := &containers[i].Resources
			for name, limit := range resources.Limits {
				if _, ok := resources.Requests[name]; ok {
					continue
				}
				if resources.Requests == nil {
					resources.Requests = corev1.ResourceList{}
				}
				resources.Requests[name] = limit
			}
			for j, port := range containers[i].Ports {
				if spec.HostNetwork && port.HostPort == 0 {
					containers[i].Ports[j].HostPort = port.ContainerPort
				}
			}
		}
	}
}
