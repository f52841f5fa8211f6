package watch

import (
	"cmp"
	"errors"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	appsinformers "k8s.io/client-go/informers/apps/v1"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
)

const (
	byUID   = "agent-scheduler.io/uid"
	byOwner = "agent-scheduler.io/owner"
	// byFailure has the ReplicaSets that cannot create pods, by namespace.
	byFailure = "agent-scheduler.io/failure"
)

// Owners is an owners.Lookup and a successor.Cluster that answers from informers.
type Owners struct {
	*Admission
	sets, statefulSets, deployments cache.SharedIndexInformer
	pods                            corelisters.PodLister
}

// NewOwners adds what it needs to the factory, which must not have been started. The caller starts its Admission.
func NewOwners(api kubernetes.Interface, factory informers.SharedInformerFactory) (*Owners, error) {
	c := &Owners{
		Admission:    newAdmission(api),
		sets:         factory.Apps().V1().ReplicaSets().Informer(),
		statefulSets: factory.Apps().V1().StatefulSets().Informer(),
		pods:         factory.Core().V1().Pods().Lister(),
	}
	c.deployments = factory.InformerFor(&appsv1.Deployment{}, func(api kubernetes.Interface, resync time.Duration) cache.SharedIndexInformer {
		informer := appsinformers.NewDeploymentInformer(api, metav1.NamespaceAll, resync, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc})
		_ = informer.SetTransform(dropManagedFields) // it fails only once the informer runs
		return informer
	})
	uidOf := func(object any) ([]string, error) { return []string{string(object.(metav1.Object).GetUID())}, nil }
	if err := c.statefulSets.AddIndexers(cache.Indexers{byUID: uidOf}); err != nil {
		return nil, err
	}
	return c, c.sets.AddIndexers(cache.Indexers{
		byUID: uidOf,
		byFailure: func(object any) ([]string, error) {
			if set := object.(*appsv1.ReplicaSet); successor.CreationFailure(set) != nil {
				return []string{set.Namespace}, nil
			}
			return nil, nil
		},
		byOwner: func(object any) ([]string, error) {
			if owner := metav1.GetControllerOfNoCopy(object.(metav1.Object)); owner != nil {
				return []string{string(owner.UID)}, nil
			}
			return nil, nil
		},
	})
}

func dropManagedFields(object any) (any, error) {
	if typed, ok := object.(metav1.Object); ok {
		typed.SetManagedFields(nil)
	}
	return object, nil
}

// Set returns the ReplicaSet with that UID, or nil.
func (c *Owners) Set(uid types.UID) *appsv1.ReplicaSet {
	if sets := c.setsBy(byUID, uid); len(sets) > 0 {
		return sets[0]
	}
	return nil
}

// StatefulSet returns the one with that UID, or nil.
func (c *Owners) StatefulSet(uid types.UID) *appsv1.StatefulSet {
	if sets := ByIndex[*appsv1.StatefulSet](c.statefulSets.GetIndexer(), byUID, string(uid)); len(sets) > 0 {
		return sets[0]
	}
	return nil
}

// StatefulSetsIn implements successor.Cluster.
func (c *Owners) StatefulSetsIn(namespace string) []*appsv1.StatefulSet {
	return ByIndex[*appsv1.StatefulSet](c.statefulSets.GetIndexer(), cache.NamespaceIndex, namespace)
}

// FailingSets returns a namespace's ReplicaSets whose last try to create a pod has failed.
func (c *Owners) FailingSets(namespace string) []*appsv1.ReplicaSet {
	return ByIndex[*appsv1.ReplicaSet](c.sets.GetIndexer(), byFailure, namespace)
}

// OnCreationFailure calls changed with the namespace for every event of such a ReplicaSet.
func (c *Owners) OnCreationFailure(changed func(namespace string)) error {
	_, err := c.sets.AddEventHandler(OnChange(func(set *appsv1.ReplicaSet) {
		if successor.CreationFailure(set) != nil {
			changed(set.Namespace)
		}
	}))
	return err
}

// PodNamed implements successor.Cluster.
func (c *Owners) PodNamed(namespace, name string) *corev1.Pod {
	pod, _ := c.pods.Pods(namespace).Get(name) // it is nil if there is none
	return pod
}

