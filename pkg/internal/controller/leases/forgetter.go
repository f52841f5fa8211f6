package leases

import (
	"cmp"
	"context"
	"time"

	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/discovery"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// staleNodeRecheck is for a node that has an absent agent's source by a live read, and not yet in the cache.
const staleNodeRecheck = 5 * time.Second

// Forgetter notes in their Leases which generated agents have been absent for their forgetAfter. Every scheduler then takes them as removed.
// It goes by its own clock, so a new leader starts the wait again, and nobody is forgotten early. It notes the twins of their devices too.
type Forgetter struct {
	client *claim.Client
	ledger *ledger.Ledger
	clock  clock.PassiveClock
	queue  *controller.Queue
	// absentSince is by pool and name.
	absentSince map[roster.PoolKey]map[string]absence
	twinsSince  map[roster.PoolKey]map[sighting]time.Time
}

// absence is one time away. An agent that has been back meanwhile, however briefly, has another.
type absence struct {
	since time.Time
	// declared is the version of the pool in which the agent was last seen.
	declared *roster.Pool
	agent    *roster.Agent
}

// NewForgetter returns one that writes through client.
func NewForgetter(l *ledger.Ledger, client *claim.Client, problems *status.Board, clock clock.WithTicker) *Forgetter {
	f := &Forgetter{
		client: client, ledger: l, clock: clock, queue: controller.NewQueue("forgetter", clock),
		absentSince: map[roster.PoolKey]map[string]absence{}, twinsSince: map[roster.PoolKey]map[sighting]time.Time{},
	}
	f.queue.ReportRefusals(problems)
	f.queue.Follow(l)
	return f
}

// Run syncs pools until ctx ends.
func (f *Forgetter) Run(ctx context.Context) { f.queue.Run(ctx, f.sync) }

func (f *Forgetter) sync(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, err error) {
	pool := f.ledger.Roster().Pool(key)
	if pool == nil || pool.Discovery == nil {
		delete(f.absentSince, key)
		delete(f.twinsSince, key)
		return 0, nil
	}
	now := f.clock.Now()
	absences := f.trackAbsences(pool, now)
	if requeueAfter, err = f.noteTwins(ctx, pool, now); err != nil {
		return 0, err
	}
	for _, agent := range pool.Discovery.Generated {
		away, isAbsent := absences[agent.Name]
		if !isAbsent {
			continue
		}
		wait := away.since.Add(agent.Origin.Generator.ForgetAfter).Sub(now)
		if wait <= 0 {
			if wait, err = f.forget(ctx, pool, agent); err != nil {
				return 0, err
			}
		}
		requeueAfter = controller.Sooner(requeueAfter, wait)
	}
	return requeueAfter, f.rememberReturned(ctx, pool)
}

func (f *Forgetter) trackAbsences(pool *roster.Pool, now time.Time) map[string]absence {
	absences := map[string]absence{}
	for _, agent := range pool.Discovery.Generated {
		if !agent.IsAbsent() {
			continue
		}
		last := f.absentSince[pool.PoolKey][agent.Name]
		// Only an edit of the pool, or a return, makes an absent agent anew.
		if last.declared == pool.Declared() && last.agent != agent {
			last = absence{}
		}
		absences[agent.Name] = absence{since: cmp.Or(last.since, now), declared: pool.Declared(), agent: agent}
	}
	f.absentSince[pool.PoolKey] = absences
	return absences
}

// forget first asks the API server whether the source is really gone from where it was.
func (f *Forgetter) forget(ctx context.Context, pool *roster.Pool, agent *roster.Agent) (recheckAfter time.Duration, _ error) {
	lease := f.ledger.Lease(ledger.AgentLease(pool.Agent(agent.Name)))
	if lease == nil || lease.Deleted || lease.Damaged || lease.Claim.ForgottenAt != 0 {
		return 0, nil
	}
	node, err := f.client.ReadNodeNamed(ctx, lease.Claim.Node)
	if err != nil {
		return 0, err
	}
	if node != nil && discovery.IsOn(pool, agent.Origin.Source, node) {
		return staleNodeRecheck, nil
	}
	klog.FromContext(ctx).Info("Forgetting an agent whose node or device has been away for its forgetAfter", "agent", agent.Name, "source", agent.Origin.Source.String())
	return 0, f.client.SetForgotten(ctx, lease, true)
}

// rememberReturned takes the note out for a holder that has outlasted its agent's absence, so that the next one is waited out too.
func (f *Forgetter) rememberReturned(ctx context.Context, pool *roster.Pool) error {
	for _, holder := range f.ledger.ForgottenHolders(pool.PoolKey) {
		if pool.Find(holder.Agent.Name) == nil || !holder.Lease.Names(holder.Pod.UID) || pool.Find(holder.Agent.Name).IsAbsent() {
			continue
		}
		if err := f.client.SetForgotten(ctx, holder.Lease, false); err != nil {
			return err
		}
	}
	return nil
}
