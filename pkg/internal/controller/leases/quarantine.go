package leases

import (
	"cmp"
	"context"
	"reflect"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// quarantinePoll costs nothing while no device is in quarantine.
const quarantinePoll = time.Second

// QuarantineLifter frees the devices of agents that have failed over, once the old pods cannot be running. They belong to no pool, so it has no queue.
type QuarantineLifter struct {
	client  *claim.Client
	ledger  *ledger.Ledger
	nodes   corelisters.NodeLister
	clock   clock.WithTicker
	returns nodeReturns
}

// NewQuarantineLifter returns a lifter that writes through client.
func NewQuarantineLifter(l *ledger.Ledger, client *claim.Client, nodes corelisters.NodeLister, clock clock.WithTicker) *QuarantineLifter {
	return &QuarantineLifter{ledger: l, client: client, nodes: nodes, clock: clock}
}

// Run lifts quarantines until ctx ends.
func (q *QuarantineLifter) Run(ctx context.Context) {
	ticker := q.clock.NewTicker(quarantinePoll)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C():
		}
		q.returns.startRound()
		for _, lease := range q.ledger.QuarantinedLeases() {
			err := q.lift(ctx, lease)
			if err != nil && !apierrors.IsConflict(err) && ctx.Err() == nil {
				klog.FromContext(ctx).Error(err, "Cannot update a device's quarantine, and will try again", "lease", lease.Name)
			}
		}
	}
}

// lift takes those nodes out of a Lease's quarantine on which the old pod cannot be running. While any remains, it keeps up with the agent's pool and namesakes.
func (q *QuarantineLifter) lift(ctx context.Context, lease *ledger.Lease) error {
	var remaining []ledger.LostNode
	for _, lost := range lease.Claim.Quarantine {
		isOver, err := q.checkNode(ctx, lost)
		if err != nil {
			return err
		}
		if !isOver {
			remaining = append(remaining, lost)
		}
	}
	isOwnerCurrent := reflect.DeepEqual(lease.Claim.KeptFor, q.ledger.KeptFor(lease, remaining))
	if len(remaining) == len(lease.Claim.Quarantine) && isOwnerCurrent {
		return nil
	}
	if err := q.client.SetQuarantine(ctx, lease, remaining); err != nil {
		return err
	}
	if len(remaining) == 0 {
		klog.FromContext(ctx).Info("Lifted a device's quarantine", "device", lease.Claim.Device, "agent", lease.Claim.Agent)
	}
	return nil
}

// checkNode observes a lost node in the cache. If that shows the quarantine to be over, a live read must confirm it.
func (q *QuarantineLifter) checkNode(ctx context.Context, lost ledger.LostNode) (isOver bool, _ error) {
	cached, _ := q.nodes.Get(lost.Name) // it is nil if there is none
	q.returns.observe(lost, cached, q.clock.Now())
	if !q.returns.isQuarantineOver(lost, cached, q.clock.Now()) {
		return false, nil
	}
	live, err := q.client.ReadNode(ctx, lost)
	if err != nil {
		return false, err
	}
	q.returns.observe(lost, live, q.clock.Now())
	return q.returns.isQuarantineOver(lost, live, q.clock.Now()), nil
}

// nodeReturns has when each lost node was first seen to be Ready again. A node's own clock is not trusted.
// What a whole round has not observed is forgotten.
type nodeReturns struct {
	thisRound, lastRound map[nodeReturn]time.Time
}

// nodeReturn tells one time that a node has turned Ready from the next.
type nodeReturn struct {
	ledger.LostNode
	transition int64
}

func (n *nodeReturns) startRound() {
	n.lastRound = n.thisRound
	n.thisRound = map[nodeReturn]time.Time{}
}

func (n *nodeReturns) observe(lost ledger.LostNode, node *corev1.Node, now time.Time) {
	if transition, isReady := kube.NodeReadySince(node); isReady && node.UID == lost.UID {
		key := nodeReturn{lost, transition.Unix()}
		n.thisRound[key] = cmp.Or(n.lastRound[key], now)
	}
}

// isQuarantineOver reports whether a node is gone, or has been seen to be Ready for the pod's grace period.
func (n *nodeReturns) isQuarantineOver(lost ledger.LostNode, node *corev1.Node, now time.Time) bool {
	if node == nil || node.UID != lost.UID {
		return true
	}
	transition, isReady := kube.NodeReadySince(node)
	firstSeen, wasSeen := n.thisRound[nodeReturn{lost, transition.Unix()}]
	grace := max(time.Duration(lost.GraceSeconds)*time.Second, quarantinePoll)
	return isReady && wasSeen && now.Sub(firstSeen) > grace
}
