package claim

import (
	"context"
	"fmt"
	"maps"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// Retention is how long a Lease is kept once it is known to be dead. It outlasts any request in flight,
// and any error in a scheduler's clock, so the epoch that the agent would start again from is higher.
const Retention = 24 * time.Hour

// unusedSinceKey is on the note of a pool that has gone, and has when that was found, in RFC 3339. Any other write drops it.
const unusedSinceKey = "agent-scheduler.io/unused-since"

// Collect takes the next step towards deleting a Lease that nothing needs. It first records in the Lease
// that its pod has ended, and deletes it a day later, or once its history has expired. Either fails if the Lease has been claimed meanwhile.
func (c *Client) Collect(ctx context.Context, lease *ledger.Lease) error {
	since, now := lease.Claim.DeadSince, c.clock.Now()
	if since != 0 && now.Sub(time.Unix(since, 0)) < Retention {
		return nil
	}
	if since != 0 && lease.Claim.HasHistory() && now.Sub(time.Unix(since, 0)) < history.Retention {
		return nil
	}
	if _, certain := c.ledger.HasEnded(lease.Claim.Pod.UID); !certain {
		if pod, err := c.readPod(ctx, lease.Claim.Pod); err != nil || (pod != nil && !kube.HasPodEnded(pod)) {
			return err
		}
	}
	if since == 0 {
		dead := *lease.Claim
		dead.DeadSince = now.Unix()
		return c.write(ctx, lease, &dead)
	}
	unchanged := metav1.Preconditions{UID: &lease.UID, ResourceVersion: &lease.ResourceVersion}
	err := c.api.CoordinationV1().Leases(c.namespace).Delete(ctx, lease.Name, metav1.DeleteOptions{Preconditions: &unchanged})
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("deleting Lease %s: %w", lease.Name, err)
	}
	c.ledger.DeleteLease(lease.Name, lease.UID)
	return nil
}

// UnusedSince returns when the pool of a note that exists was found to be gone. It is zero if the note has no such mark.
func (n *Note) UnusedSince() time.Time {
	since, _ := time.Parse(time.RFC3339, n.lease.Annotations[unusedSinceKey]) // a damaged mark is none
	return since
}

// MarkUnused starts the Retention of a note that exists. It fails if the note has been written meanwhile.
func (n *Note) MarkUnused(ctx context.Context, now time.Time) error {
	annotations := maps.Collect(maps.All(n.lease.Annotations))
	annotations[unusedSinceKey] = now.UTC().Format(time.RFC3339)
	return n.write(ctx, annotations)
}

// DeleteUnchanged deletes a note that exists. It fails if the note has been written meanwhile.
func (n *Note) DeleteUnchanged(ctx context.Context) error {
	unchanged := metav1.Preconditions{UID: &n.lease.UID, ResourceVersion: &n.lease.ResourceVersion}
	if err := n.leases.Delete(ctx, n.name, metav1.DeleteOptions{Preconditions: &unchanged}); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("deleting Lease %s: %w", n.name, err)
	}
	n.lease = nil
	return nil
}
