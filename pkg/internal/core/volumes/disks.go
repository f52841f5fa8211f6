package volumes

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lineage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// family is the agents of one name in all pools of a namespace, and one of their volumes. Only they can ever have each other's disks.
type family struct {
	namespace, agent, volume string
}

func familyOf(owner Owner) family {
	return family{namespace: owner.Agent.Pool.Namespace, agent: owner.Agent.Name, volume: owner.Volume}
}

func (f family) ownerIn(pool string) Owner {
	return Owner{roster.PoolKey{Namespace: f.namespace, Name: pool}.Agent(f.agent), f.volume}
}

// disk is a volume that an agent of a family has or once had.
type disk struct {
	name string
	// volume is nil if the disk is lost, or if only a Lease or a claim tells of it. The name is then that claim's.
	volume *corev1.PersistentVolume
	// agent, pool and lineage say whose it was last.
	agent, pool string
	lineage     lineage.Volume
	// assigned is set if a person has said whose it is, and the scheduler has yet to act on that.
	assigned bool
	// restore is nil unless a restored claim tells of it. If its volume names another agent than that does, that one is the rival.
	restore *restore
	rival   Owner
	// unmarkedClaim is nil unless it is marked for another namespace, and has come into this one with a claim that says nothing.
	unmarkedClaim *corev1.PersistentVolumeClaim
	// isInDoubt is set if formerly has carried it off, and nothing tells whether that has been undone or its agent has moved.
	isInDoubt bool
	// recorded is set if the Lease in that pool names it.
	recorded bool
	// lost is set if a Lease names it, and it has vanished or has been taken from its agent.
	lost bool
	// superseded is set if its agent has started on another since, and no person has given it back.
	superseded bool
	// foreign is set if it is an earlier namespace's.
	foreign bool
	// ofOtherScheduler is set if it was last marked under another leaseNamespace: by another installation, or before that field was changed.
	ofOtherScheduler bool

	// settled is set once it is known whose it is, and disputed if it may be that of an agent that has to wait.
	settled, disputed bool
	// passedOver is set if its agent has chosen another.
	passedOver bool
}

func (d *disk) isHollow() bool { return d.restore != nil && d.restore.isHollow() }

// isChosen reports whether a person or a restore has given the disk to its agent, and the Lease may have yet to record that.
func (d *disk) isChosen() bool { return d.lineage.Replaces || d.assigned || d.restore != nil }

// isInPlaceOf reports whether the disk has been chosen for the agent that has lost another.
func (d *disk) isInPlaceOf(other *disk) bool {
	return other != nil && other.lost && d.lineage.Replaces && slices.Contains(d.lineage.InPlaceOf, other.name)
}

// pendingClaim returns the restored claim if its volume has yet to be provisioned, and otherwise nil. The disk may be nil.
func (d *disk) pendingClaim() *corev1.PersistentVolumeClaim {
	if d == nil || d.restore == nil || d.volume != nil || d.isHollow() {
		return nil
	}
	return d.restore.claim
}

// isCurrent reports whether the disk's agent was declared in the last roster that the scheduler is known to have seen.
func (d *disk) isCurrent() bool { return !d.lineage.Retired && !d.foreign && !d.lost }

// disksOf finds a family's disks among the volumes and the claims that are marked, and in the Leases.
func (f Finder) disksOf(of family, records []*ledger.Claim) (disks []*disk) {
	if f.Lookup != nil {
		disks = f.markedDisks(of, records)
	}
	for _, record := range records {
		name := record.Volumes[of.volume]
		if name == "" || f.isUnderFormerName(record, name) {
			continue
		}
		i := slices.IndexFunc(disks, func(d *disk) bool { return d.name == name })
		if i < 0 || disks[i].lineage.WasTakenFrom(f.Ledger.Roster(), record.Lineage()) {
			// Without the volumes, all that the Leases name are taken to exist.
			lost := f.Lookup != nil && (f.Lookup.Complete() || f.Lookup.Volume(name) != nil)
			disks = append(disks, &disk{name: name, agent: of.agent, pool: record.Pool, lineage: record.Lineage().ForVolume(), recorded: true, lost: lost})
		}
	}
	slices.SortStableFunc(disks, func(a, b *disk) int { return cmp.Compare(a.name, b.name) })
	return disks
}

