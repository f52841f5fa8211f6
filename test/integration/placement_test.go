package integration

import (
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

func appSelector(app string) *metav1.LabelSelector {
	return &metav1.LabelSelector{MatchLabels: map[string]string{"app": app}}
}

func onHostOf(app string) []corev1.PodAffinityTerm {
	return []corev1.PodAffinityTerm{{TopologyKey: corev1.LabelHostname, LabelSelector: appSelector(app)}}
}

func affinity(a corev1.Affinity) func(*corev1.PodTemplateSpec) {
	return func(template *corev1.PodTemplateSpec) { template.Spec.Affinity = &a }
}

// bystander returns a pod of another workload that is already on a node.
func (f *fleet) bystander(name, app, node string) *corev1.Pod {
	pod := cluster.Pod(f.ns, name, app)
	pod.Spec.SchedulerName, pod.Spec.NodeName = corev1.DefaultSchedulerName, node
	return pod
}

func TestAWaitingPodIsWokenByWhatHelpsIt(t *testing.T) {
	t.Parallel()
	editA := func(change func(*corev1.Node)) func(*fleet) { return func(f *fleet) { f.editNode("a", change) } }
	suitable := func() *corev1.Node { return cluster.Node("a", 1, "rs232=2") }
	cordoned := suitable()
	cordoned.Spec.Unschedulable = true
	for name, tt := range map[string]struct {
		node      *corev1.Node
		bystander bool
		why       string
		help      func(*fleet)
	}{
		"a node is added":      {cluster.Node("b", 1), false, "which no node has", func(f *fleet) { f.create(suitable()) }},
		"a node is labelled":   {cluster.Node("a", 1), false, "which no node has", editA(func(n *corev1.Node) { n.Labels["rs232"] = "2" })},
		"a node is uncordoned": {cordoned, false, "which only a has, and that node is cordoned", editA(func(n *corev1.Node) { n.Spec.Unschedulable = false })},
		"a node is untainted":  {tainted(suitable(), "x"), false, "has a taint that the pod does not tolerate", editA(func(n *corev1.Node) { n.Spec.Taints = nil })},
		"a reserved taint goes": {
			tainted(suitable(), "hw"), false, "has a reserved taint that the agent does not tolerate", editA(func(n *corev1.Node) { n.Spec.Taints = nil }),
		},
		"room is freed": {suitable(), true, "has too little cpu", func(f *fleet) { f.delete(f.pod("bystander")) }},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFleet(t)
			f.create(tt.node)
			if tt.bystander {
				f.create(f.bystander("bystander", "other", "a"))
			}
			f.deployFirst(3, tolerating("hw"))
			f.run("reservedTaints: [hw]\nagents: [{name: agent10, devices: [{name: port, label: rs232, values: [2]}]}]")
			f.awaitWaiting(3, "pool field: agent10 needs rs232=2", tt.why)
			tt.help(f)
			f.awaitAgents("agent10")
		})
	}
}

func TestAllWaitingPodsAreWokenWhenThereIsRoomForAll(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("full", 0))
	f.run(`agents: [{name: "agent{1..20}"}]`)
	f.deploy(20)
	f.awaitWaiting(20)
	f.create(cluster.Node("a", 20))
	f.awaitHolders(20)
}

func TestHostnameAntiAffinityWaitsForASecondNode(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	// With a backoff this long, only a pod that is woken and tried at once can pass.
	f.write(cluster.Config(f.pool(`agents: [{name: "agent{1..2}"}]`)) + "podInitialBackoffSeconds: 600\npodMaxBackoffSeconds: 600\n")
	f.lead()
	f.deploy(2, affinity(corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{
		RequiredDuringSchedulingIgnoredDuringExecution: onHostOf("agent"),
	}}))
	f.awaitHolders(1)
	f.awaitWaiting(1, "a has a pod that anti-affinity keeps this one from")
	joined := time.Now()
	f.create(cluster.Node("b", 5))
	f.must(equal("nodes", f.awaitHolders(2).nodes(), map[string]string{"agent1": "a", "agent2": "b"}))
	t.Logf("running %v after the join", time.Since(joined))
}

