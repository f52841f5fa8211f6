package integration

import (
	"bytes"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

const onePort = `agents: [{name: only, devices: [{name: port, label: rs232}]}]`

func (f *fleet) agentLease(agent string) *coordinationv1.Lease {
	return &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: f.system, Name: "agent." + f.ns + ".field." + agent}}
}

func (f *fleet) deleteLeases() {
	f.t.Helper()
	f.must(f.Client.CoordinationV1().Leases(f.system).DeleteCollection(f.ctx, metav1.DeleteOptions{},
		metav1.ListOptions{LabelSelector: "agent-scheduler.io/lease in (agent,device)"}))
}

func (f *fleet) awaitLeaseNaming(agent string, pod *corev1.Pod) {
	f.t.Helper()
	f.await(func() error {
		lease := f.agentLease(agent)
		if err := f.Objects.Get(f.ctx, client.ObjectKeyFromObject(lease), lease); err != nil {
			return err
		}
		return contains(lease.Annotations["agent-scheduler.io/claim"], string(pod.UID))
	})
}

// rivals starts two active schedulers for one pool. They have different names, so
// that a test can say which of them takes a pod.
func (f *fleet) rivals(pool string) (left, right *scheduler) {
	f.t.Helper()
	f.create(cluster.Node("a", 5, "rs232=1"))
	f.declareProfiles("agent-scheduler-left", "agent-scheduler-right")
	start := func(name string) *scheduler {
		f.config += "." + name
		f.write(strings.Replace(cluster.Config(f.pool(pool)), "schedulerName: agent-scheduler", "schedulerName: agent-scheduler-"+name, 1))
		return f.lead(noElection)
	}
	return start("left"), start("right")
}

func (f *fleet) podFor(side, name string) *corev1.Pod {
	f.t.Helper()
	pod := cluster.Pod(f.ns, name, "agent")
	pod.Spec.SchedulerName += "-" + side
	f.create(pod)
	return pod
}

func TestRestartDisturbsNoHolder(t *testing.T) {
	f := newFleet(t)
	first := f.example("field")
	before := f.awaitHolders(10)
	first.kill()

	second := f.lead(noElection)
	f.create(cluster.Pod(f.ns, "spare", "agent"))
	f.awaitWaiting(1, "no agent is free")
	f.must(equal("versions of the holders", f.holders().each((*corev1.Pod).GetResourceVersion), before.each((*corev1.Pod).GetResourceVersion)))
	f.must(equal("writes for holders", slices.DeleteFunc(second.writes(), func(r proxy.Request) bool {
		return r.Name == "spare" || (!strings.HasPrefix(r.Resource, "pods") && !strings.HasPrefix(r.Name, "agent.") && !strings.HasPrefix(r.Name, "device."))
	}), nil))

	f.delete(before["agent9"])
	f.awaitSuccessor(before["agent9"])
	f.wantReplaced(before, "agent9")
}

func TestKillInTheMiddleOfAClaimLeaksNothing(t *testing.T) {
	t.Parallel()
	for _, step := range []struct{ verb, resource string }{{"patch", "pods"}, {"create", "leases"}, {"create", "pods/binding"}} {
		t.Run(step.resource, func(t *testing.T) {
			f := newFleet(t)
			f.create(cluster.Node("a", 5, "rs232=1"))
			first := f.run(onePort, noElection)
			late := first.stall(step.verb, step.resource)
			f.deploy(2)
			late.await()
			first.kill()

			f.lead(noElection)
			holder := f.awaitHolders(1)["only"]
			// The dead scheduler's request arrives after all.
			if status := late.finish(); status == http.StatusCreated {
				t.Errorf("the late %s succeeded", step.resource)
			}
			f.awaitWaiting(1)
			f.must(equal("holder", f.holders()["only"].Annotations, holder.Annotations))
		})
	}
}

func TestFailedWritesLeakNothing(t *testing.T) {
	t.Parallel()
	faults := map[string]proxy.Hook{
		"refused":    func(c *proxy.Call) { c.Fail(http.StatusInternalServerError) },
		"reply lost": (*proxy.Call).LoseReply,
	}
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			f := newFleet(t)
			f.create(cluster.Node("a", 5, "rs232=1"))
			s := f.run(onePort)
			f.deploy(2)
			holder := f.awaitHolders(1)["only"]
			for _, step := range []struct{ verb, resource string }{{"patch", "pods"}, {"update", "leases"}, {"create", "pods/binding"}} {
				injected, hook := once(step.verb, step.resource, fault)
				s.SetHook(hook)
				f.delete(holder)
				f.awaitClosed(injected)
				holder = f.awaitSuccessor(holder)
			}
			f.await(func() error { return equal("AgentAssigned lines", len(s.Audit("AgentAssigned")), 4) })
		})
	}
}

