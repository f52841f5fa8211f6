// Package leases rebuilds the Leases of holders that have none, as after a restore
// or the renaming of a pool, deletes those that have long been dead, and reports pods
// that stand in an agent's way. It may not end a pod.
package leases

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

const (
	// conflictRecheck is for a Lease that names a pod of which this pool hears nothing, and for a refusal, since rights are not watched.
	// It is a poll and no backoff: the conflict is reported, and that report must end soon after its cause.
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
	// blockedSince is when each agent was first seen to be blocked.
	blockedSince map[roster.PoolKey]map[string]time.Time
}

// NewController returns a controller that writes through client.
func NewController(l *ledger.Ledger, client *claim.Client, nodes coreinformers.NodeInformer, problems *status.Board, clock clock.WithTicker) (*Controller, error) {
	c := &Controller{
		client:       client,
		ledger:       l,
		nodes:        nodes.Lister(),
		clock:        clock,
		queue:        controller.NewQueue("leases", clock),
		conflicts:    problems.NewSource(),
		blockedSince: map[roster.PoolKey]map[string]time.Time{},
	}
	c.queue.Follow(l)
	_, err := controller.WatchNodes(nodes, l, c.queue.Add)
	return c, err
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *Controller) sync(ctx context.Context, pool roster.PoolKey) (requeueAfter time.Duration, err error) {
	view := c.ledger.PoolView(pool)
	now := c.clock.Now()
	c.trackBlockedAgents(pool, view, now)
	blockers, requeueAfter := blockerConflicts(view, c.blockedSince[pool], now)
	unrebuilt, err := c.rebuildLeases(ctx, pool, view)
	if len(unrebuilt) > 0 {
		requeueAfter = controller.Sooner(requeueAfter, conflictRecheck)
	}
	c.conflicts.Update(pool, slices.Concat(blockers, c.holderConflicts(pool, view), unrebuilt))
	return requeueAfter, err
}

// holderConflicts finds the impostors, the orphans, and the holders whose epoch a later one has had.
func (c *Controller) holderConflicts(pool roster.PoolKey, view *ledger.View) (conflicts []status.Problem) {
	for _, impostor := range view.Impostors {
		conflicts = append(conflicts, status.OfImpostor(impostor))
	}
	for _, orphan := range view.Orphans {
		conflicts = append(conflicts, status.OfOrphan(pool, orphan))
	}
	for _, holder := range view.Holders {
		if lost := c.ledger.LostEpoch(holder.Agent); lost > holder.Epoch {
			conflicts = append(conflicts, status.OfLoweredEpoch(holder, lost))
		}
	}
	return conflicts
}

// rebuildLeases writes what the holders' Leases lack, and returns a conflict for each holder that cannot have them. Any other error ends it.
func (c *Controller) rebuildLeases(ctx context.Context, key roster.PoolKey, view *ledger.View) (conflicts []status.Problem, _ error) {
	pool := view.Roster.Pool(key)
	if pool == nil {
		return nil, nil
	}
	for _, holder := range view.Holders {
		if c.client.Recorded(holder) {
			continue
		}
		node, _ := c.nodes.Get(holder.Pod.Spec.NodeName) // it is nil if there is none
		if !mayHaveLeases(pool, holder, node) {
			continue
		}
		err := c.client.Record(ctx, holder, holder.Needs)
		var held *claim.HeldError
		switch {
		case errors.As(err, &held):
			conflicts = append(conflicts, status.OfHeldLease(holder, held))
		case claim.IsRefusal(err):
			conflicts = append(conflicts, status.OfRefusedWrite(holder.Agent, err))
		case err != nil:
			return conflicts, err
		}
	}
	return conflicts, nil
}

// mayHaveLeases reports whether a holder may have Leases, on whose word agent-devices hands devices over. One of which only its own
// pod tells must have nothing that its agent or its namespace may not. Package disruption reports those that do. The node may be nil.
func mayHaveLeases(pool *roster.Pool, holder *ledger.Holder, node *corev1.Node) bool {
	hasDevices := len(holder.Devices) > 0
	if holder.Attested() || (pool.Tenant == nil && !hasDevices) {
		return true
	}
	agent := pool.Find(holder.Agent.Name)
	if node == nil || agent == nil {
		return false
	}
	if whyExcluded, _ := pool.Tenant.Excludes("", node, holder.Devices); whyExcluded != "" {
		return false
	}
	return agent.Needs.MayHave(holder.Devices) && (!hasDevices || agent.Needs.MatchesSelectors(node))
}

// trackBlockedAgents brings blockedSince up to date for a pool.
func (c *Controller) trackBlockedAgents(pool roster.PoolKey, view *ledger.View, now time.Time) {
	if len(view.Blockers) == 0 {
		delete(c.blockedSince, pool)
		return
	}
	since := map[string]time.Time{}
	for agent := range view.Blockers {
		since[agent.Name] = cmp.Or(c.blockedSince[pool][agent.Name], now)
	}
	c.blockedSince[pool] = since
}

// blockerConflicts names the pods that have long kept an agent from getting a holder. It asks for another sync if there are others.
func blockerConflicts(view *ledger.View, blockedSince map[string]time.Time, now time.Time) (conflicts []status.Problem, requeueAfter time.Duration) {
	for agent, pod := range view.Blockers {
		isInGracePeriod := pod.DeletionTimestamp != nil && now.Before(pod.DeletionTimestamp.Time)
		if isInGracePeriod || now.Sub(blockedSince[agent.Name]) < blockPatience {
			requeueAfter = blockPatience
			continue
		}
		conflicts = append(conflicts, status.OfBlocker(agent, pod))
	}
	return conflicts, requeueAfter
}
