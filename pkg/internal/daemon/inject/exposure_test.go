//go:build linux

package inject

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/sysfs"
)

// bench is a driver and a scanner on made-up hardware.
type bench struct {
	*holding
	*sysfs.Board
	scanner *discover.Scanner
}

func newBench(t *testing.T, fixtures ...sysfs.Fixture) *bench {
	b := &bench{holding: &holding{t: t, clock: clocktesting.NewFakePassiveClock(time.Unix(1000, 0))}, Board: sysfs.NewBoard(t, fixtures...)}
	b.restart()
	return b
}

func (b *bench) restart() {
	options, optionsErr := discover.Flags{HostRoot: b.Root, Sysfs: b.Path("sys"), KubeletDir: b.Path("kubelet")}.Options()
	var err error
	b.Driver, err = NewDriver(klog.Logger{}, nil, Config{Node: "n", Discovery: options, Clock: b.clock, Mounts: noMounts(b.t)})
	rostertest.Same(b.t, "the error", errors.Join(optionsErr, err), nil)
	b.scanner = discover.NewScanner(options)
	b.scan()
}

// scan looks twice, so that nothing is still settling.
func (b *bench) scan() (outcome Outcome) {
	for range 2 {
		found, err := b.scanner.Scan()
		rostertest.Same(b.t, "the error", err, nil)
		outcome = b.after(5*time.Second, found)
	}
	return outcome
}

// give prepares a pod's claim on one device, which has the value that it has now.
func (b *bench) give(pod types.UID, label string, request ledger.DeviceRequest) string {
	device, _ := b.found.Device(label)
	_, err := b.hand(pod, &grant{Pod: pod, Devices: []granted{{Label: label, Value: device.Value, File: "it", Request: request}}})
	return fmt.Sprint(err)
}

func (b *bench) wantReaches(want ...string) {
	b.t.Helper()
	reaches := b.scan().Reaches
	var got []string
	for _, pod := range slices.Sorted(maps.Keys(reaches)) {
		reach := reaches[pod]
		labels := slices.Compact(slices.Sorted(slices.Values(reach.Labels)))
		got = append(got, fmt.Sprintf("%s: %s %v certain=%t", pod, reach.Path, labels, reach.IsCertain))
	}
	rostertest.SameLines(b.t, got, want...)
}

const (
	firstCamera  = "video.agent-scheduler.io/ONE"
	secondCamera = "video.agent-scheduler.io/TWO"
)

func TestAContainerWhoseNumbersGoToAnotherDeviceIsReported(t *testing.T) {
	b := newBench(t, sysfs.Webcam("1", "ONE"))
	b.give("old", firstCamera, ledger.DeviceRequest{})
	b.UnplugUSB("ONE1 bus", true)
	b.wantReaches()
	b.Probe(sysfs.Webcam("1", "TWO"))
	b.wantReaches("old: /dev/video0 [" + secondCamera + "] certain=true")
	b.restart()
	b.wantReaches("old: /dev/video0 [" + secondCamera + "] certain=true")
	rostertest.Same(t, "the new device waits", strings.Contains(b.give("new", secondCamera, ledger.DeviceRequest{}), "another container on node n has ended"), true)

	b.Forget("old", b.scan().Reaches["old"].Exposure)
	found, _ := b.scanner.Scan()
	rostertest.Same(t, "its pod is woken", b.after(0, found).Arrived, true)
	b.wantReaches()
}

// A bootloader is another device with the same numbers.
func TestABorrowerIsReportedOnlyIfItsNumbersGoToAnotherPodsDevice(t *testing.T) {
	for _, isAnothers := range []bool{false, true} {
		b := newBench(t, sysfs.Webcam("1", "ONE"), sysfs.Webcam("2", "TWO"))
		b.give("flash", firstCamera, ledger.DeviceRequest{})
		b.grants["flash"].Borrows = true
		if isAnothers {
			b.give("other", secondCamera, ledger.DeviceRequest{})
		}
		b.UnplugUSB("ONE1 bus", true)
		b.UnplugUSB("TWO2 bus", true)
		b.scan()
		b.Probe(sysfs.Webcam("2", "TWO"))
		b.wantReaches(fmt.Sprintf("flash: /dev/video0 [%s] certain=%t", secondCamera, isAnothers))
	}
}

func TestWhatElseMayGetAContainersNumbers(t *testing.T) {
	const adapter, speaker = "tty.agent-scheduler.io/A5", "usb.agent-scheduler.io/SPEAK510"
	for name, test := range map[string]struct {
		first       sysfs.Fixture
		label, path string
		role        string
		next        sysfs.Fixture
		want        []string
	}{
		"the same camera":     {sysfs.Webcam("1", "ONE"), firstCamera, "", "ONE1 bus", sysfs.Webcam("2", "ONE"), nil},
		"another adapter":     {sysfs.FTDI("1", "A5"), adapter, "", "ftdi1 bus", sysfs.FTDI("1", "B7"), nil},
		"that, with a path":   {sysfs.FTDI("1", "A5"), adapter, "/dev/ttyS9", "ftdi1 bus", sysfs.FTDI("1", "B7"), []string{"old: /dev/ttyS9 [tty.agent-scheduler.io/B7] certain=true"}},
		"the node's keyboard": {sysfs.Speakerphone, speaker, "", "speakerphone bus", sysfs.Keyboard, []string{"old: /dev/hidraw0 [usb.agent-scheduler.io/port-3-5] certain=true"}},
		"a camera's twin in another port": {
			sysfs.Webcam("1", ""), "video.agent-scheduler.io/port-3-1", "", "1 bus", sysfs.Webcam("2", ""), []string{"old: /dev/video0 [video.agent-scheduler.io/port-3-2] certain=true"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t, test.first)
			rostertest.Same(t, "the refusal", b.give("old", test.label, ledger.DeviceRequest{Path: test.path}), "<nil>")
			b.UnplugUSB(test.role, true)
			b.Probe(test.next)
			b.wantReaches(test.want...)
		})
	}
}

