package disruption

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
)

// Handover is the cause for a holder whose agent a newer revision of its Deployment is to take.
const Handover Cause = "Handover"

// handover frees an agent for each Deployment whose rollout cannot go on without one. A surge pod
// gets no agent while the old pod holds it, and the Deployment removes no old pod until a new one is available.
var handover = &method{
	cause:      Handover,
	needsTurn:  true,
	needsPlace: true,
	propose:    proposeHandovers,
}

// maxTries bounds the failed handovers of one revision, however often nodes change.
const maxTries = 3

// Block leaves a revision alone until something changes.
type Block struct {
	Revision int64  `json:"revision"`
	Agent    string `json:"agent"`
	// ClusterHash covers the roster and the agent's nodes. It is empty if the revision is to be tried again at once.
	ClusterHash string `json:"world"`
	Tries       int    `json:"tries"`
}

func proposeHandovers(p *pass, m *method) iter.Seq[proposal] {
	maps.DeleteFunc(p.record.Blocked, func(deployment string, block Block) bool {
		family := p.pool.state.Cluster.Named(p.pool.Declared.Namespace, deployment)
		return family == nil || owners.Revision(family.Deployment) != block.Revision
	})
	return func(yield func(proposal) bool) {
		seen := sets.New[types.UID]()
		for _, pod := range p.pool.PendingPods {
			set := kube.ControllerUID(pod)
			if seen.Has(set) || !kube.WasFoundUnschedulable(pod) {
				continue
			}
			seen.Insert(set)
			family := p.pool.familyOf(pod)
			isNewRevision := family != nil && len(family.Sets) > 1 && family.Newest().UID == set
			if !isNewRevision || p.pool.BindingInFlight || !p.pool.rolloutOf(family).Stuck() {
				continue
			}
			if proposed := proposeHandoverTo(p, m, p.pool.rolloutOf(family), pod); proposed != nil && !yield(*proposed) {
				return
			}
		}
	}
}

// proposeHandoverTo returns nil if the rollout must wait, or is blocked.
func proposeHandoverTo(p *pass, m *method, rollout *replicas.Rollout, newPod *corev1.Pod) *proposal {
	family := rollout.Family
	oldHolders := oldHoldersOf(p, rollout)
	if len(oldHolders) == 0 {
		isOldAndOutOfReach := func(holder *ledger.Holder) bool {
			return isOfOldRevision(rollout, holder) && p.pool.isOutOfReach(holder) && !p.pool.isLeaving(holder)
		}
		if slices.ContainsFunc(p.pool.Holders, isOldAndOutOfReach) {
			reportBlockedRollout(p, family, "its old pods are on nodes that cannot be reached, and keep their agents. See the NodeLost events")
		}
		return nil
	}
	if hasFreedAgent(p, family) || isEveryPodPromised(p, family.Newest().UID) {
		p.budget.isExceeded = true
		return nil
	}
	if slices.ContainsFunc(p.evictions, func(eviction Eviction) bool { return isPartOf(rollout, eviction.Holder.Pod) }) {
		return nil
	}
	if why := whyHandoverIsForbidden(p, family); why != "" {
		// The new pod may yet take a free agent, and the rollout go on.
		if !p.places.mustDeferEviction(newPod) {
			reportBlockedRollout(p, family, why)
		}
		return nil
	}
	revision := owners.Revision(family.Newest())
	proposed := &proposal{
		successor:       newPod,
		successorExists: true,
		handover:        &outage.Handover{Deployment: family.Deployment.Name, Revision: revision, Holders: len(rollout.Holders[family.Newest().UID])},
		onNoPlace:       func(why refusal) { reportBlockedRollout(p, family, why.forNewRevision()) },
	}
	for _, holder := range oldHolders {
		why := fmt.Sprintf("Revision %d of Deployment %s takes %s over", revision, family.Deployment.Name, holder.Agent.Name)
		proposed.candidates = append(proposed.candidates, *m.newFinding(holder, why))
	}
	return proposed
}

func (r refusal) forNewRevision() string {
	if r.isNotComing {
		return r.why
	}
	if r.answer == placement.Unknown {
		return "it is not known whether its pod would fit any node (" + r.why + ")"
	}
	return "its pod would fit no node of any agent that an old pod holds (" + r.why + "). Fix the pod template, or run kubectl rollout undo"
}

func isOfOldRevision(rollout *replicas.Rollout, holder *ledger.Holder) bool {
	return isPartOf(rollout, holder.Pod) && kube.ControllerUID(holder.Pod) != rollout.Family.Newest().UID
}

