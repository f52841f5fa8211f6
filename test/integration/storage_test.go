package integration

import (
	"errors"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

const oneWithData = ownData + "agents: [name: only]"

func withClass(class string) func(*corev1.PodTemplateSpec) {
	return func(template *corev1.PodTemplateSpec) {
		template.Spec.Volumes = []corev1.Volume{cluster.Disk(invariant.DataVolume, class)}
	}
}

// recipe runs a block of the manual's page on storage, with the names of the test for those of the page.
func (f diskFleet) recipe(text string, names ...string) {
	f.t.Helper()
	f.shell(strings.NewReplacer(append(names, "video", f.ns, "media/media-0", "field/only", "media-0", "only")...).Replace(f.printed("storage.md", text)))
}

func TestAClassThatMayStartAnAgentEmptyIsReportedUntilItIsMended(t *testing.T) {
	f := newFleet(t)
	class := cluster.DiskClass(f.ns, true)
	class.Provisioner = "rancher.io/local-path"
	f.createShared(class)
	f.create(cluster.Node("a", 5))
	f.run(oneWithData)
	f.deploy(1, withClass(class.Name))
	f.awaitEvent("VolumeProblem", "makes hostPath volumes", "defaultVolumeType=local")
	f.awaitSaid("check", "Fail  Volumes", "makes hostPath volumes")
	f.followAdvice("check", "kubectl annotate")
	f.awaitSaid("check", "OK  Volumes", "OK  Conditions")
}

func TestTheManualMakesAHostPathVolumeLocal(t *testing.T) {
	f := withDisks(newFleet(t), true)
	f.create(cluster.Node("a", 5))
	own := f.marked("only")
	own.Spec.HostPath = &corev1.HostPathVolumeSource{Path: own.Spec.Local.Path, Type: new(corev1.HostPathDirectoryOrCreate)}
	own.Spec.Local = nil
	f.create(own)
	f.run(oneWithData)
	f.deploy(1, f.disk)
	holder := f.awaitImage("v1", 1)["only"]
	f.awaitSaid("check", "Fail  Volumes", "For only, volume data is a hostPath")

	f.must(f.written.Sync(f.ctx))
	f.data.Lose(own.Name)
	f.recipe("/spec/hostPath", "VOLUME", own.Name)
	next := f.volume(f.claimOf(f.awaitSuccessor(holder)).Spec.VolumeName)
	f.must(errors.Join(equal("the volume", next.Name, own.Name), equal("its source", next.Spec.Local, &corev1.LocalVolumeSource{Path: own.Spec.HostPath.Path})))
	f.awaitSaid("check", "OK  Volumes")
}

func TestAgentsComeBackUnderAStorageQuotaAfterTheirPodsHaveFailed(t *testing.T) {
	f := withDisks(newPrivateFleet(t, "resourcequota-controller"), false)
	f.create(cluster.Node("a", 9))
	f.run(ownData + "agents: [name: 'a{1..3}']")
	f.deploy(3, f.disk)
	before := f.awaitImage("v1", 3)
	f.limitClaims("4")
	for _, holder := range before {
		f.setStatus(holder, corev1.PodStatus{Phase: corev1.PodFailed, Reason: "Terminated"})
	}
	for _, holder := range before {
		f.awaitSuccessor(holder)
	}
	f.await(func() error { return errors.Join(equal("pods", len(f.pods()), 3), equal("claims", len(f.claims()), 3)) })
	f.must(f.written.Sync(f.ctx))
	f.must(errors.Join(equal("returns", f.data.Returns(), 3), equal("volumes", len(f.volumes()), 3)))
}

// limitClaims needs the quota controller.
func (f *fleet) limitClaims(count string) {
	f.t.Helper()
	f.shell("kubectl create quota team -n " + f.ns + " --hard=persistentvolumeclaims=" + count + " --dry-run=client -o yaml | kubectl apply -f -")
	f.kubectl("wait", "quota/team", "--for=jsonpath={.status.hard.persistentvolumeclaims}="+count, "--timeout=90s")
}

func TestNothingIsHandedOverToAPodWhoseClaimCannotBeMade(t *testing.T) {
	f := withDisks(newPrivateFleet(t, "resourcequota-controller"), false)
	f.create(cluster.Node("a", 9))
	f.run(twoWithData)
	f.deploy(2, f.disk)
	before := f.awaitImage("v1", 2)
	f.limitClaims("2")
	f.setImage("v2")
	f.awaitEvent("RolloutBlocked", "the claim of the next pod's volume data cannot be created", "exceeded quota: team")
	f.wantQuiet(before, 0)
	f.limitClaims("4")
	f.awaitImage("v2", 2)
}

func TestAPodWhoseNewVolumeIsForARefusedAgentMakesWay(t *testing.T) {
	f := withDisks(newPrivateFleet(t, "resourcequota-controller"), false)
	f.refusesWrites = true
	f.create(cluster.Node("a", 50))
	f.run(oneWithData)
	f.deploy(1, f.disk)
	holder := f.awaitImage("v1", 1)["only"]
	f.scaleTo("deployment/agent", 0)
	f.kubectl("create", "quota", "team", "--hard=requests.cpu=200m")
	f.kubectl("wait", "quota/team", `--for=jsonpath={.status.hard.requests\.cpu}=200m`, "--timeout=90s")
	f.change(ownData + "agents: [name: only, {name: large, priority: 1, resources: {agent: {requests: {cpu: 1}}}}]")
	f.scaleTo("deployment/agent", 1)
	f.awaitEvent("AgentConflict", "deleted before it ran")
	f.awaitSuccessor(holder)
}

func TestAFirstDiskIsNotMadeWhereADisabledAgentMustRun(t *testing.T) {
	f := withDisks(newFleet(t), true)
	// The profile prefers the larger node.
	f.create(cluster.Node("n1", 50), cluster.Node("n2", 2))
	f.run(ownData + "agents: [name: new, {name: tied, disabled: true, nodeSelector: {kubernetes.io/hostname: n1}}]")
	f.deploy(1, f.disk)
	f.must(equal("the node", f.awaitHolders(1).nodes(), map[string]string{"new": "n2"}))
}

func TestAnAgentWithALocalDiskDoesNotFailOver(t *testing.T) {
	f := withDisks(newFleet(t), true)
	f.create(cluster.Node("a", 5))
	f.run(ownData + "agents: [{name: only, failoverAfter: 1s}]")
	f.deploy(1, f.disk)
	before := f.awaitImage("v1", 1)
	f.awaitSaid("check", "Warn  Failover", "failoverAfter has no effect", "which no CSI driver attaches")
	f.create(cluster.Node("b", 5))
	f.lose("a")
	f.awaitSaid("explain only", "It does not fail over", "may still be writing to its volume data")
	f.wantQuiet(before, 0)
}

func TestAnAgentWhoseDisksNodeIsDeletedSaysSoAndCanStartAfresh(t *testing.T) {
	underBothWith(t, true, func(f diskFleet, _ string, create func(int)) {
		f.create(cluster.Node("a", 5))
		f.run(oneWithData)
		create(1)
		holder := f.awaitImage("v1", 1)["only"]
		own := f.claimOf(holder)
		f.create(cluster.Node("b", 5))
		f.awaitSchedulerSees("b")
		f.kubectl("delete", "node", "a")
		f.awaitSchedulerSees("a")
		f.delete(holder)
		f.awaitSaid("explain only", "VolumeNodeGone", own.Spec.VolumeName, "=a, which is not in the cluster")

		f.giveUp("only")
		f.followAdvice("explain only", "kubectl agents reset-volume")
		if metav1.GetControllerOf(own) == nil {
			pod := f.awaitWaiting(1, "which has been given up; delete the claim and the pod")[0]
			f.kubectl("delete", "pvc/"+own.Name, "pod/"+pod.Name)
		}
		f.must(equal("the node", f.awaitSuccessor(holder).Spec.NodeName, "b"))
		f.awaitSaid("check", "no agent uses "+own.Spec.VolumeName)
	})
}

func TestAVolumeThatDiffersFromTheTemplateIsReportedUntilItIsGrownAndMoved(t *testing.T) {
	f := withDisks(newFleet(t), false)
	fast := cluster.DiskClass(f.ns+"-fast", false)
	f.createShared(fast)
	f.afterwards(f.Provision(fast))
	f.create(cluster.Node("a", 5))
	f.run(oneWithData)
	deployment := f.deploy(1, f.disk)
	holder := f.awaitImage("v1", 1)["only"]
	own := f.claimOf(holder).Spec.VolumeName
	editClaim := func(change func(*corev1.PersistentVolumeClaimSpec)) {
		edit(f.fleet, deployment, func(d *appsv1.Deployment) {
			change(&d.Spec.Template.Spec.Volumes[0].Ephemeral.VolumeClaimTemplate.Spec)
		})
		holder = f.awaitSuccessor(holder)
	}

	editClaim(func(spec *corev1.PersistentVolumeClaimSpec) {
		spec.Resources.Requests[corev1.ResourceStorage] = resource.MustParse("2Gi")
	})
	f.awaitEvent("VolumeProblem", "volume data has 1Gi, and the pod asks for 2Gi")
	f.awaitSaid("explain only", "VolumeDiffers", "grow the volume")
	f.recipe(`"capacity"`, "VOLUME", own)
	f.awaitSaid("check", "OK  Volumes", "OK  Conditions")

	editClaim(func(spec *corev1.PersistentVolumeClaimSpec) { spec.StorageClassName = &fast.Name })
	f.awaitSaid("check", "Warn  Volumes", "has StorageClass plant, and the pod asks for plant-fast")
	// The dataSource stands for the copy that the reader makes.
	filled := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "filled"}, Spec: *f.claimOf(holder).Spec.DeepCopy()}
	filled.Spec.VolumeName = ""
	filled.Spec.DataSource = &corev1.TypedLocalObjectReference{Kind: "PersistentVolumeClaim", Name: own}
	filled.Annotations = map[string]string{"volume.kubernetes.io/selected-node": "a"}
	f.create(filled)
	f.kubectl("wait", "pvc/filled", "--for=jsonpath={.status.phase}=Bound", "--timeout=90s")
	f.recipe("owner=video/media/media-0/data", "CLAIM", filled.Name)
	f.must(equal("the class", f.volume(f.claimOf(f.awaitSuccessor(holder)).Spec.VolumeName).Spec.StorageClassName, fast.Name))
	f.awaitSaid("check", "no agent uses "+own, "OK  Conditions")
}

