package agentidentity

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Reserve takes the agent and its devices in memory. It writes nothing and may be repeated.
func (p *Plugin) Reserve(ctx context.Context, state fwk.CycleState, pod *corev1.Pod, node string) *fwk.Status {
	c, status := readCycle(state)
	if c == nil {
		return status
	}
	nodes := p.handle.SnapshotSharedLister().NodeInfos()
	info, err := nodes.Get(node)
	if err != nil {
		return fwk.AsStatus(err)
	}
	if p.current != c {
		// A pod group reserves again after other pods have had their cycles.
		all, err := nodes.List()
		if err != nil {
			return fwk.AsStatus(err)
		}
		p.ledger.Unreserve(pod.UID)
		c.pool, c.agent = nil, nil
		if why := p.decide(c, pod, room.ShapeOf(pod), all); why != "" {
			return fwk.NewStatus(fwk.Unschedulable, why)
		}
	}
	p.current = nil

	var pools []*roster.Pool
	inForce := p.roster
	c.attempt = &claim.Attempt{Pod: pod, Node: node, Wanted: func(later *corev1.Pod) bool { return slices.Equal(inForce.Selecting(later), pools) }}
	if c.pool == nil {
		return nil
	}
	pools = append(pools, c.pool.Pool)
	if !p.take(c, info.Node()) {
		c.attempt = nil
		return fwk.NewStatus(fwk.Error, "the agent was taken while the pod was being scheduled")
	}
	p.leaveWaitQueue(pod)
	p.waitForBindSlot(ctx)
	return nil
}

func (p *Plugin) take(c *cycle, node *corev1.Node) bool {
	agent := c.agentOn(node.Name)
	if agent == nil {
		return false
	}
	key, pod := c.pool.Pool.Agent(agent.Name), c.attempt.Pod
	var lastDevices []string
	if last := p.ledger.LastClaim(key); last != nil && last.Node == node.Name {
		lastDevices = last.Devices.Labels()
	}
	devices, fits := c.pool.Take(agent, node.Name, lastDevices)
	if !fits {
		return false
	}
	c.attempt.Assignment = agent.Assignment(key.Pool.Name, node, devices)
	c.attempt.Claim = &ledger.Claim{
		Pod: ledger.RefTo(pod), Pool: key.Pool.Name, Agent: key.Name, Node: node.Name,
		Devices: devices, Needs: agent.Needs.Hash, Revision: agent.Revision(), Owner: ledger.OwnerOf(pod),
	}
	return p.ledger.Reserve(c.attempt.Claim)
}

// Unreserve gives the reservation back. It also runs without a Reserve, and
// after a Bind that timed out and succeeded, so it leaves the Leases alone.
func (p *Plugin) Unreserve(_ context.Context, state fwk.CycleState, pod *corev1.Pod, _ string) {
	p.releaseBindSlot(state)
	p.ledger.Unreserve(pod.UID)
}
