package disruption

import (
	"iter"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// followAfter outlasts a restart of whatever labels the nodes.
const followAfter = 2 * time.Minute

// followsDevice reports whether a holder is replaced for a lost device although its pool does not set hardwareLostAfter.
// It must be unable to do its work: one that has only lost an optional device, or a label that it selects by, may be running well.
func (p *pass) followsDevice(f Finding) bool {
	if f.Cause != HardwareLost || p.in.Pool.HardwareLostAfter > 0 {
		return false
	}
	node := p.in.Cluster.Node(f.Holder.Pod.Spec.NodeName)
	return !kube.IsNodeUnreachable(node) && lacksRequiredDevice(f.Holder.Devices, p.in.Pool.Find(f.Holder.Agent.Name).Needs, node)
}

// lacksRequiredDevice reports whether, for a request that is not optional, the node has none left of the devices that were given.
func lacksRequiredDevice(given roster.Grant, needs *roster.Needs, node *corev1.Node) bool {
	return slices.ContainsFunc(needs.Devices, func(request roster.Device) bool {
		isStillThere := func(device assignment.Device) bool {
			value, found := node.Labels[device.Label]
			return found && request.Accepts(device.Label, value)
		}
		return !request.Optional && !slices.ContainsFunc(given[request.Name], isStillThere)
	})
}

// proposeFollowingDevices is for a pool with no hardwareLostAfter, in which the other holders that have lost hardware are spared.
func proposeFollowingDevices(p *pass) iter.Seq[proposal] {
	return p.findings(HardwareLost, func(h *ledger.Holder) bool {
		return p.in.Pool.HardwareLostAfter == 0 && p.lasted(condition{lostHardware, string(h.Pod.UID)}, followAfter)
	})
}
