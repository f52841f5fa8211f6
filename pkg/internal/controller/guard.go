package controller

import (
	"context"
	"sync"
	"time"

	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// StaleFileWindow outlasts the time that a kubelet takes to update a ConfigMap volume.
const StaleFileWindow = 2 * time.Minute

// minRereadInterval spares the API server while a roster is in doubt.
const minRereadInterval = time.Second

// Guard keeps a leader whose copy of the file is stale from evicting or scaling
// down by it. It is safe for concurrent use.
type Guard struct {
	// Version reads what a custom resource's pool would have as its Version now. It is needed only if there are tenants.
	Version func(context.Context, roster.PoolKey) (string, error)

	clock clock.PassiveClock

	// mu guards the fields below it. It is held across API calls, so that only one caller reads and writes the note.
	mu   sync.Mutex
	note *claim.Note
	// trustedHash is the one that was last found in, or written to, the Lease.
	trustedHash string
	// isUnrecorded is set while the last write of the Lease has failed.
	isUnrecorded bool
	// foreignHash is another leader's, which was first seen at foreignSince.
	foreignHash  string
	foreignSince time.Time
	lastRead     time.Time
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
	if g.trustedHash == hash && !g.isUnrecorded {
		return 0, nil
	}
	isInDoubt := g.foreignHash != "" && g.foreignHash != hash
	wasJustRead := g.clock.Since(g.lastRead) < minRereadInterval
	if left := g.windowLeft(g.clock.Now()); isInDoubt && wasJustRead && left > 0 {
		return left, nil
	}
	return g.reconcileWithLease(ctx, hash)
}

// Confirm is StaleFor from a live read. It comes just before harm is done, since this
// scheduler may have been paused while another led with a later roster.
func (g *Guard) Confirm(ctx context.Context, hash string) (time.Duration, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.reconcileWithLease(ctx, hash)
}

// Current reports, from a live read, whether a pool is what its custom resources say. Their watch may be behind, or broken.
func (g *Guard) Current(ctx context.Context, pool *roster.Pool) (bool, error) {
	if pool.Tenant == nil {
		return true, nil
	}
	version, err := g.Version(ctx, pool.PoolKey)
	return version == pool.Version, err
}

// reconcileWithLease reads the last leader's hash, and records ours in its place unless ours may still be a stale copy.
func (g *Guard) reconcileWithLease(ctx context.Context, hash string) (staleFor time.Duration, err error) {
	if err := g.note.Load(ctx); err != nil {
		return 0, err
	}
	recorded := g.note.Text()
	g.lastRead = g.clock.Now()
	if isForeign := recorded != "" && recorded != hash && recorded != g.trustedHash; isForeign {
		g.trustedHash = ""
		if g.foreignHash != recorded {
			g.foreignHash = recorded
			g.foreignSince = g.lastRead
			klog.FromContext(ctx).Info("The last leader had another roster, so nothing is evicted or scaled down for now",
				"ours", hash, "recorded", recorded, "for", StaleFileWindow)
		}
		if left := g.windowLeft(g.lastRead); left > 0 {
			return left, nil
		}
	}
	if recorded != hash {
		err = g.note.Save(ctx, hash)
	}
	g.isUnrecorded = err != nil
	if err != nil {
		return 0, err
	}
	g.trustedHash = hash
	g.foreignHash = ""
	return 0, nil
}

// windowLeft returns how much longer the other leader's roster may be on its way to this one's copy of the file.
func (g *Guard) windowLeft(now time.Time) time.Duration {
	return g.foreignSince.Add(StaleFileWindow).Sub(now)
}
