package room

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

// Rules is how a profile differs from the default one, as far as that bears on room.
type Rules struct {
	// Disabled is the stock filters that the profile does not run.
	Disabled sets.Set[string]
	// IgnoredResources and IgnoredGroups are the extended resources that NodeResourcesFit does not count.
	IgnoredResources, IgnoredGroups []string
	// AddedAffinity is what NodeAffinity adds to every pod.
	AddedAffinity *corev1.NodeAffinity
	// Opaque is set if an extender, or a filter that room knows nothing of, has a say.
	Opaque bool
	// NoPreemption is set if no pod gives way to one of higher priority.
	NoPreemption bool
}

func (r Rules) counts(name corev1.ResourceName) bool {
	group, _, _ := strings.Cut(string(name), "/")
	return !slices.Contains(r.IgnoredResources, string(name)) && !slices.Contains(r.IgnoredGroups, group)
}

// Devices is the room that the devices of dynamic resource allocation leave for one pod.
type Devices struct {
	// Claims is how many more such pods each node's devices can serve. It is nil if they set no limit that can be counted.
	Claims map[string]int
	// Extended has the pod's extended resources that a DeviceClass serves, and each
	// node's free devices of that class. Those are nil if they cannot be counted.
	Extended map[corev1.ResourceName]map[string]int
}

func (d Devices) equal(other Devices) bool {
	same := func(a, b map[string]int) bool { return (a == nil) == (b == nil) && maps.Equal(a, b) }
	return same(d.Claims, other.Claims) && maps.EqualFunc(d.Extended, other.Extended, same)
}

// ReachesBeyondNode reports whether what happens on one node can decide whether the pod fits another.
func ReachesBeyondNode(pod *corev1.Pod) bool {
	wide := func(t corev1.PodAffinityTerm) bool { return t.TopologyKey != corev1.LabelHostname }
	return HasClaims(pod) || len(fwk.GetPodAffinityTerms(pod.Spec.Affinity)) > 0 ||
		slices.ContainsFunc(fwk.GetPodAntiAffinityTerms(pod.Spec.Affinity), wide) ||
		slices.ContainsFunc(pod.Spec.TopologySpreadConstraints, func(c corev1.TopologySpreadConstraint) bool {
			return c.WhenUnsatisfiable == corev1.DoNotSchedule
		})
}

// HasClaims reports whether the pod claims a persistent volume, or a device that is not its agent's.
func HasClaims(pod *corev1.Pod) bool {
	return inventory.HasOtherClaims(&pod.Spec) ||
		slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.PersistentVolumeClaim != nil || v.Ephemeral != nil })
}
