package replicas

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/controller"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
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
	}
}

// updatePlaceless finds and publishes the agents that get no replica. It reports whether to ask again although nothing is seen to change.
func (c *Controller) updatePlaceless(ctx context.Context, state replicas.State, cluster controller.Caches) (placeless sets.Set[string], mayChange bool, err error) {
	key := state.Pool.PoolKey
	family, problem := replicas.Managed(state.Pool, cluster)
	if problem != "" {
		c.forgetPlaces(key)
		return nil, false, nil
	}
	if c.placeable[key] == nil {
		c.placeable[key] = &placeablePool{}
	}
	remembered := c.placeable[key]
	placeless, mayChange = remembered.places.Update(replicas.Question{
		Pool:   state.Pool,
		View:   state.View,
		Family: family,
		Now:    c.config.Clock.Now(),
		Stuck:  state.Stuck,
		Placeless: func() (sets.Set[string], placement.Answer) {
			if err = c.updateNextPod(ctx, remembered, family, state.View); err != nil {
				return nil, placement.Unknown
			}
			return whatIfWithAllReservations(state, cluster).Placeless(remembered.nextPod)
		},
	})
	c.nodes.SetAll(key, mayChange)
	c.config.Placeless(key, placeless)
	return placeless, mayChange, err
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
	pod := placement.NextPodOf(c.config.Owners, family, view.Pods())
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
