package integration

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

func TestALockOutOutlastsRestartsRenamesAndRollbacks(t *testing.T) {
	const agents = "agents: [{name: press, devices: [{name: port, label: tty/A}]}, {name: any, devices: [{name: port, label: tty/*, optional: true}]}]"
	f := newFleet(t)
	f.create(cluster.Node("a", 9, "tty/A=ftdi"))
	s := f.run(agents, noElection)
	f.deploy(2)
	before := f.awaitHolders(2)
	f.must(contains(f.agents(f.onFile("disable press")...), "press is locked out.\n"))
	for _, pod := range f.pods() {
		f.must(equal("the holder is there when disable returns", pod.UID == before["press"].UID, false))
	}
	f.awaitSaid("explain press", "is Disabled", "locked out since", "kubectl agents enable field/press")
	f.must(equal("a second disable", f.agents(f.onFile("disable press")...), "press is disabled already.\n"))

	// Its device goes to nobody else meanwhile.
	s.kill()
	f.delete(before["any"])
	f.lead(noElection)
	f.must(equal("the device of the other agent", f.awaitSuccessor(before["any"]).Annotations["device.agent-scheduler.io/port"], ""))
	f.changeArgs("pools:\n" + f.poolNamed("hall", "agent", "agents: [{name: mill, formerly: press}, {name: any, devices: [{name: port, label: tty/*, optional: true}]}]"))
	f.awaitSaid("explain hall/mill", "locked out since")
	f.changeArgs(f.pool(agents))
	f.remains(time.Second, func() error { return equal("agents", f.holders().agents(), []string{"any"}) })
	for _, version := range f.history() {
		isAllowed := agentOf(version.Pod) == "any" || version.UID == before["press"].UID
		f.must(equal("only allowed pods were bound", isAllowed || version.Spec.NodeName == "", true))
	}

	f.must(equal("enable", f.agents(f.onFile("enable press")...), "press is no longer locked out.\n"))
	f.awaitAgents("any", "press")
}

func TestDisableFailsWithWhatKeepsTheHolderRunning(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 9))
	f.run("agents: [name: press, {name: oven, disabled: true}]")
	f.create(cluster.Pod(f.ns, "bare", "agent"))
	f.awaitAgents("press")
	f.must(contains(f.agents(f.onFile("disable press")...), "press is disabled, but pod bare may still be running on a.", "no controller", "exit status 1"))
	f.must(contains(f.agents(f.onFile("enable oven")...), "is disabled in", "disabled: false", "exit status 1"))
}

func TestTheRoleEditMayLockAnAgentOut(t *testing.T) {
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 9))
	f.run("agents: [name: press, name: oven]")
	f.deploy(2)
	f.awaitHolders(2)
	f.must(contains(f.team(f.ns).run("disable press --scheduler-namespace "+f.system+" -f "+f.config), "press is locked out."))
	f.awaitAgents("oven")
}

func TestALockOutWorksWhileTheFileIsInvalid(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 9))
	pool := "agents: [name: press, name: oven]"
	f.run(pool, noElection)
	f.deploy(2)
	f.awaitHolders(2)
	f.awaitStored("last-good-file", "press")
	f.install("broken: [")
	f.write("broken: [")
	f.restartLast()
	f.must(contains(f.onInstalled("disable press"), "press is locked out."))
	f.must(equal("agents", f.holders().agents(), []string{"oven"}))
}

func TestLockOutsThatCannotBeReadStartNobodyAndEvictNobody(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 9))
	pool := "deployment: agent\nupdate: {removalDelay: 1s}\nagents: [name: press, {name: oven, params: {v: %s}}]"
	s := f.run(fmt.Sprintf(pool, "old"), noElection)
	f.deploy(2)
	f.awaitImage("v1", 2)
	f.must(contains(f.agents(f.onFile("disable press")...), "press is locked out."))
	f.awaitReplicas(1)
	before := f.awaitImage("v1", 1)

	s.kill()
	f.kubectl("annotate", "--overwrite", "lease/agent-scheduler-lock-outs", `agent-scheduler.io/lock-outs=[{"agent": "press"`)
	f.write(cluster.Config(f.pool(fmt.Sprintf(pool, "new"))))
	f.lead(noElection)
	f.create(cluster.Pod(f.ns, "spare", "agent"))
	const why = "the lock-outs of the namespace cannot be read"
	f.awaitWaiting(1, why)
	f.awaitSaid("explain press", why)
	f.awaitSaid("check", why, "exit status 1")
	f.awaitSaid("list", "or delete that Lease")
	f.wantQuiet(before, 1)
	f.awaitNames("field", before)

	f.kubectl("delete", "lease/agent-scheduler-lock-outs")
	f.awaitAgents("oven", "press")
}

func TestNoSchedulerStartsALockedOutAgentAfterOneRefusedList(t *testing.T) {
	f := newFleet(t)
	f.refusesWrites = true
	f.create(cluster.Node("a", 9))
	f.write(cluster.Config(f.pool("agents: [name: press, name: oven]")))
	f.must(contains(f.agents(f.onFile("disable press --timeout 1s")...), "press is locked out.", "no scheduler has confirmed", "exit status 1"))
	f.deploy(2)
	var lists atomic.Int32
	f.start(func(c *proxy.Call) {
		if c.Is("list", "leases") && c.Namespace == "" && lists.Add(1) == 1 {
			c.Fail(http.StatusForbidden)
		} else {
			c.Forward()
		}
	}, noElection, "--feature-gates=WatchListClient=false") // or it would list by a watch, which no hook sees
	f.awaitAgents("oven")
	f.must(equal("whether it has listed again", lists.Load() > 1, true))
	f.awaitWaiting(1)
	for _, version := range f.history() {
		f.must(equal("a pod was given press", agentOf(version.Pod) == "press", false))
	}
}
