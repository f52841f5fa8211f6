package leases

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// collectNotesEvery is long, since each round lists the notes of all pools. A round that is put off or fails is repeated after collectEvery.
const collectNotesEvery = 10 * time.Minute

// NoteCollector deletes the record and the conditions of each pool that has been gone for a day. It first marks their Leases,
// so that the day runs on across leaders, and takes the mark off if the pool returns.
type NoteCollector struct {
	leases   coordinationclient.LeaseInterface
	ledger   *ledger.Ledger
	guard    *controller.Guard
	clock    clock.Clock
	failures failureReporter
}

// NewNoteCollector returns a collector of those among the Leases that this installation, or an earlier release, has written.
func NewNoteCollector(leases coordinationclient.LeaseInterface, l *ledger.Ledger, guard *controller.Guard, problems *status.Board, clock clock.Clock) *NoteCollector {
	return &NoteCollector{leases: leases, ledger: l, guard: guard, clock: clock, failures: newFailureReporter(l, problems)}
}

// Run collects until ctx ends.
func (c *NoteCollector) Run(ctx context.Context) {
	for {
		isPutOff, err := c.collect(ctx)
		c.failures.report(ctx, err)
		pause := collectNotesEvery
		if isPutOff || err != nil {
			pause = collectEvery
		}
		select {
		case <-ctx.Done():
			return
		case <-c.clock.After(pause):
		}
	}
}

// collect stops at the first error, and if the roster may be a stale copy.
func (c *NoteCollector) collect(ctx context.Context) (isPutOff bool, _ error) {
	for _, kind := range []claim.PoolNoteKind{claim.RecordNote, claim.ConditionsNote} {
		notes, err := kind.ReadExisting(ctx, c.leases)
		if err != nil {
			return false, err
		}
		for pool, note := range notes {
			isPutOff, err := c.advance(ctx, pool, note)
			if isPutOff || (err != nil && !apierrors.IsConflict(err)) {
				return isPutOff, err
			}
		}
	}
	return false, nil
}

// advance takes the next step for one note, if any is due.
func (c *NoteCollector) advance(ctx context.Context, pool roster.PoolKey, note *claim.Note) (isPutOff bool, _ error) {
	r := c.ledger.Roster()
	unusedSince := note.UnusedSince()
	isMarked := !unusedSince.IsZero()
	switch {
	case isMarked && r.Pool(pool) != nil:
		return false, note.SaveAs(ctx, r.SchedulerName, note.Text())
	case note.IsAnothers(r.SchedulerName) || !c.ledger.IsPoolGone(pool):
		return false, nil
	case isMarked && c.clock.Since(unusedSince) < claim.Retention:
		return false, nil
	}
	if staleFor, err := c.guard.Confirm(ctx, r.Hash); err != nil || staleFor > 0 {
		return staleFor > 0, err
	}
	if isMarked {
		return false, note.DeleteUnchanged(ctx)
	}
	return false, note.MarkUnused(ctx, c.clock.Now())
}
