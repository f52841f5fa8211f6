package fit

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	corelisters "k8s.io/client-go/listers/core/v1"
	storagelisters "k8s.io/client-go/listers/storage/v1"
	"k8s.io/client-go/tools/cache"
	storagehelpers "k8s.io/component-helpers/storage/volume"
	fwk "k8s.io/kube-scheduler/framework"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

type volumeListers struct {
	claims      corelisters.PersistentVolumeClaimLister
	volumes     corelisters.PersistentVolumeLister
	classes     storagelisters.StorageClassLister
	attachments storagelisters.VolumeAttachmentLister
}

// claimsOf returns those of a pod's claims that exist.
func (l volumeListers) claimsOf(pod *corev1.Pod) (claims []*corev1.PersistentVolumeClaim) {
	for i := range pod.Spec.Volumes {
		if name := volumes.ClaimName(pod, &pod.Spec.Volumes[i]); name != "" {
			if claim, err := l.claims.PersistentVolumeClaims(pod.Namespace).Get(name); err == nil {
				claims = append(claims, claim)
			}
		}
	}
	return claims
}

func ownedBy(pod *corev1.Pod) []metav1.OwnerReference {
	return []metav1.OwnerReference{*metav1.NewControllerRef(pod, corev1.SchemeGroupVersion.WithKind("Pod"))}
}

// createStandIns makes a claim that is bound to each of the agent's volumes which the pod has yet to be given.
func (s *Simulation) createStandIns(pod *corev1.Pod) {
	for _, volume := range pod.Spec.Volumes {
		if name := volumes.StandsFor(volume); name != "" {
			s.put(&corev1.PersistentVolumeClaim{
				ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: volume.PersistentVolumeClaim.ClaimName, Annotations: map[string]string{storagehelpers.AnnBindCompleted: "yes"}},
				Spec:       corev1.PersistentVolumeClaimSpec{VolumeName: name},
				Status:     corev1.PersistentVolumeClaimStatus{Phase: corev1.ClaimBound},
			})
		}
	}
}

// createVolumeClaims makes a claim from the template of each ephemeral volume that has none of its own yet.
func (s *Simulation) createVolumeClaims(pod *corev1.Pod) {
	listers := s.simulator.volumes
	for i, volume := range pod.Spec.Volumes {
		if volume.Ephemeral == nil || volume.Ephemeral.VolumeClaimTemplate == nil {
			continue
		}
		existing, err := listers.claims.PersistentVolumeClaims(pod.Namespace).Get(volumes.ClaimName(pod, &volume))
		if err == nil && metav1.IsControlledBy(existing, pod) {
			continue
		}
		// A successor has its holder's name, so its claim needs another.
		pod.Spec.Volumes = slices.Clone(pod.Spec.Volumes)
		pod.Spec.Volumes[i].Name = volume.Name + "-" + string(pod.UID)
		template := volume.Ephemeral.VolumeClaimTemplate.DeepCopy()
		claim := &corev1.PersistentVolumeClaim{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
		claim.Namespace, claim.Name, claim.OwnerReferences = pod.Namespace, volumes.ClaimName(pod, &pod.Spec.Volumes[i]), ownedBy(pod)
		claim.UID = types.UID(claim.Name)
		if !storagehelpers.PersistentVolumeClaimHasClass(claim) {
			claim.Spec.StorageClassName = defaultClass(listers.classes)
		}
		s.put(claim)
		if delayed, _ := storagehelpers.IsDelayBindingMode(claim, listers.classes); !delayed {
			s.bindImmediately(claim)
		}
	}
}

// bindImmediately plays the volume controller for a claim that does not wait for its pod.
// Where a provisioner would put the volume is not known, so any node that its class allows will do.
func (s *Simulation) bindImmediately(claim *corev1.PersistentVolumeClaim) {
	if s.bindMatching(claim, nil) {
		return
	}
	if class, err := s.simulator.volumes.classes.Get(storagehelpers.GetPersistentVolumeClaimClass(claim)); err == nil {
		delayed := class.DeepCopy()
		delayed.VolumeBindingMode = new(storagev1.VolumeBindingWaitForFirstConsumer)
		s.put(delayed)
	}
}

// bindMatching binds a claim to a volume that exists, and reports whether there was one. The node may be nil.
func (s *Simulation) bindMatching(claim *corev1.PersistentVolumeClaim, node *corev1.Node) bool {
	existing, _ := s.simulator.volumes.volumes.List(labels.Everything()) // a lister cannot fail
	volume, _ := storagehelpers.FindMatchingVolume(claim, existing, node, nil, node != nil, true)
	if volume == nil {
		return false
	}
	volume, claim = volume.DeepCopy(), claim.DeepCopy()
	volume.Spec.ClaimRef = &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID}
	volume.Status.Phase, claim.Status.Phase, claim.Spec.VolumeName = corev1.VolumeBound, corev1.ClaimBound, volume.Name
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, storagehelpers.AnnBindCompleted, "yes")
	s.put(volume)
	s.put(claim)
	return true
}

// bindVolumes gives each of an added pod's unbound claims a volume on the node.
func (s *Simulation) bindVolumes(pod *corev1.Pod, node *corev1.Node) {
	for _, claim := range s.simulator.volumes.claimsOf(pod) {
		if claim.Spec.VolumeName == "" && !s.bindMatching(claim, node) {
			claim = claim.DeepCopy()
			metav1.SetMetaDataAnnotation(&claim.ObjectMeta, storagehelpers.AnnSelectedNode, node.Name)
			s.put(claim)
		}
	}
}

// detachVolumes hides the attachments of a pod that has left the node, unless another pod there uses them.
func (s *Simulation) detachVolumes(pod *corev1.Pod, node fwk.NodeInfo) {
	unused := sets.New[string]()
	for _, claim := range s.simulator.volumes.claimsOf(pod) {
		if node.GetPVCRefCounts()[cache.MetaObjectToName(claim).String()] == 0 {
			unused.Insert(claim.Spec.VolumeName)
		}
	}
	if len(unused) == 0 {
		return
	}
	attachments, _ := s.simulator.volumes.attachments.List(labels.Everything()) // a lister cannot fail
	for _, attachment := range attachments {
		if volume := attachment.Spec.Source.PersistentVolumeName; attachment.Spec.NodeName == node.Node().Name && volume != nil && unused.Has(*volume) {
			s.hide(attachment)
		}
	}
}
