// Package dns gives each agent a name, through a headless Service for each pool
// and EndpointSlices that list each holder under its agent's name.
package dns

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/client-go/informers"
	discoveryinformers "k8s.io/client-go/informers/discovery/v1"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// Controller keeps the Services and slices. It runs on the leader.
type Controller struct {
	api      kubernetes.Interface
	owner    string
	services corelisters.ServiceLister
	slices   cache.Store
	follower *ledger.Follower
	reports  *audit.Standing

	// written has the version of each slice that we wrote and the cache has yet to show.
	written map[cache.ObjectName]string
	// strays is the slices that have left the cache: deleted, or only stripped of our label.
	strays sync.Map
}

// NewController adds what it needs to the factory, which must not have been started.
func NewController(api kubernetes.Interface, factory informers.SharedInformerFactory, l *ledger.Ledger, recorder *audit.Recorder) (*Controller, error) {
	c := &Controller{
		api: api, owner: l.Roster().LeaseNamespace, services: factory.Core().V1().Services().Lister(),
		follower: l.Follow(), reports: recorder.Standing(), written: map[cache.ObjectName]string{},
	}
	informer := factory.InformerFor(&discoveryv1.EndpointSlice{}, func(api kubernetes.Interface, resync time.Duration) cache.SharedIndexInformer {
		return discoveryinformers.NewFilteredEndpointSliceInformer(api, metav1.NamespaceAll, resync, nil, func(options *metav1.ListOptions) {
			options.LabelSelector = OwnerLabel + "=" + c.owner
		})
	})
	c.slices = informer.GetStore()
	_, sliceErr := informer.AddEventHandler(watch.Handler(
		func(*discoveryv1.EndpointSlice) { c.follower.Poke() },
		func(slice *discoveryv1.EndpointSlice, _ bool) {
			c.strays.Store(cache.MetaObjectToName(slice), true)
			c.follower.Poke()
		},
	))
	_, serviceErr := factory.Core().V1().Services().Informer().AddEventHandler(watch.OnChange(c.follower.Poke))
	return c, errors.Join(sliceErr, serviceErr)
}

// Run makes passes until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.follower.Run(ctx, "dns", c.pass) }

func (c *Controller) pass(ctx context.Context, view *ledger.View) (time.Duration, error) {
	if err := c.reclaimStrays(ctx); err != nil {
		return 0, err
	}
	if c.cacheIsBehind() {
		return time.Second, nil
	}
	stored := map[cache.ObjectName][]*discoveryv1.EndpointSlice{}
	for _, object := range c.slices.List() {
		slice := object.(*discoveryv1.EndpointSlice)
		service := cache.NewObjectName(slice.Namespace, serviceOf(slice))
		stored[service] = append(stored[service], slice)
	}
	zones, obsolete := c.zones(view, stored)

	var errs []error
	var reports []audit.Entry
	for name, z := range zones {
		service, _ := c.services.Services(name.Namespace).Get(name.Name) // nil if there is none
		if service != nil && !c.isOurs(service, stored[name]) {
			reports = append(reports, foreign(z, service))
			continue
		}
		errs = append(errs, c.sync(ctx, z, service, stored[name]))
		delete(stored, name)
	}
	for _, service := range obsolete {
		errs = append(errs, c.deleteService(ctx, service))
	}
	for name := range stored {
		for _, slice := range stored[name] {
			errs = append(errs, c.api.DiscoveryV1().EndpointSlices(slice.Namespace).Delete(ctx, slice.Name, *metav1.NewPreconditionDeleteOptions(string(slice.UID))))
		}
	}
	c.reports.Update(reports)
	// These only mean that a cache is behind, and its next event brings another pass.
	stale := func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
	var again time.Duration
	if slices.ContainsFunc(errs, stale) {
		again = time.Second
	}
	return again, utilerrors.FilterOut(utilerrors.NewAggregate(errs), stale, isGone)
}

// isGone does not hide a missing namespace.
func isGone(err error) bool {
	var status apierrors.APIStatus
	return apierrors.IsNotFound(err) && errors.As(err, &status) && (status.Status().Details == nil || status.Status().Details.Kind != "namespaces")
}

func foreign(z zone, service *corev1.Service) audit.Entry {
	return audit.Entry{
		Reason: audit.AgentConflict, Agent: z.pool.Agent(""),
		Regarding: &corev1.ObjectReference{APIVersion: "v1", Kind: "Service", Namespace: service.Namespace, Name: service.Name, UID: service.UID},
		Note:      fmt.Sprintf("Service %s is not the scheduler's, so the agents of pool %s have no DNS names. Delete it, or set dns.serviceName", service.Name, z.pool.Name),
	}
}

