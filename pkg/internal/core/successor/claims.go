package successor

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// whyClaimIsMissing is for a successor that exists. The room that the holder's own claims give up does not count, since the pod
// that its ReplicaSet makes in its place wants that too.
func (f *Forecast) whyClaimIsMissing(r Replacement) string {
	isEphemeral := func(volume corev1.Volume) bool { return volume.Ephemeral != nil }
	if !r.Exists || f.pool.Volumes == nil || !slices.ContainsFunc(r.Next.Spec.Volumes, isEphemeral) {
		return ""
	}
	lookup := f.pool.Volumes()
	if lookup == nil || !lookup.Complete() {
		return ""
	}
	lacking := volumes.Without(r.Next, func(volume corev1.Volume) bool {
		claim := lookup.Claim(r.Next.Namespace, volumes.ClaimName(r.Next, &volume))
		return !isEphemeral(volume) || (claim != nil && metav1.IsControlledBy(claim, r.Next))
	})
	if len(lacking.Spec.Volumes) == 0 {
		return ""
	}
	subject := "the claim of the next pod's volume " + lacking.Spec.Volumes[0].Name
	onlyVolumes := &corev1.Pod{Spec: corev1.PodSpec{Volumes: lacking.Spec.Volumes}}
	for _, a := range accountsOf(f.quotas.quotas) {
		if why := a.whyExceeded(claimUsage(a.quota, onlyVolumes)); why != "" {
			return subject + " cannot be created: " + why + " by one pod's claims"
		}
	}
	return subject + " has yet to be created; if that lasts, see the events of pod " + r.Next.Name
}
