package checks

import (
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// checkDiscovery has no outcome for a pool that has no entry with each.
func checkDiscovery(pool *roster.Pool) (outcomes []Outcome) {
	if pool.Discovery == nil {
		return nil
	}
	present := map[*roster.Generator]int{}
	var absent []string
	for _, agent := range pool.Discovery.Generated {
		if agent.IsAbsent() {
			absent = append(absent, agent.Name)
		} else {
			present[agent.Origin.Generator]++
		}
	}
	for _, generator := range pool.Generators {
		if count := present[generator]; count > 0 {
			outcomes = append(outcomes, Passed.with(generator.Pattern.String()+" gives "+text.Count(count, "agent")))
		} else if request := generator.Device(); request != nil {
			outcomes = append(outcomes, Warned.with(generator.Pattern.String()+" gives no agent; it looks for "+generator.Entry.Sample.Needs.String()))
		} else {
			outcomes = append(outcomes, Warned.with(generator.Pattern.String()+" gives no agent; it looks for nodes with "+text.Quote(generator.Nodes.String())))
		}
	}
	if len(absent) > 0 {
		outcomes = append(outcomes, severityOf(status.Absent).with("the node or device has gone for "+text.JoinLimit(absent, 5)))
	}
	if unused := slices.DeleteFunc(pool.OverrideNames(), pool.Declares); len(unused) > 0 {
		outcomes = append(outcomes, Warned.with("no node or device gives an agent the name of these overrides, so they have no effect now: "+text.JoinLimit(unused, 10)))
	}
	return outcomes
}
