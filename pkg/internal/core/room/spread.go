package room

import (
	"math"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/utils/ptr"
)

// spread is a pod's hard constraint to spread over hostnames. It limits each node
// to maxSkew more pods than the emptiest one will ever have.
type spread struct {
	maxSkew                    int
	selector                   labels.Selector
	honorAffinity, honorTaints bool
}

func spreadOf(pod *corev1.Pod) *spread {
	for _, c := range pod.Spec.TopologySpreadConstraints {
		selector, err := metav1.LabelSelectorAsSelector(c.LabelSelector)
		if err != nil || c.TopologyKey != corev1.LabelHostname || c.WhenUnsatisfiable != corev1.DoNotSchedule ||
			selector.Empty() || !selector.Matches(labels.Set(pod.Labels)) {
			continue
		}
		for _, key := range c.MatchLabelKeys {
			if value, ok := pod.Labels[key]; ok {
				more, _ := labels.SelectorFromValidatedSet(labels.Set{key: value}).Requirements()
				selector = selector.Add(more...)
			}
		}
		return &spread{
			maxSkew: int(c.MaxSkew), selector: selector,
			honorAffinity: ptr.Deref(c.NodeAffinityPolicy, corev1.NodeInclusionPolicyHonor) == corev1.NodeInclusionPolicyHonor,
			honorTaints:   ptr.Deref(c.NodeTaintsPolicy, corev1.NodeInclusionPolicyIgnore) == corev1.NodeInclusionPolicyHonor,
		}
	}
	return nil
}

// notCounted stands for the pods of a node that is no part of the spread.
const notCounted = -1

// spreadCount counts the node's pods that the spread is about.
func (s *Shape) spreadCount(info fwk.NodeInfo) int {
	node := info.Node()
	if _, named := node.Labels[corev1.LabelHostname]; !named || s.spread == nil ||
		(s.spread.honorAffinity && !s.selects(node)) || (s.spread.honorTaints && s.UntoleratedTaint(node) != nil) {
		return notCounted
	}
	return CountSpreadPods(info, s.pod.Namespace, s.spread.selector)
}

// CountSpreadPods counts a node's pods as PodTopologySpread does, which leaves out those that are terminating.
func CountSpreadPods(info fwk.NodeInfo, namespace string, selector labels.Selector) (count int) {
	for _, other := range info.GetPods() {
		if pod := other.GetPod(); pod.Namespace == namespace && pod.DeletionTimestamp == nil && selector.Matches(labels.Set(pod.Labels)) {
			count++
		}
	}
	return count
}

// ceiling returns the most pods of the spread that any node can have once that many more are placed.
func (s *spread) ceiling(nodes []seenNode, more int) int {
	total, counted, emptiest := more, 0, math.MaxInt32
	for _, n := range nodes {
		if n.spread != notCounted {
			total, counted, emptiest = total+n.spread, counted+1, min(emptiest, n.spread+n.room)
		}
	}
	// When the last pod is placed, the emptiest node has at most the mean of those before it.
	return min(emptiest, max(total-1, 0)/max(counted, 1)) + s.maxSkew
}
