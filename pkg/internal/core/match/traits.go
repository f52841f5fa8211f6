package match

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Trait is what bears on an agent's place, and is not known from the roster alone.
type Trait struct {
	// MilliCPU and Memory are what its pod requests. Among agents of one priority the larger go first.
	MilliCPU, Memory int64
	// Within is the node affinity of its volumes.
	Within []*corev1.NodeSelector
}

func (t Trait) compareSize(other Trait) int {
	return cmp.Or(cmp.Compare(t.MilliCPU, other.MilliCPU), cmp.Compare(t.Memory, other.Memory))
}

func (t Trait) key() string {
	if t.MilliCPU == 0 && t.Memory == 0 && len(t.Within) == 0 {
		return ""
	}
	return roster.Digest(t)
}

// Arrange gives the agents their traits. It starts the flow again if that of a free agent has changed, which is rare. Call Undo first.
func (f *Flow) Arrange(traitOf func(*roster.Agent) Trait) {
	changed := func(rank int32) bool {
		agent := f.ranked[rank].Agent
		return !reflect.DeepEqual(traitOf(agent), f.traits[agent.Name])
	}
	if !slices.ContainsFunc(f.classes, func(c *class) bool { return slices.ContainsFunc(c.free, changed) }) {
		return
	}
	traits := make(map[string]Trait, len(f.ranked))
	for _, agent := range f.pool.Agents {
		traits[agent.Name] = traitOf(agent)
	}
	f.restart(traits)
}

// restart sorts the agents into classes again.
func (f *Flow) restart(traits map[string]Trait) {
	next := arranged(f.pool, f.kinds, traits, f.quarantine)
	next.users, next.pinned = f.users, f.pinned
	for _, c := range next.classes {
		free := slices.DeleteFunc(c.free, func(rank int32) bool { return !f.IsFree(next.ranked[rank].Name) })
		c.free = c.slots[len(c.slots)-len(free):]
		copy(c.free, free)
	}
	next.free = f.free
	for _, name := range slices.Sorted(maps.Keys(f.nodes)) {
		next.SetNode(f.nodes[name].object, f.nodes[name].room)
	}
	*f = *next
}

func (c *class) reaches(node *corev1.Node) bool {
	return !slices.ContainsFunc(c.within, func(selector *corev1.NodeSelector) bool {
		matches, _ := corev1helpers.MatchNodeSelectorTerms(node, selector) // the API server has validated it
		return !matches
	})
}

// Reaches reports whether an agent's volumes can be used on a node. It only reads.
func (f *Flow) Reaches(agent *roster.Agent, node *corev1.Node) bool {
	return f.classOf(agent).reaches(node)
}

// IsConfined reports whether an agent's volumes may rule a node out. It only reads.
func (f *Flow) IsConfined(agent *roster.Agent) bool { return len(f.classOf(agent).within) > 0 }

// Alike returns the free agents with that one's needs and trait, best first. It only reads.
func (f *Flow) Alike(agent *roster.Agent) []*roster.Agent {
	free := f.classOf(agent).free
	agents := make([]*roster.Agent, len(free))
	for i, rank := range free {
		agents[i] = f.ranked[rank].Agent
	}
	return agents
}
