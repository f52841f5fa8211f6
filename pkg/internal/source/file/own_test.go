package file_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func jsonOf[T *roster.Service | map[string]string](value T) string {
	data, _ := json.Marshal(value) // it is plain data
	return string(data)
}

// chainOfParams returns params in which each names the next that many times.
func chainOfParams(length, times int) string {
	params := fmt.Sprintf("p%d: x", length)
	for i := range length {
		params += fmt.Sprintf(`, p%d: "%s"`, i, strings.Repeat(fmt.Sprintf("${p%d}", i+1), times))
	}
	return "params: {" + params + "}"
}

func TestMistakesInServicesAnnotationsAndNamedParamsAreRefusedWithTheirLine(t *testing.T) {
	const port = "ports: [port: 502]"
	for fields, want := range map[string]string{
		`service: {type: NodePort}`:                                                          "service.ports: is required",
		`service: {ports: []}`:                                                               "service.ports: is required",
		`service: {type: ExternalName, ` + port + `}`:                                        `"ExternalName" must be ClusterIP, NodePort or LoadBalancer`,
		`service: {externalIPs: [192.0.2.1], ` + port + `}`:                                  "service.externalIPs: unknown field",
		`service: {name: 7up, ` + port + `}`:                                                 `"7up" cannot name a Service`,
		`service: {ports: [port: 0]}`:                                                        `"0" is not a port`,
		`service: {ports: [port: 65536]}`:                                                    `"65536" is not a port`,
		`service: {ports: [name: modbus]}`:                                                   "ports[0].port: is required",
		`service: {ports: [{port: 1, protocol: tcp}]}`:                                       "must be TCP, UDP or SCTP",
		`service: {ports: [{port: 1, nodePort: 30001}]}`:                                     "needs the service's type to be NodePort or LoadBalancer",
		`service: {ports: [port: 1, port: 2]}`:                                               "is required, since the Service has several ports",
		`service: {ports: [{name: a, port: 1}, {name: b, port: 1}]}`:                         "of an earlier one",
		`service: {externalTrafficPolicy: Local, ` + port + `}`:                              "needs the service's type to be NodePort or LoadBalancer",
		`service: {loadBalancerClass: a.example/b, ` + port + `}`:                            "needs the service's type to be LoadBalancer",
		`service: {labels: {agent-scheduler.io/x: y}, ` + port + `}`:                         "is a label of the scheduler's own",
		`service: {ports: [port: "${node.cpu}"]}`:                                            "depends on the node",
		`service: {ports: [` + strings.Repeat("port: 1, ", 65) + `]}`:                        "limit of 64 entries",
		`service: {type: LoadBalancer, loadBalancerSourceRanges: [192.0.2.1], ` + port + `}`: "is not a range of addresses",

		`annotations: {"a b": c}`:                                        "is not an annotation's key",
		`annotations: {agent-scheduler.io/agent: b}`:                     "is an annotation of the scheduler's own",
		`annotations: {param.agent-scheduler.io/p: b}`:                   "is an annotation of the scheduler's own",
		`annotations: {controller.kubernetes.io/pod-deletion-cost: "1"}`: "follows the agent's priority",
		`annotations: {a: ` + strings.Repeat("x", 33<<10) + `}`:          "32 KiB",
		`annotations: {a: "${p}"}, params: {p: "${node}"}`:               "depends on the node",

		`params: {p: "${p}"}`:            "in a cycle: p names p",
		`params: {p: "${q}", q: "${p}"}`: "in a cycle",
		chainOfParams(18, 1):             "limit of 16 levels",
		chainOfParams(12, 10):            "limit of",
		`params: {p: "${q}${q}${q}", q: ` + strings.Repeat("x", 10<<10) + `}`: "32 KiB",
	} {
		wantRefusedWithItsLine(t, "name: a, "+fields, want)
	}
}

func TestAServiceMergesUnsetsAndSubstitutes(t *testing.T) {
	pool := rostertest.Field(`
defaults:
  params: {base: 30500}
  service:
    type: NodePort
    annotations: {address: "192.0.2.${index}", team: ot}
    ports: [{port: 502, targetPort: modbus, nodePort: "${index + base}"}]
agents:
- name: m{1..5}
- {name: m2, service: {name: "plc-${name}", annotations: {team: null}}}
- {name: m3, service: {type: ClusterIP, ports: [port: 80]}, unset: [service.annotations]}
- {name: m4, service: null}
- {name: m5, unset: [service]}`).Pools[0]
	const ports = `"ports":[{"protocol":"TCP","port":502,"targetPort":"modbus","nodePort":3050%d}]`
	for name, want := range map[string]string{
		"m1": `{"type":"NodePort",` + fmt.Sprintf(ports, 1) + `,"annotations":{"address":"192.0.2.1","team":"ot"},"externalTrafficPolicy":"Cluster"}`,
		"m2": `{"name":"plc-m2","type":"NodePort",` + fmt.Sprintf(ports, 2) + `,"annotations":{"address":"192.0.2.2"},"externalTrafficPolicy":"Cluster"}`,
		"m3": `{"type":"ClusterIP","ports":[{"protocol":"TCP","port":80,"targetPort":80}]}`,
		"m4": "null",
		"m5": "null",
	} {
		rostertest.Same(t, name, jsonOf(pool.Find(name).Service), want)
	}
}

