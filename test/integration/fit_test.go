package integration

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	oneAgent = "agents: [{name: only}]"
	debugged = "defaults: {params: {level: debug}}\n"
)

// These tests are about the one answer to "where can this agent go?", which the
// scheduling cycle, every eviction and kubectl agents must share.

func TestAHolderWhoseVolumeIsOnACordonedNodeIsSpared(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5), cluster.Node("b", 5))
	f.run(oneAgent)
	f.deploy(1, f.sharedVolume(cluster.OnNode("a")))
	before := f.awaitHolders(1)
	f.kubectl("cordon", "a")
	f.must(equal("the plan", f.plan(cluster.Config(f.pool(debugged+oneAgent))).actions(), map[string]string{"only": "Report"}))
	f.change(debugged + oneAgent)
	f.awaitEvent("RolloutBlocked", "the agent would have nowhere to run")
	f.wantQuiet(before, 0)
	f.must(contains(f.agents(f.onFile("explain only")...), "Cordoned  a  is cordoned", "Volume  b  ", "didn't match PersistentVolume's node affinity"))

	f.kubectl("uncordon", "a")
	f.awaitParam("level", "debug", 1)
}

func TestPodsWithDRADevicesRollOutWithNoDeviceToSpare(t *testing.T) {
	t.Parallel()
	const agents = "agents: [{name: plain, priority: 1}, {name: serial, nodeSelector: {rs232: 1}}]"
	for _, way := range []string{"an extended resource", "a claim"} {
		t.Run(way, func(t *testing.T) {
			f := newFleet(t)
			// Only the matching keeps the plain agent from the one device of a.
			f.create(cluster.Node("a", 5, "rs232=1"), shunned(cluster.Node("b", 5)))
			asks, extended := f.gpus(map[string]int{"a": 1, "b": 1})
			if way == "an extended resource" {
				asks = extended
			}
			f.run(agents)
			f.deploy(2, asks)
			want := map[string]string{"plain": "b", "serial": "a"}
			f.must(equal("nodes", f.awaitHolders(2).nodes(), want))
			f.must(equal("the plan", f.plan(cluster.Config(f.pool(debugged+agents))).actions(), map[string]string{"plain": "Replace", "serial": "Replace"}))
			f.change(debugged + agents)
			f.must(equal("nodes after an edit", f.awaitParam("level", "debug", 2).nodes(), want))
			f.setImage("v2")
			after := f.awaitImage("v2", 2)
			f.must(equal("nodes after a rollout", after.nodes(), want))
			f.wantQuiet(after, 4)
		})
	}
}

func TestAnEditThatAlsoMistypesThePodSelectorEvictsNobody(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(oneAgent)
	f.deploy(1)
	before := f.awaitHolders(1)
	mistyped := "pools:\n" + cluster.Pool(f.ns, "field", "agnet", debugged+oneAgent)
	f.must(equal("the plan", f.plan(cluster.Config(mistyped)).actions(), map[string]string{"only": "Report"}))
	f.changeArgs(mistyped)
	f.awaitEvent("RolloutBlocked", "no pool selects the pod that would replace this one")
	f.wantQuiet(before, 0)
}

func TestWhatAnAgentIsEvictedFromIsKeptForIt(t *testing.T) {
	t.Parallel()
	for name, needs := range map[string]string{"its device": "devices: [{name: port, label: rs232}]", "its room": "nodeSelector: {rs232: 1}"} {
		t.Run(name, func(t *testing.T) {
			f := newFleet(t)
			f.create(cluster.Node("a", map[bool]int{true: 1, false: 5}[name == "its room"], "rs232=1"))
			pools := func(round int) string {
				return f.pool(fmt.Sprintf("agents: [{name: only, params: {round: %d}, %s}]", round, needs)) +
					cluster.Pool(f.ns, "rival", "rival", "agents: [{name: rival, "+needs+"}]")
			}
			f.write(cluster.Config(pools(0)))
			f.lead()
			f.deploy(1)
			holder := f.awaitAgents("only")["only"]
			// The scheduler tries the rival first, by its priority.
			rival := cluster.Deployment(f.ns, "rival", 1)
			rival.Spec.Template.Spec.PriorityClassName = f.ns
			f.create(&schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: f.ns}, Value: 1000, PreemptionPolicy: new(corev1.PreemptNever)}, rival)
			f.awaitWaiting(1, "pool rival")
			for round := 1; round <= 3; round++ {
				thaw := f.Kubelets.Freeze(holder)
				f.changeArgs(pools(round))
				f.awaitEvictions(round)
				f.awaitWaiting(2)
				if round == 3 {
					// The holder ends while there is no leader, so the next one has only the record.
					f.schedulers[0].kill()
					thaw()
					f.await(func() error { return equal("pods", len(f.pods()), 2) })
					f.lead(noElection)
				}
				thaw()
				h := f.awaitHolders(1)
				f.must(equal("agents", h.agents(), []string{"only"}))
				holder = h["only"]
			}
		})
	}
}

