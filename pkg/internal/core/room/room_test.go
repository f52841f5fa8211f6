package room

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/noderesources"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func agentPod() *corev1.Pod { return cluster.Pod("plant", "pod", "agent") }

func infoOf(node *corev1.Node, pods ...*corev1.Pod) fwk.NodeInfo {
	for _, pod := range pods {
		pod.Spec.NodeName = node.Name
	}
	return NodeInfos([]*corev1.Node{node}, pods)[0]
}

func shun(pod *corev1.Pod, app string) {
	pod.Spec.Affinity = &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []corev1.PodAffinityTerm{
		{TopologyKey: corev1.LabelHostname, LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": app}}},
	}}}
}

func TestRoom(t *testing.T) {
	port := []corev1.ContainerPort{{HostPort: 80}}
	taint := []corev1.Taint{{Key: "hw", Effect: corev1.TaintEffectNoSchedule}}
	type change func(pod, other *corev1.Pod, node *corev1.Node)
	for name, tt := range map[string]struct {
		change change
		room   int
		cause  CauseKind
	}{
		"by CPU":       {func(_, _ *corev1.Pod, _ *corev1.Node) {}, 4, Fits},
		"by pod count": {func(_, _ *corev1.Pod, n *corev1.Node) { n.Status.Allocatable["pods"] = resource.MustParse("3") }, 2, Fits},
		"pod-level resources": {func(p, _ *corev1.Pod, _ *corev1.Node) {
			p.Spec.Resources = &corev1.ResourceRequirements{Requests: corev1.ResourceList{"cpu": resource.MustParse("1")}}
		}, 0, Resources},
		"a free host port": {func(p, _ *corev1.Pod, _ *corev1.Node) { p.Spec.Containers[0].Ports = port }, 1, Fits},
		"a host port in use": {func(p, o *corev1.Pod, _ *corev1.Node) {
			p.Spec.Containers[0].Ports, o.Spec.Containers[0].Ports = port, port
		}, 0, HostPort},
		"shuns its own kind": {func(p, _ *corev1.Pod, _ *corev1.Node) { shun(p, "agent") }, 1, Fits},
		"shuns another":      {func(p, _ *corev1.Pod, _ *corev1.Node) { shun(p, "other") }, 0, AntiAffinity},
		"is shunned":         {func(_, o *corev1.Pod, _ *corev1.Node) { shun(o, "agent") }, 0, AntiAffinity},
		"a cordon":           {func(_, _ *corev1.Pod, n *corev1.Node) { n.Spec.Unschedulable = true }, 0, Cordoned},
		"a taint":            {func(_, _ *corev1.Pod, n *corev1.Node) { n.Spec.Taints = taint }, 0, Tainted},
		"tolerates everything": {func(p, _ *corev1.Pod, n *corev1.Node) {
			n.Spec.Taints, n.Spec.Unschedulable, p.Spec.Tolerations = taint, true, []corev1.Toleration{{Operator: corev1.TolerationOpExists}}
		}, 4, Fits},
		"the pod's selector": {func(p, _ *corev1.Pod, _ *corev1.Node) { p.Spec.NodeSelector = map[string]string{"os": "plan9"} }, 0, PodSelector},
	} {
		t.Run(name, func(t *testing.T) {
			pod, other, node := agentPod(), cluster.Pod("plant", "other", "other"), cluster.Node("a", 5)
			tt.change(pod, other, node)
			if room, cause := ShapeOf(pod).On(infoOf(node, other)); room != tt.room || cause.Kind != tt.cause {
				t.Errorf("got room %d and cause %q, want %d and %q", room, cause, tt.room, tt.cause)
			}
		})
	}
}

