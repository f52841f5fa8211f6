package volumes

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// AbsentPods returns the pods that the ledger lacks, and whose ephemeral claims have or had an agent's volume, each with that agent.
func (f Finder) AbsentPods(namespace string) map[ledger.PodRef]roster.AgentKey {
	absent := map[ledger.PodRef]roster.AgentKey{}
	if f.Lookup == nil {
		return absent
	}
	for _, claim := range f.Lookup.ClaimsIn(namespace) {
		pod := PodOf(claim)
		if pod == nil || claim.DeletionTimestamp != nil || f.Ledger.Pod(pod.UID) != nil {
			continue
		}
		if owner, _ := OwnerOf(f.Lookup.Volume(claim.Spec.VolumeName)); owner.Agent.Pool.Namespace == namespace {
			absent[*pod] = owner.Agent
		}
	}
	return absent
}

// IsSpent reports whether a pod has ended, and each volume that follows an agent would outlive it.
func (f Finder) IsSpent(pool *roster.Pool, pod *corev1.Pod) bool {
	if !kube.HasPodEnded(pod) || pod.DeletionTimestamp != nil {
		return false
	}
	return !slices.ContainsFunc(f.MountsOf(pool, pod).List, func(m Mount) bool {
		_, owned := OwnerOf(m.Given)
		isRetained := owned && m.Given.Spec.PersistentVolumeReclaimPolicy == corev1.PersistentVolumeReclaimRetain
		return m.Ephemeral && m.Committed() && !isRetained
	})
}
