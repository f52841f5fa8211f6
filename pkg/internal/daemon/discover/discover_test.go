//go:build linux

package discover

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/seeded"
	recorded "agent-scheduler.io/agent-scheduler/test/sysfs"
)

func TestMain(m *testing.M) { seeded.Main(m, 300) }

// machine is a recording, and a scanner on it.
type machine struct {
	*recorded.Machine
	t       *testing.T
	options Options
	scanner *Scanner
}

func newMachine(t *testing.T, flags Flags) *machine {
	return scanning(t, recorded.NewMachine(t, recorded.TwoAdapters), flags)
}

func scanning(t *testing.T, on *recorded.Machine, flags Flags) *machine {
	m := &machine{Machine: on, t: t}
	flags.HostRoot = m.Root
	flags.Sysfs = m.Path("sys")
	flags.KubeletDir = m.Path("kubelet")
	flags.SharedSerials = SharedSerials
	var err error
	m.options, err = flags.Options()
	m.must(errors.Join(err, os.MkdirAll(m.Path(StateDir), 0o700), os.MkdirAll(m.options.PluginDir, 0o700)))
	m.scanner = NewScanner(m.options)
	return m
}

// scan also stores what the daemon would.
func (m *machine) scan() Found {
	m.t.Helper()
	found, err := m.scanner.Scan()
	m.must(errors.Join(err, m.scanner.Remember()))
	return found
}

func (m *machine) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

// lines returns "id=value paths" for each device of a kind.
func (m *machine) lines(kind string) (lines []string) {
	m.t.Helper()
	found := m.scan()
	for _, label := range slices.Sorted(maps.Keys(found.Labelled)) {
		if id, ok := strings.CutPrefix(label, kind+".agent-scheduler.io/"); ok {
			d := found.Labelled[label]
			lines = append(lines, strings.TrimSpace(id+"="+d.Value+" "+strings.Join(d.Paths(), " ")+" "+d.CDI))
		}
	}
	return lines
}

func (m *machine) want(kind string, lines ...string) {
	m.t.Helper()
	rostertest.SameLines(m.t, m.lines(kind), lines...)
}

// mknod skips the test for a user who may not.
func (m *machine) mknod(path string, major, minor uint32) {
	m.t.Helper()
	m.must(os.MkdirAll(filepath.Dir(m.Path(path)), 0o755))
	err := unix.Mknod(m.Path(path), unix.S_IFCHR, int(unix.Mkdev(major, minor)))
	if errors.Is(err, unix.EPERM) {
		m.t.Skip("making a device file takes root")
	}
	m.must(err)
}

func (m *machine) link(path, target string) {
	m.t.Helper()
	m.must(errors.Join(os.MkdirAll(filepath.Dir(m.Path(path)), 0o755), os.Symlink(target, m.Path(path))))
}

// linkDevice links a path below sysfs to a device's directory, as the kernel does.
func (m *machine) linkDevice(path, dir string) {
	_, below, _ := strings.Cut(dir, "/devices/")
	m.link("sys/"+path, strings.Repeat("../", strings.Count(path, "/"))+"devices/"+below)
}

// addNode gives a directory of sysfs a device of a class, as a driver would.
func (m *machine) addNode(parent, class, name string, major, minor int) string {
	dir := filepath.Join(parent, class, name)
	m.Write(dir+"/uevent", fmt.Sprintf("MAJOR=%d\nMINOR=%d\nDEVNAME=%s\n", major, minor, name))
	m.linkDevice("class/"+class+"/"+name, dir)
	m.linkDevice(fmt.Sprintf("dev/char/%d:%d", major, minor), dir)
	m.link(dir+"/device", "../..")
	m.link(dir+"/subsystem", "class/"+class)
	return dir
}

const (
	firstPort  = "A50285BI=ftdi_sio /dev/ttyUSB0"
	secondPort = "B7710XQ2=ftdi_sio /dev/ttyUSB1"
	console    = "ttyS0=serial /dev/ttyS0"
	pen        = "PEN_7_B-8135208b4e"
	inner      = "INNER7=3 /dev/vda"
	stick      = "STICK042=8 /dev/sda"
)

func (m *machine) usbIDs() (ids []string) {
	m.t.Helper()
	for _, line := range m.lines("usb") {
		id, _, _ := strings.Cut(line, "=")
		ids = append(ids, id)
	}
	return ids
}

