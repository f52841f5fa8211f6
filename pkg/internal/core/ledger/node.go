package ledger

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// UnknownSince returns when the control plane found that a node's Ready condition is Unknown, and whether it is. The node may be nil.
func UnknownSince(node *corev1.Node) (since time.Time, unknown bool) {
	ready := readiness(node)
	return ready.LastTransitionTime.Time, ready.Status == corev1.ConditionUnknown
}

// ReadySince is the same for a node that is Ready. The time is by the node's own clock.
func ReadySince(node *corev1.Node) (since time.Time, ready bool) {
	condition := readiness(node)
	return condition.LastTransitionTime.Time, condition.Status == corev1.ConditionTrue
}

// IsDown reports whether a node is unreachable, or says that it is not Ready.
func IsDown(node *corev1.Node) bool {
	return Unreachable(node) || readiness(node).Status == corev1.ConditionFalse
}

func readiness(node *corev1.Node) corev1.NodeCondition {
	for i := 0; node != nil && i < len(node.Status.Conditions); i++ {
		if node.Status.Conditions[i].Type == corev1.NodeReady {
			return node.Status.Conditions[i]
		}
	}
	return corev1.NodeCondition{}
}

// Unreachable reports whether the control plane has lost touch with a node.
func Unreachable(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeUnreachable }) ||
		readiness(node).Status == corev1.ConditionUnknown
}