// zones returns what should exist, and our Services that should not.
func (c *Controller) zones(view *ledger.View, stored map[cache.ObjectName][]*discoveryv1.EndpointSlice) (zones map[cache.ObjectName]zone, obsolete []*corev1.Service) {
	holders := map[roster.PoolKey][]*ledger.Holder{}
	for agent, h := range view.Holders {
		holders[agent.Pool] = append(holders[agent.Pool], h)
	}
	zones = map[cache.ObjectName]zone{}
	for _, pool := range view.Roster.Pools {
		if pool.Service != "" {
			zones[cache.NewObjectName(pool.Namespace, pool.Service)] = zone{pool.PoolKey, pool.Service, holders[pool.PoolKey], pool.PublishNotReady}
		}
	}
	ours, _ := c.services.List(labels.SelectorFromSet(labels.Set{OwnerLabel: c.owner})) // a lister cannot fail
	for _, service := range ours {
		name, pool := cache.MetaObjectToName(service), roster.PoolKey{Namespace: service.Namespace, Name: service.Labels[assignment.PoolKey]}
		if _, wanted := zones[name]; wanted {
			continue
		}
		// The pods of a pool that was removed or renamed run on, and keep their names while they do.
		if orphans := orphansOf(pool, view, stored[name]); view.Roster.Pool(pool) == nil && len(orphans) > 0 {
			zones[name] = zone{pool: pool, name: service.Name, holders: orphans, publishNotReady: true}
		} else {
			obsolete = append(obsolete, service)
		}
	}
	return zones, obsolete
}

// orphansOf returns the holders that the slices list. Nobody is added to them.
func orphansOf(pool roster.PoolKey, view *ledger.View, stored []*discoveryv1.EndpointSlice) []*ledger.Holder {
	listed := map[types.UID]bool{}
	for _, slice := range stored {
		for _, e := range slice.Endpoints {
			listed[podOf(e)] = true
		}
	}
	var orphans []*ledger.Holder
	for _, h := range view.Holders {
		if h.Pod.Namespace == pool.Namespace && listed[h.Pod.UID] {
			orphans = append(orphans, h)
		}
	}
	return orphans
}

func (c *Controller) sync(ctx context.Context, z zone, service *corev1.Service, stored []*discoveryv1.EndpointSlice) error {
	service, err := c.ensureService(ctx, z, service)
	if err != nil {
		return fmt.Errorf("keeping Service %s/%s: %w", z.pool.Namespace, z.name, err)
	}
	if service == nil {
		return nil
	}
	for _, family := range families {
		records := recordsOf(z.holders, family, z.publishNotReady)
		writes := arrange(c.sliceMeta(z, service), family, stored, records)
		// Fencing writes every slice, which a pool that fills several cannot afford for each move.
		if len(records) <= sliceSize {
			writes = fence(family, stored, writes)
		}
		for _, slice := range writes {
			if err := c.write(ctx, slice); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *Controller) write(ctx context.Context, slice *discoveryv1.EndpointSlice) (err error) {
	name, client := cache.MetaObjectToName(slice), c.api.DiscoveryV1().EndpointSlices(slice.Namespace)
	if slice.UID == "" {
		slice, err = client.Create(ctx, slice, metav1.CreateOptions{})
	} else {
		slice, err = client.Update(ctx, slice, metav1.UpdateOptions{})
	}
	if apierrors.IsAlreadyExists(err) {
		c.strays.Store(name, true)
	}
	if err != nil {
		return fmt.Errorf("writing EndpointSlice %s: %w", name, err)
	}
	c.written[name] = slice.ResourceVersion
	return nil
}

// cacheIsBehind reports whether a write of ours has yet to show. A name that was
// just put in one slice would seem to be missing, and could be put in another.
func (c *Controller) cacheIsBehind() bool {
	for name, version := range c.written {
		object, _, _ := c.slices.GetByKey(name.String())
		if slice, cached := object.(*discoveryv1.EndpointSlice); !cached {
			c.strays.Store(name, true) // it may have come and gone while the watch was down
		} else if !ledger.Newer(version, slice.ResourceVersion) {
			delete(c.written, name)
		}
	}
	return len(c.written) > 0
}

// reclaimStrays puts our label back on slices that have lost it, so that the cache has them again.
func (c *Controller) reclaimStrays(ctx context.Context) (err error) {
	c.strays.Range(func(key, _ any) bool {
		name := key.(cache.ObjectName)
		c.strays.Delete(name)
		var slice *discoveryv1.EndpointSlice
		slice, err = c.api.DiscoveryV1().EndpointSlices(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
			delete(c.written, name)
			err = nil
		case err == nil && slice.Labels[OwnerLabel] != c.owner:
			slice.Labels = labels.Merge(slice.Labels, labels.Set{OwnerLabel: c.owner})
			err = c.write(ctx, slice)
		}
		if err != nil {
			c.strays.Store(name, true)
		}
		return err == nil
	})
	return err
}
