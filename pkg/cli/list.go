package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/duration"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func listCommand(o *options) *cobra.Command {
	var follow bool
	var node string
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
		RunE:              func(cmd *cobra.Command, _ []string) error { return o.list(cmd.Context(), follow, node) },
	}
	cmd.Flags().BoolVarP(&follow, "watch", "w", false, "After the list, print each agent again when it changes")
	cmd.Flags().StringVar(&node, "node", "", "Show only the agents whose holders are on this node")
	return cmd
}

type agentList struct {
	Items []status.Agent `json:"items"`
}

func (o *options) list(ctx context.Context, follow bool, node string) error {
	s, err := o.surveyHolders(ctx, o.pools, watch.ListHolders)
	if err != nil {
		return err
	}
	fleet := s.fleet()
	for _, impostor := range fleet.View().Impostors {
		o.warn(status.DescribeImpostor(impostor))
	}
	for _, pool := range s.pools {
		for _, first := range (status.Conditions{Items: fleet.Conditions(pool.PoolKey).Of("")}).FirstOfEachCause() {
			o.warn("pool " + pool.String() + ": " + first.Condition.String())
		}
	}
	printer := &listPrinter{options: o, table: newTable(o.Out), node: node}
	printer.namespaces = o.allNamespaces || !slices.Equal(namespacesOf(s.pools), []string{o.namespace()})
	printer.perAgent = slices.ContainsFunc(s.pools, (*roster.Pool).PerAgent)
	if follow {
		return o.watch(ctx, s, printer)
	}
	agents := slices.DeleteFunc(status.All(fleet.Ledger, s.pools, s.listed.Fleet.Conditions), printer.elsewhere)
	if o.output.structured() {
		return encode(o, agentList{agents})
	}
	return printer.print(agents)
}

// listPrinter prints agents as rows under one heading, or as one document each.
type listPrinter struct {
	*options
	table              table
	namespaces, headed bool
	// perAgent adds the columns for what agents have of their own.
	perAgent bool
	// node is that of --node.
	node string
}

func (p *listPrinter) elsewhere(a status.Agent) bool { return p.node != "" && a.Node != p.node }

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
		p.row("NAMESPACE", "POOL", "AGENT", "STATE", "POD", "NODE", "DEVICES", "AGE", "EPOCH", "IP", "DNS", "NEEDS", "VOLUMES", "RESOURCES", "IMAGES", "LABELS")
	}
	for _, a := range agents {
		state, age, epoch := string(a.State), "", ""
		if a.Removed {
			state += ",Removed"
		}
		for _, first := range (status.Conditions{Items: a.Conditions}).FirstOfEachCause() {
			state += "," + string(first.Condition.Cause)
		}
		if a.Since != nil {
			age, epoch = duration.HumanDuration(max(0, p.clock.Since(a.Since.Time))), strconv.FormatInt(a.Epoch, 10)
		}
		p.row(a.Namespace, a.Pool, a.Agent, state, a.Pod, a.Node, a.Devices.String(), age, epoch, a.IP, a.DNSName, a.Needs,
			labels.Set(a.Volumes).String(), describeResources(a.Resources), labels.Set(a.Images).String(), labels.Set(a.Labels).String())
	}
	return p.table.flush()
}

func (p *listPrinter) row(cells ...string) {
	const narrow, plain = 8, 12
	if p.output != wide {
		cells = cells[:narrow]
	} else if !p.perAgent {
		cells = cells[:plain]
	}
	if !p.namespaces {
		cells = cells[1:]
	}
	p.table.row(cells...)
}

// describeResources reads as in agent.limits.memory=8Gi,agent.requests.cpu=4.
func describeResources(byContainer map[string]corev1.ResourceRequirements) string {
	all := labels.Set{}
	for container, size := range byContainer {
		for kind, list := range map[string]corev1.ResourceList{"requests": size.Requests, "limits": size.Limits} {
			for name, quantity := range list {
				all[container+"."+kind+"."+string(name)] = quantity.String()
			}
		}
	}
	return all.String()
}
