package match

import (
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Choose returns the best matched agent, or nil if no free agent has a place.
// It also keeps the places where that agent can go while every other matched
// agent still has one. They stand until the flow next changes.
func (f *Flow) Choose() *roster.Agent {
	f.repair()
	f.choice++
	var best *class
	for _, c := range f.classes {
		if c.matched > 0 && (best == nil || c.free[0] < best.free[0]) {
			best = c
		}
	}
	if best == nil {
		return nil
	}
	f.keep(best)
	return f.ranked[best.free[0]].Agent
}

// KeepFor keeps places as Choose does, for a free agent that need not be the best.
// It reports false if no agent with its needs is matched.
func (f *Flow) KeepFor(agent *roster.Agent) bool {
	f.repair()
	f.choice++
	c := f.classOf(agent)
	if c.matched > 0 {
		f.keep(c)
	}
	return c.matched > 0
}

func (f *Flow) keep(c *class) {
	f.markYielding(c)
	for _, e := range c.edges {
		if f.safe(e) {
			e.node.kept = f.choice
		}
	}
}

// safe reports whether the chosen agent can take e, by markYielding's marks.
func (f *Flow) safe(e *edge) bool {
	if e.blocked {
		return false
	}
	hasRoom := e.node.spareAt >= 0 || e.node.seen == f.search
	return (e.open() && hasRoom) || (!e.open() && slices.ContainsFunc(e.device.carrying, func(user *edge) bool {
		return user.class.seen == f.search && (user.node == e.node || hasRoom)
	}))
}

// markYielding searches the residual graph backwards. It marks each class that
// can give up a place, by moving to spare room or to what the chosen agent
// vacates, and each full node on which such a class has flow.
func (f *Flow) markYielding(chosen *class) {
	f.search++
	y := yielders{Flow: f, unmarked: f.loaded}
	// If nothing else lays claim to the chosen agent's places, only its own need marking.
	if !slices.ContainsFunc(chosen.edges, contested) {
		y.unmarked = 1
	}
	y.spreadFrom(chosen)
	for i := 0; i < len(f.classes) && y.unmarked > 0; i++ {
		if c := f.classes[i]; c.matched > 0 && c.seen != f.search && f.exit(c, nil) != nil {
			y.spreadFrom(c)
		}
	}
}

type yielders struct {
	*Flow
	queue []*class
	// unmarked counts the classes with flow that are still worth looking for.
	unmarked int
}

func (y *yielders) mark(c *class) {
	if c.matched > 0 && c.seen != y.search {
		c.seen, y.queue, y.unmarked = y.search, append(y.queue, c), y.unmarked-1
	}
}

func (y *yielders) spreadFrom(c *class) {
	for y.mark(c); len(y.queue) > 0; y.queue = y.queue[1:] {
		for _, e := range y.queue[0].carrying {
			y.vacate(e)
		}
	}
}

// vacate marks the classes that could move into the room or the device that vacated has.
func (y *yielders) vacate(vacated *edge) {
	n := vacated.node
	opens := n.spareAt < 0 && n.seen != y.search
	n.seen = y.search
	if y.unmarked == 0 || (!opens && vacated.device == nil) {
		return
	}
	for i := range n.edges {
		if e := &n.edges[i]; (opens && e.open()) || (!e.blocked && e.device != nil && e.device == vacated.device) {
			y.mark(e.class)
		}
	}
}

// contested reports whether other flow would have to move for e to be taken.
func contested(e *edge) bool {
	return e.flow == 0 && !e.blocked && e.node.room > 0 && (e.node.spareAt < 0 || !e.open())
}

// Keeps reports whether the last Choose kept a place on the node. It only reads.
func (f *Flow) Keeps(node string) bool {
	n := f.nodes[node]
	return n != nil && n.kept == f.choice && f.choice > 0
}

// KeptNodes yields the nodes that the last Choose or KeepFor kept for agent. It only reads.
func (f *Flow) KeptNodes(agent *roster.Agent) iter.Seq[string] {
	return f.nodesOf(agent, func(e *edge) bool { return e.node.kept == f.choice })
}

// SuitedNodes yields the nodes with free hardware for agent, whatever room they have. It only reads.
func (f *Flow) SuitedNodes(agent *roster.Agent) iter.Seq[string] {
	return f.nodesOf(agent, func(e *edge) bool { return !e.blocked })
}

// nodesOf yields each node once, at the first of its edges that is wanted.
func (f *Flow) nodesOf(agent *roster.Agent, wanted func(*edge) bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		c := f.classOf(agent)
		for _, e := range c.edges {
			if wanted(e) && (e.device == nil || e.node.firstEdge(c, wanted) == e) && !yield(e.node.object.Name) {
				return
			}
		}
	}
}

