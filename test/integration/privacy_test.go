package integration

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// marker is in every name, param and taint of the other tenant. No generated name has its vowels.
const marker = "umbrella"

var markedText = regexp.MustCompile(`[^"]{0,60}` + marker + `[^"]{0,40}`)

// markedNamespace creates the other tenant's namespace.
func (f *fleet) markedNamespace() string {
	f.t.Helper()
	namespace := f.ns + "-" + marker
	f.must(f.CreateNamespace(f.ctx, namespace))
	f.afterwards(func() {
		f.deleteResources(namespace)
		for _, kind := range []client.Object{&appsv1.Deployment{}, &appsv1.ReplicaSet{}, &corev1.Pod{}} {
			f.must(f.Objects.DeleteAllOf(f.ctx, kind, client.InNamespace(namespace), client.GracePeriodSeconds(0), client.PropagationPolicy(metav1.DeletePropagationBackground)))
		}
	})
	return namespace
}

// awaitHolderIn waits for a running holder of an agent in any namespace, on that node.
func (f *fleet) awaitHolderIn(namespace, agent, node string) (holder *corev1.Pod) {
	f.t.Helper()
	f.await(func() error {
		var pods corev1.PodList
		f.must(f.Objects.List(f.ctx, &pods, client.InNamespace(namespace), client.MatchingLabels{assignment.AgentKey: agent}))
		i := slices.IndexFunc(pods.Items, func(pod corev1.Pod) bool { return isReady(&pod) && pod.Spec.NodeName == node })
		if i < 0 {
			return fmt.Errorf("%s has no Ready holder on %s", agent, node)
		}
		holder = &pods.Items[i]
		return nil
	})
	return holder
}

// readEverything returns, by kind, all objects that the team's roles let it list.
func (t team) readEverything() map[string]string {
	t.t.Helper()
	served, err := t.Client.Discovery().ServerPreferredResources()
	t.must(err)
	read := map[string]string{}
	for _, group := range served {
		for _, resource := range group.APIResources {
			if !slices.Contains(resource.Verbs, "list") {
				continue
			}
			list := &unstructured.UnstructuredList{}
			list.SetGroupVersionKind(schema.FromAPIVersionAndKind(group.GroupVersion, resource.Kind+"List"))
			err := t.objects.List(t.ctx, list, client.InNamespace(t.ns))
			if apierrors.IsForbidden(err) {
				continue
			}
			text, encodeErr := list.MarshalJSON()
			t.must(errors.Join(err, encodeErr))
			read[resource.Kind] += string(text)
		}
	}
	return read
}

// wantNoMarker reads all that the team can, every version that its pods have had, and the output of those commands.
func (t team) wantNoMarker(commands ...string) {
	t.t.Helper()
	read := t.readEverything()
	t.must(equal("kinds that could not be read", sets.New("Event", "Pod", "AgentPool", "Agent").Difference(sets.KeySet(read)), nil))
	for _, version := range t.history() {
		read["an earlier Pod"] += fmt.Sprintf("%q %q", version.Annotations, version.Status.String())
	}
	for _, command := range commands {
		read["kubectl agents "+command] = t.run(command)
	}
	for source, text := range read {
		for _, leak := range sets.List(sets.New(markedText.FindAllString(text, -1)...)) {
			t.t.Errorf("%s tells of the other tenant: %s", source, leak)
		}
	}
}

