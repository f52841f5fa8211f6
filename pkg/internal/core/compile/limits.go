package compile

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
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
	// maxAnnotationBytes leaves room on the pod for the params, and for the annotations that these replace.
	maxAnnotationBytes = 32 << 10
	// maxNamingDepth and maxNamingWeight bound, for one part of an agent, the work on params that other texts name.
	// Each level of those can multiply the one below.
	maxNamingDepth  = 16
	maxNamingWeight = 128 << 10
	// maxNeedsWeight bounds the selectors and devices of all agents together,
	// which ranges and defaults can multiply far beyond the size of the file.
	maxNeedsWeight = 128 << 20
	// maxWeightWithProblem is the most that is compiled only to find further mistakes.
	maxWeightWithProblem = 8 << 20
	// maxResourceAgentWeight bounds one agent of a custom resource, so that a grant of agents also bounds memory.
	maxResourceAgentWeight = 32 << 10
)

// TooManyAgents is the problem of a roster that is past MaxAgents.
const TooManyAgents = "the roster is over the limit of 100,000 agents; shorten a range, or list fewer agents"

const tooHeavyMessage = "the selectors and devices of all agents, written out with their resources, images, labels, annotations, services and sums, are over the limit of 128 MiB; shorten them or the ranges"

// Excess is a limit that has been passed.
type Excess struct {
	At      *Path
	Message string
}

// weightOfValue is about what a compiled value takes beyond its text.
const weightOfValue = 32

// weighNeeds estimates the bytes that an entry adds to the compiled needs of each of its agents.
func weighNeeds(given *agentsv1.AgentFields) int {
	weight := weigh(given.Tolerates...) + weighMap(given.NodeSelector)
	for _, device := range given.Devices {
		weight += weigh(device.Name, ptr.Deref(device.Label, "")) + len(ptr.Deref(device.Path, ""))
		weight += weigh(device.Values...) + weigh(device.NotValues...) + weigh(device.IDs...) + weigh(device.NotIDs...)
	}
	if affinity := given.NodeAffinity; affinity != nil {
		for _, term := range ptr.Deref(affinity.RequiredDuringSchedulingIgnoredDuringExecution, corev1.NodeSelector{}).NodeSelectorTerms {
			weight += weighTerm(term)
		}
		for _, term := range affinity.PreferredDuringSchedulingIgnoredDuringExecution {
			weight += weighTerm(term.Preference)
		}
	}
	return weight
}

// weighOverrides is weighNeeds for the resources, images, labels, annotations and mounts.
func weighOverrides(given *agentsv1.AgentFields) int {
	weight := weighMap(given.Images) + weighMap(given.Labels) + weighMap(given.Annotations)
	for directory, mount := range given.Mounts {
		weight += weigh(directory, mount.Secret, mount.ConfigMap)
	}
	for _, size := range given.Resources {
		for _, amount := range amountsOf(size) {
			weight += weigh(string(amount.resource), amount.written)
		}
	}
	return weight
}

// weighService is weighNeeds for the service.
func weighService(given *agentsv1.AgentService) int {
	weight := weigh(serviceValues(given)...)
	for _, keyed := range []map[string]string{given.Annotations, given.Labels} {
		for key := range keyed {
			weight += weigh(key)
		}
	}
	return weight
}

func weighMap(texts map[string]string) (weight int) {
	for key, value := range texts {
		weight += weigh(key, value)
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
