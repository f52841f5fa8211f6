package disruption

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
)

// longOutage is when an agent that holds up other work is reported.
const longOutage = time.Minute

// notices is what a decision has to say.
type notices struct {
	reports []Report
	waits   []string
}

func (n *notices) report(report Report) { n.reports = append(n.reports, report) }

func (n *notices) reportOnce(report Report) {
	if !slices.Contains(n.reports, report) {
		n.report(report)
	}
}

// wait notes why an eviction is not made now.
func (n *notices) wait(why string) {
	if !slices.Contains(n.waits, why) {
		n.waits = append(n.waits, why)
	}
}

func reportDrift(p *pass) {
	for _, finding := range p.drifted {
		report := Report{Kind: AboutSpared, Holder: finding.Holder}
		if finding.method.hardwareOutlook != nil {
			report.Kind = AboutHardware
		}
		switch {
		case finding.Spared != "":
			report.Note = finding.Why + ". It is not evicted: " + finding.Spared
		case finding.method.hardwareOutlook != nil:
			report.Note = finding.Why + ". " + finding.method.hardwareOutlook(p.pool.Declared)
		default:
			continue
		}
		p.notices.report(report)
	}
}

// reportWhatHoldsUpTurns names the agents for which other evictions have long been waiting.
func reportWhatHoldsUpTurns(p *pass) {
	if !p.budget.isExceeded {
		return
	}
	for _, holder := range p.wave.relapsedHolders() {
		reportRelapse(p, holder)
	}
	if turns := p.budget.agentsWithTurns(); len(turns) > 0 {
		reportLongOutage(p, slices.MinFunc(turns, func(a, b string) int {
			return cmp.Or(cmp.Compare(p.outages.byAgent[a].Since, p.outages.byAgent[b].Since), cmp.Compare(a, b))
		}))
	}
}

func reportRelapse(p *pass, holder *ledger.Holder) {
	if p.wave.probationOf(holder) != noProbation {
		reportProbation(p, holder)
		return
	}
	// It may only be starting, unless its epoch is no time at all.
	placedAt := time.UnixMilli(holder.Epoch)
	if !placedAt.After(p.pool.state.Now) && !p.timers.hasCome(placedAt.Add(longOutage)) {
		return
	}
	p.notices.report(Report{Holder: holder, Note: fmt.Sprintf(
		"Other holders wait to be replaced, since %s has the edit and has not stayed Ready, and update.maxUnavailable is %d", holder.Agent.Name, p.pool.Declared.MaxUnavailable)})
}

func reportLongOutage(p *pass, agent string) {
	// A holder that is due to fail over keeps its turn, whether or not its eviction is still being tried.
	if !p.outages.hasBegun(agent) && !p.outages.holderOf(agent).FailingOver {
		return // the controller reports the refusal
	}
	holder := p.pool.Holder(agent)
	if holder != nil && holder.Borrows() {
		p.notices.report(Report{Holder: holder, Agent: agent, Note: fmt.Sprintf(
			"Other holders wait to be replaced until pod %s has ended, since it has borrowed %s and update.maxUnavailable is %d", holder.Pod.Name, agent, p.pool.Declared.MaxUnavailable)})
		return
	}
	if holder != nil && p.wave.probationOf(holder) != noProbation {
		reportProbation(p, holder)
		return
	}
	if p.timers.hasCome(time.Unix(p.outages.byAgent[agent].Since, 0).Add(longOutage)) {
		p.notices.report(Report{Holder: holder, Agent: agent, Note: fmt.Sprintf(
			"Other holders wait to be replaced, since %s has not been Ready again after its turn and update.maxUnavailable is %d", agent, p.pool.Declared.MaxUnavailable)})
	}
}

// reportProbation says nothing of a holder that only has yet to reach update.minReady.
func reportProbation(p *pass, holder *ledger.Holder) {
	if p.wave.probationOf(holder) == restarted {
		p.notices.report(Report{Holder: holder, Note: fmt.Sprintf(
			"Other holders wait to be replaced, since %s has restarted with the edit, and update.maxUnavailable is %d. "+
				"It counts as down until it has run for ten minutes. If the edit has broken it, undo the edit. If it restarts anyway, set update.minReady to 0s",
			holder.Agent.Name, p.pool.Declared.MaxUnavailable)})
	}
}

func reportBlockedRollout(p *pass, family *owners.Family, why string) {
	p.notices.report(Report{Deployment: family.Deployment, Note: fmt.Sprintf(
		"Revision %d of Deployment %s cannot roll out: %s", owners.Revision(family.Deployment), family.Deployment.Name, why)})
}

// reportUnreadyNewHolders names, for each Deployment that has old pods left, a new holder that has long not been Ready. Neither the
// Deployment nor a handover goes on without it.
func reportUnreadyNewHolders(p *pass) {
	reported := sets.New[types.UID]()
	for _, holder := range p.pool.Holders {
		if holder.Ready() || p.pool.isLeaving(holder) {
			continue
		}
		set := kube.ControllerUID(holder.Pod)
		family := p.pool.familyOf(holder.Pod)
		if family == nil || len(family.Sets) < 2 || family.Newest().UID != set {
			continue
		}
		rollout := p.pool.rolloutOf(family)
		hasOldHolders := rollout.Held > len(rollout.Holders[set])
		if hasOldHolders && p.timers.hasLasted(timerKey{newHolderUnready, string(holder.Pod.UID)}, longOutage) && !reported.Has(set) {
			reported.Insert(set)
			reportBlockedRollout(p, family, "its pod "+holder.Pod.Name+", which holds "+holder.Agent.Name+", is not Ready. Fix the pod template, or run kubectl rollout undo")
		}
	}
}

// reportIdleRollouts says what each rollout that has long stood still waits for, where that is not the scheduler.
func reportIdleRollouts(p *pass) {
	seen := sets.New[types.UID]()
	for _, holder := range p.pool.Holders {
		set := kube.ControllerUID(holder.Pod)
		if seen.Has(set) || p.pool.isLeaving(holder) {
			continue
		}
		seen.Insert(set)
		family := p.pool.familyOf(holder.Pod)
		if family == nil || len(family.Sets) < 2 || family.Newest().UID == set || seen.Has(family.Deployment.UID) {
			continue
		}
		seen.Insert(family.Deployment.UID)
		rollout := p.pool.rolloutOf(family)
		progress := fmt.Sprint(family.Newest().UID, len(rollout.Holders[family.Newest().UID]))
		if why := rollout.WhyIdle(); why != "" && p.timers.hasLasted(timerKey{rolloutIdle, progress}, longOutage) {
			reportBlockedRollout(p, family, why)
		}
	}
}
