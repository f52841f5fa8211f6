package volumes

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Adopted returns a copy of a volume that is an agent's in that very namespace, and that outlives its claim. The pool is the agent's.
func Adopted(volume *corev1.PersistentVolume, owner Owner, pool *roster.Pool, r *roster.Roster, namespace *corev1.Namespace) *corev1.PersistentVolume {
	adopted := volume.DeepCopy()
	known := lineageOf(volume)
	if shown, _ := OwnerOf(volume); known.Owner != shown.String() || volume.Annotations[AssignKey] != "" {
		known = givenByHand(known, owner, r)
	}
	markOwner(adopted, owner, known, pool, r)
	markNamespace(adopted, namespace)
	return adopted
}

// lineageOf returns the zero value if the volume has none that can be read.
func lineageOf(volume *corev1.PersistentVolume) lineage.Volume {
	return lineage.ParseVolume(volume.Annotations[LineageKey])
}

// givenByHand returns the lineage with which a volume begins anew if a person has given it to that owner.
func givenByHand(last lineage.Volume, to Owner, r *roster.Roster) lineage.Volume {
	given := lineage.Volume{Owner: to.String()}
	if from := parseOwner(last.Owner); from.Volume == to.Volume && last.DeprivesAgent(r, from.Agent, to.Agent) {
		given.TakenFrom = from.Agent.Pool.Name
	}
	return given
}

// HasSameMarks reports whether two versions of a volume say the same of whose it is.
func HasSameMarks(a, b *corev1.PersistentVolume) bool {
	return !slices.ContainsFunc([]string{OwnerKey, LineageKey, AssignKey}, func(key string) bool { return a.Annotations[key] != b.Annotations[key] })
}

// IsMarkedFor reports whether a volume says that it is the agent's of that very pool.
func IsMarkedFor(volume *corev1.PersistentVolume, owner Owner, pool *roster.Pool) bool {
	shown, _ := OwnerOf(volume)
	known := lineageOf(volume)
	return shown == owner && known.Owner == owner.String() && known.Selector == pool.SelectorHash && volume.Annotations[AssignKey] == ""
}

// markOwner also keeps the volume from being deleted or given away.
func markOwner(volume *corev1.PersistentVolume, owner Owner, known lineage.Volume, pool *roster.Pool, r *roster.Roster) {
	next := lineage.Volume{Owner: owner.String(), Selector: pool.SelectorHash, Scheduler: r.LeaseNamespace, Beside: known.Beside, Unconfirmed: known.Unconfirmed}
	// A pod that is being bound may have an earlier version of its pool. Only one roster can show two agents side by side.
	pools := lineage.PoolsDeclaring(r, owner.Agent.Pool.Namespace, owner.Agent.Name)
	if current := r.Pool(pool.PoolKey); slices.Contains(pools, current) && current.SelectorHash == pool.SelectorHash {
		next.Beside = lineage.FollowNamesakes(known.Beside, owner.Agent.Name, current, pools)
	}
	if known.Owner == next.Owner {
		next.TakenFrom = known.TakenFrom
	}
	metav1.SetMetaDataAnnotation(&volume.ObjectMeta, OwnerKey, owner.String())
	metav1.SetMetaDataAnnotation(&volume.ObjectMeta, LineageKey, next.String())
	delete(volume.Annotations, AssignKey)

	// The volume controller would clear a claimRef that it takes for its own, and any claim could then have the volume.
	delete(volume.Annotations, storagehelpers.AnnBoundByController)
	volume.Spec.PersistentVolumeReclaimPolicy = corev1.PersistentVolumeReclaimRetain
	if volume.Spec.ClaimRef == nil {
		// No claim has that UID, so the volume is Released.
		volume.Spec.ClaimRef = &corev1.ObjectReference{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: owner.Agent.Pool.Namespace, Name: owner.Agent.Name, UID: "reserved"}
	}
}

// markNamespace uses up an administrator's permission, which would otherwise hold for the next namespace of that name too.
func markNamespace(volume *corev1.PersistentVolume, namespace *corev1.Namespace) {
	metav1.SetMetaDataAnnotation(&volume.ObjectMeta, NamespaceKey, string(namespace.UID))
	if volume.Annotations[AdoptableKey] == namespace.Name {
		delete(volume.Annotations, AdoptableKey)
	}
}

