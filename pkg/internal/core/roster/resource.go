package roster

import (
	"cmp"
	"slices"
	"strings"
)

// Within returns a copy of an AgentPool's pool that can have only what a tenant is granted, and that leaves to the file's pools the pods that they select.
func (p *Pool) Within(t *Tenant, file *Roster) *Pool {
	boundNeeds := map[*Needs]*Needs{}
	bindAll := func(agents []*Agent) []*Agent {
		bound := make([]*Agent, len(agents))
		for i, agent := range agents {
			if boundNeeds[agent.Needs] == nil {
				boundNeeds[agent.Needs] = t.bind(agent.Needs)
			}
			bound[i] = NewAgent(*agent)
			bound[i].Needs = boundNeeds[agent.Needs]
		}
		return bound
	}
	bound := *p
	bound.Tenant = t
	bound.yieldsTo = file.In(p.Namespace)
	bound.Generators = make([]*Generator, len(p.Generators))
	for i, generator := range p.Generators {
		bound.Generators[i] = generator.within(t)
	}
	bound.SetAgents(bindAll(p.Agents), bindAll(p.Disabled), p.frozenAgents)
	return &bound
}

// With returns the roster of a file with the pools of custom resources added, after its own.
// Unlisted is set if there may be more of those than have been read.
func (r *Roster) With(pools []*Pool, unlisted bool) *Roster {
	merged := *r
	merged.file = r
	merged.Unlisted = unlisted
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

// AddedTo returns the agents that the pool enables and an earlier version, which may be nil, does not. It reports
// whether that is all that has changed about which pods the pool selects, and which names it has.
func (p *Pool) AddedTo(earlier *Pool) (added []string, isAll bool) {
	if earlier == nil || p.SelectorHash != earlier.SelectorHash || !p.hasSameFormerNames(earlier) {
		return nil, false
	}
	for _, agent := range p.Agents {
		if earlier.Find(agent.Name) == nil {
			added = append(added, agent.Name)
		}
	}
	return added, len(p.Agents) == len(earlier.Agents)+len(added)
}
