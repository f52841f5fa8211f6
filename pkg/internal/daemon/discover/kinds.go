//go:build linux

package discover

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// forbiddenFiles is what no kind of a user's may have. A glob that matches an example is refused at once, and a file that matches a pattern when it is found.
var forbiddenFiles = []struct {
	what               string
	examples, patterns []string
}{
	{
		what:     "gives access to the node's memory",
		examples: []string{"/dev/mem", "/dev/kmem", "/dev/port", "/dev/kmsg", "/dev/nvram", "/dev/snapshot", "/dev/cpu/0/msr", "/dev/dax0.0"},
		patterns: []string{"/dev/cpu/*/*", "/dev/dax*"},
	},
	{
		what: whyNoDisks,
		examples: []string{
			"/dev/sda", "/dev/vda", "/dev/xvda", "/dev/nvme0", "/dev/nvme0n1", "/dev/mmcblk0", "/dev/loop0", "/dev/dm-0", "/dev/md0", "/dev/mtd0", "/dev/mapper/control", "/dev/zfs",
		},
		patterns: []string{"/dev/nvme*", "/dev/ng[0-9]*", "/dev/mmcblk*", "/dev/mtd*", "/dev/ubi*", "/dev/loop-control", "/dev/btrfs-control"},
	},
	{
		what:     "is a terminal of the node",
		examples: []string{"/dev/console", "/dev/tty", "/dev/tty1", "/dev/ptmx", "/dev/pts/0", "/dev/vcs1"},
		patterns: []string{"/dev/tty[0-9]*", "/dev/pts/*", "/dev/vcs", "/dev/vcs[0-9au]*"},
	},
}

const whyNoDisks = "gives access to the node's disks; use --disks, or --device for one that you choose"

func parseKinds(texts []string) (kinds map[inventory.Kind][]string, errs error) {
	kinds = map[inventory.Kind][]string{}
	for _, written := range texts {
		name, glob, _ := strings.Cut(written, "=")
		if why := whyNotAKind(inventory.Kind(name), glob); why != "" {
			errs = errors.Join(errs, fmt.Errorf("--kind %s: %s", text.Quote(written), why))
			continue
		}
		kinds[inventory.Kind(name)] = append(kinds[inventory.Kind(name)], glob)
	}
	return kinds, errs
}

func whyNotAKind(kind inventory.Kind, glob string) string {
	_, syntaxErr := path.Match(glob, "")
	switch {
	case len(validation.IsDNS1123Label(string(kind))) > 0 || glob == "":
		return "it needs a name of lower-case letters, digits and '-', and a glob, such as lirc=/dev/lirc*"
	case kind.IsBuiltIn():
		return "that kind is built in; choose another name"
	case !strings.HasPrefix(glob, "/dev/") || path.Clean(glob) != glob:
		return "the glob must stay under /dev; write it with no . or .., such as /dev/lirc*"
	case syntaxErr != nil:
		return "the glob has a [ or a \\ that is not closed"
	}
	for _, group := range forbiddenFiles {
		for _, example := range group.examples {
			if matches, _ := path.Match(glob, example); matches {
				return "narrow the glob, since it matches " + example + ", which " + group.what
			}
		}
	}
	return ""
}

// usersKinds makes one device of the files that a kind's globs match on one piece of hardware.
func (s *scan) usersKinds() (found []*candidate) {
	for _, kind := range slices.Sorted(maps.Keys(s.options.Kinds)) {
		byHardware := map[string]*candidate{}
		for _, node := range s.matchingFiles(s.options.Kinds[kind]) {
			c := s.newUsersCandidate(kind, node)
			if c == nil {
				continue
			}
			if byHardware[c.hardware] == nil {
				byHardware[c.hardware] = c
				found = append(found, c)
			}
			c = byHardware[c.hardware]
			c.NodesOwn = cmp.Or(c.NodesOwn, s.whyTTYIsOwn(s.sys.byNumber(node)))
			s.addFiles(c, []Node{node})
		}
	}
	for _, c := range found {
		if c.usb != nil {
			s.addOtherUSBFiles(c)
		}
	}
	return found
}

// matchingFiles returns them in the order of the globs, and then of their numbers.
func (s *scan) matchingFiles(globs []string) (nodes []Node) {
	for _, glob := range globs {
		var matched []Node
		names, _ := fs.Glob(os.DirFS(s.options.HostRoot), glob[1:]) // the glob has been validated
		for _, name := range names {
			node, isDevice := s.stat("/" + name)
			if !isDevice || strings.HasPrefix(s.resolve(node.Path), StateDir+"/") {
				continue
			}
			if why := s.whyForbidden(node); why != "" {
				s.passOver(node.Path, why)
				continue
			}
			matched = append(matched, node)
		}
		slices.SortStableFunc(matched, func(a, b Node) int { return cmp.Or(cmp.Compare(a.Major, b.Major), cmp.Compare(a.Minor, b.Minor)) })
		nodes = append(nodes, matched...)
	}
	return nodes
}

// resolve returns the path of the node that one of its paths leads to.
func (s *scan) resolve(at string) string {
	below, _ := filepath.Rel(s.options.HostRoot, s.onHost(at)) // the one is inside the other
	return path.Join("/", below)
}

func (s *scan) whyForbidden(node Node) string {
	dir := s.sys.byNumber(node)
	names := []string{s.resolve(node.Path)}
	if kernels, ok := s.sys.node(dir); ok {
		names = append(names, kernels.Path)
	}
	switch {
	case !strings.HasPrefix(names[0], "/dev/"):
		return "is a link that leaves /dev; narrow the glob"
	case node.Block || exists(dir, "device/block"):
		return whyNoDisks
	case node.Major == memoryMajor:
		return forbiddenFiles[0].what + "; narrow the glob"
	case isPTY(node):
		return whyPTYFails
	}
	for _, group := range forbiddenFiles {
		for _, pattern := range slices.Concat(group.examples, group.patterns) {
			matches := func(name string) bool {
				isMatch, _ := path.Match(pattern, name) // the patterns are sound
				return isMatch
			}
			if slices.ContainsFunc(names, matches) {
				return group.what
			}
		}
	}
	return ""
}

// newUsersCandidate returns one with no files, or nil if the file's USB device cannot be read.
func (s *scan) newUsersCandidate(kind inventory.Kind, node Node) *candidate {
	dir := s.sys.byNumber(node)
	hardware := s.hardwareOf(dir)
	switch usb, isUSB := s.usbOf(hardware); {
	case usb != nil:
		c := s.newUSBCandidate(kind, usb)
		c.NodesOwn = whyUSBDeviceIsOwn(usb)
		if node.IsUSBBus() {
			c.whyNot = usb.whyTheNodes()
		}
		return c
	case isUSB:
		return nil
	case hardware != dir:
		return s.newBoardCandidate(kind, hardware)
	}
	// A file with no hardware above it, such as /dev/kvm, has only its name.
	name := strings.TrimPrefix(node.Path, "/dev/")
	id := idOf(strings.ReplaceAll(name, "/", "-"))
	return &candidate{Device: Device{Value: string(kind)}, kind: kind, hardware: name, instance: name, ids: []string{id}}
}
