package integration

import (
	"errors"
	"fmt"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

func (f *fleet) hasReplicas(want int32) error {
	var deployment appsv1.Deployment
	if err := f.Objects.Get(f.ctx, client.ObjectKey{Namespace: f.ns, Name: "agent"}, &deployment); err != nil {
		return err
	}
	return equal("replicas", *deployment.Spec.Replicas, want)
}

// budgetOfOne has maxUnavailable: 1, and so counts by replicas.
func (f *fleet) budgetOfOne() *policyv1.PodDisruptionBudget {
	f.t.Helper()
	budget := f.budget()
	edit(f, budget, func(b *policyv1.PodDisruptionBudget) {
		b.Spec.MinAvailable = nil
		b.Spec.MaxUnavailable = new(intstr.FromInt32(1))
	})
	f.await(func() error {
		return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(budget), budget), equal("allowed", budget.Status.DisruptionsAllowed, 1))
	})
	return budget
}

func TestABudgetHoldsThroughADrainWhileAMassRemovalWaits(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 9))
	f.run("deployment: agent\nagents: [name: 'a{1..4}']")
	f.deploy(0)
	before := f.awaitImage("v1", 4)
	f.budgetOfOne()
	f.change("deployment: agent\nagents: [name: a1]")
	f.awaitEvent("RolloutBlocked", "update.removalDelay holds them")

	f.evict(before["a2"])
	f.awaitWaiting(1)
	f.remains(2*quiet, func() error { return f.hasReplicas(4) })
	f.awaitEvent("AgentReleased", "Released a2", "Drained: ")

	f.change("deployment: agent\nupdate: {removalDelay: 0s}\nagents: [name: a1]")
	f.awaitReplicas(1)
	f.awaitEvent("AgentReleased", "Released a3", "Evicted: ")
	f.must(equal("the holder that is left", f.awaitAgents("a1")["a1"].UID, before["a1"].UID))
}

func TestABudgetHoldsThroughADrainUnderPlaceable(t *testing.T) {
	f := newFleet(t)
	for i := 1; i <= 4; i++ {
		f.create(cluster.Node(fmt.Sprint("n", i), 1, fmt.Sprint("rack=", i)))
	}
	s := f.run(racks, noElection)
	f.deploy(0)
	before := f.awaitImage("v1", 4)
	budget := f.budgetOfOne()
	holds := func() error {
		eviction := &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Name: before["rack2"].Name}, DeleteOptions: &metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}}
		err := f.Client.CoreV1().RESTClient().Post().Namespace(f.ns).Resource("pods").Name(eviction.Name).SubResource("eviction").MaxRetries(0).Body(eviction).Do(f.ctx).Error()
		return errors.Join(f.hasReplicas(4), equal("the next eviction is refused", apierrors.IsTooManyRequests(err), true))
	}

	f.editNode("n1", func(node *corev1.Node) { node.Spec.Unschedulable = true })
	f.awaitNodeEditsSeen()
	f.evict(before["rack1"])
	f.await(func() error {
		if err := f.hasReplicas(4); err != nil {
			t.Fatal(err)
		}
		lease, err := f.Client.CoordinationV1().Leases(f.system).Get(f.ctx, "agent."+f.ns+".field.rack1", metav1.GetOptions{})
		return errors.Join(err, contains(lease.Annotations["agent-scheduler.io/claim"], `"drained":true`))
	})
	f.awaitEvent("RolloutBlocked", "A replica is kept", "rack1", "budget strict")
	f.must(holds())

	// Only the Lease tells the next scheduler of the drain.
	f.must(f.Objects.Delete(f.ctx, cluster.Node("n1", 1)))
	s = f.restart(s)
	f.await(func() error { return equal("reports", len(s.Audit("RolloutBlocked")) > 0, true) })
	f.must(holds())

	edit(f, budget, func(b *policyv1.PodDisruptionBudget) {
		b.Spec.MinAvailable = new(intstr.FromInt32(3))
		b.Spec.MaxUnavailable = nil
	})
	f.awaitReplicas(3)
	f.wantReplaced(holders{"rack2": before["rack2"], "rack3": before["rack3"], "rack4": before["rack4"]})
}