func TestABindingWhoseOutcomeIsUnknownKeepsItsAgent(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	s := f.run(onePort)
	first := cluster.Pod(f.ns, "first", "agent")
	stamp := s.stall("patch", "pods")
	f.create(first)
	stamp.await()
	f.create(cluster.Pod(f.ns, "second", "agent"))
	f.awaitEvent("FailedScheduling", "no agent is free")

	// The Binding succeeds, and neither its reply, a read nor the watch says so.
	defer s.StallWatches("pods")()
	var blind atomic.Bool
	s.SetHook(func(c *proxy.Call) {
		switch {
		case c.Is("create", "pods/binding") && c.Name == "first":
			blind.Store(true)
			c.LoseReply()
		case c.Is("get", "pods") && blind.CompareAndSwap(true, false):
			c.Fail(http.StatusInternalServerError)
		default:
			c.Forward()
		}
	})
	stamp.finish()
	f.awaitEvent("AgentConflict", "agent only is held by pod "+f.ns+"/first")
	f.must(equal("the second pod's node", f.pod("second").Spec.NodeName, ""))
}

func TestACacheIsNotTrustedToSayFree(t *testing.T) {
	f := newFleet(t)
	_, right := f.rivals(onePort)
	// The right one sees its pod, and then nothing of what the left one does.
	stamp := right.stall("patch", "pods")
	f.podFor("right", "late")
	stamp.await()
	defer right.StallWatches("pods")()
	defer right.StallWatches("leases")()
	f.podFor("left", "early")
	f.must(equal("holder", f.awaitHolders(1)["only"].Name, "early"))

	stamp.finish()
	f.awaitEvent("AgentConflict", "agent only is held by pod "+f.ns+"/early")
	f.must(equal("the late pod's node", f.pod("late").Spec.NodeName, ""))
}

func TestALiveTicketIsVoidedBeforeItIsReplaced(t *testing.T) {
	t.Parallel()
	for name, deleteLeases := range map[string]bool{"in a Lease": false, "in a deleted Lease": true} {
		t.Run(name, func(t *testing.T) {
			f := newFleet(t)
			left, _ := f.rivals(`agents: [{name: only}, {name: witness, priority: 1}]`)
			witness := f.podFor("right", "witness")
			f.awaitAgents("witness")
			f.await(func() error { return equal("AgentAssigned lines", len(left.Audit("AgentAssigned")), 1) })
			paused := left.stall("create", "pods/binding")
			f.podFor("left", "paused")
			paused.await()
			if deleteLeases {
				// Only the right one can rebuild the witness's Lease, so by then it has seen both go.
				defer left.StallWatches("leases")()
				f.must(f.Objects.Delete(f.ctx, f.agentLease("only")))
				f.must(f.Objects.Delete(f.ctx, f.agentLease("witness")))
				f.awaitLeaseNaming("witness", witness)
			}

			f.podFor("right", "rival")
			f.must(equal("holder", f.awaitHolders(2)["only"].Name, "rival"))
			f.must(equal("the paused Binding's answer", paused.finish(), http.StatusConflict))
			f.must(equal("the paused pod's node", f.pod("paused").Spec.NodeName, ""))
		})
	}
}

func TestAVoidThatChangesNothingDoesNotCount(t *testing.T) {
	f := newFleet(t)
	left, right := f.rivals(onePort)
	paused := left.stall("create", "pods/binding")
	f.podFor("left", "paused")
	paused.await()

	// As if an admission webhook dropped the annotation.
	right.SetHook(func(c *proxy.Call) {
		if c.Is("patch", "pods") && c.Name == "paused" {
			c.Body = []byte("{}")
		}
		c.Forward()
	})
	f.podFor("right", "rival")
	f.awaitEvent("FailedScheduling", "changed nothing")
	f.must(equal("the paused Binding's answer", paused.finish(), http.StatusCreated))
	f.must(equal("holder", f.awaitHolders(1)["only"].Name, "paused"))
	f.awaitWaiting(1, "no agent is free")
}

func TestATicketForTheSamePodIsNotTakenForOurOwn(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	left := f.run(onePort, noElection)
	paused := left.stall("create", "pods/binding")
	f.create(cluster.Pod(f.ns, "shared", "agent"))
	paused.await()

	// The second scheduler's stamp changes nothing, so it gets the very same version.
	second, hook := f.stall("create", "pods/binding")
	f.start(hook, noElection)
	second.await()
	f.must(equal("the first Binding's answer", paused.finish(), http.StatusConflict))
	second.finish()
	f.awaitLeaseNaming("only", f.awaitHolders(1)["only"])
}

func TestALeftoverStampProvesNothing(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	f.run(onePort)
	stamped := cluster.Pod(f.ns, "stamped", "agent")
	stamped.Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "wait"}}
	stamped.Annotations = map[string]string{assignment.AgentKey: "only", assignment.PoolKey: "field", assignment.EpochKey: "1"}
	f.create(stamped, cluster.Pod(f.ns, "honest", "agent"))
	f.must(equal("holder", f.awaitHolders(1)["only"].Name, "honest"))

	edit(f, stamped, func(pod *corev1.Pod) { pod.Spec.SchedulingGates = nil })
	f.awaitWaiting(1, "no agent is free")
}

