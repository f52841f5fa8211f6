//go:build linux

package discover

import (
	"path/filepath"
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

const (
	hubClass     = "09"
	storageClass = "08"
)

// usbDevices is for programs that speak USB themselves. It leaves out what the node itself relies on.
func (s *Scanner) usbDevices() (found []*candidate) {
	for _, dir := range s.sys.list("bus/usb/devices") {
		if strings.Contains(filepath.Base(dir), ":") {
			continue // an interface
		}
		device := s.sys.usbOf(dir)
		node, ok := s.sys.node(dir)
		interfaces := slices.DeleteFunc(entries(dir), func(name string) bool { return !exists(filepath.Join(dir, name), "bInterfaceNumber") })
		isTheNodes := func(name string) bool {
			class := read(filepath.Join(dir, name), "bInterfaceClass")
			return class == hubClass || class == storageClass || exists(filepath.Join(dir, name), "net") || exists(filepath.Join(dir, name), "ieee80211")
		}
		// One with no interfaces is still being set up, is on its way out, or is not authorized.
		if device == nil || device.dir != dir || !ok || len(interfaces) == 0 || slices.ContainsFunc(interfaces, isTheNodes) || !device.unchanged() {
			continue
		}
		found = append(found, &candidate{
			Device: Device{Value: device.model, Nodes: []Node{node}, AtUsualPaths: true, NodesOwn: whyUSBDeviceIsOwn(dir, interfaces)},
			kind:   inventory.USB, hardware: dir, family: device.instance(), instance: device.instance(), ids: s.idsOf(device.serial, "", device.port()),
		})
	}
	return found
}
