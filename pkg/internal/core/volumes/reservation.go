package volumes

import (
	corev1 "k8s.io/api/core/v1"
	storagehelpers "k8s.io/component-helpers/storage/volume"
)

// Two volumes can be reserved for one claim, as by two schedulers, and a provisioner may add a third. The volume controller takes
// the claim's UID off those that lose. It would then bind one to the next claim of that name, whoever's data that is meant to have.

// HasLostClaim reports whether a volume is reserved for a claim that has been given another. The claim may be nil.
func HasLostClaim(volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) bool {
	return claim != nil && storagehelpers.IsVolumeBoundToClaim(volume, claim) && !IsBoundTo(volume, claim)
}

// ReservedForNoClaim returns a copy of an agent's volume that only the scheduler can give to a claim.
func ReservedForNoClaim(volume *corev1.PersistentVolume) *corev1.PersistentVolume {
	owner, _ := OwnerOf(volume)
	next := volume.DeepCopy()
	next.Spec.ClaimRef = refToNoClaim(owner)
	return next
}

// refToNoClaim has a UID that no claim has, so its volume is Released.
func refToNoClaim(owner Owner) *corev1.ObjectReference {
	return &corev1.ObjectReference{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: owner.Agent.Pool.Namespace, Name: owner.Agent.Name, UID: "reserved"}
}

// hasUselessReservation is false under a class that binds at once. There only the reservation gets the volume to the claim's successor before a provisioner makes another.
func (f Finder) hasUselessReservation(volume *corev1.PersistentVolume) bool {
	ref := volume.Spec.ClaimRef
	if ref == nil {
		return false
	}
	claim := f.Lookup.Claim(ref.Namespace, ref.Name)
	return HasLostClaim(volume, claim) && waitsForConsumer(f.Lookup.Class(new(storagehelpers.GetPersistentVolumeClaimClass(claim))))
}
