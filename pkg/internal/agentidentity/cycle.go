package agentidentity

import (
	"fmt"
	"sync"

	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

const stateKey fwk.StateKey = Name

// tier ranks the nodes that a pod may go to. It goes to the first tier that has
// a node which the other filters accept.
type tier int

const (
	// home is the node that the pod is nominated for, or else the agent's last node, if that is kept.
	home tier = iota
	// kept is the nodes where the chosen agent strands no other.
	kept
	// fitting is the nodes with free hardware for any free agent.
	fitting
)

// cycle is our state for one attempt to schedule a pod.
type cycle struct {
	// pool is nil for a pod that gets no agent.
	pool *pool
	// agent is the one chosen. It is nil if no free agent has a place with room.
	agent *roster.Agent
	home  string
	// explained is set if PreFilter has already said why the pod must wait.
	explained bool

	// state is the cycle's own. Filter may be given a clone with other pods in it.
	state  fwk.CycleState
	decide sync.Once
	widest tier

	// attempt is set by Reserve, and belongs to the binding cycle from then on.
	attempt *claim.Attempt
	// inFlight is set while the attempt counts against maxInFlight.
	inFlight bool
}

// Clone shares the state, since adding and removing pods never changes it.
func (c *cycle) Clone() fwk.StateData { return c }

func readCycle(state fwk.CycleState) (*cycle, *fwk.Status) {
	data, err := state.Read(stateKey)
	if err != nil {
		return nil, fwk.AsStatus(fmt.Errorf("%s has not run at preFilter: %w", Name, err))
	}
	return data.(*cycle), nil
}

func (c *cycle) tierOf(node string) tier {
	switch {
	case node == c.home:
		return home
	case c.agent != nil && c.pool.Keeps(node):
		return kept
	}
	return fitting
}

// agentOn returns the agent that the pod would take on the node, or nil.
func (c *cycle) agentOn(node string) *roster.Agent {
	if c.agent != nil && c.pool.Keeps(node) {
		return c.agent
	}
	return c.pool.BestOn(node)
}
