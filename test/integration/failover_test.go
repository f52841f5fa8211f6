package integration

import (
	"errors"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// setNodeReady plays the node controller, or the kubelet.
func (f *fleet) setNodeReady(name string, ready corev1.ConditionStatus) {
	f.t.Helper()
	patch := fmt.Sprintf(`{"status":{"conditions":[{"type":"Ready","status":%q,"lastTransitionTime":%q}]}}`, ready, time.Now().UTC().Format(time.RFC3339))
	f.must(f.Client.CoreV1().RESTClient().Patch(types.MergePatchType).Resource("nodes").Name(name).SubResource("status").Body([]byte(patch)).Do(f.ctx).Error())
	f.editNode(name, func(node *corev1.Node) {
		if node.Spec.Taints = nil; ready == corev1.ConditionUnknown {
			node.Spec.Taints = []corev1.Taint{{Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoSchedule}, {Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoExecute}}
		}
	})
}

// lose cuts a node off, and leaves its pods as they are.
func (f *fleet) lose(node string) (regain func()) {
	f.t.Helper()
	thaw := f.Kubelets.FreezeNode(node)
	f.afterwards(thaw)
	f.setNodeReady(node, corev1.ConditionUnknown)
	return func() {
		f.setNodeReady(node, corev1.ConditionTrue)
		thaw()
	}
}

func shortGrace(template *corev1.PodTemplateSpec) {
	template.Spec.TerminationGracePeriodSeconds = new(int64(2))
}

func TestAnAgentFailsOverAndItsNameFollows(t *testing.T) {
	const pool = "agents: [{name: roamer, failoverAfter: %s}, {name: stayer}]"
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config(f.pool(fmt.Sprintf(pool, "1h"))))
	s := f.leadServing()
	f.deploy(2)
	before := f.awaitImage("v1", 2)
	f.create(cluster.Node("b", 5))
	f.lose("a")
	f.awaitSaid("explain roamer", "It fails over in 59m, unless the node is back by then")
	f.awaitEvent("NodeLost", "It fails over by itself once this has lasted 1h")

	f.change(fmt.Sprintf(pool, "1s"))
	next := f.awaitSuccessor(before["roamer"])
	f.must(errors.Join(equal("the node", next.Spec.NodeName, "b"), equal("the epoch has risen", epochOf(next) > epochOf(before["roamer"]), true)))
	f.awaitEvent("AgentFailedOver", "Node a has been unreachable", "The old process may still be running there")
	f.awaitNames("field", f.awaitImage("v1", 2))
	s.awaitMetrics(fmt.Sprintf(`agent_scheduler_failovers_total{pool="field",pool_namespace=%q} 1`, f.ns))
	f.awaitSaid("check", "Warn  Failover", "below one minute for roamer")
	f.wantQuiet(before, 0, "roamer")
}

func TestAnAgentThatChangesPoolOnALostNodeFailsOverWithItsVolume(t *testing.T) {
	const roamer = ownData + "agents: [{name: roamer, failoverAfter: %s}]"
	t.Parallel()
	for name, app := range map[string]string{"its pool is renamed": "agent", "it moves to another Deployment": "yard"} {
		t.Run(name, func(t *testing.T) {
			f := withDisks(newFleet(t), false)
			f.create(cluster.Node("a", 5))
			f.run(fmt.Sprintf(roamer, "1h"))
			f.deploy(1, f.disk)
			before := f.awaitImage("v1", 1)
			own := f.volumesOf(before)
			yard := cluster.Deployment(f.ns, "yard", 1)
			f.disk(&yard.Spec.Template)
			f.create(yard, cluster.Node("b", 5))
			f.lose("a")

			f.changeArgs("pools:\n" + f.poolNamed("yard", app, fmt.Sprintf(roamer, "1s")))
			next := f.awaitSuccessor(before["roamer"])
			f.awaitEvent("AgentFailedOver", "Node a has been unreachable")
			f.must(errors.Join(equal("the pool", next.Annotations[assignment.PoolKey], "yard"), equal("the volumes", f.volumesOf(holders{"roamer": next}), own)))
		})
	}
}

