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
	klog "k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

const (
	// minRest and restFactor make a sync take in many changes at once, so that a
	// controller spends at most about a fortieth of a core on a pool however large it is.
	minRest    = 100 * time.Millisecond
	maxRest    = 2 * time.Second
	restFactor = 40

	// giveWay lets the pod that a change has woken be bound before a sync takes the lock and the CPU.
	giveWay = 25 * time.Millisecond

	minRetry = 250 * time.Millisecond
	maxRetry = 15 * time.Second
)

// Sync brings one pool into line. The pool may have left the roster. If again is
// positive, the pool is synced after that long even if nothing has changed.
type Sync func(ctx context.Context, pool roster.PoolKey) (again time.Duration, err error)

// Queue is a controller's workqueue. It has one worker, so a Sync needs no locks of its own.
type Queue struct {
	name  string
	clock clock.WithTicker
	// refusals is nil unless they are reported.
	refusals *status.Source

	mu sync.Mutex
	// queue is nil until Run, and so on a standby.
	queue workqueue.TypedRateLimitingInterface[roster.PoolKey]
	// due has the pools that have changed since their last sync began.
	due sets.Set[roster.PoolKey]
	// rested is when each pool that was synced lately may be synced again.
	rested map[roster.PoolKey]time.Time
}

// NewQueue returns a queue that is not yet running.
func NewQueue(name string, clock clock.WithTicker) *Queue {
	return &Queue{name: name, clock: clock, due: sets.New[roster.PoolKey](), rested: map[roster.PoolKey]time.Time{}}
}

// ReportRefusals makes a sync that fails because the API server refuses it a condition of its pool. Call it before Run.
func (q *Queue) ReportRefusals(problems *status.Board) { q.refusals = problems.NewSource() }

// Add asks for a sync of the pool. It is cheap enough to call for every event.
func (q *Queue) Add(pool roster.PoolKey) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.due.Has(pool) {
		return
	}
	q.due.Insert(pool)
	if q.queue != nil {
		q.queue.AddAfter(pool, max(giveWay, q.rested[pool].Sub(q.clock.Now())))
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
	for pool := range q.due {
		queue.Add(pool)
	}
	q.mu.Unlock()
	for {
		pool, closed := queue.Get()
		if closed || ctx.Err() != nil {
			return
		}
		q.work(ctx, pool, sync)
		queue.Done(pool)
	}
}

func (q *Queue) work(ctx context.Context, pool roster.PoolKey, sync Sync) {
	started := q.clock.Now()
	if left := q.begin(pool, started); left > 0 {
		q.queue.AddAfter(pool, left)
		return
	}
	logger := klog.LoggerWithValues(klog.FromContext(ctx), "controller", q.name, "pool", pool)
	again, err := sync(klog.NewContext(ctx, logger), pool)
	rest := min(max(minRest, restFactor*q.clock.Since(started)), maxRest)
	q.mu.Lock()
	q.rested[pool] = q.clock.Now().Add(rest)
	q.mu.Unlock()
	if q.refusals != nil && err == nil {
		q.refusals.Update(pool, nil)
	} else if q.refusals != nil && audit.IsRefusal(err) {
		q.refusals.Update(pool, []status.Problem{status.OfRefusedWrite(pool.Agent(""), err)})
	}
	if err == nil {
		q.queue.Forget(pool)
	} else if ctx.Err() == nil {
		logger.Error(err, "Sync failed and will be retried")
		q.queue.AddRateLimited(pool)
	}
	if again > 0 {
		q.queue.AddAfter(pool, again)
	}
}

// begin returns how much longer the pool must rest. If it need not, the sync that
// follows sees all that the pool was added for.
func (q *Queue) begin(pool roster.PoolKey, now time.Time) time.Duration {
	q.mu.Lock()
	defer q.mu.Unlock()
	left := q.rested[pool].Sub(now)
	if left <= 0 {
		q.due.Delete(pool)
		delete(q.rested, pool)
	}
	return left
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
