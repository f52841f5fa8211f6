package roster

import (
	"slices"
	"time"
)

// WithLockOuts returns a copy of a pool in which those agents are disabled, each since a time in seconds since 1970.
// Their devices stay pinned, so that no other agent takes one meanwhile.
func (p *Pool) WithLockOuts(since map[string]int64) *Pool {
	isLocked := func(agent *Agent) bool {
		_, found := since[agent.Name]
		return found
	}
	locked := *p
	locked.unlocked = p
	locked.lockedSince = since
	disabled := slices.Clip(p.Disabled)
	for _, agent := range p.Agents {
		if isLocked(agent) {
			disabled = append(disabled, agent)
		}
	}
	locked.SetAgents(slices.DeleteFunc(slices.Clone(p.Agents), isLocked), disabled, p.frozenAgents)
	return &locked
}

// UnknownLockOuts is why the agents of a pool with unknown lock-outs do not start.
const UnknownLockOuts = "the lock-outs of the namespace cannot be read; kubectl agents list says what to correct"

// WithUnknownLockOuts returns a copy of a pool that is frozen, since any of its agents may be locked out.
func (p *Pool) WithUnknownLockOuts() *Pool {
	frozen := p.frozenAgents.Clone()
	for _, agent := range p.Agents {
		frozen.Insert(agent.Name)
	}
	locked := *p
	locked.unlocked = p
	locked.hasUnknownLockOuts = true
	locked.Frozen = true
	locked.Deployment = ""
	locked.SetAgents(nil, p.Disabled, frozen)
	return &locked
}

// HasUnknownLockOuts reports whether the pool comes from WithUnknownLockOuts.
func (p *Pool) HasUnknownLockOuts() bool { return p.hasUnknownLockOuts }

// LockedOutSince reports whether kubectl agents disable has locked an agent out, and when.
func (p *Pool) LockedOutSince(agent string) (since time.Time, isLocked bool) {
	seconds, isLocked := p.lockedSince[agent]
	return time.Unix(seconds, 0), isLocked
}

// Unlocked returns the pool as it would be with no lock-outs.
func (p *Pool) Unlocked() *Pool {
	if p.unlocked == nil {
		return p
	}
	return p.unlocked
}
