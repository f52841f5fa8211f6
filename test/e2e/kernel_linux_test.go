package e2e

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

var record = flag.Bool("record", false, "write the virtual machine's sysfs into the test data of package discover")

// The serials of the three adapters.
const (
	first  = "A50285BI"
	second = "B7710XQ2"
	third  = "C3009ZZ7"

	ttyPrefix = "tty.agent-scheduler.io/"
)

// machine is a node with a real kernel, whose USB ports the test has its hands on.
type machine struct {
	lab
	qemu         *qemu
	wires        map[string]*port
	meter, scale running
	desk         running
}

func TestDevicesOnARealKernel(t *testing.T) {
	enter(t)
	drive := func(name string, gib int64) string {
		path := filepath.Join(os.Getenv("E2E_DIR"), name+".img")
		must(t, os.WriteFile(path, []byte(name+"\n"), 0o600))
		must(t, os.Truncate(path, gib<<30))
		return "if=none,format=raw,id=" + name + ",file=" + path
	}
	m := &machine{wires: map[string]*port{}, lab: lab{host: "server", site: startSite(t, []*corev1.Node{node("server", nil), node(vm, nil)},
		"-device", "qemu-xhci,p2=15,addr=8", "-audiodev", "none,id=silence", "-device", "virtio-gpu-pci,addr=9", "-device", "usb-kbd,serial=KEYS01", "-device", "usb-tablet,serial=PEN 7/B",
		"-drive", drive("stick", 8), "-device", "usb-storage,drive=stick,serial=STICK042",
		"-drive", drive("inner", 3), "-device", "virtio-blk-pci,drive=inner,serial=INNER7,addr=a",
	)}}
	m.qemu = m.connectQEMU(t)
	for _, serial := range []string{first, second, third} {
		m.wires[serial] = m.wire(t, m.qemu, serial)
	}
	m.play(t, []step{
		{"a camera, a render node and disks with their sizes are found", m.start},
		{"two adapters are found by serial and carry bytes", m.plugTwo},
		{"a running container never reaches the adapter that takes its number", m.swap},
		{"an agent works again when its adapter is back", m.replug},
		{"a container opens its sound card and its hidraw device, and no other", m.plugWhole},
		{"it is stopped when another device gets a number of its own", m.expose},
		{"the serial-gateways example carries bytes through Debian's ser2net", m.runGateways},
		{"an adapter that is plugged in gets an agent, which opens it, with no edit", m.generate},
	})
}

// awaitLabels waits until the daemon's labels are those of the machine's fixed hardware and of those adapters.
// Its console, ttyS0, and its keyboard are its own, and have none.
func (m *machine) awaitLabels(t *testing.T, adapters ...string) {
	t.Helper()
	want := map[string]string{
		"video.agent-scheduler.io/port-vivid.0": "vivid", "gpu.agent-scheduler.io/0000-00-09.0": "1af4_1050",
		"usb.agent-scheduler.io/PEN_7_B-8135208b4e": "0627_0001", "disk.agent-scheduler.io/STICK042": "8", "disk.agent-scheduler.io/INNER7": "3",
	}
	for _, serial := range adapters {
		want[ttyPrefix+serial] = "ftdi_sio"
	}
	m.await(t, func() error {
		labels := m.node(t, vm).Labels
		maps.DeleteFunc(labels, func(key, _ string) bool { return !strings.Contains(key, ".agent-scheduler.io/") })
		if diff := cmp.Diff(want, labels); diff != "" {
			return fmt.Errorf("the labels (-want +got):\n%s", diff)
		}
		return nil
	})
}

func (m *machine) start(t *testing.T) {
	m.install(t, "disks: true, nodeSelector: {kubernetes.io/hostname: vm}", `
- {name: meter, devices: [{name: port, label: tty.agent-scheduler.io/*, ids: [`+first+`]}]}
- {name: scale, devices: [{name: port, label: tty.agent-scheduler.io/*, ids: [`+second+`], path: /dev/ttyS9}]}
- {name: desk, devices: [{name: sound, label: usb.agent-scheduler.io/SOUND1}, {name: pad, label: usb.agent-scheduler.io/PAD1}]}
- {name: hall, devices: [{name: sound, label: usb.agent-scheduler.io/SOUND2}]}
- name: recorder
  devices:
  - {name: camera, label: video.agent-scheduler.io/*}
  - {name: gpu, label: gpu.agent-scheduler.io/*}
  - {name: pen, label: usb.agent-scheduler.io/PEN*}
  - {name: disks, label: disk.agent-scheduler.io/*, all: true}`)
	m.awaitLabels(t)
	recorder := m.container(t, "recorder")
	t.Logf("the recorder has %v", recorder.Devices)
	for _, path := range []string{"/dev/agent/camera", "/dev/video0", "/dev/agent/gpu", "/dev/dri/renderD128", "/dev/agent/pen"} {
		same(t, "opening "+path, recorder.ask(t, "/open?path="+path), "")
	}
	same(t, "the stick", recorder.ask(t, "/read?path=/dev/agent/disks/STICK042"), "stick")
	same(t, "the inner disk", recorder.ask(t, "/read?path=/dev/agent/disks/INNER7"), "inner")
	// Only cgroup v2 has this file, which is read-only in a container.
	same(t, "the cgroup's controllers", recorder.ask(t, "/open?path=/sys/fs/cgroup/cgroup.controllers"), "open /sys/fs/cgroup/cgroup.controllers: permission denied")
}

