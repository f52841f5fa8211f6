package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

func checkCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "check",
		Short: "Look for mistakes in the installation and in the pools' workloads",
		Long: `Look for mistakes in the installation and in the pools' workloads: version skew,
RBAC, the leader, a clash of scheduler names, replicas, the rollout strategy, the
DNS Service, missing Secret or ConfigMap keys, the agents' own volumes, resources,
images and labels, and all that the leader reports to be amiss.
It changes nothing, and exits with status 1 if a check fails.`,
		Example: `  # The installation and all its pools
  kubectl agents check

  # The installation and the pools of one namespace
  kubectl agents check -n plant`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return o.check(cmd.Context()) },
	}
}

type checkList struct {
	Items []checks.Result `json:"items"`
}

func (o *options) check(ctx context.Context) error {
	s, err := o.survey(ctx, o.poolsOfFile, watch.ListWorkloads)
	if invalid := (*filesource.Error)(nil); errors.As(err, &invalid) {
		return o.printChecks(checks.InvalidRoster(err))
	} else if err != nil {
		return err
	}
	return o.checkSurveyed(ctx, s)
}

func (o *options) checkSurveyed(ctx context.Context, s *survey) error {
	checker := checks.Checker{
		API: s.api, Fleet: s.fleet(), Installation: s.source.installation(), Now: o.clock.Now(),
		ExtraPlugins: o.extraPlugins, LeasesUnread: s.listed.Unread.Has("Lease") && !s.source.fromStatus,
		Resources:     checks.Resources{FromStatus: s.source.fromStatus, Unlisted: s.source.unlisted, Strays: o.strays(s.source), Pools: s.source.poolStatuses()},
		Installations: func(ctx context.Context) ([]checks.Installation, error) { return readableInstallations(ctx, s.api) },
	}
	return o.printChecks(append(s.source.lastGoodResults(s.pools), checker.Run(ctx, s.pools)...))
}

func (o *options) printChecks(results []checks.Result) (err error) {
	if o.output.structured() {
		err = encode(o, checkList{results})
	} else {
		t := newTable(o.Out)
		t.row("STATUS", "CHECK", "POOL", "MESSAGE")
		for _, r := range results {
			t.row(string(r.Status), r.Check, r.Pool, r.Message)
		}
		err = t.flush()
	}
	failures := slices.DeleteFunc(results, func(r checks.Result) bool { return r.Status != checks.Failed })
	if err == nil && len(failures) > 0 {
		return fmt.Errorf("%s failed", text.Count(len(failures), "check"))
	}
	return err
}
