package placement_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const (
	plain       = "agents: [{name: a}]"
	optionalGPU = "agents: [{name: a, devices: [{name: gpu, label: gpu, optional: true}]}]"
	likesSSD    = "agents: [{name: a, nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: ssd, operator: Exists}]}}]}}]"
)

func unchanged(*corev1.Pod) {}

func TestTheLastNodeOnlyBreaksTies(t *testing.T) {
	for name, tt := range map[string]struct {
		pool        string
		last, other *corev1.Node
		pod         func(*corev1.Pod)
		want        string
	}{
		"equal nodes":                     {plain, node("last", 2), node("other", 99), unchanged, "a on last"},
		"both are preferred":              {plain, node("last", 2, "ssd=y"), node("other", 99, "ssd=y"), prefers("ssd"), "a on last"},
		"both have the taint":             {plain, softTainted(node("last", 2)), softTainted(node("other", 99)), unchanged, "a on last"},
		"both have the optional device":   {optionalGPU, node("last", 2, "gpu=y"), node("other", 99, "gpu=y"), unchanged, "a on last/gpu"},
		"it has a PreferNoSchedule taint": {plain, softTainted(node("last", 2)), node("other", 2), unchanged, "a on other"},
		"the pod prefers another":         {plain, node("last", 2), node("other", 2, "ssd=y"), prefers("ssd"), "a on other"},
		"the agent prefers another":       {likesSSD, node("last", 2), node("other", 2, "ssd=y"), unchanged, "a on other"},
		"another has the optional device": {optionalGPU, node("last", 2), node("other", 2, "gpu=y"), unchanged, "a on other/gpu"},
		"the taint outweighs a device":    {optionalGPU, node("last", 2), softTainted(node("other", 2, "gpu=y")), unchanged, "a on last"},
	} {
		// Past 100 nodes only a sample is scored, which must have both.
		for _, bare := range []int{0, 500} {
			t.Run(fmt.Sprint(name, "/", bare), func(t *testing.T) {
				nodes := []*corev1.Node{tt.last, tt.other}
				for i := range bare {
					nodes = append(nodes, softTainted(node(fmt.Sprint("bare", i), 5)))
				}
				s := newSite(t, tt.pool, nodes...)
				s.end(s.run("a", "last"))
				want := tt.want
				if got := s.place(s.pod("v1", tt.pod)); got != want {
					t.Errorf("got %s, want %s", got, want)
				}
			})
		}
	}
}

func TestPlainAgentsLeaveScarceHardwareAloneUnlessUsersSayOtherwise(t *testing.T) {
	const pool = "agents: [{name: a, priority: 1}, {name: serial, nodeSelector: {rs232: y}}]"
	for name, tt := range map[string]struct {
		bare *corev1.Node
		pod  func(*corev1.Pod)
		want string
	}{
		"nothing is said":          {node("z-bare", 5), unchanged, "a on z-bare"},
		"a PreferNoSchedule taint": {softTainted(node("z-bare", 5)), unchanged, "a on serial"},
		"the pod's preference":     {node("z-bare", 5), prefers("rs232"), "a on serial"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, pool, node("serial", 5, "rs232=y"), tt.bare)
			s.expect(s.pod("v1", tt.pod), tt.want)
		})
	}
}

func TestAHardSpreadStrandsNobodyEvenWhereThePlainNodesAreShunned(t *testing.T) {
	var nodes []*corev1.Node
	for i := range 5 {
		nodes = append(nodes, node(fmt.Sprint("adapter", i), 9, "rs232=y"), softTainted(node(fmt.Sprint("bare", i), 9)))
	}
	s := newSite(t, `agents: [{name: "plain{1..5}"}, {name: "serial{1..5}", devices: [{name: port, label: rs232}]}]`, nodes...)
	for range 10 {
		s.place(s.pod("v1", func(pod *corev1.Pod) {
			pod.Spec.TopologySpreadConstraints = []corev1.TopologySpreadConstraint{
				{MaxSkew: 1, TopologyKey: corev1.LabelHostname, WhenUnsatisfiable: corev1.DoNotSchedule, LabelSelector: termFor("agent", "")[0].LabelSelector},
			}
		}))
	}
	rostertest.Same(t, "free agents", s.ledger.Free(field), 0)
}

