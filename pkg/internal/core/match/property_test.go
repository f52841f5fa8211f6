package match

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"pgregory.net/rapid"

	configv1 "agent-scheduler.io/agent-scheduler/pkg/apis/config/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m, 4000) }

// world is the truth that a flow is told about, piece by piece.
type world struct {
	flow  *Flow
	kinds roster.DeviceKinds
	// agents is best first.
	agents  []*roster.Agent
	nodes   map[string]*corev1.Node
	size    map[string]int
	holders map[string]place
}

type place struct {
	node    string
	devices []string
}

var (
	nodeNames    = []string{"a", "b", "c", "d"}
	oneDevice    = []string{"", "", "{name: d, label: tty/*}", "{name: d, label: tty/*, values: [x]}", "{name: d, label: tty/A}", "{name: d, label: tty/*, ids: [B, C]}", "{name: d, label: tty/*, optional: true}"}
	moreDevices  = []string{"{name: d, label: tty/*, all: true}", "{name: d, label: tty/*}, {name: e, label: tty/*, values: [y]}", "{name: d, label: tty/A}, {name: e, label: tty/*, all: true, optional: true}"}
	requirements = []string{"", "", "nodeSelector: {p: y},", "nodeSelector: {q: y},", "nodeSelector: {p: y, q: y},", "tolerates: [hw],",
		"nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [a]}]}, {matchExpressions: [{key: q, operator: In, values: [y]}]}]}},"}
)

// drawKinds lets some devices be shared, and gives them one of those scopes.
func drawKinds(t *rapid.T, scopes ...configv1.DeviceScope) (kinds roster.DeviceKinds) {
	for _, label := range []string{"tty/A", "tty/*"} {
		kinds = append(kinds, roster.DeviceKind{Label: label, Holders: rapid.IntRange(1, 3).Draw(t, "holders"), Scope: rapid.SampledFrom(scopes).Draw(t, "scope")})
	}
	return kinds
}

func newWorld(t *rapid.T, devices []string, kinds roster.DeviceKinds) *world {
	var entries []string
	for i := range rapid.IntRange(2, 7).Draw(t, "agents") {
		entries = append(entries, fmt.Sprintf("{name: agent%d, priority: %d, %s devices: [%s]}", i,
			rapid.IntRange(0, 2).Draw(t, "priority"), rapid.SampledFrom(requirements).Draw(t, "needs"), rapid.SampledFrom(devices).Draw(t, "devices")))
	}
	pool := rostertest.Field("reservedTaints: [hw]\nagents: [" + strings.Join(entries, ", ") + "]").Pools[0]
	w := &world{flow: New(pool, kinds), kinds: kinds, agents: slices.Clone(pool.Agents), nodes: map[string]*corev1.Node{}, size: map[string]int{}, holders: map[string]place{}}
	slices.SortStableFunc(w.agents, func(a, b *roster.Agent) int { return int(b.Priority - a.Priority) })
	for _, name := range nodeNames {
		w.changeNode(t, name)
	}
	return w
}

func (w *world) changeNode(t *rapid.T, name string) {
	if rapid.IntRange(0, 7).Draw(t, "presence") == 7 {
		delete(w.nodes, name)
		w.flow.RemoveNode(name)
		return
	}
	var labels []string
	for _, choices := range [][]string{{"p=y", "z=1"}, {"q=y", "z=1"}, {"tty/A=x", "tty/A=y", "z=1"}, {"tty/B=x", "tty/B=y", "z=1"}, {"z=1", "z=1", "tty/C=x"}} {
		labels = append(labels, rapid.SampledFrom(choices).Draw(t, "label"))
	}
	w.nodes[name], w.size[name] = makeNode(name, labels...), rapid.SampledFrom([]int{1, 1, 2, 2, 3, 0}).Draw(t, "size")
	if rapid.IntRange(0, 5).Draw(t, "taint") == 5 {
		w.nodes[name].Spec.Taints = []corev1.Taint{{Key: "hw"}}
	}
	w.tell(name)
}

func (w *world) room(node string) int {
	room := w.size[node]
	for _, p := range w.holders {
		if p.node == node {
			room--
		}
	}
	return max(room, 0)
}

func (w *world) tell(node string) {
	if w.nodes[node] != nil {
		w.flow.SetNode(w.nodes[node], w.room(node))
	}
}

func (w *world) setHolder(agent string, p place, holds bool) {
	delete(w.holders, agent)
	if holds {
		w.holders[agent] = p
	}
	w.flow.SetFree(agent, !holds)
	for _, label := range p.devices {
		w.flow.SetUsers(w.kinds.Key(p.node, label), w.users(p.node, label))
	}
	w.tell(p.node)
}

func (w *world) users(node, label string) (users []types.UID) {
	for agent, p := range w.holders {
		if (p.node == node || w.kinds.Of(label).InCluster()) && slices.Contains(p.devices, label) {
			users = append(users, types.UID(agent))
		}
	}
	return users
}

// held reports whether a device has all the holders that it may.
func (w *world) held(node, label string) bool {
	return len(w.users(node, label)) >= w.kinds.Of(label).Holders
}

// places lists where an agent with at most one required device could go now.
func (w *world) places(agent *roster.Agent) []place {
	var places []place
	for _, name := range nodeNames {
		node := w.nodes[name]
		if node == nil || w.room(name) == 0 || !agent.Needs.Selects(node) || agent.Needs.BarredBy(node) != "" {
			continue
		}
		if len(agent.Needs.Devices) == 0 || agent.Needs.Devices[0].Optional {
			places = append(places, place{node: name})
			continue
		}
		for _, d := range agent.Needs.Devices[0].On(node) {
			if !w.held(name, d.Label) {
				places = append(places, place{name, []string{d.Label}})
			}
		}
	}
	return places
}

