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

// namesakeBlocking returns the holder of a namesake that its own pool no longer runs, or nil. The agent may be taken to have moved from there.
func (f *Fleet) namesakeBlocking(r Roster, agent Agent) *trackedPod {
	for _, pool := range r.Pools {
		if p := f.holderOf(Namesake(agent.Declared(), pool.App)); p != nil && p.agent() != agent.Name && isStray(r, p) {
			return p
		}
	}
	return nil
}

// holding returns every pod that holds an agent.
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

// isStuck reports whether a holder has been asked to stop, and cannot.
func (f *Fleet) isStuck(p *trackedPod) bool { return p.DeletionTimestamp != nil && f.isCutOff(p) }

// freeMilliCPU returns a node's room once a holder, which may be nil, has left.
func (f *Fleet) freeMilliCPU(node *corev1.Node, leaving *trackedPod) int64 {
	allocatable, isLimited := node.Status.Allocatable[corev1.ResourceCPU]
	if !isLimited {
		return math.MaxInt32
	}
	free := allocatable.MilliValue()
	for _, p := range f.holding() {
		if p != leaving && p.Spec.NodeName == node.Name {
			free -= milliCPUOf(p.Pod)
		}
	}
	for _, pod := range f.bystanders {
		if pod.Spec.NodeName == node.Name {
			free -= milliCPUOf(pod)
		}
	}
	return free
}

// FreeMilliCPU returns what a node's pods leave of its CPU.
func (f *Fleet) FreeMilliCPU(node *corev1.Node) int64 {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.freeMilliCPU(node, nil)
}

// freeDevices counts those of a node that an agent could have once a holder, which may be nil, has left.
func (f *Fleet) freeDevices(r Roster, agent Agent, node *corev1.Node, leaving *trackedPod) (count int) {
	for label := range node.Labels {
		isReleased := leaving != nil && leaving.Spec.NodeName == node.Name && slices.Contains(leaving.deviceLabels(), label)
		if r.mayUse(agent, node, label) && (isReleased || len(f.freeSeats(node.Name, label)) > 0) {
			count++
		}
	}
	return count
}

// places returns the nodes that an agent fits once a holder, which may be nil, has left.
func (f *Fleet) places(r Roster, agent Agent, leaving *trackedPod) (nodes []*corev1.Node) {
	for _, versions := range f.nodes {
		node := versions.latest()
		isOpen := !node.Spec.Unschedulable && len(node.Spec.Taints) == 0 && agent.selects(node) && r.grants(agent.App, node)
		if isOpen && f.freeDevices(r, agent, node, leaving) >= agent.Devices && f.freeMilliCPU(node, leaving) >= agent.size() {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

func (f *Fleet) hasPlace(r Roster, agent Agent) bool { return len(f.places(r, agent, nil)) > 0 }

// hasUncontestedPlace reports whether an agent has a place that cannot be meant for another of its pool that has no holder.
func (f *Fleet) hasUncontestedPlace(r Roster, agent Agent, leaving *trackedPod) bool {
	wanted := agent.size()
	for _, rival := range r.Enabled(agent.App) {
		if rival.Name == agent.Name || f.holderOf(rival.Name) != nil {
			continue
		}
		if agent.Devices > 0 && agent.Port == "" && rival.Devices > 0 && rival.Prefix == agent.Prefix {
			return false
		}
		wanted += rival.size()
	}
	return slices.ContainsFunc(f.places(r, agent, leaving), func(node *corev1.Node) bool { return f.freeMilliCPU(node, leaving) >= wanted })
}

// taker returns a pod that waits and may take an agent, or nil.
func (f *Fleet) taker(r Roster, agent Agent) *trackedPod {
	for _, p := range f.waitingPods(agent.App, false) {
		if !f.withholdsNewName(r, agent, p) {
			return p
		}
	}
	return nil
}

// waitingPods returns the pods that could take one of a pool's agents and that have scheduling gates, or have none.
func (f *Fleet) waitingPods(app string, gated bool) (pods []*trackedPod) {
	spare := 0
	if d := f.deployments[app].latest(); d != nil {
		spare = int(*d.Spec.Replicas)
	}
	for _, p := range f.holding() {
		if p.Labels["app"] == app && p.controlled() && !f.isStuck(p) {
			spare--
		}
	}
	for _, p := range f.pods {
		isWaiting := p.Labels["app"] == app && p.Spec.NodeName == "" && p.DeletionTimestamp == nil
		hasReplica := spare > 0 || !p.controlled() || p.isOfStatefulSet()
		if isWaiting && hasReplica && (len(p.Spec.SchedulingGates) > 0) == gated {
			pods = append(pods, p)
		}
	}
	return pods
}

func (p *trackedPod) isOfStatefulSet() bool { return p.owner().Kind == "StatefulSet" }
