//go:build linux

package discover

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	recorded "agent-scheduler.io/agent-scheduler/test/sysfs"
)

// wantLeftOut takes "name: the start of why" for each.
func (m *machine) wantLeftOut(want ...string) {
	m.t.Helper()
	var got []string
	for _, left := range m.scan().LeftOut {
		line := short(left.Name) + ": " + left.Why
		if i := slices.IndexFunc(want, func(start string) bool { return strings.HasPrefix(line, start) }); i >= 0 {
			line = want[i]
		}
		got = append(got, line)
	}
	rostertest.SameLines(m.t, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))...)
}

func TestEachPieceOfHardwareWithoutALabelSaysWhy(t *testing.T) {
	b := newBoard(t, Flags{Disks: true, Deny: []string{"tty*/*"}},
		recorded.EthernetAndArduino, recorded.LonghornVolume, recorded.DisksWithOneID(2), recorded.VirtualFunctions, recorded.NVIDIA)
	b.reboot(1)
	b.wantLeftOut("usb/000001: is a network adapter", "tty/7563331: matches --deny", "disk/naa.60000000000000000e00000000010001: is attached storage",
		"disk/naa.5000000000000000: has an id that two disks have had", "disk/naa.5000000000000000: has an id that two disks have had",
		"gpu/0000-04-00.0: is divided into virtual functions", "NVIDIA card 0000:01:00.0: has no CDI spec yet")
}

func TestASpecWhoseFilesAreOutOfSightIsNamed(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.NVIDIAInContainer)
	b.wantOffered("gpu/" + recorded.SecondUUID + ": t4 nvidia")
	b.must(os.RemoveAll(b.Path("run/nvidia")))
	b.wantLeftOut("CDI device k8s.device-plugin.nvidia.com/gpu="+recorded.SecondUUID+`: needs "/run/nvidia/driver/dev/nvidia1"`, "NVIDIA card 0000:02:00.0: has no CDI spec")

	b.Write("etc/cdi/broken.json", "{")
	b.made.Probe(recorded.Radeon)
	if found, err := b.scanner.Scan(); !strings.Contains(fmt.Sprint(err), "broken.json") || len(found.Labelled) != 1 {
		t.Errorf("a broken spec gives %d devices and the error %v", len(found.Labelled), err)
	}
}

func TestADeviceThatCannotBeReadCostsOnlyItsOwnLabel(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.FTDI("1", "A5"), recorded.FTDI("2", "B7"))
	b.scanner.serials.patience = 200 * time.Millisecond
	serial := b.Path(b.Adapter("ttyUSB0") + "/serial")
	b.must(os.Remove(serial))
	b.must(os.Mkdir(serial, 0o755))
	b.wantOffered("tty/B7: ftdi2 tty")

	// A read of this lasts until it is written to, as one of a device that the kernel has locked.
	b.must(os.Remove(serial))
	b.must(unix.Mkfifo(serial, 0o600))
	b.wantLeftOut("USB device 3-1: does not give its serial: it is busy")
	rostertest.Same(t, "another scan is asked for", b.scan().IsIncomplete, true)
	b.must(os.WriteFile(serial, []byte("A5\n"), 0o600))
	for b.scan().IsIncomplete {
		time.Sleep(time.Millisecond)
	}
	b.wantOffered("tty/A5: ftdi1 tty", "tty/B7: ftdi2 tty")
}

func TestAPTYIsRefused(t *testing.T) {
	b := newBoard(t, Flags{Devices: []string{"modem=/dev/ttyV0"}})
	b.link("dev/ttyV0", b.made.AddCharFile("/dev/pts/3", 136, 3))
	found := b.scan()
	rostertest.Same(t, "mapped", len(found.Mapped), 0)
	rostertest.Same(t, "the reason is given", strings.HasPrefix(found.Refused["modem"], "/dev/ttyV0 is a pty"), true)
}

func TestFilesThatAreNoOneDevicesComeWithIt(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.Radeon, recorded.Speakerphone)
	for label, role := range map[string]string{"gpu.agent-scheduler.io/0000-07-00.0": "kfd", "usb.agent-scheduler.io/SPEAK510": "timer"} {
		device := b.scan().Labelled[label]
		others := slices.DeleteFunc(device.AtUsualPaths, func(node Node) bool { return HasNumber(device.Nodes, node) })
		rostertest.Same(t, label, b.rolesOf(others), role)
	}
}
