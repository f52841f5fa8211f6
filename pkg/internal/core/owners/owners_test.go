package owners

import (
	"fmt"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestMaxUnavailable(t *testing.T) {
	for _, tt := range []struct {
		replicas           int32
		surge, unavailable string
		want               int
	}{
		{3, "25%", "25%", 0},
		{10, "25%", "25%", 2},
		{10, "1", "0", 0},
		{10, "0", "3", 3},
		{3, "1%", "25%", 0},
		{3, "0", "25%", 1},
	} {
		strategy := &appsv1.RollingUpdateDeployment{MaxSurge: new(intstr.Parse(tt.surge)), MaxUnavailable: new(intstr.Parse(tt.unavailable))}
		deployment := &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Replicas: &tt.replicas, Strategy: appsv1.DeploymentStrategy{RollingUpdate: strategy}}}
		rostertest.Same(t, fmt.Sprintf("%+v", tt), NewFamily(deployment, nil).MaxUnavailable(), tt.want)
	}
}

func TestATemplatesPodHasThePodDefaultsThatTheFiltersRead(t *testing.T) {
	cpu := func(amount string) corev1.ResourceList {
		return corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(amount)}
	}
	for name, tt := range map[string]struct {
		requests    corev1.ResourceList
		hostNetwork bool
		want        string
	}{
		"a limit stands for a missing request": {want: "cpu 2, host port 0"},
		"a request stays":                      {requests: cpu("1"), want: "cpu 1, host port 0"},
		"on the host's network":                {hostNetwork: true, want: "cpu 2, host port 80"},
	} {
		t.Run(name, func(t *testing.T) {
			container := corev1.Container{
				Resources: corev1.ResourceRequirements{Requests: tt.requests, Limits: cpu("2")},
				Ports:     []corev1.ContainerPort{{ContainerPort: 80}},
			}
			deployment := &appsv1.Deployment{}
			deployment.Spec.Template.Spec = corev1.PodSpec{HostNetwork: tt.hostNetwork, InitContainers: []corev1.Container{container}, Containers: []corev1.Container{container}}
			before := deployment.String()
			pod := NewFamily(deployment, nil).TemplatePod("ours")
			for _, got := range []corev1.Container{pod.Spec.InitContainers[0], pod.Spec.Containers[0]} {
				rostertest.Same(t, "the container", fmt.Sprintf("cpu %v, host port %d", got.Resources.Requests.Cpu(), got.Ports[0].HostPort), tt.want)
			}
			rostertest.Same(t, "the scheduler", pod.Spec.SchedulerName, corev1.DefaultSchedulerName)
			rostertest.Same(t, "the Deployment", deployment.String(), before)
		})
	}
}

// lookup has one Deployment, and ReplicaSets that name it, an earlier one of its name, or none.
type lookup struct{}

func (lookup) StatefulSet(types.UID) *appsv1.StatefulSet { return nil }
func (lookup) LimitRanges(string) []*corev1.LimitRange   { return nil }

func (lookup) Set(uid types.UID) *appsv1.ReplicaSet {
	ownedBy := func(uid types.UID) *appsv1.ReplicaSet {
		owner := metav1.OwnerReference{APIVersion: "apps/v1", Kind: "Deployment", Name: "agent", UID: uid, Controller: new(true)}
		return &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{OwnerReferences: []metav1.OwnerReference{owner}}}
	}
	return map[types.UID]*appsv1.ReplicaSet{"owned": ownedBy("present"), "left-over": ownedBy("earlier"), "bare": {}}[uid]
}

func (lookup) Named(string, string) *Family {
	return NewFamily(&appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{UID: "present"}}, nil)
}

func TestOfPod(t *testing.T) {
	for _, tt := range []struct {
		apiVersion, set  string
		hasFamily, known bool
	}{
		{"apps/v1", "owned", true, true},
		{"apps/v1", "bare", false, true},
		{"apps/v1", "left-over", false, false},
		{"apps/v1", "not-seen-yet", false, false},
		{"example.com/v1", "not-seen-yet", false, true},
	} {
		pod := rostertest.Pod("p", tt.set)
		pod.OwnerReferences[0].APIVersion = tt.apiVersion
		family, known := OfPod(lookup{}, pod)
		rostertest.Same(t, tt.apiVersion+" "+tt.set, [2]bool{family != nil, known}, [2]bool{tt.hasFamily, tt.known})
	}
}
