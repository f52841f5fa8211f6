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

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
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
				return fmt.Errorf("--output is %s, but can only be json", roster.Quote(output))
			}
			rows, err := list(o.config.Discovery)
			if err != nil {
				return err
			}
			if output == "" {
				return printTable(cmd.OutOrStdout(), rows)
			}
			encoder := json.NewEncoder(cmd.OutOrStdout())
			encoder.SetIndent("", "  ")
			return encoder.Encode(rows)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "Print json")
	return cmd
}

func list(options discover.Options) ([]row, error) {
	found, scanErr := discover.NewScanner(options).Scan()
	sizes, sizeErr := discover.Sizes(options)
	rows := []row{}
	for _, label := range slices.Sorted(maps.Keys(found.Labelled)) {
		rows = append(rows, row{label, found.Labelled[label].Value, found.Labelled[label].Paths()})
	}
	for _, label := range slices.Sorted(maps.Keys(sizes)) {
		rows = append(rows, row{label, sizes[label], []string{options.Filesystems[label]}})
	}
	return rows, errors.Join(scanErr, sizeErr)
}

func printTable(out io.Writer, rows []row) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "LABEL\tVALUE\tPATHS")
	for _, r := range rows {
		fmt.Fprintf(table, "%s\t%s\t%s\n", r.Label, r.Value, roster.Printable(strings.Join(r.Paths, ",")))
	}
	return table.Flush()
}
