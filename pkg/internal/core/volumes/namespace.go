package volumes

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// earlierNamespace stands for the UID of a namespace that was deleted before any volume recorded one.
const earlierNamespace = "unknown"

// BelongsTo reports whether a volume that has an owner is that very namespace's, and not that of
// an earlier one with the same name. The claim is the one that its claimRef names, or nil.
func BelongsTo(volume *corev1.PersistentVolume, namespace *corev1.Namespace, claim *corev1.PersistentVolumeClaim) bool {
	recorded := volume.Annotations[NamespaceKey]
	switch {
	case recorded == string(namespace.UID):
		return true
	case IsBoundTo(volume, claim) && claim.Namespace == namespace.Name && !claim.CreationTimestamp.Before(&namespace.CreationTimestamp):
		return true // it has been restored together with its claim
	case isGivenAcrossNamespaces(volume):
		return true
	case recorded != "":
		return volume.Annotations[AdoptableKey] == namespace.Name
	}
	// v0.2.0 left AdoptableKey on a volume, so that may have been meant for an earlier namespace.
	return !isFromBeforeUIDs(volume) || !volume.CreationTimestamp.Before(&namespace.CreationTimestamp)
}

// isGivenAcrossNamespaces reports whether a person has changed the namespace in a volume's owner.
func isGivenAcrossNamespaces(volume *corev1.PersistentVolume) bool {
	owner, _ := OwnerOf(volume)
	last := parseOwner(lineageOf(volume).Owner)
	return last.Volume != "" && last.Agent.Pool.Namespace != owner.Agent.Pool.Namespace
}

// isFromBeforeUIDs reports whether v0.2.0 may have kept a volume for its owner. It always left a claimRef to the owner's namespace.
func isFromBeforeUIDs(volume *corev1.PersistentVolume) bool {
	owner, _ := OwnerOf(volume)
	ref := volume.Spec.ClaimRef
	return volume.Annotations[NamespaceKey] == "" && volume.Annotations[LineageKey] == "" && ref != nil && ref.Namespace == owner.Agent.Pool.Namespace
}

// isForeign reports whether a volume that has an owner is known to be that of an earlier namespace. The records are those of its owner's name.
func (f Finder) isForeign(volume *corev1.PersistentVolume, records []*ledger.Claim) bool {
	owner, _ := OwnerOf(volume)
	namespace := f.Lookup.Namespace(owner.Agent.Pool.Namespace)
	if namespace == nil || volume.Annotations[NamespaceKey] == string(namespace.UID) {
		return false
	}
	var claim *corev1.PersistentVolumeClaim
	if ref := volume.Spec.ClaimRef; ref != nil {
		claim = f.Lookup.Claim(ref.Namespace, ref.Name)
	}
	if BelongsTo(volume, namespace, claim) {
		return false
	}
	return !isFromBeforeUIDs(volume) || !slices.ContainsFunc(records, func(record *ledger.Claim) bool {
		pod := f.Ledger.Pod(record.Pod.UID)
		return record.Volumes[owner.Volume] == volume.Name && pod != nil && Claimed(pod, owner.Volume) != nil &&
			!pod.CreationTimestamp.Before(&namespace.CreationTimestamp)
	})
}
