//go:build linux

package agentdevices

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/discover"
)

// row is printed as JSON, so fields may only be added.
type row struct {
	Label string   `json:"label"`
	Value string   `json:"value"`
	Paths []string `json:"paths"`
}

func listCommand(o *options) *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "list",
		Short: "Print the labels that this machine would get, with no cluster",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if output != "" && output != "json" {
				return fmt.Errorf("--output is %s, but can only be json", text.Quote(output))
			}
			rows, leftOut, err := list(o.config.Discovery)
			if err != nil {
				return err
			}
			if output == "" {
				err = printTable(cmd.OutOrStdout(), rows)
			} else {
				err = printJSON(cmd.OutOrStdout(), rows)
			}
			for _, device := range leftOut {
				cmd.PrintErrf("%s is left out, since it %s. Name it in --include to offer it.\n", device.Label, device.NodesOwn)
			}
			return err
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "Print json")
	return cmd
}

// list also returns the devices that are left out as the node's own.
func list(options discover.Options) (rows []row, leftOut []discover.Device, err error) {
	found, scanErr := discover.NewScanner(options).Scan()
	sizes, sizeErr := discover.Sizes(options)
	rows = []row{}
	for _, label := range slices.Sorted(maps.Keys(found.Labelled)) {
		if device := found.Labelled[label]; device.NodesOwn != "" {
			leftOut = append(leftOut, device)
		} else {
			rows = append(rows, row{label, device.Value, device.Paths()})
		}
	}
	for _, label := range slices.Sorted(maps.Keys(sizes)) {
		rows = append(rows, row{label, sizes[label], []string{options.Filesystems[label]}})
	}
	return rows, leftOut, errors.Join(scanErr, sizeErr)
}

func printJSON(out io.Writer, rows []row) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(rows)
}

func printTable(out io.Writer, rows []row) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "LABEL\tVALUE\tPATHS")
	for _, r := range rows {
		fmt.Fprintf(table, "%s\t%s\t%s\n", r.Label, r.Value, text.Printable(strings.Join(r.Paths, ",")))
	}
	return table.Flush()
}
