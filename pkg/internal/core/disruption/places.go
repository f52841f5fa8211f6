package disruption

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// freeAgentPatience is how long a pod gets to take a free agent that has a place, before evictions go on without it.
	freeAgentPatience = 15 * time.Second
	// maxAsked bounds the nodes that one pass asks about in vain, twice over: see mayAsk.
	maxAsked = 50_000
	// minQuestions is how many holders that allows for, however large the cluster.
	minQuestions = 10
)

// places is what a pass knows about where agents can go.
type places struct {
	whatIf *placement.WhatIf
	// allowance is how many holders may be asked about in vain, and refused how many have been.
	allowance, refused int
	// unasked is set if a holder has yet to be asked about in this round.
	unasked bool
	// yielding is nil until it has been worked out.
	yielding *bool
	// expecting is set once the what-if knows which other agents have to move.
	expecting bool
	// assigned is the waiting pods that stand for a kept place.
	assigned map[types.UID]bool
}

type question struct {
	holder types.UID
	cause  Cause
}

// refusal is why a holder has no place for its successor. It is zero if it has not been asked about.
type refusal struct {
	answer placement.Answer
	why    string
	round  int
}

func (r refusal) forHolder() string {
	if r.answer == placement.Unknown {
		return "it is not known whether the agent would have anywhere to run (" + r.why + ")"
	}
	return "the agent would have nowhere to run (" + r.why + ")"
}

// whatIf returns the pool's what-if, in which the places that are kept are taken.
func (p *pass) whatIf() *placement.WhatIf {
	if p.places.whatIf == nil {
		p.places.whatIf = placement.NewWhatIf(p.in.Pool, p.in.View, p.in.Cluster, p.in.Cluster.Simulate)
		p.places.allowance = max(maxAsked/max(p.places.whatIf.Nodes(), 1), minQuestions)
		p.verifyPlaces()
	}
	return p.places.whatIf
}

func (p *pass) copyOf(h *ledger.Holder) *corev1.Pod {
	return placement.NextPod(p.in.Cluster, h.Pod)
}

// findPlace returns the place of a holder's successor, or nil and why there is none.
func (p *pass) findPlace(f Finding, proposal proposal) (*ledger.Reservation, refusal) {
	successor, q := proposal.successor, question{f.Holder.Pod.UID, f.Cause}
	move := ptr.Deref(proposal.move, placement.MoveOf(f.Holder, successor))
	move.Handover = f.Cause == Handover
	if !move.Only {
		p.recallPlace(&move)
	}
	result := placement.Result{Answer: placement.NoFit, Why: cmp.Or(p.misdirected(successor), p.unmade(successor, f.Cause))}
	if result.Why == "" {
		if move.Node == "" && (p.yields(successor) || !p.mayAsk(q)) {
			return nil, p.remember(q, p.in.Memory.refusals[q])
		}
		p.expectMovers()
		if result = p.whatIf().Move(move); result.Answer == placement.Fits {
			return &result.Place, refusal{}
		}
		p.places.refused++
	}
	return nil, p.remember(q, refusal{result.Answer, result.Why, p.out.Memory.round})
}

// recallPlace puts the place that is on record for a holder's successor into the question.
func (p *pass) recallPlace(move *placement.Move) {
	if outage := p.out.Record.Outages[move.Agent.Name]; outage.Pod == move.Holder && outage.Place != nil {
		move.Node, move.Devices = outage.Place.Node, outage.Place.Devices
	}
}

// misdirected says why a successor would not come to this pool, or returns "".
func (p *pass) misdirected(successor *corev1.Pod) string {
	switch pools := p.in.View.Roster.Selecting(successor); {
	case len(pools) == 0:
		return "no pool selects the pod that would replace this one"
	case len(pools) > 1:
		return fmt.Sprintf("pools %s and %s both select the pod that would replace this one", pools[0].Name, pools[1].Name)
	case pools[0].PoolKey != p.in.Pool.PoolKey:
		return "the pod that would replace this one belongs to pool " + pools[0].Name
	}
	return ""
}

