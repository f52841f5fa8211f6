// Package room estimates how many more of a pod fit each node, and keeps a pool's
// matching in step with that. The estimate errs on the side of more, and only
// guides the matching. It may never be the reason to evict, to refuse, or to say
// that a pod fits.
package room

import (
	"fmt"
	"maps"
	"math"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/resource"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	schedulerutil "k8s.io/kubernetes/pkg/scheduler/util"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Shape is what decides a pod's room.
type Shape struct {
	// Key is equal for pods that have the same room everywhere.
	Key string

	pod      *corev1.Pod
	requests framework.Resource
	ports    []corev1.ContainerPort
	affinity nodeaffinity.RequiredNodeAffinity
	// antiAffinity is the pod's required anti-affinity by hostname.
	antiAffinity []fwk.AffinityTerm
	spread       *spread
	// needsDaemon is set if the pod claims its agent's devices.
	needsDaemon bool

	// The rest is set by Under.
	rules     Rules
	devices   Devices
	added     *nodeaffinity.NodeSelector
	preferred []*nodeaffinity.PreferredSchedulingTerms
}

// ShapeOf returns the shape of a pod, bound or not.
func ShapeOf(pod *corev1.Pod) *Shape {
	s := &Shape{pod: pod, ports: schedulerutil.GetHostPorts(pod), affinity: nodeaffinity.GetRequiredNodeAffinity(pod), spread: spreadOf(pod)}
	s.requests.SetMaxResource(resource.PodRequests(pod, resource.PodResourcesOptions{}))
	s.needsDaemon = inventory.ClaimName(&pod.Spec) != ""
	// The API server has validated the terms, and the stock filter would report them.
	terms, _ := fwk.GetAffinityTerms(pod, fwk.GetPodAntiAffinityTerms(pod.Spec.Affinity))
	s.antiAffinity = slices.DeleteFunc(terms, func(t fwk.AffinityTerm) bool { return t.TopologyKey != corev1.LabelHostname })

	labels := maps.Clone(pod.Labels)
	maps.DeleteFunc(labels, func(key, _ string) bool { return assignment.IsKey(key) || slices.Contains(perPodLabels, key) })
	s.Key = roster.Digest(struct {
		Namespace        string
		Labels, Selector map[string]string `json:",omitempty"`
		Affinity         *corev1.Affinity
		Tolerations      []corev1.Toleration
		Requests         framework.Resource
		Ports            []corev1.ContainerPort
		Spread           []corev1.TopologySpreadConstraint
		NeedsDaemon      bool `json:",omitempty"`
	}{pod.Namespace, labels, pod.Spec.NodeSelector, pod.Spec.Affinity, pod.Spec.Tolerations, s.requests, s.ports, pod.Spec.TopologySpreadConstraints, s.needsDaemon})
	return s
}

// Under returns the shape as a profile with those rules sees it, with those devices free.
func (s *Shape) Under(rules Rules, devices Devices) *Shape {
	under := *s
	under.rules, under.devices, under.preferred = rules, devices, preferredTerms(s.pod, rules)
	if added := rules.AddedAffinity; added != nil && added.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		under.added, _ = nodeaffinity.NewNodeSelector(added.RequiredDuringSchedulingIgnoredDuringExecution) // the scheduler has validated it
	}
	if rules.Disabled.Has(names.NodePorts) {
		under.ports = nil
	}
	if rules.Disabled.Has(names.PodTopologySpread) {
		under.spread = nil
	}
	return &under
}

// For returns the shape of another pod, under the same rules.
func (s *Shape) For(pod *corev1.Pod) *Shape { return ShapeOf(pod).Under(s.rules, s.devices) }

// Size returns the requests that an agent can change.
func (s *Shape) Size() (milliCPU, memory int64) { return s.requests.MilliCPU, s.requests.Memory }

// Units says how much of the room for a smaller shape one pod of this one may take.
func (s *Shape) Units(smaller *Shape) int {
	ratio := func(a, b int64) int64 {
		if b <= 0 {
			return 1
		}
		return min((a-1)/b+1, math.MaxInt32)
	}
	return int(max(1, ratio(s.requests.MilliCPU, smaller.requests.MilliCPU), ratio(s.requests.Memory, smaller.requests.Memory)))
}

// Opaque reports whether the filters apply rules to the pod that room knows nothing of.
func (s *Shape) Opaque() bool {
	return s.rules.Opaque || len(s.devices.Extended) > 0 || ReachesBeyondNode(s.pod)
}

// perPodLabels differ among the pods of one template, and would make every pod a new shape.
var perPodLabels = []string{appsv1.StatefulSetPodNameLabel, appsv1.PodIndexLabel, batchv1.JobCompletionIndexAnnotation}

// HasPerPodLabels reports whether pods with this one's shape may have other labels.
func HasPerPodLabels(pod *corev1.Pod) bool {
	return slices.ContainsFunc(perPodLabels, func(key string) bool { return pod.Labels[key] != "" })
}

