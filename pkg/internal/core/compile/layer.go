package compile

import (
	"cmp"
	"reflect"

	"k8s.io/apimachinery/pkg/util/sets"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/text"
)

// layer is the defaults, an entry or an override, on top of what it inherits, and before substitution.
// Whatever it does not change it shares with its parent, so that the agents of both can share the result.
type layer struct {
	// parent is nil for the empty layer at the bottom.
	parent *layer
	// own is what was written at that path.
	own *agentsv1.AgentFields
	at  *Path
	// merged has all the fields but for the params and nodeParams, which are merged on demand.
	merged             agentsv1.AgentFields
	params, nodeParams *paramLayer

	settings  *agentsv1.AgentFields
	needs     *shared[roster.Needs]
	overrides *shared[roster.Overrides]
	service   *shared[roster.Service]
}

// shared is a part of an agent that is compiled only once, unless substitution changes it.
type shared[T any] struct {
	// layer is the last that changed the part.
	layer *layer
	// weight estimates the bytes that compiling it takes.
	weight int
	// isSameForAll is set once it is known to have no ${...}.
	isSameForAll bool
	// isTried is set once it has been compiled for some agent.
	isTried bool
	// compiled is set if one compilation stands for every agent.
	compiled *T
}

// part is a set of the parts of a compiled agent.
type part int

const (
	settingsPart part = 1 << iota
	needsPart
	overridesPart
	servicePart
	paramsPart
)

// partOf says where a field of AgentFields goes. One that is not named here is a setting, and needs no code in this package.
func partOf(field string) part {
	switch field {
	case "nodeSelector", "nodeAffinity", "tolerates", "devices":
		return needsPart
	case "resources", "images", "labels", "annotations", "mounts":
		return overridesPart
	case "service":
		return servicePart
	case "params", "nodeParams":
		return paramsPart
	}
	return settingsPart
}

func emptyLayer(at *Path) *layer {
	empty := &layer{own: &agentsv1.AgentFields{}, at: at, settings: &agentsv1.AgentFields{}}
	empty.needs = &shared[roster.Needs]{layer: empty}
	empty.overrides = &shared[roster.Overrides]{layer: empty}
	empty.service = &shared[roster.Service]{layer: empty}
	return empty
}

const unsetMessage = " cannot be unset; name a field such as devices, a key such as params.logLevel, or a device's field such as devices.port.values"

// addLayer puts what a user wrote on top of parent: first its unset and its nulls, and then its other fields.
func (b *builder) addLayer(parent *layer, own *agentsv1.AgentFields, at *Path) *layer {
	changed := changedParts(own)
	if paid := b.payForCopies(parent, changed, at); !paid {
		return parent
	}
	next := new(*parent)
	next.parent = parent
	next.own = own
	next.at = at

	detach(&next.merged, own)
	for i, path := range own.Unset {
		if isKnown := unsetField(&next.merged, path); !isKnown {
			b.Add(at.Field("unset").Item(i), text.Quote(path)+unsetMessage)
		}
	}
	for _, steps := range own.Nulls {
		clearNull(reflect.ValueOf(&next.merged).Elem(), steps)
	}
	if changed&paramsPart != 0 {
		next.params = b.addParamLayer(parent.params, "params", own.Params, next)
		next.nodeParams = b.addParamLayer(parent.nodeParams, "nodeParams", own.NodeParams, next)
	}
	b.checkLayer(next)
	mergeFields(&next.merged, next.own)

	if changed&settingsPart != 0 {
		next.settings = settingsOf(next.merged)
	}
	if changed&needsPart != 0 {
		next.needs = &shared[roster.Needs]{layer: next, weight: parent.needs.weight + weighNeeds(own)}
	}
	if changed&overridesPart != 0 {
		next.overrides = &shared[roster.Overrides]{layer: next, weight: parent.overrides.weight + weighOverrides(next.own)}
	}
	if changed&servicePart != 0 {
		next.service = &shared[roster.Service]{layer: next, weight: parent.service.weight + weighService(&next.own.Service)}
	}
	return next
}

// payForCopies spends the weight of the inherited parts that a layer changes, and reports whether that is within the limit.
func (b *builder) payForCopies(parent *layer, changed part, at *Path) bool {
	if changed&(needsPart|overridesPart|servicePart) == 0 {
		return true
	}
	weight := 0
	if changed&needsPart != 0 {
		weight += parent.needs.weight
	}
	if changed&overridesPart != 0 {
		weight += parent.overrides.weight
	}
	if changed&servicePart != 0 {
		weight += parent.service.weight
	}
	return b.spend(weight, at)
}