// usbWithSerial returns the directory of the USB device that has a serial.
func (m *machine) usbWithSerial(serial string) string {
	for _, name := range entries(m.Path("sys/bus/usb/devices")) {
		if dir := "sys/bus/usb/devices/" + name; read(m.Path(dir), "serial") == serial {
			return m.Above(dir, "idVendor")
		}
	}
	m.t.Fatalf("no USB device has the serial %q", serial)
	return ""
}

func TestARecordedMachine(t *testing.T) {
	m := newMachine(t, Flags{Disks: true})
	m.want("tty", firstPort, secondPort, console)
	m.want("video", "port-vivid.0=vivid /dev/video0 /dev/video1 /dev/media0")
	m.want("gpu", "0000-00-09.0=1af4_1050 /dev/dri/renderD128 /dev/dri/card0")
	m.want("disk", inner, stick)
	rostertest.SameLines(t, m.usbIDs(), "KEYS01", pen)

	m.Load(recorded.FirstSwapped)
	m.want("tty", secondPort, "C3009ZZ7=ftdi_sio /dev/ttyUSB0", console)
	newMachine(t, Flags{}).want("disk")
}

func TestAllowAndDeny(t *testing.T) {
	m := newMachine(t, Flags{Allow: []string{"tty*/*", "usb.agent-scheduler.io/*=0627_*"}, Deny: []string{"*/ttyS0", "usb.agent-scheduler.io/KEYS*", "tty.agent-scheduler.io/B*=ftdi_sio"}})
	m.want("tty", firstPort)
	m.want("gpu")
	// The adapter that is denied as a port does not come back as a USB device.
	rostertest.SameLines(t, m.usbIDs(), pen)
}

func TestAUSBCameraIsOneDeviceOfOneKind(t *testing.T) {
	m := newMachine(t, Flags{Deny: []string{"*/port-vivid.0"}})
	device := m.usbWithSerial("KEYS01")
	iface := filepath.Join(device, filepath.Base(device)+":1.0")
	m.Write(m.addNode(iface, "video4linux", "video10", 81, 10)+"/index", "1\n")
	m.Write(m.addNode(iface, "video4linux", "video9", 81, 9)+"/index", "0\n")
	m.want("video", "KEYS01=0627_0001 /dev/video9 /dev/video10 /dev/bus/usb/001/002")
	rostertest.SameLines(t, m.usbIDs(), pen)

	// A driver that comes late changes the label, and leaves the old one for a holder.
	m.addNode(iface, "tty", "ttyACM0", 166, 0)
	rostertest.SameLines(t, m.scan().Former["video.agent-scheduler.io/KEYS01"].Successors, "tty.agent-scheduler.io/KEYS01")
	m.want("video")
	m.want("tty", firstPort, secondPort, "KEYS01=usbhid /dev/ttyACM0", console)
}

func TestANetworkAdapterIsLeftToTheNode(t *testing.T) {
	m := newMachine(t, Flags{})
	device := m.usbWithSerial("KEYS01")
	m.must(os.Mkdir(m.Path(filepath.Join(device, filepath.Base(device)+":1.0", "net")), 0o755))
	rostertest.SameLines(t, m.usbIDs(), pen)
}

func TestHardwareThatHasANameGetsNoOther(t *testing.T) {
	m := newMachine(t, Flags{Disks: true, Devices: []string{"rs232=/dev/serial/first", "screen=/dev/dri/card0", "gone=/dev/ttyUSB7", "out=/dev/escape"}})
	m.mknod("dev/ttyUSB0", 188, 0)
	m.mknod("dev/ttyUSB1", 188, 1)
	m.mknod("dev/dri/card0", 226, 0)
	m.link("dev/serial/first", "/dev/ttyUSB0")
	m.link("dev/escape", "../../../../../../dev/null")
	m.want("tty", secondPort, console)
	m.want("gpu")
	m.link("dev/agents/B7710XQ2", "../ttyUSB1")
	m.want("tty", console)
	rostertest.SameLines(t, m.usbIDs(), "KEYS01", pen)

	found, _ := m.scanner.Scan()
	rostertest.SameLines(t, slices.Sorted(maps.Keys(found.Mapped)), "rs232", "screen")
	rostertest.Same(t, "the mapped port", found.Mapped["rs232"].Nodes[0].Number(), Node{Major: 188})
}

