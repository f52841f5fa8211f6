package match

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Take puts a free agent on a node until the next Undo, and returns its
// devices. It prefers the devices whose labels are in last, where that strands
// nobody. It reports false if the node has no free hardware for the agent.
func (f *Flow) Take(agent *roster.Agent, node string, last []string) (roster.Grant, bool) {
	n, c := f.nodes[node], f.classOf(agent)
	if n == nil || !f.IsFree(agent.Name) {
		return nil, false
	}
	e := f.bestEdge(c, n, last)
	if e == nil {
		return nil, false
	}
	grant := roster.Grant{}
	for i, d := range f.distinctDevices(e, last) {
		grant[c.required[i].Name] = []assignment.Device{d}
	}
	if e.flow > 0 {
		f.drop(e)
	}
	f.Withhold(agent.Name)
	f.AssumeRoom(node, max(n.room-1, 0))
	for _, label := range grant.Labels() {
		f.Hold(f.Key(node, label), "")
	}
	f.takeExtras(agent, n.object, grant, last)
	return grant, true
}

// Withhold treats an agent as taken until the next Undo.
func (f *Flow) Withhold(agent string) {
	if f.IsFree(agent) {
		f.SetFree(agent, false)
		f.undo = append(f.undo, func() { f.SetFree(agent, true) })
	}
}

// Undo reverses every Take, Withhold, Hold and AssumeRoom, and reports whether there was any.
// Call it before any Set method.
func (f *Flow) Undo() bool {
	tentative := len(f.undo) > 0
	f.undoTo(0)
	return tentative
}

// Checkpoint returns a function that is Undo for the later changes only.
func (f *Flow) Checkpoint() (rollback func()) {
	length := len(f.undo)
	return func() { f.undoTo(length) }
}

func (f *Flow) undoTo(length int) {
	for _, step := range slices.Backward(f.undo[length:]) {
		step()
	}
	f.undo = f.undo[:length]
}

// AssumeRoom gives a node that much room until the next Undo.
func (f *Flow) AssumeRoom(node string, room int) {
	if n := f.nodes[node]; n != nil && n.room != room {
		before := n.room
		f.setRoom(n, room)
		f.undo = append(f.undo, func() { f.setRoom(n, before) })
	}
}

// FreeDevices returns the node's free devices that an agent may have for a request. It only reads.
func (f *Flow) FreeDevices(agent string, request *roster.Device, node *corev1.Node) []assignment.Device {
	// The version that SetNode was given lacks the labels that are not to be given out.
	if known := f.nodes[node.Name]; known != nil {
		node = known.object
	}
	return slices.DeleteFunc(request.On(node), func(d assignment.Device) bool {
		key := f.Key(node.Name, d.Label)
		return !f.HasSeat(key) || f.withheld(agent, request, key)
	})
}

