package ledger

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
)

// storageIndex finds the names of the Leases that say something about storage. Package volumes judges what they say.
type storageIndex struct {
	// byAgent is by namespace and agent's name, and has the Leases that record volumes.
	byAgent map[string]map[string]sets.Set[string]
	// byVolume has the same Leases, by namespace and a volume's name in the pod template.
	byVolume map[types.NamespacedName]sets.Set[string]
	// versions counts the changes to those Leases in each namespace.
	versions map[string]uint64
	// byPod has the agents' Leases whose pod may be a StatefulSet's.
	byPod map[types.NamespacedName]sets.Set[string]
}

func newStorageIndex() storageIndex {
	return storageIndex{
		byAgent:  map[string]map[string]sets.Set[string]{},
		byVolume: map[types.NamespacedName]sets.Set[string]{},
		versions: map[string]uint64{},
		byPod:    map[types.NamespacedName]sets.Set[string]{},
	}
}

func (x storageIndex) add(lease *Lease) {
	claim := lease.Claim
	if claim == nil || claim.Device != "" {
		return
	}
	if len(claim.Volumes) > 0 {
		if x.byAgent[claim.Pod.Namespace] == nil {
			x.byAgent[claim.Pod.Namespace] = map[string]sets.Set[string]{}
		}
		insertInto(x.byAgent[claim.Pod.Namespace], claim.Agent, lease.Name)
	}
	for volume := range claim.Volumes {
		insertInto(x.byVolume, types.NamespacedName{Namespace: claim.Pod.Namespace, Name: volume}, lease.Name)
		x.versions[claim.Pod.Namespace]++
	}
	if claim.MayBeOrdinal() {
		insertInto(x.byPod, types.NamespacedName{Namespace: claim.Pod.Namespace, Name: claim.OwnPodName()}, lease.Name)
	}
}

// remove takes nil too.
func (x storageIndex) remove(lease *Lease) {
	if lease == nil || lease.Claim == nil {
		return
	}
	pod := lease.Claim.Pod
	deleteFrom(x.byPod, types.NamespacedName{Namespace: pod.Namespace, Name: lease.Claim.OwnPodName()}, lease.Name)
	for volume := range lease.Claim.Volumes {
		deleteFrom(x.byVolume, types.NamespacedName{Namespace: pod.Namespace, Name: volume}, lease.Name)
		x.versions[pod.Namespace]++
	}
	deleteFrom(x.byAgent[pod.Namespace], lease.Claim.Agent, lease.Name)
	if len(x.byAgent[pod.Namespace]) == 0 {
		delete(x.byAgent, pod.Namespace)
	}
}

func insertInto[K comparable](index map[K]sets.Set[string], key K, name string) {
	if index[key] == nil {
		index[key] = sets.New[string]()
	}
	index[key].Insert(name)
}

func deleteFrom[K comparable](index map[K]sets.Set[string], key K, name string) {
	names := index[key]
	names.Delete(name)
	if names.Len() == 0 {
		delete(index, key)
	}
}

// MayBeOrdinal reports whether this is an agent's claim whose pod is named as a StatefulSet's are.
func (c *Claim) MayBeOrdinal() bool {
	return c.isForHolder() && kube.EndsInOrdinal(c.OwnPodName())
}

// VolumeRecords returns the claims that record volumes for an agent of that name, in any pool of the namespace, the latest first.
func (l *Ledger) VolumeRecords(namespace, agent string) (records []*Claim) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for name := range l.storage.byAgent[namespace][agent] {
		records = append(records, l.leases[name].Claim)
	}
	slices.SortFunc(records, latestFirst)
	return records
}

// latestFirst orders agents' claims. One that was rebuilt for a running pod has the epoch of the claim that it stands in for, and no ticket.
func latestFirst(a, b *Claim) int {
	return cmp.Or(
		cmp.Compare(b.Epoch, a.Epoch),
		cmp.Compare(a.MovedTo, b.MovedTo),
		cmp.Compare(a.Ticket, b.Ticket),
		cmp.Compare(a.LeaseName(), b.LeaseName()),
	)
}

// AgentsWithVolumes returns the names for which VolumeRecords has any, in no order.
func (l *Ledger) AgentsWithVolumes(namespace string) []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Keys(l.storage.byAgent[namespace]))
}

// AgentsWithVolume returns those of them that have a record under that name in the pod template. A name may repeat.
func (l *Ledger) AgentsWithVolume(namespace, volume string) (agents []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for name := range l.storage.byVolume[types.NamespacedName{Namespace: namespace, Name: volume}] {
		agents = append(agents, l.leases[name].Claim.Agent)
	}
	return agents
}

// VolumeRecordsVersion changes whenever any of a namespace's VolumeRecords does.
func (l *Ledger) VolumeRecordsVersion(namespace string) uint64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.storage.versions[namespace]
}

// ClaimsOfPodsNamed returns the agents' claims that were made for a StatefulSet's pods of that name, the latest first.
// Deleting the Lease of an agent that is no longer declared takes its claim out.
func (l *Ledger) ClaimsOfPodsNamed(pod types.NamespacedName) (claims []*Claim) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for name := range l.storage.byPod[pod] {
		if lease := l.leases[name]; !lease.Deleted || l.Roster().Declares(lease.Claim.AgentKey()) {
			claims = append(claims, lease.Claim)
		}
	}
	slices.SortFunc(claims, latestFirst)
	return claims
}

// VolumeNames returns Volumes, or nil if the claim is nil.
func (c *Claim) VolumeNames() map[string]string {
	if c == nil {
		return nil
	}
	return c.Volumes
}

// recordsStorage reports whether the Lease is needed to tell that a volume has vanished, or whose data a claim has.
func (c *Claim) recordsStorage() bool {
	for _, name := range c.VolumeNames() {
		if name != "" {
			return true
		}
	}
	return c != nil && slices.ContainsFunc(slices.Collect(maps.Values(c.OrdinalClaims)), func(uid types.UID) bool { return uid != "" })
}

// releasesStorage reports whether a change to a Lease may let a waiting pod start: a person has
// changed its volumes, or has deleted the Lease of a StatefulSet's pod. The old Lease may be nil.
func releasesStorage(old, lease *Lease) bool {
	oldClaim := old.lastClaim()
	if oldClaim == nil || oldClaim.Pod != lease.Claim.Pod {
		return false
	}
	if lease.Deleted {
		return kube.EndsInOrdinal(oldClaim.Pod.Name)
	}
	return oldClaim.recordsStorage() && !maps.Equal(oldClaim.Volumes, lease.Claim.Volumes)
}

// newlyResetsVolume reports whether a Lease has come to say that a person has let its agent start with an empty volume. The old Lease may be nil.
func newlyResetsVolume(old, lease *Lease) bool {
	before := old.lastClaim().VolumeNames()
	for volume, name := range lease.Claim.VolumeNames() {
		if name != "" {
			continue
		}
		if oldName, wasRecorded := before[volume]; !wasRecorded || oldName != "" {
			return true
		}
	}
	return false
}
