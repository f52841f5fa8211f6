//go:build linux

package discover

import (
	"path/filepath"
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

// The classes of USB interfaces.
const (
	hidClass     = "03"
	imagingClass = "06"
	printerClass = "07"
	storageClass = "08"
	hubClass     = "09"
	vendorClass  = "ff"
)

// usbInterface is the directory of one.
type usbInterface string

func (i usbInterface) class() string    { return read(string(i), "bInterfaceClass") }
func (i usbInterface) subclass() string { return read(string(i), "bInterfaceSubClass") }
func (i usbInterface) isPrinter() bool  { return i.class() == printerClass }
func (i usbInterface) has(f file) bool  { return strings.HasPrefix(f.dir, string(i)+"/") }

// isBootInput is true of the interface by which firmware would use a keyboard or a mouse.
func (i usbInterface) isBootInput() bool { return i.class() == hidClass && i.subclass() == "01" }

// isOfPhone is true of Android's debug bridge and fastboot, of Apple's multiplexer, and of file transfer by PTP or MTP.
func (i usbInterface) isOfPhone() bool {
	if i.class() != vendorClass {
		return i.class() == imagingClass
	}
	isApples := i.subclass() == "fe" && read(filepath.Dir(string(i)), "idVendor") == "05ac"
	return isApples || i.subclass() == "42" || (i.subclass() == "ff" && read(string(i), "interface") == "MTP")
}

// whyTheNodes says why the node relies on an interface, or returns "".
func (i usbInterface) whyTheNodes() string {
	switch {
	case i.class() == hubClass:
		return "is a hub"
	case i.class() == storageClass:
		return "is storage, which only --disks offers"
	case exists(string(i), "net") || exists(string(i), "ieee80211"):
		return "is a network adapter"
	}
	return ""
}

// interfaces returns none for a device that is still being set up, is on its way out, or is not authorized.
func (u *usbDevice) interfaces() (all []usbInterface) {
	for _, name := range entries(u.dir) {
		if dir := filepath.Join(u.dir, name); exists(dir, "bInterfaceNumber") {
			all = append(all, usbInterface(dir))
		}
	}
	return all
}

// whyTheNodes says why no container may speak USB to a device, or returns "". A phone or a printer is more than its storage or its network.
func (u *usbDevice) whyTheNodes() string {
	interfaces := u.interfaces()
	if slices.ContainsFunc(interfaces, usbInterface.isOfPhone) || slices.ContainsFunc(interfaces, usbInterface.isPrinter) {
		return ""
	}
	for _, iface := range interfaces {
		if why := iface.whyTheNodes(); why != "" {
			return why
		}
	}
	return ""
}

// usbDevices is for programs that speak USB themselves, and for whatever no other kind fits.
func (s *scan) usbDevices() (phones, others []*candidate) {
	for _, dir := range s.sys.list("bus/usb/devices") {
		// The others are interfaces and root hubs.
		if name := filepath.Base(dir); strings.Contains(name, ":") || !strings.Contains(name, "-") {
			continue
		}
		usb, _ := s.usbOf(dir)
		bus, ok := s.sys.node(dir)
		if usb == nil || usb.dir != dir || !ok {
			continue
		}
		c := s.newUSBCandidate(inventory.USB, usb)
		s.addFiles(c, []Node{bus})
		s.addFiles(c, s.usbFiles(usb, nil))
		c.NodesOwn = whyUSBDeviceIsOwn(usb)
		c.whyNot = usb.whyTheNodes()
		interfaces := usb.interfaces()
		if len(interfaces) == 0 {
			c.whyNot = "has no interfaces: it is not configured, or not authorized"
		}
		if slices.ContainsFunc(interfaces, usbInterface.isOfPhone) {
			phones = append(phones, c)
		} else {
			// An adapter whose ports cannot be read is no other kind of device for that.
			c.isOnlyFormer = len(s.filesOf(dir, "tty")) > 0
			others = append(others, c)
		}
	}
	return phones, others
}

// newUSBCandidate is for a whole device.
func (s *scan) newUSBCandidate(kind inventory.Kind, usb *usbDevice) *candidate {
	return &candidate{
		Device:   Device{Value: usb.model},
		kind:     kind,
		hardware: usb.dir,
		usb:      usb,
		instance: usb.instance(),
		ids:      s.idsOf(usb.serial, "", usb.port),
	}
}

// usbFiles returns those of a device's interfaces, but for the node's own and any that skip, unless nil, is true of.
func (s *scan) usbFiles(usb *usbDevice, skip func(usbInterface) bool) (nodes []Node) {
	interfaces := slices.DeleteFunc(usb.interfaces(), func(i usbInterface) bool { return i.whyTheNodes() != "" || (skip != nil && skip(i)) })
	for _, f := range s.files {
		if f.hardware == usb.dir && slices.ContainsFunc(interfaces, func(i usbInterface) bool { return i.has(f) }) {
			nodes = append(nodes, f.Node)
		}
	}
	return nodes
}

// mayHaveKeys is true of every HID interface of a keyboard, since it may send its keys on any.
func (u *usbDevice) mayHaveKeys(i usbInterface) bool {
	return i.class() == hidClass && whyUSBDeviceIsOwn(u) != ""
}

// addOtherUSBFiles completes a device of another kind than usb. The file of the bus reaches every interface, so it comes only if none is the node's.
func (s *scan) addOtherUSBFiles(c *candidate) {
	s.addFiles(c, s.usbFiles(c.usb, c.usb.mayHaveKeys))
	if bus, ok := s.sys.node(c.usb.dir); ok && c.usb.whyTheNodes() == "" && whyUSBDeviceIsOwn(c.usb) == "" {
		s.addFiles(c, []Node{bus})
	}
}
