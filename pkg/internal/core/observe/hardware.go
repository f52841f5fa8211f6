package observe

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

func lostHardware(agent *roster.Agent, holder *ledger.Holder, node *corev1.Node, hadSelectedLabels bool) string {
	lost := firstLostDevice(holder.Devices, agent.Needs, node)
	if lost == "" && hadSelectedLabels && !agent.Needs.MatchesSelectors(node) {
		lost = agent.Needs.Lacking(node)
	}
	if lost == "" {
		return ""
	}
	return fmt.Sprintf("%s has lost its hardware: node %s no longer has %s", agent.Name, node.Name, lost)
}

func firstLostDevice(given roster.Grant, needs *roster.Needs, node *corev1.Node) string {
	for _, request := range slices.Sorted(maps.Keys(given)) {
		for _, device := range given[request] {
			if isLost(request, device, needs, node) {
				return device.Label + "=" + device.Value
			}
		}
	}
	return ""
}

func isLost(request string, device assignment.Device, needs *roster.Needs, node *corev1.Node) bool {
	value, found := node.Labels[device.Label]
	return !found || (value != device.Value && !needs.AllowsChange(request, device, value) && !inventory.IsGPUByUUID(device.Label))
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

// Exposure says how a holder's container can open a device that is not its own, or returns "". The node is nil if it is gone.
func Exposure(holder *ledger.Holder, node *corev1.Node) string {
	if node == nil || kube.IsNodeUnreachable(node) {
		return ""
	}
	exposure, isReported := inventory.ExposuresOn(node)[holder.Pod.UID]
	if !isReported || !exposure.Affects(holder.Pod) {
		return ""
	}
	return fmt.Sprintf("%s no longer leads to device %s of %s, and the container could open another device there",
		text.Printable(exposure.Path), text.Printable(exposure.Label), holder.Agent.Name)
}

// repluggedDevice says why a holder cannot open a device that its node has again, or returns "". A
// container may open only the device numbers that it was started with.
func repluggedDevice(agent *roster.Agent, holder *ledger.Holder, node *corev1.Node) string {
	if inventory.ClaimName(&holder.Pod.Spec) == "" || kube.IsNodeUnreachable(node) {
		return ""
	}
	report, _ := inventory.ReportOf(node)
	replug, isReported := report.Replugged[holder.Pod.UID]
	if !isReported || !replug.Strands(holder.Pod) {
		return ""
	}
	for request, devices := range holder.Devices {
		i := slices.IndexFunc(devices, func(device assignment.Device) bool { return device.Label == replug.Label })
		if i >= 0 && !isLost(request, devices[i], agent.Needs, node) {
			return fmt.Sprintf("Device %s of %s has been plugged in again, and only a new pod can open it", replug.Label, agent.Name)
		}
	}
	return ""
}
