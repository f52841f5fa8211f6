package disruption

import (
	"context"
	"errors"
	"slices"
	"time"

	klog "k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

const (
	// soon asks for another sync as soon as the pool has rested.
	soon = time.Millisecond
	// leaseRetry is for a Lease that is refused, since quotas are not watched.
	leaseRetry = 5 * time.Second
)

func (c *Controller) sync(ctx context.Context, pool roster.PoolKey) (again time.Duration, err error) {
	again, unchecked, err := c.step(ctx, pool)
	if unchecked && err == nil {
		// The places are kept now, so a cluster that is read from here on cannot lose them to our own pods.
		again, unchecked, err = c.step(ctx, pool)
	}
	if unchecked {
		again = soon
	}
	return again, err
}

// step decides once, and acts. It reports whether an eviction awaits its last check.
func (c *Controller) step(ctx context.Context, key roster.PoolKey) (again time.Duration, unchecked bool, err error) {
	view, s := c.config.Ledger.PoolView(key), c.poolState(key)
	s.evictor.catchUp(view)
	pool := view.Roster.Pool(key)
	if pool == nil {
		c.forget(key)
		return 0, false, nil
	}
	doubted, err := c.config.Guard.StaleFor(ctx, view.Roster.Hash)
	if err == nil && !s.note.Current() {
		err = c.reload(ctx, s, pool, view)
	}
	if err != nil {
		return 0, false, err
	}
	state := c.state(ctx, s, pool, view)
	state.RosterMayBeStale = doubted > 0 || view.Roster.Stored
	c.nodes.SetAll(key, true) // until it is known that a change during the decision does not matter
	decision := disruption.Decide(state)
	s.memory = decision.Memory
	c.publish(klog.FromContext(ctx), key, decision)

	evictions, err := c.stillWanted(ctx, pool, decision.Evict)
	if err != nil {
		return 0, false, err
	}
	if len(evictions) < len(decision.Evict) {
		if decision.Evict, decision.RequeueAfter = evictions, soon; len(evictions) == 0 {
			return soon, false, nil
		}
	}
	if ok, err := c.mayEvict(ctx, view.Roster, decision.Evict); err != nil {
		return 0, false, err
	} else if !ok {
		return soon, false, nil
	}
	if text := decision.Record.Encode(); text != s.note.Text() && (s.note.Text() != "" || text != "{}") {
		if err := s.note.Save(ctx, text); err != nil {
			return 0, false, err
		}
	}
	c.config.Ledger.SetReservations(key, decision.Reservations)

	again, err = c.evict(ctx, key, view, decision.Evict)
	if err != nil {
		return 0, false, err
	}
	unchecked = slices.ContainsFunc(decision.Evict, func(e disruption.Eviction) bool { return !e.Checked })
	return controller.Sooner(again, controller.Sooner(doubted, decision.RequeueAfter)), unchecked, c.confirm(ctx, pool, decision.Confirm)
}

// reload reads a pool's record, and keeps its places before any counts as checked: a write that seemed to fail may have stored them.
func (c *Controller) reload(ctx context.Context, s *poolState, pool *roster.Pool, view *ledger.View) error {
	if err := s.note.Load(ctx); err != nil {
		return err
	}
	c.config.Ledger.SetReservations(pool.PoolKey, disruption.Reservations(c.state(ctx, s, pool, view)))
	return nil
}

// stillWanted leaves out the evictions that rest on custom resources which have been edited since. A tenant cannot put its grant off so.
func (c *Controller) stillWanted(ctx context.Context, pool *roster.Pool, evictions []disruption.Eviction) ([]disruption.Eviction, error) {
	forEdit := func(e disruption.Eviction) bool { return !e.EnforcesGrant }
	if !slices.ContainsFunc(evictions, forEdit) {
		return evictions, nil
	}
	if current, err := c.config.Guard.Current(ctx, pool); err != nil || current {
		return evictions, err
	}
	return slices.DeleteFunc(slices.Clone(evictions), forEdit), nil
}

// mayEvict checks with the API server that the roster and the holders are what the caches say.
func (c *Controller) mayEvict(ctx context.Context, r *roster.Roster, evictions []disruption.Eviction) (bool, error) {
	if len(evictions) == 0 {
		return true, nil
	}
	if doubted, err := c.config.Guard.Confirm(ctx, r.Hash); err != nil || doubted > 0 {
		return false, err
	}
	for _, eviction := range evictions {
		if superseded, err := c.config.Claims.Superseded(ctx, eviction.Holder); err != nil || superseded {
			return false, err
		}
	}
	return true, nil
}

// confirm records in their Leases that holders meet their agents' present needs. Each write brings another sync.
func (c *Controller) confirm(ctx context.Context, pool *roster.Pool, holders []*ledger.Holder) error {
	for _, h := range holders[:min(len(holders), maxConfirms)] {
		var held *claim.HeldError // the leases controller reports that
		if err := c.config.Claims.Record(ctx, h, pool.Find(h.Agent.Name).Needs.Hash); err != nil && !errors.As(err, &held) {
			return err
		}
	}
	return nil
}

// publish tells users what a decision has found.
func (c *Controller) publish(logger klog.Logger, pool roster.PoolKey, decision disruption.Decision) {
	c.nodes.SetAll(pool, decision.WatchesNodes)
	drifted := map[disruption.Cause]int{}
	for _, f := range decision.Findings {
		drifted[f.Cause]++
	}
	audit.SetDrifted(pool, drifted)
	c.reports.Update(pool, status.OfReports(pool, decision.Reports))

	if logger := logger.V(4); logger.Enabled() {
		for _, why := range decision.Waits {
			logger.Info("Holders that are due to be evicted wait", "why", why)
		}
		for _, report := range decision.Reports {
			logger.Info("A holder is not evicted now", "why", report.Note)
		}
		for _, kept := range decision.Reservations {
			logger.Info("Keeping a place", "agent", kept.Agent.Name, "node", kept.Node, "devices", kept.Devices, "holder", kept.Holder)
		}
	}
}

// forget is for a pool that has left the roster. Its holders run on, and its record stays in case it returns.
func (c *Controller) forget(pool roster.PoolKey) {
	c.config.Ledger.SetReservations(pool, nil)
	c.nodes.SetAll(pool, false)
	c.reports.Update(pool, nil)
	c.refusals.Update(pool, nil)
	audit.SetDrifted(pool, nil)
	if c.pools[pool].evictor.idle() {
		delete(c.pools, pool)
	}
}
