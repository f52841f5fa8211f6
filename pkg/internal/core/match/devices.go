package match

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// device is a vertex of the flow, with a capacity of its own.
type device struct {
	key roster.DeviceKey
	// free is the seats that no holder has, and used the flow through them.
	free, used int
	// carrying is the edges with that flow.
	carrying []*edge
	// nodes is those that show a device whose scope is the cluster.
	nodes []*node
}

func (d *device) inCluster() bool { return d != nil && d.key.Node == "" }

// deviceOn returns the vertex of a device that n shows, and makes it if need be.
func (f *Flow) deviceOn(n *node, label string) *device {
	if d := n.devices[label]; d != nil {
		return d
	}
	key := f.Key(n.object.Name, label)
	d := f.inCluster[key]
	if d == nil {
		d = &device{key: key, free: f.freeSeats(key)}
	}
	if d.inCluster() {
		f.inCluster[key], d.nodes = d, append(d.nodes, n)
	}
	if n.devices == nil {
		n.devices = map[string]*device{}
	}
	n.devices[label] = d
	return d
}

func (f *Flow) forgetDevicesOf(n *node) {
	for _, d := range n.devices {
		d.nodes = slices.DeleteFunc(d.nodes, func(other *node) bool { return other == n })
		if len(d.nodes) == 0 {
			delete(f.inCluster, d.key)
		}
	}
}

// Key returns the device that a node shows by that label. It only reads.
func (f *Flow) Key(node, label string) roster.DeviceKey { return f.kinds.Key(node, label) }

func (f *Flow) freeSeats(key roster.DeviceKey) int {
	return max(f.kinds.Of(key.Label).Holders-len(f.users[key]), 0)
}

// HasSeat reports whether a device can have another holder. It only reads.
func (f *Flow) HasSeat(key roster.DeviceKey) bool { return f.freeSeats(key) > 0 }

// Users returns the pods that have a device. The caller must not change them. It only reads.
func (f *Flow) Users(key roster.DeviceKey) []types.UID { return f.users[key] }

// SetUsers says which pods, of any pool, have a device. It keeps the list, and never changes it.
func (f *Flow) SetUsers(key roster.DeviceKey, users []types.UID) {
	before := len(f.users[key])
	if len(users) > 0 {
		f.users[key] = users
	} else {
		delete(f.users, key)
	}
	if len(users) != before || f.quarantine[key] != nil {
		f.reconsider(key)
	}
}

// AddUser gives a pod a seat, unless it has one. A pod with no UID always takes another.
func (f *Flow) AddUser(key roster.DeviceKey, pod types.UID) {
	if users := f.users[key]; pod == "" || !slices.Contains(users, pod) {
		f.SetUsers(key, append(slices.Clip(users), pod))
	}
}

// Hold is AddUser until the next Undo.
func (f *Flow) Hold(key roster.DeviceKey, pod types.UID) {
	before := f.users[key]
	f.AddUser(key, pod)
	if len(f.users[key]) != len(before) {
		f.undo = append(f.undo, func() { f.SetUsers(key, before) })
	}
}

// SetPinned replaces the devices that go only to agents that name them.
func (f *Flow) SetPinned(pinned map[roster.DeviceKey]roster.AgentKey) {
	before := f.pinned
	f.pinned = pinned
	for _, devices := range []map[roster.DeviceKey]roster.AgentKey{before, pinned} {
		for key := range devices {
			if before[key] != pinned[key] {
				f.reconsider(key)
			}
		}
	}
}

// PinnedAway returns the agent because of which a request may not have a device, or nil. It only reads.
func (f *Flow) PinnedAway(request *roster.Device, device roster.DeviceKey) *roster.AgentKey {
	if agent, pinned := f.pinned[device]; pinned && !request.Names(roster.DeviceID(device.Label)) {
		return new(agent)
	}
	return nil
}

// reconsider follows a change in who has a device, or may have it.
func (f *Flow) reconsider(key roster.DeviceKey) {
	d := f.inCluster[key]
	var nodes []*node
	if d != nil {
		nodes = d.nodes
	} else if n := f.nodes[key.Node]; n != nil && n.devices[key.Label] != nil {
		d, nodes = n.devices[key.Label], []*node{n}
	} else {
		return
	}
	d.free = f.freeSeats(key)
	for d.used > d.free {
		f.drop(d.carrying[len(d.carrying)-1])
	}
	for _, n := range nodes {
		f.block(n)
	}
}

// block works out which of a node's edges the held devices rule out.
func (f *Flow) block(n *node) {
	var open *class
	for i := range n.edges {
		e := &n.edges[i]
		if e.device == nil {
			continue
		}
		// An agent that takes all matches takes a seat of each, so its class gets one edge to the node.
		e.blocked = e.device.free == 0 || f.withheld(e.class.only, e.class.required[0], e.device.key) ||
			(open == e.class && e.class.required[0].All) ||
			(len(e.class.required) > 1 && f.distinctDevices(e, nil) == nil)
		if !e.blocked {
			open = e.class
		}
		for e.blocked && e.flow > 0 {
			f.drop(e)
		}
	}
	f.stale = true
}
