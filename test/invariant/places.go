package invariant

import (
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// holderOf returns the pod that holds an agent, also if it is terminating, or nil.
func (f *Fleet) holderOf(agent string) *trackedPod {
	if h := f.held[agentKey(f.namespace, agent)]; h != nil {
		return f.pods[h.pod]
	}
	return nil
}

// holding returns all such pods.
func (f *Fleet) holding() (pods []*trackedPod) {
	for _, h := range f.holders {
		if p := f.pods[h.pod]; p != nil {
			pods = append(pods, p)
		}
	}
	return pods
}

// isStray reports whether a holder is outside the pool that has its agent now.
func isStray(r Roster, p *trackedPod) bool {
	_, declared := r.find(p.Labels["app"], p.agent())
	return !declared
}

func (f *Fleet) isCutOff(p *trackedPod) bool {
	node := f.nodes[p.Spec.NodeName].latest()
	return node != nil && slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeUnreachable })
}

// places counts how many times over an agent could be placed. One that needs no device fits a node any number of times.
func (f *Fleet) places(r Roster, agent Agent) (count int) {
	counted := map[string]bool{}
	for _, versions := range f.nodes {
		node, free := versions.latest(), 0
		if node.Spec.Unschedulable || len(node.Spec.Taints) > 0 || !agent.selects(node) {
			continue
		}
		if agent.Devices == 0 {
			return math.MaxInt
		}
		for label := range node.Labels {
			if key := deviceKey(node.Name, label); r.mayUse(agent, label) && !counted[key] {
				free, counted[key] = free+len(f.freeSeats(node.Name, label)), true
			}
		}
		count += free / agent.Devices
	}
	return count
}

// hasPlace reports whether an agent has a place that cannot be one of those kept for the successors of evicted pods.
func (f *Fleet) hasPlace(r Roster, agent Agent) bool {
	count := f.places(r, agent)
	for _, p := range f.holding() {
		if agent.Port == "" && isEvicted(p.Pod) {
			count--
		}
	}
	return count > 0
}

// taker returns a pod that waits and may take one of a pool's agents, or nil.
func (f *Fleet) taker(app string) *trackedPod { return f.waitingPod(app, false) }

// waitingPod returns a pod that could take one of a pool's agents and that has scheduling gates, or has none, or else nil.
func (f *Fleet) waitingPod(app string, gated bool) *trackedPod {
	spare := 0
	if d := f.deployments[app].latest(); d != nil {
		spare = int(*d.Spec.Replicas)
	}
	for _, p := range f.holding() {
		if p.Labels["app"] == app && p.controlled() && (p.DeletionTimestamp == nil || !f.isCutOff(p)) {
			spare--
		}
	}
	for _, p := range f.pods {
		if p.Labels["app"] == app && p.Spec.NodeName == "" && p.DeletionTimestamp == nil && (len(p.Spec.SchedulingGates) > 0) == gated && (spare > 0 || !p.controlled()) {
			return p
		}
	}
	return nil
}
