package successor_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestTheSizeOfASuccessor(t *testing.T) {
	admittedAt := func(cpu string) change {
		return func(s *site) { s.holders[1].Spec.Containers[0].Resources.Requests = list("cpu=" + cpu) }
	}
	resizedTo := func(cpu string) change {
		return func(s *site) {
			admittedAt(cpu)(s)
			s.holders[1].Generation++
		}
	}
	declares := func(size corev1.ResourceRequirements) change {
		return func(s *site) { s.set.Spec.Template.Spec.Containers[0].Resources = size }
	}
	autoscaled := func(updates string) change {
		return func(s *site) {
			s.holders[1].Annotations = map[string]string{"vpaUpdates": "Pod resources updated by agent: " + updates}
		}
	}
	cpuIsAutoscaled := autoscaled("container 0: cpu capped to minAllowed, cpu request, memory request; container 1: ")
	nothing := declares(corev1.ResourceRequirements{})
	byDefault := withLimits(corev1.LimitRangeItem{DefaultRequest: list("cpu=250m")})
	onDelete := strategy(appsv1.OnDeleteStatefulSetStrategyType)
	for name, tt := range map[string]struct {
		changes []change
		want    string
	}{
		"the template's":                          {nil, "100m"},
		"shrunk in place":                         {given(resizedTo("10m")), "100m"},
		"grown in place":                          {given(resizedTo("900m")), "100m"},
		"shrunk, and terminating":                 {given(resizedTo("10m"), terminating(1, time.Minute)), "100m"},
		"a webhook has set it":                    {given(admittedAt("10m")), "10m"},
		"and the pod is terminating":              {given(admittedAt("10m"), terminating(1, time.Minute)), "10m"},
		"a limit stands for the request":          {given(declares(corev1.ResourceRequirements{Limits: list("cpu=400m")}), byDefault, resizedTo("10m")), "400m"},
		"a LimitRange's default, after shrinking": {given(nothing, byDefault, resizedTo("10m")), "250m"},
		"a default that has changed":              {given(nothing, byDefault), "250m"},
		"a default that does not apply":           {given(byDefault), "100m"},
		"a bare ReplicaSet has been edited":       {given(declares(corev1.ResourceRequirements{Requests: list("cpu=400m")}), func(s *site) { s.set.OwnerReferences = nil }), "400m"},
		"the agent's own, after shrinking":        {given(sizedAt("500m"), withOverrides, resizedTo("10m")), "500m"},
		"the agent no longer has its own":         {given(sizedAt("500m"), withOverrides, sizedAt("")), "100m"},

		"the autoscaler has grown it":       {given(cpuIsAutoscaled, resizedTo("900m")), "900m"},
		"the autoscaler has shrunk it":      {given(cpuIsAutoscaled, resizedTo("10m")), "100m"},
		"the autoscaler wins over an agent": {given(cpuIsAutoscaled, admittedAt("70m"), sizedAt("500m")), "70m"},
		"unless it sets only memory":        {given(autoscaled("container 0: memory request"), sizedAt("500m")), "500m"},
		"or only another container":         {given(autoscaled("container 0: ; container 10: cpu request"), sizedAt("500m")), "500m"},

		"a StatefulSet's pod was shrunk":    {given(stateful(parallel), resizedTo("10m")), "100m"},
		"it has a new revision":             {given(stateful(parallel, atSecondRevision, partition(0))), "300m"},
		"it has one, under OnDelete":        {given(stateful(parallel, atSecondRevision, onDelete)), "300m"},
		"the partition is at this pod":      {given(stateful(parallel, atSecondRevision, partition(1))), "300m"},
		"the partition holds this pod back": {given(stateful(parallel, atSecondRevision, partition(2))), "100m"},
	} {
		t.Run(name, func(t *testing.T) {
			s := siteWith(tt.changes)
			before := s.holders[1].DeepCopy()
			next := placement.NextPod(s, s.holders[1])
			cpuOf := func(pod *corev1.Pod) string {
				return overrides.Apply(pod, s.overrides()).Spec.Containers[0].Resources.Requests.Cpu().String()
			}
			rostertest.Same(t, "the successor's CPU", cpuOf(next), tt.want)
			rostertest.Same(t, "that of the pod after it", cpuOf(placement.NextPod(s, next)), tt.want)
			rostertest.Same(t, "changes to the holder", cmp.Diff(before, s.holders[1]), "")
		})
	}
}

func TestAStatefulSetsNewRevisionKeepsItsClaimsAndPriority(t *testing.T) {
	s := siteWith(given(stateful(parallel, atSecondRevision, func(set *appsv1.StatefulSet) {
		set.Spec.Template.Spec.NodeSelector = map[string]string{"rack": "2"}
		set.Spec.VolumeClaimTemplates = []corev1.PersistentVolumeClaim{{ObjectMeta: metav1.ObjectMeta{Name: "data"}}}
	})))
	s.holders[1].Spec.Priority = new(int32(7))
	next := placement.NextPod(s, s.holders[1])
	rostertest.Same(t, "the rack", next.Spec.NodeSelector["rack"], "2")
	rostertest.Same(t, "the claim", next.Spec.Volumes[0].PersistentVolumeClaim.ClaimName, "data-agent-1")
	rostertest.Same(t, "the priority", *next.Spec.Priority, 7)
	rostertest.Same(t, "the revision", next.Labels[appsv1.ControllerRevisionHashLabelKey], "r2")
}
