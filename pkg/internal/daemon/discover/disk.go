//go:build linux

package discover

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

const (
	gib = 1 << 30
	// sector is the unit of sizes in sysfs, whatever the disk's own.
	sector = 512
)

// disks finds none if it cannot tell which are in use.
func (s *scan) disks() (found []*candidate, err error) {
	if !s.options.Disks {
		return nil, nil
	}
	used, err := s.usedDisks()
	if err != nil {
		return nil, fmt.Errorf("no disk is offered, since it is not known which are in use: %w", err)
	}
	// With several paths to one disk, all have one id.
	busy := map[string]bool{}
	count := map[string]int{}
	for _, dir := range s.sys.list("block") {
		c := s.disk(dir)
		if c == nil {
			continue
		}
		parts := append(partitionsOf(dir), dir)
		if slices.ContainsFunc(parts, func(part string) bool { return used[part] || len(entries(filepath.Join(part, "holders"))) > 0 }) {
			busy[c.ids[0]] = true
		}
		c.NodesOwn = s.whyDiskIsOwn(dir, c.Nodes[0], len(parts)-1)
		c.IsBlankDisk = c.NodesOwn == ""
		count[c.ids[0]]++
		found = append(found, c)
	}
	for _, c := range found {
		if c.usb == nil {
			s.distrustSharedID(c, count[c.ids[0]])
		}
	}
	return slices.DeleteFunc(found, func(c *candidate) bool {
		if busy[c.ids[0]] {
			s.leaveOut(c.kind.Label(c.ids[0]), c.Nodes, "is in use on the node")
		}
		return busy[c.ids[0]]
	}), nil
}

func partitionsOf(disk string) (dirs []string) {
	for _, name := range entries(disk) {
		if dir := filepath.Join(disk, name); exists(dir, "partition") {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// distrustSharedID is for good, since a disk that is alone with such an id may be either of those that have had it.
func (s *scan) distrustSharedID(c *candidate, disksWithID int) {
	fact := hasTwin + c.kind.Label(c.ids[0])
	if disksWithID > 1 {
		s.history.suspect(fact)
	}
	if disksWithID > 1 || s.history.knows(fact) {
		c.hasUnsafeID = true
		c.isUnexpected = c.whyNot == ""
		c.whyNot = cmp.Or(c.whyNot, "has an id that two disks have had; label the node yourself, and give the disk's path in devices.paths")
	}
}

// overNetwork matches the directory of a disk behind iSCSI, Fibre Channel or the kernel's own SCSI target.
var overNetwork = regexp.MustCompile(`/(session\d+|rport-[^/]+|tcm_loop_[^/]+)/`)

func (s *scan) isAttachedStorage(dir string) bool {
	transport := read(dir, "device/transport")
	return overNetwork.MatchString(strings.TrimPrefix(dir, s.sys.root)) || (transport != "" && transport != "pcie")
}

// disk returns nil for one that has no medium, or nothing to know it by.
func (s *scan) disk(dir string) *candidate {
	name := filepath.Base(dir)
	node, ok := s.sys.node(dir)
	sectors, _ := strconv.ParseUint(read(dir, "size"), 10, 64)
	if !ok || !exists(dir, "device") || read(dir, "hidden") == "1" {
		return nil
	}
	if sectors == 0 || strings.HasPrefix(name, "sr") {
		s.leaveOut(name, []Node{node}, "has no medium, or is an optical drive")
		return nil
	}
	c := &candidate{kind: inventory.Disk, hardware: s.hardwareOf(dir), instance: name}
	c.Value = strconv.FormatUint(sectors/(gib/sector), 10)
	c.Nodes = []Node{node}
	switch usb, isUSB := s.usbOf(dir); {
	case usb != nil:
		suffix := slotSuffix(dir)
		c.usb = usb
		c.instance = usb.instance() + suffix
		c.ids = s.idsOf(usb.serial, suffix, usb.port+suffix)
	case isUSB:
		return nil
	case diskID(dir) == "":
		s.leaveOut(name, c.Nodes, "has neither a WWN nor a serial")
		return nil
	default:
		c.ids = []string{idOf(diskID(dir))}
	}
	if s.isAttachedStorage(dir) {
		c.whyNot = "is attached storage, such as a volume of a pod"
	}
	return c
}

// slotSuffix is for a card reader, which has a disk for each slot. The number of the slot ends the SCSI address.
func slotSuffix(dir string) string {
	address := linkName(dir, "device")
	if unit := address[strings.LastIndex(address, ":")+1:]; unit != "0" {
		return "-" + shorten(unit, 5)
	}
	return ""
}

// diskID returns "" for a directory that is not a disk's.
func diskID(dir string) string {
	if !exists(dir, "size") {
		return ""
	}
	attribute := func(name string) string { return strings.Trim(read(dir, name), " \x00") }
	return cmp.Or(attribute("wwid"), attribute("device/wwid"), attribute("serial"), attribute("device/serial"))
}

// usedDisks returns the directories of the disks and partitions that are mounted or are swap.
func (s *scan) usedDisks() (map[string]bool, error) {
	used := map[string]bool{}
	useFile := func(path string) {
		if node, ok := s.stat(path); ok {
			used[s.sys.byNumber(node)] = true
		}
	}
	// This process's own mounts would be those of its container.
	mounts, err := os.ReadFile(filepath.Join(s.options.HostRoot, "proc/1/mountinfo"))
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(mounts)) {
		mount, filesystem, _ := strings.Cut(line, " - ")
		if fields := strings.Fields(mount); len(fields) > 2 && !strings.HasPrefix(fields[2], "0:") {
			used[follow(s.sys.root, "dev/block/"+fields[2])] = true
		} else if fields := strings.Fields(filesystem); len(fields) > 1 && strings.HasPrefix(fields[1], "/dev/") {
			useFile(fields[1])
		}
	}
	// A kernel without swap has no such file.
	for line := range strings.Lines(read(s.options.HostRoot, "proc/swaps")) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[1] == "partition" {
			used[follow(s.sys.root, "class/block/"+filepath.Base(fields[0]))] = true
		}
	}
	// Of a btrfs on several disks, the mount names only one.
	members, _ := filepath.Glob(filepath.Join(s.sys.root, "fs/btrfs/*/devices/*")) // the pattern is sound
	for _, member := range members {
		used[follow(member, "")] = true
	}
	return used, nil
}
