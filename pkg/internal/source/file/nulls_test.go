package file

import (
	"strings"
	"testing"
)

func TestANullBecomesAnEntryOfUnset(t *testing.T) {
	for fields, want := range map[string]string{
		"params: {a: 'null'}, unset: ~":                                          "",
		"params: ~, priority: ~, unset: [labels]":                                "labels priority params",
		"nodeSelector: {x.io/b: ~, a: ~, c: d}":                                  "nodeSelector.a nodeSelector.x.io/b",
		"devices: [{name: usb.1, label: l, ids: ~}], images: ~":                  "images devices.usb.1.ids",
		"resources: {a: ~, b: {limits: ~, requests: {cpu: ~}}}":                  "resources.a resources.b.requests.cpu resources.b.limits",
		"params: {'': ~}, resources: {a.limits: ~}":                              "",
		"resources: {'': ~}":                                                     "resources",
		"resources: {'': {limits: ~, requests: {cpu: ~}}, a: {limits: {'': ~}}}": "resources..limits",
		"nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: ~}":     "",
	} {
		file, err := Parse("roster.yaml", []byte(withAgent(fields)), "")
		if err != nil {
			t.Fatal(err)
		}
		declared, err := file.DeclaredPools()
		if err != nil {
			t.Fatal(err)
		}
		same(t, want, strings.Join(declared[file.Roster.Pools[0].PoolKey].Agents[0].Unset, " "))
	}
}

func withDefaults(defaults, agent string) string {
	return withPool("defaults: {" + defaults + "}\nagents: [{name: a, " + agent + "}]")
}

func TestAnAgentIsAsIfWhatItClearsWereNeverWritten(t *testing.T) {
	const (
		sizes = "resources: {a: {requests: {cpu: 1}, limits: {cpu: 2}}, b: {limits: {cpu: 3}}}"
		gpu   = "resources: {a: {limits: {cpu: 1, x.io/gpu: 1}}}"
		cpu   = "resources: {a: {limits: {cpu: 1}}}"
		ports = "devices: [{name: port, label: l, values: [v]}, {name: port.values, label: m}]"
	)
	for name, tt := range map[string]struct{ defaults, agent, want string }{
		"every container":           {sizes, "resources: {'': ~}", ""},
		"all but its own container": {sizes, "resources: {'': ~, a: {limits: {cpu: 1}}}", cpu},
		"every container's limits":  {sizes, "resources: {'': {limits: ~}}", "resources: {a: {requests: {cpu: 1}}}"},
		"no container's amount":     {sizes, "resources: {'': {limits: {cpu: ~}}}", sizes},
		"no amount":                 {sizes, "resources: {a: {limits: {'': ~}}, a.limits: ~}, unset: [resources.b.limits.cpu.]", sizes},
		"a gpu, by null":            {gpu, "resources: {a: {limits: {x.io/gpu: ~}}}", cpu},
		"a gpu, by unset":           {gpu, "unset: [resources.a.limits.x.io/gpu]", cpu},
		"a gpu, with its list":      {gpu, "resources: {a: {limits: ~}}", ""},
		"a container with a dot":    {"resources: {a.b: {limits: {cpu: 1}}}", "resources: {a.b: ~}", ""},
		"an empty key":              {"labels: {'': x, a: b}, nodeSelector: {'': x}", "labels: {'': ~}, nodeSelector: {'': ~}", "labels: {a: b}"},
		"a field, and not a device": {ports, "devices: [{name: port, values: ~}]", "devices: [{name: port, label: l}, {name: port.values, label: m}]"},
		"a device, and not a field": {ports, "unset: [devices.port.values]", "devices: [{name: port, label: l, values: [v]}]"},
	} {
		t.Run(name, func(t *testing.T) {
			got := firstAgent(t, withDefaults(tt.defaults, tt.agent))
			want := firstAgent(t, withAgent(tt.want))
			same(t, want.Revision(), got.Revision())
			same(t, want.Needs.Hash, got.Needs.Hash)
		})
	}
}

func TestOnlyWhatAnAgentEndsUpWithIsAMistake(t *testing.T) {
	const gpu = "resources: {a: {limits: {gpu: 1}}}"
	for _, tt := range []struct{ defaults, agent, want string }{
		{gpu, "", "defaults.resources.a.limits.gpu"},
		{gpu, gpu, "agents[0].resources.a.limits.gpu"},
		{"tolerates: [t]", "tolerates: t", "agents[0].tolerates"},
		{"tolerates: [t]", "unset: [tolerates.t]", "agents[0].unset[0]"},
		{"params: {a: '${index}'}", "unset: [params.]", "agents[0].unset[0]"},
		{"devices: [{name: d, label: l}]", "devices: [{name: d, label: ~}]", "agents[0].devices[0].label"},
		{"", "labels: {" + numbered("k%d: ~,", 65) + "}", "agents[0]"},
	} {
		var fields []string
		for _, problem := range mustRefuse(t, withDefaults(tt.defaults, tt.agent)).Problems {
			fields = append(fields, strings.TrimPrefix(problem.Field, "pools[0]."))
		}
		same(t, []string{tt.want}, fields)
	}
}
