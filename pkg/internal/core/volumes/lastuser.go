package volumes

import (
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// A StatefulSet's claim outlives its pod. If its volume has not been adopted, the claim itself goes back to the agent that
// last used it. Only the Leases tell which that is, and nothing is written to the claim or the volume.

// isOrdinalClaim reports whether one of a pod's volumes comes from a StatefulSet's claim template.
func isOrdinalClaim(pod *corev1.Pod, volume *corev1.Volume) bool {
	podName := pod.Labels[appsv1.StatefulSetPodNameLabel]
	return podName != "" && volume.PersistentVolumeClaim != nil && volume.PersistentVolumeClaim.ClaimName == volume.Name+"-"+podName
}

// HasOrdinalClaims reports whether a pod has claims that no other pod of its StatefulSet can have.
func HasOrdinalClaims(pod *corev1.Pod) bool {
	for i := range pod.Spec.Volumes {
		if isOrdinalClaim(pod, &pod.Spec.Volumes[i]) {
			return true
		}
	}
	return false
}

// lastUser returns the record of the agent whose data a StatefulSet's claim has, or nil. The claim may be nil.
func (f Finder) lastUser(podName, volume string, claim *corev1.PersistentVolumeClaim) *ledger.Claim {
	if claim == nil || (claim.Spec.VolumeName == "" && !hasSource(claim)) || claim.DeletionTimestamp != nil {
		return nil
	}
	for _, record := range f.Ledger.ClaimsOfPodsNamed(types.NamespacedName{Namespace: claim.Namespace, Name: podName}) {
		// A Lease that v0.2.0 wrote, or that was rebuilt from a pod, has only the pod's name to go by.
		byName := len(record.OrdinalClaims) == 0 && !f.predatesNamespace(record)
		isSameClaim := record.OrdinalClaims[volume] == claim.UID || (record.OrdinalClaims[volume] != "" && f.hasComeBack(claim))
		if adopted := record.Volumes[volume] != ""; !adopted && (byName || isSameClaim) {
			return record
		}
	}
	return nil
}

// hasComeBack reports whether a claim had data when it was made, as a restored one has.
func (f Finder) hasComeBack(claim *corev1.PersistentVolumeClaim) bool {
	volume := f.Lookup.Volume(claim.Spec.VolumeName)
	return hasSource(claim) || (volume != nil && volume.Annotations[storagehelpers.AnnDynamicallyProvisioned] != "" && !wasMadeFor(volume, claim))
}

// predatesNamespace reports whether a claim was made in an earlier namespace of the same name. An epoch is at least the time of its claim.
func (f Finder) predatesNamespace(record *ledger.Claim) bool {
	namespace := f.Lookup.Namespace(record.Pod.Namespace)
	return namespace != nil && record.Epoch > 0 && record.Epoch < namespace.CreationTimestamp.UnixMilli()
}

// tieToLastUser names the agent whose data is in a claim with no owner, or says why the pod can take no agent.
func (all *Mounts) tieToLastUser(pod *corev1.Pod, m Mount) (agent, why string) {
	if !m.ordinal || pod.Spec.NodeName != "" {
		return "", ""
	}
	last := all.finder.lastUser(pod.Labels[appsv1.StatefulSetPodNameLabel], m.Name, m.Claim)
	if last == nil {
		return "", ""
	}
	switch agent = nameIn(all.pool, last.Agent, []string{last.Formerly}); {
	case all.pool.Find(agent) != nil:
		return agent, ""
	case all.pool.Declares(agent):
		return "", fmt.Sprintf("this pod's claim %s has the data of %s, which is disabled; enable that agent", m.Claim.Name, agent)
	default:
		return "", fmt.Sprintf("this pod's claim %s has the data of %s, which is not an agent of the pool; declare it again, or let another agent have that data with kubectl delete lease %s -n %s",
			m.Claim.Name, last.Agent, last.LeaseName(), all.finder.Ledger.Roster().LeaseNamespace)
	}
}

// ordinalData returns the StatefulSet's claim that has an agent's data, and the name of its pod. It is nil if there is none, or if its volume has an owner.
func (f Finder) ordinalData(owner Owner) (claim *corev1.PersistentVolumeClaim, podName string) {
	last := f.Ledger.LastClaim(owner.Agent)
	if last == nil {
		return nil, ""
	}
	claim = f.Lookup.Claim(last.Pod.Namespace, owner.Volume+"-"+last.OwnPodName())
	if user := f.lastUser(last.OwnPodName(), owner.Volume, claim); user == nil || user.Agent != last.Agent {
		return nil, ""
	}
	volume := f.Lookup.Volume(claim.Spec.VolumeName)
	if _, owned := OwnerOf(volume); owned || markOf(claim).Volume != "" || (volume == nil && claim.Spec.VolumeName != "" && f.Lookup.Complete()) {
		return nil, ""
	}
	return claim, last.OwnPodName()
}

// hasOrdinalData reports whether an agent's data is in a StatefulSet's claim, so that it must inherit no disk.
func (f Finder) hasOrdinalData(owner Owner) bool {
	if f.Lookup == nil {
		last := f.Ledger.LastClaim(owner.Agent)
		return last != nil && last.OrdinalClaims[owner.Volume] != "" && last.Volumes[owner.Volume] == ""
	}
	claim, _ := f.ordinalData(owner)
	return claim != nil
}

// IsLastUser reports whether a Lease's claim is what tells whose data some claim of a StatefulSet has. The Lease need not record that claim.
func (f Finder) IsLastUser(record *ledger.Claim) bool {
	if f.Lookup == nil || !record.MayBeOrdinal() {
		return false
	}
	return slices.ContainsFunc(f.Lookup.ClaimsIn(record.Pod.Namespace), func(claim *corev1.PersistentVolumeClaim) bool {
		volume, isPods := strings.CutSuffix(claim.Name, "-"+record.OwnPodName())
		return isPods && f.lastUser(record.OwnPodName(), volume, claim) == record
	})
}

// dataElsewhere says which other claim has the data of an agent that has no volume of its own, or returns "".
func (all *Mounts) dataElsewhere(agent string, m Mount) string {
	if !m.ordinal || all.Agent == agent {
		return ""
	}
	if claim, podName := all.finder.ordinalData(Owner{all.pool.Agent(agent), m.Name}); claim != nil {
		return whyOnlyPod(claim, podName)
	}
	return ""
}

// DataInAbsentPod says which claim has an agent's data if that claim's pod is not among those that exist, or returns "".
func (all *Mounts) DataInAbsentPod(agent string, existing sets.Set[string]) string {
	for _, m := range all.List {
		if claim, podName := all.finder.ordinalData(Owner{all.pool.Agent(agent), m.Name}); m.ordinal && claim != nil && !existing.Has(podName) {
			return whyOnlyPod(claim, podName)
		}
	}
	return ""
}

func whyOnlyPod(claim *corev1.PersistentVolumeClaim, podName string) string {
	return fmt.Sprintf("its data is in claim %s, so only pod %s can take it; bring that pod back by scaling its StatefulSet up", claim.Name, podName)
}
