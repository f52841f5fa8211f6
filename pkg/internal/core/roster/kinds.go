package roster

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

const (
	// maxKinds keeps the look-up cheap, which every device of every holder needs.
	maxKinds   = 256
	maxHolders = 1000
)

// DeviceKey identifies a device, across all pools. Its node is empty if its scope is the cluster.
type DeviceKey struct{ Node, Label string }

// DeviceKind says how the devices whose labels match may be held. Its JSON is printed by kubectl agents.
type DeviceKind struct {
	Label   string               `json:"label"`
	Holders int                  `json:"holders"`
	Scope   configv1.DeviceScope `json:"scope"`
}

// InCluster reports whether all nodes that have such a label show the same device.
func (k DeviceKind) InCluster() bool { return k.Scope == configv1.ScopeCluster }

// DeviceKinds is in order of precedence.
type DeviceKinds []DeviceKind

// Of returns the kind of the devices with that label.
func (kinds DeviceKinds) Of(label string) DeviceKind {
	for _, kind := range kinds {
		if glob(kind.Label, label) {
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
		for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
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

func (b *builder) deviceKinds(given []configv1.DeviceKind, at *Path) (kinds DeviceKinds) {
	if len(given) > maxKinds {
		b.Add(at, fmt.Sprintf("is over the limit of %d entries; match many labels with a prefix and a *", maxKinds))
		return nil
	}
	for i, g := range given {
		at := at.Item(i)
		kind := DeviceKind{Label: g.Label, Holders: int(ptr.Deref(g.Holders, 1)), Scope: cmp.Or(g.Scope, configv1.ScopeNode)}
		if problem := deviceLabelProblem(kind.Label); problem != "" {
			b.Add(at.Field("label"), problem)
		} else if j := slices.IndexFunc(kinds, func(k DeviceKind) bool { return glob(k.Label, kind.Label) }); j >= 0 {
			b.Add(at.Field("label"), text.Quote(kind.Label)+" would never apply, since "+text.Quote(kinds[j].Label)+" comes first and matches all that it does; put the narrower entry first")
		}
		if kind.Holders < 1 || kind.Holders > maxHolders {
			b.Add(at.Field("holders"), fmt.Sprintf("must be from 1 to %d", maxHolders))
		}
		if kind.Scope != configv1.ScopeNode && !kind.InCluster() {
			b.Add(at.Field("scope"), text.Quote(string(kind.Scope))+" must be Node or Cluster")
		}
		kinds = append(kinds, kind)
	}
	return kinds
}
