package resource

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Export returns a pool of the file as an AgentPool that declares the same agents, in the same order.
func Export(key roster.PoolKey, spec *agentsv1.AgentPoolSpec) *agentsv1.AgentPool {
	pool := &agentsv1.AgentPool{
		TypeMeta:   metav1.TypeMeta{APIVersion: agentsv1.GroupVersion.String(), Kind: "AgentPool"},
		ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name},
		Spec:       *spec.DeepCopy(),
	}
	pool.Spec.Defaults = shownIfEmpty(pool.Spec.Defaults)
	return pool
}

// shownIfEmpty returns fields that say the same, but are not zero. If they say nothing, they are then printed as {} and not left out.
func shownIfEmpty(fields agentsv1.AgentFields) agentsv1.AgentFields {
	if fields.Unset == nil {
		fields.Unset = []string{}
	}
	return fields
}

// Split takes the entries that are no ranges out of an AgentPool, and returns an Agent for each. Shared
// reports whether another pool of the namespace has an agent of that name.
func Split(pool *agentsv1.AgentPool, shared func(agent string) bool) (agents []*agentsv1.Agent) {
	pool.Spec.Agents = slices.DeleteFunc(pool.Spec.Agents, func(entry agentsv1.AgentEntry) bool {
		_, ranged := compile.RangeSize(entry.Name)
		if !ranged {
			agent := NewAgent(roster.PoolKey{Namespace: pool.Namespace, Name: pool.Name}.Agent(entry.Name), shared(entry.Name))
			agent.Spec.AgentFields = shownIfEmpty(entry.AgentFields)
			agents = append(agents, agent)
		}
		return !ranged
	})
	return agents
}

// NewAgent returns an Agent that changes nothing. If the agent's name is shared, the object is named POOL.AGENT.
func NewAgent(key roster.AgentKey, shared bool) *agentsv1.Agent {
	agent := &agentsv1.Agent{
		TypeMeta:   metav1.TypeMeta{APIVersion: agentsv1.GroupVersion.String(), Kind: "Agent"},
		ObjectMeta: metav1.ObjectMeta{Namespace: key.Pool.Namespace, Name: key.Name, Labels: map[string]string{assignment.PoolKey: key.Pool.Name}},
	}
	if shared {
		agent.Name = key.Pool.Name + "." + key.Name
		agent.Spec.AgentName = key.Name
	}
	return agent
}
