// Package volumes says which PersistentVolume is an agent's, and which pod may have it.
// It may not make API calls: package claim does the writes.
//
// The annotations on the volume say whose it is (marks.go). The agent's Lease records the name too,
// which settles a tie between two volumes, and shows when one has vanished. Edits of the roster
// carry agents between pools, and resolve.go tells them from their namesakes by the rules of package lineage.
// The volume's claim has the same marks, since a backup may bring back nothing else (restored.go).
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
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

const (
	// OwnerKey is the annotation of a PersistentVolume, and of its claim, that names its agent.
	OwnerKey = "agent-scheduler.io/owner"
	// AdoptableKey is the annotation by which an administrator lets a tenant's namespace adopt a volume.
	AdoptableKey = "agent-scheduler.io/adoptable-by"
	// AssignKey is the annotation by which an administrator names the pool whose agent a volume belongs to. On a restored claim it is POOL/AGENT.
	AssignKey = "agent-scheduler.io/assign-to"
	// NamespaceKey is the annotation that has the UID of the owner's namespace.
	NamespaceKey = "agent-scheduler.io/namespace-uid"
	// LineageKey is the annotation that tells the owner from its namesakes.
	LineageKey = "agent-scheduler.io/lineage"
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
	return parseOwner(text), text != ""
}

func parseOwner(text string) Owner {
	parts := strings.Split(text, "/")
	if len(parts) != 4 || slices.Contains(parts, "") {
		return Owner{}
	}
	return Owner{roster.PoolKey{Namespace: parts[0], Name: parts[1]}.Agent(parts[2]), parts[3]}
}

// describeOwner names a volume's owner in a message for a namespace, which must not learn of another's agents.
func describeOwner(volume *corev1.PersistentVolume, namespace string) string {
	switch owner, _ := OwnerOf(volume); {
	case owner.Volume == "":
		return "cannot be read"
	case owner.Agent.Pool.Namespace != namespace:
		return "is an agent in another namespace"
	default:
		return "is " + text.Quote(owner.String())
	}
}

// retainFirst goes after the advice to delete a pod or a claim that has that volume, which may be nil.
func retainFirst(volume *corev1.PersistentVolume) string {
	if volume == nil || volume.Spec.PersistentVolumeReclaimPolicy == corev1.PersistentVolumeReclaimRetain {
		return ""
	}
	return fmt.Sprintf(". That deletes PersistentVolume %s, unless you first set its reclaim policy to Retain", volume.Name)
}

// IsBoundTo reports whether a volume is reserved for that very claim, and the claim has not been given another. The claim may be nil.
func IsBoundTo(volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) bool {
	return claim != nil && storagehelpers.IsVolumeBoundToClaim(volume, claim) && (claim.Spec.VolumeName == "" || claim.Spec.VolumeName == volume.Name)
}

// NotAdoptable says why a pool may not adopt the volume, which has no owner, of one of its claims, or returns "".
func NotAdoptable(pool *roster.Pool, volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) string {
	if pool.Tenant == nil || wasMadeFor(volume, claim) || volume.Annotations[AdoptableKey] == pool.Namespace {
		return ""
	}
	return fmt.Sprintf("PersistentVolume %s was not provisioned for claim %s, so an AgentPool may not adopt it; an administrator can annotate it with %s=%s",
		volume.Name, claim.Name, AdoptableKey, pool.Namespace)
}

func wasMadeFor(volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) bool {
	return volume.Annotations[storagehelpers.AnnDynamicallyProvisioned] != "" && !volume.CreationTimestamp.Before(&claim.CreationTimestamp)
}

// PodOf returns the pod whose ephemeral volume a claim is, or nil.
func PodOf(claim *corev1.PersistentVolumeClaim) *ledger.PodRef {
	if owner := metav1.GetControllerOfNoCopy(claim); owner != nil && owner.Kind == "Pod" {
		return &ledger.PodRef{Namespace: claim.Namespace, Name: owner.Name, UID: owner.UID}
	}
	return nil
}
