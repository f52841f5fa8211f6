package lifecycle

import (
	"context"
	"net/http"
	"time"

	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

const (
	firstRetry = 500 * time.Millisecond
	lastRetry  = 30 * time.Second
)

// Evict asks the Eviction API to evict exactly that pod, so disruption budgets hold.
func Evict(ctx context.Context, api kubernetes.Interface, pod ledger.PodRef) error {
	return api.CoreV1().RESTClient().Post().Namespace(pod.Namespace).Resource("pods").Name(pod.Name).SubResource("eviction").
		MaxRetries(0). // the client would otherwise sit out a budget's Retry-After, ten times
		Body(&policyv1.Eviction{
			ObjectMeta:    metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name},
			DeleteOptions: &metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(pod.UID))},
		}).Do(ctx).Error()
}

// evictor evicts each pod once, and retries with backoff.
type evictor struct {
	api   kubernetes.Interface
	audit *audit.Recorder
	// done is the pods that have been evicted and are still in the view.
	done     map[types.UID]bool
	failures map[types.UID]*failure
}

type failure struct {
	Finding
	wait time.Duration
	next time.Time
	// unsure is set if an attempt may have succeeded.
	unsure bool
	// reported keeps a passing fault from hiding a budget's refusal, or one reason to evict another.
	reported map[complaint]bool
}

type complaint struct {
	why    string
	budget bool
}

// catchUp forgets the pods that have gone, and audits an eviction whose reply was lost.
func (e *evictor) catchUp(view *ledger.View) {
	if len(e.done)+len(e.failures) == 0 {
		return
	}
	holders := make(map[types.UID]*ledger.Holder, len(view.Holders))
	for _, h := range view.Holders {
		holders[h.Pod.UID] = h
	}
	for uid, f := range e.failures {
		if h := holders[uid]; h == nil || h.Pod.DeletionTimestamp != nil {
			delete(e.failures, uid)
			if f.unsure {
				e.evicted(f.Finding)
			}
		}
	}
	for uid := range e.done {
		if holders[uid] == nil {
			delete(e.done, uid)
		}
	}
}

// evict returns when to try again, or 0 if there is no need.
func (e *evictor) evict(ctx context.Context, f Finding, now time.Time) time.Duration {
	last := e.failures[f.Pod.UID]
	if last == nil {
		last = &failure{reported: map[complaint]bool{}}
	}
	if now.Before(last.next) {
		return last.next.Sub(now)
	}
	err := Evict(ctx, e.api, ledger.RefTo(f.Pod))
	if err == nil || apierrors.IsNotFound(err) {
		delete(e.failures, f.Pod.UID)
		if err == nil || last.unsure {
			e.evicted(f)
		}
		e.done[f.Pod.UID] = true
		return 0
	}
	status, _ := err.(apierrors.APIStatus)
	// A conflict may mean that the pod has gone, and another has its name.
	last.unsure = status == nil || status.Status().Code >= http.StatusInternalServerError || (last.unsure && apierrors.IsConflict(err))
	last.Finding = f
	last.wait = min(max(2*last.wait, firstRetry), lastRetry)
	last.next, e.failures[f.Pod.UID] = now.Add(last.wait), last
	about := complaint{f.Why, apierrors.HasStatusCause(err, policyv1.DisruptionBudgetCause)}
	if !last.reported[about] && !apierrors.IsConflict(err) && ctx.Err() == nil {
		last.reported[about] = true
		e.audit.Record(audit.About(f.Holder, audit.RolloutBlocked, f.Why+", but "+refusal(err)))
	}
	return last.wait
}

func refusal(err error) string {
	if cause, isBudget := apierrors.StatusCause(err, policyv1.DisruptionBudgetCause); isBudget {
		return "a disruption budget refuses the eviction, which is retried. " + cause.Message + ". Let the budget allow one pod to be down"
	}
	return "the eviction failed, and is retried: " + err.Error()
}

func (e *evictor) evicted(f Finding) {
	entry := audit.About(f.Holder, audit.AgentEvicted, "Evicted. "+f.Why)
	entry.Cause = f.Cause
	e.audit.Record(entry)
}
