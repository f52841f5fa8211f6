package disruption

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// evictChecked carries out the evictions that have had their last check, and returns when to try again.
func (c *Controller) evictChecked(ctx context.Context, pool roster.PoolKey, view *ledger.View, evictions []disruption.Eviction) (retryAfter time.Duration, err error) {
	own := c.pools[pool]
	// obstacles is by the first holder of each ring, which is judged once, before any of it is evicted.
	obstacles := map[*ledger.Holder]string{}
	for _, eviction := range evictions {
		if !eviction.Checked {
			continue
		}
		now := c.config.Clock.Now()
		own.evictor.skipOverruledBackoff(eviction.Finding)
		// Nothing is tried for an eviction that will not be sent now.
		if last := own.evictor.failures[eviction.Holder.Pod.UID]; last != nil && now.Before(last.retryAt) && eviction.Ring == nil {
			retryAfter = controller.Sooner(retryAfter, last.retryAt.Sub(now))
			continue
		}
		first := eviction.Holder
		if eviction.Ring != nil {
			first = eviction.Ring[0]
		}
		if _, isJudged := obstacles[first]; !isJudged {
			obstacles[first], err = c.findObstacle(ctx, own, eviction, evictions)
		}
		switch obstacle := obstacles[first]; {
		case err != nil:
			return 0, err
		case c.mayHaveBeenUndone(pool, eviction, view.Roster):
			retryAfter = soon
		case obstacle != "":
			own.noteObstacle(eviction, obstacle, now)
			retryAfter = soon
		default:
			nextAttempt, err := c.send(ctx, own, eviction, len(view.Waiting))
			if err != nil {
				return 0, err
			}
			retryAfter = controller.Sooner(retryAfter, nextAttempt)
		}
	}
	return retryAfter, nil
}

// send returns when to sync again. That is at once if the eviction is refused, so that its place is given up.
func (c *Controller) send(ctx context.Context, own *poolState, eviction disruption.Eviction, waiting int) (time.Duration, error) {
	retryAfter := own.evictor.evict(ctx, eviction.Finding, waiting, c.config.Clock.Now())
	if isRefused, err := c.noteIfRefused(ctx, own, eviction); isRefused || err != nil {
		return soon, err
	}
	return retryAfter, nil
}

// mayHaveBeenUndone reports whether the roster has changed since an eviction was decided. A tenant cannot put its grant off so.
func (c *Controller) mayHaveBeenUndone(pool roster.PoolKey, eviction disruption.Eviction, decidedBy *roster.Roster) bool {
	current := c.config.Ledger.Roster()
	if eviction.AtOnce || current.SameFor(pool, decidedBy) {
		return false
	}
	return !eviction.EnforcesGrant || current.File() != decidedBy.File()
}

// findObstacle says what the API server would refuse after an eviction, or after those of its ring. It returns "" if there is nothing.
func (c *Controller) findObstacle(ctx context.Context, own *poolState, eviction disruption.Eviction, all []disruption.Eviction) (string, error) {
	if eviction.Ring == nil {
		return c.prepareForSuccessor(ctx, eviction)
	}
	for _, member := range all {
		if !slices.Contains(eviction.Ring, member.Holder) {
			continue
		}
		if obstacle, err := c.prepareForSuccessor(ctx, member); obstacle != "" || err != nil {
			return obstacle, err
		}
	}
	budget, err := c.config.Claims.BudgetAgainst(ctx, eviction.Ring)
	switch {
	case err != nil:
		return "", err
	case budget != "":
		return fmt.Sprintf("disruption budget %s does not let %d pods be down together. Let it allow that, or delete the pods", budget, len(eviction.Ring)), nil
	}
	return c.tryRing(ctx, own, eviction.Ring)
}

// tryRing makes a dry run of each eviction, since one that stayed would keep another's successor from its place.
func (c *Controller) tryRing(ctx context.Context, own *poolState, ring []*ledger.Holder) (obstacle string, err error) {
	for _, holder := range ring {
		err := claim.Evict(ctx, c.config.API, ledger.RefTo(holder.Pod), metav1.DryRunAll)
		var answer apierrors.APIStatus
		switch {
		case err == nil || apierrors.IsNotFound(err):
			own.evictor.allowRetry(holder.Pod.UID)
		case errors.As(err, &answer):
			return "all that trade places must go together, and the API server refuses to evict pod " + holder.Pod.Name + ": " + err.Error(), nil
		default:
			return "", err
		}
	}
	return "", nil
}

// prepareForSuccessor tries the writes that one holder's successor will need, and puts the devices of a holder that fails over in quarantine.
func (c *Controller) prepareForSuccessor(ctx context.Context, eviction disruption.Eviction) (obstacle string, err error) {
	if eviction.Place == nil {
		return "", nil
	}
	claims := c.config.Claims
	destination, err := c.config.Nodes.Lister().Get(eviction.Place.Node)
	if err != nil {
		return "", claim.ErrNodeChanged
	}
	obstacle, err = claims.TrySuccessor(ctx, claim.Succession{
		Holder:      eviction.Holder,
		Place:       eviction.Place,
		Node:        destination,
		LeaseQuotas: c.config.Owners.Quotas(c.config.Ledger.Roster().LeaseNamespace),
	})
	if obstacle != "" || err != nil || !eviction.ByForce {
		return obstacle, err
	}
	node, err := c.config.Nodes.Lister().Get(eviction.Holder.Pod.Spec.NodeName)
	if err != nil {
		return "", claim.ErrNodeChanged
	}
	return asObstacle("its devices must first be put in quarantine", claims.Quarantine(ctx, eviction.Holder, node))
}

// asObstacle words the API server's refusal of a write, and passes any other error on.
func asObstacle(need string, err error) (string, error) {
	if claim.IsRefusal(err) {
		return need + ", which the API server refuses: " + err.Error(), nil
	}
	return "", err
}
