package watch

import (
	"context"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
)

// Admission has the ResourceQuotas and LimitRanges. Its informers are not the factory's, for which
// kube-scheduler would wait for ever if its role had yet to be upgraded. It then has none until it may list them.
type Admission struct {
	quotas, limits *optionalInformer
}

type optionalInformer struct {
	cache.SharedIndexInformer
	// refusals counts the lists and watches that were forbidden.
	refusals atomic.Int64
}

func newAdmission(api kubernetes.Interface) *Admission {
	const meanwhile = "Successors are judged without these objects"
	byNamespace := cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc}
	return &Admission{
		quotas: newOptionalInformer(coreinformers.NewResourceQuotaInformer(api, metav1.NamespaceAll, 0, byNamespace), meanwhile),
		limits: newOptionalInformer(coreinformers.NewLimitRangeInformer(api, metav1.NamespaceAll, 0, byNamespace), meanwhile),
	}
}

// newOptionalInformer takes the start of a sentence that says what a refusal costs.
func newOptionalInformer(informer cache.SharedIndexInformer, meanwhile string) *optionalInformer {
	optional := &optionalInformer{SharedIndexInformer: informer}
	// These fail only once the informer runs.
	_ = informer.SetTransform(dropManagedFields)
	_ = informer.SetWatchErrorHandlerWithContext(func(ctx context.Context, reflector *cache.Reflector, err error) {
		if !apierrors.IsForbidden(err) {
			cache.DefaultWatchErrorHandler(ctx, reflector, err)
		} else if optional.refusals.Add(1) == 1 {
			klog.FromContext(ctx).Error(err, meanwhile+" until the scheduler's role allows it to list and watch them")
		}
	})
	return optional
}

func (i *optionalInformer) isSettled() bool { return i.HasSynced() || i.refusals.Load() > 0 }

// Start runs the informers until ctx ends.
func (a *Admission) Start(ctx context.Context) {
	go a.quotas.RunWithContext(ctx)
	go a.limits.RunWithContext(ctx)
}

// IsSettled reports whether each kind has been listed, or has been refused.
func (a *Admission) IsSettled() bool { return a.quotas.isSettled() && a.limits.isSettled() }

// Quotas implements successor.Cluster.
func (a *Admission) Quotas(namespace string) []*corev1.ResourceQuota {
	return successor.InNamespace(ByIndex[*corev1.ResourceQuota](a.quotas.GetIndexer(), cache.NamespaceIndex, namespace), namespace)
}

// LimitRanges implements successor.Cluster.
func (a *Admission) LimitRanges(namespace string) []*corev1.LimitRange {
	return successor.InNamespace(ByIndex[*corev1.LimitRange](a.limits.GetIndexer(), cache.NamespaceIndex, namespace), namespace)
}

// OnQuotaUsage calls changed with the namespace for every event of a quota.
func (a *Admission) OnQuotaUsage(changed func(namespace string)) error {
	_, err := a.quotas.AddEventHandler(OnChange(func(quota *corev1.ResourceQuota) { changed(quota.Namespace) }))
	return err
}

// OnLimitChange calls changed with the namespace when a LimitRange or a quota comes, goes, or has its limits changed.
func (a *Admission) OnLimitChange(changed func(namespace string)) error {
	notify := func(object metav1.Object) { changed(object.GetNamespace()) }
	if _, err := a.limits.AddEventHandler(OnChange(notify)); err != nil {
		return err
	}
	handler := Handler(notify, func(object metav1.Object, _ bool) { notify(object) })
	handler.UpdateFunc = func(old, object any) {
		quota := object.(*corev1.ResourceQuota)
		if !equality.Semantic.DeepEqual(old.(*corev1.ResourceQuota).Status.Hard, quota.Status.Hard) {
			notify(quota)
		}
	}
	_, err := a.quotas.AddEventHandler(handler)
	return err
}
