package compile_test

import (
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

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
		rostertest.Same(t, "the labels for "+pool, strings.Join(needs.ParamLabels, " "), want)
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
