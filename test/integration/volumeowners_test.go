package integration

import (
	"errors"
	"strings"
	"sync"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	adoptableKey    = "agent-scheduler.io/adoptable-by"
	namespaceUIDKey = "agent-scheduler.io/namespace-uid"
)

// emptyNamespace deletes the workloads and the claims.
func (f *fleet) emptyNamespace() {
	f.t.Helper()
	f.await(func() error {
		for _, kind := range []client.Object{&appsv1.Deployment{}, &appsv1.StatefulSet{}, &appsv1.ReplicaSet{}, &corev1.Pod{}, &corev1.PersistentVolumeClaim{}} {
			f.must(f.Objects.DeleteAllOf(f.ctx, kind, client.InNamespace(f.ns)))
		}
		return errors.Join(equal("claims", len(f.claims()), 0), equal("pods", len(f.pods()), 0))
	})
}

// deletedNamespaces has, as keys, those that tests have deleted under a running scheduler.
var deletedNamespaces sync.Map

type namespaceOfTest struct {
	t    *testing.T
	name string
}

// deleteNamespace deletes the pools' namespace as its controller would.
func (f *fleet) deleteNamespace() {
	f.t.Helper()
	f.emptyNamespace()
	deletedNamespaces.Store(namespaceOfTest{f.t, f.ns}, true)
	namespaces := f.Client.CoreV1().Namespaces()
	f.must(namespaces.Delete(f.ctx, f.ns, metav1.DeleteOptions{}))
	f.await(func() error {
		terminating, err := namespaces.Get(f.ctx, f.ns, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return nil
		} else if err != nil {
			return err
		}
		terminating.Spec.Finalizers = nil
		_, err = namespaces.Finalize(f.ctx, terminating, metav1.UpdateOptions{})
		return errors.Join(err, errors.New("the namespace still exists"))
	})
}

// remakeNamespace makes another of the same name in its place.
func (f *fleet) remakeNamespace() {
	f.t.Helper()
	f.deleteNamespace()
	f.awaitNextSecond()
	f.must(f.CreateNamespace(f.ctx, f.ns))
}

func (f diskFleet) volume(name string) *corev1.PersistentVolume {
	f.t.Helper()
	volume := &corev1.PersistentVolume{}
	f.must(f.Objects.Get(f.ctx, client.ObjectKey{Name: name}, volume))
	return volume
}

// awaitNamespaceRecorded waits until a volume is the present namespace's, and no other may adopt it.
func (f diskFleet) awaitNamespaceRecorded(volume string) {
	f.t.Helper()
	namespace, err := f.Client.CoreV1().Namespaces().Get(f.ctx, f.ns, metav1.GetOptions{})
	f.must(err)
	f.await(func() error {
		annotations := f.volume(volume).Annotations
		return errors.Join(equal("the namespace's UID", annotations[namespaceUIDKey], string(namespace.UID)), equal("adoptable by", annotations[adoptableKey], ""))
	})
}

// asInV020 leaves a volume with only the annotation that v0.2.0 wrote.
func (f diskFleet) asInV020(volume string) {
	f.t.Helper()
	f.kubectl("annotate", "pv", volume, namespaceUIDKey+"-", "agent-scheduler.io/lineage-")
}

// awaitForeign waits until an app's pod says that it may not have a volume. It fails at once if the pod starts.
func (f namesakeFleet) awaitForeign(volume string) {
	f.t.Helper()
	f.await(func() error {
		for _, pod := range f.pods() {
			if pod.Spec.NodeName != "" {
				f.t.Fatalf("the new namespace's agent has started, on %s; the old one's had %s", f.claimOf(pod).Spec.VolumeName, volume)
			}
			if why := whyPending(pod); contains(why, volume, "from an earlier namespace of this name", adoptableKey+"="+f.ns) == nil {
				return equal("the earlier pool is named", strings.Contains(why, "first"), false)
			}
		}
		return errors.New("no pod waits for the volume")
	})
}

func TestANamespaceThatIsMadeAgainGetsNoVolumeUnasked(t *testing.T) {
	f := newNamesakeFleet(t)
	own := f.startEach("first")["first"]
	f.remakeNamespace()
	f.changeArgs(f.rosterOf("second", "second"))
	f.deployApp("second")
	f.awaitForeign(own)

	f.kubectl("annotate", "pv", own, adoptableKey+"="+f.ns)
	f.must(equal("the volume", f.claimOf(f.awaitRunning("second", nil)).Spec.VolumeName, own))
	f.awaitNamespaceRecorded(own)

	// The permission is used up. This team has the same pool, and wants a disk of its own.
	f.remakeNamespace()
	f.deployApp("second")
	f.awaitForeign(own)
	f.must(contains(f.agents(f.onFile("reset-volume db")...), "db starts afresh"))
	fresh := f.claimOf(f.awaitRunning("second", nil)).Spec.VolumeName
	f.must(errors.Join(equal("the volume is the earlier one", fresh == own, false), equal("volumes", len(f.volumes()), 2)))
	f.wantRestartOn("second", "second", fresh)
}

