package disruption

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

var randomStories = flag.Int("stories", 400, "how many random stories to tell")

var (
	randomNodes  = []string{"n1", "n2", "n3", "n4"}
	randomAgents = []string{"a", "b", "c"}
)

// randomStory lets anything happen in any order, also what no controller would do.
type randomStory struct {
	*story
	random *rand.Rand
	// The pool is made of these. An agent whose fields are missing is not in the roster.
	policy, tenants string
	agentFields     map[string]string
	revision        int
	claimsDevices   bool
}

func pick[T any](s *randomStory, choices ...T) T { return choices[s.random.IntN(len(choices))] }

func (s *randomStory) drawPolicy() {
	s.policy = fmt.Sprintf("update: {maxUnavailable: %d, minReady: %s, removalDelay: %s%s}, %s%s", 1+s.random.IntN(2),
		pick(s, "0s", "10s"), pick(s, "0s", "10m"), pick(s, "", "", "", "", ", strategy: OnDelete"),
		pick(s, "", "hardwareLostAfter: 1m, "), pick(s, "", "rebalance: [Stranded, NodeChanged, BetterPlace], rebalanceAfter: 1m, "))
}

func (s *randomStory) drawAgent(name string) {
	s.agentFields[name] = pick(s, "", ", params: {zone: none}, nodeParams: {zone: zone}", ", params: {level: debug}") +
		pick(s, "", ", failoverAfter: 5m") +
		pick(s, "", ", nodeSelector: {zone: east}", ", nodeSelector: {zone: west}", ", devices: [{name: port, label: tty/A}]", ", devices: [{name: port, label: tty/B}]",
			", nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 50, preference: {matchExpressions: [{key: zone, operator: In, values: [west]}]}}]}")
}

func (s *randomStory) declare() {
	var agents []string
	for _, name := range slices.Sorted(maps.Keys(s.agentFields)) {
		agents = append(agents, "{name: "+name+s.agentFields[name]+"}")
	}
	pool := s.policy + "agents: [" + strings.Join(agents, ", ") + "]"
	if s.tenants == "" {
		s.edit(pool)
	} else {
		s.grant(pool, s.tenants)
	}
}

func (s *randomStory) drawNode(name string) {
	labels := []string{"zone=" + pick(s, "east", "west"), pick(s, "tty/A=ftdi", "tty/B=ftdi", "plain=yes")}
	s.nodes[name] = rostertest.Node(name, pick[int64](s, 1, 1, 2), labels...)
}

func (s *randomStory) anyHolder() *ledger.Holder { return s.holders[pick(s, randomAgents...)] }

func (s *randomStory) addPod(set string) {
	if spec := &s.create(set).Spec; s.claimsDevices {
		spec.Containers = []corev1.Container{{Name: "agent"}}
		cluster.ClaimDevices(spec)
	}
}

func (s *randomStory) isFull(node string) bool {
	pods := slices.DeleteFunc(s.allPods(), func(pod *corev1.Pod) bool { return pod.Spec.NodeName != node })
	return int64(len(pods)) >= s.nodes[node].Status.Allocatable.Pods().Value()
}

// bindAny gives a free agent to a waiting pod, on its reserved node or on any that has its hardware and room.
func (s *randomStory) bindAny(name string) {
	agent := s.Pool.Find(name)
	if agent == nil || s.holders[name] != nil || len(s.waiting) == 0 {
		return
	}
	nodes := slices.DeleteFunc(slices.Clone(randomNodes), func(node string) bool {
		return agent.Needs.Lacking(s.nodes[node]) != "" || s.isFull(node)
	})
	if place := s.Record.Outages[name].Place; place != nil && slices.Contains(nodes, place.Node) {
		nodes = []string{place.Node}
	}
	if len(nodes) > 0 {
		s.bind(name, string(kube.ControllerUID(pick(s, s.waiting...))), pick(s, nodes...))
		s.readyAt(name, s.Now)
	}
}

// progress lets the kubelets and the scheduler take one agent a step further.
func (s *randomStory) progress() {
	name := pick(s, randomAgents...)
	if holder := s.holders[name]; holder != nil && holder.Pod.DeletionTimestamp != nil {
		s.gone(name)
	} else {
		s.bindAny(name)
	}
}

func (s *randomStory) disturbHolder() {
	holder := s.anyHolder()
	if holder == nil {
		return
	}
	name := holder.Agent.Name
	pick(s,
		func() { s.unready(name) },
		func() { s.readyAt(name, s.Now) },
		func() { s.restart(name, s.random.Int32N(3)) },
		func() {
			if s.claimsDevices && len(holder.Devices) > 0 {
				s.started(name, "agent", s.Now.Add(-time.Hour))
				replug := inventory.Replug{Label: holder.Devices.Labels()[0], Since: s.Now.Unix()}
				report := inventory.Report{Replugged: map[types.UID]inventory.Replug{holder.Pod.UID: replug}}
				if s.random.IntN(2) == 0 {
					report.Exposed = map[types.UID]inventory.Exposure{holder.Pod.UID: {Label: replug.Label, Until: replug.Since}}
				}
				s.nodes[holder.Pod.Spec.NodeName].Annotations = map[string]string{inventory.ReportKey: report.Encode()}
			}
		},
		func() {
			s.addPod(string(kube.ControllerUID(holder.Pod)))
			s.gone(name)
		},
		func() {
			s.borrowers = nil
			s.askToBorrow(name)
		},
	)()
}

