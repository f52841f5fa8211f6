package disruption

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// An eviction that is refused gives up its successor's place and its turn. From then on it is only tried
// without effect, which needs neither. Once that passes, it is planned and reserved for like a new one.

// refusedAfter is how many attempts must fail. One often does, since a disruption budget counts a new holder a moment after we do.
const refusedAfter = 2

// refusal is what stands in the way of one holder's eviction.
type refusal struct {
	// obstacle is nil if the eviction itself is refused, which the evictor reports.
	obstacle *status.Problem
	// budget names the disruption budget that refuses, if one does, and covered is its selector.
	budget  string
	covered labels.Selector
	retryAt time.Time
}

// refusals has a pool's, by holder.
type refusals map[types.UID]*refusal

func (all refusals) selectors() map[types.UID]labels.Selector {
	selectors := make(map[types.UID]labels.Selector, len(all))
	for holder, refused := range all {
		selectors[holder] = refused.covered
	}
	return selectors
}

// forgetUnwanted drops the refusals of evictions that are not wanted when their retries are due, and returns when to sync again.
// Until then they stay, or two holders that want one place would be planned and refused in turn without a pause.
func (all refusals) forgetUnwanted(retries []disruption.Eviction, now time.Time) (retryAfter time.Duration) {
	for holder, refused := range all {
		if slices.ContainsFunc(retries, func(retry disruption.Eviction) bool { return retry.Holder.Pod.UID == holder }) {
			continue
		}
		retryAfter = controller.Sooner(retryAfter, max(refused.retryAt.Sub(now), soon))
		if !now.Before(refused.retryAt) {
			delete(all, holder)
		}
	}
	return retryAfter
}

// noteObstacle takes back what has been reported of the eviction itself, which is not tried while the obstacle stands.
func (own *poolState) noteObstacle(eviction disruption.Eviction, obstacle string, now time.Time) {
	if last := own.evictor.failures[eviction.Holder.Pod.UID]; last != nil {
		clear(last.reported)
	}
	problem := status.OfRefusedEviction(eviction.Finding, obstacle)
	own.refused[eviction.Holder.Pod.UID] = &refusal{obstacle: &problem, covered: labels.Nothing(), retryAt: now.Add(obstacleRetry)}
}

func (all refusals) obstaclesTo(evictions []disruption.Eviction) (problems []status.Problem) {
	for _, eviction := range evictions {
		if refused := all[eviction.Holder.Pod.UID]; refused != nil && refused.obstacle != nil {
			problems = append(problems, *refused.obstacle)
		}
	}
	return problems
}

// lift ends a holder's refusal, and every other by the same disruption budget.
func (own *poolState) lift(holder types.UID) {
	budget := own.refused[holder].budget
	for other, refused := range own.refused {
		if other == holder || (budget != "" && refused.budget == budget) {
			delete(own.refused, other)
			own.evictor.allowRetry(other)
		}
	}
}

// noteIfRefused is for an eviction that has been sent. It reports whether that is now known to be refused.
func (c *Controller) noteIfRefused(ctx context.Context, own *poolState, eviction disruption.Eviction) (isRefused bool, err error) {
	pod := eviction.Holder.Pod
	last := own.evictor.failures[pod.UID]
	if eviction.Place == nil || last == nil || last.attempts < refusedAfter || last.unanswered {
		return false, nil
	}
	// The server may have evicted the pod before it failed.
	if last.failed {
		if untouched, err := c.config.Claims.IsUntouched(ctx, pod); !untouched {
			return false, err
		}
	}
	refused := &refusal{covered: labels.Nothing(), retryAt: last.retryAt}
	if last.byBudget {
		if refused.budget, refused.covered, err = c.config.Claims.BudgetCovering(ctx, pod); err != nil {
			return false, err
		}
	}
	own.refused[pod.UID] = refused
	return true, nil
}

// retryRefused tries those whose time has come, and returns when to sync again.
func (c *Controller) retryRefused(ctx context.Context, pool roster.PoolKey, retries []disruption.Eviction, waiting int) time.Duration {
	own := c.pools[pool]
	retryAfter := own.refused.forgetUnwanted(retries, c.config.Clock.Now())
	for _, retry := range retries {
		holder := retry.Holder.Pod.UID
		now := c.config.Clock.Now()
		if refused := own.refused[holder]; refused != nil && !now.Before(refused.retryAt) {
			if err := c.retry(ctx, own, retry, retries, waiting); err != nil {
				klog.FromContext(ctx).Error(err, "Could not try a refused eviction again", "pod", klog.KObj(retry.Holder.Pod))
				refused.retryAt = now.Add(obstacleRetry)
			}
			if own.refused[holder] == nil {
				retryAfter = soon
			}
		}
		if refused := own.refused[holder]; refused != nil {
			retryAfter = controller.Sooner(retryAfter, max(refused.retryAt.Sub(now), soon))
		}
	}
	return retryAfter
}

// retry renews a refusal or lifts it.
func (c *Controller) retry(ctx context.Context, own *poolState, retry disruption.Eviction, all []disruption.Eviction, waiting int) error {
	holder := retry.Holder.Pod.UID
	now := c.config.Clock.Now()
	obstacle, err := c.findObstacle(ctx, own, retry, all)
	if err != nil {
		return err
	}
	if obstacle != "" {
		own.noteObstacle(retry, obstacle, now)
		return nil
	}
	// An eviction that has yet to fail is simply sent, which also finds its budget.
	last := own.evictor.failures[holder]
	if last == nil || own.refused[holder].obstacle != nil || own.evictor.wouldPass(ctx, retry.Finding, waiting, now) {
		own.lift(holder)
		return nil
	}
	own.refused[holder].retryAt = last.retryAt
	return nil
}