func TestADiskThatIsInUseIsNotOffered(t *testing.T) {
	partition := func(m *machine) string {
		dir := m.Above("sys/block/sda", "size") + "/sda1"
		m.Write(dir+"/partition", "1\n")
		m.linkDevice("dev/block/8:1", dir)
		m.linkDevice("class/block/sda1", dir)
		return dir
	}
	for name, use := range map[string]func(*machine){
		"mounted": func(m *machine) { m.Write("proc/1/mountinfo", "25 1 8:0 / /srv/my\\040media rw - ext4 /dev/root rw\n") },
		"a partition mounted": func(m *machine) {
			partition(m)
			m.Write("proc/1/mountinfo", "25 1 8:1 / / rw shared:1 - ext4 /dev/sda1 rw\n")
		},
		"swap": func(m *machine) {
			partition(m)
			m.Write("proc/swaps", "Filename Type Size Used Priority\n/dev/sda1 partition 8 0 -2\n")
		},
		"held":             func(m *machine) { m.Write(partition(m)+"/holders/dm-0", "") },
		"in a btrfs":       func(m *machine) { m.linkDevice("fs/btrfs/4e1b/devices/sda", m.Above("sys/block/sda", "size")) },
		"without a medium": func(m *machine) { m.Write("sys/block/sda/size", "0\n") },
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t, Flags{Disks: true})
			use(m)
			m.want("disk", inner)
		})
	}
	m := newMachine(t, Flags{Disks: true})
	m.must(os.Remove(m.Path("proc/1/mountinfo")))
	if found, err := m.scanner.Scan(); err == nil || found.Labelled["disk.agent-scheduler.io/INNER7"].Label != "" || len(found.Labelled) == 0 {
		t.Errorf("without the mounts: got %v and the error %v", slices.Collect(maps.Keys(found.Labelled)), err)
	}
}

// Each file and link of an adapter goes in turn, as if the scan had come just too late for it.
func TestADeviceMayVanishAtAnyPointOfAScan(t *testing.T) {
	m := newMachine(t, Flags{Disks: true})
	var paths []string
	for _, dir := range []string{m.Adapter("ttyUSB0"), m.usbWithSerial("STICK042")} {
		m.must(filepath.WalkDir(m.Path(dir), func(path string, _ fs.DirEntry, err error) error {
			paths = append(paths, path)
			return err
		}))
	}
	for _, path := range paths {
		m.must(os.Rename(path, m.Path("away")))
		if lines := m.lines("tty"); !slices.Contains(lines, secondPort) {
			t.Errorf("without %s, the other adapter is lost: %v", path, lines)
		}
		m.must(os.Rename(m.Path("away"), path))
	}
	m.want("tty", firstPort, secondPort, console)

	m.must(os.Remove(m.Path("sys")))
	if _, err := m.scanner.Scan(); !errors.Is(err, ErrUnreadable) {
		t.Errorf("without sysfs the error is %v", err)
	}
}

func TestSizes(t *testing.T) {
	m := newMachine(t, Flags{Filesystems: []string{"state=/proc/1", "media=/srv/media"}})
	var stat unix.Statfs_t
	m.must(unix.Statfs(m.Root, &stat))
	sizes, err := Sizes(m.options)
	rostertest.Same(t, "the labels", fmt.Sprint(sizes), fmt.Sprintf("map[size.agent-scheduler.io/state:%d]", int64(stat.Blocks)*stat.Frsize>>30))
	if err == nil || !strings.Contains(err.Error(), "/srv/media") {
		t.Errorf("the error is %v", err)
	}
}

func TestBadFlagsAreAllNamed(t *testing.T) {
	_, err := Flags{
		Allow: []string{"ttyUSB0", "tty.example.com/*"}, Deny: []string{"usb.agent-scheduler.io/[a"}, Filesystems: []string{"my media=/srv", "media"},
		Devices: []string{"rs232=ttyS0", "a=/dev/../etc/shadow", "tty.agent-scheduler.io/x=/dev/ttyS0", "b=/dev/x", "b=/dev/y"},
	}.Options()
	lines := strings.Split(fmt.Sprint(err), "\n")
	for i, want := range []string{
		`--allow "ttyUSB0" can match no device`, `"tty.example.com/*" can match no device`, `--deny "usb`, "an absolute path, such as rs232=/dev/ttyS0", "must be under /dev",
		"makes such labels itself", `already has the path "/dev/x"`, "is not a label key", "such as media=/srv/media",
	} {
		if i >= len(lines) || !strings.Contains(lines[i], want) {
			t.Fatalf("line %d lacks %q:\n%v", i+1, want, err)
		}
	}
}
