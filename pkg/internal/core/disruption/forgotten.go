package disruption

import (
	"fmt"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
)

// A generated agent is removed by no edit, but by staying away. Labels vanish together when whatever makes them
// restarts, so that has the guard of any mass removal. The time is in each agent's Lease.

// isForgotten is for a holder whose agent is removed.
func (p *pool) isForgotten(holder *ledger.Holder) bool {
	return observe.GeneratorOf(p.Declared, holder) != nil
}

// delayForgotten spares the holders of forgotten agents for update.removalDelay, if those and the absent ones are many.
// Labels also return one at a time, so those that were among many stay spared when they have become few.
func delayForgotten(p *pass, removals []*Finding) {
	declared := p.pool.Declared
	forgotten := slices.DeleteFunc(removals, func(finding *Finding) bool { return finding.Spared != "" || !p.pool.isForgotten(finding.Holder) })
	if len(forgotten) == 0 {
		if !p.pool.state.RosterMayBeStale {
			p.record.ManyForgottenAt = 0
		}
		return
	}
	away := len(forgotten) + len(declared.Agents) - declared.CountPresent()
	isMostOfPool := away > fewRemovals && 2*away > len(p.pool.Holders)
	areMany := isMostOfPool || away > min(declared.MaxUnavailableAmong(len(declared.Agents)+len(forgotten)), maxPromptRemovals)
	for _, finding := range forgotten {
		forgottenAt := finding.Holder.ForgottenAt()
		until := time.Unix(forgottenAt, 0).Add(declared.RemovalDelay)
		wasAmongMany := forgottenAt <= p.record.ManyForgottenAt
		if (!areMany && !wasAmongMany) || p.timers.hasCome(until) {
			continue
		}
		p.record.ManyForgottenAt = max(p.record.ManyForgottenAt, forgottenAt)
		finding.isInDoubt = true
		finding.Spared = fmt.Sprintf("several of the pool's nodes or devices have gone, which may be a fault of whatever labels the nodes, so update.removalDelay holds it until %s. "+
			"To remove it now, delete its pod", until.UTC().Format(time.RFC3339))
	}
}
