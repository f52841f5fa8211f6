package roster

import (
	"k8s.io/apimachinery/pkg/types"
)

// Quarantine has the devices that a pod on a lost node may still be using. It is immutable.
type Quarantine map[DeviceKey][]QuarantinedSeat

// QuarantinedSeat is one of a device's seats, which only the agent that has failed over may take.
type QuarantinedSeat struct {
	Agent AgentKey
	// Pod is the last that claimed the seat.
	Pod types.UID
}