func (n *node) firstEdge(c *class, wanted func(*edge) bool) *edge {
	for edges, i := n.edgesOf(c), 0; i < len(edges); i++ {
		if wanted(&edges[i]) {
			return &edges[i]
		}
	}
	return nil
}

// Node returns nil unless the node has been set. It only reads.
func (f *Flow) Node(name string) *corev1.Node {
	if n := f.nodes[name]; n != nil {
		return n.object
	}
	return nil
}

// Room returns a node's room, or 0 if it is not known. It only reads.
func (f *Flow) Room(name string) int {
	if n := f.nodes[name]; n != nil {
		return n.room
	}
	return 0
}

// WithHardware counts the free agents whose hardware some node has. It only reads.
func (f *Flow) WithHardware() (count int) {
	for _, c := range f.classes {
		if len(c.edges) > 0 {
			count += len(c.free)
		}
	}
	return count
}

// BestOn returns the best free agent whose hardware is free on the node,
// whatever room it has, or nil. It only reads.
func (f *Flow) BestOn(node string) *roster.Agent {
	n := f.nodes[node]
	if n == nil {
		return nil
	}
	best := int32(-1)
	for i := range n.edges {
		if e := &n.edges[i]; e.usable() && (best < 0 || e.class.free[0] < best) {
			best = e.class.free[0]
		}
	}
	if best < 0 {
		return nil
	}
	return f.ranked[best].Agent
}

func (e *edge) usable() bool { return !e.blocked && len(e.class.free) > 0 }

// Suits reports whether the node has free hardware for agent, whatever room it has. It only reads.
func (f *Flow) Suits(agent *roster.Agent, node string) bool {
	n := f.nodes[node]
	return n != nil && slices.ContainsFunc(n.edgesOf(f.classOf(agent)), func(e edge) bool { return !e.blocked })
}

// AnyFits reports whether any node has free hardware for any free agent. It only reads.
func (f *Flow) AnyFits() bool {
	return slices.ContainsFunc(f.classes, func(c *class) bool {
		return len(c.free) > 0 && slices.ContainsFunc(c.edges, (*edge).usable)
	})
}

// Scarce reports whether the node has hardware for an agent, free or not, that
// fits fewer nodes than agent does. It only reads.
func (f *Flow) Scarce(agent *roster.Agent, node string) bool {
	n, reach := f.nodes[node], f.classOf(agent).reach
	return n != nil && slices.ContainsFunc(n.edges, func(e edge) bool { return e.class.reach < reach })
}

// Free counts the free agents. It only reads.
func (f *Flow) Free() int { return f.free }

// IsFree reports whether the agent is free. It only reads.
func (f *Flow) IsFree(agent string) bool {
	_, _, free := f.position(agent)
	return free
}

// Matched reports whether the agent is free and has a place in the best matching.
func (f *Flow) Matched(agent string) bool {
	f.repair()
	c, i, free := f.position(agent)
	return free && i < c.matched
}

// Placeable counts the matched agents.
func (f *Flow) Placeable() int {
	f.repair()
	return f.matched
}

func (f *Flow) position(agent string) (c *class, i int, free bool) {
	rank, known := f.rankOf[agent]
	if !known {
		return nil, 0, false
	}
	c = f.ranked[rank].class
	i, free = slices.BinarySearch(c.free, rank)
	return c, i, free
}

// Kind is the free agents with equal needs.
type Kind struct {
	// First is the best of them.
	First *roster.Agent
	Count int
}

// Kinds returns the kinds of free agent, best first. It only reads.
func (f *Flow) Kinds() []Kind {
	classes := slices.DeleteFunc(slices.Clone(f.classes), func(c *class) bool { return len(c.free) == 0 })
	slices.SortFunc(classes, func(a, b *class) int { return int(a.free[0] - b.free[0]) })
	kinds := make([]Kind, len(classes))
	for i, c := range classes {
		kinds[i] = Kind{First: f.ranked[c.free[0]].Agent, Count: len(c.free)}
	}
	return kinds
}

func (f *Flow) classOf(agent *roster.Agent) *class { return f.ranked[f.rankOf[agent.Name]].class }
