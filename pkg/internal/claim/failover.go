package claim

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// A holder that fails over is deleted by force, and may go on using its devices. So their Leases are first marked with
// its node. No other agent can claim a Lease with such a mark, and each of the agent's own claims hands the mark on.

// ErrNodeChanged says that a holder's node is no longer as the cache showed it.
var ErrNodeChanged = errors.New("the holder's node has changed")

// Quarantine marks the Leases of a holder's devices, and then confirms by a live read that its node has been Unknown all along.
func (c *Client) Quarantine(ctx context.Context, h *ledger.Holder, node *corev1.Node) error {
	lost := ledger.LostNode{Name: node.Name, UID: node.UID, GraceSeconds: ptr.Deref(h.Pod.Spec.TerminationGracePeriodSeconds, corev1.DefaultTerminationGracePeriodSeconds)}
	if !c.Recorded(h) {
		if err := c.Record(ctx, h, h.Needs); err != nil {
			return err
		}
	}
	seats := c.ledger.Seats(h.Pod.UID, h.Agent, node.Name, h.Devices.Labels())
	for _, label := range h.Devices.Labels() {
		lease := c.ledger.Lease((&ledger.Claim{Node: node.Name, Device: label, Seat: seats[label]}).LeaseName())
		if !lease.Names(h.Pod.UID) {
			return fmt.Errorf("the Lease of device %s does not name pod %s yet", label, h.Pod.Name)
		}
		if marks := lease.Claim.Quarantine; !slices.Contains(marks, lost) {
			if err := c.SetQuarantine(ctx, lease, append(slices.Clip(marks), lost)); err != nil {
				return err
			}
		}
	}
	live, err := c.ReadNode(ctx, lost)
	if err != nil {
		return err
	}
	cached, _ := kube.NodeUnknownSince(node)
	if since, unknown := kube.NodeUnknownSince(live); !unknown || !since.Equal(cached) {
		return ErrNodeChanged
	}
	return nil
}

// ReadNode reads a node from the API server. It returns nil if that node is gone.
func (c *Client) ReadNode(ctx context.Context, lost ledger.LostNode) (*corev1.Node, error) {
	node, err := c.ReadNodeNamed(ctx, lost.Name)
	if node == nil || node.UID != lost.UID {
		return nil, err
	}
	return node, nil
}

// SetQuarantine replaces the marks in a device's Lease and says whose they are, and changes nothing else. It fails if the Lease has changed.
func (c *Client) SetQuarantine(ctx context.Context, lease *ledger.Lease, marks []ledger.LostNode) error {
	next := *lease.Claim
	next.Quarantine = marks
	next.KeptFor = c.ledger.KeptFor(lease, marks)
	return c.write(ctx, lease, &next)
}

// quarantineFor returns the marks that a claim inherits, or an error if they keep the Lease from it. Nothing is kept from a pod that is bound already.
func (c *Client) quarantineFor(present *ledger.Lease, claim *ledger.Claim) ([]ledger.LostNode, error) {
	switch {
	case present == nil || present.Claim == nil:
	case !c.ledger.IsKeptFrom(present.Claim, claim.AgentKey()):
		return present.Claim.Quarantine, nil
	case claim.Ticket != "":
		return nil, fmt.Errorf("device %s is kept for an agent that has failed over from node %s", claim.Device, present.Claim.Quarantine[0].Name)
	}
	return nil, nil
}

// DeleteAtOnce is ForceDelete with the least grace at which the pod stays until its kubelet has stopped it.
func DeleteAtOnce(ctx context.Context, api kubernetes.Interface, pod ledger.PodRef, dryRun ...string) error {
	return deletePod(ctx, api, pod, 1, dryRun)
}

// ForceDelete deletes exactly that pod, without waiting for its kubelet. The last argument is that of DeleteOptions.
func ForceDelete(ctx context.Context, api kubernetes.Interface, pod ledger.PodRef, dryRun ...string) error {
	return deletePod(ctx, api, pod, 0, dryRun)
}

func deletePod(ctx context.Context, api kubernetes.Interface, pod ledger.PodRef, graceSeconds int64, dryRun []string) error {
	return api.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{
		GracePeriodSeconds: &graceSeconds, Preconditions: metav1.NewUIDPreconditions(string(pod.UID)), DryRun: dryRun,
	})
}
