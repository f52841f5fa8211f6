package disruption

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

const (
	// maxAttempts keeps Record.Moves small.
	maxAttempts = 200
	// slowestRecheck is for room that other workloads' pods give up, since those are not watched.
	slowestRecheck = time.Minute
)

// rebalanceCauses is in order of precedence.
var rebalanceCauses = []Cause{Stranded, NodeChanged, BetterPlace}

// opportunity is a move that would help.
type opportunity struct {
	Finding
	// key is the same for as long as the reason lasts.
	key  string
	move placement.Move
	// stranded is the agent that the move makes way for.
	stranded string
}

func (p *pass) opportunities(cause Cause, wanted func(agent string) bool) iter.Seq[opportunity] {
	switch cause {
	case Stranded:
		return p.chains(wanted)
	case NodeChanged:
		return p.eachMovable(wanted, p.nodeChange)
	}
	return p.eachMovable(wanted, p.betterPlace)
}

func (p *pass) rebalances(cause Cause) bool {
	return slices.Contains(p.in.Pool.Rebalance, configv1.RebalanceReason(cause))
}

// proposeMoves times each reason to rebalance, and proposes the moves whose reasons have lasted.
func proposeMoves(p *pass) iter.Seq[proposal] {
	return func(yield func(proposal) bool) {
		if len(p.in.Pool.Rebalance) == 0 {
			return
		}
		p.out.WatchesNodes = true
		if p.census().mostLost {
			return
		}
		if !p.isAtRest() {
			p.holdTimers()
			return
		}
		for _, cause := range slices.DeleteFunc(slices.Clone(rebalanceCauses), func(cause Cause) bool { return !p.rebalances(cause) }) {
			for o := range p.opportunities(cause, func(string) bool { return true }) {
				if p.isDue(o) && !yield(p.proposalFor(o)) {
					return
				}
			}
		}
	}
}

// isAtRest reports whether nothing is under way in the pool that may yet give an agent a place, or take one.
func (p *pass) isAtRest() bool {
	if p.binding || len(p.out.Evict) > 0 || len(p.awaiting()) > 0 || slices.ContainsFunc(p.holders, func(h *ledger.Holder) bool { return p.leaving(h) && !p.stuck(h) }) {
		return false
	}
	i := slices.IndexFunc(p.holders, func(h *ledger.Holder) bool { return !p.leaving(h) })
	return i >= 0 && !p.yields(p.copyOf(p.holders[i]))
}

// holdTimers keeps the time of the reasons that this pass cannot look at.
func (p *pass) holdTimers() {
	for c, since := range p.in.Memory.since {
		if c.kind == worthMoving {
			p.out.Memory.since[c] = since
		}
	}
}

func (p *pass) isDue(o opportunity) bool {
	begun := o.stranded != "" && slices.ContainsFunc(slices.Collect(maps.Values(p.out.Record.Moves)), func(a Attempt) bool { return a.For == o.stranded })
	if !p.lasted(condition{worthMoving, o.key}, p.in.Pool.RebalanceAfter) && !begun {
		p.wait("a reason to rebalance has yet to last for rebalanceAfter")
		return false
	}
	// A chain is worked out for the cluster as it is, so it goes alone.
	chained := slices.ContainsFunc(p.out.Evict, func(e Eviction) bool { return e.Cause == Stranded })
	return !chained && (len(p.out.Record.Moves) < maxAttempts || p.counted(o.Holder)) && (o.move.Node == "" || p.isSteady(o.move.Node))
}

func (p *pass) proposalFor(o opportunity) proposal {
	if o.move.Among != nil {
		o.move.Among = slices.DeleteFunc(slices.Clone(o.move.Among), func(node string) bool { return !p.isSteady(node) })
	}
	return proposal{candidates: []Finding{o.Finding}, successor: o.move.Successor, move: &o.move, made: func(place *ledger.Reservation) {
		p.out.Evict[len(p.out.Evict)-1].Why = o.why(place.Node)
		attempt := Attempt{Pod: place.Holder, Node: place.Node, Devices: place.Devices, For: o.stranded, Conditions: p.world()}
		if o.stranded != "" {
			attempt.Holders = len(p.holders)
		}
		p.out.Record.Moves[place.Agent.Name] = attempt
	}}
}

// why is the reason for a move to that node, as a sentence.
func (o opportunity) why(node string) string {
	agent, from := o.Holder.Agent.Name, o.Holder.Pod.Spec.NodeName
	switch {
	case o.Cause != BetterPlace:
		return o.Why
	case node == from:
		return fmt.Sprintf("Node %s has an optional device free that %s lacks", node, agent)
	}
	return fmt.Sprintf("Node %s suits the preferences of %s and of the pods better than %s does", node, agent, from)
}