// PodsIn implements successor.Cluster.
func (c *Owners) PodsIn(namespace string) []*corev1.Pod {
	// The informer has no index of namespaces, and its lister would log that each time.
	pods, _ := c.pods.List(labels.Everything()) // a lister cannot fail
	return slices.DeleteFunc(pods, func(pod *corev1.Pod) bool { return pod.Namespace != namespace })
}

func (c *Owners) setsBy(index string, uid types.UID) []*appsv1.ReplicaSet {
	return ByIndex[*appsv1.ReplicaSet](c.sets.GetIndexer(), index, string(uid))
}

// Named returns the family of a Deployment, or nil if there is none of that name.
func (c *Owners) Named(namespace, name string) *owners.Family {
	object, _, _ := c.deployments.GetStore().GetByKey(namespace + "/" + name)
	deployment, found := object.(*appsv1.Deployment)
	if !found {
		return nil
	}
	return owners.NewFamily(deployment, c.setsBy(byOwner, deployment.UID))
}

// FamiliesOf returns the Deployments whose pods a pool selects, by name.
func (c *Owners) FamiliesOf(pool *roster.Pool) (families []*owners.Family) {
	for _, deployment := range ByIndex[*appsv1.Deployment](c.deployments.GetIndexer(), cache.NamespaceIndex, pool.Namespace) {
		if pool.SelectsPodsOf(deployment) {
			families = append(families, owners.NewFamily(deployment, c.setsBy(byOwner, deployment.UID)))
		}
	}
	slices.SortFunc(families, func(a, b *owners.Family) int { return cmp.Compare(a.Deployment.Name, b.Deployment.Name) })
	return families
}

// OnResize calls changed when a Deployment or ReplicaSet comes, goes, or has its spec or owner changed.
func (c *Owners) OnResize(changed func(metav1.Object)) error {
	notify := func(object any) {
		if missing, relisted := object.(cache.DeletedFinalStateUnknown); relisted {
			object = missing.Obj
		}
		if typed, ok := object.(metav1.Object); ok {
			changed(typed)
		}
	}
	return c.onEvent(cache.ResourceEventHandlerFuncs{AddFunc: notify, DeleteFunc: notify, UpdateFunc: func(old, object any) {
		a, b := old.(metav1.Object), object.(metav1.Object)
		if a.GetGeneration() != b.GetGeneration() || a.GetUID() != b.GetUID() || len(a.GetOwnerReferences()) != len(b.GetOwnerReferences()) {
			changed(b)
		}
	}})
}

// OnPoolEvent calls changed for each pool that an event of a Deployment or ReplicaSet concerns.
func (c *Owners) OnPoolEvent(l *ledger.Ledger, changed func(roster.PoolKey)) error {
	return c.onEvent(OnChange(func(object metav1.Object) {
		name := object.GetName()
		if owner := metav1.GetControllerOfNoCopy(object); owner != nil && owner.Kind == "Deployment" {
			name = owner.Name
		}
		if pool := l.Roster().Scaling(object.GetNamespace(), name); pool != nil {
			changed(pool.PoolKey)
		}
		pools := l.PoolsOf(object.GetUID())
		if family := c.Named(object.GetNamespace(), name); family != nil {
			for _, set := range family.Sets {
				pools = slices.Concat(pools, l.PoolsOf(set.UID))
			}
		}
		for _, pool := range pools {
			changed(pool)
		}
	}))
}

// OnSuccessorEvent calls changed for each pool whose successors a change to a StatefulSet, a LimitRange or the limits of a quota concerns.
func (c *Owners) OnSuccessorEvent(l *ledger.Ledger, changed func(roster.PoolKey)) error {
	_, err := c.statefulSets.AddEventHandler(OnChange(func(set *appsv1.StatefulSet) {
		for _, pool := range l.PoolsOf(set.UID) {
			changed(pool)
		}
	}))
	return errors.Join(err, c.OnLimitChange(ForPoolsIn(l, changed)))
}

// ForPoolsIn returns a function that calls changed for each pool of a namespace.
func ForPoolsIn(l *ledger.Ledger, changed func(roster.PoolKey)) func(namespace string) {
	return func(namespace string) {
		for _, pool := range l.Roster().Pools {
			if pool.Namespace == namespace {
				changed(pool.PoolKey)
			}
		}
	}
}

func (c *Owners) onEvent(handler cache.ResourceEventHandler) error {
	_, setErr := c.sets.AddEventHandler(handler)
	_, deploymentErr := c.deployments.AddEventHandler(handler)
	return errors.Join(setErr, deploymentErr)
}
