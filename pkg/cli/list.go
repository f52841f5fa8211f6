package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/duration"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

func listCommand(o *options) *cobra.Command {
	var watch bool
	cmd := &cobra.Command{
		Use:     "list",
		Aliases: []string{"ls", "get"},
		Short:   "Show each agent's state, pod, node, devices and age",
		Example: `  # The agents of the pools in namespace plant
  kubectl agents list -n plant

  # All of them, with epoch, address and DNS name, and then each change
  kubectl agents list -A -o wide --watch`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return o.list(cmd.Context(), watch) },
	}
	cmd.Flags().BoolVarP(&watch, "watch", "w", false, "After the list, print each agent again when it changes")
	return cmd
}

type agentList struct {
	Items []agentStatus `json:"items"`
}

func (o *options) list(ctx context.Context, watch bool) error {
	s, err := o.survey(ctx, o.pools, o.fetchHolders)
	if err != nil {
		return err
	}
	view := s.View()
	for _, impostor := range view.Impostors {
		o.warn(describeImpostor(impostor))
	}
	printer := &listPrinter{options: o, table: newTable(o.Out)}
	printer.namespaces = o.allNamespaces || !slices.Equal(namespacesOf(s.pools), []string{o.namespace()})
	switch {
	case watch:
		return o.watch(ctx, s.api, s.source, printer)
	case o.output.structured():
		return encode(o, agentList{statuses(view, s.pools)})
	}
	return printer.print(statuses(view, s.pools))
}

func statuses(view *ledger.View, pools []*roster.Pool) []agentStatus {
	all := []agentStatus{}
	for _, pool := range pools {
		for _, name := range agentsOf(pool, view) {
			all = append(all, statusOf(view, pool, name))
		}
	}
	return all
}

// listPrinter prints agents as rows under one heading, or as one document each.
type listPrinter struct {
	*options
	table              table
	namespaces, headed bool
}

func (p *listPrinter) print(agents []agentStatus) error {
	if p.output.structured() {
		for _, agent := range agents {
			if p.output == asYAML {
				fmt.Fprintln(p.Out, "---")
			}
			if err := encode(p.options, agent); err != nil {
				return err
			}
		}
		return nil
	}
	if !p.headed {
		p.headed = true
		p.row("NAMESPACE", "POOL", "AGENT", "STATE", "POD", "NODE", "DEVICES", "AGE", "EPOCH", "IP", "DNS", "NEEDS")
	}
	for _, a := range agents {
		state, age, epoch := string(a.State), "", ""
		if a.Removed {
			state += ",Removed"
		}
		if a.Since != nil {
			age, epoch = duration.HumanDuration(max(0, p.clock.Since(a.Since.Time))), strconv.FormatInt(a.Epoch, 10)
		}
		p.row(a.Namespace, a.Pool, a.Agent, state, a.Pod, a.Node, a.Devices.String(), age, epoch, a.IP, a.DNSName, a.Needs)
	}
	return p.table.flush()
}

func (p *listPrinter) row(cells ...string) {
	const narrow = 8
	if p.output != wide {
		cells = cells[:narrow]
	}
	if !p.namespaces {
		cells = cells[1:]
	}
	p.table.row(cells...)
}
