package leases

import (
	"context"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// collectEvery is also how long a Lease must be unused before that is written in it, so that a replaced holder costs no such write.
const collectEvery = 30 * time.Second

// Collector deletes the Leases of devices and agents that have gone. They belong to no pool, so it has no queue.
type Collector struct {
	client   *claim.Client
	ledger   *ledger.Ledger
	finder   volumes.Finder
	clock    clock.WithTicker
	refusals *status.Source
	// refusalPool is the pool under which a refusal is reported. It is zero if there is none.
	refusalPool roster.PoolKey
	// unusedVersions has the resourceVersion of each Lease that the last round found unused and not yet marked as dead.
	unusedVersions map[string]string
}

// NewCollector returns a collector that writes through client. The storage is nil if the profile does not run VolumeBinding.
func NewCollector(l *ledger.Ledger, storage volumes.Lookup, client *claim.Client, problems *status.Board, clock clock.WithTicker) *Collector {
	return &Collector{ledger: l, finder: volumes.Finder{Lookup: storage, Ledger: l}, client: client, clock: clock, refusals: problems.NewSource()}
}

// Run collects until ctx ends.
func (c *Collector) Run(ctx context.Context) {
	ticker := c.clock.NewTicker(collectEvery)
	defer ticker.Stop()
	for {
		err := c.collect(ctx)
		c.report(ctx, err)
		select {
		case <-ctx.Done():
			return
		case <-ticker.C():
		}
	}
}

// collect stops at the first error, since the next write would fare no better.
func (c *Collector) collect(ctx context.Context) error {
	unused := slices.DeleteFunc(c.ledger.Unused(), func(lease *ledger.Lease) bool { return c.finder.IsLastUser(lease.Claim) })
	lastRound := c.unusedVersions
	c.unusedVersions = map[string]string{}
	var due []*ledger.Lease
	for _, lease := range unused {
		isMarkedDead := lease.Claim.DeadSince != 0
		if !isMarkedDead {
			c.unusedVersions[lease.Name] = lease.ResourceVersion
		}
		if isMarkedDead || lastRound[lease.Name] == lease.ResourceVersion {
			due = append(due, lease)
		}
	}
	for _, lease := range due {
		if err := c.client.Collect(ctx, lease); err != nil && !apierrors.IsConflict(err) {
			return err
		}
	}
	return nil
}

// report keeps a condition for as long as the API server refuses, and logs any other error. Which Lease it was does not matter.
func (c *Collector) report(ctx context.Context, err error) {
	if !claim.IsRefusal(err) {
		c.clearRefusal()
		if err != nil && ctx.Err() == nil {
			klog.FromContext(ctx).Error(err, "Cannot collect unused Leases, and will try again")
		}
		return
	}
	if pool := poolForRefusal(c.ledger.Roster()); pool != c.refusalPool {
		c.clearRefusal()
		c.refusalPool = pool
		c.refusals.Update(pool, []status.Problem{status.OfRefusedWrite(pool.Agent(""), err)})
	}
}

func (c *Collector) clearRefusal() {
	c.refusals.Update(c.refusalPool, nil)
	c.refusalPool = roster.PoolKey{}
}

// poolForRefusal returns the first pool, where kubectl agents check shows a condition.
func poolForRefusal(r *roster.Roster) roster.PoolKey {
	if len(r.Pools) == 0 {
		return roster.PoolKey{Namespace: r.LeaseNamespace}
	}
	return r.Pools[0].PoolKey
}
