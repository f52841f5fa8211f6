package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/status"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// splitAgentArgument returns no pool for a plain AGENT.
func splitAgentArgument(argument string) (pool, agent string) {
	if pool, agent, isQualified := strings.Cut(argument, "/"); isQualified {
		return pool, agent
	}
	return "", argument
}

// findAgent resolves AGENT or POOL/AGENT.
func findAgent(pools []*roster.Pool, view *ledger.View, argument string) (*roster.Pool, string, error) {
	poolName, name := splitAgentArgument(argument)
	var searched, where []string
	var found *roster.Pool
	for _, pool := range pools {
		searched = append(searched, pool.String())
		if (poolName == "" || pool.Name == poolName) && slices.Contains(status.Names(pool, view), name) {
			found, where = pool, append(where, pool.String())
		}
	}
	switch len(where) {
	case 0:
		if i := slices.IndexFunc(pools, func(p *roster.Pool) bool { return p.Frozen && !p.HasUnknownLockOuts() }); i >= 0 {
			return nil, "", fmt.Errorf("found no agent %s, and it is not known which agents pool %s has, since its AgentPool cannot be used; kubectl agents check says why", argument, pools[i])
		}
		return nil, "", fmt.Errorf("there is no agent %s in pool %s; kubectl agents list -A shows them all", argument, text.JoinLimit(searched, 5))
	case 1:
		return found, name, nil
	}
	return nil, "", fmt.Errorf("pools %s each have an agent %s; name it as POOL/AGENT, with -n NAMESPACE", text.JoinLimit(where, 5), name)
}

// takeAgent makes a command take one AGENT, and completes it.
func (o *options) takeAgent(cmd *cobra.Command) *cobra.Command {
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return errors.New("name one agent, as in: kubectl agents " + cmd.Name() + " agent10")
		}
		return nil
	}
	agents := o.complete(func(r *roster.Roster) (names []string) {
		pools, _ := o.pools(r) // no pools, no offers
		for _, pool := range pools {
			names = append(names, status.Names(pool, nil)...)
		}
		return names
	})
	cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return agents(cmd, args, typed)
	}
	return cmd
}
