package ledger

import (
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// VolumeRecord returns the latest claim that says which volumes an agent has, also
// in a pool that it has left, or nil. A disabled agent keeps its own.
func (l *Ledger) VolumeRecord(agent roster.AgentKey) (last *Claim) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if lease := l.leases[AgentLease(agent)]; lease != nil && lease.Claim != nil && len(lease.Claim.Volumes) > 0 {
		last = lease.Claim
	}
	for key, claim := range l.former(agent) {
		if claim != nil && len(claim.Volumes) > 0 && (last == nil || claim.Epoch > last.Epoch) && !l.Roster().Declares(key) {
			last = claim
		}
	}
	return last
}

// MayHaveBecome reports whether an edit may have carried a former agent to the pool of that one.
func (l *Ledger) MayHaveBecome(former, agent roster.AgentKey) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if former.Name != agent.Name || former.Pool.Namespace != agent.Pool.Namespace || l.Roster().Declares(former) {
		return false
	}
	lease := l.leases[AgentLease(former)]
	return lease == nil || lease.Claim == nil || l.mayHaveBecome(lease.Claim, agent)
}

// VolumeNames returns Volumes, or nil if the claim is nil.
func (c *Claim) VolumeNames() map[string]string {
	if c == nil {
		return nil
	}
	return c.Volumes
}

// recordsVolume reports whether the Lease is needed to tell that a volume has vanished.
func (c *Claim) recordsVolume() bool {
	for _, name := range c.VolumeNames() {
		if name != "" {
			return true
		}
	}
	return false
}
