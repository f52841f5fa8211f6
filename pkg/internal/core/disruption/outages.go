package disruption

import (
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
)

// outages is those of the next record. They change only through outage.Step.
type outages struct {
	pool    *pool
	byAgent map[string]outage.Outage
	methods []*method
}

func (o *outages) agents() []string { return slices.Sorted(maps.Keys(o.byAgent)) }

func (o *outages) has(agent string) bool { return o.get(agent) != nil }

// get returns a copy, or nil.
func (o *outages) get(agent string) *outage.Outage {
	if found, exists := o.byAgent[agent]; exists {
		return new(found)
	}
	return nil
}

// followRenames gives the outage of an agent that formerly has renamed, or whose rename has been undone, to its name now, so that it goes on using a turn.
// The place was found for what the agent needed before, so it is given up.
func (o *outages) followRenames() {
	lastRunBy := sync.OnceValue(o.agentsByLastPod)
	for _, former := range o.agents() {
		followed := o.byAgent[former]
		name := o.nameNow(slices.Concat([]string{former}, followed.Formerly))
		if name == "" {
			name = lastRunBy()[followed.Pod]
		}
		if name == "" {
			continue // the agent has been removed
		}
		if name != former {
			followed = *o.step(former, outage.PlaceChanged{}).Next
		}
		followed.Formerly = o.earlierNames(name, followed.Formerly, former)
		delete(o.byAgent, former)
		if !o.has(name) {
			o.byAgent[name] = followed
		}
	}
}

// nameNow returns what the pool calls an agent that has had those names, or "" if it declares none of them.
func (o *outages) nameNow(names []string) string {
	for _, earlier := range names {
		if name := o.pool.Declared.NameNow(earlier); o.pool.Declared.Declares(name) {
			return name
		}
	}
	return ""
}

// earlierNames puts an agent's formerly, and more names, before those that are known. It leaves out its name now, and any that is another agent's.
func (o *outages) earlierNames(agent string, known []string, more ...string) []string {
	declared := o.pool.Declared
	var names []string
	for _, name := range slices.Concat([]string{declared.FormerName(agent)}, more, known) {
		heir := declared.Renamed(name)
		isAnothers := declared.Find(name) != nil || o.pool.isDisabled(name) || (heir != nil && heir.Name != agent)
		if name != "" && name != agent && !isAnothers && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// agentsByLastPod names the enabled agents that have had a pod. It still tells whose an outage is after both names have been declared for a time.
func (o *outages) agentsByLastPod() map[types.UID]string {
	agents := map[types.UID]string{}
	for _, agent := range o.pool.Declared.Agents {
		if holder := o.pool.Holder(agent.Name); holder != nil {
			agents[holder.Pod.UID] = agent.Name
		} else if last := o.pool.state.Cluster.LastClaim(o.pool.Declared.Agent(agent.Name)); last != nil && last.Pod.UID != "" {
			agents[last.Pod.UID] = agent.Name
		}
	}
	return agents
}

// methodOf returns the method that began an agent's outage. One with a cause that is not known has no special rules.
func (o *outages) methodOf(agent string) *method {
	cause := o.byAgent[agent].Cause
	if i := slices.IndexFunc(o.methods, func(m *method) bool { return m.cause == cause }); i >= 0 {
		return o.methods[i]
	}
	return &method{}
}

func (o *outages) holderOf(agent string) outage.Holder {
	holder := o.pool.holderOrPredecessor(agent)
	if holder == nil {
		return outage.Holder{}
	}
	return outage.Holder{
		UID:         holder.Pod.UID,
		Ready:       holder.Ready(),
		Terminating: o.pool.isLeaving(holder),
		FailingOver: o.pool.failingOver.Has(holder.Pod.UID),
	}
}

func (o *outages) phaseOf(agent string) outage.Phase { return o.get(agent).Phase(o.holderOf(agent)) }

func (o *outages) hasBegun(agent string) bool { return o.get(agent).HasBegun(o.holderOf(agent)) }

// isForHolder reports whether its agent has an outage in which this very pod is evicted.
func (o *outages) isForHolder(holder *ledger.Holder) bool {
	return o.byAgent[holder.Agent.Name].Pod == holder.Pod.UID
}

func (o *outages) plan(agent string, rules outage.Rules, planned outage.Planned) outage.Outage {
	return *o.apply(agent, rules, planned).Next
}

func (o *outages) step(agent string, event outage.Event) outage.Transition {
	return o.apply(agent, o.methodOf(agent).Rules, event)
}

func (o *outages) apply(agent string, rules outage.Rules, event outage.Event) outage.Transition {
	transition := outage.Step(o.get(agent), o.holderOf(agent), rules, event)
	if transition.Next == nil {
		delete(o.byAgent, agent)
	} else {
		o.byAgent[agent] = *transition.Next
	}
	return transition
}

// expectedReady is Outage.Ready for a holder that is evicted now.
func (o *outages) expectedReady(evicted *ledger.Holder) int {
	expected := o.pool.readyAgents
	for agent := range o.byAgent {
		if holder := o.pool.Holder(agent); agent != evicted.Agent.Name && (holder == nil || !o.pool.isUp(holder)) {
			expected++
		}
	}
	if !evicted.Ready() {
		expected++
	}
	return expected
}
