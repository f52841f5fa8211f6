package disruption

import (
	"cmp"
	"fmt"
	"iter"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// Failover is the cause for a holder whose node has been unreachable for its agent's failoverAfter.
const Failover Cause = "Failover"

// failover needs no turn, since the agent is down already. It needs a place, since the old process may still be doing its work.
var failover = &method{
	cause:      Failover,
	Rules:      outage.Rules{ByForce: true},
	needsPlace: true,
	propose:    proposeFailovers,
}

// newLeaderPatience is how long a leader watches a node that it has found Unknown, before it believes the time in that condition.
const newLeaderPatience = time.Minute

// findFailovers looks at the holders whose nodes are Unknown, even if they are terminating.
// It times those of all agents, since an edit may give one failoverAfter.
func findFailovers(p *pass) {
	for _, holder := range p.pool.Holders {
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
		finding.Spared = cmp.Or(whyFailoverIsUnsafe(p, holder), whyIrreplaceable(holder))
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
	switch {
	case len(p.pool.Declared.Volumes) > 0 || volumes.IsOnOwnVolume(holder):
		return "the pool has volumes, which the old pod may still be writing to"
	case p.nodes.areMostLost():
		return "more than half of the cluster's nodes are unreachable, so the fault may be the control plane's"
	case ptr.Deref(holder.Pod.DeletionGracePeriodSeconds, 1) == 0 && len(holder.Pod.Finalizers) > 0:
		return "the pod has been deleted by force, and waits for its finalizers: " + strings.Join(holder.Pod.Finalizers, ", ")
	}
	return ""
}

func proposeFailovers(p *pass, _ *method) iter.Seq[proposal] {
	return proposeEach(p, p.failovers, func(holder *ledger.Holder) bool { return p.pool.failingOver.Has(holder.Pod.UID) })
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
	for _, holder := range p.pool.Holders {
		if why := observe.OutOfReach(holder, p.pool.nodeOf(holder)); why != "" {
			p.notices.report(Report{Kind: AboutNode, Holder: holder, Note: why + outlooks[holder.Pod.UID]})
		}
	}
}
