package disruption

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/replicas"
)

// maxTries bounds the failed handovers of one revision, however often nodes change.
const maxTries = 3

// proposeHandovers frees an agent for each Deployment whose rollout cannot go on
// without one. A surge pod gets no agent while the old pod holds it, and the
// Deployment removes no old pod until a new one is available.
func proposeHandovers(p *pass) iter.Seq[proposal] {
	for name, block := range p.out.Record.Blocked {
		if family := p.in.Cluster.Named(p.in.Pool.Namespace, name); family == nil || owners.Revision(family.Deployment) != block.Revision {
			delete(p.out.Record.Blocked, name)
		}
	}
	return func(yield func(proposal) bool) {
		seen := map[types.UID]bool{}
		for _, pod := range p.waiting {
			owner := kube.ControllerUID(pod)
			if seen[owner] || !kube.WasFoundUnschedulable(pod) {
				continue
			}
			seen[owner] = true
			family, _ := owners.OfPod(p.in.Cluster, pod)
			if family == nil || len(family.Sets) < 2 || family.Newest().UID != owner || p.binding || !p.survey(family).Stuck() {
				continue
			}
			if proposed, ok := p.unstick(p.survey(family), pod); ok && !yield(proposed) {
				return
			}
		}
	}
}

func (p *pass) unstick(r *replicas.Rollout, newPod *corev1.Pod) (proposed proposal, ok bool) {
	old, family := p.oldHolders(r), r.Family
	if len(old) == 0 || p.handingOver(r) {
		return proposed, false
	}
	if why := p.forbidden(family); why != "" {
		// The new pod may yet take a free agent, and the rollout go on.
		if !p.yields(newPod) {
			p.blocked(family, why)
		}
		return proposed, false
	}
	revision := owners.Revision(family.Newest())
	proposed = proposal{
		successor: newPod,
		handover:  &Revision{Deployment: family.Deployment.Name, Revision: revision, Holders: len(r.Holders[family.Newest().UID])},
		spare: func(why refusal) {
			if why.answer == placement.Unknown {
				p.blocked(family, "it is not known whether its pod would fit any node ("+why.why+")")
			} else {
				p.blocked(family, "its pod would fit no node of any agent that an old pod holds ("+why.why+"). Fix the pod template, or run kubectl rollout undo")
			}
		},
	}
	for _, h := range old {
		why := fmt.Sprintf("Revision %d of Deployment %s takes %s over", revision, family.Deployment.Name, h.Agent.Name)
		proposed.candidates = append(proposed.candidates, Finding{Holder: h, Cause: Handover, Why: why})
	}
	return proposed, true
}

// oldHolders puts first the one whose eviction is under way, then those that are
// not Ready, and then the least important, which a bad image harms least.
func (p *pass) oldHolders(r *replicas.Rollout) []*ledger.Holder {
	var old []*ledger.Holder
	for _, h := range slices.Backward(p.holders) {
		owner := kube.ControllerUID(h.Pod)
		if _, related := r.Holders[owner]; related && owner != r.Family.Newest().UID && !p.leaving(h) && p.in.Pool.Find(h.Agent.Name) != nil {
			old = append(old, h)
		}
	}
	urgency := func(h *ledger.Holder) int {
		switch {
		case p.out.Record.Outages[h.Agent.Name].Pod == h.Pod.UID:
			return 0
		case !h.Ready():
			return 1
		}
		return 2
	}
	slices.SortStableFunc(old, func(a, b *ledger.Holder) int {
		return cmp.Or(urgency(a)-urgency(b), cmp.Compare(p.in.Pool.Find(a.Agent.Name).Priority, p.in.Pool.Find(b.Agent.Name).Priority))
	})
	return old
}

// handingOver reports whether one of the Deployment's agents is already on the move.
func (p *pass) handingOver(r *replicas.Rollout) bool {
	for name, outage := range p.out.Record.Outages {
		if h := outage.Handover; h != nil && h.Deployment == r.Family.Deployment.Name && h.Revision == owners.Revision(r.Family.Newest()) && p.holder(name) == nil {
			p.budget.exceeded = true
			return true
		}
	}
	return slices.ContainsFunc(p.out.Evict, func(e Eviction) bool {
		_, related := r.Holders[kube.ControllerUID(e.Holder.Pod)]
		return related
	})
}

