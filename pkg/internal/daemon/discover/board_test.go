//go:build linux

package discover

import (
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	recorded "agent-scheduler.io/agent-scheduler/test/sysfs"
)

// board is made-up hardware, and a scanner on it.
type board struct {
	*machine
	made     *recorded.Board
	fixtures []recorded.Fixture
}

func newBoard(t *testing.T, flags Flags, fixtures ...recorded.Fixture) *board {
	made := recorded.NewBoard(t, fixtures...)
	return &board{machine: scanning(t, made.Machine, flags), made: made, fixtures: fixtures}
}

// reboot leaves the specs unwritten.
func (b *board) reboot(seed uint64) {
	b.made.Boot(rand.New(rand.NewPCG(seed, 0)), b.fixtures...)
	b.scanner = NewScanner(b.options)
}

func short(label string) string { return strings.Replace(label, ".agent-scheduler.io", "", 1) }

func (b *board) rolesOf(nodes []Node) string {
	var roles []string
	for _, node := range nodes {
		roles = append(roles, b.made.Roles[node.Path])
	}
	return strings.Join(roles, ", ")
}

// offered returns "kind/id: roles" for each device that an agent could get. The roles after the first are sorted.
func (b *board) offered() (lines []string) {
	found := b.scan()
	for _, label := range slices.Sorted(maps.Keys(found.Labelled)) {
		device := found.Labelled[label]
		nodes := slices.Clone(device.Nodes)
		slices.SortFunc(nodes[1:], func(x, y Node) int { return strings.Compare(b.made.Roles[x.Path], b.made.Roles[y.Path]) })
		if device.NodesOwn == "" {
			lines = append(lines, short(label)+": "+b.rolesOf(nodes))
		}
	}
	return lines
}

func (b *board) wantOffered(lines ...string) {
	b.t.Helper()
	rostertest.SameLines(b.t, b.offered(), lines...)
}

func TestEightPortsOnOneInterfaceAreEightDevices(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.OctalAdapter("3", "BC8E"))
	var want []string
	for _, channel := range "01234567" {
		want = append(want, "tty/BC8E-p"+string(channel)+": octal3 channel "+string(channel))
	}
	b.wantOffered(want...)
	// The names of these sort in another order than their numbers.
	b.made.UnplugUSB("octal3 bus", false)
	b.made.Probe(b.fixtures...)
	b.wantOffered(want...)

	b.Write("sys/class/tty/ttyCH9344USB9/uevent", "")
	b.wantOffered(slices.Delete(want, 1, 2)...)

	// The first has gone, and the others are about to.
	b.must(os.RemoveAll(b.Path(b.Above("sys/class/tty/ttyCH9344USB8", "uevent"))))
	b.wantOffered()
}

func TestPortsKeepTheirIDsWhenControllersTradeBusNumbers(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.AdaptersWithoutSerials)
	for seed := range uint64(6) {
		b.wantOffered("tty/port-1-2.0: left tty", "tty/port-3-2.0: right tty")
		b.reboot(seed)
	}
}

func TestTwinsKeepTheirPortsWhicheverIsProbedFirst(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.FTDI("1", "CLONE"), recorded.FTDI("2", "CLONE"))
	b.scan()
	b.wantOffered("tty/port-3-1.0: ftdi1 tty", "tty/port-3-2.0: ftdi2 tty")
	b.fixtures = b.fixtures[1:]
	b.reboot(1)
	b.wantOffered("tty/port-3-2.0: ftdi2 tty")
}

func TestAPhoneIsOneUSBDevice(t *testing.T) {
	newBoard(t, Flags{}, recorded.PhoneWithModem, recorded.TetheringPhones, recorded.EthernetAndArduino).wantOffered(
		"tty/7563331: arduino tty", "usb/00008101000A: iphone bus", "usb/29151FDH2: pixel bus", "usb/R58M12ABCDE: galaxy bus, galaxy tty")
}

func TestADeviceBringsAllItsFilesAndNoOthers(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.Speakerphone, recorded.Printer, recorded.Keyboard, recorded.Webcam("6", "C"), recorded.FTDI("1", "A5"))
	b.wantOffered(
		"tty/A5: ftdi1 tty",
		"usb/CN12345: printer bus, printer lp",
		"usb/SPEAK510: speakerphone bus, speakerphone control, speakerphone hidraw, speakerphone pcmD0c, speakerphone pcmD0p",
		"video/C: C6 video 0, C6 bus, C6 control, C6 media, C6 pcmD0c, C6 pcmD0p, C6 video 1")
}

func TestACameraBringsNoFileThatCouldReadItsKeys(t *testing.T) {
	newBoard(t, Flags{}, recorded.DocumentCamera).wantOffered("video/DOC1: document video 0, document media")
}

func TestARaspberryPisCodecsAreNoCameras(t *testing.T) {
	newBoard(t, Flags{}, recorded.RaspberryPi).wantOffered(
		"codec/port-bcm2835-codec: bcm2835-codec video 0, bcm2835-codec media, bcm2835-codec video 1, bcm2835-codec video 2",
		"codec/port-bcm2835-isp: bcm2835-isp video 0, bcm2835-isp media, bcm2835-isp video 1",
		"codec/port-feb10000.codec: rpivid video 0, rpivid media",
		"video/port-fe801000.csi: unicam video 0, unicam media, unicam video 1")
}