// checkLayer validates what does not depend on the agent, before the merge. It takes out of the layer what is too large to merge.
func (b *builder) checkLayer(next *layer) {
	if own := next.own; hasTooManyOverrides(own) {
		b.exceed(next.at, "is over the limit of 64 entries in each of resources, images, labels and annotations")
		next.own = new(*own)
		next.own.Resources = nil
		next.own.Images = nil
		next.own.Labels = nil
		next.own.Annotations = nil
	}
	// What substitution adds is found later, when every agent has been compiled.
	if own := next.own; max(bytesIn(own.Annotations), bytesIn(own.Service.Annotations)) > maxAnnotationBytes {
		b.exceed(next.at, "has annotations that are over the limit of 32 KiB; shorten them")
	}
	if own := next.own; len(own.Mounts) > maxMounts {
		b.exceed(next.at.Field("mounts"), tooManyMounts)
		next.own = new(*own)
		next.own.Mounts = nil
	}
	if own := next.own; hasTooLargeService(own) {
		b.exceed(next.at, "is over the limit of 64 entries in each of the service's lists and maps")
		next.own = new(*own)
		next.own.Service = agentsv1.AgentService{}
	}
	if after := next.own.FailoverAfter; after != nil && after.Duration <= 0 {
		b.Add(next.at.Field("failoverAfter"), "must be more than 0, such as 5m; leave it out, or unset it, for never")
	}
	if isWithinLimit := b.checkDeviceNames(next); !isWithinLimit {
		next.own = new(*next.own)
		next.own.Devices = nil
		next.merged.Devices = nil
	}
}

func hasTooManyOverrides(own *agentsv1.AgentFields) bool {
	containers := len(own.Resources) + len(nullKeys(own, "resources"))
	images := len(own.Images) + len(nullKeys(own, "images"))
	labels := len(own.Labels) + len(nullKeys(own, "labels"))
	annotations := len(own.Annotations) + len(nullKeys(own, "annotations"))
	return max(containers, images, labels, annotations) > maxOverrides
}

func bytesIn(annotations map[string]string) (size int) {
	for key, value := range annotations {
		size += len(key) + len(value)
	}
	return size
}

func hasTooLargeService(own *agentsv1.AgentFields) bool {
	service := &own.Service
	entries := max(len(service.Ports), len(service.Annotations), len(service.Labels), len(service.LoadBalancerSourceRanges))
	return entries > maxOverrides
}

// checkDeviceNames reports whether the layer's devices and the inherited ones are within the limit together.
func (b *builder) checkDeviceNames(next *layer) bool {
	seen := sets.New[string]()
	total := len(next.merged.Devices)
	for i, device := range next.own.Devices {
		if at := next.at.Field("devices").Item(i).Field("name"); !isKeyName(device.Name) {
			b.Add(at, keyNameMessage)
		} else if seen.Has(device.Name) {
			b.Add(at, text.Quote(device.Name)+" is in this list twice; give each device its own name")
		}
		if !seen.Has(device.Name) && indexOfDevice(next.merged.Devices, device.Name) < 0 {
			total++
		}
		seen.Insert(device.Name)
		if total > MaxDevices {
			b.exceed(next.at.Field("devices"), "is over the limit of 64 devices an agent; take many alike devices with all: true")
			return false
		}
	}
	return true
}

// originOf returns the path of the last layer that gives something.
func (l *layer) originOf(gives func(own *agentsv1.AgentFields) bool) *Path {
	for candidate := l; candidate != nil; candidate = candidate.parent {
		if gives(candidate.own) {
			return candidate.at
		}
	}
	return l.at
}

// originOfKey returns the path that gave its value to a key of the map that mapOf picks.
func (l *layer) originOfKey(field, key string, mapOf func(*agentsv1.AgentFields) map[string]string) *Path {
	return l.originOf(func(own *agentsv1.AgentFields) bool {
		_, found := mapOf(own)[key]
		return found
	}).Field(field).Field(key)
}

// originOfDevice returns the path that gave a device's field its value, or a null.
// If there is none, it returns where the last layer to mention the device would have it.
func (l *layer) originOfDevice(name, field string) *Path {
	var lastMention *Path
	for candidate := l; candidate != nil; candidate = candidate.parent {
		i := indexOfDevice(candidate.own.Devices, name)
		if i < 0 {
			continue
		}
		at := candidate.at.Field("devices").Item(i).Field(field)
		if givesField(&candidate.own.Devices[i], field) {
			return at
		}
		lastMention = cmp.Or(lastMention, at)
	}
	return cmp.Or(lastMention, l.at)
}
