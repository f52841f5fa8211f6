package ledger

import (
	"maps"
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Unused returns the Leases that nothing is known to need: their pods have ended, and they are
// for a device, or for an agent that no pool declares and that has no volume. The caller must not change them.
func (l *Ledger) Unused() (unused []*Lease) {
	l.mu.Lock()
	defer l.mu.Unlock()
	declared := declaredIn(l.Roster())
	for _, lease := range l.leases {
		if !lease.Deleted && !lease.Damaged && !lease.Claim.recordsStorage() && l.unused(lease, declared) {
			unused = append(unused, lease)
		}
	}
	return unused
}

// declaredIn returns a function that also counts disabled agents, and those that may be declared for all that is known.
func declaredIn(r *roster.Roster) func(roster.AgentKey) bool {
	disabled := map[roster.AgentKey]bool{}
	for _, pool := range r.Pools {
		for _, agent := range pool.Disabled {
			disabled[pool.Agent(agent.Name)] = true
		}
	}
	return func(key roster.AgentKey) bool {
		pool := r.Pool(key.Pool)
		if pool == nil {
			return r.MayLack(key.Pool.Namespace)
		}
		return pool.Find(key.Name) != nil || disabled[key] || pool.IsFrozen(key.Name)
	}
}

func (l *Ledger) unused(lease *Lease, declared func(roster.AgentKey) bool) bool {
	if lease.Claim == nil {
		return true
	}
	e := l.entries[lease.Claim.Pod.UID]
	return len(lease.Claim.Quarantine) == 0 && e.pod == nil && e.assumed == nil && (lease.Claim.Device != "" || !declared(lease.Claim.AgentKey()))
}

// forgetLease drops all memory of a Lease.
func (l *Ledger) forgetLease(lease *Lease) {
	delete(l.leases, lease.Name)
	delete(l.quarantined, lease.Name)
	l.storage.remove(lease)
	if lease.Claim != nil {
		e := l.entry(lease.Claim.Pod.UID)
		e.leases = slices.DeleteFunc(e.leases, func(named *Lease) bool { return named == lease })
		l.settle(e)
		if key := lease.Claim.AgentKey(); lease.Claim.Device == "" && l.moved[key] == nil {
			l.forgetKnown(key)
		}
	}
}

// prune forgets what is left of agents that are no longer declared or held, and of Leases that someone has deleted.
func (l *Ledger) prune() {
	r := l.Roster()
	declared := declaredIn(r)
	wanted := func(key roster.AgentKey) bool {
		return declared(key) || len(lineage.Namesakes(r, key)) > 0 || len(l.agents[key]) > 0
	}
	maps.DeleteFunc(l.shown, func(key roster.AgentKey, _ int64) bool { return !wanted(key) })
	maps.DeleteFunc(l.lost, func(key roster.AgentKey, _ int64) bool { return !wanted(key) })
	clear(l.knownPools)
	l.left = map[agentName][]string{}
	for _, lease := range l.leases {
		switch {
		case lease.Deleted && l.unused(lease, wanted) && (lease.Claim == nil || l.entries[lease.Claim.Pod.UID].certain):
			l.forgetLease(lease)
		case lease.Claim != nil && lease.Claim.Device == "":
			l.noteKnown(lease.Claim.AgentKey())
		}
	}
	for key := range l.moved {
		l.noteKnown(key)
	}
}
