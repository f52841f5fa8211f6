package e2e

import (
	"bufio"
	"crypto/rand"
	"fmt"
	"os"
	"syscall"
	"testing"
	"time"
	"unsafe"
)

// dialout is the group that owns serial ports on Debian.
const dialout = 20

// port is the far end of a pty that stands in for a serial port.
type port struct {
	file  *os.File
	lines *bufio.Reader
}

// plugIn gives a node a port with the owner, the mode and the relative link that udev would give it.
func (s *site) plugIn(t *testing.T, node, id string) *port {
	dev := fmt.Sprintf("/proc/%d/root/dev/", s.processes[node].PID())
	far, err := os.OpenFile(dev+"pts/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	must(t, err)
	t.Cleanup(func() { far.Close() })
	var locked, number uint32
	ioctl(t, far, syscall.TIOCSPTLCK, unsafe.Pointer(&locked))
	ioctl(t, far, syscall.TIOCGPTN, unsafe.Pointer(&number))
	// With no flags, nothing is echoed or translated.
	raw := syscall.Termios{Cflag: syscall.CS8 | syscall.CREAD}
	raw.Cc[syscall.VMIN] = 1
	ioctl(t, far, syscall.TCSETS, unsafe.Pointer(&raw))

	name := fmt.Sprint("pts/", number)
	must(t, os.Chown(dev+name, 0, dialout))
	must(t, os.Chmod(dev+name, 0o660))
	must(t, os.Symlink("../"+name, dev+"agents/"+id))
	return &port{file: far, lines: bufio.NewReader(far)}
}

// ioctl avoids File.Fd, which may turn deadlines off.
func ioctl(t *testing.T, file *os.File, request uintptr, argument unsafe.Pointer) {
	t.Helper()
	conn, err := file.SyscallConn()
	must(t, err)
	var errno syscall.Errno
	must(t, conn.Control(func(fd uintptr) { _, _, errno = syscall.Syscall(syscall.SYS_IOCTL, fd, request, uintptr(argument)) }))
	if errno != 0 {
		t.Fatalf("ioctl %#x: %v", request, errno)
	}
}

// expect checks that this agent answers on the port.
func (p *port) expect(t *testing.T, agent string) {
	t.Helper()
	word := rand.Text()
	must(t, p.file.SetDeadline(time.Now().Add(time.Minute)))
	_, err := fmt.Fprintln(p.file, word)
	must(t, err)
	got, err := p.lines.ReadString('\n')
	if want := agent + " heard " + word + "\n"; got != want {
		t.Fatalf("read %q from the port (error: %v), want %q", got, err, want)
	}
}
