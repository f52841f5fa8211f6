package status

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/observe"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func poolOf(t *testing.T, fields string) (*roster.Roster, *roster.Pool) {
	t.Helper()
	r := rostertest.Of(t, rostertest.Pool("field", "agent", fields))
	return r, r.Pools[0]
}

func linesOf(problems []Problem) (lines []string) {
	for _, problem := range problems {
		lines = append(lines, problem.String())
	}
	return lines
}

func TestWhyAnAgentWaits(t *testing.T) {
	_, pool := poolOf(t, "agents: [name: a, name: b]")
	verdict := func(kind room.CauseKind, sentence, node string) placement.Verdict {
		return placement.Verdict{Cause: room.Cause{Kind: kind, Text: sentence}, Nodes: []string{node}}
	}
	cordoned := []placement.Verdict{verdict(room.Cordoned, "is cordoned", "n"), verdict(room.MissingLabel, "lacks radio=y", "m")}
	deployment := func(replicas int) []observe.DeploymentSupply {
		return []observe.DeploymentSupply{{Name: "agent", SchedulerName: "ours", Replicas: replicas}}
	}
	untried := rostertest.Pod("p", "v1")
	refused := rostertest.Pod("p", "v1")
	refused.Status.Conditions[0].Message = "an extender says no."
	preempting := refused.DeepCopy()
	preempting.Status.NominatedNodeName = "n"
	placed := observe.Wait{HasPlace: true}
	const (
		noPlace = "Cordoned: No node with its hardware will do; n is cordoned"
		tooFew  = "TooFewReplicas: Deployment agent has 1 replica for 2 agents; raise them, or set the pool's deployment field"
	)
	for name, test := range map[string]struct {
		wait   observe.Wait
		pod    *corev1.Pod
		supply observe.Supply
		want   []string
	}{
		"a pod blocks it": {
			wait: observe.Wait{IsTaken: true, Blocker: untried},
			want: []string{"AgentBlocked: Pod p may be running it under an earlier pool or label, and blocks it until that pod has gone"},
		},
		"it is being bound": {
			wait: observe.Wait{IsTaken: true},
			want: []string{"Binding: A pod has reserved it and is being bound, which waits for the pod's volumes and devices"},
		},
		"no nodes":           {pod: untried, want: []string{"NoNodes: The cluster has no nodes"}},
		"no node will do":    {wait: observe.Wait{Verdicts: cordoned}, pod: refused, want: []string{noPlace}},
		"nor is there a pod": {wait: observe.Wait{Verdicts: cordoned}, supply: observe.Supply{Deployments: deployment(1)}, want: []string{noPlace, tooFew}},
		"it was not judged":  {wait: observe.Wait{IsUnjudged: true}, pod: untried, want: []string{"NoPlace: There is no place; kubectl agents explain says why"}},
		"a node would fit it": {
			wait: observe.Wait{Verdicts: append(cordoned, verdict(room.Fits, "", "o"))}, pod: untried,
			want: []string{"Outranked: The room and devices that would do are needed by agents with a higher priority, or earlier in the roster"},
		},
		"two pools come before replicas": {
			wait: placed, supply: observe.Supply{Ambiguity: "pools x and y", Deployments: deployment(1)}, want: []string{"TwoPools: Its pods wait: pools x and y"},
		},
		"so does another scheduler": {
			wait: placed, supply: observe.Supply{Deployments: []observe.DeploymentSupply{{Name: "agent", SchedulerName: "theirs"}}},
			want: []string{"WrongScheduler: Deployment agent has schedulerName theirs; set it to ours"},
		},
		"and a failure to create pods": {
			wait:   placed,
			supply: observe.Supply{Deployments: []observe.DeploymentSupply{{Name: "agent", SchedulerName: "ours", Failure: &appsv1.DeploymentCondition{Message: "quota"}}}},
			want:   []string{"PodsNotCreated: Deployment agent cannot create its pods: quota"},
		},
		"replicas come before pods": {wait: placed, supply: observe.Supply{Deployments: deployment(1), SelectsNoPod: true}, want: []string{tooFew}},
		"no pod matches": {
			wait: placed, supply: observe.Supply{SelectsNoPod: true}, want: []string{"NoPods: No pod in namespace plant matches the pool's podSelector, app=agent"},
		},
		"too few do": {
			wait: placed, supply: observe.Supply{Deployments: deployment(2), Pods: 1}, want: []string{"TooFewPods: No pod is waiting for an agent; the pool has 1 pod for 2 agents"},
		},
		"the pod preempts": {wait: placed, pod: preempting, want: []string{"Preempting: Pod p waits for other pods to leave n"}},
		"it was refused":   {wait: placed, pod: refused, want: []string{"Unschedulable: The agent has a place, but of pod p the scheduler says: an extender says no"}},
		"it was not tried": {
			wait: placed, pod: untried, want: []string{"NotTried: The agent has a place, and the scheduler has not tried pod p yet. If this lasts, run kubectl agents check"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			test.supply.Pool = pool
			test.supply.SchedulerName = "ours"
			test.wait.Candidate = func() *corev1.Pod { return test.pod }
			test.wait.Supply = func() observe.Supply { return test.supply }
			rostertest.SameLines(t, linesOf(WhyWaiting(test.wait)), test.want...)
		})
	}
}

