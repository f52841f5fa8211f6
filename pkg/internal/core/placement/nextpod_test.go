package placement_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

type setsByUID map[types.UID]*appsv1.ReplicaSet

func (s setsByUID) Set(uid types.UID) *appsv1.ReplicaSet    { return s[uid] }
func (setsByUID) StatefulSet(types.UID) *appsv1.StatefulSet { return nil }
func (setsByUID) LimitRanges(string) []*corev1.LimitRange   { return nil }

func atRevision(name string, revision int) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace:   "plant",
		Name:        name,
		UID:         types.UID(name),
		Annotations: map[string]string{"deployment.kubernetes.io/revision": fmt.Sprint(revision)},
	}
}

func templateOf(image string) corev1.PodTemplateSpec {
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app": "agent"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "agent", Image: image}}},
	}
}

func podOf(name, set, image string) *corev1.Pod {
	pod := rostertest.Pod(name, set)
	pod.Spec.Containers = templateOf(image).Spec.Containers
	return pod
}

func TestNextPod(t *testing.T) {
	sets := setsByUID{"v1": {Spec: appsv1.ReplicaSetSpec{Template: templateOf("v1")}}}
	agent := rostertest.Field("agents: [{name: a, labels: {line: one}, images: {agent: special}}]").Pools[0].Agents[0]
	withOverrides := func(pod *corev1.Pod) { *pod = *overrides.Apply(pod, agent.Overrides) }
	onItsWayOut := func(pod *corev1.Pod) {
		pod.Spec.NodeName = "n"
		pod.Status.NominatedNodeName = "n"
		pod.DeletionTimestamp = new(metav1.Unix(1, 0))
		pod.Finalizers = []string{"example.com/slow"}
	}
	withSidecar := func(pod *corev1.Pod) {
		pod.Spec.Containers = append(pod.Spec.Containers, corev1.Container{Name: "sidecar"})
	}
	for name, tt := range map[string]struct {
		// has is what the present pod has beyond its template, and want what the next one has.
		has, want podChanges
	}{
		"it is not bound, tried or terminating":     {has: podChanges{onItsWayOut}},
		"it has no assignment":                      {has: podChanges{stampedWith("a")}},
		"it has no agent's image or labels":         {has: podChanges{withOverrides}},
		"a label that was changed is not handed on": {has: podChanges{app("edited")}},
		"a label that was added may be admission's": {podChanges{withLabel("mesh", "on")}, podChanges{withLabel("mesh", "on")}},
		"so may an annotation and a container":      {podChanges{withAnnotation("k", "v"), withSidecar}, podChanges{withAnnotation("k", "v"), withSidecar}},
		"another controller's template is unknown":  {podChanges{ofJob, app("edited")}, podChanges{ofJob, app("edited")}},
	} {
		t.Run(name, func(t *testing.T) {
			like := podOf("p", "v1", "v1")
			for _, change := range tt.has {
				change(like)
			}
			want := podOf("p", "v1", "v1")
			want.UID = "p-next"
			want.Generation = 1
			want.Status = corev1.PodStatus{}
			for _, change := range tt.want {
				change(want)
			}
			before := like.DeepCopy()
			rostertest.Same(t, "the difference", cmp.Diff(want, placement.NextPod(sets, like), cmpopts.EquateEmpty()), "")
			rostertest.Same(t, "changes to the present pod", cmp.Diff(before, like), "")
		})
	}
}

func TestNextPodOf(t *testing.T) {
	sets := setsByUID{"v1": {ObjectMeta: atRevision("v1", 1)}, "v2": {ObjectMeta: atRevision("v2", 2)}}
	both := []*appsv1.ReplicaSet{sets["v1"], sets["v2"]}
	old := podOf("old", "v1", "admitted-v1")
	current := podOf("current", "v2", "admitted-v2")
	for name, tt := range map[string]struct {
		revision int
		sets     []*appsv1.ReplicaSet
		pods     []*corev1.Pod
		want     string
	}{
		"a pod of the present revision":      {2, both, []*corev1.Pod{old, current}, "current-next runs admitted-v2, with 1 owners"},
		"only pods of an old one":            {2, both, []*corev1.Pod{old}, "model runs template, with 0 owners"},
		"the revision has no ReplicaSet yet": {3, both, []*corev1.Pod{old, current}, "model runs template, with 0 owners"},
		"there is no ReplicaSet at all":      {1, nil, nil, "model runs template, with 0 owners"},
	} {
		t.Run(name, func(t *testing.T) {
			deployment := &appsv1.Deployment{ObjectMeta: atRevision("agent", tt.revision), Spec: appsv1.DeploymentSpec{Template: templateOf("template")}}
			pod := placement.NextPodOf(sets, owners.NewFamily(deployment, tt.sets), slices.Values(tt.pods), "ours")
			rostertest.Same(t, "the pod", fmt.Sprintf("%s runs %s, with %d owners", pod.UID, pod.Spec.Containers[0].Image, len(pod.OwnerReferences)), tt.want)
		})
	}
}
