package roster

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
)

const (
	resourcesField, imagesField, labelsField = "resources", "images", "labels"
	requestsList, limitsList                 = "requests", "limits"
)

// overrideKey is the path of one value, such as resources.agent.limits.memory or labels.track.
// With its last parts empty, it stands for all the values below it.
type overrideKey struct{ field, name, list, resource string }

func (k overrideKey) compare(other overrideKey) int {
	return cmp.Or(cmp.Compare(k.field, other.field), cmp.Compare(k.name, other.name), cmp.Compare(k.list, other.list), cmp.Compare(k.resource, other.resource))
}

func (k overrideKey) covers(other overrideKey) bool {
	return k.field == other.field && (k.name == "" || k.name == other.name) && (k.list == "" || k.list == other.list) && (k.resource == "" || k.resource == other.resource)
}

// parseOverrideKey reads an entry of unset.
func parseOverrideKey(field, rest string) (key overrideKey, ok bool) {
	key = overrideKey{field: field, name: rest}
	if field == resourcesField {
		key.name, rest, _ = strings.Cut(rest, ".")
		key.list, key.resource, _ = strings.Cut(rest, ".")
	}
	return key, slices.Contains([]string{"", requestsList, limitsList}, key.list)
}

type overrideValue struct {
	text string
	at   *Path
}

// overrideSpec is an entry's resources, images and labels with all that it inherits, before
// substitution. It is shared by all entries that do not change it, and nil is empty.
type overrideSpec struct {
	values map[overrideKey]overrideValue
	at     *Path
	// weight estimates the bytes that compiling it takes.
	weight int
	// compiled is set if one compilation stands for every agent.
	compiled *Overrides
}

// extend returns a copy that may be changed.
func (b *builder) extend(parent *overrideSpec, at *Path) *overrideSpec {
	spec := &overrideSpec{values: map[overrideKey]overrideValue{}, at: at}
	if parent != nil && b.spend(parent.weight, at) {
		spec.values, spec.weight = maps.Clone(parent.values), parent.weight
	}
	return spec
}

func (s *overrideSpec) clear(key overrideKey) {
	maps.DeleteFunc(s.values, func(other overrideKey, _ overrideValue) bool { return key.covers(other) })
}

// merge takes one map of an entry. Child gives the key of each of its values.
func (s *overrideSpec) merge(given configv1.Inheritable[map[string]*string], at *Path, child func(string) overrideKey) {
	if given.Given && given.Value == nil {
		s.clear(child(""))
	}
	for name, text := range ptr.Deref(given.Value, nil) {
		if text == nil {
			delete(s.values, child(name))
		} else {
			s.values[child(name)], s.weight = overrideValue{*text, at.Field(name)}, s.weight+weigh(name, *text)
		}
	}
}

func (b *builder) layerOverrides(parent *overrideSpec, given *configv1.AgentSpec, at *Path) *overrideSpec {
	if !given.Resources.Given && !given.Images.Given && !given.Labels.Given {
		return parent
	}
	containers := ptr.Deref(given.Resources.Value, nil)
	if max(len(containers), len(ptr.Deref(given.Images.Value, nil)), len(ptr.Deref(given.Labels.Value, nil))) > maxOverrides {
		b.Add(at, "is over the limit of 64 entries in each of resources, images and labels")
		return parent
	}
	spec := b.extend(parent, at)
	spec.merge(given.Images, at.Field(imagesField), func(name string) overrideKey { return overrideKey{field: imagesField, name: name} })
	spec.merge(given.Labels, at.Field(labelsField), func(name string) overrideKey { return overrideKey{field: labelsField, name: name} })
	if given.Resources.Given && containers == nil {
		spec.clear(overrideKey{field: resourcesField})
	}
	for container, size := range containers {
		if size == nil {
			spec.clear(overrideKey{field: resourcesField, name: container})
			continue
		}
		for list, amounts := range map[string]configv1.Inheritable[map[string]*string]{requestsList: size.Requests, limitsList: size.Limits} {
			spec.merge(amounts, at.Field(resourcesField).Field(container).Field(list), func(name string) overrideKey { return overrideKey{resourcesField, container, list, name} })
		}
	}
	return spec
}
