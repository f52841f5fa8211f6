package status

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// WhyWaiting says why an agent has no holder. There are two problems if it lacks both a place and a pod, and otherwise one.
func WhyWaiting(wait observe.Wait) []Problem {
	if wait.IsTaken {
		return []Problem{whyTaken(wait)}
	}
	var problems []Problem
	if !wait.HasPlace {
		problems = append(problems, whyNoPlace(wait))
	}
	switch pod := wait.Candidate(); {
	case pod == nil:
		problems = append(problems, whyNoPod(wait.Supply()))
	case wait.HasPlace:
		problems = append(problems, whyNotBound(pod))
	}
	return problems
}

// WhyLeftWaiting is WhyWaiting at the end of a plan, when every pod that could be bound has been.
func WhyLeftWaiting(wait observe.Wait) Problem {
	switch {
	case wait.IsTaken:
		return whyTaken(wait)
	case !wait.HasPlace:
		return whyNoPlace(wait)
	}
	return whyNoPod(wait.Supply())
}

func whyTaken(wait observe.Wait) Problem {
	if pod := wait.Blocker; pod != nil {
		return Problem{Cause: AgentBlocked, Text: "Pod " + pod.Name + " may be running it under an earlier pool or label, and blocks it until that pod has gone"}
	}
	return Problem{Cause: Binding, Text: "A pod has reserved it and is being bound, which waits for the pod's volumes and devices"}
}

func whyNoPlace(wait observe.Wait) Problem {
	switch {
	case wait.IsUnjudged:
		return Problem{Cause: NoPlace, Text: "There is no place", Fix: "kubectl agents explain says why"}
	case len(wait.Verdicts) == 0:
		return Problem{Cause: NoNodes, Text: "The cluster has no nodes"}
	case slices.ContainsFunc(wait.Verdicts, func(verdict placement.Verdict) bool { return verdict.Kind == room.Fits }):
		return Problem{Cause: Outranked, Text: "The room and devices that would do are needed by agents with a higher priority, or earlier in the roster"}
	}
	summary := placement.Summarize(wait.Verdicts)
	return Problem{Cause: Cause(summary.Kind), Text: capitalized(summary.Text)}
}

func whyNoPod(supply observe.Supply) Problem {
	if supply.Ambiguity != "" {
		return Problem{Cause: TwoPools, Text: "Its pods wait: " + supply.Ambiguity}
	}
	var names []string
	replicas := 0
	for _, deployment := range supply.Deployments {
		if deployment.SchedulerName != supply.SchedulerName {
			sentence := "Deployment " + deployment.Name + " has schedulerName " + deployment.SchedulerName
			return Problem{Cause: WrongScheduler, Text: sentence, Fix: "set it to " + supply.SchedulerName}
		}
		if deployment.Failure != nil {
			return Problem{Cause: PodsNotCreated, Text: "Deployment " + deployment.Name + " cannot create its pods: " + deployment.Failure.Message}
		}
		names = append(names, deployment.Name)
		replicas += deployment.Replicas
	}
	pool := supply.Pool
	switch {
	case len(names) > 0 && replicas < pool.CountPresent():
		problem := OfTooFewReplicas(replicas, pool)
		problem.Text = "Deployment " + text.JoinLimit(names, 3) + " has " + problem.Text
		return problem
	case supply.SelectsNoPod:
		return Problem{Cause: NoPods, Text: fmt.Sprintf("No pod in namespace %s matches the pool's podSelector, %s", pool.Namespace, pool.Selector)}
	}
	counts := text.Count(supply.Pods, "pod") + " for " + text.Count(pool.CountPresent(), "agent")
	return Problem{Cause: TooFewPods, Text: "No pod is waiting for an agent; the pool has " + counts}
}

// OfTooFewReplicas is for a pool whose Deployments have fewer replicas in all than it has agents.
func OfTooFewReplicas(replicas int, pool *roster.Pool) Problem {
	counts := text.Count(replicas, "replica") + " for " + text.Count(pool.CountPresent(), "agent")
	fix := "raise them, or set the pool's deployment field"
	if pool.Deployment != "" {
		fix = "the scheduler raises those of Deployment " + pool.Deployment + " once it has loaded this roster, which can take two minutes"
	}
	return Problem{Cause: TooFewReplicas, Text: counts, Fix: fix}
}

const fixForNotTried = "If this lasts, run kubectl agents check"

func whyNotBound(pod *corev1.Pod) Problem {
	if node := pod.Status.NominatedNodeName; node != "" {
		return Problem{Cause: Preempting, Text: "Pod " + pod.Name + " waits for other pods to leave " + node}
	}
	if message := podCondition(pod, corev1.PodScheduled).Message; message != "" {
		return Problem{Cause: Unschedulable, Text: "The agent has a place, but of pod " + pod.Name + " the scheduler says: " + strings.TrimSuffix(message, ".")}
	}
	return Problem{Cause: NotTried, Text: "The agent has a place, and the scheduler has not tried pod " + pod.Name + " yet", Fix: fixForNotTried}
}

// IsExplainedBy reports whether an agent's wait says only that its pod is not bound, while one of those conditions says that
// the API server refuses its writes. Between two attempts such an agent looks like any other that has a place and a pod.
func (p Problem) IsExplainedBy(agent string, conditions []Problem) bool {
	isRefusal := func(condition Problem) bool { return condition.Cause == WriteRefused && condition.Agent == agent }
	return p.Cause.Row().Condition == NotBound && slices.ContainsFunc(conditions, isRefusal)
}

// maxKindsSurveyed bounds the kinds of needs for which one survey judges every node.
const maxKindsSurveyed = 20

// Survey returns, by name, the first thing that each of those agents waits for. It leaves out one that
// another pod blocks or whose writes are refused, since the controller that finds that reports it.
func Survey(cluster observe.Cluster, pool *roster.Pool, agents []*roster.Agent, now time.Time) map[string]Problem {
	waits := observe.NewWaits(cluster, pool, now)
	waits.MaxKindsJudged = maxKindsSurveyed
	problems := map[string]Problem{}
	for _, agent := range agents {
		wait := waits.Of(agent)
		if wait.Blocker != nil || wait.IsSuspended {
			continue
		}
		problem := WhyWaiting(wait)[0]
		problem.Agent = agent.Name
		problems[agent.Name] = problem
	}
	return problems
}
