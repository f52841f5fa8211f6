package status

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// agent-devices passes over a label that it has neither made nor been given a path for, so the pod starts without that device.
// A device whose scope is the cluster is reached over the network, and needs no path.

const fixForNoPath = "if the device is a file, add its label and path to the chart's devices.paths"

// lacksPath reports whether the daemon of a node says that it would pass over a label.
func lacksPath(label string, report inventory.Report, kinds roster.DeviceKinds) bool {
	return report.Paths != nil && !inventory.CanHandOver(label, report.AddedLabels()) && !kinds.Of(label).InCluster()
}

// devicesWithoutPath returns at most one problem, for a holder that has the claim.
func (f *Fleet) devicesWithoutPath(holder *ledger.Holder) []Problem {
	node := f.Node(holder.Pod.Spec.NodeName)
	if node == nil || inventory.Unclaimed(&holder.Pod.Spec) != "" {
		return nil
	}
	report, _ := inventory.ReportOf(node)
	labels := slices.DeleteFunc(holder.Devices.Labels(), func(label string) bool { return !lacksPath(label, report, f.Roster().DeviceKinds) })
	if len(labels) == 0 {
		return nil
	}
	sentence := "The pod has no file for " + text.JoinLimit(labels, 3) + ", since agent-devices on " + node.Name + " has no path for that"
	return []Problem{{Cause: NoDevicePath, Text: sentence, Fix: fixForNoPath + ", and then delete the pod"}}
}

// RequestsWithoutPath returns a problem for each label of those nodes that agents of a pool could be given, and that the node's daemon would pass over.
func RequestsWithoutPath(pool *roster.Pool, kinds roster.DeviceKinds, nodes []*corev1.Node) []Problem {
	reports := make([]inventory.Report, len(nodes))
	for i, node := range nodes {
		reports[i], _ = inventory.ReportOf(node)
	}
	return problemsOfLabels(pool, func(needs *roster.Needs, request *roster.Device) (labels []string) {
		for i, node := range nodes {
			if reports[i].Paths == nil || !needs.MatchesSelectors(node) {
				continue
			}
			for _, device := range request.On(node) {
				if lacksPath(device.Label, reports[i], kinds) {
					labels = append(labels, device.Label)
				}
			}
		}
		return labels
	})
}

// RequestsWithoutPathAmong is RequestsWithoutPath for someone who knows no node, and only the labels for which the daemon has paths.
func RequestsWithoutPathAmong(pool *roster.Pool, kinds roster.DeviceKinds, paths []string) []Problem {
	return problemsOfLabels(pool, func(_ *roster.Needs, request *roster.Device) []string {
		labels := request.NamedLabels()
		if labels == nil {
			labels = []string{request.Label}
		}
		return slices.DeleteFunc(labels, func(label string) bool { return !lacksPath(label, inventory.Report{Paths: paths}, kinds) })
	})
}

// problemsOfLabels asks pathless about each request that may be for another label than the daemon's own.
func problemsOfLabels(pool *roster.Pool, pathless func(*roster.Needs, *roster.Device) []string) (problems []Problem) {
	labelsByNeeds := map[*roster.Needs]sets.Set[string]{}
	agentsByLabel := map[string][]string{}
	for _, agent := range pool.Agents {
		needs := agent.Needs
		if labelsByNeeds[needs] == nil && len(needs.Devices) > 0 {
			labelsByNeeds[needs] = sets.New[string]()
			for i := range needs.Devices {
				if !slices.Contains(inventory.DeviceKinds, inventory.KindOf(needs.Devices[i].Label)) {
					labelsByNeeds[needs].Insert(pathless(needs, &needs.Devices[i])...)
				}
			}
		}
		for label := range labelsByNeeds[needs] {
			agentsByLabel[label] = append(agentsByLabel[label], agent.Name)
		}
	}
	for _, label := range slices.Sorted(maps.Keys(agentsByLabel)) {
		sentence := "agent-devices has no path for " + label + ", so a pod with the claim runs " + text.JoinLimit(agentsByLabel[label], 5) + " without that device"
		problems = append(problems, Problem{Cause: NoDevicePath, Text: sentence, Fix: fixForNoPath})
	}
	return problems
}
