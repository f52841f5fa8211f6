package ledger

import (
	"cmp"
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// An agent that has formerly is one with the agent of that name. The old name's holder becomes its holder, which
// is outdated, and each of its pods claims the old name's Lease too. That Lease then says so, in case the edit is undone.

// followRenamedAgent makes the holder of a former name the holder of the agent that has it now.
func (e *entry) followRenamedAgent(r *roster.Roster, leases map[string]*Lease) {
	holder := e.holder
	pool := r.Pool(holder.Agent.Pool)
	if pool == nil {
		return
	}
	name := pool.NameNow(holder.Agent.Name)
	for _, earlier := range []string{holder.RunsAs, holder.Formerly()} {
		now := pool.NameNow(earlier)
		isAnothers := now != earlier && e.isOfOtherHolder(leases[AgentLease(pool.Agent(earlier))].lastClaim())
		if !pool.Declares(name) && pool.Declares(now) && !isAnothers {
			name = now // the rename has been undone, or made again with another name
		}
	}
	if name == holder.Agent.Name {
		return
	}
	e.blocks.addAgent(pool.Agent(name))
	last := leases[AgentLease(pool.Agent(name))].lastClaim()
	if e.isOfOtherHolder(last) && last.Formerly != holder.Agent.Name {
		return // that agent has had holders of its own
	}
	holder.RunsAs = cmp.Or(holder.RunsAs, holder.Agent.Name)
	if holder.RunsAs == name {
		holder.RunsAs = ""
	}
	holder.Agent = pool.Agent(name)
	holder.Lease = nil
}

// isOfOtherHolder takes nil for a Lease that has no claim.
func (e *entry) isOfOtherHolder(claim *Claim) bool {
	return claim != nil && claim.Pod.UID != e.uid && claim.isForHolder()
}

// refreshHoldersOfFormerName is for an agent whose Lease has changed, on which followRenamedAgent depends.
func (l *Ledger) refreshHoldersOfFormerName(agent roster.AgentKey) {
	former := l.Roster().FormerName(agent)
	if former == "" {
		return
	}
	for _, e := range slices.Clone(l.byAgent[agent.Pool.Agent(former)]) {
		if !e.isSuspension() {
			l.refresh(e)
		}
	}
}

// keysUnderOtherNames returns those under which an agent may have been known before it was renamed, or before a rename was undone.
func (l *Ledger) keysUnderOtherNames(agent roster.AgentKey) (keys []roster.AgentKey) {
	r := l.Roster()
	if own := l.leases[AgentLease(agent)].lastClaim(); own != nil && own.RenamedTo != "" && !r.Declares(own.Lineage().RenamedKey()) {
		keys = append(keys, own.Lineage().RenamedKey())
	}
	name := r.FormerName(agent)
	if name == "" {
		return keys
	}
	underFormerName := agent.Pool.Agent(name)
	for _, pool := range l.moves.formerPools[nameOf(underFormerName)] {
		former := lineage.InPool(underFormerName, pool)
		isSameAgent := former == underFormerName || l.mayHaveBecome(former, l.leases[AgentLease(former)].lastClaim(), underFormerName)
		if isSameAgent && !slices.Contains(keys, former) {
			keys = append(keys, former)
		}
	}
	return keys
}
