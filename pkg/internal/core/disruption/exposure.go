package disruption

import (
	"iter"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
)

// Exposed is the cause for a holder whose container can open a device that is not its own.
const Exposed Cause = "Exposed"

// exposure waits for no turn, place or roster, and takes a Job's pod too: whatever the program does next, it does to the wrong device.
var exposure = &method{
	cause:   Exposed,
	Rules:   outage.Rules{AtOnce: true, EndsWithoutPlace: true},
	propose: proposeExposed,
}

func proposeExposed(p *pass, m *method) iter.Seq[proposal] {
	var findings []*Finding
	for _, holder := range p.pool.holdersAndBorrowers() {
		if why := observe.Exposure(holder, p.pool.nodeOf(holder)); why != "" && !p.pool.isLeaving(holder) {
			findings = append(findings, m.newFinding(holder, why))
		}
	}
	return proposeEach(p, findings, func(*ledger.Holder) bool { return true })
}