// unmade says why a holder's successor would not be created, or returns "". A new revision's pod is there already.
func (p *pass) unmade(successor *corev1.Pod, cause Cause) string {
	if set := p.in.Cluster.Set(kube.ControllerUID(successor)); set != nil && cause != Handover {
		for _, c := range set.Status.Conditions {
			if c.Type == appsv1.ReplicaSetReplicaFailure && c.Status == corev1.ConditionTrue {
				// The server's message begins with the name of the pod, which differs each time.
				_, why, _ := strings.Cut(c.Message, "is forbidden: ")
				return "ReplicaSet " + set.Name + " cannot create pods: " + cmp.Or(why, c.Message)
			}
		}
	}
	return ""
}

func (p *pass) remember(q question, r refusal) refusal {
	if r != (refusal{}) {
		p.out.Memory.refusals[q] = r
		p.watchCluster()
	}
	return r
}

// recall keeps reporting a holder that had no place when it last had a turn.
func (p *pass) recall(proposal proposal) {
	var last refusal
	for _, f := range proposal.candidates {
		q := question{f.Holder.Pod.UID, f.Cause}
		last = p.remember(q, p.in.Memory.refusals[q])
	}
	if last != (refusal{}) && proposal.handover == nil && proposal.spare != nil {
		proposal.spare(last)
	}
}

// mayAsk keeps a pass short when thousands of holders have nowhere to go. The first
// few are asked about in every pass, and the rest a few at a time, once in each round.
func (p *pass) mayAsk(q question) bool {
	if p.in.Eventually || p.places.refused < max(p.places.allowance, 1) {
		return true
	}
	if last, known := p.in.Memory.refusals[q]; known && last.round == p.out.Memory.round {
		return false
	}
	if p.places.refused < 2*p.places.allowance {
		return true
	}
	p.places.unasked = true
	p.again(0)
	return false
}

// yields reports whether evictions wait for a removed agent's holder to go, or for a pod
// that is about to take a free agent. Until then it is not known which places are left.
// They do not wait for ever: the one may be stuck, and the other may never be made.
func (p *pass) yields(like *corev1.Pod) bool {
	if p.places.yielding == nil {
		why := ""
		switch {
		case p.in.Eventually:
		case slices.ContainsFunc(p.holders, p.removing):
			why = "the holder of a removed agent is stopping"
		case p.hasFreeAgent() && slices.ContainsFunc(p.coming(like), func(pod *corev1.Pod) bool { return p.whatIf().HasPlace(pod, "") == placement.Fits }):
			why = "a pod is about to take a free agent"
		}
		p.places.yielding = new(why != "" && !p.lasted(condition{kind: arriving}, freeAgentPatience))
		if *p.places.yielding {
			p.wait(why)
		}
	}
	return *p.places.yielding
}

func (p *pass) removing(h *ledger.Holder) bool {
	return p.in.Pool.Find(h.Agent.Name) == nil && (p.leaving(h) || p.budget.evicting[h.Pod.UID]) && !p.stuck(h)
}

func (p *pass) hasFreeAgent() bool {
	return slices.ContainsFunc(p.in.Pool.Agents, func(agent *roster.Agent) bool {
		return !p.in.View.Agents[p.in.Pool.Agent(agent.Name)] && p.out.Record.Outages[agent.Name].Place == nil
	})
}

// coming returns pods like those that wait or are about to be made, beyond those for which places are kept.
func (p *pass) coming(like *corev1.Pod) []*corev1.Pod {
	spoken := 0
	for agent, outage := range p.out.Record.Outages {
		if outage.Place != nil && !p.stays(agent) {
			spoken++
		}
	}
	family, _ := owners.OfPod(p.in.Cluster, like)
	if family == nil {
		if len(p.waiting) > spoken {
			return p.takers()
		}
		return nil
	}
	others := slices.DeleteFunc(p.takers(), func(pod *corev1.Pod) bool {
		_, related := p.survey(family).Holders[kube.ControllerUID(pod)]
		return related
	})
	wanted := family.Replicas()
	if family.Deployment.Name == p.in.Pool.Deployment && !p.in.Pool.Placeable {
		wanted = max(wanted, len(p.in.Pool.Agents))
	}
	if p.survey(family).Held+spoken < wanted {
		return append(others, like)
	}
	return others
}

// expectMovers keeps one agent from taking the only place of another that has to move.
func (p *pass) expectMovers() {
	if p.places.expecting {
		return
	}
	p.places.expecting = true
	for _, f := range p.out.Findings {
		if f.Cause == Outdated && f.Spared == "" && !p.suits(f.Holder) {
			p.whatIf().Expect(f.Holder.Agent.Name)
		}
	}
}