func (f Finder) markedDisks(of family, records []*ledger.Claim) (disks []*disk) {
	addOnce := func(d *disk) {
		if d != nil && !slices.ContainsFunc(disks, func(added *disk) bool { return d.volume != nil && added.volume != nil && added.name == d.name }) {
			disks = append(disks, d)
		}
	}
	for _, volume := range f.Lookup.OwnedBy(of.namespace, of.agent) {
		addOnce(f.diskOfVolume(of, volume, records))
	}
	for _, claim := range f.Lookup.MarkedClaims(of.namespace, of.agent) {
		if r := f.restoreOf(claim); r != nil {
			addOnce(f.restoredDisk(of, r, records))
		}
	}
	return disks
}

// diskOfVolume returns nil if a volume that has an owner is not the family's.
func (f Finder) diskOfVolume(of family, volume *corev1.PersistentVolume, records []*ledger.Claim) *disk {
	owner, _ := OwnerOf(volume)
	claim := f.boundClaim(volume)
	isBoundHere := claim != nil && claim.Namespace == of.namespace
	isMarked := markOf(claim).Volume != ""
	switch r := f.restoreOf(claim); {
	case r != nil && isBoundHere:
		return f.restoredDisk(of, r, records)
	case owner.Agent.Pool.Namespace != of.namespace:
		if !isBoundHere || isMarked || PodOf(claim) != nil || owner.Agent.Name != of.agent || owner.Volume != of.volume {
			return nil
		}
		return &disk{name: volume.Name, volume: volume, agent: of.agent, pool: owner.Agent.Pool.Name, foreign: true, unmarkedClaim: claim}
	case isMarked && !isBoundHere && !f.isOriginal(volume) && !isGivenAcrossNamespaces(volume):
		return nil // it is a copy that has been restored to another namespace
	}
	isOfFamily, isInDoubt := f.isOfFamily(of, owner, lineageOf(volume))
	if !isOfFamily {
		return nil
	}
	d := f.markedDisk(volume, owner, of, records)
	d.isInDoubt = isInDoubt
	return d
}

// recordOf returns the claim in the Lease of the disk's pool if that names the disk, and otherwise nil.
func recordOf(d *disk, of family, records []*ledger.Claim) *ledger.Claim {
	for _, record := range records {
		if record.Pool == d.pool && record.Volumes[of.volume] == d.name {
			return record
		}
	}
	return nil
}

func (f Finder) markedDisk(volume *corev1.PersistentVolume, owner Owner, of family, records []*ledger.Claim) *disk {
	d := &disk{name: volume.Name, volume: volume, agent: owner.Agent.Name, pool: owner.Agent.Pool.Name, lineage: lineageOf(volume), foreign: f.isForeign(volume, records)}
	assignedTo := f.Ledger.Roster().Pool(of.ownerIn(volume.Annotations[AssignKey]).Agent.Pool)
	switch {
	case assignedTo != nil && assignedTo.Declares(assignedTo.NameNow(of.agent)):
		d.pool = assignedTo.Name
		d.assigned = true
		d.lineage = givenByHand(d.lineage, of.ownerIn(d.pool), f.Ledger.Roster())
	case d.lineage.Owner != "" && d.lineage.Owner != owner.String():
		d.lineage = givenByHand(d.lineage, owner, f.Ledger.Roster())
	}
	record := recordOf(d, of, records)
	d.recorded = record != nil
	if d.recorded && d.lineage.Owner == "" {
		d.lineage = record.Lineage().ForVolume()
		d.lineage.Scheduler = f.Ledger.Roster().LeaseNamespace
	}
	d.superseded = d.lineage.Superseded && !isRecordedLast(d, of, records)
	d.lineage.Unconfirmed = d.lineage.Unconfirmed && !f.hasBoundPod(volume)
	d.ofOtherScheduler = d.lineage.Scheduler != "" && d.lineage.Scheduler != f.Ledger.Roster().LeaseNamespace
	return d
}

// isMountedBy reports whether a bound pod runs on the disk.
func (d *disk) isMountedBy(pod *corev1.Pod, of family, records []*ledger.Claim) bool {
	if d.volume == nil {
		return slices.ContainsFunc(records, func(record *ledger.Claim) bool {
			// The Lease of a pool that the agent has left keeps just those volumes that have not gone with it.
			return record.Pod.UID == pod.UID && record.MovedTo == "" && record.Volumes[of.volume] == d.name
		})
	}
	mounted, ref := Claimed(pod, of.volume), d.volume.Spec.ClaimRef
	return mounted != nil && ref != nil && !d.foreign && ref.Namespace == pod.Namespace && ref.Name == ClaimName(pod, mounted)
}
