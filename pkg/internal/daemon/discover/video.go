//go:build linux

package discover

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

// cameras makes one device of all the video nodes of a piece of hardware.
func (s *Scanner) cameras() (found []*candidate) {
	byHardware := map[string][]string{}
	var hardware []string
	for _, dir := range s.sys.list("class/video4linux") {
		key := s.sys.hardwareOf(dir)
		if byHardware[key] == nil {
			hardware = append(hardware, key)
		}
		byHardware[key] = append(byHardware[key], dir)
	}
	for _, key := range hardware {
		if c := s.camera(key, byHardware[key]); c != nil {
			found = append(found, c)
		}
	}
	return found
}

func (s *Scanner) camera(hardware string, dirs []string) *candidate {
	device := s.sys.usbOf(hardware)
	isVideo := func(dir string) bool { return strings.HasPrefix(filepath.Base(dir), "video") }
	// The node with the pictures has the lowest index, and is followed by those with metadata and other streams.
	rank := func(dir string) int {
		index, err := strconv.Atoi(read(dir, "index"))
		if err != nil || !isVideo(dir) {
			return 1 << 16
		}
		return index
	}
	slices.SortFunc(dirs, func(a, b string) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b)) })
	if !isVideo(dirs[0]) {
		return nil
	}
	for _, dir := range s.sys.list("bus/media/devices") {
		if strings.HasPrefix(dir, hardware+"/") {
			dirs = append(dirs, dir)
		}
	}
	c := &candidate{Device: Device{AtUsualPaths: true}, kind: inventory.Video, hardware: hardware}
	for _, dir := range dirs {
		node, ok := s.sys.node(dir)
		if !ok {
			return nil
		}
		c.Nodes = append(c.Nodes, node)
	}
	if device == nil {
		c.Value, c.instance, c.ids = s.modelOf(hardware), hardware, []string{idOf(portPrefix + addressOf(hardware))}
		return c
	}
	c.Value, c.family, c.instance, c.ids = device.model, device.instance(), device.instance(), s.idsOf(device.serial, "", device.port())
	if !device.unchanged() {
		return nil
	}
	return c
}

// modelOf returns the vendor and product of a PCI device, and the driver of any other.
func (s *Scanner) modelOf(dir string) string {
	if s.sys.subsystem(dir) == "pci" {
		return labelValue(strings.TrimPrefix(read(dir, "vendor"), "0x") + "_" + strings.TrimPrefix(read(dir, "device"), "0x"))
	}
	return s.sys.driverOf(dir)
}

// addressOf returns a device's place on its bus, with no colons.
func addressOf(dir string) string { return strings.ReplaceAll(filepath.Base(dir), ":", "-") }
