package integration

import (
	"errors"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

const ownDB = ownData + "agents: [name: db]"

// namesakeFleet has several agents named db, each with the Deployment that has its pods' app for a name.
// The promises' checkers know an agent by its name alone, so these tests compare the volumes themselves.
type namesakeFleet struct{ diskFleet }

func newNamesakeFleet(t *testing.T) namesakeFleet {
	t.Helper()
	f := newFleet(t)
	class := cluster.DiskClass(f.ns, false)
	f.createShared(class)
	f.afterwards(f.Provision(class))
	f.create(cluster.Node("a", 10))
	return namesakeFleet{diskFleet{fleet: f}}
}

// rosterOf returns the args for pairs of a pool's name and its app.
func (f namesakeFleet) rosterOf(pairs ...string) string {
	args := "pools:\n"
	for i := 0; i < len(pairs); i += 2 {
		args += f.poolNamed(pairs[i], pairs[i+1], ownDB)
	}
	return args
}

// startEach starts a scheduler and the agent of each pool, and returns their volumes by app.
func (f namesakeFleet) startEach(apps ...string) map[string]string {
	f.t.Helper()
	var pairs []string
	for _, app := range apps {
		pairs = append(pairs, app, app)
		f.deployApp(app)
	}
	f.write(cluster.Config(f.rosterOf(pairs...)))
	f.lead()
	own := map[string]string{}
	for _, app := range apps {
		own[app] = f.claimOf(f.awaitRunning(app, nil)).Spec.VolumeName
	}
	return own
}

func (f namesakeFleet) deployApp(app string) {
	f.t.Helper()
	deployment := cluster.Deployment(f.ns, app, 1)
	deployment.Spec.Template.Labels[invariant.ExemptKey] = "namesake"
	f.disk(&deployment.Spec.Template)
	f.create(deployment)
}

// awaitRunning returns an app's Ready pod, which is not that one. That may be nil.
func (f namesakeFleet) awaitRunning(app string, after *corev1.Pod) (running *corev1.Pod) {
	f.t.Helper()
	f.await(func() error {
		for _, running = range f.pods() {
			if running.Labels["app"] == app && isReady(running) && running.DeletionTimestamp == nil && (after == nil || running.UID != after.UID) {
				return nil
			}
		}
		return errors.New("no pod of " + app + " has started")
	})
	return running
}

// wantRestartOn replaces an app's pod, and checks the pool and the volume of the next.
func (f namesakeFleet) wantRestartOn(app, pool, volume string) {
	f.t.Helper()
	old := f.awaitRunning(app, nil)
	f.delete(old)
	next := f.awaitRunning(app, old)
	f.must(errors.Join(equal("the volume of "+app, f.claimOf(next).Spec.VolumeName, volume), equal("its pool", next.Annotations[assignment.PoolKey], pool)))
}

func (f namesakeFleet) stopApp(app string) {
	f.t.Helper()
	f.kubectl("scale", "deployment/"+app, "--replicas=0")
	f.await(func() error {
		var list corev1.PodList
		return errors.Join(f.Objects.List(f.ctx, &list, client.InNamespace(f.ns), client.MatchingLabels{"app": app}), equal("pods of "+app, len(list.Items), 0))
	})
}

func TestARenamedPoolDoesNotInheritARetiredNamesakesDisk(t *testing.T) {
	t.Parallel()
	for name, stopsTrial := range map[string]bool{"whose pod has ended": true, "whose pod runs on": false} {
		t.Run(name, func(t *testing.T) {
			f := newNamesakeFleet(t)
			own := f.startEach("prod", "trial")
			f.wantRestartOn("trial", "trial", own["trial"]) // it now has the higher epoch
			if stopsTrial {
				f.stopApp("trial")
			}
			f.changeArgs(f.rosterOf("prod", "prod"))
			f.changeArgs(f.rosterOf("live", "prod"))
			f.wantRestartOn("prod", "live", own["prod"])
			f.awaitSaid("check", "no agent uses "+own["trial"]+" of db of pool trial")
		})
	}
}

func TestAPoolThatTakesAnothersNameKeepsItsOwnDisk(t *testing.T) {
	t.Parallel()
	for name, steps := range map[string][][]string{
		"in two edits": {{"old", "prod", "next", "next"}, {"old", "prod", "prod", "next"}},
		"in one edit":  {{"old", "prod", "prod", "next"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newNamesakeFleet(t)
			own := f.startEach("prod", "next")
			for _, step := range steps {
				f.changeArgs(f.rosterOf(step...))
			}
			f.wantRestartOn("next", "prod", own["next"])
			f.wantRestartOn("prod", "old", own["prod"])
			f.must(errors.Join(equal("volumes", len(f.volumes()), 2), equal("conflicts", len(f.events("AgentConflict")), 0)))
		})
	}
}

func TestAnAgentWaitsWhileTwoDisksMayBeItsOwn(t *testing.T) {
	f := newNamesakeFleet(t)
	own := f.startEach("prod", "trial")
	f.stopApp("prod")
	f.stopApp("trial")
	f.changeArgs(f.rosterOf("live", "live"))
	f.deployApp("live")
	named := []string{own["prod"] + " (of pool prod)", own["trial"] + " (of pool trial)", "agent-scheduler.io/assign-to=live"}
	f.awaitWaiting(1, named...)
	f.awaitSaid("check", append(named, "Fail  Volumes")...)

	f.kubectl("annotate", "pv", own["prod"], "agent-scheduler.io/assign-to=live")
	f.must(equal("the volume", f.claimOf(f.awaitRunning("live", nil)).Spec.VolumeName, own["prod"]))
	f.awaitOwners("live", map[string]string{"db": own["prod"]})
}

func TestAnAgentThatIsDisabledAndDeclaredElsewhereHasItsDisk(t *testing.T) {
	f := newNamesakeFleet(t)
	own := f.startEach("prod")
	f.deployApp("next")
	f.changeArgs("pools:\n" + f.poolNamed("prod", "prod", ownData+"agents: [{name: db, disabled: true}]") + f.poolNamed("next", "next", ownDB))
	f.must(equal("the volume", f.claimOf(f.awaitRunning("next", nil)).Spec.VolumeName, own["prod"]))

	// The pool that it has left then has another agent, which must not wait for that disk or take it.
	f.changeArgs(f.rosterOf("prod", "prod", "next", "next"))
	f.awaitRunning("prod", nil)
	f.wantRestartOn("next", "next", own["prod"])
	f.must(equal("volumes", len(f.volumes()), 2))
}
