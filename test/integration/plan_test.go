package integration

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// planned is the output of kubectl agents plan -o json.
type planned struct {
	Items []struct {
		Agent, Action, Node string
		Devices             map[string][]struct{ Label string }
		Reasons             []struct{ Reason, Text string }
	}
	Replicas   []struct{ From, To int }
	Unverified []string
}

func (p planned) actions() map[string]string {
	actions := map[string]string{}
	for _, item := range p.Items {
		actions[item.Agent] = item.Action
	}
	return actions
}

// with returns the agents that have one of those actions, by name.
func (p planned) with(actions ...string) (agents []string) {
	for _, item := range p.Items {
		if slices.Contains(actions, item.Action) {
			agents = append(agents, item.Agent)
		}
	}
	slices.Sort(agents)
	return agents
}

// ask runs kubectl agents on the live cluster with that configuration, and reads its JSON.
func ask[T any](f *fleet, config string, args ...string) (answer T) {
	f.t.Helper()
	var stderr bytes.Buffer
	cmd := f.agentsCommand(append(args, "-o", "json", "-f", "-", "--scheduler-namespace", f.system, "-n", f.ns)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(config), &stderr
	output, err := cmd.Output()
	if err != nil {
		f.t.Fatalf("kubectl agents %v: %v\n%s", args, err, &stderr)
	}
	f.must(json.Unmarshal(output, &answer))
	return answer
}

func (f *fleet) plan(config string) planned {
	f.t.Helper()
	return ask[planned](f, config, "plan")
}

func TestPlanGivesAnAgentItsOptionalDevice(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 50), cluster.Node("b", 2, "gpu=t4"))
	const pool = "agents: [{name: only, devices: [{name: gpu, label: gpu, optional: true}]}]"
	f.deploy(1)
	item := f.plan(cluster.Config(f.pool(pool))).Items[0]
	f.must(errors.Join(equal("the planned node", item.Node, "b"), equal("the planned GPUs", len(item.Devices["gpu"]), 1)))
	f.run(pool)
	f.must(equal("the node", f.awaitHolders(1)["only"].Spec.NodeName, "b"))
}

func TestPlanKeepsTheReplicaOfAHolderThatOnDeleteSpares(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	const policy = "deployment: agent\nupdate: {strategy: OnDelete}\n"
	f.run(policy + `agents: [name: "agent{1..3}"]`)
	f.deploy(3)
	before := f.awaitHolders(3)
	const edited = policy + `agents: [name: "agent{1..2}"]`
	plan := f.plan(cluster.Config(f.pool(edited)))
	f.must(errors.Join(equal("changes to replicas", len(plan.Replicas), 0), equal("reported", plan.with("Report"), []string{"agent3"})))
	f.change(edited)
	f.wantQuiet(before, 0)
	f.awaitReplicas(3)

	f.delete(before["agent3"])
	f.awaitReplicas(2)
}

func TestPlanLeavesAPodThatTwoPoolsSelectWaiting(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	config := cluster.Config(f.pool(oneAgent) + cluster.Pool(f.ns, "yard", "agent", "agents: [name: other]"))
	f.deploy(1)
	plan := f.plan(config)
	f.must(equal("the plan", plan.actions(), map[string]string{"only": "Wait", "other": "Wait"}))
	const why = "pools field and yard both select this pod"
	f.must(contains(plan.Items[0].Reasons[0].Text, why))
	f.write(config)
	f.lead()
	f.awaitWaiting(1, why)
}
