package status

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/duration"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Reason is one thing to know about an agent as a whole. Its Reason is a word for programs.
type Reason struct {
	Reason string `json:"reason"`
	Text   string `json:"text"`
}

// holderReasons says what is amiss with an agent that has a holder.
func (f *Fleet) holderReasons(pool *roster.Pool, h *ledger.Holder, now time.Time) []Reason {
	reasons := []Reason{}
	switch node := f.Node(h.Pod.Spec.NodeName); {
	case node == nil:
		reasons = append(reasons, Reason{"NodeGone", observe.OutOfReach(h, nil)})
	case kube.IsNodeUnreachable(node):
		reasons = append(reasons, Reason{string(NodeUnreachable), observe.OutOfReach(h, node)})
	case h.Pod.DeletionTimestamp != nil:
		reasons = append(reasons, Reason{"Terminating", "The pod keeps the agent until it has gone" + Finalizers(h.Pod)})
	case !h.Ready():
		reasons = append(reasons, Reason{"NotReady", whyNotReady(h.Pod)})
	}
	if why := inventory.Unclaimed(&h.Pod.Spec); why != "" && slices.ContainsFunc(h.Devices.Labels(), inventory.IsDevice) {
		reasons = append(reasons, Reason{"NoDeviceClaim", "Unless it is privileged the pod cannot open its devices, since " + why})
	}
	if f.Roster().Inferred {
		return reasons
	}
	reasons = append(reasons, f.missingDevices(pool, h)...)
	// With no limit on how many may be down, every holder has its turn.
	unmoved := *pool
	unmoved.Rebalance = nil
	decision := disruption.Decide(disruption.State{Now: now, Pool: &unmoved, View: f.PoolView(pool.PoolKey), Cluster: f, Eventually: true, Turns: len(pool.Agents) + 1})
	for _, finding := range decision.Findings {
		if finding.Holder.Pod.UID == h.Pod.UID {
			reasons = append(reasons, FindingReason(finding))
		}
	}
	for _, finding := range decision.Failovers {
		if finding.Holder.Pod.UID == h.Pod.UID {
			reasons = append(reasons, f.failoverReason(pool, finding, now))
		}
	}
	for _, impostor := range f.View().Impostors {
		if impostor.Of.Pod.UID == h.Pod.UID {
			reasons = append(reasons, Reason{"Conflict", "Another " + DescribeImpostor(impostor)})
		}
	}
	return reasons
}

// Finalizers continues a sentence about a pod that has yet to go.
func Finalizers(pod *corev1.Pod) string {
	if len(pod.Finalizers) == 0 {
		return ""
	}
	return ", which waits for its finalizers: " + strings.Join(pod.Finalizers, ", ")
}

func whyNotReady(pod *corev1.Pod) string {
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if w := c.State.Waiting; w != nil {
			return strings.TrimSuffix(fmt.Sprintf("Container %s is waiting: %s: %s", c.Name, w.Reason, w.Message), ": ")
		}
	}
	return "The pod is not Ready: " + cmp.Or(condition(pod, corev1.PodReady).Message, "its phase is "+string(pod.Status.Phase))
}

// FindingReason says why a holder is due to be evicted, and whether it will be.
func FindingReason(finding disruption.Finding) Reason {
	if finding.Spared != "" {
		return Reason{string(finding.Cause), finding.Why + notEvicted + finding.Spared}
	}
	return Reason{string(finding.Cause), finding.Why + ". The pod is evicted in its turn"}
}

// failoverReason goes by the time in the node's condition. The leader goes by its own clock where it can.
func (f *Fleet) failoverReason(pool *roster.Pool, finding disruption.Finding, now time.Time) Reason {
	since, _ := kube.NodeUnknownSince(f.Node(finding.Holder.Pod.Spec.NodeName))
	text := "Its failoverAfter has passed, so it is about to fail over. A leader that has just started waits up to a minute more"
	if left := since.Add(pool.Find(finding.Holder.Agent.Name).FailoverAfter).Sub(now); finding.Spared != "" {
		text = "It does not fail over: " + finding.Spared
	} else if left > 0 {
		text = "It fails over in " + duration.HumanDuration(left) + ", unless the node is back by then"
	}
	return Reason{string(disruption.Failover), text}
}

// Advice returns, by agent, the moves that would help the wanted agents of a pool.
func Advice(c Cluster, pool *roster.Pool, now time.Time, wanted func(agent string) bool) map[string][]Reason {
	reasons := map[string][]Reason{}
	for _, advice := range disruption.Advise(disruption.State{Now: now, Pool: pool, View: c.PoolView(pool.PoolKey), Cluster: c}, wanted) {
		reasons[advice.Agent] = append(reasons[advice.Agent], Reason{string(advice.Cause), advice.Text})
	}
	return reasons
}

// DescribeImpostor says what a pod wrongly claims, and what to do.
func DescribeImpostor(i ledger.Impostor) string {
	return fmt.Sprintf("pod %s claims %s, which pod %s holds; delete the one that should not run", ledger.RefTo(i.Pod), i.What, ledger.RefTo(i.Of.Pod))
}

// missingDevices says why a holder lacks each optional device that it lacks.
func (f *Fleet) missingDevices(pool *roster.Pool, h *ledger.Holder) (reasons []Reason) {
	agent, node := pool.Find(h.Agent.Name), f.Node(h.Pod.Spec.NodeName)
	if agent == nil || node == nil {
		return nil
	}
	pinned := pool.Pins.Among(slices.Values(f.Nodes()), f.Roster().DeviceKinds)
	for _, request := range agent.Needs.Devices {
		if !request.Optional || len(h.Devices[request.Name]) > 0 {
			continue
		}
		var states []string
		for _, device := range request.On(node) {
			key := f.Roster().DeviceKinds.Key(node.Name, device.Label)
			if holder := f.HolderOf(key, pool.PoolKey); holder != "" {
				states = append(states, device.ID+" is held by "+holder)
			} else if owner, isPinned := pinned[key]; isPinned && !request.Names(device.ID) {
				states = append(states, device.ID+" is kept for "+owner.From(pool.PoolKey)+", which can use no other")
			} else {
				states = append(states, device.ID+" has become free since, and goes to the agent's next holder")
			}
		}
		why := node.Name + " has no " + request.String()
		if len(states) > 0 {
			why = "on " + node.Name + ", " + text.JoinLimit(states, 4)
		}
		reasons = append(reasons, Reason{"OptionalDeviceMissing", "It runs without its optional device " + request.Name + ": " + why})
	}
	return reasons
}

// unreadable is all that can be said of a wait without the roster.
var unreadable = Reason{"RosterUnreadable", "The roster cannot be read, so it is not known what it waits for"}

// leaderReasons returns the conditions that only the leader can know of, and that the reasons do not have yet.
func leaderReasons(conditions []Condition, reasons []Reason) (more []Reason) {
	for _, c := range conditions {
		said := slices.ContainsFunc(reasons, func(r Reason) bool {
			return r.Reason == string(c.Cause) || (r.Reason == "Conflict" && (c.Cause == Impostor || c.Cause == AgentBlocked)) ||
				(c.Cause == NotEvicted && strings.Contains(r.Text, notEvicted))
		})
		if !said && !c.Cause.IsVacancy() {
			more = append(more, Reason{string(c.Cause), c.Message})
		}
	}
	return more
}

const notEvicted = ". The pod is not evicted: "
