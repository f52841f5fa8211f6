package roster

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
)

// IsBorrower reports whether a pod asks to borrow an agent. No pool selects such a pod, whatever its labels.
func IsBorrower(pod *corev1.Pod) bool {
	_, asks := pod.Annotations[assignment.BorrowKey]
	return asks
}

// FindEvenIfDisabled returns nil if the pool does not declare the agent, or that is frozen.
func (p *Pool) FindEvenIfDisabled(name string) *Agent {
	if agent := p.Find(name); agent != nil {
		return agent
	}
	if i := slices.IndexFunc(p.Disabled, func(agent *Agent) bool { return agent.Name == name }); i >= 0 {
		return p.Disabled[i]
	}
	return nil
}

// Lending returns the pool as a borrower sees it. It has only that agent, which leaves the pod's size and images alone.
// It names no volumes, so the pod gets those that the agent has already, and adopts none.
func (p *Pool) Lending(agent *Agent) *Pool {
	lent := *agent
	lent.Overrides = nil
	lending := *p
	lending.Volumes = nil
	lending.Generators = nil
	lending.SetAgents([]*Agent{NewAgent(lent)}, nil, nil)
	return &lending
}
