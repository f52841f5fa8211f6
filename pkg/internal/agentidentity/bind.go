package agentidentity

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
)

// suspension is how long an agent or device that turned out to be held is left
// alone, for the watch to catch up.
const suspension = 3 * time.Second

// PreBindPreFlight implements fwk.PreBindPlugin. Even a pod that gets no agent may have keys to lose.
func (*Plugin) PreBindPreFlight(context.Context, fwk.CycleState, *corev1.Pod, string) (*fwk.PreBindPreFlightResult, *fwk.Status) {
	return &fwk.PreBindPreFlightResult{AllowParallel: false}, nil
}

// PreBind writes the assignment on the pod and claims the Leases.
func (p *Plugin) PreBind(ctx context.Context, state fwk.CycleState, _ *corev1.Pod, _ string) *fwk.Status {
	return p.run(ctx, state, p.claims.Prepare)
}

// Bind binds the pod at the version that the Leases name.
func (p *Plugin) Bind(ctx context.Context, state fwk.CycleState, _ *corev1.Pod, _ string) *fwk.Status {
	return p.run(ctx, state, p.claims.Bind)
}

// run turns any failure into an error, which the framework retries with backoff.
func (p *Plugin) run(ctx context.Context, state fwk.CycleState, step func(context.Context, *claim.Attempt) error) *fwk.Status {
	c, status := readCycle(state)
	if c == nil {
		return status
	}
	a := c.attempt
	if a == nil {
		return fwk.AsStatus(fmt.Errorf("%s has not run at reserve", Name))
	}
	err := step(ctx, a)
	if held := (*claim.HeldError)(nil); errors.As(err, &held) && held.Claim.Pod.UID != a.Pod.UID {
		time.AfterFunc(suspension, p.ledger.Suspend(*held.Claim))
		p.audit.Record(audit.Entry{
			Reason: audit.AgentConflict, Note: "This pod was not bound, since " + held.Error(),
			Agent: a.Claim.AgentKey(), Pod: a.Pod, Node: a.Node, Devices: a.Claim.Devices,
		})
	}
	return fwk.AsStatus(err)
}
