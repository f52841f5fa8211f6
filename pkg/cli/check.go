package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
)

func checkCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "check",
		Short: "Look for mistakes in the installation and in the pools' workloads",
		Long: `Look for mistakes in the installation and in the pools' workloads: version skew,
RBAC, the leader, a clash of scheduler names, replicas, the rollout strategy, the
DNS Service, and missing Secret or ConfigMap keys. It changes nothing, and exits
with status 1 if a check fails.`,
		Example: `  # The installation and all its pools
  kubectl agents check

  # The installation and the pools of one namespace
  kubectl agents check -n plant`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return o.check(cmd.Context()) },
	}
}

type status string

const (
	passed  status = "OK"
	warned  status = "Warn"
	failed  status = "Fail"
	skipped status = "Skip"
)

// outcome is what one check found.
type outcome struct {
	Status  status `json:"status"`
	Message string `json:"message"`
}

func (s status) with(message string) outcome { return outcome{s, message} }

// unknown is the outcome of a check that could not read what it needs.
func unknown(err error) outcome {
	if apierrors.IsForbidden(err) {
		return skipped.with(err.Error())
	}
	return failed.with(err.Error())
}

type checkResult struct {
	Check string `json:"check"`
	// Pool is namespace/name, or empty for the installation.
	Pool string `json:"pool,omitempty"`
	outcome
}

type checkList struct {
	Items []checkResult `json:"items"`
}

// checker has what the checks share.
type checker struct {
	*survey
	now time.Time
}

func (o *options) check(ctx context.Context) error {
	s, err := o.survey(ctx, o.poolsOfFile, o.fetchAll)
	if invalid := (*filesource.Error)(nil); errors.As(err, &invalid) {
		var results []checkResult
		for line := range strings.SplitSeq(err.Error(), "\n") {
			results = append(results, checkResult{Check: "Roster", outcome: failed.with(line)})
		}
		return o.printChecks(results)
	} else if err != nil {
		return err
	}
	c := &checker{s, o.clock.Now()}
	results := c.checkInstallation(ctx)
	for _, pool := range s.pools {
		results = append(results, c.checkPool(ctx, pool)...)
	}
	return o.printChecks(results)
}

func (o *options) printChecks(results []checkResult) (err error) {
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
	if failures := slices.DeleteFunc(results, func(r checkResult) bool { return r.Status != failed }); err == nil && len(failures) > 0 {
		return fmt.Errorf("%s failed", count(len(failures), "check"))
	}
	return err
}
