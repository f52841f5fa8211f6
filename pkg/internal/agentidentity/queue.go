package agentidentity

import (
	"context"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	schedulerutil "k8s.io/kubernetes/pkg/scheduler/util"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// PreEnqueue holds a pod back while an alike one is ahead of it in the wait queue, also
// from the queue's periodic flush.
func (p *Plugin) PreEnqueue(_ context.Context, pod *corev1.Pod) *fwk.Status {
	if _, behind := p.waiting.find(pod.UID); behind {
		return fwk.NewStatus(fwk.UnschedulableAndUnresolvable, "waiting behind an alike pod")
	}
	return nil
}

// EventsToRegister lists the events of the scheduler's own cache that can give a
// free agent a place. Their hints run once that cache has changed. What the
// ledger learns wakes pods through onLedgerEvent, since handlers run in no order.
func (p *Plugin) EventsToRegister(context.Context) ([]fwk.ClusterEventWithHint, error) {
	hint := p.isSchedulableAfterRoomChange
	return []fwk.ClusterEventWithHint{
		{Event: fwk.ClusterEvent{Resource: fwk.Node, ActionType: fwk.Add | fwk.UpdateNodeLabel | fwk.UpdateNodeTaint | fwk.UpdateNodeCondition | fwk.UpdateNodeAllocatable}, QueueingHintFn: hint},
		{Event: fwk.ClusterEvent{Resource: fwk.Node, ActionType: fwk.UpdateNodeAnnotation}, QueueingHintFn: p.isSchedulableAfterReportChange},
		{Event: fwk.ClusterEvent{Resource: fwk.AssignedPod, ActionType: fwk.Delete}, QueueingHintFn: hint},
		{Event: fwk.ClusterEvent{Resource: fwk.TargetPod, ActionType: fwk.UpdatePodLabel | fwk.UpdatePodToleration}, QueueingHintFn: isSchedulableAfterPodChange},
	}, nil
}

func (p *Plugin) isSchedulableAfterRoomChange(_ klog.Logger, pod *corev1.Pod, _, _ any) (fwk.QueueingHint, error) {
	if _, behind := p.waiting.find(pod.UID); behind || !p.mayBeSchedulable(pod) {
		return fwk.QueueSkip, nil
	}
	return fwk.Queue, nil
}

// isSchedulableAfterReportChange is for a device that has kept its label, and no longer counts as the node's own.
func (p *Plugin) isSchedulableAfterReportChange(logger klog.Logger, pod *corev1.Pod, old, changed any) (fwk.QueueingHint, error) {
	before, after, err := schedulerutil.As[*corev1.Node](old, changed)
	if err != nil || before == nil || after == nil {
		return fwk.Queue, err
	}
	if before.Annotations[inventory.ReportKey] == after.Annotations[inventory.ReportKey] || maps.Equal(inventory.UnofferedOn(before), inventory.UnofferedOn(after)) {
		return fwk.QueueSkip, nil
	}
	return p.isSchedulableAfterRoomChange(logger, pod, old, changed)
}

// isSchedulableAfterPodChange ignores the labels that another scheduler's stamp adds.
func isSchedulableAfterPodChange(_ klog.Logger, _ *corev1.Pod, old, changed any) (fwk.QueueingHint, error) {
	before, after, err := schedulerutil.As[*corev1.Pod](old, changed)
	if err == nil && room.ShapeOf(before).Key == room.ShapeOf(after).Key {
		return fwk.QueueSkip, nil
	}
	return fwk.Queue, err
}

// SignPod declines for all but the pods that the stock scheduler would place.
// Batching would give a pod the answer that was worked out for another agent.
func (p *Plugin) SignPod(_ context.Context, pod *corev1.Pod) ([]fwk.SignFragment, *fwk.Status) {
	if placement.IsUnmatched(p.ledger.Roster(), pod) {
		return nil, nil
	}
	return nil, fwk.NewStatus(fwk.Unschedulable, "each pod of a pool gets another agent")
}

// mayBeSchedulable reports whether trying the pod now could succeed.
func (p *Plugin) mayBeSchedulable(pod *corev1.Pod) bool {
	r := p.ledger.Roster()
	pools := r.Selecting(pod)
	if len(pools) == 0 {
		return roster.IsBorrower(pod) || placement.IsUnmatched(r, pod)
	}
	return len(pools) == 1 && p.ledger.Free(pools[0].PoolKey) > 0
}

func (p *Plugin) wakeAll() { p.wakeNamespace(corev1.NamespaceAll) }

// wakeAt sets an alarm, unless one is set for that time already.
func (p *Plugin) wakeAt(at time.Time) {
	now := p.clock.Now()
	p.alarms = slices.DeleteFunc(p.alarms, now.After)
	if !slices.ContainsFunc(p.alarms, at.Equal) {
		p.alarms = append(p.alarms, at)
		p.clock.AfterFunc(at.Sub(now), p.wakeAll)
	}
}

// wakeOnceGone gives the scheduler's cache a moment to catch up with the ledger.
// A pod that is tried before then is turned away, at the cost of two more writes.
func (p *Plugin) wakeOnceGone(holder *corev1.Pod) {
	const longest = 50 * time.Millisecond
	for wait := 100 * time.Microsecond; wait < longest && p.cached(holder); wait *= 2 {
		p.clock.Sleep(wait)
	}
	p.wakeAll()
}

func (p *Plugin) wakeNamespace(namespace string) {
	p.activate(slices.DeleteFunc(p.waiting.firsts(), func(pod *corev1.Pod) bool {
		return (namespace != corev1.NamespaceAll && pod.Namespace != namespace) || !p.mayBeSchedulable(pod)
	})...)
}

// ownerChanged also wakes the pods that waited to see an owner and are not first in their queues, since what they say is no longer true.
func (p *Plugin) ownerChanged(owner metav1.Object) {
	var seen []*corev1.Pod
	for uid, value := range p.awaitingOwners.Range {
		pod := value.(*corev1.Pod)
		if _, isKnown := owners.OfPod(p.owners, pod); isKnown {
			p.awaitingOwners.Delete(uid)
			seen = append(seen, pod)
		}
	}
	p.tryAgain(seen)
	p.wakeNamespace(owner.GetNamespace())
}

// awaitOwner comes before the pod is placed, so that its owner is either seen then or wakes it.
func (p *Plugin) awaitOwner(pod *corev1.Pod) {
	if _, isKnown := owners.OfPod(p.owners, pod); isKnown {
		return
	}
	p.awaitingOwners.Store(pod.UID, pod)
	// The pod's handler may have run already.
	if p.ended(pod) {
		p.awaitingOwners.Delete(pod.UID)
	}
}

func (p *Plugin) leaveWaitQueue(pod *corev1.Pod) {
	p.nodeRequests.remove(pod.UID)
	if next := p.waiting.leave(pod.UID); next != nil && p.mayBeSchedulable(next) {
		p.activate(next)
	}
}

// podChanged takes a pod out of the wait queue when it is no longer like those beside it.
func (p *Plugin) podChanged(pod *corev1.Pod) {
	if pod.Spec.NodeName != "" {
		p.early.Delete(pod.UID)
		p.nodeRequests.remove(pod.UID)
	}
	kind, _ := p.waiting.find(pod.UID)
	switch {
	case kind == "":
	case !waits(pod):
		p.leaveWaitQueue(pod)
	case kind != kindOf(pod, room.ShapeOf(pod)):
		// A nominated pod is woken when its victims have gone.
		p.leaveWaitQueue(pod)
		if pod.Status.NominatedNodeName == "" {
			p.activate(pod)
		}
	}
}

func (p *Plugin) activate(pods ...*corev1.Pod) {
	if len(pods) == 0 {
		return
	}
	byUID := make(map[string]*corev1.Pod, len(pods))
	for _, pod := range pods {
		byUID[string(pod.UID)] = pod
	}
	p.handle.Activate(p.logger, byUID)
}
