package lifecycle

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/audit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const (
	// maxTries bounds the failed handovers of one revision, however often nodes change.
	maxTries = 3
	// freeAgentPatience is how long a new pod gets to take a free agent that seems to fit.
	freeAgentPatience = 15 * time.Second
)

// handOver frees an agent for each Deployment whose rollout cannot go on without
// one. A surge pod gets no agent while the old pod holds it, and the Deployment
// removes no old pod until a new one is available.
func (d *decider) handOver() {
	for name, block := range d.out.Record.Blocked {
		if family := d.Cluster.Named(d.Pool.Namespace, name); family == nil || owners.Revision(family.Deployment) != block.Revision {
			delete(d.out.Record.Blocked, name)
		}
	}
	seen := map[types.UID]bool{}
	for _, pod := range d.waiting {
		owner := ledger.OwnerOf(pod)
		if seen[owner] || !wasTried(pod) {
			continue
		}
		seen[owner] = true
		if family, _ := d.Cluster.OfPod(pod); family != nil && len(family.Sets) > 1 && family.Newest().UID == owner {
			if r := d.survey(family); r.stuck() && !d.binding {
				d.unstick(r, pod)
			}
		}
	}
}

// wasTried reports whether the scheduler has tried the pod and found it no place.
func wasTried(pod *corev1.Pod) bool {
	return pod.Status.NominatedNodeName == "" && slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodScheduled && c.Reason == corev1.PodReasonUnschedulable
	})
}

func (d *decider) unstick(r *rollout, newPod *corev1.Pod) {
	old := d.oldHolders(r)
	if len(old) == 0 || d.handingOver(r) || d.mayTakeFreeAgent(r, newPod) {
		return
	}
	if why := d.forbidden(r); why != "" {
		d.blocked(r.Family, why)
		return
	}
	plan := d.plan(newPod)
	for _, h := range old {
		if !d.affordable(h) {
			return
		}
		before := plan.Placeable()
		restore := plan.Remove(h)
		if plan.Placeable() > before {
			revision := owners.Revision(r.Newest())
			d.evict(
				Finding{Holder: h, Cause: audit.CauseHandover, Why: fmt.Sprintf("Revision %d of Deployment %s takes %s over", revision, r.Deployment.Name, h.Agent.Name)},
				&Handover{Deployment: r.Deployment.Name, Revision: revision, Holders: len(r.holders[r.Newest().UID])},
			)
			return
		}
		restore()
	}
	d.blocked(r.Family, "its pod would fit no node of any agent that an old pod holds. Fix the pod template, or run kubectl rollout undo")
	d.again(recheck)
}

// oldHolders puts first the one whose eviction is under way, then those that are
// not Ready, and then the least important, which a bad image harms least.
func (d *decider) oldHolders(r *rollout) []*ledger.Holder {
	var old []*ledger.Holder
	for _, h := range slices.Backward(d.holders) {
		owner := ledger.OwnerOf(h.Pod)
		if _, related := r.holders[owner]; related && owner != r.Newest().UID && d.Pool.Find(h.Agent.Name) != nil {
			old = append(old, h)
		}
	}
	urgency := func(h *ledger.Holder) int {
		switch {
		case d.out.Record.Outages[h.Agent.Name].Pod == h.Pod.UID:
			return 0
		case !h.Ready():
			return 1
		}
		return 2
	}
	slices.SortStableFunc(old, func(a, b *ledger.Holder) int {
		return cmp.Or(urgency(a)-urgency(b), cmp.Compare(d.Pool.Find(a.Agent.Name).Priority, d.Pool.Find(b.Agent.Name).Priority))
	})
	return old
}

// handingOver reports whether one of the Deployment's agents is already on the move.
func (d *decider) handingOver(r *rollout) bool {
	for name, outage := range d.out.Record.Outages {
		if h := outage.Handover; h != nil && h.Deployment == r.Deployment.Name && h.Revision == owners.Revision(r.Newest()) && d.holder(name) == nil {
			d.overBudget = true
			return true
		}
	}
	return slices.ContainsFunc(d.out.Evict, func(f Finding) bool {
		_, related := r.holders[ledger.OwnerOf(f.Pod)]
		return related
	})
}

