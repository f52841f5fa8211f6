package volumes

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// namedDisks is how many volumes a message names.
const namedDisks = 5

// usable returns a claimant's volume, or says why it has to wait. No remedy deletes anything, or chooses a disk for the reader.
func (f Finder) usable(owner Owner, c *claimant) (_ *corev1.PersistentVolume, why string) {
	switch d := c.disk; {
	case slices.ContainsFunc(c.disputed, func(d *disk) bool { return d.restore != nil }):
		return nil, whyRestoreIsDisputed(owner, c)
	case c.twins && slices.ContainsFunc(c.disputed, func(d *disk) bool { return d.lost }):
		return nil, fmt.Sprintf("its volume %s is one of PersistentVolumes %s; annotate the one that has its data with %s=%s",
			owner.Volume, describeDisks(c.disputed), AssignKey, owner.Agent.Pool.Name)
	case c.twins:
		return nil, fmt.Sprintf("PersistentVolumes %s each say that they are its volume %s; remove the annotation %s from all but one",
			text.JoinLimit(namesOf(c.disputed), namedDisks), owner.Volume, OwnerKey)
	case len(c.disputed) > 0 && c.disputed[0].foreign:
		return nil, whyForeign(owner, c.disputed)
	case len(c.disputed) > 0:
		return nil, whyDisputed(owner, c)
	case d == nil:
		return nil, ""
	case d.restore != nil:
		return f.usableRestore(owner, c)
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
	if claim := disks[0].unmarkedClaim; claim != nil {
		return fmt.Sprintf("its volume %s may be PersistentVolume %s, which has come from another namespace with claim %s; if it is, run kubectl annotate pvc %s -n %s %s=%s, and otherwise %s",
			owner.Volume, disks[0].name, claim.Name, claim.Name, claim.Namespace, OwnerKey, owner, afresh(owner))
	}
	return fmt.Sprintf("its volume %s would be PersistentVolume %s, from an earlier namespace of this name; an administrator can annotate that with %s=%s, or %s",
		owner.Volume, text.JoinLimit(namesOf(disks), namedDisks), AdoptableKey, owner.Agent.Pool.Namespace, afresh(owner))
}

func whyDisputed(owner Owner, c *claimant) string {
	return fmt.Sprintf("nothing tells whether its volume %s is PersistentVolume %s%s; annotate the one that is with %s=%s, or %s",
		owner.Volume, describeDisks(c.disputed), describeRivals(owner, c.rivals), AssignKey, owner.Agent.Pool.Name, afresh(owner))
}

func describeDisks(disks []*disk) string {
	var described []string
	for _, d := range disks {
		switch {
		case d.lost:
			described = append(described, d.name+" (lost)") // only a Lease tells of it, which may be an earlier namespace's
		case d.restore != nil:
			described = append(described, "that of restored claim "+d.restore.claim.Name)
		default:
			described = append(described, fmt.Sprintf("%s (of pool %s)", d.name, d.pool))
		}
	}
	slices.Sort(described)
	return text.JoinLimit(described, namedDisks)
}

func describeRivals(owner Owner, rivals []roster.AgentKey) string {
	if len(rivals) == 0 {
		return ""
	}
	var names []string
	for _, rival := range rivals {
		names = append(names, rival.From(owner.Agent.Pool))
	}
	return ", which " + text.JoinLimit(names, namedDisks) + " may own in place of " + owner.Agent.Name
}

// usableRestore is usable for a disk of which a restored claim tells. It returns neither a volume nor a reason if that has yet to be provisioned.
func (f Finder) usableRestore(owner Owner, c *claimant) (_ *corev1.PersistentVolume, why string) {
	d := c.disk
	claim := d.restore.claim
	switch {
	case d.isHollow() && d.volume != nil:
		return nil, fmt.Sprintf("its volume %s has been restored as claim %s, which has got a new, empty PersistentVolume; once that has the data, %s. Otherwise %s",
			owner.Volume, claim.Name, assignClaim(owner, claim.Name), afresh(owner))
	case d.isHollow() && claim.Spec.VolumeName != "":
		return nil, fmt.Sprintf("its volume %s has been restored as claim %s, without PersistentVolume %s; restore that for the claim, or %s", owner.Volume, claim.Name, claim.Spec.VolumeName, afresh(owner))
	case d.isHollow():
		return nil, fmt.Sprintf("its volume %s has been restored as claim %s, which has neither a volume nor a dataSource; restore it with its data, or %s", owner.Volume, claim.Name, afresh(owner))
	case f.needsPermission(c, d.restore):
		return nil, fmt.Sprintf("its volume %s has been restored as claim %s, whose PersistentVolume %s is another agent's or was not provisioned for it; an administrator can annotate that with %s=%s",
			owner.Volume, claim.Name, d.name, AdoptableKey, claim.Namespace)
	case d.rival != Owner{}:
		return nil, fmt.Sprintf("restored claim %s and its PersistentVolume %s disagree on whether they have the data of %s or of %s; if it is that of %s, %s",
			claim.Name, d.name, owner.Agent.Name, d.rival.Agent.From(owner.Agent.Pool), owner.Agent.Name, assignClaim(owner, claim.Name))
	}
	return d.volume, ""
}

func whyRestoreIsDisputed(owner Owner, c *claimant) string {
	restored := slices.DeleteFunc(slices.Clone(c.disputed), func(d *disk) bool { return d.restore == nil })
	claim := "CLAIM"
	if len(restored) == 1 {
		claim = restored[0].restore.claim.Name
	}
	why := fmt.Sprintf("nothing tells whether its volume %s is %s%s; to choose the claim, %s",
		owner.Volume, describeDisks(c.disputed), describeRivals(owner, c.rivals), assignClaim(owner, claim))
	if len(restored) < len(c.disputed) {
		why += fmt.Sprintf(". To choose a PersistentVolume, annotate it with %s=%s", AssignKey, owner.Agent.Pool.Name)
	}
	return why
}

func assignClaim(owner Owner, claim string) string {
	return fmt.Sprintf("run kubectl annotate pvc %s -n %s %s=%s/%s", claim, owner.Agent.Pool.Namespace, AssignKey, owner.Agent.Pool.Name, owner.Agent.Name)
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
