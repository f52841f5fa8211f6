package file_test

import (
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/source/file"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// wantRefusedWithItsLine takes one entry of agents, without its braces.
func wantRefusedWithItsLine(t *testing.T, entry, want string) {
	t.Helper()
	config := cluster.Config("pools:\n" + cluster.Pool("plant", "field", "agent", "agents: [{"+entry+"}]"))
	_, err := file.Parse("config.yaml", []byte(config), "")
	if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "config.yaml:12:") {
		t.Errorf("%.200s\ngives %.400v\nwant line 12 and %s", entry, err, want)
	}
}

func TestMistakesWithEachAndArithmeticAreRefusedWithTheirLine(t *testing.T) {
	const (
		perNode   = `name: "m-${node}", each: {node: {}}, `
		perDevice = `name: "m-${id}", each: {device: port}, `
		port      = `devices: [{name: port, label: tty/*}]`
	)
	deep := strings.Repeat("(", 17) + "1" + strings.Repeat(")", 17)
	for entry, want := range map[string]string{
		`name: a, params: {p: "${` + strings.Repeat("1+", 200) + `1}"}`:        "params.p: has \"${1+1+",
		`name: a, params: {p: "${` + deep + `}"}`:                              "16 levels of parentheses",
		`name: a, params: {p: "${1 +}"}`:                                       "it is not arithmetic",
		`name: a, params: {p: "${}"}`:                                          "it is not arithmetic",
		`name: a, params: {p: "${1 + 2"}`:                                      "with no }",
		`name: a, params: {p: "${HOME}"}`:                                      `"HOME" is none of name, index, node, id, node.cpu, node.memory and the agent's params and nodeParams; write $${`,
		`name: a, params: {p: "${q + 1}", q: "one"}`:                           `"one" is not a whole number`,
		`name: a, params: {p: "${index + 1}"}`:                                 "a belongs to no range",
		`name: a, params: {p: "${name + 1}"}`:                                  "name is text",
		`name: a, params: {p: "${id}"}`:                                        "only an agent of each.device has an id",
		`name: a, params: {p: "${a.b * 2}"}, nodeParams: {a.b: l}`:             "may only stand alone",
		`name: a, params: {p: "${99999999999999999999}"}`:                      "does not fit 64 bits",
		`name: a, params: {d: "${node.cpu}", p: "${d}"}, nodeParams: {d: l}`:   "the default of d",
		`name: "a{1..9}", params: {p: "${10 / (index - 5)}"}`:                  "it divides by zero (for a5)",
		`name: "a{1..9}", labels: {l: "${index * 9223372036854775807}"}`:       "does not fit 64 bits",
		`name: a, labels: {l: "${node}"}`:                                      "node depends on the node",
		`name: a, nodeParams: {p: "${node.cpu}"}`:                              "node.cpu depends on the node",
		`name: a, resources: {c: {requests: {cpu: "${node.cpu}m"}}}`:           "with each.node in resources",
		perDevice + port + `, resources: {c: {limits: {cpu: "${node.cpu}m"}}}`: "with each.node in resources",
		perNode + `resources: {c: {limits: {cpu: "${node.cpu} cores"}}}`:       "is not a quantity",
		`name: "m-${node}"`:                                                    "the entry needs each",
		`name: media, each: {node: {}}`:                                        "name: must have ${node} once",
		`name: "m-${id}", each: {node: {}}`:                                    "name: must have ${node} once",
		`name: "m-${node}-${id}", each: {device: port}, ` + port:               "name: must have ${id} once",
		`name: "${node}", each: {node: {}}`:                                    "must have some fixed text",
		`name: "M_${node}", each: {node: {}}`:                                  "gives no DNS label",
		`name: "` + strings.Repeat("m", 49) + `${node}", each: {node: {}}`:     "48 characters",
		`name: "m-${node}", each: {}`:                                          "each: must have either node",
		`name: "m-${node}", each: {node: }`:                                    "each: must have either node",
		`name: "m-${node}", each: {node: {}, device: port}`:                    "each: must have either node",
		`name: "m-${node}", each: {node: {role: media}}`:                       "each.node.role: unknown field",
		`name: "m-${node}", each: {node: {matchLabels: {role: }}}`:             "has no value",
		`name: "m-${node}", each: {node: {matchLabels: {a b: c}}}`:             "each.node: ",
		`name: "m-${node}", each: {node: {}, max: 0}`:                          "each.max: must be from 1",
		`name: "m-${node}", each: {node: {}, forgetAfter: 0s}`:                 "each.forgetAfter: must be more than 0",
		perNode + `formerly: old`:                                              "formerly: must have the name's own variable",
		perNode + `formerly: "m-${node}"`:                                      "formerly: is the name itself",
		perDevice + `devices: [{name: tty, label: tty/*}]`:                     `each.device: "port" is not the name of one of the entry's devices`,
		perDevice + `devices: [{name: port, label: tty/*, all: true}]`:         "all: cannot go with each.device",
		perDevice + `devices: [{name: port, label: tty/*, optional: true}]`:    "optional: cannot go with each.device",
		perDevice + `devices: [{name: port, label: "tty/${id}"}]`:              "cannot have ${...}",
		perDevice + port + `}, {name: m-x, unset: [devices]`:                   `must keep the device "port"`,
		perNode + `priority: 1}, {` + perNode + `priority: 2`:                  "is already declared",
		perNode + `priority: 1}, {name: "m-gpu-${node}", each: {node: {}}`:     "a name can fit both",
		perNode + `priority: 1}, {name: "${node}-gpu", each: {node: {}}`:       "a name can fit both",
		`name: "a{1..99500}"}, {name: "m-${node}", each: {node: {}}`:           "100,000 agents",
		`name: "m-${node}", each: {node: {}, max: 99999}, tolerates: [` + strings.Repeat("x", 2000) + `], nodeSelector: {a: "${node}"}`: "128 MiB",
	} {
		wantRefusedWithItsLine(t, entry, want)
	}
}

