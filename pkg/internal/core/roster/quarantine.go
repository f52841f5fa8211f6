package roster

import (
	"k8s.io/apimachinery/pkg/types"
)

// Quarantine has the devices that a pod on a lost node may still be using. It is immutable.
type Quarantine map[DeviceKey][]QuarantinedSeat

// QuarantinedSeat is one of a device's seats, which only the agent that has failed over may take.
type QuarantinedSeat struct {
	Agent AgentKey
	// AgentIsGone is set if no enabled agent is known to be that one. One that has its key is then only a namesake.
	AgentIsGone bool
	// Pod is the last that claimed the seat.
	Pod types.UID
}

// IsFor reports whether that agent may take the seat.
func (s QuarantinedSeat) IsFor(agent AgentKey) bool { return s.Agent == agent && !s.AgentIsGone }
