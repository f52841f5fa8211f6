// Package replicas scales the pools' Deployments as core/replicas decides. It may not end a pod itself.
package replicas

import (
	"context"
	"errors"
	"fmt"
	"time"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	klog "k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// Controller keeps each pool's Deployment at one replica for each agent.
type Controller struct {
	api     kubernetes.Interface
	cluster caches
	guard   *controller.Guard
	queue   *controller.Queue
	reports *audit.Standing
}

// caches is a replicas.Cluster that answers from informers.
type caches struct {
	*watch.Owners
	*ledger.Ledger
}

// NewController adds its handlers to the informers.
func NewController(api kubernetes.Interface, l *ledger.Ledger, o *watch.Owners, guard *controller.Guard, recorder *audit.Recorder, clock clock.WithTicker) (*Controller, error) {
	c := &Controller{api: api, cluster: caches{o, l}, guard: guard, queue: controller.NewQueue("replicas", clock), reports: recorder.Standing()}
	c.queue.ReportRefusals(recorder)
	c.queue.Follow(l)
	return c, o.OnPoolEvent(l, c.queue.Add)
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (again time.Duration, err error) {
	r := c.cluster.Roster()
	pool := r.Pool(key)
	if pool == nil || pool.Deployment == "" {
		c.reports.Update(key, nil)
		return 0, nil
	}
	doubted, err := c.guard.Doubt(ctx, r.Hash)
	if err != nil {
		return 0, err
	}
	d := replicas.Decide(pool, c.cluster.PoolView(key), c.cluster, doubted > 0)
	if d.Problem != "" {
		c.reports.Update(key, []audit.Entry{audit.AboutDeployment(key, d.Deployment, d.Problem).Lasting(status.NotScaled)})
		return 0, nil
	}
	c.reports.Update(key, nil)
	if doubted == 0 && (d.Replicas != nil || d.Retire != nil) {
		if doubted, err = c.guard.Confirm(ctx, r.Hash); err != nil {
			return 0, err
		} else if doubted > 0 || c.cluster.Roster() != r {
			return time.Millisecond, nil
		}
	}
	if d.Replicas != nil {
		err = scale(ctx, c.api.AppsV1().Deployments(key.Namespace).UpdateScale, d.Deployment, *d.Replicas)
	}
	if d.Retire != nil {
		err = errors.Join(err, scale(ctx, c.api.AppsV1().ReplicaSets(key.Namespace).UpdateScale, d.Retire, 0))
	}
	return doubted, err
}

type updateScale func(context.Context, string, *autoscalingv1.Scale, metav1.UpdateOptions) (*autoscalingv1.Scale, error)

// scale sets replicas if the object is still the version that was decided on. If
// it is not, its informer brings another sync.
func scale(ctx context.Context, update updateScale, object metav1.Object, count int32) error {
	_, err := update(ctx, object.GetName(), &autoscalingv1.Scale{
		ObjectMeta: metav1.ObjectMeta{Namespace: object.GetNamespace(), Name: object.GetName(), UID: object.GetUID(), ResourceVersion: object.GetResourceVersion()},
		Spec:       autoscalingv1.ScaleSpec{Replicas: count},
	}, metav1.UpdateOptions{})
	if err == nil {
		klog.FromContext(ctx).Info("Scaled to follow the roster", "object", klog.KObj(object), "replicas", count)
	} else if !apierrors.IsConflict(err) {
		return fmt.Errorf("scaling %s: %w", object.GetName(), err)
	}
	return nil
}
