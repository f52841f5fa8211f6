package integration

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// nodesOf counts the bound pods of an app on each node.
func (f *fleet) nodesOf(app string) map[string]int {
	counts := map[string]int{}
	for _, pod := range f.pods() {
		if pod.Labels["app"] == app && pod.Spec.NodeName != "" {
			counts[pod.Spec.NodeName]++
		}
	}
	return counts
}

// fill runs a Deployment until each of its pods is bound or has been refused, removes it, and returns where they were.
func (f *fleet) fill(app string, replicas int, changes ...templateChange) (counts map[string]int) {
	f.t.Helper()
	deployment := cluster.Deployment(f.ns, app, replicas)
	for _, change := range changes {
		change(&deployment.Spec.Template)
	}
	f.create(deployment)
	f.await(func() error {
		tried := 0
		for _, pod := range f.pods() {
			if pod.Labels["app"] == app && (pod.Spec.NodeName != "" || strings.Contains(whyPending(pod), "Insufficient") || strings.Contains(whyPending(pod), "node(s)")) {
				tried++
			}
		}
		return equal("pods that have been tried", tried, replicas)
	})
	counts = f.nodesOf(app)
	f.must(f.Objects.Delete(f.ctx, deployment))
	f.await(func() error {
		return equal("pods left", slices.ContainsFunc(f.pods(), func(pod *corev1.Pod) bool { return pod.Labels["app"] == app }), false)
	})
	return counts
}

// drawNodes returns equal nodes, but for what users say about them. Some have the hardware of another agent.
func drawNodes(random *rand.Rand, site string) (nodes []*corev1.Node) {
	for i := range 6 {
		node := cluster.Node(fmt.Sprint(site, "-n", i), 2, "site="+site)
		for _, label := range []string{"rs232", "ssd", "linux"} {
			if random.IntN(3) > 0 {
				node.Labels[label] = "y"
			}
		}
		switch random.IntN(6) {
		case 0:
			tainted(node, "hw")
		case 1:
			node.Spec.Unschedulable = true
		case 2, 3:
			shun(node)
		}
		nodes = append(nodes, node)
	}
	return nodes
}

func TestAnAgentWithNoNeedsGoesWhereAStockPodWould(t *testing.T) {
	f := newFleet(t)
	f.stockScheduler()
	const sites, many = 6, 13
	args, nodes := "pools:\n", map[string]*corev1.Node{}
	for seed := range uint64(sites) {
		site := fmt.Sprint("site", seed)
		args += cluster.Pool(f.ns, site, site, fmt.Sprintf(`agents: [{name: "plain{1..%d}", priority: 1}, {name: serial, nodeSelector: {rs232: y}}]`, many))
		for _, node := range drawNodes(rand.New(rand.NewPCG(seed, 1)), site) {
			f.create(node)
			nodes[node.Name] = node
		}
	}
	f.write(cluster.Config(args))
	f.lead()
	// standing is what users have said of the one node that a pod is on.
	standing := func(counts map[string]int) (said []string) {
		for name := range counts {
			said = append(said, fmt.Sprintf("shunned=%v ssd=%s", slices.ContainsFunc(nodes[name].Spec.Taints, func(t corev1.Taint) bool { return t.Key == "shunned" }), nodes[name].Labels["ssd"]))
		}
		return said
	}
	for seed := range sites {
		site := fmt.Sprint("site", seed)
		changes := []templateChange{preferring("ssd"), func(template *corev1.PodTemplateSpec) {
			template.Spec.NodeSelector = map[string]string{"site": site}
			if seed%2 == 0 {
				template.Spec.NodeSelector["linux"] = "y"
			}
			if seed%3 == 0 {
				tolerating("hw")(template)
			}
		}}
		asStock := append([]templateChange{stock}, changes...)
		// The cluster is filled first, which also gives the agents last nodes to be drawn back to.
		f.must(equal("pods by node in "+site, f.fill(site, many, changes...), f.fill("stock", many, asStock...)))
		f.must(equal("the node of a lone pod in "+site, standing(f.fill(site, 1, changes...)), standing(f.fill("stock", 1, asStock...))))
	}
}

// slowWrites makes each write that places a pod take that long.
func slowWrites(delay time.Duration) proxy.Hook {
	return func(c *proxy.Call) {
		if c.IsWrite() && slices.Contains([]string{"pods", "pods/binding", "leases"}, c.Resource) {
			<-time.After(delay)
		}
		c.Forward()
	}
}

var evenRace = flag.Bool("even-race", false, "let preemption race the stock scheduler with no delays, to measure the odds")

// The stock scheduler does not know that the room is spoken for, so the victim's replacement
// races our pod for it. One write against one is a toss of a coin. To take the chance out, the
// stock scheduler's write here takes longer than one of ours, and not as long as two.
func TestAnAgentThatPreemptsAStockPodGetsItsRoomWithinTenRounds(t *testing.T) {
	f := newFleet(t)
	theirs := f.stockScheduler()
	f.create(cluster.Node("a", 1))
	ours := f.run(oneAgent)
	if !*evenRace {
		ours.SetHook(slowWrites(60 * time.Millisecond))
		theirs.SetHook(slowWrites(100 * time.Millisecond))
	}
	batch := cluster.Deployment(f.ns, "batch", 1)
	stock(&batch.Spec.Template)
	f.create(batch)
	onNode := func(app string) *corev1.Pod {
		for _, pod := range f.pods() {
			if pod.Labels["app"] == app && pod.Spec.NodeName != "" {
				return pod
			}
		}
		return nil
	}
	var victim *corev1.Pod
	f.await(func() error { victim = onNode("batch"); return equal("a pod to preempt", victim != nil, true) })
	thaw := f.Kubelets.Freeze(victim)
	f.deploy(1, f.highPriority())

	const rounds = 10
	for round := 1; round <= rounds; round++ {
		// A victim takes a moment to stop, in which its replacement is made and refused.
		var replacement *corev1.Pod
		f.await(func() error {
			// A kubelet would fail a pod that was bound second, for want of room.
			if late := onNode("agent"); late != nil {
				f.must(client.IgnoreNotFound(f.Objects.Delete(f.ctx, late, client.GracePeriodSeconds(0))))
			}
			replacement = nil
			nominated := false
			for _, pod := range f.unbound() {
				nominated = nominated || pod.Status.NominatedNodeName != ""
				if pod.Labels["app"] == "batch" && whyPending(pod) != "" {
					replacement = pod
				}
			}
			return equal("the pods wait for the victim", nominated && replacement != nil, true)
		})
		f.remains(500*time.Millisecond, func() error { return equal("the agent runs", onNode("agent") != nil, false) })
		thawNext := f.Kubelets.Freeze(replacement)
		thaw()
		var first *corev1.Pod
		f.await(func() error { first = f.nextOnNode(victim); return equal("a pod has the room", first != nil, true) })
		if agentOf(first) != "" {
			t.Logf("the agent got its room in round %d", round)
			return
		}
		victim, thaw = replacement, thawNext
	}
	t.Errorf("the victim's replacement was bound first in all %d rounds", rounds)
}

// nextOnNode returns the first pod to be bound after that one had gone, or nil.
func (f *fleet) nextOnNode(gone *corev1.Pod) *corev1.Pod {
	history := f.history()
	i := slices.IndexFunc(history, func(v podVersion) bool { return v.UID == gone.UID && v.deleted })
	for ; i >= 0 && i < len(history); i++ {
		if v := history[i]; v.Spec.NodeName != "" && !v.deleted && v.DeletionTimestamp == nil {
			return v.Pod
		}
	}
	return nil
}
