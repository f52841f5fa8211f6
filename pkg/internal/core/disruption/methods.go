package disruption

import (
	"iter"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// methods is in order of precedence. A holder that can reach another's device goes first. A removed agent is not coming back, and one
// without its hardware is down already, so those come before any that waits for a turn.
var methods = []*method{
	exposure,
	removal,
	failover,
	configuredHardwareLoss,
	defaultHardwareLoss,
	replug,
	narrowedGrant,
	loan,
	update,
	ring,
	handover,
	stranded,
	nodeChanged,
	betterPlace,
}

// method is one reason to evict. Code outside a method's file goes by these fields, and never by the cause.
type method struct {
	cause Cause
	// Rules is for the outage that follows. Methods that share a cause share them, since only the cause is stored.
	outage.Rules

	// needsTurn makes a holder wait for maxUnavailable, and needsPlace for a place for its successor.
	needsTurn, needsPlace bool
	// mayPreempt counts the room that the successor would make by preemption as a place.
	mayPreempt bool
	// agentIsGone is set if no successor is expected, so that there is no outage.
	agentIsGone bool
	// obeysOnDelete spares the holders that diagnose takes if the pool's update.strategy is OnDelete.
	obeysOnDelete bool
	// followsEdit makes it wait while a pool's Agents may be coming or going one by one.
	followsEdit bool
	// spreadsEdit is set if the successor runs with settings that may be bad. See wave.
	spreadsEdit bool

	// diagnose says whether a holder's drift is this method's. It is nil if the method finds its holders otherwise.
	diagnose func(*pass, *ledger.Holder, observe.Drift) diagnosis
	// delay, unless nil, may spare the method's findings for a time.
	delay func(*pass, *method)
	// propose yields its proposals, the most urgent first. Each sees what became of those before it.
	propose func(*pass, *method) iter.Seq[proposal]
	// hardwareOutlook, unless nil, says what will become of a finding that is not spared. All of its findings are then reported.
	hardwareOutlook func(*roster.Pool) string
	// findMoves is set for a method that rebalances.
	findMoves moveFinder
}

// diagnosis has no why if the drift is not the method's.
type diagnosis struct {
	why, spared string
}

// proposal asks for one of some holders to be evicted: the first that the rules allow.
type proposal struct {
	candidates []Finding
	// successor is the pod that would take the agent, if the method needs a place.
	successor *corev1.Pod
	// successorExists is set if that pod is waiting already.
	successorExists bool
	handover        *outage.Handover
	// mustBeAsked exempts it from the limit on questions in one decision.
	mustBeAsked bool
	// awaitsTurn is set if it is asked about only to say why it has no place.
	awaitsTurn bool
	// move, unless nil, limits where the one candidate may go.
	move *placement.Move
	// ring, unless nil, asks for all of the candidates to be evicted, and has the place of each.
	ring []ledger.Reservation

	// onNoPlace, unless nil, is told why if none of the candidates has a place.
	onNoPlace func(refusal)
	// why, unless nil, words the reason once the successor's node is known.
	why func(node string) string
	// onEviction, unless nil, is told of the one that is evicted.
	onEviction func(Eviction)
}

func (m *method) newFinding(holder *ledger.Holder, why string) *Finding {
	return &Finding{Holder: holder, Cause: m.cause, Rules: m.Rules, Why: why, method: m}
}

// proposeEach yields a proposal for each of the findings that is not spared, and whose time has come.
func proposeEach(p *pass, findings []*Finding, isDue func(*ledger.Holder) bool) iter.Seq[proposal] {
	return func(yield func(proposal) bool) {
		for _, finding := range findings {
			if finding.Spared != "" || !isDue(finding.Holder) {
				continue
			}
			proposed := proposal{
				candidates: []Finding{*finding},
				onNoPlace:  func(why refusal) { finding.Spared = why.forHolder() },
			}
			if finding.method.needsPlace {
				proposed.successor = p.pool.nextPod(finding.Holder)
			}
			if !yield(proposed) {
				return
			}
		}
	}
}

// proposeAll is for a method whose findings are due at once.
func proposeAll(p *pass, m *method) iter.Seq[proposal] {
	return proposeEach(p, p.findingsOf(m), func(*ledger.Holder) bool { return true })
}
