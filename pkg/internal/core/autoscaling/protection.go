package autoscaling

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// ProtectionKey is the annotation that lists those of a pod's annotations for autoscalers that are ours. Any other is somebody else's.
const ProtectionKey = "agent-scheduler.io/protected-by"

// protection keeps Karpenter and the cluster autoscaler from evicting a pod in order to remove its node.
var protection = map[string]string{
	"karpenter.sh/do-not-disrupt":                    "true",
	"cluster-autoscaler.kubernetes.io/safe-to-evict": "false",
}

// NeedsProtection reports whether an agent may have no place on a node that suits its pod.
// Own names the PersistentVolumes that the agent has, by their names in the pod template. The lookup may be nil.
func NeedsProtection(pool *roster.Pool, agent *roster.Agent, pod *corev1.Pod, own map[string]string, lookup volumes.Lookup) bool {
	needsDevice := slices.ContainsFunc(agent.Needs.Devices, func(request roster.Device) bool { return !request.Optional })
	if needsDevice || agent.Needs.AsksForNodes() {
		return true
	}
	disks := disksOf(own, lookup)
	adoptsLocalDisk := func(name string) bool { return disks[name] == nil && mayMountLocal(pod, name, lookup) }
	return slices.ContainsFunc(pool.Volumes, adoptsLocalDisk) || slices.ContainsFunc(slices.Collect(maps.Values(disks)), isLocal)
}

// mayMountLocal is also true if the claim of the pod's volume of that name has no PersistentVolume yet.
func mayMountLocal(pod *corev1.Pod, name string, lookup volumes.Lookup) bool {
	mounted := volumes.Claimed(pod, name)
	if mounted == nil || lookup == nil {
		return false
	}
	claim := lookup.Claim(pod.Namespace, volumes.ClaimName(pod, mounted))
	if claim == nil {
		return true
	}
	volume := lookup.Volume(claim.Spec.VolumeName)
	return volume == nil || isLocal(volume)
}

// disksOf returns those of an agent's own volumes that exist.
func disksOf(own map[string]string, lookup volumes.Lookup) map[string]*corev1.PersistentVolume {
	if lookup == nil || len(own) == 0 {
		return nil
	}
	disks := map[string]*corev1.PersistentVolume{}
	for name, recorded := range own {
		if volume := lookup.Volume(recorded); volume != nil {
			disks[name] = volume
		}
	}
	return disks
}

// isLocal takes any topology but a zone, a region or a location for a node, since each driver has a key of its own for that.
func isLocal(volume *corev1.PersistentVolume) bool {
	isOfNode := func(requirement corev1.NodeSelectorRequirement) bool {
		return !slices.ContainsFunc([]string{"zone", "region", "location"}, func(wider string) bool { return strings.HasSuffix(requirement.Key, wider) })
	}
	return volume.Spec.HostPath != nil || slices.ContainsFunc(termsOf(volume), func(term corev1.NodeSelectorTerm) bool {
		return len(term.MatchFields) > 0 || slices.ContainsFunc(term.MatchExpressions, isOfNode)
	})
}

func termsOf(volume *corev1.PersistentVolume) []corev1.NodeSelectorTerm {
	if affinity := volume.Spec.NodeAffinity; affinity != nil && affinity.Required != nil {
		return affinity.Required.NodeSelectorTerms
	}
	return nil
}

// SetProtection changes annotations that are meant for a pod. What its template or anybody else has set, changed or removed is left so.
func SetProtection(annotations map[string]string, protect bool) {
	listed, isProtected := annotations[ProtectionKey]
	if protect == isProtected {
		return
	}
	if !protect {
		for key := range strings.SplitSeq(listed, ",") {
			if value, isKnown := protection[key]; isKnown && annotations[key] == value {
				delete(annotations, key)
			}
		}
		delete(annotations, ProtectionKey)
		return
	}
	var added []string
	for _, key := range slices.Sorted(maps.Keys(protection)) {
		if _, isSet := annotations[key]; !isSet {
			annotations[key] = protection[key]
			added = append(added, key)
		}
	}
	annotations[ProtectionKey] = strings.Join(added, ",")
}

// Unprotected returns a pod without what SetProtection has given it. That may be the pod itself.
func Unprotected(pod *corev1.Pod) *corev1.Pod {
	if !isProtected(pod) {
		return pod
	}
	bare := *pod
	bare.Annotations = maps.Clone(pod.Annotations)
	SetProtection(bare.Annotations, false)
	return &bare
}

func isProtected(pod *corev1.Pod) bool {
	_, isSet := pod.Annotations[ProtectionKey]
	return isSet
}

// StaleProtection is a holder that is protected and should not be, or the reverse.
type StaleProtection struct {
	Pod     *corev1.Pod
	Protect bool
}

// StaleProtections returns those of a pool, in roster order. A holder whose agent has left the roster stays as it is, since the edit may be undone.
func StaleProtections(pool *roster.Pool, view *ledger.View, lookup volumes.Lookup) (stale []StaleProtection) {
	for _, agent := range pool.Agents {
		holder := view.Holders[pool.Agent(agent.Name)]
		if holder == nil || holder.Pod.DeletionTimestamp != nil {
			continue
		}
		protect := NeedsProtection(pool, agent, holder.Pod, holder.Volumes(), lookup)
		if protect != isProtected(holder.Pod) {
			stale = append(stale, StaleProtection{Pod: holder.Pod, Protect: protect})
		}
	}
	return stale
}
