package roster

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// spec is an entry merged with all that it inherits, before substitution.
type spec struct {
	disabled           bool
	priority           int32
	failoverAfter      metav1.Duration
	params, nodeParams *paramLayer
	needs              *needsSpec
	overrides          *overrideSpec
}

// needsSpec is shared by all entries that do not change it.
type needsSpec struct {
	parent *needsSpec
	// given is the entry that this layer adds, and nil at the bottom.
	given *configv1.AgentSpec
	at    *Path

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
func (b *builder) layer(parent spec, given *configv1.AgentSpec, at *Path) spec {
	merged := spec{
		disabled:      inherit(parent.disabled, given.Disabled),
		priority:      inherit(parent.priority, given.Priority),
		failoverAfter: inherit(parent.failoverAfter, given.FailoverAfter),
		params:        b.layerParams(parent.params, given.Params, at.Field("params"), false),
		nodeParams:    b.layerParams(parent.nodeParams, given.NodeParams, at.Field("nodeParams"), true),
		needs:         parent.needs,
		overrides:     b.layerOverrides(parent.overrides, given, at),
	}
	if after := given.FailoverAfter.Value; after != nil && after.Duration <= 0 {
		b.Add(at.Field("failoverAfter"), "must be more than 0, such as 5m; leave it out, or unset it, for never")
	}
	changesNeeds := given.NodeSelector.Given || given.NodeAffinity.Given || given.Tolerates.Given || given.Devices.Given
	if changesNeeds && b.spend(parent.needs.weight, at) {
		merged.needs = b.layerNeeds(parent.needs, given, at)
	}
	return merged
}

func (b *builder) layerNeeds(parent *needsSpec, given *configv1.AgentSpec, at *Path) *needsSpec {
	n := &needsSpec{
		parent: parent, given: given, at: at, weight: parent.weight + weighNeeds(given),
		selector: parent.selector, affinity: parent.affinity, devices: parent.devices,
		tolerates: inherit(parent.tolerates, given.Tolerates),
	}
	if given.NodeAffinity.Given {
		n.affinity = given.NodeAffinity.Value
	}
	if given.NodeSelector.Given {
		n.selector = mergeSelector(parent.selector, given.NodeSelector.Value)
	}
	if given.Devices.Given {
		n.devices = b.mergeDevices(parent.devices, given.Devices.Value, at.Field("devices"))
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

func (b *builder) mergeDevices(parent []Device, given *[]configv1.Device, at *Path) []Device {
	if given == nil {
		return nil
	}
	merged, seen := slices.Clone(parent), map[string]bool{}
	for i, g := range *given {
		if !isKeyName(g.Name) {
			b.Add(at.Item(i).Field("name"), keyNameMessage)
		} else if seen[g.Name] {
			b.Add(at.Item(i).Field("name"), text.Quote(g.Name)+" is in this list twice; give each device its own name")
		}
		seen[g.Name] = true
		j := slices.IndexFunc(merged, func(d Device) bool { return d.Name == g.Name })
		if j < 0 {
			j, merged = len(merged), append(merged, Device{Name: g.Name})
		}
		if j >= MaxDevices {
			b.Add(at, "is over the limit of 64 devices an agent; take many alike devices with all: true")
			return nil
		}
		d := &merged[j]
		d.Label, d.Optional, d.All = inherit(d.Label, g.Label), inherit(d.Optional, g.Optional), inherit(d.All, g.All)
		d.Values, d.NotValues = inherit(d.Values, g.Values), inherit(d.NotValues, g.NotValues)
		d.IDs, d.NotIDs = inherit(d.IDs, g.IDs), inherit(d.NotIDs, g.NotIDs)
	}
	return merged
}

// pathOf finds the entry that gave a merged field its value.
func (n *needsSpec) pathOf(field string, gives func(*configv1.AgentSpec) bool) *Path {
	for layer := n; layer.given != nil; layer = layer.parent {
		if gives(layer.given) {
			return layer.at.Field(field)
		}
	}
	return n.at.Field(field)
}

func (n *needsSpec) pathOfSelector(key string) *Path {
	return n.pathOf("nodeSelector", func(s *configv1.AgentSpec) bool { return ptr.Deref(s.NodeSelector.Value, nil)[key] != nil }).Field(key)
}

// pathOfDevice finds the entry that gave a device's field its value. If none did,
// it returns where the last entry to mention the device would have it.
func (n *needsSpec) pathOfDevice(name, field string) *Path {
	var last *Path
	for layer := n; layer.given != nil; layer = layer.parent {
		devices := ptr.Deref(layer.given.Devices.Value, nil)
		i := slices.IndexFunc(devices, func(d configv1.Device) bool { return d.Name == name })
		if i < 0 {
			continue
		}
		at := layer.at.Field("devices").Item(i).Field(field)
		if givesField(&devices[i], field) {
			return at
		}
		last = cmp.Or(last, at)
	}
	return cmp.Or(last, n.at)
}

func givesField(d *configv1.Device, field string) bool {
	switch field {
	case "label":
		return d.Label.Given
	case "values":
		return d.Values.Given
	case "notValues":
		return d.NotValues.Given
	case "ids":
		return d.IDs.Given
	}
	return d.NotIDs.Given
}
