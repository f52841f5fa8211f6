package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
	resourcesource "agent-scheduler.io/agent-scheduler/pkg/internal/source/resource"
)

func exportCommand(o *options) *cobra.Command {
	var split bool
	cmd := &cobra.Command{
		Use:   "export [POOL]",
		Short: "Print a pool of the file as custom resources",
		Long: `Print a pool of the file, or all of them, as custom resources that declare the same
agents. To move a running pool, apply them, and then take the pool out of the file.`,
		Example: `  # One AgentPool with all the agents in it
  kubectl agents export field -n plant | kubectl apply -f -

  # An Agent for each entry that is not a range
  kubectl agents export field -f config.yaml --split`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: o.complete(func(r *roster.Roster) (names []string) {
			for _, pool := range r.File().Pools {
				names = append(names, pool.Name)
			}
			return names
		}),
		RunE: func(cmd *cobra.Command, args []string) error {
			return o.export(cmd.Context(), strings.Join(args, ""), split)
		},
	}
	cmd.Flags().BoolVar(&split, "split", false, "Print an Agent for each entry that is not a range. Such agents then come after the ranges, in the order of their names")
	return cmd
}

type objectList struct {
	metav1.TypeMeta `json:",inline"`
	Items           []runtime.Object `json:"items"`
}

func (o *options) export(ctx context.Context, name string, split bool) error {
	s, err := o.sourceAlone(ctx)
	if err != nil {
		return err
	}
	file := s.Roster.File()
	pools, err := o.poolsToExport(file, name)
	if err != nil {
		return err
	}
	declared, err := s.DeclaredPools()
	if err != nil {
		return err
	}
	list := objectList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "List"}}
	for _, pool := range pools {
		if pool.Unfinished {
			return fmt.Errorf("pool %s: %s", pool, roster.UnfinishedAdvice)
		}
		exported := resourcesource.Export(pool.PoolKey, declared[pool.PoolKey])
		// The Agents come first, so that the pool never runs without them.
		if split {
			for _, agent := range resourcesource.Split(exported, func(agent string) bool { return sharesName(file, pool.Agent(agent)) }) {
				list.Items = append(list.Items, agent)
			}
		}
		list.Items = append(list.Items, exported)
		o.warnOfGrant(file, pool)
	}
	if o.output == asJSON {
		return encode(o, list)
	}
	for _, object := range list.Items {
		data, err := render(asYAML, object)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(o.Out, "---\n%s", data); err != nil {
			return err
		}
	}
	return nil
}

func (o *options) poolsToExport(file *roster.Roster, name string) ([]*roster.Pool, error) {
	if len(file.Pools) == 0 {
		return nil, errors.New("there is no pool of a scheduler's file to export; give one with -f FILE")
	}
	pools, err := o.poolsOfFile(file)
	if err != nil || name == "" {
		return pools, err
	}
	switch named := slices.DeleteFunc(slices.Clone(pools), func(pool *roster.Pool) bool { return pool.Name != name }); len(named) {
	case 0:
		return nil, fmt.Errorf("the file has no pool %s in namespace %s", name, text.JoinLimit(namespacesOf(pools), 5))
	case 1:
		return named, nil
	default:
		return nil, fmt.Errorf("namespaces %s each have a pool %s; choose with -n", text.JoinLimit(namespacesOf(named), 5), name)
	}
}

// sharesName reports whether another pool of an agent's namespace declares an agent of its name.
func sharesName(r *roster.Roster, agent roster.AgentKey) bool {
	return slices.ContainsFunc(r.In(agent.Pool.Namespace), func(other *roster.Pool) bool {
		return other.PoolKey != agent.Pool && (other.Find(agent.Name) != nil || slices.ContainsFunc(other.Disabled, func(a *roster.Agent) bool { return a.Name == agent.Name }))
	})
}

func (o *options) warnOfGrant(file *roster.Roster, pool *roster.Pool) {
	tenant := file.TenantOf(pool.Namespace)
	if tenant == roster.Revoked {
		o.warn("namespace " + pool.Namespace + " is not among the file's tenants; add it before you take pool " + pool.Name + " out of the file")
		return
	}
	if pool.DeclaredSize() > tenant.MaxAgents {
		o.warn(fmt.Sprintf("pool %s has more agents than its tenant's maxAgents, %d", pool, tenant.MaxAgents))
	}
	bound := pool.Within(tenant, file)
	for _, generator := range bound.Generators {
		if why := generator.Entry.Sample.Needs.NotGranted; why != "" {
			o.warn("as a custom resource, no agent of " + generator.Pattern.String() + " would get a holder, since " + why)
		}
	}
	for _, agent := range bound.Agents {
		if why := agent.Needs.NotGranted; why != "" {
			o.warn("as a custom resource, " + agent.Name + " would get no holder, since " + why)
			return
		}
	}
}
