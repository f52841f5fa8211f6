package leases

import (
	"context"
	"time"

	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// successorPatience is how long a holder's end waits for the next claim, which would record it at no cost.
const successorPatience = 3 * time.Second

// EndingRecorder writes into its history how the holder of an agent that stays free has ended. Only a running scheduler knows that.
type EndingRecorder struct {
	client   *claim.Client
	ledger   *ledger.Ledger
	clock    clock.WithTicker
	failures failureReporter
	// isBinding reports whether a pod is being bound.
	isBinding func() bool
}

// NewEndingRecorder returns a recorder that writes through client.
func NewEndingRecorder(l *ledger.Ledger, client *claim.Client, isBinding func() bool, problems *status.Board, clock clock.WithTicker) *EndingRecorder {
	return &EndingRecorder{ledger: l, client: client, isBinding: isBinding, clock: clock, failures: newFailureReporter(l, problems)}
}

// Run records until ctx ends.
func (r *EndingRecorder) Run(ctx context.Context) {
	ticker := r.clock.NewTicker(successorPatience / 2)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C():
		}
		// While pods are being bound, the successors may only be waiting for their turn.
		patience := successorPatience
		if r.isBinding() {
			patience = time.Minute
		}
		r.failures.report(ctx, r.record(ctx, r.clock.Now().Add(-patience)))
	}
}

// Flush records all that are known, for a scheduler that stops.
func (r *EndingRecorder) Flush(ctx context.Context) {
	r.failures.report(ctx, r.record(ctx, r.clock.Now()))
}

// record stops at the first error, since the next write would fare no better.
func (r *EndingRecorder) record(ctx context.Context, endedBy time.Time) error {
	for _, lease := range r.ledger.UnrecordedEndings(endedBy) {
		if r.ledger.Lease(lease.Name) != lease {
			continue
		}
		if err := r.client.RecordEnding(ctx, lease); err != nil {
			return err
		}
	}
	return nil
}
