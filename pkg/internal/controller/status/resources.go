package status

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

const (
	// blockedAfter is how long an agent is not as declared before its status says why, and that it may need a person.
	blockedAfter = 10 * time.Second
	// warmUp is how long a new leader may take to find again all that the last one had found amiss.
	warmUp = 75 * time.Second
)

// lags has, by name, a pool's agents that are not as declared.
type lags map[string]lag

type lag struct {
	since time.Time
	// declared is what was declared then. An edit starts the time again.
	declared string
}

// next returns the lags of the agents that lag now.
func (l lags) next(pool *roster.Pool, lagging []string, now time.Time) lags {
	next := lags{}
	for _, name := range lagging {
		current := lag{since: now}
		if agent := pool.Find(name); agent != nil {
			current.declared = agent.Needs.Hash + agent.Revision()
		}
		if last, isKnown := l[name]; isKnown && last.declared == current.declared {
			current = last
		}
		next[name] = current
	}
	return next
}

func (l lags) overdue(now time.Time) sets.Set[string] {
	overdue := sets.New[string]()
	for name, lag := range l {
		if now.Sub(lag.since) >= blockedAfter {
			overdue.Insert(name)
		}
	}
	return overdue
}

// SetPlaceless says which of a pool's agents get no replica. It is safe for concurrent use.
func (c *Controller) SetPlaceless(pool roster.PoolKey, agents sets.Set[string]) {
	c.mu.Lock()
	changed := !c.placeless[pool].Equal(agents)
	c.placeless[pool] = agents
	if len(agents) == 0 {
		delete(c.placeless, pool)
	}
	c.mu.Unlock()
	if changed {
		c.queue.Add(pool)
	}
}

func (c *Controller) placelessIn(pool roster.PoolKey) sets.Set[string] {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.placeless[pool]
}

// syncResources asks for each status of a pool's objects that differs from what is stored.
func (c *Controller) syncResources(ctx context.Context, key roster.PoolKey, view *ledger.View) (requeueAfter time.Duration) {
	source := c.config.Source
	outcome := source.Outcome(key)
	if outcome == nil {
		if state := c.pools[key]; state != nil {
			state.lags = nil
		}
		c.rejections.Update(key, nil)
		return 0
	}
	pool := view.Roster.Pool(key)
	if pool != nil && pool.Tenant == nil {
		pool = nil
	}
	if outcome.InForce != pool.Declared() {
		return 0 // the outcome is newer than the view, and the roster that goes with it brings another sync
	}
	var poolStatus status.PoolStatus
	mustLookAgain := false
	if pool != nil {
		poolStatus = status.Summarize(c.gatherFacts(ctx, pool, view))
		mustLookAgain = len(c.pools[key].lags) > 0
	}
	rendered := Render(outcome, view, poolStatus, c.config.Clock.Now())
	if pool != nil {
		rendered.Pool.Grant = status.GrantOf(pool.Tenant)
		rendered.Pool.Devices = status.WithOwnHolders(c.granted.of(view.Roster, pool.Tenant, c.config.Cluster(ctx).Nodes), view, key)
	}
	isWarmingUp := c.config.Clock.Since(c.startedAt) < warmUp
	for i, agent := range outcome.Group.Agents {
		if putOff := c.writer.agents.request(source.Agents, agent, rendered.Agents[i], isWarmingUp); putOff {
			mustLookAgain = true
		}
	}
	if object := outcome.Group.Pool; object != nil {
		if putOff := c.writer.pools.request(source.Pools, object, rendered.Pool, isWarmingUp); putOff {
			mustLookAgain = true
		}
	}
	c.rejections.Update(key, rendered.Rejections)
	if mustLookAgain || rendered.AwaitsPool {
		return blockedAfter / 4
	}
	return 0
}

// gatherFacts also starts and ends the timers of the agents that lag.
func (c *Controller) gatherFacts(ctx context.Context, pool *roster.Pool, view *ledger.View) status.PoolFacts {
	now := c.config.Clock.Now()
	state := c.pools[pool.PoolKey]
	facts := status.PoolFacts{
		Pool:       pool,
		View:       view,
		Outdated:   status.OutdatedAmong(disruption.Drifted(disruption.State{Now: now, Pool: pool, View: view, Cluster: c.config.Cluster(ctx)})),
		Conditions: c.config.Problems.Of(pool.PoolKey),
		Waits:      state.survey.waits,
		Placeless:  c.placelessIn(pool.PoolKey),
	}
	state.lags = state.lags.next(pool, facts.Lagging(), now)
	facts.Overdue = state.lags.overdue(now)
	return facts
}
