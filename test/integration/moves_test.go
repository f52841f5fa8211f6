package integration

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// In these tests an edit carries an agent to another pool. The promises' checker knows
// an agent by its namespace and name alone, so it sees any second holder.

func (f *fleet) poolNamed(name, app, body string) string { return cluster.Pool(f.ns, name, app, body) }

// wantOnlyHolder checks for a while that no other pod than that one is bound with its agent.
func (f *fleet) wantOnlyHolder(holder *corev1.Pod) {
	f.t.Helper()
	f.remains(quiet, func() error {
		for _, pod := range f.pods() {
			if pod.Spec.NodeName != "" && agentOf(pod) == agentOf(holder) && pod.UID != holder.UID {
				return fmt.Errorf("pod %s is bound with %s as well", pod.Name, agentOf(pod))
			}
		}
		return nil
	})
}

func TestAPoolRenamedWhileAPodIsBeingBoundGivesNoSecondHolder(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	s := f.run(oneAgent)
	stamp := s.stall("patch", "pods")
	f.create(cluster.Pod(f.ns, "first", "agent"))
	stamp.await()
	f.create(cluster.Pod(f.ns, "second", "agent"))
	f.changeArgs("pools:\n" + f.poolNamed("renamed", "agent", oneAgent))
	f.remains(quiet, func() error { return equal("holders", len(f.holders()), 0) })
	stamp.finish()
	f.wantOnlyHolder(f.awaitHolders(1)["only"])
}

func TestAHolderThatNoPoolSelectsBlocksItsAgentThroughARename(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"), cluster.Node("b", 5, "rs232=1"))
	s := f.run(onePort, noElection)
	f.deploy(1)
	holder := f.awaitHolders(1)["only"]
	edit(f, holder, func(pod *corev1.Pod) { pod.Labels["app"] = "debugged" })
	f.awaitWaiting(1)
	s.kill()
	f.deleteLeases()
	f.write(cluster.Config("pools:\n" + f.poolNamed("renamed", "agent", onePort)))
	f.lead(noElection)
	f.wantOnlyHolder(holder)
	f.awaitEvent("AgentConflict", "only of pool renamed waits for this pod to end")
	f.must(equal("the pod named", f.events("AgentConflict")[0].Regarding.Name, holder.Name))

	f.delete(holder)
	f.must(equal("the successor's pool", f.awaitSuccessor(holder).Annotations[assignment.PoolKey], "renamed"))
}

func TestAnAgentThatMovesWaitsForItsOldHolder(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config(f.pool("agents: [name: agent5]") + f.poolNamed("yard", "yard", "agents: []")))
	f.lead()
	f.deploy(1)
	f.create(cluster.Deployment(f.ns, "yard", 1))
	holder := f.awaitHolders(1)["agent5"]
	thaw := f.Kubelets.Freeze(holder)
	f.changeArgs(f.pool("agents: [{name: agent5, disabled: true}]") + f.poolNamed("yard", "yard", "agents: [name: agent5]"))
	f.awaitEvictions(1)
	f.wantOnlyHolder(holder)
	thaw()
	next := f.awaitSuccessor(holder)
	f.must(equal("the successor's pool", next.Annotations[assignment.PoolKey], "yard"))
	f.awaitLeaseNaming("agent5", next)

	// The pool that it left may declare the name again, and then has an agent of its own.
	edit(f, cluster.Deployment(f.ns, "agent", 0), func(d *appsv1.Deployment) {
		d.Spec.Strategy, d.Spec.Template.Labels[invariant.ExemptKey] = appsv1.DeploymentStrategy{Type: appsv1.RecreateDeploymentStrategyType}, "twin"
	})
	f.await(func() error { return equal("twins waiting", len(f.exemptPods()), 1) })
	f.changeArgs(f.pool("agents: [name: agent5]") + f.poolNamed("yard", "yard", "agents: [name: agent5]"))
	f.await(func() error { return equal("the twin is Ready", isReady(f.exemptPods()[0]), true) })
	f.must(equal("the moved agent's holder is Ready", isReady(f.pod(next.Name)), true))
}

func (f *fleet) exemptPods() []*corev1.Pod {
	return slices.DeleteFunc(f.pods(), func(pod *corev1.Pod) bool { return pod.Labels[invariant.ExemptKey] == "" })
}

func TestAPoolAndOneOfItsAgentsAreRenamedInOneEdit(t *testing.T) {
	const agents = "agents: [name: same, {name: %s, devices: [{name: port, label: rs232}]}]"
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	f.run(fmt.Sprintf(agents, "old"))
	f.deploy(2)
	before := f.awaitImage("v1", 2)
	f.changeArgs("pools:\n" + f.poolNamed("renamed", "agent", fmt.Sprintf(agents, "new")))
	after := f.awaitAgents("new", "same")
	f.must(equal("the other agent's pod", after["same"].UID, before["same"].UID))
	f.awaitEvictions(1)
}

