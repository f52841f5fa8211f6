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
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
)

const (
	// writersPerLane is how many writes of one urgency may be in flight.
	writersPerLane = 2
	// A routine write waits until no pod has been bound for bindingLull, but no longer than longestYield.
	bindingLull  = 200 * time.Millisecond
	longestYield = time.Second
)

// writer writes the status of custom resources. A refusal and the answer to an edit go at once.
// The rest gives way to Bindings. In each of these two lanes the namespaces take turns.
type writer struct {
	clock     clock.WithTicker
	scheduler string
	binding   func() bool
	// lastBinding is when a pod was last seen being bound, in nanoseconds since 1970.
	lastBinding atomic.Int64
	refusals    *audit.ConditionSet

	// The lanes are nil until start.
	urgent, routine workqueue.TypedRateLimitingInterface[objectID]
	pools           *statuses[agentsv1.AgentPoolSpec, agentsv1.AgentPoolStatus]
	agents          *statuses[agentsv1.AgentSpec, agentsv1.AgentStatus]
}

type objectID struct {
	name   cache.ObjectName
	isPool bool
}

func newWriter(scheduler string, binding func() bool, recorder *audit.Recorder, clock clock.WithTicker) *writer {
	w := &writer{scheduler: scheduler, binding: binding, clock: clock, refusals: recorder.NewConditionSet()}
	w.pools = newStatuses[agentsv1.AgentPoolSpec](w, true, func(s *agentsv1.AgentPoolStatus) head {
		return head{&s.ObservedGeneration, &s.SchedulerName, &s.Conditions, s.Problems, fmt.Sprint(s.Agents, s.Ready, s.Outdated, s.Unassigned)}
	})
	w.agents = newStatuses[agentsv1.AgentSpec](w, false, func(s *agentsv1.AgentStatus) head {
		return head{&s.ObservedGeneration, &s.SchedulerName, &s.Conditions, nil, s.State + s.Pod}
	})
	return w
}

// start writes until ctx ends.
func (w *writer) start(ctx context.Context) {
	lane := func(name string, before func()) workqueue.TypedRateLimitingInterface[objectID] {
		name = "agent-scheduler-" + name
		fair := workqueue.NewTypedWithConfig(workqueue.TypedQueueConfig[objectID]{Name: name, Clock: w.clock, Queue: &turns{waiting: map[string][]objectID{}}})
		queue := workqueue.NewTypedRateLimitingQueueWithConfig(
			workqueue.NewTypedItemExponentialFailureRateLimiter[objectID](100*time.Millisecond, 30*time.Second),
			workqueue.TypedRateLimitingQueueConfig[objectID]{Clock: w.clock, DelayingQueue: workqueue.NewTypedDelayingQueueWithConfig(
				workqueue.TypedDelayingQueueConfig[objectID]{Name: name, Clock: w.clock, Queue: fair})})
		context.AfterFunc(ctx, queue.ShutDown)
		for range writersPerLane {
			go func() {
				for id, closed := queue.Get(); !closed && ctx.Err() == nil; id, closed = queue.Get() {
					w.work(ctx, queue, id, before)
					queue.Done(id)
				}
			}()
		}
		return queue
	}
	w.urgent, w.routine = lane("urgent-statuses", func() {}), lane("routine-statuses", w.yield)
}

func (w *writer) yield() {
	for started := w.clock.Now(); w.clock.Since(started) < longestYield; w.clock.Sleep(bindingLull / 10) {
		if w.binding() {
			w.lastBinding.Store(w.clock.Now().UnixNano())
		} else if w.clock.Since(time.Unix(0, w.lastBinding.Load())) >= bindingLull {
			return
		}
	}
}

func (w *writer) work(ctx context.Context, queue workqueue.TypedRateLimitingInterface[objectID], id objectID, before func()) {
	write := w.agents.write
	if id.isPool {
		write = w.pools.write
	}
	pool, more, err := write(ctx, id.name, before)
	switch {
	case err == nil:
		queue.Forget(id)
		w.refusals.Update(pool, nil)
		if more {
			queue.AddAfter(id, bindingLull)
		}
		return
	case audit.IsRefusal(err) && !apierrors.IsNotFound(err):
		// The server's words name the object, and one condition stands for all.
		w.refusals.Update(pool, []audit.Entry{audit.Refused(pool.Agent(""), fmt.Errorf("the status of the pool's objects cannot be written (%s); the scheduler's log has more", apierrors.ReasonForError(err)))})
	}
	if !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) && ctx.Err() == nil && queue.NumRequeues(id) == 0 {
		klog.FromContext(ctx).Error(err, "Cannot write a status, and will try again", "object", id.name)
	}
	queue.AddRateLimited(id)
}

// turns is a workqueue.Queue that takes one object from each namespace in turn.
type turns struct {
	namespaces []string
	waiting    map[string][]objectID
	length     int
}

func (*turns) Touch(objectID) {}

func (t *turns) Len() int { return t.length }

func (t *turns) Push(id objectID) {
	namespace := id.name.Namespace
	if len(t.waiting[namespace]) == 0 {
		t.namespaces = append(t.namespaces, namespace)
	}
	t.waiting[namespace], t.length = append(t.waiting[namespace], id), t.length+1
}

func (t *turns) Pop() objectID {
	namespace := t.namespaces[0]
	waiting := t.waiting[namespace]
	t.namespaces, t.length = t.namespaces[1:], t.length-1
	if delete(t.waiting, namespace); len(waiting) > 1 {
		t.waiting[namespace], t.namespaces = waiting[1:], append(t.namespaces, namespace)
	}
	return waiting[0]
}
