package rostertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

// Pool returns a pool of namespace plant, in YAML's flow style, that selects the pods of app.
func Pool(name, app, fields string) string {
	return fmt.Sprintf("{name: %s, namespace: plant, podSelector: {matchLabels: {app: %s}}, %s}", name, app, fields)
}

// Of returns a roster with those pools.
func Of(t testing.TB, pools ...string) *roster.Roster {
	t.Helper()
	return WithArgs(t, "pools: ["+strings.Join(pools, ", ")+"]")
}

// WithArgs returns the roster for the plugin's args, which are YAML in flow style without the braces.
func WithArgs(t testing.TB, args string) *roster.Roster {
	t.Helper()
	file, err := filesource.Parse("test", fmt.Appendf(nil, `
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: AgentIdentity
    args: {%s}
`, args), "")
	if err != nil {
		t.Fatal(err)
	}
	return file.Roster
}

// Node returns a node for that many pods. Each label is key=value.
func Node(name string, pods int64, labels ...string) *corev1.Node {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{corev1.LabelHostname: name}}}
	node.Status.Allocatable = corev1.ResourceList{corev1.ResourcePods: *resource.NewQuantity(pods, resource.DecimalSI)}
	for _, label := range labels {
		key, value, _ := strings.Cut(label, "=")
		node.Labels[key] = value
	}
	return node
}

// Pod returns a ReplicaSet's pod, labelled app=agent, that the scheduler has tried in vain.
func Pod(name, set string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: "plant", Name: name, UID: types.UID(name), Labels: map[string]string{"app": "agent"},
			OwnerReferences: []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "ReplicaSet", Name: set, UID: types.UID(set), Controller: new(true)}},
		},
		Spec:   corev1.PodSpec{SchedulerName: roster.DefaultName},
		Status: corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodScheduled, Reason: corev1.PodReasonUnschedulable}}},
	}
}

// SetReady replaces a pod's conditions.
func SetReady(pod *corev1.Pod, status corev1.ConditionStatus) {
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: status}}
}

// Same ends the test unless got is want.
func Same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// SameLines ends the test unless got is exactly those lines.
func SameLines(t testing.TB, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("got:\n\t%s\nwant:\n\t%s", strings.Join(got, "\n\t"), strings.Join(want, "\n\t"))
	}
}
