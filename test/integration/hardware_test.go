package integration

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

func annotation(key string) func(*corev1.Pod) string {
	return func(pod *corev1.Pod) string { return pod.Annotations[key] }
}

func (h holders) deviceIDs(name string) map[string]string {
	return h.each(annotation(assignment.DeviceIDPrefix + name))
}

func TestNeitherAgentIsStranded(t *testing.T) {
	t.Parallel()
	serial, radio := "{name: serial, nodeSelector: {serial: y}}", "{name: radio, nodeSelector: {radio: y}}"
	for _, order := range [][]string{{serial, radio}, {radio, serial}} {
		t.Run(order[0][7:12], func(t *testing.T) {
			f := newFleet(t)
			// The node with both has the lower load, so the stock scores would pick it first.
			both := cluster.Node("both", 1, "serial=y", "radio=y")
			both.Status.Allocatable[corev1.ResourceCPU] = resource.MustParse("199m")
			f.create(both, cluster.Node("one", 1, "serial=y"))
			f.run("agents: [" + strings.Join(order, ", ") + "]")
			f.create(cluster.Pod(f.ns, "first", "agent"))
			f.awaitHolders(1)
			f.create(cluster.Pod(f.ns, "second", "agent"))
			f.must(equal("nodes", f.awaitHolders(2).nodes(), map[string]string{"serial": "one", "radio": "both"}))
		})
	}
}

func TestTwoAdaptersServeTwoOfThreeAgents(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "tty.example.com/A50285BI=ftdi", "tty.example.com/B7710XQ2=ftdi"))
	f.run(`agents: [{name: "agent{1..3}", devices: [{name: port, label: tty.example.com/*}]}]`)
	f.deploy(3)
	f.must(equal("devices", f.awaitHolders(2).deviceIDs("port"), map[string]string{"agent1": "A50285BI", "agent2": "B7710XQ2"}))
	f.awaitWaiting(1, "agent3 needs tty.example.com/*, which only a has, and that node has A50285BI held by agent1 and B7710XQ2 held by agent2")
}

func TestMediaServersExample(t *testing.T) {
	f := newFleet(t)
	for i := 3; i <= 100; i++ {
		if i != 7 {
			f.create(cluster.Node(fmt.Sprintf("rack-%03d", i), 5, "role=media"))
		}
	}
	f.example("media-servers")
	h := f.awaitHolders(100)
	for agent, node := range h.nodes() {
		f.must(equal(agent+"'s node", node, strings.TrimPrefix(agent, "media-")))
	}
	unusual := func(values map[string]string, usual string) map[string]string {
		maps.DeleteFunc(values, func(_, value string) bool { return value == usual })
		return values
	}
	f.must(equal("GPUs", unusual(h.deviceIDs("gpus"), ""), map[string]string{"media-rack-001": "0000-3b-00.0,0000-86-00.0", "media-rack-007": "0000-86-00.0"}))
	f.must(equal("models", h["media-rack-001"].Annotations[assignment.DevicePrefix+"gpus"], "10de_1eb8,10de_27b8"))
	f.must(equal("caches", unusual(h.each(annotation(assignment.ParamPrefix+"cacheGiB")), "80"), map[string]string{"media-rack-001": "2980"}))
	f.must(equal("secret keys", unusual(h.each(annotation(assignment.ParamPrefix+"secretKey")), "common"), map[string]string{"media-rack-042": "media-rack-042"}))

	config, err := os.ReadFile(filepath.Join(cluster.Root(), "manifests/examples/media-servers/config.yaml"))
	if lines := strings.Count(string(config), "\n"); err != nil || lines >= 40 {
		t.Errorf("the roster has %d lines (%v)", lines, err)
	}
}

func TestSerialGatewaysExample(t *testing.T) {
	f := newFleet(t)
	f.example("serial-gateways")
	h := f.awaitHolders(4)
	ids := h.deviceIDs("port")
	f.must(equal("fixed ports", []string{ids["press"], ids["historian"], h.nodes()["historian"]}, []string{"A50285BI", "", "office"}))
	f.must(equal("the meters' ports", slices.Sorted(slices.Values([]string{ids["meter1"], ids["meter2"]})), []string{"B7710XQ2", "C0417KL9"}))
}

func TestPhoneLabExample(t *testing.T) {
	f := newFleet(t)
	f.example("phone-lab")
	for agent, phone := range f.awaitHolders(5).deviceIDs("phone") {
		f.must(equal("the runner of "+phone, agent, "phone-"+strings.ToLower(phone)))
	}
	f.editNode("bench-2", func(node *corev1.Node) { node.Labels["usb.example.com/R58M44DDDDD"] = "04e8_6860" })
	f.must(equal("a new phone's node", f.awaitHolders(6).nodes()["phone-r58m44ddddd"], "bench-2"))
}

func tainted(node *corev1.Node, key string) *corev1.Node {
	node.Spec.Taints = append(node.Spec.Taints, corev1.Taint{Key: key, Effect: corev1.TaintEffectNoSchedule})
	return node
}

func tolerating(key string) func(*corev1.PodTemplateSpec) {
	return func(template *corev1.PodTemplateSpec) {
		template.Spec.Tolerations = []corev1.Toleration{{Key: key, Operator: corev1.TolerationOpExists}}
	}
}

func TestReservedTaintsKeepPlainAgentsOff(t *testing.T) {
	f := newFleet(t)
	f.create(tainted(cluster.Node("hardware", 10, "rs232=1"), "hw"), cluster.Node("plain", 2))
	f.run(`
reservedTaints: [hw]
agents:
- {name: "plain{1..3}"}
- {name: serial, tolerates: [hw], nodeSelector: {rs232: 1}}`)
	f.deploy(4, tolerating("hw"))
	f.awaitWaiting(1, "hardware has a reserved taint that the agent does not tolerate", "plain has too little cpu")
	f.must(equal("nodes", f.awaitHolders(3).nodes(), map[string]string{"plain1": "plain", "plain2": "plain", "serial": "hardware"}))
}

