package replicas

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// History tells what became of the agents' last holders. It must not make API calls.
type History interface {
	LastClaim(roster.AgentKey) *ledger.Claim
	DepartureOf(*ledger.Claim) ledger.Departure
	// Node returns nil if there is no such node.
	Node(name string) *corev1.Node
}

// drainEvidence is how sure it is that somebody else evicted an agent's last holder from a working node. More is surer.
type drainEvidence int

const (
	notDrained drainEvidence = iota
	// cordonedAndDown and cordoned are the state of the node, for a holder that left while no scheduler was watching.
	cordonedAndDown
	cordoned
	evictionSeen
	// recorded is in the agent's Lease.
	recorded
)

// drainEvidenceIn takes an agent's last claim, or nil.
func drainEvidenceIn(history History, claim *ledger.Claim) drainEvidence {
	if claim == nil {
		return notDrained
	}
	if claim.Drained {
		return recorded
	}
	departure := history.DepartureOf(claim)
	node := history.Node(claim.Node)
	isDown := node != nil && kube.IsNodeDown(node)
	if disruption := departure.Disruption; disruption != nil {
		// Draining a rack that is off takes nothing from a budget. Switching a drained one off gives nothing back.
		changedAt, _ := kube.NodeReadySince(node)
		wasDownAlready := isDown && !changedAt.After(disruption.At)
		if disruption.ByEvictionAPI && !wasDownAlready {
			return evictionSeen
		}
		return notDrained
	}
	switch {
	case !departure.Unseen || node == nil || !node.Spec.Unschedulable:
		return notDrained
	case isDown:
		return cordonedAndDown
	}
	return cordoned
}

// wouldLetDrainPassDoubt reports whether a scale-down would refill a disruption budget while holders run on after a removal that may be
// a mistake, or while their generated agents are absent. A drain could then evict them one after another, since the replica of each would go with it.
func wouldLetDrainPassDoubt(state State, family *owners.Family) bool {
	if state.RemovalOf == nil {
		return false
	}
	for agent, holder := range state.View.Holders {
		if agent.Pool == state.Pool.PoolKey && holder.Pod.DeletionTimestamp == nil && !holder.Borrows() && isInDoubt(state, holder) {
			budgets, known := state.Budgets()
			return !known || budgetByReplicas(budgets, family, state.View) != ""
		}
	}
	return false
}

// isInDoubt reports whether a holder runs on although its agent would get no other, in case that changes back.
func isInDoubt(state State, holder *ledger.Holder) bool {
	if state.Pool.Declares(holder.Agent.Name) {
		return state.Pool.Find(holder.Agent.Name).IsAbsent()
	}
	removal := state.RemovalOf(holder)
	return removal == ledger.RemovalDelayed || removal == ledger.RemovalUnjudged
}

// budgetByReplicas names the first disruption budget that allows one more eviction for each replica that the Deployment loses, or returns "".
//
// The disruption controller takes maxUnavailable, and a percentage in minAvailable, from the replicas of each Deployment of
// which the budget selects any pod. Only a plain number in minAvailable does not depend on them.
func budgetByReplicas(budgets []policyv1.PodDisruptionBudget, family *owners.Family, view *ledger.View) string {
	var names []string
	for _, budget := range budgets {
		spec := budget.Spec
		countsByReplicas := spec.MaxUnavailable != nil || (spec.MinAvailable != nil && spec.MinAvailable.Type == intstr.String)
		selector, err := metav1.LabelSelectorAsSelector(spec.Selector)
		if countsByReplicas && err == nil && selectsAnyPod(selector, family, view) {
			names = append(names, budget.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return slices.Min(names)
}

// selectsAnyPod looks at the pods too, since a holder has labels that the template lacks.
func selectsAnyPod(selector labels.Selector, family *owners.Family, view *ledger.View) bool {
	if selector.Matches(labels.Set(family.Deployment.Spec.Template.Labels)) {
		return true
	}
	for pod := range view.Pods() {
		owner := kube.ControllerUID(pod)
		isOwner := func(set *appsv1.ReplicaSet) bool { return set.UID == owner }
		if selector.Matches(labels.Set(pod.Labels)) && slices.ContainsFunc(family.Sets, isOwner) {
			return true
		}
	}
	return false
}
