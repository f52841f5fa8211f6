package volumes

import (
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// A disk that its agent has left for another keeps the agent's marks, and no longer follows it through edits. Leases do not
// outlast every edit, so the disk itself has to say that its data is out of date.

// isRecordedLast reports whether the latest Lease of the disk's agent names it, so that no pod has started on another.
func isRecordedLast(d *disk, of family, records []*ledger.Claim) bool {
	for _, record := range records {
		name, known := record.Volumes[of.volume]
		hasSameSelector := record.Selector != "" && record.Selector == d.lineage.Selector
		if known && record.MovedTo == "" && (record.Pool == d.pool || hasSameSelector) {
			return name == d.name
		}
	}
	return false
}

// passOverRetired is for a claimant that has been given its disk by a person or a restore, and would otherwise have got a retired one.
// Where there are or were namesakes, that one may be another agent's.
func (r *resolution) passOverRetired(c *claimant) {
	if c.disk == nil || !c.disk.isChosen() || len(r.claimants) > 1 {
		return
	}
	for _, d := range r.disks {
		isOwnRetired := d.lineage.Retired && len(d.lineage.Beside) == 0 && hasNameAndSelector(c, d)
		if isOwnRetired && !d.foreign && d.restore == nil {
			d.settled = true
			d.passedOver = true
		}
	}
}

// offerSuperseded lets a person decide whether an agent that has lost its disk goes back to an earlier one.
func (r *resolution) offerSuperseded(c *claimant) {
	if c.afresh || len(c.disputed) > 0 || c.underOwnName != nil || (c.disk != nil && !c.disk.lost) {
		return
	}
	var earlier []*disk
	for _, d := range r.disks {
		if d.superseded && !d.foreign && r.mayHaveLeft(c, d) {
			earlier = append(earlier, d)
		}
	}
	if len(earlier) == 0 {
		return
	}
	if c.disk != nil {
		earlier = slices.Insert(earlier, 0, c.disk)
	}
	c.dispute(earlier...)
	c.isOffered = true
}

// mayHaveLeft reports whether a superseded disk may once have been the claimant's. After a move it is so unless another pool's agent fits better.
func (r *resolution) mayHaveLeft(c *claimant, d *disk) bool {
	if hasSelector(c, d) || hasNameAndSelector(c, d) {
		return true
	}
	hasRival := slices.ContainsFunc(r.claimants, func(other *claimant) bool { return other != c && (hasSelector(other, d) || hasName(other, d)) })
	return !hasRival && !r.wasBeside(c, d)
}
