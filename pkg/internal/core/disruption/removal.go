package disruption

import (
	"fmt"
	"iter"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// fewRemovals is how many holders may lose their names in one edit whatever the size of the pool.
const fewRemovals = 5

// IsMassRemoval reports whether so many of a pool's holders have lost their names that the
// edit is likely to be a mistake. To disable agents, or to write agents: [], is deliberate.
func IsMassRemoval(pool *roster.Pool, holders iter.Seq[*ledger.Holder]) (nameless int, mass bool) {
	total, lost := 0, lostName(pool)
	for h := range holders {
		total++
		if lost(h) {
			nameless++
		}
	}
	return nameless, nameless > fewRemovals && 2*nameless > total
}

func lostName(pool *roster.Pool) func(*ledger.Holder) bool {
	disabled := sets.New[string]()
	for _, agent := range pool.Disabled {
		disabled.Insert(agent.Name)
	}
	// An AgentPool has no way to say that it is meant to be empty: its Agents may have been pruned.
	emptied := pool.Tenant == nil && len(pool.Agents)+len(pool.Disabled) == 0
	return func(h *ledger.Holder) bool {
		return pool.Find(h.Agent.Name) == nil && !disabled.Has(h.Agent.Name) && !emptied && !pool.IsFrozen(h.Agent.Name)
	}
}

// delayRemovals spares the holders of a mass removal until update.removalDelay has passed.
func (p *pass) delayRemovals() {
	pool, removal := p.in.Pool, p.out.Record.Removal
	if pool.Frozen {
		p.out.Record.Removal = nil // the wait starts again when it is known who is removed
		return
	}
	if p.in.RosterMayBeStale || p.in.Eventually || p.pruning() || (pool.RemovalDelay == 0 && removal == nil) {
		return
	}
	nameless, mass := IsMassRemoval(pool, slices.Values(p.holders))
	if pool.RemovalDelay == 0 || nameless == 0 {
		p.out.Record.Removal = nil
		return
	}
	// The wait goes on while holders end by themselves, until another edit of the names.
	if names := namesHash(pool); removal == nil || removal.Names != names {
		switch {
		case mass:
			removal = &Removal{Since: p.in.Now.Unix(), Names: names}
		case removal != nil && pool.Tenant != nil:
			// A prune is undone one Agent at a time, and the last ones are no mass.
			removal = &Removal{Since: removal.Since, Names: names}
		default:
			p.out.Record.Removal = nil
			return
		}
	}
	p.out.Record.Removal = removal
	until, lost := time.Unix(removal.Since, 0).Add(pool.RemovalDelay), lostName(pool)
	if !p.in.Now.Before(until) {
		return
	}
	p.removalWaits = true
	p.again(until.Sub(p.in.Now))
	for i, f := range p.out.Findings {
		if f.Cause == Removed && f.Spared == "" && lost(f.Holder) {
			p.out.Findings[i].Spared = fmt.Sprintf("most of the pool's holders have lost their names, which may be a mistake, so update.removalDelay holds them until %s. "+
				"Undo the edit, or set disabled: true on these agents to remove them now", until.UTC().Format(time.RFC3339))
		}
	}
}

func namesHash(pool *roster.Pool) string {
	var names []string
	for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
		names = append(names, agent.Name)
	}
	slices.Sort(names)
	return roster.Digest(names) + string(pool.UID)
}

// arrivalPatience is how long the Agents of a new AgentPool get to be applied, unless its removalDelay is shorter.
const arrivalPatience = time.Minute

// awaitsAgents reports whether a holder is left alone for now, since the pool's Agents may be coming or going one by one.
func (p *pass) awaitsAgents(f Finding) bool {
	pool := p.in.Pool
	until, why := pool.QuietAt, "some of the pool's Agents have just been deleted, and more may follow"
	if arrived := pool.Since.Add(min(arrivalPatience, pool.RemovalDelay)); f.Holder.Epoch < pool.Since.UnixMilli() && arrived.After(until) {
		until, why = arrived, "the holder is older than its AgentPool, whose Agents may still be on their way"
	}
	if (f.Cause != Removed && f.Cause != Outdated) || p.in.Eventually || !p.in.Now.Before(until) {
		return false
	}
	p.wait(why)
	p.again(until.Sub(p.in.Now))
	return true
}
