package compile

import (
	"reflect"
	"testing"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
)

// mergedOf returns all that a layer says, with its params.
func mergedOf(l *layer) string {
	merged := l.merged
	merged.Params = l.params.templates()
	merged.NodeParams = l.nodeParams.templates()
	return jsonOf(merged)
}

func TestALayerOnAnother(t *testing.T) {
	const (
		port = "devices: [{name: port, label: l, values: [a], all: true}]"
		two  = "devices: [{name: usb.1, label: l, ids: [i]}, {name: cam, label: c}]"
		size = "resources: {main: {requests: {cpu: 1, memory: 1Gi}, limits: {cpu: 2}}}"
	)
	for name, tt := range map[string]struct{ inherited, own, want string }{
		"nothing inherits":            {"priority: 3, params: {a: b}", "", "priority: 3, params: {a: b}"},
		"a zero value replaces":       {"priority: 3, disabled: true", "priority: 0, disabled: false", "priority: 0, disabled: false"},
		"an empty list replaces":      {"tolerates: [a]", "tolerates: []", "tolerates: []"},
		"an affinity replaces":        {"nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}", "nodeAffinity: {}", "nodeAffinity: {}"},
		"a map merges by key":         {"labels: {a: x, b: x}", "labels: {b: '', c: z}", "labels: {a: x, b: '', c: z}"},
		"params merge by key":         {"params: {a: x, b: x}", "params: {b: z}, nodeParams: {a: k}", "params: {a: x, b: z}, nodeParams: {a: k}"},
		"empty maps clear nothing":    {port + ", images: {a: x}", "devices: [], images: {}", port + ", images: {a: x}"},
		"devices merge by name":       {port, "devices: [{name: b}, {name: port, all: false}]", "devices: [{name: port, label: l, values: [a], all: false}, {name: b}]"},
		"amounts merge one by one":    {size, "resources: {main: {requests: {cpu: 2}}}", "resources: {main: {requests: {cpu: 2, memory: 1Gi}, limits: {cpu: 2}}}"},
		"unset fields":                {port + ", priority: 1, params: {a: b}, " + size, "unset: [devices, priority, params, resources]", ""},
		"unset keys with dots":        {"nodeSelector: {x.io/a: b, c: d}, params: {a.b: c}", "unset: [nodeSelector.x.io/a, params.a.b]", "nodeSelector: {c: d}"},
		"unset comes first":           {"params: {a: x, b: x}, labels: {a: x}", "unset: [params, labels.a], params: {b: z}, labels: {a: z}", "params: {b: z}, labels: {a: z}"},
		"unset a device with a dot":   {two, "unset: [devices.usb.1]", "devices: [{name: cam, label: c}]"},
		"unset a device's field":      {two, "unset: [devices.usb.1.ids]", "devices: [{name: usb.1, label: l}, {name: cam, label: c}]"},
		"unset a list of amounts":     {size, "unset: [resources.main.requests]", "resources: {main: {limits: {cpu: 2}}}"},
		"unset an amount":             {size, "unset: [resources.main.requests.cpu]", "resources: {main: {requests: {memory: 1Gi}, limits: {cpu: 2}}}"},
		"a mount is replaced whole":   {"mounts: {/a: {secret: s}, /b: {secret: t}}", "mounts: {/a: {configMap: c}}", "mounts: {/a: {configMap: c}, /b: {secret: t}}"},
		"unset a mount with a dot":    {"mounts: {/a.d: {secret: s}, /b: {secret: t}}", "unset: [mounts./a.d]", "mounts: {/b: {secret: t}}"},
		"unset what is not inherited": {size, "unset: [devices.x, devices.x.y, params.a, resources.x.limits, resources.main.limits.gpu]", size},
	} {
		t.Run(name, func(t *testing.T) {
			problems := &firstProblems{}
			b := newBuilder(problems)
			parent := b.addLayer(emptyLayer(nil), parsed[agentsv1.AgentFields](t, tt.inherited), nil)
			own := parsed[agentsv1.AgentFields](t, tt.own)
			child := b.addLayer(parent, own, nil)
			same(t, "the problems", problems.messages, nil)
			same(t, "the merge", mergedOf(child), jsonOf(parsed[agentsv1.AgentFields](t, tt.want)))
			same(t, "the parent", mergedOf(parent), jsonOf(parsed[agentsv1.AgentFields](t, tt.inherited)))
			same(t, "what was written", jsonOf(own), jsonOf(parsed[agentsv1.AgentFields](t, tt.own)))
		})
	}
}

func TestWhatCannotBeUnset(t *testing.T) {
	for _, path := range []string{"", "name", "unset", "params.", "priority.x", "tolerates.a", "nodeAffinity.x", "resources.a.b", "devices.port.name", "devices.port.x"} {
		merged := parsed[agentsv1.AgentFields](t, "devices: [{name: port}]")
		same(t, "whether "+path+" is known", unsetField(merged, path), false)
	}
}

// A field that is added to the type is covered here with no edit.
func TestEverySettingIsInheritedAndCanBeUnset(t *testing.T) {
	for _, f := range agentFields {
		if partOf(f.name) != settingsPart {
			continue
		}
		given := &agentsv1.AgentFields{}
		switch value := valueIn(given, f); value.Kind() {
		case reflect.Pointer:
			value.Set(reflect.New(value.Type().Elem()))
		case reflect.String:
			value.SetString("text")
		default:
			t.Fatalf("give this test a value for %s", f.name)
		}
		b := newBuilder(ignoredProblems{})
		defaults := b.addLayer(emptyLayer(nil), given, nil)
		inheriting := b.addLayer(defaults, &agentsv1.AgentFields{Labels: map[string]string{"a": "b"}}, nil)
		clearing := b.addLayer(inheriting, &agentsv1.AgentFields{Unset: []string{f.name}}, nil)
		same(t, "the settings that inherit "+f.name, inheriting.settings, given)
		same(t, "the settings that unset "+f.name, clearing.settings, &agentsv1.AgentFields{})
	}
}
