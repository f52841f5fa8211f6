package claim

import (
	"context"
	"fmt"

	coordinationv1 "k8s.io/api/coordination/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Evict asks the Eviction API to evict exactly that pod, so disruption budgets hold. The last argument is that of DeleteOptions.
func Evict(ctx context.Context, api kubernetes.Interface, pod ledger.PodRef, dryRun ...string) error {
	return api.CoreV1().RESTClient().Post().Namespace(pod.Namespace).Resource("pods").Name(pod.Name).SubResource("eviction").
		MaxRetries(0). // the client would otherwise sit out a budget's Retry-After, ten times
		Body(&policyv1.Eviction{
			ObjectMeta:    metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name},
			DeleteOptions: &metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(pod.UID)), DryRun: dryRun},
		}).Do(ctx).Error()
}

// CheckPlace returns an error if the API server would refuse a Lease that a successor needs and that does not exist yet, as a quota may.
func (c *Client) CheckPlace(ctx context.Context, place *ledger.Reservation) error {
	names := []string{ledger.AgentLease(place.Agent)}
	pool := place.Agent.Pool
	formers, _ := c.ledger.FormerClaims(&ledger.Claim{Pod: ledger.PodRef{Namespace: pool.Namespace}, Pool: pool.Name, Agent: place.Agent.Name}, c.clock.Now())
	for _, former := range formers {
		names = append(names, former.LeaseName())
	}
	successor := ledger.Claim{Node: place.Node, Devices: roster.Grant{}, Seats: c.ledger.SeatsAfter(place)}
	for _, label := range place.Devices {
		successor.Devices[label] = []assignment.Device{{Label: label}}
	}
	for _, device := range successor.WithDevices()[1:] {
		names = append(names, device.LeaseName())
	}
	for _, name := range names {
		if known := c.ledger.Lease(name); known != nil && !known.Deleted {
			continue
		}
		lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: name}}
		_, err := c.api.CoordinationV1().Leases(c.namespace).Create(ctx, lease, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if err != nil && !apierrors.IsAlreadyExists(err) {
			return err
		}
	}
	return nil
}

// BudgetAgainst names a disruption budget that would not let all of those pods of one namespace go together, or returns "".
func (c *Client) BudgetAgainst(ctx context.Context, holders []*ledger.Holder) (string, error) {
	budgets, err := c.api.PolicyV1().PodDisruptionBudgets(holders[0].Pod.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return "", fmt.Errorf("reading the disruption budgets: %w", err)
	}
	for _, budget := range budgets.Items {
		selector, _ := metav1.LabelSelectorAsSelector(budget.Spec.Selector) // the API server has validated it
		allowed := budget.Status.DisruptionsAllowed
		for _, h := range holders {
			if selector != nil && h.Ready() && selector.Matches(labels.Set(h.Pod.Labels)) {
				allowed--
			}
		}
		if allowed < 0 {
			return budget.Name, nil
		}
	}
	return "", nil
}
