package volumes

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

const (
	// claimPatience is how long a claim gets before its events are read, and how often they are read again. Events are not watched.
	claimPatience = 10 * time.Second
	// maxFailedClaims bounds the claims of a pool whose events are read. More would only say the same.
	maxFailedClaims = 3
)

// claimEvent is the last warning about a claim that a pod waits for.
type claimEvent struct {
	// event is nil if there is none, or if none has been read yet.
	event  *corev1.Event
	readAt time.Time
}

// reportFailedClaims says why the claims that a pool's waiting pods need have not been made, or have got no volumes.
func (c *Controller) reportFailedClaims(ctx context.Context, finder volumes.Finder, pool *roster.Pool, view *ledger.View, result *syncResult) {
	now := c.config.Clock.Now()
	events := map[string]claimEvent{}
	for _, awaited := range firstAwaitedClaims(finder, pool, view, c.config.Ledger.Free(pool.PoolKey) > 0) {
		last, isKnown := c.claimEvents[pool.PoolKey][awaited.Claim]
		switch {
		case !isKnown:
			last.readAt = now
		case now.Sub(last.readAt) >= claimPatience:
			event, err := c.lastWarning(ctx, pool.Namespace, awaited.Subject)
			result.addWrite(pool.Agent(""), err)
			last = claimEvent{event: event, readAt: now}
		}
		events[awaited.Claim] = last
		result.requeueWithin(last.readAt.Add(claimPatience).Sub(now))
		if last.event != nil {
			result.problems = append(result.problems, status.OfFailedClaim(pool.PoolKey, awaited, last.event))
		}
	}
	c.claimEvents[pool.PoolKey] = events
}

// firstAwaitedClaims leaves out the pods that would have no agent anyway.
func firstAwaitedClaims(finder volumes.Finder, pool *roster.Pool, view *ledger.View, hasFreeAgent bool) (awaited []volumes.AwaitedClaim) {
	byName := func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) }
	for _, pod := range slices.SortedFunc(slices.Values(view.Waiting), byName) {
		if len(awaited) < maxFailedClaims && pod.DeletionTimestamp == nil && (hasFreeAgent || view.Assumed[pod.UID]) {
			awaited = append(awaited, finder.AwaitedClaims(pool, pod)...)
		}
	}
	return awaited
}

// lastWarning returns nil if the object has none from a controller of claims or volumes.
func (c *Controller) lastWarning(ctx context.Context, namespace string, object types.UID) (last *corev1.Event, err error) {
	selector := fields.Set{"involvedObject.uid": string(object), "type": corev1.EventTypeWarning}.String()
	list, err := c.config.API.CoreV1().Events(namespace).List(ctx, metav1.ListOptions{FieldSelector: selector})
	if err != nil {
		return nil, fmt.Errorf("reading the events of a claim that a pod waits for: %w", err)
	}
	for i := range list.Items {
		event := &list.Items[i]
		isAboutClaim := event.InvolvedObject.Kind != "Pod" || event.Reason == "FailedBinding"
		if isAboutClaim && (last == nil || !event.LastTimestamp.Before(&last.LastTimestamp)) {
			last = event
		}
	}
	return last, nil
}
