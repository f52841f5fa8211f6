package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/lifecycle"
)

// reason is one thing to know about an agent as a whole. Reason is a word for programs.
type reason struct {
	Reason string `json:"reason"`
	Text   string `json:"text"`
}

// holderReasons says what is amiss with an agent that has a holder.
func (f *fleet) holderReasons(pool *roster.Pool, h *ledger.Holder, now time.Time) []reason {
	reasons := []reason{}
	switch node := f.Node(h.Pod.Spec.NodeName); {
	case node == nil:
		reasons = append(reasons, reason{"NodeGone", "Node " + h.Pod.Spec.NodeName + " no longer exists. The agent is free once Kubernetes has removed the pod"})
	case unreachable(node):
		reasons = append(reasons, reason{"NodeUnreachable", fmt.Sprintf(
			"Node %[1]s is unreachable and the pod may still be running there, so it keeps the agent. Once you know that the node is off, run "+
				"`kubectl taint node %[1]s %[2]s=nodeshutdown:NoExecute` or `kubectl agents release %[3]s/%[4]s -n %[5]s --force`",
			node.Name, corev1.TaintNodeOutOfService, pool.Name, h.Agent.Name, pool.Namespace)})
	case h.Pod.DeletionTimestamp != nil:
		reasons = append(reasons, reason{"Terminating", "The pod keeps the agent until it has gone" + finalizers(h.Pod)})
	case !h.Ready():
		reasons = append(reasons, reason{"NotReady", whyNotReady(h.Pod)})
	}
	for _, finding := range f.decide(pool, now).Findings {
		if finding.Pod.UID == h.Pod.UID {
			reasons = append(reasons, reason{finding.Cause, finding.Why + ". " + outlook(finding)})
		}
	}
	for _, impostor := range f.View().Impostors {
		if impostor.Of.Pod.UID == h.Pod.UID {
			reasons = append(reasons, reason{"Conflict", "Another " + describeImpostor(impostor)})
		}
	}
	return reasons
}

func unreachable(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeUnreachable }) ||
		slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
			return c.Type == corev1.NodeReady && c.Status == corev1.ConditionUnknown
		})
}

func finalizers(pod *corev1.Pod) string {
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

func outlook(finding lifecycle.Finding) string {
	if finding.Spared != "" {
		return "The pod is not evicted: " + finding.Spared
	}
	return "The pod is evicted in its turn"
}

// vacancyReasons says why an agent has no holder: for want of a place, of a pod, or of both.
func (f *fleet) vacancyReasons(plan *lifecycle.WhatIf, agent *roster.Agent, verdicts []room.Verdict) []reason {
	pool := plan.Pool
	if f.View().Agents[pool.Agent(agent.Name)] {
		return []reason{{"Conflict", "A bound pod that is not its holder carries its name, and blocks it until that pod has gone. kubectl agents check names such pods"}}
	}
	var reasons []reason
	if !plan.Matched(agent.Name) {
		reasons = append(reasons, placeReason(verdicts))
	}
	waiting := slices.DeleteFunc(f.waiting(pool), func(pod *corev1.Pod) bool {
		family, _ := f.OfPod(pod)
		return family != nil && f.held(family) >= family.Replicas()
	})
	switch {
	case len(waiting) == 0:
		return append(reasons, f.podReason(pool))
	case len(reasons) > 0:
		return reasons
	}
	pod := waiting[0]
	if node := pod.Status.NominatedNodeName; node != "" {
		return []reason{{"Preempting", "Pod " + pod.Name + " waits for other pods to leave " + node}}
	}
	if message := condition(pod, corev1.PodScheduled).Message; message != "" {
		return []reason{{"Unschedulable", "The agent has a place, but of pod " + pod.Name + " the scheduler says: " + strings.TrimSuffix(message, ".")}}
	}
	return []reason{{"NotTried", "The agent has a place, and the scheduler has not tried pod " + pod.Name + " yet. If this lasts, run kubectl agents check"}}
}

// placeReason sums up the verdicts on an agent that is not matched.
func placeReason(verdicts []room.Verdict) reason {
	if slices.ContainsFunc(verdicts, func(v room.Verdict) bool { return v.Kind == room.Fits }) {
		return reason{"Outranked", "The room and devices that would do are needed by agents with a higher priority, or earlier in the roster"}
	}
	if len(verdicts) == 0 {
		return reason{"NoNodes", "The cluster has no nodes"}
	}
	// Nodes that lack the hardware come last. Of those, the one that lacks least is named.
	v := verdicts[0]
	if v.Kind == room.MissingLabel {
		v = slices.MinFunc(verdicts, func(a, b room.Verdict) int { return len(a.Text) - len(b.Text) })
		return reason{string(v.Kind), "No node has all that it needs; " + sentence(v)}
	}
	return reason{string(v.Kind), "No node with its hardware will do; " + sentence(v)}
}

func sentence(v room.Verdict) string {
	if len(v.Nodes) > 1 {
		return "each of " + room.Some(v.Nodes, 3) + " " + v.Text
	}
	return v.Nodes[0] + " " + v.Text
}

// podReason says why no pod is there to take a free agent.
func (f *fleet) podReason(pool *roster.Pool) reason {
	ours, families := f.Roster().SchedulerName, f.familiesOf(pool)
	replicas := 0
	var names []string
	for _, family := range families {
		deployment := family.Deployment
		if theirs := templatePod(family).Spec.SchedulerName; theirs != ours {
			return reason{"WrongScheduler", fmt.Sprintf("Deployment %s has schedulerName %s; set it to %s", deployment.Name, theirs, ours)}
		}
		for _, c := range deployment.Status.Conditions {
			if c.Type == "ReplicaFailure" && c.Status == corev1.ConditionTrue {
				return reason{"PodsNotCreated", "Deployment " + deployment.Name + " cannot create its pods: " + c.Message}
			}
		}
		replicas, names = replicas+family.Replicas(), append(names, deployment.Name)
	}
	switch pods := len(f.podsOf(pool)); {
	case len(families) > 0 && replicas < len(pool.Agents):
		return reason{"TooFewReplicas", fmt.Sprintf("Deployment %s has %s for %s; raise them, or set the pool's deployment field",
			room.Some(names, 3), count(replicas, "replica"), count(len(pool.Agents), "agent"))}
	case pods == 0:
		return reason{"NoPods", fmt.Sprintf("No pod in namespace %s matches the pool's podSelector, %s", pool.Namespace, pool.Selector)}
	default:
		return reason{"TooFewPods", fmt.Sprintf("No pod is waiting for an agent; the pool has %s for %s", count(pods, "pod"), count(len(pool.Agents), "agent"))}
	}
}
