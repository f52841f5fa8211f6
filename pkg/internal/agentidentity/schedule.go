package agentidentity

import (
	"cmp"
	"context"

	corev1 "k8s.io/api/core/v1"
	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler"
	schedulercache "k8s.io/kubernetes/pkg/scheduler/backend/cache"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
)

// maxRetries bounds the nodes that kube-scheduler's own search picks for a pod, and that turn out to be kept.
const maxRetries = 16

// SchedulePodFunc is the type of kube-scheduler's search for a node.
type SchedulePodFunc = func(context.Context, framework.Framework, fwk.CycleState, *framework.QueuedPodInfo) (scheduler.ScheduleResult, error)

// SchedulePod wraps kube-scheduler's search. No extension point could do this work:
// a plugin cannot ask the other filters before it narrows the nodes, never hears from
// extenders, and scores only a sample of a large cluster.
func (p *Plugin) SchedulePod(stock SchedulePodFunc) SchedulePodFunc {
	return func(ctx context.Context, f framework.Framework, state fwk.CycleState, info *framework.QueuedPodInfo) (_ scheduler.ScheduleResult, err error) {
		if f.ProfileName() != p.handle.ProfileName() {
			return stock(ctx, f, state, info)
		}
		pod := p.stored(info.Pod)
		p.nodeRequests.remove(pod.UID)
		p.awaitingAgents.Delete(pod.UID)
		nodes, err := f.SnapshotSharedLister().NodeInfos().List()
		if err != nil {
			return scheduler.ScheduleResult{}, err
		}
		if len(nodes) == 0 {
			p.chooseReasonWithoutNodes(pod)
			return scheduler.ScheduleResult{}, scheduler.ErrNoNodesAvailable
		}
		filters := p.filters(ctx, f, state, pod, len(nodes))
		c := &cycle{queued: info.Pod}
		state.Write(stateKey, c)
		probes := &probes{plugin: p, framework: f, nodes: nodes}
		d := p.place(ctx, pod, filters, probes)
		if d.Outcome != placement.Unmatched {
			defer func() { p.chooseReason(ctx, d, probes, err) }()
		}
		if d.Varies && (d.Outcome == placement.Placed || d.Outcome == placement.NoRoom) {
			return probes.conclude(ctx, state, c, d, info)
		}
		c.decision = d
		switch d.Outcome {
		case placement.Placed:
			return scheduler.ScheduleResult{SuggestedHost: d.Node, EvaluatedNodes: max(filters.Asked(), len(d.Among)), FeasibleNodes: len(d.Among)}, nil
		case placement.Failed:
			return scheduler.ScheduleResult{}, d.Err
		case placement.Unmatched:
			assumeAs(info, d.Pod)
			return p.scheduleUnmatched(d, pod, len(nodes), func() (scheduler.ScheduleResult, error) { return stock(ctx, f, state, info) })
		case placement.NoRoom:
			return scheduler.ScheduleResult{}, noRoom(d, pod, len(nodes), filters)
		}
		return scheduler.ScheduleResult{}, probes.withRefusers(mustWait(pod, len(nodes), d.Why), filters)
	}
}

func (p *Plugin) filters(ctx context.Context, f framework.Framework, state fwk.CycleState, pod *corev1.Pod, nodes int) *fit.Filters {
	if p.memo == nil {
		p.memo = fit.NewMemo(p.profile, f)
	}
	return restricted(p.profile.ForCycle(ctx, f, state, pod, nodes, p.memo), f, nodes)
}

// restricted keeps the filters to the placement of the pod's group, if it has one.
func restricted(filters *fit.Filters, f framework.Framework, nodes int) *fit.Filters {
	if snapshot, ok := f.SnapshotSharedLister().(*schedulercache.Snapshot); ok && snapshot.NumNodesInPlacement() < nodes {
		allowed, _ := snapshot.ListNodesInPlacement() // it has them in memory
		filters.Restrict(allowed)
	}
	return filters
}

