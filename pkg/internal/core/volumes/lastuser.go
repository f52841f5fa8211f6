package volumes

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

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
	if claim == nil || claim.Spec.VolumeName == "" || claim.DeletionTimestamp != nil {
		return nil
	}
	for _, record := range f.Ledger.ClaimsOfPodsNamed(types.NamespacedName{Namespace: claim.Namespace, Name: podName}) {
		// A Lease that v0.2.0 wrote, or that was rebuilt from a pod, has only the pod's name to go by.
		byName := len(record.OrdinalClaims) == 0 && !f.predatesNamespace(record)
		if _, adopted := record.Volumes[volume]; !adopted && (byName || record.OrdinalClaims[volume] == claim.UID) {
			return record
		}
	}
	return nil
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
	switch last := all.finder.lastUser(pod.Labels[appsv1.StatefulSetPodNameLabel], m.Name, m.Claim); {
	case last == nil:
		return "", ""
	case all.pool.Find(last.Agent) != nil:
		return last.Agent, ""
	case all.pool.Declares(last.Agent):
		return "", fmt.Sprintf("this pod's claim %s has the data of %s, which is disabled; enable that agent", m.Claim.Name, last.Agent)
	default:
		return "", fmt.Sprintf("this pod's claim %s has the data of %s, which is not an agent of the pool; declare it again, or let another agent have that data with kubectl delete lease %s -n %s",
			m.Claim.Name, last.Agent, last.LeaseName(), all.finder.Ledger.Roster().LeaseNamespace)
	}
}

// dataElsewhere says which other claim has the data of an agent that has no volume of its own, or returns "".
func (all *Mounts) dataElsewhere(agent string, m Mount) string {
	if !m.ordinal || all.Agent == agent {
		return ""
	}
	last := all.finder.Ledger.LastClaim(all.pool.Agent(agent))
	if last == nil {
		return ""
	}
	claim := all.finder.Lookup.Claim(all.pool.Namespace, m.Name+"-"+last.Pod.Name)
	if user := all.finder.lastUser(last.Pod.Name, m.Name, claim); user == nil || user.Agent != agent {
		return ""
	}
	return fmt.Sprintf("its data is in claim %s, so only pod %s can take it; bring that pod back, or delete the claim if you no longer need the data", claim.Name, last.Pod.Name)
}
