package volumes

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// claimant is one pool's agent of a family.
type claimant struct {
	pool *roster.Pool
	// agent is not the family's name if that is the one which it had formerly.
	agent   string
	enabled bool
	// afresh is set if a person has let it start with an empty volume.
	afresh bool

	// disk is nil if it has none, or has to wait.
	disk *disk
	// tentative is set if the disk is its only once a pod starts on it, since its pool does not ask for that volume, it is disabled, or a disabled agent lends it.
	tentative bool
	// disputed is the disks that may be its own, if it has to wait. They are twins if each is marked as exactly its own.
	disputed []*disk
	twins    bool
	// isOffered is set if they are only superseded or lost ones. A disk under its former name then comes first.
	isOffered bool
	// rivals is the other agents whose one of those may be.
	rivals []roster.AgentKey
	// underOwnName is nil unless the family is that of the agent's former name, and it has this disk in its own.
	underOwnName *disk
	// prospects is the disks that a disabled agent might get once it is enabled.
	prospects []*disk
	// replacements is the disks that have taken, under another name of its pool, the place of a lost one that its Lease names.
	replacements []*disk
	// decided is set once no weaker evidence counts for it.
	decided bool
}

func newClaimant(pool *roster.Pool, agent string, of family, records []*ledger.Claim) *claimant {
	return &claimant{pool: pool, agent: agent, enabled: pool.Find(agent) != nil, afresh: startsAfresh(pool, of.volume, records)}
}

// hasNothing reports whether neither a disk nor a person has a say in what the agent starts with.
func (c *claimant) hasNothing() bool {
	return (c.disk == nil || c.disk.isHollow()) && len(c.disputed) == 0 && !c.afresh
}

// resolution says which disk of a family is whose. It depends only on what is stored and on the roster, and not on the edits that led there.
type resolution struct {
	family
	roster    *roster.Roster
	pools     []*roster.Pool
	claimants []*claimant
	disks     []*disk
}

// evidence reports whether something speaks for a disk being a claimant's.
type evidence func(*claimant, *disk) bool

func anyDisk(*disk) bool { return true }

func hasNameAndSelector(c *claimant, d *disk) bool {
	return hasName(c, d) && (d.lineage.Selector == "" || hasSelector(c, d))
}

// wasRetiredFromPool leaves out the disks that are known to be earlier than another.
func wasRetiredFromPool(c *claimant, d *disk) bool {
	return hasNameAndSelector(c, d) && (len(c.replacements) == 0 || slices.Contains(c.replacements, d))
}

// hasName does not go by the name alone for another installation's disk, since each installation names its own pools.
func hasName(c *claimant, d *disk) bool {
	return c.pool.Name == d.pool && (!d.ofOtherScheduler || hasSelector(c, d))
}

func hasSelector(c *claimant, d *disk) bool {
	return d.lineage.Selector != "" && c.pool.SelectorHash == d.lineage.Selector
}

// resolve matches a family's disks with its agents, by the strongest evidence first. Where the
// evidence that is left fits more than one disk or agent, those agents wait: it never guesses.
func (f Finder) resolve(of family) *resolution {
	r := f.resolveAmong(of, f.heirsOf)
	hasSuperseded := slices.ContainsFunc(r.disks, func(d *disk) bool { return d.superseded })
	for _, c := range r.claimants {
		f.yieldToFormerName(r, c)
		if hasSuperseded && !f.hasOrdinalData(r.ownerOf(c)) {
			r.offerSuperseded(c)
		}
	}
	r.nameRivals()
	return r
}

