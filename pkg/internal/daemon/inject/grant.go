//go:build linux

package inject

import (
	"time"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/mounts"
)

// grant is what one claim's containers get. Its JSON is kept until the node reboots, so fields may only be added.
type grant struct {
	Pod types.UID `json:"pod"`
	// PodName is zero in what v0.2.0 has stored.
	PodName types.NamespacedName `json:"podName,omitzero"`
	Env     []string             `json:"env"`
	Devices []granted            `json:"devices,omitempty"`
	// Borrows is set if the pod has only borrowed its agent.
	Borrows bool `json:"borrows,omitempty"`
	// Mounts has only the objects' names.
	Mounts roster.Mounts `json:"mounts,omitempty"`
	// Replug is set once a device has come back in another form.
	Replug *inventory.Replug `json:"replug,omitempty"`
	// Fixed is nil in what v0.2.0 has stored.
	Fixed []fixedFile `json:"fixed"`

	// renumbered is when a device was first seen with other numbers than the last spec has, or zero.
	renumbered time.Time
}

func (g *grant) wanted() mounts.Wanted {
	return mounts.Wanted{Namespace: g.PodName.Namespace, Mounts: g.Mounts}
}

type granted struct {
	Label string `json:"label"`
	Value string `json:"value"`
	// File is the path below the container's directory.
	File    string               `json:"file"`
	Request ledger.DeviceRequest `json:"request,omitzero"`
	// Nodes is those that the last spec allowed.
	Nodes []discover.Node `json:"nodes,omitempty"`
}

// in returns the device with that label, and whether it is still the one that was given.
func (g granted) in(found discover.Found) (device discover.Device, isPresent bool) {
	device, isFound := found.Device(g.Label)
	_, isMapped := found.Mapped[g.Label]
	// A disk that has been resized is the same disk.
	mayChange := isMapped || inventory.IsGPUByUUID(g.Label) || (inventory.KindOf(g.Label) == inventory.Disk && !device.GoesByPort())
	isOffered := device.NodesOwn == "" && found.Former[g.Label].Why == ""
	return device, isFound && (device.Value == g.Value || mayChange || (isOffered && g.Request.Allows(g.Label, g.Value, device.Value)))
}

// presentNodes returns the files of those of the devices that are there.
func (g *grant) presentNodes(found discover.Found) (nodes []discover.Node) {
	for _, given := range g.Devices {
		if device, isPresent := given.in(found); isPresent {
			nodes = append(nodes, device.Nodes...)
		}
	}
	return nodes
}
