package discovery_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/discovery"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

var field = roster.PoolKey{Namespace: "plant", Name: "field"}

// site joins a tracker to a real ledger, as the composer does.
type site struct {
	t        testing.TB
	declared *roster.Roster
	ledger   *ledger.Ledger
	tracker  *discovery.Tracker
	nodes    map[string]*corev1.Node
	moved    []roster.AgentKey
	serial   int
}

func newSite(t testing.TB, declared *roster.Roster) *site {
	s := &site{t: t, ledger: ledger.New(declared), nodes: map[string]*corev1.Node{}}
	s.ledger.OnWhereabouts(func(agent roster.AgentKey) { s.moved = append(s.moved, agent) })
	s.tracker = discovery.NewTracker(s.ledger, nil)
	s.declare(declared)
	return s
}

// withAgents takes the entries of the pool field, in YAML's flow style.
func withAgents(t testing.TB, entries string) *site {
	return newSite(t, rostertest.Field("agents: ["+entries+"]"))
}

func (s *site) declare(declared *roster.Roster) {
	s.declared = declared
	s.tracker.SetDeclared(declared)
}

// node adds one, or replaces its labels. Each is older than the next.
func (s *site) node(name string, labels ...string) *corev1.Node {
	s.serial++
	node := rostertest.Node(name, 10, labels...)
	node.CreationTimestamp = metav1.Unix(int64(s.serial), 0)
	if old := s.nodes[name]; old != nil {
		node.CreationTimestamp = old.CreationTimestamp
	}
	s.nodes[name] = node
	s.tracker.SetNode(name, node)
	return node
}

func (s *site) removeNode(name string) {
	delete(s.nodes, name)
	s.tracker.SetNode(name, nil)
}

func lose(node *corev1.Node) {
	node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionUnknown}}
}

// roster goes on until putting it in force changes nobody's whereabouts.
func (s *site) roster() *roster.Roster {
	for {
		for _, agent := range s.moved {
			s.tracker.WhereaboutsChanged(agent)
		}
		s.moved = nil
		whole := s.tracker.Roster()
		if whole == s.ledger.Roster() {
			return whole
		}
		s.ledger.SetRoster(whole)
	}
}

func (s *site) agent(name string) *roster.Agent { return s.roster().Agent(field.Agent(name)) }

// run gives an agent a holder where its source is.
func (s *site) run(key roster.AgentKey, volumes map[string]string) {
	origin := s.roster().Agent(key).Origin
	s.runOn(key, origin.Node, origin.Source.Label, volumes)
}

func (s *site) runOn(key roster.AgentKey, node, device string, volumes map[string]string) {
	s.serial++
	pod := rostertest.Pod(fmt.Sprint("pod-", s.serial, "x"), "v1")
	pod.Spec.NodeName = node
	pod.Labels["app"], _ = s.declared.Pool(key.Pool).Selector.RequiresExactMatch("app")
	claim := &ledger.Claim{Pod: ledger.RefTo(pod), Pool: key.Pool.Name, Agent: key.Name, Node: node, Epoch: int64(s.serial), Volumes: volumes}
	if device != "" {
		claim.Devices = roster.Grant{"port": {{Label: device, ID: roster.DeviceID(device)}}}
	}
	pod.Annotations = assignment.Assignment{Agent: key.Name, Pool: key.Pool.Name, Node: node, Devices: claim.Devices}.Annotations()
	claim.Locate(s.roster())
	s.store(claim)
	s.ledger.SetPod(pod)
}

func (s *site) store(claim *ledger.Claim) {
	s.serial++
	s.ledger.SetLease(ledger.Lease{Name: claim.LeaseName(), ResourceVersion: strconv.Itoa(s.serial), Claim: claim})
}

func (s *site) stop(key roster.AgentKey) {
	for _, pod := range s.ledger.BoundPods(key) {
		s.ledger.DeletePod(pod.UID, true)
	}
}

func (s *site) forget(key roster.AgentKey) {
	claim := *s.ledger.Lease(ledger.AgentLease(key)).Claim
	claim.ForgottenAt = 1
	s.store(&claim)
}

// describe has a word for each agent, such as m-a@a. One that is absent has a ?, one that is disabled a -, and one that is frozen a *.
func describe(r *roster.Roster) string {
	var words []string
	for _, pool := range r.Pools {
		for _, agent := range slices.Concat(pool.Agents, pool.Disabled) {
			word := agent.Name
			if agent.Origin != nil {
				word += "@" + agent.Origin.Node
			}
			if agent.IsAbsent() {
				word += "?"
			}
			if agent.IsDisabled() {
				word += "-"
			}
			words = append(words, word)
		}
		for _, name := range slices.Sorted(maps.Keys(pool.FrozenAgents())) {
			words = append(words, name+"*")
		}
	}
	return strings.Join(words, " ")
}

func skipsIn(r *roster.Roster) (skips []string) {
	for _, pool := range r.Pools {
		for i := 0; pool.Discovery != nil && i < len(pool.Discovery.Skipped); i++ {
			skips = append(skips, pool.Discovery.Skipped[i].Why)
		}
	}
	return skips
}

// expect also wants a new leader to come to the same. Each of skipped is a part of one report.
func (s *site) expect(agents string, skipped ...string) {
	s.t.Helper()
	whole := s.roster()
	rostertest.Same(s.t, "the agents", describe(whole), agents)
	reports := skipsIn(whole)
	if !slices.EqualFunc(reports, skipped, strings.Contains) {
		s.t.Fatalf("the reports are %q, want %q", reports, skipped)
	}
	s.expectSameFromScratch()
}

func (s *site) expectSameFromScratch() {
	s.t.Helper()
	whole := s.roster()
	afresh := discovery.Generate(s.declared, s.ledger, slices.Collect(maps.Values(s.nodes)))
	rostertest.Same(s.t, "the agents from scratch", describe(afresh), describe(whole))
	rostertest.SameLines(s.t, skipsIn(afresh), skipsIn(whole)...)
}
