package invariant

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// Roster is what a test has declared in one namespace. It is the checker's own model of the file.
type Roster struct {
	Pools  []Pool
	Agents []Agent
}

// Pool is known by the label app=<App> of its pods, which outlasts a change of its name. Its Deployment, if any, is named App too.
type Pool struct {
	Name, App      string
	MaxUnavailable int
	// Follows is set if the Deployment's replicas follow the number of agents, and EvictsOnLoss if the pool has hardwareLostAfter.
	Follows, EvictsOnLoss bool
	// Unfinished is set if the file ends where the pool's agents should begin.
	Unfinished bool
	// Resource is set if an AgentPool declares it, and Spoilt while that is invalid, so that its last version stands.
	Resource, Spoilt bool
	// HasVolumes is set if each agent has a DataVolume, which every node can reach.
	HasVolumes bool
	// Rebalances is set if it lists every reason to rebalance.
	Rebalances bool
}

// Agent is one entry of a roster.
type Agent struct {
	// Name is unique in the namespace, and App is its pool's.
	Name, App    string
	Params       map[string]string
	NodeSelector map[string]string
	// Devices is how many it needs. They may be any, unless Port has the id of the only one that will do.
	Devices int
	Port    string
	// Prefix is that of its devices' labels, if it is not DevicePrefix.
	Prefix   string
	Disabled bool
	// Prefers is the zone that it prefers, if any.
	Prefers   string
	FailsOver bool
}

func (a Agent) selects(node *corev1.Node) bool {
	return labels.SelectorFromSet(a.NodeSelector).Matches(labels.Set(node.Labels))
}

// Clone returns a copy whose pools and agents may be changed, but for their maps.
func (r Roster) Clone() Roster { return Roster{slices.Clone(r.Pools), slices.Clone(r.Agents)} }

// Enabled returns a pool's agents that are not disabled.
func (r Roster) Enabled(app string) []Agent {
	return slices.DeleteFunc(slices.Clone(r.Agents), func(a Agent) bool { return a.App != app || a.Disabled })
}

// Pool returns the pool of an app, or the zero one.
func (r Roster) Pool(app string) Pool {
	if i := slices.IndexFunc(r.Pools, func(p Pool) bool { return p.App == app }); i >= 0 {
		return r.Pools[i]
	}
	return Pool{}
}

func (r Roster) find(app, name string) (Agent, bool) {
	if i := slices.IndexFunc(r.Agents, func(a Agent) bool { return a.App == app && a.Name == name && !a.Disabled }); i >= 0 {
		return r.Agents[i], true
	}
	return Agent{}, false
}

// mayUse reports whether an agent may have the device with that label. One that is another agent's only device is kept for that one,
// but no custom resource keeps one from the file.
func (r Roster) mayUse(agent Agent, label string) bool {
	id, isDevice := strings.CutPrefix(label, cmp.Or(agent.Prefix, DevicePrefix))
	if !isDevice || agent.Port != "" {
		return isDevice && id == agent.Port
	}
	return !slices.ContainsFunc(r.Agents, func(other Agent) bool {
		return other.Port == id && (r.Pool(agent.App).Resource || !r.Pool(other.App).Resource)
	})
}
