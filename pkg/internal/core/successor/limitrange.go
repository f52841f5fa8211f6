package successor

import (
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/kubernetes/pkg/apis/core"
	coreconversion "k8s.io/kubernetes/pkg/apis/core/v1"
	"k8s.io/kubernetes/plugin/pkg/admission/limitranger"
)

// defaultsOf returns what admission gives a container that declares nothing.
func defaultsOf(limits []*corev1.LimitRange) (defaults corev1.ResourceRequirements) {
	for _, limit := range limits {
		var own corev1.ResourceRequirements
		for _, item := range limit.Spec.Limits {
			if item.Type == corev1.LimitTypeContainer {
				own = mergeSize(own, corev1.ResourceRequirements{Requests: item.DefaultRequest, Limits: item.Default}, sizeOfTemplate)
			}
		}
		// Admission takes the first that it lists, in no fixed order.
		defaults = mergeSize(defaults, own, largerSize)
	}
	return defaults
}

// whyOutOfRange asks the admission plugin's own rules.
func whyOutOfRange(limits []*corev1.LimitRange, pod *corev1.Pod) string {
	if len(limits) == 0 {
		return ""
	}
	internal := &core.Pod{}
	if err := coreconversion.Convert_v1_PodSpec_To_core_PodSpec(pod.Spec.DeepCopy(), &internal.Spec, nil); err != nil {
		return "it cannot be compared with the LimitRanges: " + err.Error()
	}
	for _, limit := range limits {
		var all utilerrors.Aggregate
		if !errors.As(limitranger.PodValidateLimitFunc(limit, internal), &all) {
			continue
		}
		// They come in no fixed order, and the message must stay the same.
		var messages []string
		for _, err := range all.Errors() {
			messages = append(messages, err.Error())
		}
		return "by LimitRange " + limit.Name + ", " + slices.Min(messages) + "; change the size or the LimitRange"
	}
	return ""
}
