package disruption

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// limitCPU has every pod ask for 100m, in a namespace that is allowed that much.
func (s *story) limitCPU(hard string) {
	cpu := func(quantity string) corev1.ResourceList {
		return corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(quantity)}
	}
	used := resource.NewMilliQuantity(100*int64(len(s.allPods())), resource.DecimalSI)
	for _, pod := range s.allPods() {
		pod.Spec.Containers = []corev1.Container{{Name: "agent", Resources: corev1.ResourceRequirements{Requests: cpu("100m")}}}
	}
	for _, node := range s.nodes {
		node.Status.Allocatable[corev1.ResourceCPU] = resource.MustParse("8")
	}
	s.ResourceQuotas = []*corev1.ResourceQuota{{
		ObjectMeta: metav1.ObjectMeta{Namespace: field.Namespace, Name: "team"},
		Status:     corev1.ResourceQuotaStatus{Hard: cpu(hard), Used: cpu(used.String())},
	}}
}

const grown = "update: {maxUnavailable: 2}, defaults: {resources: {agent: {requests: {cpu: 300m}}}}, "

func TestTheLastRoomInAQuotaIsPromisedOnce(t *testing.T) {
	s := settled(t, "agents: [{name: a}, {name: b}]")
	s.limitCPU("400m")
	s.edit(grown + "agents: [{name: a}, {name: b}]")
	spared := func() {
		t.Helper()
		rostertest.Same(t, "whether b is spared", s.last.Findings[len(s.last.Findings)-1].Spared != "", true)
	}
	s.decide()
	rostertest.Same(t, "evictions", len(s.last.Evict), 1)
	spared()

	s.holders["a"].Pod.DeletionTimestamp = &metav1.Time{Time: s.Now.Add(time.Minute)}
	s.newLeader()
	s.decide()
	rostertest.Same(t, "evictions by the next leader", len(s.last.Evict), 0)
	spared()
}

func TestARingIsEvictedOnlyIfAllItsSuccessorsFitTheQuota(t *testing.T) {
	agents := func(first, second string) string {
		return "agents: [{name: a, nodeSelector: {rack: " + first + "}}, {name: b, nodeSelector: {rack: " + second + "}}]"
	}
	for hard, want := range map[string]int{"599m": 0, "600m": 2} {
		s := newStory(t, agents("one", "two"), rostertest.Node("one", 1, "rack=one"), rostertest.Node("two", 1, "rack=two"))
		for agent, node := range map[string]string{"a": "one", "b": "two"} {
			s.replicas++
			s.create("v1")
			s.replace(agent, "v1", node)
		}
		s.limitCPU(hard)
		s.edit(grown + agents("two", "one"))
		s.decide()
		rostertest.Same(t, "evictions under a quota of "+hard, len(s.last.Evict), want)
	}
}
