package volumes

import "slices"

// This file ranks the disks that the same evidence speaks for.

// preferPresentNamespace leaves out the disks of an earlier namespace, unless there are no others. So those are never disputed together with the namespace's own.
func preferPresentNamespace(disks []*disk) []*disk {
	if present := slices.DeleteFunc(slices.Clone(disks), func(d *disk) bool { return d.foreign }); len(present) > 0 {
		return present
	}
	return disks
}

// preferStrongest keeps the disks that a person has just assigned to the claimant, or else those that were chosen earlier and await their Lease.
// Without either, a restored disk stands in for a lost one, and the Lease settles what it can.
func preferStrongest(c *claimant, disks []*disk) []*disk {
	only := func(wanted func(*disk) bool) []*disk {
		return slices.DeleteFunc(slices.Clone(disks), func(d *disk) bool { return !wanted(d) })
	}
	isRestored := func(d *disk) bool { return d.restore != nil }
	if assigned := only(func(d *disk) bool { return d.assigned && hasName(c, d) }); len(assigned) > 0 {
		return assigned
	}
	// Once the agent has been retired, a pool that has only its pool's name may mean another.
	isChosen := func(d *disk) bool {
		return d.lineage.Replaces && (hasSelector(c, d) || (hasName(c, d) && !d.lineage.Retired))
	}
	if chosen := only(isChosen); len(chosen) > 0 {
		return chosen
	}
	if slices.ContainsFunc(disks, isRestored) {
		disks = only(func(d *disk) bool { return !d.lost })
	}
	isReplaced := func(d *disk) bool {
		return slices.ContainsFunc(disks, func(other *disk) bool { return other.isInPlaceOf(d) })
	}
	return preferRecorded(only(func(d *disk) bool { return !isReplaced(d) }))
}

// preferRecorded leaves out each disk that is marked just like another, which the Lease names, which exists and which has not been retired.
// One that is retired has been an agent's too, and one that is chosen or restored is meant to be, so those stay.
func preferRecorded(disks []*disk) []*disk {
	return slices.DeleteFunc(slices.Clone(disks), func(d *disk) bool {
		mayBeTwin := !d.recorded && !d.lineage.Retired && !d.lineage.Replaces && d.restore == nil
		return mayBeTwin && slices.ContainsFunc(disks, func(other *disk) bool {
			sameSelector := d.lineage.Selector == other.lineage.Selector || d.lineage.Selector == "" || other.lineage.Selector == ""
			return other.recorded && !other.lost && !other.lineage.Retired && other.pool == d.pool && sameSelector
		})
	})
}
