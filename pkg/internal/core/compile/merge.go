package compile

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
)

// The rules of inheritance go by a field's type, so a new field needs no code here:
// a map merges by key, a struct by field, devices by name, and anything else is replaced. So is a mount, whose fields exclude each other.

// field is a field of a struct, by its name in JSON.
type field struct {
	name  string
	index int
}

func fieldsOf(structure reflect.Type) (fields []field) {
	for i := range structure.NumField() {
		if name, _, _ := strings.Cut(structure.Field(i).Tag.Get("json"), ","); name != "-" {
			fields = append(fields, field{name, i})
		}
	}
	return fields
}

func fieldsWithout(structure reflect.Type, name string) []field {
	return slices.DeleteFunc(fieldsOf(structure), func(f field) bool { return f.name == name })
}

// These are the fields that can be inherited.
var (
	agentFields  = fieldsWithout(reflect.TypeFor[agentsv1.AgentFields](), "unset")
	deviceFields = fieldsWithout(reflect.TypeFor[agentsv1.Device](), "name")
	amountFields = fieldsOf(reflect.TypeFor[agentsv1.Amounts]())
)

// valueIn returns the field of the struct that pointer points to.
func valueIn[T any](pointer *T, f field) reflect.Value {
	return reflect.ValueOf(pointer).Elem().Field(f.index)
}

func findField(fields []field, name string) (_ field, found bool) {
	i := slices.IndexFunc(fields, func(f field) bool { return f.name == name })
	if i < 0 {
		return field{}, false
	}
	return fields[i], true
}

// givesField reports whether a device has a value, or a null, for the field of that name.
func givesField(device *agentsv1.Device, name string) bool {
	f, found := findField(deviceFields, name)
	return found && (!valueIn(device, f).IsZero() || slices.Contains(device.Nulls, name))
}

func indexOfDevice(devices []agentsv1.Device, name string) int {
	return slices.IndexFunc(devices, func(device agentsv1.Device) bool { return device.Name == name })
}

// changesField reports whether own gives a field, or clears anything of it.
func changesField(own *agentsv1.AgentFields, f field) bool {
	isUnsetOfField := func(path string) bool {
		name, _, _ := strings.Cut(path, ".")
		return name == f.name
	}
	isNullOfField := func(steps []string) bool { return steps[0] == f.name }
	return !valueIn(own, f).IsZero() || slices.ContainsFunc(own.Unset, isUnsetOfField) || slices.ContainsFunc(own.Nulls, isNullOfField)
}

func changedParts(own *agentsv1.AgentFields) (changed part) {
	for _, f := range agentFields {
		if changesField(own, f) {
			changed |= partOf(f.name)
		}
	}
	return changed
}

// settingsOf returns a copy that has only the settings, and so keeps no large field in memory.
func settingsOf(merged agentsv1.AgentFields) *agentsv1.AgentFields {
	for _, f := range agentFields {
		if partOf(f.name) != settingsPart {
			valueIn(&merged, f).SetZero()
		}
	}
	return &merged
}

// detach gives inherited its own copy of each map and list that own changes, since clearing and merging work in place.
func detach(inherited, own *agentsv1.AgentFields) {
	for _, f := range agentFields {
		if value := valueIn(inherited, f); !value.IsZero() && changesField(own, f) {
			detachValue(value)
		}
	}
}

func detachValue(value reflect.Value) {
	switch value.Kind() {
	case reflect.Map:
		original := reflect.ValueOf(value.Interface())
		value.SetZero()
		mergeValue(value, original)
	case reflect.Slice:
		value.Set(reflect.AppendSlice(reflect.Zero(value.Type()), value))
	case reflect.Struct:
		for _, inner := range value.Fields() {
			detachValue(inner)
		}
	default: // it is only ever replaced
	}
}

// mergeFields puts all that own gives, but for its params and nodeParams, into merged.
func mergeFields(merged, own *agentsv1.AgentFields) {
	for _, f := range agentFields {
		if partOf(f.name) != paramsPart {
			mergeValue(valueIn(merged, f), valueIn(own, f))
		}
	}
}

func mergeValue(merged, given reflect.Value) {
	if given.IsZero() {
		return
	}
	if devices, isDevices := merged.Addr().Interface().(*[]agentsv1.Device); isDevices {
		*devices = mergeDevices(*devices, given.Interface().([]agentsv1.Device))
		return
	}
	switch merged.Kind() {
	case reflect.Map:
		mergeMap(merged, given)
	case reflect.Struct:
		for i := range merged.NumField() {
			mergeValue(merged.Field(i), given.Field(i))
		}
	default:
		merged.Set(given)
	}
}

func mergeMap(merged, given reflect.Value) {
	if merged.IsNil() {
		merged.Set(reflect.MakeMapWithSize(merged.Type(), given.Len()))
	}
	if texts, isTexts := merged.Interface().(map[string]string); isTexts {
		maps.Copy(texts, given.Interface().(map[string]string))
		return
	}
	for key, value := range given.Seq2() {
		if value.Kind() == reflect.Struct && value.Type() != reflect.TypeFor[agentsv1.Mount]() {
			element := copyOfElement(merged, key)
			mergeValue(element, value)
			value = element
		}
		merged.SetMapIndex(key, value)
	}
}

// copyOfElement returns a value that can be set. It is zero if the map lacks the key.
func copyOfElement(of, key reflect.Value) reflect.Value {
	element := reflect.New(of.Type().Elem()).Elem()
	if existing := of.MapIndex(key); existing.IsValid() {
		element.Set(existing)
	}
	return element
}

func mergeDevices(merged, given []agentsv1.Device) []agentsv1.Device {
	for i := range given {
		position := indexOfDevice(merged, given[i].Name)
		if position < 0 {
			merged = append(merged, given[i])
			continue
		}
		for _, f := range deviceFields {
			if slices.Contains(given[i].Nulls, f.name) {
				valueIn(&merged[position], f).SetZero()
			}
			mergeValue(valueIn(&merged[position], f), valueIn(&given[i], f))
		}
	}
	return merged
}
