package volumes

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// A holder that fails over may still be running. Only a volume that Kubernetes attaches to one node at a time keeps it from writing
// beside its successor, since the successor's node gets the volume only once the old one has lost it. The scheduler never detaches it.

// WhyNoFailover says which of a holder's volumes the old pod could go on writing to, or returns "".
func (f Finder) WhyNoFailover(pool *roster.Pool, h *ledger.Holder) string {
	for i := range h.Pod.Spec.Volumes {
		name := h.Pod.Spec.Volumes[i].Name
		recorded := h.Volumes()[name]
		if Claimed(h.Pod, name) == nil || (recorded == "" && !slices.Contains(pool.Volumes, name)) {
			continue
		}
		var volume *corev1.PersistentVolume
		if f.Lookup != nil {
			volume = f.Lookup.Volume(recorded)
		}
		if volume == nil {
			return "its volume " + name + " has not been adopted, or cannot be read"
		}
		if why := f.WhyNotExclusive(volume); why != "" {
			return fmt.Sprintf("the old pod may still be writing to its volume %s, which %s", name, why)
		}
	}
	return ""
}

// WhyNotExclusive says, as a predicate, why two nodes could write to a volume or why it cannot move. It returns "" if neither is so.
func (f Finder) WhyNotExclusive(volume *corev1.PersistentVolume) string {
	isShared := func(mode corev1.PersistentVolumeAccessMode) bool {
		return mode != corev1.ReadWriteOnce && mode != corev1.ReadWriteOncePod
	}
	switch {
	case volume.Spec.CSI == nil:
		return "no CSI driver attaches"
	case len(volume.Spec.AccessModes) == 0 || slices.ContainsFunc(volume.Spec.AccessModes, isShared):
		return "is neither ReadWriteOnce nor ReadWriteOncePod"
	}
	// Kubernetes attaches the volumes of a driver that has no such object.
	driver := f.Lookup.Driver(volume.Spec.CSI.Driver)
	if (driver == nil && !f.Lookup.Complete()) || (driver != nil && !ptr.Deref(driver.Spec.AttachRequired, true)) {
		return "has a driver without attachRequired"
	}
	return ""
}

// StillAttached says which other node has one of a holder's volumes, so that its pod cannot start. Both results are empty if none has.
func (f Finder) StillAttached(h *ledger.Holder) (sentence, node string) {
	if f.Lookup == nil {
		return "", ""
	}
	for i := range h.Pod.Spec.Volumes {
		name := h.Pod.Spec.Volumes[i].Name
		volume := f.Lookup.Volume(h.Volumes()[name])
		if volume == nil || f.WhyNotExclusive(volume) != "" {
			continue
		}
		for _, attachment := range f.Lookup.AttachmentsOf(volume.Name) {
			if other := attachment.Spec.NodeName; other != h.Pod.Spec.NodeName {
				return fmt.Sprintf("Its volume %s, PersistentVolume %s, is still attached to node %s", name, volume.Name, other), other
			}
		}
	}
	return "", ""
}
