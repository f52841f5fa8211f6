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
	// volume is nil if the disk is lost, or if only a Lease tells of it.
	volume *corev1.PersistentVolume
	// pool and lineage say whose it was last.
	pool    string
	lineage lineage.Volume
	// recorded is set if the Lease in that pool names it.
	recorded bool
	// lost is set if a Lease names it, and it has vanished or has been taken from its agent.
	lost bool
	// foreign is set if it is an earlier namespace's.
	foreign bool
	// ofOtherScheduler is set if it was last marked under another leaseNamespace: by another installation, or before that field was changed.
	ofOtherScheduler bool

	// settled is set once it is known whose it is, and disputed if it may be that of an agent that has to wait.
	settled, disputed bool
}

// isCurrent reports whether the disk's agent was declared in the last roster that the scheduler is known to have seen.
func (d *disk) isCurrent() bool { return !d.lineage.Retired && !d.foreign && !d.lost }

// disksOf finds a family's disks among the volumes that have an owner, and in the Leases.
func (f Finder) disksOf(of family, marked []*corev1.PersistentVolume, records []*ledger.Claim) (disks []*disk) {
	for _, volume := range marked {
		if owner, _ := OwnerOf(volume); familyOf(owner) == of {
			disks = append(disks, f.markedDisk(volume, owner, records))
		}
	}
	for _, record := range records {
		name := record.Volumes[of.volume]
		if name == "" {
			continue
		}
		i := slices.IndexFunc(disks, func(d *disk) bool { return d.name == name })
		if i < 0 || disks[i].lineage.WasTakenFrom(f.Ledger.Roster(), record.Lineage()) {
			// Without the volumes, all that the Leases name are taken to exist.
			lost := f.Lookup != nil && (f.Lookup.Complete() || f.Lookup.Volume(name) != nil)
			disks = append(disks, &disk{name: name, pool: record.Pool, lineage: record.Lineage().ForVolume(), recorded: true, lost: lost})
		}
	}
	slices.SortStableFunc(disks, func(a, b *disk) int { return cmp.Compare(a.name, b.name) })
	return disks
}

func (f Finder) markedDisk(volume *corev1.PersistentVolume, owner Owner, records []*ledger.Claim) *disk {
	d := &disk{name: volume.Name, volume: volume, pool: owner.Agent.Pool.Name, lineage: lineageOf(volume), foreign: f.isForeign(volume, records)}
	switch assigned := volume.Annotations[AssignKey]; {
	case assigned != "" && f.Ledger.Roster().Declares(familyOf(owner).ownerIn(assigned).Agent):
		d.pool = assigned
		d.lineage = givenByHand(d.lineage, familyOf(owner).ownerIn(assigned), f.Ledger.Roster())
	case d.lineage.Owner != "" && d.lineage.Owner != owner.String():
		d.lineage = givenByHand(d.lineage, owner, f.Ledger.Roster())
	}
	i := slices.IndexFunc(records, func(record *ledger.Claim) bool {
		return record.Pool == d.pool && record.Volumes[owner.Volume] == d.name
	})
	d.recorded = i >= 0
	if d.recorded && d.lineage.Owner == "" {
		d.lineage = records[i].Lineage().ForVolume()
		d.lineage.Scheduler = f.Ledger.Roster().LeaseNamespace
	}
	d.lineage.Unconfirmed = d.lineage.Unconfirmed && !f.hasBoundPod(volume)
	d.ofOtherScheduler = d.lineage.Scheduler != "" && d.lineage.Scheduler != f.Ledger.Roster().LeaseNamespace
	return d
}

// isMountedBy reports whether a bound pod runs on the disk.
func (d *disk) isMountedBy(pod *corev1.Pod, of family, records []*ledger.Claim) bool {
	if d.volume == nil {
		return slices.ContainsFunc(records, func(record *ledger.Claim) bool {
			return record.Pod.UID == pod.UID && record.Volumes[of.volume] == d.name
		})
	}
	mounted, ref := Claimed(pod, of.volume), d.volume.Spec.ClaimRef
	return mounted != nil && ref != nil && !d.foreign && ref.Namespace == pod.Namespace && ref.Name == ClaimName(pod, mounted)
}
