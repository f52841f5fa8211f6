package file

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
)

// unsetForNulls returns an entry of unset for each null in an agent's mapping. They are in the order of the
// fields and of the sorted keys, with the devices last. kubectl agents export prints them so.
func unsetForNulls(agent *yaml.Node) []string {
	var paths, devicePaths []string
	for _, field := range fieldsOf(reflect.TypeFor[agentsv1.AgentFields]()) {
		node := lookup(agent, field.name)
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

// nullPaths returns the paths of the nulls at or below a node, which may be nil, and is decoded as that type.
func nullPaths(path string, node *yaml.Node, as reflect.Type) (paths []string) {
	switch {
	case node == nil:
	case isNull(node):
		return []string{path}
	case as == reflect.TypeFor[agentsv1.Amounts]():
		return nullPathsInMap(path, node, reflect.TypeFor[string]())
	case as == reflect.TypeFor[[]agentsv1.Device]():
		for _, device := range items(node) {
			paths = append(paths, nullPathsInStruct(path+"."+scalarAt(device, "name"), device, as.Elem())...)
		}
	case as.Kind() == reflect.Map:
		return nullPathsInMap(path, node, as.Elem())
	case isOurStruct(as):
		return nullPathsInStruct(path, node, as)
	}
	return paths
}

func nullPathsInStruct(path string, node *yaml.Node, as reflect.Type) (paths []string) {
	for _, field := range fieldsOf(as) {
		if !isDeviceName(as, field) {
			paths = append(paths, nullPaths(path+"."+field.name, lookup(node, field.name), field.fieldType)...)
		}
	}
	return paths
}

// isDeviceName reports whether a field is the one among an agent's that is not inherited, but says what to inherit from.
func isDeviceName(structure reflect.Type, field structField) bool {
	return structure == reflect.TypeFor[agentsv1.Device]() && field.name == "name"
}

func nullPathsInMap(path string, node *yaml.Node, element reflect.Type) (paths []string) {
	for _, entry := range sortedEntries(node) {
		// unset cannot spell an empty key, or a container's name with a dot. Neither is valid, so there is nothing to clear.
		key := entry.key.Value
		if key == "" || (isOurStruct(element) && strings.Contains(key, ".")) {
			continue
		}
		paths = append(paths, nullPaths(path+"."+key, resolve(entry.value), element)...)
	}
	return paths
}

func sortedEntries(node *yaml.Node) []entry {
	sorted := entries(node)
	slices.SortStableFunc(sorted, func(a, b entry) int { return strings.Compare(a.key.Value, b.key.Value) })
	return sorted
}
