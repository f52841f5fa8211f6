package ledger

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"time"

	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// An agent is known by its pool and its name, but an edit may carry it to another pool
// of its namespace, as the renaming of a pool does. It is then the same agent. Two pools
// that declare one name side by side, for different pods, have two agents, and each one's claim says so.

// moveMemory is how long a moved agent also claims the Lease of the pool that it has
// left, against a scheduler that has yet to hear of the edit.
const moveMemory = 24 * time.Hour

// blockNamesakes adds the agents that those which e blocks may have become. Where it cannot
// be told whether they were there side by side, they are blocked too.
func (e *entry) blockNamesakes(r *roster.Roster) {
	for _, key := range e.blocks.agents {
		if r.Agent(key) != nil {
			continue
		}
		for _, pool := range lineage.Namesakes(r, key) {
			namesake := roster.PoolKey{Namespace: key.Pool.Namespace, Name: pool}.Agent(key.Name)
			if !e.wasBeside(key.Name, r.Pool(namesake.Pool)) {
				e.blocks.addAgent(namesake)
			}
		}
	}
}

// wasBeside reports whether a claim of the pod's shows that pool's agent to be another one. It may also have claims for other names, from earlier attempts.
func (e *entry) wasBeside(agent string, pool *roster.Pool) bool {
	shows := func(c *Claim) bool { return c != nil && c.Agent == agent && c.wasBeside(pool) }
	return shows(e.assumed) || slices.ContainsFunc(e.leases, func(l *Lease) bool { return shows(l.Claim) })
}

// wasBeside reports whether the claim shows a pool's agent of the same name to be another one, whatever that pool is called now.
func (c *Claim) wasBeside(pool *roster.Pool) bool {
	return slices.Contains(c.Beside, pool.Name) || (pool.SelectorHash != c.Selector && slices.Contains(c.BesideSelectors, pool.SelectorHash))
}

// SelectorsOf returns the hashes of the selectors of some pools of a namespace.
func SelectorsOf(r *roster.Roster, namespace string, pools []string) (selectors []string) {
	for _, name := range pools {
		if pool := r.Pool(roster.PoolKey{Namespace: namespace, Name: name}); pool != nil {
			selectors = append(selectors, pool.SelectorHash)
		}
	}
	return selectors
}

// Outgrown reports whether an agent's claim lies in a Lease that is now a namesake's: its agent has moved
// or its pool has been renamed, and a pool with the old name has an agent of that name again.
func (c *Claim) Outgrown(r *roster.Roster) bool {
	if c.Device != "" || r.Agent(c.AgentKey()) == nil {
		return false
	}
	if c.MovedTo != "" && slices.Contains(lineage.Namesakes(r, c.AgentKey()), c.MovedTo) {
		return true
	}
	pool := r.Pool(c.AgentKey().Pool)
	if c.Selector == "" || c.Selector == pool.SelectorHash {
		return false
	}
	// A moved agent's namesakes are those of its new pool, so they say nothing about the Lease of the old one.
	return c.renamedPool(r) != nil || (c.MovedTo == "" && slices.Contains(c.BesideSelectors, pool.SelectorHash))
}

// renamedPool returns another pool than the claim's that has its selector and its agent, or nil.
func (c *Claim) renamedPool(r *roster.Roster) *roster.Pool {
	for _, pool := range r.In(c.Pod.Namespace) {
		if pool.Name != c.Pool && pool.SelectorHash == c.Selector && pool.Declares(c.Agent) {
			return pool
		}
	}
	return nil
}

// leaveReusedName keeps a pod from holding the agent of a pool that has only taken the name of its own.
func (e *entry) leaveReusedName(r *roster.Roster) {
	if e.holder == nil || !e.holder.claim.Outgrown(r) {
		return
	}
	pool := e.holder.claim.renamedPool(r)
	if pool == nil {
		e.holder = nil
		return
	}
	e.holder.Agent = pool.Agent(e.holder.Agent.Name)
	e.holder.Lease = nil
	e.blocks.addAgent(e.holder.Agent)
}

// noteMoves remembers the agents that an edit carries off before they have a Lease. Another scheduler may be making it.
func (l *Ledger) noteMoves(old, r *roster.Roster, concerns func(namespace string) bool) {
	maps.DeleteFunc(l.moved, func(key roster.AgentKey, _ *Claim) bool {
		return r.Agent(key) != nil || len(lineage.Namesakes(r, key)) == 0
	})
	for _, pool := range old.Pools {
		if !concerns(pool.Namespace) {
			continue
		}
		for _, agent := range pool.Agents {
			key := pool.Agent(agent.Name)
			if r.Agent(key) != nil || l.leases[AgentLease(key)] != nil {
				continue
			}
			unwritten := &Claim{Beside: lineage.Beside(old, key, nil), Selector: pool.SelectorHash}
			unwritten.BesideSelectors = SelectorsOf(old, pool.Namespace, unwritten.Beside)
			if slices.ContainsFunc(lineage.Namesakes(r, key), func(name string) bool { return !slices.Contains(unwritten.Beside, name) }) {
				l.moved[key] = unwritten
				l.noteKnown(key)
			}
		}
	}
}

// agentName is what stays the same when an agent changes pool.
type agentName struct{ namespace, name string }

func nameOf(agent roster.AgentKey) agentName { return agentName{agent.Pool.Namespace, agent.Name} }

