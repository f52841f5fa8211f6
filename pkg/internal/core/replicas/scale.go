// Package replicas decides how many pods a pool's Deployment should have: one for
// each agent, or for each that has a holder or a place. It may not make API calls, and may not end a holder.
//
// A ReplicaSet chooses for itself which pod to drop, and cut.droppablePods is all that we count on.
// So a removed agent's holder is evicted first, by package disruption, and replicas go down once its
// replacement is seen to wait, or to be refused.
package replicas

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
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
	// AwaitsRemovals is set if the replicas would go down but for a removal that may be a mistake, or an absent agent's holder. No event tells when that ends.
	AwaitsRemovals bool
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
	// RemovalOf and Budgets may both be nil. The latter is as in a Question.
	RemovalOf func(*ledger.Holder) ledger.Removal
	Budgets   func() (budgets []policyv1.PodDisruptionBudget, known bool)
}

// Decide works out the next step.
func Decide(state State) Decision {
	pool := state.Pool
	family, problem := Managed(pool, state.Cluster)
	switch {
	case family == nil && problem == "":
		return Decision{}
	case family == nil:
		missing := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: pool.Namespace, Name: pool.Deployment}}
		return Decision{Deployment: missing, Problem: problem}
	case problem != "":
		return Decision{Deployment: family.Deployment, Problem: problem}
	}

	decision := Decision{Deployment: family.Deployment}
	wanted := Wanted(state)
	if wanted > family.Replicas() {
		decision.Replicas = new(int32(wanted))
	}
	// A pod that is being bound still looks unbound.
	isUnsafeToDrop := state.RosterMayBeStale || len(state.View.Assumed) > 0
	if wanted >= family.Replicas() || isUnsafeToDrop {
		return decision
	}
	rollout := Survey(family, state.View, state.Cluster, nil, state.Stuck)
	if !rollout.isAtRest() {
		return decision
	}
	cut := newCut(pool, rollout)
	decision.Retire = cut.setToRetire()
	if decision.Retire == nil {
		decision.Replicas = cut.lowestSafeReplicas(fewestReplicas(pool, rollout) - len(withoutReplica(state)))
	}
	if decision.Replicas != nil && wouldLetDrainPassDoubt(state, family) {
		decision.Replicas = nil
		decision.AwaitsRemovals = true
	}
	return decision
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

// withoutReplica returns the placeless agents, or under replicaPolicy: All those that are absent and have no holder.
func withoutReplica(state State) sets.Set[string] {
	if state.Pool.Placeable || len(state.Pool.Generators) == 0 {
		return state.Placeless
	}
	absent := sets.New[string]()
	for _, agent := range state.Pool.Agents {
		if agent.IsAbsent() && !state.View.Agents[state.Pool.Agent(agent.Name)] {
			absent.Insert(agent.Name)
		}
	}
	return absent
}

// forgottenHolders counts those that run on although their generated agents have gone. They must not use up the replica of a node that joins.
func forgottenHolders(pool *roster.Pool, view *ledger.View) (count int) {
	if len(pool.Generators) == 0 {
		return 0
	}
	for agent, holder := range view.Holders {
		if holder.ForgottenAt() != 0 && agent.Pool == pool.PoolKey && holder.Pod.DeletionTimestamp == nil && pool.Find(agent.Name) == nil && !pool.IsFrozen(agent.Name) {
			count++
		}
	}
	return count
}

// Wanted is one replica for each agent that is to have a pod, and for each that is frozen or forgotten and still runs.
func Wanted(state State) int {
	wanted := len(state.Pool.Agents) - len(withoutReplica(state)) + forgottenHolders(state.Pool, state.View)
	for agent := range state.Pool.FrozenAgents() {
		if holder := state.View.Holders[state.Pool.Agent(agent)]; holder != nil && holder.Pod.DeletionTimestamp == nil {
			wanted++
		}
	}
	return wanted
}

// fewestReplicas is what a scale-down leaves: one for each agent, and one for each impostor and each holder of a removed agent that is still running.
func fewestReplicas(pool *roster.Pool, rollout *Rollout) int {
	fewest := len(pool.Agents) + rollout.impostorCount()
	for _, holders := range rollout.Holders {
		for _, holder := range holders {
			if pool.Find(holder.Agent.Name) == nil {
				fewest++
			}
		}
	}
	return fewest
}

// Eventually returns the replicas that Decide leaves in the end, once every agent that can have a holder has one.
// It takes a budget for whose sake a replica has been kept to stay.
func Eventually(pool *roster.Pool, rollout *Rollout, lastClaim func(roster.AgentKey) *ledger.Claim) int {
	replicas := min(rollout.Family.Replicas(), fewestReplicas(pool, rollout))
	if !pool.Placeable {
		return min(replicas, fewestReplicas(pool, rollout)-absentWithoutHolder(pool, rollout))
	}
	needed := rollout.Held + rollout.impostorCount()
	for _, agent := range pool.Agents {
		if claim := lastClaim(pool.Agent(agent.Name)); claim != nil && claim.Drained {
			needed++
		}
	}
	return min(replicas, needed)
}

func absentWithoutHolder(pool *roster.Pool, rollout *Rollout) int {
	absent := len(pool.Agents) - pool.CountPresent()
	for _, holders := range rollout.Holders {
		for _, holder := range holders {
			if pool.Find(holder.Agent.Name).IsAbsent() {
				absent--
			}
		}
	}
	return absent
}
