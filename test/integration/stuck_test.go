package integration

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// In these tests something stands in one agent's way. The others must go on, and it must be said what it is.

// awaitSaid waits until the output of kubectl agents has all of parts.
func (f *fleet) awaitSaid(line string, parts ...string) {
	f.t.Helper()
	f.await(func() error { return contains(f.agents(f.onFile(line)...), parts...) })
}

func (s *scheduler) awaitCondition(cause string, count int) {
	s.fleet.t.Helper()
	s.awaitMetrics(fmt.Sprintf(`agent_scheduler_conditions{cause=%q,pool="field",pool_namespace=%q} %d`, cause, s.fleet.ns, count))
}

func threePinned(third string) string {
	return "agents: [{name: 'a{1..3}', nodeSelector: {kubernetes.io/hostname: 'n${index}'}}, {name: a3, " + third + "}]"
}

func startThreePinned(t *testing.T, head string) (*fleet, holders) {
	f := newFleet(t)
	f.create(cluster.Node("n1", 5), cluster.Node("n2", 5), cluster.Node("n3", 5))
	f.run(head + threePinned(""))
	f.deploy(3)
	return f, f.awaitImage("v1", 3)
}

func TestADeadNodeHoldsUpOnlyItsOwnAgentsRollout(t *testing.T) {
	f, before := startThreePinned(t, "")
	f.cutOff(before["a3"])
	f.setImage("v2")
	f.awaitImage("v2", 2)
	f.awaitEvent("NodeLost", "Node n3 is unreachable")
	f.awaitSaid("list", "a3  Terminating,NodeUnreachable")
	f.awaitSaid("check", "Warn  Strategy", "Fail  Conditions  plant/field  NodeUnreachable, a3:")
}

func TestADisabledAgentOnADeadNodeUsesUpNoReplica(t *testing.T) {
	f, before := startThreePinned(t, "deployment: agent\n")
	f.cutOff(before["a3"])
	f.change("deployment: agent\n" + threePinned("disabled: true"))
	f.await(func() error { return equal("pods, with the one that cannot end", len(f.pods()), 3) })
	f.delete(before["a1"])
	f.awaitSuccessor(before["a1"])
}

// exhaust makes a quota refuse the creation of any more objects of a kind, until lift is called.
func (f *fleet) exhaust(namespace string, probe client.Object, kind corev1.ResourceName) (lift func()) {
	f.t.Helper()
	f.refusesWrites = true
	none := corev1.ResourceList{kind: resource.MustParse("0")}
	quota := &corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "exhausted"}, Spec: corev1.ResourceQuotaSpec{Hard: none}}
	f.create(quota)
	quota.Status = corev1.ResourceQuotaStatus{Hard: none, Used: none} // no quota controller runs
	f.must(f.Objects.Status().Update(f.ctx, quota))
	f.await(func() error {
		return contains(fmt.Sprint(f.Objects.Create(f.ctx, probe, client.DryRunAll)), "exceeded quota")
	})
	return func() { f.must(f.Objects.Delete(f.ctx, quota)) }
}

func TestARefusedLeaseHoldsUpOnlyItsAgent(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config(f.pool("agents: [name: b, name: c]")))
	s := f.leadServing()
	f.deploy(2)
	before := f.awaitHolders(2)
	lift := f.exhaust(f.system, f.agentLease("probe"), "count/leases.coordination.k8s.io")
	f.change("agents: [name: a, name: b, name: c]")
	f.delete(before["b"])
	f.delete(before["c"])
	f.awaitSuccessor(before["b"])
	f.awaitSuccessor(before["c"])

	f.kubectl("scale", "deployment/agent", "--replicas=3")
	f.awaitEvent("WriteRefused", "exceeded quota")
	s.awaitCondition("WriteRefused", 1)
	f.awaitSaid("explain a", "exceeded quota")
	f.awaitSaid("check", "Fail  Conditions  plant/field  WriteRefused, a:", "exceeded quota")
	lift()
	f.awaitHolders(3)
	s.awaitCondition("WriteRefused", 0)
}

func TestARefusedServiceIsReportedInTheServersWords(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	probe := f.service("probe")
	probe.Spec.ClusterIP = corev1.ClusterIPNone
	lift := f.exhaust(f.ns, probe, corev1.ResourceServices)
	f.run(oneAgent)
	f.deploy(1)
	h := f.awaitImage("v1", 1)
	f.awaitEvent("WriteRefused", "Service", "exceeded quota")
	f.awaitSaid("check", "so no name resolves; the leader says: The API server refuses a write")
	lift()
	f.awaitNames("field", h)
	f.awaitSaid("check", "OK  Conditions")
}

