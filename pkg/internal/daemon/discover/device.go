//go:build linux

package discover

import (
	"maps"
	"slices"
	"strings"

	cdi "tags.cncf.io/container-device-interface/specs-go"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Node is a device file.
type Node struct {
	// Path is where the node has it.
	Path  string `json:"path"`
	Block bool   `json:"block,omitempty"`
	Major uint32 `json:"major"`
	Minor uint32 `json:"minor"`
}

// Number returns what tells the file's device from all others.
func (n Node) Number() Node {
	n.Path = ""
	return n
}

// IsUSBBus reports whether the file is one of /dev/bus/usb, which gets another number at each replug.
func (n Node) IsUSBBus() bool { return !n.Block && n.Major == usbBusMajor }

// HasNumber reports whether one of the files has the number of that one.
func HasNumber(nodes []Node, node Node) bool {
	return slices.ContainsFunc(nodes, func(other Node) bool { return other.Number() == node.Number() })
}

// Device is one piece of hardware, or one port of a serial adapter.
type Device struct {
	Label, Value string
	// Nodes begins with the one that a program opens. The others are for libraries.
	Nodes []Node
	// AtUsualPaths is the files that libraries look for where the node has them. It may have some that belong to no one device.
	AtUsualPaths []Node
	// CDI is the qualified name of a vendor's CDI device, or empty.
	CDI string
	// Edits is what that device adds, if its name may stand for other hardware after a reboot. A kubelet would remember the name.
	Edits []cdi.ContainerEdits
	// NodesOwn, unless empty, says why the node is taken to need the device itself. Only a holder that has it already may keep it.
	NodesOwn string
	// IsBlankDisk is set for a disk with no sign of data, unless its label would also be that of the next disk in its USB port.
	IsBlankDisk bool
}

// Paths returns those of the nodes.
func (d Device) Paths() []string {
	paths := make([]string, len(d.Nodes))
	for i, node := range d.Nodes {
		paths[i] = node.Path
	}
	return paths
}

// GoesByPort reports whether the label stands for whatever is in a port.
func (d Device) GoesByPort() bool { return strings.HasPrefix(roster.DeviceID(d.Label), portPrefix) }

// Former is a device under a label that it does not get any more.
type Former struct {
	Device
	// Successors is the labels that lead to the same hardware now. Why says why there are none, or is empty.
	Successors []string
	Why        string
}

// LeftOut is hardware that has no label.
type LeftOut struct {
	Name  string
	Paths []string
	// Why follows the name in a sentence.
	Why string
	// IsUnexpected is set if somebody is likely to miss the label.
	IsUnexpected bool
}

// Owner is what a device number leads to.
type Owner struct {
	// Hardware tells it from other hardware, whichever drivers it has. It is empty if that could not be read.
	Hardware string
	// Label is empty if it has none.
	Label string
}

// Found is a machine's devices.
type Found struct {
	// Labelled is those whose labels are ours to make, and Mapped those of --device that are there. All three are by label.
	Labelled, Mapped map[string]Device
	Former           map[string]Former
	// Refused says, by label, why a path of --device cannot be handed over.
	Refused map[string]string
	LeftOut []LeftOut
	// Owners has every number that the kernel has given out.
	Owners map[Node]Owner
	// IsIncomplete is set if another scan must follow soon, since a device has yet to answer or something has yet to be confirmed.
	IsIncomplete bool
}

func newFound() Found {
	return Found{
		Labelled: map[string]Device{},
		Mapped:   map[string]Device{},
		Former:   map[string]Former{},
		Refused:  map[string]string{},
		Owners:   map[Node]Owner{},
	}
}

// Device returns the one that a holder with that label is to have.
func (f Found) Device(label string) (Device, bool) {
	if device, isMapped := f.Mapped[label]; isMapped {
		return device, true
	}
	if device, isLabelled := f.Labelled[label]; isLabelled {
		return device, true
	}
	former, isFormer := f.Former[label]
	return former.Device, isFormer
}

// AreOneHardware reports whether two different labels lead to the same hardware.
func (f Found) AreOneHardware(a, b string) bool {
	namesOfA := append(slices.Clone(f.Former[a].Successors), a)
	isOfA := func(label string) bool { return slices.Contains(namesOfA, label) }
	return a != b && (isOfA(b) || slices.ContainsFunc(f.Former[b].Successors, isOfA))
}

// Without returns the devices that have none of those numbers first.
func (f Found) Without(numbers ...Node) Found {
	isGone := func(_ string, d Device) bool { return HasNumber(numbers, d.Nodes[0]) }
	f.Labelled = maps.Clone(f.Labelled)
	maps.DeleteFunc(f.Labelled, isGone)
	f.Mapped = maps.Clone(f.Mapped)
	maps.DeleteFunc(f.Mapped, isGone)
	f.Former = maps.Clone(f.Former)
	maps.DeleteFunc(f.Former, func(label string, former Former) bool { return isGone(label, former.Device) })
	return f
}
