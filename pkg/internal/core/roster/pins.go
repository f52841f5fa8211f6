package roster

import (
	"iter"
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

// Pins is a roster's, by the id of the device that each names.
type Pins map[string][]Pin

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

// pinsOf returns nil if no request has a wildcard that a pin could keep from a device.
func pinsOf(pools []*Pool) Pins {
	pins, wildcards := Pins{}, false
	seen := map[*Needs]bool{}
	for _, pool := range pools {
		for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
			if agent.Needs == nil || len(agent.Needs.Devices) == 0 || seen[agent.Needs] {
				continue
			}
			seen[agent.Needs] = true
			for i := range agent.Needs.Devices {
				request := &agent.Needs.Devices[i]
				ids := request.namedIDs()
				wildcards = wildcards || ids == nil
				for _, id := range ids {
					pins[id] = append(pins[id], Pin{pool.Agent(agent.Name), agent.Needs, request})
				}
			}
		}
	}
	if !wildcards || len(pins) == 0 {
		return nil
	}
	return pins
}

// Among returns the devices of those nodes that are the only one that some agent can use, with that agent.
func (p Pins) Among(nodes iter.Seq[*corev1.Node]) map[DeviceKey]AgentKey {
	usable := map[Pin][]DeviceKey{}
	for node := range nodes {
		for label, value := range node.Labels {
			for _, pin := range p[DeviceID(label)] {
				if len(usable[pin]) < 2 && !pin.request.Optional && pin.request.Accepts(label, value) && pin.needs.Selects(node) && pin.needs.BarredBy(node) == "" {
					usable[pin] = append(usable[pin], DeviceKey{node.Name, label})
				}
			}
		}
	}
	pinned := map[DeviceKey]AgentKey{}
	for pin, devices := range usable {
		if other, taken := pinned[devices[0]]; len(devices) == 1 && (!taken || pin.Agent.String() < other.String()) {
			pinned[devices[0]] = pin.Agent
		}
	}
	return pinned
}