func TestAParamMayNameAnother(t *testing.T) {
	pool := rostertest.Field(`
defaults:
  params: {baud: 9600, mode: "${baud}n81", config: "${name},${mode}", double: "${baud * 2}", literal: "$${baud}"}
  annotations: {example.com/mode: "${mode}"}
agents: [name: "a{1..2}", {name: a2, params: {baud: 300}}]`).Pools[0]
	for name, want := range map[string]string{
		"a1": `{"baud":"9600","config":"a1,9600n81","double":"19200","literal":"${baud}","mode":"9600n81"} {"example.com/mode":"9600n81"}`,
		"a2": `{"baud":"300","config":"a2,300n81","double":"600","literal":"${baud}","mode":"300n81"} {"example.com/mode":"300n81"}`,
	} {
		agent := pool.Find(name)
		rostertest.Same(t, name, jsonOf(agent.Params())+" "+jsonOf(agent.Overrides.Annotations), want)
	}
}

func TestAParamMayNameOneThatComesFromTheNode(t *testing.T) {
	agent := rostertest.Field(`agents: [{name: a, nodeParams: {disk: size}, params: {cache: "${disk / 2}", flag: "--cache=${cache}G"}}]`).Pools[0].Find("a")
	given := agent.Assignment("field", rostertest.Node("n", 1, "size=80"), nil)
	rostertest.Same(t, "the params", jsonOf(given.Params), `{"cache":"40","disk":"80","flag":"--cache=40G"}`)
}

func TestWhichEditsReplaceAHolder(t *testing.T) {
	versionOf := func(fields string) string {
		agent := rostertest.Field("agents: [{name: a, " + fields + "}]").Pools[0].Find("a")
		return agent.Revision() + agent.Needs.Hash
	}
	for _, tt := range []struct {
		before, after string
		replaces      bool
	}{
		{``, `service: {ports: [port: 1]}`, false},
		{`service: {ports: [port: 1]}`, `service: {type: NodePort, ports: [port: 2]}`, false},
		{``, `annotations: {a: b}`, true},
		{`annotations: {a: b}`, `annotations: {a: c}`, true},
		{`params: {p: "1", q: "1"}`, `params: {p: "1", q: "${p}"}`, false},
		{`params: {p: "1", q: "${p}${node}"}`, `params: {p: "2", q: "${p}${node}"}`, true},
	} {
		rostertest.Same(t, tt.before+" to "+tt.after, versionOf(tt.before) != versionOf(tt.after), tt.replaces)
	}
}

func TestMistakesInMountsAreRefusedWithTheirLine(t *testing.T) {
	var many []string
	for i := range 17 {
		many = append(many, fmt.Sprintf("/m%d: {secret: s}", i))
	}
	for mounts, want := range map[string]string{
		`/dev/agent: {secret: s}`:                        "would hide /dev/agent",
		`/dev/agent/port: {secret: s}`:                   "would hide /dev/agent",
		`/etc: {secret: s}`:                              "clashes with /etc/hosts",
		`/proc/x: {secret: s}`:                           "clashes with /proc",
		`/: {secret: s}`:                                 "is not the plain path",
		`run/tls: {secret: s}`:                           "is not the plain path",
		`/run/tls/: {secret: s}`:                         "with no slash at its end",
		`/run/../dev: {secret: s}`:                       "is not the plain path",
		`"/run/a b": {secret: s}`:                        "has a character other than",
		`/run/a: {secret: s}, /var/run/a/b: {secret: t}`: "neither may be inside the other",
		`/a: {}`:                        "must have either secret or configMap",
		`/a: {secret: s, configMap: c}`: "must have either secret or configMap",
		`/a: {secret: other/s}`:         "is not the name of an object in the pool's namespace",
		`/a: {secretName: s}`:           "unknown field",
		`/a: s`:                         "must be a mapping",
		strings.Join(many, ", "):        "limit of 16 mounts",
	} {
		wantRefusedWithItsLine(t, "name: a, mounts: {"+mounts+"}", want)
	}
}

func TestMountsSubstituteAndUnsetAndArePartOfTheRevision(t *testing.T) {
	const inherited = `defaults: {mounts: {/run/tls: {secret: "${name}-tls"}}}` + "\n"
	pool := rostertest.Field(inherited + "agents: [name: 'm{1..2}', {name: plain, mounts: {/run/tls: null}}]").Pools[0]
	rostertest.Same(t, "the second's", pool.Find("m2").Mounts()["/run/tls"], roster.MountSource{Secret: "m2-tls"})
	without := rostertest.Field("agents: [name: m2, name: plain]").Pools[0]
	rostertest.Same(t, "an agent with none keeps its revision", pool.Find("plain").Revision(), without.Find("plain").Revision())
	rostertest.Same(t, "one with a mount does", pool.Find("m2").Revision() == without.Find("m2").Revision(), false)
}
