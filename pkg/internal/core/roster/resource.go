package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Within returns a copy of an AgentPool's pool that can have only what a tenant is granted, and that leaves to the file's pools the pods that they select.
func (p *Pool) Within(t *Tenant, file *Roster) *Pool {
	bound, needs := *p, map[*Needs]*Needs{}
	bound.Tenant, bound.yieldsTo, bound.byName = t, file.index.byNamespace[p.Namespace], make(map[string]*Agent, len(p.Agents))
	bindAll := func(own []*Agent) []*Agent {
		agents := make([]*Agent, len(own))
		for i, a := range own {
			if needs[a.Needs] == nil {
				needs[a.Needs] = t.bind(a.Needs)
			}
			agents[i] = &Agent{Name: a.Name, Priority: a.Priority, FailoverAfter: a.FailoverAfter, Needs: needs[a.Needs], Overrides: a.Overrides, index: a.index, params: a.params, nodeParams: a.nodeParams}
		}
		return agents
	}
	bound.Agents, bound.Disabled = bindAll(p.Agents), bindAll(p.Disabled)
	for _, agent := range bound.Agents {
		bound.byName[agent.Name] = agent
	}
	return &bound
}

// Clash says which of a pool's names another pool of its namespace has already, or returns "".
func (p *Pool) Clash(other *Pool) (at *Path, message string) {
	const written = "the pool %s already has the %s name %s in this namespace; choose another"
	switch {
	case p.Deployment != "" && p.Deployment == other.Deployment:
		return PoolSpec.Field("deployment"), fmt.Sprintf(written, other.Name, "Deployment", text.Quote(p.Deployment))
	case p.Service != "" && p.Service == other.Service:
		return PoolSpec.Field("dns").Field("serviceName"), fmt.Sprintf(written, other.Name, "Service", text.Quote(p.Service))
	}
	return nil, ""
}

// With returns the roster of a file with the pools of custom resources added, after its own.
// Unlisted is set if there may be more of those than have been read.
func (r *Roster) With(pools []*Pool, unlisted bool) *Roster {
	merged := *r
	merged.file, merged.Unlisted = r, unlisted
	merged.Pools = slices.Concat(r.Pools, slices.SortedFunc(slices.Values(pools), func(a, b *Pool) int {
		return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
	}))
	merged.index = indexPools(merged.Pools)
	return &merged
}

// File returns the part of a roster that the file declares.
func (r *Roster) File() *Roster { return cmp.Or(r.file, r) }

// SameFor reports whether two rosters say the same of a pool. The edits of other pools' resources make no difference.
func (r *Roster) SameFor(pool PoolKey, other *Roster) bool {
	return r.File() == other.File() && r.Pool(pool) == other.Pool(pool)
}

// MayLack reports whether a namespace may have pools that have yet to be read.
func (r *Roster) MayLack(namespace string) bool {
	return r.Unlisted && r.TenantOf(namespace) != Revoked
}

// In returns the pools of a namespace, in roster order. The caller must not change them.
func (r *Roster) In(namespace string) []*Pool { return r.index.byNamespace[namespace] }

// SelectsAndNames reports whether two versions of a pool select the same pods and enable the same agents.
func (p *Pool) SelectsAndNames(other *Pool) bool {
	return other != nil && p.SelectorHash == other.SelectorHash && len(p.Agents) == len(other.Agents) &&
		!slices.ContainsFunc(p.Agents, func(a *Agent) bool { return other.Find(a.Name) == nil })
}