func TestNobodyFailsOverWhenMostNodesAreLost(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run("agents: [{name: only, failoverAfter: 500ms}]")
	f.deploy(1)
	before := f.awaitImage("v1", 1)
	f.create(cluster.Node("b", 5), cluster.Node("c", 5))
	regain := f.lose("c")
	f.lose("a")
	f.awaitSaid("explain only", "It does not fail over: more than half of the cluster's nodes are unreachable")
	f.wantQuiet(before, 0)
	regain()
	f.awaitSuccessor(before["only"])
}

// The old process may still reach a camera on the network, so no other agent gets it, whichever leader is asked.
func TestTheDevicesOfAnAgentThatFailedOverAreKeptForIt(t *testing.T) {
	for name, end := range map[string]func(f *fleet, regain func()){
		"until the node is back":    func(_ *fleet, regain func()) { regain() },
		"until the node is deleted": func(f *fleet, _ func()) { f.kubectl("delete", "node", "a") },
	} {
		t.Run(name, func(t *testing.T) {
			const camera = invariant.NetworkPrefix + "gate=y"
			pool := func(agents string) string {
				return "defaults: {failoverAfter: 500ms}\nagents:\n" + needing(agents, invariant.NetworkPrefix)
			}
			f := newFleet(t)
			f.create(cluster.Node("a", 5, camera))
			f.withKinds(invariant.DeviceKinds(4), pool("first"))
			s := f.lead(noElection)
			f.deploy(1, shortGrace)
			before := f.awaitImage("v1", 1)
			f.create(cluster.Node("b", 5, camera))
			regain := f.lose("a")
			f.awaitSuccessor(before["first"])

			f.withKinds(invariant.DeviceKinds(4), "update: {removalDelay: 0s}\n"+pool("second"))
			f.awaitHolders(0)
			s.kill()
			f.lead(noElection)
			f.awaitWaiting(1, "failed over")
			f.awaitSaid("explain second", "failed over")
			f.remains(quiet, func() error { return equal("holders", len(f.holders()), 0) })
			end(f, regain)
			f.awaitAgents("second")
		})
	}
}

func TestANodeThatIsBackAtTheLastMomentKeepsItsHolder(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	s := f.run("defaults: {failoverAfter: 500ms}\n" + onePort)
	f.deploy(1)
	before := f.awaitImage("v1", 1)
	f.create(cluster.Node("b", 5, "rs232=1"))
	arrived, release := make(chan struct{}), make(chan struct{})
	first := sync.OnceFunc(func() { close(arrived) })
	s.SetHook(func(c *proxy.Call) {
		if c.Is("get", "nodes") {
			first()
			<-release
		}
		c.Forward()
	})
	regain := f.lose("a")
	f.awaitClosed(arrived)
	regain()
	close(release)
	f.wantQuiet(before, 0)
	f.must(equal("deletions", s.count("delete", "pods", http.StatusOK), 0))
}

func TestPodsWithTheDaemonsClaimFailOverAndMove(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, tty+"A1=ftdi_sio", "fast=y"))
	f.fakeDaemons("a")
	f.run("rebalance: [BetterPlace]\nrebalanceAfter: 500ms\ndefaults: {failoverAfter: 500ms, " + prefersFast + "}\nagents:\n" + needing("meter", tty))
	f.deploy(1, claiming)
	holder := f.awaitImage("v1", 1)["meter"]
	f.create(cluster.Node("b", 5, tty+"B1=ftdi_sio"))
	f.must(f.FakeDaemon(f.ctx, "b"))
	regain := f.lose("a")
	holder = f.awaitSuccessor(holder)
	f.must(equal("the node after the failover", holder.Spec.NodeName, "b"))
	regain()
	f.must(equal("the node after the move", f.awaitSuccessor(holder).Spec.NodeName, "a"))
}
