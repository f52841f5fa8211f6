package disruption

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// maxRingSearches bounds the holders from which one pass looks for a ring in vain.
const maxRingSearches = 200

// proposeRings looks among the outdated holders that have no place for some that are only waiting for each other.
func proposeRings(p *pass) iter.Seq[proposal] {
	return func(yield func(proposal) bool) {
		var moves []placement.Move
		findings := map[types.UID]int{}
		for i, f := range p.out.Findings {
			if f.Cause == Outdated && p.out.Memory.refusals[question{f.Holder.Pod.UID, Outdated}].answer == placement.NoFit && !p.budget.evicting[f.Holder.Pod.UID] {
				move := placement.MoveOf(f.Holder, p.copyOf(f.Holder))
				p.recallPlace(&move)
				if cmp.Or(p.misdirected(move.Successor), p.unmade(move.Successor, Outdated)) == "" {
					moves, findings[move.Holder] = append(moves, move), i
				}
			}
		}
		if len(moves) < 2 {
			return
		}
		movers, seen := p.whatIf().Movers(moves, moves[0].Successor), sets.New[types.UID]()
		for i, vain := 0, 0; i < len(moves) && vain < maxRingSearches; i++ {
			if seen.Has(moves[i].Holder) {
				continue
			}
			ring := movers.Ring(i)
			if ring == nil || slices.ContainsFunc(ring, func(place ledger.Reservation) bool { return seen.Has(place.Holder) }) {
				vain++
				continue
			}
			slices.SortFunc(ring, func(a, b ledger.Reservation) int { return findings[a.Holder] - findings[b.Holder] })
			proposed := proposal{ring: ring}
			for _, place := range ring {
				seen.Insert(place.Holder)
				f := &p.out.Findings[findings[place.Holder]]
				f.Spared = p.ringTooLarge(ring)
				proposed.candidates = append(proposed.candidates, *f)
			}
			if proposed.candidates[0].Spared == "" && !yield(proposed) {
				return
			}
		}
	}
}

func agentsOf(places []ledger.Reservation) (names []string) {
	for _, place := range places {
		names = append(names, place.Agent.Name)
	}
	return names
}

// ringTooLarge says why a ring is never evicted, with the ways out, or returns "".
func (p *pass) ringTooLarge(ring []ledger.Reservation) string {
	if len(ring) <= p.in.Pool.MaxUnavailable {
		return ""
	}
	return fmt.Sprintf("%s each have nowhere to run until another of them has stopped, and update.maxUnavailable is %d. Raise it to %d, or delete their pods together",
		text.JoinLimit(agentsOf(ring), 6), p.in.Pool.MaxUnavailable, len(ring))
}

// carryOutRing holds a ring to the same rules as a single holder, and evicts all of it or none.
func (p *pass) carryOutRing(proposal proposal) {
	var holders []*ledger.Holder
	for _, f := range proposal.candidates {
		if p.isHeldBack(f) {
			return
		}
		holders = append(holders, f.Holder)
	}
	names := agentsOf(proposal.ring)
	others := slices.DeleteFunc(p.turns(), func(agent string) bool { return slices.Contains(names, agent) })
	if len(others)+len(holders) > p.limit(holders...) || !p.canRecord(len(holders)) {
		p.awaitTurn()
		return
	}
	if p.yields(proposal.ring[0].Successor) || p.awaitsRoster() {
		return
	}
	first := len(p.out.Evict)
	for i, f := range proposal.candidates {
		f.Why += ". It trades places with " + text.JoinLimit(slices.Delete(slices.Clone(names), i, i+1), 5)
		p.whatIf().Keep(proposal.ring[i])
		p.evict(f, &proposal.ring[i], nil)
		outage := p.out.Record.Outages[names[i]]
		outage.Ring = names
		p.out.Record.Outages[names[i]] = outage
	}
	evictions := p.out.Evict[first:]
	checked := !slices.ContainsFunc(evictions, func(e Eviction) bool { return !e.Checked })
	for i := range evictions {
		evictions[i].Ring, evictions[i].Checked = holders, checked
	}
}

// awaitsRing reports whether an agent's place cannot be judged yet, since another holder of its ring is still stopping.
func (p *pass) awaitsRing(agent string) bool {
	return slices.ContainsFunc(p.out.Record.Outages[agent].Ring, func(other string) bool {
		h := p.holder(other)
		return other != agent && h != nil && h.Pod.UID == p.out.Record.Outages[other].Pod && p.leaving(h) && !p.stuck(h)
	})
}