func TestTaintsAndDrains(t *testing.T) {
	f := newFleet(t)
	f.create(tainted(cluster.Node("a", 5, "rs232=1", "radio=y"), "hw"))
	deployment := f.deployFirst(2)
	f.run(`agents: [{name: serial, nodeSelector: {rs232: 1}}, {name: radio, nodeSelector: {radio: y}}]`)
	f.awaitWaiting(2, "has a taint that the pod does not tolerate")
	edit(f, deployment, func(d *appsv1.Deployment) { tolerating("hw")(&d.Spec.Template) })
	before := f.awaitHolders(2)

	f.create(cluster.Node("b", 5, "rs232=1"))
	f.kubectl("cordon", "a")
	f.wantReplaced(before)
	f.kubectl("drain", "a")
	f.must(equal("nodes", f.awaitAgents("serial").nodes(), map[string]string{"serial": "b"}))
	f.awaitEvent("FailedScheduling", "radio needs radio=y, which only a has, and that node is cordoned")
	f.kubectl("uncordon", "a")
	f.awaitHolders(2)
}

func TestThePodStillGetsPlacedWhenAnotherFilterRejectsEveryKeptNode(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("kept", 5, "rs232=1"), cluster.Node("other", 5), f.bystander("backend", "backend", "other"))
	f.run(`agents: [{name: serial, priority: 1, nodeSelector: {rs232: 1}}, {name: plain}]`)
	f.deploy(2, affinity(corev1.Affinity{PodAffinity: &corev1.PodAffinity{
		RequiredDuringSchedulingIgnoredDuringExecution: onHostOf("backend"),
	}}))
	f.must(equal("nodes", f.awaitHolders(1).nodes(), map[string]string{"plain": "other"}))
	f.awaitWaiting(1, "didn't match pod affinity rules", "which only kept has, and that node is ruled out by another of the pod's rules")

	f.create(f.bystander("backend-2", "backend", "kept"))
	f.awaitAgents("plain", "serial")
}

func TestAVolumeDecidesTheNode(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("big", 100), cluster.Node("disk", 2, "rs232=1"))
	f.run(`agents: [{name: plain}, {name: serial, nodeSelector: {rs232: 1}}]`)
	f.deploy(2, f.sharedVolume(cluster.OnNode("disk")))
	f.must(equal("nodes", f.awaitHolders(2).nodes(), map[string]string{"plain": "disk", "serial": "disk"}))
}

func TestExactlyEnoughIsPreemptedForOneAgent(t *testing.T) {
	f := newFleet(t)
	var thaws []func()
	for _, node := range []*corev1.Node{cluster.Node("a", 2, "rs232=1"), cluster.Node("b", 2, "rs232=1"), cluster.Node("bare", 2)} {
		f.create(node, f.bystander(node.Name+"-1", "batch", node.Name), f.bystander(node.Name+"-2", "batch", node.Name))
	}
	for _, pod := range f.pods() {
		thaws = append(thaws, f.Kubelets.Freeze(pod))
	}
	s := f.run(onePort)
	f.deploy(2, f.highPriority())

	// The victim is slow to go, and the second pod must not find another.
	f.awaitEvent("FailedScheduling", "every free agent is kept for another pod")
	for _, thaw := range thaws {
		thaw()
	}
	holder := f.awaitHolders(1)["only"]
	f.awaitWaiting(1)
	victims := func() []proxy.Request {
		return s.Requests(func(r proxy.Request) bool { return r.Is("delete", "pods") })
	}
	if got := victims(); len(got) != 1 || !strings.HasPrefix(got[0].Name, holder.Spec.NodeName+"-") {
		t.Errorf("the agent runs on %s, and these were preempted: %v", holder.Spec.NodeName, got)
	}

	// A freed agent finds its own room again.
	for range 5 {
		f.delete(holder)
		holder = f.awaitSuccessor(holder)
	}
	f.must(equal("victims", len(victims()), 1))
}
