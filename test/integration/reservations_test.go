package integration

import (
	"errors"
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func TestAFailoverPreemptsForTheHighestPriority(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 2))
	f.run("defaults: {failoverAfter: 500ms}\nagents: [{name: low}, {name: high, priority: 1}]")
	f.deploy(2, f.highPriority())
	before := f.awaitImage("v1", 2)
	f.create(cluster.Node("b", 1), f.bystander("batch", "batch", "b"))
	f.lose("a")
	f.must(equal("the node", f.awaitSuccessor(before["high"]).Spec.NodeName, "b"))
	f.awaitEvent("NodeLost", "It does not fail over: the agent would have nowhere to run")
	f.must(equal("the holder of low", f.holders()["low"].UID, before["low"].UID))
}

func TestAnAgentFailsOverAfterItHasChangedPool(t *testing.T) {
	const agent = "agents: [{name: roamer, failoverAfter: %s}]"
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	pools := func(field, yard string) string {
		const port = "defaults: {devices: [{name: port, label: rs232}]}\n"
		return f.pool(port+field) + f.poolNamed("yard", "yard", port+yard)
	}
	f.write(cluster.Config(pools(fmt.Sprintf(agent, "1h"), "agents: []")))
	f.lead()
	f.deploy(1)
	f.create(cluster.Deployment(f.ns, "yard", 1))
	holder := f.awaitHolders(1)["roamer"]
	f.create(cluster.Node("b", 5, "rs232=1"))
	f.lose("a")
	f.changeArgs(pools("agents: []", fmt.Sprintf(agent, "1h")))
	f.awaitEvent("NodeLost", "It fails over by itself once this has lasted 1h")
	f.awaitSaid("explain yard/roamer", "It fails over once the node has been unreachable for 1h")

	f.changeArgs(pools("agents: []", fmt.Sprintf(agent, "500ms")))
	next := f.awaitSuccessor(holder)
	f.must(errors.Join(equal("the pool", next.Annotations[assignment.PoolKey], "yard"), equal("the node", next.Spec.NodeName, "b")))
	f.awaitEvent("AgentFailedOver", "Node a has been unreachable")
}

// In each case the agent mover is sent to the only node with a radio, and cannot get there. Another pool's agent then needs that node.
func TestAPlaceIsNotKeptForAnEvictionThatGetsNowhere(t *testing.T) {
	for name, test := range map[string]struct{ before, after func(*fleet, *corev1.Pod) }{
		"a budget refuses it": {
			before: func(f *fleet, _ *corev1.Pod) { f.budget() },
			after:  func(f *fleet, _ *corev1.Pod) { f.awaitEvent("RolloutBlocked", "a disruption budget refuses") },
		},
		"its node is lost while it stops": {
			before: func(f *fleet, holder *corev1.Pod) { f.afterwards(f.Kubelets.Freeze(holder)) },
			after: func(f *fleet, _ *corev1.Pod) {
				f.awaitEvictions(1)
				f.lose("a")
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFleet(t)
			f.create(cluster.Node("a", 1))
			yard := f.poolNamed("yard", "yard", "agents: [{name: other, nodeSelector: {radio: y}}]")
			f.write(cluster.Config(f.pool("agents: [name: mover]") + yard))
			f.lead()
			f.deploy(1)
			holder := f.awaitImage("v1", 1)["mover"]
			f.create(cluster.Node("mast", 1, "radio=y"))
			test.before(f, holder)
			f.changeArgs(f.pool("agents: [{name: mover, nodeSelector: {radio: y}}]") + yard)
			test.after(f, holder)
			f.create(cluster.Deployment(f.ns, "yard", 1))
			f.await(func() error { return equal("other has a holder", f.holders()["other"] != nil, true) })
		})
	}
}

func TestABudgetForOneAgentHoldsUpNoOther(t *testing.T) {
	const pool = "update: {maxUnavailable: 1, minReady: 0s}\nagents: [name: guarded, name: plain]"
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(pool)
	f.deploy(2)
	before := f.awaitImage("v1", 2)
	budget := f.budget()
	edit(f, budget, func(b *policyv1.PodDisruptionBudget) {
		b.Spec.Selector = &metav1.LabelSelector{MatchLabels: map[string]string{assignment.AgentKey: "guarded"}}
	})
	f.await(func() error {
		return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(budget), budget), equal("observed", budget.Status.ObservedGeneration, 2))
	})
	f.change(debugged + pool)
	f.awaitSuccessor(before["plain"])
	f.awaitSaid("explain guarded", "EvictionRefused: ")
	f.must(f.Objects.Delete(f.ctx, budget))
	f.awaitSuccessor(before["guarded"])
}
