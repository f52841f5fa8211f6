package integration

import (
	"fmt"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// In these tests every setting that guards a fleet has its default.

const heldByRemovalDelay = "update.removalDelay holds them until"

// awaitSpared waits until the latest scheduler has said of that many more holders that it spares them, and fails as soon as it evicts one.
func (f *fleet) awaitSpared(count int, why string, slip func()) {
	f.t.Helper()
	s := f.schedulers[len(f.schedulers)-1]
	reported := len(s.Audit("RolloutBlocked"))
	evicted := f.evictions()
	slip()
	f.await(func() error {
		f.must(equal("evictions", f.evictions(), evicted))
		spared := 0
		for _, report := range s.Audit("RolloutBlocked")[reported:] {
			spared += strings.Count(report.Note, why)
		}
		return equal("spared holders", spared, count)
	})
}

func TestASlipInTheNamesEvictsNobody(t *testing.T) {
	t.Parallel()
	const lines = "deployment: agent\nagents:\n- name: a1\n- name: a2\n- name: a3"
	for name, tt := range map[string]struct {
		before, slip     string
		holders, holding int
	}{
		"a range is cut to one":   {"deployment: agent\nagents: [name: 'a{1..8}']", "deployment: agent\nagents: [name: 'a{1..1}']", 8, 7},
		"a small range is padded": {"deployment: agent\nagents: [name: 'a{1..3}']", "deployment: agent\nagents: [name: 'a{01..03}']", 3, 3},
		"the file is cut":         {lines + "\n- name: a4\n- name: a5", lines, 5, 2},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFleet(t)
			f.create(cluster.Node("a", 20))
			f.run(tt.before)
			f.deploy(tt.holders)
			before := f.awaitImage("v1", tt.holders)
			f.awaitSpared(tt.holding, heldByRemovalDelay, func() { f.change(tt.slip) })
			f.wantQuiet(before, 0)
			f.change(tt.before)
			f.wantQuiet(before, 0)
		})
	}
}

func TestARolloutDoesNotFinishWhatASlipHasBegun(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20))
	f.run("agents: [name: 'a{1..3}']")
	f.deploy(3)
	before := f.awaitImage("v1", 3)
	f.change("agents: [name: 'a{01..04}']")
	f.editDeployment(func(d *appsv1.Deployment) {
		d.Spec.Template.Spec.Containers[0].Image = "v2"
		d.Spec.Strategy.RollingUpdate.MaxUnavailable = new(intstr.FromInt32(1))
	})
	f.await(func() error {
		return equal("holders that the Deployment has stopped", len(f.holders().replaced(before)) > 0, true)
	})
	f.remains(longQuiet, func() error { return equal("holders that have stopped", len(f.holders().replaced(before)), 1) })
	// Only the first of alike pods is tried again, so the other may still say what held before the holder had stopped.
	for _, pod := range f.awaitWaiting(2) {
		f.delete(pod)
	}
	f.awaitWaiting(2, "have lost their names")

	f.change("agents: [name: 'a{1..3}']")
	f.must(equal("agents", f.awaitImage("v2", 3).agents(), []string{"a1", "a2", "a3"}))
}

func TestOneRemovalIsPromptAndTheNextWaitsUntilItIsDisabled(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20))
	s := f.run("deployment: agent\nagents: [name: 'a{1..4}']", noElection)
	f.deploy(4)
	before := f.awaitImage("v1", 4)
	f.change("deployment: agent\nagents: [name: 'a{1..3}']")
	f.awaitReplicas(3)
	f.restart(s)
	f.awaitSpared(1, "disabled: true, or write agents: []", func() { f.change("deployment: agent\nagents: [name: 'a{1..2}']") })
	f.wantQuiet(before, 1, "a4")
	f.change("deployment: agent\nagents: [name: 'a{1..2}', {name: a3, disabled: true}]")
	f.awaitAgents("a1", "a2")
}

func TestAPruneOfFourAgentsEvictsNobody(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 20))
	f.apply(f.manyAgents(4), f.agentPool("deployment: agent"))
	f.runTenant("")
	f.deploy(0)
	before := f.awaitImage("v1", 4)
	f.awaitSpared(4, heldByRemovalDelay, func() { f.kubectl("delete", "agents", "--all") })
	f.apply(f.manyAgents(4))
	f.awaitStatus("AgentPool/field", "Ready", "4 of 4")
	f.wantQuiet(before, 0)
}

