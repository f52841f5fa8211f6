package compile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 300) }

func TestANodeParamWithNoDefaultIsANeed(t *testing.T) {
	const inherited = "defaults: {nodeParams: {rack: site/rack, disk: site/disk}, params: {disk: '10'}}\n"
	for pool, want := range map[string]string{
		"agents: [name: a1]": "",
		"agents: [{name: a1, nodeParams: {rack: site/rack}}]":                      "site/rack",
		"agents: [{name: a1, nodeParams: {rack: site/rack}, params: {rack: ''}}]":  "",
		"agents: [{name: 'a{1..2}', nodeParams: {port: 'port-${index}/${name}'}}]": "port-1/a1",
		"agents: [{name: a1, nodeParams: {one: same, two: same}}]":                 "same",
		inherited + "agents: [name: a1]":                                           "site/rack",
		inherited + "agents: [{name: a1, params: {other: x}}]":                     "site/rack",
		inherited + "agents: [{name: a1, params: {rack: '0'}}]":                    "",
		inherited + "agents: [{name: a1, params: {disk: null}}]":                   "site/disk site/rack",
		inherited + "agents: [{name: a1, unset: [params]}]":                        "site/disk site/rack",
		inherited + "agents: [{name: a1, nodeParams: {rack: null}}]":               "",
	} {
		needs := rostertest.Field(pool).Pools[0].Find("a1").Needs
		rostertest.Same(t, "the labels for "+pool, strings.Join(needs.ParamLabels(), " "), want)
		bare := rostertest.Node("bare", 1)
		rostertest.Same(t, "a bare node suits "+pool, needs.Selects(bare), want == "")
		rostertest.Same(t, "a bare node lacks nothing for "+pool, needs.Lacking(bare) == "", want == "")
		rostertest.Same(t, "a holder may stay for "+pool, needs.MatchesSelectors(bare), true)
	}
}

func TestParamLabelsSetAgentsApartAndLeaveTheStoredHashAlone(t *testing.T) {
	pool := rostertest.Field("agents: [name: plain, {name: 'same{1..2}', nodeParams: {p: rack}}, {name: 'own{1..2}', nodeParams: {p: '${name}'}}]").Pools[0]
	classes := map[string]bool{}
	for _, agent := range pool.Agents {
		classes[agent.Needs.Class()] = true
		rostertest.Same(t, "the hash of "+agent.Name, agent.Needs.Hash, pool.Find("plain").Needs.Hash)
	}
	rostertest.Same(t, "classes", len(classes), 4)
	rostertest.Same(t, "the needs that a range shares", pool.Find("same1").Needs, pool.Find("same2").Needs)
}

func TestAgentsOfOneClassNeedTheSameParamLabels(t *testing.T) {
	layer := rapid.Custom(func(t *rapid.T) string {
		entries := func(values ...string) string {
			var written []string
			for _, name := range []string{"a", "b", "c"} {
				if rapid.Bool().Draw(t, "has "+name) {
					written = append(written, name+": "+rapid.SampledFrom(values).Draw(t, name))
				}
			}
			return "{" + strings.Join(written, ", ") + "}"
		}
		return "params: " + entries("v", "null") + ", nodeParams: " + entries("x", "y", "'${name}'", "null")
	})
	rapid.Check(t, func(t *rapid.T) {
		draw := func() string { return layer.Draw(t, "layer") }
		written := fmt.Sprintf("defaults: {%s}\nagents: [{name: 'r{1..3}', %s}, {name: r2, %s}, {name: own, %s}]", draw(), draw(), draw(), draw())
		labelsByClass := map[string][]string{}
		for _, agent := range rostertest.Field(written).Pools[0].Agents {
			want := sets.New[string]()
			for name, key := range agent.NodeParams() {
				if _, hasDefault := agent.Params()[name]; !hasDefault {
					want.Insert(key)
				}
			}
			got := agent.Needs.ParamLabels()
			if !slices.Equal(got, sets.List(want)) {
				t.Fatalf("%s needs %v, want %v", agent.Name, got, sets.List(want))
			}
			if others, isKnown := labelsByClass[agent.Needs.Class()]; isKnown && !slices.Equal(got, others) {
				t.Fatalf("%s needs %v, and others of its class %v", agent.Name, got, others)
			}
			labelsByClass[agent.Needs.Class()] = got
		}
	})
}
