package watch

import (
	"context"
	"fmt"
	"sync"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationinformers "k8s.io/client-go/informers/coordination/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/lockout"
)

const lockOutSelector = "metadata.name=" + lockout.Lease

// LockOuts has the one Lease of each namespace that holds them. Like Admission, it has none until it may list them.
type LockOuts struct {
	informer *optionalInformer
	handled  cache.InformerSynced
	// earlyRefusals counts those that had come when IsSettled was first asked.
	earlyRefusals func() int64
}

// NewLockOuts calls changed with each namespace's list.
func NewLockOuts(logger klog.Logger, api kubernetes.Interface, changed func(namespace string, list lockout.List, isUnreadable bool)) (*LockOuts, error) {
	informer := coordinationinformers.NewFilteredLeaseInformer(api, metav1.NamespaceAll, 0, nil, func(options *metav1.ListOptions) {
		options.FieldSelector = lockOutSelector
	})
	handler := Handler(func(lease *coordinationv1.Lease) {
		list, err := lockout.Decode(lease.Annotations[lockout.Key])
		if err != nil {
			logger.Error(err, "No agent of a namespace starts until its lock-outs can be read", "namespace", lease.Namespace)
		}
		changed(lease.Namespace, list, err != nil)
	}, func(lease *coordinationv1.Lease, _ bool) { changed(lease.Namespace, nil, false) })
	// One that is deleted and made again while the watch is down must not let its agents start in between.
	handler.UpdateFunc = func(_, lease any) { handler.AddFunc(lease) }
	registration, err := informer.AddEventHandler(handler)
	if err != nil {
		return nil, err
	}
	optional := newOptionalInformer(informer, "kubectl agents disable has no effect on the file's pools")
	return &LockOuts{informer: optional, handled: registration.HasSynced, earlyRefusals: sync.OnceValue(optional.refusals.Load)}, nil
}

// Start runs the informer until ctx ends.
func (l *LockOuts) Start(ctx context.Context) { go l.informer.RunWithContext(ctx) }

// IsSettled reports whether all have been passed on, or the list has been refused again since the first call. Make that
// once the other informers have synced: an earlier refusal may be that of a role which had yet to arrive.
func (l *LockOuts) IsSettled() bool {
	early := max(l.earlyRefusals(), 1)
	return l.handled() || l.informer.refusals.Load() > early
}

// In returns a namespace's Lease, or nil. The caller must not change it.
func (l *LockOuts) In(namespace string) *coordinationv1.Lease {
	object, _, _ := l.informer.GetStore().GetByKey(namespace + "/" + lockout.Lease)
	lease, _ := object.(*coordinationv1.Lease)
	return lease
}

// OnChange calls changed with the namespace of each Lease that comes, goes or changes.
func (l *LockOuts) OnChange(changed func(namespace string)) error {
	_, err := l.informer.AddEventHandler(OnChange(func(lease *coordinationv1.Lease) { changed(lease.Namespace) }))
	return err
}

// ListLockOuts reads those of all namespaces, or else of those among the given ones in which the user may.
// The problems are with Leases that cannot be read, by namespace.
func ListLockOuts(ctx context.Context, api kubernetes.Interface, namespaces []string) (lists map[string]lockout.List, problems map[string]error, _ error) {
	leases, err := listLockOutLeases(ctx, api, metav1.NamespaceAll)
	if apierrors.IsForbidden(err) {
		err = nil
		for i := 0; i < len(namespaces) && (err == nil || apierrors.IsForbidden(err)); i++ {
			var found []coordinationv1.Lease
			found, err = listLockOutLeases(ctx, api, namespaces[i])
			leases = append(leases, found...)
		}
	}
	if err != nil && !apierrors.IsForbidden(err) {
		return nil, nil, fmt.Errorf("reading the lock-outs: %w", err)
	}
	lists = map[string]lockout.List{}
	problems = map[string]error{}
	for _, lease := range leases {
		if lists[lease.Namespace], err = lockout.Decode(lease.Annotations[lockout.Key]); err != nil {
			problems[lease.Namespace] = fmt.Errorf("in namespace %s, %w; no agent starts there until you correct it, or delete that Lease, which lifts all its lock-outs", lease.Namespace, err)
		}
	}
	return lists, problems, nil
}

func listLockOutLeases(ctx context.Context, api kubernetes.Interface, namespace string) ([]coordinationv1.Lease, error) {
	list, err := api.CoordinationV1().Leases(namespace).List(ctx, metav1.ListOptions{FieldSelector: lockOutSelector})
	if err != nil {
		return nil, err
	}
	return list.Items, nil
}
