package disruption

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// Failover is the cause for a holder whose node has been unreachable for its agent's failoverAfter.
const Failover Cause = "Failover"

// failover needs no turn, since the agent is down already. It needs a place, since the old process may still be doing its work.
// It is no update, so OnDelete does not hold it back.
var failover = &method{
	cause:      Failover,
	Rules:      outage.Rules{ByForce: true},
	needsPlace: true,
	mayPreempt: true,
	propose:    proposeFailovers,
}

// newLeaderPatience is how long a leader watches a node that it has found Unknown, before it believes the time in that condition.
const newLeaderPatience = time.Minute

// findFailovers looks at the holders whose nodes are Unknown, even if they are terminating.
// It times those of all agents, since an edit may give one failoverAfter.
func findFailovers(p *pass) {
	// The nodes of the pool's own holders are watched anyway.
	p.timers.watchesNodes = p.timers.watchesNodes || len(p.pool.predecessors) > 0
	for _, holder := range holdersAndPredecessors(p.pool) {
		unknownSince, isUnknown := kube.NodeUnknownSince(p.pool.nodeOf(holder))
		if !isUnknown {
			continue
		}
		silence := timeSilence(p, holder, unknownSince)
		agent := p.pool.agentOf(holder)
		if agent == nil || agent.FailoverAfter == 0 {
			continue
		}
		p.timers.watchesNodes = true
		why := fmt.Sprintf("Node %s has been unreachable for the failoverAfter of %s, %v", holder.Pod.Spec.NodeName, agent.Name, agent.FailoverAfter)
		finding := failover.newFinding(holder, why)
		finding.Spared = whyFailoverIsUnsafe(p, holder)
		p.failovers = append(p.failovers, finding)
		dueAt := p.pool.state.Now.Add(silence.timeLeft(agent.FailoverAfter))
		if finding.Spared == "" && (p.pool.state.Eventually || p.timers.hasCome(dueAt)) {
			p.pool.failingOver.Insert(holder.Pod.UID)
		}
	}
}

// silence is how long a node has been Unknown: as this leader has watched it, and before that.
type silence struct{ watched, before time.Duration }

func (s silence) timeLeft(failoverAfter time.Duration) time.Duration {
	return max(failoverAfter-s.watched-s.before, min(failoverAfter, newLeaderPatience)-s.watched)
}

// timeSilence goes by this leader's own clock if it has seen the node turn Unknown. The time starts again when most nodes have been lost.
func timeSilence(p *pass, holder *ledger.Holder, unknownSince time.Time) silence {
	if p.nodes.areMostLost() {
		return silence{}
	}
	firstSeen := p.timers.run(timerKey{nodeUnknown, fmt.Sprint(holder.Pod.UID, unknownSince.Unix())})
	return silence{watched: p.pool.state.Now.Sub(firstSeen), before: p.timers.beforeThisLeader(firstSeen, unknownSince)}
}

func whyFailoverIsUnsafe(p *pass, holder *ledger.Holder) string {
	cluster := p.pool.state.Cluster
	switch why := (volumes.Finder{Lookup: cluster.Volumes(), Ledger: cluster}).WhyNoFailover(p.pool.Declared, holder); {
	case why != "":
		return why
	case blocksSeveralAgents(p.pool, holder):
		return "several pools have declared " + holder.Agent.Name + " since it left pool " + holder.Agent.Pool.Name + ", so it is not known whose pod this is"
	case p.nodes.areMostLost():
		return "more than half of the cluster's nodes are unreachable, so the fault may be the control plane's"
	case ptr.Deref(holder.Pod.DeletionGracePeriodSeconds, 1) == 0 && len(holder.Pod.Finalizers) > 0:
		return "the pod has been deleted by force, and waits for its finalizers: " + strings.Join(holder.Pod.Finalizers, ", ")
	}
	return whyIrreplaceable(holder)
}

