//go:build linux

package discover

import (
	"errors"
	"fmt"
	"path"
	"strconv"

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

func (s *Scanner) mapped() map[string]Device {
	mapped := map[string]Device{}
	for label, at := range s.options.Mapped {
		if node, ok := s.stat(at); ok {
			mapped[label] = Device{Label: label, Nodes: []Node{node}}
		}
	}
	return mapped
}

// linked returns the numbers of the devices that have such a link.
func (s *Scanner) linked() map[Node]bool {
	linked := map[Node]bool{}
	for _, name := range entries(s.onHost(linksDir)) {
		if node, ok := s.stat(path.Join(linksDir, name)); ok {
			linked[node.Number()] = true
		}
	}
	return linked
}

// Sizes returns the labels of the file systems that it can measure. It blocks for as long as a network file system does.
func Sizes(options Options) (labels map[string]string, errs error) {
	labels = map[string]string{}
	for label, at := range options.Filesystems {
		var stat unix.Statfs_t
		resolved, err := securejoin.SecureJoin(options.HostRoot, at)
		if err == nil {
			err = unix.Statfs(resolved, &stat)
		}
		if err != nil {
			errs = errors.Join(errs, fmt.Errorf("measuring the file system at %q: %w", at, err))
			continue
		}
		labels[label] = strconv.FormatUint(stat.Blocks*uint64(stat.Frsize)/gib, 10)
	}
	return labels, errs
}
