package integration

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"syscall"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// anyAdapter has more agents than pods, so that a successor could take another agent, and more adapters than one needs.
const anyAdapter = `
dns: {publishNotReady: true}
agents:
- {name: press, priority: 1, devices: [{name: port, label: tty.agent-scheduler.io/*}], service: {ports: [{port: 502}]}}
- {name: reserve}
`

func borrowing(agent string, changes ...templateChange) templateChange {
	return func(template *corev1.PodTemplateSpec) {
		template.Labels = nil
		template.Annotations = map[string]string{assignment.BorrowKey: agent}
		for _, change := range changes {
			change(template)
		}
	}
}

func evenIfDisabled(template *corev1.PodTemplateSpec) {
	template.Annotations[assignment.BorrowDisabledKey] = "true"
}

func adapterOf(pod *corev1.Pod) string {
	return pod.Spec.NodeName + "/" + pod.Annotations[assignment.DeviceIDPrefix+"port"]
}

// awaitBorrower waits until the agent of that holder is a Job's pod's.
func (f *fleet) awaitBorrower(holder *corev1.Pod) (borrower *corev1.Pod) {
	f.t.Helper()
	f.await(func() error {
		borrower = f.holders()[agentOf(holder)]
		return equal("it is borrowed", borrower != nil && borrower.UID != holder.UID && borrower.Labels[batchv1.JobNameLabel] != "" && isReady(borrower), true)
	})
	return borrower
}

func startWithAdapters(f *fleet, flags ...string) (holder *corev1.Pod) {
	f.freeingAddresses()
	f.create(f.withLabels(f.nodeWithKubeletAPI("a"), "A1", "A2"), cluster.Node("b", 9, "tty.agent-scheduler.io/B1=ftdi"))
	f.install(cluster.Config(f.pool(anyAdapter)))
	f.kubectl("cordon", "b")
	f.run(anyAdapter, flags...)
	f.deploy(1)
	holder = f.awaitImage("v1", 1)["press"]
	f.kubectl("uncordon", "b")
	return holder
}

func (*fleet) withLabels(node *corev1.Node, adapters ...string) *corev1.Node {
	for _, id := range adapters {
		node.Labels["tty.agent-scheduler.io/"+id] = "ftdi"
	}
	return node
}

func TestABorrowerGetsTheHoldersDeviceAndGivesItBack(t *testing.T) {
	f := newFleet(t)
	holder := startWithAdapters(f)
	f.runJob("flash", borrowing("field/press"))
	borrower := f.awaitBorrower(holder)
	f.must(errors.Join(equal("the adapter", adapterOf(borrower), adapterOf(holder)), equal("the request", borrower.Annotations[assignment.BorrowKey], "field/press")))
	f.awaitEvent("AgentEvicted", "asks to borrow press")
	f.awaitWaiting(1, "this pod takes press once")
	f.awaitNames("field", holders{})
	f.awaitSaid("list", "Borrowed")
	f.awaitSaid("explain press", "Pod "+borrower.Name+" has borrowed it")

	// In its bootloader the device has another name.
	label := "tty.agent-scheduler.io/" + holder.Annotations[assignment.DeviceIDPrefix+"port"]
	f.unlabel("a", label)
	f.change("hardwareLostAfter: 1s\nupdate: {minReady: 0s}" + strings.Replace(anyAdapter, "priority: 1", "priority: 1, params: {baud: fast}", 1))
	f.remains(2*quiet, func() error {
		now := f.holders()
		return errors.Join(equal("agents", now.agents(), []string{"press"}), equal("its labels", now["press"].Labels[assignment.ServiceKey], ""), equal("it runs", isReady(f.pod(borrower.Name)), true))
	})
	f.label("a", label, "ftdi")
	f.awaitNodeEditsSeen()

	f.setStatus(f.pod(borrower.Name), corev1.PodStatus{Phase: corev1.PodSucceeded})
	back := f.awaitSuccessor(borrower)
	f.must(equal("the adapter", adapterOf(back), adapterOf(holder)))
	f.awaitServiceTo("press", back)
	f.awaitSaid("history press", "Evicted (Borrowed)", "Completed")
}

func TestABorrowerThatCannotHaveItsAgentEvictsNobody(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 9))
	f.run("agents: [name: press, {name: resting, disabled: true}]")
	f.deploy(1)
	before := f.awaitImage("v1", 1)
	f.runJob("unknown", borrowing("prses"))
	f.runJob("disabled", borrowing("resting"))
	f.runJob("large", borrowing("press", func(template *corev1.PodTemplateSpec) {
		template.Spec.Containers[0].Resources.Requests[corev1.ResourceCPU] = resource.MustParse("900")
	}))
	loose := cluster.Pod(f.ns, "loose", "agent")
	loose.Annotations = map[string]string{assignment.BorrowKey: "press"}
	f.create(loose)
	f.await(func() error {
		var said string
		for _, pod := range f.unbound() {
			said += whyPending(pod)
		}
		return contains(said, `borrows "prses", and no pool`, "borrows resting, which is disabled", "only a Job's pod can borrow", "once its holder has been evicted")
	})
	f.awaitSaid("explain press", "asks to borrow press", "that pod could not take its place", "a has too little cpu")
	f.wantReplaced(before)

	f.runJob("insists", borrowing("resting", evenIfDisabled))
	f.awaitAgents("press", "resting")
	f.must(equal("evictions", len(f.events("AgentEvicted")), 0))
}

