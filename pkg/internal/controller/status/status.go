// Package status keeps the metrics that describe each pool's agents, says why an agent has long had
// no holder, stores each pool's conditions for kubectl agents, and writes the status of custom
// resources. It may not write anything else.
package status

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
)

// Config is what the controller works with.
type Config struct {
	Ledger   *ledger.Ledger
	Source   *rostersource.Composer
	Cluster  func(context.Context) status.Cluster
	Leases   coordinationclient.LeaseInterface
	Problems *status.Board
	Clock    clock.WithTicker
	// Binding reports whether a pod is being bound.
	Binding func() bool
}

// Controller renders the problems on the board, and puts there those of agents that wait and of objects that are refused.
type Controller struct {
	config              Config
	queue               *controller.Queue
	waiting, rejections *status.Source
	skipped             *status.Source
	conditions          *conditionStore
	writer              *writer

	pools     map[roster.PoolKey]*poolState
	startedAt time.Time
	surveys   surveyBudget
	granted   grantedDevices

	mu        sync.Mutex
	placeless map[roster.PoolKey]sets.Set[string]
}

// poolState is what is remembered of a pool that is in the roster.
type poolState struct {
	// isResource is set if an AgentPool declares the pool.
	isResource bool
	unassigned unassignedAgents
	survey     survey
	lags       lags
}

// NewController returns a controller that has seen nothing yet.
func NewController(config Config) *Controller {
	c := &Controller{
		config:     config,
		queue:      controller.NewQueue("status", config.Clock),
		waiting:    config.Problems.NewSource(),
		rejections: config.Problems.NewSource(),
		skipped:    config.Problems.NewSource(),
		conditions: newConditionStore(config),
		writer:     newWriter(config),
		pools:      map[roster.PoolKey]*poolState{},
		placeless:  map[roster.PoolKey]sets.Set[string]{},
	}
	c.queue.Follow(config.Ledger)
	config.Problems.OnChange(c.queue.Add)
	config.Source.OnChange(c.queue.Add)
	return c
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) {
	c.startedAt = c.config.Clock.Now()
	c.writer.start(ctx)
	c.queue.Run(ctx, c.sync)
}

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, err error) {
	view := c.config.Ledger.PoolView(key)
	if pool := view.Roster.Pool(key); pool != nil {
		requeueAfter, err = c.syncPool(ctx, pool, view)
	} else {
		err = c.forget(ctx, key)
	}
	return controller.Sooner(requeueAfter, c.syncResources(ctx, key, view)), err
}

// syncPool keeps a pool's gauges and stored conditions.
func (c *Controller) syncPool(ctx context.Context, pool *roster.Pool, view *ledger.View) (requeueAfter time.Duration, err error) {
	key := pool.PoolKey
	if c.pools[key] == nil {
		c.pools[key] = &poolState{}
	}
	state := c.pools[key]
	state.isResource = pool.Tenant != nil
	began := c.config.Clock.Now()
	census := state.unassigned.takeCensus(pool, view, began)
	c.surveyIfDue(ctx, pool, state)
	c.skipped.Update(key, status.OfSkipped(pool))
	conditions := c.config.Problems.Of(key)
	waits := slices.DeleteFunc(state.lastingWaits(pool, c.config.Clock.Now()), func(wait status.Problem) bool { return wait.IsExplainedBy(wait.Agent, conditions) })
	c.waiting.Update(key, status.OfWaitingAgents(c.config.Cluster(ctx), pool, waits))

	census.Conditions = c.config.Problems.Of(key)
	audit.SetCensus(key, census)
	if len(state.unassigned.since) > 0 {
		// What has come due since the sync began may not have been acted on.
		requeueAfter = state.nextLook(began)
	}
	// A quota that later refuses Leases would also keep that from being said, so the Lease is made as soon as an agent needs a holder.
	err = c.conditions.save(ctx, key, census.Conditions, state.unassigned.hasSeenAny())
	if len(census.Conditions) > 0 && err == nil {
		requeueAfter = controller.Sooner(requeueAfter, c.conditions.untilVerification(key))
	}
	return requeueAfter, err
}

// forget is for a pool that is not in the roster. One of a tenant leaves nothing behind.
func (c *Controller) forget(ctx context.Context, key roster.PoolKey) (err error) {
	c.waiting.Update(key, nil)
	c.skipped.Update(key, nil)
	audit.ForgetPool(key)
	if key.Name == "" {
		return nil // it stands for Agents that name no pool
	}
	if state := c.pools[key]; state != nil && state.isResource && c.conditions.knows(key) {
		audit.ForgetCounts(key)
		err = c.conditions.deleteLease(ctx, key)
	} else {
		err = c.conditions.save(ctx, key, nil, false)
	}
	if err == nil {
		delete(c.pools, key)
		c.conditions.forget(key)
	}
	return err
}
