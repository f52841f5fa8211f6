package lineage

import (
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Reference names an agent in an object of its namespace that outlasts its holders, such as its Service. Unlike a
// Record, it also follows an agent that is disabled. Its JSON is stored, so fields may only be added.
type Reference struct {
	Pool  string `json:"pool"`
	Agent string `json:"agent"`
	// Selector is the hash of the pool's podSelector.
	Selector string `json:"selector,omitempty"`
	// Formerly is the names that the agent has had, the latest first. If the file is rolled back, the reference goes back too.
	Formerly []string `json:"formerly,omitempty"`
	// Beside is the pools that had another agent of this name.
	Beside []Namesake `json:"beside,omitempty"`
}

// maxNamesInReference bounds Reference.Formerly.
const maxNamesInReference = 4

// Renewed returns a reference to the agent as the roster has it now. It keeps what this one, which may be zero, knows of the past.
func (ref Reference) Renewed(r *roster.Roster, agent roster.AgentKey) Reference {
	own := r.Pool(agent.Pool)
	next := Reference{Pool: own.Name, Agent: agent.Name, Selector: own.SelectorHash}
	pools := r.In(own.Namespace)
	for _, pool := range pools {
		// It is not known what a frozen pool declares.
		isBeside := (pool.Frozen && ref.wasBeside(pool)) || (!pool.Frozen && pool.Declares(agent.Name))
		if pool.SelectorHash != own.SelectorHash && isBeside {
			next.Beside = append(next.Beside, Namesake{Pool: pool.Name, Selector: pool.SelectorHash})
		}
	}
	for _, name := range append([]string{own.FormerName(agent.Name), ref.Agent}, ref.Formerly...) {
		// A name that some agent has now no longer stands for this one.
		isInUse := slices.ContainsFunc(pools, func(pool *roster.Pool) bool { return pool.Declares(name) })
		if name != "" && !isInUse && !slices.Contains(next.Formerly, name) && len(next.Formerly) < maxNamesInReference {
			next.Formerly = append(next.Formerly, name)
		}
	}
	return next
}

// Key returns the agent under its stored name, in its pool as that is called now.
func (ref Reference) Key(r *roster.Roster, namespace string) roster.AgentKey {
	pool := roster.PoolKey{Namespace: namespace, Name: ref.Pool}
	if renamed := RenamedTo(r, pool, ref.Selector); renamed != nil {
		pool = renamed.PoolKey
	}
	return pool.Agent(ref.Agent)
}

// DeclaredAs returns the keys under which the roster may declare the agent now, be it disabled or frozen.
// There is none if it has been removed, and more than one if an edit has given its name to several pools.
func (ref Reference) DeclaredAs(r *roster.Roster, namespace string) (keys []roster.AgentKey) {
	own := r.Pool(ref.Key(r, namespace).Pool)
	if own == nil && r.MayLack(namespace) {
		return nil
	}
	if own != nil && !ref.wasBeside(own) {
		if name := ref.nameIn(own); name != "" {
			return []roster.AgentKey{own.Agent(name)}
		}
	}
	for _, pool := range r.In(namespace) {
		if pool == own || pool.Frozen || ref.wasBeside(pool) || MayReturn(r, ref.Agent, ref.Selector, pool) {
			continue
		}
		if name := ref.nameIn(pool); name != "" {
			keys = append(keys, pool.Agent(name))
		}
	}
	if ref.mayHaveMovedNamesake(r, namespace) {
		return nil
	}
	return keys
}

// nameIn returns "" if a pool has the agent under none of its names.
func (ref Reference) nameIn(pool *roster.Pool) string {
	for _, had := range append([]string{ref.Agent}, ref.Formerly...) {
		if name := pool.NameNow(had); pool.Declares(name) {
			return name
		}
	}
	return ""
}

// wasBeside goes by the selector first, since a pool may have taken another's name.
func (ref Reference) wasBeside(pool *roster.Pool) bool {
	isSame := func(namesake Namesake) bool {
		return namesake.Selector == pool.SelectorHash || namesake.Pool == pool.Name
	}
	return pool.SelectorHash != ref.Selector && slices.ContainsFunc(ref.Beside, isSame)
}

// mayHaveMovedNamesake reports whether an agent that was beside this one has left its pool, and so may be any other pool's.
func (ref Reference) mayHaveMovedNamesake(r *roster.Roster, namespace string) bool {
	declaring := PoolsDeclaring(r, namespace, ref.Agent)
	return slices.ContainsFunc(ref.Beside, func(namesake Namesake) bool { return namesake.poolAmong(declaring) == nil })
}
