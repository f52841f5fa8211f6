package roster

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
)

// String says what the agent needs in a person's words, such as "network=wired and rs232=1".
func (n *Needs) String() string {
	return strings.Join(n.describe(nil), " and ")
}

// Lacking says which of the agent's needs node cannot meet, whoever holds its
// devices. It returns "" if the node has them all.
func (n *Needs) Lacking(node *corev1.Node) string {
	return strings.Join(n.describe(node), " and ")
}

// describe lists the needs, leaving out those that node meets if there is one.
func (n *Needs) describe(node *corev1.Node) []string {
	if node != nil && n.startsOn != "" && n.startsOn != node.Name {
		return []string{"the name " + n.startsOn + " (the agent is generated for that node)"}
	}
	if n.unmeetable != "" {
		return []string{n.unmeetable}
	}
	var parts []string
	if node == nil && n.startsOn != "" {
		parts = append(parts, "node "+n.startsOn)
	}
	var labels map[string]string
	if node != nil {
		labels = node.Labels
	}
	for _, key := range slices.Sorted(maps.Keys(n.NodeSelector)) {
		if got, ok := labels[key]; !ok || got != n.NodeSelector[key] {
			parts = append(parts, key+"="+n.NodeSelector[key])
		}
	}
	if n.tenant != nil && node != nil && len(parts) == 0 {
		parts = unmetLabels(n.tenant.NodeSelector, labels)
	}
	if unmet(n.required, node) {
		parts = append(parts, describeTerms(n.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms))
	}
	for _, key := range n.ParamLabels() {
		if _, found := labels[key]; !found {
			parts = append(parts, "the label "+key+" (for a nodeParam with no default)")
		}
	}
	for i := range n.Devices {
		if d := &n.Devices[i]; !d.Optional && (node == nil || len(d.On(node)) == 0) {
			parts = append(parts, d.String())
		}
	}
	if node != nil && len(parts) == 0 {
		if lacking := n.LackingForFormulas(node); lacking != "" {
			return []string{lacking}
		}
	}
	return parts
}

func unmet(required *nodeaffinity.NodeSelector, node *corev1.Node) bool {
	return required != nil && (node == nil || !required.Match(node))
}

func describeTerms(terms []corev1.NodeSelectorTerm) string {
	alternatives := make([]string, len(terms))
	for i, term := range terms {
		var all []string
		for _, r := range slices.Concat(term.MatchExpressions, term.MatchFields) {
			all = append(all, strings.TrimSpace(fmt.Sprintf("%s %s %s", r.Key, r.Operator, strings.Join(r.Values, "|"))))
		}
		alternatives[i] = strings.Join(all, " and ")
	}
	return "(" + strings.Join(alternatives, ", or ") + ")"
}

// String describes the devices that d allows, such as "rs232=2".
func (d *Device) String() string {
	text := d.Label
	if len(d.Values) > 0 {
		text += "=" + strings.Join(d.Values, "|")
	}
	if len(d.IDs) > 0 {
		text += " with id " + strings.Join(d.IDs, "|")
	}
	if denied := slices.Concat(d.NotValues, d.NotIDs); len(denied) > 0 {
		text += " other than " + strings.Join(denied, "|")
	}
	if !d.Tenant.allowsDevice(strings.TrimSuffix(d.Label, "*")) {
		text += " (the namespace is granted " + d.Tenant.describeDevices() + ")"
	}
	return text
}

// String lists the devices as id=value, such as "rs232=2".
func (g Grant) String() string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(g)) {
		for _, d := range g[name] {
			parts = append(parts, d.ID+"="+d.Value)
		}
	}
	return strings.Join(parts, ",")
}
