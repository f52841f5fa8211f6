package sysfs

import (
	"embed"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

//go:embed testdata/*.txt
var recordings embed.FS

// The recordings of the virtual machine of make e2e-vm. In the first, ttyUSB0 is the adapter
// A50285BI and ttyUSB1 is B7710XQ2. In the second, C3009ZZ7 has taken the place of A50285BI.
const (
	TwoAdapters  = "two-adapters"
	FirstSwapped = "first-swapped"
)

// Machine is a directory that stands for a node's root, with a recording at sys.
type Machine struct {
	t    testing.TB
	Root string
}

// NewMachine returns one that has nothing mounted. Its path is short enough for a socket's.
func NewMachine(t testing.TB, recording string) *Machine {
	t.Helper()
	root, err := os.MkdirTemp("", "node")
	m := &Machine{t, root}
	m.must(err)
	t.Cleanup(func() { m.must(os.RemoveAll(root)) })
	m.Write("proc/1/mountinfo", "")
	m.Load(recording)
	return m
}

func (m *Machine) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

// Path returns the test's path to one of the machine's.
func (m *Machine) Path(path string) string { return filepath.Join(m.Root, path) }

// Load replaces sysfs in one step.
func (m *Machine) Load(recording string) {
	m.t.Helper()
	m.must(Load(m.Root, recording))
}

// Load makes sys in a directory lead to a recording, in one step.
func Load(root, recording string) error {
	text, err := recordings.ReadFile("testdata/" + recording + ".txt")
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp(root, "sys")
	if err != nil {
		return err
	}
	next := filepath.Join(root, "next")
	return errors.Join(Restore(dir, string(text)), os.Symlink(filepath.Base(dir), next), os.Rename(next, filepath.Join(root, "sys")))
}

// Write makes a file and its directories.
func (m *Machine) Write(path, content string) {
	m.t.Helper()
	m.must(errors.Join(os.MkdirAll(filepath.Dir(m.Path(path)), 0o755), os.WriteFile(m.Path(path), []byte(content), 0o644)))
}

// Above returns the machine's path to the nearest directory, at or above where a path leads, that has an attribute.
func (m *Machine) Above(path, attribute string) string {
	m.t.Helper()
	root, err := filepath.EvalSymlinks(m.Root)
	m.must(err)
	dir, err := filepath.EvalSymlinks(m.Path(path))
	for m.must(err); len(dir) > len(root); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, attribute)); err == nil {
			return dir[len(root):]
		}
	}
	m.t.Fatalf("nothing above %s has %s", path, attribute)
	return ""
}

// Adapter returns the directory of the USB device that a tty belongs to.
func (m *Machine) Adapter(tty string) string { return m.Above("sys/class/tty/"+tty, "idVendor") }

// Unplug takes a directory away. The links to it stay, as a reader may have seen them just before.
func (m *Machine) Unplug(dir string) (replug func()) {
	m.t.Helper()
	away, err := os.MkdirTemp(m.Root, "away")
	m.must(errors.Join(err, os.Rename(m.Path(dir), filepath.Join(away, "device"))))
	return func() { m.must(os.Rename(filepath.Join(away, "device"), m.Path(dir))) }
}
