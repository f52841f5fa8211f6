package disruption

import (
	"iter"
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
)

// Outdated is the cause for a holder whose agent has been edited.
const Outdated Cause = "Outdated"

// update replaces such holders in turn, and only those whose successors have a place.
var update = &method{
	cause:         Outdated,
	needsTurn:     true,
	needsPlace:    true,
	obeysOnDelete: true,
	followsEdit:   true,
	spreadsEdit:   true,
	diagnose:      func(_ *pass, _ *ledger.Holder, drift observe.Drift) diagnosis { return diagnosis{why: drift.Outdated} },
	propose:       proposeUpdates,
}

// proposeUpdates puts first the holders whose eviction is under way, and those that are down already.
func proposeUpdates(p *pass, m *method) iter.Seq[proposal] {
	var urgent, others []*Finding
	for _, finding := range p.findingsOf(m) {
		holder := finding.Holder
		if !holder.Ready() || p.outages.has(holder.Agent.Name) || p.wave.probationOf(holder) == restarted {
			urgent = append(urgent, finding)
		} else {
			others = append(others, finding)
		}
	}
	return proposeEach(p, slices.Concat(urgent, others), func(*ledger.Holder) bool { return true })
}
