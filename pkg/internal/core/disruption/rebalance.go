package disruption

import (
	"iter"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// maxAttempts keeps Record.Moves small.
	maxAttempts = 200
	// slowestRecheck is for room that other workloads' pods give up, since those are not watched.
	slowestRecheck = time.Minute
)

// newRebalanceMethod returns the method for one of the reasons that a pool's rebalance may list. They differ only in the moves that they find.
func newRebalanceMethod(cause Cause, findMoves moveFinder) *method {
	return &method{cause: cause, needsTurn: true, needsPlace: true, propose: proposeMoves, findMoves: findMoves}
}

// moveFinder yields the moves that would help the wanted agents.
type moveFinder func(p *pass, wanted func(agent string) bool) iter.Seq[helpfulMove]

type helpfulMove struct {
	holder *ledger.Holder
	move   placement.Move
	// timerName is the same for as long as the reason lasts.
	timerName string
	// why gives the reason for the move to that node, as a sentence.
	why func(node string) string
	// strandedAgent is set if the move is the first of a chain that makes way for that agent.
	strandedAgent string
}

// Attempt is a move that has yet to help.
type Attempt struct {
	// Pod is the holder that was evicted, and Node and Devices where the agent was to go.
	Pod     types.UID `json:"pod"`
	Node    string    `json:"node"`
	Devices []string  `json:"devices,omitempty"`
	// For is the stranded agent that it made way for, if any, and Holders how many the pool had.
	For     string `json:"for,omitempty"`
	Holders int    `json:"holders,omitempty"`
	// ClusterHash covers the roster and the nodes.
	ClusterHash string `json:"conditions"`
}

func isListedInRebalance(pool *roster.Pool, m *method) bool {
	return slices.Contains(pool.Rebalance, configv1.RebalanceReason(m.cause))
}

// proposeMoves times each reason to rebalance, and proposes the moves whose reasons have lasted.
func proposeMoves(p *pass, m *method) iter.Seq[proposal] {
	return func(yield func(proposal) bool) {
		if !isListedInRebalance(p.pool.Declared, m) || !beginRebalancing(p) {
			return
		}
		for found := range m.findMoves(p, func(string) bool { return true }) {
			if isMoveDue(p, found) && !yield(proposeMove(p, m, found)) {
				return
			}
		}
	}
}

// beginRebalancing judges once, before the first move, whether this decision may make any.
func beginRebalancing(p *pass) (allowed bool) {
	if p.mayRebalance != nil {
		return *p.mayRebalance
	}
	p.timers.watchesNodes = true
	switch {
	case p.nodes.areMostLost():
	case !isAtRest(p):
		p.timers.keepRunning(worthMoving)
		p.notices.wait("nobody is moved to rebalance while pods of the pool are stopping or being placed")
	default:
		allowed = true
	}
	p.mayRebalance = &allowed
	return allowed
}

// isAtRest reports whether nothing is under way in the pool that may yet give an agent a place, or take one.
func isAtRest(p *pass) bool {
	if p.pool.BindingInFlight || len(p.evictions) > 0 || len(p.reservations.awaitedAgents()) > 0 || slices.ContainsFunc(p.pool.Holders, p.pool.isAboutToEnd) {
		return false
	}
	// Such a holder may be held back for a moment, and then gives its place up for good.
	if slices.ContainsFunc(p.drifted, func(finding *Finding) bool { return finding.method.agentIsGone && finding.Spared == "" }) {
		return false
	}
	running := slices.IndexFunc(p.pool.Holders, func(holder *ledger.Holder) bool { return !p.pool.isLeaving(holder) })
	return running >= 0 && !p.places.mustDeferEviction(p.pool.nextPod(p.pool.Holders[running]))
}

func isMoveDue(p *pass, found helpfulMove) bool {
	hasLasted := p.timers.hasLasted(timerKey{worthMoving, found.timerName}, p.pool.Declared.RebalanceAfter)
	if !hasLasted && !hasChainBegun(p.record, found.strandedAgent) {
		p.notices.wait("a reason to rebalance has yet to last for rebalanceAfter")
		return false
	}
	// A chain is worked out for the cluster as it is, so it goes alone.
	isChainUnderWay := slices.ContainsFunc(p.evictions, func(eviction Eviction) bool { return p.record.Moves[eviction.Holder.Agent.Name].For != "" })
	canBeRecorded := len(p.record.Moves) < maxAttempts || p.outages.has(found.holder.Agent.Name)
	return !isChainUnderWay && canBeRecorded && (found.move.Node == "" || p.nodes.isSteady(found.move.Node))
}

