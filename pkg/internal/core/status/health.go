package status

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// Health is which one of the three conditions of a custom resource is true, and why.
type Health struct {
	// Type is the condition's.
	Type            string
	Reason, Message string
}

func ready(reason, message string) Health { return Health{agentsv1.ConditionReady, reason, message} }

func reconciling(reason, message string) Health {
	return Health{agentsv1.ConditionReconciling, reason, message}
}

// Stalled returns the health of an object for which a person must act.
func Stalled(reason, message string) Health {
	return Health{agentsv1.ConditionStalled, reason, message}
}

// IsRefusal reports whether the object is not in force as it is written.
func (h Health) IsRefusal() bool {
	return h.Type == agentsv1.ConditionStalled && h.Reason != agentsv1.ReasonBlocked
}

// Conditions returns all three, with no times. Ready has the reason even if it is false, since that is what kubectl get shows.
func (h Health) Conditions(generation int64) []metav1.Condition {
	var conditions []metav1.Condition
	for _, kind := range []string{agentsv1.ConditionReady, agentsv1.ConditionReconciling, agentsv1.ConditionStalled} {
		c := metav1.Condition{Type: kind, Status: metav1.ConditionFalse, ObservedGeneration: generation, Reason: h.Reason}
		if kind == h.Type {
			c.Status = metav1.ConditionTrue
		}
		if kind == h.Type || kind == agentsv1.ConditionReady {
			c.Message = h.Message
		}
		conditions = append(conditions, c)
	}
	return conditions
}

// HealthOf is the reverse of Conditions. It is zero if there are none.
func HealthOf(conditions []metav1.Condition) Health {
	for _, c := range conditions {
		if c.Status == metav1.ConditionTrue {
			return Health{c.Type, c.Reason, c.Message}
		}
	}
	return Health{}
}

// Evidence is what the leader knows of a pool.
type Evidence struct {
	Pool    *roster.Pool
	View    *ledger.View
	Drifted []disruption.Finding
	// Conditions is those that stand.
	Conditions []Condition
	// Vacancies says why agents have no holder, for those that have been surveyed.
	Vacancies map[string]Vacancy
	// Placeless is the agents that get no replica.
	Placeless sets.Set[string]
	// Overdue is called once for each agent that is not as declared, and reports whether that has lasted.
	Overdue func(agent string) bool
}

// Assessment is how a pool and its agents are doing.
type Assessment struct {
	Pool   Health
	Agents map[string]Health
	// Status has the counts, and all the problems.
	Status agentsv1.AgentPoolStatus
}

// Assess judges a pool that is in force, and all its agents.
func Assess(e Evidence) Assessment {
	a := assessor{Evidence: e, drifted: map[string]disruption.Finding{}, standing: map[string][]Condition{}}
	a.out.Agents = map[string]Health{}
	for _, f := range e.Drifted {
		if f.Cause != disruption.HardwareLost {
			a.drifted[f.Holder.Agent.Name] = f
		}
	}
	for _, c := range Sorted(e.Conditions) {
		if !c.Cause.IsVacancy() && c.Cause != Rejected {
			a.standing[c.Agent] = append(a.standing[c.Agent], c)
		}
	}
	a.addProblems("")
	for _, name := range Names(e.Pool, e.View) {
		a.addProblems(name)
		a.out.Agents[name] = a.agent(name)
		if e.Pool.Find(name) != nil || e.Pool.Frozen {
			a.count(name)
		}
	}
	a.out.Pool = a.pool()
	return a.out
}

type assessor struct {
	Evidence
	drifted  map[string]disruption.Finding
	standing map[string][]Condition
	out      Assessment
	// behind counts the enabled agents that keep the pool from being Ready, and blocked is why the first of them is stalled.
	behind  int
	blocked string
	overdue bool
}

func (a *assessor) addProblems(agent string) {
	for _, c := range a.standing[agent] {
		a.problem(agent, Reason{string(c.Cause), c.Message})
	}
}

func (a *assessor) problem(agent string, why Reason) {
	a.out.Status.Problems = append(a.out.Status.Problems, agentsv1.Problem{Agent: agent, Cause: why.Reason, Message: text.Printable(why.Text)})
}

