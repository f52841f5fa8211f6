package volumes

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	storagehelpers "k8s.io/component-helpers/storage/volume"
	clocktesting "k8s.io/utils/clock/testing"
	"pgregory.net/rapid"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	namespace  = "plant"
	agentName  = "db"
	volumeName = "data"
)

// site is a cluster in memory with one scheduler, whose ledger, rules and writes are the real ones. Its caches are never behind.
type site struct {
	t       *rapid.T
	api     *fake.Clientset
	clock   *clocktesting.FakeClock
	version int
	// agent is the name that the pods are given.
	agent string

	pods    map[string]*corev1.Pod
	claims  map[string]*corev1.PersistentVolumeClaim
	volumes map[string]*corev1.PersistentVolume

	ledger *ledger.Ledger
	client *claim.Client
	finder volumes.Finder

	// whileProvisioning, unless nil, is what happens elsewhere while a pod's volume is made.
	whileProvisioning func()
}

func newSite(t *rapid.T, r *roster.Roster) *site {
	s := &site{
		t: t, agent: agentName, clock: clocktesting.NewFakeClock(time.Unix(1e9, 0)),
		pods: map[string]*corev1.Pod{}, claims: map[string]*corev1.PersistentVolumeClaim{}, volumes: map[string]*corev1.PersistentVolume{},
	}
	s.api = fake.NewSimpleClientset(s.Namespace(namespace))
	react := clienttesting.ObjectReaction(s.api.Tracker())
	s.api.PrependReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		_, object, err := react(action)
		if err != nil || !slices.Contains([]string{"create", "update", "patch"}, action.GetVerb()) {
			return true, object, err
		}
		s.version++
		object.(metav1.Object).SetResourceVersion(strconv.Itoa(s.version))
		if volume, isVolume := object.(*corev1.PersistentVolume); isVolume {
			s.volumes[volume.Name] = volume
		}
		if claim, isClaim := object.(*corev1.PersistentVolumeClaim); isClaim {
			s.claims[claim.Name] = claim
		}
		return true, object, s.api.Tracker().Update(action.GetResource(), object, action.GetNamespace())
	})
	s.restart(r)
	return s
}

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) leases() []coordinationv1.Lease {
	list, err := s.api.CoordinationV1().Leases(roster.DefaultName).List(s.t.Context(), metav1.ListOptions{})
	s.must(err)
	return list.Items
}

// restart leaves the scheduler with only what is stored.
func (s *site) restart(r *roster.Roster) {
	s.ledger = ledger.New(r)
	s.client = claim.NewClient(s.api, s.ledger, s.clock)
	s.finder = volumes.Finder{Lookup: s, Ledger: s.ledger}
	for _, lease := range s.leases() {
		s.ledger.SetLease(ledger.DecodeLease(&lease))
	}
	for _, name := range slices.Sorted(maps.Keys(s.pods)) {
		s.ledger.SetPod(s.pods[name])
	}
}

func (s *site) deleteLeases() {
	for _, lease := range s.leases() {
		s.must(s.api.CoordinationV1().Leases(lease.Namespace).Delete(s.t.Context(), lease.Name, metav1.DeleteOptions{}))
	}
}

// createPod makes a pending pod with its ephemeral claim.
func (s *site) createPod(app string) *corev1.Pod {
	s.version++
	name := fmt.Sprint("pod", s.version)
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, UID: types.UID(name), Labels: map[string]string{"app": app}},
		Spec:       corev1.PodSpec{SchedulerName: roster.DefaultName, Volumes: []corev1.Volume{cluster.Disk(volumeName, "disks")}},
	}
	pod, err := s.api.CoreV1().Pods(namespace).Create(s.t.Context(), pod, metav1.CreateOptions{})
	s.must(err)
	s.pods[name] = pod
	s.ledger.SetPod(pod)
	claimName := name + "-" + volumeName
	s.claims[claimName] = &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{
		Namespace: namespace, Name: claimName, UID: types.UID(claimName),
		OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(pod, corev1.SchemeGroupVersion.WithKind("Pod"))},
	}}
	return pod
}

func (s *site) deletePod(name string) {
	s.must(s.api.CoreV1().Pods(namespace).Delete(s.t.Context(), name, metav1.DeleteOptions{}))
	s.ledger.DeletePod(s.pods[name].UID, true)
	delete(s.pods, name)
	delete(s.claims, name+"-"+volumeName)
	_ = s.api.CoreV1().PersistentVolumeClaims(namespace).Delete(s.t.Context(), name+"-"+volumeName, metav1.DeleteOptions{}) // only a bound one is stored
}

