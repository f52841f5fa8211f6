package room

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/utils/ptr"
)

func preferredTerms(pod *corev1.Pod, rules Rules) (all []*nodeaffinity.PreferredSchedulingTerms) {
	for _, affinity := range []*corev1.NodeAffinity{ptr.Deref(pod.Spec.Affinity, corev1.Affinity{}).NodeAffinity, rules.AddedAffinity} {
		if affinity == nil || len(affinity.PreferredDuringSchedulingIgnoredDuringExecution) == 0 {
			continue
		}
		// The stock plugin reports terms that cannot be parsed.
		if terms, err := nodeaffinity.NewPreferredSchedulingTerms(affinity.PreferredDuringSchedulingIgnoredDuringExecution); err == nil {
			all = append(all, terms)
		}
	}
	return all
}

// PrefersNodes reports whether the pod, or the profile for it, has preferred node affinity.
func (s *Shape) PrefersNodes() bool { return len(s.preferred) > 0 }

// PrefersNodes is the same for a pod under those rules.
func PrefersNodes(pod *corev1.Pod, rules Rules) bool { return len(preferredTerms(pod, rules)) > 0 }

// Preference sums the weights of those terms that the node meets.
func (s *Shape) Preference(node *corev1.Node) (weight int64) {
	for _, terms := range s.preferred {
		weight += terms.Score(node)
	}
	return weight
}

// HasPreferences reports whether the pod may say, in any way, where it would rather be.
func (s *Shape) HasPreferences() bool {
	a := ptr.Deref(s.pod.Spec.Affinity, corev1.Affinity{})
	return s.PrefersNodes() || HasSoftSpread(s.pod) || len(s.pod.Spec.ResourceClaims) > 0 ||
		(a.PodAffinity != nil && len(a.PodAffinity.PreferredDuringSchedulingIgnoredDuringExecution) > 0) ||
		(a.PodAntiAffinity != nil && len(a.PodAntiAffinity.PreferredDuringSchedulingIgnoredDuringExecution) > 0)
}

// HasSoftSpread reports whether the pod itself asks to be spread where it can be.
func HasSoftSpread(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Spec.TopologySpreadConstraints, func(c corev1.TopologySpreadConstraint) bool {
		return c.WhenUnsatisfiable == corev1.ScheduleAnyway
	})
}

// SoftTaints counts the node's PreferNoSchedule taints that the pod does not tolerate.
func (s *Shape) SoftTaints(node *corev1.Node) (count int) {
	for i := range node.Spec.Taints {
		if taint := &node.Spec.Taints[i]; taint.Effect == corev1.TaintEffectPreferNoSchedule && !s.tolerates(taint) {
			count++
		}
	}
	return count
}
