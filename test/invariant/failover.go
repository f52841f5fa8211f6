package invariant

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// A holder that is deleted by force may run on beside its successor, which breaks the first promise. The scheduler may
// do that only to an agent that has failoverAfter.

// Forcing must be called before the test itself deletes a pod by force.
func (f *Fleet) Forcing(pod string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.forced[pod] = true
}

func isUnknown(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionUnknown
	})
}

func hasNoGrace(pod *corev1.Pod) bool { return ptr.Deref(pod.DeletionGracePeriodSeconds, 1) == 0 }

// judgeForce is for a holder that has just lost its grace period. A kubelet also does that, to a pod that it has stopped.
func (f *Fleet) judgeForce(p *trackedPod, wasTerminating bool) {
	horizon := f.horizon()
	kubeletRan := slices.ContainsFunc(f.nodes[p.Spec.NodeName].since(horizon), func(node *corev1.Node) bool { return !isUnknown(node) })
	switch {
	case f.forced[p.Name] || (wasTerminating && kubeletRan):
	case f.causes(p, horizon).Has(FailedOver):
		f.evictions[FailedOver]++
	case p.bound.After(horizon):
		// The API server gives no grace to a pod that was unbound when its deletion began.
	default:
		f.violate(ErrForcedOut, agentKey(p.Namespace, p.agent()), "pod "+p.Name+" on "+p.Spec.NodeName)
	}
}
