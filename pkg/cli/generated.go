package cli

import (
	"context"
	"errors"

	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/discovery"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// generate gives a source's roster the agents of its entries with each, as the scheduler does. It reads nothing if there are none.
func (s *source) generate(ctx context.Context, api kubernetes.Interface) error {
	if !s.Roster.Generates() {
		return nil
	}
	var generating []*roster.Pool
	for _, pool := range s.Roster.Pools {
		if len(pool.Generators) > 0 {
			generating = append(generating, pool)
		}
	}
	listed, err := watch.ListForDiscovery(ctx, api, s.Roster, namespacesOf(generating))
	if err == nil {
		s.generateFrom(listed)
	}
	return err
}

func (s *source) generateFrom(listed *watch.Listed) {
	if !s.Roster.Generates() {
		return
	}
	history := status.NewFleet(s.Roster, status.Objects{Pods: listed.Fleet.Pods, Leases: listed.Fleet.Leases}, nil)
	s.lacksNodes = listed.Unread.Has("Node")
	if s.lacksNodes {
		s.Roster = discovery.GenerateWithoutNodes(s.Roster, history)
	} else {
		s.Roster = discovery.Generate(s.Roster, history, listed.Fleet.Nodes)
	}
}

// refuseCaptures fails for a file that the scheduler would refuse in place of the installed one.
func (s *source) refuseCaptures() error {
	if s.installed == nil || !s.Roster.File().Generates() {
		return nil
	}
	installed, err := parseInstalled(s.installed)
	if err != nil {
		return nil // it is not what is in force
	}
	if err := s.Roster.File().RefuseCaptures(installed.Roster); err != nil {
		return errors.New(s.name + " would be rejected: " + err.Error())
	}
	return nil
}

// findSwitchable is findAgent, but also finds a generated agent that is not there now, if it has an override or cannot be known.
func (s *source) findSwitchable(pools []*roster.Pool, argument string) (*roster.Pool, string, error) {
	pool, name, err := findAgent(pools, nil, argument)
	if err == nil {
		return pool, name, nil
	}
	poolName, name := splitAgentArgument(argument)
	var found []*roster.Pool
	for _, pool := range pools {
		_, hasOverride := pool.Override(name)
		if (poolName == "" || pool.Name == poolName) && (hasOverride || (s.lacksNodes && pool.GeneratorOf(name) != nil)) {
			found = append(found, pool)
		}
	}
	if len(found) != 1 {
		return nil, "", err
	}
	return found[0], name, nil
}

// isDisabledIn goes by what is declared, also for a generated agent that is not there now.
func isDisabledIn(pool *roster.Pool, name string) bool {
	if generator := pool.GeneratorOf(name); generator != nil && !pool.Declares(name) {
		return generator.BlueprintFor(name).Sample.IsDisabled()
	}
	return pool.Find(name) == nil
}

// tryToGenerate leaves the source as it is if the cluster cannot be read.
func (o *options) tryToGenerate(ctx context.Context, s *source) {
	if !s.Roster.Generates() {
		return
	}
	if api, err := o.connect(defaultTimeout); err == nil {
		_ = s.generate(ctx, api)
	}
}