func TestNothingThatATenantCanReadNamesAnother(t *testing.T) {
	const camera = invariant.NetworkPrefix + "gate"
	f := newResourceFleet(t)
	other := f.markedNamespace()
	reservedForCustomer := cluster.Node("tainted", 5, "tainted/0=y")
	reservedForCustomer.Spec.Taints = []corev1.Taint{{Key: marker + ".example.com/customer", Value: marker, Effect: corev1.TaintEffectNoSchedule}}
	f.create(cluster.Node("main", 50, "held/0=y", "copied/0=y", "named/0=y", "left/0=y", "kept/0=y"), cluster.Node("lost", 5, camera+"=y"), cluster.Node("small", 1, "small=yes"), reservedForCustomer)
	args := invariant.DeviceKinds(4) + "\ntenants: [{namespaces: ['" + f.ns + "*'], devices: ['*']}]\npools:\n" +
		cluster.Pool(other, marker+"-file", "none", "agents: [{name: "+marker+"-named, disabled: true, devices: [{name: d, label: named/0}]}]")
	f.write(cluster.Config(args))
	f.install(cluster.Config(args))
	s := f.lead(noElection)

	// The other tenant holds some devices, has one kept for a successor, and leaves one in quarantine.
	theirAgent := func(name, spec string) string { return cluster.Agent(other, marker, marker+"-"+name, spec) }
	f.apply(cluster.AgentPool(other, marker, marker, "defaults: {params: {"+marker+": "+marker+"}}\nupdate: {maxUnavailable: 3}\nagents: []"),
		theirAgent("holder", "devices: [{name: d, label: held/0}, {name: e, label: copied/0}]"), theirAgent("mover", "devices: [{name: d, label: left/0}]"),
		theirAgent("roamer", "failoverAfter: 500ms\ndevices: [{name: d, label: "+camera+"}]"))
	theirs := cluster.Deployment(other, marker, 3)
	theirs.Spec.Template.Spec.TerminationGracePeriodSeconds = new(int64(300))
	f.create(theirs)
	f.awaitHolderIn(other, marker+"-holder", "main")
	f.awaitHolderIn(other, marker+"-roamer", "lost")
	mover := f.awaitHolderIn(other, marker+"-mover", "main")
	f.editNode("main", func(node *corev1.Node) { node.Labels[camera] = "y" })
	f.lose("lost")
	f.awaitHolderIn(other, marker+"-roamer", "main")
	f.afterwards(f.Kubelets.Freeze(mover))
	f.apply(theirAgent("roamer", "disabled: true"), theirAgent("mover", "devices: [{name: d, label: kept/0}]"))
	f.await(func() error { return equal("evictions", len(s.Audit("AgentEvicted")), 2) })

	// The team has a pool for each obstacle, and a pod that the other tenant preempts.
	team := f.team(f.ns)
	obstacles := map[string]struct{ label, says string }{
		"held": {"held/*", "0 held "}, "named": {"named/*", "0 reserved for "}, "kept": {"kept/*", "0 kept for "},
		"quarantined": {camera, "gate in quarantine since "}, "tainted": {"tainted/*", "taint"},
	}
	commands := []string{"list -o json", "check"}
	for name, obstacle := range obstacles {
		team.apply(cluster.AgentPool(f.ns, name, name, "agents: []"), cluster.Agent(f.ns, name, name, "devices: [{name: d, label: "+obstacle.label+"}]"))
		f.must(team.objects.Create(f.ctx, cluster.Deployment(f.ns, name, 1)))
		commands = append(commands, "explain "+name)
	}
	f.create(f.bystander("victim", "batch", "small"))
	preemptor := cluster.Deployment(other, marker+"-urgent", 1)
	f.highPriority()(&preemptor.Spec.Template)
	f.apply(cluster.AgentPool(other, preemptor.Name, preemptor.Name, "agents: [{name: "+preemptor.Name+", nodeSelector: {small: 'yes'}}]"))
	f.create(preemptor)
	f.awaitEvent("Preempted", "on node small")

	// One of its pods claims the other tenant's device, and the file gets a mistake that quotes that tenant.
	team.apply(cluster.AgentPool(f.ns, "copied", "copied", "agents: [{name: copied, devices: [{name: d, label: copied/*}]}]"))
	impostor := cluster.Pod(f.ns, "impostor", "copied")
	impostor.Labels[invariant.ExemptKey] = "true"
	impostor.Spec.NodeName = "main"
	impostor.Annotations = assignment.Assignment{Agent: "copied", Pool: "copied", Node: "main", Devices: map[string][]assignment.Device{"d": {{Label: "copied/0", ID: "0", Value: "y"}}}}.Annotations()
	f.restore(impostor)
	f.awaitEvent("AgentConflict", "claims device copied/0, which belongs to")
	f.write(cluster.Config(args + "  " + marker + ": " + marker + "\n"))
	f.awaitEvent("RosterRejected", marker)

	for name, obstacle := range obstacles {
		f.awaitEvent("FailedScheduling", "pool "+name+":", obstacle.says)
		f.await(func() error { return contains(fmt.Sprint(f.object("Agent/" + name).Object["status"]), obstacle.says) })
	}
	f.await(func() error {
		return contains(fmt.Sprint(f.object("AgentPool/copied").Object["status"]), "claims device copied/0")
	})
	team.wantNoMarker(append(commands, "explain copied", "explain impostor")...)

	f.must(errors.Join(
		contains(team.run("explain held"), "has 0 held in another namespace"),
		contains(team.run("explain tainted"), "has a taint that the pod does not tolerate"),
		contains(f.onInstalled("explain held"), "0 held by "+marker+"-holder of pool plant-"+marker+"/"+marker),
		contains(f.onInstalled("explain named"), "0 reserved for "+marker+"-named"),
		contains(f.onInstalled("explain tainted"), "has the taint "+marker+".example.com/customer="+marker+":NoSchedule"),
		contains(s.Output(), "which belongs to pod "+other+"/"+marker)))
}

