package integration

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

func TestTenAgentsKeepTheirVolumes(t *testing.T) {
	const ten = ownData + `agents: [name: "a{0..4}", name: "b{0..4}"]`
	underBoth(t, func(f diskFleet, workload string, create func(int)) {
		f.create(cluster.Node("a", 13), cluster.Node("b", 13))
		f.run(ten)
		create(10)
		h := f.awaitImage("v1", 10)
		own := f.volumesOf(h)
		f.awaitOwners("field", own)
		after := func(what string, now holders) {
			f.t.Helper()
			h = now
			f.must(equal("volumes after "+what, f.volumesOf(h), own))
		}
		after("deleting all pods", f.replaceAll(h))

		f.kubectl("set", "image", workload, "agent=v2")
		after("a rollout", f.awaitImage("v2", 10))
		f.kubectl("rollout", "undo", workload)
		after("a rollback", f.awaitImage("v1", 10))

		f.kubectl("drain", h["a0"].Spec.NodeName)
		after("a drain", f.awaitImage("v1", 10))

		const reordered = ownData + `agents: [name: "b{0..4}", name: a4, name: "a{0..3}"]`
		f.change(reordered)
		after("reordering the roster", f.replaceAll(h))

		f.changeArgs("pools:\n" + f.poolNamed("yard", "agent", reordered))
		f.awaitOwners("yard", own)
		after("renaming the pool", f.replaceAll(h))

		f.scaleTo(workload, 0)
		f.scaleTo(workload, 10)
		after("scaling to zero", f.awaitImage("v1", 10))
		f.must(equal("volumes", len(f.volumes()), 10))
	})
}

func TestSwitchingVolumesOnEvictsNobodyAndLosesNothing(t *testing.T) {
	underBoth(t, func(f diskFleet, _ string, create func(int)) {
		f.create(cluster.Node("a", 10))
		s := f.run(`agents: [name: "a{1..4}"]`)
		create(4)
		before := f.awaitImage("v1", 4)
		own := f.volumesOf(before)

		// The same edit outdates one agent, which must not go while its volume would go with it.
		late := s.stall("update", "persistentvolumes")
		f.change(ownData + `agents: [name: "a{1..4}", {name: a2, params: {edited: "yes"}}]`)
		late.await()
		f.wantQuiet(before, 0)
		late.finish()
		f.awaitOwners("field", own)
		f.awaitSuccessor(before["a2"])
		f.wantQuiet(before, 1, "a2")
		f.must(equal("volumes", f.volumesOf(f.replaceAll(f.holders())), own))
		f.awaitSaid("check", "OK  Volumes  plant/field  the agents have 4 volumes, and all are retained")
	})
}

func TestALocalVolumeIsOneOfTheAgentsNeeds(t *testing.T) {
	f := withDisks(newFleet(t), true)
	f.create(cluster.Node("a", 1))
	f.run(ownData + `agents: [name: tied]`)
	f.deploy(1, f.disk)
	own := f.volumesOf(f.awaitHolders(1))
	f.scaleTo("deployment/agent", 0)

	// The new agent goes first, and every preference is for the one node that the other can use.
	f.create(shunned(cluster.Node("b", 1)))
	const both = ownData + "deployment: agent\nagents: [{name: fresh, priority: 1}, name: tied]"
	want := map[string]string{"fresh": "b", "tied": "a"}
	planned := map[string]string{}
	for _, item := range f.plan(cluster.Config(f.pool(both))).Items {
		planned[item.Agent] = item.Node
	}
	f.must(equal("the plan", planned, want))
	f.change(both)
	h := f.awaitHolders(2)
	f.must(errors.Join(equal("nodes", h.nodes(), want), equal("the volume", f.volumesOf(h)["tied"], own["tied"])))

	f.create(cluster.Node("c", 1))
	f.kubectl("drain", "a")
	f.awaitWaiting(1, "tied needs its volume, which only a has, and that node is cordoned")
	f.awaitSaid("explain tied", "Cordoned  a  is cordoned", "VolumeOutOfReach  b and c  cannot reach the agent's volume")
	f.kubectl("uncordon", "a")
	f.awaitSuccessor(h["tied"])
}

func TestAVolumeFollowsItsAgentPastTheTraps(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	s := f.run(ownData+`agents: [name: only]`, noElection)
	f.deploy(1, f.disk)
	h := f.awaitImage("v1", 1)
	own := f.volumesOf(h)
	after := func(what string) {
		f.t.Helper()
		h = holders{"only": f.awaitSuccessor(h["only"])}
		f.must(equal("the volume after "+what, f.volumesOf(h), own))
	}

	f.setStatus(h["only"], corev1.PodStatus{Phase: corev1.PodFailed})
	after("its pod has failed, and keeps its claim")

	f.editDeployment(func(d *appsv1.Deployment) {
		d.Spec.Template.Spec.Volumes[0].Ephemeral.VolumeClaimTemplate.Spec.Resources.Requests[corev1.ResourceStorage] = resource.MustParse("2Gi")
	})
	after("the claim has come to ask for more")

	s.kill()
	f.deleteLeases()
	f.delete(h["only"])
	f.lead(noElection)
	after("its Lease was deleted")
	f.must(equal("volumes", len(f.volumes()), 1))
}

