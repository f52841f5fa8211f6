package volumes

import (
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
	shown, _ := OwnerOf(volume)
	if isAssigned := volume.Annotations[AssignKey] != ""; known.Owner != shown.String() || isAssigned {
		known = givenByHand(known, owner, r)
		known.Replaces = isAssigned
	}
	known.Formerly = known.FormerNamesFor(shown.Agent.Name, owner.Agent.Name, pool.FormerName(owner.Agent.Name))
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
	given := lineage.Volume{Owner: to.String(), Claim: last.Claim}
	from := parseOwner(last.Owner)
	if from.Volume == to.Volume && last.DeprivesAgent(r, from.Agent, to.Agent) {
		given.TakenFrom = from.Agent.Pool.Name
	}
	if familyOf(from) == familyOf(to) {
		given.Beside = last.StillBeside(r, to.Agent)
	}
	return given
}

// HasSameMarks reports whether two versions of a volume, or of a claim, say the same of whose it is.
func HasSameMarks(a, b metav1.Object) bool {
	differs := func(key string) bool { return a.GetAnnotations()[key] != b.GetAnnotations()[key] }
	return !slices.ContainsFunc([]string{OwnerKey, LineageKey, AssignKey}, differs)
}

// IsMarkedFor reports whether a volume says that it is the agent's of that very pool.
func IsMarkedFor(volume *corev1.PersistentVolume, owner Owner, pool *roster.Pool) bool {
	shown, _ := OwnerOf(volume)
	known := lineageOf(volume)
	return shown == owner && known.Owner == owner.String() && known.Selector == pool.SelectorHash && volume.Annotations[AssignKey] == ""
}

// markOwner also keeps the volume from being deleted or given away.
func markOwner(volume *corev1.PersistentVolume, owner Owner, known lineage.Volume, pool *roster.Pool, r *roster.Roster) {
	next := lineage.Volume{
		Owner: owner.String(), Selector: pool.SelectorHash, Scheduler: r.LeaseNamespace, Beside: known.Beside,
		Unconfirmed: known.Unconfirmed, Formerly: known.Formerly, Replaces: known.Replaces, InPlaceOf: known.InPlaceOf, Claim: known.Claim,
	}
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
		reserveForNoClaim(volume, owner)
	}
}

// markNamespace uses up an administrator's permission, which would otherwise hold for the next namespace of that name too.
func markNamespace(volume *corev1.PersistentVolume, namespace *corev1.Namespace) {
	metav1.SetMetaDataAnnotation(&volume.ObjectMeta, NamespaceKey, string(namespace.UID))
	if volume.Annotations[AdoptableKey] == namespace.Name {
		delete(volume.Annotations, AdoptableKey)
	}
}

// Differs reports whether marking a volume has changed it.
func Differs(volume, marked *corev1.PersistentVolume) bool {
	return !maps.Equal(volume.Annotations, marked.Annotations) || volume.Spec.PersistentVolumeReclaimPolicy != marked.Spec.PersistentVolumeReclaimPolicy ||
		(volume.Spec.ClaimRef == nil) != (marked.Spec.ClaimRef == nil)
}

// markedAsGivenUp returns a copy that no agent gets, unless a person assigns it again.
func markedAsGivenUp(volume *corev1.PersistentVolume) *corev1.PersistentVolume {
	next := volume.DeepCopy()
	owner, _ := OwnerOf(volume)
	next.Annotations[LineageKey] = lineage.Volume{Owner: owner.String(), GivenUp: true, Claim: lineageOf(volume).Claim}.String()
	delete(next.Annotations, AssignKey)
	return next
}