// A scheduler that has not seen another tenant take a device meets that tenant's pod in the Lease.
func TestALostRaceForADeviceDoesNotNameTheWinner(t *testing.T) {
	const pool = "agents: [{name: %s, devices: [{name: d, label: gpu/0}]}]"
	f := newResourceFleet(t)
	other := f.markedNamespace()
	team := f.team(f.ns)
	f.create(cluster.Node("a", 5, "gpu/0=y"))
	f.declareProfiles("agent-scheduler-left", "agent-scheduler-right")
	config := cluster.Config(f.pool(fmt.Sprintf(pool, "only")) + cluster.Pool(other, marker, marker, fmt.Sprintf(pool, marker)))
	f.write(strings.Replace(config, "schedulerName: agent-scheduler", "schedulerName: agent-scheduler-left", 1))
	f.lead(noElection)
	f.config += ".right"
	f.write(strings.Replace(config, "schedulerName: agent-scheduler", "schedulerName: agent-scheduler-right", 1))
	right := f.lead(noElection)

	stamp := right.stall("patch", "pods")
	f.podFor("right", "late")
	stamp.await()
	defer right.StallWatches("pods")()
	defer right.StallWatches("leases")()
	winner := cluster.Pod(other, marker, marker)
	winner.Spec.SchedulerName += "-left"
	f.create(winner)
	f.awaitHolderIn(other, marker, "a")

	right.SetHook(func(c *proxy.Call) {
		if c.Is("get", "pods") && c.Name == winner.Name {
			c.Fail(http.StatusInternalServerError)
		} else {
			c.Forward()
		}
	})
	stamp.finish()
	f.awaitEvent("FailedScheduling", "PreBind")
	right.SetHook(nil)
	f.awaitEvent("AgentConflict", "device gpu/0 on node a is held by")
	f.awaitEvent("FailedScheduling", "device gpu/0 on node a is held by")
	team.wantNoMarker()
	f.must(contains(right.Output(), "is held by pod "+other+"/"+marker))
}

func TestAClaimOnAnotherTenantsVolumeDoesNotNameItsOwner(t *testing.T) {
	f := newResourceFleet(t)
	team := f.team(f.ns)
	f.create(cluster.Node("a", 5))
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "data"}, Spec: cluster.DiskClaim("")}
	claim.Spec.VolumeName = "theirs"
	volume := volumeNamed(claim.Spec.VolumeName)
	volume.Annotations = map[string]string{"agent-scheduler.io/owner": strings.Join([]string{f.markedNamespace(), marker, marker, "data"}, "/")}
	volume.Spec = corev1.PersistentVolumeSpec{
		Capacity: claim.Spec.Resources.Requests, AccessModes: claim.Spec.AccessModes,
		PersistentVolumeSource: corev1.PersistentVolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: "/disks/theirs"}},
	}
	pod := cluster.Pod(f.ns, "covetous", "agent")
	pod.Spec.Volumes = []corev1.Volume{{Name: "data", VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim.Name}}}}
	f.create(volume, claim, pod)
	team.apply(f.agentPool("volumes: [data]\nagents: [name: db]"))
	f.runTenant("")
	f.awaitWaiting(1, "PersistentVolume theirs")
	f.awaitEvent("FailedScheduling", "PersistentVolume theirs")
	team.wantNoMarker("list -o json", "check", "explain db", "explain covetous")
}