func TestAVanishedVolumeStopsItsAgentUntilAPersonResetsIt(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	f.run(ownData + `agents: [name: lost, name: whole]`)
	f.deploy(2, f.disk)
	own := f.volumesOf(f.awaitHolders(2))
	f.awaitSaid("list -o wide", "VOLUMES", "data="+own["lost"])
	f.awaitSaid("reset-volume lost", "lost still has data="+own["lost"], "exit status 1")

	f.scaleTo("deployment/agent", 0)
	f.giveUp("lost")
	f.kubectl("delete", "pv", own["lost"])
	f.scaleTo("deployment/agent", 2)
	f.awaitAgents("whole")
	const fix = "has vanished; restore it, or let the agent start afresh with kubectl agents reset-volume field/lost"
	f.awaitWaiting(1, fix)
	f.awaitSaid("explain lost", "AgentVolume", fix)
	f.awaitSaid("check", "Fail  Volumes", fix)
	f.awaitSaid("reset-volume lost --dry-run", "nothing has changed")
	f.remains(quiet, func() error { return equal("volumes", len(f.volumes()), 1) })

	f.must(contains(f.agents(f.onFile("reset-volume lost")...), "lost starts afresh"))
	now := f.volumesOf(f.awaitAgents("lost", "whole"))
	f.awaitOwners("field", now)

	f.change(ownData + `agents: [name: lost]`)
	f.awaitSaid("check", "Warn  Volumes", "no agent uses "+own["whole"]+" of whole", "may be the only copy")
}

// marked returns a volume that a person has given to an agent.
func (f diskFleet) marked(agent string) *corev1.PersistentVolume {
	volume := localVolume(f.ns+"-own", "", cluster.OnNode("a"))
	volume.Annotations = map[string]string{cluster.VolumeOwnerKey: f.ns + "/field/" + agent + "/data"}
	return volume
}

// An attempt that fails can leave a volume reserved for a claim that then gets another.
func TestAVolumeIsNotKeptForAClaimThatHasAnother(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	f.run(ownData + `agents: [name: first]`)
	f.deploy(2, f.disk)
	claim := &corev1.PersistentVolumeClaim{}
	f.must(f.Objects.Get(f.ctx, client.ObjectKey{Namespace: f.ns, Name: invariant.ClaimOf(f.awaitHolders(1)["first"])}, claim))
	own := f.marked("second")
	own.Spec.StorageClassName, own.Spec.ClaimRef = f.ns, &corev1.ObjectReference{Namespace: f.ns, Name: claim.Name, UID: claim.UID}
	f.create(own)
	f.change(ownData + `agents: [name: first, name: second]`)
	f.must(equal("the volume", f.volumesOf(f.awaitHolders(2))["second"], own.Name))
}

// Kubernetes would give it to the next claim of that name, which may be a restored one with another agent's marks.
func TestAnAttemptThatLosesItsClaimLeavesTheVolumeReservedForNoClaim(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	own := f.marked("only")
	f.create(own)
	s := f.run(ownData + `agents: [name: only]`)
	f.awaitNamespaceRecorded(own.Name)
	take, stall := f.stall("update", "persistentvolumes")
	s.SetHook(func(c *proxy.Call) {
		if namesAClaim := bytes.Contains(c.Body, []byte("-data")); namesAClaim {
			stall(c)
		} else {
			c.Forward()
		}
	})
	f.deploy(1, f.disk)
	take.await()
	// The attempt itself must end the reservation.
	defer s.StallWatches("persistentvolumes")()

	claim := f.claimOf(f.pods()[0])
	rival := localVolume(f.ns+"-rival", f.ns, cluster.OnNode("a"))
	rival.Spec.ClaimRef = &corev1.ObjectReference{Namespace: f.ns, Name: claim.Name, UID: claim.UID}
	f.create(rival)
	f.kubectl("wait", "pvc/"+claim.Name, "--for=jsonpath={.status.phase}=Bound", "--timeout=90s")
	take.release()

	f.awaitEvent("FailedScheduling", "has been bound to PersistentVolume "+rival.Name)
	if ref := f.volume(own.Name).Spec.ClaimRef; ref.UID == "" || ref.UID == claim.UID {
		t.Errorf("the volume is reserved for claim %s, with the UID %q", ref.Name, ref.UID)
	}
}

func TestAStaleCacheProvisionsNothingForAnAgentThatHasAVolume(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	s := f.run(ownData + `agents: [name: only]`)
	resume := s.StallWatches("persistentvolumes")
	defer resume()
	own := f.marked("only")
	f.create(own)
	f.deploy(1, f.disk)
	f.awaitEvent("FailedScheduling", "the agent's volumes are not as they seemed")
	resume()
	f.must(errors.Join(equal("the volume", f.volumesOf(f.awaitHolders(1))["only"], own.Name), equal("volumes", len(f.volumes()), 1)))
}

