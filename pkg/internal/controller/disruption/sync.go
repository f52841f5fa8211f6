package disruption

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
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
	// obstacleRetry is for a write that a successor needs and that would be refused, since policies are not watched.
	obstacleRetry = 5 * time.Second
)

func (c *Controller) sync(ctx context.Context, pool roster.PoolKey) (requeueAfter time.Duration, err error) {
	result, err := c.decideAndAct(ctx, pool)
	if result.awaitsLastCheck && err == nil {
		// The places are reserved now, so a cluster that is read from here on cannot lose them to our own pods.
		result, err = c.decideAndAct(ctx, pool)
	}
	if result.awaitsLastCheck {
		return soon, err
	}
	return result.requeueAfter, err
}

type syncResult struct {
	requeueAfter time.Duration
	// awaitsLastCheck is set if an eviction needs a second decision: see disruption.Eviction.Checked.
	awaitsLastCheck bool
}

func (c *Controller) decideAndAct(ctx context.Context, key roster.PoolKey) (syncResult, error) {
	view := c.config.Ledger.PoolView(key)
	c.followRenames(view.Roster)
	own := c.poolState(key)
	own.evictor.catchUp(view)
	pool := view.Roster.Pool(key)
	if pool == nil {
		requeueAfter, err := c.forget(ctx, key)
		return syncResult{requeueAfter: requeueAfter}, err
	}
	// A refusal may last. Nobody is evicted meanwhile, but what is under way must still come to its end.
	staleFor, unrecorded := c.config.Guard.StaleFor(ctx, view.Roster.Hash)
	if unrecorded != nil && !claim.IsRefusal(unrecorded) {
		return syncResult{}, unrecorded
	}
	isInDoubt := staleFor > 0 || unrecorded != nil
	if err := c.loadRecord(ctx, own, pool, view, isInDoubt); err != nil {
		return syncResult{}, err
	}
	state := c.stateOf(ctx, own, pool, view)
	state.RosterMayBeStale = isInDoubt || view.Roster.Stored
	state.RosterIsUnrecorded = unrecorded != nil
	c.nodes.SetAll(key, true) // until it is known that a change during the decision does not matter
	decision := disruption.Decide(state)
	own.memory = decision.Memory
	c.config.Ledger.SetRemovals(key, decision.Removals(pool))
	c.publish(klog.FromContext(ctx), key, decision)

	result, err := c.carryOut(ctx, pool, view, decision)
	result.requeueAfter = controller.Sooner(result.requeueAfter, staleFor)
	if err == nil {
		result.requeueAfter = controller.Sooner(result.requeueAfter, own.record.verifyAfter(c.config.Clock.Now()))
	}
	return result, cmp.Or(unrecorded, err)
}

// carryOut stores the record and reserves the places before it evicts anybody. It does neither if the decision rests on caches that are behind.
func (c *Controller) carryOut(ctx context.Context, pool *roster.Pool, view *ledger.View, decision disruption.Decision) (syncResult, error) {
	evictions, err := c.dropEditedEvictions(ctx, pool, decision.Evict)
	if err != nil {
		return syncResult{}, err
	}
	if len(evictions) < len(decision.Evict) {
		if len(evictions) == 0 {
			return syncResult{requeueAfter: soon}, nil
		}
		decision.RequeueAfter = soon
	}
	if current, err := c.areCachesCurrent(ctx, view.Roster, evictions); err != nil {
		return syncResult{}, err
	} else if !current {
		return syncResult{requeueAfter: soon}, nil
	}
	if err := c.saveRecord(ctx, c.pools[pool.PoolKey].record, decision.Record); err != nil {
		c.giveUpPlaces(pool.PoolKey, decision.Reservations)
		return syncResult{}, err
	}
	c.config.Ledger.SetReservations(pool.PoolKey, decision.Reservations)
	c.config.Ledger.SetEvictees(pool.PoolKey, decision.Record.Evictions())

	retryAfter, err := c.evictAndRetry(ctx, pool.PoolKey, view, evictions, decision.Retry)
	if errors.Is(err, claim.ErrNodeChanged) {
		return syncResult{requeueAfter: soon}, nil
	}
	if err != nil {
		return syncResult{}, err
	}
	result := syncResult{
		requeueAfter:    controller.Sooner(retryAfter, decision.RequeueAfter),
		awaitsLastCheck: slices.ContainsFunc(evictions, func(eviction disruption.Eviction) bool { return !eviction.Checked }),
	}
	return result, c.confirmNeeds(ctx, pool, decision.Confirm)
}

