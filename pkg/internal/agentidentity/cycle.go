package agentidentity

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
)

const stateKey fwk.StateKey = Name

// cycle is our state for one attempt to schedule a pod.
type cycle struct {
	// queued is the very object that came from the queue.
	queued *corev1.Pod
	// decision is nil while the Placer is at work.
	decision *placement.Decision
	// preempting is set once no node has been found.
	preempting bool

	// resizes is set if the pod must be given its agent's size before it preempts.
	resizes bool
	// attempt is set by Reserve, and belongs to the binding cycle from then on.
	attempt *claim.Attempt
	// hasBindSlot is set while the attempt counts against maxInFlight.
	hasBindSlot bool
}

// Clone shares the state, since adding and removing pods never changes it.
func (c *cycle) Clone() fwk.StateData { return c }

func readCycle(state fwk.CycleState) (*cycle, *fwk.Status) {
	data, err := state.Read(stateKey)
	if err != nil {
		return nil, fwk.AsStatus(fmt.Errorf("%s has not seen the start of this cycle: %w", Name, err))
	}
	return data.(*cycle), nil
}
