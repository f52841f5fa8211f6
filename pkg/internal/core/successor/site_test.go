package successor_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

var dawn = time.Unix(1_800_000_000, 0)

// site has the agents a0, a1 and a2, held by the pods agent-0, agent-1 and agent-2 of one controller. Each asks for 100m.
type site struct {
	successor.Objects
	roster  *roster.Roster
	set     *appsv1.ReplicaSet
	holders []*corev1.Pod
	waiting []*corev1.Pod
	rivals  []*appsv1.ReplicaSet
	// expected is the holders that have been evicted before the question is asked.
	expected []int
	inTurn   bool
}

// list reads "cpu=1,pods=2".
func list(text string) corev1.ResourceList {
	parsed := corev1.ResourceList{}
	for item := range strings.SplitSeq(text, ",") {
		if name, quantity, found := strings.Cut(item, "="); found {
			parsed[corev1.ResourceName(name)] = resource.MustParse(quantity)
		}
	}
	return parsed
}

func template() corev1.PodTemplateSpec {
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app": "agent"}},
		Spec: corev1.PodSpec{
			SchedulerName: roster.DefaultName,
			Containers:    []corev1.Container{{Name: "agent", Image: "v1", Resources: corev1.ResourceRequirements{Requests: list("cpu=100m")}}},
		},
	}
}

func newPod(name string) *corev1.Pod {
	pod := rostertest.Pod(name, "agent")
	pod.Generation = 1
	pod.Spec = template().Spec
	return pod
}

func newSite() *site {
	s := &site{set: &appsv1.ReplicaSet{
		ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "agent", UID: "agent", OwnerReferences: []metav1.OwnerReference{{Kind: "Deployment", Controller: new(true)}}},
		Spec:       appsv1.ReplicaSetSpec{Replicas: new(int32(3)), Template: template()},
		Status:     appsv1.ReplicaSetStatus{Replicas: 3},
	}}
	for i := range 3 {
		pod := newPod(fmt.Sprint("agent-", i))
		pod.Spec.NodeName = "n"
		rostertest.SetReady(pod, corev1.ConditionTrue)
		s.holders = append(s.holders, pod)
	}
	sizedAt("")(s)
	return s
}

type change func(*site)

// sizedAt gives every agent that request of CPU, or none of its own.
func sizedAt(cpu string) change {
	defaults := ""
	if cpu != "" {
		defaults = "defaults: {resources: {agent: {requests: {cpu: " + cpu + "}}}}\n"
	}
	return func(s *site) { s.roster = rostertest.Field(defaults + "agents: [name: 'a{0..2}']") }
}

func ownedBy(apiVersion, kind string) change {
	return func(s *site) {
		s.set = nil
		for _, pod := range s.holders {
			pod.OwnerReferences[0].APIVersion = apiVersion
			pod.OwnerReferences[0].Kind = kind
		}
	}
}

func stateful(policy appsv1.PodManagementPolicyType, edits ...func(*appsv1.StatefulSet)) change {
	return func(s *site) {
		set := &appsv1.StatefulSet{
			ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "agent", UID: "agent"},
			Spec:       appsv1.StatefulSetSpec{Replicas: new(int32(3)), Template: template(), PodManagementPolicy: policy},
			Status:     appsv1.StatefulSetStatus{CurrentRevision: "r1", UpdateRevision: "r1"},
		}
		for _, edit := range edits {
			edit(set)
		}
		ownedBy("apps/v1", "StatefulSet")(s)
		s.StatefulSets = []*appsv1.StatefulSet{set}
		for _, pod := range s.holders {
			pod.Labels[appsv1.ControllerRevisionHashLabelKey] = "r1"
		}
	}
}

func withQuota(hard, used string, scopes ...corev1.ResourceQuotaScope) change {
	return func(s *site) {
		s.ResourceQuotas = append(s.ResourceQuotas, &corev1.ResourceQuota{
			ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: fmt.Sprint("q", len(s.ResourceQuotas))},
			Spec:       corev1.ResourceQuotaSpec{Scopes: scopes},
			Status:     corev1.ResourceQuotaStatus{Hard: list(hard), Used: list(used)},
		})
	}
}

func withLimits(item corev1.LimitRangeItem) change {
	item.Type = corev1.LimitTypeContainer
	return func(s *site) {
		s.Limits = append(s.Limits, &corev1.LimitRange{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "limits"}, Spec: corev1.LimitRangeSpec{Limits: []corev1.LimitRangeItem{item}}})
	}
}

