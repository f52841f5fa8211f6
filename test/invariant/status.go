package invariant

import (
	"fmt"
	"slices"

	apimeta "k8s.io/apimachinery/pkg/api/meta"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
)

// rightful returns the pod that holds an agent in that app's pool, or nil, and whether it is Ready and has what is declared.
func (f *Fleet) rightful(app, agent string) (p *trackedPod, healthy bool) {
	if p = f.holderOf(agent); p == nil || p.app != app {
		return nil, false
	}
	return p, p.runs() && !f.causesNow(p).HasAny(Outdated, Removed, NotGranted, Replugged) && (p.forgotten || !f.causesNow(p).Has(Misplaced))
}

// TruePoolStatus returns nil if an AgentPool at rest counts its agents rightly, and is Ready exactly if they all are.
func (f *Fleet) TruePoolStatus(object *agentsv1.AgentPool) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	r, app := f.editions.latest(), object.Spec.PodSelector.MatchLabels["app"]
	enabled, unassigned, healthy, certain := r.Enabled(app), 0, true, true
	for _, agent := range enabled {
		p, ok := f.rightful(app, agent.Name)
		if p == nil {
			unassigned++
		}
		if r.Pool(app).Placeable && (p == nil || f.isStuck(p)) {
			// It is excused if it has no replica, which it may lack for another agent's sake.
			ok = p != nil || !f.isFree(r, agent) || !f.hasUncontestedPlace(r, agent, nil)
			certain = certain && (!ok || f.isPlaceless(r, agent))
		}
		healthy = healthy && ok
		// A pod whose label was changed may have been left behind in a pool's earlier name.
		certain = certain && (p == nil || (p.Labels["app"] == app && !p.forgotten))
	}
	got, ready := object.Status, apimeta.IsStatusConditionTrue(object.Status.Conditions, agentsv1.ConditionReady)
	healthy = healthy && !r.Pool(app).Spoilt
	if got.ObservedGeneration != object.Generation || int(got.Agents) != len(enabled) || (ready && !healthy) || (certain && (ready != healthy || int(got.Unassigned) != unassigned)) {
		return fmt.Errorf("%w: AgentPool %s has %d agents, of which %d are unassigned, and healthy is %v; its status is %+v", ErrFalseStatus, object.Name, len(enabled), unassigned, healthy, got)
	}
	return f.checkProblems(r, r.Pool(app), got.Problems)
}

// TrueAgentStatus returns nil if an Agent at rest names its holder.
func (f *Fleet) TrueAgentStatus(object *agentsv1.Agent) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	r := f.editions.latest()
	agent := r.Agents[slices.IndexFunc(r.Agents, func(a Agent) bool { return a.Declared() == object.Name })]
	p, _ := f.rightful(agent.App, agent.Name)
	switch got := object.Status; {
	case got.ObservedGeneration != object.Generation:
	case got.Pod == "" && (p == nil || agent.Disabled || p.Labels["app"] != agent.App):
		return nil
	case p != nil && got.Pod == p.Name && got.Node == p.Spec.NodeName:
		return nil
	}
	return f.violation(ErrFalseStatus, agentKey(f.namespace, agent.Name), fmt.Sprintf("Agent %s has %+v", object.Name, object.Status))
}
