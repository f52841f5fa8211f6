package disruption

import (
	"cmp"
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
)

// method is one reason to evict.
type method struct {
	// propose yields its proposals, the most urgent first. Each sees what became of those before it.
	propose func(*pass) iter.Seq[proposal]
	// needsTurn makes a holder wait for maxUnavailable, and needsPlace for a place for its successor.
	needsTurn, needsPlace bool
}

// methods is in order of precedence. A removed agent is not coming back, and one
// without its hardware is down already, so neither waits for anything. Two agents
// whose adapters were swapped must both go.
var methods = []method{
	{propose: proposeRemovals},
	{propose: proposeFailovers, needsPlace: true},
	{propose: proposeHardwareLosses},
	{propose: proposeFollowingDevices, needsTurn: true, needsPlace: true},
	{propose: proposeReplugs, needsPlace: true},
	{propose: proposeUngranted, needsTurn: true},
	{propose: proposeDrift, needsTurn: true, needsPlace: true},
	{propose: proposeRings, needsTurn: true, needsPlace: true},
	{propose: proposeHandovers, needsTurn: true, needsPlace: true},
	{propose: proposeMoves, needsTurn: true, needsPlace: true},
}

// proposal asks for one of some holders to be evicted: the first that the rules allow.
type proposal struct {
	candidates []Finding
	// successor is the pod that would take the agent, if the method needs a place.
	successor *corev1.Pod
	handover  *Revision
	// spare is told why, if none of the candidates has a place.
	spare func(refusal)
	// move, unless nil, limits where the one candidate may go. Made is told of its place if it is evicted.
	move *placement.Move
	made func(*ledger.Reservation)
	// ring, unless nil, asks for all of the candidates to be evicted, and has the place of each.
	ring []ledger.Reservation
}

const staleNote = "Evictions wait for up to two minutes, since the last leader had another roster and this scheduler's copy of the file may be stale"

// carryOut is the one way onto the list of evictions.
func (p *pass) carryOut(m method, proposal proposal) {
	if proposal.ring != nil {
		p.carryOutRing(proposal)
		return
	}
	var refusals []refusal
	for _, f := range proposal.candidates {
		if p.isHeldBack(f) {
			return
		}
		if !p.affordable(f, m.needsTurn) {
			p.recall(proposal)
			return
		}
		var place *ledger.Reservation
		if m.needsPlace {
			var why refusal
			if place, why = p.findPlace(f, proposal); place == nil {
				refusals = append(refusals, why)
				continue
			}
		}
		if p.awaitsRoster() {
			return
		}
		p.evict(f, place, proposal.handover)
		if proposal.made != nil {
			proposal.made(place)
		}
		return
	}
	// Those that have not been asked about yet may have a place.
	if len(refusals) > 0 && proposal.spare != nil && !slices.Contains(refusals, refusal{}) {
		proposal.spare(slices.MinFunc(refusals, func(a, b refusal) int { return cmp.Compare(a.answer, b.answer) }))
	}
}

// isHeldBack reports whether a holder is not evicted now, whatever the budget and its place.
func (p *pass) isHeldBack(f Finding) bool {
	return p.budget.evicting[f.Holder.Pod.UID] || p.awaitsAgents(f) || p.awaitsAdoption(f) || p.awaitsValidVersion(f)
}

func (p *pass) awaitsRoster() bool {
	if report := (Report{Note: staleNote}); p.in.RosterMayBeStale && !slices.Contains(p.out.Reports, report) {
		p.out.Reports = append(p.out.Reports, report)
	}
	return p.in.RosterMayBeStale
}

// findings yields a proposal for each finding with that cause that is wanted.
func (p *pass) findings(cause Cause, wanted func(*ledger.Holder) bool) iter.Seq[proposal] {
	return func(yield func(proposal) bool) {
		for i, f := range p.out.Findings {
			if f.Cause != cause || f.Spared != "" || !wanted(f.Holder) {
				continue
			}
			proposed := proposal{candidates: p.out.Findings[i : i+1], spare: func(why refusal) { p.out.Findings[i].Spared = why.forHolder() }}
			if cause == Outdated || cause == Replugged || p.followsDevice(f) {
				proposed.successor = p.copyOf(f.Holder)
			}
			if !yield(proposed) {
				return
			}
		}
	}
}

func proposeRemovals(p *pass) iter.Seq[proposal] {
	return p.findings(Removed, func(*ledger.Holder) bool { return true })
}

func proposeHardwareLosses(p *pass) iter.Seq[proposal] {
	return p.findings(HardwareLost, func(h *ledger.Holder) bool { return p.in.Pool.HardwareLostAfter > 0 && p.lostLongEnough(h) })
}

func proposeUngranted(p *pass) iter.Seq[proposal] {
	return p.findings(NotGranted, func(*ledger.Holder) bool { return true })
}

// proposeDrift puts first the holders whose eviction is under way, and those that are down already.
func proposeDrift(p *pass) iter.Seq[proposal] {
	urgent := map[types.UID]bool{}
	for _, f := range p.out.Findings {
		urgent[f.Holder.Pod.UID] = !f.Holder.Ready() || p.counted(f.Holder) || p.unproven[f.Holder.Pod.UID] == restarted
	}
	return func(yield func(proposal) bool) {
		for _, first := range []bool{true, false} {
			for proposed := range p.findings(Outdated, func(h *ledger.Holder) bool { return urgent[h.Pod.UID] == first }) {
				if !yield(proposed) {
					return
				}
			}
		}
	}
}
