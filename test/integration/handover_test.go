package integration

import (
	"errors"
	"fmt"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

const (
	tty      = "tty.agent-scheduler.io/"
	oneMeter = "agents: [{name: meter, devices: [{name: port, label: " + tty + "*}]}]"
	retryKey = "agent-scheduler.io/retry"
)

func claiming(template *corev1.PodTemplateSpec) { cluster.ClaimDevices(&template.Spec) }

// fakeDaemons makes it look as if agent-devices ran on those nodes.
func (f *fleet) fakeDaemons(nodes ...string) {
	f.t.Helper()
	f.createShared(cluster.DeviceClass())
	f.afterwards(f.deleteSlots)
	for _, node := range nodes {
		f.must(f.FakeDaemon(f.ctx, node))
	}
}

func (f *fleet) deleteSlots() {
	f.must(f.Objects.DeleteAllOf(f.ctx, &resourcev1.ResourceSlice{}, client.MatchingFields{resourcev1.ResourceSliceSelectorDriver: cluster.Driver}))
}

func TestCheckAndExplainKnowWhatKeepsADeviceFromItsContainer(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(oneMeter)
	f.deploy(1)
	f.awaitSaid("explain meter", "has never run agent-devices")
	f.awaitSaid("check", "agent-devices is not installed", "it lacks the claim; add resourceClaims")

	f.editNode("a", func(node *corev1.Node) { node.Labels[tty+"A1"] = "ftdi_sio" })
	f.awaitHolders(1)
	f.awaitSaid("explain meter", "NoDeviceClaim", "it lacks the claim")
	f.clear()

	f.create(cluster.Node("a", 5, tty+"A1=ftdi_sio"))
	f.fakeDaemons()
	f.deploy(1, claiming)
	f.awaitWaiting(1, "has no agent-devices running")
	f.awaitSaid("explain meter", "NoDaemon")
	f.awaitSaid("check", "a has no agent-devices running")

	f.must(f.Report(f.ctx, "a", `{"noSlots": "containerd 1.6.20 has no CDI"}`))
	f.awaitSaid("explain meter", "NoCDI", "containerd 1.6.20 has no CDI")
	f.awaitSaid("check", "a cannot hand devices to containers, since containerd 1.6.20 has no CDI")

	// A report outlives its daemon, and the kubelet removes the slots.
	f.must(f.Report(f.ctx, "a", "{}"))
	f.awaitSaid("explain meter", "NoDaemon")
	f.must(f.FakeDaemon(f.ctx, "a"))
	f.awaitHolders(1)
	f.awaitSaid("check", "agent-devices hands devices over on 1 node")

	template := &resourcev1.ResourceClaimTemplate{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: cluster.Daemon}}
	f.must(f.Objects.Delete(f.ctx, template))
	f.await(func() error { return f.Objects.Get(f.ctx, client.ObjectKeyFromObject(template), template) })
	f.must(equal("the template's owner", template.OwnerReferences[0].Name, cluster.Driver))
}

func TestPodsWithTheClaimAvoidADeadDaemonAndWaitInOneQueue(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("dead", 50), cluster.Node("live", 5))
	f.fakeDaemons("live")
	f.must(f.Report(f.ctx, "dead", "{}"))
	f.run(`agents: [{name: "agent{1..3}"}]`)
	f.deploy(15, claiming)
	h := f.awaitHolders(3)
	f.must(equal("nodes", h.nodes(), map[string]string{"agent1": "live", "agent2": "live", "agent3": "live"}))
	f.awaitWaiting(12, "no agent is free")

	// Each spare that was tried would now be told that the daemon is missing.
	f.deleteSlots()
	f.awaitSaid("check", "no agent-devices running")
	f.delete(h["agent1"])
	tried := func() (count int) {
		for _, pod := range f.unbound() {
			if contains(whyPending(pod), "no agent-devices running") == nil {
				count++
			}
		}
		return count
	}
	f.await(func() error { return equal("some pod has been tried", tried() > 0, true) })
	f.remains(quiet, func() error {
		return equal("at most the first spare and the new pod have been tried", tried() <= 2, true)
	})
	f.must(f.FakeDaemon(f.ctx, "live"))
	f.awaitHolders(3)
}

