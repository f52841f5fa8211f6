package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/checks"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

func validateCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "validate [FILE]",
		Short: "Check a roster, without a cluster",
		Example: `  # Every error, by line and field
  kubectl agents validate -f config.yaml

  # The roster with ranges, defaults and overrides worked out
  kubectl agents validate -f config.yaml -o json

  # What the chart makes of your values
  helm template manifests/chart -f values.yaml | kubectl agents validate -f -`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && o.filename != "" {
				return errors.New("give one file, with or without -f")
			} else if len(args) > 0 {
				o.filename = args[0]
			}
			return o.validate(cmd.Context())
		},
	}
}

func (o *options) validate(ctx context.Context) error {
	s, err := o.sourceAlone(ctx)
	if err != nil {
		return err
	}
	if _, err := checks.StockConfig(s.Config); err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	pools, err := o.poolsOfFile(s.Roster)
	if err != nil {
		return err
	}
	if o.output.structured() {
		return encode(o, expand(s.Roster, pools))
	}
	agents := 0
	for _, pool := range pools {
		agents += len(pool.Agents)
	}
	o.say(fmt.Sprintf("%s is valid: %s in %s.", s.name, roster.Count(agents, "agent"), roster.Count(len(pools), "pool")))
	return nil
}

// expandedRoster is what a roster means, whichever way it was written.
type expandedRoster struct {
	SchedulerName  string                 `json:"schedulerName"`
	LeaseNamespace string                 `json:"leaseNamespace"`
	UnmatchedPods  configv1.UnmatchedPods `json:"unmatchedPods"`
	Pools          []expandedPool         `json:"pools"`
}

type expandedPool struct {
	Name              string          `json:"name"`
	Namespace         string          `json:"namespace"`
	PodSelector       string          `json:"podSelector"`
	ReservedTaints    []string        `json:"reservedTaints,omitempty"`
	Deployment        string          `json:"deployment,omitempty"`
	DNS               configv1.DNS    `json:"dns"`
	Update            expandedUpdate  `json:"update"`
	HardwareLostAfter string          `json:"hardwareLostAfter,omitempty"`
	Agents            []expandedAgent `json:"agents"`
}

type expandedUpdate struct {
	Strategy       configv1.UpdateStrategy `json:"strategy"`
	MaxUnavailable int                     `json:"maxUnavailable"`
}

type expandedAgent struct {
	Name         string               `json:"name"`
	Disabled     bool                 `json:"disabled,omitempty"`
	Priority     int32                `json:"priority,omitempty"`
	NodeSelector map[string]string    `json:"nodeSelector,omitempty"`
	NodeAffinity *corev1.NodeAffinity `json:"nodeAffinity,omitempty"`
	Tolerates    []string             `json:"tolerates,omitempty"`
	Devices      []roster.Device      `json:"devices,omitempty"`
	Params       map[string]string    `json:"params,omitempty"`
	NodeParams   map[string]string    `json:"nodeParams,omitempty"`
	Revision     string               `json:"revision"`
}

func expand(r *roster.Roster, pools []*roster.Pool) expandedRoster {
	out := expandedRoster{SchedulerName: r.SchedulerName, LeaseNamespace: r.LeaseNamespace, UnmatchedPods: r.UnmatchedPods}
	for _, pool := range pools {
		p := expandedPool{
			Name: pool.Name, Namespace: pool.Namespace, PodSelector: pool.Selector.String(), ReservedTaints: pool.ReservedTaints, Deployment: pool.Deployment,
			DNS:    configv1.DNS{Enabled: new(pool.Service != ""), ServiceName: pool.Service, PublishNotReady: pool.PublishNotReady},
			Update: expandedUpdate{configv1.RollingUpdate, pool.MaxUnavailable}, Agents: []expandedAgent{},
		}
		if pool.OnDelete {
			p.Update.Strategy = configv1.OnDelete
		}
		if pool.HardwareLostAfter > 0 {
			p.HardwareLostAfter = pool.HardwareLostAfter.String()
		}
		for i, a := range slices.Concat(pool.Agents, pool.Disabled) {
			p.Agents = append(p.Agents, expandedAgent{
				Name: a.Name, Disabled: i >= len(pool.Agents), Priority: a.Priority,
				NodeSelector: a.Needs.NodeSelector, NodeAffinity: a.Needs.NodeAffinity, Tolerates: a.Needs.Tolerates, Devices: a.Needs.Devices,
				Params: a.Params(), NodeParams: a.NodeParams(), Revision: a.Revision(),
			})
		}
		out.Pools = append(out.Pools, p)
	}
	return out
}