// resolveAmong adds the claimants of heirsOf, unless that is nil.
func (f Finder) resolveAmong(of family, heirsOf func(family, []*ledger.Claim) []*claimant) *resolution {
	records := f.Ledger.VolumeRecords(of.namespace, of.agent)
	r := &resolution{family: of, roster: f.Ledger.Roster(), disks: f.disksOf(of, records)}
	for _, pool := range lineage.PoolsDeclaring(r.roster, of.namespace, of.agent) {
		r.claimants = append(r.claimants, newClaimant(pool, of.agent, of, records))
	}
	if heirsOf != nil {
		r.claimants = append(r.claimants, heirsOf(of, records)...)
	}
	for _, c := range r.claimants {
		r.pools = append(r.pools, c.pool)
	}
	mountingPod := func(c *claimant, d *disk) *corev1.Pod {
		for _, pod := range f.Ledger.BoundPods(c.pool.Agent(c.agent)) {
			if c.pool.Selects(pod) && d.isMountedBy(pod, of, records) {
				return pod
			}
		}
		return nil
	}
	isRunningOn := func(c *claimant, d *disk) bool { return mountingPod(c, d) != nil }

	// An agent that was there a moment ago comes before one that has been retired, so one that has a disk never inherits another.
	r.matchOwnRecords(records, func(c *claimant, d *disk) bool {
		pod := mountingPod(c, d)
		return pod != nil && pod.DeletionTimestamp == nil && (d.volume == nil || d.volume.DeletionTimestamp == nil)
	})
	for _, c := range r.claimants {
		c.decided = c.decided || f.hasOrdinalData(r.ownerOf(c))
	}
	r.matchCarried((*disk).isCurrent, isRunningOn)
	for _, c := range r.claimants {
		c.decided = c.decided || c.afresh
	}
	r.match(anyDisk, wasRetiredFromPool, nil)
	r.matchCarried(anyDisk, isRunningOn)
	r.setAsideReplaced(records)
	r.matchMoved()
	r.matchMovedReplacements()
	for _, c := range r.claimants {
		if !f.hasOrdinalData(r.ownerOf(c)) {
			r.matchLeftOverRestores(c)
			r.matchSpare(c)
		}
		c.settleRename()
	}
	return r
}

func (r *resolution) ownerOf(c *claimant) Owner { return Owner{c.pool.Agent(c.agent), r.volume} }

// startsAfresh reports whether the last word on a pool's agent is that of a person who has reset its volume.
func startsAfresh(pool *roster.Pool, volume string, records []*ledger.Claim) bool {
	for _, isOwn := range []func(*ledger.Claim) bool{
		func(record *ledger.Claim) bool {
			return record.Pool == pool.Name && record.Selector == pool.SelectorHash
		},
		func(record *ledger.Claim) bool { return record.Selector == pool.SelectorHash },
		func(record *ledger.Claim) bool { return record.Pool == pool.Name },
	} {
		for _, record := range records {
			if name, known := record.Volumes[volume]; known && record.MovedTo == "" && isOwn(record) {
				return name == ""
			}
		}
	}
	return false
}

// matchOwnRecords is for the agents whose pools have not changed. Their Leases settle a tie, and show that a volume has vanished.
func (r *resolution) matchOwnRecords(records []*ledger.Claim, staysOn evidence) {
	for _, c := range r.claimants {
		own := r.openDisks(func(d *disk) bool { return (d.isCurrent() || d.lost) && hasNameAndSelector(c, d) })
		// The Lease under a name that the pool has had before does not know what has replaced a lost disk since.
		isReplacement := func(d *disk) bool {
			isKnownAsLater := d.lineage.Replaces || (d.recorded && d.isCurrent()) || (!d.foreign && r.isRecordedAfter(d, own[0], records))
			return hasSelector(c, d) && isKnownAsLater
		}
		if len(own) == 1 && own[0].lost {
			c.replacements = r.openDisks(isReplacement)
		}
		if len(c.replacements) > 0 {
			own[0].settled = true
			continue
		}
		best := preferStrongest(c, own)
		// A copy that is restored beside a running agent must not stop its next pod.
		if i := slices.IndexFunc(best, func(d *disk) bool { return d.recorded && staysOn(c, d) }); i >= 0 {
			best = best[i : i+1]
		}
		switch {
		case len(best) == 1:
			c.disk = best[0]
		case len(best) > 1:
			c.disputed = best
			c.twins = true
		}
		c.decided = len(own) > 0
		for _, d := range own {
			d.settled = true
			d.passedOver = c.disk != nil && c.disk != d
		}
		r.passOverRetired(c)
	}
}

