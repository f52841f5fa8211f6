package watch

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// InferRoster returns the agents that holders and Leases show, for when the roster cannot be
// read. It looks at the pods of all namespaces, or of that one if the user may not.
func InferRoster(ctx context.Context, api kubernetes.Interface, leaseNamespace, namespace string) (*roster.Roster, error) {
	l := &Listed{Unread: sets.New[string]()}
	holders := metav1.ListOptions{FieldSelector: unended.FieldSelector, LabelSelector: assignment.AgentKey}
	err := collectIfAllowed(ctx, l, api.CoreV1().Pods(metav1.NamespaceAll).List, holders)
	everywhere := !l.Unread.Has("Pod")
	if err == nil && !everywhere {
		err = collect(ctx, l, api.CoreV1().Pods(namespace).List, holders)
	}
	if err == nil {
		err = collectIfAllowed(ctx, l, api.CoordinationV1().Leases(leaseNamespace).List, metav1.ListOptions{LabelSelector: claim.Selector})
	}
	var agents []roster.AgentKey
	for _, pod := range l.Fleet.Pods {
		if key := ledger.ShownAgent(pod); pod.Spec.NodeName != "" && key.Name != "" && key.Pool.Name != "" {
			agents = append(agents, key)
		}
	}
	for _, lease := range l.Fleet.Leases {
		if c := lease.Claim; c != nil && c.Device == "" && c.MovedTo == "" && c.DeadSince == 0 && (everywhere || c.Pod.Namespace == namespace) {
			agents = append(agents, c.AgentKey())
		}
	}
	return roster.Inferred(leaseNamespace, agents), err
}
