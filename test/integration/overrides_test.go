package integration

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

func sized(name string, milliCPU int) string {
	return fmt.Sprintf("\n- {name: %q, resources: {agent: {requests: {cpu: %dm}}}}", name, milliCPU)
}

func milliCPU(pod *corev1.Pod) int64 {
	return pod.Spec.Containers[0].Resources.Requests.Cpu().MilliValue()
}

// wantNoOvercommit checks that at no time have the pods on a node asked for more CPU than that.
func (f *fleet) wantNoOvercommit(allocatable int64) {
	f.t.Helper()
	requests := map[string]map[types.UID]int64{}
	for _, v := range f.history() {
		node := v.Spec.NodeName
		if requests[node] == nil {
			requests[node] = map[types.UID]int64{}
		}
		requests[node][v.UID] = milliCPU(v.Pod)
		if v.deleted {
			delete(requests[node], v.UID)
		}
		var sum int64
		for _, request := range requests[node] {
			sum += request
		}
		if node != "" && sum > allocatable {
			f.t.Fatalf("at version %s the pods on %s ask for %dm of %dm", v.ResourceVersion, node, sum, allocatable)
		}
	}
}

func TestABurstOfMixedSizesOvercommitsNoNode(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 40), cluster.Node("b", 40), cluster.Node("c", 40))
	// With slow writes, many pods are assumed before the first has its size.
	f.write(cluster.Config(f.pool("agents:" + sized("small{1..4}", 500) + sized("huge", 5000) + sized("large{1..2}", 3000) + sized("half{1..8}", 2000))))
	f.deploy(15)
	f.await(func() error { return equal("pods", len(f.pods()), 15) })
	s := f.start(slowWrites(100 * time.Millisecond))
	f.must(s.AwaitLeading(f.ctx))
	h := f.awaitAgents("half1", "half2", "large1", "large2", "small1", "small2", "small3", "small4")
	f.awaitWaiting(7, "too little cpu")
	f.must(equal("sizes", []int64{milliCPU(h["small1"]), milliCPU(h["half1"]), milliCPU(h["large1"])}, []int64{500, 2000, 3000}))
	f.wantNoOvercommit(4000)
	f.awaitSaid("explain huge", "Resources  a, b and c  has too little cpu")
}

func TestAnAgentPreemptsForItsOwnSize(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 10), cluster.Node("b", 10))
	for i := range 18 {
		pod := f.bystander(fmt.Sprint("low-", i), "low", []string{"a", "b"}[i%2])
		pod.Annotations = map[string]string{cluster.StopDelayKey: "500ms"}
		f.create(pod)
	}
	// The template would fit either node as it is.
	f.run("agents:" + sized("big{1..2}", 600) + sized("middle", 300) + sized("huge", 2000))
	f.deploy(4, f.highPriority())
	h := f.awaitAgents("big1", "big2", "middle")
	f.awaitWaiting(1, "huge")
	f.wantNoOvercommit(1000)
	f.must(equal("sizes", []int64{milliCPU(h["big1"]), milliCPU(h["big2"]), milliCPU(h["middle"])}, []int64{600, 600, 300}))
	f.await(func() error { return equal("pods that were not preempted", len(f.podsOf("low")), 5) })
}

func (f *fleet) podsOf(app string) []*corev1.Pod {
	return slices.DeleteFunc(f.pods(), func(pod *corev1.Pod) bool { return pod.Labels["app"] != app })
}

func memoryLimit(template *corev1.PodTemplateSpec) {
	template.Spec.Containers[0].Resources.Limits = corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("1Gi")}
}