func TestAKeptPlaceThatNoLongerFitsIsGivenUp(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	pools := func(defaults string) string {
		return f.pool(defaults+onePort) + cluster.Pool(f.ns, "rival", "rival", "agents: [{name: rival, devices: [{name: port, label: rs232}]}]")
	}
	f.write(cluster.Config(pools("")))
	f.lead()
	f.deploy(1)
	thaw := f.Kubelets.Freeze(f.awaitHolders(1)["only"])
	rival := cluster.Deployment(f.ns, "rival", 1)
	tolerating("hw")(&rival.Spec.Template)
	f.create(rival)
	f.changeArgs(pools(debugged))
	f.awaitEvictions(1)
	f.editNode("a", func(node *corev1.Node) { tainted(node, "hw") })
	f.awaitNodeEditsSeen()
	thaw()
	f.awaitAgents("rival")
}

func TestAnAgentGoesElsewhereWhenAnExtenderRefusesItsLastNode(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5), cluster.Node("b", 5))
	e := f.extender()
	f.write(cluster.Config(f.pool(oneAgent)) + e.config)
	f.lead()
	f.deploy(1)
	holder := f.awaitHolders(1)["only"]
	e.refused.Store(holder.Spec.NodeName)
	f.delete(holder)
	if next := f.awaitSuccessor(holder); next.Spec.NodeName == holder.Spec.NodeName {
		t.Errorf("the agent is on %s again", next.Spec.NodeName)
	}
}

func TestEveryPodThatAnExtendersErrorHasMetIsTriedAgain(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	e := f.extender()
	e.refused.Store("a")
	e.down.Store(true)
	f.write(cluster.Config(f.pool(oneAgent)) + e.config)
	f.lead()
	f.deploy(6)
	f.awaitWaiting(6, "503")
	e.down.Store(false)
	f.awaitWaiting(6, "it has no licence")
}

func TestAnExtenderDecidesEvictionsAndOneThatIsDownPreventsThem(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	e := f.extender()
	f.write(cluster.Config(f.pool(oneAgent)) + e.config)
	f.lead()
	f.deploy(1)
	before := f.awaitHolders(1)
	e.down.Store(true)

	edited, calls := cluster.Config(f.pool(debugged+oneAgent))+e.config, e.calls.Load()
	plan := f.plan(edited)
	f.must(errors.Join(
		equal("the plan", plan.actions(), map[string]string{"only": "Replace"}), contains(strings.Join(plan.Unverified, ""), "extender http://127.0.0.1"),
		contains(f.agents(f.onFile("explain only")...), "Unverified: this could not check extender"), equal("calls from kubectl agents", e.calls.Load(), calls),
	))
	f.write(edited)
	f.awaitEvent("RolloutBlocked", "it is not known whether the agent would have anywhere to run", "extender http://127.0.0.1", "503")
	f.wantQuiet(before, 0)

	poke := func(value string) { f.editNode("a", func(node *corev1.Node) { node.Labels["poke"] = value }) }
	e.refused.Store("a")
	e.down.Store(false)
	poke("1")
	f.awaitEvent("RolloutBlocked", "the agent would have nowhere to run", "a is refused by an extender (it has no licence)")
	f.wantQuiet(before, 0)
	e.refused.Store("")
	poke("2")
	f.awaitParam("level", "debug", 1)
}

func TestAFilterThatReturnsAnErrorPreventsEvictions(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	claim, _ := f.gpus(map[string]int{"a": 2})
	f.run(oneAgent)
	f.deploy(1, claim)
	before := f.awaitHolders(1)
	edit(f, &resourcev1.DeviceClass{ObjectMeta: metav1.ObjectMeta{Name: f.ns}}, func(class *resourcev1.DeviceClass) {
		class.Spec.Selectors[0].CEL.Expression = `device.attributes["example.com"].absent`
	})
	f.change(debugged + oneAgent)
	f.awaitEvent("RolloutBlocked", "it is not known whether the agent would have anywhere to run", "DynamicResources", "absent")
	f.wantQuiet(before, 0)
	f.must(contains(f.agents(f.onFile("explain only")...), "Unknown  a  cannot be judged"))
}

