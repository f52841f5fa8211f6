package claim

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// SetForgotten notes in a generated agent's Lease that its node or device has been away for too long, or takes that
// note out, and changes nothing else. Nothing is written if the Lease has changed since it was read.
func (c *Client) SetForgotten(ctx context.Context, lease *ledger.Lease, isForgotten bool) error {
	next := *lease.Claim
	next.ForgottenAt = 0
	if isForgotten {
		next.ForgottenAt = c.clock.Now().Unix()
	}
	return c.amend(ctx, lease, &next)
}

// SetTwins does the same for the nodes that have another device with the serial of the agent's.
func (c *Client) SetTwins(ctx context.Context, lease *ledger.Lease, twins []string) error {
	next := *lease.Claim
	next.Twins = twins
	return c.amend(ctx, lease, &next)
}

func (c *Client) amend(ctx context.Context, lease *ledger.Lease, next *ledger.Claim) error {
	if err := c.write(ctx, lease, next); !apierrors.IsConflict(err) {
		return err
	}
	return nil
}

// ReadNodeNamed asks the API server. It returns nil if there is no such node.
func (c *Client) ReadNodeNamed(ctx context.Context, name string) (*corev1.Node, error) {
	node, err := c.api.CoreV1().Nodes().Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("reading node %s: %w", name, err)
	}
	return node, nil
}
