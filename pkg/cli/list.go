package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/duration"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func listCommand(o *options) *cobra.Command {
	var follow bool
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
		RunE:              func(cmd *cobra.Command, _ []string) error { return o.list(cmd.Context(), follow) },
	}
	cmd.Flags().BoolVarP(&follow, "watch", "w", false, "After the list, print each agent again when it changes")
	return cmd
}

type agentList struct {
	Items []status.Agent `json:"items"`
}

func (o *options) list(ctx context.Context, follow bool) error {
	s, err := o.survey(ctx, o.pools, watch.ListHolders)
	if err != nil {
		return err
	}
	fleet := s.fleet()
	for _, impostor := range fleet.View().Impostors {
		o.warn(status.DescribeImpostor(impostor))
	}
	printer := &listPrinter{options: o, table: newTable(o.Out)}
	printer.namespaces = o.allNamespaces || !slices.Equal(namespacesOf(s.pools), []string{o.namespace()})
	switch {
	case follow:
		return o.watch(ctx, s.api, s.source, printer)
	case o.output.structured():
		return encode(o, agentList{status.All(fleet.Ledger, s.pools)})
	}
	return printer.print(status.All(fleet.Ledger, s.pools))
}

// listPrinter prints agents as rows under one heading, or as one document each.
type listPrinter struct {
	*options
	table              table
	namespaces, headed bool
}

func (p *listPrinter) print(agents []status.Agent) error {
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
