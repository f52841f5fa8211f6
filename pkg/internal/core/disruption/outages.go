package disruption

import (
	"maps"
	"slices"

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
	for _, former := range o.agents() {
		name := o.nameNow(former)
		if !o.pool.Declared.Declares(name) {
			continue
		}
		var left []string
		if name != former {
			o.step(former, outage.PlaceChanged{})
			left = []string{former}
		}
		followed := o.byAgent[former]
		followed.Formerly = o.earlierNames(former, left...)
		delete(o.byAgent, former)
		if !o.has(name) {
			o.byAgent[name] = followed
		}
	}
}

// nameNow returns what the pool calls the agent of an outage. That is the same name if the agent has been removed.
func (o *outages) nameNow(agent string) string {
	declared := o.pool.Declared
	for _, earlier := range slices.Concat([]string{agent}, o.byAgent[agent].Formerly) {
		if name := declared.NameNow(earlier); declared.Declares(name) {
			return name
		}
	}
	return agent
}

// earlierNames adds some names to those on record for an agent. It leaves out any that the pool declares, since that is no earlier one or is another agent's.
func (o *outages) earlierNames(agent string, more ...string) []string {
	names := slices.Concat(o.byAgent[agent].Formerly, more)
	names = slices.DeleteFunc(names, func(name string) bool {
		return name == "" || o.pool.Declared.Find(name) != nil || o.pool.isDisabled(name)
	})
	if len(names) == 0 {
		return nil
	}
	slices.Sort(names)
	return slices.Compact(names)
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
