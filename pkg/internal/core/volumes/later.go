package volumes

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// This file judges a use again, by lists that are later than the Lookup.

// Marked is the volumes that have an owner, and one namespace's claims that have one.
type Marked struct {
	Volumes []*corev1.PersistentVolume
	Claims  []*corev1.PersistentVolumeClaim
}

// Among works the use out again.
func (u Use) Among(agent roster.AgentKey, marked Marked) (later Use, why string) {
	finder := Finder{Lookup: laterLookup{u.finder.Lookup, marked}, Ledger: u.finder.Ledger}
	return finder.useOf(Owner{agent, u.Mount.Name}, u.Mount)
}

// laterLookup gives more volumes and claims than it is asked for, which resolve passes over.
type laterLookup struct {
	Lookup
	marked Marked
}

func (l laterLookup) OwnedBy(_, _ string) []*corev1.PersistentVolume { return l.marked.Volumes }

func (l laterLookup) MarkedClaims(_, _ string) []*corev1.PersistentVolumeClaim {
	return l.marked.Claims
}

// HasNewRival reports whether any volume or claim but the pod's has been marked, between two lists, in a way that may make it the agent's.
func (u Use) HasNewRival(agent roster.AgentKey, before, after Marked) bool {
	names := u.finder.namesOver(agent)
	isName := func(name string) bool { return slices.Contains(names, name) }
	isAgent := func(marked types.NamespacedName) bool {
		return marked.Namespace == agent.Pool.Namespace && isName(marked.Name)
	}
	own := u.volumeName()
	isNewVolume := func(volume *corev1.PersistentVolume) bool {
		owner, _ := OwnerOf(volume)
		return volume.Name != own && owner.Volume == u.Mount.Name && slices.ContainsFunc(AgentsOfVolume(volume), isAgent) && !before.hasVolume(volume)
	}
	isNewClaim := func(claim *corev1.PersistentVolumeClaim) bool {
		isPods := u.Mount.Claim != nil && u.Mount.Claim.UID == claim.UID
		return !isPods && markOf(claim).Volume == u.Mount.Name && slices.ContainsFunc(AgentsOfClaim(claim), isName) && !before.hasClaim(claim)
	}
	return slices.ContainsFunc(after.Volumes, isNewVolume) || slices.ContainsFunc(after.Claims, isNewClaim)
}

// hasVolume reports whether the volume is there with the same marks.
func (m Marked) hasVolume(volume *corev1.PersistentVolume) bool {
	return slices.ContainsFunc(m.Volumes, func(listed *corev1.PersistentVolume) bool {
		return listed.Name == volume.Name && HasSameMarks(listed, volume)
	})
}

// hasClaim reports whether the claim is there with the same marks.
func (m Marked) hasClaim(claim *corev1.PersistentVolumeClaim) bool {
	return slices.ContainsFunc(m.Claims, func(listed *corev1.PersistentVolumeClaim) bool {
		return listed.UID == claim.UID && HasSameMarks(listed, claim)
	})
}

// volumeName names the agent's volume, or else the one that the pod's claim has by now. It is empty if neither is known.
func (u Use) volumeName() string {
	if u.Own != nil {
		return u.Own.Name
	}
	if chosen := u.Mount.Claim; chosen != nil {
		if claim := u.finder.Lookup.Claim(chosen.Namespace, chosen.Name); claim != nil && claim.UID == chosen.UID {
			return claim.Spec.VolumeName
		}
	}
	return ""
}
