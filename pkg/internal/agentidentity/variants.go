package agentidentity

import (
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
)

// probes asks about the pods that one pod would be with different agents. Each has a state of its own.
type probes struct {
	plugin    *Plugin
	framework framework.Framework
	nodes     []fwk.NodeInfo
	// simulation is nil until it is needed.
	simulation *fit.Simulation
	all        []*fit.Filters
}

// filters are simulated for a pod that has yet to be given its agent's volume, since the real ones would judge a new one.
func (s *probes) filters(ctx context.Context, pod *corev1.Pod) (filters *fit.Filters) {
	if volumes.WithoutStandIns(pod) == pod {
		state := framework.NewCycleState()
		state.Write(stateKey, &cycle{})
		filters = s.plugin.filters(ctx, s.framework, state, pod, len(s.nodes))
	} else {
		if s.simulation == nil {
			s.simulation = s.plugin.simulator.Simulate(ctx, s.nodes)
		}
		filters = restricted(s.simulation.ForCycle(pod), s.framework, len(s.nodes))
	}
	s.all = append(s.all, filters)
	return filters
}

// conclude fills the cycle's own state for the pod with the chosen agent, which Reserve and preemption go by.
func (s *probes) conclude(ctx context.Context, state fwk.CycleState, c *cycle, d *placement.Decision, info *framework.QueuedPodInfo) (scheduler.ScheduleResult, error) {
	pod := d.Requested()
	judged, asked := s.questionFor(d)
	filters := s.plugin.filters(ctx, s.framework, state, judged, len(s.nodes))
	passing, err := filters.Passing(asked, len(asked))
	c.decision = d
	switch {
	case err != nil:
		return scheduler.ScheduleResult{}, err
	case d.Outcome == placement.Placed && len(passing) > 0:
		assumeAs(info, overrides.Apply(pod, d.Agent.Overrides))
		return scheduler.ScheduleResult{SuggestedHost: d.Node, EvaluatedNodes: len(d.Among), FeasibleNodes: len(d.Among)}, nil
	case len(filters.NodesBarredByLeftOvers()) > 0:
		// DynamicResources deallocates them at PostFilter, which a pod that waits does not reach.
		d.Outcome = placement.NoRoom
		d.Why = "pool " + d.Pool.Name + ": the devices of the pod's last attempt are being released"
	case d.Outcome == placement.Placed:
		// The simulation has counted on a claim that has yet to be made.
		d.Outcome, d.Why = placement.Wait, "pool "+d.Pool.Name+": "+d.Node+" "+filters.Refusal(d.Node).Text
	case d.Agent == nil:
		d.Outcome = placement.Wait
	case !overrides.SameRequests(pod, d.Pod):
		// A pod that has preempted others keeps the room that the informer's version of it asks for.
		d.Outcome, c.resizes = placement.Wait, true
		s.plugin.preemptor.Store(c)
	}
	if d.Outcome == placement.Wait {
		return scheduler.ScheduleResult{}, s.withRefusers(mustWait(pod, len(s.nodes), d.Why), filters)
	}
	return scheduler.ScheduleResult{}, s.withRefusers(noRoom(d, pod, len(s.nodes), filters), filters)
}

// withRefusers adds every plugin that has refused a node to the error, since the queue asks only those whether an event may help the pod.
func (s *probes) withRefusers(err error, own *fit.Filters) error {
	if unfit := (*framework.FitError)(nil); errors.As(err, &unfit) {
		for _, probe := range append(s.all, own) {
			unfit.Diagnosis.UnschedulablePlugins = unfit.Diagnosis.UnschedulablePlugins.Union(probe.Refusers())
		}
	}
	return err
}

// questionFor returns the pod and the nodes that the cycle's own filters are asked about.
func (s *probes) questionFor(d *placement.Decision) (pod *corev1.Pod, nodes []string) {
	for _, probe := range s.all {
		if barred := probe.NodesBarredByLeftOvers(); d.Agent == nil && len(barred) > 0 {
			return probe.Pod(), barred
		}
	}
	for _, node := range s.nodes {
		if name := node.Node().Name; name == d.Node || (d.Outcome == placement.NoRoom && d.WhyPreemptionCannotHelp(name) != placement.LacksHardware) {
			nodes = append(nodes, name)
		}
	}
	return volumes.WithoutStandIns(d.Pod), nodes
}

// assumeAs makes the scheduler's cache count that pod against the node, in place of the one from the queue.
func assumeAs(info *framework.QueuedPodInfo, pod *corev1.Pod) {
	if info.Pod != pod {
		info.PodInfo, _ = framework.NewPodInfo(pod) // the API server has validated the affinity terms
	}
}

// stored undoes assumeAs for a pod that is tried again without passing through the queue, as one of a group may be.
func (p *Plugin) stored(pod *corev1.Pod) *corev1.Pod {
	if overrides.IsRecorded(pod) {
		if latest := latestOf(p.pods, pod); latest != nil {
			return latest
		}
	}
	return pod
}

// resize gives a pod the size of the agent for which it is to preempt. The change wakes it.
func (p *Plugin) resize(ctx context.Context, d *placement.Decision) {
	ctx, cancel := context.WithTimeout(ctx, earlyTimeout)
	defer cancel()
	attempt := attemptFor(d, "", &placement.Offer{Overrides: d.Agent.Overrides})
	switch err := p.claims.Resize(ctx, attempt); {
	case claim.IsRefusal(err):
		p.refused(&ledger.Claim{Pod: ledger.RefTo(attempt.Pod), Pool: d.Pool.Name, Agent: d.Agent.Name}, err)
	case err != nil:
		klog.FromContext(ctx).Error(err, "Cannot resize the pod before it preempts, and will try again")
	}
	p.clock.AfterFunc(time.Second, p.wakeAll)
}

// Framework wraps the profile's, to look for an agent's volume before any plugin provisions one. Our own PreBind comes last.
// It also keeps the profile's preemption from naming a pod to another namespace.
func (p *Plugin) Framework(f framework.Framework) framework.Framework {
	hidePreemptors(f)
	return confirming{f, p}
}

type confirming struct {
	framework.Framework
	plugin *Plugin
}

func (f confirming) RunPreBindPlugins(ctx context.Context, state fwk.CycleState, pod *corev1.Pod, node string) *fwk.Status {
	if c, _ := readCycle(state); c != nil && c.attempt != nil && len(c.attempt.Volumes) > 0 {
		if err := f.plugin.claims.ConfirmVolumes(ctx, c.attempt); err != nil {
			return fwk.AsStatus(err)
		}
	}
	return f.Framework.RunPreBindPlugins(ctx, state, pod, node)
}

// VolumeChanged wakes the pods that a change to a volume or a claim may help. It is for watch.OnVolumeChange.
func (p *Plugin) VolumeChanged(namespace, claim string) {
	r := p.ledger.Roster()
	if !p.leading.Load() || (namespace != corev1.NamespaceAll && len(r.In(namespace)) == 0) {
		return
	}
	p.activate(slices.DeleteFunc(p.waiting.firsts(), func(pod *corev1.Pod) bool {
		concerned := slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool {
			name := volumes.ClaimName(pod, &v)
			return name != "" && (claim == "" || name == claim)
		})
		return (namespace != corev1.NamespaceAll && pod.Namespace != namespace) || !concerned || placement.IsUnmatched(r, pod) || !p.mayBeSchedulable(pod)
	})...)
}
