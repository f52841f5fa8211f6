package disruption

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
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
	// unanswered is set if the last attempt got no answer, and failed if the server failed at it. Either may have evicted the pod.
	unanswered, failed bool
	// reported keeps a passing fault from hiding a budget's refusal, or one reason to evict another.
	reported map[complaint]status.Problem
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
		if h := holders[uid]; h == nil || (h.Pod.DeletionTimestamp != nil && !f.ByForce) {
			delete(e.failures, uid)
			// A pod that somebody deleted has no such condition.
			if (h == nil && f.unanswered) || (h != nil && (f.unanswered || f.failed) && wasEvicted(h.Pod)) {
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

func wasEvicted(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.DisruptionTarget && c.Status == corev1.ConditionTrue && c.Reason == "EvictionByEvictionAPI"
	})
}

// refusals returns why those of the evictions that have failed have not been made.
func (e *evictor) refusals(evictions []disruption.Eviction) (entries []status.Problem) {
	for _, eviction := range evictions {
		if f := e.failures[eviction.Holder.Pod.UID]; f != nil {
			entries = slices.AppendSeq(entries, maps.Values(f.reported))
		}
	}
	return entries
}

// evict returns when to try again, or 0 if there is no need. Waiting is how many of the pool's pods have no node.
func (e *evictor) evict(ctx context.Context, f disruption.Finding, waiting int, now time.Time) time.Duration {
	last := e.failures[f.Holder.Pod.UID]
	if last == nil {
		last = &failure{reported: map[complaint]status.Problem{}}
	}
	if now.Before(last.next) {
		return last.next.Sub(now)
	}
	send := claim.Evict
	if f.ByForce {
		send = claim.ForceDelete
	}
	err := send(ctx, e.api, ledger.RefTo(f.Holder.Pod))
	if err == nil || apierrors.IsNotFound(err) {
		delete(e.failures, f.Holder.Pod.UID)
		if err == nil || last.unanswered {
			e.evicted(f)
		}
		e.done[f.Holder.Pod.UID] = true
		return 0
	}
	answer, _ := err.(apierrors.APIStatus)
	// A conflict may mean that the pod has gone, and another has its name.
	last.unanswered = answer == nil || answer.Status().Code == http.StatusGatewayTimeout || (last.unanswered && apierrors.IsConflict(err))
	last.failed = answer != nil && answer.Status().Code >= http.StatusInternalServerError
	last.Finding = f
	last.wait = min(max(2*last.wait, firstRetry), lastRetry)
	last.next, e.failures[f.Holder.Pod.UID] = now.Add(last.wait), last
	about := complaint{f.Why, apierrors.HasStatusCause(err, policyv1.DisruptionBudgetCause)}
	if _, known := last.reported[about]; !known && !apierrors.IsConflict(err) && ctx.Err() == nil {
		last.reported[about] = status.OfRefusedEviction(f, refusal(err, waiting))
	}
	return last.wait
}

func refusal(err error, waiting int) string {
	cause, isBudget := apierrors.StatusCause(err, policyv1.DisruptionBudgetCause)
	if !isBudget {
		return "the eviction failed, and is retried: " + err.Error()
	}
	fix := "Let the budget allow one pod to be down"
	if waiting > 0 {
		fix = fmt.Sprintf("Pods that wait for an agent count against the budget, and the pool has %d. Let it allow %d pods to be down, or disable the agents that have no place", waiting, waiting+1)
	}
	return "a disruption budget refuses the eviction, which is retried. " + cause.Message + ". " + fix
}

func (e *evictor) evicted(f disruption.Finding) {
	entry := audit.About(f.Holder, audit.AgentEvicted, "Evicted. "+f.Why)
	if f.ByForce {
		entry = audit.About(f.Holder, audit.AgentFailedOver, "Deleted by force. "+f.Why+". The old process may still be running there")
	}
	entry.Cause = f.Cause
	e.audit.Record(entry)
}
