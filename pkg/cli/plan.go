package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/plan"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/objectfile"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func planCommand(o *options) *cobra.Command {
	var paths []string
	cmd := &cobra.Command{
		Use:   "plan",
		Short: "Show what a roster would place, replace and evict",
		Long: `Show what a roster would place, replace and evict. It changes nothing.

It runs the filters of the roster's profile. Where it lacks an extender, a plugin or
an object, it assumes that this check passes, and says so. Where several nodes would
do, the scheduler may choose another than the one shown. Preemption is not simulated.`,
		Example: `  # What would this edit do to the cluster?
  kubectl agents plan -f config.yaml

  # And this edit of an AgentPool or an Agent?
  kubectl agents plan -f pool.yaml

  # Without a cluster
  kubectl agents plan -f config.yaml --objects nodes.yaml --objects deployment.yaml`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return o.plan(cmd.Context(), paths) },
	}
	cmd.Flags().StringArrayVar(&paths, "objects", nil, "Plan offline, on the Nodes, workloads, Leases, volumes and devices in this file or directory; may be repeated")
	return cmd
}

func (o *options) plan(ctx context.Context, paths []string) error {
	s, err := o.planInput(ctx, paths)
	if err != nil {
		return err
	}
	if err := s.source.refuseCaptures(); err != nil {
		return err
	}
	pools, err := o.poolsOfFile(s.source.Roster)
	if err != nil {
		return err
	}
	fleet, filters, err := s.fleetWithFilters(ctx)
	if err != nil {
		return err
	}
	everywhere, chosen := len(pools) == len(s.source.Roster.Pools), o.namespace()
	before := fleet.View()
	result := plan.Make(fleet, func(namespace string) bool { return everywhere || namespace == chosen }, o.clock.Now())
	if ctx.Err() != nil {
		return ctx.Err() // the filters stopped answering part of the way
	}
	for _, namespace := range namespacesOf(pools) {
		if !s.listed.Unread.Has("Service") {
			result.AddServices(s.servicesState(before, namespace, o.clock.Now()))
		}
	}
	result.Unverified = s.unverified(filters)
	known := checks.Surroundings{Nodes: fleet.Nodes(), DevicePaths: s.source.devicePaths}
	result.Warnings = slices.Concat(checks.Warnings(s.source.Roster, pools, known), checks.RenamedServices(s.source.Roster, pools, s.listed.Others), result.Warnings)
	for _, warning := range result.Warnings {
		o.warn(warning)
	}
	for _, pool := range result.Assumed {
		o.warn("pool " + pool.String() + " selects no pod and no Deployment, so this assumes a pod for each agent that asks for nothing")
	}
	if o.output.structured() {
		return encode(o, result)
	}
	return o.printPlan(result)
}

func (o *options) planInput(ctx context.Context, paths []string) (*survey, error) {
	if len(paths) == 0 {
		o.needsNodes = true
		o.needsFileAsWritten = true
		return o.survey(ctx, func(r *roster.Roster) ([]*roster.Pool, error) { return r.Pools, nil }, watch.ListAll)
	}
	if len(o.filenames) == 0 || (o.readsStdin() && slices.Contains(paths, "-")) {
		return nil, errors.New("with --objects, give the roster with -f FILE")
	}
	s, err := o.sourceAlone(ctx)
	if err != nil {
		return nil, err
	}
	if len(s.Roster.Pools) == 0 {
		return nil, errors.New(s.name + " has no pool to plan; add the manifests of AgentPools with another -f")
	}
	listed, err := objectfile.Read(paths, o.In, cmp.Or(*o.kube.Namespace, s.Roster.Pools[0].Namespace))
	if err != nil {
		return nil, err
	}
	s.generateFrom(listed)
	return &survey{source: s, listed: listed}, nil
}

func (o *options) printPlan(p plan.Result) error {
	t := newTable(o.Out)
	counts, rows := map[plan.Action]int{}, 0
	for _, st := range p.Items {
		counts[st.Action]++
		if st.Action == plan.Keep && len(st.Reasons) == 0 && o.output != wide {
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
			why += r.Message()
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
		o.say(fmt.Sprintf("Deployment %s/%s goes from %d to %s.", c.Namespace, c.Deployment, c.From, text.Count(c.To, "replica")))
	}
	for _, change := range p.Services {
		o.say(change.Text + ".")
	}
	o.say(fmt.Sprintf("Plan: %d to place, %d to replace, %d to evict, %d left waiting, %d left as they are.",
		counts[plan.Place], counts[plan.Replace], counts[plan.Evict], counts[plan.Wait], counts[plan.Keep]+counts[plan.Report]+counts[plan.Orphan]))
	o.sayUnverified(p.Unverified)
	return nil
}