func TestEditingOneAgentsSizeImageOrLabelsReplacesItAlone(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 10))
	with := func(fields string) string { return `agents: [name: "a{1..3}", {name: a2, ` + fields + "}]" }
	f.run(with(""))
	f.deploy(3, memoryLimit)
	before := f.awaitImage("v1", 3)
	const size, canary = "resources: {agent: {limits: {memory: 8Gi}}}, ", `images: {agent: "v2-${name}"}, `
	for i, tt := range []struct{ fields, want string }{
		{size, "8Gi v1 "},
		{size + canary, "8Gi v2-a2 "},
		{size + canary + "labels: {track: canary}", "8Gi v2-a2 canary"},
		{"", "1Gi v1 "},
	} {
		old := f.holders()["a2"]
		f.must(equal("the plan", f.plan(cluster.Config(f.pool(with(tt.fields)))).actions(), map[string]string{"a1": "Keep", "a2": "Replace", "a3": "Keep"}))
		f.change(with(tt.fields))
		pod := f.awaitSuccessor(old)
		container := pod.Spec.Containers[0]
		f.must(errors.Join(equal("a2", fmt.Sprint(container.Resources.Limits.Memory(), " ", container.Image, " ", pod.Labels["track"]), tt.want), equal("evictions", f.evictions(), i+1)))
		if pod.Labels["track"] != "" {
			f.awaitSaid("list -o wide", "RESOURCES  IMAGES  LABELS", "agent.limits.memory=8Gi  agent=v2-a2  track=canary")
			f.awaitSaid("check", "OK  Overrides", "Warn  Overrides  plant/field  a new image in the pod template, as from kubectl set image, does not replace the roster's for a2")
		}
	}
	f.wantQuiet(before, 4, "a2")
	f.awaitEvent("AgentEvicted", "The resources, images, labels or annotations of a2 have changed")

	// An agent that would not fit at its new size keeps running.
	before = f.holders()
	f.change(with("resources: {agent: {requests: {cpu: 2}}}"))
	f.awaitEvent("RolloutBlocked", "nowhere to run", "too little cpu")
	f.wantReplaced(before)
}

func TestAPodThatTakesAnotherAgentGetsItsTemplateBack(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 10))
	s := f.run(`agents: [{name: own, resources: {agent: {requests: {cpu: 500m}}}, images: {agent: v2}, labels: {track: canary}}]`, noElection)
	binding := s.stall("create", "pods/binding")
	f.deploy(1)
	binding.await()
	s.kill()
	f.must(equal("the size for the first agent", milliCPU(f.pods()[0]), 500))
	f.run(`agents: [name: plain]`, noElection)
	pod := f.awaitAgents("plain")["plain"]
	f.must(equal("the pod", fmt.Sprint(milliCPU(pod), " ", pod.Spec.Containers[0].Image, pod.Labels["track"], pod.Annotations["agent-scheduler.io/template"]), "100 v1"))
}

func TestWhatTheTemplateDoesNotAllowHoldsUpOnlyThatAgent(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 50))
	d := cluster.Deployment(f.ns, "agent", 5)
	d.Spec.Selector.MatchLabels["tier"], d.Spec.Template.Labels["tier"] = "edge", "edge"
	d.Spec.Template.Spec.Containers[0].Resources.Limits = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("100m"), corev1.ResourceMemory: resource.MustParse("1Gi")}
	f.create(d)
	f.run(`
agents:
- {name: typo, images: {agnet: v2}}
- {name: qos, resources: {agent: {limits: {cpu: 200m}}}}
- {name: above, resources: {agent: {requests: {cpu: 200m}}}}
- {name: selected, labels: {tier: core}}
- {name: fine, resources: {agent: {requests: {cpu: 200m}, limits: {cpu: 200m}}}}`)
	f.awaitAgents("fine")
	for agent, fix := range map[string]string{
		"typo":     "name the container agnet, and the pod has only agent; correct the name",
		"qos":      "QoS class from Guaranteed to Burstable, which Kubernetes forbids; give the agent requests that equal its limits",
		"above":    "more than its limit of 100m; set both on the agent",
		"selected": "the label tier, by which the pod's controller selects it; choose another key",
	} {
		f.awaitSaid("explain "+agent, "PodTemplate", fix)
		f.awaitSaid("check", "Fail  Overrides  plant/field  "+agent+": ", fix)
		f.awaitSaid("plan", fix)
		f.awaitEvent("AgentWaiting", agent, fix)
	}

	before := f.holders()
	f.change(`agents: [{name: fine, images: {agnet: v2}}]`)
	f.awaitEvent("RolloutBlocked", "It is not evicted", "the container agnet")
	f.wantReplaced(before)
}

