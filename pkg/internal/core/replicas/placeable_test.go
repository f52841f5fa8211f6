package replicas

import (
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestWhoIsPlaceless(t *testing.T) {
	r := rostertest.Field("agents: [name: a, name: b, name: c]")
	pool, now, places := r.Pools[0], time.Unix(0, 0), &Places{}
	for _, step := range []struct {
		name          string
		after         time.Duration
		replicas      int32
		held, lacking string
		stuck         bool
		answer        placement.Answer
		want          string
	}{
		{name: "from zero, an agent with no place gets no replica at all", lacking: "c", answer: placement.NoFit, want: "c"},
		{name: "the others run", after: time.Minute, replicas: 2, held: "ab", lacking: "c", answer: placement.NoFit, want: "c"},
		{name: "a holder has gone, and its room is not yet seen to be free", replicas: 2, held: "b", lacking: "ac", answer: placement.NoFit, want: "c"},
		{name: "now it is", after: time.Second, replicas: 2, held: "b", lacking: "c", answer: placement.NoFit, want: "c"},
		{name: "a filter fails", after: time.Minute, replicas: 2, held: "b", answer: placement.Unknown, want: "c"},
		{name: "a holder cannot end", replicas: 2, held: "b", stuck: true, lacking: "c", answer: placement.NoFit, want: "c"},
		{name: "and still cannot", after: placelessPatience, replicas: 2, held: "b", stuck: true, lacking: "c", answer: placement.NoFit, want: "bc"},
		{name: "all is back", replicas: 1, held: "a", answer: placement.Fits},
	} {
		now = now.Add(step.after)
		view := &ledger.View{Roster: r, Holders: map[roster.AgentKey]*ledger.Holder{}, Agents: map[roster.AgentKey]bool{}}
		for name := range strings.SplitSeq(step.held, "") {
			view.Holders[pool.Agent(name)], view.Agents[pool.Agent(name)] = &ledger.Holder{}, true
		}
		got := places.Update(Question{
			Pool: pool, View: view, History: pasts{}, Now: now, Family: &owners.Family{Deployment: &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Replicas: &step.replicas}}},
			Stuck: func(*ledger.Holder) bool { return step.stuck },
			Placeless: func() (sets.Set[string], placement.Answer) {
				return sets.New(strings.Split(step.lacking, "")...), step.answer
			},
		})
		rostertest.Same(t, step.name, strings.Join(sets.List(got.Placeless), ""), step.want)
	}
}

func TestPlacesAreJudgedWhenNoAttemptOfTheSchedulersWillTell(t *testing.T) {
	unschedulable := corev1.PodCondition{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: corev1.PodReasonUnschedulable}
	failure := appsv1.ReplicaSetCondition{Type: appsv1.ReplicaSetReplicaFailure, Status: corev1.ConditionTrue}
	for name, test := range map[string]struct {
		waiting    []*corev1.Pod
		conditions []appsv1.ReplicaSetCondition
		wantAsked  bool
	}{
		"a pod is about to be made":  {},
		"a pod is about to be tried": {waiting: []*corev1.Pod{{}}},
		"a pod was turned away":      {waiting: []*corev1.Pod{{Status: corev1.PodStatus{Conditions: []corev1.PodCondition{unschedulable}}}}, wantAsked: true},
		"a pod has a gate":           {waiting: []*corev1.Pod{{Spec: corev1.PodSpec{SchedulingGates: []corev1.PodSchedulingGate{{Name: "gate"}}}}}, wantAsked: true},
		"new pods are refused":       {conditions: []appsv1.ReplicaSetCondition{failure}, wantAsked: true},
	} {
		r := rostertest.Field("agents: [name: a]")
		family := &owners.Family{
			Deployment: &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Replicas: new(int32(1))}},
			Sets:       []*appsv1.ReplicaSet{{Status: appsv1.ReplicaSetStatus{Conditions: test.conditions}}},
		}
		asked := false
		(&Places{}).Update(Question{
			Pool: r.Pools[0], View: &ledger.View{Roster: r, Waiting: test.waiting}, History: pasts{}, Family: family,
			Placeless: func() (sets.Set[string], placement.Answer) {
				asked = true
				return nil, placement.Fits
			},
		})
		rostertest.Same(t, name, asked, test.wantAsked)
	}
}
