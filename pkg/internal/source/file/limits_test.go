package file

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/compile"
)

// numbered repeats format with each number below n.
func numbered(format string, n int) string {
	var out strings.Builder
	for i := range n {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

func aliasBomb() string {
	text := "a0: &a0 [x]\n"
	for i := range 70 {
		text += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	return text
}

// mergeChain has n agents, whose params each merge those of the one before.
func mergeChain(n int) string {
	var agents strings.Builder
	for i := range n {
		fmt.Fprintf(&agents, "\n- {name: a%d, params: &p%[1]d {<<: *p%d, k%[1]d: v}}", i+1, i)
	}
	return withPool("agents:\n- {name: a0, params: &p0 {k: v}}" + agents.String())
}

func paramOfSize(n int) string {
	return withAgent("params: {p: '${name}" + strings.Repeat("x", n-2) + "'}")
}

func padded(text string, size int) string { return text + strings.Repeat("#", size-len(text)) }

func fileOfSize(n int) string { return padded(withAgent(""), n) }

func listedInBlock(n int) string { return withPool("agents:" + numbered("\n- name: a%d", n)) }

func listedInBraces(n int) string { return withPool("agents: [" + numbered("{name: 'a%d'},", n) + "]") }

func listedInJSON(n int) string {
	return `{"profiles": [{"pluginConfig": [{"name": "AgentIdentity", "args": {"pools": [{"agents": [` + numbered(`{"name": "a%d"},`, n) + `{}]}]}}]}]}`
}

type pastLimit struct {
	name, want string
	file       func() string
}

// sizesOfEach makes every member of a range differ, and weighs 19 KiB.
var sizesOfEach = "resources: {c: &s {requests: {cpu: '${index}m', memory: 1Mi}, limits: {cpu: 999, memory: 1Gi}}, " + numbered("c%d: *s,", 63) + "}"

var pastLimits = []pastLimit{
	{"range", "100,000 agents", func() string { return withPool("agents: [name: 'a{0..999999999999999999}']") }},
	{"listed", "100,000 agents", func() string { return listedInBlock(compile.MaxAgents + 1) }},
	{"listed with needs", "100,000 agents", func() string {
		return withPool("agents:" + numbered("\n- name: a%d\n  nodeSelector:\n    rack: r%[1]d", compile.MaxAgents+1))
	}},
	{"listed, at the limit of size", "100,000 agents", func() string { return padded(listedInBlock(compile.MaxAgents+1), maxFileBytes) }},
	{"listed in brackets", "100,000 agents", func() string { return withPool("agents: [" + numbered("name: a%d,", compile.MaxAgents+1) + "]") }},
	{"listed in braces", "100,000 agents", func() string { return listedInBraces(compile.MaxAgents + 1) }},
	{"listed in JSON", "100,000 agents", func() string { return listedInJSON(compile.MaxAgents + 1) }},
	{"mixed", "100,000 agents", func() string { return withPool("agents: [name: 'a{1..100000}', name: b]") }},
	{"file", "16 MiB", func() string { return fileOfSize(maxFileBytes + 1) }},
	{"bomb", "16 MiB", aliasBomb},
	{"cycle", "16 MiB", func() string { return "a: &a {<<: *a}" }},
	{"paramBytes", "32 KiB", func() string { return paramOfSize(compile.MaxParamBytes + 1) }},
	{"paramCount", "2,000 params", func() string { return withAgent("params: {" + numbered("p%d: v,", compile.MaxParams+1) + "}") }},
	{"devices", "64 devices", func() string {
		return withAgent("devices: [" + numbered("{name: d%d, label: l},", compile.MaxDevices+1) + "]")
	}},
	{"podSelector", "2,000 requirements", func() string {
		return withArgs("pools: [{name: p, namespace: n, podSelector: {matchLabels: {" + numbered("k%d: v,", compile.MaxParams+1) + "}}}]")
	}},
	{"needs", "128 MiB", func() string {
		return withPool("agents: [{name: 'a{1..100000}', nodeSelector: {" + numbered("k%d: '${name}',", 100) + "}}]")
	}},
	{"sizes", "128 MiB", func() string { return withPool("agents: [{name: 'a{1..100000}', " + sizesOfEach + "}]") }},
	{"containers", "64 entries", func() string { return withAgent("images: {" + numbered("c%d: v,", 65) + "}") }},
	{"volumes", "16 volumes", func() string { return withPool("volumes: [" + numbered("v%d,", 17) + "]") }},
	{"deviceKinds", "256 entries", func() string { return withArgs("deviceKinds: [" + numbered("label: l%d,", 257) + "]") }},
	{"holders", "from 1 to 1000", func() string { return withArgs("deviceKinds: [{label: l, holders: 1001}]") }},
	{"maxAgents", "from 1 to 100,000", func() string { return withArgs("tenants: [{namespaces: [n], maxAgents: 100001}]") }},
	{"digits", "is not a range", func() string { return withPool("agents: [name: 'a{1000000000000000000..1000000000000000001}']") }},
	{"errors", "stopped after 1000 errors", func() string { return withAgent(numbered("f%d: v,", 2*MaxProblems)) }},
}

func TestPastLimits(t *testing.T) {
	for _, tt := range pastLimits {
		t.Run(tt.name, func(t *testing.T) {
			if err := mustRefuse(t, tt.file()); !strings.Contains(err.Error(), tt.want) {
				t.Errorf("got %v, want it to name %q", err, tt.want)
			}
		})
	}
}

// Each of these would allocate over a gigabyte if the agents that are within the limits were compiled first.
func TestNoAgentIsCompiledOnceALimitIsPassed(t *testing.T) {
	heavy := "{name: 'a{1..6000}', " + sizesOfEach + "}, "
	for want, last := range map[string]string{
		"128 MiB": "{name: 'b{1..6000}', " + sizesOfEach + "}",
		"32 KiB":  "{name: b, params: {p: " + strings.Repeat("x", compile.MaxParamBytes) + "}}",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := mustRefuse(t, withPool("agents: ["+heavy+last+"]"))
		runtime.ReadMemStats(&after)
		if allocated := (after.TotalAlloc - before.TotalAlloc) >> 20; !strings.Contains(err.Error(), want) || allocated > 400 {
			t.Errorf("allocated %d MiB for %v, which should name %q", allocated, err, want)
		}
	}
}

func TestNoLimitRefusesWhatAReleaseAccepted(t *testing.T) {
	longKey := strings.Repeat(strings.Repeat("a", 59)+".", 4) + "com/" + strings.Repeat("k", 60)
	for name, text := range map[string]string{
		"over 500,000 separators":    withAgent("") + "# " + strings.Repeat(",", 500_001),
		"an unused %TAG":             "%TAG !x! tag:example.com,2000:\n---\n" + withAgent(""),
		"over 128 MiB of nodeParams": withPool("agents: [{name: 'a{1..5000}', nodeSelector: {k: '${name}'}, nodeParams: {" + numbered("p%d: "+longKey+",", 90) + "}}]"),
	} {
		t.Run(name, func(t *testing.T) { mustParse(t, text) })
	}
}

func TestManifestsShareTheLimitsOfOneFile(t *testing.T) {
	agent := func(spec string) string {
		return "---\n{apiVersion: agent-scheduler.io/v1, kind: Agent, metadata: {name: a}, spec: {" + spec + "}}\n"
	}
	pool := "{apiVersion: agent-scheduler.io/v1, kind: AgentPool, metadata: {name: p}, spec: {podSelector: {}, agents: [" + numbered("name: a%d,", 5001) + "]}}"
	for want, files := range map[string][]string{
		"with those before it, is over the limit of 16 MiB": {padded(agent(""), 9<<20), padded(agent(""), 9<<20)},
		"stopped after 1000 errors":                         {strings.Repeat(agent("colour: red"), 600), strings.Repeat(agent("colour: red"), 600)},
		"5,000 entries":                                     {pool},
	} {
		var reader ManifestReader
		var errs []error
		for _, file := range files {
			_, err := reader.Read("fleet.yaml", []byte(file))
			errs = append(errs, err)
		}
		if got := fmt.Sprint(errors.Join(errs...)); !strings.Contains(got, want) || strings.Count(got, "\n") > MaxProblems {
			t.Errorf("got %.200s, want it to name %q", got, want)
		}
	}
}

func TestAtLimits(t *testing.T) {
	for name, text := range map[string]string{
		"agents, with an override and shared needs": withPool("defaults: {nodeSelector: {" + numbered("k%d: v,", 100) + "}}\nagents: [name: 'a{1..100000}', name: a7]"),
		"listed":      listedInBlock(10_001),
		"file":        fileOfSize(maxFileBytes),
		"param bytes": paramOfSize(compile.MaxParamBytes),
		"param count": withAgent("params: {" + numbered("p%d: v,", compile.MaxParams) + "}"),
		"devices":     withAgent("devices: [" + numbered("{name: d%d, label: l},", compile.MaxDevices) + "]"),
		"merge chain": mergeChain(50),
	} {
		t.Run(name, func(t *testing.T) { mustParse(t, text) })
	}
}

func BenchmarkMergeChain(b *testing.B) {
	text := mergeChain(500)
	for b.Loop() {
		mustParse(b, text)
	}
}

// Each of these would take gigabytes if every agent had a list of its label keys.
func TestManyNodeParamsOfManyAgentsTakeLittleMemory(t *testing.T) {
	nodeParams := func(key string) string {
		var entries []string
		for i := range 1500 {
			entries = append(entries, fmt.Sprintf("p%d: '%s%d'", i, key, i))
		}
		return "nodeParams: {" + strings.Join(entries, ", ") + "}"
	}
	listed := func(fields string) string {
		var entries []string
		for i := range 10_000 {
			entries = append(entries, fmt.Sprintf("{name: a%d, %s}", i, fields))
		}
		return "agents: [" + strings.Join(entries, ", ") + "]"
	}
	for name, pool := range map[string]string{
		"keys of a range's members": "agents: [{name: 'a{1..20000}', " + nodeParams("${index}-") + "}]",
		"selectors of theirs":       "agents: [{name: 'a{1..20000}', nodeSelector: {k: '${name}'}, " + nodeParams("k") + "}]",
		"a default for each agent":  "defaults: {" + nodeParams("k") + "}\n" + listed("params: {p7: v}"),
		"one more for each agent":   "defaults: {" + nodeParams("k") + "}\n" + listed("nodeParams: {own: k}, params: {p7: v}"),
	} {
		t.Run(name, func(t *testing.T) {
			if parseSoundly(t, []byte(withPool(pool))) == nil {
				t.Fatal("it is refused")
			}
		})
	}
}
