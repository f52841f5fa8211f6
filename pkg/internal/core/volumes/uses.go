package volumes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Use is the volume that a pod is to have under one name.
type Use struct {
	Mount Mount
	// Own is nil for an agent that has none yet, and adopts the one that the claim gets.
	Own *corev1.PersistentVolume
	// Restoring is nil unless the agent's data is in a restored claim whose volume has yet to be provisioned.
	Restoring *corev1.PersistentVolumeClaim

	finder Finder
}

// IsAdopted reports whether the volume is the agent's, or is to become that. Otherwise it is left to Kubernetes.
func (u Use) IsAdopted() bool { return u.Own != nil || u.Restoring != nil || u.Mount.Declared }

// Source names the volume, or the restored claim, that has the agent's data. It is empty if the agent has none.
func (u Use) Source() string {
	switch {
	case u.Own != nil:
		return u.Own.Name
	case u.Restoring != nil:
		return "that of claim " + u.Restoring.Name
	}
	return ""
}

// IsRestoredElsewhere reports whether the volume is provisioned for another claim than the pod's. The pod can take it only once it has been adopted.
func (u Use) IsRestoredElsewhere() bool {
	return u.Restoring != nil && (u.Mount.Claim == nil || u.Mount.Claim.UID != u.Restoring.UID)
}

// Adoptions returns those of the uses for which the scheduler writes to a volume.
func Adoptions(uses []Use) []Use {
	return slices.DeleteFunc(slices.Clone(uses), func(use Use) bool { return !use.IsAdopted() })
}

// NewAmong names those of the uses whose volumes would be made for the agent, empty.
func NewAmong(uses []Use) (names []string) {
	for _, use := range Adoptions(uses) {
		if use.Source() == "" {
			names = append(names, use.Mount.Name)
		}
	}
	return names
}

// OwnAmong names the volumes that the agent has already, by their names in the pod template.
func OwnAmong(uses []Use) map[string]string {
	own := map[string]string{}
	for _, use := range uses {
		if use.Own != nil {
			own[use.Mount.Name] = use.Own.Name
		}
	}
	return own
}

// IsRecorded reports whether the agent's Lease names the volume already.
func (u Use) IsRecorded(agent roster.AgentKey) bool {
	return u.Own != nil && u.finder.inLease(agent)[u.Mount.Name] == u.Own.Name
}

func (f Finder) useOf(owner Owner, m Mount) (use Use, why string) {
	use = Use{Mount: m, finder: f}
	if f.Lookup == nil {
		return use, ""
	}
	c := f.claimantOf(owner)
	if m.filledFor == owner.Agent.Name && c.disk != nil && (c.disk.lost || c.disk.isHollow()) {
		return use, ""
	}
	use.Own, why = f.usable(owner, c)
	use.Restoring = c.disk.pendingClaim()
	return use, why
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
		use, why := all.finder.useOf(owner, m)
		switch own := use.Own; {
		case why != "":
			return nil, why
		case own == nil && anyPod:
		case use.IsRestoredElsewhere() && (!m.Ephemeral || m.Committed()):
			return nil, fmt.Sprintf("its volume %s is being restored in claim %s, which this pod cannot take", m.Name, use.Restoring.Name)
		case own == nil:
			if why := all.dataElsewhere(agent, m); why != "" {
				return nil, why
			}
		case !anyPod && m.Committed() && (m.Given == nil || m.Given.Name != own.Name):
			return nil, all.whyGivenAnother(m, own)
		case m.mode != "" && m.mode != ptr.Deref(own.Spec.VolumeMode, corev1.PersistentVolumeFilesystem):
			return nil, fmt.Sprintf("its volume %s, PersistentVolume %s, does not have the volumeMode %s that the pod asks for; put the template's mode back", m.Name, own.Name, m.mode)
		case !IsBoundTo(own, m.Claim):
			if why := all.inUse(owner, own, m, anyPod); why != "" {
				return nil, why
			}
		}
		uses = append(uses, use)
	}
	return uses, ""
}

// whyGivenAnother is for a claim that can no longer get an agent's volume.
func (all *Mounts) whyGivenAnother(m Mount, own *corev1.PersistentVolume) string {
	why := fmt.Sprintf("its volume %s is PersistentVolume %s, and this pod's claim %s has been given another; ", m.Name, own.Name, m.Claim.Name)
	// A StatefulSet makes the claim again under its name, and such a class would provision for it at once.
	if !m.Ephemeral && !waitsForConsumer(all.finder.Lookup.Class(m.Claim.Spec.StorageClassName)) && all.finder.user(own) == nil {
		why += fmt.Sprintf(`run kubectl patch pv %s -p '{"spec":{"claimRef":{"name":"%s","uid":null}}}', and then `, own.Name, m.Claim.Name)
	}
	return why + "delete the claim and the pod" + retainFirst(m.Given)
}

// inUse says which other claim keeps an agent's volume, or returns "". The agent's own holder is taken to have left.
func (all *Mounts) inUse(owner Owner, volume *corev1.PersistentVolume, m Mount, anyPod bool) string {
	claim := all.finder.user(volume)
	if claim == nil || (anyPod && !m.Ephemeral && claim.Namespace == all.pool.Namespace) {
		return ""
	}
	if claim.Namespace != all.pool.Namespace {
		return fmt.Sprintf("its volume %s, PersistentVolume %s, is bound to a claim in another namespace", owner.Volume, volume.Name)
	}
	head := fmt.Sprintf("its volume %s, PersistentVolume %s, is bound to claim %s/%s", owner.Volume, volume.Name, claim.Namespace, claim.Name)
	pod := PodOf(claim)
	switch {
	case pod != nil:
	case m.Ephemeral && (WasAdoptedFrom(volume, claim) || all.finder.restoreOf(claim) != nil):
		return ""
	default:
		return head + "; only a pod with that claim can take the agent, until the claim is deleted" + retainFirst(volume)
	}
	if all.finder.runsAgent(pod.UID, owner.Agent) {
		return ""
	}
	return head + " of pod " + pod.Name + ", which has yet to take the agent or to end"
}

// runsAgent reports whether a pod is an agent's holder, or the holder under an earlier pool or name whose end alone the agent waits for.
func (f Finder) runsAgent(pod types.UID, agent roster.AgentKey) bool {
	holder := f.Ledger.Holder(pod)
	if holder == nil {
		return false
	}
	bound := f.Ledger.BoundPods(agent)
	return holder.Agent == agent || (len(bound) == 1 && bound[0].UID == pod)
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
// Where that volume has yet to be restored, it has the restored claim, for which VolumeBinding then has it provisioned.
func Mounted(pod *corev1.Pod, uses []Use) *corev1.Pod {
	mounted := *pod
	mounted.Spec.Volumes = slices.Clone(pod.Spec.Volumes)
	for _, use := range uses {
		m := use.Mount
		_, anothers := OwnerOf(m.Given)
		switch {
		case use.IsRestoredElsewhere():
			Claimed(&mounted, m.Name).VolumeSource = claimSource(use.Restoring.Name)
		case use.Own == nil && anothers:
			mounted.Spec.Volumes = slices.DeleteFunc(mounted.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == m.Name })
		case use.Own != nil && (!IsBoundTo(use.Own, m.Claim) || m.Claim.Status.Phase != corev1.ClaimBound):
			Claimed(&mounted, m.Name).VolumeSource = claimSource(standInPrefix + use.Own.Name)
		}
	}
	return &mounted
}

func claimSource(name string) corev1.VolumeSource {
	return corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: name}}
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
