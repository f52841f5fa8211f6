package disruption

import (
	"cmp"
	"context"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// saveRecord makes no Lease for a pool that has never had anything to record.
func saveRecord(ctx context.Context, note *claim.Note, record disruption.Record) error {
	encoded := record.Encode()
	if encoded == cmp.Or(note.Text(), "{}") {
		return nil
	}
	return note.Save(ctx, encoded)
}

// reloadRecord reads a pool's record, and reserves its places before any counts as checked: a write that seemed to fail may have stored them.
func (c *Controller) reloadRecord(ctx context.Context, own *poolState, pool *roster.Pool, view *ledger.View) error {
	if err := own.note.Load(ctx); err != nil {
		return err
	}
	c.config.Ledger.SetReservations(pool.PoolKey, disruption.Reservations(c.stateOf(ctx, own, pool, view)))
	return nil
}
