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

// problemsOfHolder says what is amiss with an agent that has a holder.
func (f *Fleet) problemsOfHolder(pool *roster.Pool, holder *ledger.Holder, now time.Time) []Problem {
	problems := whyHolderIsDown(holder, f.Node(holder.Pod.Spec.NodeName))
	problems = append(problems, f.volumesAttachedElsewhere(holder)...)
	if why := inventory.Unclaimed(&holder.Pod.Spec); why != "" && slices.ContainsFunc(holder.Devices.Labels(), inventory.IsDevice) {
		problems = append(problems, Problem{Cause: NoDeviceClaim, Text: "Unless it is privileged the pod cannot open its devices, since " + why})
	}
	problems = append(problems, f.devicesWithoutPath(holder)...)
	problems = append(problems, f.ProblemsOfMounts(holder)...)
	if f.Roster().Inferred {
		return problems
	}
	if !holder.Borrows() {
		problems = append(problems, f.missingOptionalDevices(pool, holder)...)
	}
	problems = append(problems, f.dueEvictions(pool, holder, now)...)
	for _, impostor := range f.View().Impostors {
		if impostor.Of.Pod.UID == holder.Pod.UID {
			problem := DescribeImpostor(impostor)
			problem.Text = "Another " + problem.Text
			problems = append(problems, problem)
		}
	}
	return problems
}

// problemsOfBlocker says why a pod that blocks an agent will not go by itself, and whether it fails over. The pod may be nil.
func (f *Fleet) problemsOfBlocker(pool *roster.Pool, pod *corev1.Pod, now time.Time) []Problem {
	if pod == nil {
		return nil
	}
	holder := f.Holder(pod.UID)
	node := f.Node(pod.Spec.NodeName)
	if holder == nil || observe.OutOfReach(holder, node) == "" {
		return nil
	}
	return append(whyHolderIsDown(holder, node), f.dueEvictions(pool, holder, now)...)
}

// whyHolderIsDown returns at most one problem. The node is nil if it is gone.
func whyHolderIsDown(holder *ledger.Holder, node *corev1.Node) []Problem {
	switch {
	case node == nil:
		return []Problem{{Cause: NodeGone, Text: observe.OutOfReach(holder, nil)}}
	case kube.IsNodeUnreachable(node):
		return []Problem{{Cause: NodeUnreachable, Text: observe.OutOfReach(holder, node)}}
	case holder.Pod.DeletionTimestamp != nil:
		return []Problem{whyTerminating(holder.Pod)}
	case holder.Borrows():
		return []Problem{ofBorrower(holder)}
	case !holder.Ready():
		return []Problem{whyNotReady(holder.Pod)}
	}
	return nil
}

func ofBorrower(holder *ledger.Holder) Problem {
	return Problem{Cause: Borrowed, Text: "Pod " + holder.Pod.Name + " has borrowed it until that pod ends", Fix: "to end that now, delete the pod's Job"}
}

func whyTerminating(pod *corev1.Pod) Problem {
	return Problem{Cause: Terminating, Text: "The pod keeps the agent until it has gone" + Finalizers(pod)}
}

// Finalizers continues a sentence about a pod that has yet to go.
func Finalizers(pod *corev1.Pod) string {
	if len(pod.Finalizers) == 0 {
		return ""
	}
	return ", which waits for its finalizers: " + strings.Join(pod.Finalizers, ", ")
}

func whyNotReady(pod *corev1.Pod) Problem {
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if waiting := container.State.Waiting; waiting != nil {
			sentence := fmt.Sprintf("Container %s is waiting: %s: %s", container.Name, waiting.Reason, waiting.Message)
			return Problem{Cause: NotReady, Text: strings.TrimSuffix(sentence, ": ")}
		}
	}
	why := cmp.Or(podCondition(pod, corev1.PodReady).Message, "its phase is "+string(pod.Status.Phase))
	return Problem{Cause: NotReady, Text: "The pod is not Ready: " + why}
}

// dueEvictions says why a holder will be evicted, or would be if it were not spared.
func (f *Fleet) dueEvictions(pool *roster.Pool, holder *ledger.Holder, now time.Time) (problems []Problem) {
	withoutRebalancing := *pool
	withoutRebalancing.Rebalance = nil
	decision := disruption.Decide(disruption.State{
		Now:        now,
		Pool:       &withoutRebalancing,
		View:       f.PoolView(pool.PoolKey),
		Cluster:    f,
		Eventually: true,
		// With no limit on how many may be down, every holder has its turn.
		Turns: len(pool.Agents) + 1,
	})
	for _, finding := range decision.Findings {
		if finding.Holder.Pod.UID == holder.Pod.UID {
			problems = append(problems, explainFinding(finding)...)
		}
	}
	for _, finding := range decision.Failovers {
		if finding.Holder.Pod.UID == holder.Pod.UID {
			problems = append(problems, Problem{Cause: Cause(finding.Cause), Text: f.outlookOfFailover(pool, finding, now)})
		}
	}
	return problems
}

