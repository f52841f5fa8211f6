package sysfs

import (
	"os"
	"path/filepath"
	"strings"
)

// The recordings lack the attributes that tell a node's own devices. These methods add them.

// SetConsoles writes the kernel's list of consoles, such as "tty0 ttyS0".
func (m *Machine) SetConsoles(names string) {
	m.t.Helper()
	m.Write("sys/class/tty/console/active", names+"\n")
}

// MakeBootInput gives the first interface of the USB device with that serial the subclass of a keyboard or a mouse.
func (m *Machine) MakeBootInput(serial string) {
	m.t.Helper()
	devices, err := os.ReadDir(m.Path("sys/bus/usb/devices"))
	m.must(err)
	for _, device := range devices {
		dir := "sys/bus/usb/devices/" + device.Name()
		if found, _ := os.ReadFile(m.Path(dir + "/serial")); strings.TrimSpace(string(found)) == serial {
			m.Write(filepath.Join(dir, device.Name()+":1.0", "bInterfaceSubClass"), "01\n")
			return
		}
	}
	m.t.Fatalf("no USB device has the serial %q", serial)
}

// Partition gives a disk, such as sda, a partition.
func (m *Machine) Partition(disk string) {
	m.t.Helper()
	m.Write("sys/block/"+disk+"/"+disk+"1/partition", "1\n")
}

// Examine writes udev's record of a disk.
func (m *Machine) Examine(disk, record string) {
	m.t.Helper()
	number, err := os.ReadFile(m.Path("sys/block/" + disk + "/dev"))
	m.must(err)
	m.Write("run/udev/data/b"+strings.TrimSpace(string(number)), record)
}