func TestArithmeticNeedsNoNodeForAnIndex(t *testing.T) {
	agent := rostertest.Field(`
agents:
- name: gw-{07..09}
  params: {port: "${index + 8000}", plain: "${index}", spaced: "${ index }", both: "${name}:${-index % 5}", literal: "$${index + 1}"}
  nodeSelector: {rack: "${(index - 1) / 4}"}
  resources: {agent: {requests: {cpu: "${min(index * 100, 750)}m"}}}`).Pools[0].Find("gw-08")
	want := map[string]string{"port": "8008", "plain": "08", "spaced": "08", "both": "gw-08:-3", "literal": "${index + 1}"}
	rostertest.Same(t, "the params", roster.Digest(agent.Params()), roster.Digest(want))
	rostertest.Same(t, "the needs", agent.Needs.String(), "rack=1")
	requests := agent.Overrides.Resources["agent"].Requests
	rostertest.Same(t, "the size", requests.Cpu().String(), "750m")
}

func TestParamsAreWorkedOutFromTheNode(t *testing.T) {
	pool := rostertest.Field(`
defaults:
  nodeParams: {disk: size/media, disk-kind: kind, share: share}
  params: {share: 80, cache: "${disk * share / 100}", spare: "${max(disk - 50, 0)} on ${node}", kind: "${disk-kind}", threads: "${node.cpu / 1000}"}
agents: [name: "a{1..2}", {name: "b{1..2}", params: {part: "${100 / (disk - index)}"}}]`).Pools[0]
	for name, tt := range map[string]struct {
		agent  string
		labels []string
		// want is the params cache, spare, kind and threads, or what the node lacks.
		want string
	}{
		"a default stands in":   {"a1", []string{"size/media=500", "kind=ssd"}, "400, 450 on n, ssd, 4"},
		"a label wins":          {"a1", []string{"size/media=0040", "kind=", "share=50"}, "20, 0 on n, , 4"},
		"a label is missing":    {"a1", []string{"kind=ssd"}, "the label size/media (for a nodeParam with no default)"},
		"a label is no number":  {"a1", []string{"size/media=1T", "kind=ssd"}, `a value for the param cache (that has "${disk * share / 100}", but "1T" is not a whole number)`},
		"a result is too large": {"a1", []string{"size/media=9223372036854775807", "kind=ssd"}, `a value for the param cache (that has "${disk * share / 100}", but a result does not fit 64 bits)`},
		"one member divides":    {"b1", []string{"size/media=2", "kind=ssd"}, "1, 0 on n, ssd, 4"},
		"the other cannot":      {"b2", []string{"size/media=2", "kind=ssd"}, `a value for the param part (that has "${100 / (disk - index)}", but it divides by zero)`},
	} {
		t.Run(name, func(t *testing.T) {
			agent := pool.Find(tt.agent)
			node := cluster.Node("n", 40, tt.labels...)
			got := agent.Needs.Lacking(node)
			rostertest.Same(t, "whether the node suits", agent.Needs.Selects(node), got == "")
			if params := agent.Assignment("field", node, nil).Params; got == "" {
				got = strings.Join([]string{params["cache"], params["spare"], params["kind"], params["threads"]}, ", ")
			}
			rostertest.Same(t, "the result", got, tt.want)
			rostertest.Same(t, "whether a running holder may stay", agent.Needs.MatchesSelectors(node), true)
		})
	}
	rostertest.Same(t, "whether agents with the same formulas share their needs", pool.Find("a1").Needs == pool.Find("a2").Needs, true)
	rostertest.Same(t, "whether those that use their index have one class", pool.Find("b1").Needs.Class() == pool.Find("b2").Needs.Class(), false)
}