func TestRoomIsHowManyTheStockFilterLetsIn(t *testing.T) {
	resources := func(most int64) *rapid.Generator[corev1.ResourceList] {
		return rapid.Custom(func(t *rapid.T) corev1.ResourceList {
			list := corev1.ResourceList{}
			for _, name := range []corev1.ResourceName{"cpu", "memory", "ephemeral-storage", "example.com/gpu"} {
				list[name] = *resource.NewQuantity(rapid.Int64Range(0, most).Draw(t, string(name)), resource.DecimalSI)
			}
			return list
		})
	}
	property := rapid.Custom(func(t *rapid.T) [2]int {
		pod, node := agentPod(), cluster.Node("a", 0)
		pod.Spec.Containers[0].Resources.Requests, node.Status.Allocatable = resources(3).Draw(t, "requests"), resources(30).Draw(t, "allocatable")
		node.Status.Allocatable["pods"] = resource.MustParse("12")
		var placed []*corev1.Pod
		for len(noderesources.Fits(pod, infoOf(node, placed...), nil, noderesources.ResourceRequestsOptions{})) == 0 {
			placed = append(placed, pod.DeepCopy())
		}
		room, _ := ShapeOf(pod).On(infoOf(node))
		return [2]int{room, len(placed)}
	})
	for seed := range 500 {
		if got := property.Example(seed); got[0] != got[1] {
			t.Fatalf("seed %d: room is %d, and the stock filter lets %d in", seed, got[0], got[1])
		}
	}
}

func TestObserveFollowsNodesThatComeGoAndMove(t *testing.T) {
	plan := NewPlan(rostertest.Field(`agents: [{name: "agent{1..99}"}]`).Pools[0])
	a, b, c := infoOf(cluster.Node("a", 1)), infoOf(cluster.Node("b", 2)), infoOf(cluster.Node("c", 4))
	shape := ShapeOf(agentPod())
	for i, step := range []struct {
		nodes   []fwk.NodeInfo
		changed bool
		room    int
	}{
		{[]fwk.NodeInfo{a, b}, true, 3}, {[]fwk.NodeInfo{a, b}, false, 3}, {[]fwk.NodeInfo{c, b, a}, true, 7},
		{[]fwk.NodeInfo{c, a}, true, 5}, {[]fwk.NodeInfo{c}, true, 4}, {[]fwk.NodeInfo{infoOf(c.Node(), agentPod())}, true, 3},
	} {
		if changed := plan.Observe(shape, step.nodes); changed != step.changed || plan.Placeable() != step.room {
			t.Errorf("step %d: changed is %v and %d are placeable, want %v and %d", i, changed, plan.Placeable(), step.changed, step.room)
		}
	}
}

func TestShortage(t *testing.T) {
	cordoned := cluster.Node("terminal-2", 1, "rs232=2")
	cordoned.Spec.Unschedulable = true
	nodes := NodeInfos([]*corev1.Node{cordoned, cluster.Node("b", 0, "radio=y"), cluster.Node("c", 0, "radio=y"), cluster.Node("d", 1, "gpu=x")}, nil)
	for agents, want := range map[string]string{
		`{name: agent10, devices: [{name: p, label: rs232, values: [2]}]}`: "agent10 needs rs232=2, which only terminal-2 has, and that node is cordoned",
		`{name: "r{1..3}", nodeSelector: {radio: y}}`:                      "r1 (and 2 like it) needs radio=y, which 2 nodes have, but each of b and c has too little cpu",
		`{name: g, devices: [{name: p, label: gpu}]}, {name: h, priority: 1, nodeSelector: {k: v}}`: "h needs k=v, which no node has; " +
			"g needs gpu, which only d has, and that node has gpu held by somebody",
	} {
		plan := NewPlan(rostertest.Field("agents: [" + agents + "]").Pools[0])
		plan.SetHeld(roster.DeviceKey{Node: "d", Label: "gpu"}, true)
		plan.Observe(ShapeOf(agentPod()), nodes)
		if got := plan.Shortage(func(roster.DeviceKey) string { return "somebody" }, 600); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestShortageStaysWithinItsLimit(t *testing.T) {
	var many []string
	for i := range 50 {
		many = append(many, fmt.Sprintf("a-rather-long-key-%d: value", i))
	}
	for _, selector := range []string{`port: "${index}"`, `port: "${index}", ` + strings.Join(many, ", ")} {
		plan := NewPlan(rostertest.Field(`agents: [{name: "agent{1..1000}", nodeSelector: {` + selector + `}}]`).Pools[0])
		plan.Observe(ShapeOf(agentPod()), []fwk.NodeInfo{infoOf(cluster.Node("a", 1))})
		if got := plan.Shortage(nil, 600); len(got) > 600 || !strings.HasSuffix(got, " more free agent(s)") {
			t.Errorf("%d bytes: %s", len(got), got)
		}
	}
}
