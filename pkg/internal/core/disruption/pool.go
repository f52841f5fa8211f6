package disruption

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
)

// pool is what observe has found, with what only a decision knows: who has been evicted, and who is about to be.
type pool struct {
	*observe.Pool
	state  State
	timers *timers
	// outages is those of the next record, by agent.
	outages map[string]outage.Outage

	// readyAgents counts the declared agents that are up.
	readyAgents int
	// failingOver is the holders whose time to fail over has come, and evicting those that this decision evicts.
	failingOver, evicting sets.Set[types.UID]
	// predecessors has, by agent, a holder that still runs it under a pool that it has left. Only agents with failoverAfter are there.
	predecessors map[string]*ledger.Holder
	// borrowers has, by agent, the pods that wait to borrow it.
	borrowers map[string][]*corev1.Pod
	// removalIsDelayed is set while update.removalDelay holds a mass removal.
	removalIsDelayed bool

	// These are filled as they are needed.
	rollouts   map[types.UID]*replicas.Rollout
	disabled   sets.Set[string]
	successors *successor.Forecast
}

func newPool(state State, timers *timers, outages map[string]outage.Outage) *pool {
	p := &pool{
		Pool:        observe.NewPool(state.Pool, state.View),
		state:       state,
		timers:      timers,
		outages:     outages,
		failingOver: sets.New[types.UID](),
		evicting:    sets.New[types.UID](),
		rollouts:    map[types.UID]*replicas.Rollout{},
	}
	p.predecessors = findPredecessors(p)
	p.borrowers = waitingBorrowers(p)
	for _, holder := range p.Holders {
		if p.isUp(holder) && p.agentOf(holder) != nil {
			p.readyAgents++
		}
	}
	return p
}

func (p *pool) holdersAndBorrowers() []*ledger.Holder {
	return append(slices.Clip(p.Holders), p.Borrowing...)
}

// agentOf returns nil if the holder's agent is disabled, or not in the roster.
func (p *pool) agentOf(holder *ledger.Holder) *roster.Agent {
	return p.Declared.Find(holder.Agent.Name)
}

// nodeOf returns nil if the node is gone.
func (p *pool) nodeOf(holder *ledger.Holder) *corev1.Node {
	return p.state.Cluster.Node(holder.Pod.Spec.NodeName)
}

// isOutOfReach reports whether a holder would not stop if it were evicted.
func (p *pool) isOutOfReach(holder *ledger.Holder) bool {
	node := p.nodeOf(holder)
	return node != nil && kube.IsNodeUnreachable(node)
}

// impostorOf returns a pod that would keep a holder's agent or device from its successor, or nil.
func (p *pool) impostorOf(holder *ledger.Holder) *ledger.Impostor {
	for i, impostor := range p.View.Impostors {
		if impostor.Of.Pod.UID == holder.Pod.UID {
			return &p.View.Impostors[i]
		}
	}
	return nil
}

// blockerBeside returns another bound pod whose end a holder's agent would wait for, or nil.
func (p *pool) blockerBeside(holder *ledger.Holder) (first *corev1.Pod) {
	for _, pod := range p.state.Cluster.BoundPods(p.Declared.Agent(holder.Agent.Name)) {
		if pod.UID != holder.Pod.UID && (first == nil || pod.Name < first.Name) {
			first = pod
		}
	}
	return first
}

func (p *pool) isRefused(holder *ledger.Holder) bool { return p.state.Refused[holder.Pod.UID] != nil }

// holderOrPredecessor returns nil if no pod has to end before the agent can have a successor.
func (p *pool) holderOrPredecessor(agent string) *ledger.Holder {
	return cmp.Or(p.Holder(agent), p.predecessors[agent])
}

// familyOf returns nil if the pod has no Deployment, or none is known.
func (p *pool) familyOf(pod *corev1.Pod) *owners.Family {
	family, _ := owners.OfPod(p.state.Cluster, pod)
	return family
}

func (p *pool) isDisabled(agent string) bool {
	if p.disabled == nil {
		p.disabled = sets.New[string]()
		for _, disabled := range p.Declared.Disabled {
			p.disabled.Insert(disabled.Name)
		}
	}
	return p.disabled.Has(agent)
}

// namesAreInDoubt reports whether an agent that the pool does not declare may yet be meant to run.
func (p *pool) namesAreInDoubt() bool {
	return p.state.RosterMayBeStale || p.Declared.Unfinished || p.Declared.Frozen || p.removalIsDelayed || p.isBeingPruned()
}

// isBeingPruned reports whether the pool's Agents are being deleted one by one. Only the last deletion shows whether it is a mass removal.
func (p *pool) isBeingPruned() bool {
	return p.state.Now.Before(p.Declared.QuietAt) && !p.state.Eventually
}

func (p *pool) declarationOf(agent string) outage.Declaration {
	switch {
	case p.Declared.Find(agent) != nil:
		return outage.Declared
	case p.namesAreInDoubt() || p.Declared.IsFrozen(agent):
		return outage.InDoubt
	}
	return outage.Undeclared
}

func (p *pool) isLeaving(holder *ledger.Holder) bool {
	return holder.Pod.DeletionTimestamp != nil || p.state.Evicted[holder.Pod.UID]
}

func (p *pool) isUp(holder *ledger.Holder) bool { return holder.Ready() && !p.isLeaving(holder) }

// isStuck reports whether a holder that is terminating is no longer expected to end soon.
func (p *pool) isStuck(holder *ledger.Holder) bool {
	stuck, stuckFrom := holder.Stuck(p.nodeOf(holder), p.state.Now)
	if !stuckFrom.IsZero() {
		p.timers.requeue(stuckFrom.Sub(p.state.Now))
	}
	return stuck
}

func (p *pool) isAboutToEnd(holder *ledger.Holder) bool {
	return p.isLeaving(holder) && !p.isStuck(holder)
}

func (p *pool) rolloutOf(family *owners.Family) *replicas.Rollout {
	uid := family.Deployment.UID
	if p.rollouts[uid] == nil {
		p.rollouts[uid] = replicas.Survey(family, p.View, p.state.Cluster, p.state.Evicted, p.isStuck)
	}
	return p.rollouts[uid]
}

// eligiblePendingPods returns one pending pod of each controller whose pods may take another agent.
func (p *pool) eligiblePendingPods() (pods []*corev1.Pod) {
	seen := sets.New[types.UID]()
	for _, pod := range p.PendingPods {
		controller := kube.ControllerUID(pod)
		if seen.Has(controller) || p.View.Assumed[pod.UID] || len(p.View.Roster.Selecting(pod)) > 1 {
			continue
		}
		seen.Insert(controller)
		if family := p.familyOf(pod); family == nil || p.rolloutOf(family).Held < family.Replicas() {
			pods = append(pods, pod)
		}
	}
	return pods
}