func TestTheBoardsBusesAreOffUntilTheyAreIncluded(t *testing.T) {
	const sound = "sound/port-0000-00-1f.3: hda control, hda pcmD0c, hda pcmD0p"
	newBoard(t, Flags{}, recorded.BoardBuses).wantOffered(sound)
	newBoard(t, Flags{Include: []string{"*/*"}}, recorded.BoardBuses).wantOffered(
		"gpio/port-fe200000.gpio: header gpio", "gpio/port-fe804000.i2c-0020: expander gpio",
		"i2c/port-0000-00-15.0-i2c_designware: lpss i2c", "i2c/port-fe804000.i2c: main i2c, channel i2c",
		sound, "spi/port-fe204000.spi-0: spi.0", "spi/port-fe204000.spi-1: spi.1")
}

func TestAcceleratorsGoByTheirPCIAddresses(t *testing.T) {
	newBoard(t, Flags{}, recorded.Accelerators).wantOffered("accel/port-0000-00-0b.0: npu", "accel/port-0000-09-00.0: apex",
		"accel/port-0000-0a-00.0: hailo 0000:0a:00.0", "accel/port-0000-0b-00.0: hailo 0000:0b:00.0")
}

func TestAttachedStorageIsNotOfferedEvenIfItIsIncluded(t *testing.T) {
	newBoard(t, Flags{Disks: true}, recorded.LonghornVolume, recorded.NVMe).wantOffered("disk/S649NX00: Samsung SSD 980")
	newBoard(t, Flags{Disks: true, Include: []string{"*/*"}}, recorded.LonghornVolume).wantOffered()
}

func TestAnIDThatTwoDisksHaveHadIsNeverTrusted(t *testing.T) {
	b := newBoard(t, Flags{Disks: true}, recorded.DisksWithOneID(2))
	b.wantOffered()
	b.scan()
	b.fixtures = []recorded.Fixture{recorded.DisksWithOneID(1)}
	b.reboot(1)
	b.wantOffered()
	_, isGiven := b.scan().Device("disk.agent-scheduler.io/naa.5000000000000000")
	rostertest.Same(t, "a holder from before the reboot gets the disk that is left", isGiven, false)
}

func TestOneNVIDIACardHasOneLabelWhicheverSpecsListIt(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.NVIDIA)
	b.wantOffered("gpu/" + recorded.FirstUUID + ": rtx nvidia, rtx card, rtx render")
}

func TestAnNVIDIACardHasNoLabelBeforeItsSpec(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.NVIDIA)
	b.reboot(1)
	b.wantOffered()
	b.made.Specs[2]() // the operator's, which has only "all"
	b.wantOffered()
	b.made.Specs[1]()
	b.wantOffered("gpu/" + recorded.FirstUUID + ": rtx nvidia")
}

func TestACardThatHasGoneByItsUUIDWaitsForThat(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.NVIDIA)
	byIndex := func() {
		b.made.Specs = nil
		b.made.Spec("etc/cdi/old.yaml", "nvidia.com/gpu", recorded.CDIDevice("0", "/dev/nvidia0"))
		b.made.WriteSpecs()
	}
	b.reboot(1)
	byIndex()
	b.wantOffered("gpu/0: rtx nvidia")
	b.reboot(2)
	b.made.WriteSpecs()
	b.scan()
	b.scan()
	b.reboot(3)
	byIndex()
	b.wantOffered()
}

func TestThePartsOfACardAreDevicesAndTheWholeIsNot(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.NVIDIAInParts)
	b.made.Spec("etc/cdi/old.yaml", "nvidia.com/gpu", recorded.CDIDevice(recorded.FirstUUID, "/dev/nvidia2"))
	b.made.WriteSpecs()
	b.wantOffered("gpu/"+recorded.FirstPart+": "+recorded.FirstPart, "gpu/"+recorded.SecondPart+": "+recorded.SecondPart)
}

func TestASpecThatHasAnotherCardsFilesGivesNothing(t *testing.T) {
	b := newBoard(t, Flags{}, recorded.NVIDIA, recorded.Radeon)
	b.reboot(1)
	b.made.Specs = nil
	b.made.Spec("etc/cdi/old.yaml", "nvidia.com/gpu", recorded.CDIDevice(recorded.FirstUUID, "/dev/nvidia0", b.made.PathOf("radeon render")))
	b.made.WriteSpecs()
	b.wantOffered("gpu/0000-07-00.0: radeon render, radeon card")
	rostertest.Same(t, "the Radeon's CDI device", b.scan().Labelled["gpu.agent-scheduler.io/0000-07-00.0"].CDI, "")
}

func TestIntelsSpecChangesNoID(t *testing.T) {
	newBoard(t, Flags{}, recorded.IntelCards).want("gpu",
		"0000-00-02.0=8086_46a6 /dev/dri/renderD128 /dev/dri/card0", "0000-03-00.0=8086_56a5 /dev/dri/renderD129 /dev/dri/card1 intel.cdi.k8s.io/gpu=card1")
}

func TestOnlyTheVirtualFunctionsOfACardAreOffered(t *testing.T) {
	newBoard(t, Flags{}, recorded.VirtualFunctions).wantOffered("gpu/0000-04-00.1: flex0 render, flex0 card", "gpu/0000-04-00.2: flex1 render, flex1 card")
}
