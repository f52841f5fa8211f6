package placement

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/agentrequest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/overrides"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// A borrower is placed in a pool of its own, which has only its agent. It goes to the devices that the agent had last or
// nowhere, since it may be about to write firmware to one. It never preempts.

// narrowToLoan puts that pool in place of the decision's, or says why the agent is not free.
func (p *Placer) narrowToLoan(d *Decision) (why string) {
	loan, _ := agentrequest.LoanOf(p.roster, d.request.Pod) // the pod has a pool, so that has passed
	d.Pool = loan.Pool.Lending(loan.Agent)
	if p.takenAgents[loan.Key()] {
		return fmt.Sprintf("this pod borrows %s once its holder has been evicted; kubectl agents explain %[1]s says what holds that up", loan.Agent.Name)
	}
	d.poolState = &poolState{declared: d.Pool, endedHolders: d.poolState.endedHolders}
	p.makePlan(d.poolState)
	return ""
}

func (p *Placer) placeBorrower(d *Decision) {
	s := d.search
	last := p.ledger.LastClaim(d.Pool.Agent(s.requested.Name))
	declared := p.roster.Pool(d.Pool.PoolKey).FindEvenIfDisabled(s.requested.Name)
	chosen, why, err := s.placeLoan(declared.Mounts(), last, p.ledger.HolderOf)
	switch {
	case err != nil:
		d.Outcome = Failed
		d.Err = err
	case chosen == nil:
		d.setWhyInPool("this pod cannot borrow " + s.requested.Name + ": " + why)
	case d.rejectChoiceIfBlocksReservation(chosen):
		d.setWhyInPool("this pod would take the place that is kept for another agent")
	default:
		d.setPlace(chosen)
	}
}

// placeLoan takes the agent's mounts, and its last claim, which may be nil. If there is no place, it says why.
func (s *search) placeLoan(mounts roster.Mounts, last *ledger.Claim, holders holderOf) (chosen *choice, why string, err error) {
	agent := s.requested
	if why := overrides.MountClash(s.pod, mounts); why != "" {
		return nil, why, nil
	}
	if s.wouldAdoptVolume(agent) {
		return nil, "its volume is being restored, and a borrower adopts none", nil
	}
	if last != nil {
		chosen, err = s.placeOn(agent, last.Node, "the agent ran there last")
	}
	// After an edit of its devices, those are no longer the agent's.
	if last != nil && len(last.Devices) > 0 && agent.Needs.ServedBy(last.Devices) {
		if why = s.whyNotOnDevices(chosen, last, holders); why != "" {
			return nil, why, err
		}
	}
	if chosen == nil && err == nil {
		chosen, err = s.placeAgent(agent)
	}
	if chosen == nil && err == nil {
		why = Summarize(s.verdictsFor(agent, holders)).Text
	}
	return chosen, why, err
}

func (s *search) wouldAdoptVolume(agent *roster.Agent) bool {
	return s.variants != nil && slices.ContainsFunc(s.variants.of(agent).uses, func(use volumes.Use) bool { return use.Restoring != nil })
}

// whyNotOnDevices takes the choice of the claim's node, or nil if that was refused. It returns "" if the pod would get the claim's devices there.
func (s *search) whyNotOnDevices(chosen *choice, last *ledger.Claim, holders holderOf) string {
	if chosen == nil {
		return s.whyNotOn(last.Node, holders)
	}
	defer s.flow.Checkpoint()()
	given, _ := s.takeDevices(s.requested, last.Node, last.Devices.Labels())
	var lacking []string
	for _, request := range s.requested.Needs.Devices {
		for _, device := range last.Devices[request.Name] {
			// It may go without an optional device, but must not get another in its place.
			isLeftOut := request.Optional && len(given[request.Name]) == 0
			if !isLeftOut && !slices.Contains(given[request.Name], device) {
				lacking = append(lacking, device.ID)
			}
		}
	}
	if len(lacking) == 0 {
		return ""
	}
	return "the agent had " + strings.Join(lacking, " and ") + " on " + last.Node + ", which is gone or taken, and a borrower gets no other device"
}

func (s *search) whyNotOn(node string, holders holderOf) string {
	for _, verdict := range s.verdictsFor(s.requested, holders) {
		switch {
		case len(verdict.Nodes) == 0:
			return verdict.Text
		case slices.Contains(verdict.Nodes, node) && verdict.Kind != room.Fits:
			return "the agent's node " + node + " " + verdict.Text
		}
	}
	return "the agent's node " + node + " is gone, or no longer suits it"
}

// Lend says whether a borrower would get a holder's node and devices if the holder left. It takes nothing.
func (w *WhatIf) Lend(holder *ledger.Holder, borrower *corev1.Pod) Result {
	declared := w.plan.Pool.Find(holder.Agent.Name)
	pool := w.plan.Pool.Lending(declared)
	lending := *w
	lending.plan = room.NewPlan(pool, w.holdings.Roster().DeviceKinds)
	for device, users := range w.holdings.HeldDevices() {
		lending.plan.Flow.SetUsers(device, users)
	}
	move := MoveOf(holder, borrower)
	defer lending.removeHolder(move)()
	s := lending.newSearch(borrower)
	s.requested = pool.Agents[0]
	s.downNodes = w.downNodes
	held := &ledger.Claim{Node: move.From, Devices: holder.Devices}
	chosen, why, err := s.placeLoan(declared.Mounts(), held, lending.holdersWithout(move))
	switch {
	case err != nil:
		return Result{Answer: Unknown, Why: err.Error()}
	case chosen == nil:
		return Result{Answer: NoFit, Why: why}
	case chosen.node != move.From:
		return Result{Answer: NoFit, Why: s.whyNotOn(move.From, lending.holdersWithout(move))}
	}
	return Result{Answer: Fits}
}
