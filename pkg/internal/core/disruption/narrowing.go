package disruption

import (
	"fmt"
	"slices"
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// delayNarrowing spares the holders that the grants leave out, if there is more than one, until
// the grant's removalDelay has passed. Nothing that a tenant declares changes that time.
func (p *pass) delayNarrowing() {
	grant, record := p.in.Pool.Tenant, &p.out.Record
	if p.in.RosterMayBeStale || p.in.Eventually {
		return
	}
	if !slices.ContainsFunc(p.out.Findings, isDueForItsGrant) {
		record.Narrowing = nil
		return
	}
	delay := p.in.View.Roster.GrantRemovalDelay(grant)
	if record.Narrowing == nil || record.Narrowing.Grant != grant.Hash() {
		record.Narrowing = nil
		if delay == 0 || !p.severalAreLeftOut() {
			return
		}
		record.Narrowing = &Narrowing{Since: p.in.Now.Unix(), Grant: grant.Hash()}
	}
	until := time.Unix(record.Narrowing.Since, 0).Add(delay)
	if !p.in.Now.Before(until) {
		return
	}
	p.again(until.Sub(p.in.Now))
	for i, f := range p.out.Findings {
		if isDueForItsGrant(f) && !p.isDisabled(f.Holder.Agent.Name) {
			p.out.Findings[i].Spared = fmt.Sprintf("the scheduler's tenants leave out more than one holder, which may be a mistake, so their removalDelay holds it until %s. "+
				"The scheduler's administrator can undo the edit, or delete the pod now", until.UTC().Format(time.RFC3339))
		}
	}
}

// severalAreLeftOut looks at every tenant's pools, since one typo can cost each of many pools or namespaces a single holder.
func (p *pass) severalAreLeftOut() bool {
	leftOut := 0
	for _, pool := range p.in.View.Roster.Pools {
		if pool.Tenant == nil {
			continue
		}
		view := p.in.View
		if pool.PoolKey != p.in.Pool.PoolKey {
			view = p.in.Cluster.PoolView(pool.PoolKey)
		}
		for agent, h := range view.Holders {
			why, narrowed := pool.Tenant.Excludes(h.Needs, p.in.Cluster.Node(h.Pod.Spec.NodeName), h.Devices)
			if agent.Pool == pool.PoolKey && why != "" && narrowed && isEvictable(h) {
				leftOut++
			}
			if leftOut > 1 {
				return true
			}
		}
	}
	return false
}

func isDueForItsGrant(f Finding) bool { return f.Cause == NotGranted && f.Spared == "" }

func isEvictable(h *ledger.Holder) bool {
	return h.Pod.DeletionTimestamp == nil && whyIrreplaceable(h) == ""
}
