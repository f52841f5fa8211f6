package sysfs

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// Board is a machine with made-up hardware, laid out as the drivers' sources say. Like a kernel, it numbers things as they are probed.
type Board struct {
	*Machine
	// Roles says, by its path on the node, what each device file leads to. A role is the same after every boot.
	Roles map[string]string
	// Specs has a function for each vendor's spec of this boot, which writes it.
	Specs []func()

	// random is nil if everything is probed in order.
	random *rand.Rand
	// next has the next number of each series, and buses the directory of each USB controller's bus.
	next  map[string]int
	buses map[string]string
}

// Fixture is some hardware.
type Fixture func(*Board)

// NewBoard boots one in order, with all its specs. It skips the test for a user who may not make device files.
func NewBoard(t testing.TB, fixtures ...Fixture) *Board {
	t.Helper()
	return BoardOn(NewMachine(t, TwoAdapters), fixtures...)
}

// BoardOn is NewBoard in place of a machine's recording.
func BoardOn(m *Machine, fixtures ...Fixture) *Board {
	b := &Board{Machine: m}
	b.Boot(nil, fixtures...)
	b.WriteSpecs()
	return b
}

// Boot clears what a reboot does, and probes the fixtures. With a source of randomness, the order and the numbers are its own.
func (b *Board) Boot(random *rand.Rand, fixtures ...Fixture) {
	b.t.Helper()
	for _, dir := range []string{"sys", "dev", "run", "var/run", "etc/cdi"} {
		b.must(os.RemoveAll(b.Path(dir)))
	}
	for _, dir := range []string{"sys/class", "dev/agent-scheduler", "var/run/cdi", "etc/cdi"} {
		b.must(os.MkdirAll(b.Path(dir), 0o755))
	}
	b.random = random
	b.Roles = map[string]string{}
	b.Specs = nil
	b.next = map[string]int{"bus": 1}
	b.buses = map[string]string{}
	b.Probe(usbController(onboard), usbController(addOnCard))
	b.Probe(fixtures...)
}

// Probe adds hardware.
func (b *Board) Probe(fixtures ...Fixture) {
	order := make([]int, len(fixtures))
	for i := range order {
		order[i] = i
	}
	if b.random != nil {
		order = b.random.Perm(len(fixtures))
	}
	for _, i := range order {
		fixtures[i](b)
	}
}

// WriteSpecs writes those that have yet to be.
func (b *Board) WriteSpecs() {
	for _, write := range b.Specs {
		write()
	}
	b.Specs = nil
}

// take returns the first of that many numbers of a series. At random it skips some, as if other devices had been there.
func (b *Board) take(series string, count int) int {
	if b.random != nil {
		b.next[series] += b.random.IntN(3)
	}
	b.next[series] += count
	return b.next[series] - count
}

// link makes a relative link between two paths of sysfs, unless it is there.
func (b *Board) link(at, target string) {
	b.t.Helper()
	relative, err := filepath.Rel(filepath.Dir(at), target)
	b.must(errors.Join(err, os.MkdirAll(filepath.Dir(b.Path(at)), 0o755)))
	if err := os.Symlink(relative, b.Path(at)); !errors.Is(err, os.ErrExist) {
		b.must(err)
	}
}

// set writes attributes, each given as NAME=VALUE.
func (b *Board) set(dir string, attributes ...string) {
	for _, attribute := range attributes {
		name, value, _ := strings.Cut(attribute, "=")
		b.Write(dir+"/"+name, value+"\n")
	}
}

// onBus adds a device of a bus, and returns its directory. The driver may be empty.
func (b *Board) onBus(parent, bus, name, driver string, attributes ...string) string {
	dir := parent + "/" + name
	b.set(dir, append(attributes, "uevent=")...)
	b.link(dir+"/subsystem", "sys/bus/"+bus)
	b.link("sys/bus/"+bus+"/devices/"+name, dir)
	if driver != "" {
		b.link(dir+"/driver", "sys/bus/"+bus+"/drivers/"+driver)
		b.link("sys/bus/"+bus+"/drivers/"+driver+"/"+name, dir)
	}
	return dir
}

// inClass adds a device of a class, and returns its directory. The kernel puts a directory of the class's name between it and a parent on a bus.
func (b *Board) inClass(parent, class, name string, attributes ...string) string {
	dir := parent + "/" + class + "/" + name
	if subsystem, _ := os.Readlink(b.Path(parent + "/subsystem")); strings.Contains(subsystem, "class/") {
		dir = parent + "/" + name
	}
	b.set(dir, append(attributes, "uevent=")...)
	b.link(dir+"/subsystem", "sys/class/"+class)
	b.link("sys/class/"+class+"/"+name, dir)
	if parent != virtual {
		b.must(os.Symlink(strings.Repeat("../", strings.Count(dir, "/")-strings.Count(parent, "/")+1)+filepath.Base(parent), b.Path(dir+"/device")))
	}
	return dir
}

const virtual = "sys/devices/virtual"

