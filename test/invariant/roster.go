package invariant

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// Roster is what a test has declared in one namespace. It is the checker's own model of the file.
type Roster struct {
	Pools  []Pool
	Agents []Agent
	// GrantedRack, unless empty, keeps the pools that are custom resources to the nodes with that RackLabel.
	GrantedRack string
	// SharedHolders is the limit for the devices under SharedPrefix.
	SharedHolders int
}

// RackLabel is the node label by which a grant selects.
const RackLabel = "rack"

// Pool is known by the label app=<App> of its pods, which outlasts a change of its name. Its Deployment or StatefulSet, if any, is named App too.
type Pool struct {
	Name, App      string
	MaxUnavailable int
	// Follows is set if the Deployment's replicas follow the number of agents, and EvictsOnLoss if the pool has hardwareLostAfter.
	Follows, EvictsOnLoss bool
	// Unfinished is set if the file ends where the pool's agents should begin.
	Unfinished bool
	// Resource is set if an AgentPool declares it, and Spoilt while that is invalid, so that its last version stands.
	Resource, Spoilt bool
	// HasVolumes is set if each agent has a DataVolume, which can be attached to any one node.
	HasVolumes bool
	// Rebalances is set if it lists every reason to rebalance.
	Rebalances bool
	// Placeable is set if only an agent with a live holder or a place gets a replica.
	Placeable              bool
	RemovalDelay, MinReady time.Duration
}

// Agent is one entry of a roster.
type Agent struct {
	// Name is unique in the namespace, and App is its pool's. See Namesake.
	Name, App string
	// Suffix follows Name in the name that the scheduler knows, and is empty or starts with RenameMark. If FormerSuffix is another, the agent has formerly.
	Suffix, FormerSuffix string
	Params               map[string]string
	NodeSelector         map[string]string
	// Devices is how many it needs. They may be any, unless Port has the id of the only one that will do.
	Devices int
	Port    string
	// Prefix is that of its devices' labels, if it is not DevicePrefix.
	Prefix   string
	Disabled bool
	// Prefers is the zone that it prefers, if any.
	Prefers   string
	FailsOver bool
	Priority  int
	// MilliCPU and Image replace the template's, unless they are zero.
	MilliCPU int64
	Image    string
}

// NamesakePrefix starts a name that several pools declare side by side, and that never moves. Each of them has an agent of its own.
const NamesakePrefix = "same"

// RenameMark starts the part of a name that changes when an agent is renamed with formerly, and so stays the same agent.
const RenameMark = "--"

func withoutSuffix(declared string) string {
	name, _, _ := strings.Cut(declared, RenameMark)
	return name
}

// Namesake returns the Name of the agent that the pool of an app declares as that.
func Namesake(declared, app string) string {
	if strings.HasPrefix(declared, NamesakePrefix) {
		return declared + "@" + app
	}
	return withoutSuffix(declared)
}

// Declared returns the name that the scheduler knows.
func (a Agent) Declared() string {
	name, _, _ := strings.Cut(a.Name, "@")
	return name + a.Suffix
}

// Formerly returns the name that the scheduler is told that it had, or "".
func (a Agent) Formerly() string {
	if a.FormerSuffix == a.Suffix {
		return ""
	}
	return a.Name + a.FormerSuffix
}

// IsNamesake reports whether another pool may have an agent that is declared as this one is.
func (a Agent) IsNamesake() bool { return strings.Contains(a.Name, "@") }

// templateMilliCPU is what every test's pod template asks for.
const templateMilliCPU = 100

func (a Agent) size() int64 { return cmp.Or(a.MilliCPU, templateMilliCPU) }

func (a Agent) selects(node *corev1.Node) bool {
	return labels.SelectorFromSet(a.NodeSelector).Matches(labels.Set(node.Labels))
}

// Clone returns a copy whose pools and agents may be changed, but for their maps.
func (r Roster) Clone() Roster {
	r.Pools = slices.Clone(r.Pools)
	r.Agents = slices.Clone(r.Agents)
	return r
}

func (r Roster) grants(app string, node *corev1.Node) bool {
	return r.GrantedRack == "" || !r.Pool(app).Resource || node.Labels[RackLabel] == r.GrantedRack
}

// lists reports whether a pool has an agent, enabled or not.
func (r Roster) lists(app, name string) bool {
	return slices.ContainsFunc(r.Agents, func(a Agent) bool { return a.App == app && a.Name == name })
}

// findAnywhere returns the enabled agent of that name, whichever pool has it.
func (r Roster) findAnywhere(name string) (Agent, bool) {
	if i := slices.IndexFunc(r.Agents, func(a Agent) bool { return a.Name == name && !a.Disabled }); i >= 0 {
		return r.Agents[i], true
	}
	return Agent{}, false
}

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

// mayUse reports whether an agent may have a node's device with that label. One that is the only device which another agent can use is kept for that one,
// but no custom resource keeps one from the file.
func (r Roster) mayUse(agent Agent, node *corev1.Node, label string) bool {
	id, isDevice := strings.CutPrefix(label, cmp.Or(agent.Prefix, DevicePrefix))
	if !isDevice || agent.Port != "" {
		return isDevice && id == agent.Port
	}
	return !slices.ContainsFunc(r.Agents, func(other Agent) bool {
		return other.Port == id && other.selects(node) && r.grants(other.App, node) && (r.Pool(agent.App).Resource || !r.Pool(other.App).Resource)
	})
}
