package successor_test

import (
	"fmt"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 300) }

func withEphemeralVolume(s *site) {
	claim := &corev1.PersistentVolumeClaimTemplate{}
	claim.Spec.Resources.Requests = list("storage=1Gi")
	for _, pod := range s.holders {
		pod.Spec.Volumes = []corev1.Volume{{Name: "scratch", VolumeSource: corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{VolumeClaimTemplate: claim}}}}
	}
}

func TestWhatAQuotaRefuses(t *testing.T) {
	const (
		notMade    = "could not be created: exceeded quota: q0"
		notResized = "would need other resources, which would be refused: exceeded quota: q0"
	)
	dead := terminating(1, -time.Hour)
	shrunk := func(s *site) {
		s.holders[1].Spec.Containers[0].Resources.Requests = list("cpu=10m")
		s.holders[1].Generation++
	}
	withResourceClaim := func(s *site) {
		s.holders[1].Spec.ResourceClaims = []corev1.PodResourceClaim{{Name: "gpu", ResourceClaimTemplateName: new("gpu")}}
	}
	ofClass := func(class string) change {
		return func(s *site) {
			s.holders[1].Spec.PriorityClassName = class
			s.ResourceQuotas[0].Spec.ScopeSelector = &corev1.ScopeSelector{MatchExpressions: []corev1.ScopedResourceSelectorRequirement{
				{ScopeName: corev1.ResourceQuotaScopePriorityClass, Operator: corev1.ScopeSelectorOpIn, Values: []string{"high"}},
			}}
		}
	}
	const resourceClaims = "count/resourceclaims.resource.k8s.io"
	ask(t, map[string]question{
		"it is full, and the holder frees its share": {changes: given(withQuota("pods=3,cpu=300m,count/pods=3", "pods=3,cpu=300m,count/pods=3"))},
		"so does each holder":                        {changes: given(withQuota("pods=3", "pods=3"), evicted(0, 2))},
		"it has been lowered":                        {given(withQuota("pods=2", "pods=3")), notMade + ", requested: pods=1, limited: pods=2; raise the ResourceQuota"},
		"its status has missed a new pod":            {given(withQuota("pods=2", "pods=2")), notMade},
		"and a spare exists":                         {changes: given(withQuota("pods=2", "pods=4"), withSpare)},
		"the second quota":                           {given(withQuota("pods=9", "pods=3"), withQuota("cpu=0", "cpu=300m")), "exceeded quota: q1"},
		"of something that the pod does not use":     {changes: given(withQuota("services=0,requests.example.com/gpu=0", "services=1,requests.example.com/gpu=1"))},
		"of something that it must declare":          {given(withQuota("limits.memory=1Ti", "limits.memory=0")), "must specify limits.memory"},
		"which a LimitRange supplies":                {changes: given(withQuota("limits.memory=1Ti", "limits.memory=0"), withLimits(corev1.LimitRangeItem{Default: list("memory=1Gi")}))},
		"it has not been counted":                    {given(withQuota("pods=9", "")), "yet to be counted"},
		"of another scope":                           {changes: given(withQuota("pods=0", "pods=0", corev1.ResourceQuotaScopeBestEffort))},
		"of the pod's scope":                         {given(withQuota("pods=0", "pods=3", corev1.ResourceQuotaScopeNotTerminating)), notMade},
		"of another PriorityClass":                   {changes: given(withQuota("pods=0", "pods=0"), ofClass("low"))},
		"of the pod's PriorityClass":                 {given(withQuota("pods=0", "pods=1"), ofClass("high")), notMade},
		"the holder was shrunk in place":             {given(withQuota("cpu=250m", "cpu=210m"), shrunk), notMade},

		"the agent grows into the last room":   {changes: given(withQuota("cpu=500m", "cpu=300m"), sizedAt("300m"))},
		"the agent grows beyond it":            {given(withQuota("cpu=500m", "cpu=300m"), sizedAt("301m")), notResized},
		"another agent has been promised that": {given(withQuota("cpu=500m", "cpu=300m"), sizedAt("300m"), evicted(0)), notResized},
		"it has been promised that itself":     {changes: given(withQuota("cpu=500m", "cpu=300m"), sizedAt("300m"), evicted(1))},
		"the agent keeps its own size":         {changes: given(withQuota("cpu=900m", "cpu=900m"), sizedAt("300m"), withOverrides)},
		"and refused pods would take its room": {given(withQuota("cpu=900m", "cpu=900m"), sizedAt("300m"), withOverrides, scaledTo(4), failing("FailedCreate")), notResized},
		"it is smaller than the template":      {given(withQuota("cpu=150m", "cpu=150m"), sizedAt("50m"), withOverrides), notMade},

		"another ReplicaSet waits for its room": {given(withQuota("pods=3", "pods=3"), withRival("other", "100m")), "ReplicaSet other is waiting for room"},
		"so does a StatefulSet":                 {given(withQuota("pods=3", "pods=3"), withStatefulRival), "StatefulSet db is waiting for room"},
		"and the holder is down anyway":         {changes: given(withQuota("pods=3", "pods=3"), withRival("other", "100m"), unready(1))},
		"and its pod would take the agent":      {changes: given(withQuota("pods=3", "pods=3"), withRival("agent", "100m"))},
		"for more room than the holder frees":   {changes: given(withQuota("cpu=300m", "cpu=300m"), withRival("other", "101m"))},
		"for the room of the agent's own size":  {given(withQuota("cpu=900m", "cpu=900m"), sizedAt("300m"), withOverrides, withRival("other", "100m")), "ReplicaSet other"},
		"and there is room for both":            {changes: given(withQuota("cpu=950m", "cpu=900m"), sizedAt("300m"), withOverrides, sizedAt("200m"), withRival("other", "100m"))},

		"a dead pod is still counted":           {changes: given(withQuota("pods=3", "pods=3"), dead, failing("FailedCreate"))},
		"it is no longer, and others fill it":   {given(withQuota("pods=2", "pods=2"), dead), notMade},
		"two dead pods are still counted":       {changes: given(withQuota("pods=2", "pods=3"), dead, terminating(0, -time.Hour))},
		"and the other has been promised room":  {given(withQuota("pods=2", "pods=3"), dead, terminating(0, -time.Hour), evicted(0)), notMade},
		"its object counts until it is deleted": {changes: given(withQuota("count/pods=3", "count/pods=3"), dead, failing("FailedCreate"))},

		"the pod's claim takes the holder's": {changes: given(withEphemeralVolume, withQuota("requests.storage=3Gi", "requests.storage=3Gi"))},
		"storage has been lowered":           {given(withEphemeralVolume, withQuota("requests.storage=2Gi", "requests.storage=3Gi")), notMade},
		"so have resource claims":            {given(withResourceClaim, withQuota(resourceClaims+"=0", resourceClaims+"=1")), notMade},
	})
}

