package roster

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
)

// maxResourceNeeds bounds one agent's, so that a grant of agents also bounds memory.
const maxResourceNeeds = 32 << 10

// Object is an agent that an object of its own declares.
type Object struct {
	Name string
	Spec *configv1.AgentSpec
	// Problems receives what is wrong with it. A path starts at its spec, or at PoolSpec for a field that it inherits.
	Problems Problems
}

// PoolSpec is the path of an AgentPool's spec, and agentSpec that of an Agent's.
var PoolSpec, agentSpec = (*Path)(nil).Field("spec"), (*Path)(nil).Field("spec")

// CountAgents returns at least how many agents a pool's entries declare, without expanding them. It stops counting past MaxAgents.
func CountAgents(given []configv1.Agent) int {
	var inRanges, single int
	for i := 0; i < len(given) && inRanges <= MaxAgents; i++ {
		if size, ranged := RangeSize(given[i].Name); ranged {
			inRanges += size
		} else {
			single++
		}
	}
	return max(inRanges, single)
}

// deferred is an agent of a pool's own that an object overrides.
type deferred struct {
	spec   spec
	member member
}

// Draft is an AgentPool whose own entries have been compiled, and which has yet to get its Agents.
type Draft struct {
	pool     *Pool
	defaults spec
	// order has a name for each agent of the pool's own, and overridden those that were left to an object.
	order      []string
	overridden map[string]deferred
	compiled   map[string]compiledAgent
}

type compiledAgent struct {
	agent    *Agent
	disabled bool
}

// NewDraft compiles an AgentPool, but for the agents of those names. It is of no use if there were problems.
func NewDraft(given *configv1.Pool, objects sets.Set[string], problems Problems) *Draft {
	d := &Draft{overridden: map[string]deferred{}, compiled: map[string]compiledAgent{}}
	b := newBuilder(problems)
	b.maxNeeds = maxResourceNeeds
	b.divert = func(s spec, m member) bool {
		d.order = append(d.order, m.name)
		if objects.Has(m.name) {
			d.overridden[m.name] = deferred{s, m}
		}
		return objects.Has(m.name)
	}
	d.pool, d.defaults = b.pool(given, PoolSpec)
	b.compileQueued()
	d.keep(d.pool)
	return d
}

func (d *Draft) keep(from *Pool) {
	for i, agent := range slices.Concat(from.Agents, from.Disabled) {
		d.compiled[agent.Name] = compiledAgent{agent, i >= len(from.Agents)}
	}
}

// Pool returns the pool, whose agents are not yet to be relied on.
func (d *Draft) Pool() *Pool { return d.pool }

// Size counts the agents of the pool's own, with those that are disabled or overridden.
func (d *Draft) Size() int { return len(d.order) }

// Declares reports whether an object of that name would override an agent, and so add none.
func (d *Draft) Declares(name string) bool {
	_, declared := d.overridden[name]
	return declared
}

// Add compiles one object, and reports whether it is valid. Its mistakes are nobody else's.
func (d *Draft) Add(object Object) bool {
	counted := &countedProblems{Problems: object.Problems}
	b := newBuilder(counted)
	b.maxNeeds, b.alone = maxResourceNeeds, true
	base, overrides := d.overridden[object.Name]
	if !overrides {
		base = deferred{d.defaults, member{name: object.Name}}
		b.dnsLabel(object.Name, agentSpec.Field("agentName"))
	}
	scratch := &Pool{Selector: d.pool.Selector, ReservedTaints: d.pool.ReservedTaints, byName: map[string]*Agent{}}
	b.agent(scratch, b.entry(base.spec, object.Spec, agentSpec), base.member, func() *Path { return agentSpec })
	b.compileQueued()
	if counted.count == 0 {
		d.keep(scratch)
	}
	return counted.count == 0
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
func (d *Draft) Retain(name string, earlier *Pool) bool {
	if earlier == nil {
		return false
	}
	if agent := earlier.Find(name); agent != nil {
		d.compiled[name] = compiledAgent{agent: agent}
	} else if i := slices.IndexFunc(earlier.Disabled, func(a *Agent) bool { return a.Name == name }); i >= 0 {
		d.compiled[name] = compiledAgent{earlier.Disabled[i], true}
	}
	return d.compiled[name].agent != nil
}

// Finish returns the pool, which no grant binds yet. The frozen agents are those whose objects could not be used.
func (d *Draft) Finish(frozen sets.Set[string]) *Pool {
	pool, own := d.pool, sets.New(d.order...)
	pool.Agents, pool.Disabled, pool.byName, pool.Unfinished, pool.frozenAgents = nil, nil, map[string]*Agent{}, false, frozen
	added := slices.DeleteFunc(slices.Sorted(maps.Keys(d.compiled)), own.Has)
	for _, name := range slices.Concat(d.order, added) {
		switch c := d.compiled[name]; {
		case c.disabled:
			pool.Disabled = append(pool.Disabled, c.agent)
		case c.agent != nil:
			pool.enable(c.agent)
		}
	}
	pool.MaxUnavailable = pool.MaxUnavailableAmong(len(pool.Agents))
	return pool
}

// FrozenPool stands for an AgentPool that has no usable version. Its holders, their names and their devices stay.
func FrozenPool(given *configv1.Pool) *Pool {
	pool := &Pool{PoolKey: PoolKey{given.Namespace, given.Name}, Frozen: true, MaxUnavailable: 1}
	counted := &countedProblems{Problems: ignoredProblems{}}
	if newBuilder(counted).podSelector(pool, given.PodSelector, nil); counted.count > 0 {
		pool.Selector, pool.SelectorHash = labels.SelectorFromSet(labels.Set{assignment.PoolKey: pool.Name}), ""
	}
	return pool
}

type ignoredProblems struct{}

func (ignoredProblems) Add(*Path, string)  {}
func (ignoredProblems) Full() bool         { return false }
func (ignoredProblems) Where(*Path) string { return "" }
