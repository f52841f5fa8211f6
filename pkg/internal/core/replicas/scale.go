// Package replicas decides how many pods a pool's Deployment should have: one for
// each agent, or for each that has a holder or a place. It may not make API calls, and may not end a holder.
//
// A ReplicaSet chooses for itself which pod to drop, and the only choice that it
// is sure to make is an unbound pod. So a removed agent's holder is evicted
// first, by package disruption, and replicas go down once its replacement is seen to wait.
package replicas

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Decision is what to do about a pool's Deployment now.
type Decision struct {
	// Deployment is nil if the pool has none. If it does not exist, it has only its name.
	Deployment *appsv1.Deployment
	// Replicas is nil if they are to be left as they are.
	Replicas *int32
	// Retire is an old ReplicaSet, with no bound pods, that should have no replicas.
	Retire *appsv1.ReplicaSet
	// Problem says why the replicas cannot follow the roster.
	Problem string
}

// State is everything that decides a pool's replicas.
type State struct {
	Pool    *roster.Pool
	View    *ledger.View
	Cluster Cluster
	// Placeless is the agents that get no replica, under replicaPolicy: Placeable.
	Placeless sets.Set[string]
	// Stuck reports whether a terminating holder is no longer expected to end soon. It may be nil.
	Stuck func(*ledger.Holder) bool
	// RosterMayBeStale allows only scaling up.
	RosterMayBeStale bool
}

// Decide works out the next step.
func Decide(s State) (d Decision) {
	pool, view, cluster := s.Pool, s.View, s.Cluster
	family, problem := Managed(pool, cluster)
	if family == nil {
		if problem != "" {
			d.Deployment = &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: pool.Namespace, Name: pool.Deployment}}
		}
		d.Problem = problem
		return d
	}
	d.Deployment, d.Problem = family.Deployment, problem
	want := len(pool.Agents) - len(s.Placeless)
	for agent := range pool.FrozenAgents() {
		if h := view.Holders[pool.Agent(agent)]; h != nil && h.Pod.DeletionTimestamp == nil {
			want++
		}
	}
	switch {
	case problem != "" || want == family.Replicas():
	case want > family.Replicas():
		d.Replicas = new(int32(want))
	case !s.RosterMayBeStale && len(view.Assumed) == 0:
		rollout := Survey(family, view, cluster, nil, s.Stuck)
		d.scaleDown(rollout, Target(pool, rollout)-len(s.Placeless))
	}
	return d
}

// Managed returns the pool's Deployment, or nil, and says why its replicas are left alone, if they are.
func Managed(pool *roster.Pool, lookup owners.Lookup) (family *owners.Family, problem string) {
	if pool.Deployment == "" {
		return nil, ""
	}
	family = lookup.Named(pool.Namespace, pool.Deployment)
	if family == nil {
		return nil, "The pool's Deployment " + pool.Deployment + " does not exist; its replicas are set when it does"
	}
	if pool.Unfinished {
		return family, "The replicas of Deployment " + pool.Deployment + " are left alone: " + roster.UnfinishedAdvice
	}
	template := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: pool.Namespace, Labels: family.Deployment.Spec.Template.Labels}}
	if !pool.Selects(template) {
		return family, "The pool does not select the pods of its Deployment " + pool.Deployment + ", so its replicas are left alone"
	}
	return family, ""
}

// scaleDown drops as many of the surplus replicas as can go now without harm to a holder.
func (d *Decision) scaleDown(r *Rollout, target int) {
	if !r.settled() {
		return
	}
	replicas := r.Family.Replicas()
	active := slices.DeleteFunc(slices.Clone(r.Family.Sets), func(set *appsv1.ReplicaSet) bool { return owners.Replicas(set) == 0 })
	// Retiring ends a rollout that waits for the surplus replicas to become available,
	// which they never will, while the scale-down waits for the rollout to end.
	if len(active) > 1 && r.Stuck() && len(r.Holders[r.Family.Newest().UID]) == r.Held && r.tried[active[0].UID] == owners.Replicas(active[0]) {
		d.Retire = active[0]
	}
	// Between several ReplicaSets the Deployment would share the cut out in proportion.
	if len(active) != 1 || owners.Replicas(active[0]) != replicas {
		return
	}
	if droppable := min(r.tried[active[0].UID], replicas-target); droppable > 0 {
		d.Replicas = new(int32(replicas - droppable))
	}
}

// Target is the fewest replicas that a scale-down leaves: one for each agent, and
// one for each holder of a removed agent that is still running.
func Target(pool *roster.Pool, r *Rollout) int {
	target := len(pool.Agents)
	for _, holders := range r.Holders {
		for _, h := range holders {
			if pool.Find(h.Agent.Name) == nil {
				target++
			}
		}
	}
	return target
}
