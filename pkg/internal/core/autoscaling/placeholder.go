package autoscaling

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// A placeholder is a pod that asks for the node which an agent lacks. No scheduler ever binds it, so it takes nobody's room and needs no priority.
const (
	// PlaceholderLabel has the roster's LeaseNamespace, so that two installations leave each other's alone.
	PlaceholderLabel = "agent-scheduler.io/placeholder"
	// PlaceholderForKey is the annotation that has POOL/AGENT.
	PlaceholderForKey = "agent-scheduler.io/placeholder-for"
	// placeholderImage is never pulled. The chart's admission policy names it too.
	placeholderImage = "localhost/agent-scheduler-placeholder:never-run"
	// maxPlaceholders is for one pool at a time.
	maxPlaceholders = 100
)

// Demand is a pool's agents that have no place.
type Demand struct {
	Pool      *roster.Pool
	Placeless sets.Set[string]
	// NextPod is like the pod that would take one of them, and Pods is how many could.
	NextPod *corev1.Pod
	Pods    int
	// Owner takes the placeholders with it when it is deleted. It may be nil.
	Owner  *metav1.OwnerReference
	Finder volumes.Finder
}

// Placeholders returns those that should exist, for the agents of the highest priority. One that must change gets another name.
func (d Demand) Placeholders() (placeholders []*corev1.Pod) {
	agents := slices.DeleteFunc(slices.Clone(d.Pool.Agents), func(agent *roster.Agent) bool { return !d.Placeless.Has(agent.Name) })
	slices.SortStableFunc(agents, func(a, b *roster.Agent) int { return cmp.Compare(b.Priority, a.Priority) })
	for _, agent := range agents {
		if len(placeholders) >= min(d.Pods, maxPlaceholders) {
			break
		}
		if spec, isOfUse := d.specFor(agent); isOfUse {
			placeholders = append(placeholders, d.placeholder(agent, spec))
		}
	}
	return placeholders
}

func (d Demand) placeholder(agent *roster.Agent, spec corev1.PodSpec) *corev1.Pod {
	pod := &corev1.Pod{Spec: spec, ObjectMeta: metav1.ObjectMeta{
		Namespace:   d.Pool.Namespace,
		Name:        "placeholder-" + agent.Name + "-" + roster.Digest([]string{d.Pool.Name, roster.Digest(spec)}),
		Labels:      map[string]string{PlaceholderLabel: d.Finder.Ledger.Roster().LeaseNamespace},
		Annotations: map[string]string{PlaceholderForKey: d.Pool.Name + "/" + agent.Name},
	}}
	if d.Owner != nil {
		pod.OwnerReferences = []metav1.OwnerReference{*d.Owner}
	}
	return pod
}

// PoolOfPlaceholder reports false for any pod that is no placeholder of that installation.
func PoolOfPlaceholder(pod *corev1.Pod, leaseNamespace string) (pool roster.PoolKey, isPlaceholder bool) {
	if pod.Spec.SchedulerName != roster.PlaceholderScheduler || pod.Labels[PlaceholderLabel] != leaseNamespace {
		return pool, false
	}
	name, _, _ := strings.Cut(pod.Annotations[PlaceholderForKey], "/")
	return roster.PoolKey{Namespace: pod.Namespace, Name: name}, true
}

// specFor reports false if no new node could help the agent.
func (d Demand) specFor(agent *roster.Agent) (spec corev1.PodSpec, isOfUse bool) {
	needs := agent.Needs
	pod := overrides.Apply(d.NextPod, agent.Overrides)
	terms, canAsk := d.nodeTerms(agent, pod)
	isBarred := needs.NotGranted != "" || needs.IsUnmeetable() || overrides.Problem(d.NextPod, agent.Overrides, nil) != ""
	if !canAsk || isBarred || agent.Origin != nil || labels.Conflicts(pod.Spec.NodeSelector, needs.NodeSelector) {
		return spec, false
	}
	isAvoided := func(toleration corev1.Toleration) bool { return slices.Contains(needs.Avoids, toleration.Key) }
	spec = corev1.PodSpec{
		SchedulerName:                roster.PlaceholderScheduler,
		AutomountServiceAccountToken: new(false),
		InitContainers:               inert(pod.Spec.InitContainers),
		Containers:                   inert(pod.Spec.Containers),
		Resources:                    pod.Spec.Resources,
		TopologySpreadConstraints:    requiredSpread(pod),
		NodeSelector:                 labels.Merge(pod.Spec.NodeSelector, needs.NodeSelector),
		Affinity:                     requiredPodAffinities(pod),
		Tolerations:                  slices.DeleteFunc(slices.Clone(pod.Spec.Tolerations), isAvoided),
		PriorityClassName:            pod.Spec.PriorityClassName,
		RuntimeClassName:             pod.Spec.RuntimeClassName,
	}
	if len(terms) > 0 {
		spec.Affinity.NodeAffinity = &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{NodeSelectorTerms: terms}}
	}
	return spec, true
}

