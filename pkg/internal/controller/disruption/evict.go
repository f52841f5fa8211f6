package disruption

import (
	"context"
	"net/http"
	"time"

	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

const (
	firstRetry = 500 * time.Millisecond
	lastRetry  = 30 * time.Second
)

// evictor evicts each of a pool's pods once, and retries with backoff.
type evictor struct {
	api   kubernetes.Interface
	audit *audit.Recorder
	// done is the pods that have been evicted and are still in the view.
	done     map[types.UID]bool
	failures map[types.UID]*failure
}

type failure struct {
	disruption.Finding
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

func newEvictor(api kubernetes.Interface, recorder *audit.Recorder) *evictor {
	return &evictor{api: api, audit: recorder, done: map[types.UID]bool{}, failures: map[types.UID]*failure{}}
}

func (e *evictor) idle() bool { return len(e.done)+len(e.failures) == 0 }

// catchUp forgets the pods that have gone, and audits an eviction whose reply was lost.
func (e *evictor) catchUp(view *ledger.View) {
	if e.idle() {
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
func (e *evictor) evict(ctx context.Context, f disruption.Finding, now time.Time) time.Duration {
	last := e.failures[f.Holder.Pod.UID]
	if last == nil {
		last = &failure{reported: map[complaint]bool{}}
	}
	if now.Before(last.next) {
		return last.next.Sub(now)
	}
	err := claim.Evict(ctx, e.api, ledger.RefTo(f.Holder.Pod))
	if err == nil || apierrors.IsNotFound(err) {
		delete(e.failures, f.Holder.Pod.UID)
		if err == nil || last.unsure {
			e.evicted(f)
		}
		e.done[f.Holder.Pod.UID] = true
		return 0
	}
	status, _ := err.(apierrors.APIStatus)
	// A conflict may mean that the pod has gone, and another has its name.
	last.unsure = status == nil || status.Status().Code >= http.StatusInternalServerError || (last.unsure && apierrors.IsConflict(err))
	last.Finding = f
	last.wait = min(max(2*last.wait, firstRetry), lastRetry)
	last.next, e.failures[f.Holder.Pod.UID] = now.Add(last.wait), last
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

func (e *evictor) evicted(f disruption.Finding) {
	entry := audit.About(f.Holder, audit.AgentEvicted, "Evicted. "+f.Why)
	entry.Cause = f.Cause
	e.audit.Record(entry)
}