func TestAStatefulSetWithAnImmediateClassGetsItsVolumeBackAfterAClaimIsDeleted(t *testing.T) {
	f := withDisks(newFleet(t), false)
	immediate := cluster.DiskClass(f.ns+"-immediate", false)
	immediate.VolumeBindingMode = nil
	f.createShared(immediate)
	f.afterwards(f.Provision(immediate))
	f.create(cluster.Node("a", 5))
	f.run(oneWithData)
	set := f.statefulSet(1)
	set.Spec.VolumeClaimTemplates[0].Spec.StorageClassName = &immediate.Name
	f.create(set)
	holder := f.awaitImage("v1", 1)["only"]
	own := f.claimOf(holder)
	deleteBoth := func() {
		f.kubectl("delete", "pvc/"+own.Name, "pod/"+holder.Name, "--wait=false")
	}

	// A pod that can be placed at once may get its volume back before the provisioner has seen the claim.
	f.kubectl("cordon", "a")
	deleteBoth()
	f.await(func() error { return equal("volumes", len(f.volumes()), 2) })
	f.kubectl("wait", "pvc/"+own.Name, "--for=jsonpath={.status.phase}=Bound", "--timeout=90s")
	f.kubectl("uncordon", "a")
	waiting := f.awaitWaiting(1, "has been given another", "and then delete the claim and the pod")[0]
	f.follow(whyPending(waiting), "kubectl patch pv")
	deleteBoth()
	f.must(equal("the volume", f.claimOf(f.awaitSuccessor(holder)).Spec.VolumeName, own.Spec.VolumeName))
	f.await(func() error { return equal("volumes", len(f.volumes()), 1) })
}
