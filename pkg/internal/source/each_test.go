package source

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/discovery"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const eachNode = `{name: "m-${node}", each: {node: {}}, params: {v: "=entry"}}`

// generated takes the agents that pool p comes to on the nodes a and b.
func (s *story) generated(want string) {
	s.t.Helper()
	declared := s.setting.File.With([]*roster.Pool{s.outcomes["p"].InForce}, false)
	nodes := []*corev1.Node{rostertest.Node("a", 1), rostertest.Node("b", 1)}
	var words []string
	for _, agent := range discovery.Generate(declared, ledger.New(declared), nodes).Pools[0].Agents {
		words = append(words, agent.Name+agent.Params()["v"])
	}
	rostertest.Same(s.t, "the agents", strings.Join(words, " "), want)
}

func TestAnAgentObjectOverridesAGeneratedAgent(t *testing.T) {
	s := newStory(t, "")
	p := pool("p", "agents: ["+eachNode+`, {name: m-b, params: {v: "=inline"}}]`)
	s.are(p, agent("p", "m-a", `params: {v: "=${node}"}`), agent("p", "m-gone", ""), agent("p", "other", ""))
	s.expect("p: other")
	s.generated("other m-a=a m-b=inline")

	s.are(p, agent("p", "m-a", `params: {v: "${1 +}"}`), agent("p", "m-b", `params: {v: "${1 +}"}`))
	s.expect("p: [m-a Invalid] [m-b Invalid]")
	s.generated("m-a=a m-b=inline")
}

func TestAnInvalidOverrideWithNoGoodVersionHoldsUpOnlyItsAgent(t *testing.T) {
	s := newStory(t, "")
	s.are(pool("p", "agents: ["+eachNode+"]"), agent("p", "m-a", `params: {v: "${1 +}"}`))
	s.expect("p: [m-a Invalid]")
	s.generated("m-b=entry")
}

func TestAnAgentPoolMayNotMakeAnOverrideOfAnAgentInForce(t *testing.T) {
	s := newStory(t, "")
	s.are(pool("p", "agents: []"), agent("p", "m-spare", ""))
	s.expect("p: m-spare")
	s.are(pool("p", "agents: ["+eachNode+"]"), agent("p", "m-spare", ""))
	s.expect("p: m-spare [Invalid]")
	if message := s.outcomes["p"].Pool.Message(); !strings.Contains(message, "m-spare is an agent of its own") {
		t.Errorf("the status says %q", message)
	}
	s.are(pool("p", "agents: ["+eachNode+"]"))
	s.expect("p:")
	s.generated("m-a=entry m-b=entry")
}

func TestADeviceThatIsNotGrantedIsSaidForAnEntryWithEach(t *testing.T) {
	s := newStory(t, "devices: [gpu/*]")
	s.are(pool("p", `agents: [{name: "m-${id}", each: {device: port}, devices: [{name: port, label: tty/*}]}]`))
	s.expect("p: [NotGranted]")
}
