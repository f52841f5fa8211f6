package claim

import (
	"context"
	"fmt"
	"slices"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// No cache has an agent's history, so each write of its Lease reads that first. It costs no write of its own unless the agent stays free.

// addHistory completes a Lease that is about to be written with a claim.
func (c *Client) addHistory(ctx context.Context, lease *coordinationv1.Lease, claim *ledger.Claim) error {
	if claim.Device != "" {
		return nil
	}
	tenures, err := c.readTenures(ctx, claim)
	if err != nil {
		return err
	}
	now := lease.Spec.AcquireTime.Time
	var ended []history.Tenure
	for _, tenure := range tenures {
		isOwn := tenure.UID == claim.Pod.UID
		if isOwn && tenure.Epoch == claim.Epoch {
			lease.Spec.AcquireTime.Time = time.Unix(tenure.From, 0)
		}
		if isOwn && !claim.Ended && !tenure.HasEnded() {
			continue
		}
		if tenure, wasHeld := c.settle(ctx, tenure, claim.Pod.Namespace, now); wasHeld && tenure.HasEnded() {
			ended = append(ended, tenure)
		}
	}
	if since := boundAt(c.ledger.FateOf(claim.Pod.UID).Pod); !since.IsZero() {
		lease.Spec.AcquireTime.Time = since
	}
	room := apivalidation.TotalAnnotationSizeLimitB - len(ledger.ClaimKey) - len(lease.Annotations[ledger.ClaimKey]) - len(history.Key)
	if annotation := history.Encode(history.Recent(ended, now), min(room, history.MaxBytes)); annotation != "" {
		lease.Annotations[history.Key] = annotation
	}
	return nil
}

// readTenures also reads the Leases that the agent has left, unless the claim is for one of those.
func (c *Client) readTenures(ctx context.Context, claim *ledger.Claim) ([]history.Tenure, error) {
	names := c.ledger.HistoryLeases(claim.AgentKey())
	if !claim.HasHistory() {
		names = slices.DeleteFunc(names, func(name string) bool { return name != claim.LeaseName() })
	}
	var accounts []history.Tenure
	for _, name := range names {
		stored, err := c.api.CoordinationV1().Leases(c.namespace).Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("reading Lease %s: %w", name, err)
		}
		accounts = append(accounts, ledger.TenuresIn(stored)...)
	}
	return history.Merge(accounts), nil
}

// settle reads the pod if the ledger cannot say how it has ended. A history is no reason to hold a claim up, so that read may fail.
func (c *Client) settle(ctx context.Context, tenure history.Tenure, namespace string, now time.Time) (settled history.Tenure, wasHeld bool) {
	fate := c.ledger.FateOf(tenure.UID)
	if !tenure.HasEnded() && (fate.Ending.Cause == "" || fate.Ending.Cause == history.Unknown) {
		if pod, err := c.readPod(ctx, ledger.PodRef{Namespace: namespace, Name: tenure.Pod, UID: tenure.UID}); err == nil {
			fate = fate.After(pod, now)
		}
	}
	settled, wasHeld = fate.Settle(tenure)
	if settled.HasEnded() && settled.Until <= 0 {
		settled.Until = now.Unix()
	}
	return settled, wasHeld
}

// boundAt is zero if the pod is nil, or has no node.
func boundAt(pod *corev1.Pod) time.Time {
	if pod == nil || pod.Spec.NodeName == "" {
		return time.Time{}
	}
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.PodScheduled && !condition.LastTransitionTime.IsZero() {
			return condition.LastTransitionTime.Time
		}
	}
	return pod.CreationTimestamp.Time
}

// RecordEnding notes in an agent's Lease how its holder has ended. The ticket stays as it is. Nothing is written if the Lease has changed since it was read.
func (c *Client) RecordEnding(ctx context.Context, lease *ledger.Lease) error {
	next := *lease.Claim
	next.Ended = true
	return c.amend(ctx, lease, &next)
}

// ReadEnding says how a holder has ended of which the watch has shown nothing.
func (c *Client) ReadEnding(ctx context.Context, holder *ledger.Holder) history.Ending {
	pod, _ := c.readPod(ctx, ledger.RefTo(holder.Pod)) // it is nil after an error
	if pod == nil || !kube.HasPodEnded(pod) {
		return history.Ending{Cause: history.Unknown}
	}
	c.ledger.SetLastSigns(pod)
	return history.SignsOf(pod).Ending(history.Eviction{})
}
