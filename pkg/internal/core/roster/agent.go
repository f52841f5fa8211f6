package roster

import (
	"maps"
	"slices"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/assignment"
)

// Member is what ${name}, ${index}, ${node} and ${id} stand for.
type Member struct {
	Name string
	// Index is the agent's number in its range, as its name has it. It is empty outside a range.
	Index string
	// Node is set for an agent of each.node, and ID for one of each.device.
	Node, ID string
	// InName is what the variable in a generated agent's name stands for, before it is made to fit a DNS label.
	InName string
}

// Agent is one identity.
type Agent struct {
	Member
	// Origin is nil unless the agent is generated.
	Origin *Origin
	// Formerly is the name that it had before an edit, or is empty.
	Formerly string
	Priority int32
	// FailoverAfter is 0 for never.
	FailoverAfter time.Duration
	// Settings has, as the agent inherits them, all the fields that are not its needs, its overrides, its
	// Service or its params. So a new field of that kind is here with no further code. It may be shared with other agents.
	Settings *agentsv1.AgentFields
	// Needs may be shared too.
	Needs *Needs
	// Overrides may be shared too, and is nil if the agent's pod is as the template has it.
	Overrides *Overrides
	// Service may be shared too, and is nil if the agent has none. An edit of it replaces no holder.
	Service *Service
	// ParamTemplates and NodeParamTemplates may be nil if there are none.
	ParamTemplates, NodeParamTemplates Templates

	// revision is nil if the agent is not from NewAgent.
	revision *atomic.Pointer[string]
}

// Templates gives parameters on demand. At the limits, keeping them for every agent would take gigabytes.
type Templates interface {
	// For returns a new map, with the values for that agent. Those of its Formulas are as they were written.
	For(Member) map[string]string
}

// Formulas is those of an agent's params that are worked out from its node.
type Formulas interface {
	// Names is sorted.
	Names() []string
	// On returns their values on a node. Its error says what the node lacks for one of them.
	On(*corev1.Node) (map[string]string, error)
}

// IsDisabled reports whether the agent is taken out of its pool.
func (a *Agent) IsDisabled() bool { return ptr.Deref(a.Settings.Disabled, false) }

// NewAgent returns a copy of an agent that works its revision out only once.
func NewAgent(agent Agent) *Agent {
	agent.revision = &atomic.Pointer[string]{}
	return &agent
}

// Params returns the agent's declared params.
func (a *Agent) Params() map[string]string { return a.fillIn(a.ParamTemplates) }

// NodeParams returns the node label key for each of the agent's nodeParams.
func (a *Agent) NodeParams() map[string]string { return a.fillIn(a.NodeParamTemplates) }

func (a *Agent) fillIn(templates Templates) map[string]string {
	if templates == nil {
		return map[string]string{}
	}
	return templates.For(a.Member)
}

// Revision is a hash of what the agent's pod reads when it starts. Holders with
// another revision are replaced, so it must stay the same across releases.
func (a *Agent) Revision() string {
	if a.revision == nil {
		return a.hashRevision()
	}
	if known := a.revision.Load(); known != nil {
		return *known
	}
	revision := a.hashRevision()
	a.revision.Store(&revision)
	return revision
}

func (a *Agent) hashRevision() string {
	devices := make([]string, len(a.Needs.Devices))
	for i, d := range a.Needs.Devices {
		devices[i] = d.Name + d.Path // a name has no slash
	}
	slices.Sort(devices)
	return Digest(struct {
		Params     map[string]string `json:"params"`
		NodeParams map[string]string `json:"nodeParams"`
		Devices    []string          `json:"devices"`
		Overrides  *Overrides        `json:"overrides,omitempty"`
		Formulas   []string          `json:"formulas,omitempty"`
	}{a.Params(), a.NodeParams(), devices, a.Overrides.asDeclared(), a.Needs.FormulaNames()})
}

// ParamsOfNode returns the sorted names of the params whose values may depend on the agent's node.
func (a *Agent) ParamsOfNode() []string {
	names := slices.AppendSeq(a.Needs.FormulaNames(), maps.Keys(a.NodeParams()))
	slices.Sort(names)
	return slices.Compact(names)
}

// Assignment returns what a pod gets if it takes the agent on node with those devices.
func (a *Agent) Assignment(pool string, node *corev1.Node, devices Grant) assignment.Assignment {
	params := a.Params()
	if formulas := a.Needs.formulas; formulas != nil {
		values, _ := formulas.On(node) // no pod takes the agent where this fails
		maps.Copy(params, values)
	}
	for name, label := range a.NodeParams() {
		if value, ok := node.Labels[label]; ok {
			params[name] = value
		}
	}
	return assignment.Assignment{Agent: a.Name, Pool: pool, Node: node.Name, Params: params, Devices: devices}
}
