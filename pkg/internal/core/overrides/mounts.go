package overrides

import (
	"fmt"
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// mountProblem says why the pod's containers would not get those mounts, or would not start with them.
func mountProblem(template *corev1.Pod, mounts roster.Mounts) string {
	if len(mounts) == 0 {
		return ""
	}
	if why := inventory.Unclaimed(&template.Spec); why != "" {
		return "the agent has mounts, which the pod cannot get, since " + why
	}
	return MountClash(template, mounts)
}

// MountClash says which of those mounts would keep one of the pod's containers from starting, or returns "".
func MountClash(template *corev1.Pod, mounts roster.Mounts) string {
	for _, name := range inventory.Users(&template.Spec) {
		for _, existing := range containerNamed(template, name).VolumeMounts {
			for _, directory := range mounts.Paths() {
				if clashes(directory, existing, template.Spec.Volumes) {
					return fmt.Sprintf("the agent's mount %s clashes with the volume that container %s has at %s; choose another directory", directory, name, existing.MountPath)
				}
			}
		}
	}
	return ""
}

// clashes goes by this: a runtime cannot make a mount point inside a mount that is read-only.
func clashes(directory string, existing corev1.VolumeMount, volumes []corev1.Volume) bool {
	at := path.Join("/", existing.MountPath)
	isReadOnly := existing.ReadOnly || slices.ContainsFunc(volumes, func(v corev1.Volume) bool {
		return v.Name == existing.Name && (v.Secret != nil || v.ConfigMap != nil || v.Projected != nil || v.DownwardAPI != nil || v.Image != nil)
	})
	return roster.IsMountedWithin(at, directory) || (isReadOnly && roster.IsMountedWithin(directory, at))
}
