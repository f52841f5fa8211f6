package disruption

import (
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
)

const (
	// maxNodesAsked bounds the nodes that one decision asks about in vain, twice over: see takeQuestion.
	maxNodesAsked = 50_000
	// minQuestions is how many holders that allows for, however large the cluster.
	minQuestions = 10
)

// places asks package placement where agents can go.
type places struct {
	pool         *pool
	timers       *timers
	notices      *notices
	outages      *outages
	reservations *reservations
	// drifted is the decision's findings, once it has them.
	drifted []*Finding

	// simulation is nil until it is needed.
	simulation *placement.WhatIf
	// expectsMovers is set once it knows which other agents have to move.
	expectsMovers bool
	// allowance is how many holders may be asked about in vain, and refused how many have been.
	allowance, refused int
	// roundIsUnfinished is set if a holder has yet to be asked about in this round.
	roundIsUnfinished bool
	// deferred is the answer of mustDeferEviction, or nil until it has been worked out.
	deferred *bool

	last     placeMemory
	refusals map[question]refusal
}

type placeMemory struct {
	// refusals has the last reason for which each holder was found to have nowhere to go.
	refusals map[question]refusal
	// round numbers the times that every such holder has been asked about.
	round int
}

type question struct {
	holder types.UID
	cause  Cause
}

func questionFor(finding Finding) question {
	return question{holder: finding.Holder.Pod.UID, cause: finding.Cause}
}

// refusal is why a holder has no place for its successor.
type refusal struct {
	answer placement.Answer
	why    string
	// isNotComing is set if no pod would come, so that no node was asked about.
	isNotComing bool
	round       int
}

var notAsked refusal

func (r refusal) forHolder() string {
	if r.isNotComing {
		return r.why
	}
	if r.answer == placement.Unknown {
		return "it is not known whether the agent would have anywhere to run (" + r.why + ")"
	}
	return "the agent would have nowhere to run (" + r.why + ")"
}

func newPlaces(pool *pool, timers *timers, notices *notices, outages *outages, reservations *reservations) *places {
	return &places{
		pool:         pool,
		timers:       timers,
		notices:      notices,
		outages:      outages,
		reservations: reservations,
		last:         pool.state.Memory.places,
		refusals:     map[question]refusal{},
	}
}

func (pl *places) nextMemory() placeMemory {
	next := placeMemory{refusals: pl.refusals, round: pl.last.round}
	if !pl.roundIsUnfinished {
		next.round++
	}
	return next
}

// whatIf returns the pool's what-if, in which the reservations have been verified and are taken.
func (pl *places) whatIf() *placement.WhatIf {
	if pl.simulation == nil {
		cluster := pl.pool.state.Cluster
		pl.simulation = placement.NewWhatIf(pl.pool.Declared, pl.pool.View, cluster, cluster.Simulate)
		pl.allowance = max(maxNodesAsked/max(pl.simulation.Nodes(), 1), minQuestions)
		pl.reservations.verify(pl.simulation)
	}
	return pl.simulation
}

func (pl *places) verifyReservationsIfDue() {
	if pl.reservations.areDueToBeVerified() {
		pl.whatIf()
	}
}

// find returns the place of a holder's successor, or nil and why there is none.
func (pl *places) find(finding Finding, proposed proposal) (*ledger.Reservation, refusal) {
	asked := questionFor(finding)
	if why := whyNotComing(pl.pool, finding.Holder, proposed.successor, proposed.successorExists); why != "" {
		return nil, pl.remember(asked, refusal{answer: placement.NoFit, why: why, isNotComing: true, round: pl.last.round})
	}
	move := ptr.Deref(proposed.move, placement.MoveOf(finding.Holder, proposed.successor))
	move.Agent = pl.pool.Declared.Agent(move.Agent.Name) // a predecessor has it under another pool
	move.Handover = proposed.handover != nil
	move.MayPreempt = finding.method.mayPreempt
	wasRefused := pl.pool.isRefused(finding.Holder)
	move.Tentative = wasRefused || proposed.awaitsTurn
	if !move.Only {
		pl.reservations.preferStoredPlace(&move)
	}
	isFirstQuestion := move.Node == "" && !wasRefused
	isDeferred := isFirstQuestion && !proposed.awaitsTurn && pl.mustDeferEviction(proposed.successor)
	if isDeferred || (isFirstQuestion && !proposed.mustBeAsked && !pl.takeQuestion(asked)) {
		return nil, pl.recallRefusal(asked)
	}
	pl.expectMovers()
	result := pl.whatIf().Move(move)
	if result.Answer == placement.Fits {
		return &result.Place, notAsked
	}
	pl.refused++
	return nil, pl.remember(asked, refusal{answer: result.Answer, why: result.Why, round: pl.last.round})
}

// askAgain is for a holder that waits for a turn. Only one that had no place when it last had a turn is asked about.
func (pl *places) askAgain(finding Finding, proposed proposal) refusal {
	if pl.last.refusals[questionFor(finding)] == notAsked {
		return notAsked
	}
	proposed.awaitsTurn = true
	_, why := pl.find(finding, proposed)
	return why
}

func (pl *places) remember(asked question, why refusal) refusal {
	if why != notAsked {
		pl.refusals[asked] = why
		pl.timers.watchForRoom()
	}
	return why
}

// recallRefusal takes over the last decision's answer.
func (pl *places) recallRefusal(asked question) refusal {
	return pl.remember(asked, pl.last.refusals[asked])
}

func (pl *places) hasUsedAllowance() bool { return pl.refused >= max(pl.allowance, 1) }

// takeQuestion keeps a decision short when thousands of holders have nowhere to go. The first
// few are asked about in every decision, and the rest a few at a time, once in each round.
func (pl *places) takeQuestion(asked question) (mayAsk bool) {
	if pl.pool.state.Eventually || !pl.hasUsedAllowance() {
		return true
	}
	if last, known := pl.last.refusals[asked]; known && last.round == pl.last.round {
		return false
	}
	if pl.refused < 2*pl.allowance {
		return true
	}
	pl.roundIsUnfinished = true
	pl.timers.requeue(0)
	return false
}

// expectMovers keeps one agent from taking the only place of another that has to move.
func (pl *places) expectMovers() {
	if pl.expectsMovers {
		return
	}
	pl.expectsMovers = true
	for _, finding := range pl.drifted {
		holder := finding.Holder
		if isDueForEdit(finding) && !observe.MeetsNeeds(pl.pool.agentOf(holder), holder, pl.pool.nodeOf(holder)) {
			pl.whatIf().Expect(holder.Agent.Name)
		}
	}
}
