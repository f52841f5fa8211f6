package match

import (
	"cmp"
	"iter"
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Seated is an agent that has a holder, which may be moved.
type Seated struct {
	Agent   *roster.Agent
	Node    string
	Devices []string
}

// Place is a node, and the device for an agent's first required request if it has one.
type Place struct{ Node, Device string }

// Step is one agent's move in a chain.
type Step struct {
	// Seated is an index into the list that the search was given.
	Seated int
	// To is where it may go, by name.
	To []Place
}

// Chains searches for holders that could make way for an agent. Each search is breadth-first, for the
// shortest augmenting path in the flow that has the holders in it. It only reads the flow.
type Chains struct {
	flow   *Flow
	seated []Seated
	// usable says whether a node could take a pod if it had room.
	usable   func(node string) bool
	onNode   map[string][]int
	onDevice map[roster.DeviceKey][]int
}

// Chains prepares for searches among those agents.
func (f *Flow) Chains(seated []Seated, usable func(node string) bool) *Chains {
	c := &Chains{flow: f, seated: seated, usable: usable, onNode: map[string][]int{}, onDevice: map[roster.DeviceKey][]int{}}
	for i, s := range seated {
		c.onNode[s.Node] = append(c.onNode[s.Node], i)
		for _, label := range s.Devices {
			key := f.Key(s.Node, label)
			c.onDevice[key] = append(c.onDevice[key], i)
		}
	}
	return c
}

// link is a holder that a search has reached, since the one before it wants its room or its device.
type link struct {
	seated int
	before *link
	// wanted is where the one before goes, and device is nil if that only needs the room.
	wanted Place
	device *device
}

// chainSearch is one search.
type chainSearch struct {
	*Chains
	movable func(seated int) bool
	reached map[int]bool
	// expanded has the classes whose every edge has been followed.
	expanded map[*class]bool
	next     []*link
}

func (c *Chains) search(movable func(int) bool) *chainSearch {
	return &chainSearch{Chains: c, movable: movable, reached: map[int]bool{}, expanded: map[*class]bool{}}
}

// For returns the fewest moves after which a free agent has a place, in the order in which they can be made. It returns nil if there are none, or none is needed.
func (c *Chains) For(agent *roster.Agent, movable func(seated int) bool) []Step {
	s := c.search(movable)
	if len(s.follow(nil, c.flow.classOf(agent))) > 0 {
		return nil
	}
	for l := range s.links {
		if exits := s.follow(l, c.flow.classOf(c.seated[l.seated].Agent)); len(exits) > 0 {
			return l.steps(exits)
		}
	}
	return nil
}

// Ring returns the fewest agents that can take each other's places, if one of them is that one. Otherwise it returns nil.
func (c *Chains) Ring(start int) []Step {
	s, first := c.search(func(int) bool { return true }), &link{seated: start}
	s.follow(first, c.flow.classOf(c.seated[start].Agent))
	for l := range s.links {
		if l.seated == start {
			return l.before.steps([]Place{l.wanted})
		}
		s.follow(l, c.flow.classOf(c.seated[l.seated].Agent))
	}
	return nil
}

// links yields the holders that are reached, the nearest first. Among equals the last in the list comes first.
func (s *chainSearch) links(yield func(*link) bool) {
	for len(s.next) > 0 {
		level := s.next
		s.next = nil
		slices.SortFunc(level, func(a, b *link) int { return b.seated - a.seated })
		for _, l := range level {
			if !yield(l) {
				return
			}
		}
	}
}

func (l *link) steps(exits []Place) (steps []Step) {
	for ; l != nil; l = l.before {
		steps, exits = append(steps, Step{l.seated, exits}), []Place{l.wanted}
	}
	return steps
}

// follow returns the places that are free for an agent of that class, and reaches the holders that have its other places. From is nil for a free agent.
func (s *chainSearch) follow(from *link, c *class) (exits []Place) {
	if s.expanded[c] {
		return nil
	}
	s.expanded[c] = from == nil || from.wanted.Node != "" // the start of a ring cannot reach itself, but one like it can
	edges := slices.Clone(c.edges)
	slices.SortStableFunc(edges, func(a, b *edge) int {
		return cmp.Or(cmp.Compare(a.node.object.Name, b.node.object.Name), cmp.Compare(a.place().Device, b.place().Device))
	})
	for _, e := range edges {
		place := e.place()
		switch {
		case from != nil && from.vacates(e):
		case !s.usable(place.Node) || (e.device != nil && s.flow.withheld(c.only, c.required[0], e.device.key)):
		case e.device != nil && e.device.free == 0:
			s.reach(s.onDevice[e.device.key], link{before: from, wanted: place, device: e.device})
		case !e.blocked && e.node.room > 0:
			exits = append(exits, place)
		case !e.blocked || len(c.required) > 1:
			s.reach(s.onNode[place.Node], link{before: from, wanted: place})
		}
	}
	return exits
}

// vacates reports whether an edge leads to the very room or device that a holder is to give up.
func (l *link) vacates(e *edge) bool {
	if l.device != nil {
		return e.device == l.device
	}
	return l.wanted.Node == e.node.object.Name
}

func (s *chainSearch) reach(holders []int, l link) {
	for _, i := range holders {
		if !s.reached[i] && s.movable(i) && (l.before == nil || l.before.seated != i) {
			s.reached[i], l.seated = true, i
			s.next = append(s.next, new(l))
		}
	}
}

func (e *edge) place() Place {
	place := Place{Node: e.node.object.Name}
	if e.device != nil {
		place.Device = e.device.key.Label
	}
	return place
}

// WithHardwareFor yields the nodes that have an agent's hardware, free or not. It only reads.
func (f *Flow) WithHardwareFor(agent *roster.Agent) iter.Seq[string] {
	return f.nodesOf(agent, func(*edge) bool { return true })
}
