// Package owners describes the controllers behind a pod. It may
// not fetch them: package watch does that.
package owners

import (
	"cmp"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
)

const revisionKey = "deployment.kubernetes.io/revision"

// Family is a Deployment and its ReplicaSets.
type Family struct {
	Deployment *appsv1.Deployment
	// Sets is ordered by revision, the newest last.
	Sets []*appsv1.ReplicaSet
}

// NewFamily puts the sets in order.
func NewFamily(deployment *appsv1.Deployment, sets []*appsv1.ReplicaSet) *Family {
	slices.SortFunc(sets, func(a, b *appsv1.ReplicaSet) int {
		return cmp.Or(cmp.Compare(Revision(a), Revision(b)), cmp.Compare(a.Name, b.Name))
	})
	return &Family{Deployment: deployment, Sets: sets}
}

// Revision returns the revision of a Deployment or ReplicaSet, or 0.
func Revision(object metav1.Object) int64 {
	revision, _ := strconv.ParseInt(object.GetAnnotations()[revisionKey], 10, 64)
	return revision
}

// Replicas returns how many pods the Deployment asks for.
func (f *Family) Replicas() int { return int(ptr.Deref(f.Deployment.Spec.Replicas, 1)) }

// Replicas returns how many pods a ReplicaSet asks for.
func Replicas(set *appsv1.ReplicaSet) int { return int(ptr.Deref(set.Spec.Replicas, 1)) }

// WantsMorePods reports whether a ReplicaSet that has that many holders would keep one more pod, and not drop it.
func WantsMorePods(set *appsv1.ReplicaSet, holders int) bool { return holders < Replicas(set) }

// MaxUnavailable returns how many pods a rolling update may stop before a new one is available. The Deployment must have that strategy.
//
// It does what the Deployment controller's ResolveFenceposts does. That function's package
// would bring client-go's clients and listers into core, and k8s.io/kubernetes/pkg/controller into vendor.
func (f *Family) MaxUnavailable() int {
	const roundDown = false
	// The API server has validated the strategy.
	unavailable, _ := intstr.GetScaledValueFromIntOrPercent(f.Deployment.Spec.Strategy.RollingUpdate.MaxUnavailable, f.Replicas(), roundDown)
	if f.MaxSurge() == 0 && unavailable == 0 {
		return 1
	}
	return unavailable
}

// MaxSurge returns how many pods a rolling update may make beyond the replicas. The Deployment must have that strategy.
func (f *Family) MaxSurge() int {
	const roundUp = true
	surge, _ := intstr.GetScaledValueFromIntOrPercent(f.Deployment.Spec.Strategy.RollingUpdate.MaxSurge, f.Replicas(), roundUp)
	return surge
}

// ForbidsUnavailable reports whether a rolling update may stop no pod first, whatever the replicas. The Deployment must have that strategy.
func (f *Family) ForbidsUnavailable() bool {
	const roundUp = true
	unavailable, _ := intstr.GetScaledValueFromIntOrPercent(f.Deployment.Spec.Strategy.RollingUpdate.MaxUnavailable, 1, roundUp)
	return unavailable == 0
}

// Newest returns the ReplicaSet of the latest revision, or nil if there is none.
func (f *Family) Newest() *appsv1.ReplicaSet {
	if len(f.Sets) == 0 {
		return nil
	}
	return f.Sets[len(f.Sets)-1]
}

// Templates finds what a controller's next pod is made from. It may be behind, and makes no API calls.
type Templates interface {
	// Set and StatefulSet return the ReplicaSet and the StatefulSet with that UID, or nil.
	// One that has no spec.replicas stands in for an object that could not be read, and tells nothing.
	Set(uid types.UID) *appsv1.ReplicaSet
	StatefulSet(uid types.UID) *appsv1.StatefulSet
	// LimitRanges returns those of a namespace by name, or none if they cannot be read.
	LimitRanges(namespace string) []*corev1.LimitRange
}

// Lookup also finds Deployments.
type Lookup interface {
	Templates
	// Named returns the family of a Deployment, or nil if there is none of that name.
	Named(namespace, name string) *Family
}

// OfPod returns the family of a pod, or nil if it has none. It reports false if
// the pod names an owner that the lookup does not have.
func OfPod(lookup Lookup, pod *corev1.Pod) (family *Family, known bool) {
	owner := controllerOfKind(pod, "ReplicaSet")
	if owner == nil {
		return nil, true
	}
	set := lookup.Set(owner.UID)
	if set == nil {
		return nil, false
	}
	return OfSet(lookup, set)
}

// OfSet is OfPod for a ReplicaSet.
func OfSet(lookup Lookup, set *appsv1.ReplicaSet) (family *Family, known bool) {
	owner := controllerOfKind(set, "Deployment")
	if owner == nil {
		return nil, true
	}
	family = lookup.Named(set.Namespace, owner.Name)
	if family == nil || family.Deployment.UID != owner.UID {
		return nil, false
	}
	return family, true
}

func controllerOfKind(object metav1.Object, kind string) *metav1.OwnerReference {
	owner := metav1.GetControllerOfNoCopy(object)
	if owner == nil || owner.Kind != kind || owner.APIVersion != appsv1.SchemeGroupVersion.String() {
		return nil
	}
	return owner
}
