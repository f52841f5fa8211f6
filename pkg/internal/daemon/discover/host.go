//go:build linux

package discover

import (
	"maps"
	"path"
	"slices"

	securejoin "github.com/cyphar/filepath-securejoin"
	"golang.org/x/sys/unix"
)

// linksDir is where users' own udev rules link the devices that they label themselves.
const linksDir = "/dev/agents"

// onHost returns this process's path to one of the node's, with its links followed as the node would.
func (s *Scanner) onHost(path string) string {
	resolved, _ := securejoin.SecureJoin(s.options.HostRoot, path) // one that cannot be resolved does not exist
	return resolved
}

// stat returns the device file at a path of the node, if there is one.
func (s *Scanner) stat(path string) (Node, bool) {
	var stat unix.Stat_t
	err := unix.Stat(s.onHost(path), &stat)
	kind := stat.Mode & unix.S_IFMT
	node := Node{Path: path, Block: kind == unix.S_IFBLK, Major: unix.Major(stat.Rdev), Minor: unix.Minor(stat.Rdev)}
	return node, err == nil && (kind == unix.S_IFBLK || kind == unix.S_IFCHR)
}

// whyPTYFails follows a path in a sentence.
const whyPTYFails = "is a pty, which can be opened only in the node's own /dev/pts; make the pty inside the pod, for example with socat in a sidecar"

func isPTY(node Node) bool {
	return !node.Block && node.Major >= firstPTYMajor && node.Major <= lastPTYMajor
}

func (s *scan) findMapped() {
	for _, label := range slices.Sorted(maps.Keys(s.options.Mapped)) {
		switch node, ok := s.stat(s.options.Mapped[label]); {
		case !ok:
		case isPTY(node):
			s.found.Refused[label] = node.Path + " " + whyPTYFails
			s.passOver(node.Path, whyPTYFails)
		default:
			s.found.Mapped[label] = Device{Label: label, Nodes: []Node{node}, AtUsualPaths: []Node{node}}
			s.setOwnersLabel(node, label)
		}
	}
}

// namedHardware is what has a name from --device or from a link in linksDir. Two agents could otherwise have it under two names.
type namedHardware struct {
	nodes []Node
	// wholes has the USB devices and the disks of which a part is named.
	wholes []string
}

func (s *scan) namedElsewhere() (named namedHardware) {
	for _, device := range s.found.Mapped {
		named.nodes = append(named.nodes, device.Nodes[0])
	}
	for _, name := range entries(s.onHost(linksDir)) {
		if node, ok := s.stat(path.Join(linksDir, name)); ok {
			named.nodes = append(named.nodes, node)
		}
	}
	for _, node := range named.nodes {
		dir := s.sys.byNumber(node)
		// A name for one serial port leaves the adapter's others free.
		if _, isUSB := s.usbOf(dir); dir != "" && (node.Block || isUSB) && s.sys.subsystem(dir) != "tty" {
			named.wholes = append(named.wholes, s.hardwareOf(dir))
		}
	}
	return named
}

func (n namedHardware) covers(c *candidate) bool {
	return slices.Contains(n.wholes, c.hardware) || slices.ContainsFunc(c.Nodes, func(node Node) bool { return HasNumber(n.nodes, node) })
}

func (s *scan) withoutNamed(all []*candidate, named namedHardware) []*candidate {
	return slices.DeleteFunc(all, func(c *candidate) bool {
		isNamed := named.covers(c)
		if isNamed {
			s.leaveOut(c.kind.Label(c.ids[0]), c.Nodes, "has a name from --device, or a link in "+linksDir)
		}
		return isNamed
	})
}
