package e2e

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
	"unsafe"
)

// dialout is the group that owns serial ports on Debian.
const dialout = 20

// port is the far end of a serial cable, or of a pty that stands in for one.
type port struct {
	file interface {
		io.Writer
		SetDeadline(time.Time) error
	}
	lines *bufio.Reader
}

// plugIn gives a node a port with the owner, the mode and the relative link that udev would give it.
func (s *site) plugIn(t *testing.T, node, id string) *port {
	dev := s.inNode(node, "/dev/")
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
	must(t, p.answers(agent, time.Minute))
}

// answers passes over the answers to earlier words, which a port may have kept until it was opened.
func (p *port) answers(agent string, within time.Duration) error {
	word := rand.Text()
	err := p.file.SetDeadline(time.Now().Add(within))
	if err == nil {
		_, err = fmt.Fprintln(p.file, word)
	}
	got := ""
	for err == nil && !strings.Contains(got, word) {
		got, err = p.lines.ReadString('\n')
	}
	if want := agent + " heard " + word + "\n"; got != want {
		return errors.Join(fmt.Errorf("read %q from the port, want %q", got, want), err)
	}
	return nil
}