// bestEdge picks among the ways in which c fits n.
func (f *Flow) bestEdge(c *class, n *node, last []string) *edge {
	var ways []*edge
	for edges, i := n.edgesOf(c), 0; i < len(edges); i++ {
		if !edges[i].blocked {
			ways = append(ways, &edges[i])
		}
	}
	switch len(ways) {
	case 0:
		return nil
	case 1:
		return ways[0]
	}
	f.repair()
	if c.matched > 0 {
		f.markYielding(c)
	}
	safe := func(e *edge) bool { return e.open() || (c.matched > 0 && f.safe(e)) }
	if c.matched > 0 && slices.ContainsFunc(ways, f.safe) {
		safe = f.safe
	}
	return slices.MinFunc(ways, func(a, b *edge) int {
		return cmp.Or(
			trueFirst(safe(a), safe(b)),
			trueFirst(slices.Contains(last, a.device.key.Label), slices.Contains(last, b.device.key.Label)),
			cmp.Compare(len(f.users[a.device.key]), len(f.users[b.device.key])),
		)
	})
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// offers returns the free devices for a request: those in last first, and then
// those that the flow has no use for.
func (f *Flow) offers(agent string, request *roster.Device, n *node, last []string) []assignment.Device {
	unused := func(d assignment.Device) bool {
		return n.devices[d.Label] == nil || n.devices[d.Label].used < n.devices[d.Label].free
	}
	devices := f.FreeDevices(agent, request, n.object)
	slices.SortStableFunc(devices, func(a, b assignment.Device) int {
		return cmp.Or(trueFirst(slices.Contains(last, a.Label), slices.Contains(last, b.Label)), trueFirst(unused(a), unused(b)))
	})
	return devices
}

// distinctDevices gives each required request of e's class its own free device,
// the first one e's, by augmenting paths. It returns nil if that cannot be done.
func (f *Flow) distinctDevices(e *edge, last []string) []assignment.Device {
	required := e.class.required
	offers := make([][]assignment.Device, len(required))
	for i, request := range required {
		offers[i] = f.offers(e.class.only, request, e.node, last)
		if i == 0 {
			offers[0] = slices.DeleteFunc(offers[0], func(d assignment.Device) bool { return d.Label != e.device.key.Label })
		}
	}
	chosen, owner := make([]assignment.Device, len(required)), map[string]int{}
	var serve func(i int, tried map[string]bool) bool
	serve = func(i int, tried map[string]bool) bool {
		// An unowned device first, so that earlier requests keep what they prefer.
		for _, displace := range []bool{false, true} {
			for _, d := range offers[i] {
				other, owned := owner[d.Label]
				if owned != displace || tried[d.Label] {
					continue
				}
				tried[d.Label] = true
				if !owned || serve(other, tried) {
					chosen[i], owner[d.Label] = d, i
					return true
				}
			}
		}
		return false
	}
	for i := range required {
		if !serve(i, map[string]bool{}) {
			return nil
		}
	}
	return chosen
}

// takeExtras adds optional devices, and then the rest of those marked all.
func (f *Flow) takeExtras(agent *roster.Agent, node *corev1.Node, grant roster.Grant, last []string) {
	needs := agent.Needs
	// A shared device has seats left, but an agent has it under one name only.
	granted := sets.New(grant.Labels()...)
	for i := range needs.Devices {
		if request := &needs.Devices[i]; request.Optional && !request.All {
			for _, d := range f.offers(agent.Name, request, f.nodes[node.Name], last) {
				if !granted.Has(d.Label) && f.holdIfUnneeded(f.Key(node.Name, d.Label)) {
					granted.Insert(d.Label)
					grant[request.Name] = []assignment.Device{d}
					break
				}
			}
		}
	}
	for i := range needs.Devices {
		if request := &needs.Devices[i]; request.All {
			for _, d := range f.FreeDevices(agent.Name, request, node) {
				if !granted.Has(d.Label) {
					f.Hold(f.Key(node.Name, d.Label), "")
					granted.Insert(d.Label)
					grant[request.Name] = append(grant[request.Name], d)
				}
			}
			slices.SortFunc(grant[request.Name], roster.CompareDevices)
		}
	}
}

// holdIfUnneeded holds a device unless a matched agent cannot do without it.
func (f *Flow) holdIfUnneeded(device roster.DeviceKey) bool {
	before, mark := f.standing(), len(f.undo)
	f.Hold(device, "")
	if f.standing() != before {
		f.undoTo(mark)
		return false
	}
	return true
}

// standing sums up the matched set. Losing capacity can only shrink the set or
// swap an agent for a worse one, and either changes the result.
func (f *Flow) standing() (sum int64) {
	f.repair()
	for _, c := range f.classes {
		for _, rank := range c.free[:c.matched] {
			sum += int64(len(f.ranked)) - int64(rank)
		}
	}
	return sum
}

func requiredDevices(needs *roster.Needs) []*roster.Device {
	var required []*roster.Device
	for i := range needs.Devices {
		if !needs.Devices[i].Optional {
			required = append(required, &needs.Devices[i])
		}
	}
	return required
}
