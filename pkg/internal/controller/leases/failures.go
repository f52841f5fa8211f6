package leases

import (
	"context"
	"sync"

	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// failureReporter says why Leases cannot be collected, or brought up to date.
type failureReporter struct {
	ledger   *ledger.Ledger
	refusals *status.Source

	// mu guards refusalPool, since a scheduler that stops reports beside the controller's own loop.
	mu sync.Mutex
	// refusalPool is the pool under which a refusal is reported. It is zero if there is none.
	refusalPool roster.PoolKey
}

func newFailureReporter(l *ledger.Ledger, problems *status.Board) failureReporter {
	return failureReporter{ledger: l, refusals: problems.NewSource()}
}

// report keeps a condition for as long as the API server refuses, and logs any other error. Which Lease it was does not matter.
func (f *failureReporter) report(ctx context.Context, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !claim.IsRefusal(err) {
		f.clearRefusal()
		if err != nil && ctx.Err() == nil {
			klog.FromContext(ctx).Error(err, "Cannot tidy the Leases, and will try again")
		}
		return
	}
	if pool := poolForRefusal(f.ledger.Roster()); pool != f.refusalPool {
		f.clearRefusal()
		f.refusalPool = pool
		f.refusals.Update(pool, []status.Problem{status.OfRefusedWrite(pool.Agent(""), err)})
	}
}

func (f *failureReporter) clearRefusal() {
	f.refusals.Update(f.refusalPool, nil)
	f.refusalPool = roster.PoolKey{}
}

// poolForRefusal returns the first pool, where kubectl agents check shows a condition.
func poolForRefusal(r *roster.Roster) roster.PoolKey {
	if len(r.Pools) == 0 {
		return roster.PoolKey{Namespace: r.LeaseNamespace}
	}
	return r.Pools[0].PoolKey
}
