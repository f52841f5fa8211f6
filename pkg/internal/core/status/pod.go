package status

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/agentrequest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// PodExplanation is why a pod holds no agent.
type PodExplanation struct {
	Namespace string `json:"namespace"`
	Pod       string `json:"pod"`
	// Pool is empty unless exactly one selects the pod.
	Pool    string  `json:"pool,omitempty"`
	Node    string  `json:"node,omitempty"`
	Reasons Reasons `json:"reasons"`
}

// ExplainPod is for a pod that is no agent's holder.
func (f *Fleet) ExplainPod(pod *corev1.Pod, now time.Time) PodExplanation {
	explanation := PodExplanation{Namespace: pod.Namespace, Pod: pod.Name, Node: pod.Spec.NodeName, Reasons: Reasons{f.whyNoAgent(pod, now)}}
	if pool, _ := placement.PoolOf(f.Roster(), pod); pool != nil {
		explanation.Pool = pool.Name
	}
	return explanation
}

func (f *Fleet) whyNoAgent(pod *corev1.Pod, now time.Time) Problem {
	for _, impostor := range f.View().Impostors {
		if impostor.Pod.UID == pod.UID {
			problem := DescribeImpostor(impostor)
			problem.Text = capitalized(problem.Text)
			return problem
		}
	}
	if holder := f.Holder(pod.UID); holder != nil {
		return Problem{Cause: PoolRemoved, Text: fmt.Sprintf("It runs %s of pool %s, which is not in the roster", holder.Agent.Name, holder.Agent.Pool.Name)}
	}
	if f.Roster().Inferred {
		return rosterUnreadable
	}
	pool, whyNoPool := placement.PoolOf(f.Roster(), pod)
	switch cause := mistakeIn(f.Roster(), pod); cause {
	case WrongScheduler:
		return Problem{Cause: cause, Text: "It has schedulerName " + pod.Spec.SchedulerName, Fix: "set it to " + f.Roster().SchedulerName}
	case TwoPools, NoPool:
		return Problem{Cause: cause, Text: capitalized(whyNoPool)}
	case BoundWithout:
		return Problem{Cause: cause, Text: "It " + howBoundWithout, Fix: "delete it"}
	}
	return f.whyPending(pool, pod, now)
}

const howBoundWithout = "was created with a nodeName, is older than the pool, or another scheduler has our name"

// mistakeIn returns what keeps a pod that holds no agent from ever getting one, or none.
func mistakeIn(r *roster.Roster, pod *corev1.Pod) Cause {
	switch pools := r.Selecting(pod); {
	case pod.Spec.SchedulerName != r.SchedulerName:
		return WrongScheduler
	case roster.IsBorrower(pod) && pod.Spec.NodeName == "":
		return none
	case len(pools) > 1:
		return TwoPools
	case len(pools) == 0:
		return NoPool
	case pod.Spec.NodeName != "":
		return BoundWithout
	}
	return none
}

func (f *Fleet) whyPending(pool *roster.Pool, pod *corev1.Pod, now time.Time) Problem {
	switch {
	case len(pod.Spec.SchedulingGates) > 0:
		return Problem{Cause: Gated, Text: "It waits for its scheduling gate " + pod.Spec.SchedulingGates[0].Name}
	case roster.IsBorrower(pod):
	case f.Free(pool.PoolKey) == 0 && agentrequest.Of(pod).Agent == "":
		return Problem{Cause: Spare, Text: "No agent of pool " + pool.Name + " is free, so it waits as a spare"}
	case observe.LacksReplica(f, pod, now):
		family, _ := owners.OfPod(f, pod)
		return Problem{Cause: Spare, Text: "The pods of Deployment " + family.Deployment.Name + " already hold as many agents as it has replicas"}
	}
	scheduled := podCondition(pod, corev1.PodScheduled)
	message := strings.TrimSuffix(scheduled.Message, ".")
	if message == "" {
		return Problem{Cause: NotTried, Text: "The scheduler has not tried it yet", Fix: fixForNotTried}
	}
	cause := cmp.Or(Cause(scheduled.Reason), Unschedulable)
	if cause == kube.ReasonWaitingForAgent {
		cause = Unschedulable
	}
	return Problem{Cause: cause, Text: "The scheduler says: " + message}
}

// ProblemsOfPods returns the mistakes among the pods that a pool selects, impostors first. Each text names its pod, and has no capital.
func (f *Fleet) ProblemsOfPods(pool *roster.Pool) (problems []Problem) {
	view := f.View()
	claimants := sets.New[types.UID]()
	for _, impostor := range view.Impostors {
		if pool.Selects(impostor.Pod) {
			problems = append(problems, DescribeImpostor(impostor))
			claimants.Insert(impostor.Pod.UID)
		}
	}
	for _, holder := range view.Holders {
		claimants.Insert(holder.Pod.UID)
	}
	pods := f.PodsOf(pool)
	if len(pods) == 0 {
		return append(problems, Problem{Cause: NoPods, Text: fmt.Sprintf("no pod matches the podSelector, %s", pool.Selector)})
	}
	for _, pod := range pods {
		if claimants.Has(pod.UID) || pod.DeletionTimestamp != nil {
			continue
		}
		switch cause := mistakeIn(view.Roster, pod); cause {
		case WrongScheduler:
			sentence := fmt.Sprintf("pod %s has schedulerName %s, so it gets no agent", pod.Name, pod.Spec.SchedulerName)
			problems = append(problems, Problem{Cause: cause, Text: sentence, Fix: "set it to " + view.Roster.SchedulerName})
		case TwoPools:
			pools := view.Roster.Selecting(pod)
			sentence := fmt.Sprintf("pools %s and %s both select pod %s", pools[0].Name, pools[1].Name, pod.Name)
			problems = append(problems, Problem{Cause: cause, Text: sentence, Fix: "make their podSelectors distinct"})
		case BoundWithout:
			problems = append(problems, Problem{Cause: cause, Text: "pod " + pod.Name + " is bound and holds no agent: it " + howBoundWithout, Fix: "delete it"})
		}
	}
	return problems
}

func podCondition(pod *corev1.Pod, conditionType corev1.PodConditionType) corev1.PodCondition {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == conditionType {
			return condition
		}
	}
	return corev1.PodCondition{}
}
