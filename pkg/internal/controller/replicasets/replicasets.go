// Package replicasets makes a pool's ReplicaSet try again to create a pod once nothing is known to refuse one.
// By itself it may wait 16 minutes, during which an agent stays down and no holder is replaced. It may not change a ReplicaSet's spec.
package replicasets

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/clock"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// pause is for a ReplicaSet that goes on failing for a cause that is not watched, such as an admission policy.
var pause = wait.Backoff{Duration: time.Second, Factor: 2, Cap: 30 * time.Second, Steps: math.MaxInt}

// Controller prompts ReplicaSets.
type Controller struct {
	api    kubernetes.Interface
	ledger *ledger.Ledger
	owners *watch.Owners
	clock  clock.WithTicker
	queue  *controller.Queue
	// prompted has each pool's ReplicaSets that are being prompted.
	prompted map[roster.PoolKey]map[types.UID]*prompts
}

type prompts struct {
	backoff wait.Backoff
	nextAt  time.Time
}

// NewController adds its handlers to the informers.
func NewController(api kubernetes.Interface, l *ledger.Ledger, lookup *watch.Owners, clock clock.WithTicker) (*Controller, error) {
	c := &Controller{
		api:      api,
		ledger:   l,
		owners:   lookup,
		clock:    clock,
		queue:    controller.NewQueue("replicasets", clock),
		prompted: map[roster.PoolKey]map[types.UID]*prompts{},
	}
	// No pool is synced while every ReplicaSet is able to create its pods.
	addPools := watch.ForPoolsIn(l, c.queue.Add)
	changed := func(namespace string) {
		if len(lookup.FailingSets(namespace)) > 0 {
			addPools(namespace)
		}
	}
	l.Subscribe(func(pool roster.PoolKey) {
		if len(lookup.FailingSets(pool.Namespace)) > 0 {
			c.queue.Add(pool)
		}
	})
	return c, errors.Join(lookup.OnCreationFailure(addPools), lookup.OnQuotaUsage(changed), lookup.OnLimitChange(changed))
}

// Run syncs pools until ctx ends.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, c.sync) }

func (c *Controller) sync(ctx context.Context, pool roster.PoolKey) (requeueAfter time.Duration, err error) {
	last := c.prompted[pool]
	next := map[types.UID]*prompts{}
	for _, set := range c.owners.FailingSets(pool.Namespace) {
		if !c.isOfPool(set, pool) || !successor.ShouldTryAgain(c.owners, set) {
			continue
		}
		own := last[set.UID]
		if own == nil {
			own = &prompts{backoff: pause}
		}
		next[set.UID] = own
		if now := c.clock.Now(); !now.Before(own.nextAt) {
			own.nextAt = now.Add(own.backoff.Step())
			err = errors.Join(err, c.prompt(ctx, set))
		}
		requeueAfter = controller.Sooner(requeueAfter, max(own.nextAt.Sub(c.clock.Now()), time.Millisecond))
	}
	c.prompted[pool] = next
	if len(next) == 0 {
		delete(c.prompted, pool)
	}
	return requeueAfter, err
}

func (c *Controller) isOfPool(set *appsv1.ReplicaSet, key roster.PoolKey) bool {
	current := c.ledger.Roster()
	pool := current.Pool(key)
	pod := owners.PodFrom(set.Namespace, &set.Spec.Template, current.SchedulerName)
	return pool != nil && pool.Selects(pod) && pod.Spec.SchedulerName == current.SchedulerName
}

// prompt moves the time in the condition on, since any change to a ReplicaSet has it synced at once. The
// condition itself must stay until the ReplicaSet has made its pods, or a holder would be evicted meanwhile.
func (c *Controller) prompt(ctx context.Context, set *appsv1.ReplicaSet) error {
	condition := *successor.CreationFailure(set)
	// The time is stored in whole seconds, and must differ.
	condition.LastTransitionTime = metav1.NewTime(later(c.clock.Now(), condition.LastTransitionTime.Add(time.Second)))
	type statusPatch struct {
		Conditions []appsv1.ReplicaSetCondition `json:"conditions"`
	}
	patch, _ := json.Marshal(struct { // it is plain data
		Metadata metav1.ObjectMeta `json:"metadata"`
		Status   statusPatch       `json:"status"`
	}{metav1.ObjectMeta{ResourceVersion: set.ResourceVersion}, statusPatch{[]appsv1.ReplicaSetCondition{condition}}})
	_, err := c.api.AppsV1().ReplicaSets(set.Namespace).Patch(ctx, set.Name, types.StrategicMergePatchType, patch, metav1.PatchOptions{}, "status")
	if err == nil || apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return nil // another's change has prompted it just as well
	}
	return fmt.Errorf("making ReplicaSet %s try again to create its pods: %w", set.Name, err)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
