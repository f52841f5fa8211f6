package watch

import (
	"cmp"
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

// ListStorage reads the volumes, the classes and the drivers once, and one namespace with its claims.
func ListStorage(ctx context.Context, api kubernetes.Interface, namespace string) ([]runtime.Object, error) {
	l := &Listed{Unread: sets.New[string]()}
	named := metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, namespace).String()}
	err := cmp.Or(collect(ctx, l, api.CoreV1().PersistentVolumes().List, all), collectIfAllowed(ctx, l, api.CoreV1().Namespaces().List, named),
		collect(ctx, l, api.CoreV1().PersistentVolumeClaims(namespace).List, all), collect(ctx, l, api.StorageV1().StorageClasses().List, all),
		collect(ctx, l, api.StorageV1().CSIDrivers().List, all))
	return l.Others, err
}

// OnVolumeChange calls changed with the claim that an event concerns. An empty name stands for all of a namespace's, and an empty namespace for all namespaces.
func OnVolumeChange(factory informers.SharedInformerFactory, changed func(namespace, claim string)) error {
	known := factory.Core().V1().PersistentVolumes()
	claims := factory.Core().V1().PersistentVolumeClaims()
	volumeChanged := func(volume *corev1.PersistentVolume) {
		for _, agent := range volumes.AgentsOfVolume(volume) {
			changed(agent.Namespace, "")
		}
		ref := volume.Spec.ClaimRef
		if ref == nil {
			return
		}
		changed(ref.Namespace, ref.Name)
		if claim, err := claims.Lister().PersistentVolumeClaims(ref.Namespace).Get(ref.Name); err == nil && len(volumes.AgentsOfClaim(claim)) > 0 {
			changed(ref.Namespace, "")
		}
	}
	handler := Handler(volumeChanged, func(volume *corev1.PersistentVolume, _ bool) { volumeChanged(volume) })
	handler.UpdateFunc = func(old, volume any) {
		volumeChanged(old.(*corev1.PersistentVolume))
		volumeChanged(volume.(*corev1.PersistentVolume))
	}
	_, volumeErr := known.Informer().AddEventHandler(handler)
	claimChanged := func(claim *corev1.PersistentVolumeClaim) {
		changed(claim.Namespace, claim.Name)
		if len(volumes.AgentsOfClaim(claim)) > 0 {
			changed(claim.Namespace, "")
		}
	}
	claimHandler := Handler(claimChanged, func(claim *corev1.PersistentVolumeClaim, _ bool) {
		claimChanged(claim)
		if volume, err := known.Lister().Get(claim.Spec.VolumeName); err == nil {
			volumeChanged(volume)
		}
	})
	claimHandler.UpdateFunc = func(old, claim any) {
		claimChanged(old.(*corev1.PersistentVolumeClaim))
		claimChanged(claim.(*corev1.PersistentVolumeClaim))
	}
	_, claimErr := claims.Informer().AddEventHandler(claimHandler)
	_, classErr := factory.Storage().V1().StorageClasses().Informer().AddEventHandler(OnChange(func(*storagev1.StorageClass) { changed(metav1.NamespaceAll, "") }))
	_, namespaceErr := factory.Core().V1().Namespaces().Informer().AddEventHandler(OnChange(func(namespace *corev1.Namespace) { changed(namespace.Name, "") }))
	return errors.Join(volumeErr, claimErr, classErr, namespaceErr)
}
