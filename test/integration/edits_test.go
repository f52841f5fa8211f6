package integration

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// These edits are valid, and would do harm if they were taken at their word.

func (f *fleet) setReady(pod *corev1.Pod, ready bool) {
	f.t.Helper()
	f.setStatus(pod, corev1.PodStatus{Conditions: cluster.Readiness(ready)})
}

func TestAParamThatCrashesItsHolderCostsOneAgent(t *testing.T) {
	f, before := startFive(t, fiveWith("", ""))
	f.editDeployment(func(d *appsv1.Deployment) { d.Spec.MinReadySeconds = 30 })
	f.await(func() error {
		var sets appsv1.ReplicaSetList
		f.must(f.Objects.List(f.ctx, &sets, client.InNamespace(f.ns)))
		return equal("minReadySeconds", sets.Items[0].Spec.MinReadySeconds, 30)
	})
	f.change(unpaced + fiveWith("bad: yes", ""))
	first := f.awaitSuccessor(before["agent1"])
	f.remains(longQuiet, func() error { return equal("evictions", f.evictions(), 1) })
	f.setReady(first, false)
	f.wantQuiet(before, 1, "agent1")

	f.change(fiveWith("", ""))
	f.awaitSuccessor(first)
	f.wantQuiet(before, 2, "agent1")
}

func TestAnUpdatedHolderThatStopsBeingReadyCountsAgain(t *testing.T) {
	f, before := startFive(t, fiveWith("", ""))
	thaw := f.Kubelets.Freeze(before["agent2"])
	f.change(unpaced + fiveWith("bad: yes", ""))
	first := f.awaitSuccessor(before["agent1"])
	f.awaitEvictions(2)
	f.setReady(first, false)
	thaw()
	f.awaitSuccessor(before["agent2"])
	f.remains(longQuiet, func() error { return equal("evictions", f.evictions(), 2) })
	f.setReady(first, true)
	f.awaitParam("bad", "yes", 5)
}

func TestAFileCutAfterAgentsEvictsNobody(t *testing.T) {
	f, before := startFive(t, "deployment: agent\n"+fiveWith("", ""))
	f.change("deployment: agent\nagents:")
	f.awaitEvent("RolloutBlocked", "write agents: []")
	f.wantQuiet(before, 0)
	f.awaitReplicas(5)
	f.change("deployment: agent\nagents: []")
	f.awaitHolders(0)
}

func TestAMassRemovalWaitsAcrossARestart(t *testing.T) {
	const padded = "update: {removalDelay: %s}\nagents: [name: 'a{01..08}']"
	f := newFleet(t)
	f.create(cluster.Node("a", 20))
	s := f.run("agents: [name: 'a{1..8}']", noElection)
	f.deploy(8)
	before := f.awaitImage("v1", 8)
	warnings := ask[struct{ Warnings []string }](f, cluster.Config(f.pool("agents: [name: 'a{01..08}']")), "plan").Warnings
	f.must(contains(strings.Join(warnings, "\n"), "8 holders lose their names and are evicted after update.removalDelay, 10m0s"))

	f.change(fmt.Sprintf(padded, "10m"))
	first := f.awaitEvent("RolloutBlocked", "update.removalDelay holds them until")
	f.awaitRecord("field", `"removal"`)
	s.kill()
	s = f.lead(noElection)
	f.await(func() error { return equal("reports", len(s.Audit("RolloutBlocked")), 8) })
	_, until, _ := strings.Cut(first.Note, "until")
	f.must(contains(s.Audit("RolloutBlocked")[0].Note, until))
	f.wantQuiet(before, 0)

	f.change(fmt.Sprintf(padded, "1s"))
	f.awaitAgents("a01", "a02", "a03", "a04", "a05", "a06", "a07", "a08")
}

func TestANamedDeviceGoesToNoWildcardWhileItsAgentIsDisabled(t *testing.T) {
	const pool = `agents: [{name: press, disabled: %v, devices: [{name: port, label: tty/*, ids: [A]}]}, {name: meter, devices: [{name: port, label: tty/*}]}]`
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "tty/A=ftdi"))
	f.run(fmt.Sprintf(pool, true))
	f.deploy(2)
	f.awaitWaiting(2, "meter", "press")
	f.change(fmt.Sprintf(pool, false))
	f.awaitAgents("press")
	f.editNode("a", func(node *corev1.Node) { node.Labels["tty/B"] = "ftdi" })
	f.must(equal("devices", f.awaitHolders(2).deviceIDs("port"), map[string]string{"press": "A", "meter": "B"}))
}

func TestADeviceThatLoadsItsFirmwareIsNotLost(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "tpu=1a6e_089a"))
	f.run("hardwareLostAfter: 1s\nagents: [{name: only, devices: [{name: tpu, label: tpu, values: [1a6e_089a, 18d1_9302]}]}]")
	f.deploy(1)
	before := f.awaitImage("v1", 1)
	f.editNode("a", func(node *corev1.Node) { node.Labels["tpu"] = "18d1_9302" })
	f.remains(3*time.Second, func() error {
		return errors.Join(equal("evictions", f.evictions(), 0), equal("conflicts", len(f.events("AgentConflict")), 0))
	})
	f.wantReplaced(before)
	f.editNode("a", func(node *corev1.Node) { node.Labels["tpu"] = "0000_0000" })
	f.awaitEvictions(1)
}

func TestTheAdviceOnReplicasRestartsNobody(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20))
	manifest := f.config + ".deployment.yaml"
	save := func(replicas *int32) {
		d := cluster.Deployment(f.ns, "agent", 0)
		d.APIVersion, d.Kind, d.Spec.Replicas = "apps/v1", "Deployment", replicas
		data, err := yaml.Marshal(d)
		f.must(errors.Join(err, os.WriteFile(manifest, data, 0o600)))
	}
	save(new(int32(5)))
	f.kubectl("apply", "-f", manifest)
	f.run("deployment: agent\n" + fiveWith("", ""))
	before := f.awaitImage("v1", 5)
	f.must(contains(f.agents(f.onFile("check")...), "Warn  Replicas", "run kubectl apply set-last-applied -f MANIFEST before you next apply it"))

	save(nil)
	f.kubectl("apply", "set-last-applied", "-f", manifest)
	f.kubectl("apply", "-f", manifest)
	f.wantQuiet(before, 0)
	f.must(contains(f.agents(f.onFile("check")...), "OK  Replicas"))
}

func TestAnAgentThatWasDownBeforeAnEditUsesNoTurn(t *testing.T) {
	f, before := startFive(t, fiveWith("", ""))
	f.setReady(before["agent4"], false)
	f.Kubelets.NeverReady(func(pod *corev1.Pod) bool { return pod.Namespace == f.ns && agentOf(pod) == "agent4" })
	f.change(unpaced + fiveWith("edited: yes", ""))
	h := f.awaitParam("edited", "yes", 4)
	f.must(equal("agent4's param", f.awaitSuccessor(before["agent4"]).Annotations[assignment.ParamPrefix+"edited"], "yes"))
	f.must(equal("agent4 is Ready", h["agent4"] != nil && isReady(h["agent4"]), false))
}