// oldHoldersOf puts first the one whose eviction is under way, then those that are
// not Ready, and then the least important, which a bad image harms least.
func oldHoldersOf(p *pass, rollout *replicas.Rollout) []*ledger.Holder {
	var old []*ledger.Holder
	for _, holder := range slices.Backward(p.pool.Holders) {
		if isOfOldRevision(rollout, holder) && p.pool.impostorOf(holder) == nil && !p.pool.isLeaving(holder) && !p.pool.isOutOfReach(holder) && p.pool.agentOf(holder) != nil {
			old = append(old, holder)
		}
	}
	rank := func(holder *ledger.Holder) int {
		switch {
		case p.outages.isForHolder(holder):
			return 0
		case !holder.Ready():
			return 1
		}
		return 2
	}
	slices.SortStableFunc(old, func(a, b *ledger.Holder) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(p.pool.agentOf(a).Priority, p.pool.agentOf(b).Priority))
	})
	return old
}

// hasFreedAgent reports whether an agent that was handed over to the newest revision has yet to be taken.
func hasFreedAgent(p *pass, family *owners.Family) bool {
	for agent, current := range p.outages.byAgent {
		to := current.Handover
		if to != nil && to.Deployment == family.Deployment.Name && to.Revision == owners.Revision(family.Newest()) && p.outages.phaseOf(agent) == outage.Free {
			return true
		}
	}
	return false
}

// isEveryPodPromised reports whether evictions that have been made have reserved a place for each waiting pod of a ReplicaSet.
func isEveryPodPromised(p *pass, set types.UID) bool {
	unpromised := 0
	for _, pod := range p.pool.PendingPods {
		if kube.ControllerUID(pod) == set {
			unpromised++
		}
	}
	for _, agent := range p.reservations.awaitedAgents() {
		if p.reservations.get(agent).Owner == set {
			unpromised--
		}
	}
	return unpromised <= 0
}

// whyHandoverIsForbidden gives the fix too, or returns "".
func whyHandoverIsForbidden(p *pass, family *owners.Family) string {
	block, isBlocked := p.record.Blocked[family.Deployment.Name]
	switch {
	case p.pool.Declared.OnDelete:
		return "the pool's update.strategy is OnDelete, so no agent is handed over. Delete an old pod, or use RollingUpdate"
	case family.ForbidsUnavailable():
		return "its maxUnavailable is 0, but an agent must stop before a new pod can take it. Set maxUnavailable to 1, or leave it out"
	case isBlocked && block.Tries >= maxTries && block.ClusterHash == "":
		return "another scheduler gave " + block.Agent + " back to an old pod. Let only one be active, and then run kubectl rollout restart"
	case isBlocked && (block.Tries >= maxTries || block.ClusterHash == hashOfNodesFor(p, block.Agent)):
		p.timers.watchesNodes = true
		return "its pod could not be placed when " + block.Agent + " was free, so an old pod took the agent back. " +
			"See the new pod's FailedScheduling events, then fix the pod template or run kubectl rollout undo"
	}
	return ""
}

// judgeHandover blocks a revision that gained nothing from a handover.
func judgeHandover(p *pass, agent string, settled *outage.Handover) {
	family := p.pool.state.Cluster.Named(p.pool.Declared.Namespace, settled.Deployment)
	if family == nil || family.Newest() == nil || owners.Revision(family.Newest()) != settled.Revision {
		return
	}
	newest := family.Newest().UID
	holder := p.pool.Holder(agent)
	hasThatAgent := holder != nil && kube.ControllerUID(holder.Pod) == newest
	if hasThatAgent || len(p.pool.rolloutOf(family).Holders[newest]) > settled.Holders {
		return
	}
	block := Block{Revision: settled.Revision, Agent: agent, Tries: p.record.Blocked[settled.Deployment].Tries + 1}
	// Only another scheduler gives an old pod an agent whose place is still reserved. That says nothing of the new pod.
	if p.pool.state.Record.Outages[agent].Place == nil {
		block.ClusterHash = hashOfNodesFor(p, agent)
	}
	p.record.Blocked[settled.Deployment] = block
}

// hashOfNodesFor covers what might let a new pod be placed with the agent after all.
func hashOfNodesFor(p *pass, name string) string {
	agent := p.pool.Declared.Find(name)
	return p.nodes.hashOf(func(node *corev1.Node) bool { return agent != nil && agent.Needs.Lacking(node) == "" })
}