// noteKnown is for an agent that has a Lease, or is among the moved.
func (l *Ledger) noteKnown(agent roster.AgentKey) {
	l.knownPools.Insert(agent.Pool)
	if name := nameOf(agent); l.Roster().Agent(agent) == nil && !slices.Contains(l.left[name], agent.Pool.Name) {
		l.left[name] = append(l.left[name], agent.Pool.Name)
	}
}

func (l *Ledger) forgetKnown(agent roster.AgentKey) {
	name := nameOf(agent)
	if l.left[name] = slices.DeleteFunc(l.left[name], func(pool string) bool { return pool == agent.Pool.Name }); len(l.left[name]) == 0 {
		delete(l.left, name)
	}
}

// former yields the keys under which an agent may have been known, with their last claims or nil.
func (l *Ledger) former(agent roster.AgentKey) iter.Seq2[roster.AgentKey, *Claim] {
	return func(yield func(roster.AgentKey, *Claim) bool) {
		for _, pool := range l.left[nameOf(agent)] {
			key := roster.PoolKey{Namespace: agent.Pool.Namespace, Name: pool}.Agent(agent.Name)
			if key == agent {
				continue
			}
			var last *Claim
			if lease := l.leases[AgentLease(key)]; lease != nil {
				last = lease.Claim
			}
			if known := cmp.Or(last, l.moved[key]); known != nil && l.mayHaveBecome(known, agent) && !yield(key, last) {
				return
			}
		}
	}
}

// mayHaveBecome reports whether the agent of a claim, in a pool that no longer has it, may be that agent
// now. It is not if the two were side by side, or if there is better reason to take it for a namesake.
func (l *Ledger) mayHaveBecome(claim *Claim, agent roster.AgentKey) bool {
	r, holder := l.Roster(), l.entries[claim.Pod.UID]
	wasBeside := func(name string) bool {
		pool := cmp.Or(r.Pool(roster.PoolKey{Namespace: agent.Pool.Namespace, Name: name}), &roster.Pool{PoolKey: agent.Pool})
		return claim.wasBeside(pool) || (holder != nil && holder.pod != nil && holder.wasBeside(agent.Name, pool))
	}
	if wasBeside(agent.Pool.Name) {
		return false
	}
	rivals := slices.DeleteFunc(lineage.Namesakes(r, agent), wasBeside)
	if claim.MovedTo == agent.Pool.Name || slices.Contains(rivals, claim.MovedTo) {
		return claim.MovedTo == agent.Pool.Name
	}
	selectsAlike := func(name string) bool {
		pool := r.Pool(roster.PoolKey{Namespace: agent.Pool.Namespace, Name: name})
		return pool != nil && claim.Selector != "" && pool.SelectorHash == claim.Selector
	}
	return !slices.ContainsFunc(rivals, selectsAlike) || selectsAlike(agent.Pool.Name)
}

// FormerClaims returns, for an agent's claim, one for the Lease of each pool that the agent has lately
// left. That is not known for an agent which is no longer declared, and such a claim must be given up.
func (l *Ledger) FormerClaims(claim *Claim, now time.Time) (claims []*Claim, declared bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.Roster().Agent(claim.AgentKey()) == nil {
		return nil, false
	}
	for key, last := range l.former(claim.AgentKey()) {
		movedAt := now.Unix()
		if last != nil && last.MovedTo != "" {
			movedAt = last.MovedAt
		}
		// With no node, v0.1.0 does not take it for the claim that the pod was bound with.
		if now.Sub(time.Unix(movedAt, 0)) < moveMemory {
			claims = append(claims, &Claim{
				Pod: claim.Pod, Ticket: claim.Ticket, Pool: key.Pool.Name, Agent: key.Name,
				Beside: claim.Beside, BesideSelectors: claim.BesideSelectors, Selector: claim.Selector, MovedTo: claim.Pool, MovedAt: movedAt,
				SeenVolumes: carriedVolumes(last, claim),
			})
		}
	}
	slices.SortFunc(claims, func(a, b *Claim) int { return cmp.Compare(a.Pool, b.Pool) })
	return claims, true
}

// carriedVolumes returns those of the volumes in a former Lease that go with the agent. Any others are a namesake's. The former claim may be nil.
func carriedVolumes(former, claim *Claim) map[string]string {
	carried := maps.Clone(former.VolumeNames())
	maps.DeleteFunc(carried, func(volume, name string) bool { return name != "" && name != claim.Volumes[volume] })
	return carried
}

// LastClaim returns the latest claim with which a pod was to hold an agent, also in a pool that the agent has left, or nil.
func (l *Ledger) LastClaim(agent roster.AgentKey) (last *Claim) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if lease := l.leases[AgentLease(agent)]; lease != nil && lease.Claim != nil && lease.Claim.MovedTo == "" && !lease.Claim.Outgrown(l.Roster()) {
		last = lease.Claim
	}
	for _, claim := range l.former(agent) {
		if claim != nil && claim.MovedTo == "" && (last == nil || claim.Epoch > last.Epoch) {
			last = claim
		}
	}
	return last
}

// HighestEpoch returns the highest epoch that an agent is known to have had, in any pool, from Leases and from pods.
func (l *Ledger) HighestEpoch(agent roster.AgentKey) int64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	highest := l.shown[agent]
	if lease := l.leases[AgentLease(agent)]; lease != nil && lease.Claim != nil {
		highest = max(highest, lease.Claim.Epoch)
	}
	for key, claim := range l.former(agent) {
		highest = max(highest, l.shown[key], ptr.Deref(claim, Claim{}).Epoch)
	}
	return highest
}
