package cli

import (
	"cmp"
	"errors"
	"fmt"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// refuseIfPastLimit holds the manifests together to the limits of one scheduler's file, before any is compiled.
// Those that name no namespace are in the given one.
func refuseIfPastLimit(manifests []filesource.Manifest, file *roster.Roster, namespace string) error {
	if len(manifests) == 0 {
		return nil
	}
	defer filesource.CollectEarly()()
	agentsOf := map[roster.PoolKey][]filesource.Manifest{}
	for _, m := range manifests {
		if m.Agent != nil {
			key := roster.PoolKey{Namespace: cmp.Or(m.Agent.Namespace, namespace), Name: m.Agent.Labels[assignment.PoolKey]}
			agentsOf[key] = append(agentsOf[key], m)
		}
	}
	tally := compile.NewTally()
	for _, m := range manifests {
		if m.Pool == nil {
			continue
		}
		key := roster.PoolKey{Namespace: cmp.Or(m.Pool.Namespace, namespace), Name: m.Pool.Name}
		if compile.CountAgents(m.Pool.Spec.Agents) > file.TenantOf(key.Namespace).MaxAgents {
			continue // it is refused for its grant, and is not expanded
		}
		var entries []compile.AgentEntry
		for _, agent := range agentsOf[key] {
			entries = append(entries, resourcesource.AgentEntry(cmp.Or(agent.Agent.Spec.AgentName, agent.Agent.Name), &agent.Agent.Spec.AgentFields))
		}
		excess, agent := tally.Add(compile.PoolEntry{PoolKey: key, Spec: &m.Pool.Spec, Origin: resourcesource.PoolOrigin}, entries)
		switch {
		case excess == nil:
		case agent < 0 || excess.At.Under(resourcesource.PoolOrigin):
			return m.Error(excess.At, excess.Message)
		default:
			return agentsOf[key][agent].Error(excess.At, excess.Message)
		}
		delete(agentsOf, key)
	}
	return nil
}

// joinErrors is errors.Join within the limit on the errors that are reported.
func joinErrors(errs []error) error {
	if len(errs) > filesource.MaxProblems {
		errs = append(errs[:filesource.MaxProblems], fmt.Errorf("stopped after %d errors", filesource.MaxProblems))
	}
	return errors.Join(errs...)
}
