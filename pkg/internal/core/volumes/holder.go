package volumes

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Unadopted returns the volumes that a holder runs on and that have yet to be made its agent's. It also says why one of them cannot be.
func (f Finder) Unadopted(pool *roster.Pool, h *ledger.Holder) (uses []Use, why string) {
	mounts := f.MountsOf(pool, h.Pod)
	for _, name := range pool.Volumes {
		if !slices.ContainsFunc(mounts.List, func(m Mount) bool { return m.Name == name }) {
			why = mounts.Template
		}
	}
	for _, m := range mounts.List {
		if m.Given == nil || m.Given.DeletionTimestamp != nil || !IsBoundTo(m.Given, m.Claim) {
			continue // the caches are behind, or the holder is ending
		}
		use, problem := f.adoption(pool, h, m)
		if use != nil {
			uses = append(uses, *use)
		}
		why = cmp.Or(problem, why)
	}
	return uses, why
}

// adoption returns nil if nothing is to be written for the volume that a holder runs on.
func (f Finder) adoption(pool *roster.Pool, h *ledger.Holder, m Mount) (use *Use, why string) {
	owner := Owner{h.Agent, m.Name}
	c := f.claimantOf(owner)
	own, problem := f.usable(owner, c)
	_, owned := OwnerOf(m.Given)
	hasChosenAnother := c.disk != nil && (c.disk.assigned || c.disk.lineage.Replaces)
	switch {
	case owned && !c.enabled:
		return nil, "" // the agent has been removed or disabled, or has taken the volume to another pool
	case !owned && c.disk != nil && c.disk.name == m.Given.Name && (c.disk.lost || problem == ""):
		return &Use{Mount: m, Own: m.Given, finder: f}, ""
	case owned && !f.mayOwn(owner, m.Given) && !hasChosenAnother:
		return nil, fmt.Sprintf("its pod has PersistentVolume %s, whose owner %s. Delete the pod, or correct the annotation %s%s",
			m.Given.Name, describeOwner(m.Given, pool.Namespace), OwnerKey, retainFirst(m.Given))
	case problem != "":
		return nil, problem
	case c.disk.pendingClaim() != nil:
		return nil, fmt.Sprintf("its volume %s is that of claim %s, and its pod has %s. Delete the pod, and the next one gets the agent's%s", m.Name, c.disk.name, m.Given.Name, retainFirst(m.Given))
	case own != nil && own.Name != m.Given.Name:
		return nil, fmt.Sprintf("its volume %s is PersistentVolume %s, and its pod has %s. Delete the pod, and the next one gets the agent's%s", m.Name, own.Name, m.Given.Name, retainFirst(m.Given))
	case own == nil && !m.Declared:
		return nil, ""
	case !owned && NotAdoptable(pool, m.Given, m.Claim) != "":
		return nil, NotAdoptable(pool, m.Given, m.Claim)
	case h.Lease == nil || h.Lease.Claim.Volumes[m.Name] != m.Given.Name:
		return &Use{Mount: m, Own: own, finder: f}, ""
	}
	return nil, ""
}

// IsKeptByItsClaims reports whether a waiting pod cannot take an agent that another pod of its template could.
func (all *Mounts) IsKeptByItsClaims(agent string) bool {
	_, why := all.For(agent)
	_, whyNoPod := all.ForAnyPod(agent)
	return why != "" && whyNoPod == ""
}

// Expendable reports whether a waiting pod has an ephemeral volume, or the name of a claim, that its replacement would be better off without, and none that is an agent's would go with it.
func (all *Mounts) Expendable() bool {
	atRisk := func(m Mount) bool {
		_, owned := OwnerOf(m.Given)
		return owned && m.Given.Spec.PersistentVolumeReclaimPolicy != corev1.PersistentVolumeReclaimRetain
	}
	return all.Template == "" && !all.NotAdoptable && !slices.ContainsFunc(all.List, atRisk) &&
		slices.ContainsFunc(all.List, func(m Mount) bool { return (m.Ephemeral && m.Committed()) || (m.obstacle != nil && all.isReplaceable) })
}
