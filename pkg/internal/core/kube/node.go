package kube

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// NodeUnknownSince returns when the control plane found that a node's Ready condition is Unknown, and whether it is. The node may be nil.
func NodeUnknownSince(node *corev1.Node) (since time.Time, unknown bool) {
	ready := readyCondition(node)
	return ready.LastTransitionTime.Time, ready.Status == corev1.ConditionUnknown
}

// NodeReadySince is the same for a node that is Ready. The time is by the node's own clock.
func NodeReadySince(node *corev1.Node) (since time.Time, ready bool) {
	condition := readyCondition(node)
	return condition.LastTransitionTime.Time, condition.Status == corev1.ConditionTrue
}

// IsNodeDown reports whether a node is unreachable, or says that it is not Ready.
func IsNodeDown(node *corev1.Node) bool {
	return IsNodeUnreachable(node) || readyCondition(node).Status == corev1.ConditionFalse
}

func readyCondition(node *corev1.Node) corev1.NodeCondition {
	for i := 0; node != nil && i < len(node.Status.Conditions); i++ {
		if node.Status.Conditions[i].Type == corev1.NodeReady {
			return node.Status.Conditions[i]
		}
	}
	return corev1.NodeCondition{}
}

// IsNodeUnreachable reports whether the control plane has lost touch with a node.
func IsNodeUnreachable(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeUnreachable }) ||
		readyCondition(node).Status == corev1.ConditionUnknown
}
