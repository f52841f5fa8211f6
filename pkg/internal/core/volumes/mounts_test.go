package volumes

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// newStoreWithClasses has the pool prod, and the classes late and immediate.
func newStoreWithClasses(t *testing.T) *store {
	s := newStore(t, rosterOf(t, "prod agent"))
	s.classes = map[string]*storagev1.StorageClass{
		"late":      {VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer)},
		"immediate": {ObjectMeta: metav1.ObjectMeta{Name: "immediate"}, VolumeBindingMode: new(storagev1.VolumeBindingImmediate)},
	}
	return s
}

func ephemeralVolume(name, class string) corev1.Volume {
	template := &corev1.PersistentVolumeClaimTemplate{Spec: corev1.PersistentVolumeClaimSpec{StorageClassName: &class}}
	return corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{VolumeClaimTemplate: template}}}
}

// addPod adds a Deployment's pod with the claim of its ephemeral volume. That is bound to the volume, unless it is nil.
func (s *store) addPod(name string, given *corev1.PersistentVolume) *corev1.Pod {
	pod := rostertest.Pod(name, "set")
	pod.Spec.Volumes = []corev1.Volume{ephemeralVolume("data", "late")}
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{
		Namespace: "plant", Name: name + "-data", UID: types.UID(name + "-data"), CreationTimestamp: made,
		OwnerReferences: []metav1.OwnerReference{{Kind: "Pod", Name: name, UID: pod.UID, Controller: new(true)}},
	}}
	if given != nil {
		claim.Spec.VolumeName = given.Name
		given.Spec.ClaimRef = &corev1.ObjectReference{Namespace: "plant", Name: claim.Name, UID: claim.UID}
	}
	s.claims[claim.Name] = claim
	s.ledger.SetPod(pod)
	return pod
}

// addUnowned adds a volume that is no agent's.
func (s *store) addUnowned(name string) *corev1.PersistentVolume {
	volume := &corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: name, CreationTimestamp: made}}
	s.volumes = append(s.volumes, volume)
	return volume
}

func (s *store) pool() *roster.Pool { return s.ledger.Roster().Pools[0] }

// wantWhy checks a part of a reason, or that there is none.
func wantWhy(t *testing.T, why, want string) {
	t.Helper()
	if (why == "") != (want == "") || !strings.Contains(why, want) {
		t.Errorf("got the reason %q, want %q", why, want)
	}
}

func TestWhichTemplatesCanCarryAVolume(t *testing.T) {
	shared := corev1.Volume{Name: "data", VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: "shared"}}}
	for want, volume := range map[string]corev1.Volume{
		"": ephemeralVolume("data", "late"),
		"the pod has no claim under that name; correct the name": ephemeralVolume("date", "late"),
		"whose mode is Immediate":                                ephemeralVolume("data", "immediate"),
		"has StorageClass typo, which does not exist":            ephemeralVolume("data", "typo"),
		"has no StorageClass":                                    ephemeralVolume("data", ""),
		"make it an ephemeral volume":                            shared,
	} {
		s := newStoreWithClasses(t)
		pod := rostertest.Pod("pod", "set")
		pod.Spec.Volumes = []corev1.Volume{volume}
		mounts := s.finder().MountsOf(s.pool(), pod)
		wantWhy(t, mounts.Template, want)
		_, why := mounts.For("db")
		wantWhy(t, why, want)
	}
}