// giveFile gives a device a number and a file, whose path below /dev is name. It returns the whole path.
func (b *Board) giveFile(dir, name string, major, minor int, role string) string {
	b.Write(dir+"/uevent", fmt.Sprintf("MAJOR=%d\nMINOR=%d\nDEVNAME=%s\n", major, minor, name))
	index := "char"
	kind := uint32(unix.S_IFCHR)
	if strings.Contains(dir, "/block/") || strings.Contains(dir, "/nvme/") {
		index = "block"
		kind = unix.S_IFBLK
	}
	b.link(fmt.Sprintf("sys/dev/%s/%d:%d", index, major, minor), dir)
	return b.mknod("/dev/"+name, kind, major, minor, role)
}

func (b *Board) mknod(path string, kind uint32, major, minor int, role string) string {
	b.t.Helper()
	b.must(os.MkdirAll(filepath.Dir(b.Path(path)), 0o755))
	err := unix.Mknod(b.Path(path), kind, int(unix.Mkdev(uint32(major), uint32(minor))))
	if errors.Is(err, unix.EPERM) {
		b.t.Skip("making a device file takes root")
	}
	b.must(err)
	b.Roles[path] = role
	return path
}

// addFile adds the next device of a class whose files are numbered, such as hidraw3. The pattern has the path below /dev.
func (b *Board) addFile(parent, class, pattern string, major int, role string, attributes ...string) {
	number := b.take(fmt.Sprint(major), 1)
	name := fmt.Sprintf(pattern, number)
	b.giveFile(b.inClass(parent, class, filepath.Base(name), attributes...), name, major, number, role)
}

// AddCharFile makes a device file that sysfs does not know.
func (b *Board) AddCharFile(path string, major, minor int) string {
	return b.mknod(path, unix.S_IFCHR, major, minor, path)
}

// PathOf returns the file that has a role.
func (b *Board) PathOf(role string) string {
	b.t.Helper()
	for path, has := range b.Roles {
		if has == role {
			return path
		}
	}
	b.t.Fatalf("no file has the role %q", role)
	return ""
}

// UnplugUSB removes the USB device that has a file with that role. With isReused, the next device gets the numbers of the first that was probed.
func (b *Board) UnplugUSB(role string, isReused bool) {
	b.t.Helper()
	var stat unix.Stat_t
	b.must(unix.Stat(b.Path(b.PathOf(role)), &stat))
	dir := b.Above(fmt.Sprintf("sys/dev/char/%d:%d", unix.Major(stat.Rdev), unix.Minor(stat.Rdev)), "idVendor")
	b.must(os.RemoveAll(b.Path(dir)))
	for _, pattern := range []string{"sys/dev/char/*", "sys/class/*/*", "sys/bus/*/devices/*", "sys/bus/*/drivers/*/*"} {
		links, _ := filepath.Glob(b.Path(pattern)) // the patterns are sound
		for _, link := range links {
			if _, err := os.Stat(link); err != nil {
				b.must(os.Remove(link))
			}
		}
	}
	name, _, _ := strings.Cut(role, " ")
	for path, has := range b.Roles {
		if strings.HasPrefix(has, name+" ") {
			b.must(os.Remove(b.Path(path)))
			delete(b.Roles, path)
		}
	}
	for series := range b.next {
		// A bus never gives the next device the number that has just become free.
		if isReused && !strings.HasPrefix(series, "sys/") {
			delete(b.next, series)
		}
	}
}

func (b *Board) pci(address, model, driver string) string {
	vendor, device, _ := strings.Cut(model, ":")
	return b.onBus("sys/devices/pci0000:00", "pci", address, driver, "vendor=0x"+vendor, "device=0x"+device)
}

func (b *Board) platform(name, driver string) string {
	return b.onBus("sys/devices/platform", "platform", name, driver)
}

// soundCard follows sound/core/init.c.
func (b *Board) soundCard(parent, role string) {
	number := b.take("sound card", 1)
	card := b.inClass(parent, "sound", fmt.Sprint("card", number))
	for _, pattern := range []string{"pcmC%dD0p", "pcmC%dD0c", "controlC%d"} {
		name := fmt.Sprintf(pattern, number)
		b.giveFile(b.inClass(card, "sound", name), "snd/"+name, 116, 34+b.take("116", 1), role+" "+strings.ReplaceAll(pattern, "C%d", ""))
	}
	if _, exists := b.Roles["/dev/snd/timer"]; !exists {
		b.giveFile(b.inClass(virtual, "sound", "timer"), "snd/timer", 116, 33, "timer")
	}
}

// videoNodes adds one for each name, and a media controller.
func (b *Board) videoNodes(parent, role string, names ...string) {
	for i, name := range names {
		b.addFile(parent, "video4linux", "video%d", 81, fmt.Sprint(role, " video ", i), "name="+name, fmt.Sprint("index=", i))
	}
	number := b.take("media", 1)
	name := fmt.Sprint("media", number)
	b.giveFile(b.onBus(parent, "media", name, ""), name, 239, number, role+" media")
}
