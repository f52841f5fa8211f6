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
	eventsclient "k8s.io/client-go/kubernetes/typed/events/v1"
	"k8s.io/client-go/tools/record/util"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	outboxSize = 20_000
	senders    = 4
	// An event waits at least shortestWait, in which a pod that was woken at the same
	// moment starts its writes. While there are such writes, each sender sends one
	// event every longestWait.
	shortestWait = 20 * time.Millisecond
	longestWait  = 200 * time.Millisecond
	sendTries    = 5
)

// pendingEvent is an AgentAssigned or AgentReleased event that has yet to be sent.
// These come with every pod and never repeat, so they bypass client-go's
// recorder, which would send each at once and then keep it for six minutes.
type pendingEvent struct {
	at     time.Time
	reason Reason
	pod    ledger.PodRef
	agent  roster.AgentKey
	note   string
}

func (r *Recorder) post(e Entry) {
	r.unsent.Add(1)
	select {
	case r.outbox <- &pendingEvent{time.Now(), e.Reason, ledger.RefTo(e.Pod), e.Agent, e.Note}:
	default:
		r.unsent.Add(-1) // the log line stands
	}
}

// Send writes the events of assignments and releases until ctx ends. It gives
// way while busy, so that pods are bound first. An event keeps the time at which it happened.
func (r *Recorder) Send(ctx context.Context, api eventsclient.EventsGetter, scheduler string, busy func() bool) {
	host, _ := os.Hostname() // it only tells replicas apart
	var group sync.WaitGroup
	for range senders {
		group.Go(func() {
			for {
				select {
				case <-ctx.Done():
					return
				case l := <-r.outbox:
					sleep(ctx, shortestWait-time.Since(l.at))
					for waited := time.Duration(0); waited < longestWait && !r.draining.Load() && busy(); waited += shortestWait {
						sleep(ctx, shortestWait)
					}
					r.send(ctx, api, r.event(l, scheduler, scheduler+"-"+host))
					r.unsent.Add(-1)
				}
			}
		})
	}
	group.Wait()
}

// Drain returns when Send has sent all that it has been given, or ctx ends.
func (r *Recorder) Drain(ctx context.Context) {
	r.draining.Store(true)
	for r.unsent.Load() > 0 && ctx.Err() == nil {
		sleep(ctx, shortestWait)
	}
}

func (r *Recorder) event(l *pendingEvent, controller, instance string) *eventsv1.Event {
	const maxInstance = 128
	return &eventsv1.Event{
		ObjectMeta: metav1.ObjectMeta{Namespace: l.pod.Namespace, Name: util.GenerateEventName(l.pod.Name, l.at.UnixNano())},
		EventTime:  metav1.NewMicroTime(l.at), ReportingController: controller, ReportingInstance: instance[:min(len(instance), maxInstance)],
		Type: corev1.EventTypeNormal, Reason: string(l.reason), Action: action(l.note), Note: clip(l.note),
		Regarding: corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: l.pod.Namespace, Name: l.pod.Name, UID: l.pod.UID},
		Related:   r.lease(ledger.AgentLease(l.agent)),
	}
}

func (r *Recorder) send(ctx context.Context, api eventsclient.EventsGetter, event *eventsv1.Event) {
	for try := 1; ctx.Err() == nil; try++ {
		_, err := api.Events(event.Namespace).Create(ctx, event, metav1.CreateOptions{})
		if err == nil || apierrors.IsAlreadyExists(err) || apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
			return
		}
		if try == sendTries || apierrors.IsForbidden(err) || apierrors.IsInvalid(err) || apierrors.IsNotFound(err) {
			r.logger.Error(err, "Dropping an event", "event", event.Reason, "name", event.Name)
			return
		}
		sleep(ctx, time.Duration(try)*time.Second)
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
