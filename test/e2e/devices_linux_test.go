package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/sysfs"
)

const (
	wired      = "terminal"
	firstMinor = 4000
	readOwn    = "/read?path=/dev/agent/data"
	absent     = "no such file or directory"
)

// pair is two agents on one node, each with a device of its name.
type pair struct {
	lab
	loops       map[string]*loop
	left, right running
}

func TestDevicesOnRealNodes(t *testing.T) {
	enter(t)
	nodes := []*corev1.Node{node("server", nil), node(wired, map[string]string{"lab.example.com/left": "disk", "lab.example.com/right": "disk"})}
	p := &pair{lab: lab{site: startSite(t, nodes), host: "server"}, loops: map[string]*loop{}}
	defer func() {
		for _, l := range p.loops {
			p.unplug(t, l)
		}
	}()
	for _, name := range []string{"left", "right"} {
		p.loops[name] = p.plugLoop(t, name, firstMinor)
	}
	p.play(t, []step{
		{"a restricted container reads its own device and is denied its neighbour's", p.start},
		{"a pod that holds no agent gets nothing", p.intrude},
		{"the daemon idles", p.idle},
		{"it survives a restart of the daemon", p.restartDaemon},
		{"it survives a restart of the kubelet", p.restartKubelet},
		{"it survives a restart of the container", p.restartContainer},
		{"without the daemon containers keep their devices", p.stopDaemon},
		{"without the API server an unplugged device is still withdrawn", p.stopAPIServer},
		{"a pod that waits for its device starts when that is plugged in", p.plugLate},
		{"a container is stopped when its device's own path leads to another", p.expose},
		{"a card whose driver runs in a container is found once it has a spec", p.addNVIDIA},
	})
}

func (p *pair) start(t *testing.T) {
	p.install(t, "paths: {lab.example.com/left: /dev/left, lab.example.com/right: /dev/right}, filesystems: {state: /var/lib, media: /var/lib/media}", `
- {name: left, devices: [{name: data, label: lab.example.com/left}], params: {baud-rate: "9600"}}
- {name: right, devices: [{name: data, label: lab.example.com/right}]}`)
	p.left, p.right = p.container(t, "left"), p.container(t, "right")
	same(t, "the variables", p.left.Env, map[string]string{
		"AGENT_NAME": "left", "AGENT_POOL": "field", "AGENT_EPOCH": p.left.pod.Annotations[assignment.EpochKey],
		"AGENT_PARAM_BAUD_RATE": "9600", "AGENT_DEVICE_DATA": "/dev/agent/data",
	})
	p.check(t)
	if size := p.node(t, wired).Labels["size.agent-scheduler.io/state"]; size == "" {
		t.Error("the node has no label for the size of its file system")
	}
	_, err := os.Stat(p.inNode(wired, "/var/lib/media"))
	same(t, "a directory that the node lacks is made", err == nil, false)
	same(t, "its size", p.node(t, wired).Labels["size.agent-scheduler.io/media"], "")
	t.Log(p.kubectl(t, "agents", "devices"), p.kubectl(t, "agents", "check"))
}

// check also gives each container a file for its neighbour's device, so that only its cgroup stands in the way.
func (p *pair) check(t *testing.T) {
	t.Helper()
	for _, both := range [][2]running{{p.left, p.right}, {p.right, p.left}} {
		r, name, neighbour := p.still(t, both[0]), both[0].Env["AGENT_NAME"], both[1].Env["AGENT_NAME"]
		if r.User == 0 {
			t.Fatalf("%s runs as root", name)
		}
		same(t, "the device files of "+name, r.Devices, []string{"/dev/agent/data"})
		same(t, "what its device says", r.ask(t, readOwn), name)
		same(t, "what it says at its own path", r.ask(t, "/read?path=/dev/"+name), name)

		claim, err := p.Client.ResourceV1().ResourceClaims(plant).Get(t.Context(), *r.pod.Status.ResourceClaimStatuses[0].ResourceClaimName, metav1.GetOptions{})
		must(t, err)
		stolen := p.inNode(wired, "/dev/agent-scheduler/"+string(claim.UID)+"/stolen")
		must(t, unix.Mknod(stolen, unix.S_IFBLK, int(unix.Mkdev(loopMajor, p.loops[neighbour].minor))))
		must(t, os.Chmod(stolen, 0o666))
		same(t, "what its neighbour's says", r.ask(t, "/read?path=/dev/agent/stolen"), "open /dev/agent/stolen: operation not permitted")
		must(t, os.Remove(stolen))
	}
}

