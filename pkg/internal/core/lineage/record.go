package lineage

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// MoveMemory is how long a moved agent also claims the Lease of the pool that it has
// left, against a scheduler that has yet to hear of the edit.
const MoveMemory = 24 * time.Hour

// PoolID is the two things by which a pool is known. The selector is a hash.
type PoolID struct{ Name, Selector string }

// idOf has no selector if the roster lacks the pool.
func idOf(r *roster.Roster, key roster.PoolKey) PoolID {
	if pool := r.Pool(key); pool != nil {
		return PoolID{Name: key.Name, Selector: pool.SelectorHash}
	}
	return PoolID{Name: key.Name}
}

// Record is what the claim in an agent's Lease says about the agent's pool and its namesakes. It is immutable.
type Record struct {
	// Agent is the key that the Lease is named after.
	Agent roster.AgentKey
	// Selector is the hash of the pool's podSelector. It is empty in a claim of v0.1.0.
	Selector string
	// Beside is the pools whose agents of this name were other agents, and BesideSelectors has their selectors.
	Beside, BesideSelectors []string
	// MovedTo is set in the Lease of a pool that the agent has left, and names its new pool. Selector and Beside then describe that one.
	MovedTo string
	// RenamedTo is set beside MovedTo if the agent has another name there. The pool may then be the same.
	RenamedTo string
}

// NewRecord returns what a claim for the agent says under that roster.
func NewRecord(r *roster.Roster, agent roster.AgentKey) Record {
	record := Record{Agent: agent, Selector: idOf(r, agent.Pool).Selector}
	return record.withNamesakesIn(r)
}

// Refreshed returns the record with the selector and the namesakes that the agent has now. Once the agent has left the roster, they stay as they were.
func (rec Record) Refreshed(r *roster.Roster) Record {
	if r.Agent(rec.Agent) == nil {
		return rec
	}
	rec.Selector = idOf(r, rec.Agent.Pool).Selector
	return rec.withNamesakesIn(r)
}

func (rec Record) withNamesakesIn(r *roster.Roster) Record {
	rec.Beside = Beside(r, rec.Agent, rec.Beside)
	rec.BesideSelectors = nil
	for _, pool := range rec.Beside {
		rec.BesideSelectors = append(rec.BesideSelectors, r.Pool(InPool(rec.Agent, pool).Pool).SelectorHash)
	}
	return rec
}

// HasSameNamesakes reports whether two records name the same pools as beside their agents.
func (rec Record) HasSameNamesakes(other Record) bool {
	return slices.Equal(rec.Beside, other.Beside) && slices.Equal(rec.BesideSelectors, other.BesideSelectors)
}

// IsBehind reports whether a stored record must be written again to say what the current one does. A selector that was never stored is no reason.
func (rec Record) IsBehind(current Record) bool {
	hasOtherSelector := rec.Selector != "" && current.Selector != "" && rec.Selector != current.Selector
	return hasOtherSelector || !rec.HasSameNamesakes(current)
}

// WasBeside reports whether the record shows a pool's agent of the same name to be another one, whatever that pool is called now.
func (rec Record) WasBeside(pool PoolID) bool {
	if slices.Contains(rec.Beside, pool.Name) {
		return true
	}
	return pool.Selector != rec.Selector && slices.Contains(rec.BesideSelectors, pool.Selector)
}

// HasMovedBeside reports whether the record's agent has left for a pool that is beside the other record's agent. They are then two agents.
func (rec Record) HasMovedBeside(other Record) bool {
	return rec.MovedTo != "" && slices.Contains(other.Beside, rec.MovedTo)
}

// IsOutgrown reports whether the record lies in a Lease that is now a namesake's: its agent has moved
// or its pool has been renamed, and a pool with the old name has an agent of that name again.
func (rec Record) IsOutgrown(r *roster.Roster) bool {
	pool := r.Pool(rec.Agent.Pool)
	if pool == nil || pool.Find(rec.Agent.Name) == nil {
		return false
	}
	if rec.RenamedTo != "" {
		return r.Agent(rec.RenamedKey()) != nil
	}
	if rec.MovedTo != "" && slices.Contains(Namesakes(r, rec.Agent), rec.MovedTo) {
		return true
	}
	if rec.Selector == "" || rec.Selector == pool.SelectorHash {
		return false
	}
	if rec.RenamedPool(r) != nil {
		return true
	}
	// A moved agent's namesakes are those of its new pool, so they say nothing about the Lease of the old one.
	return rec.MovedTo == "" && slices.Contains(rec.BesideSelectors, pool.SelectorHash)
}

// RenamedKey returns the key that a record with RenamedTo points to.
func (rec Record) RenamedKey() roster.AgentKey {
	return InPool(rec.Agent, rec.MovedTo).Pool.Agent(rec.RenamedTo)
}

// RenamedPool returns another pool than the record's that has its selector and its agent, or nil.
func (rec Record) RenamedPool(r *roster.Roster) *roster.Pool {
	for _, pool := range r.In(rec.Agent.Pool.Namespace) {
		if pool.Name != rec.Agent.Pool.Name && pool.SelectorHash == rec.Selector && pool.Declares(rec.Agent.Name) {
			return pool
		}
	}
	return nil
}

