//go:build linux

package discover

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"strconv"
	"strings"

	securejoin "github.com/cyphar/filepath-securejoin"
	"golang.org/x/sys/unix"
)

// Sizes returns the labels of the file systems that it can measure. It blocks for as long as a network file system does.
func Sizes(options Options) (labels map[string]string, errs error) {
	labels = map[string]string{}
	for label, at := range options.Filesystems {
		size, err := sizeAt(options, at)
		if err != nil {
			errs = errors.Join(errs, fmt.Errorf("measuring the file system at %q: %w", at, err))
			continue
		}
		labels[label] = strconv.FormatUint(size/gib, 10)
	}
	return labels, errs
}

func sizeAt(options Options, at string) (uint64, error) {
	resolved, err := securejoin.SecureJoin(cmp.Or(options.FilesystemRoot, options.HostRoot), at)
	if err != nil {
		return 0, err
	}
	var stat unix.Statfs_t
	if err := unix.Statfs(resolved, &stat); err != nil {
		return 0, err
	}
	if options.FilesystemRoot != "" {
		mounts, err := os.ReadFile("/proc/self/mountinfo")
		if err != nil {
			return 0, err
		}
		if err := checkIsTheNodes(options.FilesystemRoot, resolved, string(mounts), len(entries(resolved)) == 0); err != nil {
			return 0, err
		}
	}
	return stat.Blocks * uint64(stat.Frsize), nil
}

var (
	errNotMounted = errors.New("it is a link that leads out of its parent directory; name the directory that it leads to")
	errMadeForUs  = errors.New("it is empty and nothing is mounted on it, so the kubelet may have made it for this daemon")
	mountEscapes  = strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)
)

// checkIsTheNodes is for a directory below root, where some of the node's directories are mounted. A kubelet makes those that the node lacks.
func checkIsTheNodes(root, dir, mountinfo string, isEmpty bool) error {
	err := errNotMounted
	for line := range strings.Lines(mountinfo) {
		fields := strings.Fields(line)
		if len(fields) < 5 {
			continue
		}
		source := mountEscapes.Replace(fields[3])
		target := mountEscapes.Replace(fields[4])
		switch {
		case !strings.HasPrefix(target, root+"/"):
		case dir == target && isEmpty && path.Base(source) == path.Base(dir):
			err = errMadeForUs
		case dir == target || strings.HasPrefix(dir, target+"/"):
			err = nil
		}
	}
	return err
}
