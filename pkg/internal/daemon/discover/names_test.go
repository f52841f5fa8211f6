//go:build linux

package discover

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// replug gives an adapter another serial, and the next number on its bus.
func (m *machine) replug(tty, serial string) {
	dir := m.Adapter(tty)
	m.Write(dir+"/serial", serial+"\n")
	m.Write(dir+"/devnum", read(m.Path(dir), "devnum")+"1\n")
}

func (m *machine) idOf(tty string) string {
	m.t.Helper()
	for _, line := range m.lines("tty") {
		if id, _, _ := strings.Cut(line, "="); strings.HasSuffix(line, "/dev/"+tty) {
			return id
		}
	}
	m.t.Fatalf("%s has no label", tty)
	return ""
}

// forget starts a scanner that knows nothing of earlier ones.
func (m *machine) forget() {
	m.must(errors.Join(os.RemoveAll(m.Path(memoryFile)), os.RemoveAll(filepath.Join(m.options.PluginDir, historyFile))))
	m.scanner = NewScanner(m.options)
}

func (m *machine) portOf(tty string) string { return "port-" + filepath.Base(m.Adapter(tty)) + ".0" }

func TestAnySerialGivesAValidStableAndDistinctID(t *testing.T) {
	m := newMachine(t, Flags{})
	parts := rapid.SampledFrom([]string{"A", "b", "0", " ", "/", "../", ".", "-", "_", "\xff", "é", "\n", "\x00", "ttyS0", m.portOf("ttyUSB0"), strings.Repeat("L", 50)})
	serial := rapid.Map(rapid.SliceOfN(parts, 0, 4), func(parts []string) string { return strings.Join(parts, "") })
	alone := func(tty, serial string) string {
		m.Write(m.Adapter("ttyUSB0")+"/serial", "OTHER0\n")
		m.Write(m.Adapter("ttyUSB1")+"/serial", "OTHER1\n")
		m.Write(m.Adapter(tty)+"/serial", serial+"\n")
		m.forget()
		return m.idOf(tty)
	}
	rapid.Check(t, func(t *rapid.T) {
		a, b := serial.Draw(t, "a"), serial.Draw(t, "b")
		first, moved, second := alone("ttyUSB0", a), alone("ttyUSB1", a), alone("ttyUSB1", b)
		if len(validation.IsQualifiedName(first)) > 0 || strings.Contains(first, "/") {
			t.Fatalf("%q is not an id", first)
		}
		byPort := first == m.portOf("ttyUSB0")
		if !byPort && (moved != first || (a != b && second == first)) {
			t.Fatalf("%q is %s in one port and %s in another, where %q is %s", a, first, moved, b, second)
		}
		if byPort && !slices.Contains([]string{"", "0", "ttyS0"}, a) && strings.TrimSpace(a) != "" {
			t.Fatalf("%q goes by its port", a)
		}
		m.Write(m.Adapter("ttyUSB0")+"/serial", a+"\n")
		m.forget()
		if lines := m.lines("tty"); len(lines) != 3 {
			t.Fatalf("with both there are not three ports: %v", lines)
		}
	})
}

func TestTwinsGoByPortAndNoIDChangesWhilePluggedIn(t *testing.T) {
	m := newMachine(t, Flags{})
	ids := func(want ...string) {
		t.Helper()
		rostertest.SameLines(t, []string{m.idOf("ttyUSB0"), m.idOf("ttyUSB1")}, want...)
	}
	restart := func() {
		m.must(m.scanner.Remember())
		m.scanner = NewScanner(m.options)
	}
	ids("A50285BI", "B7710XQ2")
	m.replug("ttyUSB1", "A50285BI")
	ids("A50285BI", m.portOf("ttyUSB1"))
	restart()
	ids("A50285BI", m.portOf("ttyUSB1"))

	// A program that sets the configuration takes the interfaces away for a moment.
	back := m.Unplug(m.Above("sys/class/tty/ttyUSB0", "bInterfaceNumber"))
	m.idOf("ttyUSB1")
	back()
	ids("A50285BI", m.portOf("ttyUSB1"))

	back = m.Unplug(m.Adapter("ttyUSB0"))
	rostertest.Same(t, "the twin that is left", m.idOf("ttyUSB1"), m.portOf("ttyUSB1"))
	back()
	m.replug("ttyUSB0", "A50285BI")
	ids(m.portOf("ttyUSB0"), m.portOf("ttyUSB1"))
}

// Rosters name these ids, so they must never change.
func TestTheIDsOfSerialAdapters(t *testing.T) {
	for name, test := range map[string]struct {
		change func(m *machine, iface string)
		// want is empty for the id of its USB port.
		want string
	}{
		"a serial":        {func(m *machine, _ string) { m.replug("ttyUSB0", "A50285BI") }, "A50285BI"},
		"a shared serial": {func(m *machine, _ string) { m.replug("ttyUSB0", "0001") }, ""},
		"no serial":       {func(m *machine, _ string) { m.must(os.Remove(m.Path(m.Adapter("ttyUSB0") + "/serial"))) }, ""},
		"a later port": {func(m *machine, iface string) {
			m.replug("ttyUSB0", "A50285BI")
			m.Write(iface+"/bInterfaceNumber", "0b\n")
			m.Write(iface+"/ttyUSB0/port_number", "2\n")
		}, "A50285BI-11-p2"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t, Flags{})
			test.change(m, m.Above("sys/class/tty/ttyUSB0", "bInterfaceNumber"))
			rostertest.Same(t, "the id", m.idOf("ttyUSB0"), cmp.Or(test.want, m.portOf("ttyUSB0")))
		})
	}
}
