package volumes

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// A backup tool brings a claim back with its annotations, under another UID, with no owner, and perhaps in another namespace.
// Its volume may be new and unmarked, or may have yet to be made. Such a claim is a disk of the agent that it names, in the namespace
// that it is in, until its volume has been adopted. Anyone who can write a claim can mark it, so the mark counts only for the
// volume that Kubernetes has bound to that claim, or will provision for it.

// restore is a marked claim that the scheduler has not marked itself.
type restore struct {
	claim   *corev1.PersistentVolumeClaim
	owner   Owner
	lineage lineage.Volume
	// byHand is set if a person has written or changed the mark.
	byHand bool
	// volume is nil unless one is bound to the claim.
	volume *corev1.PersistentVolume
}

// markOf returns the agent of the claim's own namespace that it names. It is zero for the claim of a pod, whose template may say anything.
func markOf(claim *corev1.PersistentVolumeClaim) Owner {
	if claim == nil || claim.DeletionTimestamp != nil || PodOf(claim) != nil {
		return Owner{}
	}
	owner := parseOwner(strings.TrimSpace(claim.Annotations[OwnerKey]))
	if owner.Volume == "" {
		return Owner{}
	}
	owner.Agent.Pool.Namespace = claim.Namespace
	return owner
}

// assigneeOf returns the agent to which a person has given a claim. It has no name if there is none.
func assigneeOf(claim *corev1.PersistentVolumeClaim) roster.AgentKey {
	pool, agent, _ := strings.Cut(strings.TrimSpace(claim.Annotations[AssignKey]), "/")
	return roster.PoolKey{Namespace: claim.Namespace, Name: pool}.Agent(agent)
}

// AgentsOfClaim returns the names under which Lookup.MarkedClaims must find a claim.
func AgentsOfClaim(claim *corev1.PersistentVolumeClaim) []string {
	owner := markOf(claim)
	if owner.Volume == "" {
		return nil
	}
	names := lineage.ParseVolume(claim.Annotations[LineageKey]).Formerly
	names = append(names, owner.Agent.Name)
	if assignee := assigneeOf(claim).Name; assignee != "" {
		names = append(names, assignee)
	}
	return names
}

// AgentsOfVolume returns the namespaces and names under which Lookup.OwnedBy must find a volume.
func AgentsOfVolume(volume *corev1.PersistentVolume) (agents []types.NamespacedName) {
	owner, _ := OwnerOf(volume)
	if owner.Volume == "" {
		return nil
	}
	namespace := owner.Agent.Pool.Namespace
	for _, name := range append(lineageOf(volume).Formerly, owner.Agent.Name) {
		agents = append(agents, types.NamespacedName{Namespace: namespace, Name: name})
	}
	if ref := volume.Spec.ClaimRef; ref != nil && ref.Namespace != namespace {
		agents = append(agents, types.NamespacedName{Namespace: ref.Namespace, Name: owner.Agent.Name})
	}
	return agents
}

// restoreOf returns nil unless a claim, which may be nil, has a mark that has yet to be acted on.
func (f Finder) restoreOf(claim *corev1.PersistentVolumeClaim) *restore {
	owner := markOf(claim)
	if owner.Volume == "" {
		return nil
	}
	r := &restore{claim: claim, owner: owner, lineage: lineage.ParseVolume(claim.Annotations[LineageKey]).ForClaim()}
	r.byHand = r.lineage.Owner != claim.Annotations[OwnerKey]
	// A typo must not leave the marked agent to start empty.
	if assignee := assigneeOf(claim); assignee.Name != "" && f.Ledger.Roster().Declares(assignee) {
		r.owner.Agent = assignee
		r.byHand = true
	}
	named := f.Lookup.ReservedFor(claim)
	if claim.Spec.VolumeName != "" {
		named = f.Lookup.Volume(claim.Spec.VolumeName)
	}
	isOwnMark := r.lineage.Claim == claim.UID && !r.byHand
	if isOwnMark || (named != nil && WasAdoptedFrom(named, claim)) {
		return nil
	}
	if named != nil && IsBoundTo(named, claim) {
		r.volume = named
	}
	if r.byHand {
		r.lineage = lineage.Volume{}
	}
	return r
}

// WasAdoptedFrom reports whether a volume became an agent's as that restored claim's. The agent's pod may then take it from the claim.
func WasAdoptedFrom(volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) bool {
	return claim.UID != "" && lineageOf(volume).Claim == claim.UID
}

// hasSource reports whether a claim's volume comes with data: from a snapshot or the like, or chosen by its labels.
func hasSource(claim *corev1.PersistentVolumeClaim) bool {
	return claim.Spec.DataSource != nil || claim.Spec.DataSourceRef != nil || claim.Spec.Selector != nil
}

// isHollow reports whether the claim has no data, and will get none.
func (r *restore) isHollow() bool {
	if r.volume == nil {
		return r.claim.Spec.VolumeName != "" || !hasSource(r.claim)
	}
	_, owned := OwnerOf(r.volume)
	isNew := metav1.HasAnnotation(r.claim.ObjectMeta, storagehelpers.AnnBoundByController) && wasMadeFor(r.volume, r.claim)
	return isNew && !owned && !hasSource(r.claim) && !r.byHand
}