// judgeMoves forgets the moves that have helped, and those that may be tried again since something has changed.
func (p *pass) judgeMoves() {
	maps.DeleteFunc(p.out.Record.Moves, func(agent string, a Attempt) bool {
		switch h := p.holder(agent); {
		case h != nil && h.Pod.UID == a.Pod && p.leaving(h):
			return false
		case h != nil && h.Pod.UID == a.Pod:
			return !p.counted(h)
		case a.For != "" && (p.holder(a.For) != nil || len(p.holders) > a.Holders):
			return true
		case a.For == "" && h != nil && h.Pod.Spec.NodeName == a.Node && sets.New(h.Devices.Labels()...).HasAll(a.Devices...):
			return true
		}
		return a.Conditions != p.world() && !p.in.RosterMayBeStale
	})
}

// movable returns the holders that may be replaced to rebalance, in roster order.
func (p *pass) movable() []*ledger.Holder {
	drifted, rollingOut := sets.New[types.UID](), map[types.UID]bool{}
	for _, f := range p.out.Findings {
		drifted.Insert(f.Holder.Pod.UID)
	}
	return slices.DeleteFunc(slices.Clone(p.holders), func(h *ledger.Holder) bool {
		owner, node := kube.ControllerUID(h.Pod), p.in.Cluster.Node(h.Pod.Spec.NodeName)
		if _, known := rollingOut[owner]; !known {
			family, _ := owners.OfPod(p.in.Cluster, h.Pod)
			rollingOut[owner] = family != nil && family.Newest().UID != owner
		}
		attempt, tried := p.out.Record.Moves[h.Agent.Name]
		return p.in.Pool.Find(h.Agent.Name) == nil || p.leaving(h) || drifted.Has(h.Pod.UID) || p.budget.evicting[h.Pod.UID] || rollingOut[owner] ||
			node == nil || kube.IsNodeDown(node) || (tried && attempt.Pod != h.Pod.UID) || p.spared(Finding{Holder: h, Cause: Stranded}, false) != "" ||
			!metav1.HasAnnotation(h.Pod.ObjectMeta, assignment.AssignmentKey) // a plan has made it up
	})
}

func (p *pass) eachMovable(wanted func(agent string) bool, examine func(*ledger.Holder) (opportunity, bool)) iter.Seq[opportunity] {
	return func(yield func(opportunity) bool) {
		for _, h := range p.movable() {
			if !wanted(h.Agent.Name) {
				continue
			}
			if o, found := examine(h); found && !yield(o) {
				return
			}
		}
	}
}

// recheckRoom asks for another decision, since room may have been given up by then.
func (p *pass) recheckRoom() { p.again(min(max(p.in.Pool.RebalanceAfter, recheck), slowestRecheck)) }

func (p *pass) betterPlace(h *ledger.Holder) (o opportunity, found bool) {
	if !h.Ready() {
		return o, false
	}
	p.recheckRoom()
	o = opportunity{Finding: Finding{Holder: h, Cause: BetterPlace}, key: string(h.Pod.UID)}
	o.move, found = p.whatIf().Better(h, func() *corev1.Pod { return p.copyOf(h) })
	return o, found
}

// nodeChange replaces a holder on its own node.
func (p *pass) nodeChange(h *ledger.Holder) (o opportunity, found bool) {
	agent, node := p.in.Pool.Find(h.Agent.Name), p.in.Cluster.Node(h.Pod.Spec.NodeName)
	var changes, added []string
	if nodeParams := agent.NodeParams(); len(nodeParams) > 0 {
		now := agent.Assignment(p.in.Pool.Name, node, nil).Params
		for _, name := range slices.Sorted(maps.Keys(nodeParams)) {
			if had := h.Pod.Annotations[assignment.ParamPrefix+name]; had != now[name] {
				changes = append(changes, fmt.Sprintf("its param %s has gone from %q to %q", name, had, now[name]))
			}
		}
	}
	if slices.ContainsFunc(agent.Needs.Devices, func(d roster.Device) bool { return d.All && len(d.On(node)) > len(h.Devices[d.Name]) }) {
		p.recheckRoom()
		if added = p.whatIf().NewDevices(h, node); len(added) > 0 {
			changes = append(changes, "it can now have "+text.JoinLimit(added, 3))
		}
	}
	if len(changes) == 0 {
		return o, false
	}
	why := fmt.Sprintf("Node %s has changed for %s: %s", node.Name, agent.Name, strings.Join(changes, ", and "))
	o = opportunity{Finding: Finding{Holder: h, Cause: NodeChanged, Why: why}, key: string(h.Pod.UID) + why, move: placement.MoveOf(h, p.copyOf(h))}
	o.move.Among, o.move.Worth = []string{node.Name}, func(_ string, devices roster.Grant) bool {
		return sets.New(devices.Labels()...).HasAll(slices.Concat(h.Devices.Labels(), added)...)
	}
	return o, true
}
