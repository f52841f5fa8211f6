// Package owners finds the ReplicaSet and Deployment behind a pod, from informers.
package owners

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	appsinformers "k8s.io/client-go/informers/apps/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
)

const (
	byUID   = "agent-scheduler.io/uid"
	byOwner = "agent-scheduler.io/owner"

	revisionKey = "deployment.kubernetes.io/revision"
)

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

// Newest returns the ReplicaSet of the latest revision, or nil if there is none.
func (f *Family) Newest() *appsv1.ReplicaSet {
	if len(f.Sets) == 0 {
		return nil
	}
	return f.Sets[len(f.Sets)-1]
}

// Cache answers from informers, so it may be behind.
type Cache struct {
	sets, deployments cache.SharedIndexInformer
}

// NewCache adds what it needs to the factory, which must not have been started.
func NewCache(factory informers.SharedInformerFactory) (*Cache, error) {
	c := &Cache{sets: factory.Apps().V1().ReplicaSets().Informer()}
	c.deployments = factory.InformerFor(&appsv1.Deployment{}, func(api kubernetes.Interface, resync time.Duration) cache.SharedIndexInformer {
		informer := appsinformers.NewDeploymentInformer(api, metav1.NamespaceAll, resync, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc})
		_ = informer.SetTransform(dropManagedFields) // it fails only once the informer runs
		return informer
	})
	return c, c.sets.AddIndexers(cache.Indexers{
		byUID: func(object any) ([]string, error) { return []string{string(object.(metav1.Object).GetUID())}, nil },
		byOwner: func(object any) ([]string, error) {
			if owner := metav1.GetControllerOfNoCopy(object.(metav1.Object)); owner != nil {
				return []string{string(owner.UID)}, nil
			}
			return nil, nil
		},
	})
}

func dropManagedFields(object any) (any, error) {
	if deployment, ok := object.(*appsv1.Deployment); ok {
		deployment.ManagedFields = nil
	}
	return object, nil
}

// Set returns the ReplicaSet with that UID, or nil.
func (c *Cache) Set(uid types.UID) *appsv1.ReplicaSet {
	if sets := c.setsBy(byUID, uid); len(sets) > 0 {
		return sets[0]
	}
	return nil
}

func (c *Cache) setsBy(index string, uid types.UID) []*appsv1.ReplicaSet {
	objects, _ := c.sets.GetIndexer().ByIndex(index, string(uid)) // NewCache added the index
	sets := make([]*appsv1.ReplicaSet, len(objects))
	for i, object := range objects {
		sets[i] = object.(*appsv1.ReplicaSet)
	}
	return sets
}

// Named returns the family of a Deployment, or nil if there is none of that name.
func (c *Cache) Named(namespace, name string) *Family {
	object, _, _ := c.deployments.GetStore().GetByKey(namespace + "/" + name)
	deployment, found := object.(*appsv1.Deployment)
	if !found {
		return nil
	}
	return NewFamily(deployment, c.setsBy(byOwner, deployment.UID))
}

// OfPod returns the family of a pod, or nil if it has none. It reports false if
// the pod names an owner that the cache does not have.
func (c *Cache) OfPod(pod *corev1.Pod) (family *Family, known bool) {
	owner := controller(pod, "ReplicaSet")
	if owner == nil {
		return nil, true
	}
	set := c.Set(owner.UID)
	if set == nil {
		return nil, false
	}
	return c.OfSet(set)
}

// OfSet is OfPod for a ReplicaSet.
func (c *Cache) OfSet(set *appsv1.ReplicaSet) (family *Family, known bool) {
	owner := controller(set, "Deployment")
	if owner == nil {
		return nil, true
	}
	if family = c.Named(set.Namespace, owner.Name); family == nil || family.Deployment.UID != owner.UID {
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

// OnResize calls changed when a Deployment or ReplicaSet comes, goes, or has its spec or owner changed.
func (c *Cache) OnResize(changed func(metav1.Object)) error {
	notify := func(object any) {
		if missing, relisted := object.(cache.DeletedFinalStateUnknown); relisted {
			object = missing.Obj
		}
		if typed, ok := object.(metav1.Object); ok {
			changed(typed)
		}
	}
	return c.OnEvent(cache.ResourceEventHandlerFuncs{AddFunc: notify, DeleteFunc: notify, UpdateFunc: func(old, object any) {
		a, b := old.(metav1.Object), object.(metav1.Object)
		if a.GetGeneration() != b.GetGeneration() || a.GetUID() != b.GetUID() || len(a.GetOwnerReferences()) != len(b.GetOwnerReferences()) {
			changed(b)
		}
	}})
}

// OnEvent adds a handler for all events of Deployments and ReplicaSets.
func (c *Cache) OnEvent(handler cache.ResourceEventHandler) error {
	_, setErr := c.sets.AddEventHandler(handler)
	_, deploymentErr := c.deployments.AddEventHandler(handler)
	return errors.Join(setErr, deploymentErr)
}
