package compile

import (
	"reflect"
	"slices"
	"strings"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
)

// A layer clears what it inherits in two ways. An entry of unset is text, whose dots may part steps or belong to a key.
// A null of the file has its steps apart. Both go by a field's type, so a new field needs no code here.

// unsetField clears what an entry of unset names, and reports whether an agent can have such a thing.
func unsetField(merged *agentsv1.AgentFields, path string) (isKnown bool) {
	name, rest, hasRest := strings.Cut(path, ".")
	f, found := findField(agentFields, name)
	if !found {
		return false
	}
	isKnown = unsetValue(valueIn(merged, f), rest)
	return isKnown && (!hasRest || rest != "")
}

// unsetValue clears all of the value for an empty path. An empty step inside a path stands for every key or field.
func unsetValue(value reflect.Value, path string) (isKnown bool) {
	if path == "" {
		value.SetZero()
		return true
	}
	switch target := value.Addr().Interface().(type) {
	case *map[string]string:
		delete(*target, path) // such a key may have dots
		return true
	case *map[string]agentsv1.Mount:
		delete(*target, path)
		return true
	case *[]agentsv1.Device:
		return unsetInDevices(target, path)
	case *agentsv1.Amounts:
		unsetAmount(target, path)
		return true
	}
	switch value.Kind() {
	case reflect.Map:
		return unsetInMap(value, path)
	case reflect.Struct:
		return unsetInStruct(value, path)
	default:
		value.SetZero() // it was meant to go, so its own mistakes are not reported too
		return false
	}
}

func unsetInStruct(value reflect.Value, path string) (isKnown bool) {
	name, rest, _ := strings.Cut(path, ".")
	for _, f := range fieldsOf(value.Type()) {
		if name == "" || name == f.name {
			isKnown = unsetValue(value.Field(f.index), rest)
		}
	}
	return isKnown
}

func unsetInMap(value reflect.Value, path string) (isKnown bool) {
	name, rest, _ := strings.Cut(path, ".")
	for _, key := range value.MapKeys() {
		if name == "" || name == key.String() {
			element := copyOfElement(value, key)
			unsetValue(element, rest)
			value.SetMapIndex(key, element)
		}
	}
	// Whether the path is known does not depend on what is inherited.
	return unsetValue(reflect.New(value.Type().Elem()).Elem(), rest)
}

// unsetInDevices takes a device's name, which may have dots, or else such a name and one of a device's fields.
func unsetInDevices(devices *[]agentsv1.Device, path string) (isKnown bool) {
	if position := indexOfDevice(*devices, path); position >= 0 {
		*devices = slices.Delete(*devices, position, position+1)
		return true
	}
	dot := strings.LastIndexByte(path, '.')
	if dot < 0 {
		return true
	}
	position := indexOfDevice(*devices, path[:dot])
	if position < 0 {
		return true
	}
	f, found := findField(deviceFields, path[dot+1:])
	if found {
		valueIn(&(*devices)[position], f).SetZero()
	}
	return found
}

// unsetAmount clears the resource of exactly that name.
func unsetAmount(amounts *agentsv1.Amounts, resource string) {
	if f, found := findField(amountFields, resource); found {
		valueIn(amounts, f).SetZero()
	}
	delete(amounts.Others, resource)
}

// clearNull clears what is at the end of the steps.
func clearNull(value reflect.Value, steps []string) {
	if len(steps) == 0 {
		value.SetZero()
		return
	}
	name := steps[0]
	switch target := value.Addr().Interface().(type) {
	case *map[string]string:
		delete(*target, name)
		return
	case *map[string]agentsv1.Mount:
		delete(*target, name)
		return
	case *agentsv1.Amounts:
		unsetAmount(target, name)
		return
	}
	if value.Kind() == reflect.Struct {
		if f, found := findField(fieldsOf(value.Type()), name); found {
			clearNull(value.Field(f.index), steps[1:])
		}
		return
	}
	for _, key := range value.MapKeys() {
		if name == key.String() || isForEveryKey(steps) {
			element := copyOfElement(value, key)
			clearNull(element, steps[1:])
			value.SetMapIndex(key, element)
		}
	}
}

// isForEveryKey takes the steps into a map of structs. An empty key stands for all, unless the null is deeper than a field of the struct.
func isForEveryKey(steps []string) bool { return steps[0] == "" && len(steps) <= 2 }

// nullKeys returns the keys that are null in the map of that field.
func nullKeys(own *agentsv1.AgentFields, field string) (keys []string) {
	for _, steps := range own.Nulls {
		if len(steps) == 2 && steps[0] == field {
			keys = append(keys, steps[1])
		}
	}
	return keys
}

// clearedKeys returns the keys that own clears of a map of texts, unless it clears all.
func clearedKeys(own *agentsv1.AgentFields, field string) (keys []string, clearsAll bool) {
	if slices.ContainsFunc(own.Nulls, func(steps []string) bool { return len(steps) == 1 && steps[0] == field }) {
		return nil, true
	}
	for _, path := range own.Unset {
		name, key, _ := strings.Cut(path, ".")
		if name != field {
			continue
		}
		if key == "" {
			return nil, true
		}
		keys = append(keys, key)
	}
	return append(keys, nullKeys(own, field)...), false
}

// NullsAsUnset turns the nulls of an agent of the file into entries of its unset, as a custom resource needs.
// It leaves out a null whose key unset cannot spell. No valid agent has such a key.
func NullsAsUnset(fields *agentsv1.AgentFields) {
	for _, steps := range fields.Nulls {
		if path, canSpell := spellAsUnset(steps); canSpell {
			fields.Unset = append(fields.Unset, path)
		}
	}
	fields.Nulls = nil
	for i := range fields.Devices {
		device := &fields.Devices[i]
		for _, name := range device.Nulls {
			fields.Unset = append(fields.Unset, "devices."+device.Name+"."+name)
		}
		device.Nulls = nil
	}
}

func spellAsUnset(steps []string) (path string, canSpell bool) {
	path = strings.Join(steps, ".")
	if len(steps) == 1 {
		return path, true
	}
	f, _ := findField(agentFields, steps[0])
	switch valueIn(&agentsv1.AgentFields{}, f).Interface().(type) {
	case map[string]string, map[string]agentsv1.Mount:
		return steps[0] + "." + steps[1], steps[1] != ""
	}
	if isForEveryKey(steps[1:]) {
		return strings.TrimSuffix(path, "."), true
	}
	return path, !slices.Contains(steps, "") && !strings.Contains(steps[1], ".")
}
