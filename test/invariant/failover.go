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
		if f.calm != nil {
			f.calm.failedOver.Insert(p.agent())
			f.awaitReturn(p)
		}
	case p.bound.After(horizon):
		// The API server gives no grace to a pod that was unbound when its deletion began.
	default:
		f.violate(ErrForcedOut, agentKey(p.Namespace, p.agent()), "pod "+p.Name+" on "+p.Spec.NodeName)
	}
}

// awaitsFailover returns the holder of an agent that lacks nothing but a place in order to fail over, or nil.
// It leaves out a StatefulSet's pod, whose successor may have to wait for the other ordinals.
func (f *Fleet) awaitsFailover(r Roster, agent Agent) *trackedPod {
	p := f.holderOf(agent.Name)
	if p == nil || agent.Disabled || !agent.FailsOver || !f.isCutOff(p) || !p.controlled() || p.isOfStatefulSet() {
		return nil
	}
	isHeldBack := f.areMostNodesLost() || f.refuses(LeaseQuota) || f.mayRefuseSuccessor(agent)
	willBeReplaced := p.app == agent.App && p.DeletionTimestamp == nil
	if isHeldBack || (!willBeReplaced && f.taker(r, agent) == nil) {
		return nil
	}
	return p
}

func (f *Fleet) areMostNodesLost() bool {
	lost := 0
	for _, versions := range f.nodes {
		if isUnknown(versions.latest()) {
			lost++
		}
	}
	return 2*lost > len(f.nodes)
}

func (f *Fleet) checkFailovers(r Roster) error {
	for _, agent := range r.Agents {
		if p := f.awaitsFailover(r, agent); p != nil && f.hasUncontestedPlace(r, agent, nil) {
			return f.violation(ErrNotPlaced, agentKey(f.namespace, agent.Name), agent.Name+" does not fail over from pod "+p.Name+" on "+p.Spec.NodeName)
		}
	}
	return nil
}