// Remark is a volume as it should be, and the agent that it concerns.
type Remark struct {
	Volume *corev1.PersistentVolume
	Agent  roster.AgentKey
}

// Remarks returns those of a namespace's volumes whose marks are behind the roster, or that a person has marked or edited.
// They may be written in any order, and each leaves every disk with the same agent. Another installation's volumes are left to it.
func (f Finder) Remarks(namespace string) (remarks []Remark) {
	for _, r := range f.resolveAll(namespace) {
		for _, d := range r.disks {
			if d.volume == nil || d.volume.DeletionTimestamp != nil || d.ofOtherScheduler {
				continue
			}
			if next := f.remarked(r, d); Differs(d.volume, next) {
				owner, _ := OwnerOf(next)
				remarks = append(remarks, Remark{Volume: next, Agent: owner.Agent})
			}
		}
	}
	return remarks
}

// Differs reports whether marking a volume has changed it.
func Differs(volume, marked *corev1.PersistentVolume) bool {
	return !maps.Equal(volume.Annotations, marked.Annotations) || volume.Spec.PersistentVolumeReclaimPolicy != marked.Spec.PersistentVolumeReclaimPolicy ||
		(volume.Spec.ClaimRef == nil) != (marked.Spec.ClaimRef == nil)
}

func (f Finder) remarked(r *resolution, d *disk) *corev1.PersistentVolume {
	namespace := f.Lookup.Namespace(r.namespace)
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

	i := slices.IndexFunc(r.claimants, func(c *claimant) bool { return c.disk == d && !c.tentative })
	if i >= 0 && !d.foreign && !r.pools[i].IsFrozen(r.agent) && r.pools[i].Tenant != roster.Revoked {
		if !d.disputed {
			markOwner(next, r.ownerIn(r.pools[i].Name), d.lineage, r.pools[i], r.roster)
		}
		return next
	}
	if next.Annotations[AssignKey] != "" {
		return next
	}
	known := d.lineage
	known.Owner = r.ownerIn(d.pool).String()
	if i < 0 && r.isNobodys(d) {
		known.Retired = true
		known.Beside = lineage.FollowNamesakes(known.Beside, r.agent, nil, r.pools)
	}
	next.Annotations[LineageKey] = known.String()
	return next
}

// isNobodys reports whether a disk that no agent has for certain is known to have lost its agent. One that has yet to meet it has not.
func (r *resolution) isNobodys(d *disk) bool {
	isTwin := d.settled && !slices.ContainsFunc(r.claimants, func(c *claimant) bool { return c.disk == d })
	return !d.disputed && !d.foreign && !isTwin && !d.isSpare() && d.lineage.Scheduler == r.roster.LeaseNamespace && !r.roster.MayLack(r.namespace)
}

// resolveAll resolves each family that has a marked volume in the namespace.
func (f Finder) resolveAll(namespace string) (all []*resolution) {
	if f.Lookup == nil {
		return nil
	}
	families := map[family][]*corev1.PersistentVolume{}
	for _, volume := range f.Lookup.OwnedIn(namespace) {
		owner, _ := OwnerOf(volume)
		families[familyOf(owner)] = append(families[familyOf(owner)], volume)
	}
	for of, marked := range families {
		all = append(all, f.resolve(of, marked))
	}
	slices.SortFunc(all, func(a, b *resolution) int {
		return cmp.Or(cmp.Compare(a.agent, b.agent), cmp.Compare(a.volume, b.volume))
	})
	return all
}

// Unused returns the volumes of a namespace that no declared agent has, might get or is waiting for. It leaves out those of an earlier namespace or of another installation.
func (f Finder) Unused(namespace string) (unused []*corev1.PersistentVolume) {
	for _, r := range f.resolveAll(namespace) {
		for _, d := range r.disks {
			wanted := func(c *claimant) bool {
				return c.disk == d || slices.Contains(c.disputed, d) || slices.Contains(c.prospects, d)
			}
			if d.volume != nil && !d.foreign && !d.ofOtherScheduler && !slices.ContainsFunc(r.claimants, wanted) {
				unused = append(unused, d.volume)
			}
		}
	}
	return unused
}
