package checks

import (
	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Resources is what is known of the custom resources.
type Resources struct {
	// FromStatus is set if the installation cannot be read, and only the objects tell of it.
	FromStatus bool
	// Unlisted is why they could not be read, and Strays says which of them have no effect.
	Unlisted error
	Strays   []string
	Pools    map[roster.PoolKey]Observed
}

// Observed is an AgentPool's status.
type Observed struct {
	// Current is set if it is for the latest generation.
	Current bool
	Health  status.Health
}

func (c *Checker) checkResources() (results []Result) {
	r := c.Resources
	for _, stray := range r.Strays {
		results = append(results, Result{Check: status.CheckResources, Outcome: severityOf(status.Shadowed).with(stray)})
	}
	switch {
	case r.Unlisted != nil:
		results = append(results, Result{Check: status.CheckResources, Outcome: unknown(r.Unlisted)})
	case len(results) == 0 && len(c.Fleet.Roster().Tenants) > 0:
		results = append(results, Result{Check: status.CheckResources, Outcome: Passed.with("found " + text.Count(len(r.Pools), "AgentPool"))})
	}
	return results
}

func checkStatus(o Observed) Outcome {
	switch {
	case !o.Current:
		return Warned.with("no scheduler has seen the AgentPool's latest version; if this lasts, ask whether one runs, and has this namespace among its tenants")
	case o.Health.IsRefusal():
		return Failed.with(o.Health.Reason + ": " + o.Health.Message)
	case o.Health.Type != agentsv1.ConditionReady:
		return Warned.with(o.Health.Reason + ": " + o.Health.Message)
	}
	return Passed.with(o.Health.Message)
}
