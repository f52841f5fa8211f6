package room

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/noderesources"
	"pgregory.net/rapid"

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
	plan := NewPlan(rostertest.Field(`agents: [{name: "agent{1..99}"}]`).Pools[0], nil)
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
		if changed := plan.Observe(shape, step.nodes); changed != step.changed || plan.Flow.Placeable() != step.room {
			t.Errorf("step %d: changed is %v and %d are placeable, want %v and %d", i, changed, plan.Flow.Placeable(), step.changed, step.room)
		}
	}
}