func TestTheHighestPrioritiesRunAndTheTopAgentReturns(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 10))
	f.run(`agents: [{name: low, priority: -1}, {name: off, priority: 9, disabled: true}, {name: middle}, {name: top, priority: 5}]`)
	f.deploy(2)
	before := f.awaitAgents("middle", "top")

	thaw := f.Kubelets.Freeze(before["top"])
	f.evict(before["top"])
	f.awaitWaiting(1, "already hold as many agents as it has replicas (2)")
	thaw()
	f.awaitSuccessor(before["top"])
	f.awaitAgents("middle", "top")

	f.kubectl("scale", "deployment/agent", "--replicas=3")
	f.awaitAgents("low", "middle", "top")
	f.kubectl("scale", "deployment/agent", "--replicas=4")
	f.awaitWaiting(1, "no agent is free")
}

func TestOneStickOutlivesTwentyPods(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 1, "rs232=1"))
	s := f.run(onePort)
	f.deploy(1)
	holder := f.awaitHolders(1)["only"]
	for range 20 {
		f.delete(holder)
		holder = f.awaitSuccessor(holder)
	}
	pods := map[string]bool{}
	for _, version := range f.history() {
		pods[version.Name] = true
	}
	f.must(equal("pods ever made", len(pods), 21))
	f.must(equal("conflicts", s.Audit("AgentConflict"), nil))
}

func TestTwoPoolsWantOnePort(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	f.write(cluster.Config(f.pool(onePort) + cluster.Pool(f.ns, "lab", "probe", `agents: [{name: probe, devices: [{name: line, label: rs232}]}]`)))
	f.lead()
	f.create(cluster.Pod(f.ns, "agent", "agent"), cluster.Pod(f.ns, "probe", "probe"))
	for _, winner := range f.awaitHolders(1) {
		loser := f.awaitWaiting(1, "has rs232 held by "+agentOf(winner))[0]
		f.delete(winner)
		f.await(func() error { return equal("the loser's phase", f.pod(loser.Name).Status.Phase, corev1.PodRunning) })
	}
}

func TestARenamedPoolRunsNoAgentTwice(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	const agents = `agents: [{name: serial, devices: [{name: port, label: rs232}]}, {name: plain}]`
	s := f.run(agents, noElection)
	f.deploy(4)
	before := f.awaitHolders(2)
	s.kill()
	f.write(cluster.Config("pools:\n" + cluster.Pool(f.ns, "renamed", "agent", agents)))
	f.lead(noElection)
	f.await(func() error {
		if !slices.ContainsFunc(f.pods(), func(pod *corev1.Pod) bool { return strings.Contains(whyPending(pod), "pool renamed: no agent is free") }) {
			return errors.New("no spare has been tried under the new name")
		}
		return nil
	})
	f.wantReplaced(before)

	f.delete(before["serial"])
	f.must(equal("the successor's pool", f.awaitSuccessor(before["serial"]).Annotations[assignment.PoolKey], "renamed"))
}

func TestEditingAHoldersKeysFreesNothing(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	s := f.run(onePort, noElection)
	f.deploy(1)
	f.must(editAs(f, f.restorer(), f.awaitHolders(1)["only"], func(pod *corev1.Pod) {
		pod.Annotations = map[string]string{invariant.EditedKey: "true"}
		maps.DeleteFunc(pod.Labels, func(key, _ string) bool { return assignment.IsKey(key) })
	}))
	f.create(cluster.Pod(f.ns, "before-restart", "agent"))
	f.awaitWaiting(1, "no agent is free")
	s.kill()
	f.lead(noElection)
	f.create(cluster.Pod(f.ns, "after-restart", "agent"))
	f.awaitWaiting(2, "no agent is free")
}

func TestAnAgentReturnsToItsLastNodeAndDevice(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("small", 2, "tty/Z=x"))
	f.run(`agents: [{name: only, devices: [{name: port, label: tty/*}]}]`)
	f.deploy(1)
	holder := f.awaitHolders(1)["only"]
	f.editNode("small", func(node *corev1.Node) { node.Labels["tty/A"] = "x" })
	f.create(cluster.Node("big", 100, "tty/A=x"))
	for range 3 {
		f.delete(holder)
		holder = f.awaitSuccessor(holder)
		f.must(equal("place", holder.Spec.NodeName+" "+holder.Annotations[assignment.DeviceIDPrefix+"port"], "small Z"))
	}
}

func TestPlainAgentsLeaveHardwareAlone(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("hardware", 100, "rs232=1"), cluster.Node("plain", 8))
	f.run(`agents: [{name: "plain{1..6}"}, {name: serial, nodeSelector: {rs232: 1}}]`)
	f.deploy(7)
	for agent, node := range f.awaitHolders(7).nodes() {
		f.must(equal(agent+" is on the hardware", node == "hardware", agent == "serial"))
	}
}

func TestFailedSchedulingFitsAnEventWithTenThousandFreeAgents(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("full", 0, "port=1"), cluster.Node("bare", 1))
	f.run(`agents: [{name: "agent{1..10000}", nodeSelector: {port: "${index}"}}]`)
	f.deploy(1)
	event := f.awaitEvent("FailedScheduling", "pool field: agent1 needs port=1, which only full has, and that node has too little cpu; agent2 needs", " more free agent(s)")
	if strings.HasSuffix(event.Note, "...") {
		t.Errorf("the note was cut short at %d bytes", len(event.Note))
	}
}
