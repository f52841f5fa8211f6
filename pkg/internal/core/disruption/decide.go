package disruption

import (
	"cmp"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
)

// Decide works out what to do in one pool.
func Decide(state State) Decision {
	p := newPass(state)

	// What is due?
	findFailovers(p)
	advanceLoans(p)
	p.reservations.refresh()
	p.places.verifyReservationsIfDue()
	p.diagnoseHolders()
	findLoans(p)
	for _, m := range methods {
		if m.delay != nil {
			m.delay(p, m)
		}
	}

	// What has become of earlier evictions?
	p.wave.startProbations(p.drifted)
	p.advanceOutages()
	forgetSettledMoves(p)

	// Who goes now?
	for _, m := range methods {
		for proposed := range m.propose(p, m) {
			p.execute(m, proposed)
		}
	}
	p.withdrawUnplannedOutages()
	p.wave.endIfDone(p.drifted)

	// What should users know?
	reportDrift(p)
	reportLostNodes(p)
	reportWhatHoldsUpTurns(p)
	reportUnreadyNewHolders(p)
	reportIdleRollouts(p)
	return p.decision()
}

// Drifted returns the holders that differ from what is declared, or have lost their hardware. It asks about no place.
func Drifted(state State) []Finding {
	p := newPass(state)
	p.diagnoseHolders()
	return valuesOf(p.drifted)
}

// Reservations returns those that a record has, without judging them. A new leader publishes them before it places any pod.
func Reservations(state State) []ledger.Reservation {
	p := newPass(state)
	p.reservations.findSuccessors()
	return p.reservations.all()
}

// pass is one decision in the making. Each of its parts uses only those above it.
type pass struct {
	// record is the next one, and memory has the next of what the methods remember.
	record  *Record
	memory  Memory
	notices *notices
	timers  *timers
	pool    *pool
	nodes   *nodeCensus

	outages      *outages
	wave         *wave
	budget       *budget
	reservations *reservations
	places       *places

	// drifted is in roster order.
	drifted   []*Finding
	failovers []*Finding
	confirm   []*ledger.Holder
	evictions []Eviction
	retries   []Eviction
	// mayRebalance is nil until it has been worked out.
	mayRebalance *bool
}

func newPass(state State) *pass {
	p := &pass{record: state.Record.writableCopy(), notices: &notices{}}
	p.memory = Memory{replugs: recentReplugs(state), namelessHolders: state.Memory.namelessHolders, beforeEdit: state.Memory.beforeEdit}
	p.timers = newTimers(state)
	p.pool = newPool(state, p.timers, p.record.Outages)
	p.nodes = &nodeCensus{pool: p.pool, timers: p.timers}
	p.outages = &outages{pool: p.pool, byAgent: p.record.Outages, methods: methods}
	p.outages.followRenames()
	p.wave = &wave{pool: p.pool, timers: p.timers, outages: p.outages, record: p.record}
	p.wave.followRenames()
	p.budget = &budget{pool: p.pool, notices: p.notices, outages: p.outages, wave: p.wave, record: p.record}
	p.reservations = newReservations(p.pool, p.timers, p.outages)
	p.places = newPlaces(p.pool, p.timers, p.notices, p.outages, p.reservations)
	return p
}

// diagnoseHolders gives each holder that has drifted to the first method that takes it.
func (p *pass) diagnoseHolders() {
	for _, holder := range p.pool.holdersAndBorrowers() {
		if p.pool.isLeaving(holder) {
			continue
		}
		drift := observe.DriftOf(p.pool.Declared, holder, p.pool.nodeOf(holder))
		// Otherwise a label that vanishes later would look like this edit.
		if drift.MeetsEditedNeeds && holder.Lease != nil && !p.pool.state.RosterMayBeStale {
			p.confirm = append(p.confirm, holder)
		}
		if finding := p.diagnose(holder, drift); finding != nil {
			p.drifted = append(p.drifted, finding)
		}
	}
	p.places.drifted = p.drifted
}

func (p *pass) diagnose(holder *ledger.Holder, drift observe.Drift) *Finding {
	if drift == (observe.Drift{}) {
		return nil
	}
	for _, m := range methods {
		if m.diagnose == nil {
			continue
		}
		found := m.diagnose(p, holder, drift)
		if found.why == "" {
			continue
		}
		finding := m.newFinding(holder, found.why)
		finding.Spared = cmp.Or(whyIrreplaceable(holder), found.spared)
		if m.EnforcesGrant && holder.Borrows() {
			finding.Spared = found.spared
		}
		if finding.Spared == "" && m.obeysOnDelete && p.pool.Declared.OnDelete {
			finding.Spared = "the pool's update.strategy is OnDelete"
		}
		if finding.Spared == "" && m.needsPlace && p.pool.isOutOfReach(holder) {
			finding.Spared = "its node is unreachable, so the pod would not stop. It is replaced when the node is back"
		}
		return finding
	}
	return nil
}

// findingsOf returns the drifted holders that a method has taken.
func (p *pass) findingsOf(m *method) (findings []*Finding) {
	for _, finding := range p.drifted {
		if finding.method == m {
			findings = append(findings, finding)
		}
	}
	return findings
}

func (p *pass) decision() Decision {
	p.reservations.requeueToVerify()
	if p.budget.isExceeded {
		p.places.keepDeferralTimer()
	}
	memory := p.memory
	memory.timers = p.timers.next
	memory.places = p.places.nextMemory()
	memory.successors = p.reservations.successors
	memory.planned = p.record.Evictees().Intersection(p.pool.evicting.Union(p.pool.state.Memory.planned))
	memory.verifiedAt = p.reservations.verifiedAt
	memory.downNodes = p.nodes.down
	return Decision{
		Record:       *p.record,
		Reservations: p.reservations.all(),
		Memory:       memory,
		Findings:     valuesOf(p.drifted),
		Failovers:    valuesOf(p.failovers),
		Evict:        p.evictions,
		Retry:        p.retries,
		Confirm:      p.confirm,
		Reports:      p.notices.reports,
		Waits:        p.notices.waits,
		RequeueAfter: p.timers.requeueAfter,
		WatchesNodes: p.timers.watchesNodes,
	}
}

func valuesOf(findings []*Finding) (values []Finding) {
	for _, finding := range findings {
		values = append(values, *finding)
	}
	return values
}
