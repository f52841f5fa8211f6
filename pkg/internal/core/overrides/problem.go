package overrides

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/kubernetes/pkg/apis/core/v1/helper/qos"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Problem says why a pod cannot have an agent's overrides, with the fix, or returns "". The selector is
// that of the pod's controller. It is nil if there is none, or if it is not known.
func Problem(pod *corev1.Pod, o *roster.Overrides, selector *metav1.LabelSelector) string {
	if o == nil {
		return ""
	}
	template := Template(pod)
	for _, name := range sets.List(sets.KeySet(o.Resources).Union(sets.KeySet(o.Images))) {
		if containerNamed(template, name) == nil {
			var names []string
			for c := range Containers(template) {
				names = append(names, c.Name)
			}
			return fmt.Sprintf("the agent's resources or images name the container %s, and the pod has only %s; correct the name", name, text.JoinLimit(names, 5))
		}
	}
	return cmp.Or(sizeProblem(template, o), labelProblem(template, o, selector), mountProblem(template, o.Mounts))
}

func sizeProblem(template *corev1.Pod, o *roster.Overrides) string {
	if len(o.Resources) == 0 {
		return ""
	}
	sized := Apply(template, o)
	for c := range Containers(sized) {
		wanted := withoutAutoscaled(template, c.Name, o.Resources[c.Name])
		for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
			request, requested := c.Resources.Requests[name]
			limit, limited := c.Resources.Limits[name]
			_, setsRequest := wanted.Requests[name]
			_, setsLimit := wanted.Limits[name]
			const undeclared = "the agent sets %s.%s of container %s, which the pod template does not declare; give the template a value there"
			switch {
			case setsRequest && !requested:
				return fmt.Sprintf(undeclared, "requests", name, c.Name)
			case setsLimit && !limited:
				return fmt.Sprintf(undeclared, "limits", name, c.Name)
			case limited && request.Cmp(limit) > 0:
				return fmt.Sprintf("container %s would request %s of %s, which is more than its limit of %s; set both on the agent", c.Name, &request, name, &limit)
			}
		}
	}
	if before, after := qos.ComputePodQOS(template), qos.ComputePodQOS(sized); before != after {
		fix := "keep a request below its limit"
		if before == corev1.PodQOSGuaranteed {
			fix = "give the agent requests that equal its limits"
		}
		return fmt.Sprintf("the agent's resources would change the pod's QoS class from %s to %s, which Kubernetes forbids; %s", before, after, fix)
	}
	return ""
}

func labelProblem(template *corev1.Pod, o *roster.Overrides, selector *metav1.LabelSelector) string {
	owner := metav1.GetControllerOfNoCopy(template)
	for _, key := range slices.Sorted(maps.Keys(o.Labels)) {
		if selector == nil {
			if _, had := template.Labels[key]; had && owner != nil {
				return fmt.Sprintf("the agent sets the label %s, which the pod has already, and by which its %s may select it; choose another key", key, owner.Kind)
			}
			continue
		}
		_, matched := selector.MatchLabels[key]
		if matched || slices.ContainsFunc(selector.MatchExpressions, func(r metav1.LabelSelectorRequirement) bool { return r.Key == key }) {
			return fmt.Sprintf("the agent sets the label %s, by which the pod's controller selects it; choose another key", key)
		}
	}
	return ""
}
