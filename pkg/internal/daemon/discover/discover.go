//go:build linux

// Package discover finds a machine's devices in sysfs, and names each with a node label that
// survives a replug. It opens no device, and may not talk to a cluster.
package discover

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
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

// Device is one piece of hardware, or one port of a serial adapter.
type Device struct {
	Label, Value string
	// Nodes begins with the one that a program opens. The others are for libraries.
	Nodes []Node
	// AtUsualPaths is set if libraries look for the nodes where the node has them.
	AtUsualPaths bool
	// CDI is the qualified name of a vendor's CDI device, or empty.
	CDI string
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

// Found is a machine's devices, by label.
type Found struct {
	// Labelled is those whose labels are ours to make, and Mapped those of --device that are there.
	Labelled, Mapped map[string]Device
}

// Without returns the devices that have none of those numbers first.
func (f Found) Without(numbers ...Node) Found {
	f = Found{maps.Clone(f.Labelled), maps.Clone(f.Mapped)}
	has := func(_ string, d Device) bool { return slices.Contains(numbers, d.Nodes[0].Number()) }
	maps.DeleteFunc(f.Labelled, has)
	maps.DeleteFunc(f.Mapped, has)
	return f
}

// candidate is a device that has yet to get its label.
type candidate struct {
	Device
	kind inventory.Kind
	// hardware is the directory in sysfs that all kinds and ports of one piece of hardware share.
	hardware string
	// family is what must go by labels of one form: a USB device until it is unplugged, the GPUs of one driver, or else the hardware.
	family string
	// instance differs each time that something is plugged in.
	instance string
	// ids is in order of preference.
	ids []string
}

func (c *candidate) key() string { return c.kind.Label(c.ids[0]) + " " + c.instance }

// form is the kind, and for a GPU also whether its name is a vendor's.
func (c *candidate) form() string {
	if c.CDI != "" {
		return "cdi"
	}
	return string(c.kind)
}

// order says which kind a piece of hardware gets if it fits several.
var order = []inventory.Kind{inventory.TTY, inventory.Video, inventory.GPU, inventory.USB, inventory.Disk}

// Scanner is for one goroutine at a time.
type Scanner struct {
	options Options
	sys     sysfs
	memory  memory
}

// NewScanner returns a scanner that goes on with the ids of the last daemon, if it may read those.
func NewScanner(options Options) *Scanner {
	return &Scanner{options: options, memory: loadMemory(options.HostRoot)}
}

// ErrUnreadable says that nothing is known of the devices.
var ErrUnreadable = errors.New("cannot read sysfs")

// Scan passes over a device that vanishes while it is read. After any error but
// ErrUnreadable the result lacks only the devices that could not be judged.
func (s *Scanner) Scan() (Found, error) {
	root, err := filepath.EvalSymlinks(s.options.Sysfs)
	if err == nil {
		_, err = os.ReadDir(filepath.Join(root, "class"))
	}
	if err != nil {
		return Found{}, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	s.sys = sysfs{root}
	found := Found{Labelled: map[string]Device{}, Mapped: s.mapped()}
	gpus, gpuErr := s.gpus()
	disks, diskErr := s.disks()
	all := s.distinct(slices.Concat(s.ttys(), s.cameras(), gpus, s.usbDevices(), disks), found.Mapped)
	s.memory.assign(all, s.pluggedIn)
	for _, c := range all {
		if s.options.includes(c.Device) {
			c.NodesOwn = ""
		}
		if s.options.admits(c.Device) {
			found.Labelled[c.Label] = c.Device
		}
	}
	return found, errors.Join(gpuErr, diskErr)
}

// pluggedIn is true of a USB device that has kept its number, although it may have no interfaces for a moment, and of a GPU that is held.
func (s *Scanner) pluggedIn(l labelled) bool {
	port, number, isUSB := strings.Cut(l.Family, "#")
	return (l.Held && strings.HasPrefix(l.Family, gpuFamily)) || (isUSB && read(s.sys.root, "bus/usb/devices/"+port+"/devnum") == number)
}

// distinct leaves each piece of hardware the first kind that fits it, and leaves out what has a name
// from elsewhere. Two agents could otherwise have it under two names.
func (s *Scanner) distinct(all []*candidate, mapped map[string]Device) []*candidate {
	named := s.linked()
	for _, d := range mapped {
		named[d.Nodes[0].Number()] = true
	}
	forms := s.memory.heldForms()
	for _, c := range all {
		c.family = cmp.Or(c.family, c.hardware)
		forms[c.family] = cmp.Or(forms[c.family], c.form())
	}
	// A name for one serial port leaves the adapter's others free. A name for any other part takes the whole.
	taken := map[string]bool{}
	for number := range named {
		if dir := s.sys.byNumber(number); dir != "" && s.sys.subsystem(dir) != "tty" {
			taken[s.sys.hardwareOf(dir)] = true
		}
	}
	return slices.DeleteFunc(all, func(c *candidate) bool {
		return forms[c.family] != c.form() || taken[c.hardware] || slices.ContainsFunc(c.Nodes, func(n Node) bool { return named[n.Number()] })
	})
}