// On returns how many more pods of this shape fit the node. If none do, it also says why.
func (s *Shape) On(info fwk.NodeInfo) (int, Cause) {
	if cause := s.barred(info.Node()); cause.Kind != Fits {
		return 0, cause
	}
	room, cause := s.byResources(info)
	if room == 0 {
		return 0, cause
	}
	if s.needsDaemon && !s.rules.Disabled.Has(names.DynamicResources) {
		if cause := DaemonCause(info.Node()); cause.Kind != Fits {
			return 0, cause
		}
	}
	if s.devices.Claims != nil {
		room = min(room, s.devices.Claims[info.Node().Name])
	}
	if room == 0 {
		return 0, Cause{ResourceClaim, "has too few free devices for the pod's resource claims"}
	}
	for _, port := range s.ports {
		if info.GetUsedPorts().CheckConflict(port.HostIP, string(port.Protocol), port.HostPort) {
			return 0, Cause{HostPort, fmt.Sprintf("has host port %d in use", port.HostPort)}
		}
		room = 1
	}
	if _, named := info.Node().Labels[corev1.LabelHostname]; named && !s.rules.Disabled.Has(names.InterPodAffinity) {
		if s.hasAntiAffinityConflict(info) {
			return 0, Cause{AntiAffinity, "has a pod that anti-affinity keeps this one from"}
		}
		if anyMatches(s.antiAffinity, s.pod) {
			room = 1
		}
	}
	return room, Cause{}
}

// IsBarred reports whether a node would take no such pod however empty it were.
func (s *Shape) IsBarred(node *corev1.Node) bool { return s.barred(node).Kind != Fits }

func (s *Shape) barred(node *corev1.Node) Cause {
	cordon := corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}
	if node.Spec.Unschedulable && !s.tolerates(&cordon) && !s.rules.Disabled.Has(names.NodeUnschedulable) {
		return Cause{Cordoned, "is cordoned"}
	}
	if s.UntoleratedTaint(node) != nil && !s.rules.Disabled.Has(names.TaintToleration) {
		return Cause{Tainted, "has a taint that the pod does not tolerate"}
	}
	switch {
	case s.rules.Disabled.Has(names.NodeAffinity):
	case s.added != nil && !s.added.Match(node):
		return Cause{PodSelector, "is ruled out by the node affinity that the profile adds"}
	case !s.selects(node):
		return Cause{PodSelector, "is ruled out by the pod's own node selector or affinity"}
	}
	return Cause{}
}

func (s *Shape) selects(node *corev1.Node) bool {
	matches, _ := s.affinity.Match(node)
	return matches
}

// UntoleratedTaint returns a taint that keeps the pod off the node, or nil.
func (s *Shape) UntoleratedTaint(node *corev1.Node) *corev1.Taint {
	for i := range node.Spec.Taints {
		if taint := &node.Spec.Taints[i]; taint.Effect != corev1.TaintEffectPreferNoSchedule && !s.tolerates(taint) {
			return taint
		}
	}
	return nil
}

func (s *Shape) tolerates(taint *corev1.Taint) bool {
	return corev1helpers.TolerationsTolerateTaint(klog.Background(), s.pod.Spec.Tolerations, taint, true)
}

func (s *Shape) byResources(info fwk.NodeInfo) (int, Cause) {
	if s.rules.Disabled.Has(names.NodeResourcesFit) {
		return math.MaxInt32, Cause{}
	}
	has, used := info.GetAllocatable(), info.GetRequested()
	room := int64(has.GetAllowedPodNumber() - len(info.GetPods()))
	if room <= 0 {
		return 0, Cause{Resources, "has as many pods as it allows"}
	}
	var short corev1.ResourceName
	limit := func(name corev1.ResourceName, request, left int64) {
		if request <= 0 {
			return
		}
		room = min(room, max(left, 0)/request)
		if left < request && (short == "" || name < short) {
			short = name
		}
	}
	limit(corev1.ResourceCPU, s.requests.MilliCPU, has.GetMilliCPU()-used.GetMilliCPU())
	limit(corev1.ResourceMemory, s.requests.Memory, has.GetMemory()-used.GetMemory())
	limit(corev1.ResourceEphemeralStorage, s.requests.EphemeralStorage, has.GetEphemeralStorage()-used.GetEphemeralStorage())
	for name, request := range s.requests.ScalarResources {
		// A DeviceClass serves an extended resource on the nodes that do not have it themselves.
		if free, served := s.devices.Extended[name]; served && has.GetScalarResources()[name] == 0 {
			if free != nil {
				limit(name, request, int64(free[info.Node().Name]))
			}
		} else if s.rules.counts(name) {
			limit(name, request, has.GetScalarResources()[name]-used.GetScalarResources()[name])
		}
	}
	if room == 0 {
		return 0, Cause{Resources, "has too little " + string(short)}
	}
	return int(room), Cause{}
}

// hasAntiAffinityConflict reports whether hostname anti-affinity, the pod's or another's, keeps it off the node.
func (s *Shape) hasAntiAffinityConflict(info fwk.NodeInfo) bool {
	if len(s.antiAffinity) > 0 && slices.ContainsFunc(info.GetPods(), func(p fwk.PodInfo) bool { return anyMatches(s.antiAffinity, p.GetPod()) }) {
		return true
	}
	return slices.ContainsFunc(info.GetPodsWithRequiredAntiAffinity(), func(p fwk.PodInfo) bool {
		return anyMatches(p.GetRequiredAntiAffinityTerms(), s.pod)
	})
}

// anyMatches knows a namespace only by the label that every namespace has.
func anyMatches(terms []fwk.AffinityTerm, pod *corev1.Pod) bool {
	for i := range terms {
		if terms[i].TopologyKey == corev1.LabelHostname && terms[i].Matches(pod, map[string]string{corev1.LabelMetadataName: pod.Namespace}) {
			return true
		}
	}
	return false
}