func TestALoanOutlastsARenameOfItsPoolAndTheLossOfItsLease(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 9))
	f.run("agents: [name: press]")
	f.deploy(1)
	f.runJob("flash", borrowing("press"))
	f.await(func() error { return equal("the Jobs", f.holders().jobs(), map[string]string{"press": "flash"}) })
	borrower := f.holders()["press"]
	f.changeArgs("pools:\n" + f.poolNamed("yard", "agent", "agents: [name: press]"))
	leases := f.Client.CoordinationV1().Leases(f.system)
	name := "agent." + f.ns + ".yard.press"
	for range 2 {
		f.await(func() error {
			lease, err := leases.Get(f.ctx, name, metav1.GetOptions{})
			return cmp.Or(err, contains(fmt.Sprint(lease.Annotations), `"borrowed":true`))
		})
		f.must(leases.Delete(f.ctx, name, metav1.DeleteOptions{}))
	}
	f.must(equal("the Jobs", f.holders().jobs(), map[string]string{"press": "flash"}))
	f.kubectl("delete", "job/flash")
	f.awaitSuccessor(borrower)
}

func TestABorrowerGetsARecordedVolumeAndAdoptsNone(t *testing.T) {
	f := withDisks(newFleet(t), true)
	f.create(cluster.Node("a", 9))
	f.run(ownData + "agents: [name: press, {name: unused, disabled: true}]")
	f.deploy(1, f.disk)
	holder := f.awaitImage("v1", 1)["press"]
	own := f.volumesOf(f.holders())

	f.runJob("repair", borrowing("press", f.disk))
	borrower := f.awaitBorrower(holder)
	f.must(equal("the borrower's volume", f.volumesOf(f.holders()), own))
	f.setStatus(borrower, corev1.PodStatus{Phase: corev1.PodFailed})
	f.kubectl("patch", "job/repair", "-p", `{"spec":{"suspend":true}}`)
	f.await(func() error { return equal("the Jobs", f.holders().jobs(), map[string]string{"press": ""}) })
	f.must(equal("the successor's volume", f.volumesOf(f.holders()), own))

	f.runJob("try", borrowing("unused", evenIfDisabled, f.disk))
	f.awaitAgents("press", "unused")
	f.remains(quiet, func() error { f.awaitOwners("field", own); return nil })
}

func TestABorrowerIsWokenByWhatItWaitsFor(t *testing.T) {
	for _, test := range []struct{ name, pool, why string }{
		{"its claim", ownData, "to be made"},
		{"what a stock filter lacks", "", "cannot borrow press"},
	} {
		t.Run(test.name, func(t *testing.T) {
			f := withDisks(newFleet(t), true)
			f.create(cluster.Node("a", 9))
			s := f.run(test.pool + "agents: [name: press]")
			if test.pool == ownData {
				f.deploy(1, f.disk)
				f.awaitOwners("field", f.volumesOf(f.awaitImage("v1", 1)))
				f.kubectl("scale", "deployment/agent", "--replicas=0")
				f.awaitPods(0)
			}
			resume := s.StallWatches("persistentvolumeclaims")
			f.runJob("flash", borrowing("press", f.disk))
			f.awaitWaiting(1, test.why)
			resume()
			f.awaitAgents("press")
		})
	}
}

func TestALoanLeavesAStatefulSetsClaimWithItsAgent(t *testing.T) {
	const pool = "agents: [{name: press%s}, {name: oven%s}]"
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 9))
	f.run(fmt.Sprintf(pool, "", ", disabled: true"))
	f.create(f.statefulSet(1))
	holder := f.awaitImage("v1", 1)["press"]
	f.change(fmt.Sprintf(pool, ", disabled: true", ", disabled: true"))
	f.awaitWaiting(1)
	f.runJob("flash", borrowing("press", evenIfDisabled))
	f.awaitBorrower(holder)
	f.kubectl("delete", "job/flash")
	f.awaitHolders(0)
	f.change(fmt.Sprintf(pool, ", disabled: true", ""))
	f.remains(quiet, func() error { return equal("holders", len(f.holders()), 0) })
	f.awaitWaiting(1, "has the data of press, which is disabled")
}

// endCommand reports a borrower's container as a kubelet would.
func (f *fleet) endCommand(pod *corev1.Pod, code int32) {
	f.t.Helper()
	ended := corev1.ContainerStatus{Name: "agent", State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: code}}}
	phase := corev1.PodFailed
	if code == 0 {
		phase = corev1.PodSucceeded
	}
	f.setStatus(f.pod(pod.Name), corev1.PodStatus{Phase: phase, ContainerStatuses: []corev1.ContainerStatus{ended}})
}

