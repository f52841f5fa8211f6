package volumes

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Remark is a volume as it should be, or else a claim and the annotations that it lacks, and the agent that it concerns.
type Remark struct {
	Volume *corev1.PersistentVolume
	Claim  *corev1.PersistentVolumeClaim
	// Marks is as from ClaimMarks.
	Marks map[string]string
	Agent roster.AgentKey
}

// Remarks returns those of a namespace's volumes and claims whose marks are behind the roster, or that a person has marked, edited or restored.
// They may be written in any order, and each leaves every disk with the same agent. Another installation's volumes are left to it.
func (f Finder) Remarks(namespace string) (remarks []Remark) {
	all := f.resolveAll(namespace)
	// A disk whose rename has been undone is in two families.
	taken := sets.New[*corev1.PersistentVolume]()
	for _, r := range all {
		for _, c := range r.claimants {
			if c.disk != nil {
				taken.Insert(c.disk.volume)
			}
		}
	}
	for _, r := range all {
		for _, d := range r.disks {
			if c := r.claimantOn(d); c != nil || d.volume == nil || !taken.Has(d.volume) {
				remarks = append(remarks, f.remarksOn(r, d, c)...)
			}
		}
	}
	return remarks
}

// claimantOn returns the one that has a disk, or nil.
func (r *resolution) claimantOn(d *disk) *claimant {
	if i := slices.IndexFunc(r.claimants, func(c *claimant) bool { return c.disk == d }); i >= 0 {
		return r.claimants[i]
	}
	return nil
}

// remarksOn returns at most one. The claimant is nil if none has the disk.
func (f Finder) remarksOn(r *resolution, d *disk, c *claimant) []Remark {
	agent := r.ownerIn(d.pool).Agent
	if d.restore != nil && d.passedOver {
		known := d.restore.lineage
		known.Owner = d.restore.owner.String()
		return []Remark{{Claim: d.restore.claim, Marks: marksUnlessPresent(d.restore.claim, known), Agent: agent}}
	}
	if d.volume == nil || d.isHollow() || d.volume.DeletionTimestamp != nil || d.unmarkedClaim != nil || (d.ofOtherScheduler && d.restore == nil) {
		return nil
	}
	if next := f.remarked(r, d, c); Differs(d.volume, next) {
		owner, _ := OwnerOf(next)
		return []Remark{{Volume: next, Agent: owner.Agent}}
	}
	if !d.foreign && d.restore == nil && f.mustEndReservation(d.volume, f.namedClaim(d.volume)) {
		return []Remark{{Volume: ReservedForNoClaim(d.volume), Agent: agent}}
	}
	// A claim is marked only once its volume is known to be the agent's.
	claim := f.boundClaim(d.volume)
	if c == nil || !d.recorded || d.foreign || d.restore != nil || claim == nil || claim.DeletionTimestamp != nil || claim.Namespace != r.namespace {
		return nil
	}
	// A restored claim may have arrived since the disks were resolved. Our marks would hide that it is one.
	if f.restoreOf(claim) != nil {
		return nil
	}
	if marks := ClaimMarks(d.volume, claim); marks != nil {
		return []Remark{{Claim: claim, Marks: marks, Agent: agent}}
	}
	return nil
}

func (f Finder) remarked(r *resolution, d *disk, c *claimant) *corev1.PersistentVolume {
	namespace := f.Lookup.Namespace(r.namespace)
	isCertain := c != nil && !d.foreign && !c.pool.IsFrozen(c.agent) && c.pool.Tenant != roster.Revoked && (!c.tentative || (c.enabled && d.restore != nil))
	if d.restore != nil && (!isCertain || namespace == nil || d.rival != Owner{} || f.needsPermission(c, d.restore)) {
		return d.volume
	}
	if namespace == nil && isFromBeforeUIDs(d.volume) {
		return d.volume // its age will tell, if there is ever such a namespace again
	}
	next := d.volume.DeepCopy()
	switch {
	case d.foreign && next.Annotations[NamespaceKey] == "":
		next.Annotations[NamespaceKey] = earlierNamespace
		delete(next.Annotations, AdoptableKey)
	case d.foreign:
		return next
	case namespace != nil:
		markNamespace(next, namespace)
	case isGivenAcrossNamespaces(next):
		delete(next.Annotations, NamespaceKey)
	}

	if isCertain {
		if d.disputed || r.awaitsEarlierChoice(d) {
			return d.volume
		}
		markOwner(next, r.ownerOf(c), r.lineageFor(d, c), c.pool, r.roster)
		return next
	}
	if next.Annotations[AssignKey] != "" || d.agent != r.agent {
		return next
	}
	known := d.lineage
	known.Owner = r.ownerIn(d.pool).String()
	known.Replaces = known.Replaces && !d.passedOver
	if d.passedOver {
		known.Superseded = true
		known.Selector = cmp.Or(known.Selector, r.claimantIn(d.pool).pool.SelectorHash)
	}
	if (c == nil || c.tentative) && r.isNobodys(d) {
		known.Retired = true
		known.Beside = lineage.FollowNamesakes(known.Beside, r.agent, nil, r.pools)
	} else if d.disputed && known.Retired && !r.roster.MayLack(r.namespace) {
		known.Beside = lineage.FollowDisputedNamesakes(known.Beside, r.agent, r.pools)
	}
	next.Annotations[LineageKey] = known.String()
	return next
}

