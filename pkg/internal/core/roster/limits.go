package roster

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

// The limits on a roster.
const (
	MaxAgents     = 100_000
	MaxParamBytes = 32 << 10
	// MaxParams keeps a pod's annotations under the API server's 256 KiB.
	MaxParams = 2000
	// MaxDevices bounds the search for a set of distinct devices.
	MaxDevices = 64
	// maxOverrides and maxVolumes keep what is recorded on a pod and in a Lease small.
	maxOverrides = 64
	maxVolumes   = 16
	// maxNeedsWeight bounds the selectors and devices of all agents together,
	// which ranges and defaults can multiply far beyond the size of the file.
	maxNeedsWeight = 128 << 20
)

// TooManyAgents is the problem of a roster that is past MaxAgents.
const TooManyAgents = "the roster is over the limit of 100,000 agents; shorten a range, or list fewer agents"

// weightOfValue is about what a compiled value takes beyond its text.
const weightOfValue = 32

// weighNeeds estimates the bytes that an entry adds to the compiled needs of each of its agents.
func weighNeeds(given *configv1.AgentSpec) int {
	weight := weigh(ptr.Deref(given.Tolerates.Value, nil)...)
	for key, value := range ptr.Deref(given.NodeSelector.Value, nil) {
		weight += weigh(key, ptr.Deref(value, ""))
	}
	for _, d := range ptr.Deref(given.Devices.Value, nil) {
		weight += weigh(d.Name, ptr.Deref(d.Label.Value, ""))
		for _, list := range []*[]string{d.Values.Value, d.NotValues.Value, d.IDs.Value, d.NotIDs.Value} {
			weight += weigh(ptr.Deref(list, nil)...)
		}
	}
	if affinity := given.NodeAffinity.Value; affinity != nil {
		for _, term := range ptr.Deref(affinity.RequiredDuringSchedulingIgnoredDuringExecution, corev1.NodeSelector{}).NodeSelectorTerms {
			weight += weighTerm(term)
		}
		for _, term := range affinity.PreferredDuringSchedulingIgnoredDuringExecution {
			weight += weighTerm(term.Preference)
		}
	}
	return weight
}

func weighTerm(term corev1.NodeSelectorTerm) int {
	weight := weightOfValue
	for _, requirements := range [][]corev1.NodeSelectorRequirement{term.MatchExpressions, term.MatchFields} {
		for _, r := range requirements {
			weight += weigh(r.Key, string(r.Operator)) + weigh(r.Values...)
		}
	}
	return weight
}

func weigh(texts ...string) (weight int) {
	for _, text := range texts {
		weight += weightOfValue + len(text)
	}
	return weight
}
