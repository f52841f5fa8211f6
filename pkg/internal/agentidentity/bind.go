package agentidentity

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// suspension is how long an agent or device that turned out to be held is left
// alone, for the watch to catch up.
const suspension = 3 * time.Second

// maxInFlight bounds the pods that are between their stamp and their Binding.
// Without it a burst would have every stamp queue ahead of the first Binding, and
// would open a connection for each hundred requests. It still allows 400 pods a
// second at 50 ms a request.
const maxInFlight = 64

// PreBindPreFlight implements fwk.PreBindPlugin. Even a pod that gets no agent may have keys to lose.
func (*Plugin) PreBindPreFlight(context.Context, fwk.CycleState, *corev1.Pod, string) (*fwk.PreBindPreFlightResult, *fwk.Status) {
	return &fwk.PreBindPreFlightResult{AllowParallel: false}, nil
}

// PreBind writes the assignment on the pod and claims the Leases.
func (p *Plugin) PreBind(ctx context.Context, state fwk.CycleState, _ *corev1.Pod, _ string) *fwk.Status {
	if c, _ := readCycle(state); c != nil && c.decision.Pool != nil && !c.hasBindSlot {
		select {
		case p.inFlight <- struct{}{}:
			c.hasBindSlot = true
		case <-ctx.Done():
			return fwk.AsStatus(context.Cause(ctx))
		}
	}
	return p.run(ctx, state, func(ctx context.Context, attempt *claim.Attempt) error {
		if p.resumeEarly(attempt) {
			return nil
		}
		return p.claims.Prepare(ctx, attempt)
	})
}

// Bind binds the pod at the version that the Leases name.
func (p *Plugin) Bind(ctx context.Context, state fwk.CycleState, _ *corev1.Pod, _ string) *fwk.Status {
	defer p.releaseBindSlot(state)
	return p.run(ctx, state, func(ctx context.Context, attempt *claim.Attempt) error {
		if attempt.Claim == nil {
			return p.claims.Bind(ctx, attempt)
		}
		attempt.BeforeBinding = func() { p.audit.Claimed(attempt.Holder()) }
		first := new(atomic.Bool)
		p.binding.Store(attempt.Pod.UID, first)
		err := p.claims.Bind(ctx, attempt)
		if err == nil && first.CompareAndSwap(false, true) {
			p.assigned(attempt.Holder())
		} else if err != nil {
			p.binding.Delete(attempt.Pod.UID)
		}
		return err
	})
}

// seenBound records a new holder that the watch shows, unless its Binding has returned already. A reply can be lost.
func (p *Plugin) seenBound(h *ledger.Holder) {
	if first, ours := p.binding.LoadAndDelete(h.Pod.UID); !ours || first.(*atomic.Bool).CompareAndSwap(false, true) {
		p.assigned(h)
	}
}

func (p *Plugin) assigned(h *ledger.Holder) {
	p.audit.Assigned(h)
	p.refusals.forget(func(agent roster.AgentKey) bool { return agent == h.Agent })
}

// Stop lets no more pods start their writes, and returns when those that have are done, or ctx ends.
func (p *Plugin) Stop(ctx context.Context) {
	for range maxInFlight {
		select {
		case p.inFlight <- struct{}{}:
		case <-ctx.Done():
			return
		}
	}
}

// Binding reports whether any pod is between its stamp and its Binding.
func (p *Plugin) Binding() bool { return len(p.inFlight) > 0 }

// waitForBindSlot holds the scheduling cycle while the writes are behind. Each pod that
// waited for PreBind would keep its cycle's state, which grows with the cluster.
// It takes no slot itself, since a pod may yet wait for others at Permit.
func (p *Plugin) waitForBindSlot(ctx context.Context) {
	select {
	case p.inFlight <- struct{}{}:
		<-p.inFlight
	case <-ctx.Done():
	}
}

// releaseBindSlot lets another pod start its writes.
func (p *Plugin) releaseBindSlot(state fwk.CycleState) {
	if c, _ := readCycle(state); c != nil && c.hasBindSlot {
		c.hasBindSlot = false
		<-p.inFlight
	}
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
		p.clock.AfterFunc(suspension, p.ledger.Suspend(*held.Claim))
		p.audit.Record(audit.Entry{
			Reason: audit.AgentConflict, Note: "This pod was not bound, since " + held.Error(),
			Agent: a.Claim.AgentKey(), Pod: a.Pod, Node: a.Node, Devices: a.Claim.Devices,
		})
	}
	if a.Claim != nil && claim.IsRefusal(err) {
		p.refused(a.Claim, err)
	}
	return fwk.AsStatus(err)
}

// refused sets an agent aside for a time, so that the pods try the others.
func (p *Plugin) refused(claim *ledger.Claim, err error) {
	p.clock.AfterFunc(p.refusals.add(claim.AgentKey(), err), p.ledger.Suspend(*claim))
}
