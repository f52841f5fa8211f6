package ledger

import (
	"cmp"
	"encoding/json"
	"strconv"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// ClaimKey is the annotation of a Lease that holds its claim.
	ClaimKey = "agent-scheduler.io/claim"
	// LostEpochKey is the annotation of an agent's Lease that has the epoch which it had before the cluster went back to an earlier state.
	LostEpochKey = "agent-scheduler.io/lost-epoch"

	// maxEpoch is twice the most that a pod can show, so any epoch taken from a pod has room to grow.
	maxEpoch = 1<<53 - 1
)

// Lease is what is known of one agent's or device's Lease.
type Lease struct {
	Name            string
	UID             types.UID
	ResourceVersion string
	// Claim is the last one that could be read. It is nil if there never was one.
	Claim *Claim
	// LostEpoch is 0 unless the Lease has that annotation.
	LostEpoch int64
	// Deleted and Damaged Leases still stand for their last claim.
	Deleted, Damaged bool
}

// Names reports whether the Lease exists, can be read, and names that pod.
func (l *Lease) Names(pod types.UID) bool {
	return l != nil && !l.Deleted && !l.Damaged && l.Claim.Pod.UID == pod
}

// RosterLease names the Lease that records the leader's roster, and that events about the roster are attached to.
const RosterLease = "roster"

// AgentLease returns the name of an agent's Lease.
func AgentLease(key roster.AgentKey) string {
	return "agent." + key.Pool.Namespace + "." + key.Pool.Name + "." + key.Name
}

// DecodeLease reads a Lease. One without a sound claim that belongs in it is Damaged.
func DecodeLease(object *coordinationv1.Lease) Lease {
	lease := Lease{Name: object.Name, UID: object.UID, ResourceVersion: object.ResourceVersion}
	var claim Claim
	err := json.Unmarshal([]byte(object.Annotations[ClaimKey]), &claim)
	if err == nil && claim.isSound() && claim.LeaseName() == object.Name {
		lease.Claim = &claim
	} else {
		lease.Damaged = true
	}
	if lost, err := strconv.ParseInt(object.Annotations[LostEpochKey], 10, 64); err == nil && lost < maxEpoch {
		lease.LostEpoch = lost
	}
	return lease
}

func (c *Claim) isSound() bool {
	if c.Pod.UID == "" || c.Epoch < 0 || c.Epoch > maxEpoch {
		return false
	}
	return len(validation.IsDNS1123Label(c.Pod.Namespace)) == 0 && len(validation.IsDNS1123Subdomain(c.Pod.Name)) == 0
}

// lastClaim returns nil if the Lease is nil.
func (l *Lease) lastClaim() *Claim {
	if l == nil {
		return nil
	}
	return l.Claim
}

// supersedes reports whether this is a later version of the known Lease, or a new Lease of its name. The known one may be nil.
func (l *Lease) supersedes(known *Lease) bool {
	return known == nil || kube.IsNewerVersion(l.ResourceVersion, known.ResourceVersion) || (known.Deleted && known.UID != l.UID)
}

func compareLeaseNames(a, b *Lease) int { return cmp.Compare(a.Name, b.Name) }

// SetLease records a Lease, unless a later version is known.
func (l *Ledger) SetLease(lease Lease) {
	l.update(func() {
		if known := l.leases[lease.Name]; lease.supersedes(known) {
			l.replaceLease(known, &lease)
		}
	})
}

// RestoreLease records a Lease although a later version is known, since the API server
// has gone back to an earlier state, as after etcd has been restored.
func (l *Ledger) RestoreLease(lease Lease) {
	l.update(func() {
		known := l.leases[lease.Name]
		if lost := known.lastClaim(); lost != nil {
			l.noteLostEpoch(lost.AgentKey(), lost.Epoch)
		}
		l.replaceLease(known, &lease)
	})
}

func (l *Ledger) noteLostEpoch(agent roster.AgentKey, epoch int64) {
	if epoch > 0 {
		l.lostEpochs[agent] = max(l.lostEpochs[agent], epoch)
		l.shownEpochs[agent] = max(l.shownEpochs[agent], epoch)
	}
}

// DeleteLease records that the Lease with that name and UID is gone. Its claim is remembered, unless it was known to be dead.
func (l *Ledger) DeleteLease(name string, uid types.UID) {
	l.update(func() {
		known := l.leases[name]
		if known == nil || known.UID != uid {
			return
		}
		if known.Claim != nil && known.Claim.DeadSince != 0 {
			l.forgetLease(known)
			return
		}
		gone := *known
		gone.Deleted = true
		l.replaceLease(known, &gone)
	})
}

// replaceLease takes nil for the old version if there is none. A Lease that cannot be read keeps the old one's claim.
func (l *Ledger) replaceLease(old, lease *Lease) {
	var formerlyNamed *entry
	if oldClaim := old.lastClaim(); oldClaim != nil {
		lease.Claim = cmp.Or(lease.Claim, oldClaim)
		formerlyNamed = l.ensureEntry(oldClaim.Pod.UID)
		formerlyNamed.removeLease(old)
	}
	if releasesStorage(old, lease) || newlyResetsVolume(old, lease) {
		l.event.Freed = true
		l.changedPools = append(l.changedPools, lease.Claim.AgentKey().Pool)
	}
	l.leases[lease.Name] = lease
	l.noteLeaseChange(lease.Claim)
	l.storage.remove(old)
	l.storage.add(lease)
	l.indexQuarantine(lease)
	if claim := lease.Claim; claim != nil {
		if claim.Device == "" {
			l.moves.addAgent(l.Roster(), claim.AgentKey())
			delete(l.moves.withoutLease, claim.AgentKey())
			l.noteLostEpoch(claim.AgentKey(), lease.LostEpoch)
		}
		named := l.ensureEntry(claim.Pod.UID)
		named.addLease(lease)
		l.refresh(named)
		l.refreshHoldersOfFormerName(claim.AgentKey())
	}
	if formerlyNamed != nil {
		l.refresh(formerlyNamed)
	}
}

// forgetLease drops all memory of a Lease.
func (l *Ledger) forgetLease(lease *Lease) {
	delete(l.leases, lease.Name)
	l.noteLeaseChange(lease.Claim)
	delete(l.quarantinedLeases, lease.Name)
	l.storage.remove(lease)
	if lease.Claim == nil {
		return
	}
	named := l.ensureEntry(lease.Claim.Pod.UID)
	named.removeLease(lease)
	l.refresh(named)
	if lease.Claim.Device == "" {
		l.moves.forgetLeaseOf(lease.Claim.AgentKey())
	}
}