// mayTakeFreeAgent reports whether the new pod may yet be placed without an
// eviction. Room does not know all of a pod's rules, so it does not wait for ever.
func (d *decider) mayTakeFreeAgent(r *rollout, newPod *corev1.Pod) bool {
	if r.held >= r.Replicas() || d.plan(newPod).Placeable() == 0 {
		return false
	}
	since, known := d.Memory.StuckSince[r.Deployment.Name]
	if !known {
		since = d.Now
	}
	d.out.Memory.StuckSince[r.Deployment.Name] = since
	left := since.Add(freeAgentPatience).Sub(d.Now)
	if left > 0 {
		d.again(left)
	}
	return left > 0
}

// forbidden says why nothing may be handed over, with the fix, or returns "".
func (d *decider) forbidden(r *rollout) string {
	block, blocked := d.out.Record.Blocked[r.Deployment.Name]
	switch limit := r.Deployment.Spec.Strategy.RollingUpdate.MaxUnavailable.String(); {
	case d.Pool.OnDelete:
		return "the pool's update.strategy is OnDelete, so no agent is handed over. Delete an old pod, or use RollingUpdate"
	case limit == "0" || limit == "0%":
		return "its maxUnavailable is 0, but an agent must stop before a new pod can take it. Set maxUnavailable to 1, or leave it out"
	case blocked && (block.Tries >= maxTries || block.Conditions == d.conditions(block.Agent)):
		return "its pod could not be placed when " + block.Agent + " was free, so an old pod took the agent back. " +
			"See the new pod's FailedScheduling events, then fix the pod template or run kubectl rollout undo"
	}
	return ""
}

func (d *decider) blocked(family *owners.Family, why string) {
	d.reportDeployment(family.Deployment, fmt.Sprintf("Revision %d of Deployment %s cannot roll out: %s", owners.Revision(family.Deployment), family.Deployment.Name, why))
}

func (d *decider) reportDeployment(deployment *appsv1.Deployment, note string) {
	d.out.Reports = append(d.out.Reports, audit.Entry{Reason: audit.RolloutBlocked, Note: note, Agent: d.Pool.Agent(""), Regarding: &corev1.ObjectReference{
		APIVersion: appsv1.SchemeGroupVersion.String(), Kind: "Deployment", Namespace: deployment.Namespace, Name: deployment.Name, UID: deployment.UID,
	}})
}

// judgeHandover blocks a revision that gained nothing from a handover.
func (d *decider) judgeHandover(agent string, handover *Handover) {
	family := d.Cluster.Named(d.Pool.Namespace, handover.Deployment)
	if family == nil || family.Newest() == nil || owners.Revision(family.Newest()) != handover.Revision {
		return
	}
	newest := family.Newest().UID
	if h := d.holder(agent); (h != nil && ledger.OwnerOf(h.Pod) == newest) || len(d.survey(family).holders[newest]) > handover.Holders {
		return
	}
	tries := d.out.Record.Blocked[handover.Deployment].Tries
	d.out.Record.Blocked[handover.Deployment] = Block{Revision: handover.Revision, Agent: agent, Conditions: d.conditions(agent), Tries: tries + 1}
}

// conditions is a hash of what might let a new pod be placed with the agent after all.
func (d *decider) conditions(name string) string {
	type facts struct {
		Labels      map[string]string
		Spec        corev1.NodeSpec
		Allocatable corev1.ResourceList
	}
	nodes := map[string]string{"": d.View.Roster.Hash}
	if agent := d.Pool.Find(name); agent != nil {
		for _, info := range d.Cluster.NodeInfos() {
			if node := info.Node(); agent.Needs.Lacking(node) == "" {
				nodes[node.Name] = roster.Digest(facts{node.Labels, node.Spec, node.Status.Allocatable})
			}
		}
	}
	return roster.Digest(nodes)
}
