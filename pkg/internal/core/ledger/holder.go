package ledger

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Holder is a bound pod and the one agent that it runs. It is immutable.
type Holder struct {
	Agent   roster.AgentKey
	Pod     *corev1.Pod
	Epoch   int64
	Devices roster.Grant
	// Revision and Needs are the hashes under which it was placed, or "" if not known.
	Revision, Needs string
	// Lease is the agent's Lease if that names this pod, and otherwise nil.
	Lease *Lease
	// Ticket is that of the Lease which the rest was taken from, also if that one's pool has been renamed since. It may be empty.
	Ticket string

	// claim is that Lease's, or nil if only the pod tells what it holds.
	claim *Claim
}

// Attested reports whether a Lease, and not only the pod, tells what it holds.
func (h *Holder) Attested() bool { return h.claim != nil }

// Ready reports whether the pod is Ready and is not terminating.
func (h *Holder) Ready() bool {
	return h.Pod.DeletionTimestamp == nil && slices.ContainsFunc(h.Pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

// ReadySince is when the pod's readiness last changed.
func (h *Holder) ReadySince() time.Time {
	for _, c := range h.Pod.Status.Conditions {
		if c.Type == corev1.PodReady {
			return c.LastTransitionTime.Time
		}
	}
	return time.Time{}
}

// graceSlack is the time that a kubelet gets to report a pod that it had to kill.
const graceSlack = 2 * time.Second

// Stuck reports whether a holder is terminating and no longer expected to end soon. It still holds its
// agent, but nothing else should wait for it. If it is only terminating, from is when it will be stuck.
// The node is nil if that is gone, and then the pod is about to be collected.
func (h *Holder) Stuck(node *corev1.Node, now time.Time) (stuck bool, from time.Time) {
	if h.Pod.DeletionTimestamp == nil {
		return false, time.Time{}
	}
	from = h.Pod.DeletionTimestamp.Add(graceSlack)
	if !now.Before(from) || (node != nil && kube.IsNodeUnreachable(node)) {
		return true, time.Time{}
	}
	return false, from
}
