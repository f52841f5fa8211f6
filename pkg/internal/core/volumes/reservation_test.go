package volumes

import (
	"cmp"
	"testing"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestAVolumeDoesNotWaitForTheNamesakeOfAClaimThatHasAnother(t *testing.T) {
	for name, test := range map[string]struct {
		reservedFor   types.UID
		class, has    string
		isClaimAbsent bool
		namespace     string
		wantKept      bool
	}{
		"just after the claim was bound":         {reservedFor: "last", class: "late", has: "other"},
		"once the volume controller has seen it": {class: "late", has: "other"},
		"a claim that has it":                    {reservedFor: "last", class: "late", has: "disk", wantKept: true},
		"a claim that has none yet":              {class: "late", wantKept: true},
		"a claim that has yet to be restored":    {isClaimAbsent: true, wantKept: true},
		"an earlier claim of that name":          {reservedFor: "earlier", class: "late", has: "other", wantKept: true},
		"a claim in another namespace":           {class: "late", has: "other", namespace: "yard", wantKept: true},
		"a class that binds at once":             {class: "immediate", has: "other", wantKept: true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStore(t, rosterOf(t, "prod east"))
			s.classes = map[string]*storagev1.StorageClass{"immediate": {}, "late": {VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer)}}
			volume := s.mark("disk", "prod")
			volume.Spec.ClaimRef.UID = test.reservedFor
			volume.Spec.ClaimRef.Namespace = cmp.Or(test.namespace, "plant")
			if !test.isClaimAbsent {
				s.claims["last"] = &corev1.PersistentVolumeClaim{
					ObjectMeta: metav1.ObjectMeta{Namespace: volume.Spec.ClaimRef.Namespace, Name: "last", UID: "last", CreationTimestamp: made},
					Spec:       corev1.PersistentVolumeClaimSpec{StorageClassName: &test.class, VolumeName: test.has},
				}
			}
			want := *volume.Spec.ClaimRef

			s.want("prod", "has disk")

			rostertest.Same(t, "the reservation is kept", *volume.Spec.ClaimRef == want, test.wantKept)
			namesake := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: volume.Spec.ClaimRef.Name, UID: "next"}}
			if !test.wantKept && storagehelpers.IsVolumeBoundToClaim(volume, namesake) {
				t.Errorf("a new claim named %s would get the volume", namesake.Name)
			}
		})
	}
}

// Kubernetes deletes a Released volume whose policy is Delete.
func TestAVolumeThatIsReservedForNoClaimIsRetained(t *testing.T) {
	volume := newStore(t, rosterOf(t, "prod east")).mark("disk", "prod")
	volume.Spec.PersistentVolumeReclaimPolicy = corev1.PersistentVolumeReclaimDelete
	rostertest.Same(t, "the policy", ReservedForNoClaim(volume).Spec.PersistentVolumeReclaimPolicy, corev1.PersistentVolumeReclaimRetain)
}
