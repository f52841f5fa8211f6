//go:build linux

package discover

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// sysfs reads a tree that may change at any moment. What cannot be read is empty.
type sysfs struct{ root string }

// read returns an attribute without its newline.
func read(dir, name string) string {
	data, _ := os.ReadFile(filepath.Join(dir, name))
	return strings.TrimSuffix(string(data), "\n")
}

func exists(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, name))
	return err == nil
}

// follow returns the directory that a link leads to. A link in sysfs is relative, and leads through no other.
func follow(dir, name string) string {
	link := filepath.Join(dir, name)
	target, err := os.Readlink(link)
	if err != nil {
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
		if dir := follow(links, name); dir != "" && !strings.HasPrefix(dir, s.root+"/devices/virtual/") {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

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

// parentOf returns the directory of the hardware that a class's device belongs to.
func (s sysfs) parentOf(dir string) string {
	parent := follow(dir, "device")
	if parent != "" && s.subsystem(parent) == "virtio" {
		return filepath.Dir(parent)
	}
	return parent
}

// hardwareOf returns the directory that stands for all of the hardware that a device is part of.
func (s sysfs) hardwareOf(dir string) string {
	if usb := s.above(dir, "idVendor"); usb != "" {
		return usb
	}
	if exists(dir, "partition") {
		return filepath.Dir(dir)
	}
	if parent := s.parentOf(dir); parent != "" && s.subsystem(dir) != "block" {
		return parent
	}
	return dir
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

// usb is a USB device as it was at one moment.
type usb struct {
	dir, number, serial, model string
}

// usbOf returns the USB device that a directory is part of, or nil.
func (s sysfs) usbOf(dir string) *usb {
	if dir = s.above(dir, "idVendor"); dir == "" {
		return nil
	}
	// The number is read first, for unchanged.
	u := &usb{dir: dir, number: read(dir, "devnum")}
	u.serial, u.model = read(dir, "serial"), labelValue(read(dir, "idVendor")+"_"+read(dir, "idProduct"))
	return u
}

// unchanged reports whether all that has been read since is of the same device, and not of the next in its port.
func (u *usb) unchanged() bool { return u.number != "" && read(u.dir, "devnum") == u.number }

func (u *usb) port() string { return portPrefix + filepath.Base(u.dir) }

func (u *usb) instance() string { return filepath.Base(u.dir) + "#" + u.number }
