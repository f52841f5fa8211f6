package claim

import (
	"context"
	"errors"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// Evict asks the Eviction API to evict exactly that pod, so disruption budgets hold. The last argument is that of DeleteOptions.
func Evict(ctx context.Context, api kubernetes.Interface, pod ledger.PodRef, dryRun ...string) error {
	return api.CoreV1().RESTClient().Post().Namespace(pod.Namespace).Resource("pods").Name(pod.Name).SubResource("eviction").
		MaxRetries(0).                                                                 // the client would otherwise sit out a budget's Retry-After, ten times
		VersionedParams(&metav1.CreateOptions{DryRun: dryRun}, scheme.ParameterCodec). // admission goes by this, and not by the body
		Body(&policyv1.Eviction{
			ObjectMeta:    metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name},
			DeleteOptions: &metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(pod.UID)), DryRun: dryRun},
		}).Do(ctx).Error()
}

// CheckUnmoved returns a conflict if a read shows that a pod has other labels or another controller than that copy, as when somebody has
// just taken it out of its workload to debug it. If the read fails, the eviction will tell why. An eviction could have a version for its
// precondition, but one that then fails has used up a disruption budget for two minutes.
func CheckUnmoved(ctx context.Context, api kubernetes.Interface, pod *corev1.Pod) error {
	live, err := api.CoreV1().Pods(pod.Namespace).Get(ctx, pod.Name, metav1.GetOptions{})
	wasRead := err == nil && live.UID == pod.UID
	if wasRead && (kube.ControllerUID(live) != kube.ControllerUID(pod) || !maps.Equal(live.Labels, pod.Labels)) {
		return apierrors.NewConflict(corev1.Resource("pods"), pod.Name, errors.New("its labels or its controller have just changed"))
	}
	return nil
}

// IsUntouched reads a pod, and reports whether it is still there, and nobody has deleted it since that copy was read.
func (c *Client) IsUntouched(ctx context.Context, pod *corev1.Pod) (bool, error) {
	live, err := c.api.CoreV1().Pods(pod.Namespace).Get(ctx, pod.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("reading pod %s: %w", pod.Name, err)
	}
	return live.UID == pod.UID && live.DeletionTimestamp.Equal(pod.DeletionTimestamp), nil
}

// BudgetCovering returns the name and the selector of a pod's disruption budget. If it has none, they are "" and labels.Nothing.
func (c *Client) BudgetCovering(ctx context.Context, pod *corev1.Pod) (name string, covered labels.Selector, err error) {
	budgets, err := c.api.PolicyV1().PodDisruptionBudgets(pod.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return "", nil, fmt.Errorf("reading the disruption budgets: %w", err)
	}
	for _, budget := range budgets.Items {
		selector, _ := metav1.LabelSelectorAsSelector(budget.Spec.Selector) // the API server has validated it
		if selector != nil && selector.Matches(labels.Set(pod.Labels)) {
			return budget.Name, selector, nil
		}
	}
	return "", labels.Nothing(), nil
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
