// Package leases keeps a Lease for all that each holder has.
package leases

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// Keeper rebuilds the Leases of holders that have none, as after a restore or
// the renaming of a pool, and reports impostors. It runs on the leader.
type Keeper struct {
	client    *claim.Client
	ledger    *ledger.Ledger
	conflicts *audit.Standing
}

// NewKeeper returns a keeper that writes through client.
func NewKeeper(l *ledger.Ledger, client *claim.Client, recorder *audit.Recorder) *Keeper {
	return &Keeper{ledger: l, client: client, conflicts: recorder.Standing()}
}

// Pass is a ledger.Pass.
func (k *Keeper) Pass(ctx context.Context, view *ledger.View) (time.Duration, error) {
	var conflicts []audit.Entry
	for _, impostor := range view.Impostors {
		conflicts = append(conflicts, audit.About(impostor.Holder, audit.AgentConflict, fmt.Sprintf(
			"This pod claims %s, which belongs to pod %s. It is kept out of DNS; delete it", impostor.What, ledger.RefTo(impostor.Of.Pod))))
	}
	var failure error
	for _, h := range view.Holders {
		if view.Roster.Pool(h.Agent.Pool) == nil || k.whole(h) {
			continue
		}
		var held *claim.HeldError
		if err := k.client.Record(ctx, h, h.Needs); errors.As(err, &held) {
			conflicts = append(conflicts, audit.About(h, audit.AgentConflict, "This pod's Leases cannot be rebuilt: "+held.Error()))
		} else if err != nil {
			failure = err
			break
		}
	}
	k.conflicts.Update(conflicts)
	return 0, failure
}

func (k *Keeper) whole(h *ledger.Holder) bool {
	if !h.Lease.Names(h.Pod.UID) {
		return false
	}
	return len(h.Devices) == 0 || !slices.ContainsFunc(h.Lease.Claim.WithDevices(), func(c *ledger.Claim) bool {
		return !k.ledger.Lease(c.LeaseName()).Names(h.Pod.UID)
	})
}
