package watch

import (
	"context"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/pager"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/history"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// History is what one Lease says of an agent's holders.
type History struct {
	Agent   roster.AgentKey
	Tenures []history.Tenure
}

// ListHistories reads those of all agents, by the names of their Leases.
func ListHistories(ctx context.Context, api kubernetes.Interface, r *roster.Roster) (map[string]History, error) {
	histories := map[string]History{}
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return api.CoordinationV1().Leases(r.LeaseNamespace).List(ctx, options)
	})
	err := pages.EachListItem(ctx, metav1.ListOptions{LabelSelector: claim.KindLabel + "=agent"}, func(object runtime.Object) error {
		lease := object.(*coordinationv1.Lease)
		if claimed := ledger.DecodeLease(lease).Claim; claimed != nil {
			histories[lease.Name] = History{Agent: claimed.AgentKey(), Tenures: ledger.TenuresIn(lease)}
		}
		return nil
	})
	return histories, err
}
