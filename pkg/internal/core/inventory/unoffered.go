package inventory

import (
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Unoffered is a device that no new holder is given. It has a label only for as long as a holder that got it earlier runs.
type Unoffered struct {
	// Value is that which its label would have.
	Value string `json:"value"`
	// Why follows the device's name in a sentence.
	Why string `json:"why"`
	// IsNodesOwn is set by Report.Unoffered.
	IsNodesOwn bool `json:"-"`
}

// Unoffered returns, by label, the node's own devices and those that are withheld.
func (r Report) Unoffered() map[string]Unoffered {
	all := map[string]Unoffered{}
	maps.Copy(all, r.Withheld)
	for label, device := range r.NodesOwn {
		device.IsNodesOwn = true
		all[label] = device
	}
	return all
}

// UnofferedOn returns those that a node's report lists.
func UnofferedOn(node *corev1.Node) map[string]Unoffered {
	// This spares most nodes the decoding.
	if stored := node.Annotations[ReportKey]; !strings.Contains(stored, `"nodesOwn"`) && !strings.Contains(stored, `"withheld"`) {
		return nil
	}
	report, _ := ReportOf(node)
	return report.Unoffered()
}

// AsOffered returns a node as a new holder finds it. That is the node itself unless a device that is not offered still has a label.
func AsOffered(node *corev1.Node) *corev1.Node {
	offered := node
	for label := range UnofferedOn(node) {
		if _, labelled := node.Labels[label]; !labelled {
			continue
		}
		if offered == node {
			offered = new(*node)
			offered.Labels = maps.Clone(node.Labels)
		}
		delete(offered.Labels, label)
	}
	return offered
}
