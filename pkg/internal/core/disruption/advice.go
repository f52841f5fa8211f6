package disruption

import (
	"cmp"
	"fmt"
)

// Advice is a move that would help an agent.
type Advice struct {
	Agent string
	Cause Cause
	// Text says what the move is, and whether the pool makes it.
	Text string
}

// Advise returns the moves that would help the wanted agents, whether or not the pool rebalances. Each counts on those before it.
func Advise(s State, wanted func(agent string) bool) (all []Advice) {
	s.Eventually = true
	p := newPass(s)
	p.findDrift()
	for _, cause := range rebalanceCauses {
		for o := range p.opportunities(cause, wanted) {
			node := o.move.Node
			if cause != Stranded {
				if p.places.refused >= max(p.places.allowance, 1) {
					break
				}
				place, _ := p.findPlace(o.Finding, proposal{successor: o.move.Successor, move: &o.move})
				if place == nil {
					continue
				}
				node, p.budget.evicting[place.Holder] = place.Node, true
			}
			all = append(all, Advice{cmp.Or(o.stranded, o.Holder.Agent.Name), cause, o.why(node) + ". " + p.outlook(cause)})
			if len(all) == maxAdvice {
				return all
			}
		}
	}
	return all
}

// maxAdvice keeps a plan short.
const maxAdvice = 100

func (p *pass) outlook(cause Cause) string {
	switch {
	case !p.rebalances(cause):
		return "The scheduler acts on this only if the pool's rebalance lists " + string(cause)
	case p.census().mostLost:
		return "Nobody is moved while more than half of the cluster's nodes are unreachable"
	}
	return fmt.Sprintf("The scheduler acts on this in its turn, once it has lasted %v", p.in.Pool.RebalanceAfter)
}
