// Package owners describes the ReplicaSet and the Deployment behind a pod. It may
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

// Newest returns the ReplicaSet of the latest revision, or nil if there is none.
func (f *Family) Newest() *appsv1.ReplicaSet {
	if len(f.Sets) == 0 {
		return nil
	}
	return f.Sets[len(f.Sets)-1]
}

// Lookup finds Deployments and ReplicaSets. It may be behind, and makes no API calls.
type Lookup interface {
	// Set returns the ReplicaSet with that UID, or nil.
	Set(uid types.UID) *appsv1.ReplicaSet
	// Named returns the family of a Deployment, or nil if there is none of that name.
	Named(namespace, name string) *Family
}

// OfPod returns the family of a pod, or nil if it has none. It reports false if
// the pod names an owner that the lookup does not have.
func OfPod(lookup Lookup, pod *corev1.Pod) (family *Family, known bool) {
	owner := controller(pod, "ReplicaSet")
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
	owner := controller(set, "Deployment")
	if owner == nil {
		return nil, true
	}
	family = lookup.Named(set.Namespace, owner.Name)
	if family == nil || family.Deployment.UID != owner.UID {
		return nil, false
	}
	return family, true
}

func controller(object metav1.Object, kind string) *metav1.OwnerReference {
	if owner := metav1.GetControllerOfNoCopy(object); owner != nil && owner.Kind == kind && owner.APIVersion == appsv1.SchemeGroupVersion.String() {
		return owner
	}
	return nil
}