func TestADeviceWhoseDriverIsLateIsNotTakenForAnother(t *testing.T) {
	b := newBench(t, sysfs.Webcam("1", "ONE"))
	b.give("old", firstCamera, ledger.DeviceRequest{})
	rostertest.Same(t, "the error", os.RemoveAll(b.Path(b.Above("sys/class/video4linux/video0", "bInterfaceNumber"))), nil)
	rostertest.Same(t, "the error", os.RemoveAll(b.Path("sys/class/video4linux")), nil)
	reach := b.scan().Reaches["old"]
	rostertest.Same(t, "certain", reach.IsCertain, false)
	rostertest.SameLines(t, slices.Compact(reach.Labels), "usb.agent-scheduler.io/ONE")
}

func TestADeviceWhoseFirmwareIsGoneStartsIfItsRequestAllowsThat(t *testing.T) {
	const coral = "usb.agent-scheduler.io/port-1-10"
	b := newBench(t, sysfs.Coral("1a6e:089a"))
	hand := func(pod types.UID, values ...string) error {
		_, err := b.hand(pod, &grant{Pod: pod, Devices: []granted{{Label: coral, Value: "18d1_9302", File: "tpu", Request: ledger.DeviceRequest{Values: values}}}})
		return err
	}
	rostertest.Same(t, "with both values", hand("both", "18d1_9302", "1a6e_089a"), nil)
	rostertest.Same(t, "with none it is refused", hand("none") != nil, true)
	// A Lease of v0.2.0 has none. The scheduler then judges by the roster, and replaces the pod.
	rostertest.Same(t, "the report", fmt.Sprint(b.scan().Replugged), "map[none:{"+coral+" 0}]")
}

func TestHardwareThatALateDriverHasRenamedGoesToOnePod(t *testing.T) {
	b := newBench(t, sysfs.Webcam("1", "ONE"))
	rostertest.Same(t, "the refusal", b.give("early", "usb.agent-scheduler.io/ONE", ledger.DeviceRequest{}), "<nil>")
	rostertest.Same(t, "the second waits", strings.Contains(b.give("late", firstCamera, ledger.DeviceRequest{}), "under another label"), true)
}

func TestACardWhoseNameLeavesItsSpecIsNotGivenAgainAndNobodyIsExposed(t *testing.T) {
	b := newBench(t)
	card := b.AddCharFile("/dev/nvidia0", 195, 0)
	name := func(id string) {
		b.Spec("etc/cdi/nvidia.json", "nvidia.com/gpu", sysfs.CDIDevice(id, card))
		b.WriteSpecs()
		b.scan()
	}
	name("0")
	b.give("old", "gpu.agent-scheduler.io/0", ledger.DeviceRequest{})
	name(sysfs.FirstUUID)
	b.wantReaches("old: /dev/nvidia0 [gpu.agent-scheduler.io/" + sysfs.FirstUUID + "] certain=false")
}

func TestAKeyboardIsNoOtherValueOfADevice(t *testing.T) {
	b := newBench(t, sysfs.Keyboard)
	given := granted{Label: "usb.agent-scheduler.io/port-3-5", Value: "046d_c21d", Request: ledger.DeviceRequest{Values: []string{"046d_*"}}}
	device, isPresent := given.in(b.found)
	rostertest.Same(t, "the device, and whether it is the holder's", fmt.Sprint(device.Value, " ", isPresent), "046d_c31c false")
}

func TestWhereAContainerHasItsFiles(t *testing.T) {
	b := newBench(t, sysfs.Webcam("1", "ONE"), sysfs.Webcam("2", "TWO"), sysfs.IntelCards)
	g := &grant{Devices: []granted{
		{Label: firstCamera, Value: "046d_082d", File: "a"},
		{Label: secondCamera, Value: "046d_082d", File: "b", Request: ledger.DeviceRequest{Path: "/dev/video0"}},
		{Label: "gpu.agent-scheduler.io/0000-03-00.0", Value: "8086_56a5", File: "c"},
	}}
	names, err := b.hand("claim", g)
	rostertest.Same(t, "the error", err, nil)
	// A kubelet would remember the name card1, which may be another card's after a reboot.
	rostertest.SameLines(t, names, specKind+"=claim")
	edits := b.filesOf("claim").specOf(g, b.found).Devices[0].ContainerEdits
	rostertest.SameLines(t, edits.Env, "VENDORS=yes")
	minors := map[string][]int64{}
	for _, node := range edits.DeviceNodes {
		minors[node.Path] = append(minors[node.Path], node.Minor)
	}
	rostertest.Same(t, "the minors", fmt.Sprint(minors["/dev/video0"], minors["/dev/video1"], minors["/dev/video2"], minors["/dev/snd/timer"]), "[2] [1] [2] [33]")
}