func TestATypoInAGrantEvictsNobody(t *testing.T) {
	t.Parallel()
	const grant = "tenants: [{namespaces: [%s], nodeSelector: {site: north}, devices: [tty/*]}]"
	for name, typo := range map[string][2]string{"namespace": {"plant", "plnat"}, "selector": {"north", "nroth"}, "devices": {"tty/", "ty/"}} {
		t.Run(name, func(t *testing.T) {
			f := newResourceFleet(t)
			f.create(cluster.Node("a", 5, "site=north", "tty/A=ftdi", "tty/B=ftdi", "tty/C=ftdi"))
			f.apply(f.agentPool("update: {removalDelay: 0s, maxUnavailable: 100%}\nagents: [{name: 'a{1..3}', devices: [{name: port, label: tty/*}]}]"))
			right := fmt.Sprintf(grant, f.ns)
			wrong := strings.Replace(right, typo[0], typo[1], 1)
			f.write(cluster.Config(right))
			s := f.lead(noElection)
			f.deploy(3)
			before := f.awaitImage("v1", 3)

			f.awaitSpared(3, "their removalDelay holds it until", func() { f.changeArgs(wrong) })
			f.must(equal("the event's type", f.awaitEvent("RolloutBlocked", "leave out more than one holder").Type, corev1.EventTypeWarning))
			f.restart(s)
			// Nothing new is given outside the grant meanwhile.
			f.delete(before["a1"])
			f.awaitWaiting(1)
			f.awaitAgents("a2", "a3")
			f.wantQuiet(before, 0, "a1")

			f.changeArgs(right)
			f.awaitImage("v1", 3)
			f.wantQuiet(before, 0, "a1")
			f.changeArgs("tenants: [{namespaces: [" + f.ns + "], removalDelay: 0s}]")
			f.awaitHolders(0)
		})
	}
}

// crash restarts a holder's container, which is Ready again before anybody has seen it down.
func (f *fleet) crash(pod *corev1.Pod) {
	f.t.Helper()
	running := corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.Now()}}
	f.setStatus(pod, corev1.PodStatus{
		Conditions:        cluster.Readiness(true),
		ContainerStatuses: []corev1.ContainerStatus{{Name: "agent", Ready: true, RestartCount: 1, State: running}},
	})
}

func TestAParamThatCrashesAReadyHolderDoesNotRollThroughTheFleet(t *testing.T) {
	t.Parallel()
	const pool = "defaults: {params: {baud: '%d'}}\nagents: [name: 'a{1..5}']"
	// The first holder crashes within its turn, or in that of the second.
	for _, victims := range [][]string{{"a1"}, {"a1", "a2"}} {
		t.Run(fmt.Sprint(len(victims)), func(t *testing.T) {
			f, before := startFive(t, fmt.Sprintf(pool, 9600))
			f.change(fmt.Sprintf(pool, 96000))
			first := f.awaitSuccessor(before["a1"])
			f.awaitParam("baud", "96000", len(victims))
			f.remains(5*time.Second, func() error { return equal("evictions", f.evictions(), len(victims)) })
			f.crash(first)
			f.remains(11*time.Second, func() error { return equal("evictions", f.evictions(), len(victims)) })
			f.awaitEvent("RolloutBlocked", "a1 has restarted with the edit")
			f.wantQuiet(before, len(victims), victims...)

			f.change(fmt.Sprintf(pool, 9600))
			f.awaitSuccessor(first)
		})
	}
}

func TestAHolderFollowsItsAdapterAfterTwoMinutes(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("old", 5, "tty/A=ftdi", "tty/B=ftdi"), cluster.Node("new", 5))
	f.run("agents: [{name: moved, devices: [{name: port, label: tty/A}]}, {name: unplugged, devices: [{name: port, label: tty/B}]}]")
	f.deploy(2)
	before := f.awaitImage("v1", 2)
	f.editNode("old", func(node *corev1.Node) {
		delete(node.Labels, "tty/A")
		delete(node.Labels, "tty/B")
	})
	f.editNode("new", func(node *corev1.Node) { node.Labels["tty/A"] = "ftdi" })
	f.remains(100*time.Second, func() error { return equal("evictions", f.evictions(), 0) })
	f.must(equal("its node", f.awaitSuccessor(before["moved"]).Spec.NodeName, "new"))
	f.awaitEvent("AgentConflict", "unplugged has lost its hardware", "nowhere to run")
	f.wantQuiet(before, 1, "moved")
}

func TestTheLabelOfANodeParamWithNoDefaultIsNeeded(t *testing.T) {
	const pool = "hardwareLostAfter: 1s\ndefaults: {nodeParams: {rack: site/rack}}\nagents: [name: strict, {name: lenient, params: {rack: none}}]"
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(pool)
	f.deploy(2)
	f.await(func() error { return equal("holders", f.holders()["lenient"] != nil, true) })
	f.remains(quiet, func() error { return equal("agents", f.holders().agents(), []string{"lenient"}) })
	f.awaitWaiting(1, "strict", "the label site/rack")

	f.editNode("a", func(node *corev1.Node) { node.Labels["site/rack"] = "7" })
	before := f.awaitImage("v1", 2)
	f.must(equal("its rack", before["strict"].Annotations[assignment.ParamPrefix+"rack"], "7"))

	f.create(cluster.Node("b", 5, "site/rack=8"))
	f.editNode("a", func(node *corev1.Node) { delete(node.Labels, "site/rack") })
	f.remains(3*time.Second, func() error { return equal("evictions", f.evictions(), 0) })
	f.delete(before["strict"])
	f.must(equal("its next node", f.awaitSuccessor(before["strict"]).Spec.NodeName, "b"))
}
