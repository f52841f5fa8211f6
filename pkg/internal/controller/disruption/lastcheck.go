package disruption

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// evict carries out the evictions that have had their last check, and returns when to try again.
func (c *Controller) evict(ctx context.Context, pool roster.PoolKey, view *ledger.View, evictions []disruption.Eviction) (again time.Duration, err error) {
	var refusals []status.Problem
	// obstacles is by the first holder of each ring, which is judged once, before any of it is evicted.
	obstacles := map[*ledger.Holder]string{}
	for _, eviction := range evictions {
		if !eviction.Checked {
			continue
		}
		first := append(slices.Clip(eviction.Ring), eviction.Holder)[0]
		why, judged := obstacles[first]
		if !judged {
			why, err = c.obstacle(ctx, eviction, evictions)
			obstacles[first] = why
		}
		switch {
		case errors.Is(err, claim.ErrNodeChanged):
			return soon, nil
		case err != nil:
			return 0, err
		case !c.config.Ledger.Roster().SameFor(pool, view.Roster) && (!eviction.EnforcesGrant || c.config.Ledger.Roster().File() != view.Roster.File()):
			again = soon // an edit has been taken back, perhaps
		case why != "":
			refusals, again = append(refusals, status.OfRefusedEviction(eviction.Finding, why)), controller.Sooner(again, leaseRetry)
		default:
			again = controller.Sooner(again, c.pools[pool].evictor.evict(ctx, eviction.Finding, len(view.Waiting), c.config.Clock.Now()))
		}
	}
	c.refusals.Update(pool, append(refusals, c.pools[pool].evictor.refusals(evictions)...))
	return again, nil
}

// obstacle says what the API server would refuse after an eviction, or after those of its ring. It returns "" if there is nothing.
func (c *Controller) obstacle(ctx context.Context, eviction disruption.Eviction, all []disruption.Eviction) (string, error) {
	if eviction.Ring == nil {
		return c.prepare(ctx, eviction)
	}
	for _, other := range all {
		if !slices.Contains(eviction.Ring, other.Holder) {
			continue
		}
		if why, err := c.prepare(ctx, other); why != "" || err != nil {
			return why, err
		}
	}
	budget, err := c.config.Claims.BudgetAgainst(ctx, eviction.Ring)
	if budget == "" {
		return "", err
	}
	return fmt.Sprintf("disruption budget %s does not let %d pods be down together. Let it allow that, or delete the pods", budget, len(eviction.Ring)), nil
}

// prepare tries what one holder's successor will need, and puts the devices of a holder that fails over in quarantine.
func (c *Controller) prepare(ctx context.Context, eviction disruption.Eviction) (refusal string, err error) {
	if eviction.Place == nil {
		return "", nil
	}
	claims, h := c.config.Claims, eviction.Holder
	what, err := "its successor would need a new Lease", claims.CheckPlace(ctx, eviction.Place)
	if err == nil {
		what, err = "its successor would need other resources", claims.CheckSize(ctx, h)
	}
	if err == nil && eviction.ByForce {
		node, missing := c.config.Nodes.Lister().Get(h.Pod.Spec.NodeName)
		if missing != nil {
			return "", claim.ErrNodeChanged
		}
		what, err = "its devices must first be put in quarantine", claims.Quarantine(ctx, h, node)
	}
	if audit.IsRefusal(err) {
		return what + ", which the API server refuses: " + err.Error(), nil
	}
	return "", err
}