func (p *Plugin) place(ctx context.Context, pod *corev1.Pod, filters placement.Filters, probes *probes) *placement.Decision {
	shape, nodes := room.ShapeOf(pod), probes.nodes
	// Before the ledger is read, so that no later change can fail to wake the pod.
	p.waiting.join(pod, shape)
	p.awaitOwner(pod)
	d := p.placer.Place(placement.Request{
		Pod: pod, Shape: shape, Now: p.clock.Now(), Nodes: nodes, Filters: filters, Ended: p.ended,
		Volumes: p.simulator.Volumes(), AwaitClaims: true, Refusals: p.refusals.inPool,
		FiltersFor: func(variant *corev1.Pod) placement.Filters { return probes.filters(ctx, variant) },
		Nominated:  func() []placement.Nomination { return p.nominated(nodes) },
		Simulate:   func() placement.Cluster { return p.simulator.Simulate(ctx, nodes) },
	})
	if !d.RetryAt.IsZero() {
		p.wakeAt(d.RetryAt)
	}
	if logger := klog.FromContext(ctx).V(4); logger.Enabled() {
		logDecision(logger, d)
	}
	return d
}

// ended asks the informer's store, which changes before any handler runs.
func (p *Plugin) ended(pod *corev1.Pod) bool { return latestOf(p.pods, pod) == nil }

func logDecision(logger klog.Logger, d *placement.Decision) {
	const mostNodes = 20
	if d.Outcome != placement.Placed {
		logger.Info("Chose no agent for the pod", "outcome", d.Outcome.String(), "why", d.Why, "err", d.Err)
		return
	}
	logger.Info("Chose an agent and a node for the pod", "pool", d.Pool.PoolKey, "agent", d.Agent.Name, "priority", d.Agent.Priority, "whyAgent", d.WhyAgent,
		"needs", d.Agent.Needs.String(), "candidates", text.JoinLimit(d.Among, mostNodes), "node", d.Node, "whyNode", d.Why)
}

// scheduleUnmatched searches again if the pod would block a reservation, and Filter then
// rules that node out. The pod stays in the wait queue only if a reservation may be in its way.
func (p *Plugin) scheduleUnmatched(d *placement.Decision, pod *corev1.Pod, nodes int, search func() (scheduler.ScheduleResult, error)) (scheduler.ScheduleResult, error) {
	for range maxRetries {
		result, err := search()
		if err == nil && d.RejectIfBlocksReservation(result.SuggestedHost) {
			continue
		}
		if err == nil || !d.MayWaitForReservation() {
			p.leaveWaitQueue(pod)
		}
		return result, err
	}
	d.Outcome = placement.Wait
	return scheduler.ScheduleResult{}, mustWait(pod, nodes, placement.KeptForAnother)
}

func unresolvable(why string) *fwk.Status {
	return fwk.NewStatus(fwk.UnschedulableAndUnresolvable, why).WithPlugin(Name)
}

// mustWait is the error for a pod that no node and no preemption can help.
func mustWait(pod *corev1.Pod, nodes int, why string) error {
	diagnosis := framework.Diagnosis{NodeToStatus: framework.NewNodeToStatus(map[string]*fwk.Status{}, unresolvable(why)), PreFilterMsg: why}
	diagnosis.AddPluginStatus(unresolvable(why))
	return &framework.FitError{Pod: pod, NumAllNodes: nodes, Diagnosis: diagnosis}
}

// noRoom is the error for a pod that preemption may help, on the nodes that the filters have refused.
func noRoom(d *placement.Decision, pod *corev1.Pod, nodes int, filters *fit.Filters) error {
	if err := filters.PreFilter(); err != nil {
		return err
	}
	diagnosis := filters.Diagnosis(func(node string) *fwk.Status {
		return unresolvable(cmp.Or(d.WhyPreemptionCannotHelp(node), placement.KeptForAnother))
	}, unresolvable(placement.LacksHardware))
	return &framework.FitError{Pod: pod, NumAllNodes: nodes, Diagnosis: diagnosis}
}
