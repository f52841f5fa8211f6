package volumes

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Unadopted returns the volumes that a holder runs on and that have yet to be made its agent's. It also says why one of them cannot be.
func (f Finder) Unadopted(pool *roster.Pool, h *ledger.Holder) (uses []Use, why string) {
	mounts := f.MountsOf(pool, h.Pod)
	if len(mounts.List) < len(pool.Volumes) {
		why = mounts.Template
	}
	for _, m := range mounts.List {
		if m.Given == nil || m.Given.DeletionTimestamp != nil || !IsBoundTo(m.Given, m.Claim) {
			continue // the caches are behind, or the holder is ending
		}
		owner := Owner{h.Agent, m.Name}
		own, problem := f.Own(owner)
		_, owned := OwnerOf(m.Given)
		switch {
		case owned && !pool.Declares(h.Agent.Name):
			// The agent has been removed, or has taken the volume to another pool.
		case f.Recorded(owner) == m.Given.Name && !owned:
			uses = append(uses, Use{m, m.Given})
		case owned && !f.Owns(owner, m.Given):
			why = fmt.Sprintf("its pod has PersistentVolume %s, whose owner is %s. Delete the pod, or correct the annotation %s", m.Given.Name, roster.Quote(m.Given.Annotations[OwnerKey]), OwnerKey)
		case problem != "":
			why = problem
		case own != nil && own.Name != m.Given.Name:
			why = fmt.Sprintf("its volume %s is PersistentVolume %s, and its pod has %s. Delete the pod, and the next one gets the agent's", m.Name, own.Name, m.Given.Name)
		case !owned && NotAdoptable(pool, m.Given, m.Claim) != "":
			why = NotAdoptable(pool, m.Given, m.Claim)
		case h.Lease == nil || h.Lease.Claim.Volumes[m.Name] != m.Given.Name:
			uses = append(uses, Use{m, own})
		}
	}
	return uses, why
}

// Expendable reports whether a waiting pod has an ephemeral volume that its replacement would be better off without, and none that is an agent's would go with it.
func (all *Mounts) Expendable() bool {
	atRisk := func(m Mount) bool {
		_, owned := OwnerOf(m.Given)
		return owned && m.Given.Spec.PersistentVolumeReclaimPolicy != corev1.PersistentVolumeReclaimRetain
	}
	return all.Template == "" && !all.NotAdoptable && !slices.ContainsFunc(all.List, atRisk) &&
		slices.ContainsFunc(all.List, func(m Mount) bool { return m.Ephemeral && m.Committed() })
}
