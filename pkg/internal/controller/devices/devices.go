// Package devices does the scheduler's part of handing devices to containers. It keeps the
// claim template in each pool's namespace, and wakes the pods that agent-devices asks it to.
package devices

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	resourcev1 "k8s.io/api/resource/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/informers"
	resourceinformers "k8s.io/client-go/informers/resource/v1"
	"k8s.io/client-go/kubernetes"
	resourcelisters "k8s.io/client-go/listers/resource/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// Controller keeps the templates. It does nothing while the DeviceClass does not exist.
type Controller struct {
	api     kubernetes.Interface
	ledger  *ledger.Ledger
	queue   *controller.Queue
	classes resourcelisters.DeviceClassLister
	// templates starts when it is first needed, so that a cluster without the daemon needs no right to it.
	templates cache.SharedIndexInformer
	started   sync.Once
}

// NewController adds handlers to the factory's informers.
func NewController(api kubernetes.Interface, factory informers.SharedInformerFactory, l *ledger.Ledger, problems *status.Board, clock clock.WithTicker) (*Controller, error) {
	c := &Controller{api: api, ledger: l, queue: controller.NewQueue("devices", clock)}
	c.templates = resourceinformers.NewFilteredResourceClaimTemplateInformer(api, metav1.NamespaceAll, 0, nil, func(options *metav1.ListOptions) {
		options.FieldSelector = fields.OneTermEqualSelector(metav1.ObjectNameField, inventory.Template).String()
	})
	c.queue.ReportRefusals(problems)
	c.queue.Follow(l)
	var classErr error
	c.classes, classErr = followClass(factory, l, c.queue)
	_, templateErr := c.templates.AddEventHandler(watch.Handler(func(*resourcev1.ResourceClaimTemplate) {}, func(template *resourcev1.ResourceClaimTemplate, _ bool) {
		for _, pool := range l.Roster().In(template.Namespace) {
			c.queue.Add(pool.PoolKey)
		}
	}))
	return c, errors.Join(classErr, templateErr)
}

// followClass has every pool synced when our DeviceClass changes, or first comes into the cache.
func followClass(factory informers.SharedInformerFactory, l *ledger.Ledger, queue *controller.Queue) (resourcelisters.DeviceClassLister, error) {
	classes := factory.Resource().V1().DeviceClasses()
	_, err := classes.Informer().AddEventHandler(watch.OnChange(func(class *resourcev1.DeviceClass) {
		if class.Name != inventory.Driver {
			return
		}
		for _, pool := range l.Roster().Pools {
			queue.Add(pool.PoolKey)
		}
	}))
	return classes.Lister(), err
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (time.Duration, error) {
	class, _ := c.classes.Get(inventory.Driver) // it is nil if there is none
	pool := c.ledger.Roster().Pool(key)
	if class == nil || class.DeletionTimestamp != nil || pool == nil || pool.Tenant == roster.Revoked {
		return 0, nil
	}
	c.started.Do(func() { go c.templates.RunWithContext(ctx) })
	return 0, c.keepTemplate(ctx, key.Namespace, class)
}

// keepTemplate leaves one that exists as it is, since its spec cannot change. The class owns
// ours, so Kubernetes removes them when the daemon is uninstalled.
func (c *Controller) keepTemplate(ctx context.Context, namespace string, class *resourcev1.DeviceClass) error {
	if _, cached, _ := c.templates.GetStore().GetByKey(namespace + "/" + inventory.Template); cached {
		return nil
	}
	templates := c.api.ResourceV1().ResourceClaimTemplates(namespace)
	if _, err := templates.Get(ctx, inventory.Template, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		return err
	}
	template := &resourcev1.ResourceClaimTemplate{ObjectMeta: metav1.ObjectMeta{
		Name:            inventory.Template,
		OwnerReferences: []metav1.OwnerReference{{APIVersion: resourcev1.SchemeGroupVersion.String(), Kind: "DeviceClass", Name: class.Name, UID: class.UID}},
	}}
	template.Spec.Spec.Devices.Requests = []resourcev1.DeviceRequest{{Name: "devices", Exactly: &resourcev1.ExactDeviceRequest{DeviceClassName: class.Name}}}
	// A namespace that does not exist has no pods yet, and the first of them brings the pool here again.
	if _, err := templates.Create(ctx, template, metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) && !apierrors.IsNotFound(err) {
		return fmt.Errorf("creating ResourceClaimTemplate %s/%s: %w", namespace, inventory.Template, err)
	}
	return nil
}
