package integration

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

const ownData = "volumes: [data]\n"

// diskFleet is a fleet with a provisioner for the class that has its namespace's name. The fifth promise is checked throughout.
type diskFleet struct {
	*fleet
	data    *invariant.Data
	written *invariant.History
}

func withDisks(f *fleet, local bool) diskFleet {
	f.t.Helper()
	class, data := cluster.DiskClass(f.ns, local), invariant.NewData()
	f.createShared(class)
	written, err := invariant.FollowFromNow(f.ctx, f.EtcdURL(), data.Observe)
	f.must(err)
	stop := f.Provision(class)
	f.afterwards(func() {
		if err := errors.Join(written.Sync(f.ctx), data.Err()); err != nil {
			f.t.Error(err)
		}
		written.Close()
		stop()
	})
	return diskFleet{f, data, written}
}

func (f diskFleet) disk(template *corev1.PodTemplateSpec) {
	template.Spec.Volumes = []corev1.Volume{cluster.Disk(invariant.DataVolume, f.ns)}
}

// statefulSet returns one named agent, whose pods start together.
func (f diskFleet) statefulSet(replicas int) *appsv1.StatefulSet {
	d := cluster.Deployment(f.ns, "agent", replicas)
	return &appsv1.StatefulSet{ObjectMeta: d.ObjectMeta, Spec: appsv1.StatefulSetSpec{
		Replicas: d.Spec.Replicas, Selector: d.Spec.Selector, Template: d.Spec.Template, PodManagementPolicy: appsv1.ParallelPodManagement,
		VolumeClaimTemplates: []corev1.PersistentVolumeClaim{{ObjectMeta: metav1.ObjectMeta{Name: invariant.DataVolume}, Spec: cluster.DiskClaim(f.ns)}},
	}}
}

// underBoth runs a test under a Deployment and under a StatefulSet. Its function create makes that workload.
func underBoth(t *testing.T, test func(f diskFleet, workload string, create func(replicas int))) {
	underBothWith(t, false, test)
}

func underBothWith(t *testing.T, local bool, test func(f diskFleet, workload string, create func(replicas int))) {
	t.Parallel()
	t.Run("Deployment", func(t *testing.T) {
		f := withDisks(newFleet(t), local)
		test(f, "deployment/agent", func(replicas int) { f.deploy(replicas, f.disk) })
	})
	t.Run("StatefulSet", func(t *testing.T) {
		f := withDisks(newFleet(t), local)
		test(f, "statefulset/agent", func(replicas int) { f.create(f.statefulSet(replicas)) })
	})
}

func (f *fleet) volumes() []corev1.PersistentVolume {
	f.t.Helper()
	var list corev1.PersistentVolumeList
	f.must(f.Objects.List(f.ctx, &list))
	return list.Items
}

func (f *fleet) claims() []corev1.PersistentVolumeClaim {
	f.t.Helper()
	var list corev1.PersistentVolumeClaimList
	f.must(f.Objects.List(f.ctx, &list, client.InNamespace(f.ns)))
	return list.Items
}

func volumeNamed(name string) *corev1.PersistentVolume {
	return &corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: name}}
}

func (f diskFleet) claim(name string) *corev1.PersistentVolumeClaim {
	f.t.Helper()
	claim := &corev1.PersistentVolumeClaim{}
	f.must(f.Objects.Get(f.ctx, client.ObjectKey{Namespace: f.ns, Name: name}, claim))
	return claim
}

func (f diskFleet) claimOf(pod *corev1.Pod) *corev1.PersistentVolumeClaim {
	f.t.Helper()
	return f.claim(invariant.ClaimOf(pod))
}

// volumesOf returns the volume that each holder runs on.
func (f diskFleet) volumesOf(h holders) map[string]string {
	f.t.Helper()
	return h.each(func(pod *corev1.Pod) string { return f.claimOf(pod).Spec.VolumeName })
}

// dataOf returns what is on the volume that each holder runs on.
func (f diskFleet) dataOf(h holders) map[string]string {
	f.t.Helper()
	return h.each(func(pod *corev1.Pod) string { return invariant.DataOf(f.volume(f.claimOf(pod).Spec.VolumeName)) })
}

// loseVolumes deletes volumes of which the test has a backup.
func (f diskFleet) loseVolumes(names ...string) {
	f.t.Helper()
	for _, name := range names {
		f.must(f.written.Sync(f.ctx))
		f.data.Lose(name)
		f.must(f.Objects.Delete(f.ctx, volumeNamed(name)))
		f.await(func() error {
			return equal("the volume has gone", apierrors.IsNotFound(f.Objects.Get(f.ctx, client.ObjectKey{Name: name}, volumeNamed(name))), true)
		})
	}
}

// followAdvice is follow for what kubectl agents says.
func (f *fleet) followAdvice(line, start string) {
	f.t.Helper()
	said, _ := f.agentsCommand(f.onFile(line)...).Output() // check fails when it has advice
	f.follow(string(said), start)
}

// follow runs the first command in a message that starts so, as its reader would.
func (f *fleet) follow(message, start string) {
	f.t.Helper()
	_, rest, found := strings.Cut(message, start)
	f.must(equal(message+" has the command "+start, found, true))
	command := start + commandEnd.Split(rest, 2)[0]
	if agents, isOurs := strings.CutPrefix(command, "kubectl agents "); isOurs {
		command = "kubectl agents " + strings.Join(f.onFile(agents), " ")
	}
	f.shell(command)
}

var commandEnd = regexp.MustCompile("(?m)`|[,.;] |[.]?$")

// awaitOwners waits until exactly those volumes are marked as the agents' in that pool, and are retained.
func (f diskFleet) awaitOwners(pool string, want map[string]string) {
	f.t.Helper()
	f.await(func() error {
		got := map[string]string{}
		for _, volume := range f.volumes() {
			agent, marked := strings.CutPrefix(volume.Annotations[cluster.VolumeOwnerKey], f.ns+"/"+pool+"/")
			if marked && volume.Spec.PersistentVolumeReclaimPolicy == corev1.PersistentVolumeReclaimRetain {
				got[strings.TrimSuffix(agent, "/data")] += volume.Name
			}
		}
		return equal("the agents' volumes", got, want)
	})
}

// giveUp tells the checker that the test is about to take an agent's volume away.
func (f diskFleet) giveUp(agent string) {
	f.t.Helper()
	f.must(f.written.Sync(f.ctx))
	f.data.GiveUp(f.ns, agent)
}

// replaceAll deletes all pods at once, and waits for as many new holders.
func (f *fleet) replaceAll(before holders) (after holders) {
	f.t.Helper()
	f.must(f.Objects.DeleteAllOf(f.ctx, &corev1.Pod{}, client.InNamespace(f.ns)))
	f.await(func() error {
		after = f.holders()
		return errors.Join(equal("agents", after.agents(), before.agents()), equal("replaced", after.replaced(before), before.agents()))
	})
	return after
}

func (f *fleet) scaleTo(workload string, replicas int) {
	f.t.Helper()
	f.kubectl("scale", workload, fmt.Sprint("--replicas=", replicas))
	if replicas == 0 {
		f.await(func() error { return equal("pods", len(f.pods()), 0) })
	}
}
