// Package status keeps the metrics that describe each pool's agents. It may not write to the cluster.
package status

import (
	"context"
	"time"

	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Controller counts each pool's agents by state, and times those that are unassigned.
type Controller struct {
	ledger *ledger.Ledger
	clock  clock.PassiveClock
	queue  *controller.Queue
	// since is when each unassigned agent was first seen so.
	since map[roster.PoolKey]map[string]time.Time
}

// NewController returns a controller that has seen nothing yet.
func NewController(l *ledger.Ledger, clock clock.WithTicker) *Controller {
	c := &Controller{ledger: l, clock: clock, queue: controller.NewQueue("status", clock), since: map[roster.PoolKey]map[string]time.Time{}}
	c.queue.Follow(l)
	return c
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *Controller) sync(_ context.Context, key roster.PoolKey) (time.Duration, error) {
	view, now := c.ledger.PoolView(key), c.clock.Now()
	pool := view.Roster.Pool(key)
	if pool == nil {
		delete(c.since, key)
		audit.ForgetPool(key)
		return 0, nil
	}
	census := audit.Census{States: map[ledger.State]int{ledger.Disabled: len(pool.Disabled)}}
	since := map[string]time.Time{}
	for _, agent := range pool.Agents {
		state := view.State(pool.Agent(agent.Name))
		census.States[state]++
		began, wasUnassigned := c.since[key][agent.Name]
		if state != ledger.Unassigned {
			if wasUnassigned {
				census.Waits = append(census.Waits, now.Sub(began))
			}
			continue
		}
		if !wasUnassigned {
			began = now
		}
		since[agent.Name] = began
		if census.UnassignedSince == 0 || began.Unix() < census.UnassignedSince {
			census.UnassignedSince = began.Unix()
		}
	}
	c.since[key] = since
	audit.SetCensus(key, census)
	return 0, nil
}
