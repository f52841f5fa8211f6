package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/duration"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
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
	return o.listSurveyed(ctx, s, follow, node)
}

func (o *options) listSurveyed(ctx context.Context, s *survey, follow bool, node string) error {
	fleet := s.fleet()
	for _, impostor := range fleet.View().Impostors {
		o.warn(status.DescribeImpostor(impostor).Message())
	}
	for _, pool := range s.pools {
		agents := status.Names(pool, fleet.PoolView(pool.PoolKey))
		for _, problem := range status.Distinct(fleet.Conditions(pool.PoolKey).OfWholePool(agents)) {
			o.warn("pool " + pool.String() + ": " + problem.String())
		}
	}
	printer := &listPrinter{options: o, table: newTable(o.Out), node: node}
	printer.showsNamespaces = o.allNamespaces || !slices.Equal(namespacesOf(s.pools), []string{o.namespace()})
	printer.perAgent = slices.ContainsFunc(s.pools, (*roster.Pool).PerAgent)
	if follow {
		return o.watch(ctx, s, printer)
	}
	agents := slices.DeleteFunc(status.All(fleet.Ledger, s.pools, s.listed.Fleet.Conditions), printer.isOnOtherNode)
	if o.output.structured() {
		return encode(o, agentList{agents})
	}
	return printer.print(agents)
}

// listPrinter prints agents as rows under one heading, or as one document each.
type listPrinter struct {
	*options
	table                       table
	showsNamespaces, hasHeading bool
	// perAgent adds the columns for what agents have of their own.
	perAgent bool
	// node is that of --node.
	node string
}

func (p *listPrinter) isOnOtherNode(agent status.Agent) bool {
	return p.node != "" && agent.Node != p.node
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
	if !p.hasHeading {
		p.hasHeading = true
		p.row("NAMESPACE", "POOL", "AGENT", "STATE", "POD", "NODE", "DEVICES", "AGE", "EPOCH", "IP", "DNS", "NEEDS", "VOLUMES", "RESOURCES", "IMAGES", "LABELS")
	}
	for _, agent := range agents {
		var age, epoch string
		if agent.Since != nil {
			age = duration.HumanDuration(max(0, p.clock.Since(agent.Since.Time)))
			epoch = strconv.FormatInt(agent.Epoch, 10)
		}
		p.row(agent.Namespace, agent.Pool, agent.Agent, stateWithCauses(agent), agent.Pod, agent.Node, agent.Devices.String(), age,
			epoch, agent.IP, agent.DNSName, agent.Needs,
			labels.Set(agent.Volumes).String(), describeResources(agent.Resources), labels.Set(agent.Images).String(), labels.Set(agent.Labels).String())
	}
	return p.table.flush()
}

// stateWithCauses reads as in Ready,HardwareLost. It has no word twice, although a cause may have the name of a state.
func stateWithCauses(agent status.Agent) string {
	words := []string{string(agent.State)}
	if agent.Removed {
		words = append(words, "Removed")
	}
	if agent.Absent && agent.State != ledger.Absent {
		words = append(words, string(ledger.Absent))
	}
	for _, condition := range agent.Conditions {
		if cause := string(condition.Cause); !slices.Contains(words, cause) {
			words = append(words, cause)
		}
	}
	return strings.Join(words, ",")
}

func (p *listPrinter) row(cells ...string) {
	const narrow, plain = 8, 12
	if p.output != wide {
		cells = cells[:narrow]
	} else if !p.perAgent {
		cells = cells[:plain]
	}
	if !p.showsNamespaces {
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
