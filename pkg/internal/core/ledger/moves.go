package ledger

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// agentName is what stays the same when an agent changes pool.
type agentName struct{ namespace, name string }

func nameOf(agent roster.AgentKey) agentName { return agentName{agent.Pool.Namespace, agent.Name} }

// moveIndex finds the pools that an agent may have left. Package lineage judges whether it has.
type moveIndex struct {
	// withoutLease has the agents that were disabled or left a pool before they had a Lease.
	withoutLease map[roster.AgentKey]departure
	// departureCount is how many have ever been added to it.
	departureCount int
	// knownPools is the pools of those, and of the agents' Leases.
	knownPools sets.Set[roster.PoolKey]
	// formerPools names, for each name, those of the known pools that had it and no longer enable it.
	formerPools map[agentName][]string
}

// departure is what an agent's claim would have said, and its place in the order of all departures.
type departure struct {
	lineage.Record
	number int
}

// maxIdleDepartures is how many agents of withoutLease are remembered although no enabled agent may be they.
const maxIdleDepartures = 1000

func newMoveIndex() moveIndex {
	return moveIndex{
		withoutLease: map[roster.AgentKey]departure{},
		knownPools:   sets.New[roster.PoolKey](),
		formerPools:  map[agentName][]string{},
	}
}

// addAgent is for an agent that has a Lease, or is in withoutLease.
func (x *moveIndex) addAgent(r *roster.Roster, agent roster.AgentKey) {
	x.knownPools.Insert(agent.Pool)
	name := nameOf(agent)
	if r.Agent(agent) == nil && !slices.Contains(x.formerPools[name], agent.Pool.Name) {
		x.formerPools[name] = append(x.formerPools[name], agent.Pool.Name)
	}
}

func (x *moveIndex) forgetLeaseOf(agent roster.AgentKey) {
	if _, isRemembered := x.withoutLease[agent]; isRemembered {
		return
	}
	name := nameOf(agent)
	pools := slices.DeleteFunc(x.formerPools[name], func(pool string) bool { return pool == agent.Pool.Name })
	if len(pools) == 0 {
		delete(x.formerPools, name)
	} else {
		x.formerPools[name] = pools
	}
}

// rememberMovesWithoutLease is for the agents that an edit carries off before they have a Lease. Another scheduler may be making it.
// One that is disabled or removed counts too, since a later edit may enable it in another pool.
func (l *Ledger) rememberMovesWithoutLease(old, r *roster.Roster, isAffected func(namespace string) bool) {
	maps.DeleteFunc(l.moves.withoutLease, func(agent roster.AgentKey, _ departure) bool { return r.Agent(agent) != nil })
	for _, pool := range old.Pools {
		if !isAffected(pool.Namespace) {
			continue
		}
		for _, declared := range pool.Agents {
			agent := pool.Agent(declared.Name)
			if r.Agent(agent) != nil || l.leases[AgentLease(agent)] != nil {
				continue
			}
			l.moves.departureCount++
			l.moves.withoutLease[agent] = departure{lineage.NewRecord(old, agent), l.moves.departureCount}
			l.moves.addAgent(r, agent)
		}
	}
	l.moves.forgetIdleDepartures(r)
}

// forgetIdleDepartures keeps the latest of them, and all of agents that may live on.
func (x *moveIndex) forgetIdleDepartures(r *roster.Roster) {
	maps.DeleteFunc(x.withoutLease, func(agent roster.AgentKey, left departure) bool {
		return left.number <= x.departureCount-maxIdleDepartures && !lineage.MayLiveOn(r, agent)
	})
}

// blockHeirs adds the agents that those which e blocks may have become.
func (e *entry) blockHeirs(r *roster.Roster) {
	for _, agent := range e.blocks.agents {
		wasBeside := func(pool lineage.PoolID) bool {
			return e.wasBeside(agent.Name, pool) || e.holdsBeside(r, agent.Name, pool)
		}
		for heir := range lineage.PossibleHeirs(r, agent, wasBeside) {
			e.blocks.addAgent(heir)
		}
	}
}

// wasBeside reports whether a claim of the pod's shows that pool's agent to be another one.
// The pod may also have claims for other names, from earlier attempts.
func (e *entry) wasBeside(agent string, pool lineage.PoolID) bool {
	shows := func(claim *Claim) bool {
		return claim != nil && claim.Agent == agent && claim.Lineage().WasBeside(pool)
	}
	return shows(e.assumed) || slices.ContainsFunc(e.leases, func(lease *Lease) bool { return shows(lease.Claim) })
}

// holdsBeside reports whether the pod holds an agent in a pool that selects as it did, and another pool has a namesake.
// Its Lease will say so, but after a rename of the pool that Lease may have to wait for an earlier pod.
func (e *entry) holdsBeside(r *roster.Roster, agent string, pool lineage.PoolID) bool {
	h := e.holder
	if h == nil || h.claim == nil || h.Agent.Name != agent || r.Agent(h.Agent) == nil {
		return false
	}
	current := lineage.NewRecord(r, h.Agent)
	return current.Selector == h.claim.Selector && current.WasBeside(pool)
}

// followRenamedPool keeps a pod whose claim is outgrown from holding the agent of a pool that has only taken the name of its own.
func (e *entry) followRenamedPool(r *roster.Roster) {
	pool := e.holder.claim.Lineage().RenamedPool(r)
	if pool == nil {
		e.holder = nil
		return
	}
	e.moveHolderTo(pool)
}

