package integration

import (
	"flag"
	"fmt"
	"net/http"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

var released = flag.String("released", "", "the scheduler of an earlier release, to run before, after and beside this one")

// current stands for the scheduler that make build makes.
const current = ""

func newFleetOfTwoReleases(t *testing.T) *fleet {
	t.Helper()
	if *released == "" {
		t.Skip("make upgrade builds the earlier release, and runs this")
	}
	return newFleet(t)
}

// switchTo kills the last scheduler, if there is one, and starts that program on the file as it is.
func (f *fleet) switchTo(program string) *scheduler {
	f.t.Helper()
	if n := len(f.schedulers); n > 0 {
		f.schedulers[n-1].kill()
	}
	f.program = program
	return f.lead(noElection)
}

func TestAnotherReleaseTakesOverInMidRollout(t *testing.T) {
	t.Parallel()
	const agents = `agents: [{name: "agent{1..3}", devices: [{name: port, label: rs232, values: ["${index}"]}]}]`
	for direction, programs := range map[string][2]string{"upgrade": {*released, current}, "going back": {current, *released}} {
		for _, change := range []string{"image", "param"} {
			for _, stage := range []string{"stopping", "gone"} {
				t.Run(direction+"/"+change+"/"+stage, func(t *testing.T) {
					f := newFleetOfTwoReleases(t)
					f.create(cluster.Node("n1", 1, "rs232=1"), cluster.Node("n2", 1, "rs232=2"), cluster.Node("n3", 1, "rs232=3"))
					f.write(cluster.Config(f.pool(agents)))
					first := f.switchTo(programs[0])
					f.deploy(3)
					var thaws []func()
					for _, holder := range f.awaitImage("v1", 3) {
						thaws = append(thaws, f.Kubelets.Freeze(holder))
					}
					thaw := func() {
						for _, thaw := range thaws {
							thaw()
						}
					}
					done := func() holders { return f.awaitImage("v2", 3) }
					if change == "image" {
						f.setImage("v2")
					} else {
						f.change("defaults: {params: {level: debug}}\n" + agents)
						done = func() holders { return f.awaitParam("level", "debug", 3) }
					}
					f.awaitEvictions(1)
					first.kill()
					if stage == "gone" {
						thaw()
						f.await(func() error { return equal("bound pods", len(f.pods())-len(f.unbound()), 2) })
					}
					f.switchTo(programs[1])
					f.remains(quiet, func() error { return equal("evictions", f.evictions() == 1 || stage == "gone", true) })
					thaw()
					f.wantQuiet(done(), 3)
					f.must(equal("fewest Ready", f.fewestReady(3), 2))
				})
			}
		}
	}
}

func TestTwoReleasesSideBySideGiveNoSecondHolder(t *testing.T) {
	f := newFleetOfTwoReleases(t)
	f.create(cluster.Node("a", 20, "tty/1=x", "tty/2=x"), cluster.Node("b", 20, "tty/3=x"))
	f.write(cluster.Config(f.pool(`agents: [name: "plain{1..3}", {name: "wired{1..4}", devices: [{name: port, label: tty/*}]}]`)) + "podMaxBackoffSeconds: 1\n")
	old := f.switchTo(*released)
	f.program = current
	ours := f.lead(noElection)
	for i := range 10 {
		f.create(cluster.Pod(f.ns, fmt.Sprint("first-", i), "agent"))
	}
	bound := func(s *scheduler) int { return s.count("create", "pods/binding", http.StatusCreated) }
	for round := 0; round < 50 || min(bound(old), bound(ours)) < 20; round++ {
		f.must(equal("both schedulers bind pods", round < 200, true))
		for agent, holder := range f.awaitHolders(6) {
			f.must(f.Objects.Delete(f.ctx, holder, client.GracePeriodSeconds(0)))
			f.create(cluster.Pod(f.ns, fmt.Sprint("after-", agent, "-", round), "agent"))
		}
	}
	t.Logf("the earlier release bound %d pods, and this one %d", bound(old), bound(ours))
	f.must(equal("evictions", f.evictions(), 0))
}

func TestGoingBackWorksAfterAnAgentHasChangedPool(t *testing.T) {
	const port = "{name: mover, devices: [{name: port, label: rs232}]}"
	f := newFleetOfTwoReleases(t)
	f.create(cluster.Node("a", 5, "rs232=1"))
	args := func(name, agents, others string) string {
		return "pools:\n" + f.poolNamed(name, "agent", "agents: ["+agents+"]") + f.poolNamed("yard", "yard", "agents: ["+others+"]")
	}
	f.write(cluster.Config(args("field", "name: stayer, "+port, "")))
	f.switchTo(current)
	f.deploy(2)
	f.create(cluster.Deployment(f.ns, "yard", 1))
	first := f.awaitHolders(2)
	f.changeArgs(args("field", "name: stayer", port))
	f.awaitSuccessor(first["mover"])
	f.changeArgs(args("renamed", "name: stayer", port))
	f.delete(first["stayer"])
	f.awaitSuccessor(first["stayer"])

	// The promises' checker sees to it that each successor is the only holder, and has a higher epoch.
	replaceAll := func() {
		for _, holder := range f.awaitHolders(2) {
			f.delete(holder)
			f.awaitSuccessor(holder)
		}
	}
	before := f.awaitHolders(2)
	old := f.switchTo(*released)
	f.wantQuiet(before, 1)
	f.changeArgs(args("field", "name: stayer", port))
	f.wantQuiet(before, 1)
	replaceAll()
	before = f.awaitHolders(2)
	f.changeArgs(args("field", "name: stayer, "+port, ""))
	f.must(equal("the pool that it is back in", f.awaitSuccessor(before["mover"]).Annotations[assignment.PoolKey], "field"))
	f.must(equal("complaints", old.Audit("AgentConflict", "RolloutBlocked", "RosterRejected"), nil))

	before = f.awaitHolders(2)
	f.switchTo(current)
	f.wantQuiet(before, 2)
	replaceAll()
}
