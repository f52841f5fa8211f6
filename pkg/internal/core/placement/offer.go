package placement

import (
	"errors"
	"fmt"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/autoscaling"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// Offer is what a pod would get on a node.
type Offer struct {
	Claim      *ledger.Claim
	Assignment assignment.Assignment
	Priority   int32
	// NeedsProtection is for autoscalers. It is asked late, when a new volume has been provisioned.
	NeedsProtection func() bool
	// Overrides may be nil.
	Overrides *roster.Overrides
	Volumes   []volumes.Use
}

// ErrTaken says that the agent, a device or the room has gone since the decision.
var ErrTaken = errors.New("the agent or its place was taken while the pod was being scheduled")

// Reserve takes the agent and its devices in the ledger. The pod must already count
// against the node. The offer is nil for a pod that gets no agent. It may be repeated.
func (p *Placer) Reserve(d *Decision, node string) (*Offer, error) {
	if p.current != d {
		// A pod group reserves again after other pods have had their cycles.
		p.ledger.Unassume(d.request.Pod.UID)
		hadPool := d.Pool != nil
		canSearch := p.prepareSearch(d)
		isStillUnmatched := !hadPool && d.Outcome == Unmatched
		if !canSearch && !isStillUnmatched {
			return nil, fmt.Errorf("%w: %s", ErrTaken, d.Why)
		}
	}
	offer := p.Offer(d, node)
	if d.Pool != nil {
		if offer == nil {
			return nil, ErrTaken
		}
		if assumed := p.ledger.Assume(offer.Claim); !assumed {
			return nil, ErrTaken
		}
	}
	if p.ledger.HasReservationSince(d.reservations.version, node) {
		return nil, ErrTaken
	}
	return offer, nil
}

// Offer works out what the pod would get on a node, for the latest decision only
// and only once. It takes nothing, and returns nil if the pod would get no agent.
func (p *Placer) Offer(d *Decision, node string) *Offer {
	isCurrent := p.current == d
	p.current = nil
	if !isCurrent || d.search == nil {
		return nil
	}
	agent := d.agentToOffer(node)
	if agent == nil || !d.search.mayTake(agent) {
		return nil
	}
	devices, fits := d.search.takeDevices(agent, node, d.reservedDevices)
	if !fits {
		return nil
	}
	pod := d.request.Pod
	claim := &ledger.Claim{
		Pod:      ledger.RefTo(pod),
		Pool:     d.Pool.Name,
		Agent:    agent.Name,
		Node:     node,
		Devices:  devices,
		Needs:    agent.Needs.Hash,
		Revision: agent.Revision(),
		Owner:    kube.ControllerUID(pod),
	}
	claim.Seats = p.ledger.Seats(pod.UID, claim.AgentKey(), node, devices.Labels())
	d.finder.Carry(claim, d.volumeUses)
	if roster.IsBorrower(pod) {
		claim.Borrow(p.ledger.LastClaim(claim.AgentKey()))
	}
	claim.Locate(d.Roster)
	pool, lookup, own := d.Pool, d.finder.Lookup, volumes.OwnAmong(d.volumeUses)
	return &Offer{
		Claim:           claim,
		Assignment:      agent.Assignment(d.Pool.Name, d.search.flow.Node(node), devices),
		Priority:        agent.Priority,
		NeedsProtection: func() bool { return autoscaling.NeedsProtection(pool, agent, pod, own, lookup) },
		Overrides:       agent.Overrides,
		Volumes:         volumes.Adoptions(d.volumeUses),
	}
}

// agentToOffer returns the chosen agent if that still holds on a node, and otherwise another if the pod could have any, or nil.
func (d *Decision) agentToOffer(node string) *roster.Agent {
	var agent *roster.Agent
	if d.Agent != nil && (node == d.Node || d.Varies) {
		agent = d.Pool.Find(d.Agent.Name)
	}
	if d.Varies || d.Pod != d.request.Pod {
		// The pod counts against the node as that very agent's.
		if agent != d.Agent {
			return nil
		}
		return agent
	}
	if agent == nil || !d.search.flow.IsFree(agent.Name) {
		return d.search.agentOn(node)
	}
	return agent
}
