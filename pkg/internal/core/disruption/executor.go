package disruption

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
)

// foreignEvictionPatience is how long another scheduler's eviction may take to show after it is on record.
const foreignEvictionPatience = 10 * time.Second

// execute is the one way onto the list of evictions.
func (p *pass) execute(m *method, proposed proposal) {
	if proposed.ring != nil {
		p.executeRing(proposed)
		return
	}
	var refusals []refusal
	for _, candidate := range p.refusedFirst(proposed.candidates) {
		why, isSettled := p.tryCandidate(m, candidate, proposed)
		if isSettled {
			return
		}
		refusals = append(refusals, why)
	}
	// Those that have not been asked about, or are only refused, may have a place.
	if len(refusals) > 0 && proposed.onNoPlace != nil && !slices.Contains(refusals, notAsked) {
		proposed.onNoPlace(slices.MinFunc(refusals, func(a, b refusal) int { return cmp.Compare(a.answer, b.answer) }))
	}
}

// refusedFirst keeps those among the retries while another candidate is evicted.
func (p *pass) refusedFirst(candidates []Finding) []Finding {
	var refused, others []Finding
	for _, candidate := range candidates {
		if p.pool.isRefused(candidate.Holder) {
			refused = append(refused, candidate)
		} else {
			others = append(others, candidate)
		}
	}
	return append(refused, others...)
}

// tryCandidate settles a proposal by evicting that holder, or by finding that all must wait.
// Otherwise the next candidate is to be tried, and why says whether this one lacks a place.
func (p *pass) tryCandidate(m *method, candidate Finding, proposed proposal) (why refusal, isSettled bool) {
	holder := candidate.Holder
	wasRefused := m.needsPlace && p.pool.isRefused(holder)
	if held := holdBack(p, candidate); held {
		return notAsked, true
	}
	switch futility := p.budget.whyNotWorthTrying(holder); {
	case m.agentIsGone || wasRefused:
	case m.needsTurn && m.needsPlace && futility != "":
		p.notices.wait(futility)
		p.repeatLastRefusal(proposed)
		return notAsked, false
	case !p.budget.allows(holder, m.needsTurn):
		if m.needsTurn {
			p.budget.awaitTurn()
		}
		p.repeatLastRefusal(proposed)
		return notAsked, true
	}
	var place *ledger.Reservation
	if m.needsPlace {
		if place, why = p.places.find(candidate, proposed); place == nil {
			return why, false
		}
	}
	if !m.AtOnce && !overrulesStoredFile(p, candidate) && holdBackForStaleRoster(p) {
		return notAsked, true
	}
	if proposed.why != nil {
		candidate.Why = proposed.why(place.Node)
	}
	if wasRefused {
		p.retries = append(p.retries, Eviction{Finding: candidate, Place: place})
		return notAsked, false
	}
	eviction := p.evict(candidate, place, proposed)
	if proposed.onEviction != nil {
		proposed.onEviction(eviction)
	}
	p.evictions = append(p.evictions, eviction)
	return notAsked, true
}

// executeRing holds a ring to the same rules as a single holder, and evicts all of it or none.
func (p *pass) executeRing(proposed proposal) {
	var holders []*ledger.Holder
	for _, candidate := range proposed.candidates {
		if holdBack(p, candidate) {
			return
		}
		holders = append(holders, candidate.Holder)
	}
	wasRefused := slices.ContainsFunc(holders, p.pool.isRefused)
	if !wasRefused && !p.budget.allowsTogether(holders) {
		p.budget.awaitTurn()
		return
	}
	if why := whyNotComingTogether(p.pool, proposed.ring); why != "" {
		for _, finding := range p.drifted {
			if slices.Contains(holders, finding.Holder) {
				finding.Spared = "it trades places with others, and with all of them gone, " + why
			}
		}
		return
	}
	if p.places.mustDeferEviction(proposed.ring[0].Successor) || holdBackForStaleRoster(p) {
		return
	}
	if wasRefused {
		for i, candidate := range proposed.candidates {
			p.retries = append(p.retries, Eviction{Finding: candidate, Place: &proposed.ring[i], Ring: holders})
		}
		return
	}
	var evictions []Eviction
	for i, candidate := range proposed.candidates {
		p.places.whatIf().Keep(proposed.ring[i])
		evictions = append(evictions, p.evict(candidate, &proposed.ring[i], proposed))
	}
	allChecked := !slices.ContainsFunc(evictions, func(eviction Eviction) bool { return !eviction.Checked })
	for _, eviction := range evictions {
		eviction.Ring = holders
		eviction.Checked = allChecked
		p.evictions = append(p.evictions, eviction)
	}
}

