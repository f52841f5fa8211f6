package status

import (
	"cmp"
	"maps"
	"slices"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Device is a device as one node shows it. One whose scope is the cluster appears for each node, with all its holders.
type Device struct {
	Node  string `json:"node"`
	Label string `json:"label"`
	ID    string `json:"id"`
	Value string `json:"value"`
	// Missing is set if a holder has it although the node no longer shows it.
	Missing    bool                 `json:"missing,omitempty"`
	Scope      configv1.DeviceScope `json:"scope"`
	MaxHolders int                  `json:"maxHolders"`
	Holders    []DeviceHolder       `json:"holders"`
}

// DeviceHolder is an agent that has a device.
type DeviceHolder struct {
	Name
	Pod  string `json:"pod"`
	Node string `json:"node"`
}

// Devices returns, by node and label, those that agent-devices has found, that the roster speaks of, or that are held.
func (f *Fleet) Devices() []Device {
	kinds, isDevice := f.Roster().DeviceKinds, f.Roster().DeviceLabels()
	shown, holders := map[roster.DeviceKey]Device{}, map[roster.DeviceKey][]DeviceHolder{}
	for _, h := range slices.SortedFunc(maps.Values(f.View().Holders), func(a, b *ledger.Holder) int { return cmp.Compare(a.Agent.String(), b.Agent.String()) }) {
		node := h.Pod.Spec.NodeName
		for _, d := range slices.Concat(slices.Collect(maps.Values(h.Devices))...) {
			shown[roster.DeviceKey{Node: node, Label: d.Label}] = Device{Value: d.Value, Missing: true}
			key := kinds.Key(node, d.Label)
			holders[key] = append(holders[key], DeviceHolder{NameOf(h.Agent), h.Pod.Name, node})
		}
	}
	for _, node := range f.nodes {
		for label, value := range node.Labels {
			if at := (roster.DeviceKey{Node: node.Name, Label: label}); shown[at].Missing || inventory.IsDevice(label) || isDevice(label) {
				shown[at] = Device{Value: value}
			}
		}
	}
	devices := make([]Device, 0, len(shown))
	for at, d := range shown {
		kind := kinds.Of(at.Label)
		d.Node, d.Label, d.ID, d.Scope, d.MaxHolders = at.Node, at.Label, roster.DeviceID(at.Label), kind.Scope, kind.Holders
		d.Holders = append([]DeviceHolder{}, holders[kinds.Key(at.Node, at.Label)]...)
		devices = append(devices, d)
	}
	slices.SortFunc(devices, func(a, b Device) int { return cmp.Or(cmp.Compare(a.Node, b.Node), cmp.Compare(a.Label, b.Label)) })
	return devices
}
