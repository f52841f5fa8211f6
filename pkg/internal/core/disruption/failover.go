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
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// newLeaderPatience is how long a leader watches a node that it has found Unknown, before it believes the time in that condition.
const newLeaderPatience = time.Minute

// findFailovers looks at the holders whose nodes are Unknown. It times those of all agents, since an edit may give one failoverAfter.
func (p *pass) findFailovers() {
	for _, h := range p.holders {
		since, unknown := kube.NodeUnknownSince(p.in.Cluster.Node(h.Pod.Spec.NodeName))
		if !unknown {
			continue
		}
		agent := p.in.Pool.Find(h.Agent.Name)
		waited := p.unknownFor(h, since)
		if agent == nil || agent.FailoverAfter == 0 {
			continue
		}
		p.out.WatchesNodes = true
		f := Finding{Holder: h, Cause: Failover, Why: fmt.Sprintf("Node %s has been unreachable for the failoverAfter of %s, %v", h.Pod.Spec.NodeName, agent.Name, agent.FailoverAfter)}
		f.Spared = cmp.Or(p.failoverBrake(h), p.spared(f, false))
		p.out.Failovers = append(p.out.Failovers, f)
		if left := waited.left(agent.FailoverAfter); f.Spared == "" && left > 0 && !p.in.Eventually {
			p.again(left)
		} else if f.Spared == "" {
			p.failing[h.Pod.UID] = true
		}
	}
}

// outOfTouch is how long a node has been Unknown: as this leader has watched it, and before that.
type outOfTouch struct{ watched, before time.Duration }

func (o outOfTouch) left(after time.Duration) time.Duration {
	return max(after-o.watched-o.before, min(after, newLeaderPatience)-o.watched)
}

// unknownFor goes by this leader's own clock if it has seen the node turn Unknown. The time starts again when most nodes have been lost.
func (p *pass) unknownFor(h *ledger.Holder, transition time.Time) outOfTouch {
	if p.census().mostLost {
		return outOfTouch{}
	}
	c := condition{nodeUnknown, fmt.Sprint(h.Pod.UID, transition.Unix())}
	seen := cmp.Or(p.in.Memory.since[c], p.in.Now)
	p.out.Memory.since[c] = seen
	waited := outOfTouch{watched: p.in.Now.Sub(seen)}
	if seen.Equal(p.out.Memory.began) && !transition.IsZero() {
		waited.before = max(seen.Sub(transition), 0)
	}
	return waited
}

func (p *pass) failoverBrake(h *ledger.Holder) string {
	switch {
	case len(p.in.Pool.Volumes) > 0:
		return "the pool has volumes, which the old pod may still be writing to"
	case volumes.IsOnOwnVolume(h):
		return "the agent has a volume of its own, which the old pod may still be writing to"
	case p.census().mostLost:
		return "more than half of the cluster's nodes are unreachable, so the fault may be the control plane's"
	case ptr.Deref(h.Pod.DeletionGracePeriodSeconds, 1) == 0 && len(h.Pod.Finalizers) > 0:
		return "the pod has been deleted by force, and waits for its finalizers: " + strings.Join(h.Pod.Finalizers, ", ")
	}
	return ""
}

func proposeFailovers(p *pass) iter.Seq[proposal] {
	return func(yield func(proposal) bool) {
		for i, f := range p.out.Failovers {
			spare := func(why refusal) { p.out.Failovers[i].Spared = why.forHolder() }
			if p.failing[f.Holder.Pod.UID] && !yield(proposal{candidates: []Finding{f}, successor: p.copyOf(f.Holder), spare: spare}) {
				return
			}
		}
	}
}

// failoverOutlooks continues the report on each of those holders' nodes.
func (p *pass) failoverOutlooks() map[types.UID]string {
	outlooks := map[types.UID]string{}
	for _, f := range p.out.Failovers {
		outlook := fmt.Sprintf(". It fails over by itself once this has lasted %v", p.in.Pool.Find(f.Holder.Agent.Name).FailoverAfter)
		if f.Spared != "" {
			outlook = ". It does not fail over: " + f.Spared
		}
		outlooks[f.Holder.Pod.UID] = outlook
	}
	return outlooks
}
