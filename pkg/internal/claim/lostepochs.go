package claim

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// RecordLostEpochs is for a cluster that has gone back to an earlier state. It notes in each agent's Lease a
// higher epoch that the ledger knows of, so that the next process gives out a higher one still. The next claim drops the note.
func (c *Client) RecordLostEpochs(ctx context.Context) error {
	leases := c.api.CoordinationV1().Leases(c.namespace)
	list, err := leases.List(ctx, metav1.ListOptions{LabelSelector: KindLabel + "=agent"})
	if err != nil {
		return fmt.Errorf("listing Leases: %w", err)
	}
	for _, object := range list.Items {
		stored := ledger.DecodeLease(&object)
		if stored.Claim == nil {
			continue
		}
		if known := c.ledger.HighestEpoch(stored.Claim.AgentKey()); known > max(stored.Claim.Epoch, stored.LostEpoch) {
			object.Annotations[ledger.LostEpochKey] = strconv.FormatInt(known, 10)
			_, updateErr := leases.Update(ctx, &object, metav1.UpdateOptions{})
			err = errors.Join(err, updateErr)
		}
	}
	return err
}
