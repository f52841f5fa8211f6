package roster

import (
	"maps"
	"slices"
)

// indexFormerNames leaves out a name that is declared, as it can be beside the last good version of an Agent.
func (p *Pool) indexFormerNames() {
	p.byFormerName = nil
	for _, agent := range slices.Concat(p.Disabled, p.Agents) {
		if agent.Formerly == "" {
			continue
		}
		if p.byFormerName == nil {
			p.byFormerName = map[string]*Agent{}
		}
		p.byFormerName[agent.Formerly] = agent
	}
	for _, agent := range p.Disabled {
		delete(p.byFormerName, agent.Name)
	}
	maps.DeleteFunc(p.byFormerName, func(name string, _ *Agent) bool { return p.Find(name) != nil || p.IsFrozen(name) })
}

// Renamed returns the agent that formerly had a name, be it disabled, or nil.
func (p *Pool) Renamed(former string) *Agent { return p.byFormerName[former] }

// NameNow returns what the pool calls an agent that had a name.
func (p *Pool) NameNow(name string) string {
	if renamed := p.Renamed(name); renamed != nil {
		return renamed.Name
	}
	return name
}

// FormerName returns the name that one of the pool's agents had, or "".
func (p *Pool) FormerName(name string) string {
	if len(p.byFormerName) == 0 {
		return ""
	}
	agent := p.Find(name)
	if i := slices.IndexFunc(p.Disabled, func(disabled *Agent) bool { return agent == nil && disabled.Name == name }); i >= 0 {
		agent = p.Disabled[i]
	}
	if agent == nil || p.Renamed(agent.Formerly) != agent {
		return ""
	}
	return agent.Formerly
}

// FormerName returns the name that an agent had, or "".
func (r *Roster) FormerName(agent AgentKey) string {
	if pool := r.Pool(agent.Pool); pool != nil {
		return pool.FormerName(agent.Name)
	}
	return ""
}

func (p *Pool) hasSameFormerNames(other *Pool) bool {
	return maps.EqualFunc(p.byFormerName, other.byFormerName, func(a, b *Agent) bool { return a.Name == b.Name })
}