// followPoolWhoseNameIsTaken keeps a renamed pool's holder from looking like that of a removed or disabled agent in the pool that has its old name.
func (e *entry) followPoolWhoseNameIsTaken(r *roster.Roster) {
	agent := e.holder.Agent
	taker := r.Pool(agent.Pool)
	if taker == nil || taker.Selects(e.pod) {
		return
	}
	pool := lineage.RenamedTo(r, agent.Pool, e.holder.claim.Selector)
	if pool != nil && pool.Declares(pool.NameNow(agent.Name)) {
		e.moveHolderTo(pool)
	}
}

// moveHolderTo leaves the holder with no Lease, until one is written under that pool's name.
func (e *entry) moveHolderTo(pool *roster.Pool) {
	e.holder.Agent = pool.Agent(e.holder.Agent.Name)
	e.holder.Lease = nil
	e.blocks.addAgent(e.holder.Agent)
}

// followPoolWithoutAgent is for a holder whose pool has gone, and whose agent no pool that selects it has.
// If that pool has only been renamed, the pod is its holder of a removed agent.
func (e *entry) followPoolWithoutAgent(r *roster.Roster) {
	selector := e.holder.claim.Selector
	// A Lease that was written just as its pool left the roster has none.
	for _, lease := range e.leasesInForce() {
		if lease.Claim.isForHolder() {
			selector = cmp.Or(selector, lease.Claim.Selector)
		}
	}
	pool := lineage.RenamedTo(r, e.holder.Agent.Pool, selector)
	if pool == nil || (!pool.Selects(e.pod) && !e.holder.Borrows()) {
		return
	}
	e.moveHolderTo(pool)
}

// formerKeys yields the keys under which an agent may have been known, each with its last claim or nil.
func (l *Ledger) formerKeys(agent roster.AgentKey) iter.Seq2[roster.AgentKey, *Claim] {
	return func(yield func(roster.AgentKey, *Claim) bool) {
		for _, pool := range l.moves.formerPools[nameOf(agent)] {
			former := lineage.InPool(agent, pool)
			if former == agent {
				continue
			}
			last := l.leases[AgentLease(former)].lastClaim()
			if l.mayHaveBecome(former, last, agent) && !yield(former, last) {
				return
			}
		}
		for _, former := range l.keysUnderOtherNames(agent) {
			if !yield(former, l.leases[AgentLease(former)].lastClaim()) {
				return
			}
		}
	}
}

// mayHaveBecome gathers what is known of a former agent, whose last claim may be nil, for lineage to judge.
func (l *Ledger) mayHaveBecome(former roster.AgentKey, last *Claim, agent roster.AgentKey) bool {
	if last == nil {
		record, isRemembered := l.moves.withoutLease[former]
		return isRemembered && record.MayHaveBecome(l.Roster(), agent, func(lineage.PoolID) bool { return false })
	}
	named := l.entries[last.Pod.UID]
	return last.Lineage().MayHaveBecome(l.Roster(), agent, func(pool lineage.PoolID) bool {
		return named != nil && named.pod != nil && named.wasBeside(agent.Name, pool)
	})
}

// FormerClaims returns, for an agent's claim, one for the Lease of each pool or name that the agent has lately
// left. That is not known for an agent which is no longer declared, and such a claim must be given up.
func (l *Ledger) FormerClaims(claim *Claim, now time.Time) (claims []*Claim, declared bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if claim.agentIn(l.Roster()) == nil {
		return nil, false
	}
	for former, last := range l.formerKeys(claim.AgentKey()) {
		movedAt := now.Unix()
		if last != nil && last.MovedTo != "" {
			movedAt = last.MovedAt
		}
		if now.Sub(time.Unix(movedAt, 0)) >= lineage.MoveMemory {
			continue
		}
		// It has no node, since the pod is not bound with it.
		next := &Claim{
			Pod: claim.Pod, Ticket: claim.Ticket, Pool: former.Pool.Name, Agent: former.Name,
			Selector: claim.Selector, Beside: claim.Beside, BesideSelectors: claim.BesideSelectors,
			MovedTo: claim.Pool, MovedAt: movedAt,
			SeenVolumes: lineage.CarriedVolumes(last.VolumeNames(), claim.Volumes),
		}
		if former.Name != claim.Agent {
			next.RenamedTo = claim.Agent
		}
		claims = append(claims, next)
	}
	slices.SortFunc(claims, func(a, b *Claim) int { return cmp.Or(cmp.Compare(a.Pool, b.Pool), cmp.Compare(a.Agent, b.Agent)) })
	return claims, true
}

// LastClaim returns the latest claim with which a pod was to hold an agent, also in a pool that the agent has left, or nil.
func (l *Ledger) LastClaim(agent roster.AgentKey) (latest *Claim) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if own := l.leases[AgentLease(agent)].lastClaim(); own != nil && own.MovedTo == "" && !own.Outgrown(l.Roster()) {
		latest = own
	}
	for _, claim := range l.formerKeys(agent) {
		if claim != nil && claim.MovedTo == "" && (latest == nil || claim.Epoch > latest.Epoch) {
			latest = claim
		}
	}
	return latest
}

// HighestEpoch returns the highest epoch that an agent is known to have had, in any pool, from Leases and from pods.
func (l *Ledger) HighestEpoch(agent roster.AgentKey) int64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	highest := l.shownEpochs[agent]
	if own := l.leases[AgentLease(agent)].lastClaim(); own != nil {
		highest = max(highest, own.Epoch)
	}
	for former, claim := range l.formerKeys(agent) {
		highest = max(highest, l.shownEpochs[former])
		if claim != nil {
			highest = max(highest, claim.Epoch)
		}
	}
	return highest
}

// HasLeases reports whether any of a pool's agents has a Lease.
func (l *Ledger) HasLeases(pool roster.PoolKey) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.moves.knownPools.Has(pool)
}
