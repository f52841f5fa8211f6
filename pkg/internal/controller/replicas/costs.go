package replicas

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// maxCostWrites bounds one sync's, since they share the client's rate limit with Bindings.
const maxCostWrites = 50

// CostController keeps the holders' deletion costs at their agents' priorities, also in pools that name no Deployment.
// A new holder has its cost from the stamp, so this writes only after an edit, or for a holder that was placed without one.
type CostController struct {
	config Config
	queue  *controller.Queue
}

// NewCostController follows the ledger.
func NewCostController(config Config) *CostController {
	c := &CostController{config: config, queue: controller.NewQueue("deletion-costs", config.Clock)}
	c.queue.ReportRefusals(config.Problems)
	c.queue.Follow(config.Ledger)
	return c
}

// Run syncs pools until ctx ends.
func (c *CostController) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *CostController) sync(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, err error) {
	view := c.config.Ledger.PoolView(key)
	pool := view.Roster.Pool(key)
	if pool == nil {
		return 0, nil
	}
	stale := replicas.StaleCosts(pool, view)
	if len(stale) == 0 {
		return 0, nil
	}
	// Two schedulers with different rosters would undo each other's writes.
	if staleFor, err := c.config.Guard.Confirm(ctx, view.Roster.Hash); err != nil || staleFor > 0 {
		return staleFor, err
	}
	var lastErr error
	for _, cost := range stale[:min(len(stale), maxCostWrites)] {
		// A pod that is written, has changed or has gone brings another sync.
		err := c.config.Claims.SetDeletionCost(ctx, cost.Pod, cost.Priority)
		if err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
			lastErr = err
		}
	}
	return 0, lastErr
}
