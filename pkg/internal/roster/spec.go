package roster

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// spec is an entry merged with all that it inherits, before substitution.
type spec struct {
	disabled           bool
	priority           int32
	params, nodeParams *paramLayer
	needs              *needsSpec
}

// needsSpec is shared by all entries that do not change it.
type needsSpec struct {
	parent *needsSpec
	at     place

	selector  map[string]string
	affinity  *corev1.NodeAffinity
	tolerates []string
	devices   []Device

	// weight estimates the bytes that compiling it takes.
	weight int
	// shared is set once it is known to be the same for every agent.
	shared bool
	// compiled is set if one compilation stands for every agent.
	compiled *Needs
}

// hasTemplate reports whether substitution may change a value.
func (n *needsSpec) hasTemplate() bool {
	isTemplate := func(text string) bool { return strings.Contains(text, "${") }
	for _, value := range n.selector {
		if isTemplate(value) {
			return true
		}
	}
	for _, d := range n.devices {
		if isTemplate(d.Label) || slices.ContainsFunc(slices.Concat(d.Values, d.NotValues, d.IDs, d.NotIDs), isTemplate) {
			return true
		}
	}
	if n.affinity == nil {
		return false
	}
	terms, _ := json.Marshal(n.affinity) // plain data: it cannot fail
	return isTemplate(string(terms))
}

func inherit[T any](parent T, given configv1.Inheritable[T]) T {
	switch {
	case !given.Given:
		return parent
	case given.Value == nil:
		var cleared T
		return cleared
	}
	return *given.Value
}

// layer puts an entry on top of parent.
func (b *builder) layer(parent spec, given *configv1.AgentSpec, at place) spec {
	merged := spec{
		disabled:   inherit(parent.disabled, given.Disabled),
		priority:   inherit(parent.priority, given.Priority),
		params:     b.layerParams(parent.params, given.Params, at.field("params"), false),
		nodeParams: b.layerParams(parent.nodeParams, given.NodeParams, at.field("nodeParams"), true),
		needs:      parent.needs,
	}
	changesNeeds := given.NodeSelector.Given || given.NodeAffinity.Given || given.Tolerates.Given || given.Devices.Given
	if changesNeeds && b.spend(parent.needs.weight, at) {
		merged.needs = b.layerNeeds(parent.needs, given, at)
	}
	return merged
}

func (b *builder) layerNeeds(parent *needsSpec, given *configv1.AgentSpec, at place) *needsSpec {
	n := &needsSpec{
		parent: parent, at: at, weight: parent.weight,
		selector: parent.selector, affinity: parent.affinity, devices: parent.devices,
		tolerates: inherit(parent.tolerates, given.Tolerates),
	}
	for _, field := range []string{"nodeSelector", "nodeAffinity", "tolerates", "devices"} {
		n.weight += weigh(lookup(at.node, field))
	}
	if given.NodeAffinity.Given {
		n.affinity = given.NodeAffinity.Value
	}
	if given.NodeSelector.Given {
		n.selector = mergeSelector(parent.selector, given.NodeSelector.Value)
	}
	if given.Devices.Given {
		n.devices = b.mergeDevices(parent.devices, given.Devices.Value, at.field("devices"))
	}
	return n
}

func mergeSelector(parent map[string]string, given *map[string]*string) map[string]string {
	if given == nil {
		return nil
	}
	merged := make(map[string]string, len(parent)+len(*given))
	maps.Copy(merged, parent)
	for key, value := range *given {
		if value == nil {
			delete(merged, key)
		} else {
			merged[key] = *value
		}
	}
	return merged
}

// maxDevices bounds the search for a set of distinct devices.
const maxDevices = 64

func (b *builder) mergeDevices(parent []Device, given *[]configv1.Device, at place) []Device {
	if given == nil {
		return nil
	}
	merged, seen := slices.Clone(parent), map[string]bool{}
	for i, g := range *given {
		if !isKeyName(g.Name) {
			b.add(at.item(i).field("name"), keyNameMessage)
		} else if seen[g.Name] {
			b.add(at.item(i).field("name"), quote(g.Name)+" is in this list twice; give each device its own name")
		}
		seen[g.Name] = true
		j := slices.IndexFunc(merged, func(d Device) bool { return d.Name == g.Name })
		if j < 0 {
			j, merged = len(merged), append(merged, Device{Name: g.Name})
		}
		if j >= maxDevices {
			b.add(at, "is over the limit of 64 devices an agent; take many alike devices with all: true")
			return nil
		}
		d := &merged[j]
		d.Label, d.Optional, d.All = inherit(d.Label, g.Label), inherit(d.Optional, g.Optional), inherit(d.All, g.All)
		d.Values, d.NotValues = inherit(d.Values, g.Values), inherit(d.NotValues, g.NotValues)
		d.IDs, d.NotIDs = inherit(d.IDs, g.IDs), inherit(d.NotIDs, g.NotIDs)
	}
	return merged
}

// origin finds the entry that gave a merged field its value. If none did, it
// returns where the last entry to mention the field's parent would have it.
func (n *needsSpec) origin(find func(entry place) place) place {
	var nearest *place
	for layer := n; layer != nil; layer = layer.parent {
		at := find(layer.at)
		if at.node != nil {
			return at
		}
		if nearest == nil && at.parent.node != nil {
			nearest = &at
		}
	}
	if nearest == nil {
		return find(n.at)
	}
	return *nearest
}