func TestWhichVolumeAWaitingPodGetsWithItsAgent(t *testing.T) {
	for name, test := range map[string]struct {
		prepare func(*store)
		// given names the volume that the pod's claim has already.
		given               string
		wantVolume, wantWhy string
		wantExpendable      bool
	}{
		"a new one, if the agent has none": {prepare: func(*store) {}},
		"the agent's, with no Lease":       {prepare: func(s *store) { s.mark("own", "prod") }, wantVolume: "own"},
		"the agent's, though an ended pod keeps its claim": {wantVolume: "own", prepare: func(s *store) {
			failed := s.addPod("failed", s.mark("own", "prod"))
			s.ledger.DeletePod(failed.UID, true)
		}},
		"the agent's, though it is reserved for a claim that has another": {wantVolume: "own", prepare: func(s *store) {
			s.addPod("other", s.mark("own", "prod"))
			s.claims["other-data"].Spec.VolumeName = "another"
		}},
		"none while another pod has the agent's": {wantWhy: "of pod other, which has yet to take the agent or to end", prepare: func(s *store) {
			s.addPod("other", s.mark("own", "prod"))
		}},
		"the agent's, once its holder has left": {wantVolume: "own", prepare: func(s *store) {
			s.bind(s.addPod("holder", s.mark("own", "prod")), nil)
		}},
		"the agent's, once its holder in an earlier pool has left": {wantVolume: "own", prepare: func(s *store) {
			s.bind(s.addPod("holder", s.mark("own", "prod")), nil)
			s.ledger.SetRoster(rosterOf(s.t, "yard other"))
		}},
		"none of two that are marked": {wantWhy: "first and second each say that they are its volume data; remove the annotation", prepare: func(s *store) {
			s.mark("first", "prod")
			s.mark("second", "prod")
		}},
		"the one that keeps its mark": {wantVolume: "second", prepare: func(s *store) {
			s.mark("first", "prod")
			s.mark("second", "prod")
			s.remark()
			delete(s.Volume("first").Annotations, OwnerKey)
		}},
		"the one of two that the Lease names": {wantVolume: "second", prepare: func(s *store) {
			s.mark("first", "prod")
			s.mark("second", "prod")
			s.record("prod", "second")
		}},
		"none if the agent's has vanished": {
			prepare: func(s *store) { s.record("prod", "own") },
			wantWhy: "has vanished; restore it, or let the agent start afresh with kubectl agents reset-volume prod/db",
		},
		"a new one after a reset":              {prepare: func(s *store) { s.record("prod", "") }},
		"none if the agent's is being deleted": {prepare: func(s *store) { s.mark("own", "prod").DeletionTimestamp = &made }, wantWhy: "is being deleted"},
		"none in another mode": {
			prepare: func(s *store) { s.mark("own", "prod").Spec.VolumeMode = new(corev1.PersistentVolumeBlock) },
			wantWhy: "does not have the volumeMode Filesystem",
		},
		"none if its claim has another": {given: "new", wantWhy: "this pod's claim pod-data has been given another", wantExpendable: true, prepare: func(s *store) {
			s.mark("own", "prod")
			s.addUnowned("new")
		}},
		"the agent's, which must be retained before the pod may go": {given: "own", wantVolume: "own", prepare: func(s *store) { s.mark("own", "prod") }},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStoreWithClasses(t)
			test.prepare(s)
			mounts := s.finder().MountsOf(s.pool(), s.addPod("pod", s.Volume(test.given)))
			uses, why := mounts.For("db")
			wantWhy(t, why, test.wantWhy)
			volume := ""
			if len(uses) > 0 && uses[0].Own != nil {
				volume = uses[0].Own.Name
			}
			rostertest.Same(t, "the volume", volume, test.wantVolume)
			rostertest.Same(t, "the pod is expendable", mounts.Expendable(), test.wantExpendable)
		})
	}
}

func TestALocalVolumeLimitsWhereItsAgentCanGo(t *testing.T) {
	s := newStoreWithClasses(t)
	volume := s.mark("own", "prod")
	mounts := s.finder().MountsOf(s.pool(), s.addPod("pod", nil))
	rostertest.Same(t, "selectors of a network volume", len(mounts.Reach("db")), 0)
	volume.Spec.NodeAffinity = &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{}}
	rostertest.Same(t, "the selector of a local one", mounts.Reach("db")[0], volume.Spec.NodeAffinity.Required)
}

func TestWhatATenantMayAdopt(t *testing.T) {
	const refusal = "an AgentPool may not adopt it; an administrator can annotate it with agent-scheduler.io/adoptable-by=plant"
	provisioned := map[string]string{storagehelpers.AnnDynamicallyProvisioned: "driver"}
	for name, test := range map[string]struct {
		annotations map[string]string
		created     metav1.Time
		want        string
	}{
		"what was made for its claim":             {provisioned, made, ""},
		"not what was made for an earlier one":    {provisioned, earlier, refusal},
		"not what the platform has set up":        {nil, made, refusal},
		"unless it is marked for the namespace":   {map[string]string{AdoptableKey: "plant"}, earlier, ""},
		"and not for another":                     {map[string]string{AdoptableKey: "lab"}, earlier, refusal},
		"what was its agent's in the file's pool": {map[string]string{OwnerKey: dbOf("field").String()}, made, ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStoreWithClasses(t)
			volume := s.addUnowned("disk")
			volume.Annotations = test.annotations
			volume.CreationTimestamp = test.created
			pod := s.addPod("pod", volume)
			wantWhy(t, s.finder().MountsOf(s.pool(), pod).Unusable, "") // the file's pools may adopt any

			file := rostertest.WithArgs(t, "tenants: [{namespaces: [plant]}]")
			s.ledger.SetRoster(file.With([]*roster.Pool{s.pool().Within(file.Tenants[0], file)}, false))
			mounts := s.finder().MountsOf(s.pool(), pod)
			wantWhy(t, mounts.Unusable, test.want)
			rostertest.Same(t, "it waits for an administrator", mounts.NotAdoptable, test.want != "")
		})
	}
}
