package claim

import (
	"errors"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	coordinationinformers "k8s.io/client-go/informers/coordination/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// Watch feeds the ledger from the factory's informers, and returns a function
// that reports whether it has been told of everything that existed at the start.
func Watch(factory informers.SharedInformerFactory, l *ledger.Ledger) (cache.InformerSynced, error) {
	pods, podErr := factory.Core().V1().Pods().Informer().AddEventHandler(Handler(l.SetPod, func(pod *corev1.Pod, certain bool) {
		l.DeletePod(pod.UID, certain)
	}))
	leases, leaseErr := factory.InformerFor(&coordinationv1.Lease{}, func(api kubernetes.Interface, resync time.Duration) cache.SharedIndexInformer {
		informer := coordinationinformers.NewFilteredLeaseInformer(api, l.Roster().LeaseNamespace, resync, nil, func(options *metav1.ListOptions) {
			options.LabelSelector = Selector
		})
		_ = informer.SetTransform(decodeFor(l)) // it fails only once the informer runs
		return informer
	}).AddEventHandler(Handler(
		func(lease *decodedLease) { l.SetLease(*lease.content) },
		func(lease *decodedLease, _ bool) { l.DeleteLease(lease.Name, lease.UID) },
	))
	if err := errors.Join(podErr, leaseErr); err != nil {
		return nil, err
	}
	return func() bool { return pods.HasSynced() && leases.HasSynced() }, nil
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
			content = new(Decode(lease))
		}
		meta := metav1.ObjectMeta{Namespace: lease.Namespace, Name: content.Name, UID: content.UID, ResourceVersion: content.ResourceVersion}
		return &decodedLease{metav1.PartialObjectMetadata{ObjectMeta: meta}, content}, nil
	}
}

// Handler adapts typed functions to an informer. An object is certainly gone if
// a watch said so, and not if a new list merely lacks it or has another in its place.
func Handler[T metav1.Object](set func(T), gone func(object T, certain bool)) cache.ResourceEventHandler {
	return cache.ResourceEventHandlerFuncs{
		AddFunc: func(object any) { set(object.(T)) },
		UpdateFunc: func(old, object any) {
			if old.(T).GetUID() != object.(T).GetUID() {
				gone(old.(T), false)
			}
			set(object.(T))
		},
		DeleteFunc: func(object any) {
			missing, uncertain := object.(cache.DeletedFinalStateUnknown)
			if uncertain {
				object = missing.Obj
			}
			if typed, ok := object.(T); ok {
				gone(typed, !uncertain)
			}
		},
	}
}

// OnChange is a handler that calls changed for every event.
func OnChange(changed func()) cache.ResourceEventHandler {
	return Handler(func(metav1.Object) { changed() }, func(metav1.Object, bool) { changed() })
}