func (s *randomStory) editRoster() {
	first := pick(s, randomAgents...)
	second := pick(s, randomAgents...)
	pick(s,
		s.drawPolicy,
		func() { s.drawAgent(first) },
		func() { s.drawAgent(first) },
		func() { s.agentFields[first], s.agentFields[second] = s.agentFields[second], s.agentFields[first] },
		func() {
			delete(s.agentFields, first)
			delete(s.agentFields, pick(s, first, second))
		},
		func() {
			if s.tenants != "" {
				s.tenants = "{namespaces: [plant], removalDelay: 1m, " + pick(s, "devices: [tty/*]", "devices: [tty/A]", "nodeSelector: {zone: east}, devices: [tty/*]") + "}"
			}
		},
	)()
	s.declare()
}

func (s *randomStory) disturb() {
	pick(s,
		s.editRoster, s.editRoster, s.disturbHolder, s.disturbHolder, s.newLeader,
		func() { s.drawNode(pick(s, randomNodes...)) },
		func() { s.nodes[pick(s, randomNodes...)].Labels["zone"] = pick(s, "east", "west") },
		func() {
			s.turn(pick(s, randomNodes...), pick(s, corev1.ConditionTrue, corev1.ConditionTrue, corev1.ConditionUnknown), s.Now)
		},
		func() {
			s.RosterMayBeStale = s.random.IntN(5) == 0
			s.refusing = s.random.IntN(4) == 0
			s.failing = s.random.IntN(8) == 0
		},
		func() {
			if s.revision < 2 && len(s.holders) == len(randomAgents) {
				s.revision++
				s.addPod(fmt.Sprint("v", s.revision))
			}
		},
	)()
}

// checkDecision holds the last decision to what must be true of any.
func (s *randomStory) checkDecision() {
	evicted := sets.New[types.UID]()
	turnsTaken := 0
	for _, eviction := range s.last.Evict {
		pod := eviction.Holder.Pod
		recorded := s.Record.Outages[eviction.Holder.Agent.Name]
		if eviction.method.needsTurn && eviction.Holder.Ready() {
			turnsTaken++
		}
		for fault, applies := range map[string]bool{
			"by a roster that may be stale":     s.RosterMayBeStale && eviction.Cause != Exposed,
			"twice":                             evicted.Has(pod.UID),
			"although it is spared":             eviction.Spared != "",
			"with no reason":                    eviction.Why == "",
			"with no outage on record":          eviction.Cause != Removed && recorded.Pod != pod.UID,
			"with no place":                     eviction.method.needsPlace && recorded.Place == nil,
			"on a guess about its place":        eviction.Place != nil && s.failing,
			"by force from a node that answers": eviction.ByForce && !kube.IsNodeUnreachable(s.nodes[pod.Spec.NodeName]),
			"beyond maxUnavailable":             turnsTaken > s.Pool.MaxUnavailable,
		} {
			if applies {
				s.t.Fatalf("%s is evicted as %s %s", pod.Name, eviction.Cause, fault)
			}
		}
		evicted.Insert(pod.UID)
	}
}

func (s *randomStory) carryOutEvictions(causes map[Cause]int) {
	for _, eviction := range s.last.Evict {
		if !eviction.Checked || s.refusing {
			continue
		}
		causes[eviction.Cause]++
		pod := eviction.Holder.Pod
		s.Evicted[pod.UID] = true
		if pod.DeletionTimestamp == nil {
			pod.DeletionTimestamp = &metav1.Time{Time: s.Now.Add(30 * time.Second)}
			s.addPod(string(kube.ControllerUID(pod)))
		}
	}
}

func newRandomStory(t *testing.T, seed int) *randomStory {
	s := &randomStory{story: newStory(t, "agents: []"), random: rand.New(rand.NewPCG(uint64(seed), 0)), agentFields: map[string]string{}, revision: 1}
	s.otherPools = map[roster.PoolKey]*ledger.View{{Namespace: "plant", Name: "other"}: {}}
	s.tenants = pick(s, "", "", "{namespaces: [plant], devices: [tty/*]}")
	s.claimsDevices = seed%3 == 0
	objects := []runtime.Object{cluster.DeviceClass(), cluster.ClaimTemplate("plant")}
	for _, name := range randomNodes {
		s.drawNode(name)
		objects = append(objects, cluster.Slots(name))
	}
	if s.claimsDevices {
		s.simulator = fittest.Simulator(t, objects...)
	}
	s.drawPolicy()
	for _, name := range randomAgents {
		s.drawAgent(name)
		s.replicas++
		s.addPod("v1")
	}
	s.declare()
	for range 30 {
		s.progress()
	}
	return s
}

func TestEveryDecisionKeepsTheRulesWhateverHappens(t *testing.T) {
	causes := map[Cause]int{}
	for seed := range *randomStories {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := newRandomStory(t, seed)
			for range 60 {
				pick(s, s.disturb, s.progress, s.progress, func() { s.pass(pick(s, time.Second, 11*time.Second, time.Minute, 6*time.Minute)) })()
				s.decide()
				s.checkDecision()
				s.carryOutEvictions(causes)
			}
		})
	}
	t.Log("evictions:", causes)
	for _, m := range methods {
		if causes[m.cause] == 0 {
			t.Errorf("no story has an eviction as %s", m.cause)
		}
	}
}
