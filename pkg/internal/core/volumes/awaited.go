package volumes

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// AwaitedClaim is a claim that has yet to be made for a pod, or to get a volume.
type AwaitedClaim struct {
	Pod   *corev1.Pod
	Claim string
	// Subject is the object whose events say why: the claim, or the pod if that does not exist.
	Subject types.UID
	// IsRestored is set if it is to get an agent's data from a backup.
	IsRestored bool
}

// AwaitedClaims returns those of a waiting pod, or a restored claim that it may be waiting for.
func (f Finder) AwaitedClaims(pool *roster.Pool, pod *corev1.Pod) (awaited []AwaitedClaim) {
	for _, m := range f.MountsOf(pool, pod).List {
		switch {
		case m.obstacle != nil:
		case m.Claim == nil:
			awaited = append(awaited, AwaitedClaim{Pod: pod, Claim: ClaimName(pod, Claimed(pod, m.Name)), Subject: pod.UID})
		case isBeingProvisioned(m.Claim):
			awaited = append(awaited, AwaitedClaim{Pod: pod, Claim: m.Claim.Name, Subject: m.Claim.UID, IsRestored: f.restoreOf(m.Claim) != nil})
		case m.Ephemeral:
			if restored := f.firstBeingRestored(pool, m.Name); restored != nil {
				awaited = append(awaited, AwaitedClaim{Pod: pod, Claim: restored.Name, Subject: restored.UID, IsRestored: true})
			}
		}
	}
	return awaited
}

// firstBeingRestored returns the first by name of the restored claims of a pool's agents whose volumes are being provisioned, or nil.
func (f Finder) firstBeingRestored(pool *roster.Pool, volume string) (first *corev1.PersistentVolumeClaim) {
	for _, claim := range f.Lookup.MarkedClaims(pool.Namespace, "") {
		isOfPool := slices.ContainsFunc(AgentsOfClaim(claim), func(agent string) bool { return pool.Declares(pool.NameNow(agent)) })
		if isBeingProvisioned(claim) && markOf(claim).Volume == volume && isOfPool && (first == nil || claim.Name < first.Name) {
			first = claim
		}
	}
	return first
}

// isBeingProvisioned goes by an annotation that stays after a failure, unlike the selected node.
func isBeingProvisioned(claim *corev1.PersistentVolumeClaim) bool {
	return claim.Spec.VolumeName == "" && metav1.HasAnnotation(claim.ObjectMeta, storagehelpers.AnnStorageProvisioner)
}
