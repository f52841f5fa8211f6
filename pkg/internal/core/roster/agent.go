package roster

import (
	"slices"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
)

// Agent is one identity.
type Agent struct {
	Name     string
	Priority int32
	// FailoverAfter is 0 for never.
	FailoverAfter time.Duration
	// Needs may be shared with other agents.
	Needs *Needs
	// Overrides may be shared too, and is nil if the agent's pod is as the template has it.
	Overrides *Overrides

	// Parameters are merged and substituted on demand: at the limits, doing so
	// for every agent would take gigabytes.
	index              string
	params, nodeParams *paramLayer
	revision           atomic.Pointer[string]
}

// Params returns the agent's declared params.
func (a *Agent) Params() map[string]string { return a.params.resolve(a.member()) }

// NodeParams returns the node label key for each of the agent's nodeParams.
func (a *Agent) NodeParams() map[string]string { return a.nodeParams.resolve(a.member()) }

func (a *Agent) member() member { return member{name: a.Name, index: a.index} }

// Revision is a hash of what the agent's pod reads when it starts. Holders with
// another revision are replaced, so it must stay the same across releases.
func (a *Agent) Revision() string {
	if known := a.revision.Load(); known != nil {
		return *known
	}
	devices := make([]string, len(a.Needs.Devices))
	for i, d := range a.Needs.Devices {
		devices[i] = d.Name
	}
	slices.Sort(devices)
	revision := Digest(struct {
		Params     map[string]string `json:"params"`
		NodeParams map[string]string `json:"nodeParams"`
		Devices    []string          `json:"devices"`
		Overrides  *Overrides        `json:"overrides,omitempty"`
	}{a.Params(), a.NodeParams(), devices, a.Overrides})
	a.revision.Store(&revision)
	return revision
}

// Assignment returns what a pod gets if it takes the agent on node with those devices.
func (a *Agent) Assignment(pool string, node *corev1.Node, devices Grant) assignment.Assignment {
	params := a.Params()
	for name, label := range a.NodeParams() {
		if value, ok := node.Labels[label]; ok {
			params[name] = value
		}
	}
	return assignment.Assignment{Agent: a.Name, Pool: pool, Node: node.Name, Params: params, Devices: devices}
}
