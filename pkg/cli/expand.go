package cli

import (
	"bufio"
	"bytes"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// expandedRoster is what a roster means, whichever way it was written.
type expandedRoster struct {
	SchedulerName  string                 `json:"schedulerName"`
	LeaseNamespace string                 `json:"leaseNamespace"`
	UnmatchedPods  configv1.UnmatchedPods `json:"unmatchedPods"`
	DeviceKinds    roster.DeviceKinds     `json:"deviceKinds,omitempty"`
	Pools          []expandedPool         `json:"pools"`
}

type expandedPool struct {
	Name              string                     `json:"name"`
	Namespace         string                     `json:"namespace"`
	PodSelector       string                     `json:"podSelector"`
	ReservedTaints    []string                   `json:"reservedTaints,omitempty"`
	Volumes           []string                   `json:"volumes,omitempty"`
	Deployment        string                     `json:"deployment,omitempty"`
	ReplicaPolicy     configv1.ReplicaPolicy     `json:"replicaPolicy,omitempty"`
	ProvisionNodes    bool                       `json:"provisionNodes,omitempty"`
	DNS               agentsv1.DNS               `json:"dns"`
	Update            expandedUpdate             `json:"update"`
	HardwareLostAfter string                     `json:"hardwareLostAfter,omitempty"`
	Rebalance         []configv1.RebalanceReason `json:"rebalance,omitempty"`
	RebalanceAfter    string                     `json:"rebalanceAfter,omitempty"`
	Each              []expandedEach             `json:"each,omitempty"`
	// Agents is empty, or has agentsGoHere.
	Agents []string `json:"agents"`
}

// expandedEach is an entry with each. Its agents are not known without a cluster.
type expandedEach struct {
	Name        string   `json:"name"`
	Node        *string  `json:"node,omitempty"`
	Device      string   `json:"device,omitempty"`
	Max         int      `json:"max"`
	ForgetAfter string   `json:"forgetAfter"`
	Overrides   []string `json:"overrides,omitempty"`
}

func expandEach(generator *roster.Generator) expandedEach {
	each := expandedEach{
		Name:        generator.Pattern.String(),
		Device:      generator.Request,
		Max:         generator.Max,
		ForgetAfter: generator.ForgetAfter.String(),
		Overrides:   slices.Sorted(maps.Keys(generator.Overrides)),
	}
	if generator.Nodes != nil {
		each.Node = new(generator.Nodes.String())
	}
	return each
}

type expandedUpdate struct {
	Strategy       configv1.UpdateStrategy `json:"strategy"`
	MaxUnavailable int                     `json:"maxUnavailable"`
	RemovalDelay   string                  `json:"removalDelay,omitempty"`
	MinReady       string                  `json:"minReady,omitempty"`
}

type expandedAgent struct {
	Name          string                                 `json:"name"`
	Disabled      bool                                   `json:"disabled,omitempty"`
	Priority      int32                                  `json:"priority,omitempty"`
	FailoverAfter metav1.Duration                        `json:"failoverAfter,omitzero"`
	NodeSelector  map[string]string                      `json:"nodeSelector,omitempty"`
	NodeAffinity  *corev1.NodeAffinity                   `json:"nodeAffinity,omitempty"`
	Tolerates     []string                               `json:"tolerates,omitempty"`
	Devices       []roster.Device                        `json:"devices,omitempty"`
	Params        map[string]string                      `json:"params,omitempty"`
	NodeParams    map[string]string                      `json:"nodeParams,omitempty"`
	Resources     map[string]corev1.ResourceRequirements `json:"resources,omitempty"`
	Images        map[string]string                      `json:"images,omitempty"`
	Labels        map[string]string                      `json:"labels,omitempty"`
	Annotations   map[string]string                      `json:"annotations,omitempty"`
	Mounts        roster.Mounts                          `json:"mounts,omitempty"`
	Service       *roster.Service                        `json:"service,omitempty"`
	Revision      string                                 `json:"revision"`
}

// agentsGoHere has a character that none of a pool's own fields may have.
const agentsGoHere = "agents^"

// printExpanded prints the agents one at a time, since together they may take gigabytes. It
// renders the rest with a placeholder for each pool's, and takes the indentation from there.
func (o *options) printExpanded(r *roster.Roster, pools []*roster.Pool) error {
	outline, err := render(o.output, outlineOf(r, pools))
	if err != nil {
		return err
	}
	pools = slices.DeleteFunc(slices.Clone(pools), func(pool *roster.Pool) bool { return len(pool.Agents)+len(pool.Disabled) == 0 })
	out := bufio.NewWriter(o.Out)
	for line := range bytes.Lines(outline) {
		if bytes.Contains(line, []byte(agentsGoHere)) {
			err, pools = o.printAgents(out, pools[0], line[:len(line)-len(bytes.TrimLeft(line, " "))]), pools[1:]
		} else {
			_, err = out.Write(line)
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}

func (o *options) printAgents(out *bufio.Writer, pool *roster.Pool, indent []byte) error {
	agents := slices.Concat(pool.Agents, pool.Disabled)
	for i, a := range agents {
		own := ptr.Deref(a.Overrides, roster.Overrides{})
		item, err := renderItem(o.output, expandedAgent{
			Name: a.Name, Disabled: i >= len(pool.Agents), Priority: a.Priority, FailoverAfter: metav1.Duration{Duration: a.FailoverAfter},
			NodeSelector: a.Needs.NodeSelector, NodeAffinity: a.Needs.NodeAffinity, Tolerates: a.Needs.Tolerates, Devices: a.Needs.Devices,
			Params: a.Params(), NodeParams: a.NodeParams(), Resources: own.Resources, Images: own.Images, Labels: own.Labels, Revision: a.Revision(),
			Annotations: own.Annotations, Mounts: own.Mounts, Service: namedService(a),
		}, i == len(agents)-1)
		if err != nil {
			return err
		}
		for line := range bytes.Lines(item) {
			if _, err := out.Write(slices.Concat(indent, line)); err != nil {
				return err
			}
		}
	}
	return nil
}

// namedService returns nil if the agent has none.
func namedService(agent *roster.Agent) *roster.Service {
	if agent.Service == nil {
		return nil
	}
	service := *agent.Service
	service.Name = agent.ServiceName()
	return &service
}

func outlineOf(r *roster.Roster, pools []*roster.Pool) expandedRoster {
	out := expandedRoster{SchedulerName: r.SchedulerName, LeaseNamespace: r.LeaseNamespace, UnmatchedPods: r.UnmatchedPods, DeviceKinds: r.DeviceKinds, Pools: []expandedPool{}}
	for _, pool := range pools {
		p := expandedPool{
			Name: pool.Name, Namespace: pool.Namespace, PodSelector: pool.Selector.String(), ReservedTaints: pool.ReservedTaints, Volumes: pool.Volumes, Deployment: pool.Deployment,
			DNS:    agentsv1.DNS{Enabled: new(pool.Service != ""), ServiceName: pool.Service, PublishNotReady: pool.PublishNotReady},
			Update: expandedUpdate{Strategy: configv1.RollingUpdate, MaxUnavailable: pool.MaxUnavailable}, Agents: []string{},
		}
		for _, generator := range pool.Generators {
			p.Each = append(p.Each, expandEach(generator))
		}
		if pool.Placeable {
			p.ReplicaPolicy = configv1.ReplicasForPlaceable
		}
		p.ProvisionNodes = pool.ProvisionNodes
		if pool.OnDelete {
			p.Update.Strategy = configv1.OnDelete
		}
		if pool.RemovalDelay > 0 {
			p.Update.RemovalDelay = pool.RemovalDelay.String()
		}
		if pool.MinReady > 0 {
			p.Update.MinReady = pool.MinReady.String()
		}
		if pool.HardwareLostAfter > 0 {
			p.HardwareLostAfter = pool.HardwareLostAfter.String()
		}
		if len(pool.Rebalance) > 0 {
			p.Rebalance, p.RebalanceAfter = pool.Rebalance, pool.RebalanceAfter.String()
		}
		if len(pool.Agents)+len(pool.Disabled) > 0 {
			p.Agents = []string{agentsGoHere}
		}
		out.Pools = append(out.Pools, p)
	}
	return out
}
