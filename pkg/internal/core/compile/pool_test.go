package compile

import (
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

func entryOf(t *testing.T, spec string) PoolEntry {
	t.Helper()
	return PoolEntry{PoolKey: roster.PoolKey{Namespace: "plant", Name: "field"}, Spec: parsed[agentsv1.AgentPoolSpec](t, spec)}
}

func compileSpec(t *testing.T, spec string) (*roster.Pool, *firstProblems) {
	t.Helper()
	problems := &firstProblems{}
	return Roster(&configv1.AgentIdentityArgs{}, []PoolEntry{entryOf(t, spec)}, "system", problems).Pools[0], problems
}

func TestAgentsAreExpandedInOrderAndSubstituted(t *testing.T) {
	for spec, want := range map[string]string{
		"agents: []": "[]",
		"agents: [name: z, name: 'a{08..10}', name: b]":                                 "[z a08 a09 a10 b]",
		"agents: [{name: a2, params: {v: '!'}}, name: b, name: 'a{1..3}']":              "[b a1 a2! a3]",
		"agents: [{name: 'a{1..2}', disabled: true}, {name: a2, unset: [disabled]}]":    "[a2 (a1)]",
		"defaults: {params: {v: '=${name}/${index}'}}, agents: [name: 'a{01..02}']":     "[a01=a01/01 a02=a02/02]",
		"defaults: {params: {v: '${index}'}}, agents: [{name: a, params: {v: '$${x'}}]": "[a${x]",
	} {
		pool, problems := compileSpec(t, spec)
		same(t, "the problems of "+spec, problems.messages, nil)
		same(t, spec, summary(pool), want)
	}
}

func TestAProblemIsAtTheLayerThatCausedIt(t *testing.T) {
	const port = "defaults: {devices: [{name: port, label: l}]}, "
	for _, tt := range []struct{ spec, path, message string }{
		{"agents: [name: A]", "agents[0].name", "is not a DNS label"},
		{"agents: [name: 'a{2..1}']", "agents[0].name", "counts down"},
		{"agents: [name: 'a{1..2}', name: 'a{2..3}']", "agents[1].name", "a2 is already in the range at agents[0]"},
		{"agents: [name: a, name: a]", "agents[1].name", "already declared at agents[0]"},
		{"agents: [{name: a, unset: [params, x]}]", "agents[0].unset[1]", "cannot be unset"},
		{"defaults: {failoverAfter: 0s}", "defaults.failoverAfter", "more than 0"},
		{"defaults: {params: {v: '${index}'}}, agents: [{name: a, params: {w: x}}]", "defaults.params.v", "a belongs to no range"},
		{"agents: [{name: a, nodeParams: {v: 'a b'}}]", "agents[0].nodeParams.v", "is not a label key"},
		{"defaults: {nodeSelector: {k: 'a b'}}, agents: [{name: a, nodeSelector: {l: v}}]", "defaults.nodeSelector.k", "is not a label value"},
		{"defaults: {tolerates: [t]}, agents: [{name: a, nodeSelector: {l: v}}]", "defaults.tolerates[0]", "reservedTaints"},
		{port + "agents: [{name: a, devices: [{name: port, ids: []}]}]", "agents[0].devices[0].ids", "would allow nothing"},
		{port + "agents: [{name: a, unset: [devices.port.label], devices: [name: port]}]", "defaults.devices[0].label", "is required"},
		{"defaults: {devices: [{name: d, label: l}, {name: d}]}", "defaults.devices[1].name", "twice"},
		{"defaults: {images: {c: 'a b'}}, agents: [{name: a, images: {d: i}}]", "defaults.images.c", "is not an image"},
		{"podSelector: {matchLabels: {app: a}}, agents: [{name: a, labels: {app: b}}]", "agents[0].labels.app", "podSelector selects by"},
		{
			"defaults: {resources: {c: {requests: {cpu: 2}}}}, agents: [{name: a, resources: {c: {limits: {cpu: 1}}}}]",
			"defaults.resources.c.requests.cpu", "more than the limit, 1",
		},
		{"agents: [name: a, {name: b, formerly: a}]", "agents[1].formerly", "still an agent of the pool"},
		{"agents: [{name: b, formerly: a}, {name: a, disabled: true}]", "agents[0].formerly", "still an agent of the pool"},
		{"agents: [{name: a, formerly: a}]", "agents[0].formerly", "still an agent of the pool"},
		{"agents: [{name: 'b{1..2}', formerly: a}]", "agents[0].formerly", "already the former name of b1"},
		{"agents: [{name: b, formerly: other/a}]", "agents[0].formerly", "is not a DNS label"},
		{"agents: [{name: b, formerly: 'a${index}'}]", "agents[0].formerly", "belongs to no range"},
		{"replicaPolicy: Placeable", "replicaPolicy", "needs a Deployment"},
		{"update: {maxUnavailable: 0}", "update.maxUnavailable", "from 1 up"},
		{"rebalance: [Stranded, Stranded]", "rebalance[1]", "twice"},
	} {
		_, problems := compileSpec(t, tt.spec)
		if !slices.Equal(problems.paths, []string{tt.path}) || !strings.Contains(problems.messages[0], tt.message) {
			t.Errorf("%s: got %q at %q, want %q at %s", tt.spec, problems.messages, problems.paths, tt.message, tt.path)
		}
	}
}

func TestAgentsShareWhatTheyDoNotChange(t *testing.T) {
	const defaults = "defaults: {nodeSelector: {k: v}, images: {c: i}}, "
	for agents, want := range map[string]struct{ Needs, Overrides, Settings bool }{
		"[name: 'a{1..2}']":                                      {true, true, true},
		"[name: a1, {name: a2, params: {v: x}}]":                 {true, true, true},
		"[name: a1, {name: a2, priority: 1}]":                    {true, true, false},
		"[name: a1, {name: a2, unset: [nodeSelector.k]}]":        {false, true, true},
		"[{name: 'a{1..2}', labels: {l: '${name}'}}]":            {true, false, true},
		"[{name: 'a{1..2}', nodeSelector: {rack: 'r${index}'}}]": {false, true, true},
	} {
		pool, _ := compileSpec(t, defaults+"agents: "+agents)
		first := pool.Find("a1")
		second := pool.Find("a2")
		same(t, "whether they share needs in "+agents, first.Needs == second.Needs, want.Needs)
		same(t, "whether they share overrides in "+agents, first.Overrides == second.Overrides, want.Overrides)
		same(t, "whether they share settings in "+agents, first.Settings == second.Settings, want.Settings)
	}
}

func TestADraftTakesObjectsOneByOne(t *testing.T) {
	const spec = "defaults: {params: {v: '=${index}'}}, agents: [name: 'b{1..2}']"
	for _, tt := range []struct{ name, fields, want, problemAt string }{
		{"b1", "priority: 1", "[b1=1 b2=2]", ""},
		{"b1", "disabled: true", "[b2=2 (b1)]", ""},
		{"a", "unset: [params]", "[b1=1 b2=2 a]", ""},
		{"a", "", "[b1=1 b2=2]", "defaults.params.v"},
		{"b1", "tolerates: [t]", "[b2=2]", "object.tolerates[0]"},
		{"b1", "nodeSelector: {k: " + strings.Repeat("v", maxResourceAgentWeight) + "}", "[b2=2]", "object"},
	} {
		problems := &firstProblems{}
		draft := NewDraft(entryOf(t, spec), sets.New(tt.name), problems)
		isValid := draft.Add(AgentEntry{tt.name, parsed[agentsv1.AgentFields](t, tt.fields), (*Path)(nil).Field("object")}, problems)
		same(t, "the problems", strings.Join(problems.paths, " "), tt.problemAt)
		same(t, "whether it is valid", isValid, tt.problemAt == "")
		same(t, "the agents", summary(draft.Finish(nil)), tt.want)
	}
}
