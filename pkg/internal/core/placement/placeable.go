package placement

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Placeless returns the free agents that would get no place, however many pods there were like that one, and
// whatever those pods preempted. The answer is Unknown if a filter or an extender has failed.
func (w *WhatIf) Placeless(pod *corev1.Pod) (sets.Set[string], Answer) {
	defer w.cluster.Checkpoint()()
	placeless, err := w.unmatchedAgents(pod)
	if err == nil && len(placeless) > 0 && mayPreempt(pod, w.cluster.Rules()) {
		isVictim := func(other fwk.PodInfo) bool {
			return hasLowerPriority(other.GetPod(), pod) && !w.plan.Pool.Selects(other.GetPod())
		}
		if removed := removeVictims(w.cluster, w.cluster.Nodes(), w.plan.Flow, isVictim); removed {
			placeless, err = w.unmatchedAgents(pod)
		}
	}
	switch {
	case err != nil:
		return nil, Unknown
	case len(placeless) > 0:
		return placeless, NoFit
	}
	return nil, Fits
}

func (w *WhatIf) unmatchedAgents(pod *corev1.Pod) (sets.Set[string], error) {
	defer w.plan.Flow.Undo()
	defer w.cluster.Checkpoint()()
	s := w.newSurvey(pod)
	free := slices.DeleteFunc(slices.Clone(w.plan.Pool.Agents), func(agent *roster.Agent) bool { return !s.flow.IsFree(agent.Name) })
	err := s.correctMatching()
	unmatched := sets.New[string]()
	for _, agent := range free {
		if !s.flow.Matched(agent.Name) {
			unmatched.Insert(agent.Name)
		}
	}
	return unmatched, err
}
