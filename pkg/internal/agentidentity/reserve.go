package agentidentity

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/agentrequest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
)

// Reserve takes the agent and its devices in memory. It writes nothing and may be repeated.
func (p *Plugin) Reserve(ctx context.Context, state fwk.CycleState, pod *corev1.Pod, node string) *fwk.Status {
	c, status := readCycle(state)
	if c == nil {
		return status
	}
	offer, err := p.placer.Reserve(c.decision, node)
	if err != nil {
		return fwk.AsStatus(err)
	}
	c.attempt = attemptFor(c.decision, node, offer)
	if offer != nil {
		p.leaveWaitQueue(pod)
		p.waitForBindSlot(ctx)
	}
	return nil
}

// attemptFor takes a nil offer for a pod that gets no agent.
func attemptFor(d *placement.Decision, node string, offer *placement.Offer) *claim.Attempt {
	inForce := d.Roster
	pools := inForce.Selecting(d.Requested())
	borrowed := d.Requested().Annotations[assignment.BorrowKey]
	request := agentrequest.Of(d.Requested())
	attempt := &claim.Attempt{Pod: d.Requested(), Node: node, Wanted: func(later *corev1.Pod) bool {
		return slices.Equal(inForce.Selecting(later), pools) && request.Stands(later) && later.Annotations[assignment.BorrowKey] == borrowed
	}}
	if offer != nil {
		attempt.Claim = offer.Claim
		attempt.Assignment = offer.Assignment
		attempt.Pool, attempt.Overrides, attempt.Volumes = d.Pool, offer.Overrides, offer.Volumes
		attempt.Priority = offer.Priority
		attempt.NeedsProtection = offer.NeedsProtection
	}
	return attempt
}

// Unreserve gives the reservation back. It also runs without a Reserve, and
// after a Bind that timed out and succeeded, so it leaves the Leases alone.
func (p *Plugin) Unreserve(_ context.Context, state fwk.CycleState, pod *corev1.Pod, _ string) {
	p.releaseBindSlot(state)
	p.ledger.Unassume(pod.UID)
}
