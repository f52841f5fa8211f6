//go:build linux

package discover

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

func (s *scan) ttys() (found []*candidate) {
	for _, dir := range s.sys.list("class/tty") {
		node, ok := s.sys.node(dir)
		if !ok || !exists(dir, "device") {
			s.leaveOut(filepath.Base(dir), nil, "cannot be read")
			continue
		}
		c := &candidate{Device: Device{Nodes: []Node{node}, NodesOwn: s.whyTTYIsOwn(dir)}, kind: inventory.TTY}
		switch usb, isUSB := s.usbOf(dir); {
		case usb != nil:
			c.usb = usb
			found = append(found, s.usbPort(c, dir)...)
		case !isUSB && isFittedUART(dir):
			c.hardware = dir
			c.instance = follow(dir, "device")
			c.Value = s.sys.driverOf(c.instance)
			c.ids = []string{idOf(filepath.Base(dir))}
			found = append(found, c)
		}
	}
	return found
}

// isFittedUART is false for those that the kernel makes room for, and the board does not have.
func isFittedUART(dir string) bool {
	kind := read(dir, "type")
	return kind != "" && kind != "0"
}

// usbPort names a port by its adapter's serial, or else by the socket that it is plugged into. A second candidate has its former name.
func (s *scan) usbPort(c *candidate, dir string) []*candidate {
	parent := follow(dir, "device")
	iface := s.sys.above(parent, "bInterfaceNumber")
	ifaceNumber, err := strconv.ParseUint(read(iface, "bInterfaceNumber"), 16, 8)
	c.hardware = c.usb.dir
	c.Value = s.sys.driverOf(iface)
	if err != nil || c.Value == "" {
		return nil
	}
	// Some adapters have several ports on one interface. The usb-serial core numbers those, and a vendor's own driver may not.
	portNumber, _ := strconv.ParseUint(read(parent, "port_number"), 10, 8)
	siblings := entries(filepath.Dir(dir))
	if s.hasLostPorts(c.usb.instance()+filepath.Dir(dir), len(siblings)) {
		return nil
	}
	rank := rankByMinor(siblings, filepath.Base(dir))
	var former []*candidate
	switch {
	case len(siblings) > 1:
		s.namePort(c, ifaceNumber, fmt.Sprint("-p", rank))
		if filepath.Base(dir) == slices.Max(siblings) {
			former = append(former, s.foldedPorts(*c, ifaceNumber))
		}
	case portNumber > 0:
		s.namePort(c, ifaceNumber, fmt.Sprint("-p", portNumber))
	default:
		s.namePort(c, ifaceNumber, "")
	}
	// What the adapter has beside its ports goes with the first. A port's own interface has only ways round that port.
	hasPort := func(i usbInterface) bool {
		return slices.ContainsFunc(s.files, func(f file) bool { return f.class == "tty" && i.has(f) })
	}
	interfaces := c.usb.interfaces()
	if first := slices.IndexFunc(interfaces, hasPort); first >= 0 && string(interfaces[first]) == iface && rank == 0 && portNumber == 0 {
		s.addFiles(c, s.usbFiles(c.usb, func(i usbInterface) bool { return hasPort(i) || c.usb.mayHaveKeys(i) }))
	}
	return append(former, c)
}

// hasLostPorts is true while an adapter is being unplugged. Its ports go one by one, and the others would move up.
func (s *scan) hasLostPorts(iface string, count int) bool {
	s.portCounts[iface] = max(s.lastPortCounts[iface], count)
	return count < s.portCounts[iface]
}

// rankByMinor goes by the names, which end in the number, so that a port which cannot be read keeps its place.
func rankByMinor(names []string, name string) int {
	sorted := slices.SortedFunc(slices.Values(names), func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) })
	return slices.Index(sorted, name)
}

func (s *scan) namePort(c *candidate, ifaceNumber uint64, portSuffix string) {
	suffix := portSuffix
	if ifaceNumber > 0 {
		suffix = fmt.Sprint("-", ifaceNumber, portSuffix)
	}
	port := fmt.Sprint(c.usb.port, ".", ifaceNumber, portSuffix)
	c.instance = c.usb.instance() + " " + port
	c.ids = s.idsOf(c.usb.serial, suffix, port)
}

// foldedPorts returns the one label that v0.2.0 gave to all ports of such an interface, and that led to the last by name.
func (s *scan) foldedPorts(last candidate, ifaceNumber uint64) *candidate {
	last.isOnlyFormer = true
	s.namePort(&last, ifaceNumber, "")
	if len(last.ids) == 1 {
		last.ids = append(last.ids, hashed(last.key()))
	}
	return &last
}
