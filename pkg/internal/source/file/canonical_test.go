package file

import "testing"

// These are what earlier releases store and report. If the test fails, fix the code and leave the table alone.
func TestTheCanonicalFormAndTheHashStay(t *testing.T) {
	const start = `{"pools":[{"name":"field","namespace":"plant","podSelector":{"matchLabels":{"app":"agent"}}`
	for _, tt := range []struct{ pool, canonical, hash string }{
		{
			"",
			``,
			"2d075aca88fd75bf",
		},
		{
			"agents: []\ndefaults: {}\ndns: {}\nvolumes: []",
			``,
			"6c92f246c2e0d755",
		},
		{
			"defaults: {unset: null}\nagents: [{params: {b: ~, a: '<010>'}, priority: 0, disabled: ~, name: a, unset: [labels], tolerates: [], images: {}}]",
			`,"defaults":{"unset":null},"agents":[{"name":"a","disabled":null,"priority":0,"tolerates":[],"params":{"a":"\u003c010\u003e","b":null},"images":{},"unset":["labels"]}]`,
			"9ed5c066f889201a",
		},
		{
			"update: {minReady: 90s, maxUnavailable: 2}\ndns: {enabled: false}\nagents: [{name: a, failoverAfter: 300s, nodeAffinity: {}, devices: [{all: no, ids: ~, label: l, name: d}]}]",
			`,"agents":[{"name":"a","failoverAfter":"5m0s","nodeAffinity":{},"devices":[{"name":"d","label":"l","ids":null,"all":false}]}],"dns":{"enabled":false},"update":{"maxUnavailable":2,"minReady":"1m30s"}`,
			"64304a7d85a743d5",
		},
		{
			"defaults: &d {resources: {b: ~, a: {limits: {memory: ~, cpu: 02}, requests: ~}}}\nagents: [{<<: *d, name: a}]",
			`,"defaults":{"resources":{"a":{"requests":null,"limits":{"cpu":"02","memory":null}},"b":null}},"agents":[{"name":"a","resources":{"a":{"requests":null,"limits":{"cpu":"02","memory":null}},"b":null}}]`,
			"b62aff90e6e1d764",
		},
	} {
		file, err := Parse("roster.yaml", []byte(withPool(tt.pool)), "")
		if err != nil {
			t.Fatal(err)
		}
		same(t, start+tt.canonical+"}]}", string(ourPluginConfig(file.Config, file.Profile).Args.Raw))
		same(t, tt.hash, file.Roster.Hash)
	}
}