func failing(reason string) change {
	return func(s *site) {
		s.set.Status.Conditions = []appsv1.ReplicaSetCondition{{Type: appsv1.ReplicaSetReplicaFailure, Status: corev1.ConditionTrue, Reason: reason, Message: `pods "agent-x" is forbidden: no`}}
	}
}

// withRival adds a ReplicaSet that has been refused its one pod.
func withRival(app, cpu string) change {
	return func(s *site) {
		set := &appsv1.ReplicaSet{
			ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "other", UID: "other"},
			Spec:       appsv1.ReplicaSetSpec{Replicas: new(int32(1)), Template: template()},
		}
		set.Spec.Template.Labels["app"] = app
		set.Spec.Template.Spec.Containers[0].Resources.Requests = list("cpu=" + cpu)
		s.rivals = append(s.rivals, set)
	}
}

func withStatefulRival(s *site) {
	set := &appsv1.StatefulSet{
		ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "db", UID: "db"},
		Spec:       appsv1.StatefulSetSpec{Replicas: new(int32(1)), Template: template()},
	}
	set.Spec.Template.Labels["app"] = "db"
	s.StatefulSets = append(s.StatefulSets, set)
}

func (s *site) FailingSets(string) []*appsv1.ReplicaSet { return s.rivals }

func scaledTo(replicas int32) change { return func(s *site) { s.set.Spec.Replicas = &replicas } }

func withSpare(s *site) {
	s.waiting = append(s.waiting, newPod(fmt.Sprint("spare-", len(s.waiting))))
	*s.set.Spec.Replicas++
	s.set.Status.Replicas++
}

func unready(i int) change {
	return func(s *site) { rostertest.SetReady(s.holders[i], corev1.ConditionFalse) }
}

// terminating gives a holder a grace period of 30 seconds, which ends after that time.
func terminating(i int, after time.Duration) change {
	return func(s *site) {
		s.holders[i].DeletionTimestamp = new(metav1.NewTime(dawn.Add(after)))
		s.holders[i].DeletionGracePeriodSeconds = new(int64(30))
		s.holders[i].Generation++
	}
}

func evicted(holders ...int) change { return func(s *site) { s.expected = holders } }

func (s *site) Set(uid types.UID) *appsv1.ReplicaSet {
	if s.set != nil && s.set.UID == uid {
		return s.set
	}
	return nil
}

func (s *site) PodsIn(string) []*corev1.Pod { return slices.Concat(s.holders, s.waiting) }

func (s *site) PodNamed(namespace, name string) *corev1.Pod {
	for _, pod := range s.PodsIn(namespace) {
		if pod.Name == name {
			return pod
		}
	}
	return nil
}

func (s *site) overrides() *roster.Overrides { return s.roster.Pools[0].Agents[0].Overrides }

// withOverrides makes the holders what the present roster would have made them.
func withOverrides(s *site) {
	for i, pod := range s.holders {
		s.holders[i] = overrides.Apply(pod, s.overrides())
		s.holders[i].Generation++
	}
}

func (s *site) replacementOf(i int) successor.Replacement {
	return successor.Replacement{Holder: s.holders[i], Next: placement.NextPod(s, s.holders[i]), Overrides: s.overrides()}
}

func (s *site) forecast() *successor.Forecast {
	pool := s.roster.Pools[0]
	view := &ledger.View{Roster: s.roster, Waiting: s.waiting, Holders: map[roster.AgentKey]*ledger.Holder{}}
	for i, pod := range s.holders {
		view.Holders[pool.Agent(fmt.Sprint("a", i))] = &ledger.Holder{Pod: pod}
	}
	forecast := successor.NewForecast(successor.Pool{Declared: pool, View: view, Cluster: s, Now: dawn, InTurn: s.inTurn})
	for _, i := range s.expected {
		forecast.Expect(s.replacementOf(i))
	}
	return forecast
}

func siteWith(changes []change) *site {
	s := newSite()
	for _, change := range changes {
		change(s)
	}
	return s
}

// question is about the successor of agent-1. Want is a part of the answer, or is empty if it comes.
type question struct {
	changes []change
	want    string
}

func given(changes ...change) []change { return changes }

func ask(t *testing.T, questions map[string]question) {
	t.Helper()
	for name, q := range questions {
		t.Run(name, func(t *testing.T) {
			s := siteWith(q.changes)
			wantAnswer(t, s.forecast().WhyNotComing(s.replacementOf(1)), q.want)
		})
	}
}

func wantAnswer(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) || (want == "" && got != "") {
		t.Errorf("got %q, want %q", got, want)
	}
}