// nodeTerms joins what the pod, the agent, its devices and its disks ask of a node. It reports false for a local disk.
func (d Demand) nodeTerms(agent *roster.Agent, pod *corev1.Pod) (terms []corev1.NodeSelectorTerm, canAsk bool) {
	if affinity := pod.Spec.Affinity; affinity != nil {
		terms = requiredTerms(affinity.NodeAffinity)
	}
	terms = both(terms, requiredTerms(agent.Needs.NodeAffinity))
	for _, request := range agent.Needs.Devices {
		terms = both(terms, deviceTerms(request))
	}
	for _, key := range agent.Needs.ParamLabels() {
		terms = both(terms, hasLabel(key, nil))
	}
	disks := disksOf(d.Finder.Ledger.LastClaim(d.Pool.Agent(agent.Name)).VolumeNames(), d.Finder.Lookup)
	for _, name := range slices.Sorted(maps.Keys(disks)) {
		if isLocal(disks[name]) {
			return nil, false
		}
		terms = both(terms, termsOf(disks[name]))
	}
	return terms, true
}

func requiredTerms(affinity *corev1.NodeAffinity) []corev1.NodeSelectorTerm {
	if affinity == nil || affinity.RequiredDuringSchedulingIgnoredDuringExecution == nil {
		return nil
	}
	return affinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms
}

// deviceTerms leaves out what has a wildcard, which no affinity can express.
func deviceTerms(request roster.Device) []corev1.NodeSelectorTerm {
	hasWildcard := func(pattern string) bool { return strings.Contains(pattern, "*") }
	switch {
	case request.Optional, hasWildcard(request.Label):
		return nil
	case slices.ContainsFunc(request.Values, hasWildcard):
		return hasLabel(request.Label, nil)
	}
	return hasLabel(request.Label, request.Values)
}

// hasLabel takes no values for any.
func hasLabel(key string, values []string) []corev1.NodeSelectorTerm {
	requirement := corev1.NodeSelectorRequirement{Key: key, Operator: corev1.NodeSelectorOpExists}
	if len(values) > 0 {
		requirement.Operator = corev1.NodeSelectorOpIn
		requirement.Values = values
	}
	return []corev1.NodeSelectorTerm{{MatchExpressions: []corev1.NodeSelectorRequirement{requirement}}}
}

// both returns the terms that a node meets if it meets one of each list. An empty list asks nothing.
func both(first, second []corev1.NodeSelectorTerm) (joined []corev1.NodeSelectorTerm) {
	if len(first) == 0 || len(second) == 0 {
		return slices.Concat(first, second)
	}
	for _, a := range first {
		for _, b := range second {
			joined = append(joined, corev1.NodeSelectorTerm{
				MatchExpressions: slices.Concat(a.MatchExpressions, b.MatchExpressions),
				MatchFields:      slices.Concat(a.MatchFields, b.MatchFields),
			})
		}
	}
	return joined
}

// requiredPodAffinities leaves out the keys that name the pod's own labels, which a placeholder lacks.
func requiredPodAffinities(pod *corev1.Pod) *corev1.Affinity {
	withoutOwnKeys := func(terms []corev1.PodAffinityTerm) []corev1.PodAffinityTerm {
		terms = slices.Clone(terms)
		for i := range terms {
			terms[i].MatchLabelKeys = nil
			terms[i].MismatchLabelKeys = nil
		}
		return terms
	}
	given := ptr.Deref(pod.Spec.Affinity, corev1.Affinity{})
	required := &corev1.Affinity{}
	if near := given.PodAffinity; near != nil {
		required.PodAffinity = &corev1.PodAffinity{RequiredDuringSchedulingIgnoredDuringExecution: withoutOwnKeys(near.RequiredDuringSchedulingIgnoredDuringExecution)}
	}
	if apart := given.PodAntiAffinity; apart != nil {
		required.PodAntiAffinity = &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: withoutOwnKeys(apart.RequiredDuringSchedulingIgnoredDuringExecution)}
	}
	return required
}

func requiredSpread(pod *corev1.Pod) (required []corev1.TopologySpreadConstraint) {
	for _, constraint := range pod.Spec.TopologySpreadConstraints {
		if constraint.WhenUnsatisfiable == corev1.DoNotSchedule {
			constraint.MatchLabelKeys = nil
			required = append(required, constraint)
		}
	}
	return required
}

// inert returns containers with the sizes and the host ports of those, so that a LimitRange judges them alike.
// They meet the restricted Pod Security Standard if the originals do.
func inert(originals []corev1.Container) (containers []corev1.Container) {
	for _, original := range originals {
		containers = append(containers, corev1.Container{
			Name:          original.Name,
			Image:         placeholderImage,
			RestartPolicy: original.RestartPolicy,
			Resources:     corev1.ResourceRequirements{Requests: original.Resources.Requests, Limits: original.Resources.Limits},
			Ports:         slices.DeleteFunc(slices.Clone(original.Ports), func(port corev1.ContainerPort) bool { return port.HostPort == 0 }),
			SecurityContext: &corev1.SecurityContext{
				RunAsNonRoot:             new(true),
				AllowPrivilegeEscalation: new(false),
				Capabilities:             &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
				SeccompProfile:           &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
			},
		})
	}
	return containers
}