// matchLeftOverRestores keeps an agent from starting empty, or from being told that its volume has vanished, beside a restored claim that may be its own.
func (r *resolution) matchLeftOverRestores(c *claimant) {
	if c.afresh || len(c.disputed) > 0 || (c.disk != nil && !c.disk.lost) {
		return
	}
	if c.disk != nil {
		c.disputed = r.openDisks(func(d *disk) bool { return d.restore != nil && !r.wasBeside(c, d) })
		if len(c.disputed) > 0 {
			c.disk = nil
		}
		return
	}
	if i := slices.IndexFunc(r.disks, func(d *disk) bool { return d.isHollow() && !r.wasBeside(c, d) }); i >= 0 {
		c.disk = r.disks[i]
	}
}

func (r *resolution) nameRivals() {
	for _, c := range r.claimants {
		for _, other := range r.claimants {
			if other != c && slices.ContainsFunc(other.disputed, func(d *disk) bool { return slices.Contains(c.disputed, d) }) {
				c.rivals = append(c.rivals, other.pool.Agent(other.agent))
			}
		}
	}
}

// matchCarried is for an agent whose pool has another name or another selector now.
func (r *resolution) matchCarried(considered func(*disk) bool, isRunningOn evidence) {
	r.match(considered, isRunningOn, nil)
	r.match(considered, hasSelector, func(c *claimant, d *disk) []*disk {
		// One pool has taken the name of another that is gone, or its selector. Nothing tells which.
		rivals := r.openDisks(func(other *disk) bool {
			hasHeir := slices.ContainsFunc(r.claimants, func(heir *claimant) bool { return !heir.decided && hasSelector(heir, other) })
			return other != d && considered(other) && hasName(c, other) && !hasHeir
		})
		if all := preferPresentNamespace(append(rivals, d)); !slices.Equal(all, []*disk{d}) {
			return all
		}
		return r.doubtNamesake(c, d)
	})
	r.match(considered, hasName, r.doubtNamesake)
}

// doubtNamesake returns the disk if the claimant looks as much like an agent that was beside the disk's own.
func (r *resolution) doubtNamesake(c *claimant, d *disk) []*disk {
	if d.lineage.WasEverBeside(c.pool, r.pools) {
		return []*disk{d}
	}
	return nil
}

// setAsideReplaced is for the lost disks that only a Lease under an earlier name of a pool records, if a later Lease records one that exists.
func (r *resolution) setAsideReplaced(records []*ledger.Claim) {
	for _, d := range r.openDisks(func(d *disk) bool { return d.lost && !d.disputed }) {
		d.settled = slices.ContainsFunc(r.disks, func(other *disk) bool { return r.isRecordedAfter(other, d, records) })
	}
}

// isRecordedAfter reports whether a disk exists, and a later Lease of the same pool under another name has it in place of a lost one.
func (r *resolution) isRecordedAfter(d, lost *disk, records []*ledger.Claim) bool {
	earlier := recordOf(lost, r.family, records)
	if d.volume == nil || earlier == nil || earlier.Selector == "" {
		return false
	}
	return slices.ContainsFunc(records, func(later *ledger.Claim) bool {
		// For a time, each new pod claims the earlier Lease too, which then has no lower epoch.
		isLater := later.Epoch > earlier.Epoch || earlier.MovedTo == later.Pool
		return later.MovedTo == "" && later.Selector == earlier.Selector && isLater && later.Volumes[r.volume] == d.name
	})
}

// matchMoved gives the disks that are nobody's, or a disabled agent's, to the agents that have none.
func (r *resolution) matchMoved() {
	lent := map[*disk]bool{}
	for _, c := range r.claimants {
		if c.disk != nil && !c.enabled && !c.pool.IsFrozen(c.agent) {
			lent[c.disk] = true
			c.disk.settled = false
		}
	}
	asksForVolume := func(c *claimant) bool { return c.enabled && slices.Contains(c.pool.Volumes, r.volume) }
	// A disabled agent lends its disk only to its own name.
	mayHaveMoved := func(c *claimant, d *disk) bool { return !r.wasBeside(c, d) && (!lent[d] || c.agent == r.agent) }
	r.match(anyDisk, func(c *claimant, d *disk) bool { return asksForVolume(c) && mayHaveMoved(c, d) }, r.doubtMove)
	for _, c := range r.claimants {
		c.tentative = !c.decided || (c.enabled && lent[c.disk]) || (!c.enabled && c.disk != nil && c.disk.lineage.Retired)
	}
	r.match(anyDisk, func(c *claimant, d *disk) bool { return c.enabled && mayHaveMoved(c, d) }, r.doubtMove)
	for _, c := range r.claimants {
		if !c.decided && !c.enabled {
			c.prospects = r.openDisks(func(d *disk) bool { return !r.wasBeside(c, d) })
		}
	}
}

