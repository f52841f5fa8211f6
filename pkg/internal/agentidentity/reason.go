package agentidentity

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// This file keeps the reason Unschedulable, for which autoscalers add a node, to the pods that a node would help.

// chooseReason takes the result of a search.
func (p *Plugin) chooseReason(ctx context.Context, d *placement.Decision, probes *probes, err error) {
	if unfit := (*framework.FitError)(nil); !errors.As(err, &unfit) {
		return
	}
	pod := d.Requested()
	switch {
	case !d.HasFreeAgents() || p.nodesWanted(d.Pool.PoolKey) == 0:
	case !probes.fitsNowhere(ctx, overrides.Template(pod)):
		// Those that wait behind this one have not heard that there is room.
		isOfOtherTemplate := func(other *corev1.Pod) bool { return kube.ControllerUID(other) != kube.ControllerUID(pod) }
		p.tryAgain(slices.DeleteFunc(p.nodeRequests.beyond(d.Pool.PoolKey, 0), isOfOtherTemplate))
	case p.requestNode(d.Pool, pod):
		return
	}
	p.awaitingAgents.Store(pod.UID, true)
}

// chooseReasonWithoutNodes is for a cluster that an autoscaler has emptied.
func (p *Plugin) chooseReasonWithoutNodes(pod *corev1.Pod) {
	if pool, _ := placement.PoolOf(p.ledger.Roster(), pod); pool != nil && !p.requestNode(pool, pod) {
		p.awaitingAgents.Store(pod.UID, true)
	}
}

// requestNode reports false if as many of the pool's pods ask for nodes as could use them.
func (p *Plugin) requestNode(pool *roster.Pool, pod *corev1.Pod) bool {
	wanted := p.nodesWanted(pool.PoolKey)
	isAdded := p.nodeRequests.add(pool.PoolKey, pod, wanted)
	// The pod's handler may have run already.
	if p.ended(pod) {
		p.nodeRequests.remove(pod.UID)
	}
	if isAdded {
		// Those that wait behind this one may not have heard that nodes would help.
		p.tryAgain(p.nodeRequests.lacking(pool.PoolKey, wanted, p.waiting.ledBy(pod.UID)))
	}
	return isAdded
}

// nodesWanted is how many of a pool's pods may be Unschedulable. Where placeholders ask for nodes, a pod that asked too would get a second one.
func (p *Plugin) nodesWanted(key roster.PoolKey) int {
	if pool := p.ledger.Roster().Pool(key); pool == nil || pool.ProvisionNodes {
		return 0
	}
	return max(p.ledger.Free(key), 0)
}

// withdrawNodeRequests is for the pods that have become spares.
func (p *Plugin) withdrawNodeRequests() {
	for _, pool := range p.nodeRequests.pools() {
		p.tryAgain(p.nodeRequests.beyond(pool, p.nodesWanted(pool)))
	}
}

// tryAgain lets pods past those ahead of them, since only an attempt changes a pod's reason.
func (p *Plugin) tryAgain(pods []*corev1.Pod) {
	for _, pod := range pods {
		p.leaveWaitQueue(pod)
	}
	p.activate(pods...)
}

// fitsNowhere is also true if a filter has failed.
func (s *probes) fitsNowhere(ctx context.Context, pod *corev1.Pod) bool {
	names := make([]string, len(s.nodes))
	for i, node := range s.nodes {
		names[i] = node.Node().Name
	}
	passing, _ := s.filters(ctx, pod).Passing(names, 1)
	return len(passing) == 0
}
