package successor

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	quota "k8s.io/apiserver/pkg/quota/v1"
)

// Objects is the part of a Cluster that is neither pods nor ReplicaSets, for objects that were read once. Its zero value has none.
type Objects struct {
	StatefulSets   []*appsv1.StatefulSet
	ResourceQuotas []*corev1.ResourceQuota
	Limits         []*corev1.LimitRange
}

// StatefulSet implements Cluster.
func (o Objects) StatefulSet(uid types.UID) *appsv1.StatefulSet {
	if i := slices.IndexFunc(o.StatefulSets, func(set *appsv1.StatefulSet) bool { return set.UID == uid }); i >= 0 {
		return o.StatefulSets[i]
	}
	return nil
}

// StatefulSetsIn implements Cluster.
func (o Objects) StatefulSetsIn(namespace string) []*appsv1.StatefulSet {
	return InNamespace(o.StatefulSets, namespace)
}

// Quotas implements Cluster.
func (o Objects) Quotas(namespace string) []*corev1.ResourceQuota {
	return InNamespace(o.ResourceQuotas, namespace)
}

// LimitRanges implements Cluster.
func (o Objects) LimitRanges(namespace string) []*corev1.LimitRange {
	return InNamespace(o.Limits, namespace)
}

// Recount plays the quota controller when one pod has ended and another has been made. Either may be nil.
func (o *Objects) Recount(ended, made *corev1.Pod) {
	o.ResourceQuotas = slices.Clone(o.ResourceQuotas)
	for i, old := range o.ResourceQuotas {
		q := *old
		if ended != nil && ended.Namespace == q.Namespace {
			q.Status.Used = quota.SubtractWithNonNegativeResult(q.Status.Used, wholeUsage(old, ended))
		}
		if made != nil && made.Namespace == q.Namespace {
			q.Status.Used = quota.Add(q.Status.Used, wholeUsage(old, made))
		}
		o.ResourceQuotas[i] = &q
	}
}

// InNamespace returns those of the objects that are in a namespace, by name.
func InNamespace[T metav1.Object](objects []T, namespace string) (found []T) {
	for _, object := range objects {
		if object.GetNamespace() == namespace {
			found = append(found, object)
		}
	}
	slices.SortFunc(found, func(a, b T) int { return cmp.Compare(a.GetName(), b.GetName()) })
	return found
}
