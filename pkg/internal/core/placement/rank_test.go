package placement_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestAnAgentDoesNotReturnToWhereAnotherEvictedIt(t *testing.T) {
	type step func(*site, *corev1.Pod)
	marked := func(status corev1.ConditionStatus, reason string) step {
		return func(s *site, holder *corev1.Pod) {
			holder = holder.DeepCopy()
			holder.Status.Conditions = []corev1.PodCondition{{Type: corev1.DisruptionTarget, Status: status, Reason: reason}}
			s.ledger.SetPod(holder)
		}
	}
	declare := func(agents string) step {
		return func(s *site, _ *corev1.Pod) {
			s.ledger.SetRoster(rostertest.Of(t, rostertest.Pool("field", "agent", agents)))
		}
	}
	evicted := marked(corev1.ConditionTrue, "EvictionByEvictionAPI")
	planned := func(s *site, holder *corev1.Pod) {
		s.ledger.SetEvictees(field, map[types.UID]history.Eviction{holder.UID: {Cause: "Outdated"}})
	}
	forgotten := func(s *site, _ *corev1.Pod) { s.ledger.SetEvictees(field, nil) }
	ended := (*site).end
	for name, tt := range map[string]struct {
		steps []step
		want  string
	}{
		"it was deleted":                       {[]step{ended}, "a on full"},
		"a descheduler evicted it":             {[]step{evicted, ended}, "a on empty"},
		"its end is reported twice":            {[]step{evicted, ended, ended}, "a on empty"},
		"it was preempted":                     {[]step{marked(corev1.ConditionTrue, corev1.PodReasonPreemptionByScheduler), ended}, "a on empty"},
		"an eviction came to nothing":          {[]step{evicted, marked(corev1.ConditionFalse, ""), ended}, "a on full"},
		"we evicted it":                        {[]step{planned, evicted, ended, forgotten}, "a on full"},
		"the last leader did":                  {[]step{evicted, ended, planned, forgotten}, "a on full"},
		"we gave up, and then another evicted": {[]step{planned, forgotten, evicted, ended}, "a on empty"},
		"it was disabled for a time":           {[]step{declare("agents: [{name: a, disabled: true}]"), evicted, ended, declare(plain)}, "a on full"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, plain, node("full", 2), node("empty", 2))
			holder := s.run("a", "full")
			for _, step := range tt.steps {
				step(s, holder)
			}
			s.expect(s.pod("v1"), tt.want)
		})
	}
}
