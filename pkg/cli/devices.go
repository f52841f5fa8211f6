package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func devicesCommand(o *options) *cobra.Command {
	var node string
	cmd := &cobra.Command{
		Use:   "devices",
		Short: "Show each device of the cluster with its node, value and holders",
		Example: `  # What is plugged in where, and who has it?
  kubectl agents devices

  # One node's, for a program
  kubectl agents devices --node terminal-1 -o json`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return o.devices(cmd.Context(), node) },
	}
	cmd.Flags().StringVar(&node, "node", "", "Show only the devices of this node")
	return cmd
}

type deviceList struct {
	Items []status.Device `json:"items"`
}

// devices reads all pools whatever the namespace, since they share the devices.
func (o *options) devices(ctx context.Context, node string) error {
	o.needsNodes = true
	s, err := o.surveyHolders(ctx, func(r *roster.Roster) ([]*roster.Pool, error) { return r.Pools, nil }, watch.ListDevices)
	if err != nil {
		return err
	}
	fleet := s.fleet()
	if node != "" && fleet.Node(node) == nil {
		return fmt.Errorf("there is no node %s", text.Quote(node))
	}
	devices := slices.DeleteFunc(fleet.Devices(), func(d status.Device) bool { return node != "" && d.Node != node })
	if o.output.structured() {
		return encode(o, deviceList{devices})
	}
	if len(devices) == 0 {
		o.warn("no node has a label of agent-devices, or one that the roster asks for as a device")
		return nil
	}
	t := newTable(o.Out)
	t.row("NODE", "DEVICE", "VALUE", "HELD", "HOLDERS")
	for _, d := range devices {
		if d.Missing {
			d.Value += " (missing)"
		}
		var holders []string
		for _, h := range d.Holders {
			name := h.Key().String()
			if d.Scope == configv1.ScopeCluster && h.Node != d.Node {
				name += " on " + h.Node
			}
			holders = append(holders, name)
		}
		t.row(d.Node, d.Label, d.Value, fmt.Sprintf("%d/%d", len(d.Holders), d.MaxHolders), strings.Join(holders, ","))
	}
	return t.flush()
}