// MayHaveBecome reports whether the record's agent, which its pool no longer has, may be that agent now. It is not if the
// two were side by side, or if there is better reason to take it for a third pool's. The function alsoBeside tells what other records show.
func (rec Record) MayHaveBecome(r *roster.Roster, agent roster.AgentKey, alsoBeside func(PoolID) bool) bool {
	poolNamed := func(name string) PoolID { return idOf(r, InPool(agent, name).Pool) }
	wasBeside := func(name string) bool {
		pool := poolNamed(name)
		return rec.WasBeside(pool) || alsoBeside(pool)
	}
	hasOwnSelector := func(name string) bool { return rec.Selector != "" && poolNamed(name).Selector == rec.Selector }

	if wasBeside(agent.Pool.Name) || MayReturn(r, rec.Agent.Name, rec.Selector, r.Pool(agent.Pool)) {
		return false
	}
	if rec.MovedTo != "" {
		destination := InPool(rec.Agent, rec.MovedTo).Pool
		if renamed := RenamedTo(r, destination, rec.Selector); rec.isCertainlyIn(renamed) {
			return renamed.PoolKey == agent.Pool
		}
	}
	if rec.MovedTo == agent.Pool.Name {
		return true
	}
	rivals := slices.DeleteFunc(Namesakes(r, agent), wasBeside)
	if slices.Contains(rivals, rec.MovedTo) {
		return false
	}
	return !slices.ContainsFunc(rivals, hasOwnSelector) || hasOwnSelector(agent.Pool.Name)
}

// isCertainlyIn reports whether a pool from RenamedTo, which may be nil, enables the record's agent and cannot be a namesake's.
func (rec Record) isCertainlyIn(renamed *roster.Pool) bool {
	return renamed != nil && renamed.Find(rec.Agent.Name) != nil && !slices.Contains(rec.BesideSelectors, rec.Selector)
}

// CurrentKey returns the key under which the record's agent is enabled now, if that is certain. Otherwise it returns the record's own.
func (rec Record) CurrentKey(r *roster.Roster) (agent roster.AgentKey, isCertain bool) {
	isEnabled := r.Agent(rec.Agent) != nil
	switch {
	case isEnabled && !rec.IsOutgrown(r):
		return rec.Agent, true
	case r.IsFrozen(rec.Agent), r.Pool(rec.Agent.Pool) == nil && r.MayLack(rec.Agent.Pool.Namespace):
		return rec.Agent, false
	}
	// The selector counts for more than the name, which the pool may have taken from a namesake's.
	renamed := RenamedTo(r, rec.Agent.Pool, rec.Selector)
	if rec.isCertainlyIn(renamed) {
		return renamed.Agent(rec.Agent.Name), true
	}
	if pool := cmp.Or(renamed, r.Pool(rec.Agent.Pool)); pool != nil && pool.Renamed(rec.Agent.Name) != nil {
		heir := pool.Agent(pool.NameNow(rec.Agent.Name))
		return heir, r.Agent(heir) != nil
	}
	var heirs []roster.AgentKey
	for _, pool := range Namesakes(r, rec.Agent) {
		heir := InPool(rec.Agent, pool)
		if rec.MayHaveBecome(r, heir, func(PoolID) bool { return false }) {
			heirs = append(heirs, heir)
		}
	}
	if len(heirs) != 1 || rec.mayHaveMovedNamesake(r) {
		return rec.Agent, false
	}
	return heirs[0], true
}

// mayHaveMovedNamesake reports whether an agent that was beside the record's has left its pool, and so may be any other pool's.
func (rec Record) mayHaveMovedNamesake(r *roster.Roster) bool {
	stillBeside := 0
	for pool := range r.PoolsEnabling(rec.Agent.Pool.Namespace, rec.Agent.Name) {
		if rec.WasBeside(idOf(r, pool.PoolKey)) {
			stillBeside++
		}
	}
	return stillBeside < len(rec.Beside)
}

// PossibleHeirs yields the agents that one may have become which the roster no longer enables.
// Where it cannot be told whether they were there side by side, they are among them.
func PossibleHeirs(r *roster.Roster, agent roster.AgentKey, wasBeside func(PoolID) bool) iter.Seq[roster.AgentKey] {
	return func(yield func(roster.AgentKey) bool) {
		if r.Agent(agent) != nil {
			return
		}
		for _, pool := range Namesakes(r, agent) {
			heir := InPool(agent, pool)
			if own := r.Pool(agent.Pool); own != nil && MayReturn(r, agent.Name, own.SelectorHash, r.Pool(heir.Pool)) {
				continue
			}
			if !wasBeside(idOf(r, heir.Pool)) && !yield(heir) {
				return
			}
		}
		for _, heir := range RenamedFrom(r, agent) {
			if !wasBeside(idOf(r, heir.Pool)) && !yield(heir) {
				return
			}
		}
	}
}

// CarriedVolumes returns those of the volumes in the Lease of a former pool that go with an agent
// whose own are those. Any others are a namesake's. A volume that a person has reset has no name, and goes with it.
func CarriedVolumes(former, own map[string]string) map[string]string {
	carried := maps.Clone(former)
	maps.DeleteFunc(carried, func(volume, name string) bool { return name != "" && name != own[volume] })
	return carried
}