func (p *pair) awaitEvent(t *testing.T, pod, text string) {
	t.Helper()
	p.await(t, func() error {
		if events := p.kubectl(t, "get", "events", "-n", plant, "--field-selector", "involvedObject.name="+pod); !strings.Contains(events, text) {
			return fmt.Errorf("no event says %q:\n%s", text, events)
		}
		return nil
	})
}

// intrude has the stock scheduler place one pod with a claim of its own, and one with a holder's.
func (p *pair) intrude(t *testing.T) {
	stranger := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: plant, Name: "stranger"}, Spec: claimant(t)}
	stranger.Spec.SchedulerName, stranger.Spec.NodeSelector = "", map[string]string{corev1.LabelHostname: wired}
	sharer := stranger.DeepCopy()
	sharer.Name, sharer.Spec.ResourceClaims[0] = "sharer", corev1.PodResourceClaim{Name: "devices", ResourceClaimName: p.left.pod.Status.ResourceClaimStatuses[0].ResourceClaimName}
	must(t, p.Create(t.Context(), stranger, sharer))
	p.awaitEvent(t, "stranger", "the pod holds no agent")
	p.awaitEvent(t, "sharer", "a claim on an agent's devices is for one pod")
	same(t, "their phases", p.kubectl(t, "get", "pods", "-n", plant, "stranger", "sharer", "-o", "jsonpath={.items[*].status.phase}"), "Pending Pending")
	p.kubectl(t, "delete", "pods", "-n", plant, "stranger", "sharer")
}

// idle watches for longer than the time between two scans.
func (p *pair) idle(t *testing.T) {
	daemon := p.daemon(t)
	written := func() string {
		return p.kubectl(t, "get", "resourceslices", "-o", "jsonpath={.items[*].metadata.resourceVersion}") +
			p.kubectl(t, "get", "nodes", "--show-managed-fields", "-o", `jsonpath={.items[*].metadata.managedFields[?(@.manager=="agent-devices")].time}`) +
			grep(p.kubectl(t, "get", "--raw", "/metrics"), `apiserver_request_total{`, `resource="nodes"`, `subresource=""`, `verb="PATCH"`)
	}
	before := written()
	if !strings.Contains(before, "PATCH") {
		t.Fatalf("no write to a node has been counted: %s", before)
	}
	for end := time.Now().Add(70 * time.Second); time.Now().Before(end); time.Sleep(10 * time.Second) {
		same(t, "what has been written", written(), before)
	}
	used, request := p.memoryOf(t, daemon), daemon.Spec.Containers[0].Resources.Requests.Memory()
	t.Logf("the daemon's working set is %.1f MiB", float64(used.WorkingSetBytes)/(1<<20))
	if used.WorkingSetBytes > request.Value() {
		t.Errorf("that is more than the %v that it requests", request)
	}
}

func grep(text string, parts ...string) (found string) {
lines:
	for line := range strings.Lines(text) {
		for _, part := range parts {
			if !strings.Contains(line, part) {
				continue lines
			}
		}
		found += line
	}
	return found
}

func (p *pair) restartDaemon(t *testing.T) {
	p.kubectl(t, "delete", "pod", "-n", cluster.Daemon, p.daemon(t).Name)
	p.daemon(t)
	p.check(t)
}

func (p *pair) restartKubelet(t *testing.T) {
	pid := func() string {
		data, err := os.ReadFile(p.inNode(wired, "/run/kubelet.pid"))
		must(t, err)
		return strings.TrimSpace(string(data))
	}
	registrations := func() int { return strings.Count(p.processes[wired].Output(), "RegisterPlugin started") }
	old, before := pid(), registrations()
	namespace := "--pid=/proc/" + strconv.Itoa(p.processes[wired].PID()) + "/ns/pid_for_children"
	must(t, exec.CommandContext(t.Context(), "nsenter", namespace, "sh", "-c", `kill -KILL "$0"`, old).Run())
	p.await(t, func() error {
		if pid() == old || registrations() == before {
			return fmt.Errorf("no new kubelet has found the daemon")
		}
		return nil
	})
	p.check(t)
}

