// Package dns gives each agent a name, through a headless Service for each pool
// and EndpointSlices that list each holder under its agent's name. It may not
// touch a Service that is not the scheduler's.
package dns

import (
	"context"
	"errors"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/informers"
	discoveryinformers "k8s.io/client-go/informers/discovery/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

const (
	byPool    = "agent-scheduler.io/pool"
	byService = "agent-scheduler.io/service"
)

// Controller keeps the Services and slices.
type Controller struct {
	api              kubernetes.Interface
	ledger           *ledger.Ledger
	owner            string
	services, slices cache.Indexer
	queue            *controller.Queue
	reports          *status.Source

	// written has, for each Service, the version of each slice that we wrote and the cache has yet to show.
	written map[cache.ObjectName]map[string]string

	mu sync.Mutex
	// strays is the slices that have left the cache: deleted, or only stripped of our label.
	strays map[roster.PoolKey]sets.Set[string]
	// orphaned is, for each namespace, the pools that have left the roster and still have a Service.
	orphaned map[string]sets.Set[string]
}

// NewController adds what it needs to the factory, which must not have been started.
func NewController(api kubernetes.Interface, factory informers.SharedInformerFactory, l *ledger.Ledger, problems *status.Board, clock clock.WithTicker) (*Controller, error) {
	c := &Controller{
		api: api, ledger: l, owner: l.Roster().LeaseNamespace, queue: controller.NewQueue("dns", clock), reports: problems.NewSource(),
		written: map[cache.ObjectName]map[string]string{}, strays: map[roster.PoolKey]sets.Set[string]{}, orphaned: map[string]sets.Set[string]{},
	}
	c.queue.ReportRefusals(problems)
	c.queue.Follow(l)
	l.Subscribe(c.addOrphaned)
	sliceInformer := factory.InformerFor(&discoveryv1.EndpointSlice{}, func(api kubernetes.Interface, resync time.Duration) cache.SharedIndexInformer {
		return discoveryinformers.NewFilteredEndpointSliceInformer(api, metav1.NamespaceAll, resync, cache.Indexers{
			byPool: c.indexByPool,
			byService: func(object any) ([]string, error) {
				slice := object.(*discoveryv1.EndpointSlice)
				return []string{slice.Namespace + "/" + serviceOf(slice)}, nil
			},
		}, func(options *metav1.ListOptions) { options.LabelSelector = roster.DNSOwnerLabel + "=" + c.owner })
	})
	serviceInformer := factory.Core().V1().Services().Informer()
	c.slices, c.services = sliceInformer.GetIndexer(), serviceInformer.GetIndexer()

	_, sliceErr := sliceInformer.AddEventHandler(watch.Handler(
		func(slice *discoveryv1.EndpointSlice) { c.queue.Add(c.poolOf(slice, serviceOf(slice))) },
		func(slice *discoveryv1.EndpointSlice, _ bool) {
			pool := c.poolOf(slice, serviceOf(slice))
			c.addStray(pool, slice.Name)
			c.queue.Add(pool)
		},
	))
	_, serviceErr := serviceInformer.AddEventHandler(watch.OnChange(func(service *corev1.Service) {
		if service.Labels[roster.DNSOwnerLabel] == c.owner || l.Roster().Serving(service.Namespace, service.Name) != nil {
			c.queue.Add(c.poolOf(service, service.Name))
		}
	}))
	return c, errors.Join(sliceErr, serviceErr, serviceInformer.AddIndexers(cache.Indexers{byPool: c.indexByPool}))
}

func labelledPool(object metav1.Object) roster.PoolKey {
	return roster.PoolKey{Namespace: object.GetNamespace(), Name: object.GetLabels()[assignment.PoolKey]}
}

func (c *Controller) indexByPool(object any) ([]string, error) {
	if meta := object.(metav1.Object); meta.GetLabels()[roster.DNSOwnerLabel] == c.owner {
		return []string{labelledPool(meta).String()}, nil
	}
	return nil, nil
}

// poolOf returns the one pool whose sync looks after a Service and its slices. The object is one of them.
func (c *Controller) poolOf(object metav1.Object, name string) roster.PoolKey {
	if pool := c.ledger.Roster().Serving(object.GetNamespace(), name); pool != nil {
		return pool.PoolKey
	}
	if service := c.service(cache.NewObjectName(object.GetNamespace(), name)); service != nil && service.Labels[roster.DNSOwnerLabel] == c.owner {
		return labelledPool(service)
	}
	return labelledPool(object)
}

// service returns nil if there is none.
func (c *Controller) service(name cache.ObjectName) *corev1.Service {
	object, _, _ := c.services.GetByKey(name.String())
	service, _ := object.(*corev1.Service)
	return service
}

// addOrphaned is for a change in any pool, since another may have taken an orphaned pool's pods over.
func (c *Controller) addOrphaned(changed roster.PoolKey) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for name := range c.orphaned[changed.Namespace] {
		c.queue.Add(roster.PoolKey{Namespace: changed.Namespace, Name: name})
	}
}

func (c *Controller) setOrphaned(pool roster.PoolKey, orphaned bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	names := c.orphaned[pool.Namespace]
	if orphaned {
		c.orphaned[pool.Namespace] = names.Union(sets.New(pool.Name))
	} else if names.Delete(pool.Name).Len() == 0 {
		delete(c.orphaned, pool.Namespace)
	}
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }
