package integration

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// change edits the pool, and waits until the latest scheduler has loaded it.
func (f *fleet) change(pool string) {
	f.t.Helper()
	f.changeArgs(f.pool(pool))
}

func (f *fleet) changeArgs(args string) {
	f.t.Helper()
	s := f.schedulers[len(f.schedulers)-1]
	loads := 0
	f.await(func() error { loads = len(s.Audit("RosterLoaded")); return equal("started", loads > 0, true) })
	f.write(cluster.Config(args))
	f.await(func() error { return equal("loads", len(s.Audit("RosterLoaded")), loads+1) })
}

// unpaced is for a pool whose holders are replaced one after another, in a test that is not about update.minReady.
const unpaced = "update: {minReady: 0s}\n"

func (f *fleet) awaitParam(name, value string, count int) (h holders) {
	f.t.Helper()
	f.await(func() error {
		h = f.holders()
		got := 0
		for _, pod := range h {
			if isReady(pod) && pod.Annotations[assignment.ParamPrefix+name] == value {
				got++
			}
		}
		return equal("Ready holders with "+name+"="+value, got, count)
	})
	return h
}

func (f *fleet) awaitReplicas(want int32) {
	f.t.Helper()
	f.await(func() error {
		var d appsv1.Deployment
		return errors.Join(f.Objects.Get(f.ctx, client.ObjectKey{Namespace: f.ns, Name: "agent"}, &d),
			equal("replicas", *d.Spec.Replicas, want), equal("pods", len(f.pods()), int(want)))
	})
}

func fiveWith(defaults, third string) string {
	return fmt.Sprintf(`defaults: {params: {valueA: true, %s}}`+"\n"+`agents: [{name: "agent{1..5}"}, {name: agent3, %s}]`, defaults, third)
}

func startFive(t *testing.T, pool string) (*fleet, holders) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20))
	f.run(pool)
	f.deploy(5)
	return f, f.awaitImage("v1", 5)
}

func TestOnlyWhatDiffersIsReplaced(t *testing.T) {
	f, before := startFive(t, fiveWith("", ""))
	f.change(fiveWith("", "priority: 7, params: {valueA: false}"))
	f.awaitParam("valueA", "false", 1)
	f.wantQuiet(before, 1, "agent3")
	f.must(equal("pod", f.awaitEvent("AgentEvicted", "The params or device names of agent3 have changed").Regarding.Name, before["agent3"].Name))

	f.change(unpaced + fiveWith("level: debug", "params: {valueA: false}"))
	f.wantQuiet(f.awaitParam("level", "debug", 5), 6)
	f.must(equal("fewest Ready", f.fewestReady(5), 4))
}

func TestARollStopsAtAnAgentThatIsNotReadyAgain(t *testing.T) {
	f, before := startFive(t, "update: {maxUnavailable: 40%}\n"+fiveWith("", ""))
	thaw := f.Kubelets.Freeze(before["agent1"])
	f.Kubelets.Freeze(before["agent2"])
	f.change("update: {maxUnavailable: 40%, minReady: 0s}\n" + fiveWith("level: debug", ""))
	f.awaitWaiting(2)
	f.wantQuiet(before, 2, "agent1", "agent2")
	thaw()
	f.awaitParam("level", "debug", 4)
	f.must(equal("fewest Ready", f.fewestReady(5), 3))
}

func TestKillingTheLeaderInARollNeitherStallsItNorSpeedsItUp(t *testing.T) {
	f, before := startFive(t, fiveWith("", ""))
	leader := f.schedulers[0]
	standby := f.start(nil)
	thaw := f.Kubelets.Freeze(before["agent2"])
	f.change(unpaced + fiveWith("level: debug", ""))
	f.await(func() error { return equal("evictions", f.evictions(), 2) })

	// Nothing but the record now says that agent2 is down because of us.
	leader.kill()
	thaw()
	bind := standby.stall("create", "pods/binding")
	f.must(standby.AwaitLeading(f.ctx))
	bind.await()
	f.wantQuiet(before, 2, "agent1", "agent2")
	bind.finish()
	f.wantQuiet(f.awaitParam("level", "debug", 5), 5)
	f.must(equal("fewest Ready", f.fewestReady(5), 4))
}

func TestRemovingAnAgentInTheMiddle(t *testing.T) {
	t.Parallel()
	with, without := "deployment: agent\n"+fiveWith("", ""), "deployment: agent\n"+fiveWith("", "disabled: true")
	t.Run("plainly, and adding it back", func(t *testing.T) {
		f, before := startFive(t, with)
		f.change(without)
		f.awaitReplicas(4)
		f.wantQuiet(before, 1, "agent3")
		f.change(with)
		f.awaitReplicas(5)
		f.awaitHolders(5)
	})
	t.Run("while another is not Ready", func(t *testing.T) {
		f, before := startFive(t, with)
		f.setStatus(before["agent5"], corev1.PodStatus{Conditions: cluster.Readiness(false)})
		f.change(without)
		f.awaitReplicas(4)
		f.wantQuiet(before, 1, "agent3")
	})
	t.Run("under a disruption budget", func(t *testing.T) {
		f, before := startFive(t, with)
		budget := f.budget()
		f.change(without)
		f.awaitEvent("RolloutBlocked", "agent3 is no longer in the roster", "a disruption budget refuses")
		f.wantQuiet(before, 0)
		f.awaitReplicas(5)
		f.must(f.Objects.Delete(f.ctx, budget))
		f.awaitReplicas(4)
		f.wantQuiet(before, 1, "agent3")
	})
	t.Run("in a rollout that is stuck", func(t *testing.T) {
		f, before := startFive(t, with)
		spared := f.breakRollout(rolloutSize{5, 5, 1, 1}, before)
		removed := spared.agents()[1]
		all := f.holders()
		f.change(strings.Replace(without, "name: agent3", "name: "+removed, 1))
		f.awaitHolders(4)
		f.wantQuiet(all, 1, removed)
		f.kubectl("rollout", "undo", "deployment/agent")
		f.awaitReplicas(4)
		f.awaitImage("v1", 4)
		f.wantReplaced(spared, removed)
	})
	t.Run("in a rollout that needs handovers", func(t *testing.T) {
		f := newFleet(t)
		f.create(cluster.Node("a", 20))
		f.run("deployment: agent\nagents: [{name: first}, {name: middle}, {name: last}]")
		f.deploy(1)
		before := f.awaitImage("v1", 3)
		thaw := f.Kubelets.Freeze(before["last"])
		f.setImage("v2")
		f.awaitEvent("AgentEvicted", "takes last over")
		f.change("deployment: agent\nagents: [{name: first}, {name: last}]")
		f.awaitEvent("AgentEvicted", "middle is no longer in the roster")
		f.wantQuiet(before, 2, "last", "middle")
		thaw()
		upgraded := f.awaitImage("v2", 2)
		f.awaitReplicas(2)
		f.wantQuiet(upgraded, 3)
	})
}

func TestSomeHoldersAreOnlyReported(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20, "rs232=1"))
	pools := func(param, port string) string {
		pool := func(name, rest string) string {
			return cluster.Pool(f.ns, name, name, fmt.Sprintf("agents: [{name: %s, params: {p: %s}%s", name, param, rest))
		}
		return "pools:\n" + pool("job", "}]") + pool("bare", "}]") + pool("manual", "}]\nupdate: {strategy: OnDelete}") +
			pool("placeless", ", nodeSelector: {rs232: "+port+"}}]")
	}
	f.write(cluster.Config(pools("old", "1") + cluster.Pool(f.ns, "dropped", "dropped", "agents: [{name: orphan}]")))
	s := f.lead()
	job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "job"}, Spec: batchv1.JobSpec{Template: cluster.Template("job")}}
	job.Spec.Template.Spec.RestartPolicy = corev1.RestartPolicyNever
	f.create(job, cluster.Pod(f.ns, "bare", "bare"), cluster.Deployment(f.ns, "manual", 1), cluster.Deployment(f.ns, "placeless", 1), cluster.Deployment(f.ns, "dropped", 1))
	before := f.awaitHolders(5)

	f.changeArgs(pools("new", "2"))
	for agent, why := range map[string]string{
		"job": "belongs to a Job", "bare": "no controller would replace", "manual": "OnDelete", "placeless": "would have nowhere to run",
	} {
		f.must(equal("pod", f.awaitEvent("RolloutBlocked", "It is not evicted", why).Regarding.Name, before[agent].Name))
	}
	f.wantQuiet(before, 0)
	f.must(equal("reports", len(s.Audit("RolloutBlocked")), 4))
	f.must(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(job), job))
	f.must(equal("the Job's failures", job.Status.Failed, 0))

	f.create(cluster.Node("b", 1, "rs232=2"))
	f.must(equal("node", f.awaitSuccessor(before["placeless"]).Spec.NodeName, "b"))
}

func TestAnEditOfNeedsMovesOnlyHoldersThatDoNotMeetThem(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "n=a", "wired=y"), cluster.Node("b", 5, "n=b"))
	f.run(`agents: [{name: stays, nodeSelector: {n: a}}, {name: moves, nodeSelector: {n: b}}]`)
	f.deploy(2)
	before := f.awaitImage("v1", 2)
	f.change(`agents: [{name: stays, nodeSelector: {wired: y}}, {name: moves, nodeSelector: {wired: y}}]`)
	f.must(equal("node", f.awaitSuccessor(before["moves"]).Spec.NodeName, "a"))
	f.wantQuiet(before, 1, "moves")

	// A label that goes later is lost hardware, and not that edit.
	before = f.holders()
	f.editNode("b", func(node *corev1.Node) { node.Labels["wired"] = "y" })
	f.editNode("a", func(node *corev1.Node) { delete(node.Labels, "wired") })
	f.awaitEvent("AgentConflict", "stays has lost its hardware: node a no longer has wired=y")
	f.wantQuiet(before, 1)
}

func TestAgentsFollowTheirHardware(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"), cluster.Node("b", 5, "rs232=2"), cluster.Node("c", 5, "stick=y"))
	const agents = `agents:
- {name: "port{1..2}", devices: [{name: d, label: rs232, values: ["${index}"]}]}
- {name: stick, devices: [{name: d, label: stick}]}
- {name: plain}`
	f.run(agents)
	f.deploy(4)
	before := f.awaitImage("v1", 4)

	f.editNode("a", func(node *corev1.Node) { node.Labels["rs232"], node.Labels["stick"] = "2", "y" })
	f.editNode("b", func(node *corev1.Node) { node.Labels["rs232"] = "1" })
	f.editNode("c", func(node *corev1.Node) { delete(node.Labels, "stick") })
	for _, lost := range []string{"a no longer has rs232=1", "b no longer has rs232=2", "c no longer has stick=y"} {
		f.awaitEvent("AgentConflict", lost, "once its successor has a place")
	}
	f.wantQuiet(before, 0)

	f.change("hardwareLostAfter: 1s\n" + agents)
	for agent, node := range map[string]string{"port1": "b", "port2": "a", "stick": "a"} {
		f.must(equal(agent+"'s node", f.awaitSuccessor(before[agent]).Spec.NodeName, node))
	}
	f.wantQuiet(before, 3, "port1", "port2", "stick")
}

func TestALabelThatVanishesForAMomentEvictsNobody(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"), cluster.Node("b", 5))
	f.run("hardwareLostAfter: 2m\n" + onePort)
	f.deploy(1)
	before := f.awaitImage("v1", 1)
	f.editNode("b", func(node *corev1.Node) { node.Labels["rs232"] = "1" })
	f.editNode("a", func(node *corev1.Node) { delete(node.Labels, "rs232") })
	f.awaitEvent("AgentConflict", "It is evicted if that lasts 2m0s")
	f.wantQuiet(before, 0)
	f.editNode("a", func(node *corev1.Node) { node.Labels["rs232"] = "1" })
	f.wantQuiet(before, 0)
}

// cutOff makes a holder's node unreachable, and leaves its pod terminating.
func (f *fleet) cutOff(holder *corev1.Pod) {
	f.t.Helper()
	f.Kubelets.Freeze(holder)
	f.setNodeReady(holder.Spec.NodeName, corev1.ConditionUnknown)
	f.delete(holder) // as the taint's controller would, five minutes later
}

