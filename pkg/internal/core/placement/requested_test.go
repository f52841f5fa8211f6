package placement_test

import (
	"fmt"
	"maps"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/agentrequest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

type podChanges = []func(*corev1.Pod)

func ofJob(pod *corev1.Pod) {
	pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "batch/v1", Kind: "Job", Name: "flash", UID: "flash", Controller: new(true)}}
}

func withLabel(key, value string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) { pod.Labels[key] = value }
}

func withAnnotation(key, value string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) { metav1.SetMetaDataAnnotation(&pod.ObjectMeta, key, value) }
}

func naming(agent string) func(*corev1.Pod) { return withLabel(assignment.AgentKey, agent) }

func stampedWith(agent string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) {
		pod.Annotations = assignment.Assignment{Agent: agent, Pool: "former"}.Annotations()
		maps.Copy(pod.Labels, map[string]string{assignment.AgentKey: agent, assignment.PoolKey: "former"})
	}
}

func TestWhichAgentAJobsPodMayTake(t *testing.T) {
	const waits = "Wait: pool field: this pod"
	for name, tt := range map[string]struct {
		changes podChanges
		want    string
	}{
		"no name":                   {podChanges{ofJob}, "oven on a"},
		"a label":                   {podChanges{ofJob, naming("press")}, "press on a"},
		"an annotation":             {podChanges{ofJob, withAnnotation(assignment.AgentKey, "press")}, "press on a"},
		"its own pool too":          {podChanges{ofJob, naming("press"), withLabel(assignment.PoolKey, "field")}, "press on a"},
		"no Job":                    {podChanges{naming("press")}, "oven on a"},
		"an earlier stamp":          {podChanges{ofJob, stampedWith("press")}, "oven on a"},
		"a stamp after a request":   {podChanges{ofJob, stampedWith("press"), withAnnotation(agentrequest.Key, "press")}, "press on a"},
		"a label since the stamp":   {podChanges{ofJob, stampedWith("oven"), withAnnotation(agentrequest.Key, "oven"), naming("press")}, "press on a"},
		"a stamp that is not whole": {podChanges{ofJob, stampedWith("press"), withAnnotation(assignment.AssignmentKey, "{")}, waits + ` names the pool "former", which does not select it; correct the Job's labels`},
		"one that is held":          {podChanges{ofJob, naming("lathe")}, waits + " names the agent lathe, which is not free, and takes no other"},
		"one that is disabled":      {podChanges{ofJob, naming("mill")}, waits + " names the agent mill, which is disabled or not in force, and takes no other"},
		"a typo":                    {podChanges{ofJob, naming("pres")}, waits + ` names the agent "pres", which the pool does not have, and takes no other; declare it, or correct the Job`},
		"one with no hardware":      {podChanges{ofJob, naming("radio")}, "NoRoom: pool field: radio, which this pod names, needs radio=y, which no node has"},
		"two names": {
			podChanges{ofJob, naming("press"), withAnnotation(assignment.AgentKey, "oven")},
			waits + `'s label agent-scheduler.io/agent is "press", and its annotation is "oven"; make them the same in the Job`,
		},
	} {
		for _, own := range []string{"", ", labels: {line: one}"} {
			t.Run(name+own, func(t *testing.T) {
				s := newSite(t, fmt.Sprintf("agents: [{name: oven, priority: 9%s}, name: press, name: lathe, {name: mill, disabled: true}, {name: radio, nodeSelector: {radio: y}}]", own), node("a", 5))
				s.run("lathe", "a")
				withContainer := func(pod *corev1.Pod) { pod.Spec.Containers = []corev1.Container{{Name: "agent"}} }
				s.expect(s.pod("v1", append(tt.changes, withContainer)...), tt.want)
			})
		}
	}
}

func TestAPodThatNamesItsAgentStrandsNoOther(t *testing.T) {
	s := newSite(t, "agents: [name: press, {name: oven, nodeSelector: {heat: y}}]", node("a", 1, "heat=y"), node("b", 1))
	s.expect(s.pod("v1", ofJob, naming("press")), "press on b")
	s.expect(s.pod("v1"), "oven on a")
}

func TestAPodThatNamesItsAgentPreemptsOnlyForThat(t *testing.T) {
	s := newSite(t, "agents: [{name: oven, priority: 9}, {name: press, nodeSelector: {line: y}}]", node("a", 0, "line=y"), node("b", 1))
	pod := s.pod("v1", ofJob, naming("press"))
	pod.Status.NominatedNodeName = "b"
	d := s.decide(pod)
	rostertest.SameLines(t, []string{d.Outcome.String(), d.WhyPreemptionCannotHelp("a"), d.WhyPreemptionCannotHelp("b")}, "NoRoom", "", placement.LacksHardware)
	rostertest.Same(t, "the offer on another node", s.placer.Offer(d, "b"), nil)
	rostertest.Same(t, "the agent on its own", s.placer.Offer(s.decide(pod), "a").Claim.Agent, "press")

	// While it waits for its victims, it is its own agent that is kept for it.
	s.nominated = []placement.Nomination{{Pod: pod, Node: "a"}}
	s.expect(s.pod("v1"), "oven on b")
}

func TestAPodThatNamesAnAgentNeverRunsWithoutOne(t *testing.T) {
	r := rostertest.WithArgs(t, "unmatchedPods: Schedule, pools: ["+rostertest.Pool("field", "agent", "agents: [name: press]")+"]")
	s := newSiteWith(t, r, fittest.Simulator(t), node("a", 5))
	rostertest.Same(t, "one that names none", s.decide(s.pod("v1", ofJob, app("typo"))).Outcome, placement.Unmatched)
	rostertest.Same(t, "one that names press", s.decide(s.pod("v1", ofJob, app("typo"), naming("press"))).Outcome, placement.Wait)
}
