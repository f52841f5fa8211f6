package claim

import (
	"context"
	"errors"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// swap writes claim into its Lease if the ticket there is dead, and returns it
// with its epoch. For a pod that is already bound, check must confirm that it
// still runs.
func (c *Client) swap(ctx context.Context, claim *ledger.Claim, check func() error) (*ledger.Claim, error) {
	name := claim.LeaseName()
	// A stale Lease only makes the write fail, so the first try uses the cache.
	present := c.ledger.Lease(name)
	var err error
	for range attempts {
		if check != nil {
			if err := check(); err != nil {
				return nil, err
			}
		}
		if recorded(present, claim) {
			return present.Claim, nil
		}
		next := *claim
		if next.Quarantine, err = c.quarantineFor(present, claim); err == nil {
			err = withoutOthersNames(ctx, c.clear(ctx, present, claim), present, claim)
		}
		if err == nil {
			next.KeptFor = c.ledger.KeptFor(present, next.Quarantine)
			next.Epoch, next.Volumes = c.epoch(present, claim), c.volumeRecord(present, claim)
			if err = c.write(ctx, present, &next); err == nil {
				return &next, nil
			}
		}
		if !apierrors.IsConflict(err) && !apierrors.IsAlreadyExists(err) && !apierrors.IsNotFound(err) {
			return nil, err
		}
		var readErr error
		if present, readErr = c.readLease(ctx, name, present); readErr != nil {
			return nil, readErr
		}
	}
	return nil, fmt.Errorf("claiming in namespace %s: %w", c.namespace, err)
}

// disown gives back the Leases of earlier attempts for a pod that now gets no
// agent. Once it is bound, no agent's Lease could confirm that they are left out.
func (c *Client) disown(ctx context.Context, pod *corev1.Pod) error {
	for _, known := range c.ledger.LeasesNaming(pod.UID) {
		present, err := c.readLease(ctx, known.Name, known)
		if err != nil {
			return err
		}
		if present.Claim.Pod.UID != pod.UID {
			continue
		}
		if err := c.clear(ctx, present, &ledger.Claim{Pod: ledger.RefTo(pod), Ticket: pod.ResourceVersion}); err != nil {
			return err
		}
		returned := *present.Claim
		returned.Pod.UID, returned.Ticket = ledger.Nobody, ""
		if err := c.write(ctx, present, &returned); err != nil {
			return err
		}
	}
	return nil
}

// recorded reports whether the Lease of a bound pod says all that claim would.
// That happens when the pod's cache is ahead of the Leases'.
func recorded(present *ledger.Lease, claim *ledger.Claim) bool {
	return claim.Ticket == "" && present.Names(claim.Pod.UID) && (claim.Needs == "" || claim.Needs == present.Claim.Needs) &&
		!present.Claim.Lineage().IsBehind(claim.Lineage()) &&
		maps.Equal(claim.Seats, present.Claim.Seats) && present.Claim.MovedTo == ""
}

// errOtherSource is met only by a scheduler that chose before it had seen the Lease.
var errOtherSource = errors.New("the agent's Lease records the volumes of another node or device that has the same name")

// clear makes sure that the ticket in present is dead, so that wanted may replace it.
// A deleted Lease's last ticket is no different from any other.
func (c *Client) clear(ctx context.Context, present *ledger.Lease, wanted *ledger.Claim) error {
	if present == nil || present.Claim == nil {
		return nil
	}
	old := present.Claim
	if wanted.Ticket == "" && old.Pod.UID == wanted.Pod.UID {
		return nil // a bound pod's own Lease is being rebuilt
	}
	if old.Lineage().HasMovedBeside(wanted.Lineage()) {
		return nil // it is for the agent that left this pool, beside which there is now another
	}
	if wanted.MovedTo == "" && old.Outgrown(c.ledger.Roster()) {
		return nil // it is for the agent of a pool that had this name before
	}
	if !present.Deleted && wanted.TakesStorageOfOtherSource(old, c.ledger.Roster()) {
		return errOtherSource
	}
	if _, certain := c.ledger.HasEnded(old.Pod.UID); certain {
		return nil
	}
	pod, err := c.readPod(ctx, old.Pod)
	switch {
	case err != nil:
		return err
	case pod == nil || kube.HasPodEnded(pod):
		return nil
	case pod.Spec.NodeName != "":
		return c.checkLeftOut(ctx, old, pod)
	case pod.ResourceVersion != old.Ticket:
		return nil
	}
	// The ticket is live: some scheduler may be about to bind with it, even if it
	// names the pod that is being scheduled here.
	if err := c.void(ctx, pod); err != nil {
		return err
	}
	if pod.UID == wanted.Pod.UID {
		return errPodChanged
	}
	return nil
}

// checkLeftOut returns a HeldError unless the pod that old names was bound without it.
func (c *Client) checkLeftOut(ctx context.Context, old *ledger.Claim, pod *corev1.Pod) error {
	name := ledger.AgentLease(ledger.ShownAgent(pod))
	if name != old.LeaseName() && len(validation.IsDNS1123Subdomain(name)) == 0 {
		witness, err := c.readLease(ctx, name, c.ledger.Lease(name))
		if err != nil {
			return err
		}
		if witness != nil && witness.Claim.LeavesOut(old, pod) {
			return nil
		}
	}
	return &HeldError{Claim: old}
}

// epoch returns the epoch to record with claim.
func (c *Client) epoch(present *ledger.Lease, claim *ledger.Claim) int64 {
	if claim.Device != "" {
		return 0
	}
	var last ledger.Claim
	if present != nil && present.Claim != nil {
		last = *present.Claim
	}
	if claim.Ticket == "" {
		return max(claim.Epoch, last.Epoch) // the pod has its epoch already
	}
	if claim.Epoch != 0 {
		return max(claim.Epoch, last.Epoch+1) // it is shared by several Leases
	}
	// The clock covers holders that the Lease has missed: it may be new, restored
	// from a backup, or left from before its pool was renamed and renamed back.
	return max(last.Epoch+1, c.ledger.HighestEpoch(claim.AgentKey())+1, c.clock.Now().UnixMilli())
}

// write replaces exactly the Lease in hand. Without the UID, an update would
// bring back a Lease that has been deleted.
func (c *Client) write(ctx context.Context, present *ledger.Lease, claim *ledger.Claim) error {
	lease, err := encode(c.namespace, claim, c.clock.Now())
	if err != nil {
		return err
	}
	if err := c.addHistory(ctx, lease, claim); err != nil {
		return err
	}
	leases := c.api.CoordinationV1().Leases(c.namespace)
	if present == nil || present.Deleted {
		lease, err = leases.Create(ctx, lease, metav1.CreateOptions{})
	} else {
		lease.UID, lease.ResourceVersion, lease.ManagedFields = present.UID, present.ResourceVersion, noManagedFields()
		lease, err = leases.Update(ctx, lease, metav1.UpdateOptions{})
	}
	if err != nil {
		return fmt.Errorf("writing Lease %s: %w", claim.LeaseName(), err)
	}
	c.ledger.SetLease(ledger.Lease{Name: lease.Name, UID: lease.UID, ResourceVersion: lease.ResourceVersion, Claim: claim})
	return nil
}

// readLease reads a Lease from the API server. If it is gone or cannot be read,
// the result keeps the last claim known.
func (c *Client) readLease(ctx context.Context, name string, known *ledger.Lease) (*ledger.Lease, error) {
	object, err := c.api.CoordinationV1().Leases(c.namespace).Get(ctx, name, metav1.GetOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("reading Lease %s: %w", name, err)
	}
	if cached := c.ledger.Lease(name); cached != nil {
		known = cached
	}
	if err == nil {
		lease := ledger.DecodeLease(object)
		c.ledger.SetLease(lease)
		if lease.Claim == nil && known != nil {
			lease.Claim = known.Claim
		}
		return &lease, nil
	}
	if known == nil {
		return nil, nil
	}
	gone := *known
	gone.Deleted = true
	return &gone, nil
}
