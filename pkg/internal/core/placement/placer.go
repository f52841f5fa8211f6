package placement

import (
	"time"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

const (
	// maxRejectedNodes bounds the nodes on which one pod is found to block a reservation, before it waits.
	maxRejectedNodes = 16
	// maxShortage leaves room for the stock scheduler's text in an event of 1,024 bytes.
	maxShortage = 600
)

// Placer places pods one after another, and keeps each pool's matching from one to
// the next. It is the one consumer of its ledger's changes, and is for one goroutine.
type Placer struct {
	ledger *ledger.Ledger
	owners owners.Lookup
	rules  room.Rules

	roster *roster.Roster
	pools  map[roster.PoolKey]*poolState
	// planned is the pools that have a matching, with the latest used last.
	planned []*poolState
	// maxEntries bounds their size together.
	maxEntries int
	// takenAgents and deviceUsers are as the ledger had them at the last pod.
	takenAgents map[roster.AgentKey]bool
	deviceUsers ledger.Users
	// current is the decision whose tentative changes the matching has now.
	current *Decision
}

// NewPlacer returns a placer for a profile with those rules.
func NewPlacer(l *ledger.Ledger, lookup owners.Lookup, rules room.Rules) *Placer {
	return &Placer{ledger: l, owners: lookup, rules: rules, maxEntries: maxEntries}
}

// Place chooses the pod's pool, agent and node. It takes nothing: Reserve does.
func (p *Placer) Place(request Request) *Decision {
	d := &Decision{
		Pod:     overrides.Template(request.Pod),
		request: request,
		sets:    p.owners,
		finder:  volumes.Finder{Lookup: request.Volumes, Ledger: p.ledger},
	}
	if !p.prepareSearch(d) {
		return d
	}
	if roster.IsBorrower(request.Pod) {
		p.placeBorrower(d)
		return d
	}
	chosen, err := d.chooseAgentAndNode()
	if chosen == nil && err == nil && d.Varies {
		err = d.chooseAgentToPreemptFor(p.rules)
	}
	switch {
	case err != nil:
		d.Outcome = Failed
		d.Err = err
	case chosen == nil:
		d.Outcome = NoRoom
		p.giveUp(d)
	case p.isLedgerBehind(request, chosen.node):
		d.setWhyInPool(holderLeaving)
	default:
		d.setPlace(chosen)
	}
	return d
}

// prepareSearch finds the pod's pool, and leaves in that pool's matching only what the pod may take.
// If there is nothing to search for, it says why in d and reports false.
func (p *Placer) prepareSearch(d *Decision) (ok bool) {
	pod := d.request.Pod
	changes := p.ledger.Drain()
	p.catchUp(changes, d.request.Now)
	p.current = d

	d.Roster = p.roster
	d.Outcome = Wait
	d.search = nil
	d.reservations = p.evictionReservationsFor(pod, changes)
	if d.Pool, d.Why = PoolOf(p.roster, pod); d.Pool == nil {
		if IsUnmatched(p.roster, pod) {
			d.Outcome = Unmatched
			d.Why = ""
		}
		return false
	}
	d.poolState = p.pools[d.Pool.PoolKey]
	if roster.IsBorrower(pod) {
		if why := p.narrowToLoan(d); why != "" {
			d.setWhyInPool(why)
			return false
		}
	} else {
		p.ensurePlan(d.poolState, len(d.request.Nodes))
	}

	why := p.startSearch(d)
	if why == "" {
		why = p.applyReservations(d)
	}
	if why != "" {
		d.setWhyInPool(why)
		return false
	}
	if !d.search.flow.AnyFits() && !roster.IsBorrower(pod) {
		p.giveUp(d)
		return false
	}
	return true
}

// startSearch sets d.search, or says why the pod can take no agent now, on whatever node.
func (p *Placer) startSearch(d *Decision) (why string) {
	pod := d.request.Pod
	state := d.poolState
	if d.Pool.HasUnknownLockOuts() {
		return roster.UnknownLockOuts
	}
	if d.Pool.Frozen {
		return "its AgentPool is not in force; the status of that object says why"
	}
	requested, why := requestedAgent(d.Pool, pod)
	if why != "" {
		return why
	}
	if why := whyNoAgentIsFree(d, requested); why != "" {
		return why
	}
	state.forgetEndedHolders(d.request.Nodes)
	if len(state.endedHolders) > 0 {
		return holderLeaving
	}
	if why, retryAt := p.whyNoSpareReplica(d.request); why != "" {
		d.RetryAt = retryAt
		return why
	}

	s := &search{
		flow:        state.plan.Flow,
		pool:        d.Pool,
		nodes:       d.request.Nodes,
		pod:         pod,
		shape:       d.request.Shape,
		filters:     d.request.Filters,
		requested:   requested,
		lastClaim:   p.ledger.LastClaim,
		departureOf: p.ledger.DepartureOf,
		sampleFrom:  &state.sampleFrom,
		reader:      privacy.Reader{Pool: d.Pool.PoolKey},
	}
	d.Varies = variesByAgent(d.finder, d.Pool, pod)
	if d.Varies {
		s.variants = newVariants(p.roster, d.Pool, pod, p.owners.Set(kube.ControllerUID(pod)), d.finder, d.request.FiltersFor)
		if why := whyMountsWait(d, s.variants.mounts); why != "" {
			return why
		}
	}
	if roomChanged := s.updateMatching(state.plan, p.rules, p.ledger.Quarantine()); roomChanged {
		state.cachedShortage = ""
	}
	d.search = s
	d.uncacheable = d.Varies || requested != nil || s.shape.Opaque()
	d.RetryAt = time.Time{}
	return ""
}

// chooseAgentAndNode tries the node on which the pod has preempted others, then the places that are reserved
// for it, and then any place that blocks no other pod's reservation. It returns nil if there is none.
func (d *Decision) chooseAgentAndNode() (*choice, error) {
	if node := d.request.Pod.Status.NominatedNodeName; node != "" && !d.reservations.mustTakeOwn {
		chosen, err := d.search.placeOn(d.search.agentOn(node), node, "the pod has preempted others there")
		if err != nil {
			return nil, err
		}
		if chosen != nil && !d.rejectChoiceIfBlocksReservation(chosen) {
			return chosen, nil
		}
	}
	if chosen, err := d.takeReservedPlace(); chosen != nil || err != nil {
		return chosen, err
	}
	for range maxRejectedNodes {
		chosen, err := d.searchAllNodes()
		if chosen == nil || err != nil {
			return chosen, err
		}
		if !d.rejectChoiceIfBlocksReservation(chosen) {
			return chosen, nil
		}
	}
	return nil, nil
}

// searchAllNodes is for a pod that has no reserved place, or no longer fits it.
func (d *Decision) searchAllNodes() (*choice, error) {
	if !d.reservations.mustTakeOwn {
		return d.search.placeAnyAgent()
	}
	for _, own := range d.reservations.own {
		if chosen, err := d.search.placeAgent(d.Pool.Find(own.Agent.Name)); chosen != nil || err != nil {
			return chosen, err
		}
	}
	return nil, nil
}

// giveUp says what the free agents lack, and lets other pods have those that were freed for this one.
func (p *Placer) giveUp(d *Decision) {
	if released := p.releaseFreedAgents(d.poolState, d.request.Pod); released {
		d.RetryAt = d.request.Now
	}
	// Thousands of alike pods may ask in a row.
	shortage := d.poolState.cachedShortage
	if shortage == "" || d.uncacheable {
		shortage = d.search.describeShortage(p.ledger.HolderOf, maxShortage)
	}
	if !d.uncacheable {
		d.poolState.cachedShortage = shortage
	}
	if refused := describeRefused(d, d.search.requested); refused != "" {
		shortage += "; " + refused
	}
	d.setWhyInPool(shortage)
}
