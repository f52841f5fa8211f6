package disruption

import (
	"context"
	"fmt"
	"maps"
	"math"
	"net/http"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

var evictionBackoff = wait.Backoff{Duration: 500 * time.Millisecond, Factor: 2, Cap: 30 * time.Second, Steps: math.MaxInt}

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
	backoff wait.Backoff
	retryAt time.Time
	// attempts counts those that have failed, and byBudget says whether a disruption budget refused the last.
	attempts int
	byBudget bool
	// unanswered is set if the last attempt got no answer, and failed if the server failed at it. Either may have evicted the pod.
	unanswered, failed bool
	// reported keeps a passing fault from hiding a budget's refusal.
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
	holders := make(map[types.UID]*corev1.Pod, len(view.Holders))
	for _, holder := range view.Holders {
		holders[holder.Pod.UID] = holder.Pod
	}
	// A holder under a pool that its agent has left may fail over.
	for _, pod := range view.Blockers {
		holders[pod.UID] = pod
	}
	for uid, last := range e.failures {
		holder := holders[uid]
		if holder != nil && (holder.DeletionTimestamp == nil || last.ByForce) {
			continue
		}
		delete(e.failures, uid)
		if last.hasEvicted(holder) {
			e.recordEviction(last.Finding)
		}
	}
	for uid := range e.done {
		if holders[uid] == nil {
			delete(e.done, uid)
		}
	}
}

// hasEvicted reports whether the attempt that seemed to fail is why a holder is terminating, or is gone if it is nil.
func (f *failure) hasEvicted(holder *corev1.Pod) bool {
	if holder == nil {
		return f.unanswered
	}
	// A pod that somebody deleted has no such condition.
	return (f.unanswered || f.failed) && history.SignsOf(holder).IsEvictedThroughAPI()
}

// refusals returns why those of the evictions that have failed have not been made.
func (e *evictor) refusals(evictions []disruption.Eviction) (problems []status.Problem) {
	for _, eviction := range evictions {
		if f := e.failures[eviction.Holder.Pod.UID]; f != nil {
			problems = slices.AppendSeq(problems, maps.Values(f.reported))
		}
	}
	return problems
}

// evict returns when to try again, or 0 if there is no need. Waiting is how many of the pool's pods have no node.
func (e *evictor) evict(ctx context.Context, finding disruption.Finding, waiting int, now time.Time) (retryAfter time.Duration) {
	uid := finding.Holder.Pod.UID
	last := e.failures[uid]
	if last == nil {
		last = &failure{backoff: evictionBackoff, reported: map[complaint]status.Problem{}}
	}
	if now.Before(last.retryAt) {
		return last.retryAt.Sub(now)
	}
	err := claim.CheckUnmoved(ctx, e.api, finding.Holder.Pod)
	if err == nil {
		err = e.send(ctx, finding)
	}
	if err == nil || apierrors.IsNotFound(err) {
		delete(e.failures, uid)
		if err == nil || last.unanswered {
			e.recordEviction(finding)
		}
		e.done[uid] = true
		return 0
	}
	e.failures[uid] = last
	last.noteOutcome(err)
	last.backOff(ctx, finding, err, waiting, now)
	return last.retryAt.Sub(now)
}

// wouldPass tries an eviction that has failed again, without effect.
func (e *evictor) wouldPass(ctx context.Context, finding disruption.Finding, waiting int, now time.Time) bool {
	err := e.send(ctx, finding, metav1.DryRunAll)
	if err != nil {
		e.failures[finding.Holder.Pod.UID].backOff(ctx, finding, err, waiting, now)
	}
	return err == nil
}

// skipOverruledBackoff lets a deletion go ahead while an earlier eviction of that pod backs off.
func (e *evictor) skipOverruledBackoff(finding disruption.Finding) {
	if last := e.failures[finding.Holder.Pod.UID]; last != nil && finding.AtOnce && !last.AtOnce {
		last.retryAt = time.Time{}
	}
}

// allowRetry lets the next attempt be made at once. If that fails too, the backoff goes on from where it was.
func (e *evictor) allowRetry(holder types.UID) {
	if last := e.failures[holder]; last != nil {
		last.retryAt = time.Time{}
	}
}

func (e *evictor) send(ctx context.Context, finding disruption.Finding, dryRun ...string) error {
	if finding.ByForce {
		return claim.ForceDelete(ctx, e.api, ledger.RefTo(finding.Holder.Pod), dryRun...)
	}
	if finding.AtOnce {
		return claim.DeleteAtOnce(ctx, e.api, ledger.RefTo(finding.Holder.Pod), dryRun...)
	}
	return claim.Evict(ctx, e.api, ledger.RefTo(finding.Holder.Pod), dryRun...)
}

// backOff sets the time of the next attempt, and reports the failure unless its like has been.
func (f *failure) backOff(ctx context.Context, finding disruption.Finding, err error, waiting int, now time.Time) {
	f.Finding = finding
	f.attempts++
	f.byBudget = apierrors.HasStatusCause(err, policyv1.DisruptionBudgetCause)
	f.retryAt = now.Add(f.backoff.Step())
	about := complaint{why: finding.Why, budget: f.byBudget}
	isAnotherRefusal := !f.byBudget && claim.IsRefusal(err)
	maps.DeleteFunc(f.reported, func(earlier complaint, _ status.Problem) bool {
		return earlier.why != about.why || (earlier.budget && isAnotherRefusal)
	})
	if _, isReported := f.reported[about]; !isReported && !apierrors.IsConflict(err) && ctx.Err() == nil {
		f.reported[about] = status.OfRefusedEviction(finding, describeRefusal(err, waiting))
	}
}

func (f *failure) noteOutcome(err error) {
	answer, _ := err.(apierrors.APIStatus)
	// A conflict may mean that the pod has gone, and another has its name.
	f.unanswered = answer == nil || answer.Status().Code == http.StatusGatewayTimeout || (f.unanswered && apierrors.IsConflict(err))
	f.failed = answer != nil && answer.Status().Code >= http.StatusInternalServerError
}

func describeRefusal(err error, waiting int) string {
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

func (e *evictor) recordEviction(f disruption.Finding) {
	entry := audit.About(f.Holder, audit.AgentEvicted, "Evicted. "+f.Why)
	if f.ByForce {
		entry = audit.About(f.Holder, audit.AgentFailedOver, "Deleted by force. "+f.Why+". The old process may still be running there")
	}
	if f.AtOnce {
		entry = audit.About(f.Holder, audit.AgentEvicted, "Deleted at once. "+f.Why)
	}
	entry.Cause = f.Cause
	e.audit.Record(entry)
}
