package status

import (
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestWhenAChangeOfStatusIsWritten(t *testing.T) {
	agent := func(generation int64, state, conditionType, reason string) commonFields {
		health := status.Health{Type: conditionType, Reason: reason}
		return fieldsOfAgent(&agentsv1.AgentStatus{ObservedGeneration: generation, State: state, Conditions: health.Conditions(generation)})
	}
	running := agent(1, "Ready", "Ready", "Ready")
	blocked := agent(1, "Unassigned", "Stalled", "Blocked")
	unassigned := agent(1, "Unassigned", "Reconciling", "Unassigned")
	invalid := agent(1, "Unassigned", "Stalled", "Invalid")
	for name, test := range map[string]struct {
		change                        statusChange
		isPool, putOffAtFirst, urgent bool
	}{
		"a new leader has yet to find the cause": {change: statusChange{blocked, unassigned}, putOffAtFirst: true},
		"the agent has got a holder":             {change: statusChange{blocked, running}},
		"it has been edited":                     {change: statusChange{blocked, agent(2, "Unassigned", "Reconciling", "Unassigned")}, urgent: true},
		"it is refused":                          {change: statusChange{blocked, invalid}, urgent: true},
		"it is no longer":                        {change: statusChange{invalid, unassigned}},
		"its first status":                       {change: statusChange{fieldsOfAgent(&agentsv1.AgentStatus{}), running}},
		"an agent is no longer Ready":            {change: statusChange{running, unassigned}},
		"a pool is no longer Ready":              {change: statusChange{running, unassigned}, isPool: true, urgent: true},
	} {
		rostertest.Same(t, name+": whether it is put off", test.change.mayOnlyBeForgetting(), test.putOffAtFirst)
		rostertest.Same(t, name+": whether it is urgent", test.change.isUrgent(test.isPool), test.urgent)
	}
}

func TestAConditionKeepsItsTimeUntilItsStatusChanges(t *testing.T) {
	start := time.Unix(1_800_000_000, 0)
	stored := withTransitionTimes(status.Health{Type: "Reconciling", Reason: "Unassigned"}.Conditions(1), nil, start)
	stored = append(stored, metav1.Condition{Type: "Forged", Status: metav1.ConditionTrue})
	var got []string
	for _, condition := range withTransitionTimes(status.Stalled("Blocked", "why").Conditions(2), stored, start.Add(time.Minute)) {
		got = append(got, fmt.Sprint(condition.Type, " ", condition.Reason, " ", condition.ObservedGeneration, " ", condition.LastTransitionTime.Sub(start)))
	}
	rostertest.SameLines(t, got, "Ready Blocked 2 0s", "Reconciling Blocked 2 1m0s", "Stalled Blocked 2 1m0s")
}

func TestWhenAWaitBecomesACondition(t *testing.T) {
	pool := rostertest.Field("agents: [name: placeless, name: podless, name: recent]").Pools[0]
	now := time.Unix(1_800_000_000, 0)
	state := poolState{survey: survey{waits: map[string]status.Problem{}}}
	for name, cause := range map[string]status.Cause{"placeless": status.NoNodes, "podless": status.TooFewPods, "recent": status.NoNodes} {
		state.survey.waits[name] = status.Problem{Cause: cause, Agent: name}
	}
	state.unassigned.since = map[string]time.Time{"placeless": now.Add(-waitPatience), "podless": now.Add(-waitPatience), "recent": now.Add(time.Second - waitPatience)}
	for sinceLastAssignment, want := range map[time.Duration][]string{assignmentLull - time.Second: {"placeless"}, assignmentLull: {"placeless", "podless"}} {
		state.unassigned.lastAssignedAt = now.Add(-sinceLastAssignment)
		var got []string
		for _, wait := range state.lastingWaits(pool, now) {
			got = append(got, wait.Agent)
		}
		rostertest.SameLines(t, got, want...)
	}
}

func TestAnEditStartsAnAgentsLagAgain(t *testing.T) {
	start := time.Unix(1_800_000_000, 0)
	before := rostertest.Field("agents: [name: a, name: b, name: c]").Pools[0]
	after := rostertest.Field("agents: [name: a, {name: b, params: {level: debug}}, name: c]").Pools[0]
	lagging := lags{}.next(before, []string{"a", "b", "c"}, start).next(after, []string{"a", "b"}, start.Add(time.Second))
	rostertest.SameLines(t, sets.List(lagging.overdue(start.Add(blockedAfter))), "a")
}
