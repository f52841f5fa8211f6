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

// priorityLife is how long a model keeps the priority that was read for it.
const priorityLife = time.Minute

// placeable is what is remembered of a pool with replicaPolicy: Placeable.
type placeable struct {
	places replicas.Places
	// model is a pod of the template with that digest. A real one is kept when the last has gone,
	// or the template and the pod that admission makes of it could disagree for ever.
	model    *corev1.Pod
	template string
	made     time.Time
}

func (c *Controller) forgetPlaces(pool roster.PoolKey) {
	if c.placeable[pool] != nil {
		delete(c.placeable, pool)
		c.nodes.SetAll(pool, false)
		c.config.Placeless(pool, nil)
	}
}

// placeless returns the agents that get no replica, and whether to ask again although nothing is seen to change.
func (c *Controller) placeless(ctx context.Context, s replicas.State, cluster controller.Caches) (placeless sets.Set[string], watch bool, err error) {
	key := s.Pool.PoolKey
	family, problem := replicas.Managed(s.Pool, cluster)
	if problem != "" {
		c.forgetPlaces(key)
		return nil, false, nil
	}
	if c.placeable[key] == nil {
		c.placeable[key] = &placeable{}
	}
	p := c.placeable[key]
	placeless, watch = p.places.Update(replicas.Question{
		Pool: s.Pool, View: s.View, Family: family, Now: c.config.Clock.Now(), Stuck: s.Stuck,
		Placeless: func() (sets.Set[string], placement.Answer) {
			if err = c.updateModel(ctx, p, family, s.View); err != nil {
				return nil, placement.Unknown
			}
			whatIf := placement.NewWhatIf(s.Pool, s.View, cluster, cluster.Simulate)
			kept, _ := cluster.Reservations()
			for _, place := range kept {
				if place.Agent.Pool == key && cluster.Awaited(place) {
					whatIf.Keep(place)
				}
			}
			return whatIf.Placeless(p.model)
		},
	})
	c.nodes.SetAll(key, watch)
	c.config.Placeless(key, placeless)
	return placeless, watch, err
}

func (c *Controller) updateModel(ctx context.Context, p *placeable, family *owners.Family, view *ledger.View) error {
	model := placement.NextPodOf(c.config.Owners, family, view.Pods())
	template := roster.Digest(family.Deployment.Spec.Template)
	now := c.config.Clock.Now()
	if kube.ControllerUID(model) == "" {
		if p.template == template && (kube.ControllerUID(p.model) != "" || now.Sub(p.made) < priorityLife) {
			return nil
		}
		classes, err := c.config.API.SchedulingV1().PriorityClasses().List(ctx, metav1.ListOptions{ResourceVersion: "0"})
		if err != nil {
			return fmt.Errorf("listing PriorityClasses, to tell what the Deployment's pods could preempt: %w", err)
		}
		for _, class := range classes.Items {
			if name := model.Spec.PriorityClassName; class.Name == name || (name == "" && class.GlobalDefault) {
				model.Spec.Priority, model.Spec.PreemptionPolicy = &class.Value, class.PreemptionPolicy
			}
		}
	}
	p.model, p.template, p.made = model, template, now
	return nil
}
