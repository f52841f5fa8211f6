package volumes

import (
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// An agent that has formerly, and no disk under its own name, is a claimant in the family of its former name. The disk that it gets
// there is marked with its own name, and keeps the former one in its lineage for as long as the roster has it.

// heirsOf returns a claimant for each such agent.
func (f Finder) heirsOf(of family, records []*ledger.Claim) (heirs []*claimant) {
	for _, pool := range f.Ledger.Roster().In(of.namespace) {
		renamed := pool.Renamed(of.agent)
		if renamed == nil {
			continue
		}
		own := f.resolveAmong(family{namespace: of.namespace, agent: renamed.Name, volume: of.volume}, nil).claimantIn(pool.Name)
		if own.hasNothing() || own.mayYieldTo(of.agent) {
			heir := newClaimant(pool, renamed.Name, of, records)
			heir.underOwnName = own.disk
			heirs = append(heirs, heir)
		}
	}
	return heirs
}

// mayYieldTo reports whether a disk under the agent's former name could count for more than the one that it has: that is lost, or an earlier agent's.
func (c *claimant) mayYieldTo(former string) bool {
	d := c.disk
	return d != nil && (d.lost || (d.lineage.Retired && !slices.Contains(d.lineage.Formerly, former)))
}

// settleRename decides between an heir's disks under both names. It also disputes a disk that is in doubt.
func (c *claimant) settleRename() {
	d, other := c.disk, c.underOwnName
	switch {
	case d == nil || d.assigned || d.lineage.Replaces:
	case d.isInDoubt:
		c.dispute(d)
	case other == nil || other.isHollow():
	case !other.lost:
		c.dispute(d, other)
	case d.restore == nil:
		c.disk = nil // only a backup from before the rename stands in for the lost one
	}
}

func (c *claimant) dispute(disks ...*disk) {
	for _, d := range disks {
		d.disputed = true
	}
	c.disk = nil
	c.disputed = disks
}

// yieldToFormerName takes a claimant's disk from it if the family of its former name has a say.
func (f Finder) yieldToFormerName(r *resolution, c *claimant) {
	former := r.family
	former.agent = c.pool.FormerName(c.agent)
	if c.agent != r.agent || former.agent == "" || !c.mayYieldTo(former.agent) {
		return
	}
	if heir := f.resolveAmong(former, f.heirsOf).claimantIn(c.pool.Name); heir.disk != nil || len(heir.disputed) > 0 {
		c.disk.disputed = true
		c.disk = nil
	}
}

// isOfFamily reports whether a disk with those marks is the family's. One that formerly has carried off is so again once no pool can have
// its new name's agent. If some other pool can, it is so only in doubt, and only if its own pool has the former name back.
func (f Finder) isOfFamily(of family, owner Owner, known lineage.Volume) (isOfFamily, isInDoubt bool) {
	switch {
	case owner.Volume != of.volume || owner.Agent.Pool.Namespace != of.namespace:
		return false, false
	case owner.Agent.Name == of.agent:
		return true, false
	case !slices.Contains(known.Formerly, of.agent):
		return false, false
	}
	r := f.Ledger.Roster()
	declaring := lineage.PoolsDeclaring(r, of.namespace, owner.Agent.Name)
	mayHaveNewName := func(pool *roster.Pool) bool {
		return pool.Declares(pool.NameNow(owner.Agent.Name)) && !known.IsStillBeside(pool, declaring)
	}
	if !r.MayLack(of.namespace) && !slices.ContainsFunc(r.In(of.namespace), mayHaveNewName) {
		return true, false
	}
	isInDoubt = slices.ContainsFunc(lineage.PoolsDeclaring(r, of.namespace, of.agent), func(pool *roster.Pool) bool {
		isItsPool := pool.Name == owner.Agent.Pool.Name || pool.SelectorHash == known.Selector
		return isItsPool && !mayHaveNewName(pool)
	})
	return isInDoubt, isInDoubt
}

// isUnderFormerName reports whether a Lease names a volume that is in the family of the agent's former name. That is no loss.
// It may have that name still or again, or one from a rename that has been corrected.
func (f Finder) isUnderFormerName(record *ledger.Claim, name string) bool {
	if f.Lookup == nil {
		return false
	}
	volume := f.Lookup.Volume(name)
	isInFamilyOf := func(agent string) bool {
		owner, isOwned := OwnerOf(volume)
		if !isOwned {
			return false
		}
		isOfFamily, _ := f.isOfFamily(family{namespace: record.Pod.Namespace, agent: agent, volume: owner.Volume}, owner, lineageOf(volume))
		return isOfFamily
	}
	return slices.ContainsFunc(f.poolsNowOf(record), func(pool *roster.Pool) bool {
		former := pool.FormerName(record.Agent)
		return former != "" && (record.RenamedTo == former || isInFamilyOf(former))
	})
}

// poolsNowOf returns the pool of a Lease if that still declares its agent, and otherwise those to which the agent may have gone.
func (f Finder) poolsNowOf(record *ledger.Claim) []*roster.Pool {
	r := f.Ledger.Roster()
	if r.Declares(record.AgentKey()) {
		return []*roster.Pool{r.Pool(record.AgentKey().Pool)}
	}
	return lineage.PoolsDeclaring(r, record.Pod.Namespace, record.Agent)
}

// namesOver returns an agent's name, and then its former one if it has any.
func (f Finder) namesOver(agent roster.AgentKey) []string {
	if former := f.Ledger.Roster().FormerName(agent); former != "" {
		return []string{agent.Name, former}
	}
	return []string{agent.Name}
}

// nameIn returns what a pool calls the agent that was marked with a name, and that had those before.
func nameIn(pool *roster.Pool, marked string, formerly []string) string {
	for _, name := range slices.Backward(append(slices.Clip(formerly), marked)) {
		if now := pool.NameNow(name); pool.Declares(now) {
			return now
		}
	}
	return marked
}
