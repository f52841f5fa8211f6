//go:build linux

package discover

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The kernel's fixed major numbers, from Documentation/admin-guide/devices.txt.
const (
	memoryMajor   = 1
	soundMajor    = 116
	firstPTYMajor = 136
	lastPTYMajor  = 143
	usbBusMajor   = 189
	nvidiaMajor   = 195
)

// sysfs reads a tree that may change at any moment. What cannot be read is empty.
type sysfs struct{ root string }

// read returns an attribute without its newline.
func read(dir, name string) string {
	if dir == "" {
		return ""
	}
	data, _ := os.ReadFile(filepath.Join(dir, name))
	return strings.TrimSuffix(string(data), "\n")
}

func exists(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, name))
	return dir != "" && err == nil
}

// follow returns the directory that a link leads to. A link in sysfs is relative, and leads through no other.
func follow(dir, name string) string {
	link := filepath.Join(dir, name)
	target, err := os.Readlink(link)
	if dir == "" || err != nil {
		return ""
	}
	return filepath.Join(filepath.Dir(link), target)
}

// linkName returns the last element of a link's target.
func linkName(dir, name string) string {
	_, last := filepath.Split(follow(dir, name))
	return last
}

func entries(dir string) (names []string) {
	list, _ := os.ReadDir(dir)
	for _, entry := range list {
		names = append(names, entry.Name())
	}
	return names
}

// list returns the directories of the devices that a class or a bus links to, and that stand for hardware.
func (s sysfs) list(links string) (dirs []string) {
	links = filepath.Join(s.root, links)
	for _, name := range entries(links) {
		if dir := follow(links, name); dir != "" && !s.isVirtual(dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

func (s sysfs) isVirtual(dir string) bool { return strings.HasPrefix(dir, s.root+"/devices/virtual/") }

func (sysfs) subsystem(dir string) string { return linkName(dir, "subsystem") }

// above returns the nearest of a directory and its ancestors that has an attribute.
func (s sysfs) above(dir, attribute string) string {
	for ; len(dir) > len(s.root); dir = filepath.Dir(dir) {
		if exists(dir, attribute) {
			return dir
		}
	}
	return ""
}

var (
	// layers is the buses whose devices are only a way to reach their parents, and are numbered in the order of probing.
	layers     = []string{"virtio", "hid", "serial-base"}
	i2cAdapter = regexp.MustCompile(`^i2c-\d+$`)
	// busClient matches the name of a chip on I2C or SPI. It begins with the number of the bus.
	busClient = regexp.MustCompile(`^(?:\d+-([0-9a-f]{4})|spi\d+\.(\d+))$`)
	// counted matches the end of a name that a driver has given to a part of its device.
	counted = regexp.MustCompile(`\.\d+(\.auto)?$`)
)

// parentOf returns the nearest ancestor that is hardware on a bus, or "".
func (s sysfs) parentOf(dir string) string {
	for dir = filepath.Dir(dir); len(dir) > len(s.root); dir = filepath.Dir(dir) {
		subsystem := follow(dir, "subsystem")
		isOnBus := filepath.Base(filepath.Dir(subsystem)) == "bus"
		if isOnBus && !slices.Contains(layers, filepath.Base(subsystem)) && !i2cAdapter.MatchString(filepath.Base(dir)) {
			return dir
		}
	}
	return ""
}

// addressOf returns a device's name on its bus, with no colons.
func addressOf(dir string) string { return strings.ReplaceAll(filepath.Base(dir), ":", "-") }

// placeOf is addressOf with no number that depends on the order of probing.
func (s sysfs) placeOf(dir string) string {
	name := filepath.Base(dir)
	parent := s.parentOf(dir)
	if client := busClient.FindStringSubmatch(name); client != nil && parent != "" {
		return s.placeOf(parent) + "-" + client[1] + client[2]
	}
	if s.subsystem(dir) == "platform" && parent != "" && (s.subsystem(parent) == "pci" || strings.HasSuffix(name, ".auto")) {
		return s.placeOf(parent) + "-" + counted.ReplaceAllString(name, "")
	}
	return addressOf(dir)
}

// modelOf returns the vendor and product of a PCI device, and the driver of any other.
func (s sysfs) modelOf(dir string) string {
	if s.subsystem(dir) == "pci" {
		return labelValue(strings.TrimPrefix(read(dir, "vendor"), "0x") + "_" + strings.TrimPrefix(read(dir, "device"), "0x"))
	}
	return s.driverOf(dir)
}

func (s sysfs) byNumber(n Node) string {
	kind := "char"
	if n.Block {
		kind = "block"
	}
	return follow(s.root, fmt.Sprintf("dev/%s/%d:%d", kind, n.Major, n.Minor))
}

// driverOf passes over the layers that the serial core puts between a port and its driver.
func (s sysfs) driverOf(dir string) string {
	for dir != "" && s.subsystem(dir) == "serial-base" {
		dir = filepath.Dir(dir)
	}
	return labelValue(linkName(dir, "driver"))
}

// node returns the device file of a directory, if it has one.
func (s sysfs) node(dir string) (n Node, ok bool) {
	return parseUevent(read(dir, "uevent"), "\n").node(s.subsystem(dir))
}
