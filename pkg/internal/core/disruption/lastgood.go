package disruption

import "slices"

// These go to the pool's namespace, so they do not quote the file's errors.
const (
	storedFileNote = "Evictions wait until the scheduler's file is valid again. The scheduler runs on the last good version that is stored in the cluster, " +
		"and evicts nobody by that; see the event RosterRejected"
	storedPoolNote = "Evictions wait until the AgentPool and its Agents are in force as they are written. The scheduler runs on a last good version " +
		"that is stored in the cluster, and evicts nobody by that; their status says what to correct"
)

// awaitsValidVersion reports whether a holder is left alone since its agent is known only from a stored version.
// A tenant cannot put its grant off so.
func (p *pass) awaitsValidVersion(f Finding) bool {
	var report Report
	switch {
	case p.in.Eventually:
		return false
	case p.in.View.Roster.Stored:
		report.Note = storedFileNote
	case f.Cause != NotGranted && p.in.Pool.Stored.Covers(f.Holder.Agent.Name):
		report.Note = storedPoolNote
	default:
		return false
	}
	if !slices.Contains(p.out.Reports, report) {
		p.out.Reports = append(p.out.Reports, report)
	}
	return true
}