// forbidden says why nothing may be handed over, with the fix, or returns "".
func (p *pass) forbidden(family *owners.Family) string {
	block, blocked := p.out.Record.Blocked[family.Deployment.Name]
	switch limit := family.Deployment.Spec.Strategy.RollingUpdate.MaxUnavailable.String(); {
	case p.in.Pool.OnDelete:
		return "the pool's update.strategy is OnDelete, so no agent is handed over. Delete an old pod, or use RollingUpdate"
	case limit == "0" || limit == "0%":
		return "its maxUnavailable is 0, but an agent must stop before a new pod can take it. Set maxUnavailable to 1, or leave it out"
	case blocked && (block.Tries >= maxTries || block.Conditions == p.conditions(block.Agent)):
		p.out.WatchesNodes = true
		return "its pod could not be placed when " + block.Agent + " was free, so an old pod took the agent back. " +
			"See the new pod's FailedScheduling events, then fix the pod template or run kubectl rollout undo"
	}
	return ""
}

func (p *pass) blocked(family *owners.Family, why string) {
	p.out.Reports = append(p.out.Reports, Report{Deployment: family.Deployment, Note: fmt.Sprintf(
		"Revision %d of Deployment %s cannot roll out: %s", owners.Revision(family.Deployment), family.Deployment.Name, why)})
}

// judgeHandover blocks a revision that gained nothing from a handover.
func (p *pass) judgeHandover(agent string, handover *Revision) {
	family := p.in.Cluster.Named(p.in.Pool.Namespace, handover.Deployment)
	if family == nil || family.Newest() == nil || owners.Revision(family.Newest()) != handover.Revision {
		return
	}
	newest := family.Newest().UID
	if h := p.holder(agent); (h != nil && kube.ControllerUID(h.Pod) == newest) || len(p.survey(family).Holders[newest]) > handover.Holders {
		return
	}
	tries := p.out.Record.Blocked[handover.Deployment].Tries
	p.out.Record.Blocked[handover.Deployment] = Block{Revision: handover.Revision, Agent: agent, Conditions: p.conditions(agent), Tries: tries + 1}
}

// conditions is a hash of what might let a new pod be placed with the agent after all.
func (p *pass) conditions(name string) string {
	agent := p.in.Pool.Find(name)
	return p.digest(func(node *corev1.Node) bool { return agent != nil && agent.Needs.Lacking(node) == "" })
}

// reportUnready names, for each Deployment that has old pods left, a new holder that has long not been Ready. Neither the
// Deployment nor a handover goes on without it.
func (p *pass) reportUnready() {
	reported := map[types.UID]bool{}
	for _, h := range p.holders {
		owner := kube.ControllerUID(h.Pod)
		if h.Ready() || p.leaving(h) {
			continue
		}
		family, _ := owners.OfPod(p.in.Cluster, h.Pod)
		if family == nil || len(family.Sets) < 2 || family.Newest().UID != owner {
			continue
		}
		if r := p.survey(family); r.Held > len(r.Holders[owner]) && p.lasted(condition{newHolderUnready, string(h.Pod.UID)}, longOutage) && !reported[owner] {
			reported[owner] = true
			p.blocked(family, "its pod "+h.Pod.Name+", which holds "+h.Agent.Name+", is not Ready. Fix the pod template, or run kubectl rollout undo")
		}
	}
}

// reportIdle says what each rollout that has long stood still waits for, where that is not the scheduler.
func (p *pass) reportIdle() {
	seen := map[types.UID]bool{}
	for _, h := range p.holders {
		owner := kube.ControllerUID(h.Pod)
		if seen[owner] || p.leaving(h) {
			continue
		}
		seen[owner] = true
		family, _ := owners.OfPod(p.in.Cluster, h.Pod)
		if family == nil || len(family.Sets) < 2 || family.Newest().UID == owner || seen[family.Deployment.UID] {
			continue
		}
		seen[family.Deployment.UID] = true
		r := p.survey(family)
		progress := fmt.Sprint(family.Newest().UID, len(r.Holders[family.Newest().UID]))
		if why := r.Idle(); why != "" && p.lasted(condition{rolloutIdle, progress}, longOutage) {
			p.blocked(family, why)
		}
	}
}
