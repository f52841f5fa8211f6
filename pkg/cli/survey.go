package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/client-go/kubernetes"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// survey is a cluster, as far as a command has read it.
type survey struct {
	// api is nil if the cluster was read from files.
	api    kubernetes.Interface
	source *source
	listed *watch.Listed
	// pools is those that the command is about.
	pools []*roster.Pool
}

type lister func(context.Context, kubernetes.Interface, *roster.Roster, []string) (*watch.Listed, error)

// survey loads the roster, chooses among its pools, and lists what the command needs of them.
func (o *options) survey(ctx context.Context, choose func(*roster.Roster) ([]*roster.Pool, error), list lister) (*survey, error) {
	api, s, err := o.open(ctx)
	if err != nil {
		return nil, err
	}
	return o.surveyWith(ctx, api, s, choose, list)
}

// surveyHolders is survey for a command that is of use even while the installed roster is invalid.
func (o *options) surveyHolders(ctx context.Context, choose func(*roster.Roster) ([]*roster.Pool, error), list lister) (*survey, error) {
	api, s, err := o.open(ctx)
	if invalid := (*filesource.Error)(nil); errors.As(err, &invalid) && s != nil && s.File == nil {
		inferred, inferErr := watch.InferRoster(ctx, api, cmp.Or(invalid.LeaseNamespace, s.installed.Namespace), o.namespace())
		if inferErr != nil || len(inferred.Pools) == 0 {
			return nil, errors.Join(err, inferErr)
		}
		first, _, _ := strings.Cut(err.Error(), "\n")
		o.warn("the installed roster is invalid, so this goes by what pods and Leases show; run kubectl agents validate. " + first)
		s.File, err = &filesource.File{Roster: inferred}, nil
	}
	if err != nil {
		return nil, err
	}
	return o.surveyWith(ctx, api, s, choose, list)
}

func (o *options) surveyWith(ctx context.Context, api kubernetes.Interface, s *source, choose func(*roster.Roster) ([]*roster.Pool, error), list lister) (*survey, error) {
	o.warnIfRejected(s)
	if s.unlisted != nil {
		o.warn("this leaves custom resources out: " + s.unlisted.Error())
	}
	for _, line := range o.strays(s) {
		o.warn(line)
	}
	if err := s.generate(ctx, api); err != nil {
		return nil, err
	}
	if err := o.lockOut(ctx, api, s); err != nil {
		return nil, err
	}
	if s.lacksNodes {
		o.warn("you may not list the nodes, so of the agents that are generated for nodes and devices this knows only those that have a holder")
	}
	pools, err := choose(s.Roster)
	if err != nil {
		return nil, err
	}
	if s.fromStatus && !o.needsNodes {
		list = watch.ListOwn
	}
	listed, err := list(ctx, api, s.Roster, namespacesOf(pools))
	if err != nil {
		return nil, err
	}
	listed.Fleet.Conditions = s.withResources(listed.Fleet.Conditions)
	if listed.Unread.Has("Pod") {
		o.warn("you may not list the pods of all namespaces, so nodes may have less room than this says")
	}
	if listed.Unread.Has("Lease") && !s.fromStatus {
		o.warn("you may not list the Leases in namespace " + s.Roster.LeaseNamespace + ", so this goes by the pods' annotations alone")
	}
	return &survey{api, s, listed, pools}, nil
}

// fleet is for a command that asks no question about a place.
func (s *survey) fleet() *status.Fleet { return status.NewFleet(s.source.Roster, s.listed.Fleet, nil) }

// fleetWithFilters also returns the simulator, which knows what it could not check.
func (s *survey) fleetWithFilters(ctx context.Context) (*status.Fleet, *fit.Simulator, error) {
	config, err := checks.StockConfig(s.source.installation().Setup)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", s.source.name, err)
	}
	profile := fit.ProfileOf(config, config.Profiles[s.source.Profile].SchedulerName)
	simulator, err := fit.NewListedSimulator(ctx, profile, fit.Listed{Objects: s.listed.Others, Unread: s.listed.Unread, Partial: s.listed.Partial})
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", s.source.name, err)
	}
	simulate := func(nodes []fwk.NodeInfo) placement.Cluster { return simulator.Simulate(ctx, nodes) }
	return status.NewFleet(s.source.Roster, s.listed.Fleet, simulate), simulator, nil
}

// unverified is for after the filters have been asked.
func (s *survey) unverified(filters *fit.Simulator) []string {
	return append(filters.Unverified(), s.listed.UnverifiedForSuccessors()...)
}

func (o *options) sayUnverified(unverified []string) {
	if len(unverified) > 0 {
		o.say("Unverified: this could not check " + text.JoinLimit(unverified, 10) + ", and assumes that the pods pass there.")
	}
}
