// Package status keeps the metrics that describe each pool's agents, says why an agent has long had
// no holder, and stores each pool's conditions for kubectl agents. It may not write anything else.
package status

import (
	"context"
	"time"

	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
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
	waiting   *audit.Standing
	vacancies map[roster.PoolKey]*vacancies
	// rested is when the next survey may begin.
	rested time.Time
}

// NewController returns a controller that has seen nothing yet.
func NewController(l *ledger.Ledger, cluster func(context.Context) status.Cluster, leases coordinationclient.LeaseInterface, recorder *audit.Recorder, clock clock.WithTicker) *Controller {
	c := &Controller{
		ledger: l, cluster: cluster, leases: leases, audit: recorder, clock: clock, queue: controller.NewQueue("status", clock),
		waiting: recorder.Standing(), vacancies: map[roster.PoolKey]*vacancies{}, verified: map[roster.PoolKey]time.Time{},
	}
	c.queue.Follow(l)
	recorder.OnConditions(c.queue.Add)
	return c
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (time.Duration, error) {
	view, now := c.ledger.PoolView(key), c.clock.Now()
	pool := view.Roster.Pool(key)
	if pool == nil {
		delete(c.vacancies, key)
		c.waiting.Update(key, nil)
		audit.ForgetPool(key)
		err := c.store(ctx, key, nil, false)
		if err == nil {
			delete(c.notes, key)
			delete(c.verified, key)
		}
		return 0, err
	}
	census := audit.Census{States: map[ledger.State]int{ledger.Disabled: len(pool.Disabled)}}
	if c.vacancies[key] == nil {
		c.vacancies[key] = &vacancies{}
	}
	v := c.vacancies[key]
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