// repeatLastRefusal keeps reporting a holder that had no place when it last had a turn, for as long as that is true.
func (p *pass) repeatLastRefusal(proposed proposal) {
	last := notAsked
	for _, candidate := range proposed.candidates {
		last = p.places.askAgain(candidate, proposed)
	}
	if last != notAsked && proposed.handover == nil && proposed.onNoPlace != nil {
		proposed.onNoPlace(last)
	}
}

// evict begins or continues a holder's outage, and reserves its successor's place, which is nil if it needs none.
func (p *pass) evict(finding Finding, place *ledger.Reservation, proposed proposal) Eviction {
	holder := finding.Holder
	agent := holder.Agent.Name
	p.pool.evicting.Insert(holder.Pod.UID)
	if finding.method.agentIsGone {
		return Eviction{Finding: finding, Checked: true}
	}
	isNew := !p.outages.has(agent)
	planned := p.outages.plan(agent, finding.Rules, outage.Planned{
		Cause:         finding.Cause,
		Now:           p.pool.state.Now,
		Place:         placeOf(place),
		Handover:      proposed.handover,
		Ring:          agentsOf(proposed.ring),
		Borrower:      ptr.Deref(place, ledger.Reservation{}).Borrower,
		Formerly:      p.outages.earlierNames(agent, p.outages.byAgent[agent].Formerly, holder.RunsAs, holder.Formerly()),
		ExpectedReady: p.outages.expectedReady(holder),
		Relapsed:      p.wave.hasRelapsed(holder),
	})
	if place != nil {
		p.reservations.successors[agent] = place.Successor
		p.pool.expectReplacement(agent, place.Successor)
	}
	if finding.method.spreadsEdit {
		p.wave.add(agent, planned.WasDown)
	}
	if isNew {
		p.budget.countBytes(agent, planned)
	}
	stored := p.pool.state.Record.Outages[agent]
	wasReserved := stored.Pod == holder.Pod.UID && stored.Borrower == planned.Borrower && reflect.DeepEqual(stored.Place, planned.Place)
	return Eviction{Finding: finding, Place: place, Checked: place == nil || wasReserved}
}

// advanceOutages ends the outages of agents that are up again, or are no longer expected to be.
func (p *pass) advanceOutages() {
	for _, agent := range p.outages.agents() {
		transition := p.outages.step(agent, outage.Observed{
			Declaration:       p.pool.declarationOf(agent),
			ReadyAgents:       p.pool.readyAgents,
			IsSuccessorProven: func() bool { return p.pool.Holder(agent) != nil && p.wave.hasEndedTurn(p.pool.Holder(agent)) },
			IsPodComing:       func() bool { return p.places.mayBeTaken(agent) },
			HasLostReplica:    func() bool { return hasLostReplica(p, agent) },
			HasNoPlace:        func() bool { return p.places.staysPlaceless(agent) },
		})
		if transition.SettledHandover != nil {
			judgeHandover(p, agent, transition.SettledHandover)
		}
	}
}

// withdrawUnplannedOutages is for evictions that were refused, and are no longer wanted.
func (p *pass) withdrawUnplannedOutages() {
	if p.pool.state.RosterMayBeStale {
		return
	}
	for agent, planned := range p.outages.byAgent {
		if p.pool.evicting.Has(planned.Pod) || p.mayBeEvictedByAnother(agent) {
			continue
		}
		if p.outages.step(agent, outage.NotPlanned{}).Next != nil {
			continue
		}
		if p.record.Moves[agent].Pod == planned.Pod {
			delete(p.record.Moves, agent)
		}
		p.timers.requeue(0) // another holder may now have its turn
	}
}

// mayBeEvictedByAnother reports whether the last leader, or a second active scheduler, may have sent the eviction that the record names.
func (p *pass) mayBeEvictedByAnother(agent string) bool {
	holder := p.outages.byAgent[agent].Pod
	isOnlyOurs := p.pool.state.Memory.planned.Has(holder) && !p.pool.state.RecordIsShared
	if p.outages.phaseOf(agent) != outage.Pending || isOnlyOurs {
		return false
	}
	return !p.timers.hasLasted(timerKey{evictionForeign, string(holder)}, foreignEvictionPatience)
}