// proposeFailovers gives the places out as placement would if all of those agents were free: by priority, and to each where it strands
// no other. An agent whose time has yet to come keeps its place from those of lower priority, since nodes are not found lost all at once.
func proposeFailovers(p *pass, _ *method) iter.Seq[proposal] {
	return func(yield func(proposal) bool) {
		queue := failoverQueue(p)
		if len(queue) == 0 {
			return
		}
		// That is judged once, and must not take these agents for free ones.
		p.places.judgeDeferral(p.pool.nextPod(queue[0].Holder))
		for _, finding := range queue {
			p.places.whatIf().Expect(finding.Holder.Agent.Name)
		}
		var placed []*roster.Agent
		for _, finding := range queue {
			agent := p.pool.agentOf(finding.Holder)
			proposed := proposeFailover(p, finding, placed)
			// Otherwise one of lower priority could be asked about first. The matching keeps that short.
			proposed.mustBeAsked = agent.Priority > p.pool.agentOf(queue[len(queue)-1].Holder).Priority && p.places.whatIf().IsMatched(agent.Name)
			isDue := p.pool.failingOver.Has(finding.Holder.Pod.UID)
			if isDue && !yield(proposed) {
				return
			}
			hasPlace := p.pool.evicting.Has(finding.Holder.Pod.UID)
			if !isDue {
				hasPlace = setPlaceAside(p, proposed)
			}
			if hasPlace {
				placed = append(placed, agent)
				p.reservations.spokenFor.Insert(proposed.successor.UID)
			}
			p.places.whatIf().Forget(agent.Name)
		}
	}
}

// setPlaceAside takes a successor's place and its share of the quotas, for this decision only.
func setPlaceAside(p *pass, proposed proposal) (hasPlace bool) {
	place, _ := p.places.find(proposed.candidates[0], proposed)
	if place != nil {
		p.pool.expectReplacement(place.Agent.Name, place.Successor)
	}
	return place != nil
}

// failoverQueue is in order of priority, with those whose time has come before their equals. It ends with the last of those.
// Among them, one that has been given a place comes first, since its pod may have been deleted already.
func failoverQueue(p *pass) []*Finding {
	waitRank := func(finding *Finding) int {
		switch holder := finding.Holder; {
		case !p.pool.failingOver.Has(holder.Pod.UID):
			return 2
		case p.outages.isForHolder(holder) && p.reservations.has(holder.Agent.Name):
			return 0
		}
		return 1
	}
	queue := slices.DeleteFunc(slices.Clone(p.failovers), func(finding *Finding) bool { return finding.Spared != "" })
	slices.SortStableFunc(queue, func(a, b *Finding) int {
		byPriority := cmp.Compare(p.pool.agentOf(b.Holder).Priority, p.pool.agentOf(a.Holder).Priority)
		return cmp.Or(byPriority, cmp.Compare(waitRank(a), waitRank(b)))
	})
	for len(queue) > 0 && !p.pool.failingOver.Has(queue[len(queue)-1].Holder.Pod.UID) {
		queue = queue[:len(queue)-1]
	}
	return queue
}

// proposeFailover is given the agents that have got a place before this one.
func proposeFailover(p *pass, finding *Finding, placed []*roster.Agent) proposal {
	holder := finding.Holder
	proposed := proposal{candidates: []Finding{*finding}, successor: p.pool.nextPod(holder)}
	if waiting := podForPredecessor(p, holder); waiting != nil {
		proposed.successor = waiting
		proposed.successorExists = true
	}
	proposed.onNoPlace = func(why refusal) {
		finding.Spared = why.forHolder()
		if len(placed) > 0 && placed[0].Priority > p.pool.agentOf(holder).Priority {
			finding.Spared += ". Agents of higher priority, such as " + placed[0].Name + ", fail over first"
		}
	}
	return proposed
}

// reportLostNodes names each holder that is out of reach, and says whether it fails over.
func reportLostNodes(p *pass) {
	outlooks := map[types.UID]string{}
	for _, finding := range p.failovers {
		outlook := fmt.Sprintf(". It fails over by itself once this has lasted %v", p.pool.agentOf(finding.Holder).FailoverAfter)
		if finding.Spared != "" {
			outlook = ". It does not fail over: " + finding.Spared
		}
		outlooks[finding.Holder.Pod.UID] = outlook
	}
	for _, holder := range append(holdersAndPredecessors(p.pool), p.pool.Borrowing...) {
		if why := observe.OutOfReach(holder, p.pool.nodeOf(holder)); why != "" {
			p.notices.report(Report{Kind: AboutNode, Holder: holder, Note: why + outlooks[holder.Pod.UID]})
		}
	}
}
