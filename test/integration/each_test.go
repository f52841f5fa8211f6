package integration

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// eachMedia returns an entry with those further fields of each, and of an agent.
func eachMedia(each, fields string) string {
	return `{name: "media-${node}", each: {node: {matchLabels: {role: media}}, ` + each + "}, " + fields + "}"
}

func eachMeter(fields string) string {
	return `{name: "meter-${id}", each: {device: port}, devices: [{name: port, label: tty.example.com/*}], ` + fields + "}"
}

const (
	followed = "deployment: agent\n"
	adapter  = "tty.example.com/A50285BI"
)

func (f *fleet) label(node, key, value string) {
	f.t.Helper()
	f.editNode(node, func(node *corev1.Node) { node.Labels[key] = value })
}

func (f *fleet) unlabel(node, key string) {
	f.t.Helper()
	f.editNode(node, func(node *corev1.Node) { delete(node.Labels, key) })
}

func (f *fleet) awaitPods(count int) {
	f.t.Helper()
	f.await(func() error { return equal("pods", len(f.pods()), count) })
}

func TestANodeThatJoinsGetsAnAgentOfItsOwnSize(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20, "role=media", "disk=500"), cluster.Node("office", 20))
	s := f.run(followed + "rebalance: [NodeChanged]\nrebalanceAfter: 1s\nagents: [" + eachMedia("", `nodeParams: {disk: disk},
  params: {cache: "${disk * 80 / 100}"}, resources: {agent: {requests: {cpu: "${node.cpu / 2}m"}}}`) + `, {name: media-b, params: {cache: 7}}, name: media-gone]`)
	f.deploy(0)
	f.awaitAgents("media-a")
	f.create(cluster.Node("b", 6, "role=media", "disk=100"), cluster.Node("c", 6, "role=media", "disk=1T"))
	h := f.awaitImage("v1", 2)
	cpu := func(pod *corev1.Pod) string { return pod.Spec.Containers[0].Resources.Requests.Cpu().String() }
	f.must(equal("nodes", h.nodes(), map[string]string{"media-a": "a", "media-b": "b"}))
	f.must(equal("caches", h.each(annotation(assignment.ParamPrefix+"cache")), map[string]string{"media-a": "400", "media-b": "7"}))
	f.must(equal("sizes", h.each(cpu), map[string]string{"media-a": "1", "media-b": "300m"}))
	f.await(func() error { return contains(f.kubectl("get", "endpointslices", "-o", "yaml"), "hostname: media-b") })
	f.awaitSaid("explain media-c", `"1T" is not a whole number`)
	f.awaitSaid("check", "media-${node} gives 3 agents", "have no effect now: media-gone")
	f.awaitPods(2)

	f.label("c", "disk", "1000")
	f.must(equal("the mended node's cache", f.awaitImage("v1", 3)["media-c"].Annotations[assignment.ParamPrefix+"cache"], "800"))
	f.label("a", "disk", "600")
	f.must(equal("a grown disk's cache", f.awaitSuccessor(h["media-a"]).Annotations[assignment.ParamPrefix+"cache"], "480"))
	f.awaitImage("v1", 3)
	f.kubectl("patch", "node", "b", "--subresource=status", "-p", `{"status": {"allocatable": {"cpu": "4"}}}`)
	f.must(equal("a grown node's size", cpu(f.awaitSuccessor(h["media-b"])), "2"))
	f.must(equal("loads of the roster", len(s.Audit("RosterLoaded")), 1))
}

func TestAllLabelsVanishForAMinuteAcrossAChangeOfLeader(t *testing.T) {
	f := newFleet(t)
	nodes := []string{"a", "b", "c"}
	setLabels := func(present bool) {
		for _, name := range nodes {
			f.editNode(name, func(node *corev1.Node) {
				node.Labels = map[string]string{}
				if present {
					node.Labels = map[string]string{"role": "media", adapter + name: "ftdi"}
				}
			})
		}
	}
	for _, name := range nodes {
		f.create(cluster.Node(name, 5))
	}
	setLabels(true)
	first := f.run(followed+"agents: ["+eachMedia("", "")+", "+eachMeter("")+"]", noElection)
	f.deploy(0)
	before := f.awaitImage("v1", 6)
	isUndisturbed := func() error {
		return errors.Join(equal("evictions", f.evictions(), 0), equal("replaced", len(f.holders().replaced(before)), 0), equal("pods", len(f.pods()), 6))
	}

	setLabels(false)
	f.awaitSaid("list", "meter-a50285bic  Ready,Absent")
	f.remains(30*time.Second, isUndisturbed)
	first.kill()
	second := f.lead(noElection)
	f.awaitSaid("explain media-a", "Absent: Its node a is gone, or no longer matches media-${node}. Its holder stays for each.forgetAfter")
	f.remains(30*time.Second, isUndisturbed)
	setLabels(true)
	f.awaitSaid("check", "media-${node} gives 3 agents", "meter-${id} gives 3 agents")
	f.wantQuiet(before, 0)
	for _, write := range second.writes() {
		f.must(equal("what the second leader has written", write.Resource, "events"))
	}
}

