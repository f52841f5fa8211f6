package roster

import (
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

const unsetMessage = " cannot be unset; name a field such as devices, a key such as params.logLevel, or a device's field such as devices.port.values"

// unset clears the inherited fields that an entry names, as a layer of nulls would.
func (b *builder) unset(parent spec, names []string, at *Path) spec {
	var nulls configv1.AgentSpec
	var overrides []overrideKey
	devices := slices.Clone(parent.needs.devices)
	for i, name := range names {
		field, key, keyed := strings.Cut(name, ".")
		known := !keyed || key != ""
		switch field {
		case "disabled":
			nulls.Disabled.Given, known = true, !keyed
		case "priority":
			nulls.Priority.Given, known = true, !keyed
		case "failoverAfter":
			nulls.FailoverAfter.Given, known = true, !keyed
		case "nodeAffinity":
			nulls.NodeAffinity.Given, known = true, !keyed
		case "tolerates":
			nulls.Tolerates.Given, known = true, !keyed
		case "nodeSelector":
			unsetKey(&nulls.NodeSelector, key)
		case "params":
			unsetKey(&nulls.Params, key)
		case "nodeParams":
			unsetKey(&nulls.NodeParams, key)
		case resourcesField, imagesField, labelsField:
			covering, valid := parseOverrideKey(field, key)
			overrides, known = append(overrides, covering), known && valid
		case "devices":
			var found bool
			devices, found = unsetDevice(devices, key)
			nulls.Devices.Given, known = true, known && found
		default:
			known = false
		}
		if !known {
			b.Add(at.Field("unset").Item(i), text.Quote(name)+unsetMessage)
		}
	}
	cleared := b.layer(parent, &nulls, at)
	if nulls.Devices.Given && cleared.needs != parent.needs {
		cleared.needs.devices = devices
	}
	if len(overrides) > 0 {
		cleared.overrides = b.extend(parent.overrides, at)
	}
	for _, key := range overrides {
		cleared.overrides.clear(key)
	}
	return cleared
}

// unsetKey takes the empty key for the whole map.
func unsetKey(field *configv1.Inheritable[map[string]*string], key string) {
	switch {
	case key == "":
		field.Given, field.Value = true, nil
	case !field.Given:
		*field = configv1.Set(map[string]*string{key: nil})
	case field.Value != nil:
		(*field.Value)[key] = nil
	}
}

// unsetDevice takes the empty key for all devices. It reports false for a field that a device does not have.
func unsetDevice(devices []Device, key string) (left []Device, known bool) {
	named := func(name string) func(Device) bool { return func(d Device) bool { return d.Name == name } }
	dot := strings.LastIndexByte(key, '.')
	if key == "" {
		return nil, true
	}
	if dot < 0 || slices.ContainsFunc(devices, named(key)) {
		return slices.DeleteFunc(devices, named(key)), true
	}
	i := slices.IndexFunc(devices, named(key[:dot]))
	if i < 0 {
		return devices, true
	}
	switch d := &devices[i]; key[dot+1:] {
	case "label":
		d.Label = ""
	case "values":
		d.Values = nil
	case "notValues":
		d.NotValues = nil
	case "ids":
		d.IDs = nil
	case "notIds":
		d.NotIDs = nil
	case "optional":
		d.Optional = false
	case "all":
		d.All = false
	default:
		return devices, false
	}
	return devices, true
}

// entry puts what a user wrote on top of parent.
func (b *builder) entry(parent spec, given *configv1.AgentSpec, at *Path) spec {
	if names := ptr.Deref(given.Unset.Value, nil); len(names) > 0 {
		parent = b.unset(parent, names, at)
	}
	return b.layer(parent, given, at)
}