func (a *assessor) count(name string) {
	counts, health := &a.out.Status, a.out.Agents[name]
	counts.Agents++
	switch a.View.State(a.Pool.Agent(name)) {
	case ledger.Ready:
		counts.Ready++
	case ledger.Unassigned:
		counts.Unassigned++
	}
	if _, drifted := a.drifted[name]; drifted {
		counts.Outdated++
	}
	if health.Type != agentsv1.ConditionReady {
		a.behind++
	}
	if health.Type == agentsv1.ConditionStalled && a.blocked == "" {
		a.blocked = name + ": " + health.Message
	}
}

func (a *assessor) agent(name string) Health {
	agent, h := a.Pool.Find(name), a.View.Holders[a.Pool.Agent(name)]
	finding, drifted := a.drifted[name]
	vacancy, surveyed := a.Vacancies[name]
	switch {
	case a.Pool.IsFrozen(name):
		return Stalled(agentsv1.ReasonBlocked, "What is declared for it cannot be used")
	case agent == nil && h == nil:
		return ready("Disabled", "The agent is disabled, and has no holder")
	case agent != nil && agent.Needs.NotGranted != "":
		why := Reason{agentsv1.ReasonNotGranted, capital(agent.Needs.NotGranted)}
		a.problem(name, why)
		return Stalled(why.Reason, why.Text)
	case h != nil && h.Ready() && !drifted:
		return ready("Ready", "Its holder is Ready and up to date")
	case a.Placeless.Has(name) && (h == nil || h.Pod.DeletionTimestamp != nil):
		if h == nil && surveyed && vacancy.Cause == NoPlace {
			a.problem(name, vacancy.Why)
		} else if len(a.standing[name]) == 0 {
			a.problem(name, Reason{string(NoPlace), "It has neither a live holder nor a place, and so no replica"})
		}
		return ready("NotPlaceable", "It is not running: it has no place, which replicaPolicy: Placeable allows")
	}
	overdue := a.Overdue(name)
	a.overdue = a.overdue || overdue
	switch {
	case overdue && len(a.standing[name]) > 0:
		return Stalled(agentsv1.ReasonBlocked, a.standing[name][0].Message)
	case h == nil && overdue && surveyed:
		if a.problem(name, vacancy.Why); vacancy.needsPerson(a.Pool) {
			return Stalled(agentsv1.ReasonBlocked, text.Printable(vacancy.Why.Text))
		}
		return reconciling(vacancy.Why.Reason, text.Printable(vacancy.Why.Text))
	case h == nil:
		return reconciling(string(ledger.Unassigned), "No pod holds it yet")
	case h.Pod.DeletionTimestamp != nil:
		return reconciling(string(ledger.Terminating), "Its holder is stopping")
	case drifted:
		return reconciling(string(finding.Cause), finding.Why)
	case overdue:
		a.problem(name, Reason{string(ledger.NotReady), whyNotReady(h.Pod)})
	}
	return reconciling(string(ledger.NotReady), "Its holder is not Ready")
}

// needsPerson reports whether an agent would go on waiting if everybody left it alone.
func (v Vacancy) needsPerson(pool *roster.Pool) bool {
	switch v.Why.Reason {
	case "Binding", "NotTried", "Preempting", "TooFewPods", string(room.Kept), string(room.Unknown):
		return false
	case "TooFewReplicas", "NoPods":
		return pool.Deployment == ""
	}
	return true
}

func (a *assessor) pool() Health {
	counts := a.out.Status
	summary := fmt.Sprintf("%d of %s Ready", counts.Ready, text.Count(int(counts.Agents), "agent"))
	if counts.Outdated > 0 {
		summary += fmt.Sprintf(", %d outdated", counts.Outdated)
	}
	// A rollout that is reported for the pool as a whole may only be waiting.
	i := slices.IndexFunc(a.standing[""], func(c Condition) bool { return c.Cause == NotScaled || c.Cause == WriteRefused })
	switch {
	case a.behind == 0 && counts.Ready < counts.Agents:
		return ready("Ready", summary+", and the rest have no place")
	case a.behind == 0:
		return ready("Ready", summary)
	case i >= 0 && a.overdue:
		return Stalled(agentsv1.ReasonBlocked, summary+". "+a.standing[""][i].Message)
	case a.blocked != "":
		return Stalled(agentsv1.ReasonBlocked, summary+". "+a.blocked)
	}
	return reconciling("Progressing", summary)
}