func TestTwoPoolsThatExchangeTheirNamesEvictNobody(t *testing.T) {
	pools := func(f *fleet, first, second string) string {
		return "pools:\n" + f.poolNamed(first, "agent", "update: {removalDelay: 0s}\nagents: [name: a]") +
			f.poolNamed(second, "yard", "update: {removalDelay: 0s}\nagents: [name: b, {name: a, disabled: true}]")
	}
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config(pools(f, "field", "yard")))
	f.lead()
	f.deploy(1)
	f.create(cluster.Deployment(f.ns, "yard", 1))
	before := f.awaitHolders(2)
	f.changeArgs(pools(f, "yard", "field"))
	f.wantQuiet(before, 0)
	f.delete(before["b"])
	f.must(equal("the successor's pool", f.awaitSuccessor(before["b"]).Labels[assignment.PoolKey], "field"))
}

func TestARemovedPoolsHolderRunsOnUnderAPoolThatSelectsIt(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run("agents: [name: old]")
	f.deploy(1, func(template *corev1.PodTemplateSpec) { template.Labels["site"] = "north" })
	before := f.awaitHolders(1)
	f.changeArgs("pools: [{name: north, namespace: " + f.ns + ", podSelector: {matchLabels: {site: north}}, agents: [name: new]}]")
	event := f.awaitEvent("AgentConflict", "holds old of pool field, which has left the roster", "Delete it")
	f.must(equal("the pod named", event.Regarding.Name, before["old"].Name))
	f.wantQuiet(before, 0)
	f.delete(before["old"])
	f.awaitAgents("new")
}

func TestAPoolMayDeclareAMovedAgentsNameAgainAfterItsNewPoolIsRenamed(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.write(cluster.Config(f.pool(oneAgent) + f.poolNamed("yard", "yard", "agents: []")))
	f.lead()
	f.deploy(1)
	f.create(cluster.Deployment(f.ns, "yard", 1))
	first := f.awaitHolders(1)["only"]
	f.changeArgs(f.pool("agents: []") + f.poolNamed("yard", "yard", oneAgent))
	moved := f.awaitSuccessor(first)
	edit(f, cluster.Deployment(f.ns, "agent", 0), func(d *appsv1.Deployment) {
		d.Spec.Strategy = appsv1.DeploymentStrategy{Type: appsv1.RecreateDeploymentStrategyType}
		d.Spec.Template.Labels[invariant.ExemptKey] = "twin"
	})
	f.await(func() error { return equal("twins waiting", len(f.exemptPods()), 1) })

	f.changeArgs(f.pool("agents: []") + f.poolNamed("dock", "yard", oneAgent))
	f.changeArgs(f.pool(oneAgent) + f.poolNamed("dock", "yard", oneAgent))
	f.await(func() error { return equal("the twin is Ready", isReady(f.exemptPods()[0]), true) })
	f.must(equal("the moved agent's holder is Ready", isReady(f.pod(moved.Name)), true))
}

func TestRemovingAPoolDoesNotStrandAnothersAgentOfTheSameName(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	s := f.run(oneAgent, noElection)
	f.deploy(1)
	orphan := f.awaitHolders(1)["only"]
	yard := f.poolNamed("yard", "yard", oneAgent)
	f.changeArgs(f.pool(oneAgent) + yard)
	twin := cluster.Deployment(f.ns, "yard", 1)
	twin.Spec.Template.Labels[invariant.ExemptKey] = "twin"
	f.create(twin)
	awaitTwin := func(after *corev1.Pod) (next *corev1.Pod) {
		f.await(func() error {
			for _, next = range f.exemptPods() {
				if isReady(next) && next.UID != after.UID {
					return nil
				}
			}
			return errors.New("the other pool's agent does not run")
		})
		return next
	}
	first := awaitTwin(orphan)
	f.await(func() error {
		lease := f.agentLease("only")
		return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(lease), lease), contains(lease.Annotations["agent-scheduler.io/claim"], "yard"))
	})
	s.kill()
	f.write(cluster.Config("pools:\n" + yard))
	f.lead(noElection)
	f.delete(first)
	awaitTwin(first)
	f.must(equal("the orphan is Ready", isReady(f.pod(orphan.Name)), true))
}

// The left scheduler has yet to hear of the rename, and its watch has yet to show the holder.
func TestASchedulerWithTheOldRosterCannotGiveAMovedAgentASecondHolder(t *testing.T) {
	f := newFleet(t)
	left, _ := f.rivals(oneAgent)
	stamp := left.stall("patch", "pods")
	f.podFor("left", "stale")
	stamp.await()
	defer left.StallWatches("pods")()
	f.write(strings.Replace(cluster.Config("pools:\n"+f.poolNamed("renamed", "agent", oneAgent)), "schedulerName: agent-scheduler", "schedulerName: agent-scheduler-right", 1))
	f.await(func() error { return equal("loads", len(f.schedulers[1].Audit("RosterLoaded")), 2) })
	f.podFor("right", "fresh")
	holder := f.awaitHolders(1)["only"]
	stamp.finish()
	f.awaitEvent("AgentConflict", "agent only is held by pod "+f.ns+"/fresh")
	f.wantOnlyHolder(holder)
}
