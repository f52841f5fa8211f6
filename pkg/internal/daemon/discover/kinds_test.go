//go:build linux

package discover

import (
	"fmt"
	"strings"
	"testing"

	recorded "agent-scheduler.io/agent-scheduler/test/sysfs"
)

func TestAUsersKindGoesByTheUsualRules(t *testing.T) {
	b := newBoard(t, Flags{Kinds: []string{"lirc=/dev/lirc*", "lp=/dev/usb/lp*", "kvm=/dev/kvm", "pcm=/dev/snd/pcm*"}, Deny: []string{"lp.agent-scheduler.io/none"}},
		recorded.Infrared, recorded.Printer, recorded.BoardBuses)
	b.made.AddCharFile("/dev/kvm", 10, 232)
	b.wantOffered("kvm/kvm: /dev/kvm", "lirc/port-ir-receiver_12-"+hashed("port-ir-receiver@12")[20:]+": infrared", "lp/CN12345: printer lp, printer bus", "pcm/port-0000-00-1f.3: hda pcmD0p, hda pcmD0c")
}

func TestAKindThatReachesTooFarIsRefused(t *testing.T) {
	for written, want := range map[string]string{
		"x=/etc/*":           "must stay under /dev",
		"x=/dev/../etc/*":    "must stay under /dev",
		"x=/dev/*":           "it matches /dev/mem, which gives access to the node's memory",
		"x=/dev/sd?":         "use --disks",
		"x=/dev/tty*":        "is a terminal of the node",
		"x=/dev/lirc[":       "not closed",
		"tty=/dev/ttyXR*":    "choose another name",
		"My Kind=/dev/lirc*": "lower-case letters",
		"lirc":               "such as lirc=/dev/lirc*",
	} {
		if _, err := (Flags{Kinds: []string{written}}).Options(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", written, err, want)
		}
	}
}

func TestAFileThatReachesTooFarIsPassedOver(t *testing.T) {
	b := newBoard(t, Flags{Kinds: []string{"x=/dev/mine/*"}}, recorded.LonghornVolume)
	b.made.AddCharFile("/dev/mine/good", 240, 0)
	b.made.AddCharFile("/dev/mine/copy", 1, 1)
	b.link("dev/mine/disk", "../sda")
	b.link("dev/mine/out", b.made.AddCharFile("/run/secret", 240, 1))
	b.link("dev/mine/raw", b.made.AddCharFile("/dev/nvme3", 241, 3))
	b.wantOffered("x/mine-good: /dev/mine/good")
	b.wantLeftOut("/dev/mine/copy: gives access to the node's memory", "/dev/mine/disk: gives access to the node's disks",
		"/dev/mine/out: is a link that leaves /dev", "/dev/mine/raw: gives access to the node's disks")
}
