package e2e

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

const loopMajor = 7

// loop is a real block device whose first line is its name. A pty would not do: any container may open one.
type loop struct {
	minor uint32
	// file is where its node has it, as the tests see that.
	file string
	open *os.File
}

// inNode returns the tests' path to one of a node's.
func (s *site) inNode(node, path string) string {
	return fmt.Sprintf("/proc/%d/root%s", s.processes[node].PID(), path)
}

// control sends a request for a loop device that these tests make. The kernel announces each to all nodes.
func control(request uint, minor uint32) error {
	file, err := os.Open("/dev/loop-control")
	if err != nil {
		return err
	}
	defer file.Close()
	return unix.IoctlSetInt(int(file.Fd()), request, int(minor))
}

// plugLoop gives the wired node a device at the first number from minor on that does not exist, so it never touches one of the machine's.
func (s *site) plugLoop(t *testing.T, name string, minor uint32) *loop {
	t.Helper()
	l := &loop{minor: minor, file: s.inNode(wired, "/dev/"+name)}
	err := control(unix.LOOP_CTL_ADD, l.minor)
	for ; errors.Is(err, unix.EEXIST); err = control(unix.LOOP_CTL_ADD, l.minor) {
		l.minor++
	}
	must(t, err)
	must(t, unix.Mknod(l.file, unix.S_IFBLK|0o600, int(unix.Mkdev(loopMajor, l.minor))))
	backing, err := os.OpenFile(s.write(t, name+".img", fmt.Sprintf("%-4096s", name+"\n")), os.O_RDWR, 0)
	must(t, err)
	defer backing.Close()
	l.open, err = os.OpenFile(l.file, os.O_RDWR, 0)
	must(t, err)
	must(t, unix.IoctlLoopConfigure(int(l.open.Fd()), &unix.LoopConfig{Fd: uint32(backing.Fd()), Info: unix.LoopInfo64{Flags: unix.LO_FLAGS_AUTOCLEAR}}))
	return l
}

// unplug removes the file first, as devtmpfs does. It may be repeated.
func (s *site) unplug(t *testing.T, l *loop) {
	t.Helper()
	if l.open == nil {
		return
	}
	must(t, errors.Join(os.Remove(l.file), l.open.Close()))
	l.open = nil
	s.await(t, func() error { return control(unix.LOOP_CTL_REMOVE, l.minor) })
}
