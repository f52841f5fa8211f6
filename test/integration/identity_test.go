package integration

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

func TestTenAgentsRunOnTheirHardware(t *testing.T) {
	f := newFleet(t)
	f.example("field")
	h := f.awaitHolders(10)

	f.must(equal("nodes", []string{h.nodes()["agent9"], h.nodes()["agent10"]}, []string{"terminal-1", "terminal-2"}))
	got := h["agent9"].Annotations
	f.must(equal("agent9's annotations", got, map[string]string{
		"agent-scheduler.io/agent":           "agent9",
		"agent-scheduler.io/pool":            "field",
		"agent-scheduler.io/epoch":           got["agent-scheduler.io/epoch"],
		"agent-scheduler.io/revision":        got["agent-scheduler.io/revision"],
		"param.agent-scheduler.io/baud":      "9600",
		"param.agent-scheduler.io/logLevel":  "info",
		"param.agent-scheduler.io/secretKey": "agent9",
		"device.agent-scheduler.io/port":     "1",
		"device-id.agent-scheduler.io/port":  "rs232",
		"agent-scheduler.io/protected-by":    safeToEvict + "," + doNotDisrupt,
		doNotDisrupt:                         "true",
		safeToEvict:                          "false",
		"agent-scheduler.io/assignment": `{"agent":"agent9","pool":"field","node":"terminal-1",` +
			`"params":{"baud":"9600","logLevel":"info","secretKey":"agent9"},"devices":{"port":[{"label":"rs232","id":"rs232","value":"1"}]}}`,
	}))
	f.must(equal("agent3's unit", h["agent3"].Annotations["param.agent-scheduler.io/unit"], "3"))
}

func TestReplacementGetsTheSameAgentAndAHigherEpoch(t *testing.T) {
	f := newFleet(t)
	s := f.example("field")
	before := f.awaitHolders(10)
	old := before["agent10"]
	f.delete(old)

	next := f.awaitSuccessor(old)
	if epochOf(next) <= epochOf(old) {
		t.Errorf("the epoch went from %d to %d", epochOf(old), epochOf(next))
	}
	f.wantReplaced(before, "agent10")

	line := func(reason string, pod *corev1.Pod) cluster.AuditLine {
		return cluster.AuditLine{
			Reason: reason, Pool: f.ns + "/field", Agent: "agent10", Pod: f.ns + "/" + pod.Name, Node: "terminal-2", Devices: "rs232=2", Epoch: epochOf(pod),
			Note: fmt.Sprintf("%s agent10 of pool field on terminal-2, epoch %d, with rs232=2", strings.TrimPrefix(reason, "Agent"), epochOf(pod)),
		}
	}
	want := []cluster.AuditLine{line("AgentAssigned", old), line("AgentReleased", old), line("AgentAssigned", next)}
	want[1].Note += ". Deleted: it was deleted"
	f.await(func() error {
		got := slices.DeleteFunc(s.Audit("AgentAssigned", "AgentReleased"), func(l cluster.AuditLine) bool { return l.Agent != "agent10" })
		for i := range got {
			got[i].Time = 0
		}
		return equal("log", got, want)
	})
	for _, l := range want {
		f.must(equal("the event's pod", f.ns+"/"+f.awaitEvent(l.Reason, l.Note).Regarding.Name, l.Pod))
	}
}

func TestAssignmentIsOnThePodBeforeItIsBound(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 1, "zone=hall-b"))
	f.run(`agents: [{name: only, nodeParams: {zone: zone, rack: rack}, params: {rack: none}}]`)
	f.deploy(1)
	f.awaitHolders(1)

	history := f.history()
	bound := slices.IndexFunc(history, func(v podVersion) bool { return v.Spec.NodeName != "" })
	for _, version := range history[bound-1 : bound+1] {
		got, err := assignment.Parse([]byte(version.Annotations[assignment.AssignmentKey]))
		f.must(err)
		f.must(equal("params", got.Params, map[string]string{"zone": "hall-b", "rack": "none"}))
		f.must(equal("zone", version.Annotations["param.agent-scheduler.io/zone"], "hall-b"))
	}
	f.must(equal("the epoch before the binding", epochOf(history[bound-1].Pod), 0))
}

