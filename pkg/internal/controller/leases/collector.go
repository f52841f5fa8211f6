package leases

import (
	"context"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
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
	failures failureReporter
	// unusedVersions has the resourceVersion of each Lease that the last round found unused and not yet marked as dead.
	unusedVersions map[string]string
}

// NewCollector returns a collector that writes through client. The storage is nil if the profile does not run VolumeBinding.
func NewCollector(l *ledger.Ledger, storage volumes.Lookup, client *claim.Client, problems *status.Board, clock clock.WithTicker) *Collector {
	return &Collector{ledger: l, finder: volumes.Finder{Lookup: storage, Ledger: l}, client: client, clock: clock, failures: newFailureReporter(l, problems)}
}

// Run collects until ctx ends.
func (c *Collector) Run(ctx context.Context) {
	ticker := c.clock.NewTicker(collectEvery)
	defer ticker.Stop()
	for {
		err := c.collect(ctx)
		c.failures.report(ctx, err)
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
