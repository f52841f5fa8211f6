package status

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Vacancies says why the agents of one pool have no holder. It works out as little as it must.
type Vacancies struct {
	cluster Cluster
	pool    *roster.Pool
	view    *ledger.View
	now     time.Time

	whatIf  *placement.WhatIf
	model   *corev1.Pod
	matched sets.Set[string]
	byKind  map[string]Reason
}

// NewVacancies asks nothing yet.
func NewVacancies(cluster Cluster, pool *roster.Pool, now time.Time) *Vacancies {
	return &Vacancies{cluster: cluster, pool: pool, now: now, view: cluster.PoolView(pool.PoolKey), byKind: map[string]Reason{}}
}

// NoPlace says why a free agent has no place, if it has none.
func (v *Vacancies) NoPlace(agent *roster.Agent) (why Reason, none bool) {
	if v.whatIf == nil {
		v.model, _ = model(v.cluster, v.pool, v.view, agent.Name)
		v.whatIf = placement.NewWhatIf(v.pool, v.view, v.cluster, v.cluster.Simulate)
		v.matched = v.whatIf.Matched(v.model)
	}
	if v.matched.Has(agent.Name) {
		return Reason{}, false
	}
	if _, known := v.byKind[v.pool.Kind(agent)]; !known {
		v.byKind[v.pool.Kind(agent)] = placeReason(v.whatIf.Verdicts(v.model, agent))
	}
	return v.byKind[v.pool.Kind(agent)], true
}

// Taken says what keeps an agent that has no holder from being free, if anything does.
func (v *Vacancies) Taken(agent string) (why Reason, taken bool) {
	key := v.pool.Agent(agent)
	if pod := v.view.Blockers[key]; pod != nil {
		return Reason{"Conflict", "Pod " + pod.Name + " may be running it under an earlier pool or label, and blocks it until that pod has gone"}, true
	}
	return Reason{"Binding", "A pod has reserved it and is being bound, which waits for the pod's volumes and devices"}, v.view.Agents[key]
}

// NotTaken says why no pod takes a free agent that has a place. The cause is NoPod or NotBound.
func (v *Vacancies) NotTaken() (Reason, Cause) {
	waiting := slices.DeleteFunc(waiting(v.view), func(pod *corev1.Pod) bool {
		family, _ := owners.OfPod(v.cluster, pod)
		return lacksReplica(v.cluster, family, v.now) || len(v.view.Roster.Selecting(pod)) > 1 || v.view.Assumed[pod.UID]
	})
	if len(waiting) == 0 {
		return v.NoPod(), NoPod
	}
	// A gate is the cause only if every pod has one.
	pod := waiting[max(0, slices.IndexFunc(waiting, func(pod *corev1.Pod) bool { return len(pod.Spec.SchedulingGates) == 0 }))]
	if node := pod.Status.NominatedNodeName; node != "" {
		return Reason{"Preempting", "Pod " + pod.Name + " waits for other pods to leave " + node}, NotBound
	}
	if message := condition(pod, corev1.PodScheduled).Message; message != "" {
		return Reason{"Unschedulable", "The agent has a place, but of pod " + pod.Name + " the scheduler says: " + strings.TrimSuffix(message, ".")}, NotBound
	}
	return Reason{"NotTried", "The agent has a place, and the scheduler has not tried pod " + pod.Name + " yet. If this lasts, run kubectl agents check"}, NotBound
}

// reasons says why an agent has no holder: for want of a place, of a pod, or of both.
func (v *Vacancies) reasons(agent string, places placement.Explanation) (reasons []Reason) {
	if why, taken := v.Taken(agent); taken {
		return []Reason{why}
	}
	if !places.Matched {
		reasons = append(reasons, placeReason(places.Verdicts))
	}
	if why, cause := v.NotTaken(); cause == NoPod || places.Matched {
		reasons = append(reasons, why)
	}
	return reasons
}

// placeReason sums up the verdicts on an agent that is not matched.
func placeReason(verdicts []placement.Verdict) Reason {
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

// NoPod says why no pod is there to take a free agent.
func (v *Vacancies) NoPod() Reason {
	r, pool := v.view.Roster, v.pool
	families, pods := v.cluster.FamiliesOf(pool), waiting(v.view)
	for _, family := range families {
		pods = append(pods, family.TemplatePod())
	}
	for _, pod := range pods {
		if selected, why := placement.PoolOf(r, pod); selected == nil {
			return Reason{"TwoPools", "Its pods wait: " + why}
		}
	}
	replicas := 0
	var names []string
	for _, family := range families {
		deployment := family.Deployment
		if theirs := family.TemplatePod().Spec.SchedulerName; theirs != r.SchedulerName {
			return Reason{"WrongScheduler", fmt.Sprintf("Deployment %s has schedulerName %s; set it to %s", deployment.Name, theirs, r.SchedulerName)}
		}
		for _, c := range deployment.Status.Conditions {
			if c.Type == "ReplicaFailure" && c.Status == corev1.ConditionTrue {
				return Reason{"PodsNotCreated", "Deployment " + deployment.Name + " cannot create its pods: " + c.Message}
			}
		}
		replicas, names = replicas+family.Replicas(), append(names, deployment.Name)
	}
	switch pods := len(v.view.Holders) + len(v.view.Waiting); {
	case len(families) > 0 && replicas < len(pool.Agents):
		return Reason{"TooFewReplicas", fmt.Sprintf("Deployment %s has %s for %s; raise them, or set the pool's deployment field",
			text.JoinLimit(names, 3), text.Count(replicas, "replica"), text.Count(len(pool.Agents), "agent"))}
	case len(v.cluster.PodsOf(pool)) == 0:
		return Reason{"NoPods", fmt.Sprintf("No pod in namespace %s matches the pool's podSelector, %s", pool.Namespace, pool.Selector)}
	default:
		return Reason{"TooFewPods", fmt.Sprintf("No pod is waiting for an agent; the pool has %s for %s", text.Count(pods, "pod"), text.Count(len(pool.Agents), "agent"))}
	}
}

// maxAsked bounds the kinds of needs that one Survey judges every node for.
const maxAsked = 20

// Vacancy is why an agent has no holder.
type Vacancy struct {
	Cause Cause
	Why   Reason
}

// Survey says why each of those agents has no holder. It leaves out one that another
// pod blocks or whose writes are refused, which is reported as such.
func (v *Vacancies) Survey(agents []*roster.Agent) map[string]Vacancy {
	notTaken, cause := v.NotTaken()
	found := map[string]Vacancy{}
	for _, agent := range agents {
		if why, taken := v.Taken(agent.Name); taken {
			if key := v.pool.Agent(agent.Name); v.view.Blockers[key] == nil && !v.view.Suspended[key] {
				found[agent.Name] = Vacancy{NotBound, why}
			}
			continue
		}
		if _, known := v.byKind[v.pool.Kind(agent)]; !known && len(v.byKind) >= maxAsked && !v.matched.Has(agent.Name) {
			found[agent.Name] = Vacancy{NoPlace, Reason{string(NoPlace), "There is no place; kubectl agents explain says why"}}
		} else if why, none := v.NoPlace(agent); none {
			found[agent.Name] = Vacancy{NoPlace, why}
		} else {
			found[agent.Name] = Vacancy{cause, notTaken}
		}
	}
	return found
}
