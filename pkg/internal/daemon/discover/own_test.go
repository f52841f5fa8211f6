//go:build linux

package discover

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// own returns "id why" for each device that is the node's own.
func (m *machine) own() (lines []string) {
	m.t.Helper()
	found, err := m.scanner.Scan()
	m.must(err)
	for _, label := range slices.Sorted(maps.Keys(found.Labelled)) {
		if why := found.Labelled[label].NodesOwn; why != "" {
			_, id, _ := strings.Cut(label, "/")
			lines = append(lines, id+" "+why)
		}
	}
	return lines
}

func TestWhatIsTheNodesOwn(t *testing.T) {
	examined := func(record string) func(*machine) {
		return func(m *machine) {
			m.Examine("vda", "I:1\nE:ID_SERIAL=INNER7\n")
			m.Examine("sda", record)
		}
	}
	for name, tt := range map[string]struct {
		prepare func(*machine)
		want    []string
	}{
		"a node with no udev": {func(*machine) {}, nil},
		"serial consoles":     {func(m *machine) { m.SetConsoles("tty0 ttyUSB1 ttyS0") }, []string{"B7710XQ2 is a console of the kernel", "ttyS0 is a console of the kernel"}},
		"another console":     {func(m *machine) { m.SetConsoles("tty0 ttyS01") }, nil},
		"a keyboard":          {func(m *machine) { m.MakeBootInput("KEYS01") }, []string{"KEYS01 is a keyboard or a mouse"}},
		"a partition":         {func(m *machine) { m.Partition("sda") }, []string{"STICK042 has partitions"}},
		"blank disks":         {examined("E:ID_FS_TYPE=\nE:ID_BUS=usb\n"), nil},
		"an empty table":      {examined("E:ID_PART_TABLE_TYPE=gpt\n"), []string{"STICK042 has a partition table"}},
		"a file system":       {examined("S:disk/by-label/a\nE:ID_FS_TYPE=ext4\n"), []string{`STICK042 has data of the type "ext4"`}},
		"a Ceph disk":         {examined("E:ID_FS_TYPE=ceph_bluestore"), []string{`STICK042 has data of the type "ceph_bluestore"`}},
		"udev is behind":      {func(m *machine) { m.Examine("vda", "I:1\n") }, []string{"STICK042 may have data, since udev has not examined it"}},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t, Flags{Disks: true})
			tt.prepare(m)
			rostertest.SameLines(t, m.own(), tt.want...)
		})
	}
}

func TestIncludeOffersOnlyWhatItNamesAndNothingThatIsInUseOrDenied(t *testing.T) {
	m := newMachine(t, Flags{Disks: true, Include: []string{"tty.agent-scheduler.io/*", "disk.agent-scheduler.io/*"}, Deny: []string{"*/B7710XQ2"}})
	m.SetConsoles("ttyS0 ttyUSB1")
	m.MakeBootInput("KEYS01")
	m.Partition("vda")
	m.Partition("sda")
	m.Write("proc/1/mountinfo", "25 1 8:0 / /srv rw - ext4 /dev/root rw\n")
	rostertest.SameLines(t, m.own(), "KEYS01 is a keyboard or a mouse")
	m.want("tty", firstPort, console)
	m.want("disk", inner)

	_, err := Flags{Include: []string{"ttyS0"}}.Options()
	rostertest.Same(t, "a bad pattern is named", err != nil && strings.Contains(err.Error(), `--include "ttyS0" can match no device`), true)
}
