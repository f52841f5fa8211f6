package roster

import (
	"iter"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Pin is an agent's need of a device that it names without a wildcard. If there is only
// one such device, it goes to no agent that merely matches it, even while this one is disabled.
type Pin struct {
	Agent   AgentKey
	needs   *Needs
	request *Device
}

// pinsByID is those of some pools, by the id of the device that each names.
type pinsByID map[string][]Pin

// Pins is those that bind one pool. The file's bind all pools, and those of custom resources only the other resources of their namespace.
type Pins []pinsByID

// Names reports whether the request gives that id in full, in its label or among its ids.
func (d *Device) Names(id string) bool {
	return !strings.HasSuffix(d.Label, "*") || slices.Contains(d.IDs, id)
}

// namedIDs returns the ids that a request is limited to, or nil if it has a wildcard.
func (d *Device) namedIDs() []string {
	if !strings.HasSuffix(d.Label, "*") {
		return []string{DeviceID(d.Label)}
	}
	if slices.ContainsFunc(d.IDs, func(id string) bool { return strings.Contains(id, "*") }) {
		return nil
	}
	return d.IDs
}

// NamedLabels returns, sorted, the label keys that a request is limited to, or nil if it has a wildcard.
func (d *Device) NamedLabels() (labels []string) {
	prefix, isPrefix := strings.CutSuffix(d.Label, "*")
	domain, _, hasDomain := strings.Cut(prefix, "/")
	if !isPrefix {
		return []string{d.Label}
	}
	for _, id := range d.namedIDs() {
		if label := domain + "/" + id; hasDomain && strings.HasPrefix(label, prefix) {
			labels = append(labels, label)
		}
	}
	slices.Sort(labels)
	return slices.Compact(labels)
}

// pinsOf also returns the pools that have a wildcard, since only those can be kept from a device.
func pinsOf(pools []*Pool) (pins pinsByID, wild map[*Pool]bool) {
	pins, wild = pinsByID{}, map[*Pool]bool{}
	seen := map[*Needs]bool{}
	for _, pool := range pools {
		wild[pool] = slices.ContainsFunc(pool.samples(), func(sample *Agent) bool { return sample.Needs != nil && len(sample.Needs.Devices) > 0 })
		for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
			if agent.Needs == nil || len(agent.Needs.Devices) == 0 || seen[agent.Needs] {
				continue
			}
			seen[agent.Needs] = true
			for i := range agent.Needs.Devices {
				request := &agent.Needs.Devices[i]
				ids := request.namedIDs()
				wild[pool] = wild[pool] || ids == nil
				for _, id := range ids {
					pins[id] = append(pins[id], Pin{pool.Agent(agent.Name), agent.Needs, request})
				}
			}
		}
	}
	return pins, wild
}

// pinsFor returns nil if no pin could keep the pool from a device.
func pinsFor(wild bool, all ...pinsByID) (pins Pins) {
	for _, some := range all {
		if wild && len(some) > 0 {
			pins = append(pins, some)
		}
	}
	return pins
}

// Pinned takes the pools of one namespace's custom resources, and puts in the place of each whose pins have changed a copy that has the new ones.
func Pinned(pools []*Pool, file *Roster) []*Pool {
	own, wild := pinsOf(pools)
	pinned := slices.Clone(pools)
	for i, pool := range pools {
		pins := pinsFor(wild[pool], file.pins, own)
		// The file's part is the same, since a pool is made anew for each file.
		if len(pins) != len(pool.Pins) || (len(pins) > 0 && len(own) > 0 && !maps.EqualFunc(pool.Pins[len(pins)-1], own, slices.Equal)) {
			pinned[i] = new(*pool)
			pinned[i].Pins = pins
		}
	}
	return pinned
}

// Among returns the devices of those nodes that are the only one that some agent can use, with that agent.
// A device that several agents may have is never among them.
func (p Pins) Among(nodes iter.Seq[*corev1.Node], kinds DeviceKinds) map[DeviceKey]AgentKey {
	usable := map[Pin][]DeviceKey{}
	for node := range nodes {
		for _, some := range p {
			some.findOn(node, kinds, usable)
		}
	}
	pinned := map[DeviceKey]AgentKey{}
	for pin, devices := range usable {
		sole := len(devices) == 1 && kinds.Of(devices[0].Label).Holders == 1
		if other, taken := pinned[devices[0]]; sole && (!taken || pin.Agent.String() < other.String()) {
			pinned[devices[0]] = pin.Agent
		}
	}
	return pinned
}

// findOn adds the devices of a node that each pin could use, up to two.
func (p pinsByID) findOn(node *corev1.Node, kinds DeviceKinds, usable map[Pin][]DeviceKey) {
	for label, value := range node.Labels {
		for _, pin := range p[DeviceID(label)] {
			if len(usable[pin]) < 2 && !pin.request.Optional && pin.mayUse(node, label, value) {
				usable[pin] = slices.Compact(append(usable[pin], kinds.Key(node.Name, label)))
			}
		}
	}
}

func (pin Pin) mayUse(node *corev1.Node, label, value string) bool {
	return pin.request.Accepts(label, value) && pin.needs.MatchesSelectors(node) && pin.needs.BarredBy(node) == ""
}

// Name reports whether a listed agent names a device of that node, and could use it there.
func (p Pins) Name(node *corev1.Node, label string) bool {
	return slices.ContainsFunc(p, func(some pinsByID) bool {
		return slices.ContainsFunc(some[DeviceID(label)], func(pin Pin) bool { return pin.mayUse(node, label, node.Labels[label]) })
	})
}
