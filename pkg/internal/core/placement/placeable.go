package placement

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Placeless returns the free agents that would get no place, however many pods there were like that one, and
// whatever those pods preempted. The answer is Unknown if a filter or an extender has failed.
func (w *WhatIf) Placeless(pod *corev1.Pod) (sets.Set[string], Answer) {
	defer w.cluster.Checkpoint()()
	placeless, err := w.unmatched(pod)
	if err == nil && len(placeless) > 0 && w.preempt(pod) {
		placeless, err = w.unmatched(pod)
	}
	switch {
	case err != nil:
		return nil, Unknown
	case len(placeless) > 0:
		return placeless, NoFit
	}
	return nil, Fits
}

func (w *WhatIf) unmatched(pod *corev1.Pod) (sets.Set[string], error) {
	defer w.plan.Flow.Undo()
	defer w.cluster.Checkpoint()()
	s, unmatched := w.survey(pod), sets.New[string]()
	free := slices.DeleteFunc(slices.Clone(w.plan.Pool.Agents), func(agent *roster.Agent) bool { return !s.flow.IsFree(agent.Name) })
	err := cmp.Or(s.correct(), s.withholdUnfit())
	for _, agent := range free {
		if !s.flow.Matched(agent.Name) {
			unmatched.Insert(agent.Name)
		}
	}
	return unmatched, err
}

// preempt removes the pods of lower priority from the nodes that have a free agent's hardware, and reports whether there were any.
func (w *WhatIf) preempt(pod *corev1.Pod) (some bool) {
	if w.cluster.Rules().NoPreemption || ptr.Deref(pod.Spec.PreemptionPolicy, "") == corev1.PreemptNever {
		return false
	}
	for _, info := range slices.Clone(w.cluster.Nodes()) {
		for _, other := range info.GetPods() {
			victim, node := other.GetPod(), info.Node().Name
			if corev1helpers.PodPriority(victim) < corev1helpers.PodPriority(pod) && !w.plan.Pool.Selects(victim) && w.plan.Flow.BestOn(node) != nil {
				w.cluster.Remove(victim.UID, node)
				some = true
			}
		}
	}
	return some
}
