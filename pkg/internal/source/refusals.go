package source

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// Refusals returns what a group's objects are refused for, for kubectl agents. Where the scheduler has
// judged an object it goes by the status, since only the scheduler knows the last good version.
func (o *Outcome) Refusals() (refusals []status.Problem) {
	add := func(agent string, generation, observed int64, conditions []metav1.Condition, verdict Verdict) {
		verdict.Meanwhile = ""
		health := status.Stalled(verdict.Reason, verdict.Message())
		if stored := status.HealthOf(conditions); observed == generation && stored.IsRefusal() {
			health = stored
		}
		if health.Reason != "" && (agent == "" || health.Reason != agentsv1.ReasonBlocked) {
			refusals = append(refusals, status.Problem{Cause: status.Cause(health.Reason), Agent: agent, Text: health.Message})
		}
	}
	if pool := o.Group.Pool; pool != nil {
		add("", pool.Generation, pool.Status.ObservedGeneration, pool.Status.Conditions, o.Pool)
	}
	for _, agent := range o.Group.Agents {
		add(resource.AgentName(agent), agent.Generation, agent.Status.ObservedGeneration, agent.Status.Conditions, o.Agents[agent.Name])
	}
	return refusals
}

// IsAnothers reports whether a scheduler of another name has written the AgentPool's status.
func (o *Outcome) IsAnothers(scheduler string) bool {
	return o.Group.Pool != nil && cmp.Or(o.Group.Pool.Status.SchedulerName, scheduler) != scheduler
}

// Agent returns the object that declares an agent, or nil.
func (o *Outcome) Agent(name string) *resource.Agent {
	if i := slices.IndexFunc(o.Group.Agents, func(a *resource.Agent) bool { return resource.AgentName(a) == name }); i >= 0 {
		return o.Group.Agents[i]
	}
	return nil
}

// Health returns what is stored for an agent's Agent. It is zero if there is none.
func (o *Outcome) Health(agent string) status.Health {
	if object := o.Agent(agent); object != nil {
		return status.HealthOf(object.Status.Conditions)
	}
	return status.Health{}
}
