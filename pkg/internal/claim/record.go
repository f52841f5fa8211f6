package claim

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
)

// Superseded reports whether h comes from the Lease of an earlier attempt to
// schedule its pod, as it can while the Leases' cache is behind the pods'. Nothing
// may then be done on its word. The ledger learns of the later Lease.
func (c *Client) Superseded(ctx context.Context, h *ledger.Holder) (bool, error) {
	shown, epoch := ledger.ShownAgent(h.Pod), ledger.ShownEpoch(h.Pod)
	if h.Ticket == "" || (h.Agent == shown && h.Epoch == epoch) {
		return false, nil
	}
	// Or the annotations have been edited, so they only say which Lease to ask.
	name := ledger.AgentLease(shown)
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return false, nil
	}
	witness, err := c.readLease(ctx, name, c.ledger.Lease(name))
	if err != nil || !witness.Names(h.Pod.UID) {
		return false, err
	}
	later := witness.Claim
	return later.Epoch == epoch && (later.Ticket == "" || kube.IsNewerVersion(later.Ticket, h.Ticket)), nil
}

// Record makes the Leases say that a bound pod holds its agent and devices, and
// that it meets the needs with that hash.
func (c *Client) Record(ctx context.Context, h *ledger.Holder, needs string) error {
	if superseded, err := c.Superseded(ctx, h); superseded || err != nil {
		return err
	}
	agent := &ledger.Claim{
		Pod: ledger.RefTo(h.Pod), Pool: h.Agent.Pool.Name, Agent: h.Agent.Name, Node: h.Pod.Spec.NodeName,
		Epoch: h.Epoch, Devices: h.Devices, Needs: needs, Revision: h.Revision, RunsAs: h.RunsAs, Owner: kube.ControllerUID(h.Pod),
	}
	if h.Borrows() {
		agent.Borrow(c.ledger.LastClaim(h.Agent))
	}
	agent.Seats = c.ledger.Seats(h.Pod.UID, h.Agent, agent.Node, h.Devices.Labels())
	inForce := c.ledger.Roster()
	agent.Locate(inForce)
	if !inForce.Declares(h.Agent) {
		agent.Formerly = h.Formerly() // the rename may just have been undone
	}
	current := c.currentLineage(h)
	agent.Selector = cmp.Or(agent.Selector, current.Selector) // the pool may just have left the roster
	agent.Beside, agent.BesideSelectors = current.Beside, current.BesideSelectors
	if h.Attested() {
		agent.Mounts = h.Mounts() // the roster's may have been edited since
	}
	agent.OrdinalClaims = h.OrdinalClaims()
	agent.ForgottenAt = h.ForgottenAt()
	agent.Twins = h.Twins()
	agent.Volumes, agent.SeenVolumes = c.volumesOf(h)
	// The cache may show a holder that has ended, and whose Lease has rightly moved on.
	running := func() error {
		pod, err := c.readPod(ctx, agent.Pod)
		if err == nil && (pod == nil || kube.HasPodEnded(pod)) {
			return errHolderGone
		}
		return err
	}
	for _, claim := range agent.WithDevices() {
		if recorded(c.ledger.Lease(claim.LeaseName()), claim) {
			continue
		}
		if _, err := c.swap(ctx, claim, running); errors.Is(err, errHolderGone) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

var errHolderGone = errors.New("the holder has ended")

// Recorded reports whether, as far as the ledger knows, a holder's Leases say all that Record would write.
func (c *Client) Recorded(h *ledger.Holder) bool {
	if !h.Lease.Names(h.Pod.UID) {
		return false
	}
	if h.Lease.Claim.Lineage().IsBehind(c.currentLineage(h)) {
		return false
	}
	return len(h.Devices) == 0 || !slices.ContainsFunc(h.Lease.Claim.WithDevices(), func(claimed *ledger.Claim) bool {
		return !c.ledger.Lease(claimed.LeaseName()).Names(h.Pod.UID)
	})
}

// currentLineage returns what a holder's Lease should say of its pool and its namesakes.
func (c *Client) currentLineage(h *ledger.Holder) lineage.Record {
	r := c.ledger.Roster()
	known := h.Lineage()
	current := known.Refreshed(r)
	// A selector that leaves the pod out may be that of another pool, which has only taken the name of the pod's.
	if pool := r.Pool(h.Agent.Pool); pool != nil && !pool.Selects(h.Pod) {
		current.Selector = known.Selector
	}
	return current
}

// volumesOf returns the volumes to record for a running holder, and those in its agent's Lease that they replace.
func (c *Client) volumesOf(h *ledger.Holder) (own, replaced map[string]string) {
	present := c.ledger.Lease(ledger.AgentLease(h.Agent))
	if present == nil || present.Claim == nil {
		return h.Volumes(), nil
	}
	// The Lease under an earlier name of the pool may name the pod too, and still have a volume from before it.
	if present.Claim.Pod.UID == h.Pod.UID && present.Claim.MovedTo == "" {
		return h.Volumes(), nil
	}
	if len(h.Volumes()) > 0 || present.Claim.Outgrown(c.ledger.Roster()) {
		return h.Volumes(), present.Claim.Volumes
	}
	return nil, nil
}