func TestAHandoversPodIsCountedAlready(t *testing.T) {
	// The holder frees 300m, of which its ReplicaSet takes 100m for another old pod. The new pod needs 200m more.
	for hard, want := range map[string]string{"cpu=1": "", "cpu=999m": "would need other resources"} {
		s := siteWith(given(sizedAt("300m"), withOverrides, withQuota(hard, "cpu=1")))
		next := newPod("new")
		next.OwnerReferences[0].UID = "v2"
		wantAnswer(t, s.forecast().WhyNotComing(successor.Replacement{Holder: s.holders[1], Next: next, Exists: true, Overrides: s.overrides()}), want)
	}
}

func TestSuccessorsThatComeTogetherShareTheRoom(t *testing.T) {
	for hard, want := range map[string]string{"cpu=700m": "", "cpu=699m": "would need other resources"} {
		s := siteWith(given(stateful(ordered), sizedAt("300m"), withQuota(hard, "cpu=300m")))
		forecast := s.forecast()
		wantAnswer(t, forecast.WhyNotComingTogether([]successor.Replacement{s.replacementOf(0), s.replacementOf(1)}), want)
		wantAnswer(t, forecast.WhyNotComing(s.replacementOf(2)), "")
	}
}

func TestAStatefulSetMakesItsMissingPodsBeforeASuccessorIsResized(t *testing.T) {
	withFourth := func(set *appsv1.StatefulSet) { set.Spec.Replicas = new(int32(4)) }
	ask(t, map[string]question{
		"the pod takes the room":  {given(stateful(appsv1.ParallelPodManagement, withFourth), sizedAt("300m"), withQuota("cpu=599m", "cpu=300m")), "would need other resources"},
		"there is room for both":  {changes: given(stateful(appsv1.ParallelPodManagement, withFourth), sizedAt("300m"), withQuota("cpu=600m", "cpu=300m"))},
		"no pod is missing":       {changes: given(stateful(appsv1.ParallelPodManagement), sizedAt("300m"), withQuota("cpu=500m", "cpu=300m"))},
		"it waits for the holder": {changes: given(stateful(ordered, withFourth), sizedAt("300m"), withQuota("cpu=500m", "cpu=300m"))},
	})
}

func TestRoomForSeveralLeases(t *testing.T) {
	s := siteWith(given(withQuota("count/leases.coordination.k8s.io=5", "count/leases.coordination.k8s.io=3")))
	wantAnswer(t, successor.WhyNoRoomForLeases(s.ResourceQuotas, 2), "")
	wantAnswer(t, successor.WhyNoRoomForLeases(s.ResourceQuotas, 3), "exceeded quota: q0")
}

// The evictions that one forecast allows are made together, and their successors come in any order.
func TestEverySuccessorThatIsExpectedGetsItsShare(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		milliCPU := func(label string) int64 { return 50 * rapid.Int64Range(1, 8).Draw(rt, label) }
		before := milliCPU("before")
		after := milliCPU("after")
		hard := 3 * milliCPU("hard")
		used := 3 * before
		s := siteWith(given(sizedAt(fmt.Sprint(before, "m")), withOverrides, sizedAt(fmt.Sprint(after, "m")), withQuota(fmt.Sprint("cpu=", hard, "m"), fmt.Sprint("cpu=", used, "m"))))
		forecast := s.forecast()
		var allowed []successor.Replacement
		for i := range s.holders {
			if replacement := s.replacementOf(i); forecast.WhyNotComing(replacement) == "" {
				forecast.Expect(replacement)
				allowed = append(allowed, replacement)
			}
		}
		if fitsAlone := used-before+max(100, after) <= hard; fitsAlone != (len(allowed) > 0) {
			rt.Fatalf("%d are allowed, and one alone fits: %v", len(allowed), fitsAlone)
		}
		for _, replacement := range rapid.Permutation(allowed).Draw(rt, "order") {
			s.Recount(replacement.Holder, nil)
			if why := successor.WhyNoRoomFor(s.ResourceQuotas, replacement.Next); why != "" {
				rt.Fatal(why)
			}
			s.Recount(nil, overrides.Apply(replacement.Next, replacement.Overrides))
			used += after - before
			rostertest.Same(t, "what is used", s.ResourceQuotas[0].Status.Used.Name(corev1.ResourceCPU, "").MilliValue(), used)
			if used > hard {
				rt.Fatalf("%dm of %dm are used", used, hard)
			}
		}
	})
}
