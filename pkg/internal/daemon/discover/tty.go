//go:build linux

package discover

import (
	"fmt"
	"path/filepath"
	"strconv"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

func (s *Scanner) ttys() (found []*candidate) {
	for _, dir := range s.sys.list("class/tty") {
		if c := s.tty(dir); c != nil {
			found = append(found, c)
		}
	}
	return found
}

// tty names a USB port by its adapter's serial, or else by the socket that it is plugged into.
func (s *Scanner) tty(dir string) *candidate {
	device, parent := s.sys.usbOf(dir), follow(dir, "device")
	node, ok := s.sys.node(dir)
	if !ok || parent == "" {
		return nil
	}
	c := &candidate{Device: Device{Nodes: []Node{node}, NodesOwn: s.whyTTYIsOwn(dir)}, kind: inventory.TTY}
	if device == nil {
		// The kernel makes room for UARTs that the board does not have, and gives those no type.
		if kind := read(dir, "type"); kind == "" || kind == "0" {
			return nil
		}
		c.Value, c.hardware, c.instance, c.ids = s.sys.driverOf(parent), dir, parent, []string{idOf(filepath.Base(dir))}
		return c
	}
	iface := s.sys.above(parent, "bInterfaceNumber")
	number, err := strconv.ParseUint(read(iface, "bInterfaceNumber"), 16, 8)
	suffix, portSuffix := "", ""
	if number > 0 {
		suffix = fmt.Sprint("-", number)
	}
	// Some adapters have several ports on one interface.
	if port, _ := strconv.ParseUint(read(parent, "port_number"), 10, 8); port > 0 {
		portSuffix = fmt.Sprint("-p", port)
	}
	port := fmt.Sprint(device.port(), ".", number, portSuffix)
	c.Value, c.hardware, c.instance, c.ids = s.sys.driverOf(iface), device.dir, device.instance()+" "+port, s.idsOf(device.serial, suffix+portSuffix, port)
	c.family = device.instance()
	if iface == "" || err != nil || c.Value == "" || !device.unchanged() {
		return nil
	}
	return c
}