func TestAHolderOnAnUnreachableNodeKeepsItsAgent(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(`agents: [{name: only}]`)
	f.deploy(1)
	holder := f.awaitImage("v1", 1)["only"]
	f.create(cluster.Node("b", 5))
	f.cutOff(holder)
	f.awaitWaiting(1, "no agent is free")
	f.remains(quiet, func() error { return equal("running holders", len(f.holders()), 0) })

	f.kubectl("taint", "node", "a", corev1.TaintNodeOutOfService+"=nodeshutdown:NoExecute")
	f.must(equal("node", f.awaitSuccessor(holder).Spec.NodeName, "b"))
	f.must(equal("evictions", f.evictions(), 0))
}

func TestReloadFollowsAConfigMapAndKeepsTheLastGoodRoster(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20))
	dir, versions := filepath.Dir(f.config), 0
	// What the kubelet does: a new directory, one rename of ..data, and the old directory removed.
	project := func(content string) {
		versions++
		version := fmt.Sprint("..2026_", versions)
		f.must(errors.Join(
			os.Mkdir(filepath.Join(dir, version), 0o700), os.WriteFile(filepath.Join(dir, version, "config.yaml"), []byte(content), 0o600),
			os.Symlink(version, filepath.Join(dir, "..data_tmp")), os.Rename(filepath.Join(dir, "..data_tmp"), filepath.Join(dir, "..data")),
			os.RemoveAll(filepath.Join(dir, fmt.Sprint("..2026_", versions-1))),
		))
	}
	good := cluster.Config(f.pool("deployment: agent\nagents:\n- name: agent{1..2}\n- name: longer-name"))
	project(good)
	f.must(os.Symlink("..data/config.yaml", f.config))
	s := f.leadServing()
	f.deploy(1)
	before := f.awaitImage("v1", 3)

	for _, bad := range []struct{ content, why string }{
		{"", "the file is empty"},
		{good + "  oops: [", "not valid YAML"},
		{strings.TrimSuffix(good, "-name\n"), "as if half written"},
		{strings.Replace(good, "AgentIdentity", "AgentIdentiti", 1), "no profile has a pluginConfig entry named AgentIdentity"},
		{good + "      leaseNamespace: elsewhere\n", "changing leaseNamespace needs a restart"},
	} {
		project(bad.content)
		f.awaitEvent("RosterRejected", "stays in force", bad.why)
	}
	f.must(equal("log lines", len(s.Audit("RosterRejected")), 5))
	s.awaitMetrics(`agent_scheduler_roster_reloads_total{result="rejected"} 5`, `agent_scheduler_roster_valid 0`)
	f.wantQuiet(before, 0)

	project(good + "        - name: added\nparallelism: 4\n")
	f.awaitEvent("RosterLoaded", "4 agent(s)", "Changes outside the args of AgentIdentity need a restart")
	f.awaitImage("v1", 4)
	s.awaitMetrics(`agent_scheduler_roster_valid 1`)
	f.wantReplaced(before)
}

func TestALeaderWithAStaleFileEvictsNobody(t *testing.T) {
	const latest = "deployment: agent\n" + `agents: [{name: "agent{1..5}"}]`
	f, before := startFive(t, latest)
	f.schedulers[0].kill()
	s := f.run("deployment: agent\n"+`agents: [{name: "agent{1..3}", params: {stale: y}}]`, noElection)
	f.await(func() error { return contains(s.Output(), "The last leader had another roster") })
	f.wantQuiet(before, 0)

	f.change(latest)
	f.wantQuiet(before, 0)
	f.change("deployment: agent\n" + `agents: [{name: "agent{1..4}"}]`)
	f.awaitReplicas(4)
	f.wantQuiet(before, 1, "agent5")
}

func TestASettledFleetCausesNoWrites(t *testing.T) {
	f := newFleet(t)
	s := f.example("field")
	f.awaitImage("busybox:1.37", 10)
	f.create(cluster.Pod(f.ns, "spare", "agent"))
	f.awaitWaiting(1)
	f.awaitNames("field", f.holders())
	f.await(func() error {
		return equal("events", len(f.events("AgentAssigned"))+len(f.events("Scheduled"))+len(f.events("FailedScheduling")), 21)
	})

	settled, renewals := s.writes(), s.count("update", "leases", http.StatusOK)
	f.editNode("server-1", func(node *corev1.Node) { node.Labels["unrelated"] = "y" })
	f.await(func() error {
		return equal("three renewals", s.count("update", "leases", http.StatusOK) >= renewals+3, true)
	})
	f.must(equal("writes", s.writes(), settled))
}
