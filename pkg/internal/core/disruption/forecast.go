package disruption

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/successor"
)

// whyIrreplaceable says why no pod would take a holder's work over, or returns "". No method evicts such a holder.
func whyIrreplaceable(holder *ledger.Holder) string { return successor.WhyNever(holder.Pod) }

// whyNotComing says why the pod that would replace a holder would not be made, would not come to
// this pool, or would be refused its agent's size. It returns "" if nothing is known to stand in the way.
func whyNotComing(pool *pool, holder *ledger.Holder, next *corev1.Pod, existsAlready bool) string {
	if impostor := pool.impostorOf(holder); impostor != nil {
		return "pod " + impostor.Pod.Name + " also claims " + impostor.What + ", and would keep that from its successor; delete that pod"
	}
	if other := pool.blockerBeside(holder); other != nil {
		return whyBlocked(pool, holder.Agent.Name, other)
	}
	if why := whyNotMountable(pool, holder); why != "" {
		return why
	}
	return pool.forecast().WhyNotComing(pool.replacementOf(holder.Agent.Name, next, existsAlready))
}

// whyBlocked says how another pod would keep an agent from its successor, with a remedy that stops no other agent.
func whyBlocked(pool *pool, agent string, other *corev1.Pod) string {
	if held := pool.state.Cluster.Holder(other.UID); held != nil && pool.View.Roster.Agent(held.Agent) != nil {
		return fmt.Sprintf("pod %s holds %s/%s and matches %s as well, so it would keep that from its successor; correct the podSelectors, or that pod's labels and annotations",
			other.Name, held.Agent.Pool.Name, held.Agent.Name, agent)
	}
	why := "pod " + other.Name + " may also be running " + agent + ", and would keep it from its successor; "
	if node := pool.state.Cluster.Node(other.Spec.NodeName); node != nil && kube.IsNodeUnreachable(node) {
		return why + "once you know that node " + node.Name + " is off, delete that pod by force"
	}
	return why + "delete that pod"
}

// whyNotMountable says why a successor would wait for one of its mounts, or why that is not known. A node that is lost cannot be asked, and its holder is down already.
func whyNotMountable(pool *pool, holder *ledger.Holder) string {
	mounts := pool.agentOf(holder).Mounts()
	node := pool.nodeOf(holder)
	if len(mounts) == 0 || node == nil || pool.isOutOfReach(holder) {
		return ""
	}
	report, hasDaemon := inventory.ReportOf(node)
	for _, directory := range mounts.Paths() {
		source := mounts[directory]
		switch access := report.AccessTo(pool.Declared.Namespace, source); {
		case access == inventory.Readable:
		case access != "":
			return "its successor would not start, since " + access.WhyNot(source)
		case !hasDaemon:
			return "node " + node.Name + " has no agent-devices to confirm that " + source.String() + " can be read; delete the pod to replace it anyway"
		case !pool.state.Eventually:
			return "agent-devices on node " + node.Name + " has yet to confirm that " + source.String() + " can be read"
		}
	}
	return ""
}

// whyNotComingTogether is for holders of which all or none are evicted, and whose successors would each come alone.
func whyNotComingTogether(pool *pool, places []ledger.Reservation) string {
	var replacements []successor.Replacement
	for _, place := range places {
		replacements = append(replacements, pool.replacementOf(place.Agent.Name, place.Successor, false))
	}
	return pool.forecast().WhyNotComingTogether(replacements)
}

// expectReplacement makes every later answer of whyNotComing allow for that successor.
func (p *pool) expectReplacement(agent string, next *corev1.Pod) {
	exists := slices.ContainsFunc(p.PendingPods, func(pod *corev1.Pod) bool { return pod.UID == next.UID })
	p.forecast().Expect(p.replacementOf(agent, next, exists))
}

func (p *pool) replacementOf(agent string, next *corev1.Pod, exists bool) successor.Replacement {
	replacement := successor.Replacement{Next: next, Exists: exists}
	if holder := p.holderOrPredecessor(agent); holder != nil && !holder.Borrows() {
		replacement.Holder = holder.Pod
	}
	if declared := p.Declared.Find(agent); declared != nil {
		replacement.Overrides = declared.Overrides
	}
	return replacement
}

// forecast starts with the successors of earlier decisions' evictions.
func (p *pool) forecast() *successor.Forecast {
	if p.successors != nil {
		return p.successors
	}
	p.successors = successor.NewForecast(successor.Pool{
		Declared: p.Declared,
		View:     p.View,
		Cluster:  p.state.Cluster,
		Volumes:  p.state.Cluster.Volumes,
		Now:      p.state.Now,
		Evicted:  p.state.Evicted,
		InTurn:   p.state.Eventually,
	})
	for agent, current := range p.outages {
		holder := p.holderOrPredecessor(agent)
		isLeaving := holder != nil && holder.Pod.UID == current.Pod && p.isLeaving(holder)
		next := p.state.Memory.successors[agent]
		if next == nil && isLeaving {
			next = placement.NextPod(p.state.Cluster, holder.Pod)
		}
		if current.Place != nil && next != nil && (isLeaving || !p.IsTaken(agent) || current.Borrower != "") {
			p.expectReplacement(agent, next)
		}
	}
	return p.successors
}

// nextPod returns a pod like the one that would replace a holder. A holder that is stuck terminating
// may have lost its replica to a newer revision, whose pod then waits for the agent.
func (p *pool) nextPod(holder *ledger.Holder) *corev1.Pod {
	like := holder.Pod
	if like.DeletionTimestamp != nil && p.isStuck(holder) && !p.forecast().HasReplicaFor(like) {
		if family := p.familyOf(like); family != nil {
			newest := family.Newest().UID
			if i := slices.IndexFunc(p.PendingPods, func(pod *corev1.Pod) bool { return kube.ControllerUID(pod) == newest }); i >= 0 {
				like = p.PendingPods[i]
			}
		}
	}
	next := placement.NextPod(p.state.Cluster, like)
	next.UID = holder.Pod.UID + "-next"
	return next
}
