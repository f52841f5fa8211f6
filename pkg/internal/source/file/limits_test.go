package file

import (
	"fmt"
	"slices"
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

// slowestRefusals take the same path as the lists that are one past the limit, so only the benchmark has them.
var slowestRefusals = []pastLimit{
	{"listed to 16 MiB", "100,000 agents", func() string { return listedInBlock(650_000) }},
	{"in braces to 16 MiB", "100,000 agents", func() string { return listedInBraces(850_000) }},
	{"in JSON to 16 MiB", "100,000 agents", func() string { return listedInJSON(650_000) }},
}

var pastLimits = []pastLimit{
	{"range", "100,000 agents", func() string { return withPool("agents: [name: 'a{0..999999999999999999}']") }},
	{"listed", "100,000 agents", func() string { return listedInBlock(compile.MaxAgents + 1) }},
	{"listed with needs", "100,000 agents", func() string {
		return withPool("agents:" + numbered("\n- name: a%d\n  nodeSelector: {rack: r%[1]d}\n  params: {unit: u%[1]d, baud: 9600}", compile.MaxAgents+1))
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
	{"errors", "stopped after 1000 errors", func() string { return withAgent(numbered("f%d: v,", 2*maxProblems)) }},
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

func TestAtLimits(t *testing.T) {
	for name, text := range map[string]string{
		"agents, with an override and shared needs": withPool("defaults: {nodeSelector: {" + numbered("k%d: v,", 100) + "}}\nagents: [name: 'a{1..100000}', name: a7]"),
		"file":        fileOfSize(maxFileBytes),
		"param bytes": paramOfSize(compile.MaxParamBytes),
		"param count": withAgent("params: {" + numbered("p%d: v,", compile.MaxParams) + "}"),
		"devices":     withAgent("devices: [" + numbered("{name: d%d, label: l},", compile.MaxDevices) + "]"),
		"merge chain": mergeChain(50),
	} {
		t.Run(name, func(t *testing.T) { mustParse(t, text) })
	}
}

func BenchmarkPastLimits(b *testing.B) {
	for _, tt := range slices.Concat(pastLimits, slowestRefusals) {
		b.Run(tt.name, func(b *testing.B) {
			text := tt.file()
			b.ReportAllocs()
			for b.Loop() {
				if err := mustRefuse(b, text); !strings.Contains(err.Error(), tt.want) {
					b.Fatalf("got %v, want it to name %q", err, tt.want)
				}
			}
		})
	}
}

func BenchmarkMergeChain(b *testing.B) {
	text := mergeChain(500)
	for b.Loop() {
		mustParse(b, text)
	}
}
