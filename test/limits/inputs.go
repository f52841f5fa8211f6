//go:build linux

package main

import (
	"bufio"
	"fmt"
	"strings"
)

// reader says what an input is given as.
type reader int

const (
	asFile reader = iota
	asManifests
	asObjects
)

// input is past one limit. None is 16 MiB of tiny entries, whose parsing alone takes more memory than is allowed here.
type input struct {
	name   string
	reader reader
	// refusal is a part of the error.
	refusal string
	write   func(writer)
}

// writer leaves errors to Flush.
type writer struct{ *bufio.Writer }

func (w writer) text(text string) { _, _ = w.WriteString(text) }

// repeat writes a format that many times, with @ standing for the count so far.
func (w writer) repeat(times int, format string) {
	before, after, isNumbered := strings.Cut(format, "@")
	for i := range times {
		w.text(before)
		if isNumbered {
			w.text(fmt.Sprint(i) + strings.ReplaceAll(after, "@", fmt.Sprint(i)))
		}
	}
}

func repeated(times int, format string) string {
	var text strings.Builder
	w := writer{bufio.NewWriter(&text)}
	w.repeat(times, format)
	_ = w.Flush() // a builder takes everything
	return text.String()
}

const (
	head = `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: AgentIdentity
    args:
`
	firstPool = head + "     pools:\n     - name: first\n       namespace: n\n       podSelector: {}\n       agents:\n"
	lastPool  = "     - name: last\n       namespace: n\n"
)

// sizes differ for each member of a range, and weigh 19 KiB.
var sizes = "resources: {c: &s {requests: {cpu: '${index}m', memory: 1Mi}, limits: {cpu: '999', memory: 1Gi}}, " + repeated(63, "c@: *s, ") + "}"

// afterAFullFile puts a mistake at the end of a file that is within, and close to, the limits on bytes, agents and weight.
func afterAFullFile(mistake string) func(writer) {
	return func(w writer) {
		w.text(firstPool + "       - {name: 'heavy{1..4000}', " + sizes + "}\n       - {name: first, labels: &l {a: b, c: d, e: f}}\n")
		w.repeat(70_000, "       - name: a@\n         labels: *l\n         nodeSelector:\n          k: v@\n         params:\n          p: "+strings.Repeat("x", 115)+"\n")
		w.text(mistake)
	}
}

func inLastPool(fields string) func(writer) {
	return afterAFullFile(lastPool + "       podSelector: {}\n       " + fields + "\n")
}

func inLastAgent(fields string) func(writer) {
	return inLastPool("agents: [{name: a, " + fields + "}]")
}

// list writes a start, an item that many times, and an end.
func list(start string, times int, item, end string) func(writer) {
	return func(w writer) {
		w.text(start)
		w.repeat(times, item)
		w.text(end)
	}
}

func agentPool(namespace, spec string) string {
	return "---\n{apiVersion: agent-scheduler.io/v1, kind: AgentPool, metadata: {name: p, namespace: " + namespace + "}, spec: {podSelector: {}, " + spec + "}}\n"
}

func agent(spec string) string {
	return "---\napiVersion: agent-scheduler.io/v1\nkind: Agent\nmetadata:\n name: a@\n namespace: n0\n labels:\n  agent-scheduler.io/pool: p\nspec: {" + spec + "}\n"
}

var (
	heavyDefaults = "defaults: {" + strings.ReplaceAll(sizes, "${index}m", "${name}") + "}"
	heavyPools    = repeated(6, agentPool("n@", "agents: [{name: 'a{1..1000}', "+sizes+"}]"))
)

