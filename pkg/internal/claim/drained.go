package claim

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// RecordDrained notes in its Lease that the pod of an agent's last claim was evicted by a drain. The ticket stays as it is,
// and the next claim drops the note. Nothing is written if the Lease has the note, or has changed since that claim was read.
func (c *Client) RecordDrained(ctx context.Context, last *ledger.Claim) error {
	lease := c.ledger.Lease(last.LeaseName())
	if last.Drained || !lease.Names(last.Pod.UID) || lease.Claim != last {
		return nil
	}
	drained := *last
	drained.Drained = true
	if err := c.write(ctx, lease, &drained); err != nil && !apierrors.IsConflict(err) {
		return err
	}
	return nil
}
