package roster

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// DeviceKey identifies a device, across all pools. Its node is empty if its scope is the cluster.
type DeviceKey struct{ Node, Label string }

// DeviceKind says how the devices whose labels match may be held. Its JSON is printed by kubectl agents.
type DeviceKind struct {
	Label   string               `json:"label"`
	Holders int                  `json:"holders"`
	Scope   configv1.DeviceScope `json:"scope"`
}

// Matches reports whether the devices with that label are of this kind, unless an earlier kind matches them too.
func (k DeviceKind) Matches(label string) bool { return glob(k.Label, label) }

// InCluster reports whether all nodes that have such a label show the same device.
func (k DeviceKind) InCluster() bool { return k.Scope == configv1.ScopeCluster }

// DeviceKinds is in order of precedence.
type DeviceKinds []DeviceKind

// Of returns the kind of the devices with that label.
func (kinds DeviceKinds) Of(label string) DeviceKind {
	for _, kind := range kinds {
		if kind.Matches(label) {
			return kind
		}
	}
	return DeviceKind{Holders: 1, Scope: configv1.ScopeNode}
}

// Key returns the device that a node shows by that label.
func (kinds DeviceKinds) Key(node, label string) DeviceKey {
	if kinds.Of(label).InCluster() {
		return DeviceKey{Label: label}
	}
	return DeviceKey{node, label}
}

// DeviceLabels returns a function that reports whether a device kind, a tenant's grant or an agent's request matches a label.
func (r *Roster) DeviceLabels() func(label string) bool {
	patterns := sets.New[string]()
	for _, kind := range r.DeviceKinds {
		patterns.Insert(kind.Label)
	}
	for _, tenant := range r.Tenants {
		patterns.Insert(tenant.Devices...)
	}
	for _, pool := range r.Pools {
		for _, agent := range slices.Concat(pool.Agents, pool.Disabled, pool.samples()) {
			for _, request := range agent.Needs.Devices {
				patterns.Insert(request.Label)
			}
		}
	}
	patterns.Delete("*") // a grant of everything says nothing of what is a device
	return func(label string) bool {
		for end := range len(label) + 1 {
			if patterns.Has(label[:end] + "*") {
				return true
			}
		}
		return patterns.Has(label)
	}
}
