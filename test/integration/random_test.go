package integration

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// tightFleet has about as much room as it has agents, and hardware that overlaps.
type tightFleet struct {
	nodes  []*corev1.Node
	room   map[string]int
	agents []tightAgent
	pods   int
}

type tightAgent struct {
	name     string
	priority int
	// label is a node label that it needs. If exclusive, that is a device.
	label     string
	exclusive bool
}

func newTightFleet(seed int) tightFleet {
	random, name := rand.New(rand.NewPCG(uint64(seed), 0)), fmt.Sprint("f", seed)
	fleet := tightFleet{room: map[string]int{}}
	for i := range 5 {
		node := fmt.Sprint(name, "-n", i)
		fleet.room[node] = 1 + i%2
		labels := []string{"fleet=" + name}
		for _, hardware := range []string{"a", "b", "c", "d"} {
			if random.IntN(5) < 2 {
				labels = append(labels, hardware+"=y")
			}
		}
		fleet.nodes = append(fleet.nodes, cluster.Node(node, fleet.room[node], labels...))
	}
	for i := range 8 {
		fleet.agents = append(fleet.agents, tightAgent{
			fmt.Sprint(name, "-agent", i), random.IntN(3), []string{"", "a", "b", "c", "d"}[random.IntN(5)], random.IntN(2) == 0,
		})
	}
	fleet.pods = []int{8, 8, 8, 5}[seed%4]
	return fleet
}

func (t tightFleet) roster(name string) string {
	lines := []string{"defaults: {nodeSelector: {fleet: " + name + "}}", "agents:"}
	for _, a := range t.agents {
		needs := ""
		if a.label != "" && a.exclusive {
			needs = "devices: [{name: d, label: " + a.label + "}]"
		} else if a.label != "" {
			needs = "nodeSelector: {" + a.label + ": y}"
		}
		lines = append(lines, fmt.Sprintf("- {name: %s, priority: %d, %s}", a.name, a.priority, needs))
	}
	return strings.Join(lines, "\n")
}

// optimum tries every placement, and returns how many run at each priority, the highest first.
func (t tightFleet) optimum(agents []tightAgent, pods int, held []string) []int {
	if len(agents) == 0 || pods == 0 {
		return []int{0, 0, 0}
	}
	a, best := agents[0], t.optimum(agents[1:], pods, held)
	for _, node := range t.nodes {
		device := node.Name + a.label
		if t.room[node.Name] == 0 || (a.label != "" && (node.Labels[a.label] == "" || (a.exclusive && slices.Contains(held, device)))) {
			continue
		}
		taken := held
		if a.exclusive {
			taken = append(slices.Clone(held), device)
		}
		t.room[node.Name]--
		counts := t.optimum(agents[1:], pods-1, taken)
		t.room[node.Name]++
		counts[2-a.priority]++
		if slices.Compare(counts, best) > 0 {
			best = counts
		}
	}
	return best
}

func TestRandomTightFleetsAreOptimal(t *testing.T) {
	f := newFleet(t)
	fleets, args := make([]tightFleet, 40), "pools:\n"
	for seed := range fleets {
		name := fmt.Sprint("f", seed)
		fleets[seed] = newTightFleet(seed)
		args += cluster.Pool(f.ns, name, name, fleets[seed].roster(name))
		for _, node := range fleets[seed].nodes {
			f.create(node)
		}
	}
	f.write(cluster.Config(args))
	f.lead()
	want, total, pods := map[int][]int{}, 0, 0
	for seed, fleet := range fleets {
		f.create(cluster.Deployment(f.ns, fmt.Sprint("f", seed), fleet.pods))
		want[seed] = fleet.optimum(fleet.agents, fleet.pods, nil)
		total, pods = total+want[seed][0]+want[seed][1]+want[seed][2], pods+fleet.pods
	}
	check := func() {
		f.awaitWaiting(pods - total)
		h, got := f.awaitHolders(total), map[int][]int{}
		for seed, fleet := range fleets {
			got[seed] = []int{0, 0, 0}
			for _, a := range fleet.agents {
				if h[a.name] != nil {
					got[seed][2-a.priority]++
				}
			}
		}
		f.must(equal("agents running at each priority, by seed", got, want))
	}
	check()
	t.Logf("%d of %d placeable agents run", total, total)

	// Holders come and go.
	h := f.holders()
	for i, agent := range h.agents() {
		if i%4 == 0 {
			f.delete(h[agent])
		}
	}
	check()
}
