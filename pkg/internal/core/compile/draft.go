package compile

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Draft is a pool whose own entries have been compiled, and which has yet to get the agents that are objects of their own.
type Draft struct {
	pool *roster.Pool
	base poolLayers
	// order has a name for each agent of the pool's own, and overridden those that were left to an object.
	order      []string
	overridden map[string]declaredAgent
	compiled   map[string]*roster.Agent
	names      poolNames
}

// NewDraft compiles a pool, but for the agents of those names. It is of no use if there were problems.
func NewDraft(entry PoolEntry, objects sets.Set[string], problems Problems) *Draft {
	d := &Draft{overridden: map[string]declaredAgent{}, compiled: map[string]*roster.Agent{}}
	b := newBuilder(problems)
	b.maxAgentWeight = maxResourceAgentWeight
	d.pool, d.base = b.compilePool(entry, func(pool *roster.Pool, declared declaredAgent) {
		name := declared.member.Name
		d.order = append(d.order, name)
		if objects.Has(name) {
			d.overridden[name] = declared
		} else {
			d.keep(pool, declared, b.compileAgent(pool, declared))
		}
	})
	d.names = newPoolNames(objects.Clone().Insert(d.order...))
	b.checkRenames(d.names)
	b.compileQueued()
	return d
}

func (d *Draft) keep(pool *roster.Pool, declared declaredAgent, agent *roster.Agent) {
	if declared.isGenerated() {
		addOverride(pool, declared, agent)
	} else {
		d.compiled[declared.member.Name] = agent
	}
}

// Pool returns the pool, which has no agents yet.
func (d *Draft) Pool() *roster.Pool { return d.pool }

// Size counts the agents of the pool's own, with those that are disabled or overridden. An entry with each counts as one, and so does each override for it.
func (d *Draft) Size() int { return len(d.order) + len(d.pool.Generators) }

// GeneratorOf returns the generator for whose agent an entry or an object of that name is an override, or nil.
func (d *Draft) GeneratorOf(name string) *roster.Generator {
	if declared, isDeclared := d.overridden[name]; isDeclared {
		return declared.generator
	}
	if !d.names.declared.Has(name) || d.compiled[name] != nil {
		return nil
	}
	return d.pool.GeneratorOf(name)
}

// Declares reports whether an object of that name would override an agent, and so add none.
func (d *Draft) Declares(name string) bool {
	_, declared := d.overridden[name]
	return declared
}

// Add compiles one object, and reports whether it is valid. Its mistakes are nobody else's.
func (d *Draft) Add(entry AgentEntry, problems Problems) bool {
	counted := &countedProblems{Problems: problems}
	b := newBuilder(counted)
	b.maxAgentWeight = maxResourceAgentWeight
	b.sharesLayers = true
	declared, isOverride := d.overridden[entry.Name]
	if !isOverride {
		declared = d.base.single(d.pool, entry.Name)
		b.checkDNSLabel(entry.Name, entry.Origin.Field("agentName"))
	}
	declared.layer = b.addLayer(declared.layer, entry.Fields, entry.Origin)
	agent := b.compileAgent(d.pool, declared)
	b.checkRenames(d.names)
	b.compileQueued()
	if counted.count > 0 {
		return false
	}
	d.keep(d.pool, declared, agent)
	return true
}

type countedProblems struct {
	Problems
	count int
}

func (c *countedProblems) Add(at *Path, message string) {
	c.count++
	c.Problems.Add(at, message)
}

// Retain gives the draft an agent as an earlier version of the pool had it, and reports whether that had one.
func (d *Draft) Retain(name string, earlier *roster.Pool) bool {
	if earlier == nil {
		return false
	}
	if generator := d.GeneratorOf(name); generator != nil {
		override, found := earlier.Override(name)
		if !found || earlier.GeneratorOf(name).Request != generator.Request {
			return false
		}
		generator.Overrides[name] = override
		return true
	}
	if agent := earlier.Find(name); agent != nil {
		d.compiled[name] = agent
	} else if i := slices.IndexFunc(earlier.Disabled, func(agent *roster.Agent) bool { return agent.Name == name }); i >= 0 {
		d.compiled[name] = earlier.Disabled[i]
	}
	return d.compiled[name] != nil
}

// Finish returns the pool, which no grant binds yet. The frozen agents are those whose objects could not be used.
func (d *Draft) Finish(frozen sets.Set[string]) *roster.Pool {
	added := slices.DeleteFunc(slices.Sorted(maps.Keys(d.compiled)), sets.New(d.order...).Has)
	var agents agentList
	for _, name := range slices.Concat(d.order, added) {
		agents.add(d.compiled[name])
	}
	d.pool.SetAgents(agents.enabled, agents.disabled, frozen)
	return d.pool
}

// FrozenPool stands for a pool that has no usable version. Its holders, their names and their devices stay.
func FrozenPool(entry PoolEntry) *roster.Pool {
	pool := &roster.Pool{PoolKey: entry.PoolKey, Frozen: true, MaxUnavailable: 1}
	counted := &countedProblems{Problems: ignoredProblems{}}
	newBuilder(counted).compilePodSelector(pool, entry)
	if counted.count > 0 {
		pool.Selector = labels.SelectorFromSet(labels.Set{assignment.PoolKey: pool.Name})
		pool.SelectorHash = ""
	}
	return pool
}

type ignoredProblems struct{}

func (ignoredProblems) Add(*Path, string)  {}
func (ignoredProblems) Full() bool         { return false }
func (ignoredProblems) Where(*Path) string { return "" }
