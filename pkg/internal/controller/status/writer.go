package status

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

const (
	// writersPerLane is how many writes of one urgency may be in flight.
	writersPerLane = 2
	// A routine write waits until no pod has been bound for bindingLull, but no longer than longestYield.
	bindingLull  = 200 * time.Millisecond
	longestYield = time.Second

	firstRetry = 100 * time.Millisecond
	lastRetry  = 30 * time.Second
)

// writer writes the status of custom resources. A refusal and the answer to an edit go at once.
// The rest gives way to Bindings. In each of these two lanes the namespaces take turns.
type writer struct {
	clock     clock.WithTicker
	scheduler string
	isBinding func() bool
	// lastBinding is when a pod was last seen being bound, in nanoseconds since 1970.
	lastBinding atomic.Int64
	refusals    *status.Source

	// The lanes are nil until start.
	urgent, routine lane
	pools           *pendingStatuses[agentsv1.AgentPoolSpec, agentsv1.AgentPoolStatus]
	agents          *pendingStatuses[agentsv1.AgentSpec, agentsv1.AgentStatus]
}

type lane = workqueue.TypedRateLimitingInterface[objectID]

type objectID struct {
	name   cache.ObjectName
	isPool bool
}

func newWriter(config Config) *writer {
	w := &writer{
		scheduler: config.Ledger.Roster().SchedulerName,
		isBinding: config.Binding,
		clock:     config.Clock,
		refusals:  config.Problems.NewSource(),
	}
	w.pools = newPendingStatuses[agentsv1.AgentPoolSpec](w, true, fieldsOfPool)
	w.agents = newPendingStatuses[agentsv1.AgentSpec](w, false, fieldsOfAgent)
	return w
}

func fieldsOfPool(s *agentsv1.AgentPoolStatus) commonFields {
	facts := fmt.Sprint(s.Agents, s.Ready, s.Outdated, s.Unassigned, s.Grant, s.Devices)
	return commonFields{&s.ObservedGeneration, &s.SchedulerName, &s.Conditions, s.Problems, facts}
}

func fieldsOfAgent(s *agentsv1.AgentStatus) commonFields {
	return commonFields{&s.ObservedGeneration, &s.SchedulerName, &s.Conditions, nil, s.State + s.Pod}
}

// start writes until ctx ends.
func (w *writer) start(ctx context.Context) {
	w.urgent = w.startLane(ctx, "agent-scheduler-urgent-statuses", func() {})
	w.routine = w.startLane(ctx, "agent-scheduler-routine-statuses", w.yieldToBindings)
}

func (w *writer) startLane(ctx context.Context, name string, beforeRequest func()) lane {
	fair := workqueue.NewTypedWithConfig(workqueue.TypedQueueConfig[objectID]{Name: name, Clock: w.clock, Queue: newNamespaceTurns()})
	delaying := workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[objectID]{Name: name, Clock: w.clock, Queue: fair})
	backoff := workqueue.NewTypedItemExponentialFailureRateLimiter[objectID](firstRetry, lastRetry)
	queue := workqueue.NewTypedRateLimitingQueueWithConfig(backoff, workqueue.TypedRateLimitingQueueConfig[objectID]{Clock: w.clock, DelayingQueue: delaying})
	context.AfterFunc(ctx, queue.ShutDown)
	for range writersPerLane {
		go func() {
			for id, closed := queue.Get(); !closed && ctx.Err() == nil; id, closed = queue.Get() {
				w.writeOrRequeue(ctx, queue, id, beforeRequest)
				queue.Done(id)
			}
		}()
	}
	return queue
}

func (w *writer) yieldToBindings() {
	for started := w.clock.Now(); w.clock.Since(started) < longestYield; w.clock.Sleep(bindingLull / 10) {
		if w.isBinding() {
			w.lastBinding.Store(w.clock.Now().UnixNano())
		} else if w.clock.Since(time.Unix(0, w.lastBinding.Load())) >= bindingLull {
			return
		}
	}
}

func (w *writer) writeOrRequeue(ctx context.Context, queue lane, id objectID, beforeRequest func()) {
	write := w.agents.write
	if id.isPool {
		write = w.pools.write
	}
	pool, more, err := write(ctx, id.name, beforeRequest)
	if err == nil {
		queue.Forget(id)
		w.refusals.Update(pool, nil)
		if more {
			queue.AddAfter(id, bindingLull)
		}
		return
	}
	if claim.IsRefusal(err) && !apierrors.IsNotFound(err) {
		// The server's words name the object, and one condition stands for all.
		refusal := fmt.Errorf("the status of the pool's objects cannot be written (%s); the scheduler's log has more", apierrors.ReasonForError(err))
		w.refusals.Update(pool, []status.Problem{status.OfRefusedWrite(pool.Agent(""), refusal)})
	}
	isLostRace := apierrors.IsConflict(err) || apierrors.IsNotFound(err)
	if !isLostRace && ctx.Err() == nil && queue.NumRequeues(id) == 0 {
		klog.FromContext(ctx).Error(err, "Cannot write a status, and will try again", "object", id.name)
	}
	queue.AddRateLimited(id)
}

// namespaceTurns is the order of a lane's workqueue, which takes one object from each namespace in turn. In the library's own order
// one tenant's thousand Agents would all go before another's one. A rate limit for each namespace would slow a tenant that is alone.
type namespaceTurns struct {
	namespaces []string
	waiting    map[string][]objectID
	length     int
}

func newNamespaceTurns() *namespaceTurns { return &namespaceTurns{waiting: map[string][]objectID{}} }

func (*namespaceTurns) Touch(objectID) {}

func (t *namespaceTurns) Len() int { return t.length }

func (t *namespaceTurns) Push(id objectID) {
	namespace := id.name.Namespace
	if len(t.waiting[namespace]) == 0 {
		t.namespaces = append(t.namespaces, namespace)
	}
	t.waiting[namespace] = append(t.waiting[namespace], id)
	t.length++
}

func (t *namespaceTurns) Pop() objectID {
	namespace := t.namespaces[0]
	waiting := t.waiting[namespace]
	t.namespaces = t.namespaces[1:]
	t.length--
	if len(waiting) == 1 {
		delete(t.waiting, namespace)
	} else {
		t.waiting[namespace] = waiting[1:]
		t.namespaces = append(t.namespaces, namespace)
	}
	return waiting[0]
}
