// Package controller is what the controllers below it share: a workqueue keyed by
// pool, and the guard against a stale roster. Controllers run on the leader, and
// are level-triggered. They may not decide: the packages of core do that.
package controller

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

const (
	// minRest and restFactor make a sync take in many changes at once, so that a
	// controller spends at most about a fortieth of a core on a pool however large it is.
	// The workqueue's rate limiters cannot do that, since they do not know what a sync has cost.
	minRest    = 100 * time.Millisecond
	maxRest    = 2 * time.Second
	restFactor = 40

	// bindingHeadStart lets the pod that a change has woken be bound before a sync takes the lock and the CPU.
	bindingHeadStart = 25 * time.Millisecond

	// minRetry and maxRetry bound the workqueue's backoff after an error.
	minRetry = 250 * time.Millisecond
	maxRetry = 15 * time.Second
)

// Sync brings one pool into line. The pool may have left the roster. If requeueAfter is
// positive, the pool is synced after that long even if nothing has changed.
type Sync func(ctx context.Context, pool roster.PoolKey) (requeueAfter time.Duration, err error)

// Queue is a controller's workqueue. It has one worker, so a Sync needs no locks of its own.
type Queue struct {
	name  string
	clock clock.WithTicker
	// refusals is nil unless they are reported.
	refusals *status.Source

	// mu guards the fields below it. It is never held during a sync.
	mu sync.Mutex
	// queue is nil until Run, and so on a standby.
	queue workqueue.TypedRateLimitingInterface[roster.PoolKey]
	// changed has the pools that have changed since their last sync began.
	changed sets.Set[roster.PoolKey]
	// restUntil is when each pool that was synced lately may be synced again.
	restUntil map[roster.PoolKey]time.Time
}

// NewQueue returns a queue that is not yet running.
func NewQueue(name string, clock clock.WithTicker) *Queue {
	return &Queue{name: name, clock: clock, changed: sets.New[roster.PoolKey](), restUntil: map[roster.PoolKey]time.Time{}}
}

// ReportRefusals makes a sync that fails because the API server refuses it a condition of its pool. Call it before Run.
func (q *Queue) ReportRefusals(problems *status.Board) { q.refusals = problems.NewSource() }

// Add asks for a sync of the pool. It is cheap enough to call for every event.
func (q *Queue) Add(pool roster.PoolKey) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.changed.Has(pool) {
		return
	}
	q.changed.Insert(pool)
	if q.queue != nil {
		q.queue.AddAfter(pool, max(bindingHeadStart, q.restUntil[pool].Sub(q.clock.Now())))
	}
}

// Run syncs pools until ctx ends, and retries with backoff after an error.
func (q *Queue) Run(ctx context.Context, sync Sync) {
	queue := workqueue.NewTypedRateLimitingQueueWithConfig(
		workqueue.NewTypedItemExponentialFailureRateLimiter[roster.PoolKey](minRetry, maxRetry),
		workqueue.TypedRateLimitingQueueConfig[roster.PoolKey]{Name: "agent-scheduler-" + q.name, Clock: q.clock},
	)
	context.AfterFunc(ctx, queue.ShutDown)
	q.mu.Lock()
	q.queue = queue
	for pool := range q.changed {
		queue.Add(pool)
	}
	q.mu.Unlock()
	for {
		pool, closed := queue.Get()
		if closed || ctx.Err() != nil {
			return
		}
		q.process(ctx, pool, sync)
		queue.Done(pool)
	}
}

// process syncs a pool unless it has to rest first, and queues it again if need be.
func (q *Queue) process(ctx context.Context, pool roster.PoolKey, sync Sync) {
	started := q.clock.Now()
	if left := q.restLeft(pool, started); left > 0 {
		q.queue.AddAfter(pool, left)
		return
	}
	q.markSyncStarted(pool)
	logger := klog.LoggerWithValues(klog.FromContext(ctx), "controller", q.name, "pool", pool)
	requeueAfter, err := sync(klog.NewContext(ctx, logger), pool)
	q.startRest(pool, q.clock.Since(started))
	q.reportRefusal(pool, err)
	if err == nil {
		q.queue.Forget(pool)
	} else if ctx.Err() == nil {
		logger.Error(err, "Sync failed and will be retried")
		q.queue.AddRateLimited(pool)
	}
	if requeueAfter > 0 {
		q.queue.AddAfter(pool, requeueAfter)
	}
}

func (q *Queue) restLeft(pool roster.PoolKey, now time.Time) time.Duration {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.restUntil[pool].Sub(now)
}

// markSyncStarted comes before the sync reads anything, so that it sees all that the pool was added for, and a later change adds the pool again.
func (q *Queue) markSyncStarted(pool roster.PoolKey) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.changed.Delete(pool)
	delete(q.restUntil, pool)
}

func (q *Queue) startRest(pool roster.PoolKey, syncTook time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	rest := min(max(minRest, restFactor*syncTook), maxRest)
	q.restUntil[pool] = q.clock.Now().Add(rest)
}

// reportRefusal leaves the condition as it is after any other error, which does not show that the refusal has ended.
func (q *Queue) reportRefusal(pool roster.PoolKey, err error) {
	switch {
	case q.refusals == nil:
	case err == nil:
		q.refusals.Update(pool, nil)
	case claim.IsRefusal(err):
		q.refusals.Update(pool, []status.Problem{status.OfRefusedWrite(pool.Agent(""), err)})
	}
}

// Follow adds every pool of the roster now, and each pool that changes in the ledger from now on.
func (q *Queue) Follow(l *ledger.Ledger) {
	l.Subscribe(q.Add)
	for _, pool := range l.Roster().Pools {
		q.Add(pool.PoolKey)
	}
}

// Sooner returns the earlier of two times to sync again, and takes 0 for never.
func Sooner(a, b time.Duration) time.Duration {
	if a == 0 || (b != 0 && b < a) {
		return b
	}
	return a
}
