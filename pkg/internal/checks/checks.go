// Package checks is what kubectl agents check and validate verify. It may not change
// anything. What is amiss with a pool or an agent it takes from package status, and only renders.
// Its JSON is printed by kubectl agents, so fields may only be added.
package checks

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/preflight"
)

// Status is how a check came out.
type Status string

// The statuses.
const (
	Passed  Status = "OK"
	Warned  Status = Status(status.Warns)
	Failed  Status = Status(status.Fails)
	Skipped Status = "Skip"
)

// Outcome is what one check found.
type Outcome struct {
	Status  Status `json:"status"`
	Message string `json:"message"`
}

func (s Status) with(message string) Outcome { return Outcome{s, message} }

// severityOf is how the check comes out that the table of problems names for a cause.
func severityOf(cause status.Cause) Status { return Status(cause.Row().Severity) }

func outcomeOf(problem status.Problem) Outcome {
	return severityOf(problem.Cause).with(problem.Message())
}

// unknown is the outcome of a check that could not read what it needs.
func unknown(err error) Outcome {
	if apierrors.IsForbidden(err) {
		return Skipped.with(err.Error())
	}
	return Failed.with(err.Error())
}

// Result is a check and its outcome.
type Result struct {
	Check string `json:"check"`
	// Pool is namespace/name, or empty for the installation.
	Pool string `json:"pool,omitempty"`
	Outcome
}

// Installation is a scheduler's configuration, and where it came from.
type Installation struct {
	Name  string
	Setup preflight.Setup
	// ConfigMap is nil if the roster came from a file, and no installation was found.
	ConfigMap *corev1.ConfigMap
	// WhyNoConfigMap then says why. It is a Forbidden error if the user may not look, and any other if there is none.
	WhyNoConfigMap error
}

// Checker has what the checks share.
type Checker struct {
	API          kubernetes.Interface
	Fleet        *status.Fleet
	Installation Installation
	// Installations lists those of the whole cluster that can be read.
	Installations func(context.Context) ([]Installation, error)
	// ExtraPlugins is those that an embedding program adds.
	ExtraPlugins []string
	// LeasesUnread is set if the fleet lacks them.
	LeasesUnread bool
	Resources    Resources
	Now          time.Time

	// contests is empty if the scheduler's file cannot be read, since that says which devices may be shared.
	contests []status.Contest
}

// Run checks the installation and those pools.
func (c *Checker) Run(ctx context.Context, pools []*roster.Pool) []Result {
	results := append(c.checkInstallation(ctx), c.checkResources()...)
	if !c.Resources.FromStatus {
		c.contests = c.Fleet.Contests()
	}
	for _, pool := range pools {
		results = append(results, c.checkPool(ctx, pool)...)
	}
	return results
}