func TestAnUpdateDoesNotBringBackADeletedLease(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	s := f.run(`agents: [{name: only}]`)
	f.deploy(1)
	old := f.awaitHolders(1)["only"]
	swap := s.stall("update", "leases")
	f.delete(old)
	swap.await()
	f.deleteLeases()
	f.must(equal("the update's answer", swap.finish(), http.StatusConflict))
	f.awaitLeaseNaming("only", f.awaitSuccessor(old))
}

func TestLeasesAreRebuilt(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	s := f.run(onePort, noElection)
	f.deploy(2)
	before := f.awaitHolders(1)

	f.deleteLeases()
	f.awaitLeaseNaming("only", before["only"])
	edit(f, f.agentLease("only"), func(lease *coordinationv1.Lease) { lease.Annotations["agent-scheduler.io/claim"] = "{" })
	f.awaitLeaseNaming("only", before["only"])
	s.kill()
	f.deleteLeases()
	f.lead(noElection)
	f.awaitLeaseNaming("only", before["only"])
	f.await(func() error {
		devices, err := f.Client.CoordinationV1().Leases(f.system).List(f.ctx, metav1.ListOptions{LabelSelector: "agent-scheduler.io/lease=device"})
		return errors.Join(err, equal("device Leases", len(devices.Items), 1))
	})
	f.wantReplaced(before)

	f.delete(before["only"])
	f.awaitSuccessor(before["only"])
}

func TestANewLeaseStartsAboveTheEpochThatAPodShows(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	s := f.run(`agents: [{name: only}]`, noElection)
	f.create(cluster.Pod(f.ns, "first", "agent"))
	backup := f.awaitHolders(1)["only"]
	s.kill()
	f.must(f.Objects.Delete(f.ctx, backup, client.GracePeriodSeconds(0)))
	f.deleteLeases()

	// A restore, from a cluster whose clock was a year ahead.
	restored := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "restored", Labels: backup.Labels, Annotations: backup.Annotations}, Spec: backup.Spec}
	restored.Annotations[assignment.EpochKey] = strconv.FormatInt(time.Now().AddDate(1, 0, 0).UnixMilli(), 10)
	f.restore(restored)
	f.create(cluster.Pod(f.ns, "spare", "agent"))
	f.lead(noElection)
	f.awaitWaiting(1, "no agent is free")
	f.delete(restored)
	if next := f.awaitSuccessor(restored); epochOf(next) <= epochOf(restored) {
		t.Errorf("the epoch went from %d to %d", epochOf(restored), epochOf(next))
	}
}

func TestAnImpostorIsReported(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	f.run(onePort)
	f.deploy(1)
	holder := f.awaitHolders(1)["only"]
	impostor := cluster.Pod(f.ns, "impostor", "agent")
	impostor.Labels[invariant.ExemptKey], impostor.Annotations, impostor.Spec.NodeName = "true", holder.Annotations, "a"
	f.restore(impostor)
	event := f.awaitEvent("AgentConflict", "claims agent only, which belongs to pod "+f.ns+"/"+holder.Name)
	f.must(equal("the event's pod", event.Regarding.Name, "impostor"))
	f.awaitLeaseNaming("only", holder)
}

func TestALeaseFromAnEarlierAttemptIsNotALeak(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"), cluster.Node("b", 5))
	s := f.run(`agents: [{name: serial, devices: [{name: port, label: rs232}]}, {name: plain}]`)
	cordon := func(on bool) { f.editNode("a", func(node *corev1.Node) { node.Spec.Unschedulable = on }) }
	s.SetHook(func(c *proxy.Call) {
		if c.Is("create", "pods/binding") && bytes.Contains(c.Body, []byte("\x1a\x01a")) { // the target's name, in protobuf
			c.Fail(http.StatusInternalServerError)
		} else {
			c.Forward()
		}
	})
	first := cluster.Pod(f.ns, "first", "agent")
	f.create(first)
	f.awaitLeaseNaming("serial", first)
	cordon(true)
	f.awaitAgents("plain")

	// The Leases of serial and of its port still name a pod that runs.
	s.SetHook(nil)
	cordon(false)
	f.create(cluster.Pod(f.ns, "second", "agent"))
	f.must(equal("holder", f.awaitAgents("plain", "serial")["serial"].Name, "second"))
}

func TestTwoActiveSchedulersPlaceEachAgentOnce(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 40), cluster.Node("b", 40))
	f.run(`agents: [{name: "agent{1..20}"}]`, noElection)
	f.lead(noElection)
	f.deploy(30)
	for _, pod := range f.awaitHolders(20) {
		f.delete(pod)
	}
	f.awaitHolders(20)
}

func TestTheNominatedNodePatchIsSurvived(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 10, "rs232=1"))
	s := f.run(`agents: [{name: "agent{1..5}"}]`, "--feature-gates=NominatedNodeNameForExpectation=true")
	f.deploy(5)
	f.awaitHolders(5)
	if s.count("patch", "pods", http.StatusConflict) == 0 {
		t.Error("no stamp found its pod changed, so the test shows nothing")
	}
}
