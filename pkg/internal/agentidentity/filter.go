package agentidentity

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
)

// PreFilter makes sure that Filter is called. SchedulePod has chosen the nodes to ask about.
func (*Plugin) PreFilter(context.Context, fwk.CycleState, *corev1.Pod, []fwk.NodeInfo) (*fwk.PreFilterResult, *fwk.Status) {
	return nil, nil
}

// PreFilterExtensions implements fwk.PreFilterPlugin.
func (*Plugin) PreFilterExtensions() fwk.PreFilterExtensions { return nil }

// Filter is for the two searches that are not the Placer's: preemption's, and
// kube-scheduler's own for a pod that gets no agent.
func (*Plugin) Filter(_ context.Context, state fwk.CycleState, _ *corev1.Pod, info fwk.NodeInfo) *fwk.Status {
	c, status := readCycle(state)
	if c == nil || c.decision == nil {
		return status
	}
	node, why := info.Node().Name, ""
	if c.preempting {
		why = c.decision.WhyPreemptionCannotHelp(node)
	} else if c.decision.IsRejected(node) {
		why = placement.KeptForAnother
	}
	if why != "" {
		return unresolvable(why)
	}
	return nil
}

// PostFilter runs before preemption. It says what the free agents lack, and stops preemption where it cannot help.
func (p *Plugin) PostFilter(_ context.Context, state fwk.CycleState, _ *corev1.Pod, _ fwk.NodeToStatusReader) (*fwk.PostFilterResult, *fwk.Status) {
	c, status := readCycle(state)
	if c == nil {
		return nil, status
	}
	if c.decision.Outcome == placement.Wait {
		return framework.NewPostFilterResultWithNominatedNode(""), fwk.NewStatus(fwk.UnschedulableAndUnresolvable)
	}
	c.preempting, p.nominations = true, true
	if c.decision.Outcome == placement.Unmatched {
		return nil, fwk.NewStatus(fwk.Unschedulable)
	}
	p.preemptor.Store(c)
	return nil, fwk.NewStatus(fwk.Unschedulable, c.decision.Why)
}