// restoredDisk returns nil unless the claim, or its volume, is marked for the family.
func (f Finder) restoredDisk(of family, r *restore, records []*ledger.Claim) *disk {
	own, known := r.owner, r.lineage
	var rival Owner
	if shown, _ := OwnerOf(r.volume); shown.Volume != "" && (!r.byHand || f.isInService(r.volume)) {
		shown.Agent.Pool.Namespace = of.namespace
		switch {
		case slices.Contains(lineageOf(r.volume).Formerly, own.Agent.Name):
			own, known = shown, lineageOf(r.volume) // the backup was made during a rename
		case familyOf(shown) == familyOf(own):
		case familyOf(shown) == of:
			rival = own
			own, known = shown, lineageOf(r.volume)
		default:
			rival = shown
		}
	}
	isOfFamily, isInDoubt := f.isOfFamily(of, own, known)
	if !isOfFamily {
		return nil
	}
	d := &disk{name: r.claim.Name, volume: r.volume, agent: own.Agent.Name, pool: own.Agent.Pool.Name, lineage: known, restore: r, rival: rival, assigned: r.byHand, isInDoubt: isInDoubt}
	if renamed := lineage.RenamedTo(f.Ledger.Roster(), own.Agent.Pool, known.Selector); renamed != nil {
		d.pool = renamed.Name
	}
	if r.volume != nil {
		d.name = r.volume.Name
		d.recorded = recordOf(d, of, records) != nil
	}
	d.ofOtherScheduler = known.Scheduler != "" && known.Scheduler != f.Ledger.Roster().LeaseNamespace
	return d
}

// namedClaim returns the claim that has the name in a volume's claimRef, or nil.
func (f Finder) namedClaim(volume *corev1.PersistentVolume) *corev1.PersistentVolumeClaim {
	ref := volume.Spec.ClaimRef
	if ref == nil {
		return nil
	}
	return f.Lookup.Claim(ref.Namespace, ref.Name)
}

// boundClaim returns the claim that a volume is bound to, or nil.
func (f Finder) boundClaim(volume *corev1.PersistentVolume) *corev1.PersistentVolumeClaim {
	if claim := f.namedClaim(volume); IsBoundTo(volume, claim) {
		return claim
	}
	return nil
}

// isOriginal reports whether a volume is still that of the agent which it names, and no copy of that one's. It may be nil.
func (f Finder) isOriginal(volume *corev1.PersistentVolume) bool {
	owner, _ := OwnerOf(volume)
	if owner.Volume == "" {
		return false
	}
	namespace := f.Lookup.Namespace(owner.Agent.Pool.Namespace)
	recordsIt := func(record *ledger.Claim) bool { return record.Volumes[owner.Volume] == volume.Name }
	return namespace != nil && volume.Annotations[NamespaceKey] == string(namespace.UID) &&
		slices.ContainsFunc(f.Ledger.VolumeRecords(namespace.Name, owner.Agent.Name), recordsIt)
}

// isInService reports whether a volume is the original of a declared agent, from which no administrator has let it be taken.
func (f Finder) isInService(volume *corev1.PersistentVolume) bool {
	owner, _ := OwnerOf(volume)
	return f.isOriginal(volume) && f.Ledger.Roster().Declares(owner.Agent) && volume.Annotations[AdoptableKey] != owner.Agent.Pool.Namespace
}

// needsPermission reports whether a claimant may have the volume of a restored claim only once an administrator has allowed that.
func (f Finder) needsPermission(c *claimant, r *restore) bool {
	if r.volume == nil || r.volume.Annotations[AdoptableKey] == c.pool.Namespace {
		return false
	}
	owner, owned := OwnerOf(r.volume)
	switch {
	case !owned:
		return NotAdoptable(c.pool, r.volume, r.claim) != ""
	case owner.Agent.Pool.Namespace != c.pool.Namespace:
		return f.isOriginal(r.volume)
	}
	return r.byHand && owner.Agent != c.pool.Agent(c.agent) && f.isInService(r.volume)
}

// ClaimMarks returns the annotations that the claim of an agent's volume should have, or nil if it has them.
func ClaimMarks(volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) map[string]string {
	return marksUnlessPresent(claim, lineageOf(volume).ForClaim())
}

// marksUnlessPresent returns marks that say that the claim is no copy. An empty value stands for an annotation that must go.
func marksUnlessPresent(claim *corev1.PersistentVolumeClaim, known lineage.Volume) map[string]string {
	known.Claim = claim.UID
	marks := map[string]string{OwnerKey: known.Owner, LineageKey: known.String(), AssignKey: ""}
	maps.DeleteFunc(marks, func(key, value string) bool { return claim.Annotations[key] == value })
	if len(marks) == 0 {
		return nil
	}
	return marks
}

// IdleClaim is a marked claim that no agent uses or waits for.
type IdleClaim struct {
	Claim *corev1.PersistentVolumeClaim
	Owner Owner
	// HasData is unset if it has no volume and will get none, so that nothing is lost with it.
	HasData bool
}

// IdleClaims returns those of a namespace.
func (f Finder) IdleClaims(namespace string) (idle []IdleClaim) {
	wanted := wantedDisks(f.resolveAll(namespace))
	for _, claim := range f.Lookup.MarkedClaims(namespace, "") {
		r := restore{claim: claim}
		if volume := f.Lookup.Volume(claim.Spec.VolumeName); volume != nil && IsBoundTo(volume, claim) {
			r.volume = volume
		}
		if !wanted.Has(claim.Name) && (r.volume == nil || !wanted.Has(r.volume.Name)) {
			idle = append(idle, IdleClaim{Claim: claim, Owner: markOf(claim), HasData: r.volume != nil || !r.isHollow()})
		}
	}
	slices.SortFunc(idle, func(a, b IdleClaim) int { return strings.Compare(a.Claim.Name, b.Claim.Name) })
	return idle
}
