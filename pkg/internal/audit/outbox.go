package audit

import (
	"context"
	"os"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	eventsclient "k8s.io/client-go/kubernetes/typed/events/v1"
	"k8s.io/client-go/tools/record/util"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	outboxSize = 40_000
	senders    = 4
	// An event waits at least shortestWait, in which a pod that was woken at the same
	// moment starts its writes. While there are such writes, each sender sends one
	// event every longestWait.
	shortestWait = 20 * time.Millisecond
	longestWait  = 200 * time.Millisecond
)

// sendBackoff tries an event five times in about ten seconds.
var sendBackoff = wait.Backoff{Duration: time.Second, Factor: 1.6, Steps: 5}

// pendingEvent is an AgentAssigned, AgentReleased or Scheduled event that has yet to be sent.
// These come with every pod and never repeat, so they bypass client-go's
// recorder, which would send each at once and then keep it for six minutes.
type pendingEvent struct {
	at     time.Time
	reason Reason
	pod    ledger.PodRef
	// version is the pod's, for Scheduled, and agent is for the others.
	version string
	agent   roster.AgentKey
	note    string
}

// Scheduled is the reason of kube-scheduler's own event for a Binding.
const Scheduled Reason = "Scheduled"

// PostScheduled takes kube-scheduler's event for a Binding, and reports whether there was room for it.
func (r *Recorder) PostScheduled(pod *corev1.Pod, note string) bool {
	return r.post(&pendingEvent{at: time.Now(), reason: Scheduled, pod: ledger.RefTo(pod), version: pod.ResourceVersion, note: note})
}

func (r *Recorder) post(event *pendingEvent) bool {
	r.unsent.Add(1)
	select {
	case r.outbox <- event:
		return true
	default:
		r.unsent.Add(-1)
		return false
	}
}

// Send writes the events of Bindings and releases until ctx ends. It gives way while busy, so that
// pods are bound first, unless the outbox is half full. An event keeps the time at which it happened.
func (r *Recorder) Send(ctx context.Context, api eventsclient.EventsGetter, scheduler string, busy func() bool) {
	host, _ := os.Hostname() // it only tells replicas apart
	var group sync.WaitGroup
	for range senders {
		group.Go(func() {
			for {
				select {
				case <-ctx.Done():
					return
				case pending := <-r.outbox:
					r.giveWay(ctx, pending.at, busy)
					r.send(ctx, api, r.event(pending, scheduler, scheduler+"-"+host))
					r.unsent.Add(-1)
				}
			}
		})
	}
	group.Wait()
}

func (r *Recorder) giveWay(ctx context.Context, postedAt time.Time, busy func() bool) {
	sleep(ctx, shortestWait-time.Since(postedAt))
	for waited := time.Duration(0); waited < longestWait; waited += shortestWait {
		if r.draining.Load() || len(r.outbox) >= outboxSize/2 || !busy() {
			return
		}
		sleep(ctx, shortestWait)
	}
}

// Drain returns when Send has sent all that it has been given, or ctx ends.
func (r *Recorder) Drain(ctx context.Context) {
	r.draining.Store(true)
	for r.unsent.Load() > 0 && ctx.Err() == nil {
		sleep(ctx, shortestWait)
	}
}

func (r *Recorder) event(pending *pendingEvent, controller, instance string) *eventsv1.Event {
	const maxInstance = 128
	event := &eventsv1.Event{
		ObjectMeta: metav1.ObjectMeta{Namespace: pending.pod.Namespace, Name: util.GenerateEventName(pending.pod.Name, pending.at.UnixNano())},
		EventTime:  metav1.NewMicroTime(pending.at), ReportingController: controller, ReportingInstance: instance[:min(len(instance), maxInstance)],
		Type: corev1.EventTypeNormal, Reason: string(pending.reason), Action: "Binding", Note: clip(pending.note),
		Regarding: corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pending.pod.Namespace, Name: pending.pod.Name, UID: pending.pod.UID, ResourceVersion: pending.version},
	}
	if pending.reason != Scheduled {
		event.Action = actionFor(pending.note)
		event.Related = r.lease(ledger.AgentLease(pending.agent))
	}
	return event
}

func (r *Recorder) send(ctx context.Context, api eventsclient.EventsGetter, event *eventsv1.Event) {
	var failure error
	_ = wait.ExponentialBackoffWithContext(ctx, sendBackoff, func(ctx context.Context) (done bool, _ error) {
		_, failure = api.Events(event.Namespace).Create(ctx, event, metav1.CreateOptions{})
		if apierrors.IsAlreadyExists(failure) || apierrors.HasStatusCause(failure, corev1.NamespaceTerminatingCause) {
			failure = nil
		}
		return failure == nil || apierrors.IsForbidden(failure) || apierrors.IsInvalid(failure) || apierrors.IsNotFound(failure), nil
	})
	if failure != nil && ctx.Err() == nil {
		r.logger.Error(failure, "Dropping an event", "event", event.Reason, "name", event.Name)
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
