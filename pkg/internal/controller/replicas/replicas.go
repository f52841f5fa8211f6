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
	"k8s.io/apimachinery/pkg/util/sets"
	coreinformersv1 "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	klog "k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// recheck is for places that other workloads' pods can make, since those are not watched.
const recheck = 5 * time.Second

// Config is what the controller works with.
type Config struct {
	API      kubernetes.Interface
	Nodes    coreinformersv1.NodeInformer
	Ledger   *ledger.Ledger
	Owners   *watch.Owners
	Guard    *controller.Guard
	Problems *status.Board
	Clock    clock.WithTicker
	// Cluster returns the informers' caches.
	Cluster func(context.Context) controller.Caches
	// Placeless is told which of a pool's agents get no replica.
	Placeless func(roster.PoolKey, sets.Set[string])
}

// Controller keeps each pool's Deployment at as many replicas as its replicaPolicy says.
type Controller struct {
	config  Config
	queue   *controller.Queue
	nodes   *controller.NodeWatch
	reports *status.Source
	// placeable has the pools with that policy.
	placeable map[roster.PoolKey]*placeable
}

// NewController adds its handlers to the informers.
func NewController(config Config) (c *Controller, err error) {
	c = &Controller{config: config, queue: controller.NewQueue("replicas", config.Clock), reports: config.Problems.NewSource(), placeable: map[roster.PoolKey]*placeable{}}
	c.queue.ReportRefusals(config.Problems)
	c.queue.Follow(config.Ledger)
	c.nodes, err = controller.WatchNodes(config.Nodes, config.Ledger, func(key roster.PoolKey) {
		if pool := config.Ledger.Roster().Pool(key); pool != nil && pool.Placeable {
			c.queue.Add(key)
		}
	})
	return c, errors.Join(err, config.Owners.OnPoolEvent(config.Ledger, c.queue.Add))
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (again time.Duration, err error) {
	r := c.config.Ledger.Roster()
	pool := r.Pool(key)
	if pool == nil || !pool.Placeable {
		c.forgetPlaces(key)
	}
	if pool == nil || pool.Deployment == "" {
		c.reports.Update(key, nil)
		return 0, nil
	}
	doubted, err := c.config.Guard.StaleFor(ctx, r.Hash)
	if err != nil {
		return 0, err
	}
	cluster, now := c.config.Cluster(ctx), c.config.Clock.Now()
	state := replicas.State{Pool: pool, View: cluster.PoolView(key), Cluster: cluster, RosterMayBeStale: doubted > 0 || r.Stored || pool.Stored.Any()}
	again = doubted
	state.Stuck = func(h *ledger.Holder) bool {
		stuck, from := h.Stuck(cluster.Node(h.Pod.Spec.NodeName), now)
		if !from.IsZero() {
			again = recheck
		}
		return stuck
	}
	if pool.Placeable {
		var watch bool
		if state.Placeless, watch, err = c.placeless(ctx, state, cluster); err != nil {
			return 0, err
		} else if watch {
			again = recheck
		}
	}
	d := replicas.Decide(state)
	if d.Problem != "" {
		c.reports.Update(key, []status.Problem{status.OfUnscaledDeployment(key, d.Deployment, d.Problem)})
		return 0, nil
	}
	c.reports.Update(key, nil)
	if doubted == 0 && (d.Replicas != nil || d.Retire != nil) {
		if doubted, err = c.config.Guard.Confirm(ctx, r.Hash); err != nil {
			return 0, err
		} else if doubted > 0 || !c.config.Ledger.Roster().SameFor(key, r) {
			return time.Millisecond, nil
		}
	}
	apps := c.config.API.AppsV1()
	if d.Replicas != nil {
		err = scale(ctx, apps.Deployments(key.Namespace).UpdateScale, d.Deployment, *d.Replicas)
	}
	if d.Retire != nil {
		err = errors.Join(err, scale(ctx, apps.ReplicaSets(key.Namespace).UpdateScale, d.Retire, 0))
	}
	return again, err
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
