package agentidentity

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
)

// Filter enforces PreFilter's decision. It runs after the other filters.
func (p *Plugin) Filter(ctx context.Context, state fwk.CycleState, pod *corev1.Pod, info fwk.NodeInfo) *fwk.Status {
	c, status := readCycle(state)
	if c == nil {
		return status
	}
	node := info.Node().Name
	t := c.tierOf(node)
	if t == fitting && c.pool.BestOn(node) == nil {
		return fwk.NewStatus(fwk.UnschedulableAndUnresolvable, "node(s) lack the hardware of every free agent")
	}
	if t == home || (t == kept && c.home == "") {
		return nil
	}
	c.decide.Do(func() { c.widest = p.firstPassingTier(ctx, c, pod) })
	if t > c.widest {
		return fwk.NewStatus(fwk.UnschedulableAndUnresolvable, "node(s) would suit the agents less well than another")
	}
	return nil
}

// firstPassingTier asks the other filters about the places that we prefer. They
// know rules that room does not, and looking ahead must never block a pod.
func (p *Plugin) firstPassingTier(ctx context.Context, c *cycle, pod *corev1.Pod) tier {
	// The framework cancels ctx when it has nodes enough, but the answer must be whole.
	ctx = context.WithoutCancel(ctx)
	state := c.state.Clone()
	state.SetSkipFilterPlugins(sets.New(Name).Union(state.GetSkipFilterPlugins()))
	passes := func(node string) bool {
		info, err := p.handle.SnapshotSharedLister().NodeInfos().Get(node)
		return err == nil && p.handle.RunFilterPluginsWithNominatedPods(ctx, state, pod, info).IsSuccess()
	}
	if c.home != "" && passes(c.home) {
		return home
	}
	if c.agent != nil {
		for node := range c.pool.KeptNodes(c.agent) {
			if passes(node) {
				return kept
			}
		}
	}
	return fitting
}

// PostFilter runs before preemption. It says what the free agents lack, and lets
// preemption make room on any node that one of them fits.
func (p *Plugin) PostFilter(_ context.Context, state fwk.CycleState, pod *corev1.Pod, _ fwk.NodeToStatusReader) (*fwk.PostFilterResult, *fwk.Status) {
	c, _ := readCycle(state)
	if c != nil && c.explained {
		return framework.NewPostFilterResultWithNominatedNode(""), fwk.NewStatus(fwk.UnschedulableAndUnresolvable)
	}
	p.nominations = true
	if c == nil || c.pool == nil {
		return nil, fwk.NewStatus(fwk.Unschedulable)
	}
	c.decide.Do(func() {})
	c.widest = fitting
	p.releaseHolds(c.pool, pod)
	return nil, fwk.NewStatus(fwk.Unschedulable, "pool "+c.pool.Pool.Name+": "+c.pool.explain(p.ledger))
}
