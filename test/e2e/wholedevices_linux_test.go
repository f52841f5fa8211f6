package e2e

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// plugUSB adds one of QEMU's devices, whose id is its serial. The properties are JSON, each after a comma.
func (m *machine) plugUSB(t *testing.T, driver, serial, properties string) {
	m.qemu.execute(t, "device_add", fmt.Sprintf(`"driver": %q, "id": %[2]q, "serial": %[2]q%s`, driver, serial, properties))
}

func filesLike(r running, starts ...string) []string {
	return slices.DeleteFunc(slices.Clone(r.Devices), func(path string) bool {
		return !slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(path, start) })
	})
}

func (m *machine) plugWhole(t *testing.T) {
	m.plugUSB(t, "usb-audio", "SOUND1", `, "audiodev": "silence"`)
	m.plugUSB(t, "usb-audio", "SOUND2", `, "audiodev": "silence"`)
	m.plugUSB(t, "usb-tablet", "PAD1", "")
	m.desk = m.container(t, "desk")
	kinds := []string{"/dev/snd/control", "/dev/snd/pcm", "/dev/hidraw", "/dev/bus/usb/"}
	own := filesLike(m.desk, kinds...)
	t.Logf("the desk has %v", m.desk.Devices)
	same(t, "the number of its files", len(own), 5)
	for _, path := range own {
		same(t, "opening "+path, m.desk.ask(t, "/open?path="+path), "")
	}
	others := append(filesLike(m.container(t, "hall"), kinds...), filesLike(m.container(t, "recorder"), kinds...)...)
	same(t, "the number of the others' files", len(others), 5)
	for _, path := range others {
		same(t, "opening "+path, m.desk.ask(t, "/open?path="+path), "open "+path+": "+absent)
	}
}

func (m *machine) expose(t *testing.T) {
	const next = "usb.agent-scheduler.io/PAD2"
	m.qemu.unplug(t, "PAD1")
	m.awaitAnswer(t, m.desk, "/open?path=/dev/agent/pad", absent)
	m.plugUSB(t, "usb-tablet", "PAD2", "")
	var opened, stopped time.Time
	must(t, cluster.Await(t.Context(), 2*time.Minute, func() error {
		isLabelled := m.node(t, vm).Labels[next] != ""
		answer, err := getWithin(m.desk.pod, "/open?path="+filesLike(m.desk, "/dev/hidraw")[0], 2*time.Second)
		switch {
		case err == nil && isLabelled:
			t.Fatal("the new device has its label while the old container runs")
		case err == nil && answer == "":
			stopped = time.Now()
			if opened.IsZero() {
				opened = stopped
			}
		}
		if !isLabelled {
			return fmt.Errorf("the node lacks %s", next)
		}
		return nil
	}))
	t.Logf("the container could open the other device for %v", stopped.Sub(opened).Round(100*time.Millisecond))
	if events := m.kubectl(t, "get", "events", "-n", plant, "--field-selector", "reason=AgentEvicted"); strings.Count(events, "no longer leads to device usb.agent-scheduler.io/PAD1 of desk") != 1 {
		t.Errorf("want one deletion that says why, got:\n%s", events)
	}
}

func (m *machine) runGateways(t *testing.T) {
	m.kubectl(t, "delete", "deployment", "agent", "-n", plant, "--cascade=foreground", "--timeout=3m")
	m.upgradeRoster(t, filepath.Join(cluster.Root(), "manifests/examples/serial-gateways/config.yaml"))
	deployment := example[*appsv1.Deployment](t, "serial-gateways/deployment.yaml")[0]
	deployment.Spec.Template.Spec.Containers[0].Image = "localhost/ser2net:v1"
	must(t, m.Create(t.Context(), deployment))
	var gateways []corev1.Pod
	m.await(t, func() error {
		gateways = slices.DeleteFunc(m.pods(t, plant), func(pod corev1.Pod) bool { return !ready(t, &pod) })
		if len(gateways) != 4 {
			return fmt.Errorf("%d gateways are Ready", len(gateways))
		}
		return nil
	})
	served := map[string]string{}
	for _, pod := range gateways {
		if serial := pod.Annotations[assignment.DeviceIDPrefix+"port"]; serial != "" {
			m.await(t, func() error { return carries(&pod, m.wires[serial]) })
			served[serial] = pod.Annotations[assignment.AgentKey]
		}
	}
	same(t, "the adapters that are served", len(served), 3)
	same(t, "who has the first", served[first], "press")
}

// carries sends a word each way between a gateway's TCP port and the far end of a cable.
func carries(gateway *corev1.Pod, wire *port) error {
	conn, err := net.DialTimeout("tcp", net.JoinHostPort(gateway.Status.PodIP, "2000"), 5*time.Second)
	if err != nil {
		return err
	}
	defer conn.Close()
	client := &port{file: conn, lines: bufio.NewReader(conn)}
	for _, ends := range [][2]*port{{client, wire}, {wire, client}} {
		from, to := ends[0], ends[1]
		word := rand.Text()
		deadline := time.Now().Add(5 * time.Second)
		if err := errors.Join(from.file.SetDeadline(deadline), to.file.SetDeadline(deadline)); err != nil {
			return err
		}
		_, err := fmt.Fprintln(from.file, word)
		for got := ""; err == nil && !strings.Contains(got, word); {
			got, err = to.lines.ReadString('\n')
		}
		if err != nil {
			return err
		}
	}
	return nil
}
