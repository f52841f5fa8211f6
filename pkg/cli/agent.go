package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// agentName is how JSON output names an agent. Here as in all of it, fields may only be added.
type agentName struct {
	Namespace string `json:"namespace"`
	Pool      string `json:"pool"`
	Agent     string `json:"agent"`
}

func nameOf(key roster.AgentKey) agentName {
	return agentName{key.Pool.Namespace, key.Pool.Name, key.Name}
}

func (n agentName) key() roster.AgentKey {
	return roster.PoolKey{Namespace: n.Namespace, Name: n.Pool}.Agent(n.Agent)
}

// agentStatus is an agent and its holder.
type agentStatus struct {
	agentName
	State ledger.State `json:"state"`
	// Removed is set if the agent has a holder although it is disabled or no longer declared.
	Removed bool         `json:"removed,omitempty"`
	Needs   string       `json:"needs,omitempty"`
	DNSName string       `json:"dnsName,omitempty"`
	Pod     string       `json:"pod,omitempty"`
	Node    string       `json:"node,omitempty"`
	IP      string       `json:"ip,omitempty"`
	Devices roster.Grant `json:"devices,omitempty"`
	Epoch   int64        `json:"epoch,omitempty"`
	// Since is when the holder was bound.
	Since *metav1.Time `json:"since,omitempty"`
}

func statusOf(view *ledger.View, pool *roster.Pool, name string) agentStatus {
	key, agent := pool.Agent(name), pool.Find(name)
	s := agentStatus{agentName: nameOf(key), State: view.State(key)}
	if agent != nil {
		s.Needs = agent.Needs.String()
		if pool.Service != "" {
			s.DNSName = name + "." + pool.Service + "." + pool.Namespace + ".svc"
		}
	}
	if h := view.Holders[key]; h != nil {
		s.Removed, s.Pod, s.Node, s.IP, s.Devices, s.Epoch = agent == nil, h.Pod.Name, h.Pod.Spec.NodeName, h.Pod.Status.PodIP, h.Devices, h.Epoch
		s.Since = new(cmp.Or(condition(h.Pod, corev1.PodScheduled).LastTransitionTime, h.Pod.CreationTimestamp))
	}
	return s
}

func condition(pod *corev1.Pod, kind corev1.PodConditionType) corev1.PodCondition {
	for _, c := range pod.Status.Conditions {
		if c.Type == kind {
			return c
		}
	}
	return corev1.PodCondition{}
}

// agentsOf names a pool's agents in roster order, then the disabled ones, and
// then those that only a holder remembers. The view may be nil.
func agentsOf(pool *roster.Pool, view *ledger.View) []string {
	var names, removed []string
	declared := map[string]bool{}
	for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
		names, declared[agent.Name] = append(names, agent.Name), true
	}
	if view != nil {
		for key := range view.Holders {
			if key.Pool == pool.PoolKey && !declared[key.Name] {
				removed = append(removed, key.Name)
			}
		}
	}
	slices.Sort(removed)
	return append(names, removed...)
}

// findAgent resolves AGENT or POOL/AGENT.
func findAgent(pools []*roster.Pool, view *ledger.View, argument string) (*roster.Pool, string, error) {
	poolName, name, qualified := strings.Cut(argument, "/")
	if !qualified {
		name = argument
	}
	var searched, where []string
	var found *roster.Pool
	for _, pool := range pools {
		searched = append(searched, pool.String())
		if (!qualified || pool.Name == poolName) && slices.Contains(agentsOf(pool, view), name) {
			found, where = pool, append(where, pool.String())
		}
	}
	switch len(where) {
	case 0:
		return nil, "", fmt.Errorf("there is no agent %s in pool %s; kubectl agents list -A shows them all", argument, room.Some(searched, 5))
	case 1:
		return found, name, nil
	}
	return nil, "", fmt.Errorf("pools %s each have an agent %s; name it as POOL/AGENT, with -n NAMESPACE", room.Some(where, 5), name)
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
			names = append(names, agentsOf(pool, nil)...)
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
