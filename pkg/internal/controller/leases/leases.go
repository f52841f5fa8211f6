// Package leases rebuilds the Leases of holders that have none, as after a restore
// or the renaming of a pool, and reports impostors. It may not end a pod.
package leases

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Controller keeps a Lease for all that each holder has.
type Controller struct {
	client    *claim.Client
	ledger    *ledger.Ledger
	queue     *controller.Queue
	conflicts *audit.Standing
}

// NewController returns a controller that writes through client.
func NewController(l *ledger.Ledger, client *claim.Client, recorder *audit.Recorder, clock clock.WithTicker) *Controller {
	c := &Controller{ledger: l, client: client, queue: controller.NewQueue("leases", clock), conflicts: recorder.Standing()}
	c.queue.Follow(l)
	return c
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *Controller) sync(ctx context.Context, pool roster.PoolKey) (time.Duration, error) {
	view := c.ledger.PoolView(pool)
	var conflicts []audit.Entry
	for _, impostor := range view.Impostors {
		conflicts = append(conflicts, audit.About(impostor.Holder, audit.AgentConflict, fmt.Sprintf(
			"This pod claims %s, which belongs to pod %s. It is kept out of DNS; delete it", impostor.What, ledger.RefTo(impostor.Of.Pod))))
	}
	var failure error
	for _, h := range view.Holders {
		if view.Roster.Pool(pool) == nil || c.whole(h) {
			continue
		}
		var held *claim.HeldError
		if err := c.client.Record(ctx, h, h.Needs); errors.As(err, &held) {
			conflicts = append(conflicts, audit.About(h, audit.AgentConflict, "This pod's Leases cannot be rebuilt: "+held.Error()))
		} else if err != nil {
			failure = err
			break
		}
	}
	c.conflicts.Update(pool, conflicts)
	if len(conflicts) > len(view.Impostors) {
		return conflictRecheck, failure
	}
	return 0, failure
}

// conflictRecheck is for a Lease that names a pod of which this pool hears nothing.
const conflictRecheck = 5 * time.Second

func (c *Controller) whole(h *ledger.Holder) bool {
	if !h.Lease.Names(h.Pod.UID) {
		return false
	}
	return len(h.Devices) == 0 || !slices.ContainsFunc(h.Lease.Claim.WithDevices(), func(claimed *ledger.Claim) bool {
		return !c.ledger.Lease(claimed.LeaseName()).Names(h.Pod.UID)
	})
}
