package volumes

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	storagehelpers "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"
)

// This file says where a volume, or a class, is not what its agent needs. Each sentence has no capital, and is empty if all is well.

// What the local-path provisioner reads to choose between hostPath and local volumes.
const (
	localPathProvisioner = "rancher.io/local-path"
	classVolumeTypeKey   = "defaultVolumeType"
	claimVolumeTypeKey   = "volumeType"
)

// ClassMayStartEmpty is for the class of a mount's new volumes.
func (all *Mounts) ClassMayStartEmpty(m Mount) string {
	class := all.finder.Lookup.Class(m.wanted.Spec.StorageClassName)
	if class == nil || class.Provisioner != localPathProvisioner || makesLocalVolumes(class, m.wanted.Annotations) {
		return ""
	}
	return fmt.Sprintf("StorageClass %s makes hostPath volumes, so an agent whose directory has gone would start on a new, empty one; "+
		"run kubectl annotate --overwrite storageclass %s %s=local, and the kubelet refuses that for each new volume", class.Name, class.Name, classVolumeTypeKey)
}

func makesLocalVolumes(class *storagev1.StorageClass, claimAnnotations map[string]string) bool {
	volumeType, isChosenByClaim := claimAnnotations[claimVolumeTypeKey]
	if !isChosenByClaim {
		volumeType = class.Annotations[classVolumeTypeKey]
	}
	return strings.EqualFold(volumeType, "local")
}

// MayStartEmpty is for a volume that exists. The sentence is the same for all such volumes of that name.
func MayStartEmpty(m Mount, volume *corev1.PersistentVolume) string {
	if volume.Spec.HostPath == nil {
		return ""
	}
	if kind := ptr.Deref(volume.Spec.HostPath.Type, corev1.HostPathUnset); kind != corev1.HostPathUnset && kind != corev1.HostPathDirectoryOrCreate {
		return ""
	}
	return fmt.Sprintf("volume %s is a hostPath, which the kubelet makes anew, and empty, if its directory has gone; "+
		"make the PersistentVolume again as a local one, as the manual's page on storage shows, and annotate its class with %s=local", m.Name, classVolumeTypeKey)
}

// DiffersFromTemplate says how an agent's volume falls short of what its pod asks for. The sentence is the same for all that differ so.
func (all *Mounts) DiffersFromTemplate(m Mount, volume *corev1.PersistentVolume) string {
	const fix = "; put the template back, or %s as the manual's page on storage shows"
	class := all.finder.Lookup.Class(m.wanted.Spec.StorageClassName)
	if has := storagehelpers.GetPersistentVolumeClass(volume); class != nil && has != "" && has != class.Name {
		return fmt.Sprintf("volume %s has StorageClass %s, and the pod asks for %s"+fix, m.Name, has, class.Name, "move the data")
	}
	if has, wanted := volume.Spec.Capacity.Storage(), m.wanted.Spec.Resources.Requests.Storage(); has.Cmp(*wanted) < 0 {
		return fmt.Sprintf("volume %s has %s, and the pod asks for %s"+fix, m.Name, has, wanted, "grow the volume")
	}
	return ""
}

// NodeGone says which of an agent's volumes none of the cluster's nodes can reach.
func (all *Mounts) NodeGone(agent string, nodes iter.Seq[*corev1.Node]) string {
	for _, name := range all.Followed {
		owner := Owner{all.pool.Agent(agent), name}
		if volume, _ := all.finder.Own(owner); isOutOfReach(volume, nodes) {
			return fmt.Sprintf("its volume %s, PersistentVolume %s, is on %s, which is not in the cluster; bring that back, or %s", name, volume.Name, describePlace(volume), afresh(owner))
		}
	}
	return ""
}

// isOutOfReach takes nil for no volume.
func isOutOfReach(volume *corev1.PersistentVolume, nodes iter.Seq[*corev1.Node]) bool {
	if volume == nil || volume.Spec.NodeAffinity == nil || volume.Spec.NodeAffinity.Required == nil {
		return false
	}
	selector := nodeaffinity.NewLazyErrorNodeSelector(volume.Spec.NodeAffinity.Required)
	for node := range nodes {
		if matches, err := selector.Match(node); matches || err != nil {
			return false
		}
	}
	return true
}

// describePlace is for a volume that has a node affinity.
func describePlace(volume *corev1.PersistentVolume) string {
	for _, term := range volume.Spec.NodeAffinity.Required.NodeSelectorTerms {
		for _, requirement := range slices.Concat(term.MatchFields, term.MatchExpressions) {
			if requirement.Operator == corev1.NodeSelectorOpIn {
				return "the node with " + requirement.Key + "=" + strings.Join(requirement.Values, " or ")
			}
		}
	}
	return "a node"
}
