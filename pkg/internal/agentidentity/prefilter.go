package agentidentity

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	fwk "k8s.io/kube-scheduler/framework"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

// PreFilter chooses the agent and the places for it. Score sees only a sample of
// the nodes, or is skipped, so all deciding happens here.
func (p *Plugin) PreFilter(_ context.Context, state fwk.CycleState, pod *corev1.Pod, nodes []fwk.NodeInfo) (*fwk.PreFilterResult, *fwk.Status) {
	shape := room.ShapeOf(pod)
	// Before the ledger is read, so that no later change can fail to wake the pod.
	p.waiting.join(pod, shape)

	c := &cycle{state: state}
	state.Write(stateKey, c)
	if why := p.decide(c, pod, shape, nodes); why != "" {
		// No preemption can help with any of these.
		c.explained = true
		return nil, fwk.NewStatus(fwk.UnschedulableAndUnresolvable, why)
	}
	if c.pool == nil {
		p.leaveWaitQueue(pod)
		return nil, fwk.NewStatus(fwk.Skip)
	}
	return nil, nil
}

// PreFilterExtensions implements fwk.PreFilterPlugin.
func (*Plugin) PreFilterExtensions() fwk.PreFilterExtensions { return nil }

// decide fills in c, or says why the pod must wait.
func (p *Plugin) decide(c *cycle, pod *corev1.Pod, shape *room.Shape, nodes []fwk.NodeInfo) (why string) {
	p.catchUp()
	p.current = c
	switch pools := p.roster.Selecting(pod); {
	case len(pools) > 1:
		return fmt.Sprintf("pools %s and %s both select this pod; make their podSelectors distinct", pools[0].Name, pools[1].Name)
	case len(pools) == 1:
		c.pool = p.pools[pools[0].PoolKey]
	case p.roster.UnmatchedPods == configv1.UnmatchedPodsSchedule:
		return ""
	default:
		return "no pool selects this pod; check its namespace and labels against the roster's podSelectors"
	}
	if why := p.choose(c, pod, shape, nodes); why != "" {
		return "pool " + c.pool.Pool.Name + ": " + why
	}
	return ""
}

func (p *Plugin) choose(c *cycle, pod *corev1.Pod, shape *room.Shape, nodes []fwk.NodeInfo) (why string) {
	pl := c.pool
	if pl.Free() == 0 {
		return fmt.Sprintf("no agent is free (%d declared); this pod waits as a spare", len(pl.Pool.Agents))
	}
	if pl.behind(p.handle.SnapshotSharedLister().NodeInfos()) {
		return "waiting for the scheduler to see that a holder has left its node"
	}
	if why := p.checkReplicas(pod); why != "" {
		return why
	}
	if pl.Observe(shape, nodes) {
		pl.shortage = ""
	}
	if why := p.applyHolds(pl, pod); why != "" {
		return why
	}
	p.holdForNominated(pl, pod, nodes)
	if pl.Free() == 0 {
		return "every free agent is kept for another pod"
	}
	c.agent = pl.Choose()
	if c.agent == nil && !pl.AnyFits() {
		p.releaseHolds(pl, pod)
		return pl.explain(p.ledger)
	}
	if node := pod.Status.NominatedNodeName; node != "" && pl.BestOn(node) != nil {
		c.home = node // pods may have been preempted there
	} else if c.agent != nil {
		if last := p.ledger.LastClaim(pl.Pool.Agent(c.agent.Name)); last != nil && pl.Keeps(last.Node) {
			c.home = last.Node
		}
	}
	return ""
}

// checkReplicas keeps a Deployment's pods to as many agents as it has replicas.
// Otherwise a replacement would take a lesser agent while a greater one is still
// shutting down, and that one would never return.
func (p *Plugin) checkReplicas(pod *corev1.Pod) (why string) {
	family, known := owners.OfPod(p.owners, pod)
	if !known {
		return "waiting to see the pod's ReplicaSet and Deployment"
	}
	if family == nil {
		return ""
	}
	held := 0
	for _, set := range family.Sets {
		held += p.ledger.Owned(set.UID)
	}
	if held < family.Replicas() {
		return ""
	}
	return fmt.Sprintf("the pods of Deployment %s already hold as many agents as it has replicas (%d)", family.Deployment.Name, family.Replicas())
}

// holdForNominated sets an agent aside for each pod that is waiting for its
// victims to go, so that no second pod preempts for the same agent.
func (p *Plugin) holdForNominated(pl *pool, pod *corev1.Pod, nodes []fwk.NodeInfo) {
	if !p.nominations {
		return
	}
	p.nominations = false
	for _, info := range nodes {
		node := info.Node().Name
		for _, nominated := range p.handle.NominatedPodsForNode(node) {
			p.nominations = true
			other := nominated.GetPod()
			if other.UID == pod.UID || corev1helpers.PodPriority(other) < corev1helpers.PodPriority(pod) ||
				!pl.Pool.Selects(other) || p.ledger.Placed(other.UID) {
				continue
			}
			if agent := pl.BestOn(node); agent != nil {
				pl.Take(agent, node, nil)
				pl.shortage = ""
			}
		}
	}
}
