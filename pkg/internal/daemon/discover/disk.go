//go:build linux

package discover

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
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
func (s *Scanner) disks() (found []*candidate, err error) {
	if !s.options.Disks {
		return nil, nil
	}
	used, err := s.usedDisks()
	if err != nil {
		return nil, fmt.Errorf("no disk is offered, since it is not known which are in use: %w", err)
	}
	// With several paths to one disk, or with NVMe's, the disk has one name.
	busy := map[string]bool{}
	for _, dir := range s.sys.list("block") {
		c := s.disk(dir)
		if c == nil {
			continue
		}
		parts := []string{dir}
		for _, name := range entries(dir) {
			if part := filepath.Join(dir, name); exists(part, "partition") {
				parts = append(parts, part)
			}
		}
		if slices.ContainsFunc(parts, func(part string) bool { return used[part] || len(entries(filepath.Join(part, "holders"))) > 0 }) {
			busy[c.ids[0]] = true
		}
		c.NodesOwn = s.whyDiskIsOwn(c.Nodes[0], len(parts)-1)
		c.IsBlankDisk = c.NodesOwn == "" && !strings.HasPrefix(c.ids[0], portPrefix)
		found = append(found, c)
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(found, func(c *candidate) bool {
		repeated := len(c.ids) == 1 && seen[c.ids[0]]
		seen[c.ids[0]] = true
		return repeated || busy[c.ids[0]]
	}), nil
}

// disk returns nil for one that has no medium, or nothing to know it by.
func (s *Scanner) disk(dir string) *candidate {
	device := s.sys.usbOf(dir)
	node, ok := s.sys.node(dir)
	sectors, _ := strconv.ParseUint(read(dir, "size"), 10, 64)
	if !ok || sectors == 0 || !exists(dir, "device") || read(dir, "hidden") == "1" || strings.HasPrefix(filepath.Base(dir), "sr") {
		return nil
	}
	c := &candidate{
		Device: Device{Value: strconv.FormatUint(sectors/(gib/sector), 10), Nodes: []Node{node}},
		kind:   inventory.Disk, hardware: s.sys.hardwareOf(dir), instance: filepath.Base(dir),
	}
	if device != nil {
		// A card reader has a disk for each slot, and the number of the slot ends the SCSI address.
		address, suffix := linkName(dir, "device"), ""
		if unit := address[strings.LastIndex(address, ":")+1:]; unit != "0" {
			suffix = "-" + shorten(unit, 5)
		}
		c.family, c.instance = device.instance(), device.instance()+suffix
		c.ids = s.idsOf(device.serial, suffix, device.port()+suffix)
		if !device.unchanged() {
			return nil
		}
		return c
	}
	attribute := func(name string) string { return strings.Trim(read(dir, name), " \x00") }
	id := cmp.Or(attribute("wwid"), attribute("device/wwid"), attribute("serial"), attribute("device/serial"))
	if id == "" {
		return nil
	}
	c.ids = []string{idOf(id)}
	return c
}

// usedDisks returns the directories of the disks and partitions that are mounted or are swap.
func (s *Scanner) usedDisks() (map[string]bool, error) {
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
