package roster

import (
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Generator is an entry with each. Package discovery finds its nodes or devices.
type Generator struct {
	Pattern NamePattern
	// Formerly is the pattern that the entry had before an edit, or nil.
	Formerly *NamePattern
	// Nodes is for each.node, and Request names the device request of each.device. One of the two is set.
	Nodes   labels.Selector
	Request string
	// Max is a number of agents.
	Max         int
	ForgetAfter time.Duration
	Entry       Blueprint
	// Overrides is by name.
	Overrides map[string]Blueprint
}

// Blueprint is what agents are made from.
type Blueprint struct {
	// Sample is one with stand-ins for its node and its device.
	Sample *Agent
	// Compile returns one that is not yet tied to its source. The node is nil if it is not known. If the
	// member or the node makes a field invalid, it also says which. It is not safe for concurrent use.
	Compile func(Member, *corev1.Node) (agent *Agent, problem string)
}

// Source is the node or the device that a generated agent stands for.
type Source struct {
	// Node is empty for a device that is the same one on any node, and Label for a node.
	Node, Label string
}

func (s Source) String() string {
	switch {
	case s.Label == "":
		return "node " + s.Node
	case s.Node == "":
		return "device " + s.Label
	}
	return "device " + s.Label + " of node " + s.Node
}

// IsAt reports whether a holder on that node with those devices has the source.
func (s Source) IsAt(node string, devices Grant) bool {
	return (s.Node == "" || s.Node == node) && (s.Label == "" || slices.Contains(devices.Labels(), s.Label))
}

// Origin is where a generated agent comes from.
type Origin struct {
	Generator *Generator
	Source    Source
	// Node is where the source is, or was last. It is empty for a device whose scope is the cluster.
	Node string
	// Absent is set if the source no longer matches. The agent then gets no new holder.
	Absent bool
}

// IsAbsent reports whether the agent was generated for a node or a device that no longer matches. The agent may be nil.
func (a *Agent) IsAbsent() bool { return a != nil && a.Origin != nil && a.Origin.Absent }

// member has no name yet.
func (s Source) member() Member {
	id := DeviceID(s.Label)
	switch {
	case s.Label == "":
		return Member{Node: s.Node, InName: s.Node}
	case s.Node == "":
		return Member{ID: id, InName: id}
	}
	return Member{ID: id, InName: s.Node + "-" + id}
}

// NameFor returns the name of a source's agent.
func (g *Generator) NameFor(source Source) string { return g.Pattern.Name(source.member().InName) }

// FormerNameFor returns the name that a source's agent had under the entry's former pattern, or "".
func (g *Generator) FormerNameFor(source Source) string {
	if g.Formerly == nil {
		return ""
	}
	return g.Formerly.Name(source.member().InName)
}

// Device returns the entry's request for each.device, or nil.
func (g *Generator) Device() *Device {
	requests := g.Entry.Sample.Needs.Devices
	if i := slices.IndexFunc(requests, func(request Device) bool { return request.Name == g.Request }); i >= 0 {
		return &requests[i]
	}
	return nil
}

// Allows reports whether a node may give the generator an agent, or devices for some.
func (g *Generator) Allows(node *corev1.Node) bool {
	needs := g.Entry.Sample.Needs
	if g.Nodes != nil {
		return g.Nodes.Matches(labels.Set(node.Labels)) && needs.tenant.allowsNode(node)
	}
	return needs.MatchesSelectors(node) && needs.BarredBy(node) == ""
}

// BlueprintFor returns the override of that name, or else the entry.
func (g *Generator) BlueprintFor(name string) Blueprint {
	if override, found := g.Overrides[name]; found {
		return override
	}
	return g.Entry
}

// Generate returns one of the pool's agents. The node is nil if it is not known.
func (p *Pool) Generate(origin Origin, node *corev1.Node) *Agent {
	g := origin.Generator
	member := origin.Source.member()
	member.Name = g.NameFor(origin.Source)
	agent, problem := g.BlueprintFor(member.Name).Compile(member, node)
	agent.Origin = &origin
	agent.Needs = agent.Needs.tiedTo(origin, problem)
	if p.Tenant != nil {
		agent.Needs = p.Tenant.bind(agent.Needs)
	}
	return agent
}

// tiedTo returns needs that only an agent's source can meet.
func (n *Needs) tiedTo(origin Origin, problem string) *Needs {
	tied := *n
	tied.Node = origin.Source.Node
	tied.startsOn = origin.Node
	tied.Devices = slices.Clone(n.Devices)
	for i := range tied.Devices {
		if tied.Devices[i].Name == origin.Generator.Request {
			tied.Devices[i].Label = origin.Source.Label
		}
	}
	tied.Hash = hashNeeds(&tied)
	switch {
	case origin.Absent:
		tied.unmeetable = "its " + origin.Source.String() + " to be back"
	case problem != "":
		tied.unmeetable = "a valid " + problem
	}
	tied.newHolderHash += "/" + tied.startsOn + "/" + tied.unmeetable
	return &tied
}

// within returns a copy that finds only what a tenant is granted.
func (g *Generator) within(t *Tenant) *Generator {
	bound := *g
	bound.Entry.Sample = NewAgent(*g.Entry.Sample)
	bound.Entry.Sample.Needs = t.bind(g.Entry.Sample.Needs)
	return &bound
}

// GeneratorOf returns the one of the pool's generators whose pattern a name fits, or nil.
func (p *Pool) GeneratorOf(name string) *Generator {
	if i := slices.IndexFunc(p.Generators, func(g *Generator) bool { return g.Pattern.Fits(name) }); i >= 0 {
		return p.Generators[i]
	}
	return nil
}

// Override returns what the pool declares for a generated agent of that name, if anything.
func (p *Pool) Override(name string) (override Blueprint, found bool) {
	if g := p.GeneratorOf(name); g != nil {
		override, found = g.Overrides[name]
	}
	return override, found
}

// OverrideNames returns, sorted, the names of the overrides for generated agents.
func (p *Pool) OverrideNames() (names []string) {
	for _, g := range p.Generators {
		names = slices.AppendSeq(names, maps.Keys(g.Overrides))
	}
	slices.Sort(names)
	return names
}

// Singles returns the names of the agents that are declared one by one.
func (p *Pool) Singles() sets.Set[string] {
	names := sets.New[string]()
	for _, agent := range slices.Concat(p.Agents, p.Disabled) {
		if agent.Index == "" && agent.Origin == nil {
			names.Insert(agent.Name)
		}
	}
	return names
}

// CapturedAdvice says why an edit is refused that would make an override of a listed agent.
func CapturedAdvice(name string, by *Generator) string {
	return name + " is an agent of its own, and would become a mere override since its name fits " + by.Pattern.String() +
		"; choose another pattern, or rename it with formerly, or leave it out of this edit"
}

// samples returns one for each entry with each, and for each override.
func (p *Pool) samples() (samples []*Agent) {
	for _, g := range p.Generators {
		samples = append(samples, g.Entry.Sample)
		for _, override := range g.Overrides {
			samples = append(samples, override.Sample)
		}
	}
	return samples
}

// MayHave reports whether an enabled agent is such a one, or any that the pool may yet generate.
func (p *Pool) MayHave(such func(*Agent) bool) bool {
	return slices.ContainsFunc(p.Agents, such) || slices.ContainsFunc(p.samples(), such)
}

// Discovery is what has been found for a pool's generators.
type Discovery struct {
	// Declared is the pool without its generated agents.
	Declared *Pool
	Kinds    DeviceKinds
	// Generated has the disabled ones too.
	Generated []*Agent
	// Skipped has the matches that got no agent.
	Skipped []Skip
}

// Skip says why some match has no agent.
type Skip struct {
	// Agent is the name that is concerned. It is empty for the matches beyond a limit.
	Agent string
	// Why is a sentence, and Fix a clause that goes on from it.
	Why, Fix string
	// Twins has the other nodes, parted by commas, that show the serial of the agent's device while the node on which it has run does too.
	Twins string
}

// Declared returns the pool without its generated agents and its lock-outs. It is nil if the pool is.
func (p *Pool) Declared() *Pool {
	if p == nil {
		return nil
	}
	if p.Discovery == nil {
		return p.Unlocked()
	}
	return p.Discovery.Declared
}

// WithGenerated returns a copy of a declared pool that has those agents after its own, and those further frozen ones.
func (p *Pool) WithGenerated(agents []*Agent, frozen []string, found Discovery) *Pool {
	enabled := append(make([]*Agent, 0, len(p.Agents)+len(agents)), p.Agents...)
	disabled := slices.Clip(p.Disabled)
	for _, agent := range agents {
		if agent.IsDisabled() {
			disabled = append(disabled, agent)
		} else {
			enabled = append(enabled, agent)
		}
	}
	whole := *p
	whole.Discovery = &found
	whole.SetAgents(enabled, disabled, p.frozenAgents.Union(sets.New(frozen...)))
	return &whole
}

// WithPools returns a roster that has those versions of the same pools, in the same order.
func (r *Roster) WithPools(pools []*Pool) *Roster {
	whole := *r
	whole.file = r.File()
	whole.Pools = pools
	whole.index = indexPools(pools)
	return &whole
}

// Generates reports whether any pool has an entry with each.
func (r *Roster) Generates() bool {
	return slices.ContainsFunc(r.Pools, func(pool *Pool) bool { return len(pool.Generators) > 0 })
}

// CountPresent counts the enabled agents that are not absent.
func (p *Pool) CountPresent() int {
	present := len(p.Agents)
	for i := 0; i < len(p.Agents) && p.Discovery != nil; i++ {
		if p.Agents[i].IsAbsent() {
			present--
		}
	}
	return present
}

// DeclaredSize counts what a declared pool has against maxAgents before anything is generated: its agents, its entries with each, and their overrides.
func (p *Pool) DeclaredSize() int { return len(p.Agents) + len(p.Disabled) + len(p.samples()) }

// RefuseCaptures returns an error for the first listed agent of an earlier roster that this one makes a mere override of.
func (r *Roster) RefuseCaptures(earlier *Roster) error {
	for _, pool := range r.Pools {
		before := earlier.Pool(pool.PoolKey)
		if before == nil || len(pool.Generators) == 0 {
			continue
		}
		singles := before.Singles()
		for _, name := range pool.OverrideNames() {
			if singles.Has(name) {
				return fmt.Errorf("pool %s: %s", pool, CapturedAdvice(name, pool.GeneratorOf(name)))
			}
		}
	}
	return nil
}
