package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func explainCommand(o *options) *cobra.Command {
	return o.takeAgent(&cobra.Command{
		Use:   "explain [POOL/]AGENT",
		Short: "Say why an agent is where it is, or nowhere",
		Example: `  # Why is agent10 not running?
  kubectl agents explain agent10 -n plant

  # With the name of every node
  kubectl agents explain field/agent10 -n plant -o wide`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.explain(cmd.Context(), args[0]) },
	})
}

func (o *options) explain(ctx context.Context, argument string) error {
	s, err := o.survey(ctx, o.pools, watch.ListAll)
	if err != nil {
		return err
	}
	fleet, filters, err := s.fleetWithFilters(ctx)
	if err != nil {
		return err
	}
	pool, name, err := findAgent(s.pools, fleet.View(), argument)
	if err != nil {
		return err
	}
	e := fleet.Explain(pool, name, o.clock.Now())
	e.Unverified = filters.Unverified()
	if o.output.structured() {
		return encode(o, e)
	}
	return o.printExplanation(e)
}

func (o *options) printExplanation(e status.Explanation) error {
	head := fmt.Sprintf("%s of pool %s/%s is %s", e.Name.Agent, e.Namespace, e.Pool, e.State)
	if e.Pod != "" {
		head += fmt.Sprintf(": pod %s on %s, epoch %d", e.Pod, e.Node, e.Epoch)
	}
	if len(e.Devices) > 0 {
		head += ", with " + e.Devices.String()
	}
	o.say(head + ".")
	if e.Shape != "" {
		o.say("It needs " + cmp.Or(e.Needs, "no hardware") + ".")
	}
	for _, r := range e.Reasons {
		o.say("")
		o.say(r.Reason + ": " + r.Text + ".")
	}
	if len(e.Nodes) == 0 {
		return nil
	}
	o.say("")
	if e.Pod != "" {
		o.say("If it were free, for " + e.Shape + ":")
	} else {
		o.say("For " + e.Shape + ":")
	}
	t := newTable(o.Out)
	t.row("CAUSE", "NODES", "DETAIL")
	for _, v := range e.Nodes {
		most := 4
		if o.output == wide {
			most = len(v.Names)
		}
		t.row(v.Cause, roster.Some(v.Names, most), v.Text)
	}
	err := t.flush()
	o.sayUnverified(e.Unverified)
	return err
}
