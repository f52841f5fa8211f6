package file

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
)

// nullsOfAgent returns the path of each null in an agent's mapping, but for those inside a device. They are in the order
// of the fields and of the sorted keys, with the devices last. kubectl agents export prints them so.
func nullsOfAgent(agent *yaml.Node) [][]string {
	var paths, devicePaths [][]string
	written := entries(agent)
	for _, field := range fieldsOf(reflect.TypeFor[agentsv1.AgentFields]()) {
		node := valueOfKey(written, field.name)
		switch field.name {
		case "unset":
		case "devices":
			devicePaths = nullPaths(field.name, node, field.fieldType)
		default:
			paths = append(paths, nullPaths(field.name, node, field.fieldType)...)
		}
	}
	return append(paths, devicePaths...)
}

// nullFieldsOfDevice leaves out the name, which is not inherited but says what to inherit from.
func nullFieldsOfDevice(device *yaml.Node) (names []string) {
	written := entries(device)
	for _, field := range fieldsOf(reflect.TypeFor[agentsv1.Device]()) {
		if field.name != "name" && clearsInherited(valueOfKey(written, field.name), field.fieldType) {
			names = append(names, field.name)
		}
	}
	return names
}

// clearsInherited holds for a null. It also holds for a mistake in place of a list of texts, which was meant to replace the inherited list.
func clearsInherited(node *yaml.Node, as reflect.Type) bool {
	return node != nil && (isNull(node) || (as == reflect.TypeFor[[]string]() && node.Kind != yaml.SequenceNode))
}

// nullPaths returns the paths, from step on, of the nulls at or below a node, which may be nil, and is decoded as that type.
func nullPaths(step string, node *yaml.Node, as reflect.Type) (paths [][]string) {
	switch {
	case node == nil:
	case clearsInherited(node, as):
		return [][]string{{step}}
	case as == reflect.TypeFor[agentsv1.Amounts]():
		paths = nullPathsInMap(node, reflect.TypeFor[string]())
	case as.Kind() == reflect.Map:
		paths = nullPathsInMap(node, as.Elem())
	case isOurStruct(as):
		for _, field := range fieldsOf(as) {
			paths = append(paths, nullPaths(field.name, lookup(node, field.name), field.fieldType)...)
		}
	}
	for i := range paths {
		paths[i] = slices.Insert(paths[i], 0, step)
	}
	return paths
}

// nullPathsInMap passes over the keys that the decoder refuses: repeats, and those that are no text.
func nullPathsInMap(node *yaml.Node, element reflect.Type) (paths [][]string) {
	if element.Kind() == reflect.String && !slices.ContainsFunc(entries(node), func(e entry) bool { return isNull(resolve(e.value)) }) {
		return nil
	}
	written := slices.DeleteFunc(sortedEntries(node), func(e entry) bool { return e.key.Kind != yaml.ScalarNode })
	written = slices.CompactFunc(written, func(a, b entry) bool { return a.key.Value == b.key.Value })
	for _, entry := range written {
		paths = append(paths, nullPaths(entry.key.Value, resolve(entry.value), element)...)
	}
	return paths
}

func sortedEntries(node *yaml.Node) []entry {
	sorted := entries(node)
	slices.SortStableFunc(sorted, func(a, b entry) int { return strings.Compare(a.key.Value, b.key.Value) })
	return sorted
}
