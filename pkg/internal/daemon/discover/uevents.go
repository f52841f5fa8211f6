//go:build linux

package discover

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// noisy is the subsystems that have events whenever a pod starts, and no devices of ours.
var noisy = []string{"net", "queues", "bdi", "slab", "cgroup", "power_supply"}

// uevent is the fields of an event, or of the file of that name.
type uevent map[string]string

func parseUevent(text, separator string) uevent {
	fields := uevent{}
	for field := range strings.SplitSeq(text, separator) {
		key, value, _ := strings.Cut(field, "=")
		fields[key] = value
	}
	return fields
}

// node returns the device file that the fields describe, if there is one.
func (e uevent) node(subsystem string) (n Node, ok bool) {
	major, majorErr := strconv.ParseUint(e["MAJOR"], 10, 32)
	minor, minorErr := strconv.ParseUint(e["MINOR"], 10, 32)
	n = Node{Path: path.Join("/dev", e["DEVNAME"]), Block: subsystem == "block", Major: uint32(major), Minor: uint32(minor)}
	return n, majorErr == nil && minorErr == nil && filepath.IsLocal(e["DEVNAME"])
}

// Uevents is the kernel's announcements of hardware.
type Uevents struct{ socket *os.File }

// Listen subscribes to them. It takes no privilege.
func Listen() (*Uevents, error) {
	const fromKernel = 1
	fd, err := unix.Socket(unix.AF_NETLINK, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC|unix.SOCK_NONBLOCK, unix.NETLINK_KOBJECT_UEVENT)
	if err != nil {
		return nil, fmt.Errorf("opening a socket for uevents: %w", err)
	}
	if err := unix.Bind(fd, &unix.SockaddrNetlink{Family: unix.AF_NETLINK, Groups: fromKernel}); err != nil {
		return nil, errors.Join(fmt.Errorf("subscribing to uevents: %w", err), unix.Close(fd))
	}
	return &Uevents{os.NewFile(uintptr(fd), "uevents")}, nil
}

// Run calls changed whenever sysfs may have other devices, until ctx ends. If a device's number
// has become free it first calls removed, since a scan may end after the next device has that number.
func (u *Uevents) Run(ctx context.Context, removed func(number Node), changed func()) error {
	context.AfterFunc(ctx, func() { u.socket.Close() })
	message := make([]byte, 8<<10)
	for {
		n, err := u.socket.Read(message)
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil && !errors.Is(err, unix.ENOBUFS): // that one says that events were lost
			return fmt.Errorf("reading uevents: %w", err)
		}
		event := parseUevent(string(message[:n]), "\x00")
		if node, ok := event.node(event["SUBSYSTEM"]); ok && event["ACTION"] == "remove" {
			removed(node.Number())
		}
		if !slices.Contains(noisy, event["SUBSYSTEM"]) {
			changed()
		}
	}
}