func (p *pair) restartContainer(t *testing.T) {
	before := p.left
	before.ask(t, "/exit")
	p.left = p.container(t, "left", before)
	same(t, "the pod", p.left.pod.UID, before.pod.UID)
	same(t, "the variables", p.left.Env, before.Env)
	p.check(t)
}

func (p *pair) stopDaemon(t *testing.T) {
	daemon := p.daemon(t)
	p.kubectl(t, "patch", "daemonset", "-n", cluster.Daemon, cluster.Daemon, "-p", `{"spec":{"template":{"spec":{"nodeSelector":{"stopped":"yes"}}}}}`)
	p.kubectl(t, "wait", "--for=delete", "pod", "-n", cluster.Daemon, daemon.Name, "--timeout=2m")
	p.check(t)
	before := p.right
	before.ask(t, "/exit")
	p.right = p.container(t, "right", before)
	p.check(t)
	p.await(t, func() error {
		if output, err := p.Kubectl(t.Context(), "agents", "check"); !strings.Contains(fmt.Sprint(output, err), "has no agent-devices running") {
			return fmt.Errorf("kubectl agents check does not miss the daemon:\n%s", output)
		}
		return nil
	})
	p.kubectl(t, "rollout", "undo", "daemonset", "-n", cluster.Daemon, cluster.Daemon)
	p.daemon(t)
	p.check(t)
}

func (p *pair) stopAPIServer(t *testing.T) {
	server, minor := p.processes["kube-apiserver"], p.loops["left"].minor
	server.Signal(syscall.SIGSTOP)
	defer server.Signal(syscall.SIGCONT)
	same(t, "what the device says", p.left.ask(t, readOwn), "left")
	p.unplug(t, p.loops["left"])
	p.awaitAnswer(t, p.left, readOwn, absent)
	p.loops["left"] = p.plugLoop(t, "left", minor)
	p.awaitAnswer(t, p.left, readOwn, "left")
	server.Signal(syscall.SIGCONT)
	p.check(t)
}

func (p *pair) plugLate(t *testing.T) {
	p.unplug(t, p.loops["right"])
	p.kubectl(t, "delete", "pod", "-n", plant, p.right.pod.Name)
	var waiting string
	p.await(t, func() error {
		for _, pod := range p.pods(t, plant) {
			if pod.Annotations[assignment.AgentKey] == "right" {
				waiting = pod.Name
				return nil
			}
		}
		return fmt.Errorf("right has no pod")
	})
	p.awaitEvent(t, waiting, "lab.example.com/right, which is not plugged in")
	plugged := time.Now()
	p.loops["right"] = p.plugLoop(t, "right", firstMinor+10)
	p.right = p.container(t, "right")
	t.Logf("the pod answers %v after the device is plugged in", time.Since(plugged).Round(100*time.Millisecond))
	if p.right.pod.Annotations["agent-scheduler.io/retry"] == "" {
		t.Error("the leader has not woken the pod")
	}
	p.check(t)
}

func (p *pair) expose(t *testing.T) {
	minor := p.loops["left"].minor
	p.unplug(t, p.loops["left"])
	p.awaitAnswer(t, p.left, readOwn, absent)
	p.loops["other"] = p.plugLoop(t, "other", minor)
	same(t, "the other device's number", p.loops["other"].minor, minor)
	p.awaitEvent(t, p.left.pod.Name, "Deleted at once. /dev/left no longer leads to device lab.example.com/left")
	p.kubectl(t, "wait", "--for=delete", "pod", "-n", plant, p.left.pod.Name)
	p.still(t, p.right)
}

func (p *pair) addNVIDIA(t *testing.T) {
	const card = "/run/nvidia/driver/dev/nvidia0"
	must(t, os.MkdirAll(p.inNode(wired, "/run/nvidia/driver/dev"), 0o755))
	must(t, unix.Mknod(p.inNode(wired, card), unix.S_IFCHR, int(unix.Mkdev(195, 0))))
	spec := `{"cdiVersion": "0.5.0", "kind": "nvidia.com/gpu", "devices": [` + sysfs.CDIDevice(sysfs.FirstUUID, card) + `]}`
	must(t, os.WriteFile(p.inNode(wired, "/run/cdi/nvidia.json"), []byte(spec), 0o644))
	p.kubectl(t, "wait", "node/"+wired, "--timeout=20s", `--for=jsonpath={.metadata.labels.gpu\.agent-scheduler\.io/`+sysfs.FirstUUID+`}`)
}
