package room

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// BenchmarkMatching places a whole fleet on 5,000 nodes. It counts all that a
// scheduling cycle asks of room and match, the first cycle's set-up included.
func BenchmarkMatching(b *testing.B) {
	var classes []string
	for i := range 100 {
		classes = append(classes, fmt.Sprintf(`{name: "class%d-{1..100}", priority: %d, nodeSelector: {has%d: y}}`, i, i%3, i))
	}
	for _, fleet := range []struct {
		name, agents string
		// Each node has each class's hardware with the chance share, and room for that many pods.
		share float64
		room  int
	}{
		{"5000 pinned", `{name: "agent{0..4999}", nodeSelector: {kubernetes.io/hostname: "node${index}"}}`, 0, 1},
		{"100 classes, rare hardware, tight", strings.Join(classes, ", "), 0.05, 2},
		{"100 classes, common hardware, tight", strings.Join(classes, ", "), 0.5, 2},
		{"100 classes, common hardware, overfull", strings.Join(classes, ", "), 0.5, 1},
		{"100 classes, hardware everywhere, roomy", strings.Join(classes, ", "), 1, 30},
	} {
		b.Run(fleet.name, func(b *testing.B) {
			pool := rostertest.Field("agents: [" + fleet.agents + "]").Pools[0]
			var cycles []time.Duration
			for b.Loop() {
				cycles = append(cycles, placeAll(b, pool, randomNodes(fleet.share, fleet.room))...)
			}
			var total time.Duration
			for _, d := range cycles {
				total += d
			}
			b.ReportMetric(float64(len(cycles))/float64(b.N), "pods")
			b.ReportMetric(cycles[0].Seconds()*1000, "ms-first")
			b.ReportMetric(total.Seconds()*1000/float64(len(cycles)), "ms/pod")
			slices.Sort(cycles)
			b.ReportMetric(cycles[len(cycles)*99/100].Seconds()*1000, "ms-p99")
		})
	}
}

func randomNodes(share float64, room int) []*corev1.Node {
	random := rand.New(rand.NewPCG(1, 1))
	nodes := make([]*corev1.Node, 5000)
	for i := range nodes {
		nodes[i] = cluster.Node(fmt.Sprint("node", i), room)
		for class := range 100 {
			if random.Float64() < share {
				nodes[i].Labels[fmt.Sprint("has", class)] = "y"
			}
		}
	}
	return nodes
}

func placeAll(b *testing.B, pool *roster.Pool, nodes []*corev1.Node) (cycles []time.Duration) {
	infos, byName := NodeInfos(nodes, nil), map[string]fwk.NodeInfo{}
	for _, info := range infos {
		byName[info.Node().Name] = info
	}
	random, plan, last := rand.New(rand.NewPCG(2, 2)), NewPlan(pool, nil), ""
	for {
		pod := agentPod()
		started := time.Now()
		plan.Flow.Undo()
		plan.Flow.SetFree(last, false)
		plan.Observe(ShapeOf(pod), infos)
		agent := plan.Flow.Choose()
		if agent == nil {
			return cycles
		}
		deciding := time.Since(started)

		// The stock plugins pick among the kept nodes, and pay no heed to the flow.
		kept := slices.Collect(plan.Flow.KeptNodes(agent))
		node := kept[random.IntN(len(kept))]
		started = time.Now()
		if _, ok := plan.Flow.Take(agent, node, nil); !ok {
			b.Fatalf("%s does not fit %s", agent.Name, node)
		}
		cycles, last = append(cycles, deciding+time.Since(started)), agent.Name
		pod.UID = types.UID(last)
		info, _ := framework.NewPodInfo(pod)
		byName[node].AddPodInfo(info)
	}
}