func TestTheLastNodeOnlyBreaksTies(t *testing.T) {
	t.Parallel()
	const prefersSSD = "nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: ssd, operator: Exists}]}}]}"
	for name, tt := range map[string]struct {
		agent string
		pod   []templateChange
		last  func(*corev1.Node)
	}{
		"it gains a PreferNoSchedule taint": {last: shun},
		"the pod prefers another":           {pod: []templateChange{preferring("ssd")}},
		"the agent prefers another":         {agent: prefersSSD},
		"another has the optional device":   {agent: "devices: [{name: disk, label: ssd, optional: true}]"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFleet(t)
			f.create(cluster.Node("last", 50))
			f.run("agents: [{name: only, " + tt.agent + "}]")
			f.deploy(1, tt.pod...)
			holder := f.awaitHolders(1)["only"]
			if tt.last != nil {
				f.editNode("last", tt.last)
			}
			f.create(cluster.Node("other", 2, "ssd=y"))
			f.awaitSchedulerSees("other")
			f.delete(holder)
			f.must(equal("the node", f.awaitSuccessor(holder).Spec.NodeName, "other"))
		})
	}
}

// awaitSchedulerSees waits until the scheduler has heard of the latest change to nodes, which is that node's.
func (f *fleet) awaitSchedulerSees(node string) {
	f.t.Helper()
	nodes, err := f.Client.CoreV1().Nodes().List(f.ctx, metav1.ListOptions{})
	f.must(err)
	for try := 0; ; try++ {
		probe := cluster.Pod(f.ns, fmt.Sprint("probe-", node, "-", try), "probe")
		f.create(probe)
		f.await(func() error { return contains(whyPending(f.pod(probe.Name)), "nodes are available") })
		why := whyPending(f.pod(probe.Name))
		f.delete(probe)
		if strings.HasPrefix(why, fmt.Sprintf("0/%d ", len(nodes.Items))) {
			return
		}
	}
}

// awaitNodeEditsSeen adds a node with no room, which the scheduler's watch shows only after the earlier edits.
func (f *fleet) awaitNodeEditsSeen() {
	f.t.Helper()
	f.create(cluster.Node("marker", 0))
	f.awaitSchedulerSees("marker")
}

func TestAmong500EqualNodesAnAgentReturnsToItsLast(t *testing.T) {
	f := newFleet(t)
	for i := range 500 {
		f.create(cluster.Node(fmt.Sprint("n", i), 5, "ssd=y"))
	}
	f.run(`agents: [{name: "agent{1..4}"}]`)
	// With a preference the nodes have to be compared, and only a sample of them is.
	deployment := f.deploy(4)
	for _, change := range []templateChange{image("v1"), preferring("ssd")} {
		edit(f, deployment, func(d *appsv1.Deployment) { change(&d.Spec.Template) })
		f.kubectl("rollout", "status", "deployment/agent", "--timeout=60s")
		for _, holder := range f.awaitHolders(4) {
			f.delete(holder)
			f.must(equal("the node", f.awaitSuccessor(holder).Spec.NodeName, holder.Spec.NodeName))
		}
	}
}

func TestPlainAgentsKeepOffAPreferNoScheduleTaint(t *testing.T) {
	f := newFleet(t)
	f.create(shunned(cluster.Node("bare", 4)), cluster.Node("a", 10, "rs232=1"), cluster.Node("b", 10, "rs232=1"))
	f.run(`agents: [{name: "plain{1..6}"}, {name: serial, nodeSelector: {rs232: 1}}]`)
	f.deploy(7)
	for agent, node := range f.awaitHolders(7).nodes() {
		if node == "bare" {
			t.Errorf("%s is on the node with the taint", agent)
		}
	}
}

func TestAHardSpreadOverHostnamesStrandsNoAgent(t *testing.T) {
	f := newFleet(t)
	for i := range 5 {
		f.create(cluster.Node(fmt.Sprint("adapter", i), 100, "rs232=1"), cluster.Node(fmt.Sprint("bare", i), 5))
	}
	f.run(`agents: [{name: "plain{1..5}"}, {name: "serial{1..5}", devices: [{name: port, label: rs232}]}]`)
	f.deploy(10, spreadOver(corev1.LabelHostname))
	f.awaitHolders(10)
}
