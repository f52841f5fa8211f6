//go:build linux

package inject

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"
	"k8s.io/klog/v2"
	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/mounts"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const camera = "video.agent-scheduler.io/A1"

// holding is a driver with one claim on a camera, which has the numbers 0 and 1.
type holding struct {
	*Driver
	t     *testing.T
	clock *clocktesting.FakePassiveClock
}

func plugged(value string, minors ...uint32) discover.Found {
	device := discover.Device{Label: camera, Value: value}
	for _, minor := range minors {
		device.Nodes = append(device.Nodes, discover.Node{Major: 81, Minor: minor})
	}
	return discover.Found{Labelled: map[string]discover.Device{camera: device}}
}

func newHolding(t *testing.T) *holding {
	h := &holding{t: t, clock: clocktesting.NewFakePassiveClock(time.Unix(1000, 0))}
	var err error
	h.Driver, err = NewDriver(klog.Logger{}, nil, Config{Discovery: discover.Options{HostRoot: t.TempDir()}, Clock: h.clock, Mounts: noMounts(t)})
	rostertest.Same(t, "the error", err, nil)
	h.after(0, plugged("uvc", 0, 1))
	if _, err = h.hand("claim", &grant{Pod: "pod", Devices: []granted{{Label: camera, Value: "uvc", File: "eye"}}}); errors.Is(err, unix.EPERM) {
		t.Skip("making a device file takes root")
	}
	rostertest.Same(t, "the error", err, nil)
	return h
}

func (h *holding) after(d time.Duration, found discover.Found) Outcome {
	h.t.Helper()
	h.clock.SetTime(h.clock.Now().Add(d))
	h.BeginScan()
	outcome, err := h.Follow(found)
	rostertest.Same(h.t, "the error", err, nil)
	return outcome
}

func (h *holding) want(file, spec bool) {
	h.t.Helper()
	_, fileErr := os.Stat(filepath.Join(h.filesOf("claim").dir(), "eye"))
	_, specErr := os.Stat(h.filesOf("claim").spec())
	rostertest.Same(h.t, "whether the file and the spec exist", [2]bool{fileErr == nil, specErr == nil}, [2]bool{file, spec})
}

func TestAScanThatBeganBeforeAnUnplugDoesNotBringTheFileBack(t *testing.T) {
	h := newHolding(t)
	h.BeginScan()
	h.Withdraw(discover.Node{Major: 81})
	h.want(false, true)
	_, err := h.Follow(plugged("uvc", 0, 1))
	rostertest.Same(t, "the error", err, nil)
	h.want(false, false)
	h.after(0, plugged("uvc", 0, 1))
	h.want(true, true)
}

func TestACameraWhoseNodesComeBackOneByOneIsNoReplug(t *testing.T) {
	h := newHolding(t)
	h.after(time.Second, discover.Found{})
	rostertest.Same(t, "another look is asked for", h.after(time.Minute, plugged("uvc", 0)).Again, true)
	h.want(true, false)
	rostertest.Same(t, "replugs", len(h.after(time.Second/10, plugged("uvc", 0, 1)).Replugged), 0)
	h.want(true, true)
	rostertest.Same(t, "replugs", len(h.after(time.Second, plugged("uvc", 0, 1, 2)).Replugged), 0)
	rostertest.Same(t, "the nodes of the spec", len(h.grants["claim"].Devices[0].Nodes), 3)
}

func TestOnlyAFileInPlaceOfAnotherCutsAContainerOff(t *testing.T) {
	bus := func(minor uint32) discover.Node { return discover.Node{Major: 189, Minor: minor} }
	video := func(minor uint32) discover.Node { return discover.Node{Major: 81, Minor: minor} }
	hidraw := discover.Node{Major: 243}
	for name, test := range map[string]struct {
		before, now []discover.Node
		want        bool
	}{
		"a program has taken the device from its driver": {[]discover.Node{bus(1), hidraw}, []discover.Node{bus(1)}, false},
		"a driver was late":                {[]discover.Node{bus(1)}, []discover.Node{bus(1), hidraw}, false},
		"a USB device is back":             {[]discover.Node{bus(1), hidraw}, []discover.Node{bus(2), hidraw}, true},
		"a camera is back as it was":       {[]discover.Node{video(0), bus(1)}, []discover.Node{video(0), bus(2)}, false},
		"its second stream has moved":      {[]discover.Node{video(0), video(1)}, []discover.Node{video(0), video(2)}, true},
		"another of its files comes first": {[]discover.Node{video(0), hidraw}, []discover.Node{hidraw}, false},
	} {
		rostertest.Same(t, name, isCutOff(missingFrom(test.now, test.before), missingFrom(test.before, test.now), test.now[0]), test.want)
	}
}

func TestAReplugIsReportedWithATimeAtWhichNoContainerCouldStart(t *testing.T) {
	h := newHolding(t)
	for range 2 {
		rostertest.Same(t, "replugs", len(h.after(time.Second, plugged("uvc", 2, 3)).Replugged), 0)
		h.want(true, false)
	}
	rostertest.Same(t, "since", h.after(time.Second, plugged("uvc", 2, 3)).Replugged["pod"].Since, 1003)
	h.want(true, true)

	// Another model under the same label is not the container's.
	replug, reported := h.after(time.Second, plugged("other", 2, 3)).Replugged["pod"]
	rostertest.Same(t, "reported with no time", reported && replug.Since == 0, true)
	h.want(false, false)
}

func noMounts(t *testing.T) *mounts.Store {
	return mounts.NewStore(t.Context(), nil, mounts.Config{HostRoot: t.TempDir(), Publish: func(map[string]inventory.Access, bool) {}})
}