func TestANodeThatWasForgottenGetsItsAgentBackWithItsDisk(t *testing.T) {
	f := withDisks(newFleet(t), true)
	f.create(cluster.Node("x.1", 5, "role=media"), cluster.Node("b", 5, "role=media"))
	f.run(followed + ownData + "agents: [" + eachMedia("forgetAfter: 2s", "") + "]")
	f.deploy(0, f.disk)
	before := f.awaitImage("v1", 2)
	own := f.volumesOf(before)
	f.awaitOwners("field", own)

	f.unlabel("x.1", "role")
	f.awaitEvent("AgentEvicted", "The node of media-x-1 has not matched for its forgetAfter, 2s")
	f.awaitPods(1)
	f.create(cluster.Node("x-1", 5, "role=media"))
	f.awaitEvent("AgentConflict", "No agent is generated for node x-1, which would be media-x-1, since that name has the data of an agent that ran on x.1")
	f.awaitSaid("list", "NotGenerated: No agent is generated for node x-1")

	f.label("x.1", "role", "media")
	after := f.awaitImage("v1", 2)
	f.must(errors.Join(
		equal("volumes", f.volumesOf(after), own), equal("nodes", after.nodes(), before.nodes()), equal("replaced", after.replaced(before), []string{"media-x-1"}),
		equal("whether the epoch is higher", epochOf(after["media-x-1"]) > epochOf(before["media-x-1"]), true)))
}

func TestDeletingItsLeaseHandsAnAgentsDiskToAnotherSource(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("x.1", 5, "role=media"))
	f.run(followed + ownData + "agents: [" + eachMedia("forgetAfter: 1s", "") + "]")
	f.deploy(0, f.disk)
	own := f.volumesOf(f.awaitImage("v1", 1))
	f.awaitOwners("field", own)
	f.unlabel("x.1", "role")
	f.awaitPods(0)
	f.create(cluster.Node("x-1", 5, "role=media"))
	lease := "agent." + f.ns + ".field.media-x-1"
	f.awaitEvent("AgentConflict", "delete the scheduler's Lease "+lease)
	f.must(f.Client.CoordinationV1().Leases(f.system).Delete(f.ctx, lease, metav1.DeleteOptions{}))
	h := f.awaitImage("v1", 1)
	f.must(errors.Join(equal("nodes", h.nodes(), map[string]string{"media-x-1": "x-1"}), equal("volumes", f.volumesOf(h), own)))
}

func TestANamesakeInAnotherPoolDoesNotTakeAForgottenAgentsDisk(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5, "role=media"))
	entry := ownData + `agents: [{name: "m-${node}", each: {node: {matchLabels: {role: %s}}, forgetAfter: 1s}}]`
	f.write(cluster.Config("pools:\n" + f.poolNamed("field", "agent", followed+fmt.Sprintf(entry, "media")) + f.poolNamed("yard", "other", "deployment: other\n"+fmt.Sprintf(entry, "other"))))
	f.lead(noElection)
	f.deploy(0, f.disk)
	other := cluster.Deployment(f.ns, "other", 0)
	f.disk(&other.Spec.Template)
	f.create(other)
	own := f.volumesOf(f.awaitImage("v1", 1))
	f.awaitOwners("field", own)
	for _, role := range []string{"other", "media"} {
		f.unlabel("a", "role")
		f.awaitPods(0)
		f.giveUp("m-a") // the checker knows an agent by its name alone
		f.label("a", "role", role)
		f.must(equal("whether the agent for "+role+" has the first disk", f.volumesOf(f.awaitImage("v1", 1))["m-a"] == own["m-a"], role == "media"))
	}
}

func TestForgottenHoldersThatComeBackAreWaitedForAgain(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "role=media"), cluster.Node("b", 5, "role=media"))
	s := f.run(followed + "agents: [" + eachMedia("forgetAfter: 1s", "") + "]")
	f.deploy(0)
	before := f.awaitImage("v1", 2)
	resume := s.StallWatches("nodes")
	f.unlabel("a", "role")
	f.unlabel("b", "role")
	resume()
	f.awaitEvent("RolloutBlocked", "several of the pool's nodes or devices have gone")
	f.awaitSaid("list", "media-a  Ready,Removed", "media-b  Ready,Removed")
	forgotten := func(want int) error {
		leases, err := f.Kubectl(f.ctx, "get", "leases", "-n", f.system, "-o", "yaml")
		return errors.Join(err, equal("Leases that say forgottenAt", strings.Count(leases, `"forgottenAt"`), want))
	}
	f.await(func() error { return forgotten(2) })
	f.create(cluster.Node("c", 5, "role=media"))
	before["media-c"] = f.awaitImage("v1", 3)["media-c"]
	f.label("a", "role", "media")
	f.await(func() error { return forgotten(1) })
	f.wantQuiet(before, 0)
	f.label("b", "role", "media")
	f.await(func() error { return forgotten(0) })
	f.wantQuiet(before, 0)
}

