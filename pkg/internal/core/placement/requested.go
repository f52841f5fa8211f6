package placement

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/agentrequest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/match"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// requestedAgent returns the only agent of a pool that a pod may take, or nil if it names none.
// If the pod names one that the pool does not have, it says why the pod can take no agent.
func requestedAgent(pool *roster.Pool, pod *corev1.Pod) (agent *roster.Agent, why string) {
	if roster.IsBorrower(pod) {
		return pool.Agents[0], "" // the pool is a lending one
	}
	request := agentrequest.Of(pod)
	switch {
	case request.Agent == "":
		return nil, ""
	case request.Problem != "":
		return nil, request.Problem
	case request.Pool != "" && request.Pool != pool.Name:
		return nil, fmt.Sprintf("this pod names the pool %s, which does not select it; correct the Job's labels", text.Quote(request.Pool))
	case pool.Find(request.Agent) != nil:
		return pool.Find(request.Agent), ""
	case pool.Declares(request.Agent):
		return nil, "this pod names the agent " + request.Agent + ", which is disabled or not in force, and takes no other"
	}
	return nil, fmt.Sprintf("this pod names the agent %s, which the pool does not have, and takes no other; declare it, or correct the Job", text.Quote(request.Agent))
}

// whyRequestedWaits says why a pod cannot have the agent that it names now, or returns "". The agent is nil if it names none.
func whyRequestedWaits(flow *match.Flow, requested *roster.Agent) string {
	if requested == nil || flow.IsFree(requested.Name) {
		return ""
	}
	return "this pod names the agent " + requested.Name + ", which is not free, and takes no other"
}

// mayTake reports whether the pod's own request allows an agent.
func (s *search) mayTake(agent *roster.Agent) bool {
	return s.requested == nil || s.requested.Name == agent.Name
}

// freeOn returns the agent if it is free and the node has its hardware, and otherwise nil.
func (s *search) freeOn(agent *roster.Agent, node string) *roster.Agent {
	if !s.flow.IsFree(agent.Name) || !s.flow.Suits(agent, node) {
		return nil
	}
	return agent
}