func TestTheFiltersDecideAndRoomOnlyGuides(t *testing.T) {
	t.Run("a node with room is refused", func(t *testing.T) {
		// The first agent must not count on "lonely", and so lose "shared" to the second.
		s := newSite(t, "agents: [{name: either, nodeSelector: {zone: x}}, {name: serial, nodeSelector: {rs232: y}}]",
			node("lonely", 9, "rs232=y"), node("shared", 2, "rs232=y", "zone=x"), softTainted(node("spare", 2, "zone=x")))
		s.bystander("backend", "shared")
		s.bystander("backend", "spare")
		s.expect(s.pod("v1", beside("backend")), "either on spare")
		s.expect(s.pod("v1", beside("backend")), "serial on shared")
	})
	t.Run("a node without room is accepted", func(t *testing.T) {
		profile := fittest.Profile(t, func(config *schedulerconfig.KubeSchedulerConfiguration) {
			config.Profiles[0].Plugins.Filter.Disabled = []schedulerconfig.Plugin{{Name: names.NodeResourcesFit}}
		})
		simulator, err := fit.NewListedSimulator(t.Context(), profile, fit.Listed{})
		if err != nil {
			t.Fatal(err)
		}
		s := newSiteWith(t, rostertest.Of(t, rostertest.Pool("field", "agent", plain)), simulator, node("full", 0))
		s.placer = placement.NewPlacer(s.ledger, s, room.Rules{}) // room is not told
		s.expect(s.pod("v1"), "a on full")
	})
	t.Run("the filters fail", func(t *testing.T) {
		s := newSite(t, plain, node("n", 5))
		s.cluster = fittest.Failing{Cluster: s.cluster}
		d := s.decide(s.pod("v1"))
		rostertest.Same(t, "the answer", fmt.Sprint(d.Outcome, ": ", d.Err), "Failed: the extender is down")
	})
}

func TestAFreedAgentWaitsForTheSnapshotToLoseItsHolder(t *testing.T) {
	s := newSite(t, plain, node("last", 1), node("other", 1))
	holder, pod := s.run("a", "last"), s.pod("v1")
	s.expect(pod, "Wait: pool field: no agent is free (1 declared); this pod waits as a spare")
	s.ledger.DeletePod(holder.UID, true)
	s.expect(pod, "Wait: pool field: waiting for the scheduler to see that a holder has left its node")
	s.cluster.Remove(holder.UID, "last")
	s.expect(pod, "a on last")
}

func TestANominatedPodTakesItsNodeAndHoldsAnAgent(t *testing.T) {
	s := newSite(t, plain, node("last", 9), node("nominated", 1))
	s.end(s.run("a", "last"))
	nominated := s.pod("v1", func(pod *corev1.Pod) { pod.Status.NominatedNodeName = "nominated" })
	s.nominated = []placement.Nomination{{Pod: nominated, Node: "nominated"}}
	s.expect(s.pod("v1"), "Wait: pool field: every free agent is kept for another pod")
	s.expect(nominated, "a on nominated")
}

func TestAFreedAgentIsHeldForItsReplicaSetForAWhile(t *testing.T) {
	s := newSite(t, plain, node("n", 9))
	s.deploy(1)
	holder, surge := s.run("a", "n"), s.pod("v2")
	s.end(holder)
	d := s.decide(surge)
	rostertest.Same(t, "why", d.Why, "pool field: a freed agent is kept for a pod of ReplicaSet v1")
	s.now = d.RetryAt
	s.expect(surge, "a on n")
}

func TestAPodNeedsExactlyOnePool(t *testing.T) {
	r := rostertest.Of(t, rostertest.Pool("field", "agent", plain), rostertest.Pool("yard", "agent", plain))
	s := newSiteWith(t, r, fittest.Simulator(t), node("n", 9))
	s.expect(s.pod("v1"), "Wait: pools field and yard both select this pod; make their podSelectors distinct")
	s.expect(s.pod("v1", app("other")), "Wait: no pool selects this pod; check its namespace and labels against the roster's podSelectors")
}