func TestARefusedSizeHoldsUpOnlyThatAgent(t *testing.T) {
	f := newFleet(t)
	f.refusesWrites = true
	hard := corev1.ResourceList{corev1.ResourceRequestsCPU: resource.MustParse("1")}
	quota := &corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "cpu"}, Spec: corev1.ResourceQuotaSpec{Hard: hard}}
	f.create(cluster.Node("a", 50), quota)
	quota.Status = corev1.ResourceQuotaStatus{Hard: hard, Used: corev1.ResourceList{corev1.ResourceRequestsCPU: {}}} // no quota controller runs
	f.must(f.Objects.Status().Update(f.ctx, quota))
	f.run("agents:" + sized("greedy", 2000) + sized("modest{1..2}", 200))
	f.deploy(3)
	before := f.awaitAgents("modest1", "modest2")
	f.awaitEvent("WriteRefused", "exceeded quota", "lower them, or raise the namespace's ResourceQuota or LimitRange")

	f.change("agents:" + sized("greedy", 2000) + sized("modest1", 200) + sized("modest2", 1500))
	f.awaitEvent("RolloutBlocked", "its successor would need other resources", "exceeded quota")
	f.wantReplaced(before)

	f.must(f.Objects.Delete(f.ctx, quota))
	f.awaitSuccessor(before["modest2"])
	f.awaitHolders(3)
}

func TestAnAgentResourceHasItsOwnSizeImageAndLabels(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 50))
	f.runTenant("maxAgents: 5")
	f.must(contains(fmt.Sprint(cluster.Apply(f.ctx, f.Objects, f.agent("a1", "resources: {agent: {limits: {memory: 8GB}}}"))), "spec.resources.agent.limits.memory"))
	f.apply(f.agentPool("defaults: {labels: {track: stable}}\nagents: [name: 'a{1..2}']"),
		f.agent("a2", "{resources: {agent: {requests: {cpu: 2}}}, images: {agent: v2}, labels: {track: canary}}"), f.agent("odd", "labels: {app: other}"))
	f.awaitStatus("Agent/odd", "Invalid", "podSelector selects by; choose another key")
	f.deploy(2)
	got := f.awaitAgents("a1", "a2").each(func(pod *corev1.Pod) string {
		return fmt.Sprint(milliCPU(pod), " ", pod.Spec.Containers[0].Image, " ", pod.Labels["track"])
	})
	f.must(equal("pods", got, map[string]string{"a1": "100 v1 stable", "a2": "2000 v2 canary"}))
}

func TestAPlainPoolMakesTheWritesOfTheFirstRelease(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	f.program = releasedScheduler() // make upgrade shows that the release does the same
	s := f.run(onePort)
	f.deploy(2)
	first := f.awaitHolders(1)["only"]
	f.awaitWaiting(1) // a successor that is slow to come would cost a write for the history
	f.delete(first)
	f.awaitSuccessor(first)
	var writes []string
	for _, r := range s.Requests(func(r proxy.Request) bool { return r.IsWrite() && r.Status < http.StatusBadRequest }) {
		if r.Resource == "pods" || r.Resource == "pods/binding" || r.Resource == "pods/resize" || strings.HasPrefix(r.Resource, "persistent") ||
			strings.HasPrefix(r.Name, "agent.") || strings.HasPrefix(r.Name, "device.") {
			writes = append(writes, r.Verb+" "+r.Resource)
		}
	}
	f.must(equal("writes, without the creation of Leases", writes, []string{"patch pods", "create pods/binding", "patch pods", "update leases", "update leases", "create pods/binding"}))
	// The annotations for autoscalers came later, and cost no write.
	for _, key := range []string{doNotDisrupt, safeToEvict, "agent-scheduler.io/protected-by"} {
		delete(first.Annotations, key)
	}
	f.must(equal("annotations", slices.Sorted(maps.Keys(first.Annotations)), []string{
		assignment.AgentKey, assignment.AssignmentKey, assignment.EpochKey, assignment.PoolKey, assignment.RevisionKey, "device-id.agent-scheduler.io/port", "device.agent-scheduler.io/port",
	}))
	f.must(equal("revision", first.Annotations[assignment.RevisionKey], "db7b0ccd13172aea"))
}
