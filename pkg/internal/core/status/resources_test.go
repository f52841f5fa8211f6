package status

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/disruption"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestTheStatusOfAnAgentAndItsPool(t *testing.T) {
	holderThat := func(isReady corev1.ConditionStatus) *corev1.Pod {
		pod := rostertest.Pod("p", "v1")
		pod.Status.Phase = corev1.PodPending
		rostertest.SetReady(pod, isReady)
		return pod
	}
	running := holderThat(corev1.ConditionTrue)
	starting := holderThat(corev1.ConditionFalse)
	stopping := running.DeepCopy()
	stopping.DeletionTimestamp = &metav1.Time{}
	lost := []Problem{{Cause: HardwareLost, Agent: "a", Text: "lost"}}
	for name, test := range map[string]struct {
		fields                      string
		holder                      *corev1.Pod
		wait                        Cause
		conditions                  []Problem
		outdated, placeless, recent bool
		// agent and pool are the type and the reason, and problems the causes.
		agent, pool, problems string
	}{
		"all is well":                    {holder: running, agent: "Ready Ready", pool: "Ready Ready"},
		"a Ready holder has a condition": {holder: running, conditions: lost, agent: "Ready Ready", pool: "Ready Ready", problems: "HardwareLost"},
		"one that is down has it":        {holder: starting, conditions: lost, agent: "Stalled Blocked", pool: "Stalled Blocked", problems: "HardwareLost"},
		"the same, a moment ago": {
			holder: starting, conditions: lost, recent: true, agent: "Reconciling NotReady", pool: "Reconciling Progressing", problems: "HardwareLost",
		},
		"a holder starts":     {holder: starting, recent: true, agent: "Reconciling NotReady", pool: "Reconciling Progressing"},
		"it has long done so": {holder: starting, agent: "Reconciling NotReady", pool: "Reconciling Progressing", problems: "NotReady"},
		"it stops":            {holder: stopping, agent: "Reconciling Terminating", pool: "Reconciling Progressing"},
		"it is outdated":      {holder: running, outdated: true, agent: "Reconciling Outdated", pool: "Reconciling Progressing"},
		"no holder yet":       {wait: NoNodes, recent: true, agent: "Reconciling Unassigned", pool: "Reconciling Progressing"},
		"no survey yet":       {agent: "Reconciling Unassigned", pool: "Reconciling Progressing"},
		"a wait that needs a person": {
			wait: NoNodes, conditions: []Problem{{Cause: NoPlace}}, agent: "Stalled Blocked", pool: "Stalled Blocked", problems: "NoNodes",
		},
		"one that passes":  {wait: Preempting, agent: "Reconciling Preempting", pool: "Reconciling Progressing", problems: "Preempting"},
		"too few replicas": {wait: TooFewReplicas, agent: "Stalled Blocked", pool: "Stalled Blocked", problems: "TooFewReplicas"},
		"which the scheduler raises": {
			fields: "deployment: agent, ", wait: TooFewReplicas, agent: "Reconciling TooFewReplicas", pool: "Reconciling Progressing", problems: "TooFewReplicas",
		},
		"unless it cannot": {
			fields: "deployment: agent, ", wait: NoPods, conditions: []Problem{{Cause: NotScaled}},
			agent: "Reconciling NoPods", pool: "Stalled Blocked", problems: "NotScaled NoPods",
		},
		"a rollout of the pool may only be waiting": {
			holder: running, outdated: true, conditions: []Problem{{Cause: RolloutStuck}}, agent: "Reconciling Outdated", pool: "Reconciling Progressing", problems: "RolloutStuck",
		},
		"no place, and no replica": {placeless: true, wait: NoNodes, agent: "Ready NotPlaceable", pool: "Ready Ready", problems: "NoNodes"},
		"the same, not surveyed":   {placeless: true, wait: TooFewReplicas, agent: "Ready NotPlaceable", pool: "Ready Ready", problems: "NoPlace"},
		"an orphan": {
			holder: running, conditions: []Problem{{Cause: Orphaned, Agent: "x"}}, agent: "Ready Ready", pool: "Ready Ready", problems: "Orphaned",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, pool := poolOf(t, test.fields+"agents: [name: a, {name: idle, disabled: true}]")
			facts := PoolFacts{Pool: pool, View: &ledger.View{Roster: r}, Conditions: test.conditions}
			if test.holder != nil {
				facts.View.Holders = map[roster.AgentKey]*ledger.Holder{pool.Agent("a"): {Agent: pool.Agent("a"), Pod: test.holder}}
			}
			if test.wait != "" {
				facts.Waits = map[string]Problem{"a": {Cause: test.wait}}
			}
			if test.outdated {
				facts.Outdated = map[string]disruption.Finding{"a": {Cause: disruption.Outdated}}
			}
			if test.placeless {
				facts.Placeless = sets.New("a")
			}
			if !test.recent {
				facts.Overdue = sets.New(facts.Lagging()...)
			}
			got := Summarize(facts)
			var causes []string
			for _, problem := range got.Problems {
				causes = append(causes, string(problem.Cause))
			}
			rostertest.Same(t, "the Agent", got.Agents["a"].Type+" "+got.Agents["a"].Reason, test.agent)
			rostertest.Same(t, "the disabled Agent", got.Agents["idle"].Type+" "+got.Agents["idle"].Reason, "Ready Disabled")
			rostertest.Same(t, "the AgentPool", got.Pool.Type+" "+got.Pool.Reason, test.pool)
			rostertest.Same(t, "the problems", strings.Join(causes, " "), test.problems)
			rostertest.Same(t, "the number of agents", got.Counts.Agents, 1)
		})
	}
}
