// Package match decides which free agent goes next and where it may go, so that
// no other agent is stranded. It is deterministic, and may not judge whether a pod
// fits a node: it is told how much room each has.
//
// It keeps one flow for a pool: class → [device →] node → room. A class is the
// agents with equal needs and traits. Agents are ranked by priority, then by size, and
// then by roster order, and a class that carries k units has its k best free agents matched.
// The sets of agents that can be placed together form a matroid, so exactly one
// matched set is best, whatever changes led to it.
//
// A device that several nodes show makes it more than a flow, since a unit must leave
// the device for a node that suits its class. The result is then valid, but may not be the best.
package match

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Flow is the matching of one pool. Methods that say so only read it, and may
// run together; all others need it to themselves.
type Flow struct {
	pool *roster.Pool
	// traits is by name, and nil until Arrange has been given one that is not zero.
	traits     map[string]Trait
	quarantine roster.Quarantine

	ranked  []rankedAgent
	rankOf  map[string]int32
	classes []*class
	index   classIndex
	nodes   map[string]*node
	// spare is the nodes with more room than flow.
	spare []*node
	kinds roster.DeviceKinds
	// users is the pods that have each device, also on nodes that are not known.
	users map[roster.DeviceKey][]types.UID
	// inCluster is the devices whose scope is the cluster.
	inCluster map[roster.DeviceKey]*device
	// pinned is the devices that go only to agents that name them, with one such agent.
	pinned map[roster.DeviceKey]roster.AgentKey

	free, matched int
	// loaded counts the classes that carry flow.
	loaded int
	// stale is set when the flow is valid but may not be the best.
	stale bool
	// search and choice number the marks that searches leave on the graph.
	search, choice uint64
	undo           []func()
}

type rankedAgent struct {
	*roster.Agent
	class *class
}

type class struct {
	id    int
	needs *roster.Needs
	// only names its one agent, if that has seats in quarantine.
	only string
	// within is that of its agents' trait.
	within []*corev1.NodeSelector
	// required is the device requests that are not optional. The flow runs through the first.
	required []*roster.Device
	// free is the ranks of the free agents, ascending. The first matched of them have a place.
	// It is the end of slots, which has room for all, so that the best agents come and go without moving the rest.
	free, slots []int32
	matched     int
	// edges leads to every place with the hardware, and carrying to those with flow.
	edges, carrying []*edge
	// reach counts the nodes that edges leads to.
	reach  int
	cursor int

	seen uint64
	// gain and lose are the step by which a search reached the class.
	gain, lose *edge
}

type node struct {
	object     *corev1.Node
	room, used int
	// edges is sorted by class id.
	edges   []edge
	devices map[string]*device
	spareAt int

	seen, kept uint64
}

type edge struct {
	class  *class
	node   *node
	device *device
	flow   int32
	// at and carryingAt are the edge's positions in its class's lists.
	at, carryingAt int32
	// blocked is set while holders have every seat of a device that the edge depends on.
	blocked bool
}

// New returns the flow of a pool with every agent free and no nodes.
func New(pool *roster.Pool, kinds roster.DeviceKinds) *Flow { return arranged(pool, kinds, nil, nil) }

func arranged(pool *roster.Pool, kinds roster.DeviceKinds, traits map[string]Trait, quarantine roster.Quarantine) *Flow {
	f := &Flow{
		pool:       pool,
		traits:     traits,
		quarantine: quarantine,
		rankOf:     make(map[string]int32, len(pool.Agents)),
		nodes:      map[string]*node{},
		kinds:      kinds,
		users:      map[roster.DeviceKey][]types.UID{},
		inCluster:  map[roster.DeviceKey]*device{},
		free:       len(pool.Agents),
	}
	agents := slices.Clone(pool.Agents)
	slices.SortStableFunc(agents, func(a, b *roster.Agent) int {
		return cmp.Or(cmp.Compare(b.Priority, a.Priority), traits[b.Name].compareSize(traits[a.Name]))
	})
	byNeeds, apart := map[string]*class{}, f.failedOver()
	for rank, agent := range agents {
		key := agent.Needs.Class() + traits[agent.Name].key() + apart[agent.Name]
		c := byNeeds[key]
		if c == nil {
			c = &class{id: len(f.classes), needs: agent.Needs, only: apart[agent.Name], within: traits[agent.Name].Within, required: requiredDevices(agent.Needs)}
			byNeeds[key], f.classes = c, append(f.classes, c)
		}
		c.slots = append(c.slots, int32(rank))
		c.free = c.slots
		f.ranked, f.rankOf[agent.Name] = append(f.ranked, rankedAgent{agent, c}), int32(rank)
	}
	f.index = newClassIndex(f.classes)
	return f
}

// SetFree says whether an agent is free. It ignores names that the pool lacks.
func (f *Flow) SetFree(agent string, free bool) {
	rank, known := f.rankOf[agent]
	if !known {
		return
	}
	c := f.ranked[rank].class
	switch i, wasFree := slices.BinarySearch(c.free, rank); {
	case free == wasFree:
		return
	case free:
		c.addFree(i, rank)
		f.free++
	default:
		c.removeFree(i)
		f.free--
		if c.matched > len(c.free) {
			f.drop(c.carrying[len(c.carrying)-1])
		}
	}
	f.stale = true
}

func (c *class) addFree(at int, rank int32) {
	c.free = c.slots[len(c.slots)-len(c.free)-1:]
	copy(c.free, c.free[1:at+1])
	c.free[at] = rank
}

func (c *class) removeFree(at int) {
	copy(c.free[1:], c.free[:at])
	c.free = c.free[1:]
}

