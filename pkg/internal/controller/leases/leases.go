// Package leases rebuilds the Leases of holders that have none, as after a restore
// or the renaming of a pool, deletes those that have long been dead, and reports pods
// that stand in an agent's way. It may not end a pod.
package leases

import (
	"cmp"
	"context"
	"errors"
	"time"

	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

const (
	// conflictRecheck is for a Lease that names a pod of which this pool hears nothing.
	conflictRecheck = 5 * time.Second
	// blockPatience is how long a pod may block an agent before that is reported. A moved agent's old holder is usually just stopping.
	blockPatience = 5 * time.Second
)

// Controller keeps a Lease for all that each holder has.
type Controller struct {
	client    *claim.Client
	ledger    *ledger.Ledger
	nodes     corelisters.NodeLister
	clock     clock.PassiveClock
	queue     *controller.Queue
	conflicts *status.Source
	// blocked is when each agent was first seen to be blocked.
	blocked map[roster.PoolKey]map[string]time.Time
}

// NewController returns a controller that writes through client.
func NewController(l *ledger.Ledger, client *claim.Client, nodes corelisters.NodeLister, problems *status.Board, clock clock.WithTicker) *Controller {
	c := &Controller{
		ledger: l, client: client, nodes: nodes, clock: clock, queue: controller.NewQueue("leases", clock), conflicts: problems.NewSource(),
		blocked: map[roster.PoolKey]map[string]time.Time{},
	}
	c.queue.Follow(l)
	return c
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *Controller) sync(ctx context.Context, pool roster.PoolKey) (again time.Duration, err error) {
	view := c.ledger.PoolView(pool)
	conflicts, again := c.blockers(pool, view)
	for _, impostor := range view.Impostors {
		conflicts = append(conflicts, status.OfImpostor(impostor))
	}
	for _, h := range view.Orphans {
		conflicts = append(conflicts, status.OfOrphan(pool, h))
	}
	for _, h := range view.Holders {
		if lost := c.ledger.LostEpoch(h.Agent); lost > h.Epoch {
			conflicts = append(conflicts, status.OfLoweredEpoch(h, lost))
		}
		if err != nil || view.Roster.Pool(pool) == nil || c.client.Recorded(h) || !c.granted(view.Roster.Pool(pool), h) {
			continue
		}
		var held *claim.HeldError
		switch failure := c.client.Record(ctx, h, h.Needs); {
		case errors.As(failure, &held):
			conflicts, again = append(conflicts, status.OfHeldLease(h, held)), conflictRecheck
		case audit.IsRefusal(failure):
			conflicts, again = append(conflicts, status.OfRefusedWrite(h.Agent, failure)), conflictRecheck
		default:
			err = failure
		}
	}
	c.conflicts.Update(pool, conflicts)
	return again, err
}

// granted reports whether a holder may have Leases, on whose word agent-devices hands devices over. One of which
// only its own pod tells must have nothing that its agent or its namespace may not. Package disruption reports those that do.
func (c *Controller) granted(pool *roster.Pool, h *ledger.Holder) bool {
	if h.Attested() || (pool.Tenant == nil && len(h.Devices) == 0) {
		return true
	}
	node, _ := c.nodes.Get(h.Pod.Spec.NodeName) // it is nil if there is none
	agent := pool.Find(h.Agent.Name)
	why, _ := pool.Tenant.Excludes("", node, h.Devices)
	return why == "" && node != nil && agent != nil && agent.Needs.MayHave(h.Devices) && (len(h.Devices) == 0 || agent.Needs.MatchesSelectors(node))
}

// blockers names the pods that have long kept an agent from getting a holder.
func (c *Controller) blockers(pool roster.PoolKey, view *ledger.View) (entries []status.Problem, again time.Duration) {
	since, now := map[string]time.Time{}, c.clock.Now()
	for agent, pod := range view.Blockers {
		since[agent.Name] = cmp.Or(c.blocked[pool][agent.Name], now)
		// One that is stopping has its grace first.
		if now.Sub(since[agent.Name]) < blockPatience || (pod.DeletionTimestamp != nil && now.Before(pod.DeletionTimestamp.Time)) {
			again = blockPatience
			continue
		}
		entries = append(entries, status.OfBlocker(agent, pod))
	}
	c.blocked[pool] = since
	if len(since) == 0 {
		delete(c.blocked, pool)
	}
	return entries, again
}