func TestAVolumeFromV020IsOnlyItsOwnNamespaces(t *testing.T) {
	f := newNamesakeFleet(t)
	f.write(cluster.Config(f.rosterOf("first", "first")))
	s := f.lead(noElection)
	f.deployApp("first")
	own := f.claimOf(f.awaitRunning("first", nil)).Spec.VolumeName
	f.stopApp("first")
	s.kill()

	// The upgrade records the namespace although the agent is down and its pool has gone.
	f.asInV020(own)
	f.write(cluster.Config("pools:\n" + f.poolNamed("other", "other", oneAgent)))
	s = f.lead(noElection)
	f.awaitNamespaceRecorded(own)
	s.kill()

	// v0.2.0 did not remove a permission that it had used.
	f.asInV020(own)
	f.kubectl("annotate", "pv", own, adoptableKey+"="+f.ns)
	f.remakeNamespace()
	f.write(cluster.Config(f.rosterOf("second", "second")))
	f.lead(noElection)
	f.deployApp("second")
	f.awaitForeign(own)
	f.await(func() error { return equal("adoptable by", f.volume(own).Annotations[adoptableKey], "") })
	f.kubectl("annotate", "pv", own, adoptableKey+"="+f.ns)
	f.must(equal("the volume", f.claimOf(f.awaitRunning("second", nil)).Spec.VolumeName, own))
}

func TestAgentsKeepTheirVolumesWhenThePoolsLineIsDropped(t *testing.T) {
	underBoth(t, func(f diskFleet, _ string, create func(int)) {
		f.create(cluster.Node("a", 10))
		f.run(ownData + `agents: [name: "a{1..4}"]`)
		create(4)
		h := f.awaitImage("v1", 4)
		own := f.volumesOf(h)
		f.change(`agents: [name: a4, name: a3, name: a2, name: a1]`)
		f.must(equal("volumes", f.volumesOf(f.replaceAll(h)), own))
		f.awaitSaid("check", "OK  Volumes  plant/field  the agents have 4 volumes")
	})
}

func TestAStatefulSetsClaimGoesBackToItsLastAgent(t *testing.T) {
	f := withDisks(newFleet(t), false)
	f.create(cluster.Node("a", 10))
	s := f.run(`agents: [name: "a{1..4}"]`, noElection)
	f.create(f.statefulSet(4))
	h := f.awaitImage("v1", 4)
	own := f.volumesOf(h)
	versions := func() map[string]string {
		byName := map[string]string{}
		for _, volume := range f.volumes() {
			byName[volume.Name] = volume.ResourceVersion
		}
		return byName
	}
	before := versions()

	// All pods wait at once for a scheduler that knows only the Leases, and that prefers the agents in another order.
	s.kill()
	f.must(f.Objects.DeleteAllOf(f.ctx, &corev1.Pod{}, client.InNamespace(f.ns)))
	f.await(func() error { return equal("waiting pods", len(f.unbound()), 4) })
	f.write(cluster.Config(f.pool(`agents: [name: a4, name: a3, name: a2, name: a1]`)))
	f.lead(noElection)
	h = f.awaitImage("v1", 4)
	f.must(errors.Join(equal("volumes", f.volumesOf(h), own), equal("the volumes' versions", versions(), before)))

	f.kubectl("scale", "statefulset/agent", "--replicas=3")
	f.awaitSaid("check", "its data is in claim data-agent-3, so only pod agent-3 can take it")
	f.kubectl("scale", "statefulset/agent", "--replicas=4")
	f.must(equal("volumes", f.volumesOf(f.awaitImage("v1", 4)), own))

	// An agent that replaces another gets its data only when a person says so.
	f.change(`agents: [name: a4, name: a3, name: a2, name: b1]`)
	f.kubectl("delete", "pod", h["a1"].Name, "--wait=false") // a leader that began with another roster evicts nobody for two minutes
	lease := f.agentLease("a1")
	f.awaitWaiting(1, "has the data of a1", "kubectl delete lease "+lease.Name+" -n "+f.system)
	f.giveUp("a1")
	f.must(f.Objects.Delete(f.ctx, lease))
	f.must(equal("the volume", f.volumesOf(f.awaitAgents("a2", "a3", "a4", "b1"))["b1"], own["a1"]))
}
