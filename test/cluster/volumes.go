package cluster

import (
	"context"
	"path"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/informers"
	storagehelpers "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/invariant"
)

const (
	// VolumeOwnerKey is the annotation that says whose a PersistentVolume is.
	VolumeOwnerKey = "agent-scheduler.io/owner"
	// Provisioner is that of the classes which Provision serves.
	Provisioner = "disks.test"
	// LocalParameter is the parameter of a class that ties each volume to the node for which it was made.
	LocalParameter = "local"
)

// VolumeControllers are those of the controller manager that claims and volumes need.
var VolumeControllers = []string{"persistentvolume-binder-controller", "ephemeral-volume-controller", "persistentvolumeclaim-protection-controller", "persistentvolume-protection-controller"}

// DiskClass returns a class that waits for its first consumer, and whose volumes go with their claims.
func DiskClass(name string, local bool) *storagev1.StorageClass {
	class := &storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{Name: name}, Provisioner: Provisioner, VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer)}
	if local {
		class.Parameters = map[string]string{LocalParameter: "true"}
	}
	return class
}

// DiskClaim returns the spec of a claim for 1Gi of a class.
func DiskClaim(class string) corev1.PersistentVolumeClaimSpec {
	return corev1.PersistentVolumeClaimSpec{
		StorageClassName: &class, AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
		Resources: corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}},
	}
}

// Disk returns a generic ephemeral volume of a class.
func Disk(name, class string) corev1.Volume {
	return corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{
		VolumeClaimTemplate: &corev1.PersistentVolumeClaimTemplate{Spec: DiskClaim(class)},
	}}}
}

// Provision stands in for the external provisioner of a class, until stop is called. It makes a volume for each claim
// that is due one, and deletes each Released volume whose policy is Delete. The name of a claim's dataSource is that volume's data.
func (c *Cluster) Provision(class *storagev1.StorageClass) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	factory := informers.NewSharedInformerFactory(c.Client, 0)
	claims, volumes := factory.Core().V1().PersistentVolumeClaims().Lister(), factory.Core().V1().PersistentVolumes().Lister()
	factory.Start(ctx.Done())
	var running sync.WaitGroup
	// Whatever fails is tried again in the next round.
	running.Go(func() {
		wait.UntilWithContext(ctx, func(ctx context.Context) {
			allClaims, _ := claims.List(labels.Everything())
			for _, claim := range allClaims {
				if _, err := volumes.Get("pvc-" + string(claim.UID)); err != nil && isDue(class, claim) {
					_ = c.Create(ctx, provisioned(class, claim))
				}
			}
			allVolumes, _ := volumes.List(labels.Everything())
			for _, v := range allVolumes {
				if v.Spec.StorageClassName == class.Name && v.DeletionTimestamp == nil && v.Status.Phase == corev1.VolumeReleased && v.Spec.PersistentVolumeReclaimPolicy == corev1.PersistentVolumeReclaimDelete {
					_ = c.Objects.Delete(ctx, v, client.Preconditions{ResourceVersion: &v.ResourceVersion})
				}
			}
		}, 50*time.Millisecond)
	})
	return func() {
		cancel()
		running.Wait()
		factory.Shutdown()
	}
}

func isDue(class *storagev1.StorageClass, claim *corev1.PersistentVolumeClaim) bool {
	trigger := storagehelpers.AnnStorageProvisioner
	if ptr.Deref(class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer {
		trigger = storagehelpers.AnnSelectedNode
	}
	return claim.Annotations[trigger] != "" && claim.Spec.VolumeName == "" && ptr.Deref(claim.Spec.StorageClassName, "") == class.Name
}

func provisioned(class *storagev1.StorageClass, claim *corev1.PersistentVolumeClaim) *corev1.PersistentVolume {
	name := "pvc-" + string(claim.UID)
	volume := &corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: name, Annotations: map[string]string{storagehelpers.AnnDynamicallyProvisioned: Provisioner}},
		Spec: corev1.PersistentVolumeSpec{
			StorageClassName: class.Name, Capacity: claim.Spec.Resources.Requests, AccessModes: claim.Spec.AccessModes, PersistentVolumeReclaimPolicy: corev1.PersistentVolumeReclaimDelete,
			ClaimRef: &corev1.ObjectReference{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID},
		},
	}
	data := name
	if source := claim.Spec.DataSource; source != nil {
		data = source.Name
	}
	if class.Parameters[LocalParameter] == "" {
		volume.Spec.CSI = &corev1.CSIPersistentVolumeSource{Driver: Provisioner, VolumeHandle: name, VolumeAttributes: map[string]string{invariant.DataAttribute: data}}
		return volume
	}
	volume.Spec.Local = &corev1.LocalVolumeSource{Path: path.Join(invariant.LocalRoot, data)}
	volume.Spec.NodeAffinity = OnNode(claim.Annotations[storagehelpers.AnnSelectedNode])
	return volume
}
