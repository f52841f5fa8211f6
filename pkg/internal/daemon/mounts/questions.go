//go:build linux

package mounts

import (
	"context"
	"encoding/json"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

// Answer has the store report on what the scheduler asks this node about, until ctx ends.
func (s *Store) Answer(ctx context.Context, api kubernetes.Interface, leaseNamespace, node string) {
	byName := fields.OneTermEqualSelector(metav1.ObjectNameField, inventory.QuestionLease(node))
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewListWatchFromClient(api.CoordinationV1().RESTClient(), "leases", leaseNamespace, byName),
		ObjectType:    &coordinationv1.Lease{},
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    func(lease any) { s.readQuestion(lease.(*coordinationv1.Lease)) },
			UpdateFunc: func(_, lease any) { s.readQuestion(lease.(*coordinationv1.Lease)) },
			DeleteFunc: func(any) { s.SetAsked(nil) },
		},
	})
	informer.RunWithContext(ctx)
}

func (s *Store) readQuestion(lease *coordinationv1.Lease) {
	var objects []inventory.Object
	if err := json.Unmarshal([]byte(lease.Annotations[inventory.QuestionKey]), &objects); err != nil {
		s.logger.Error(err, "Cannot read what the scheduler asks", "lease", lease.Name)
		objects = nil
	}
	s.SetAsked(objects)
}