func TestAnAgentFollowsItsDeviceAndFailsOverWithIt(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, adapter+"=ftdi", "tty.example.com/ttyS1=uart"), cluster.Node("b", 5, "tty.example.com/ttyS1=uart"), cluster.Node("c", 5))
	f.run(followed + "hardwareLostAfter: 1s\nagents: [" + eachMeter("failoverAfter: 1s") + "]")
	f.deploy(0, shortGrace)
	h := f.awaitImage("v1", 3)
	f.must(equal("nodes", h.nodes(), map[string]string{"meter-a50285bi": "a", "meter-a-ttys1": "a", "meter-b-ttys1": "b"}))

	f.unlabel("a", adapter)
	f.label("c", adapter, "ftdi")
	moved := f.awaitSuccessor(h["meter-a50285bi"])
	f.must(equal("the node that it has followed to", moved.Spec.NodeName, "c"))
	f.awaitImage("v1", 3)

	f.lose("c")
	f.label("b", adapter, "ftdi")
	f.must(equal("the node that it has failed over to", f.awaitSuccessor(moved).Spec.NodeName, "b"))
	f.must(equal("replaced", f.holders().replaced(h), []string{"meter-a50285bi"}))
}

func TestAnAgentStaysOffAnotherDeviceWithItsSerial(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, adapter+"=ftdi"), cluster.Node("b", 5))
	first := f.run(followed+"agents: ["+eachMeter("")+"]", noElection)
	f.deploy(0)
	h := f.awaitImage("v1", 1)
	f.label("b", adapter, "ftdi")
	f.await(func() error {
		leases, err := f.Kubectl(f.ctx, "get", "leases", "-n", f.system, "-o", "yaml")
		return errors.Join(err, contains(leases, `"twins":["b"]`))
	})
	first.kill()
	f.unlabel("a", adapter)
	f.lead(noElection)
	f.awaitSaid("list", "meter-a50285bi  Ready,Absent", "that agent stands for device "+adapter+" of node a, which is absent")
	f.wantQuiet(h, 0)
}

func TestTwoSchedulersThatSeeDifferentNodesGiveADeviceOneAgent(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, adapter+"=ftdi"), cluster.Node("b", 5))
	behind := f.run("hardwareLostAfter: 1h\nagents: ["+eachMeter("")+`, {name: "probe-${id}", each: {device: port}, devices: [{name: port, label: tty.example.com/B*}]}]`, noElection)
	f.lead(noElection)
	resume := behind.StallWatches("nodes")
	f.afterwards(resume)
	f.unlabel("a", adapter)
	f.label("b", adapter, "ftdi")
	f.label("b", "tty.example.com/B7710XQ2", "ftdi")
	f.deploy(6)
	h := f.awaitHolders(2)
	resume()
	f.awaitWaiting(4)
	f.wantQuiet(h, 0)
}

func TestAnEditThatWouldMakeAnOverrideOfAListedAgentIsRejected(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5, "role=media"))
	first := f.run(followed+"agents: [name: media-spare]", noElection)
	f.deploy(0)
	spare := f.awaitImage("v1", 1)
	f.write(cluster.Config(f.pool(followed + "agents: [name: media-spare, " + eachMedia("", "") + "]")))
	f.awaitEvent("RosterRejected", "media-spare is an agent of its own")

	first.kill()
	f.lead(noElection)
	f.awaitEvent("AgentConflict", "Its holder is left as it is, since media-spare is an agent of its own")
	spare["media-a"] = f.awaitImage("v1", 2)["media-a"]
	f.wantQuiet(spare, 0)
}

func TestATenantHasAnAgentForEachGrantedNode(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5, "role=media", "site=north"), cluster.Node("south", 5, "role=media"))
	f.runTenant("nodeSelector: {site: north}, maxAgents: 3")
	team := f.team(f.ns)
	team.apply(f.agentPool(followed+"agents: ["+eachMedia("", "")+"]"), f.agent("media-b", "params: {host: '${node}'}"))
	f.deploy(0)
	f.awaitStatus("AgentPool/field", "Ready", "1 of 1")
	f.awaitStatus("Agent/media-b", "Absent", "It applies once a node or device gives an agent this name")
	for _, name := range []string{"b", "c", "d"} {
		f.create(cluster.Node(name, 5, "role=media", "site=north"))
		f.awaitNextSecond()
	}
	f.must(equal("the override's param", f.awaitImage("v1", 3)["media-b"].Annotations[assignment.ParamPrefix+"host"], "b"))
	f.awaitStatus("Agent/media-b", "Ready")
	team.awaitSaid("list", "media-c  Ready", "No agent is generated for node d, since the namespace has the 3 agents that it is granted")

	team.awaitSaid("disable media-c", "Created Agent")
	f.awaitAgents("media-a", "media-b")
	team.awaitSaid("enable media-c", "Deleted Agent", "media-c is enabled")
	f.awaitAgents("media-a", "media-b", "media-c")
	f.unlabel("a", "role")
	f.await(func() error {
		return contains(fmt.Sprint(f.poolStatus().Problems), "media-a Absent Its node a is gone")
	})
}
