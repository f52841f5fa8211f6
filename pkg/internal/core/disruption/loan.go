package disruption

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/agentrequest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
)

// Borrowed is the cause for a holder whose agent a Job's pod asks to borrow.
const Borrowed Cause = "Borrowed"

// loan reserves the holder's own place for its successor, so that the agent comes back. The borrower has that place first.
// It is asked for, so OnDelete does not hold it back.
var loan = &method{
	cause:      Borrowed,
	needsTurn:  true,
	needsPlace: true,
	propose:    proposeLoans,
}

// waitingBorrowers returns, by agent, those that could be bound now, the oldest first.
func waitingBorrowers(p *pool) map[string][]*corev1.Pod {
	byAgent := map[string][]*corev1.Pod{}
	for _, pod := range slices.SortedFunc(slices.Values(p.View.Borrowers), kube.OlderFirst) {
		asked, why := agentrequest.LoanOf(p.View.Roster, pod)
		if why == "" && asked.Pool.PoolKey == p.Declared.PoolKey && pod.DeletionTimestamp == nil && !kube.IsPodGated(pod) {
			byAgent[asked.Agent.Name] = append(byAgent[asked.Agent.Name], pod)
		}
	}
	return byAgent
}

func hasUID(uid types.UID) func(*corev1.Pod) bool {
	return func(pod *corev1.Pod) bool { return pod.UID == uid }
}

// advanceLoans gives a place to its successor once the borrower has ended, or has not taken the agent in time.
// Nobody is evicted for that pod again, since whatever has kept it from being bound may last.
func advanceLoans(p *pass) {
	p.record.Unlent = slices.DeleteFunc(slices.Clone(p.record.Unlent), func(uid types.UID) bool {
		return !slices.ContainsFunc(p.pool.View.Borrowers, hasUID(uid))
	})
	for _, agent := range p.outages.agents() {
		borrower := p.outages.byAgent[agent].Borrower
		phase := p.outages.phaseOf(agent)
		if borrower == "" || phase == outage.Lent || phase == outage.Pending {
			continue
		}
		isWaiting := slices.ContainsFunc(p.pool.borrowers[agent], hasUID(borrower))
		isLate := phase == outage.Starting || (phase == outage.Free && p.timers.hasLasted(timerKey{borrowerLate, string(borrower)}, successorPatience))
		if p.pool.View.Assumed[borrower] || (isWaiting && !isLate) {
			continue
		}
		if isWaiting {
			p.record.Unlent = append(p.record.Unlent, borrower)
		}
		p.outages.step(agent, outage.LoanEnded{})
	}
}

// findLoans adds to what else may be due for a holder.
func findLoans(p *pass) {
	for _, agent := range slices.Sorted(maps.Keys(p.pool.borrowers)) {
		holder := p.pool.Holder(agent)
		if holder == nil || holder.Borrows() || p.pool.isLeaving(holder) || p.pool.agentOf(holder) == nil {
			continue
		}
		finding := loan.newFinding(holder, "Pod "+p.pool.borrowers[agent][0].Name+" asks to borrow "+agent)
		finding.Spared = whyIrreplaceable(holder)
		if finding.Spared == "" && p.pool.isOutOfReach(holder) {
			finding.Spared = "its node is unreachable, so the pod would not stop"
		}
		p.drifted = append(p.drifted, finding)
	}
}

func proposeLoans(p *pass, m *method) iter.Seq[proposal] {
	return func(yield func(proposal) bool) {
		for _, finding := range p.findingsOf(m) {
			if finding.Spared != "" {
				continue
			}
			borrower, whyNone := chooseBorrower(p, finding.Holder)
			if borrower == nil {
				finding.Spared = whyNone
				continue
			}
			finding.Why = "Pod " + borrower.Name + " asks to borrow " + finding.Holder.Agent.Name
			if !yield(proposeLoan(p, finding, borrower)) {
				return
			}
		}
	}
}

// chooseBorrower returns the oldest that would get the holder's place. Otherwise it says why the oldest would not.
func chooseBorrower(p *pass, holder *ledger.Holder) (_ *corev1.Pod, why string) {
	for _, borrower := range p.pool.borrowers[holder.Agent.Name] {
		if slices.Contains(p.record.Unlent, borrower.UID) {
			why = cmp.Or(why, "an earlier holder was evicted for that pod, which was then not bound; its events say why. Delete the pod to try again")
			continue
		}
		result := p.places.whatIf().Lend(holder, borrower)
		if result.Answer == placement.Fits {
			return borrower, ""
		}
		why = cmp.Or(why, "that pod could not take its place ("+result.Why+")")
		p.timers.watchForRoom()
	}
	return nil, why
}

func proposeLoan(p *pass, finding *Finding, borrower *corev1.Pod) proposal {
	successor := p.pool.nextPod(finding.Holder)
	move := placement.MoveOf(finding.Holder, successor)
	move.Node = move.From
	move.Devices = move.Held
	move.Only = true
	move.Borrower = borrower.UID
	return proposal{
		candidates: []Finding{*finding},
		successor:  successor,
		move:       &move,
		onNoPlace: func(why refusal) {
			why.why = cmp.Or(why.why, "its next pod would not fit its present place")
			finding.Spared = "it would not come back after the loan: " + why.forHolder()
		},
	}
}
