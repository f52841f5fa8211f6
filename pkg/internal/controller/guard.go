package controller

import (
	"context"
	"sync"
	"time"

	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	klog "k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// StaleFileWindow outlasts the time that a kubelet takes to update a ConfigMap volume.
const StaleFileWindow = 2 * time.Minute

// Guard keeps a leader whose copy of the file is stale from evicting or scaling
// down by it. It is safe for concurrent use.
type Guard struct {
	// Version reads what a custom resource's pool would have as its Version now. It is needed only if there are tenants.
	Version func(context.Context, roster.PoolKey) (string, error)

	clock clock.PassiveClock

	mu   sync.Mutex
	note *claim.Note
	// trusted is the hash that was last found in, or written to, the Lease.
	trusted string
	// foreign is another leader's hash, first seen at since.
	foreign string
	since   time.Time
	// checked is when the Lease was last read.
	checked time.Time
}

// NewGuard returns a guard that records the leader's roster in one of those Leases.
func NewGuard(leases coordinationclient.LeaseInterface, clock clock.PassiveClock) *Guard {
	return &Guard{note: claim.RosterNote(leases), clock: clock}
}

// StaleFor returns how much longer the roster with that hash may be a stale copy. It
// makes no API call for a roster that it trusts, and few for one that it doubts.
func (g *Guard) StaleFor(ctx context.Context, hash string) (time.Duration, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.trusted == hash {
		return 0, nil
	}
	left := g.since.Add(StaleFileWindow).Sub(g.clock.Now())
	if g.foreign != "" && g.foreign != hash && left > 0 && g.clock.Since(g.checked) < time.Second {
		return left, nil
	}
	return g.check(ctx, hash)
}

// Confirm is StaleFor from a live read. It comes just before harm is done, since this
// scheduler may have been paused while another led with a later roster.
func (g *Guard) Confirm(ctx context.Context, hash string) (time.Duration, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.check(ctx, hash)
}

// Current reports, from a live read, whether a pool is what its custom resources say. Their watch may be behind, or broken.
func (g *Guard) Current(ctx context.Context, pool *roster.Pool) (bool, error) {
	if pool.Tenant == nil {
		return true, nil
	}
	version, err := g.Version(ctx, pool.PoolKey)
	return version == pool.Version, err
}

func (g *Guard) check(ctx context.Context, hash string) (time.Duration, error) {
	if err := g.note.Load(ctx); err != nil {
		return 0, err
	}
	recorded, now := g.note.Text(), g.clock.Now()
	g.checked = now
	if recorded != "" && recorded != hash && recorded != g.trusted {
		g.trusted = ""
		if g.foreign != recorded {
			g.foreign, g.since = recorded, now
			klog.FromContext(ctx).Info("The last leader had another roster, so nothing is evicted or scaled down for now", "ours", hash, "recorded", recorded, "for", StaleFileWindow)
		}
		if left := g.since.Add(StaleFileWindow).Sub(now); left > 0 {
			return left, nil
		}
	}
	if recorded != hash {
		if err := g.note.Save(ctx, hash); err != nil {
			return 0, err
		}
	}
	g.trusted, g.foreign = hash, ""
	return 0, nil
}
