package robustness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// ownObject reports whether an agent of an AgentPool has an Agent. The others are in the pool's spec.
func ownObject(a invariant.Agent) bool { return a.Name[0]%2 == 0 }

// renderResources returns a pool's Agents, and then its AgentPool.
func renderResources(roster invariant.Roster, p invariant.Pool) (manifests string) {
	body := renderPolicy(p)
	if p.Spoilt {
		body += "reservedTaints: ['not a key']\n"
	}
	var entries string
	for _, a := range roster.Agents {
		if a.App == p.App && ownObject(a) {
			manifests += cluster.Agent(namespace, p.Name, a.Declared(), renderFields(a))
		} else if a.App == p.App {
			entries += renderAgent(a)
		}
	}
	return manifests + cluster.AgentPool(namespace, p.Name, p.App, body+"agents:\n"+cmp.Or(entries, "  []"))
}

// declare puts a roster in both sources, in an order that the manual gives: a pool is in its new source before it leaves the old one.
func (s *site) declare(ctx context.Context, next invariant.Roster) error {
	last := s.declared
	defer s.fleet.Declaring(next)()
	s.declared = next
	var toFile, toResources bool
	for i, pool := range next.Pools {
		was := last.Pools[i]
		toFile, toResources = toFile || (was.Resource && !pool.Resource), toResources || (!was.Resource && pool.Resource)
	}
	if !toFile {
		if err := s.prune(ctx, next); err != nil {
			return err
		}
	}
	for i, pool := range next.Pools {
		if manifests := renderResources(next, pool); pool.Resource && (!last.Pools[i].Resource || manifests != renderResources(last, last.Pools[i])) {
			if err := cluster.Apply(ctx, s.Objects, manifests); err != nil {
				return err
			}
		}
	}
	if toResources {
		if err := s.awaitObserved(ctx); err != nil {
			return err
		}
	}
	if toFile || toResources {
		return errors.Join(s.load(ctx, next), s.prune(ctx, next))
	}
	if text := render(next); text != s.text {
		return s.save(text)
	}
	return nil
}

// load writes the file, and waits until it is in force.
func (s *site) load(ctx context.Context, roster invariant.Roster) error {
	err := s.save(render(roster) + s.next("# edit ") + "\n")
	if err == nil && !within(ctx, patience, func() bool { return s.awaitReload(ctx) }) {
		return errors.New("the file was not loaded")
	}
	return err
}

// prune deletes the objects that a roster does not have.
func (s *site) prune(ctx context.Context, roster invariant.Roster) error {
	var pools agentsv1.AgentPoolList
	var agents agentsv1.AgentList
	errs := []error{s.Objects.List(ctx, &pools), s.Objects.List(ctx, &agents)}
	for _, object := range pools.Items {
		if !slices.ContainsFunc(roster.Pools, func(p invariant.Pool) bool { return p.Resource && p.Name == object.Name }) {
			errs = append(errs, s.Objects.Delete(ctx, &object))
		}
	}
	for _, object := range agents.Items {
		if !slices.ContainsFunc(roster.Agents, func(a invariant.Agent) bool { return a.Declared() == object.Name && roster.Pool(a.App).Resource }) {
			errs = append(errs, s.Objects.Delete(ctx, &object))
		}
	}
	return errors.Join(errs...)
}

// mayBeEnabled reports whether that many of a pool's agents may be. A lock-out stays with an agent that comes into an AgentPool.
func (s *site) mayBeEnabled(count int, app string) bool {
	enabled := s.declared.Enabled(app)
	lockedOut := 0
	for _, agent := range enabled {
		if s.fleet.MayBeLockedOut(agent.Name) {
			lockedOut++
		}
	}
	return count <= len(enabled) && count >= len(enabled)-lockedOut
}

// awaitObserved waits until the status of each object is for all that has been written.
func (s *site) awaitObserved(ctx context.Context) error {
	return cluster.Await(ctx, patience, func() error {
		var pools agentsv1.AgentPoolList
		var agents agentsv1.AgentList
		errs := []error{s.Objects.List(ctx, &pools), s.Objects.List(ctx, &agents)}
		for _, object := range pools.Items {
			i := slices.IndexFunc(s.declared.Pools, func(p invariant.Pool) bool { return p.Name == object.Name })
			counted := i < 0 || s.mayBeEnabled(int(object.Status.Agents), s.declared.Pools[i].App) || reasonOf(object.Status.Conditions) == agentsv1.ReasonShadowed
			if object.Status.ObservedGeneration != object.Generation || !counted {
				errs = append(errs, fmt.Errorf("AgentPool %s, generation %d, has the status %+v", object.Name, object.Generation, object.Status))
			}
		}
		for _, object := range agents.Items {
			if object.Status.ObservedGeneration != object.Generation {
				errs = append(errs, fmt.Errorf("Agent %s, generation %d, has the status %+v", object.Name, object.Generation, object.Status))
			}
		}
		return errors.Join(errs...)
	})
}

func reasonOf(conditions []metav1.Condition) string {
	return ptr.Deref(apimeta.FindStatusCondition(conditions, agentsv1.ConditionReady), metav1.Condition{}).Reason
}

// withdraw takes the agents that are about to change pool out of their old one. That takes an edit of
// its own unless both pools are in the file, since two pools that declare one name at once have two agents.
func (s *site) withdraw(ctx context.Context, next invariant.Roster) error {
	without := s.roster.Clone()
	without.Agents = slices.DeleteFunc(without.Agents, func(a invariant.Agent) bool {
		return slices.ContainsFunc(next.Agents, func(b invariant.Agent) bool {
			return a.Name == b.Name && a.App != b.App && (next.Pool(a.App).Resource || next.Pool(b.App).Resource)
		})
	})
	if len(without.Agents) == len(s.roster.Agents) {
		return nil
	}
	return errors.Join(s.declare(ctx, without), s.load(ctx, without), s.awaitObserved(ctx))
}

func changeSource(s *site, r invariant.Roster, _ *invariant.Agent) string {
	pool := &r.Pools[s.random.IntN(len(r.Pools))]
	pool.Resource = !pool.Resource
	return pool.Name + map[bool]string{true: " to custom resources", false: " to the file"}[pool.Resource]
}

// spoilPool waits until the last good version is in force, since that stays.
func (s *site) spoilPool(ctx context.Context) (string, error) {
	i := slices.IndexFunc(s.roster.Pools, func(p invariant.Pool) bool { return p.Resource })
	if s.spoilt != whole || i < 0 {
		return "", nil
	}
	spoilt := s.roster.Clone()
	spoilt.Pools[i].Spoilt, s.spoilt = true, invalid
	return spoilt.Pools[i].Name, errors.Join(s.awaitObserved(ctx), s.declare(ctx, spoilt))
}

// compareStatuses checks at rest that each status tells the truth about the holders.
func (s *site) compareStatuses(ctx context.Context) error {
	var pools agentsv1.AgentPoolList
	var agents agentsv1.AgentList
	if err := errors.Join(s.Objects.List(ctx, &pools), s.Objects.List(ctx, &agents)); err != nil {
		return err
	}
	for _, object := range pools.Items {
		if err := s.fleet.TruePoolStatus(&object); err != nil {
			return err
		}
	}
	for _, object := range agents.Items {
		if err := s.fleet.TrueAgentStatus(&object); err != nil {
			return err
		}
	}
	s.tally.add(statusesCompared, len(pools.Items)+len(agents.Items))
	return nil
}
