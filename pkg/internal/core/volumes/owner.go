// Package volumes says which PersistentVolume is an agent's, and which pod may have it.
// It may not make API calls: package claim does the writes.
//
// The annotation on the volume says whose it is. The agent's Lease records the name too,
// which settles a tie between two volumes, and shows when one has vanished.
package volumes

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// OwnerKey is the annotation of a PersistentVolume that names its agent.
	OwnerKey = "agent-scheduler.io/owner"
	// AdoptableKey is the annotation by which an administrator lets a tenant's namespace adopt a volume.
	AdoptableKey = "agent-scheduler.io/adoptable-by"
)

// Owner is an agent, and the name that its volume has in the pod template.
type Owner struct {
	Agent  roster.AgentKey
	Volume string
}

func (o Owner) String() string {
	return o.Agent.Pool.Namespace + "/" + o.Agent.Pool.Name + "/" + o.Agent.Name + "/" + o.Volume
}

// OwnerOf reports whether a volume has the annotation. The owner is zero if that cannot be read. The volume may be nil.
func OwnerOf(volume *corev1.PersistentVolume) (owner Owner, owned bool) {
	if volume == nil {
		return owner, false
	}
	text := strings.TrimSpace(volume.Annotations[OwnerKey])
	if parts := strings.Split(text, "/"); len(parts) == 4 && !slices.Contains(parts, "") {
		owner = Owner{roster.PoolKey{Namespace: parts[0], Name: parts[1]}.Agent(parts[2]), parts[3]}
	}
	return owner, text != ""
}

// Kept returns a copy of a volume that is that owner's, and that outlives its claim, or nil if it is so already.
// The volume controller would clear a claimRef that it takes for its own, and any claim could then have the volume.
func Kept(volume *corev1.PersistentVolume, owner Owner) *corev1.PersistentVolume {
	if volume.Annotations[OwnerKey] == owner.String() && volume.Spec.PersistentVolumeReclaimPolicy == corev1.PersistentVolumeReclaimRetain &&
		!metav1.HasAnnotation(volume.ObjectMeta, storagehelpers.AnnBoundByController) && volume.Spec.ClaimRef != nil {
		return nil
	}
	kept := volume.DeepCopy()
	metav1.SetMetaDataAnnotation(&kept.ObjectMeta, OwnerKey, owner.String())
	delete(kept.Annotations, storagehelpers.AnnBoundByController)
	kept.Spec.PersistentVolumeReclaimPolicy = corev1.PersistentVolumeReclaimRetain
	if kept.Spec.ClaimRef == nil {
		// No claim has that UID, so the volume is Released.
		kept.Spec.ClaimRef = &corev1.ObjectReference{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: owner.Agent.Pool.Namespace, Name: owner.Agent.Name, UID: "reserved"}
	}
	return kept
}

// IsBoundTo reports whether a volume is reserved for that very claim, and the claim has not been given another. The claim may be nil.
func IsBoundTo(volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) bool {
	return claim != nil && storagehelpers.IsVolumeBoundToClaim(volume, claim) && (claim.Spec.VolumeName == "" || claim.Spec.VolumeName == volume.Name)
}

// NotAdoptable says why a pool may not adopt the volume, which has no owner, of one of its claims, or returns "".
func NotAdoptable(pool *roster.Pool, volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) string {
	madeForClaim := volume.Annotations[storagehelpers.AnnDynamicallyProvisioned] != "" && !volume.CreationTimestamp.Before(&claim.CreationTimestamp)
	if pool.Tenant == nil || madeForClaim || volume.Annotations[AdoptableKey] == pool.Namespace {
		return ""
	}
	return fmt.Sprintf("PersistentVolume %s was not provisioned for claim %s, so an AgentPool may not adopt it; an administrator can annotate it with %s=%s",
		volume.Name, claim.Name, AdoptableKey, pool.Namespace)
}

// PodOf returns the pod whose ephemeral volume a claim is, or nil.
func PodOf(claim *corev1.PersistentVolumeClaim) *ledger.PodRef {
	if owner := metav1.GetControllerOfNoCopy(claim); owner != nil && owner.Kind == "Pod" {
		return &ledger.PodRef{Namespace: claim.Namespace, Name: owner.Name, UID: owner.UID}
	}
	return nil
}
