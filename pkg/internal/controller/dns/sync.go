package dns

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	netutils "k8s.io/utils/net"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func (c *Controller) sync(ctx context.Context, pool roster.PoolKey) (again time.Duration, err error) {
	if err := c.reclaimStrays(ctx, pool); err != nil {
		return 0, err
	}
	names := c.servicesOf(pool)
	// Before the ledger is read, so that no later change is missed.
	c.setOrphaned(pool, len(names) > 0 && !inForce(c.ledger.Roster().Pool(pool)))
	view := c.ledger.PoolView(pool)
	var errs []error
	var reports []status.Problem
	for service := range names {
		name := cache.NewObjectName(pool.Namespace, service)
		if c.cacheIsBehind(pool, name) {
			return time.Second, nil
		}
		report, err := c.syncService(ctx, pool, view, name)
		errs, reports = append(errs, err), append(reports, report...)
	}
	c.reports.Update(pool, reports)
	// These only mean that a cache is behind, and its next event brings another sync.
	stale := func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
	all := utilerrors.Flatten(utilerrors.NewAggregate(errs))
	if all != nil && slices.ContainsFunc(all.Errors(), stale) {
		again = time.Second
	}
	var left utilerrors.Aggregate
	if errors.As(utilerrors.FilterOut(all, stale, isGone), &left) {
		return again, errors.Join(left.Errors()...)
	}
	return again, nil
}

// servicesOf names the Service that a pool should have, and those that it has had.
func (c *Controller) servicesOf(key roster.PoolKey) sets.Set[string] {
	names := sets.New[string]()
	if pool := c.ledger.Roster().Pool(key); pool != nil && pool.Service != "" {
		names.Insert(pool.Service)
	}
	consider := func(object metav1.Object, service string) {
		if c.poolOf(object, service) == key {
			names.Insert(service)
		}
	}
	for _, service := range watch.ByIndex[*corev1.Service](c.services, byPool, key.String()) {
		consider(service, service.Name)
	}
	for _, slice := range watch.ByIndex[*discoveryv1.EndpointSlice](c.slices, byPool, key.String()) {
		consider(slice, serviceOf(slice))
	}
	return names
}

func (c *Controller) syncService(ctx context.Context, key roster.PoolKey, view *ledger.View, name cache.ObjectName) (reports []status.Problem, err error) {
	pool, service := view.Roster.Pool(key), c.service(name)
	stored := watch.ByIndex[*discoveryv1.EndpointSlice](c.slices, byService, name.String())
	var errs []error
	switch {
	case pool != nil && pool.Service == name.Name:
		z := zone{key, name.Name, slices.Collect(maps.Values(view.Holders)), pool.PublishNotReady}
		if service == nil || c.isOurs(service, stored) {
			return unusableAddresses(z), c.syncZone(ctx, z, service, stored)
		}
		reports = append(reports, status.OfForeignService(z.pool, service))
	case view.Roster.Serving(name.Namespace, name.Name) != nil:
		return nil, nil // an edit has just given the name to another pool
	case service != nil && service.Labels[roster.DNSOwnerLabel] == c.owner:
		// The pods of a pool that was removed, renamed or frozen run on, and keep their names while they do.
		if orphans := c.orphansIn(stored); !inForce(pool) && len(orphans) > 0 {
			return nil, c.syncZone(ctx, zone{key, name.Name, orphans, true}, service, stored)
		}
		errs = append(errs, c.deleteService(ctx, service))
	}
	for _, slice := range stored {
		errs = append(errs, c.api.DiscoveryV1().EndpointSlices(slice.Namespace).Delete(ctx, slice.Name, *metav1.NewPreconditionDeleteOptions(string(slice.UID))))
	}
	return reports, utilerrors.NewAggregate(errs)
}

func inForce(pool *roster.Pool) bool { return pool != nil && !pool.Frozen }

// orphansIn returns the holders that the slices list. Nobody is added to them.
func (c *Controller) orphansIn(stored []*discoveryv1.EndpointSlice) []*ledger.Holder {
	orphans := map[types.UID]*ledger.Holder{}
	for _, slice := range stored {
		for _, e := range slice.Endpoints {
			if h := c.ledger.Holder(podOf(e)); h != nil && h.Pod.Namespace == slice.Namespace {
				orphans[h.Pod.UID] = h
			}
		}
	}
	return slices.Collect(maps.Values(orphans))
}

// isGone does not hide a missing namespace.
func isGone(err error) bool {
	var status apierrors.APIStatus
	return apierrors.IsNotFound(err) && errors.As(err, &status) && (status.Status().Details == nil || status.Status().Details.Kind != "namespaces")
}

func (c *Controller) syncZone(ctx context.Context, z zone, service *corev1.Service, stored []*discoveryv1.EndpointSlice) error {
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
			if err := c.write(ctx, z.pool, slice); err != nil {
				return err
			}
		}
	}
	return nil
}

func unusableAddresses(z zone) (reports []status.Problem) {
	for _, h := range z.holders {
		for _, ip := range h.Pod.Status.PodIPs {
			if parsed := netutils.ParseIPSloppy(ip.IP); parsed != nil && !usable(parsed) {
				reports = append(reports, status.OfUnusableAddress(h, ip.IP))
			}
		}
	}
	return reports
}