func TestTheAgentComesBackHoweverARunEnds(t *testing.T) {
	f := newFleet(t)
	holder := startWithAdapters(f)
	for _, test := range []struct {
		end          func(*cluster.Process, *corev1.Pod)
		status, said string
	}{
		{end: func(_ *cluster.Process, pod *corev1.Pod) { f.endCommand(pod, 0) }, status: "<nil>"},
		{end: func(_ *cluster.Process, pod *corev1.Pod) { f.endCommand(pod, 3) }, status: "exit status 3"},
		{end: func(_ *cluster.Process, pod *corev1.Pod) {
			// The disruption controller takes the condition back if it is old.
			evicted := corev1.PodCondition{Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue, Reason: "EvictionByEvictionAPI", LastTransitionTime: metav1.Now()}
			f.setStatus(f.pod(pod.Name), corev1.PodStatus{Conditions: []corev1.PodCondition{evicted}})
			f.endCommand(pod, 0)
		}, status: "exit status 1", said: "has not run to its end"},
		{end: func(run *cluster.Process, _ *corev1.Pod) { run.Signal(syscall.SIGINT) }, status: "exit status 130"},
		{end: func(*cluster.Process, *corev1.Pod) { f.kubectl("delete", "jobs", "--all") }, status: "exit status 1", said: "the Job has been deleted"},
	} {
		run := f.throughKubectl("run press --image flasher -- flash $(PORT)")
		borrower := f.awaitBorrower(holder)
		container := borrower.Spec.Containers[0]
		f.must(errors.Join(equal("the image", container.Image, "flasher"), equal("the command", container.Command, []string{"flash", "$$(PORT)"})))
		f.startContainer(borrower)
		f.await(func() error { return contains(run.Output(), borrower.Name+"/agent map[follow:[true]]") })
		test.end(run, borrower)
		f.must(errors.Join(contains(fmt.Sprint(run.Wait()), test.status), contains(run.Output(), test.said)))
		back := f.awaitSuccessor(borrower)
		f.must(errors.Join(equal("the adapter", adapterOf(back), adapterOf(holder)), equal("Jobs", f.kubectl("get", "jobs", "-o", "name"), "")))
		holder = back
	}

	run := f.throughKubectl("run press --image flsaher -- flash")
	borrower := f.awaitBorrower(holder)
	unpulled := corev1.ContainerStatus{Name: "agent", State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ImagePullBackOff"}}}
	f.setStatus(f.pod(borrower.Name), corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{unpulled}})
	f.must(errors.Join(contains(fmt.Sprint(run.Wait()), "exit status 1"), contains(run.Output(), "cannot start: ImagePullBackOff")))
	f.awaitSuccessor(borrower)
}

// killAtWrite kills the scheduler once it has made that many writes. Killed is closed then.
func (s *scheduler) killAtWrite(count int) (killed chan struct{}) {
	var mu sync.Mutex
	killed = make(chan struct{})
	s.ended = true
	s.SetHook(func(c *proxy.Call) {
		if !c.IsWrite() || strings.HasPrefix(c.Resource, "events") || c.DryRun {
			c.Forward()
			return
		}
		mu.Lock()
		defer mu.Unlock()
		if count == 0 {
			return
		}
		c.Forward()
		if c.Status < http.StatusBadRequest {
			count--
		}
		if count == 0 {
			s.Kill()
			close(killed)
		}
	})
	return killed
}

func TestALoanEndsWellWhereverTheSchedulerIsKilled(t *testing.T) {
	f := newFleet(t)
	holder := startWithAdapters(f, noElection)
	for writes, wasKilled := 1, true; wasKilled; writes++ {
		killed := f.schedulers[len(f.schedulers)-1].killAtWrite(writes)
		wasKilled = false
		revive := func() {
			select {
			case <-killed:
				killed = nil
				wasKilled = true
				f.lead(noElection)
			default:
			}
		}
		job := fmt.Sprint("flash-", writes)
		f.runJob(job, borrowing("press"))
		f.await(func() error { revive(); return equal("the Jobs", f.holders().jobs(), map[string]string{"press": job}) })
		f.must(equal("the borrower's adapter", adapterOf(f.holders()["press"]), adapterOf(holder)))
		f.kubectl("delete", "job/"+job)
		f.await(func() error {
			revive()
			back := f.holders()
			return errors.Join(equal("the Jobs", back.jobs(), map[string]string{"press": ""}), equal("it is Ready", back["press"] != nil && isReady(back["press"]), true))
		})
		f.must(equal("the successor's adapter", adapterOf(f.holders()["press"]), adapterOf(holder)))
		t.Logf("killed after write %d: %v", writes, wasKilled)
	}
}
