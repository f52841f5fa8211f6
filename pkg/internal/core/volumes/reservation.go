package volumes

import (
	corev1 "k8s.io/api/core/v1"
	storagehelpers "k8s.io/component-helpers/storage/volume"
)

// Two volumes can be reserved for one claim, as by two schedulers, and a provisioner may add a third. The volume controller takes
// the claim's UID off those that lose. It would then bind one to the next claim of that name, whoever's data that is meant to have.

// MustEndReservation reports whether an agent's volume is reserved in vain for that claim, which has been given another.
func (u Use) MustEndReservation(volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) bool {
	return u.finder.mustEndReservation(volume, claim)
}

func (f Finder) mustEndReservation(volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) bool {
	if claim == nil || !storagehelpers.IsVolumeBoundToClaim(volume, claim) || IsBoundTo(volume, claim) {
		return false
	}
	// Nothing else links a copy that is being restored into another namespace with that namespace.
	if owner, _ := OwnerOf(volume); owner.Agent.Pool.Namespace != claim.Namespace {
		return false
	}
	// If the class binds at once, only the reservation gets the volume to the claim's successor before a provisioner makes another.
	class := storagehelpers.GetPersistentVolumeClaimClass(claim)
	return waitsForConsumer(f.Lookup.Class(&class))
}

// ReservedForNoClaim returns a copy of an agent's volume that only the scheduler can give to a claim.
func ReservedForNoClaim(volume *corev1.PersistentVolume) *corev1.PersistentVolume {
	owner, _ := OwnerOf(volume)
	next := volume.DeepCopy()
	reserveForNoClaim(next, owner)
	return next
}

// reserveForNoClaim names a UID that no claim has. The volume is then Released, so it must be retained.
func reserveForNoClaim(volume *corev1.PersistentVolume, owner Owner) {
	volume.Spec.PersistentVolumeReclaimPolicy = corev1.PersistentVolumeReclaimRetain
	volume.Spec.ClaimRef = &corev1.ObjectReference{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: owner.Agent.Pool.Namespace, Name: owner.Agent.Name, UID: "reserved"}
}