// feasible tries every way of placing all of agents.
func (w *world) feasible(agents []*roster.Agent) bool {
	return len(agents) == 0 || slices.ContainsFunc(w.places(agents[0]), func(p place) bool { return w.feasibleWith(agents, p) })
}

func (w *world) feasibleWith(agents []*roster.Agent, first place) bool {
	w.holders[agents[0].Name] = first
	defer delete(w.holders, agents[0].Name)
	return w.feasible(agents[1:])
}

// best tries every set of free agents. It returns the one with the most at the
// top priority, then at the next, and so on, and among those the earliest.
func (w *world) best() []*roster.Agent {
	free := slices.DeleteFunc(slices.Clone(w.agents), func(a *roster.Agent) bool { _, holds := w.holders[a.Name]; return holds })
	var best []*roster.Agent
	bestWorth := -1
	for mask := 1<<len(free) - 1; mask >= 0; mask-- {
		var set []*roster.Agent
		worth := 0
		for i, agent := range free {
			if mask>>(len(free)-1-i)&1 == 1 {
				set, worth = append(set, agent), worth+1<<(3*agent.Priority)
			}
		}
		if worth > bestWorth && w.feasible(set) {
			best, bestWorth = set, worth
		}
	}
	return best
}

// checkExact compares the matched agents, the chosen one and its kept nodes with brute force.
func (w *world) checkExact(t *rapid.T) {
	best, chosen := w.best(), w.flow.Choose()
	for _, agent := range w.agents {
		if got, want := w.flow.Matched(agent.Name), slices.Contains(best, agent); got != want {
			t.Fatalf("Matched(%s) = %v, and brute force says %v", agent.Name, got, want)
		}
	}
	if len(best) == 0 {
		return
	}
	if chosen != best[0] {
		t.Fatalf("chose %v, want %s", chosen, best[0].Name)
	}
	for _, node := range nodeNames {
		want := slices.ContainsFunc(w.places(chosen), func(p place) bool { return p.node == node && w.feasibleWith(best, p) })
		if got := w.flow.Keeps(node); got != want {
			t.Fatalf("for %s, Keeps(%s) = %v, and brute force says %v", chosen.Name, node, got, want)
		}
	}
}

// placeOne schedules a pod as the plugin would, and checks that the result is safe.
func (w *world) placeOne(t *rapid.T) {
	agent := w.flow.Choose()
	if agent == nil {
		return
	}
	node := rapid.SampledFrom(slices.Sorted(w.flow.KeptNodes(agent))).Draw(t, "node")
	grant, ok := w.flow.Take(agent, node, []string{rapid.SampledFrom([]string{"", "tty/A", "tty/B", "tty/C"}).Draw(t, "last")})
	w.flow.Undo()
	if _, holds := w.holders[agent.Name]; !ok || holds || w.room(node) == 0 || agent.Needs.Lacking(w.nodes[node]) != "" || agent.Needs.BarredBy(w.nodes[node]) != "" {
		t.Fatalf("%s may not go to %s", agent.Name, node)
	}
	var labels []string
	for _, request := range agent.Needs.Devices {
		given := grant[request.Name]
		if (len(given) == 0 && !request.Optional) || (len(given) > 1 && !request.All) {
			t.Fatalf("%s got %v for %v", agent.Name, given, request)
		}
		for _, d := range given {
			if w.held(node, d.Label) || slices.Contains(labels, d.Label) || !slices.Contains(request.On(w.nodes[node]), d) {
				t.Fatalf("%s may not have %v on %s", agent.Name, d, node)
			}
			labels = append(labels, d.Label)
		}
	}
	w.setHolder(agent.Name, place{node, labels}, true)
}

// live lets pods arrive, holders end and nodes change.
func (w *world) live(t *rapid.T, exact bool) {
	for range 12 {
		if exact {
			w.checkExact(t)
		}
		switch step := rapid.IntRange(0, 5).Draw(t, "step"); {
		case step == 5:
			w.changeNode(t, rapid.SampledFrom(nodeNames).Draw(t, "changed"))
		case step == 4 && len(w.holders) > 0:
			agent := rapid.SampledFrom(slices.Sorted(maps.Keys(w.holders))).Draw(t, "ended")
			w.setHolder(agent, w.holders[agent], false)
		case exact:
			best := w.best()
			w.placeOne(t)
			if len(best) > 0 && !w.feasible(best[1:]) {
				t.Fatalf("placing %s at %v stranded another agent", best[0].Name, w.holders[best[0].Name])
			}
		default:
			w.placeOne(t)
		}
	}
}

func TestMatchingEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { newWorld(t, oneDevice, nil).live(t, true) })
}

func TestMatchingEqualsBruteForceWithSharedDevices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { newWorld(t, oneDevice[1:], drawKinds(t, configv1.ScopeNode)).live(t, true) })
}

// With network devices the matching may miss the best set, but it never promises too much, and never leaves all agents out.
func TestMatchingIsFeasibleWithNetworkDevices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWorld(t, oneDevice[1:], drawKinds(t, configv1.ScopeCluster, configv1.ScopeNode))
		for range 3 {
			matched := slices.DeleteFunc(slices.Clone(w.agents), func(a *roster.Agent) bool { return !w.flow.Matched(a.Name) })
			if best := w.best(); !w.feasible(matched) || (len(best) > 0 && len(matched) == 0) {
				t.Fatalf("%d agents are matched, which is not feasible or is none; brute force places %d", len(matched), len(best))
			}
			w.live(t, false)
		}
	})
}

func TestMatchingIsSafeWithSeveralDevices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		newWorld(t, slices.Concat(moreDevices, oneDevice), drawKinds(t, configv1.ScopeNode, configv1.ScopeCluster)).live(t, false)
	})
}