func TestAnUnusableAddressFreezesNoOtherName(t *testing.T) {
	f, h := startFive(t, fiveWith("", ""))
	f.awaitNames("field", h)
	f.must(f.Objects.Status().Patch(f.ctx, h["agent2"], client.RawPatch("application/merge-patch+json",
		[]byte(`{"status":{"podIP":"169.254.1.1","podIPs":[{"ip":"169.254.1.1"}]}}`))))
	f.awaitEvent("AgentConflict", "169.254.1.1")
	f.delete(h["agent1"])
	h["agent1"] = f.awaitSuccessor(h["agent1"])
	delete(h, "agent2")
	f.awaitNames("field", h)
	f.awaitSaid("list", "agent2  Ready,NoDNSName")
}

func (f *fleet) allowOneDown(name string) {
	f.t.Helper()
	budget := &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: name},
		Spec:       policyv1.PodDisruptionBudgetSpec{Selector: appSelector("agent"), MaxUnavailable: new(intstr.FromInt32(1))},
	}
	f.create(budget)
	f.await(func() error {
		return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(budget), budget), equal("observed", budget.Status.ObservedGeneration, 1))
	})
}

func TestABudgetThatWaitingPodsUseUpIsExplained(t *testing.T) {
	const agents = "agents: [name: placed, {name: homeless, nodeSelector: {radio: y}}]"
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(agents)
	f.deploy(2)
	f.awaitImage("v1", 1)
	f.awaitWaiting(1)
	f.allowOneDown("one")
	f.change(debugged + agents)
	f.awaitEvent("RolloutBlocked", "wait", "count")
	f.awaitSaid("list", "placed  Ready,EvictionRefused")
	f.awaitSaid("explain placed", "EvictionRefused: ")
	f.awaitSaid("check", "Fail  Conditions  plant/field  EvictionRefused, placed:")
}

func TestARefusedEvictionIsNotAuditedAsOne(t *testing.T) {
	f, before := startFive(t, fiveWith("", ""))
	s := f.schedulers[0]
	f.allowOneDown("one")
	f.allowOneDown("two")
	f.change(fiveWith("", "params: {edited: yes}"))
	f.await(func() error {
		return equal("refused", s.count("create", "pods/eviction", http.StatusInternalServerError) > 0, true)
	})
	f.delete(before["agent3"])
	f.awaitSuccessor(before["agent3"])
	f.remains(longQuiet, func() error { return equal("AgentEvicted lines", len(s.Audit("AgentEvicted")), 0) })
}

func TestAnAgentThatHasLongHadNoHolderSaysWhy(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config(f.pool("agents: [name: first, name: second, {name: 'radio{1..2}', nodeSelector: {radio: y}}]")))
	s := f.leadServing()
	f.deploy(1)
	f.awaitEvent("AgentWaiting", "No pod holds radio1 and radio2", "radio=y")
	f.awaitEvent("AgentWaiting", "No pod holds second", "1 replica for 4 agents")
	s.awaitCondition("NoPlace", 1)
	s.awaitCondition("NoPod", 1)
	f.awaitSaid("check", "Warn  Conditions  plant/field  NoPlace: No pod holds radio1 and radio2", "Warn  Conditions  plant/field  NoPod: No pod holds second")
	f.awaitSaid("list", "! Warning: pool plant/field: NoPlace")

	f.create(cluster.Node("b", 5, "radio=y"))
	f.kubectl("scale", "deployment/agent", "--replicas=4")
	s.awaitCondition("NoPlace", 0)
	s.awaitCondition("NoPod", 0)
	f.awaitSaid("check", "OK  Conditions")
}

func TestLostHardwareCountsFromTheStartOfLeadership(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	first := f.run(onePort, noElection)
	f.deploy(1)
	f.awaitImage("v1", 1)
	first.kill()
	f.editNode("a", func(node *corev1.Node) { delete(node.Labels, "rs232") })
	f.leadServing().awaitCondition("HardwareLost", 1)
	f.awaitSaid("list", "only  Ready,HardwareLost")
	f.awaitSaid("check", "Fail  Conditions  plant/field  HardwareLost, only:")
}

// Package cli goes through every cause in memory. This is for the wiring between the surfaces.
func TestOneProblemReachesEverySurfaceAndLeavesIt(t *testing.T) {
	const pool = "update: {strategy: OnDelete}\nagents: [{name: a, params: {level: %s}}]"
	f := newResourceFleet(t)
	f.create(cluster.Node("n", 5))
	f.apply(f.agentPool(fmt.Sprintf(pool, "info")))
	f.write(cluster.Config(f.tenants("")))
	s := f.leadServing()
	f.deploy(1)
	f.awaitImage("v1", 1)
	awaitInStatus := func(want ...string) {
		t.Helper()
		f.await(func() error {
			var causes []string
			for _, problem := range f.poolStatus().Problems {
				causes = append(causes, problem.Cause)
			}
			return equal("the causes in the status", causes, want)
		})
	}

	f.apply(f.agentPool(fmt.Sprintf(pool, "debug")))
	f.awaitEvent("RolloutBlocked", "It is not evicted")
	s.awaitCondition("NotEvicted", 1)
	awaitInStatus("NotEvicted")
	f.awaitSaid("list", "a  Ready,NotEvicted")
	f.awaitSaid("explain a", "NotEvicted: The pod is not evicted")
	f.awaitSaid("check", "Fail  Conditions  plant/field  NotEvicted, a:")

	f.apply(f.agentPool(fmt.Sprintf(pool, "info")))
	s.awaitCondition("NotEvicted", 0)
	awaitInStatus()
	f.awaitSaid("check", "OK  Conditions")
	f.awaitSaid("list", "a  Ready  POD")
	f.must(equal("whether explain still says it", strings.Contains(f.agents(f.onFile("explain a")...), "NotEvicted"), false))
}