// matchMovedReplacements is for an agent that has come back to a lost disk, whose replacement has followed it to another pool with no pod to record it.
func (r *resolution) matchMovedReplacements() {
	lost := map[*claimant]*disk{}
	isReplacement := func(c *claimant, d *disk) bool {
		return d.isInPlaceOf(lost[c]) && r.claimantOn(d) == nil && !r.wasBeside(c, d)
	}
	for _, c := range r.claimants {
		lost[c] = c.disk
		if c.enabled && len(r.openDisks(func(d *disk) bool { return isReplacement(c, d) })) > 0 {
			c.disk = nil
			c.decided = false
		}
	}
	r.match(anyDisk, isReplacement, r.doubtMove)
}

// wasBeside reports whether the claimant is known to be another agent than the disk's.
func (r *resolution) wasBeside(c *claimant, d *disk) bool {
	return d.lineage.IsStillBeside(c.pool, r.pools) || lineage.MayReturn(r.roster, r.agent, d.lineage.Selector, c.pool)
}

// doubtMove returns the disk if its agent may be declared unseen, or if the agent that has moved may be a namesake which had none.
func (r *resolution) doubtMove(_ *claimant, d *disk) []*disk {
	if d.ofOtherScheduler || r.roster.MayLack(r.namespace) || d.lineage.MayHaveMovedNamesake(r.agent, r.pools) {
		return []*disk{d}
	}
	return nil
}

// match decides for each claimant that one kind of evidence speaks for. If doubt is not nil, it returns the disks that dispute a match.
func (r *resolution) match(considered func(*disk) bool, fits evidence, doubt func(*claimant, *disk) []*disk) {
	var matched []*claimant
	candidates := map[*claimant][]*disk{}
	claimantCount := map[*disk]int{}
	for _, c := range r.claimants {
		if c.decided {
			continue
		}
		candidates[c] = preferStrongest(c, preferPresentNamespace(r.openDisks(func(d *disk) bool { return considered(d) && fits(c, d) })))
		for _, d := range candidates[c] {
			claimantCount[d]++
		}
		if len(candidates[c]) > 0 {
			matched = append(matched, c)
		}
	}
	// All are judged before any is decided, so that the order of the pools does not matter.
	for _, c := range matched {
		if first := candidates[c][0]; len(candidates[c]) > 1 || claimantCount[first] > 1 || first.disputed {
			c.disputed = candidates[c]
		} else if doubt != nil {
			c.disputed = doubt(c, first)
		}
	}
	for _, c := range matched {
		c.decided = true
		if len(c.disputed) == 0 {
			c.disk = candidates[c][0]
			c.disk.settled = true
		}
		for _, d := range c.disputed {
			d.disputed = true
		}
		if c.afresh {
			c.disputed = nil
		}
	}
}

func (r *resolution) openDisks(wanted func(*disk) bool) (disks []*disk) {
	for _, d := range r.disks {
		if !d.settled && !d.superseded && !d.isSpare() && !d.isHollow() && !d.lineage.GivenUp && wanted(d) {
			disks = append(disks, d)
		}
	}
	return disks
}

// claimantIn returns one that has no disk if the pool does not declare the agent.
func (r *resolution) claimantIn(pool string) *claimant {
	if i := slices.IndexFunc(r.claimants, func(c *claimant) bool { return c.pool.Name == pool }); i >= 0 {
		return r.claimants[i]
	}
	return &claimant{}
}
