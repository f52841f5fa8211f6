package leases

import (
	"cmp"
	"context"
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
	client *claim.Client
	ledger *ledger.Ledger
	nodes  corelisters.NodeLister
	clock  clock.WithTicker
	// back is when each node was first seen to be Ready again. A node's own clock is not trusted.
	back map[nodeReturn]time.Time
}

// nodeReturn tells one time that a node has turned Ready from the next.
type nodeReturn struct {
	ledger.LostNode
	transition int64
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
		seen := map[nodeReturn]time.Time{}
		for _, lease := range q.ledger.QuarantinedLeases() {
			if err := q.lift(ctx, lease, seen); err != nil && !apierrors.IsConflict(err) && ctx.Err() == nil {
				klog.FromContext(ctx).Error(err, "Cannot lift a device's quarantine, and will try again", "lease", lease.Name)
			}
		}
		q.back = seen
	}
}

func (q *QuarantineLifter) lift(ctx context.Context, lease *ledger.Lease, seen map[nodeReturn]time.Time) error {
	var marks []ledger.LostNode
	for _, lost := range lease.Claim.Quarantine {
		node, _ := q.nodes.Get(lost.Name) // it is nil if there is none
		over := q.isOver(lost, node, seen)
		if over {
			live, err := q.client.ReadNode(ctx, lost)
			if err != nil {
				return err
			}
			over = q.isOver(lost, live, seen)
		}
		if !over {
			marks = append(marks, lost)
		}
	}
	if len(marks) == len(lease.Claim.Quarantine) {
		return nil
	}
	err := q.client.SetQuarantine(ctx, lease, marks)
	if err == nil && len(marks) == 0 {
		klog.FromContext(ctx).Info("Lifted a device's quarantine", "device", lease.Claim.Device, "agent", lease.Claim.Agent)
	}
	return err
}

// isOver reports whether a node is gone, or has been Ready for the pod's grace period.
func (q *QuarantineLifter) isOver(lost ledger.LostNode, node *corev1.Node, seen map[nodeReturn]time.Time) bool {
	if node == nil || node.UID != lost.UID {
		return true
	}
	transition, ready := kube.NodeReadySince(node)
	if !ready {
		return false
	}
	key := nodeReturn{lost, transition.Unix()}
	seen[key] = cmp.Or(q.back[key], q.clock.Now())
	return q.clock.Since(seen[key]) > max(time.Duration(lost.GraceSeconds)*time.Second, quarantinePoll)
}