func hasChainBegun(record *Record, strandedAgent string) bool {
	for _, attempt := range record.Moves {
		if attempt.For != "" && attempt.For == strandedAgent {
			return true
		}
	}
	return false
}

func proposeMove(p *pass, m *method, found helpfulMove) proposal {
	move := found.move
	if move.Among != nil {
		move.Among = slices.DeleteFunc(slices.Clone(move.Among), func(node string) bool { return !p.nodes.isSteady(node) })
	}
	recordAttempt := func(eviction Eviction) {
		place := eviction.Place
		attempt := Attempt{Pod: place.Holder, Node: place.Node, Devices: place.Devices, For: found.strandedAgent, ClusterHash: p.nodes.clusterHash()}
		if found.strandedAgent != "" {
			attempt.Holders = len(p.pool.Holders)
		}
		p.record.Moves[place.Agent.Name] = attempt
	}
	return proposal{candidates: []Finding{*m.newFinding(found.holder, "")}, successor: move.Successor, move: &move, why: found.why, onEviction: recordAttempt}
}

// forgetSettledMoves forgets the moves that have helped, and those that may be tried again since something has changed.
func forgetSettledMoves(p *pass) {
	maps.DeleteFunc(p.record.Moves, func(agent string, attempt Attempt) bool {
		holder := p.pool.Holder(agent)
		if holder != nil && holder.Pod.UID == attempt.Pod {
			return !p.pool.isLeaving(holder) && !p.outages.has(agent)
		}
		return hasHelped(p.pool, attempt, holder) || (attempt.ClusterHash != p.nodes.clusterHash() && !p.pool.state.RosterMayBeStale)
	})
}

// hasHelped is given the moved agent's new holder, or nil.
func hasHelped(pool *pool, attempt Attempt, holder *ledger.Holder) bool {
	if attempt.For != "" {
		return pool.Holder(attempt.For) != nil || len(pool.Holders) > attempt.Holders
	}
	return holder != nil && holder.Pod.Spec.NodeName == attempt.Node && sets.New(holder.Devices.Labels()...).HasAll(attempt.Devices...)
}

// movableHolders returns those that may be replaced to rebalance, in roster order.
func movableHolders(p *pass) (movable []*ledger.Holder) {
	drifted := sets.New[types.UID]()
	for _, finding := range p.drifted {
		drifted.Insert(finding.Holder.Pod.UID)
	}
	isOldSet := map[types.UID]bool{}
	for _, holder := range p.pool.Holders {
		set := kube.ControllerUID(holder.Pod)
		if _, isKnown := isOldSet[set]; !isKnown {
			family := p.pool.familyOf(holder.Pod)
			isOldSet[set] = family != nil && family.Newest().UID != set
		}
		if !drifted.Has(holder.Pod.UID) && !isOldSet[set] && isSettled(p, holder) {
			movable = append(movable, holder)
		}
	}
	return movable
}

// isSettled reports whether a holder runs undisturbed, and could be replaced.
func isSettled(p *pass, holder *ledger.Holder) bool {
	if p.pool.agentOf(holder) == nil || p.pool.isLeaving(holder) || p.pool.evicting.Has(holder.Pod.UID) || whyIrreplaceable(holder) != "" {
		return false
	}
	if attempt, wasMoved := p.record.Moves[holder.Agent.Name]; wasMoved && attempt.Pod != holder.Pod.UID {
		return false
	}
	node := p.pool.nodeOf(holder)
	isMadeUpByPlan := !metav1.HasAnnotation(holder.Pod.ObjectMeta, assignment.AssignmentKey)
	return node != nil && !kube.IsNodeDown(node) && !isMadeUpByPlan
}

// forEachMovable makes a moveFinder of a function that looks at one holder, and returns nil if no move would help it.
func forEachMovable(examine func(*pass, *ledger.Holder) *helpfulMove) moveFinder {
	return func(p *pass, wanted func(agent string) bool) iter.Seq[helpfulMove] {
		return func(yield func(helpfulMove) bool) {
			for _, holder := range movableHolders(p) {
				if !wanted(holder.Agent.Name) {
					continue
				}
				if found := examine(p, holder); found != nil && !yield(*found) {
					return
				}
			}
		}
	}
}

// requeueForRoom asks for another decision, since room may have been given up by then.
func requeueForRoom(p *pass) {
	p.timers.requeue(min(max(p.pool.Declared.RebalanceAfter, recheckEvery), slowestRecheck))
}