func TestAFormulaAndItsEscapedTextHaveDifferentRevisions(t *testing.T) {
	pool := rostertest.Field(`agents: [{name: a, params: {p: "${node.cpu}"}}, {name: b, params: {p: "$${node.cpu}"}}]`).Pools[0]
	rostertest.Same(t, "whether they are equal", pool.Find("a").Revision() == pool.Find("b").Revision(), false)
}

func TestEachMakesPlaceableTheDefault(t *testing.T) {
	const agents = "\n" + `agents: [{name: "m-${node}", each: {node: {}}}]`
	for fields, want := range map[string]bool{"deployment: d": true, "deployment: d\nreplicaPolicy: All": false, "dns: {}": false} {
		rostertest.Same(t, "Placeable with "+fields, rostertest.Field(fields + agents).Pools[0].Placeable, want)
	}
}

func TestOnlyAnEditThatMakesAnOverrideOfAListedAgentIsRefused(t *testing.T) {
	const each = `{name: "gw-${node}", each: {node: {}}}`
	for name, tt := range map[string]struct {
		before, after string
		isRefused     bool
	}{
		"it would be an override":     {"name: gw-spare", each + ", name: gw-spare", true},
		"it is disabled":              {"{name: gw-spare, disabled: true}", each + ", name: gw-spare", true},
		"it is left out":              {"name: gw-spare", each, false},
		"it is renamed":               {"name: gw-spare", each + ", {name: spare, formerly: gw-spare}", false},
		"a range declares it":         {`name: "gw-{1..2}", name: gw-1`, each + `, name: "gw-{1..2}", name: gw-1`, false},
		"an override is added":        {each, each + ", name: gw-spare", false},
		"an override stays one":       {each + ", name: gw-spare", each + ", {name: gw-spare, priority: 1}", false},
		"its name fits no such thing": {"name: spare", each + ", name: spare", false},
	} {
		err := rostertest.Field("agents: [" + tt.after + "]").RefuseCaptures(rostertest.Field("agents: [" + tt.before + "]"))
		if (err != nil) != tt.isRefused || (err != nil && !strings.Contains(err.Error(), "gw-spare is an agent of its own")) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
