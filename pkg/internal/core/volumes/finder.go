package volumes

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Lookup finds objects. It may be behind, and makes no API calls. Each method returns nil if there is no such object.
type Lookup interface {
	Volume(name string) *corev1.PersistentVolume
	// OwnedBy returns the volumes of the agents of that name, in any pool of the namespace.
	OwnedBy(namespace, agent string) []*corev1.PersistentVolume
	// ReservedFor returns a volume whose claimRef is that claim.
	ReservedFor(*corev1.PersistentVolumeClaim) *corev1.PersistentVolume
	Claim(namespace, name string) *corev1.PersistentVolumeClaim
	// Class returns the default StorageClass if the name is nil.
	Class(name *string) *storagev1.StorageClass
	// Complete is false if an object that it lacks may exist all the same.
	Complete() bool
}

// Ledger is what a Finder needs to know of the ledger.
type Ledger interface {
	Roster() *roster.Roster
	VolumeRecord(roster.AgentKey) *ledger.Claim
	LastClaim(roster.AgentKey) *ledger.Claim
	MayHaveBecome(former, agent roster.AgentKey) bool
	Pod(types.UID) *corev1.Pod
	Holder(types.UID) *ledger.Holder
}

// Finder answers the package's questions.
type Finder struct {
	// Lookup is nil if the profile does not run VolumeBinding.
	Lookup Lookup
	Ledger Ledger
}

// Recorded returns the volume that an agent's Lease names, or "".
func (f Finder) Recorded(owner Owner) string {
	return f.Ledger.VolumeRecord(owner.Agent).VolumeNames()[owner.Volume]
}

// Owns reports whether a volume's annotation names that owner, or an agent that may have become it.
func (f Finder) Owns(owner Owner, volume *corev1.PersistentVolume) bool {
	shown, _ := OwnerOf(volume)
	return shown == owner || (shown.Volume == owner.Volume && f.Ledger.MayHaveBecome(shown.Agent, owner.Agent))
}

// Own returns an agent's volume, or nil if it has none yet. If the agent may not start, it says why, with the fix.
func (f Finder) Own(owner Owner) (volume *corev1.PersistentVolume, why string) {
	if f.Lookup == nil {
		return nil, ""
	}
	name := f.Recorded(owner)
	if name == "" {
		return f.Among(owner, f.Lookup.OwnedBy(owner.Agent.Pool.Namespace, owner.Agent.Name))
	}
	switch volume = f.Lookup.Volume(name); {
	case volume == nil && !f.Lookup.Complete():
		return nil, ""
	case volume == nil:
		return nil, fmt.Sprintf("its volume %s, PersistentVolume %s, has vanished; restore it, or %s", owner.Volume, name, afresh(owner))
	case !f.Owns(owner, volume):
		return nil, fmt.Sprintf("its volume %s, PersistentVolume %s, no longer has the annotation %s=%s; put that back, or %s", owner.Volume, name, OwnerKey, owner, afresh(owner))
	}
	return f.usable(owner, volume)
}

func afresh(owner Owner) string {
	return fmt.Sprintf("let the agent start afresh with kubectl agents reset-volume %s/%s -n %s", owner.Agent.Pool.Name, owner.Agent.Name, owner.Agent.Pool.Namespace)
}

// Among is Own for an agent whose Lease records no volume.
func (f Finder) Among(owner Owner, candidates []*corev1.PersistentVolume) (volume *corev1.PersistentVolume, why string) {
	var exact, inherited []*corev1.PersistentVolume
	for _, candidate := range candidates {
		if shown, _ := OwnerOf(candidate); shown == owner {
			exact = append(exact, candidate)
		} else if f.Owns(owner, candidate) {
			inherited = append(inherited, candidate)
		}
	}
	if len(exact) == 0 {
		exact = inherited
	}
	switch len(exact) {
	case 0:
		return nil, ""
	case 1:
		return f.usable(owner, exact[0])
	}
	var names []string
	for _, candidate := range exact {
		names = append(names, candidate.Name)
	}
	slices.Sort(names)
	return nil, fmt.Sprintf("PersistentVolumes %s each say that they are its volume %s; remove the annotation %s from all but one", roster.Some(names, 3), owner.Volume, OwnerKey)
}

func (f Finder) usable(owner Owner, volume *corev1.PersistentVolume) (_ *corev1.PersistentVolume, why string) {
	if volume.DeletionTimestamp != nil {
		return nil, fmt.Sprintf("its volume %s, PersistentVolume %s, is being deleted; once that has gone, restore it, or %s", owner.Volume, volume.Name, afresh(owner))
	}
	shown, _ := OwnerOf(volume)
	if shown == owner {
		return volume, ""
	}
	for _, pool := range f.Ledger.Roster().Namesakes(owner.Agent) {
		if f.Ledger.MayHaveBecome(shown.Agent, roster.PoolKey{Namespace: owner.Agent.Pool.Namespace, Name: pool}.Agent(owner.Agent.Name)) {
			return nil, fmt.Sprintf("PersistentVolume %s belongs to %s of pool %s, which may now be that of pool %s or of pool %s; say which in its annotation %s",
				volume.Name, shown.Agent.Name, shown.Agent.Pool.Name, owner.Agent.Pool.Name, pool, OwnerKey)
		}
	}
	return volume, ""
}

// Reach returns the node affinity of those of an agent's volumes that have any.
func (f Finder) Reach(pool *roster.Pool, agent string) (selectors []*corev1.NodeSelector) {
	for _, name := range pool.Volumes {
		if volume, _ := f.Own(Owner{pool.Agent(agent), name}); volume != nil && volume.Spec.NodeAffinity != nil && volume.Spec.NodeAffinity.Required != nil {
			selectors = append(selectors, volume.Spec.NodeAffinity.Required)
		}
	}
	return selectors
}

// user returns the claim that keeps a volume from all other claims, or nil. That of an ephemeral volume does so only until its pod has ended.
func (f Finder) user(volume *corev1.PersistentVolume) *corev1.PersistentVolumeClaim {
	ref := volume.Spec.ClaimRef
	if ref == nil {
		return nil
	}
	claim := f.Lookup.Claim(ref.Namespace, ref.Name)
	if !IsBoundTo(volume, claim) {
		return nil
	}
	if pod := PodOf(claim); pod != nil && f.Ledger.Pod(pod.UID) == nil {
		return nil
	}
	return claim
}
