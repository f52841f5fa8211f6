package volumes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Use is the volume that a pod is to have under one name.
type Use struct {
	Mount Mount
	// Own is nil for an agent that has none yet, and adopts the one that the claim gets.
	Own *corev1.PersistentVolume

	finder Finder
}

// IsAdopted reports whether the volume is the agent's, or is to become that. Otherwise it is left to Kubernetes.
func (u Use) IsAdopted() bool { return u.Own != nil || u.Mount.Declared }

// Adoptions returns those of the uses for which the scheduler writes to a volume.
func Adoptions(uses []Use) []Use {
	return slices.DeleteFunc(slices.Clone(uses), func(use Use) bool { return !use.IsAdopted() })
}

// IsRecorded reports whether the agent's Lease names the volume already.
func (u Use) IsRecorded(agent roster.AgentKey) bool {
	return u.Own != nil && u.finder.inLease(agent)[u.Mount.Name] == u.Own.Name
}

// OwnAmong is Finder.Own, for a list of the volumes that have an owner which is later than the Lookup's.
func (u Use) OwnAmong(agent roster.AgentKey, marked []*corev1.PersistentVolume) (volume *corev1.PersistentVolume, why string) {
	owner := Owner{agent, u.Mount.Name}
	return u.finder.usable(owner, u.finder.resolve(familyOf(owner), marked).claimantIn(agent.Pool.Name))
}

// For returns what the pod would use with an agent, or says why it cannot take that agent.
func (all *Mounts) For(agent string) (uses []Use, why string) {
	if why := cmp.Or(all.Template, all.Unusable); why != "" {
		return nil, why
	}
	if all.Agent != "" && all.Agent != agent {
		return nil, "this pod has the volume of " + all.Agent
	}
	return all.uses(agent, false)
}

// ForAnyPod is For, if the pod only stands for the one of its template that may take the agent.
func (all *Mounts) ForAnyPod(agent string) (uses []Use, why string) {
	if all.Template != "" {
		return nil, all.Template
	}
	return all.uses(agent, true)
}

func (all *Mounts) uses(agent string, anyPod bool) (uses []Use, why string) {
	for _, m := range all.List {
		owner := Owner{all.pool.Agent(agent), m.Name}
		own, why := all.finder.Own(owner)
		switch {
		case why != "":
			return nil, why
		case own == nil && anyPod:
		case own == nil:
			if why := all.dataElsewhere(agent, m); why != "" {
				return nil, why
			}
		case !anyPod && m.Committed() && (m.Given == nil || m.Given.Name != own.Name):
			return nil, fmt.Sprintf("its volume %s is PersistentVolume %s, and this pod's claim %s has been given another; delete the claim and the pod%s",
				m.Name, own.Name, m.Claim.Name, retainFirst(m.Given))
		case m.mode != "" && m.mode != ptr.Deref(own.Spec.VolumeMode, corev1.PersistentVolumeFilesystem):
			return nil, fmt.Sprintf("its volume %s, PersistentVolume %s, does not have the volumeMode %s that the pod asks for; put the template's mode back", m.Name, own.Name, m.mode)
		case !IsBoundTo(own, m.Claim):
			if why := all.inUse(owner, own, anyPod && !m.Ephemeral); why != "" {
				return nil, why
			}
		}
		uses = append(uses, Use{Mount: m, Own: own, finder: all.finder})
	}
	return uses, ""
}

// inUse says which other claim keeps an agent's volume, or returns "". The agent's own holder is taken to have left.
func (all *Mounts) inUse(owner Owner, volume *corev1.PersistentVolume, anyClaim bool) string {
	claim := all.finder.user(volume)
	if claim == nil || (anyClaim && claim.Namespace == all.pool.Namespace) {
		return ""
	}
	if claim.Namespace != all.pool.Namespace {
		return fmt.Sprintf("its volume %s, PersistentVolume %s, is bound to a claim in another namespace", owner.Volume, volume.Name)
	}
	head := fmt.Sprintf("its volume %s, PersistentVolume %s, is bound to claim %s/%s", owner.Volume, volume.Name, claim.Namespace, claim.Name)
	pod := PodOf(claim)
	if pod == nil {
		return head + "; only a pod with that claim can take the agent, until the claim is deleted"
	}
	if h := all.finder.Ledger.Holder(pod.UID); h != nil && h.Agent == owner.Agent {
		return ""
	}
	return head + " of pod " + pod.Name + ", which has yet to take the agent or to end"
}

// standInPrefix begins no real claim's name.
const standInPrefix = "volume:"

// StandsFor returns the PersistentVolume for which a volume of a pod from Mounted stands, or "".
func StandsFor(volume corev1.Volume) string {
	if claim := volume.PersistentVolumeClaim; claim != nil && strings.HasPrefix(claim.ClaimName, standInPrefix) {
		return claim.ClaimName[len(standInPrefix):]
	}
	return ""
}

// Mounted returns a pod for a simulation to judge. Where a claim has yet to be bound to the agent's volume, it has a stand-in that is.
func Mounted(pod *corev1.Pod, uses []Use) *corev1.Pod {
	mounted := *pod
	mounted.Spec.Volumes = slices.Clone(pod.Spec.Volumes)
	for _, use := range uses {
		m := use.Mount
		_, anothers := OwnerOf(m.Given)
		switch {
		case use.Own == nil && anothers:
			mounted.Spec.Volumes = slices.DeleteFunc(mounted.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == m.Name })
		case use.Own != nil && (!IsBoundTo(use.Own, m.Claim) || m.Claim.Status.Phase != corev1.ClaimBound):
			Claimed(&mounted, m.Name).VolumeSource = corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: standInPrefix + use.Own.Name}}
		}
	}
	return &mounted
}

// Without returns the pod without some of its volumes. That is the pod itself if it has none of them.
func Without(pod *corev1.Pod, unwanted func(corev1.Volume) bool) *corev1.Pod {
	if !slices.ContainsFunc(pod.Spec.Volumes, unwanted) {
		return pod
	}
	without := *pod
	without.Spec.Volumes = slices.DeleteFunc(slices.Clone(pod.Spec.Volumes), unwanted)
	return &without
}

// WithoutStandIns returns a pod for which the real plugins provision nothing in place of an agent's volume.
func WithoutStandIns(pod *corev1.Pod) *corev1.Pod {
	return Without(pod, func(v corev1.Volume) bool { return StandsFor(v) != "" })
}