// plug also logs the time from the kernel's word that the port is there to its label.
func (m *machine) plug(t *testing.T, serial, tty string) {
	t.Helper()
	attached := func() int { return strings.Count(m.processes[vm].Output(), "now attached to "+tty) }
	before := attached()
	m.qemu.plug(t, serial)
	poll := func(done func() bool) time.Time {
		for end := time.Now().Add(time.Minute); !done(); time.Sleep(25 * time.Millisecond) {
			if time.Now().After(end) {
				t.Fatalf("%s has not become %s with a label:\n%s", serial, tty, cluster.Tail(m.processes[vm].Log, 10))
			}
		}
		return time.Now()
	}
	began := poll(func() bool { return attached() > before })
	ended := poll(func() bool { return m.node(t, vm).Labels[ttyPrefix+serial] != "" })
	t.Logf("%s is a label %v after it is %s", serial, ended.Sub(began).Round(10*time.Millisecond), tty)
}

func (m *machine) save(t *testing.T, name string) {
	if *record {
		must(t, os.WriteFile(filepath.Join(cluster.Root(), "test", "sysfs", "testdata", name+".txt"), []byte(m.scale.ask(t, "/sysfs")), 0o644))
	}
}

func (m *machine) plugTwo(t *testing.T) {
	m.plug(t, first, "ttyUSB0")
	m.meter = m.container(t, "meter")
	m.plug(t, second, "ttyUSB1")
	m.scale = m.container(t, "scale")
	m.awaitLabels(t, first, second)
	m.await(t, func() error { return m.wires[first].answers("meter", 5*time.Second) })
	m.await(t, func() error { return m.wires[second].answers("scale", 5*time.Second) })
	same(t, "the meter's device files", m.meter.Devices, []string{"/dev/agent/port"})
	same(t, "the scale's", m.scale.Devices, []string{"/dev/agent/port", "/dev/ttyS9"})
	m.save(t, "two-adapters")
}

func (m *machine) swap(t *testing.T) {
	m.qemu.unplug(t, first)
	// At once, so that the daemon has no more time than the kernel takes.
	m.plug(t, third, "ttyUSB0")
	m.awaitLabels(t, second, third)
	for _, serial := range []string{first, third} {
		if m.wires[serial].answers("meter", 10*time.Second) == nil {
			t.Fatalf("the meter answers on %s", serial)
		}
	}
	same(t, "opening the port", m.still(t, m.meter).ask(t, "/open?path=/dev/agent/port"), "open /dev/agent/port: "+absent)
	m.save(t, "first-swapped")
}

func (m *machine) replug(t *testing.T) {
	m.plug(t, first, "ttyUSB2")
	began := time.Now()
	m.await(t, func() error { return m.wires[first].answers("meter", 2*time.Second) })
	t.Logf("the meter answers again after %v", time.Since(began).Round(time.Second))
	if next := m.container(t, "meter"); next.pod.UID == m.meter.pod.UID {
		t.Error("the old pod answers, although its cgroup does not allow the new number")
	}
	if events := m.kubectl(t, "get", "events", "-n", plant, "--field-selector", "reason=AgentEvicted"); strings.Count(events, "has been plugged in again") != 1 {
		t.Errorf("want one eviction that says why, got:\n%s", events)
	}
	if m.wires[third].answers("meter", 2*time.Second) == nil {
		t.Fatal("the meter has answered on the third adapter")
	}
	m.still(t, m.scale)
	m.wires[second].expect(t, "scale")
}

func (m *machine) generate(t *testing.T) {
	const fourth = "D4417KL9"
	m.kubectl(t, "delete", "deployments", "--all", "-n", plant, "--cascade=foreground", "--timeout=3m")
	for _, serial := range []string{first, second, third} {
		m.qemu.unplug(t, serial)
	}
	m.writeRoster(t, `
- name: meter-${id}
  each: {device: port}
  devices: [{name: port, label: tty.agent-scheduler.io/*, values: [ftdi_sio]}]`)
	m.upgradeRoster(t, m.path("config.yaml"))
	m.deploy(t, corev1.PodTemplateSpec{Spec: claimant(t)})
	m.await(t, func() error {
		if pods := m.pods(t, plant); len(pods) > 0 || m.kubectl(t, "get", "deployment", "agent", "-n", plant, "-o", "jsonpath={.spec.replicas}") != "0" {
			return fmt.Errorf("the Deployment has yet to be scaled to 0, and has %d pods", len(pods))
		}
		return nil
	})
	wire := m.wire(t, m.qemu, fourth)
	m.qemu.plug(t, fourth)
	began := time.Now()
	m.await(t, func() error { return wire.answers("meter-d4417kl9", 2*time.Second) })
	t.Logf("its agent answers %v after it is plugged in", time.Since(began).Round(time.Second))
}
