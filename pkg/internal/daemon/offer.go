//go:build linux

package daemon

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
)

// devices is what the last scan has found. All of it is by label.
type devices struct {
	// settled has those that have been there for long enough to get a label.
	settled map[string]discover.Device
	former  map[string]discover.Former
	// inUse is those that containers have been given, and inReach those that another's container may be able to open.
	inUse, inReach sets.Set[string]
}

// offer is the devices' labels, and which devices no new holder may get.
type offer struct {
	labels             map[string]string
	nodesOwn, withheld map[string]inventory.Unoffered
}

// offerFor gives a device that is not offered its label only if mayHaveHolder is true of that. Filled is the disks whose data is an agent's.
func (d *devices) offerFor(node *corev1.Node, filled []string, mayHaveHolder func(label string) bool) offer {
	o := offer{labels: map[string]string{}, nodesOwn: map[string]inventory.Unoffered{}, withheld: map[string]inventory.Unoffered{}}
	isHeld := func(label string) bool { return d.inUse.Has(label) || mayHaveHolder(label) }
	heldAs := map[string]string{}
	for _, label := range slices.Sorted(maps.Keys(d.former)) {
		former := d.former[label]
		// With another value, the label is that of a device which has been in the same port.
		value, isLabelled := node.Labels[label]
		mayBeHeld := isLabelled && value == former.Value && mayHaveHolder(label)
		if !d.inUse.Has(label) && !mayBeHeld {
			continue
		}
		o.labels[label] = former.Value
		o.withheld[label] = inventory.Unoffered{Value: former.Value, Why: whyFormer(former)}
		for _, successor := range former.Successors {
			heldAs[successor] = label
		}
	}
	for label, device := range d.settled {
		switch {
		case device.NodesOwn != "" && !slices.Contains(filled, label):
			o.nodesOwn[label] = inventory.Unoffered{Value: device.Value, Why: device.NodesOwn}
		case heldAs[label] != "":
			o.withheld[label] = inventory.Unoffered{Value: device.Value, Why: "has a holder under its former label " + heldAs[label] + "; delete that pod to free it"}
		case d.inReach.Has(label):
			o.withheld[label] = inventory.Unoffered{Value: device.Value, Why: "has a number that a container got for another device, until that container has ended"}
		default:
			o.labels[label] = device.Value
			continue
		}
		if isHeld(label) {
			o.labels[label] = device.Value
		}
	}
	return o
}

func whyFormer(former discover.Former) string {
	switch {
	case len(former.Successors) == 1:
		return "becomes " + former.Successors[0] + " when its holder ends; ask for that, and delete the pod"
	case len(former.Successors) > 1:
		ids := make([]string, len(former.Successors))
		for i, label := range former.Successors {
			ids[i] = roster.DeviceID(label)
		}
		return "becomes " + text.JoinLimit(ids, 3) + " when its holder ends; ask for those, and delete the pod"
	case former.Why != "":
		return former.Why
	}
	return "loses its label when its holder ends; agent-devices list -o wide says why"
}
