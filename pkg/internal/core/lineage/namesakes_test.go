package lineage

import (
	"fmt"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestNamesakesAreTheSameAmongFewPoolsAndMany(t *testing.T) {
	for _, others := range []int{0, 50} {
		pools := []string{
			rostertest.Pool("z", "z", "agents: [{name: shared}, {name: alone}]"),
			rostertest.Pool("b", "b", "agents: [{name: shared}]"),
			rostertest.Pool("c", "c", "agents: [{name: shared, disabled: true}]"),
			rostertest.Pool("a", "a", "agents: [{name: shared}]"),
		}
		for i := range others {
			pools = append(pools, rostertest.Pool(fmt.Sprint("p", i), fmt.Sprint("p", i), fmt.Sprintf("agents: [{name: agent%d}]", i)))
		}
		r := rostertest.Of(t, pools...)
		for asked, want := range map[[3]string]string{
			{"plant", "b", "shared"}:   "[a z]",
			{"plant", "z", "alone"}:    "[]",
			{"plant", "gone", "alone"}: "[z]",
			{"lab", "b", "shared"}:     "[]",
		} {
			key := roster.PoolKey{Namespace: asked[0], Name: asked[1]}.Agent(asked[2])
			rostertest.Same(t, fmt.Sprint("the namesakes of ", key, " beside ", others), fmt.Sprint(Namesakes(r, key)), want)
		}
	}
}

// rosterOf takes pools such as "field east", which is a name and its pods' app. Each has the agent x, unless a third word is disabled or empty.
func rosterOf(t *testing.T, pools string) *roster.Roster {
	t.Helper()
	var declared []string
	for pool := range strings.SplitSeq(pools, ", ") {
		words := append(strings.Fields(pool), "enabled")
		agents := map[string]string{"enabled": "name: x", "disabled": "{name: x, disabled: true}", "empty": ""}[words[2]]
		declared = append(declared, rostertest.Pool(words[0], words[1], "agents: ["+agents+"]"))
	}
	return rostertest.Of(t, declared...)
}

func xOf(pool string) roster.AgentKey {
	return roster.PoolKey{Namespace: "plant", Name: pool}.Agent("x")
}

func TestWhichNamesakesAreOtherAgents(t *testing.T) {
	for name, test := range map[string]struct {
		pools       string
		known, want []string
	}{
		"one for other pods":              {pools: "field east, yard west", want: []string{"yard"}},
		"not one that is disabled":        {pools: "field east, yard west disabled"},
		"not one for the same pods":       {pools: "field east, yard east"},
		"unless it had agents of its own": {pools: "field east, yard east", known: []string{"yard"}, want: []string{"yard"}},
		"all, for a pool that has gone":   {pools: "yard east, lab west", want: []string{"lab", "yard"}},
	} {
		t.Run(name, func(t *testing.T) {
			rostertest.SameLines(t, Beside(rosterOf(t, test.pools), xOf("field"), test.known), test.want...)
		})
	}
}

func TestWhichPoolWasRenamed(t *testing.T) {
	selector := rosterOf(t, "field east").Pools[0].SelectorHash
	for pools, want := range map[string]string{
		"field east":            "",
		"field east, yard east": "",
		"yard east":             "yard",
		"yard east empty":       "yard",
		"field west, yard east": "yard",
		"yard west":             "",
		"yard east, lab east":   "",
	} {
		got := ""
		if pool := RenamedTo(rosterOf(t, pools), xOf("field").Pool, selector); pool != nil {
			got = pool.Name
		}
		rostertest.Same(t, pools, got, want)
	}
	unlisted := rostertest.WithArgs(t, "tenants: [namespaces: [plant]], pools: ["+rostertest.Pool("yard", "east", "agents: []")+"]").With(nil, true)
	rostertest.Same(t, "while the pool may be one that has yet to be listed", RenamedTo(unlisted, xOf("field").Pool, selector) == nil, true)
}

func TestWhichOfTwoPoolsFitsAPodBetter(t *testing.T) {
	for pools, want := range map[string]int{
		"field agent empty, yard west": 1,
		"field east, yard west empty":  1,
		"field east empty":             1,
		"field east, yard west":        0,
		"lab east":                     0,
		"field east, yard agent":       -1,
	} {
		rostertest.Same(t, pools, CompareFit(rosterOf(t, pools), rostertest.Pod("pod", "set"), xOf("field"), xOf("yard")), want)
	}
}
