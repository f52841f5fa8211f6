//go:build linux

package discover

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// hailoClass has no parents in sysfs. Its devices give their PCI addresses in an attribute.
const hailoClass = "hailo_chardev"

// file is a character device that stands for hardware.
type file struct {
	Node
	// dir is its own directory in sysfs, and class its subsystem.
	dir, class, hardware string
}

// indexFiles finds every character device's hardware, and the owner of every number.
func (s *scan) indexFiles() {
	for _, index := range []string{"char", "block"} {
		links := filepath.Join(s.sys.root, "dev", index)
		for _, name := range entries(links) {
			number := Node{Block: index == "block"}
			dir := follow(links, name)
			if _, err := fmt.Sscanf(name, "%d:%d", &number.Major, &number.Minor); err == nil {
				s.indexFile(number, dir)
			}
		}
	}
	slices.SortFunc(s.files, func(a, b file) int { return cmp.Or(cmp.Compare(a.Major, b.Major), cmp.Compare(a.Minor, b.Minor)) })
}

func (s *scan) indexFile(number Node, dir string) {
	hardware := s.hardwareOf(dir)
	// Most are such, and a link says all that there is to know of them.
	if !number.Block && s.sys.isVirtual(hardware) {
		s.found.Owners[number] = Owner{Hardware: strings.TrimPrefix(hardware, s.sys.root)}
		return
	}
	identity := s.identityOf(hardware)
	// If it has gone meanwhile, its hub may have been taken for its hardware.
	if !exists(dir, "uevent") {
		return
	}
	s.found.Owners[number] = Owner{Hardware: identity}
	if number.Block {
		return
	}
	if node, ok := s.sys.node(dir); ok {
		s.files = append(s.files, file{Node: node, dir: dir, class: s.sys.subsystem(dir), hardware: hardware})
	}
}

// hardwareOf returns the directory that stands for all of the hardware that a device is part of.
func (s *scan) hardwareOf(dir string) string {
	switch {
	case dir == "":
		return ""
	case filepath.Base(filepath.Dir(dir)) == hailoClass:
		return cmp.Or(follow(s.sys.root, "bus/pci/devices/"+filepath.Base(read(dir, "board_location"))), dir)
	case s.sys.isVirtual(dir):
		return dir
	case strings.Contains(strings.TrimPrefix(dir, s.sys.root), "/bluetooth/"):
		return dir // a keyboard is no part of the adapter that it is paired with
	}
	if usb := s.sys.above(dir, "idVendor"); usb != "" {
		return usb
	}
	switch {
	case exists(dir, "partition"):
		return filepath.Dir(dir)
	case s.sys.subsystem(dir) == "block":
		return dir
	}
	return cmp.Or(s.sys.parentOf(dir), dir)
}

// identityOf returns Owner.Hardware for real hardware, or for a virtual block device.
func (s *scan) identityOf(hardware string) string {
	if s.sys.isVirtual(hardware) {
		// A loop device or a logical volume has its number before it has anything behind it.
		return cmp.Or(read(hardware, "dm/uuid"), read(hardware, "dm/name"), read(hardware, "md/uuid"), read(hardware, "loop/backing_file"))
	}
	if !exists(hardware, "idVendor") {
		return cmp.Or(diskID(hardware), strings.TrimPrefix(hardware, s.sys.root))
	}
	usb := s.usbAt(hardware)
	if usb == nil {
		return ""
	}
	return usb.model + " " + s.idsOf(usb.serial, "", usb.port)[0]
}

// filesOf returns those of a piece of hardware that have one of those classes.
func (s *scan) filesOf(hardware string, classes ...string) (nodes []Node) {
	for _, f := range s.files {
		if f.hardware == hardware && slices.Contains(classes, f.class) {
			nodes = append(nodes, f.Node)
		}
	}
	return nodes
}

// commonFiles is, by a device's class or driver, a file that its libraries need, and that is no one device's.
var commonFiles = map[string]string{"sound": "class/sound/timer", "amdgpu": "class/kfd/kfd"}

// withCommonFile returns the nodes, and the entry of commonFiles if the machine has it.
func (s *scan) withCommonFile(nodes []Node, key string) []Node {
	if link, isNeeded := commonFiles[key]; isNeeded {
		if node, ok := s.sys.node(follow(s.sys.root, link)); ok {
			return append(slices.Clone(nodes), node)
		}
	}
	return nodes
}

// addFiles gives a candidate more files, which libraries look for at their usual paths.
func (s *scan) addFiles(c *candidate, nodes []Node) {
	for _, node := range nodes {
		if !HasNumber(c.Nodes, node) {
			c.Nodes = append(c.Nodes, node)
		}
		if !HasNumber(c.AtUsualPaths, node) {
			c.AtUsualPaths = append(c.AtUsualPaths, node)
		}
		if node.Major == soundMajor && !slices.ContainsFunc(c.AtUsualPaths, func(other Node) bool { return other.Path == "/dev/snd/timer" }) {
			c.AtUsualPaths = s.withCommonFile(c.AtUsualPaths, "sound")
		}
	}
}
