package privacy

import (
	"slices"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// maxNamedDeviceUsers is how many of a device's users a message names.
const maxNamedDeviceUsers = 4

// DeviceUser names a pod that has a device and holds no agent.
func (r Reader) DeviceUser(namespace, pod string) string {
	if !r.Sees(namespace) {
		return OtherAgent
	}
	return "pod " + namespace + "/" + pod
}

// JoinDeviceUsers lists what a Reader calls a device's users, and reorders names to do so.
// Those of other namespaces come once, so that the reader does not learn how many there are.
func JoinDeviceUsers(names []string) string {
	slices.Sort(names)
	return text.JoinLimit(slices.Compact(names), maxNamedDeviceUsers)
}
