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
	kinds := f.Roster().DeviceKinds
	isDevice := f.Roster().DeviceLabels()
	shown := map[roster.DeviceKey]Device{}
	holders := map[roster.DeviceKey][]DeviceHolder{}
	byAgent := func(a, b *ledger.Holder) int { return cmp.Compare(a.Agent.String(), b.Agent.String()) }
	for _, holder := range slices.SortedFunc(maps.Values(f.View().Holders), byAgent) {
		node := holder.Pod.Spec.NodeName
		for _, device := range slices.Concat(slices.Collect(maps.Values(holder.Devices))...) {
			shown[roster.DeviceKey{Node: node, Label: device.Label}] = Device{Value: device.Value, Missing: true}
			key := kinds.Key(node, device.Label)
			holders[key] = append(holders[key], DeviceHolder{NameOf(holder.Agent), holder.Pod.Name, node})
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
	for at, device := range shown {
		kind := kinds.Of(at.Label)
		device.Node = at.Node
		device.Label = at.Label
		device.ID = roster.DeviceID(at.Label)
		device.Scope = kind.Scope
		device.MaxHolders = kind.Holders
		device.Holders = append([]DeviceHolder{}, holders[kinds.Key(at.Node, at.Label)]...)
		devices = append(devices, device)
	}
	slices.SortFunc(devices, func(a, b Device) int { return cmp.Or(cmp.Compare(a.Node, b.Node), cmp.Compare(a.Label, b.Label)) })
	return devices
}
