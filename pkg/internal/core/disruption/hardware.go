package disruption

import (
	"fmt"
	"iter"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// HardwareLost is the cause for a holder whose node no longer has one of its devices, or a label that it selects by.
const HardwareLost Cause = "HardwareLost"

var hardwareRules = outage.Rules{AlwaysUsesTurn: true, EndsWithoutPlace: true}

// configuredHardwareLoss is for a pool that sets hardwareLostAfter. It waits for nothing else, since two agents whose adapters were swapped must both go.
var configuredHardwareLoss = &method{
	cause:    HardwareLost,
	Rules:    hardwareRules,
	diagnose: diagnoseConfiguredLoss,
	propose: func(p *pass, m *method) iter.Seq[proposal] {
		return proposeEach(p, p.findingsOf(m), func(holder *ledger.Holder) bool {
			return hasLackedHardware(p, holder, p.pool.Declared.HardwareLostAfter)
		})
	},
	hardwareOutlook: func(pool *roster.Pool) string {
		return fmt.Sprintf("It is evicted if that lasts %v", pool.HardwareLostAfter)
	},
}

// followAfter outlasts a restart of whatever labels the nodes.
const followAfter = 2 * time.Minute

// defaultHardwareLoss is for every other pool. It replaces only a holder that cannot do its work, and whose successor could.
var defaultHardwareLoss = &method{
	cause:         HardwareLost,
	Rules:         hardwareRules,
	needsTurn:     true,
	needsPlace:    true,
	obeysOnDelete: true,
	diagnose:      diagnoseDefaultLoss,
	propose: func(p *pass, m *method) iter.Seq[proposal] {
		return proposeEach(p, p.findingsOf(m), func(holder *ledger.Holder) bool { return hasLackedHardware(p, holder, followAfter) })
	},
	hardwareOutlook: func(*roster.Pool) string {
		return fmt.Sprintf("It is replaced if that lasts %v, once its successor has a place", followAfter)
	},
}

func diagnoseConfiguredLoss(p *pass, holder *ledger.Holder, drift observe.Drift) diagnosis {
	patience := p.pool.Declared.HardwareLostAfter
	if patience == 0 || drift.HardwareLost == "" {
		return diagnosis{}
	}
	// The update gets that time to replace it. It may find no place, and the holder must go all the same.
	if isLeftToUpdate(p, drift) && !hasLackedHardware(p, holder, patience) {
		return diagnosis{}
	}
	return diagnosis{why: drift.HardwareLost}
}

func diagnoseDefaultLoss(p *pass, holder *ledger.Holder, drift observe.Drift) diagnosis {
	if p.pool.Declared.HardwareLostAfter > 0 || drift.HardwareLost == "" || drift.Replugged != "" || isLeftToUpdate(p, drift) {
		return diagnosis{}
	}
	found := diagnosis{why: drift.HardwareLost}
	if !drift.LacksRequiredDevice || kube.IsNodeUnreachable(p.pool.nodeOf(holder)) {
		found.spared = "the pool does not set hardwareLostAfter"
	}
	return found
}

func isLeftToUpdate(p *pass, drift observe.Drift) bool {
	return drift.Outdated != "" && !p.pool.Declared.OnDelete
}

func hasLackedHardware(p *pass, holder *ledger.Holder, patience time.Duration) bool {
	return p.timers.hasLasted(timerKey{hardwareMissing, string(holder.Pod.UID)}, patience)
}
