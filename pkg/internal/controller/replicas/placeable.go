package replicas

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
)

// priorityLife is how long a pod that was made from a template keeps the priority that was read for it.
const priorityLife = time.Minute

// placeablePool is what is remembered of a pool with replicaPolicy: Placeable.
type placeablePool struct {
	places replicas.Places
	// nextPod is of the template with that digest. One that was copied from a real pod is kept when the
	// last has gone, or the template and the pod that admission makes of it could disagree for ever.
	nextPod        *corev1.Pod
	templateDigest string
	nextPodMadeAt  time.Time
}

func (c *Controller) forgetPlaces(pool roster.PoolKey) {
	if c.placeable[pool] != nil {
		delete(c.placeable, pool)
		c.nodes.SetAll(pool, false)
		c.config.Placeless(pool, nil)
		c.keptReplicas.Update(pool, nil)
	}
}

// placesResult is what updatePlaceless has found.
type placesResult struct {
	replicas.Verdict
	// drainErr is from recording a drain. It is retried, and holds up no scaling.
	drainErr error
}

// updatePlaceless finds and publishes the agents that get no replica, and those that keep one although they have no place.
func (c *Controller) updatePlaceless(ctx context.Context, state replicas.State, cluster controller.Caches) (result placesResult, err error) {
	key := state.Pool.PoolKey
	family, problem := replicas.Managed(state.Pool, cluster)
	if problem != "" {
		c.forgetPlaces(key)
		return placesResult{}, nil
	}
	if c.placeable[key] == nil {
		c.placeable[key] = &placeablePool{}
	}
	remembered := c.placeable[key]
	verdict := remembered.places.Update(replicas.Question{
		Pool:    state.Pool,
		View:    state.View,
		Family:  family,
		History: cluster,
		Now:     c.config.Clock.Now(),
		Stuck:   state.Stuck,
		Placeless: func() (sets.Set[string], placement.Answer) {
			if err = c.updateNextPod(ctx, remembered, family, state.View); err != nil {
				return nil, placement.Unknown
			}
			return whatIfWithAllReservations(state, cluster).Placeless(remembered.nextPod)
		},
		Budgets: state.Budgets,
	})
	c.nodes.SetAll(key, verdict.MayChange)
	c.config.Placeless(key, verdict.Placeless)
	var kept []status.Problem
	if len(verdict.Drained) > 0 {
		kept = append(kept, status.OfKeptReplicas(key, family.Deployment, verdict.Drained, verdict.Budget))
	}
	c.keptReplicas.Update(key, kept)
	return placesResult{Verdict: verdict, drainErr: c.recordDrained(ctx, verdict.Drained)}, err
}

// listBudgets needs no informer, since it is called only while a drained agent has no place, or a scale-down waits for a mass removal.
func (c *Controller) listBudgets(ctx context.Context, namespace string) ([]policyv1.PodDisruptionBudget, error) {
	budgets, err := c.config.API.PolicyV1().PodDisruptionBudgets(namespace).List(ctx, metav1.ListOptions{ResourceVersion: "0"})
	if err != nil {
		return nil, fmt.Errorf("listing disruption budgets, to tell whether a scale-down would let a drain go on: %w", err)
	}
	return budgets.Items, nil
}

// recordDrained lets a scheduler that has not seen the evictions keep those agents' replicas too.
func (c *Controller) recordDrained(ctx context.Context, claims []*ledger.Claim) error {
	for _, last := range claims {
		if err := c.config.Claims.RecordDrained(ctx, last); err != nil {
			return err
		}
	}
	return nil
}

// whatIfWithAllReservations takes the pool's own reserved places as given too.
func whatIfWithAllReservations(state replicas.State, cluster controller.Caches) *placement.WhatIf {
	whatIf := placement.NewWhatIf(state.Pool, state.View, cluster, cluster.Simulate)
	reservations, _ := cluster.Reservations()
	for _, reservation := range reservations {
		if reservation.Agent.Pool == state.Pool.PoolKey && cluster.Awaited(reservation) {
			whatIf.Keep(reservation)
		}
	}
	return whatIf
}

func (c *Controller) updateNextPod(ctx context.Context, remembered *placeablePool, family *owners.Family, view *ledger.View) error {
	pod := placement.NextPodOf(c.config.Owners, family, view.Pods(), view.Roster.SchedulerName)
	digest := roster.Digest(family.Deployment.Spec.Template)
	now := c.config.Clock.Now()
	if isFromTemplate(pod) {
		if remembered.hasGoodPodOf(digest, now) {
			return nil
		}
		if err := c.admitPriority(ctx, pod); err != nil {
			return err
		}
	}
	remembered.nextPod = pod
	remembered.templateDigest = digest
	remembered.nextPodMadeAt = now
	return nil
}

// isFromTemplate is for what NextPodOf returns.
func isFromTemplate(pod *corev1.Pod) bool { return kube.ControllerUID(pod) == "" }

func (p *placeablePool) hasGoodPodOf(templateDigest string, now time.Time) bool {
	if p.templateDigest != templateDigest {
		return false
	}
	return !isFromTemplate(p.nextPod) || now.Sub(p.nextPodMadeAt) < priorityLife
}

// admitPriority gives a pod the priority that admission would.
func (c *Controller) admitPriority(ctx context.Context, pod *corev1.Pod) error {
	classes, err := c.config.API.SchedulingV1().PriorityClasses().List(ctx, metav1.ListOptions{ResourceVersion: "0"})
	if err != nil {
		return fmt.Errorf("listing PriorityClasses, to tell what the Deployment's pods could preempt: %w", err)
	}
	name := pod.Spec.PriorityClassName
	for _, class := range classes.Items {
		if class.Name == name || (name == "" && class.GlobalDefault) {
			pod.Spec.Priority = &class.Value
			pod.Spec.PreemptionPolicy = class.PreemptionPolicy
		}
	}
	return nil
}