// explainFinding is OfFinding, but also names the condition that the leader reports for a holder that is spared.
func explainFinding(finding disruption.Finding) []Problem {
	if finding.Spared == "" || finding.IsAboutHardware() {
		return []Problem{OfFinding(finding)}
	}
	return []Problem{{Cause: Cause(finding.Cause), Text: finding.Why}, {Cause: NotEvicted, Text: notEvicted + finding.Spared}}
}

const notEvicted = "The pod is not evicted: "

// OfFinding says why a holder is due to be evicted, and whether it will be.
func OfFinding(finding disruption.Finding) Problem {
	outlook := "The pod is evicted in its turn"
	if finding.Spared != "" {
		outlook = notEvicted + finding.Spared
	}
	return Problem{Cause: Cause(finding.Cause), Text: finding.Why + ". " + outlook}
}

// outlookOfFailover goes by the time in the node's condition. The leader goes by its own clock where it can.
func (f *Fleet) outlookOfFailover(pool *roster.Pool, finding disruption.Finding, now time.Time) string {
	if finding.Spared != "" {
		return "It does not fail over: " + finding.Spared
	}
	failoverAfter := pool.Find(finding.Holder.Agent.Name).FailoverAfter
	if finding.Holder.Agent.Pool != pool.PoolKey {
		return fmt.Sprintf("It fails over once the node has been unreachable for %v since the agent came to this pool", failoverAfter)
	}
	unknownSince, _ := kube.NodeUnknownSince(f.Node(finding.Holder.Pod.Spec.NodeName))
	dueAt := unknownSince.Add(failoverAfter)
	if dueAt.After(now) {
		return "It fails over in " + duration.HumanDuration(dueAt.Sub(now)) + ", unless the node is back by then"
	}
	return "Its failoverAfter has passed, so it is about to fail over. A leader that has just started waits up to a minute more"
}

// Advice returns, by agent, the moves that would help the wanted agents of a pool.
func Advice(cluster disruption.Cluster, pool *roster.Pool, now time.Time, wanted func(agent string) bool) map[string][]Problem {
	byAgent := map[string][]Problem{}
	state := disruption.State{Now: now, Pool: pool, View: cluster.PoolView(pool.PoolKey), Cluster: cluster}
	for _, advice := range disruption.Advise(state, wanted) {
		byAgent[advice.Agent] = append(byAgent[advice.Agent], Problem{Cause: Cause(advice.Cause), Text: advice.Text})
	}
	return byAgent
}

// DescribeImpostor names both pods, for someone who may see both. Its text has no capital.
func DescribeImpostor(impostor ledger.Impostor) Problem {
	sentence := fmt.Sprintf("pod %s claims %s, which pod %s holds", ledger.RefTo(impostor.Pod), impostor.What, ledger.RefTo(impostor.Of.Pod))
	return Problem{Cause: Impostor, Text: sentence, Fix: "delete the one that should not run"}
}

// missingOptionalDevices says why a holder lacks each that it lacks.
func (f *Fleet) missingOptionalDevices(pool *roster.Pool, holder *ledger.Holder) (problems []Problem) {
	agent := pool.Find(holder.Agent.Name)
	node := f.Node(holder.Pod.Spec.NodeName)
	if agent == nil || node == nil {
		return nil
	}
	kinds := f.Roster().DeviceKinds
	pinned := pool.Pins.Among(slices.Values(f.Nodes()), kinds)
	for _, request := range agent.Needs.Devices {
		if !request.Optional || len(holder.Devices[request.Name]) > 0 {
			continue
		}
		var states []string
		for _, device := range request.On(node) {
			key := kinds.Key(node.Name, device.Label)
			owner, isPinned := pinned[key]
			switch heldBy := f.HolderOf(key, pool.PoolKey); {
			case heldBy != "":
				states = append(states, device.ID+" is held by "+heldBy)
			case isPinned && !request.Names(device.ID):
				states = append(states, device.ID+" is kept for "+owner.From(pool.PoolKey)+", which can use no other")
			default:
				states = append(states, device.ID+" has become free since, and goes to the agent's next holder")
			}
		}
		why := node.Name + " has no " + request.String()
		if len(states) > 0 {
			why = "on " + node.Name + ", " + text.JoinLimit(states, 4)
		}
		problems = append(problems, Problem{Cause: OptionalDeviceMissing, Text: "It runs without its optional device " + request.Name + ": " + why})
	}
	return problems
}
