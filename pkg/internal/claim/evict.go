package claim

import (
	"context"
	"fmt"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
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
