package status

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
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
		reasons = append(reasons, Reason{"NodeGone", "Node " + h.Pod.Spec.NodeName + " no longer exists. The agent is free once Kubernetes has removed the pod"})
	case Unreachable(node):
		reasons = append(reasons, Reason{"NodeUnreachable", fmt.Sprintf(
			"Node %[1]s is unreachable and the pod may still be running there, so it keeps the agent. Once you know that the node is off, run "+
				"`kubectl taint node %[1]s %[2]s=nodeshutdown:NoExecute` or `kubectl agents release %[3]s/%[4]s -n %[5]s --force`",
			node.Name, corev1.TaintNodeOutOfService, pool.Name, h.Agent.Name, pool.Namespace)})
	case h.Pod.DeletionTimestamp != nil:
		reasons = append(reasons, Reason{"Terminating", "The pod keeps the agent until it has gone" + Finalizers(h.Pod)})
	case !h.Ready():
		reasons = append(reasons, Reason{"NotReady", whyNotReady(h.Pod)})
	}
	// With no limit on how many may be down, every holder has its turn.
	unlimited := *pool
	unlimited.MaxUnavailable = len(pool.Agents) + 1
	for _, finding := range disruption.Decide(disruption.State{Now: now, Pool: &unlimited, View: f.PoolView(pool.PoolKey), Cluster: f, Eventually: true}).Findings {
		if finding.Holder.Pod.UID == h.Pod.UID {
			reasons = append(reasons, FindingReason(finding))
		}
	}
	for _, impostor := range f.View().Impostors {
		if impostor.Of.Pod.UID == h.Pod.UID {
			reasons = append(reasons, Reason{"Conflict", "Another " + DescribeImpostor(impostor)})
		}
	}
	return reasons
}

// Unreachable reports whether the control plane has lost touch with a node.
func Unreachable(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeUnreachable }) ||
		slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
			return c.Type == corev1.NodeReady && c.Status == corev1.ConditionUnknown
		})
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
		return Reason{string(finding.Cause), finding.Why + ". The pod is not evicted: " + finding.Spared}
	}
	return Reason{string(finding.Cause), finding.Why + ". The pod is evicted in its turn"}
}

// DescribeImpostor says what a pod wrongly claims, and what to do.
func DescribeImpostor(i ledger.Impostor) string {
	return fmt.Sprintf("pod %s claims %s, which pod %s holds; delete the one that should not run", ledger.RefTo(i.Pod), i.What, ledger.RefTo(i.Of.Pod))
}

// vacancyReasons says why an agent has no holder: for want of a place, of a pod, or of both.
func (f *Fleet) vacancyReasons(pool *roster.Pool, agent *roster.Agent, places placement.Explanation) []Reason {
	if f.Taken(pool.Agent(agent.Name)) {
		return []Reason{{"Conflict", "A bound pod that is not its holder carries its name, and blocks it until that pod has gone. kubectl agents check names such pods"}}
	}
	var reasons []Reason
	if !places.Matched {
		reasons = append(reasons, PlaceReason(places.Verdicts))
	}
	waiting := slices.DeleteFunc(f.Waiting(pool), func(pod *corev1.Pod) bool {
		family, _ := owners.OfPod(f, pod)
		return (family != nil && f.held(family) >= family.Replicas()) || len(f.Roster().Selecting(pod)) > 1
	})
	switch {
	case len(waiting) == 0:
		return append(reasons, f.PodReason(pool))
	case len(reasons) > 0:
		return reasons
	}
	pod := waiting[0]
	if node := pod.Status.NominatedNodeName; node != "" {
		return []Reason{{"Preempting", "Pod " + pod.Name + " waits for other pods to leave " + node}}
	}
	if message := condition(pod, corev1.PodScheduled).Message; message != "" {
		return []Reason{{"Unschedulable", "The agent has a place, but of pod " + pod.Name + " the scheduler says: " + strings.TrimSuffix(message, ".")}}
	}
	return []Reason{{"NotTried", "The agent has a place, and the scheduler has not tried pod " + pod.Name + " yet. If this lasts, run kubectl agents check"}}
}

// PlaceReason sums up the verdicts on an agent that is not matched.
func PlaceReason(verdicts []placement.Verdict) Reason {
	if slices.ContainsFunc(verdicts, func(v placement.Verdict) bool { return v.Kind == room.Fits }) {
		return Reason{"Outranked", "The room and devices that would do are needed by agents with a higher priority, or earlier in the roster"}
	}
	if len(verdicts) == 0 {
		return Reason{"NoNodes", "The cluster has no nodes"}
	}
	cause := placement.Summarize(verdicts)
	return Reason{string(cause.Kind), capital(cause.Text)}
}

func capital(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }

// PodReason says why no pod is there to take a free agent.
func (f *Fleet) PodReason(pool *roster.Pool) Reason {
	ours, families := f.Roster().SchedulerName, f.FamiliesOf(pool)
	pods := f.Waiting(pool)
	for _, family := range families {
		pods = append(pods, family.TemplatePod())
	}
	for _, pod := range pods {
		if selected, why := placement.PoolOf(f.Roster(), pod); selected == nil {
			return Reason{"TwoPools", "Its pods wait: " + why}
		}
	}
	replicas := 0
	var names []string
	for _, family := range families {
		deployment := family.Deployment
		if theirs := family.TemplatePod().Spec.SchedulerName; theirs != ours {
			return Reason{"WrongScheduler", fmt.Sprintf("Deployment %s has schedulerName %s; set it to %s", deployment.Name, theirs, ours)}
		}
		for _, c := range deployment.Status.Conditions {
			if c.Type == "ReplicaFailure" && c.Status == corev1.ConditionTrue {
				return Reason{"PodsNotCreated", "Deployment " + deployment.Name + " cannot create its pods: " + c.Message}
			}
		}
		replicas, names = replicas+family.Replicas(), append(names, deployment.Name)
	}
	switch pods := len(f.PodsOf(pool)); {
	case len(families) > 0 && replicas < len(pool.Agents):
		return Reason{"TooFewReplicas", fmt.Sprintf("Deployment %s has %s for %s; raise them, or set the pool's deployment field",
			roster.Some(names, 3), roster.Count(replicas, "replica"), roster.Count(len(pool.Agents), "agent"))}
	case pods == 0:
		return Reason{"NoPods", fmt.Sprintf("No pod in namespace %s matches the pool's podSelector, %s", pool.Namespace, pool.Selector)}
	default:
		return Reason{"TooFewPods", fmt.Sprintf("No pod is waiting for an agent; the pool has %s for %s", roster.Count(pods, "pod"), roster.Count(len(pool.Agents), "agent"))}
	}
}
