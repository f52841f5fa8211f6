package fit

import corev1 "k8s.io/api/core/v1"

// NewMemo returns one for the Simulation's framework.
func (s *Simulation) NewMemo(profile *Profile) *Memo { return NewMemo(profile, s.simulator.framework) }

// FiltersWith returns filters that use a memo, as a scheduling cycle's do.
func (s *Simulation) FiltersWith(memo *Memo, pod *corev1.Pod) *Filters {
	f := s.filters(pod)
	f.memo = memo
	f.clusterSize = len(s.nodes)
	return f
}

// Remembered counts the nodes that the memo would not filter again, and those that it would not score again.
func (m *Memo) Remembered() (filtered, scored int) {
	for _, answers := range m.byNode {
		if answers.passes {
			filtered++
		}
		if answers.scores != nil {
			scored++
		}
	}
	return filtered, scored
}