func TestNoPodWaitsForAnotherToBeReady(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 100), cluster.Node("b", 100))
	f.run(`agents: [{name: "agent{1..200}"}]`)
	f.deploy(200, image(cluster.NeverReady))
	for agent, pod := range f.awaitHolders(200) {
		if isReady(pod) {
			t.Fatalf("%s is Ready, so the test shows nothing", agent)
		}
	}
}

func TestAbsentHardwareHoldsUpNobodyElse(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(`
agents:
- {name: first, devices: [{name: port, label: rs232, values: [7]}]}
- {name: "plain{1..3}"}`)
	f.deploy(4)
	f.awaitAgents("plain1", "plain2", "plain3")
	const why = "pool field: first needs rs232=7, which no node has"
	f.must(equal("the event's pod", f.awaitEvent("FailedScheduling", why).Regarding.Name, f.awaitWaiting(1, why)[0].Name))
}

func TestReplacementWaitsForASlowPodToGo(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(`agents: [{name: only}]`)
	f.deploy(1)
	old := f.awaitHolders(1)["only"]
	thaw := f.Kubelets.Freeze(old)
	f.delete(old)

	next := f.awaitWaiting(1, "no agent is free")[0]
	f.remains(2*time.Second, func() error { return equal("the replacement's node", f.pod(next.Name).Spec.NodeName, "") })
	thaw()
	f.must(equal("the successor", f.awaitSuccessor(old).Name, next.Name))
}

func TestAPodThatHasEndedFreesItsAgent(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 1, "rs232=1"))
	f.run(`agents: [{name: only, devices: [{name: port, label: rs232}]}]`)
	f.deploy(1)
	old := f.awaitHolders(1)["only"]
	f.setStatus(old, corev1.PodStatus{Phase: corev1.PodFailed, Reason: "OutOfcpu"})
	f.awaitSuccessor(old)
	f.must(equal("the old pod's phase", f.pod(old.Name).Status.Phase, corev1.PodFailed))
}

func TestASpareTakesOver(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 10))
	f.run(`agents: [{name: "agent{1..2}"}]`)
	f.deploy(5)
	before := f.awaitHolders(2)
	f.awaitWaiting(3, "pool field: no agent is free")

	// The replacement joins the spares before the agent is free. They are tried in the order of their names.
	thaw := f.Kubelets.Freeze(before["agent1"])
	f.delete(before["agent1"])
	first := f.awaitWaiting(4)[0]
	thaw()
	f.must(equal("the successor", f.awaitSuccessor(before["agent1"]).Name, first.Name))
	f.wantReplaced(before, "agent1")
	f.awaitWaiting(3)
}

func TestACopiedPodKeepsNoneOfTheCopiedKeys(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	f.run(`
agents:
- {name: serial, devices: [{name: port, label: rs232}], params: {baud: 9600}}
- {name: plain}`)
	f.create(cluster.Pod(f.ns, "original", "agent"))
	original := f.awaitAgents("serial")["serial"]
	copyAs := func(name string) {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: name, Labels: original.Labels, Annotations: original.Annotations}, Spec: original.Spec}
		pod = pod.DeepCopy()
		pod.Spec.NodeName, pod.Annotations["note"] = "", "kept"
		f.create(pod)
	}

	copyAs("copy")
	got := f.awaitAgents("plain", "serial")["plain"]
	f.must(equal("the copy's annotations", slices.Sorted(maps.Keys(got.Annotations)), []string{
		assignment.AgentKey, assignment.AssignmentKey, assignment.EpochKey, assignment.PoolKey, assignment.RevisionKey, "note",
	}))
	copyAs("second-copy")
	f.awaitWaiting(1, "no agent is free")
}