func TestAgentsThatWaitForTheSameShareACondition(t *testing.T) {
	r, pool := poolOf(t, "agents: [name: a, name: b, name: c]")
	conditions := OfWaitingAgents(NewFleet(r, Objects{}, nil), pool, []Problem{
		{Cause: NoNodes, Agent: "a", Text: "No nodes"},
		{Cause: TooFewReplicas, Agent: "b", Text: "Too few", Fix: "raise them"},
		{Cause: NoNodes, Agent: "c", Text: "No nodes"},
	})
	rostertest.SameLines(t, linesOf(Sorted(conditions)), "NoPlace: No pod holds a and c. No nodes", "NoPod: No pod holds b. Too few; raise them")
}

func TestExplainSaysOnceThatAHolderIsSpared(t *testing.T) {
	r, pool := poolOf(t, "update: {strategy: OnDelete}, agents: [name: a]")
	pod := rostertest.Pod("p", "v1")
	pod.Spec.NodeName = "n"
	pod.Annotations = map[string]string{assignment.AgentKey: "a", assignment.RevisionKey: "earlier"}
	rostertest.SetReady(pod, corev1.ConditionTrue)
	stored := Conditions{Items: []Problem{
		{Cause: NotEvicted, Agent: "a", Text: "the leader's words for it"},
		{Cause: NoPlace, Text: "No pod holds another"},
		{Cause: WriteRefused, Text: "quota"},
	}}
	objects := Objects{Nodes: []*corev1.Node{rostertest.Node("n", 5)}, Pods: []*corev1.Pod{pod}, Conditions: map[roster.PoolKey]Conditions{pool.PoolKey: stored}}
	fleet := NewFleet(r, objects, func(nodes []fwk.NodeInfo) placement.Cluster { return fittest.Simulator(t).Simulate(t.Context(), nodes) })
	rostertest.SameLines(t, linesOf(fleet.Explain(pool, "a", time.Now()).Reasons),
		"Outdated: The params or device names of a have changed",
		"NotEvicted: The pod is not evicted: the pool's update.strategy is OnDelete",
		"WriteRefused: quota")
}

func TestNobodyIsToldToSetTheDeploymentOfAPoolThatHasOne(t *testing.T) {
	pool := rostertest.Field("deployment: agent\nagents: [name: a, name: b]").Pools[0]
	rostertest.Same(t, "the fix", OfTooFewReplicas(1, pool).Fix, "the scheduler raises those of Deployment agent once it has loaded this roster, which can take two minutes")
}
