package integration

import (
	"slices"
	"strings"
	"testing"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/tight"
)

// declareTight writes a roster with a pool for each of some fleets.
func (f *fleet) declareTight(count, priorities int, fields ...string) []tight.Fleet {
	fleets, args := make([]tight.Fleet, count), "pools:\n"
	for seed := range fleets {
		fleet := tight.New(seed, priorities)
		fleets[seed] = fleet
		args += cluster.Pool(f.ns, fleet.Name, fleet.Name, strings.Join(append(fleet.Fields(), fields...), "\n"))
	}
	f.write(cluster.Config(args))
	return fleets
}

func (f *fleet) join(node tight.Node) { f.create(cluster.Node(node.Name, node.Room, node.Labels...)) }

// awaitOptimum waits until each fleet has as many agents running, at each priority, as brute force finds for its pods.
func (f *fleet) awaitOptimum(fleets []tight.Fleet, pods func(seed int) int) {
	f.t.Helper()
	want, total, waiting := map[int]tight.Counts{}, 0, 0
	for seed, fleet := range fleets {
		want[seed] = fleet.Optimum(pods(seed))
		total, waiting = total+want[seed].Total(), waiting+pods(seed)-want[seed].Total()
	}
	f.awaitWaiting(waiting)
	h, got := f.awaitHolders(total), map[int]tight.Counts{}
	for seed, fleet := range fleets {
		got[seed] = fleet.Count(func(agent string) bool { return h[agent] != nil })
	}
	f.must(equal("agents running at each priority, by seed", got, want))
}

func TestRandomTightFleetsAreOptimal(t *testing.T) {
	f := newFleet(t)
	fleets, pods := f.declareTight(12, 3), func(seed int) int { return []int{8, 8, 8, 5}[seed%4] }
	for _, fleet := range fleets {
		for _, node := range fleet.Nodes {
			f.join(node)
		}
	}
	f.lead()
	for seed, fleet := range fleets {
		f.create(cluster.Deployment(f.ns, fleet.Name, pods(seed)))
	}
	f.awaitOptimum(fleets, pods)

	// Holders come and go.
	h := f.holders()
	for i, agent := range h.agents() {
		if i%4 == 0 {
			f.delete(h[agent])
		}
	}
	f.awaitOptimum(fleets, pods)
}

func TestFleetsWhoseNodesJoinOneByOneEndOptimal(t *testing.T) {
	f := newFleet(t)
	fleets := f.declareTight(20, 1, "rebalance: [Stranded]", "rebalanceAfter: 500ms")
	s, soFar := f.lead(), slices.Clone(fleets)
	for _, fleet := range fleets {
		f.create(cluster.Deployment(f.ns, fleet.Name, len(fleet.Agents)))
	}
	for i := range fleets[0].Nodes {
		for seed, fleet := range fleets {
			f.join(fleet.Nodes[i])
			soFar[seed].Nodes = fleet.Nodes[:i+1]
		}
		f.awaitOptimum(soFar, func(seed int) int { return len(fleets[seed].Agents) })
	}
	moves := len(s.Audit("AgentEvicted"))
	t.Log(moves, "holders were moved")
	f.must(equal("a move was needed", moves > 0, true))
}
