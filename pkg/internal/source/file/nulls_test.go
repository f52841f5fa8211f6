package file

import (
	"strings"
	"testing"
)

func TestANullBecomesAnEntryOfUnset(t *testing.T) {
	for fields, want := range map[string]string{
		"params: {a: 'null'}, unset: ~":                                      "",
		"params: ~, priority: ~, unset: [labels]":                            "labels priority params",
		"nodeSelector: {x.io/b: ~, a: ~, c: d}":                              "nodeSelector.a nodeSelector.x.io/b",
		"devices: [{name: usb.1, label: l, ids: ~}], images: ~":              "images devices.usb.1.ids",
		"resources: {a: ~, b: {limits: ~, requests: {cpu: ~}}}":              "resources.a resources.b.requests.cpu resources.b.limits",
		"params: {'': ~}, resources: {a.limits: ~}":                          "",
		"nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: ~}": "",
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
