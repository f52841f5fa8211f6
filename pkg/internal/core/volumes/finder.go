package volumes

import (
	"iter"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Lookup finds objects. It may be behind, and makes no API calls. Each method returns nil if there is no such object.
type Lookup interface {
	Volume(name string) *corev1.PersistentVolume
	// OwnedBy returns the volumes for which AgentsOfVolume has that agent.
	OwnedBy(namespace, agent string) []*corev1.PersistentVolume
	// OwnedIn returns the volumes of all agents of the namespace.
	OwnedIn(namespace string) []*corev1.PersistentVolume
	// OwnedAs returns those of them that have that name in the pod template.
	OwnedAs(namespace, volume string) []*corev1.PersistentVolume
	// ReservedFor returns a volume whose claimRef is that claim.
	ReservedFor(*corev1.PersistentVolumeClaim) *corev1.PersistentVolume
	Claim(namespace, name string) *corev1.PersistentVolumeClaim
	ClaimsIn(namespace string) []*corev1.PersistentVolumeClaim
	// MarkedClaims returns those of a namespace for which AgentsOfClaim has that agent, or any if its name is empty.
	MarkedClaims(namespace, agent string) []*corev1.PersistentVolumeClaim
	Driver(name string) *storagev1.CSIDriver
	AttachmentsOf(volume string) []*storagev1.VolumeAttachment
	// Class returns the default StorageClass if the name is nil.
	Class(name *string) *storagev1.StorageClass
	Namespace(name string) *corev1.Namespace
	// Complete is false if an object that it lacks may exist all the same.
	Complete() bool
}

// Ledger is what a Finder needs to know of the ledger.
type Ledger interface {
	Roster() *roster.Roster
	VolumeRecords(namespace, agent string) []*ledger.Claim
	AgentsWithVolume(namespace, volume string) []string
	ClaimsOfPodsNamed(types.NamespacedName) []*ledger.Claim
	LastClaim(roster.AgentKey) *ledger.Claim
	BoundPods(roster.AgentKey) []*corev1.Pod
	Pod(types.UID) *corev1.Pod
	Holder(types.UID) *ledger.Holder
}

// Finder answers the package's questions.
type Finder struct {
	// Lookup is nil if the profile does not run VolumeBinding, or if only the Leases are at hand.
	Lookup Lookup
	Ledger Ledger

	// followed remembers the answers of anyAgentHas, unless it is nil.
	followed map[poolVolume]bool
}

type poolVolume struct {
	pool   roster.PoolKey
	volume string
}

// ForOnePass returns a Finder that works out only once which volumes follow a pool's agents. It is for one goroutine, and for one pass over many pods.
func (f Finder) ForOnePass() Finder {
	f.followed = map[poolVolume]bool{}
	return f
}

// claimantOf resolves an owner's family, and that of its former name if the first has nothing for it.
func (f Finder) claimantOf(owner Owner) *claimant {
	of := familyOf(owner)
	own := f.resolve(of).claimantIn(owner.Agent.Pool.Name)
	if own.agent != owner.Agent.Name {
		return &claimant{} // the name is only another agent's former one
	}
	of.agent = f.Ledger.Roster().FormerName(owner.Agent)
	if of.agent == "" || (!own.hasNothing() && !own.isOffered) {
		return own
	}
	if heir := f.resolve(of).claimantIn(owner.Agent.Pool.Name); heir.disk != nil || !heir.hasNothing() {
		return heir
	}
	return own
}

// recordsOf returns the claims that record volumes under an agent's name or its former one, in any pool.
func (f Finder) recordsOf(agent roster.AgentKey) (records []*ledger.Claim) {
	for _, name := range f.namesOver(agent) {
		records = append(records, f.Ledger.VolumeRecords(agent.Pool.Namespace, name)...)
	}
	return records
}

// Recorded returns those of an agent's volumes that a Lease names, also in a pool that it has left. A name is empty if a person has reset the volume.
func (f Finder) Recorded(agent roster.AgentKey) map[string]string {
	var recorded map[string]string
	for _, record := range f.recordsOf(agent) {
		for volume, name := range record.Volumes {
			c := f.claimantOf(Owner{agent, volume})
			switch {
			case c.disk != nil && c.disk.name == name && !c.disk.foreign:
				recorded = labels.Merge(recorded, labels.Set{volume: name})
			case c.afresh && (c.disk == nil || c.disk.isSpare()):
				recorded = labels.Merge(recorded, labels.Set{volume: ""})
			}
		}
	}
	return recorded
}

// Carry makes an agent's claim record its volumes, and the claims that a StatefulSet has made for the pod.
// That includes a claim whose volume is about to be adopted, since the attempt may end before the volume is recorded.
func (f Finder) Carry(claim *ledger.Claim, uses []Use) {
	claim.Volumes = f.Recorded(claim.AgentKey())
	claim.SeenVolumes = maps.Clone(f.inLease(claim.AgentKey()))
	for _, use := range uses {
		m := use.Mount
		if !m.ordinal || m.Claim == nil || claim.Volumes[m.Name] != "" {
			continue
		}
		if claim.OrdinalClaims == nil {
			claim.OrdinalClaims = map[string]types.UID{}
		}
		claim.OrdinalClaims[m.Name] = ""
		if !use.IsAdopted() || f.hasOrdinalData(Owner{claim.AgentKey(), m.Name}) {
			claim.OrdinalClaims[m.Name] = m.Claim.UID
		}
	}
}

// inLease returns what the Lease under the agent's present name records. That may be a namesake's.
func (f Finder) inLease(agent roster.AgentKey) map[string]string {
	for _, record := range f.Ledger.VolumeRecords(agent.Pool.Namespace, agent.Name) {
		if record.Pool == agent.Pool.Name {
			return record.Volumes
		}
	}
	return nil
}

// mayOwn reports whether a volume is that owner's, or is among those between which a person has to choose.
func (f Finder) mayOwn(owner Owner, volume *corev1.PersistentVolume) bool {
	isIt := func(d *disk) bool { return d != nil && d.volume != nil && d.name == volume.Name }
	c := f.claimantOf(owner)
	return isIt(c.disk) || slices.ContainsFunc(c.disputed, isIt)
}

// Own returns an agent's volume, or nil if it has none yet. If the agent may not start, it says why, with the fix.
func (f Finder) Own(owner Owner) (volume *corev1.PersistentVolume, why string) {
	if f.Lookup == nil {
		return nil, ""
	}
	return f.usable(owner, f.claimantOf(owner))
}

// Reach returns the node affinity of those of an agent's volumes that have any.
func (all *Mounts) Reach(agent string) (selectors []*corev1.NodeSelector) {
	for _, name := range all.Followed {
		if volume, _ := all.finder.Own(Owner{all.pool.Agent(agent), name}); volume != nil && volume.Spec.NodeAffinity != nil && volume.Spec.NodeAffinity.Required != nil {
			selectors = append(selectors, volume.Spec.NodeAffinity.Required)
		}
	}
	return selectors
}

// Followed names the volumes that follow a pool's agents in such a pod: those that the pool names,
// and each claim of the pod's own under a name for which one of the agents has a volume already.
func (f Finder) Followed(pool *roster.Pool, pod *corev1.Pod) []string {
	names := slices.Clip(pool.Volumes)
	for i := range pod.Spec.Volumes {
		volume := &pod.Spec.Volumes[i]
		isPodsOwn := volume.Ephemeral != nil || isOrdinalClaim(pod, volume) || (volume.PersistentVolumeClaim != nil && kube.ControllerUID(pod) == "")
		if isPodsOwn && !slices.Contains(names, volume.Name) && f.anyAgentHas(pool, volume.Name) {
			names = append(names, volume.Name)
		}
	}
	return names
}

func (f Finder) anyAgentHas(pool *roster.Pool, volume string) bool {
	if f.Lookup == nil {
		return false
	}
	key := poolVolume{pool.PoolKey, volume}
	if found, known := f.followed[key]; known {
		return found
	}
	has := func(agent string) bool {
		if agent = pool.NameNow(agent); !pool.Declares(agent) {
			return false
		}
		c := f.claimantOf(Owner{pool.Agent(agent), volume})
		return c.disk != nil || len(c.disputed) > 0
	}
	found := slices.ContainsFunc(f.Ledger.AgentsWithVolume(pool.Namespace, volume), has) ||
		slices.ContainsFunc(f.Lookup.OwnedAs(pool.Namespace, volume), func(marked *corev1.PersistentVolume) bool {
			owner, _ := OwnerOf(marked)
			return has(nameIn(pool, owner.Agent.Name, lineageOf(marked).Formerly))
		}) ||
		slices.ContainsFunc(f.Lookup.MarkedClaims(pool.Namespace, ""), func(claim *corev1.PersistentVolumeClaim) bool {
			return markOf(claim).Volume == volume && slices.ContainsFunc(AgentsOfClaim(claim), has)
		})
	if f.followed != nil {
		f.followed[key] = found
	}
	return found
}

// Concerns reports whether a pod's claims bear on which of a pool's agents it may take.
func (f Finder) Concerns(pool *roster.Pool, pod *corev1.Pod) bool {
	return len(f.Followed(pool, pod)) > 0 || (f.Lookup != nil && HasOrdinalClaims(pod))
}

// Unusable returns the volumes that keep an agent from starting until a person acts, by their names in the
// pod template: those that are lost, an earlier namespace's, perhaps a namesake's, or out of reach of all those nodes.
// It also returns the last of these as they must be marked, for the agent to start without them.
func (f Finder) Unusable(agent roster.AgentKey, nodes iter.Seq[*corev1.Node]) (unusable map[string][]string, givenUp []*corev1.PersistentVolume) {
	names := sets.New[string]()
	for _, record := range f.recordsOf(agent) {
		names.Insert(slices.Collect(maps.Keys(record.Volumes))...)
	}
	for _, name := range f.namesOver(agent) {
		for _, marked := range f.Lookup.OwnedBy(agent.Pool.Namespace, name) {
			owner, _ := OwnerOf(marked)
			names.Insert(owner.Volume)
		}
		for _, claim := range f.Lookup.MarkedClaims(agent.Pool.Namespace, name) {
			names.Insert(markOf(claim).Volume)
		}
	}
	unusable = map[string][]string{}
	for name := range names {
		switch c := f.claimantOf(Owner{agent, name}); {
		case c.disk != nil && (c.disk.lost || c.disk.foreign || c.disk.isHollow()):
			unusable[name] = []string{c.disk.name}
		case c.disk != nil && c.disk.restore == nil && isOutOfReach(c.disk.volume, nodes):
			unusable[name] = []string{c.disk.name}
			givenUp = append(givenUp, markedAsGivenUp(c.disk.volume))
		case len(c.disputed) > 0 && !c.twins:
			unusable[name] = namesOf(c.disputed)
		}
	}
	return unusable, givenUp
}

// user returns the claim that keeps a volume from all other claims, or nil. That of an ephemeral volume does so only until its pod has ended.
func (f Finder) user(volume *corev1.PersistentVolume) *corev1.PersistentVolumeClaim {
	claim := f.boundClaim(volume)
	if claim == nil {
		return nil
	}
	if pod := PodOf(claim); pod != nil && f.Ledger.Pod(pod.UID) == nil {
		return nil
	}
	return claim
}
