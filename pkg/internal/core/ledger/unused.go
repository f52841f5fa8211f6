package ledger

import (
	"maps"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Unused returns the Leases that nothing is known to need: their pods have ended, and they are
// for a device, or for an agent that no pool declares and that has no volume. The caller must not change them.
func (l *Ledger) Unused() (unused []*Lease) {
	l.mu.Lock()
	defer l.mu.Unlock()
	mayBeDeclared := mayBeDeclaredIn(l.Roster())
	for _, lease := range l.leases {
		if !lease.Deleted && !lease.Damaged && !lease.Claim.recordsStorage() && l.isLeaseUnused(lease, mayBeDeclared) {
			unused = append(unused, lease)
		}
	}
	return unused
}

// IsPoolGone reports whether the roster is known to lack a pool, and no pod holds an agent of it.
func (l *Ledger) IsPoolGone(pool roster.PoolKey) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	r := l.Roster()
	if r.Pool(pool) != nil || r.Stored || r.MayLack(pool.Namespace) {
		return false
	}
	for e := range l.byPool[pool] {
		if e.holder != nil && e.holder.Agent.Pool == pool {
			return false
		}
	}
	return true
}

// mayBeDeclaredIn returns a function that also counts disabled agents, and those that may be declared for all that is known.
func mayBeDeclaredIn(r *roster.Roster) func(roster.AgentKey) bool {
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

// isLeaseUnused leaves storage out of account. An agent's Lease is in use for as long as the agent is wanted.
func (l *Ledger) isLeaseUnused(lease *Lease, isAgentWanted func(roster.AgentKey) bool) bool {
	claim := lease.Claim
	if claim == nil {
		return true
	}
	if len(claim.Quarantine) > 0 {
		return false
	}
	if named := l.entries[claim.Pod.UID]; named.pod != nil || named.assumed != nil {
		return false
	}
	return claim.Device != "" || !isAgentWanted(claim.AgentKey())
}

// prune forgets what is left of agents that are no longer declared or held, and of Leases that someone has deleted.
// It builds the index of moves anew, since that depends on the roster.
func (l *Ledger) prune() {
	r := l.Roster()
	mayBeDeclared := mayBeDeclaredIn(r)
	isAgentWanted := func(agent roster.AgentKey) bool {
		return mayBeDeclared(agent) || lineage.MayLiveOn(r, agent) || len(l.byAgent[agent]) > 0
	}
	isEpochUnwanted := func(agent roster.AgentKey, _ int64) bool { return !isAgentWanted(agent) }
	maps.DeleteFunc(l.shownEpochs, isEpochUnwanted)
	maps.DeleteFunc(l.lostEpochs, isEpochUnwanted)

	clear(l.moves.knownPools)
	l.moves.formerPools = map[agentName][]string{}
	for _, lease := range l.leases {
		switch {
		case lease.Deleted && l.isLeaseUnused(lease, isAgentWanted) && !l.mayHaveLiveTicket(lease):
			l.forgetLease(lease)
		case lease.Claim != nil && lease.Claim.Device == "":
			l.moves.addAgent(r, lease.Claim.AgentKey())
		}
	}
	for agent := range l.moves.withoutLease {
		l.moves.addAgent(r, agent)
	}
}

// mayHaveLiveTicket reports whether a Lease names a pod that has not been seen to end.
func (l *Ledger) mayHaveLiveTicket(lease *Lease) bool {
	return lease.Claim != nil && l.entries[lease.Claim.Pod.UID].end != seenToEnd
}
