package placement_test

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/tight"
)

func byDisk(hdd, ssd int32) []corev1.PreferredSchedulingTerm {
	term := func(weight int32, disk string) corev1.PreferredSchedulingTerm {
		is := corev1.NodeSelectorRequirement{Key: "disk", Operator: corev1.NodeSelectorOpIn, Values: []string{disk}}
		return corev1.PreferredSchedulingTerm{Weight: weight, Preference: corev1.NodeSelectorTerm{MatchExpressions: []corev1.NodeSelectorRequirement{is}}}
	}
	return []corev1.PreferredSchedulingTerm{term(hdd, "hdd"), term(ssd, "ssd")}
}

func TestTheRulesOfPodsAndAgentsAreHonoured(t *testing.T) {
	const prefer = `nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [
		{weight: %d, preference: {matchExpressions: [{key: disk, operator: In, values: [hdd]}]}},
		{weight: %d, preference: {matchExpressions: [{key: disk, operator: In, values: [ssd]}]}}]}`
	agentPrefers := func(hdd, ssd int) string { return strings.Join(strings.Fields(fmt.Sprintf(prefer, hdd, ssd)), " ") }
	const serial = "{name: serial, nodeSelector: {rs232: 1}}"
	disks := []*corev1.Node{node("a", 50, "disk=hdd"), node("b", 50, "disk=ssd", "rs232=1"), node("c", 100)}
	for name, tt := range map[string]struct {
		agents string
		nodes  []*corev1.Node
		pod    func(*corev1.Pod)
		// want has the answers to as many pods.
		want []string
	}{
		"the weights of the agent's preferences": {
			agents: "{name: slow, " + agentPrefers(80, 20) + "}, {name: fast, " + agentPrefers(50, 60) + "}, " + serial,
			nodes:  disks,
			pod:    unchanged,
			want:   []string{"slow on a", "fast on b", "serial on b"},
		},
		"the weights of the pod's, also for scarce hardware": {
			agents: "{name: plain}, " + serial,
			nodes:  disks,
			pod: func(pod *corev1.Pod) {
				pod.Spec.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{PreferredDuringSchedulingIgnoredDuringExecution: byDisk(20, 80)}}
			},
			want: []string{"plain on b"},
		},
		"the pod's selector and spread": {
			agents: "{name: 'agent{1..6}'}",
			nodes:  []*corev1.Node{node("a", 100, "zone=1", "os=linux"), node("b", 3, "zone=2", "os=linux"), node("c", 100, "zone=2")},
			pod: func(pod *corev1.Pod) {
				pod.Spec.NodeSelector = map[string]string{"os": "linux"}
				pod.Spec.TopologySpreadConstraints = []corev1.TopologySpreadConstraint{
					{MaxSkew: 1, TopologyKey: "zone", WhenUnsatisfiable: corev1.DoNotSchedule, LabelSelector: termFor("agent", "")[0].LabelSelector},
				}
			},
			want: []string{"agent1 on a", "agent2 on b", "agent3 on a", "agent4 on b", "agent5 on a", "agent6 on b"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, "agents: ["+tt.agents+"]", tt.nodes...)
			for _, want := range tt.want {
				s.expect(s.pod("v1", tt.pod), want)
			}
		})
	}
}

func TestTightFleetsAreOptimalAsHoldersComeAndGo(t *testing.T) {
	simulator := fittest.Simulator(t)
	for seed := range 200 {
		fleet := tight.New(seed, 3)
		pods := []int{8, 8, 8, 5}[seed%4]
		var nodes []*corev1.Node
		for _, n := range fleet.Nodes {
			nodes = append(nodes, node(n.Name, int64(n.Room), n.Labels...))
		}
		s := newSiteWith(t, rostertest.Of(t, rostertest.Pool("field", "agent", strings.Join(fleet.Fields(), ", "))), simulator, nodes...)
		holderOf := func(agent string) *corev1.Pod {
			if holder := s.ledger.View().Holders[field.Agent(agent)]; holder != nil {
				return holder.Pod
			}
			return nil
		}
		fillAndCheck := func(when string) {
			for range pods - len(s.ledger.View().Holders) {
				s.place(s.pod("v1"))
			}
			running := fleet.Count(func(agent string) bool { return holderOf(agent) != nil })
			rostertest.Same(t, fmt.Sprintf("seed %d, %s: agents at each priority", seed, when), running, fleet.Optimum(pods))
		}
		fillAndCheck("at first")
		for i, agent := range fleet.Agents {
			if holder := holderOf(agent.Name); holder != nil && i%4 == seed%3 {
				s.end(holder)
			}
		}
		fillAndCheck("after some holders have ended")
	}
}

func TestWhichAgentsHaveNoPlaceWhateverTheirPodsPreempt(t *testing.T) {
	neverPreempts := func(pod *corev1.Pod) { pod.Spec.PreemptionPolicy = new(corev1.PreemptNever) }
	for name, tt := range map[string]struct {
		// occupant is the app of a pod that fills rack 1's node. Rack 2's is empty, and rack 3 has none.
		occupant    string
		pod         podChanges
		filtersFail bool
		want        string
	}{
		"there is room":                   {want: "NoFit [rack3]"},
		"a pod of equal priority has it":  {occupant: "other", want: "NoFit [rack1 rack3]"},
		"one of lower priority has it":    {occupant: "other", pod: podChanges{withPriority(1)}, want: "NoFit [rack3]"},
		"the pod never preempts":          {occupant: "other", pod: podChanges{withPriority(1), neverPreempts}, want: "NoFit [rack1 rack3]"},
		"the pool's own pod is no victim": {occupant: "agent", pod: podChanges{withPriority(1)}, want: "NoFit [rack1 rack3]"},
		"the filters refuse every node":   {pod: podChanges{beside("absent")}, want: "NoFit [rack1 rack2 rack3]"},
		"the filters fail":                {filtersFail: true, want: "Unknown []"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, "agents: [{name: 'rack{1..3}', nodeSelector: {rack: '${index}'}}]", node("n1", 1, "rack=1"), node("n2", 1, "rack=2"))
			if tt.occupant != "" {
				s.bystander(tt.occupant, "n1")
			}
			if tt.filtersFail {
				s.cluster = fittest.Failing{Cluster: s.cluster}
			}
			holdings := struct {
				*ledger.Ledger
				setsByUID
			}{Ledger: s.ledger}
			whatIf := placement.NewWhatIf(s.ledger.Roster().Pool(field), s.ledger.PoolView(field), holdings, func() placement.Cluster { return s.cluster })
			placeless, answer := whatIf.Placeless(s.pod("v1", tt.pod...))
			rostertest.Same(t, "the answer", fmt.Sprint(answer, " ", sets.List(placeless)), tt.want)
		})
	}
}
