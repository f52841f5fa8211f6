package discovery

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// poolSet is what has been found for one version of a pool that has generators.
type poolSet struct {
	*surroundings
	declared *roster.Pool
	kinds    roster.DeviceKinds
	// listed has the names of the pool's own agents, and those that any agent is declared to have had.
	listed  sets.Set[string]
	renames renames

	matchesByNode map[string][]match
	matchesByName map[string][]match
	// unsettled is the names to resolve again.
	unsettled sets.Set[string]

	// candidates has the names that get an agent unless a limit forbids it, by generator and then by name.
	candidates []*candidate
	byName     map[string]*candidate
	// remarks has the resolutions that skip a match, or freeze a name.
	remarks map[string]resolution
	// hasChanged is set if whole may be out of date. That is the pool with its agents, and admitted is the room that it was made under.
	hasChanged bool
	whole      *roster.Pool
	admitted   room
}

// candidate is a name and its source.
type candidate struct {
	name string
	resolution
	// rank is that of its generator in the pool.
	rank int
	// agent is nil until it is needed.
	agent *roster.Agent
}

func compareCandidates(a, b *candidate) int {
	return cmp.Or(a.rank-b.rank, cmp.Compare(a.name, b.name))
}

func newPoolSet(around *surroundings, declared *roster.Pool, kinds roster.DeviceKinds) *poolSet {
	s := &poolSet{
		surroundings:  around,
		declared:      declared,
		kinds:         kinds,
		listed:        listedNames(declared),
		renames:       newRenames(),
		matchesByNode: map[string][]match{},
		matchesByName: map[string][]match{},
		unsettled:     sets.New[string](),
		byName:        map[string]*candidate{},
		remarks:       map[string]resolution{},
		hasChanged:    true,
	}
	for name := range around.nodes {
		s.nodeChanged(name)
	}
	for name := range around.history.KnownAgents(declared.PoolKey) {
		s.agentChanged(name)
	}
	return s
}

func listedNames(pool *roster.Pool) sets.Set[string] {
	names := sets.New[string]()
	for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
		names.Insert(agent.Name, agent.Formerly)
	}
	for _, generator := range pool.Generators {
		for _, override := range generator.Overrides {
			if override.Sample.Formerly != generator.Entry.Sample.Formerly {
				names.Insert(override.Sample.Formerly)
			}
		}
	}
	return names
}

func (s *poolSet) agentChanged(name string) {
	if s.declared.GeneratorOf(name) != nil {
		s.unsettled.Insert(name)
	}
	s.formerAgentChanged(name)
}

// nodeChanged replaces the matches of a node, which may be gone.
func (s *poolSet) nodeChanged(node string) {
	for _, old := range s.matchesByNode[node] {
		name := old.generator.NameFor(old.source)
		s.unsettled.Insert(name)
		s.matchesByName[name] = slices.DeleteFunc(s.matchesByName[name], func(m match) bool { return m == old })
		if len(s.matchesByName[name]) == 0 {
			delete(s.matchesByName, name)
		}
	}
	delete(s.matchesByNode, node)
	if s.nodes[node] == nil {
		return
	}
	for _, found := range matchesOn(s.declared, s.kinds, s.nodes[node]) {
		name := found.generator.NameFor(found.source)
		s.unsettled.Insert(name)
		s.matchesByName[name] = append(s.matchesByName[name], found)
		s.matchesByNode[node] = append(s.matchesByNode[node], found)
	}
}

// settle resolves the names that a change has touched.
func (s *poolSet) settle() {
	var added []*candidate
	hasRemoved := false
	for name := range s.unsettled {
		resolved := s.resolve(name)
		s.setRemark(name, resolved)
		old := s.byName[name]
		if old != nil && old.origin == resolved.origin {
			s.update(old, resolved)
			continue
		}
		if old != nil {
			delete(s.byName, name)
			hasRemoved = true
		}
		if generator := resolved.origin.Generator; generator != nil {
			s.byName[name] = &candidate{name: name, resolution: resolved, rank: slices.Index(s.declared.Generators, generator)}
			added = append(added, s.byName[name])
		}
	}
	s.unsettled = sets.New[string]()
	if hasRemoved {
		s.candidates = slices.DeleteFunc(s.candidates, func(c *candidate) bool { return s.byName[c.name] != c })
	}
	s.insert(added)
	s.hasChanged = s.hasChanged || hasRemoved || len(added) > 0
}

func (s *poolSet) insert(added []*candidate) {
	const few = 16
	if len(added) > few {
		s.candidates = slices.SortedFunc(maps.Values(s.byName), compareCandidates)
		return
	}
	for _, c := range added {
		at, _ := slices.BinarySearchFunc(s.candidates, c, compareCandidates)
		s.candidates = slices.Insert(s.candidates, at, c)
	}
}

func (s *poolSet) setRemark(name string, resolved resolution) {
	if old := s.remarks[name]; old.skip != resolved.skip {
		s.hasChanged = true
	}
	delete(s.remarks, name)
	if resolved.skip != (roster.Skip{}) {
		s.remarks[name] = resolved
	}
}

// update is for a candidate that has the same source as before. It keeps its agent, unless the node now gives that another size.
func (s *poolSet) update(c *candidate, resolved resolution) {
	if c.isEstablished != resolved.isEstablished || c.nodeCreatedAt != resolved.nodeCreatedAt {
		s.hasChanged = true
	}
	c.resolution = resolved
	if c.agent == nil || !c.agent.Overrides.FollowsNode() {
		return
	}
	if next := s.generate(c); next.Overrides.Size() != c.agent.Overrides.Size() || next.Needs.Class() != c.agent.Needs.Class() {
		c.agent = next
		s.hasChanged = true
	}
}

func (s *poolSet) generate(c *candidate) *roster.Agent {
	var node *corev1.Node
	if !c.origin.Absent {
		node = s.nodes[c.origin.Node]
	}
	return s.declared.Generate(c.origin, node)
}
