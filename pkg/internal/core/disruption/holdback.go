package disruption

import (
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// arrivalPatience is how long the Agents of a new AgentPool get to be applied, unless its removalDelay is shorter.
const arrivalPatience = time.Minute

const (
	staleNote = "Evictions wait for up to two minutes, since the last leader had another roster and this scheduler's copy of the file may be stale"
	// These go to the pool's namespace, so they do not quote the file's errors.
	storedFileNote = "Evictions wait until the scheduler's file is valid again. The scheduler runs on the last good version that is stored in the cluster, " +
		"and evicts nobody by that; see the event RosterRejected"
	storedPoolNote = "Evictions wait until the AgentPool and its Agents are in force as they are written. The scheduler runs on a last good version " +
		"that is stored in the cluster, and evicts nobody by that; their status says what to correct"
)

// holdBack keeps a holder from being evicted now, whatever the budget and its place, and says why. It reports whether it has done so.
func holdBack(p *pass, finding Finding) (held bool) {
	if p.pool.evicting.Has(finding.Holder.Pod.UID) {
		return true
	}
	if p.pool.state.Eventually {
		return false
	}
	return holdBackForAgents(p, finding) || holdBackForAdoption(p, finding) || holdBackForStoredVersion(p, finding)
}

// holdBackForAgents is for a pool whose Agents may be coming or going one by one.
func holdBackForAgents(p *pass, finding Finding) (held bool) {
	declared := p.pool.Declared
	until := declared.QuietAt
	why := "some of the pool's Agents have just been deleted, and more may follow"
	arrivedAt := declared.Since.Add(min(arrivalPatience, declared.RemovalDelay))
	if finding.Holder.Epoch < declared.Since.UnixMilli() && arrivedAt.After(until) {
		until = arrivedAt
		why = "the holder is older than its AgentPool, whose Agents may still be on their way"
	}
	if !finding.method.followsEdit || p.timers.hasCome(until) {
		return false
	}
	p.notices.wait(why)
	return true
}

// holdBackForAdoption is for a holder whose volume would go with it.
func holdBackForAdoption(p *pass, finding Finding) (held bool) {
	if finding.EnforcesGrant {
		return false
	}
	holder := finding.Holder
	for _, name := range p.pool.Declared.Volumes {
		if volumes.Claimed(holder.Pod, name) == nil || holder.Volumes()[name] != "" {
			continue
		}
		p.notices.wait("a holder's volume has yet to be adopted")
		if p.timers.hasLasted(timerKey{volumeUnadopted, string(holder.Pod.UID)}, recheckEvery) {
			note := finding.Why + ". It is not evicted until its volume " + name + " has been adopted, since that could be lost"
			p.notices.report(Report{Kind: AboutSpared, Holder: holder, Note: note})
		}
		return true
	}
	return false
}

// holdBackForStoredVersion is for a holder whose agent is known only from a last good version.
func holdBackForStoredVersion(p *pass, finding Finding) (held bool) {
	switch {
	case finding.AtOnce || overrulesStoredFile(p, finding):
		return false
	case p.pool.View.Roster.Stored:
		p.notices.reportOnce(Report{Note: storedFileNote})
	case !finding.EnforcesGrant && p.pool.Declared.Stored.Covers(finding.Holder.Agent.Name):
		p.notices.reportOnce(Report{Note: storedPoolNote})
	default:
		return false
	}
	return true
}

// overrulesStoredFile is for a lock-out, which holds whatever the mended file will say.
func overrulesStoredFile(p *pass, finding Finding) bool {
	_, isLocked := p.pool.Declared.LockedOutSince(finding.Holder.Agent.Name)
	return isLocked && p.pool.View.Roster.Stored
}

// holdBackForStaleRoster comes last, so that it is reported only if a holder would otherwise go.
func holdBackForStaleRoster(p *pass) (held bool) {
	if p.pool.state.RosterMayBeStale && !p.pool.state.RosterIsUnrecorded {
		p.notices.reportOnce(Report{Note: staleNote})
	}
	return p.pool.state.RosterMayBeStale
}