func TestAPodWhoseNewVolumeIsOfNoUseIsReplaced(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	s := f.run(ownData+`agents: [name: only]`, noElection)
	stamp := s.stall("patch", "pods")
	f.deploy(1, f.disk)
	stamp.await()
	s.kill()
	unlucky, own := f.pods()[0], f.marked("only")
	f.create(own)
	f.lead(noElection)
	f.awaitWaiting(1, "this pod's claim "+unlucky.Name+"-data has been given another")
	f.must(equal("the volume", f.volumesOf(f.awaitHolders(1))["only"], own.Name))
	f.must(equal("the event's pod", f.awaitEvent("AgentConflict", "deleted before it ran").Regarding.Name, unlucky.Name))
}

func TestAHolderOnAnothersVolumeIsReported(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 5))
	f.run(`agents: [name: only]`)
	f.deploy(1, f.disk)
	before, own := f.awaitImage("v1", 1), f.marked("only")
	f.create(own)
	f.change(ownData + `agents: [name: only]`)
	f.awaitEvent("AgentConflict", "only runs without a volume of its own", "Delete the pod")
	f.awaitSaid("list", "Ready,WrongVolume")
	f.wantQuiet(before, 0)
	f.giveUp("only")
	f.must(equal("the volume", f.volumesOf(f.replaceAll(before))["only"], own.Name))
}

func TestATemplateThatCannotCarryAVolumeSaysHowToMendIt(t *testing.T) {
	f := withDisks(newFleet(t), false)
	immediate := cluster.DiskClass(f.ns+"-immediate", false)
	immediate.VolumeBindingMode = nil
	f.createShared(immediate)
	f.create(cluster.Node("a", 5))
	f.run(ownData + `agents: [name: only]`)
	const fix = "whose mode is Immediate"
	f.deploy(0, func(template *corev1.PodTemplateSpec) {
		template.Spec.Volumes = []corev1.Volume{cluster.Disk("data", immediate.Name)}
	})
	f.awaitSaid("check", "Fail  Volumes", fix)
	f.scaleTo("deployment/agent", 1)
	f.awaitWaiting(1, fix)
	f.must(equal("volumes", len(f.volumes()), 0))
}

func TestATenantAdoptsOnlyWhatWasMadeOrMarkedForIt(t *testing.T) {
	f := withDisks(newResourceFleet(t), false)
	f.create(cluster.Node("a", 5))
	f.runTenant("maxAgents: 5")
	f.apply(f.agentPool(ownData + "deployment: agent\nagents: [name: first]"))
	f.deploy(1, f.disk)
	own := f.volumesOf(f.awaitHolders(1))
	f.awaitOwners("field", own)

	// The next claim is matched with a volume that the platform has set up.
	platforms := localVolume(f.ns+"-platform", f.ns, cluster.OnNode("a"))
	f.create(platforms)
	f.await(func() error {
		return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(platforms), platforms), equal("its phase", platforms.Status.Phase, corev1.VolumeAvailable))
	})
	f.apply(f.agent("second", ""))
	f.awaitWaiting(1, "an AgentPool may not adopt it; an administrator can annotate it with agent-scheduler.io/adoptable-by="+f.ns)
	f.awaitOwners("field", own)
	f.kubectl("annotate", "pv", platforms.Name, "agent-scheduler.io/adoptable-by="+f.ns)
	own["second"] = platforms.Name
	f.must(equal("volumes", f.volumesOf(f.replaceAll(f.awaitHolders(2))), own))
}

func TestTheManualsStepsFromAStatefulSetKeepItsData(t *testing.T) {
	f := withDisks(newFleet(t), true)
	f.create(cluster.Node("a", 2), cluster.Node("b", 2))
	f.stockScheduler()
	set := f.statefulSet(3)
	set.Name, set.Spec.Template.Spec.SchedulerName = "media", corev1.DefaultSchedulerName
	f.create(set)
	f.kubectl("wait", "statefulset/media", "--for=jsonpath={.status.readyReplicas}=3", "--timeout=90s")
	old := holders{}
	for _, pod := range f.pods() {
		old[pod.Name] = pod
	}
	own := f.volumesOf(old)

	printed := func(text string) string {
		return strings.NewReplacer("video", f.ns, "local-path", f.ns).Replace(f.printed("volumes.md", text))
	}
	f.write(cluster.Config(printed("pools:")))
	f.lead()
	f.must(os.WriteFile(filepath.Join(f.Dir, "deployment.yaml"), []byte(printed("kind: Deployment")), 0o600))
	for _, step := range []string{"for agent in", "delete statefulset", "apply -f deployment.yaml"} {
		f.shell(printed(step))
	}
	h := f.awaitAgents(old.agents()...)
	f.must(errors.Join(equal("volumes", f.volumesOf(h), own), equal("nodes", h.nodes(), old.nodes()), equal("volumes", len(f.volumes()), 3)))
}
