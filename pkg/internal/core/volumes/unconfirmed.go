package volumes

import (
	corev1 "k8s.io/api/core/v1"
)

// A volume is marked before the Lease records it, so a scheduler that loses the Lease in between leaves a second volume
// with the agent's marks. Leases do not outlast every edit, so the volume itself has to say that no pod has started on it.

// IsBlank reports whether a volume that has no owner can have no agent's data, if its claim's pod has yet to be bound.
// One that was made by hand, or whose claim can outlive a pod, may have some.
func IsBlank(volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) bool {
	_, owned := OwnerOf(volume)
	return !owned && PodOf(claim) != nil && wasMadeFor(volume, claim)
}

// IsUnconfirmed reports whether a volume says that no pod has started on it.
func IsUnconfirmed(volume *corev1.PersistentVolume) bool { return lineageOf(volume).Unconfirmed }

// SetUnconfirmed changes what IsUnconfirmed reports of an adopted volume.
func SetUnconfirmed(volume *corev1.PersistentVolume, unconfirmed bool) {
	known := lineageOf(volume)
	known.Unconfirmed = unconfirmed
	volume.Annotations[LineageKey] = known.String()
}

// hasBoundPod reports whether a volume is the ephemeral one of a pod that is on a node, whoever has put it there.
func (f Finder) hasBoundPod(volume *corev1.PersistentVolume) bool {
	if f.Lookup == nil {
		return false
	}
	claim := f.user(volume)
	if claim == nil || PodOf(claim) == nil {
		return false
	}
	pod := f.Ledger.Pod(PodOf(claim).UID)
	return pod != nil && pod.Spec.NodeName != ""
}

// isSpare reports whether no pod has started on the disk, and no Lease names it. Its marks are then no evidence.
func (d *disk) isSpare() bool { return d.lineage.Unconfirmed && !d.recorded }

// matchSpare lets an agent that would start with a new volume have one that was made for it already.
func (r *resolution) matchSpare(c *claimant) {
	if !c.enabled || c.disk != nil || len(c.disputed) > 0 {
		return
	}
	for _, d := range r.disks {
		if d.isSpare() && d.isCurrent() && d.volume.DeletionTimestamp == nil && hasNameAndSelector(c, d) {
			c.disk = d
			c.tentative = false
			return
		}
	}
}
