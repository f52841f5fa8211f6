package leases

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	klog "k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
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
	// refused is the pool under which a refusal is reported.
	refused roster.PoolKey
	// unused has the version of each Lease that the last round found unused.
	unused map[string]string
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
		c.report(ctx, c.collect(ctx))
		select {
		case <-ctx.Done():
			return
		case <-ticker.C():
		}
	}
}

// collect stops at the first error, since the next write would fare no better.
func (c *Collector) collect(ctx context.Context) (err error) {
	before := c.unused
	c.unused = map[string]string{}
	for _, lease := range c.ledger.Unused() {
		if c.finder.IsLastUser(lease.Claim) {
			continue
		}
		if lease.Claim.DeadSince == 0 {
			c.unused[lease.Name] = lease.ResourceVersion
		}
		if err != nil || (lease.Claim.DeadSince == 0 && before[lease.Name] != lease.ResourceVersion) {
			continue
		}
		if err = c.client.Collect(ctx, lease); apierrors.IsConflict(err) {
			err = nil
		}
	}
	return err
}

// report puts a refusal under the first pool, where kubectl agents check shows it. Which Lease it was does not matter.
func (c *Collector) report(ctx context.Context, err error) {
	pool := roster.PoolKey{Namespace: c.ledger.Roster().LeaseNamespace}
	if pools := c.ledger.Roster().Pools; len(pools) > 0 {
		pool = pools[0].PoolKey
	}
	if !audit.IsRefusal(err) || pool != c.refused {
		c.refusals.Update(c.refused, nil)
		c.refused = roster.PoolKey{}
	}
	if audit.IsRefusal(err) && c.refused != pool {
		c.refused = pool
		c.refusals.Update(pool, []status.Problem{status.OfRefusedWrite(pool.Agent(""), err)})
	} else if err != nil && !audit.IsRefusal(err) && ctx.Err() == nil {
		klog.FromContext(ctx).Error(err, "Cannot collect unused Leases, and will try again")
	}
}
