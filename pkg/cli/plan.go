package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/lifecycle"
)

func planCommand(o *options) *cobra.Command {
	var paths []string
	cmd := &cobra.Command{
		Use:   "plan",
		Short: "Show what a roster would place, replace and evict",
		Long: `Show what a roster would place, replace and evict. It changes nothing.

Where several nodes would do, the scheduler may choose another than the one shown.
Preemption, volumes, topology spread and pod affinity are not simulated.`,
		Example: `  # What would this edit do to the cluster?
  kubectl agents plan -f config.yaml

  # Without a cluster
  kubectl agents plan -f config.yaml --objects nodes.yaml --objects deployment.yaml`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return o.plan(cmd.Context(), paths) },
	}
	cmd.Flags().StringArrayVar(&paths, "objects", nil, "Plan offline, on the Nodes, Deployments, ReplicaSets, Pods and Leases in this file or directory; may be repeated")
	return cmd
}

// action is what would become of an agent.
type action string

const (
	place   action = "Place"
	replace action = "Replace"
	evict   action = "Evict"
	wait    action = "Wait"
	report  action = "Report"
	orphan  action = "Orphan"
	keep    action = "Keep"
)

type planned struct {
	Items    []step        `json:"items"`
	Replicas []scaleChange `json:"replicas"`
}

type step struct {
	agentName
	Action action `json:"action"`
	// Pod is the present holder. Node and Devices are the agent's in the end.
	Pod     string       `json:"pod,omitempty"`
	Node    string       `json:"node,omitempty"`
	Devices roster.Grant `json:"devices,omitempty"`
	Reasons []reason     `json:"reasons,omitempty"`
}

type scaleChange struct {
	Namespace  string `json:"namespace"`
	Deployment string `json:"deployment"`
	From       int    `json:"from"`
	To         int    `json:"to"`
}

func (o *options) plan(ctx context.Context, paths []string) error {
	s, c, err := o.planInput(ctx, paths)
	if err != nil {
		return err
	}
	pools, err := o.poolsOfFile(s.Roster)
	if err != nil {
		return err
	}
	sim := newSimulation(newFleet(s.Roster, c), o.clock.Now())
	before := sim.View()
	// Every pool takes part, since they compete for room and devices.
	sim.run()
	result := planned{Items: []step{}, Replicas: []scaleChange{}}
	for _, pool := range pools {
		result.Items = append(result.Items, sim.steps(pool, before)...)
		if change, ok := sim.scaled[pool.PoolKey]; ok {
			result.Replicas = append(result.Replicas, change)
		}
		if sim.assumed[pool.PoolKey] {
			o.warn("pool " + pool.String() + " selects no pod and no Deployment, so this assumes a pod for each agent that asks for nothing")
		}
	}
	for _, key := range slices.SortedFunc(maps.Keys(before.Holders), func(a, b roster.AgentKey) int { return cmp.Compare(a.String(), b.String()) }) {
		if h := before.Holders[key]; s.Roster.Pool(key.Pool) == nil && (len(pools) == len(s.Roster.Pools) || key.Pool.Namespace == o.namespace()) {
			why := reason{"PoolRemoved", "Its pool is not in the roster, so the pod is left running"}
			result.Items = append(result.Items, step{nameOf(key), orphan, h.Pod.Name, h.Pod.Spec.NodeName, h.Devices, []reason{why}})
		}
	}
	if o.output.structured() {
		return encode(o, result)
	}
	return o.printPlan(result)
}

func (o *options) planInput(ctx context.Context, paths []string) (*source, *objects, error) {
	if len(paths) == 0 {
		api, s, err := o.open(ctx)
		if err != nil {
			return nil, nil, err
		}
		c, err := o.fetchAll(ctx, api, s.Roster, s.Roster.Pools)
		return s, c, err
	}
	if o.filename == "" || (o.filename == "-" && slices.Contains(paths, "-")) {
		return nil, nil, errors.New("with --objects, give the roster with -f FILE")
	}
	s, err := o.readFile(o.schedulerNamespace)
	if err != nil {
		return nil, nil, err
	}
	c, err := readObjects(paths, cmp.Or(*o.kube.Namespace, s.Roster.Pools[0].Namespace))
	return s, c, err
}

// steps compares the end of the simulation with its start.
func (s *simulation) steps(pool *roster.Pool, before *ledger.View) (steps []step) {
	after := s.View()
	vacancy := s.vacancies(pool)
	for _, name := range agentsOf(pool, before) {
		key := pool.Agent(name)
		old, next, agent := before.Holders[key], after.Holders[key], pool.Find(name)
		st := step{agentName: nameOf(key)}
		if old != nil {
			st.Pod = old.Pod.Name
		}
		if next != nil {
			st.Node, st.Devices = next.Pod.Spec.NodeName, next.Devices
		}
		finding, drifted := s.findings[key]
		if drifted {
			st.Reasons = []reason{{finding.Cause, finding.Why}}
		}
		switch stays := old != nil && next != nil && old.Pod.UID == next.Pod.UID; {
		case stays && drifted:
			st.Action, st.Reasons[0].Text = report, finding.Why+". "+outlook(finding)
		case stays:
			st.Action = keep
		case drifted && next != nil:
			st.Action = replace
		case drifted:
			st.Action = evict
		case next != nil:
			st.Action = place
		case agent == nil:
			continue
		default:
			st.Action = wait
		}
		if next == nil && agent != nil {
			st.Reasons = append(st.Reasons, vacancy(agent))
		}
		steps = append(steps, st)
	}
	return steps
}

// vacancies returns a function that says why an agent is left without a holder.
func (s *simulation) vacancies(pool *roster.Pool) func(*roster.Agent) reason {
	var plan *lifecycle.WhatIf
	var noPod reason
	byNeeds := map[string]reason{}
	return func(agent *roster.Agent) reason {
		if plan == nil {
			pod, _ := s.model(pool, agent.Name)
			plan, noPod = lifecycle.NewWhatIf(pool, s.View(), s.NodeInfos()), s.podReason(pool)
			plan.For(room.ShapeOf(pod))
		}
		if plan.Matched(agent.Name) {
			return noPod
		}
		if _, known := byNeeds[agent.Needs.Hash]; !known {
			byNeeds[agent.Needs.Hash] = placeReason(plan.Explain(agent, s.HolderOf))
		}
		return byNeeds[agent.Needs.Hash]
	}
}

func (o *options) printPlan(p planned) error {
	t := newTable(o.Out)
	counts, rows := map[action]int{}, 0
	for _, st := range p.Items {
		counts[st.Action]++
		if st.Action == keep && o.output != wide {
			continue
		}
		rows++
		if rows == 1 {
			t.row("ACTION", "POOL", "AGENT", "NODE", "DEVICES", "WHY")
		}
		why := ""
		for i, r := range st.Reasons {
			if i > 0 {
				why += ". "
			}
			why += r.Text
		}
		t.row(string(st.Action), st.Namespace+"/"+st.Pool, st.Agent, st.Node, st.Devices.String(), why)
	}
	if err := t.flush(); err != nil {
		return err
	}
	if rows > 0 {
		o.say("")
	}
	for _, c := range p.Replicas {
		o.say(fmt.Sprintf("Deployment %s/%s goes from %d to %s.", c.Namespace, c.Deployment, c.From, count(c.To, "replica")))
	}
	o.say(fmt.Sprintf("Plan: %d to place, %d to replace, %d to evict, %d left waiting, %d left as they are.",
		counts[place], counts[replace], counts[evict], counts[wait], counts[keep]+counts[report]+counts[orphan]))
	return nil
}
