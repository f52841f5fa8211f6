package services

import (
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// A Service that has been deleted for a rename always comes back: under the declared name if it can have that, and else as it was.

func (p *planner) findDisplaced() {
	if p.Renamed == nil {
		return
	}
	displaced, agents := p.identify(p.Renamed)
	if displaced == nil {
		return
	}
	for _, service := range p.Services {
		if stored := markOf(service, p.roster.LeaseNamespace); stored != nil && stored.Token == displaced.mark.Token {
			// The rename is over or has not begun, unless a finalizer still keeps the old one.
			p.AwaitsRenamed = service.DeletionTimestamp != nil
			return
		}
	}
	p.AwaitsRenamed = true
	p.displaced = displaced
	p.displacedAgents = agents
	p.claimedBy[displaced.Name] = displaced.mark.Key(p.roster, p.Namespace)
}

// takeDisplaced returns nil unless the agent's new Service is to have its addresses.
func (p *planner) takeDisplaced(key roster.AgentKey) *own {
	if !slices.Equal(p.displacedAgents, []roster.AgentKey{key}) {
		return nil
	}
	displaced := p.displaced
	p.displaced = nil
	return displaced
}

// restoreDisplaced waits if somebody has taken the old name meanwhile.
func (p *planner) restoreDisplaced() {
	if p.displaced == nil || p.byName[p.displaced.Name] != nil {
		return
	}
	key := p.displaced.mark.Key(p.roster, p.Namespace)
	if len(p.displacedAgents) == 1 {
		key = p.displacedAgents[0]
	}
	if p.tokens[key] == "" {
		p.giveToken(key, p.displaced.mark.Token)
	}
	restored := p.displaced.DeepCopy()
	restored.Namespace = p.Namespace
	p.Changes = append(p.Changes, Change{Action: Create, Agent: key, New: restored, TakesAddresses: true})
}