func TestReplicasComeDownPastPodsThatCannotRun(t *testing.T) {
	agents := func(count int, value string) string {
		return fmt.Sprintf("deployment: agent\nupdate: {minReady: 0s}\nagents: [{name: 'a{1..%d}', params: {v: %s}}]", count, value)
	}
	// The quota's usage stays as it is written, since no quota controller runs.
	refuse := func(f *fleet) (lift func()) {
		return f.exhaust(f.ns, cluster.Pod(f.ns, "probe", "probe"), corev1.ResourcePods)
	}
	start := func(t *testing.T) (*fleet, holders) {
		f := newFleet(t)
		f.create(cluster.Node("a", 20))
		f.run(agents(2, "old"))
		f.deploy(0)
		return f, f.awaitImage("v1", 2)
	}
	growAndShrink := func(f *fleet, before holders) {
		f.change(agents(5, "old"))
		f.await(func() error { return f.hasReplicas(5) })
		f.change(agents(2, "old"))
		f.await(func() error { return f.hasReplicas(2) })
		f.remains(quiet, func() error { return equal("the holders that are left", len(f.holders()), 2) })
		f.wantReplaced(before)
	}
	t.Run("a quota", func(t *testing.T) {
		f, before := start(t)
		lift := refuse(f)
		growAndShrink(f, before)
		lift()
		f.change(agents(2, "new"))
		f.awaitSuccessor(before["a1"])
		f.awaitSuccessor(before["a2"])
	})
	t.Run("a quota during a rollout", func(t *testing.T) {
		f, before := start(t)
		refuse(f)
		f.setImage("v2")
		growAndShrink(f, before)
	})
	t.Run("a gate in the template", func(t *testing.T) {
		f := newFleet(t)
		f.create(cluster.Node("a", 20))
		f.run(agents(2, "old"))
		f.deploy(0, func(template *corev1.PodTemplateSpec) {
			template.Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "example.com/queue"}}
		})
		f.awaitReplicas(2)
		for _, pod := range f.pods() {
			edit(f, pod, func(pod *corev1.Pod) { pod.Spec.SchedulingGates = nil })
		}
		growAndShrink(f, f.awaitImage("v1", 2))
	})
}

func TestARolloutGoesOnBesideAnImpostor(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20))
	f.run("agents: [{name: copied}, {name: other, priority: 1}]")
	f.deploy(2)
	before := f.awaitImage("v1", 2)
	f.scaleTo("deployment/agent", 3)
	f.awaitWaiting(1)

	// The ReplicaSet counts the copy, and drops its spare.
	original := before["copied"]
	impostor := cluster.Pod(f.ns, "impostor", "agent")
	impostor.Labels = labels.Merge(original.Labels, labels.Set{invariant.ExemptKey: "true"})
	impostor.Annotations = original.Annotations
	impostor.OwnerReferences = original.OwnerReferences
	impostor.Spec.NodeName = "a"
	f.restore(impostor)
	f.awaitWaiting(0)

	f.setImage("v2")
	f.awaitEvent("AgentEvicted", "takes other over")
	// The copied agent is the less important, but its impostor would keep it from a new pod.
	f.remains(quiet, func() error { return equal("evictions", f.evictions(), 1) })
}

func TestAScaleDownStopsTheLowestPriority(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20))
	s := f.run("agents: [{name: top, priority: 2147483647}, {name: plain}, {name: low, priority: -2147483648}]")
	f.deploy(3)
	before := f.awaitImage("v1", 3)
	costs := func() string {
		return fmt.Sprint(f.holders().each(func(pod *corev1.Pod) string { return pod.Annotations[corev1.PodDeletionCost] }))
	}
	f.must(equal("the costs", costs(), "map[low:-2147483648 plain: top:2147483647]"))
	for _, version := range f.history() {
		if agentOf(version.Pod) == "top" {
			f.must(equal("the cost in each version with the assignment", version.Annotations[corev1.PodDeletionCost], "2147483647"))
		}
	}

	f.change("agents: [{name: top}, {name: plain, priority: 5}, {name: low, priority: 1}]")
	f.await(func() error { return equal("the costs", costs(), "map[low:1 plain:5 top:]") })
	f.wantReplaced(before)
	f.must(equal("forbidden requests", len(s.forbidden()), 0))
	f.scaleTo("deployment/agent", 2)
	f.awaitAgents("low", "plain")
}

func TestOnlyAnothersEvictionTakesAnAgentOffItsLastNode(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("c", 50))
	f.run("agents: [{name: only, params: {v: old}}]")
	f.deploy(1)
	holder := f.awaitImage("v1", 1)["only"]

	// Equal nodes go by name, so each new one wins unless the last is preferred.
	f.create(cluster.Node("b", 50))
	f.awaitSchedulerSees("b")
	f.delete(holder)
	holder = f.awaitSuccessor(holder)
	f.must(equal("the node after a deletion", holder.Spec.NodeName, "c"))
	f.evict(holder)
	holder = f.awaitSuccessor(holder)
	f.must(equal("the node after another's eviction", holder.Spec.NodeName, "b"))

	f.create(cluster.Node("a", 50))
	f.awaitSchedulerSees("a")
	f.change("agents: [{name: only, params: {v: new}}]")
	f.must(equal("the node after our own eviction", f.awaitSuccessor(holder).Spec.NodeName, "b"))
}
