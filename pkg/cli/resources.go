package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	rostersource "agent-scheduler.io/agent-scheduler/pkg/internal/source"
	filesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

// openConfig stands in for a scheduler's file that is not at hand. It has no pools, and grants everything.
const openConfig = `
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: %q
  pluginConfig:
  - name: AgentIdentity
    args: {tenants: [{namespaces: ["*"], devices: ["*"], maxAgents: 100000}]}
`

func openSource(schedulerName, namespace string) (*source, error) {
	file, err := filesource.Parse("the default configuration", fmt.Appendf(nil, openConfig, cmp.Or(schedulerName, roster.DefaultName)), namespace)
	return &source{File: file}, err
}

// objects is custom resources.
type objects struct {
	pools  []*resourcesource.Pool
	agents []*resourcesource.Agent
	// agentsUnread says why there are pools and no list of agents.
	agentsUnread string
}

func (o *options) dynamicClient() (dynamic.Interface, error) {
	config, err := o.restConfig(defaultTimeout)
	if err != nil {
		return nil, err
	}
	return dynamic.NewForConfig(config)
}

// listObjects reads those of all namespaces, or of the user's own if that is all that is allowed.
func (o *options) listObjects(ctx context.Context) (found objects, err error) {
	client, err := o.dynamicClient()
	if err != nil {
		return found, err
	}
	found.pools, found.agents, err = resourcesource.List(ctx, client, metav1.NamespaceAll)
	if apierrors.IsForbidden(err) {
		found.pools, found.agents, err = resourcesource.List(ctx, client, o.namespace())
	}
	if err != nil && len(found.pools) > 0 {
		found.agentsUnread = err.Error()
	}
	return found, err
}

// schedulerName returns that of the scheduler which serves the pools, or "".
func (found objects) schedulerName(namespace string) (name string) {
	for _, pool := range found.pools {
		if name == "" || pool.Namespace == namespace {
			name = cmp.Or(pool.Status.SchedulerName, name)
		}
	}
	return name
}

// addResources gives a source the pools of the cluster's objects, as they would be with the manifests applied.
// It fails if a manifest would be refused.
func (o *options) addResources(s *source, found objects, manifests []filesource.Manifest) error {
	namespace := o.namespace()
	if err := refuseIfPastLimit(manifests, s.Roster, namespace); err != nil {
		return err
	}
	pools, agents := byName(found.pools), byName(found.agents)
	given, errs := map[types.UID]filesource.Manifest{}, []error{}
	for _, m := range manifests {
		var uid types.UID
		if m.Pool != nil {
			uid = apply(pools, "AgentPool", m.Pool.ObjectMeta, m.Pool.Spec, namespace)
		} else {
			uid = apply(agents, "Agent", m.Agent.ObjectMeta, m.Agent.Spec, namespace)
		}
		if _, repeated := given[uid]; repeated {
			errs = append(errs, m.Error(nil, string(uid)+" is given a second time"))
		}
		given[uid] = m
	}
	if len(pools)+len(agents) == 0 {
		return nil
	}
	groups := resourcesource.Groups(slices.Collect(maps.Values(pools)), slices.Collect(maps.Values(agents)))
	s.Roster, s.outcomes = rostersource.CompileWithStored(s.Roster, groups, found.agentsUnread, s.storedPools)
	for _, key := range s.resourcePools() {
		errs = append(errs, o.refused(s.outcomes[key], given)...)
	}
	return joinErrors(errs)
}

func byName[D resourcesource.Spec, S resourcesource.Status](list []*resourcesource.Object[D, S]) map[cache.ObjectName]*resourcesource.Object[D, S] {
	named := map[cache.ObjectName]*resourcesource.Object[D, S]{}
	for _, object := range list {
		named[cache.MetaObjectToName(object)] = object
	}
	return named
}