func TestNobodyIsEvictedWhoseSuccessorsLeaseWouldBeRefused(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	f.run(oneAgent)
	f.deploy(1)
	before := f.awaitImage("v1", 1)
	f.change(debugged + oneAgent) // this makes the Lease with the pool's record
	holder := f.awaitSuccessor(before["only"])
	lift := f.exhaust(f.system, f.agentLease("probe"), "count/leases.coordination.k8s.io")
	f.change(onePort)
	f.awaitEvent("RolloutBlocked", "its successor would need a new Lease", "exceeded quota")
	f.must(equal("the holder is Ready", isReady(f.pod(holder.Name)), true))
	lift()
	f.awaitSuccessor(holder)
}

func TestAHolderThatCannotEndDoesNotHideWhyAnotherAgentWaits(t *testing.T) {
	f, before := startThreePinned(t, "")
	f.cutOff(before["a3"])
	f.kubectl("cordon", "n1", "n2")
	f.kubectl("scale", "deployment/agent", "--replicas=0")
	f.awaitHolders(0)
	f.kubectl("scale", "deployment/agent", "--replicas=1")
	f.awaitSaid("explain "+f.awaitWaiting(1)[0].Name, "The scheduler says")
}

// Each node has room for one pod, by its host port. The dead node's pod is forced out while a handover is under way, so
// that its ReplicaSet's replacement and the new revision's pod both want the room that the handover frees.
func TestARolloutOfHostPortPodsEndsAlthoughANodeDies(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("n1", 5), cluster.Node("n2", 5), cluster.Node("n3", 5))
	f.run("agents: [name: 'a{1..3}']")
	f.deploy(3, func(template *corev1.PodTemplateSpec) {
		template.Spec.Containers[0].Ports = []corev1.ContainerPort{{ContainerPort: 502, HostPort: 502}}
	})
	before := f.awaitImage("v1", 3)
	f.cutOff(before["a1"])
	f.awaitWaiting(1)
	thaw := f.Kubelets.Freeze(before["a3"])
	f.setImage("v2")
	f.awaitEvictions(1)
	f.must(f.Objects.Delete(f.ctx, before["a1"], client.GracePeriodSeconds(0)))
	f.awaitWaiting(3)
	thaw()
	f.wantQuiet(f.awaitImage("v2", 2), 2)
	f.must(equal("reports", f.schedulers[0].Audit("RolloutBlocked"), nil))
}

func TestConditionsComeBackWhenTheirLeaseIsDeleted(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	f.run(onePort)
	f.deploy(1)
	f.awaitImage("v1", 1)
	f.editNode("a", func(node *corev1.Node) { delete(node.Labels, "rs232") })
	f.awaitSaid("list", "only  Ready,HardwareLost")
	f.must(f.Client.CoordinationV1().Leases(f.system).Delete(f.ctx, "status."+f.ns+".field", metav1.DeleteOptions{}))
	f.awaitSaid("list", "only  Ready,HardwareLost")
}

func TestARefusalIsNoLongerGivenOnceNoPodTriesTheAgent(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config(f.pool(oneAgent)))
	s := f.leadServing()
	f.awaitSaid("check", "OK  Conditions")
	lift := f.exhaust(f.system, f.agentLease("probe"), "count/leases.coordination.k8s.io")
	pod := cluster.Pod(f.ns, "refused", "agent")
	f.create(pod)
	s.awaitCondition("WriteRefused", 1)
	f.delete(pod)
	lift()
	s.awaitCondition("WriteRefused", 0)
}

func TestEveryWaitingPodSaysWhyAlthoughItsFirstWriteHasFailed(t *testing.T) {
	for name, flags := range map[string][]string{"by default": nil, "with asynchronous calls": {"--feature-gates=SchedulerAsyncAPICalls=true"}} {
		t.Run(name, func(t *testing.T) {
			f := newFleet(t)
			f.create(cluster.Node("a", 10))
			s := f.run(`agents: [name: only]`, flags...)
			f.deploy(1)
			f.awaitHolders(1)
			var written sync.Map
			s.SetHook(func(c *proxy.Call) {
				if !c.Is("patch", "pods/status") {
					c.Forward()
				} else if _, isRetry := written.LoadOrStore(c.Name, true); isRetry {
					c.Forward()
				} else {
					c.Fail(http.StatusGatewayTimeout) // kube-scheduler does not repeat a write after this
				}
			})
			f.scaleTo("deployment/agent", 5)
			f.awaitWaiting(4, "pool field: no agent is free")
		})
	}
}
