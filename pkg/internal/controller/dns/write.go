package dns

import (
	"context"
	"fmt"

	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

func (c *Controller) write(ctx context.Context, pool roster.PoolKey, slice *discoveryv1.EndpointSlice) (err error) {
	name, client := cache.MetaObjectToName(slice), c.api.DiscoveryV1().EndpointSlices(slice.Namespace)
	if slice.UID == "" {
		slice, err = client.Create(ctx, slice, metav1.CreateOptions{})
	} else {
		slice, err = client.Update(ctx, slice, metav1.UpdateOptions{})
	}
	if apierrors.IsAlreadyExists(err) {
		c.addStray(pool, name.Name)
	}
	if err != nil {
		return fmt.Errorf("writing EndpointSlice %s: %w", name, err)
	}
	service := cache.NewObjectName(slice.Namespace, serviceOf(slice))
	if c.written[service] == nil {
		c.written[service] = map[string]string{}
	}
	c.written[service][slice.Name] = slice.ResourceVersion
	return nil
}

// cacheIsBehind reports whether a write of ours has yet to show. A name that was
// just put in one slice would seem to be missing, and could be put in another.
func (c *Controller) cacheIsBehind(pool roster.PoolKey, service cache.ObjectName) bool {
	for name, version := range c.written[service] {
		object, _, _ := c.slices.GetByKey(service.Namespace + "/" + name)
		if slice, cached := object.(*discoveryv1.EndpointSlice); !cached {
			c.addStray(pool, name) // it may have come and gone while the watch was down
		} else if !kube.IsNewerVersion(version, slice.ResourceVersion) {
			c.forgetWrite(slice)
		}
	}
	return len(c.written[service]) > 0
}

func (c *Controller) forgetWrite(slice *discoveryv1.EndpointSlice) {
	service := cache.NewObjectName(slice.Namespace, serviceOf(slice))
	delete(c.written[service], slice.Name)
	if len(c.written[service]) == 0 {
		delete(c.written, service)
	}
}

func (c *Controller) addStray(pool roster.PoolKey, names ...string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.strays[pool] = c.strays[pool].Union(sets.New(names...))
}

// reclaimStrays puts our label back on slices that have lost it, so that the cache has them again.
func (c *Controller) reclaimStrays(ctx context.Context, pool roster.PoolKey) error {
	c.mu.Lock()
	names := sets.List(c.strays[pool])
	delete(c.strays, pool)
	c.mu.Unlock()
	for i, name := range names {
		slice, err := c.api.DiscoveryV1().EndpointSlices(pool.Namespace).Get(ctx, name, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
			c.forgetWrite(&discoveryv1.EndpointSlice{ObjectMeta: metav1.ObjectMeta{Namespace: pool.Namespace, Name: name}})
			err = nil
		case err == nil && slice.Labels[roster.DNSOwnerLabel] != c.owner:
			slice.Labels = labels.Merge(slice.Labels, labels.Set{roster.DNSOwnerLabel: c.owner})
			err = c.write(ctx, pool, slice)
		}
		if err != nil {
			c.addStray(pool, names[i:]...)
			return err
		}
	}
	return nil
}