var inputs = []input{
	{"agents: one range", asFile, "100,000 agents", list(firstPool, 1, "       - name: a{0..999999999999999999}\n", "")},
	{"agents: listed", asFile, "100,000 agents", list(firstPool, 249_000, "       - name: a@\n", "")},
	{"agents: after a full file", asFile, "100,000 agents", inLastPool("agents: [name: 'b{1..26000}']")},
	{"bytes: one value", asFile, "16 MiB", list("a: ", 16<<20, "x", "")},
	{"bytes: aliases of aliases", asFile, "16 MiB", afterAFullFile("x: &x " + strings.Repeat("x", 1000) + "\ny: &y [" + repeated(1000, "*x,") + "]\nz: [" + repeated(1000, "*y,") + "]\n")},
	{"bytes: aliases in a ConfigMap", asFile, "16 MiB", list("kind: ConfigMap\nx: &x "+strings.Repeat("x", 1<<20)+"\ny: ["+repeated(1000, "a,"), 20_000, "*x,", "]")},
	{"params: bytes", asFile, "32 KiB", inLastAgent("params: {p: " + strings.Repeat("x", 32<<10) + "}")},
	{"params: after 71,000 agents of aliases", asFile, "32 KiB", list(firstPool+"       - {name: first, labels: &l {a: b}}\n", 71_000,
		"       - name: a@\n         labels: *l\n         nodeSelector: *l\n         images: *l\n         params: *l\n         nodeParams: *l\n",
		"       - {name: last, params: {p: "+strings.Repeat("x", 32<<10)+"}}\n")},
	{"params: entries", asFile, "2,000 params", inLastAgent("params: {" + repeated(2001, "p@: v,") + "}")},
	{"params: 499,000 entries", asFile, "2,000 params", list(firstPool+"       - name: a\n         params:\n", 499_000, "          p@: v\n", "")},
	{"params: of every agent", asFile, "2,000 params", list(firstPool+"       - {name: a, params: &p {"+repeated(2000, "p@: v,")+"}}\n", 490, "       - {name: a@, params: *p}\n", "       - {name: b, params: {<<: *p, q: v}}\n")},
	{"devices", asFile, "64 devices", inLastAgent("devices: [" + repeated(65, "{name: d@, label: l},") + "]")},
	{"resources, images and labels", asFile, "64 entries", inLastAgent("images: {" + repeated(65, "c@: v,") + "}")},
	{"annotations", asFile, "32 KiB", inLastAgent("annotations: {a: " + strings.Repeat("x", 32<<10) + "}")},
	{"a service's ports", asFile, "64 entries", inLastAgent("service: {ports: [" + repeated(65, "port: 1,") + "]}")},
	{"params that name params", asFile, "32 KiB", inLastAgent("params: {a: " + strings.Repeat("x", 1000) + ", b: '" + strings.Repeat("${a}", 1000) + "'}")},
	{"volumes", asFile, "16 volumes", inLastPool("volumes: [" + repeated(17, "v@,") + "]")},
	{"deviceKinds", asFile, "256 entries", afterAFullFile("     deviceKinds: [" + repeated(257, "label: l@,") + "]\n")},
	{"holders", asFile, "from 1 to 1000", afterAFullFile("     deviceKinds: [{label: l, holders: 1001}]\n")},
	{"maxAgents", asFile, "from 1 to 100,000", afterAFullFile("     tenants: [{namespaces: [n], maxAgents: 100001}]\n")},
	{"podSelector", asFile, "2,000 requirements", afterAFullFile(lastPool + "       podSelector: {matchLabels: {" + repeated(2001, "k@: v,") + "}}\n")},
	{"weight: 64 containers' sizes", asFile, "128 MiB", list(firstPool, 1, "       - {name: 'a{1..100000}', "+sizes+"}\n", "")},
	{"weight: selectors", asFile, "128 MiB", list(firstPool+"       - {name: 'a{1..100000}', nodeSelector: {", 19, "k@: '${name}',", "}}\n")},
	{"weight: after a full file", asFile, "128 MiB", inLastPool("agents: [{name: 'b{1..2000}', tolerates: [" + strings.Repeat("x", 40_000) + "], nodeSelector: {k: '${name}'}}]")},
	{"weight: sums", asFile, "128 MiB", list(firstPool+"       - {name: 'a{1..100000}', params: {", 500, "p@: '${index * index + @}',", "}}\n")},
	{"weight: each", asFile, "128 MiB", list(firstPool, 1, "       - {name: 'a${node}', each: {node: {}, max: 99000}, "+strings.ReplaceAll(sizes, "index", "node.cpu")+"}\n", "")},
	{"each: max", asFile, "100,000 agents", inLastPool("agents: [{name: 'b${node}', each: {node: {}, max: 26000}}]")},
	{"each: entries", asFile, "64 entries with each", list(firstPool, 60_000, "       - {name: 'a@-${node}', each: {node: {}, max: 1}}\n", "")},
	{"a sum's length", asFile, "256 characters", list(firstPool+"       - {name: a, labels: {l: '${", 7<<20, "1+", "1}'}}\n")},
	{"a sum's depth", asFile, "16 levels", inLastAgent("params: {p: '${" + strings.Repeat("(", 100) + "1" + strings.Repeat(")", 100) + "}'}")},
	{"digits", asFile, "is not a range", inLastPool("agents: [name: 'b{1000000000000000000..1000000000000000001}']")},
	{"a name's length", asFile, "at most 63", inLastAgent("params: {" + strings.Repeat("p", 64) + ": v}")},
	{"errors: unknown fields", asFile, "stopped after 1000 errors", list(head, 499_000, "     field@: v\n", "")},
	{"errors: in one selector", asFile, "is not a label", list(firstPool+"       - name: a\n         nodeSelector:\n", 499_000, "          _@: v\n", "")},
	{"errors: after a full file", asFile, "stopped after 1000 errors", inLastAgent("params: {" + repeated(1001, "_@: v,") + "}")},

	{"manifests: 200 AgentPools of 100,000 agents", asManifests, "100,000 agents", list("", 200, agentPool("n@", "agents: [name: 'a{1..100000}']"), "")},
	{"manifests: weight of many AgentPools", asManifests, "128 MiB", list("", 100, agentPool("n@", "agents: [{name: 'a{1..1000}', "+sizes+"}]"), "")},
	{"manifests: weight of many Agents", asManifests, "128 MiB", list(agentPool("n0", heavyDefaults), 49_000, agent(""), "")},
	{"manifests: weight of one agent", asManifests, "32 KiB", list(heavyPools+agentPool("last", "agents: [{name: a, tolerates: ["+strings.Repeat("x", 32<<10)+"]}]"), 0, "", "")},
	{"manifests: entries of an AgentPool", asManifests, "5,000 entries", list(heavyPools, 47_000, agent(""), agentPool("last", "agents: ["+repeated(5001, "name: a@,")+"]"))},
	{"manifests: errors", asManifests, "stopped after 1000 errors", list("", 41_000, agent("colour: red"), "")},
	{"objects: bytes", asObjects, "64 MiB", list("[", 32<<20, "a,", "]")},
}