func TestTheLeaderActsOnTheDaemonsReport(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, tty+"A1=ftdi_sio"))
	f.fakeDaemons("a")
	f.run(oneMeter)
	f.deploy(1, claiming, func(template *corev1.PodTemplateSpec) {
		template.Annotations = map[string]string{cluster.StartDelayKey: "24h"}
	})
	boundBut := func(old types.UID) (bound *corev1.Pod) {
		f.await(func() error {
			for _, bound = range f.pods() {
				if bound.Spec.NodeName != "" && bound.UID != old {
					return nil
				}
			}
			return errors.New("no new pod is bound")
		})
		return bound
	}
	pod := boundBut("")
	retry := fmt.Sprint(time.Now().Add(time.Second).UnixMilli())
	f.must(f.Report(f.ctx, "a", `{"retry": `+retry+`}`))
	f.await(func() error { return equal("the pod's annotation", f.pod(pod.Name).Annotations[retryKey], retry) })

	running := corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(time.Now().Add(-time.Hour))}}
	f.setStatus(pod, corev1.PodStatus{Phase: corev1.PodRunning, Conditions: cluster.Readiness(true), ContainerStatuses: []corev1.ContainerStatus{{Name: "agent", State: running}}})
	f.must(f.Report(f.ctx, "a", fmt.Sprintf(`{"replugged": {%q: {"label": "%sA1", "since": %d}}}`, pod.UID, tty, time.Now().Unix())))
	f.awaitEvent("AgentEvicted", "has been plugged in again")
	f.must(equal("the successor's agent", agentOf(boundBut(pod.UID)), "meter"))
}

func TestAForgedPodGetsNoLeaseForADeviceThatItsAgentMayNotHave(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, tty+"A1=ftdi_sio", tty+"B2=ftdi_sio"))
	f.run(`agents: [{name: "meter{1..2}", devices: [{name: port, label: ` + tty + `*, ids: [A1]}]}]`)
	for agent, id := range map[string]string{"meter1": "A1", "meter2": "B2"} {
		pod := cluster.Pod(f.ns, agent, "agent")
		pod.Spec.NodeName, pod.Labels[invariant.ExemptKey] = "a", "true"
		pod.Annotations = assignment.Assignment{
			Agent: agent, Pool: "field", Node: "a", Devices: map[string][]assignment.Device{"port": {{Label: tty + id, ID: id, Value: "ftdi_sio"}}},
		}.Annotations()
		pod.Annotations[assignment.EpochKey] = "7"
		f.restore(pod)
	}
	leased := func() error {
		var list coordinationv1.LeaseList
		err := f.Objects.List(f.ctx, &list, client.InNamespace(f.system), client.HasLabels{"agent-scheduler.io/lease"})
		var pods []string
		for _, lease := range list.Items {
			if kind := lease.Labels["agent-scheduler.io/lease"]; kind == "agent" || kind == "device" {
				pods = append(pods, *lease.Spec.HolderIdentity)
			}
		}
		return errors.Join(err, equal("the pods that Leases name", pods, []string{f.ns + "/meter1", f.ns + "/meter1"}))
	}
	f.await(leased)
	f.remains(quiet, leased)
}

func TestALeaseIsRebuiltOnceTheHoldersNodeSuitsItsAgentAgain(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, tty+"A1=ftdi_sio", "hall=east"))
	s := f.run(`agents: [{name: meter, nodeSelector: {hall: east}, devices: [{name: port, label: `+tty+`*}]}]`, noElection)
	f.deploy(1)
	holder := f.awaitImage("v1", 1)["meter"]
	s.kill()
	f.deleteLeases()
	f.unlabel("a", "hall")
	f.lead(noElection)
	f.remains(quiet, func() error {
		lease := f.agentLease("meter")
		return equal("the Lease exists", f.Objects.Get(f.ctx, client.ObjectKeyFromObject(lease), lease) == nil, false)
	})
	f.label("a", "hall", "east")
	f.awaitLeaseNaming("meter", holder)
}

func TestAPodGivesUpTheSlotOfAnAttemptThatFailed(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.fakeDaemons("a")
	first := f.run(`agents: [{name: press, images: {agent: own}}]`, noElection)
	claimsLease := first.stall("create", "leases")
	f.deploy(1, claiming)
	claimsLease.await()
	first.kill()

	f.editNode("a", func(node *corev1.Node) { node.Spec.Unschedulable = true })
	f.create(cluster.Node("b", 5))
	f.must(f.FakeDaemon(f.ctx, "b"))
	f.lead(noElection)
	f.must(equal("nodes", f.awaitHolders(1).nodes(), map[string]string{"press": "b"}))
}
