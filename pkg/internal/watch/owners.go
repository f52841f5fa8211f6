package watch

import (
	"cmp"
	"errors"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	appsinformers "k8s.io/client-go/informers/apps/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	byUID   = "agent-scheduler.io/uid"
	byOwner = "agent-scheduler.io/owner"
)

// Owners is an owners.Lookup that answers from informers.
type Owners struct {
	sets, deployments cache.SharedIndexInformer
}

// NewOwners adds what it needs to the factory, which must not have been started.
func NewOwners(factory informers.SharedInformerFactory) (*Owners, error) {
	c := &Owners{sets: factory.Apps().V1().ReplicaSets().Informer()}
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
func (c *Owners) Set(uid types.UID) *appsv1.ReplicaSet {
	if sets := c.setsBy(byUID, uid); len(sets) > 0 {
		return sets[0]
	}
	return nil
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

func (c *Owners) onEvent(handler cache.ResourceEventHandler) error {
	_, setErr := c.sets.AddEventHandler(handler)
	_, deploymentErr := c.deployments.AddEventHandler(handler)
	return errors.Join(setErr, deploymentErr)
}
