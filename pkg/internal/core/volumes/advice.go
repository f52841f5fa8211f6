package volumes

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// namedDisks is how many volumes a message names.
const namedDisks = 5

// usable returns a claimant's volume, or says why it has to wait. No remedy deletes anything, or chooses a disk for the reader.
func (f Finder) usable(owner Owner, c *claimant) (_ *corev1.PersistentVolume, why string) {
	switch d := c.disk; {
	case c.twins:
		return nil, fmt.Sprintf("PersistentVolumes %s each say that they are its volume %s; remove the annotation %s from all but one",
			text.JoinLimit(namesOf(c.disputed), namedDisks), owner.Volume, OwnerKey)
	case len(c.disputed) > 0 && c.disputed[0].foreign:
		return nil, whyForeign(owner, c.disputed)
	case len(c.disputed) > 0:
		return nil, whyDisputed(owner, c.disputed)
	case d == nil:
		return nil, ""
	case d.foreign:
		return nil, whyForeign(owner, []*disk{d})
	case d.lost && f.Lookup.Volume(d.name) == nil:
		return nil, fmt.Sprintf("its volume %s, PersistentVolume %s, has vanished; restore it, or %s", owner.Volume, d.name, afresh(owner))
	case d.lost:
		return nil, fmt.Sprintf("its volume %s, PersistentVolume %s, no longer has the annotation %s=%s; put that back, or %s", owner.Volume, d.name, OwnerKey, owner, afresh(owner))
	case d.volume != nil && d.volume.DeletionTimestamp != nil:
		return nil, fmt.Sprintf("its volume %s, PersistentVolume %s, is being deleted; once that has gone, restore it, or %s", owner.Volume, d.name, afresh(owner))
	default:
		return d.volume, ""
	}
}

// whyForeign names nothing of the earlier namespace, which may have been another team's.
func whyForeign(owner Owner, disks []*disk) string {
	return fmt.Sprintf("its volume %s would be PersistentVolume %s, from an earlier namespace of this name; an administrator can annotate that with %s=%s, or %s",
		owner.Volume, text.JoinLimit(namesOf(disks), namedDisks), AdoptableKey, owner.Agent.Pool.Namespace, afresh(owner))
}

func whyDisputed(owner Owner, disks []*disk) string {
	var described []string
	for _, d := range disks {
		if d.lost {
			described = append(described, d.name+" (lost)") // only a Lease tells of it, which may be an earlier namespace's
		} else {
			described = append(described, fmt.Sprintf("%s (of pool %s)", d.name, d.pool))
		}
	}
	slices.Sort(described)
	return fmt.Sprintf("nothing tells whether its volume %s is PersistentVolume %s; annotate the one that is with %s=%s, or %s",
		owner.Volume, text.JoinLimit(described, namedDisks), AssignKey, owner.Agent.Pool.Name, afresh(owner))
}

func afresh(owner Owner) string {
	return fmt.Sprintf("let the agent start afresh with kubectl agents reset-volume %s/%s -n %s", owner.Agent.Pool.Name, owner.Agent.Name, owner.Agent.Pool.Namespace)
}

func namesOf(disks []*disk) (names []string) {
	for _, d := range disks {
		names = append(names, d.name)
	}
	slices.Sort(names)
	return names
}