// giveUpPlaces ends a pool's reservations that are not among those wanted. Unlike a new one, that need not be stored first.
func (c *Controller) giveUpPlaces(pool roster.PoolKey, wanted []ledger.Reservation) {
	published, _ := c.config.Ledger.Reservations()
	isUnwanted := func(old ledger.Reservation) bool {
		return old.Agent.Pool != pool || !slices.ContainsFunc(wanted, func(next ledger.Reservation) bool { return next.Holder == old.Holder && next.Node == old.Node })
	}
	c.config.Ledger.SetReservations(pool, slices.DeleteFunc(slices.Clone(published), isUnwanted))
}

// evictAndRetry reports what is refused, and returns when to try again.
func (c *Controller) evictAndRetry(ctx context.Context, pool roster.PoolKey, view *ledger.View, evictions, retries []disruption.Eviction) (time.Duration, error) {
	nextRetry := c.retryRefused(ctx, pool, retries, len(view.Waiting))
	nextEviction, err := c.evictChecked(ctx, pool, view, evictions)
	if err != nil {
		return 0, err
	}
	own := c.pools[pool]
	wanted := slices.Concat(evictions, retries)
	c.refusals.Update(pool, append(own.refused.obstaclesTo(wanted), own.evictor.refusals(wanted)...))
	return controller.Sooner(nextRetry, nextEviction), nil
}

// dropEditedEvictions leaves out the evictions that rest on custom resources which have been edited since. A tenant cannot put its grant off so.
func (c *Controller) dropEditedEvictions(ctx context.Context, pool *roster.Pool, evictions []disruption.Eviction) ([]disruption.Eviction, error) {
	forEdit := func(e disruption.Eviction) bool { return !e.EnforcesGrant && !e.AtOnce }
	if !slices.ContainsFunc(evictions, forEdit) {
		return evictions, nil
	}
	if current, err := c.config.Guard.Current(ctx, pool); err != nil || current {
		return evictions, err
	}
	return slices.DeleteFunc(slices.Clone(evictions), forEdit), nil
}

// areCachesCurrent checks with the API server that the roster and the holders are what the caches say.
func (c *Controller) areCachesCurrent(ctx context.Context, r *roster.Roster, evictions []disruption.Eviction) (bool, error) {
	if !slices.ContainsFunc(evictions, func(e disruption.Eviction) bool { return !e.AtOnce }) {
		return true, nil
	}
	if staleFor, err := c.config.Guard.Confirm(ctx, r.Hash); err != nil || staleFor > 0 {
		return false, err
	}
	for _, eviction := range evictions {
		if superseded, err := c.config.Claims.Superseded(ctx, eviction.Holder); err != nil || superseded {
			return false, err
		}
	}
	return true, nil
}

// confirmNeeds records in their Leases that holders meet their agents' present needs. Each write brings another sync.
func (c *Controller) confirmNeeds(ctx context.Context, pool *roster.Pool, holders []*ledger.Holder) error {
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
		for _, reservation := range decision.Reservations {
			logger.Info("Keeping a place", "agent", reservation.Agent.Name, "node", reservation.Node, "devices", reservation.Devices, "holder", reservation.Holder)
		}
	}
}

// forget is for a pool that has left the roster. Its holders run on.
func (c *Controller) forget(ctx context.Context, pool roster.PoolKey) (requeueAfter time.Duration, err error) {
	c.config.Ledger.SetReservations(pool, nil)
	c.config.Ledger.SetEvictees(pool, nil)
	c.config.Ledger.SetRemovals(pool, map[types.UID]ledger.Removal{})
	c.nodes.SetAll(pool, false)
	c.reports.Update(pool, nil)
	c.refusals.Update(pool, nil)
	audit.SetDrifted(pool, nil)
	c.pools[pool].memory = disruption.Memory{}
	requeueAfter, err = c.retireRecord(ctx, c.pools[pool].record)
	if requeueAfter == 0 && err == nil && c.pools[pool].evictor.idle() {
		delete(c.pools, pool)
	}
	return requeueAfter, err
}
