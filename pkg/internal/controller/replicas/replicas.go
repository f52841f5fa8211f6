// Package replicas scales the pools' Deployments, and annotates their holders, as core/replicas and core/autoscaling decide. It may not end a pod itself.
package replicas

import (
	"context"
	"errors"
	"fmt"
	"time"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	coreinformersv1 "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	klog "k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// pollInterval is for places that other workloads' pods can make, since those are not watched.
const pollInterval = 5 * time.Second

// Config is what the controllers work with.
type Config struct {
	API      kubernetes.Interface
	Nodes    coreinformersv1.NodeInformer
	Ledger   *ledger.Ledger
	Claims   *claim.Client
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
	config   Config
	queue    *controller.Queue
	nodes    *controller.NodeWatch
	problems *status.Source
	// keptReplicas says which agents keep a replica for a disruption budget's sake.
	keptReplicas *status.Source
	// placeable has the pools with that policy.
	placeable map[roster.PoolKey]*placeablePool
}

// NewController adds its handlers to the informers.
func NewController(config Config) (c *Controller, err error) {
	c = &Controller{
		config:       config,
		queue:        controller.NewQueue("replicas", config.Clock),
		problems:     config.Problems.NewSource(),
		keptReplicas: config.Problems.NewSource(),
		placeable:    map[roster.PoolKey]*placeablePool{},
	}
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

func (c *Controller) sync(ctx context.Context, key roster.PoolKey) (requeueAfter time.Duration, err error) {
	inForce := c.config.Ledger.Roster()
	pool := inForce.Pool(key)
	if pool == nil || !pool.Placeable {
		c.forgetPlaces(key)
	}
	if pool == nil || pool.Deployment == "" {
		c.problems.Update(key, nil)
		return 0, nil
	}
	staleFor, err := c.config.Guard.StaleFor(ctx, inForce.Hash)
	if err != nil {
		return 0, err
	}
	decision, err := c.decide(ctx, pool, staleFor > 0 || inForce.Stored || pool.Stored.Any())
	if err != nil {
		return 0, err
	}
	if decision.Problem != "" {
		c.problems.Update(key, []status.Problem{status.OfUnscaledDeployment(key, decision.Deployment, decision.Problem)})
		return 0, nil
	}
	c.problems.Update(key, nil)

	if staleFor == 0 && (decision.Replicas != nil || decision.Retire != nil) {
		staleNowFor, err := c.config.Guard.Confirm(ctx, inForce.Hash)
		if err != nil {
			return 0, err
		}
		if staleNowFor > 0 || !c.config.Ledger.Roster().SameFor(key, inForce) {
			return time.Millisecond, nil // decide anew
		}
	}
	err = errors.Join(c.apply(ctx, key.Namespace, decision.Decision), decision.drainErr)
	if decision.mustPoll {
		return pollInterval, err
	}
	return staleFor, err
}

// syncDecision is a decision, and what else bears on the next sync.
type syncDecision struct {
	replicas.Decision
	// mustPoll is set if the answer may change although no event comes.
	mustPoll bool
	// drainErr is from reading the budgets or recording a drain. It is retried, and the decision stands.
	drainErr error
}

func (c *Controller) decide(ctx context.Context, pool *roster.Pool, rosterMayBeStale bool) (_ syncDecision, err error) {
	cluster := c.config.Cluster(ctx)
	now := c.config.Clock.Now()
	state := replicas.State{Pool: pool, View: cluster.PoolView(pool.PoolKey), Cluster: cluster, RosterMayBeStale: rosterMayBeStale}
	var budgetsErr error
	state.RemovalOf = cluster.RemovalOf
	state.Budgets = func() (budgets []policyv1.PodDisruptionBudget, known bool) {
		budgets, budgetsErr = c.listBudgets(ctx, pool.Namespace)
		return budgets, budgetsErr == nil
	}
	// Only a holder that the decision asks about is worth polling for.
	holderMayGetStuck := false
	state.Stuck = func(holder *ledger.Holder) bool {
		stuck, stuckFrom := holder.Stuck(cluster.Node(holder.Pod.Spec.NodeName), now)
		if !stuckFrom.IsZero() {
			holderMayGetStuck = true
		}
		return stuck
	}
	var places placesResult
	if pool.Placeable {
		if places, err = c.updatePlaceless(ctx, state, cluster); err != nil {
			return syncDecision{}, err
		}
	}
	state.Placeless = places.Placeless
	decision := replicas.Decide(state)
	mustPoll := holderMayGetStuck || places.MayChange || decision.AwaitsRemovals
	return syncDecision{Decision: decision, mustPoll: mustPoll, drainErr: errors.Join(budgetsErr, places.drainErr)}, nil
}

func (c *Controller) apply(ctx context.Context, namespace string, decision replicas.Decision) error {
	apps := c.config.API.AppsV1()
	var scaleErr, retireErr error
	if decision.Replicas != nil {
		scaleErr = scale(ctx, apps.Deployments(namespace).UpdateScale, decision.Deployment, *decision.Replicas)
	}
	if decision.Retire != nil {
		retireErr = scale(ctx, apps.ReplicaSets(namespace).UpdateScale, decision.Retire, 0)
	}
	return errors.Join(scaleErr, retireErr)
}

type updateScale func(context.Context, string, *autoscalingv1.Scale, metav1.UpdateOptions) (*autoscalingv1.Scale, error)

// scale sets replicas if the object is still the version that was decided on. If
// it is not, its informer brings another sync.
func scale(ctx context.Context, update updateScale, object metav1.Object, count int32) error {
	_, err := update(ctx, object.GetName(), &autoscalingv1.Scale{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       object.GetNamespace(),
			Name:            object.GetName(),
			UID:             object.GetUID(),
			ResourceVersion: object.GetResourceVersion(),
		},
		Spec: autoscalingv1.ScaleSpec{Replicas: count},
	}, metav1.UpdateOptions{})
	if apierrors.IsConflict(err) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("scaling %s: %w", object.GetName(), err)
	}
	klog.FromContext(ctx).Info("Scaled to follow the roster", "object", klog.KObj(object), "replicas", count)
	return nil
}