func TestWhatTheFreeAgentsLack(t *testing.T) {
	cordoned := node("terminal-2", 1, "rs232=2")
	cordoned.Spec.Unschedulable = true
	for agents, want := range map[string]string{
		`{name: agent10, devices: [{name: p, label: rs232, values: [2]}]}`: "NoRoom: pool field: agent10 needs rs232=2, which only terminal-2 has, and that node is cordoned",
		`{name: "r{1..3}", nodeSelector: {radio: y}}`:                      "NoRoom: pool field: r1 (and 2 like it) needs radio=y, which 2 nodes have, but each of b and c has as many pods as it allows",
		`{name: g, devices: [{name: p, label: gpu}]}, {name: h, priority: 1, nodeSelector: {k: v}}`: "Wait: pool field: h needs k=v, which no node has; " +
			"g needs gpu, which only d has, and that node has gpu held by somebody",
	} {
		s := newSite(t, "agents: ["+agents+"]", cordoned, node("b", 0, "radio=y"), node("c", 0, "radio=y"), node("d", 2, "gpu=x"))
		s.run("somebody", "d", "gpu")
		s.expect(s.pod("v1"), want)
	}
}

func TestWhatTheFreeAgentsLackFitsAnEvent(t *testing.T) {
	var many []string
	for i := range 50 {
		many = append(many, fmt.Sprintf("a-rather-long-key-%d: value", i))
	}
	for _, selector := range []string{`port: "${index}"`, `port: "${index}", ` + strings.Join(many, ", ")} {
		s := newSite(t, `agents: [{name: "agent{1..1000}", nodeSelector: {`+selector+`}}]`, node("a", 1))
		if got := s.decide(s.pod("v1")).Why; len(got) > 620 || !strings.HasSuffix(got, " more free agent(s)") {
			t.Errorf("%d bytes: %s", len(got), got)
		}
	}
}

// Whatever room thinks, a pod is placed if and only if the filters accept it on a node with a free agent's hardware.
func TestAPodIsPlacedExactlyWhenTheFiltersAcceptASuitedNode(t *testing.T) {
	simulator, outcomes := fittest.Simulator(t), map[placement.Outcome]int{}
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		var nodes []*corev1.Node
		for i := range 4 {
			nodes = append(nodes, node(fmt.Sprint("n", i), random.Int64N(4), fmt.Sprint("kind=", random.IntN(3))))
		}
		r := rostertest.Of(t, rostertest.Pool("field", "agent", `agents: [{name: "k{0..2}", nodeSelector: {kind: "${index}"}}, {name: "p{1..2}"}]`))
		s := newSiteWith(t, r, simulator, nodes...)
		s.placer = placement.NewPlacer(s.ledger, s, room.Rules{AddedAffinity: []*corev1.NodeAffinity{nil, {RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{}}}[seed%2]})
		for range 2 {
			s.bystander("backend", nodes[random.IntN(len(nodes))].Name)
		}
		for range 5 {
			pod := s.pod("v1", []func(*corev1.Pod){unchanged, beside("backend")}[random.IntN(2)])
			suited := suitedNodes(s, nodes)
			passing, _ := s.cluster.Filters(pod).Passing(suited, len(suited))
			d := s.decide(pod)
			outcomes[d.Outcome]++
			if (d.Outcome == placement.Placed) != (len(passing) > 0) || (d.Node != "" && !slices.Contains(passing, d.Node)) {
				t.Fatalf("seed %d: the filters accept %v, and the answer is %v %s %s", seed, passing, d.Outcome, d.Node, d.Why)
			}
			s.place(pod)
		}
	}
	if outcomes[placement.Placed] < 100 || outcomes[placement.NoRoom] < 100 {
		t.Errorf("too few of one outcome: %v", outcomes)
	}
}

func suitedNodes(s *site, nodes []*corev1.Node) (suited []string) {
	for _, n := range nodes {
		if slices.ContainsFunc(s.ledger.Roster().Pool(field).Agents, func(a *roster.Agent) bool { return !s.ledger.View().Agents[field.Agent(a.Name)] && a.Needs.Selects(n) }) {
			suited = append(suited, n.Name)
		}
	}
	return suited
}
