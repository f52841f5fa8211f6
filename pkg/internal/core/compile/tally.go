package compile

import (
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Tally holds the pools and agents of many objects together to the limits of one file, and compiles none of them.
// A Draft has those limits to itself, so nothing else bounds what a heap of manifests comes to.
type Tally struct{ builder *builder }

// NewTally returns one that has counted nothing.
func NewTally() *Tally {
	b := newBuilder(ignoredProblems{})
	b.maxAgentWeight = maxResourceAgentWeight
	b.onlyWeighs = true
	return &Tally{b}
}

// Add counts a pool and its agents' objects. It returns the first limit that is passed, or nil, and the
// index of the agent with which that happens, or -1 if it is the pool itself. Other mistakes it passes over.
func (t *Tally) Add(pool PoolEntry, agents []AgentEntry) (excess *Excess, agent int) {
	b := t.builder
	if b.agents+CountAgents(pool.Spec.Agents) > MaxAgents {
		return &Excess{At: pool.Origin.Field("agents"), Message: TooManyAgents}, -1
	}
	objects := sets.New[string]()
	for _, entry := range agents {
		objects.Insert(entry.Name)
	}
	overridden := map[string]declaredAgent{}
	compiled, base := b.compilePool(pool, func(compiled *roster.Pool, declared declaredAgent) {
		if objects.Has(declared.member.Name) {
			overridden[declared.member.Name] = declared
		} else {
			b.compileAgent(compiled, declared)
		}
	})
	if b.excess != nil {
		return b.excess, -1
	}
	for i, entry := range agents {
		declared, isOverride := overridden[entry.Name]
		if !isOverride {
			declared = base.single(compiled, entry.Name)
			b.agents++
		}
		if b.agents > MaxAgents {
			return &Excess{Message: TooManyAgents}, i
		}
		declared.layer = b.addLayer(declared.layer, entry.Fields, entry.Origin)
		b.compileAgent(compiled, declared)
		if b.excess != nil {
			return b.excess, i
		}
	}
	return nil, -1
}