// SetNode adds or updates a node. Room is how many more pods fit it.
func (f *Flow) SetNode(object *corev1.Node, room int) {
	n := f.nodes[object.Name]
	if n != nil && n.object != object && !SameHardware(n.object, object) {
		f.RemoveNode(object.Name)
		n = nil
	}
	if n == nil {
		n = f.addNode(object)
	}
	n.object = object
	f.setRoom(n, room)
}

// SameHardware reports whether two versions of a node suit the same agents.
func SameHardware(a, b *corev1.Node) bool {
	return maps.Equal(a.Labels, b.Labels) &&
		a.Status.Allocatable.Cpu().Equal(*b.Status.Allocatable.Cpu()) && a.Status.Allocatable.Memory().Equal(*b.Status.Allocatable.Memory()) &&
		slices.EqualFunc(a.Spec.Taints, b.Spec.Taints, func(x, y corev1.Taint) bool { return x.Key == y.Key })
}

// RemoveNode forgets a node.
func (f *Flow) RemoveNode(name string) {
	n := f.nodes[name]
	if n == nil {
		return
	}
	f.setRoom(n, 0)
	for i := range n.edges {
		e := &n.edges[i]
		c, last := e.class, len(e.class.edges)-1
		c.edges[e.at], c.edges[last].at = c.edges[last], e.at
		c.edges[last], c.edges = nil, c.edges[:last]
		if i == 0 || n.edges[i-1].class != c {
			c.reach--
		}
	}
	f.forgetDevicesOf(n)
	delete(f.nodes, name)
}

func (f *Flow) addNode(object *corev1.Node) *node {
	n := &node{object: object, spareAt: -1}
	f.nodes[object.Name] = n
	for _, c := range f.index.candidates(object) {
		if c.needs.Selects(object) && c.needs.BarredBy(object) == "" && c.reaches(object) {
			f.connect(c, n)
		}
	}
	n.edges = slices.Clone(n.edges) // without append's slack
	for i := range n.edges {
		e := &n.edges[i]
		e.at, e.class.edges = int32(len(e.class.edges)), append(e.class.edges, e)
	}
	f.block(n)
	return n
}

// connect gives c an edge for each way in which n has its hardware.
func (f *Flow) connect(c *class, n *node) {
	offers := make([][]*device, len(c.required))
	for i, request := range c.required {
		for _, d := range request.On(n.object) {
			offers[i] = append(offers[i], f.deviceOn(n, d.Label))
		}
		if offers[i] == nil {
			return
		}
	}
	c.reach++
	if len(offers) == 0 {
		n.edges = append(n.edges, edge{class: c, node: n})
		return
	}
	for _, d := range offers[0] {
		n.edges = append(n.edges, edge{class: c, node: n, device: d})
	}
}

func (f *Flow) setRoom(n *node, room int) {
	if n.room == room {
		return
	}
	n.room, f.stale = room, true
	for i := len(n.edges) - 1; n.used > room; i-- {
		for e := &n.edges[i]; e.flow > 0 && n.used > room; {
			f.drop(e)
		}
	}
	f.fileSpare(n)
}

// push adds a unit of flow to e.
func (f *Flow) push(e *edge) {
	c := e.class
	if e.flow == 0 {
		e.carryingAt, c.carrying = int32(len(c.carrying)), append(c.carrying, e)
	}
	if c.matched == 0 {
		f.loaded++
	}
	if d := e.device; d != nil {
		if e.flow == 0 {
			d.carrying = append(d.carrying, e)
		}
		d.used++
	}
	e.flow, e.node.used, c.matched, f.matched = e.flow+1, e.node.used+1, c.matched+1, f.matched+1
	f.fileSpare(e.node)
}

// drop takes a unit of flow from e.
func (f *Flow) drop(e *edge) {
	c := e.class
	e.flow, e.node.used, c.matched, f.matched = e.flow-1, e.node.used-1, c.matched-1, f.matched-1
	if e.flow == 0 {
		last := len(c.carrying) - 1
		c.carrying[e.carryingAt], c.carrying[last].carryingAt = c.carrying[last], e.carryingAt
		c.carrying = c.carrying[:last]
	}
	if c.matched == 0 {
		f.loaded--
	}
	if d := e.device; d != nil {
		if e.flow == 0 {
			d.carrying = slices.DeleteFunc(d.carrying, func(other *edge) bool { return other == e })
		}
		d.used--
	}
	f.fileSpare(e.node)
}

func (f *Flow) fileSpare(n *node) {
	switch listed := n.spareAt >= 0; {
	case n.used < n.room && !listed:
		n.spareAt, f.spare = len(f.spare), append(f.spare, n)
	case n.used >= n.room && listed:
		last := len(f.spare) - 1
		f.spare[n.spareAt], f.spare[last].spareAt = f.spare[last], n.spareAt
		f.spare, n.spareAt = f.spare[:last], -1
	}
}

// edgesOf returns the node's edges from c.
func (n *node) edgesOf(c *class) []edge {
	from, _ := slices.BinarySearchFunc(n.edges, c.id, func(e edge, id int) int { return e.class.id - id })
	to := from
	for to < len(n.edges) && n.edges[to].class == c {
		to++
	}
	return n.edges[from:to]
}

// open reports whether e leads to its node without taking a device from another edge.
func (e *edge) open() bool { return !e.blocked && (e.device == nil || e.device.used < e.device.free) }

// openWith is open for a class that brings a seat of that device from another node. The device may be nil.
func (e *edge) openWith(brought *device) bool {
	return e.open() || (brought != nil && e.device == brought && !e.blocked)
}
