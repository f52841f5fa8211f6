// Package status keeps the metrics that describe each pool's agents, says why an agent has long had
// no holder, stores each pool's conditions for kubectl agents, and writes the status of custom
// resources. It may not write anything else.
package status

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// Controller counts each pool's agents by state, and times those that are unassigned.
type Controller struct {
	ledger *ledger.Ledger
	clock  clock.PassiveClock
	queue  *controller.Queue
	audit  *audit.Recorder
	leases coordinationclient.LeaseInterface
	// notes is nil until they have been read.
	notes map[roster.PoolKey]*claim.Note
	// verified is when each was last read again.
	verified  map[roster.PoolKey]time.Time
	cluster   func(context.Context) status.Cluster
	waiting   *audit.ConditionSet
	vacancies map[roster.PoolKey]*vacancies
	// rested is when the next survey may begin.
	rested time.Time

	source     *resourcesource.Source
	writer     *writer
	rejections *audit.ConditionSet
	lags       map[roster.PoolKey]map[string]lag
	started    time.Time

	mu        sync.Mutex
	placeless map[roster.PoolKey]sets.Set[string]
}

// Config is what the controller works with.
type Config struct {
	Ledger  *ledger.Ledger
	Source  *resourcesource.Source
	Cluster func(context.Context) status.Cluster
	Leases  coordinationclient.LeaseInterface
	Audit   *audit.Recorder
	Clock   clock.WithTicker
	// Binding reports whether a pod is being bound.
	Binding func() bool
}

// NewController returns a controller that has seen nothing yet.
func NewController(config Config) *Controller {
	recorder, clock := config.Audit, config.Clock
	c := &Controller{
		ledger: config.Ledger, cluster: config.Cluster, leases: config.Leases, audit: recorder, clock: clock, queue: controller.NewQueue("status", clock),
		waiting: recorder.NewConditionSet(), vacancies: map[roster.PoolKey]*vacancies{}, verified: map[roster.PoolKey]time.Time{},
		source: config.Source, writer: newWriter(config.Ledger.Roster().SchedulerName, config.Binding, recorder, clock), rejections: recorder.NewConditionSet(),
		lags: map[roster.PoolKey]map[string]lag{}, placeless: map[roster.PoolKey]sets.Set[string]{},
	}
	c.queue.Follow(config.Ledger)
	recorder.OnConditions(c.queue.Add)
	config.Source.OnChange(c.queue.Add)
	return c
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) {
	c.started = c.clock.Now()
	c.writer.start(ctx)
	c.queue.Run(ctx, c.sync)
}

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (time.Duration, error) {
	view := c.ledger.PoolView(key)
	again, err := c.syncPool(ctx, key, view)
	return controller.Sooner(again, c.syncResources(ctx, key, view)), err
}

func (c *Controller) syncPool(ctx context.Context, key roster.PoolKey, view *ledger.View) (time.Duration, error) {
	now := c.clock.Now()
	pool := view.Roster.Pool(key)
	if pool == nil {
		return 0, c.forget(ctx, key)
	}
	census := audit.Census{States: map[ledger.State]int{ledger.Disabled: len(pool.Disabled)}}
	if c.vacancies[key] == nil {
		c.vacancies[key] = &vacancies{}
	}
	v := c.vacancies[key]
	v.ofResource = pool.Tenant != nil
	since := map[string]time.Time{}
	for _, agent := range pool.Agents {
		state := view.State(pool.Agent(agent.Name))
		census.States[state]++
		began, wasUnassigned := v.since[agent.Name]
		if state != ledger.Unassigned {
			if wasUnassigned {
				census.Waits, v.filled = append(census.Waits, now.Sub(began)), now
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
	v.since = since
	again := c.explain(ctx, pool, v)
	census.Conditions = c.audit.Conditions(key)
	audit.SetCensus(key, census)
	if again == 0 && len(census.Conditions) > 0 {
		again = patience
	}
	return again, c.store(ctx, key, census.Conditions, len(v.since) > 0 || !v.filled.IsZero())
}

// forget is for a pool that is not in the roster. One of a tenant leaves nothing behind.
func (c *Controller) forget(ctx context.Context, key roster.PoolKey) error {
	c.waiting.Update(key, nil)
	audit.ForgetPool(key)
	if key.Name == "" {
		return nil // it stands for Agents that name no pool
	}
	var err error
	if v := c.vacancies[key]; v != nil && v.ofResource && c.notes[key] != nil {
		audit.ForgetCounts(key)
		err = c.notes[key].Delete(ctx)
	} else {
		err = c.store(ctx, key, nil, false)
	}
	if err == nil {
		delete(c.vacancies, key)
		delete(c.notes, key)
		delete(c.verified, key)
	}
	return err
}

// store writes only if the conditions differ from those stored. But it makes the Lease as soon as an agent of the pool
// needs a holder, since a quota that later refuses Leases would also keep that from being said.
func (c *Controller) store(ctx context.Context, pool roster.PoolKey, conditions []status.Condition, create bool) (err error) {
	if c.notes == nil {
		if c.notes, err = claim.ConditionsNote.ReadAll(ctx, c.leases, c.ledger.Roster().Pools); err != nil {
			return err
		}
	}
	if c.notes[pool] == nil {
		c.notes[pool] = claim.ConditionsNote.For(c.leases, pool)
	}
	note, text := c.notes[pool], status.EncodeConditions(conditions)
	// Someone may have deleted the Lease, which is not watched.
	if !note.Current() || (text != "" && c.clock.Since(c.verified[pool]) >= patience) {
		c.verified[pool], err = c.clock.Now(), note.Load(ctx)
	}
	if err == nil && (text != note.Text() || (create && !note.Exists())) {
		err = note.Save(ctx, text)
	}
	return err
}