func TestOnePasswordForAllButOne(t *testing.T) {
	const common, special = "hunter2-for-all", "hunter2-for-one"
	f := newFleet(t)
	f.create(cluster.Node("a", 100), &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "passwords"},
		StringData: map[string]string{"common": common, "agent42": special},
	})
	s := f.run(`
defaults: {params: {secretKey: common}}
agents:
- {name: "agent{1..100}"}
- {name: agent42, params: {secretKey: "${name}"}}`)
	f.deploy(100)

	keys := map[string]int{}
	h := f.awaitHolders(100)
	for _, pod := range h {
		keys[pod.Annotations["param.agent-scheduler.io/secretKey"]]++
	}
	f.must(equal("secret keys", keys, map[string]int{"common": 99, "agent42": 1}))
	f.must(equal("agent42's key", h["agent42"].Annotations["param.agent-scheduler.io/secretKey"], "agent42"))
	pods, err := json.Marshal(h)
	f.must(err)
	if strings.Contains(string(pods)+s.Output(), "hunter2") {
		t.Error("a password is in a pod or in the log")
	}
	f.must(equal("requests for Secrets", s.Requests(func(r proxy.Request) bool { return r.Resource == "secrets" }), nil))
}

func TestPodsThatNoOnePoolSelectsWait(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config(f.pool(`agents: [{name: one}]`) +
		cluster.Pool(f.ns, "left", "both", `agents: [{name: two}]`) + cluster.Pool(f.ns, "right", "both", `agents: [{name: three}]`)))
	f.lead()
	typo := cluster.Pod(f.ns, "typo", "agnet")
	f.create(typo, cluster.Pod(f.ns, "torn", "both"))
	f.must(equal("pod", f.awaitEvent("FailedScheduling", "no pool selects this pod").Regarding.Name, "typo"))
	f.must(equal("pod", f.awaitEvent("FailedScheduling", "pools left and right both select this pod").Regarding.Name, "torn"))

	edit(f, typo, func(pod *corev1.Pod) { pod.Labels["app"] = "agent" })
	f.must(equal("holder", f.awaitAgents("one")["one"].Name, "typo"))
}

func TestAnUnmatchedPodIsScheduledWithoutALeftoverStamp(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config("unmatchedPods: Schedule\n" + f.pool(`agents: [{name: one}]`)))
	f.lead()
	plain, stamped := cluster.Pod(f.ns, "plain", "web"), cluster.Pod(f.ns, "stamped", "web")
	plain.Labels[invariant.ExemptKey], stamped.Labels[invariant.ExemptKey] = "true", "true"
	stamped.Labels[assignment.AgentKey] = "one"
	stamped.Annotations = map[string]string{assignment.AgentKey: "one", "param.agent-scheduler.io/baud": "9600", "note": "kept"}
	f.create(plain, stamped)
	f.awaitWaiting(0)

	for _, version := range f.history() {
		if version.Name == "stamped" && version.Spec.NodeName != "" {
			f.must(equal("annotations", version.Annotations, map[string]string{"note": "kept"}))
			f.must(equal("labels", version.Labels, plain.Labels))
		}
	}
}

func TestMetricsCountAgents(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config(f.pool(`agents: [{name: "agent{1..3}"}]`)))
	s := f.leadServing()
	f.deploy(2)
	old := f.awaitHolders(2)["agent1"]
	f.delete(old)
	f.awaitSuccessor(old)
	pool := `pool="field",pool_namespace="` + f.ns + `"`
	s.awaitMetrics(
		`agent_scheduler_assignments_total{`+pool+`} 3`,
		`agent_scheduler_releases_total{`+pool+`} 1`,
		`agent_scheduler_agents{`+pool+`,state="Ready"} 2`,
		`agent_scheduler_agents{`+pool+`,state="Unassigned"} 1`,
	)
}
