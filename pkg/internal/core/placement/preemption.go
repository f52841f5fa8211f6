package placement

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/match"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

func mayPreempt(pod *corev1.Pod, rules room.Rules) bool {
	return !rules.NoPreemption && ptr.Deref(pod.Spec.PreemptionPolicy, "") != corev1.PreemptNever
}

func hasLowerPriority(pod, than *corev1.Pod) bool {
	return corev1helpers.PodPriority(pod) < corev1helpers.PodPriority(than)
}

// removeVictims takes the victims off those of the nodes that have a free agent's hardware, and reports whether there were any.
func removeVictims(cluster Cluster, nodes []fwk.NodeInfo, flow *match.Flow, isVictim func(fwk.PodInfo) bool) (removed bool) {
	for _, info := range slices.Clone(nodes) {
		node := info.Node().Name
		for _, other := range info.GetPods() {
			if isVictim(other) && flow.BestOn(node) != nil {
				cluster.Remove(other.GetPod().UID, node)
				removed = true
			}
		}
	}
	return removed
}

// preemptFor takes off the pods that a pod of the pool could preempt, and reports whether there were any. It cannot preempt where another pool has a reservation.
func (w *WhatIf) preemptFor(pod *corev1.Pod) (removed bool) {
	if !mayPreempt(pod, w.cluster.Rules()) {
		return false
	}
	nodes := slices.DeleteFunc(slices.Clone(w.cluster.Nodes()), func(info fwk.NodeInfo) bool { return w.reservedByOthers.Has(info.Node().Name) })
	isVictim := func(other fwk.PodInfo) bool {
		return hasLowerPriority(other.GetPod(), pod) && !w.plan.Pool.Selects(other.GetPod())
	}
	return removeVictims(w.cluster, nodes, w.plan.Flow, isVictim)
}

// chooseAgentToPreemptFor finds the best agent for which preemption could make room, since that can try only one size.
func (d *Decision) chooseAgentToPreemptFor(rules room.Rules) error {
	s := d.search
	isVictim := func(other fwk.PodInfo) bool { return hasLowerPriority(other.GetPod(), d.request.Pod) }
	hasVictim := func(info fwk.NodeInfo) bool { return slices.ContainsFunc(info.GetPods(), isVictim) }
	if !mayPreempt(d.request.Pod, rules) || !slices.ContainsFunc(s.nodes, hasVictim) {
		return nil
	}
	cluster := d.request.Simulate()
	defer cluster.Checkpoint()()
	removeVictims(cluster, s.nodes, s.flow, isVictim)
	tried := 0
	for kind := range s.freeKinds() {
		agent := kind.First
		if s.variants.of(agent).bar.Kind != room.Fits {
			continue
		}
		if d.reservations.mustTakeOwn && !d.reservations.owns(agent.Name) {
			continue
		}
		nodes := slices.DeleteFunc(slices.Collect(s.flow.SuitedNodes(agent)), d.reservations.barsPreemptionOn)
		passing, err := cluster.Filters(s.podWith(agent)).Passing(nodes, 1)
		if len(passing) > 0 {
			d.setAgent(agent)
			return err
		}
		tried++
		if err != nil || tried == maxKinds {
			return err
		}
	}
	return nil
}
