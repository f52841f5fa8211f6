package inventory

import (
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// OwnDevice is hardware that a node is taken to need for itself. No agent is given it,
// and it has a label only for as long as a holder that got it earlier runs.
type OwnDevice struct {
	// Value is that which its label would have.
	Value string `json:"value"`
	// Why follows the device's name in a sentence.
	Why string `json:"why"`
}

// OwnDevices returns, by label, those that a node's report lists.
func OwnDevices(node *corev1.Node) map[string]OwnDevice {
	// This spares most nodes the decoding.
	if !strings.Contains(node.Annotations[ReportKey], `"nodesOwn"`) {
		return nil
	}
	report, _ := ReportOf(node)
	return report.NodesOwn
}

// WithoutOwnDevices returns a node as a new holder finds it. That is the node itself unless one of its own devices still has a label.
func WithoutOwnDevices(node *corev1.Node) *corev1.Node {
	offered := node
	for label := range OwnDevices(node) {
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
