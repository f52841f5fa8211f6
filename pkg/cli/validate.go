package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

func validateCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "validate [FILE]",
		Short: "Check a roster, without a cluster",
		Example: `  # Every error, by line and field
  kubectl agents validate -f config.yaml

  # The roster with ranges, defaults and overrides worked out
  kubectl agents validate -f config.yaml -o json

  # A team's AgentPools and Agents, and whether the scheduler's file grants them
  kubectl agents validate -f config.yaml -f team/

  # What the chart makes of your values
  helm template manifests/chart -f values.yaml | kubectl agents validate -f -`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && len(o.filenames) > 0 {
				return errors.New("give one file, with or without -f")
			} else if len(args) > 0 {
				o.filenames = args
			}
			return o.validate(cmd.Context())
		},
	}
}

func (o *options) validate(ctx context.Context) error {
	s, err := o.sourceAlone(ctx)
	if err != nil {
		return err
	}
	if err := checks.Config(ctx, s.installation().Setup, o.extraPlugins); err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	if len(o.filenames) == 0 {
		for _, key := range s.resourcePools() {
			for _, refusal := range s.outcomes[key].Refusals() {
				o.warn("pool " + key.String() + ": " + refusal.String())
			}
		}
	}
	pools, err := o.poolsOfFile(s.Roster)
	if err != nil && len(s.Roster.Pools) > 0 {
		return err
	}
	for _, warning := range checks.Warnings(s.Roster, pools, checks.Surroundings{DevicePaths: s.devicePaths}) {
		o.warn(warning)
	}
	if warning := checks.SizeWarning(s.text); warning != "" && len(o.filenames) > 0 {
		o.warn(warning)
	}
	if o.output.structured() {
		return o.printExpanded(s.Roster, pools)
	}
	agents, generators := 0, 0
	for _, pool := range pools {
		agents += len(pool.Agents)
		generators += len(pool.Generators)
	}
	declared := text.Count(agents, "agent")
	if generators > 0 {
		declared = text.Count(agents, "listed agent") + " and " + text.Count(generators, "pattern") + " with each"
	}
	verb := "is"
	if strings.Contains(s.name, " and ") || s.fromStatus {
		verb = "are"
	}
	o.say(fmt.Sprintf("%s %s valid: %s in %s.", s.name, verb, declared, text.Count(len(pools), "pool")))
	return nil
}
