//go:build linux

package discover

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"golang.org/x/sys/unix"
)

// noisy is the subsystems that have events whenever a pod starts, and no devices of ours.
var noisy = []string{"net", "queues", "bdi", "slab", "cgroup", "power_supply"}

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

// Run calls changed whenever sysfs may have other devices, until ctx ends. Nothing else is taken from an event.
func (u *Uevents) Run(ctx context.Context, changed func()) error {
	context.AfterFunc(ctx, func() { u.socket.Close() })
	message := make([]byte, 8<<10)
	for {
		n, err := u.socket.Read(message)
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil && !errors.Is(err, unix.ENOBUFS): // that one says that events were lost
			return fmt.Errorf("reading uevents: %w", err)
		case !slices.ContainsFunc(noisy, func(name string) bool { return bytes.Contains(message[:n], []byte("\x00SUBSYSTEM="+name+"\x00")) }):
			changed()
		}
	}
}
