package disruption

import (
	"cmp"
	"fmt"
)

// maxAdvice keeps a plan short.
const maxAdvice = 100

// Advice is a move that would help an agent.
type Advice struct {
	Agent string
	Cause Cause
	// Text says what the move is, and whether the pool makes it.
	Text string
}

// Advise returns the moves that would help the wanted agents, whether or not the pool rebalances. Each counts on those before it.
func Advise(state State, wanted func(agent string) bool) (all []Advice) {
	state.Eventually = true
	p := newPass(state)
	p.diagnoseHolders()
	for _, m := range methods {
		if m.findMoves == nil {
			continue
		}
		for found := range m.findMoves(p, wanted) {
			if !found.move.Only && p.places.hasUsedAllowance() {
				break
			}
			node := takePlaceFor(p, m, found)
			if node == "" {
				continue
			}
			all = append(all, Advice{
				Agent: cmp.Or(found.strandedAgent, found.holder.Agent.Name),
				Cause: m.cause,
				Text:  found.why(node) + ". " + outlookOfMove(p, m),
			})
			if len(all) == maxAdvice {
				return all
			}
		}
	}
	return all
}

// takePlaceFor returns the node to which a move leads, or "" if it has no place after all.
func takePlaceFor(p *pass, m *method, found helpfulMove) string {
	if found.move.Only {
		return found.move.Node
	}
	place, _ := p.places.find(*m.newFinding(found.holder, ""), proposal{successor: found.move.Successor, move: &found.move})
	if place == nil {
		return ""
	}
	p.pool.evicting.Insert(place.Holder)
	return place.Node
}

func outlookOfMove(p *pass, m *method) string {
	switch {
	case !isListedInRebalance(p.pool.Declared, m):
		return "The scheduler acts on this only if the pool's rebalance lists " + string(m.cause)
	case p.nodes.areMostLost():
		return "Nobody is moved while more than half of the cluster's nodes are unreachable"
	}
	return fmt.Sprintf("The scheduler acts on this in its turn, once it has lasted %v", p.pool.Declared.RebalanceAfter)
}