// apply puts a manifest in the place of the object that it would change, and returns the UID that it gives it.
func apply[D resourcesource.Spec, S resourcesource.Status](named map[cache.ObjectName]*resourcesource.Object[D, S], kind string, meta metav1.ObjectMeta, spec D, namespace string) types.UID {
	meta.Namespace = cmp.Or(meta.Namespace, namespace)
	name := cache.MetaObjectToName(&meta)
	meta.UID, meta.Generation, meta.CreationTimestamp = types.UID(kind+" "+name.String()), 1, metav1.Unix(math.MaxUint32, 0)
	if old := named[name]; old != nil {
		meta.CreationTimestamp = old.CreationTimestamp
	}
	named[name] = &resourcesource.Object[D, S]{ObjectMeta: meta, Spec: spec}
	return meta.UID
}

// refused returns an error for each problem of a manifest that only an edit can mend, and warns of the rest.
func (o *options) refused(outcome *rostersource.Outcome, given map[types.UID]filesource.Manifest) (errs []error) {
	warned := sets.New[string]()
	judge := func(uid types.UID, verdict rostersource.Verdict) {
		m, isGiven := given[uid]
		if !isGiven {
			return
		}
		for _, problem := range verdict.Problems {
			switch {
			case verdict.Reason == agentsv1.ReasonInvalid || verdict.Reason == agentsv1.ReasonNotGranted:
				if problem.Inherited {
					problem = rostersource.FieldError{Message: problem.String()}
				}
				errs = append(errs, m.Error(problem.At, problem.Message))
			case !warned.Has(verdict.Reason) && verdict.Reason != agentsv1.ReasonBlocked:
				warned.Insert(verdict.Reason)
				o.warn(m.Error(nil, verdict.Reason+": "+problem.Message).Error())
			}
		}
	}
	if pool := outcome.Group.Pool; pool != nil {
		judge(pool.UID, outcome.Pool)
	}
	for _, agent := range outcome.Group.Agents {
		judge(agent.UID, outcome.Agents[agent.Name])
	}
	return errs
}

// resourcePools returns, in order, the pools that objects declare or name.
func (s *source) resourcePools() []roster.PoolKey {
	return slices.SortedFunc(maps.Keys(s.outcomes), func(a, b roster.PoolKey) int { return cmp.Compare(a.String(), b.String()) })
}

// withResources adds to the leader's conditions what the objects of each pool in force are refused for.
// For a source that goes by the status, it takes the rest from there too.
func (s *source) withResources(stored map[roster.PoolKey]status.Conditions) map[roster.PoolKey]status.Conditions {
	all := map[roster.PoolKey]status.Conditions{}
	maps.Copy(all, stored)
	for key, outcome := range s.outcomes {
		if outcome.InForce == nil {
			continue
		}
		items := slices.DeleteFunc(slices.Clone(stored[key].Items), func(c status.Problem) bool { return c.Cause == status.Rejected || s.fromStatus })
		refusals := outcome.Refusals()
		for _, problem := range outcome.Group.Pool.Status.Problems {
			c := status.Problem{Cause: status.Cause(problem.Cause), Agent: problem.Agent, Text: problem.Message}
			if s.fromStatus && !slices.ContainsFunc(refusals, func(other status.Problem) bool { return other.Cause == c.Cause && other.Agent == c.Agent }) {
				items = append(items, c)
			}
		}
		all[key] = status.Conditions{Items: status.Sorted(append(items, refusals...)), More: stored[key].More}
	}
	return all
}

// strays says what keeps objects from having any effect, one line for each pool that they declare or name.
func (o *options) strays(s *source) (lines []string) {
	for _, key := range s.resourcePools() {
		outcome := s.outcomes[key]
		if outcome.InForce != nil || (*o.kube.Namespace != "" && !o.allNamespaces && key.Namespace != o.namespace()) || outcome.IsAnothers(s.Roster.SchedulerName) {
			continue
		}
		if refusals := outcome.Refusals(); len(refusals) > 0 {
			lines = append(lines, "the custom resources of pool "+key.String()+" have no effect: "+refusals[0].String())
		}
	}
	return lines
}

func (s *source) poolStatuses() map[roster.PoolKey]checks.Observed {
	observed := map[roster.PoolKey]checks.Observed{}
	for key, outcome := range s.outcomes {
		if pool := outcome.Group.Pool; outcome.InForce != nil {
			observed[key] = checks.Observed{Current: pool.Status.ObservedGeneration == pool.Generation, Health: status.HealthOf(pool.Status.Conditions)}
		}
	}
	return observed
}
