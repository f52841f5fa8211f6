package integration

import (
	"flag"
	"path/filepath"
	"testing"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

var released = flag.String("released", "", "a directory of the repository with an earlier release's agent-scheduler, manifests and docs")

// current stands for the scheduler that make build makes.
const current = ""

// releasedScheduler returns the earlier release's scheduler, or current if none is given.
func releasedScheduler() string {
	if *released == "" {
		return current
	}
	return filepath.Join(cluster.Root(), *released, "agent-scheduler")
}

func needRelease(t *testing.T) {
	t.Helper()
	if *released == "" {
		t.Skip("make upgrade builds each earlier release, and runs this")
	}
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

func TestAnUpgradeFromAReleaseInMidRollout(t *testing.T) {
	needRelease(t)
	t.Parallel()
	const agents = `agents: [{name: "agent{1..3}", devices: [{name: port, label: rs232, values: ["${index}"]}]}]`
	for _, change := range []string{"image", "param"} {
		for _, stage := range []string{"stopping", "gone"} {
			t.Run(change+"/"+stage, func(t *testing.T) {
				f := newFleet(t)
				f.create(cluster.Node("n1", 1, "rs232=1"), cluster.Node("n2", 1, "rs232=2"), cluster.Node("n3", 1, "rs232=3"))
				f.write(cluster.Config(f.pool(agents)))
				first := f.switchTo(releasedScheduler())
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
				f.switchTo(current)
				f.remains(quiet, func() error { return equal("evictions", f.evictions() == 1 || stage == "gone", true) })
				thaw()
				f.wantQuiet(done(), 3)
				f.must(equal("fewest Ready", f.fewestReady(3), 2))
			})
		}
	}
}
