package disruption

import (
	"fmt"
	"iter"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// ring takes up the holders for which update has found no place, and evicts together those that are only waiting for each other.
var ring = &method{
	cause:      update.cause,
	needsTurn:  true,
	needsPlace: true,
	propose:    proposeRings,
}

// maxRingSearches bounds the holders from which one decision looks for a ring in vain.
const maxRingSearches = 200

func proposeRings(p *pass, _ *method) iter.Seq[proposal] {
	return func(yield func(proposal) bool) {
		findings, moves := placelessUpdates(p)
		if len(moves) < 2 {
			return
		}
		position := map[types.UID]int{}
		for i, move := range moves {
			position[move.Holder] = i
		}
		for places := range disjointRings(p.places.whatIf().Movers(moves, moves[0].Successor), moves) {
			slices.SortFunc(places, func(a, b ledger.Reservation) int { return position[a.Holder] - position[b.Holder] })
			tooLarge := whyRingIsTooLarge(p.pool.Declared, places)
			proposed := proposal{ring: places}
			for i, place := range places {
				finding := findings[position[place.Holder]]
				finding.Spared = tooLarge
				candidate := *finding
				candidate.Why += ". It trades places with " + text.JoinLimit(slices.Delete(agentsOf(places), i, i+1), 5)
				proposed.candidates = append(proposed.candidates, candidate)
			}
			if tooLarge == "" && !yield(proposed) {
				return
			}
		}
	}
}

// placelessUpdates returns the outdated holders whose successors would come and have no place, and the move that each needs.
func placelessUpdates(p *pass) (findings []*Finding, moves []placement.Move) {
	for _, finding := range p.findingsOf(update) {
		holder := finding.Holder
		if p.places.refusals[questionFor(*finding)].answer != placement.NoFit || p.pool.evicting.Has(holder.Pod.UID) {
			continue
		}
		move := placement.MoveOf(holder, p.pool.nextPod(holder))
		p.reservations.preferStoredPlace(&move)
		if whyNotComing(p.pool, holder, move.Successor, false) == "" {
			findings = append(findings, finding)
			moves = append(moves, move)
		}
	}
	return findings, moves
}

// disjointRings yields the places of each ring that shares no holder with one before it.
func disjointRings(movers *placement.Movers, moves []placement.Move) iter.Seq[[]ledger.Reservation] {
	return func(yield func([]ledger.Reservation) bool) {
		inRing := sets.New[types.UID]()
		failedSearches := 0
		for i, move := range moves {
			if failedSearches == maxRingSearches {
				return
			}
			if inRing.Has(move.Holder) {
				continue
			}
			places := movers.Ring(i)
			if places == nil || slices.ContainsFunc(places, func(place ledger.Reservation) bool { return inRing.Has(place.Holder) }) {
				failedSearches++
				continue
			}
			for _, place := range places {
				inRing.Insert(place.Holder)
			}
			if !yield(places) {
				return
			}
		}
	}
}

// whyRingIsTooLarge says why a ring is never evicted, with the ways out, or returns "".
func whyRingIsTooLarge(pool *roster.Pool, places []ledger.Reservation) string {
	if len(places) <= pool.MaxUnavailable {
		return ""
	}
	return fmt.Sprintf("%s each have nowhere to run until another of them has stopped, and update.maxUnavailable is %d. Raise it to %d, or delete their pods together",
		text.JoinLimit(agentsOf(places), 6), pool.MaxUnavailable, len(places))
}