// bind takes a pod from the scheduling cycle's decision to its node, and returns the volume that it starts on.
func (s *site) bind(pod *corev1.Pod, pool *roster.Pool, uses []volumes.Use) (volume string, err error) {
	ctx := s.t.Context()
	s.clock.Step(time.Second)
	wanted := &ledger.Claim{Pod: ledger.RefTo(pod), Pool: pool.Name, Agent: s.agent, Node: "node"}
	s.finder.Carry(wanted, uses)
	wanted.Locate(s.ledger.Roster())
	uses = volumes.Adoptions(uses)
	attempt := &claim.Attempt{
		Pod: pod, Node: wanted.Node, Claim: wanted, Pool: pool, Volumes: uses, Wanted: func(*corev1.Pod) bool { return true },
		Assignment: assignment.Assignment{Agent: s.agent, Pool: pool.Name, Node: wanted.Node},
	}
	s.must(s.client.ConfirmVolumes(ctx, attempt))
	volume = s.provision(pod, uses)
	if s.whileProvisioning != nil {
		s.whileProvisioning()
	}
	if err := s.client.Prepare(ctx, attempt); err != nil {
		return "", err
	}
	bound := attempt.Holder().Pod.DeepCopy()
	bound.Annotations[assignment.EpochKey] = strconv.FormatInt(attempt.Holder().Epoch, 10)
	s.pods[pod.Name], err = s.api.CoreV1().Pods(namespace).Update(ctx, bound, metav1.UpdateOptions{})
	s.must(err)
	s.ledger.SetPod(s.pods[pod.Name])
	return volume, nil
}

// provision plays the provisioner and the volume controller ahead of time, so that nothing waits for them.
func (s *site) provision(pod *corev1.Pod, uses []volumes.Use) string {
	pending := s.claims[pod.Name+"-"+volumeName]
	if len(uses) > 0 && uses[0].Own != nil {
		pending.Spec.VolumeName = uses[0].Own.Name
	} else {
		pending.Spec.VolumeName = "disk-of-" + pod.Name
		_, err := s.api.CoreV1().PersistentVolumes().Create(s.t.Context(), &corev1.PersistentVolume{
			ObjectMeta: metav1.ObjectMeta{Name: pending.Spec.VolumeName, Annotations: map[string]string{storagehelpers.AnnDynamicallyProvisioned: cluster.Provisioner}},
			Spec:       corev1.PersistentVolumeSpec{ClaimRef: &corev1.ObjectReference{Namespace: namespace, Name: pending.Name, UID: pending.UID}},
		}, metav1.CreateOptions{})
		s.must(err)
	}
	pending.Status.Phase = corev1.ClaimBound
	s.must(s.api.Tracker().Add(pending))
	return pending.Spec.VolumeName
}

func (s *site) write(remark volumes.Remark) {
	if remark.Volume != nil {
		s.must(s.client.UpdateVolume(s.t.Context(), remark.Volume))
	} else {
		s.must(s.client.MarkClaim(s.t.Context(), remark.Claim, remark.Marks))
	}
}

func (s *site) annotate(volume, key, value string) {
	edited := s.volumes[volume].DeepCopy()
	edited.Annotations[key] = value
	s.must(s.client.UpdateVolume(s.t.Context(), edited))
}

// The site is its own volumes.Lookup.

func (s *site) Volume(name string) *corev1.PersistentVolume { return s.volumes[name] }

func (s *site) OwnedBy(namespace, _ string) []*corev1.PersistentVolume { return s.OwnedIn(namespace) }

func (s *site) OwnedIn(string) (owned []*corev1.PersistentVolume) {
	for _, volume := range s.volumes {
		if _, isOwned := volumes.OwnerOf(volume); isOwned {
			owned = append(owned, volume)
		}
	}
	return owned
}

func (s *site) OwnedAs(namespace, _ string) []*corev1.PersistentVolume { return s.OwnedIn(namespace) }

func (s *site) ClaimsIn(string) []*corev1.PersistentVolumeClaim {
	return slices.Collect(maps.Values(s.claims))
}

func (*site) ReservedFor(*corev1.PersistentVolumeClaim) *corev1.PersistentVolume { return nil }

func (s *site) Claim(_, name string) *corev1.PersistentVolumeClaim { return s.claims[name] }

func (*site) Class(*string) *storagev1.StorageClass { return cluster.DiskClass("disks", false) }

func (*site) Namespace(name string) *corev1.Namespace {
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, UID: "first"}}
}

func (*site) Complete() bool { return true }

func (s *site) MarkedClaims(namespace, _ string) []*corev1.PersistentVolumeClaim {
	return slices.DeleteFunc(s.ClaimsIn(namespace), func(claim *corev1.PersistentVolumeClaim) bool {
		return claim.Namespace != namespace || len(volumes.AgentsOfClaim(claim)) == 0
	})
}

func (*site) Driver(string) *storagev1.CSIDriver { return nil }

func (*site) AttachmentsOf(string) []*storagev1.VolumeAttachment { return nil }