// awaitsEarlierChoice reports whether another disk must lose its precedence before this one gets it, so that no two have it.
func (r *resolution) awaitsEarlierChoice(d *disk) bool {
	return d.assigned && slices.ContainsFunc(r.disks, func(other *disk) bool { return other.passedOver && other.lineage.Replaces })
}

// lineageFor returns what is known of a claimant's disk. Whatever has made it the claimant's must go on doing so once it is marked.
func (r *resolution) lineageFor(d *disk, c *claimant) lineage.Volume {
	known := d.lineage
	known.Formerly = known.FormerNamesFor(d.agent, c.agent, c.pool.FormerName(c.agent))
	if d.restore != nil {
		known.Claim = d.restore.claim.UID
	}
	hasRestoredRival := slices.ContainsFunc(r.disks, func(other *disk) bool { return other.passedOver && other.restore != nil })
	known.Replaces = len(c.replacements) > 0 || (d.isChosen() && (!d.recorded || hasRestoredRival))
	isReplaced := func(other *disk) bool {
		return known.Replaces && other.lost && (d.isInPlaceOf(other) || hasSelector(c, other))
	}
	known.InPlaceOf = slices.Compact(namesOf(slices.DeleteFunc(slices.Clone(r.disks), func(other *disk) bool { return !isReplaced(other) })))
	return known
}

// isNobodys reports whether a disk that no agent has for certain is known to have lost its agent. One that has yet to meet it has not.
func (r *resolution) isNobodys(d *disk) bool {
	isTwin := d.settled && r.claimantOn(d) == nil
	return !d.disputed && !d.foreign && !isTwin && !d.superseded && !d.isSpare() && d.lineage.Scheduler == r.roster.LeaseNamespace && !r.roster.MayLack(r.namespace)
}

// resolveAll resolves each family for which a volume or a claim is marked in the namespace.
func (f Finder) resolveAll(namespace string) (all []*resolution) {
	if f.Lookup == nil {
		return nil
	}
	families := map[family]bool{}
	for _, volume := range f.Lookup.OwnedIn(namespace) {
		owner, _ := OwnerOf(volume)
		for _, agent := range AgentsOfVolume(volume) {
			families[family{namespace: namespace, agent: agent.Name, volume: owner.Volume}] = true
		}
	}
	for _, claim := range f.Lookup.MarkedClaims(namespace, "") {
		for _, agent := range AgentsOfClaim(claim) {
			families[family{namespace: namespace, agent: agent, volume: markOf(claim).Volume}] = true
		}
	}
	byName := func(a, b family) int { return cmp.Or(cmp.Compare(a.agent, b.agent), cmp.Compare(a.volume, b.volume)) }
	for _, of := range slices.SortedFunc(maps.Keys(families), byName) {
		all = append(all, f.resolve(of))
	}
	return all
}

// wantedDisks names those that a declared agent has, might get or is waiting for.
func wantedDisks(all []*resolution) sets.Set[string] {
	wanted := sets.New[string]()
	for _, r := range all {
		for _, c := range r.claimants {
			wanted.Insert(namesOf(slices.Concat(c.disputed, c.prospects))...)
			if c.disk != nil {
				wanted.Insert(c.disk.name)
			}
		}
	}
	return wanted
}

// Unused returns the volumes of a namespace that no declared agent has, might get or is waiting for. It leaves out those of an earlier namespace or of another installation.
func (f Finder) Unused(namespace string) (unused []*corev1.PersistentVolume) {
	all := f.resolveAll(namespace)
	wanted := wantedDisks(all)
	for _, r := range all {
		for _, d := range r.disks {
			if d.volume != nil && d.restore == nil && d.agent == r.agent && !d.foreign && !d.ofOtherScheduler && !wanted.Has(d.name) {
				unused = append(unused, d.volume)
			}
		}
	}
	return unused
}
