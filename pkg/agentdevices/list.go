//go:build linux

package agentdevices

import (
	"cmp"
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
	CDI   string   `json:"cdi,omitempty"`
}

// listing is a machine's labels, and the hardware that has none.
type listing struct {
	rows              []row
	nodesOwn, leftOut []discover.LeftOut
}

func listCommand(o *options) *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "list",
		Short: "Print the labels that this machine would get, with no cluster",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !slices.Contains([]string{"", "json", "wide"}, output) {
				return fmt.Errorf("--output is %s, but can only be json or wide", text.Quote(output))
			}
			found, err := discover.NewScanner(o.config.Discovery).Scan()
			if errors.Is(err, discover.ErrUnreadable) {
				return err
			}
			sizes, sizeErr := discover.Sizes(o.config.Discovery)
			listed := listingOf(found)
			for _, label := range slices.Sorted(maps.Keys(sizes)) {
				listed.rows = append(listed.rows, row{Label: label, Value: sizes[label], Paths: []string{o.config.Discovery.Filesystems[label]}})
			}
			return errors.Join(listed.print(cmd, output), err, sizeErr)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "Print json, or with wide also the hardware that has no label, and why")
	return cmd
}

func listingOf(found discover.Found) listing {
	listed := listing{rows: []row{}, leftOut: found.LeftOut}
	for _, label := range slices.Sorted(maps.Keys(found.Labelled)) {
		device := found.Labelled[label]
		if device.NodesOwn != "" {
			listed.nodesOwn = append(listed.nodesOwn, discover.LeftOut{Name: label, Paths: device.Paths(), Why: device.NodesOwn + ". Name it in --include to offer it"})
		} else {
			listed.rows = append(listed.rows, row{Label: label, Value: device.Value, Paths: device.Paths(), CDI: device.CDI})
		}
	}
	return listed
}

func (l listing) print(cmd *cobra.Command, output string) (err error) {
	switch output {
	case "wide":
		return l.printWide(cmd.OutOrStdout())
	case "json":
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetIndent("", "  ")
		err = encoder.Encode(l.rows)
	default:
		err = l.printTable(cmd.OutOrStdout())
	}
	for _, left := range slices.Concat(l.nodesOwn, slices.DeleteFunc(l.leftOut, func(left discover.LeftOut) bool { return !left.IsUnexpected })) {
		cmd.PrintErrln(text.Printable(left.Name + " is left out, since it " + left.Why + "."))
	}
	return err
}

func newTable(out io.Writer, header string) *tabwriter.Writer {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, header)
	return table
}

func cell(texts ...string) string { return cmp.Or(text.Printable(strings.Join(texts, ",")), "-") }

func (l listing) printTable(out io.Writer) error {
	table := newTable(out, "LABEL\tVALUE\tPATHS")
	for _, r := range l.rows {
		fmt.Fprintf(table, "%s\t%s\t%s\n", r.Label, r.Value, cell(r.Paths...))
	}
	return table.Flush()
}

func (l listing) printWide(out io.Writer) error {
	table := newTable(out, "LABEL\tVALUE\tCDI\tPATHS")
	for _, r := range l.rows {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", r.Label, r.Value, cell(r.CDI), cell(r.Paths...))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	table = newTable(out, "\nLEFT OUT\tPATHS\tWHY")
	for _, left := range slices.Concat(l.nodesOwn, l.leftOut) {
		fmt.Fprintf(table, "%s\t%s\t%s\n", cell(left.Name), cell(left.Paths...), cell("It "+left.Why))
	}
	return table.Flush()
}
