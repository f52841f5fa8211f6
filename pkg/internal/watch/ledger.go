// Package watch reads the cluster for the pure packages: it feeds the ledger, and
// finds the owners of pods. It may not write anything.
package watch

import (
	"errors"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	coordinationinformers "k8s.io/client-go/informers/coordination/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// Ledger feeds the ledger from the factory's informers, and returns a function
// that reports whether it has been told of everything that existed at the start.
func Ledger(factory informers.SharedInformerFactory, l *ledger.Ledger) (cache.InformerSynced, error) {
	pods, podErr := Pods(factory, l)
	leases, leaseErr := factory.InformerFor(&coordinationv1.Lease{}, func(api kubernetes.Interface, resync time.Duration) cache.SharedIndexInformer {
		informer := coordinationinformers.NewFilteredLeaseInformer(api, l.Roster().LeaseNamespace, resync, nil, func(options *metav1.ListOptions) {
			options.LabelSelector = claim.Selector
		})
		_ = informer.SetTransform(decodeFor(l)) // it fails only once the informer runs
		return informer
	}).AddEventHandler(leaseHandler(l))
	if err := errors.Join(podErr, leaseErr); err != nil {
		return nil, err
	}
	return func() bool { return pods() && leases.HasSynced() }, nil
}

// Pods is Ledger for someone who may not read the Leases.
func Pods(factory informers.SharedInformerFactory, l *ledger.Ledger) (cache.InformerSynced, error) {
	pods, err := factory.Core().V1().Pods().Informer().AddEventHandler(Handler(l.SetPod, l.EndPod))
	if err != nil {
		return nil, err
	}
	return pods.HasSynced, nil
}

// leaseHandler believes a list whose versions have gone back. An informer never shows that otherwise.
func leaseHandler(l *ledger.Ledger) cache.ResourceEventHandler {
	handler := Handler(
		func(lease *decodedLease) { l.SetLease(*lease.content) },
		func(lease *decodedLease, _ bool) { l.DeleteLease(lease.Name, lease.UID) },
	)
	update := handler.UpdateFunc
	handler.UpdateFunc = func(old, object any) {
		if lease := object.(*decodedLease); kube.IsNewerVersion(old.(*decodedLease).ResourceVersion, lease.ResourceVersion) {
			l.RestoreLease(*lease.content)
		} else {
			update(old, object)
		}
	}
	return handler
}

// decodedLease is what the informer keeps of a Lease. It shares its claim with the ledger.
type decodedLease struct {
	metav1.PartialObjectMetadata
	content *ledger.Lease
}

func decodeFor(l *ledger.Ledger) cache.TransformFunc {
	return func(object any) (any, error) {
		lease, ok := object.(*coordinationv1.Lease)
		if !ok {
			return object, nil // it has been decoded already
		}
		// Most events are the echo of our own write.
		content := l.Lease(lease.Name)
		if content == nil || content.ResourceVersion != lease.ResourceVersion {
			content = new(ledger.DecodeLease(lease))
		}
		meta := metav1.ObjectMeta{Namespace: lease.Namespace, Name: content.Name, UID: content.UID, ResourceVersion: content.ResourceVersion}
		return &decodedLease{metav1.PartialObjectMetadata{ObjectMeta: meta}, content}, nil
	}
}
