// Package tight draws small fleets that have about as much room as agents, and finds their best placement by brute force.
package tight

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Fleet has five nodes and eight agents, whose hardware overlaps. Matching is exact for it.
type Fleet struct {
	Name   string
	Nodes  []Node
	Agents []Agent
}

// Node has room for some pods. Each label is key=value.
type Node struct {
	Name   string
	Room   int
	Labels []string
}

// Agent may need a node label. If Exclusive is set, that is a device.
type Agent struct {
	Name      string
	Priority  int
	Label     string
	Exclusive bool
}

// New draws a fleet with up to three priorities.
func New(seed, priorities int) Fleet {
	random, fleet := rand.New(rand.NewPCG(uint64(seed), 0)), Fleet{Name: fmt.Sprint("f", seed)}
	for i := range 5 {
		node := Node{Name: fmt.Sprint(fleet.Name, "-n", i), Room: 1 + i%2, Labels: []string{"fleet=" + fleet.Name}}
		for _, hardware := range []string{"a", "b", "c", "d"} {
			if random.IntN(5) < 2 {
				node.Labels = append(node.Labels, hardware+"=y")
			}
		}
		fleet.Nodes = append(fleet.Nodes, node)
	}
	for i := range 8 {
		fleet.Agents = append(fleet.Agents, Agent{
			fmt.Sprint(fleet.Name, "-agent", i), random.IntN(3) % priorities, []string{"", "a", "b", "c", "d"}[random.IntN(5)], random.IntN(2) == 0,
		})
	}
	random.Shuffle(len(fleet.Nodes), func(i, j int) { fleet.Nodes[i], fleet.Nodes[j] = fleet.Nodes[j], fleet.Nodes[i] })
	return fleet
}

// Fields returns the defaults and the agents of its pool, as YAML on one line each.
func (f Fleet) Fields() []string {
	var agents []string
	for _, a := range f.Agents {
		needs := ""
		if a.Label != "" && a.Exclusive {
			needs = "devices: [{name: d, label: " + a.Label + "}]"
		} else if a.Label != "" {
			needs = "nodeSelector: {" + a.Label + ": y}"
		}
		agents = append(agents, fmt.Sprintf("{name: %s, priority: %d, %s}", a.Name, a.Priority, needs))
	}
	return []string{"defaults: {nodeSelector: {fleet: " + f.Name + "}}", "agents: [" + strings.Join(agents, ", ") + "]"}
}

// Counts is how many agents run at each priority, the highest first.
type Counts [3]int

// Total is their sum.
func (c Counts) Total() int { return c[0] + c[1] + c[2] }

// Count counts the agents that run.
func (f Fleet) Count(runs func(agent string) bool) (counts Counts) {
	for _, a := range f.Agents {
		if runs(a.Name) {
			counts[2-a.Priority]++
		}
	}
	return counts
}

// Optimum tries every placement of that many pods.
func (f Fleet) Optimum(pods int) Counts { return optimum(slices.Clone(f.Nodes), f.Agents, pods, nil) }

func optimum(nodes []Node, agents []Agent, pods int, held []string) Counts {
	if len(agents) == 0 || pods == 0 {
		return Counts{}
	}
	a, best := agents[0], optimum(nodes, agents[1:], pods, held)
	for i, node := range nodes {
		device := node.Name + a.Label
		if node.Room == 0 || (a.Label != "" && (!slices.Contains(node.Labels, a.Label+"=y") || (a.Exclusive && slices.Contains(held, device)))) {
			continue
		}
		taken := held
		if a.Exclusive {
			taken = append(slices.Clone(held), device)
		}
		nodes[i].Room--
		counts := optimum(nodes, agents[1:], pods-1, taken)
		nodes[i].Room++
		counts[2-a.Priority]++
		if slices.Compare(counts[:], best[:]) > 0 {
			best = counts
		}
	}
	return best
}
