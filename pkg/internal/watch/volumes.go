package watch

import (
	"cmp"
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	storagelisters "k8s.io/client-go/listers/storage/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

const (
	byAgent = "agent-scheduler.io/agent"
	byClaim = "agent-scheduler.io/claim"
	// defaultClassKey marks the StorageClass that admission gives a claim that names none.
	defaultClassKey = "storageclass.kubernetes.io/is-default-class"
)

// Volumes is a volumes.Lookup that answers from informers.
type Volumes struct {
	// Partial is set if they have been filled with only some of the objects.
	Partial bool

	volumes, claims, classes cache.SharedIndexInformer
}

// NewVolumes adds what it needs to the factory, which must not have been started.
func NewVolumes(factory informers.SharedInformerFactory) (*Volumes, error) {
	v := &Volumes{
		volumes: factory.Core().V1().PersistentVolumes().Informer(), claims: factory.Core().V1().PersistentVolumeClaims().Informer(),
		classes: factory.Storage().V1().StorageClasses().Informer(),
	}
	return v, v.volumes.AddIndexers(cache.Indexers{
		byAgent: func(object any) ([]string, error) {
			if owner, owned := volumes.OwnerOf(object.(*corev1.PersistentVolume)); owned {
				return []string{owner.Agent.Pool.Namespace + "/" + owner.Agent.Name}, nil
			}
			return nil, nil
		},
		byClaim: func(object any) ([]string, error) {
			if ref := object.(*corev1.PersistentVolume).Spec.ClaimRef; ref != nil {
				return []string{ref.Namespace + "/" + ref.Name}, nil
			}
			return nil, nil
		},
	})
}

// ListVolumes reads the volumes and the classes once, and the claims of one namespace.
func ListVolumes(ctx context.Context, api kubernetes.Interface, namespace string) (*Volumes, error) {
	v, err := NewVolumes(informers.NewSharedInformerFactory(nil, 0)) // it is never started
	l := &Listed{}
	err = cmp.Or(err, collect(ctx, l, api.CoreV1().PersistentVolumes().List, all),
		collect(ctx, l, api.CoreV1().PersistentVolumeClaims(namespace).List, all), collect(ctx, l, api.StorageV1().StorageClasses().List, all))
	for _, object := range l.Others {
		informer := v.classes
		switch object.(type) {
		case *corev1.PersistentVolume:
			informer = v.volumes
		case *corev1.PersistentVolumeClaim:
			informer = v.claims
		}
		err = cmp.Or(err, informer.GetIndexer().Add(object))
	}
	return v, err
}

// Volume implements volumes.Lookup.
func (v *Volumes) Volume(name string) *corev1.PersistentVolume {
	volume, _ := corelisters.NewPersistentVolumeLister(v.volumes.GetIndexer()).Get(name) // it is nil if there is none
	return volume
}

// All returns every volume, by name.
func (v *Volumes) All() []*corev1.PersistentVolume {
	list, _ := corelisters.NewPersistentVolumeLister(v.volumes.GetIndexer()).List(labels.Everything()) // a lister cannot fail
	slices.SortFunc(list, func(a, b *corev1.PersistentVolume) int { return cmp.Compare(a.Name, b.Name) })
	return list
}

// OwnedBy implements volumes.Lookup.
func (v *Volumes) OwnedBy(namespace, agent string) []*corev1.PersistentVolume {
	return ByIndex[*corev1.PersistentVolume](v.volumes.GetIndexer(), byAgent, namespace+"/"+agent)
}

// ReservedFor implements volumes.Lookup.
func (v *Volumes) ReservedFor(claim *corev1.PersistentVolumeClaim) *corev1.PersistentVolume {
	for _, volume := range ByIndex[*corev1.PersistentVolume](v.volumes.GetIndexer(), byClaim, claim.Namespace+"/"+claim.Name) {
		if volumes.IsBoundTo(volume, claim) {
			return volume
		}
	}
	return nil
}

// Claim implements volumes.Lookup.
func (v *Volumes) Claim(namespace, name string) *corev1.PersistentVolumeClaim {
	claim, _ := corelisters.NewPersistentVolumeClaimLister(v.claims.GetIndexer()).PersistentVolumeClaims(namespace).Get(name) // it is nil if there is none
	return claim
}

// Class implements volumes.Lookup.
func (v *Volumes) Class(name *string) *storagev1.StorageClass {
	classes := storagelisters.NewStorageClassLister(v.classes.GetIndexer())
	class, _ := classes.Get(ptr.Deref(cmp.Or(name, DefaultClass(classes)), "")) // it is nil if there is none
	return class
}

// DefaultClass returns the name of the newest default StorageClass, or nil.
func DefaultClass(lister storagelisters.StorageClassLister) *string {
	classes, _ := lister.List(labels.Everything()) // a lister cannot fail
	classes = slices.DeleteFunc(classes, func(c *storagev1.StorageClass) bool { return c.Annotations[defaultClassKey] != "true" })
	if len(classes) == 0 {
		return nil
	}
	return &slices.MinFunc(classes, func(a, b *storagev1.StorageClass) int {
		return cmp.Or(b.CreationTimestamp.Compare(a.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	}).Name
}

// Complete implements volumes.Lookup.
func (v *Volumes) Complete() bool { return !v.Partial }

// OnChange calls changed with the claim that an event concerns. An empty name stands for all of a namespace's, and an empty namespace for all namespaces.
func (v *Volumes) OnChange(changed func(namespace, claim string)) error {
	volumeChanged := func(volume *corev1.PersistentVolume) {
		if owner, _ := volumes.OwnerOf(volume); owner.Volume != "" {
			changed(owner.Agent.Pool.Namespace, "")
		}
		if ref := volume.Spec.ClaimRef; ref != nil {
			changed(ref.Namespace, ref.Name)
		}
	}
	handler := Handler(volumeChanged, func(volume *corev1.PersistentVolume, _ bool) { volumeChanged(volume) })
	handler.UpdateFunc = func(old, volume any) {
		volumeChanged(old.(*corev1.PersistentVolume))
		volumeChanged(volume.(*corev1.PersistentVolume))
	}
	_, volumeErr := v.volumes.AddEventHandler(handler)
	_, claimErr := v.claims.AddEventHandler(Handler(
		func(claim *corev1.PersistentVolumeClaim) { changed(claim.Namespace, claim.Name) },
		func(claim *corev1.PersistentVolumeClaim, _ bool) {
			if volume := v.Volume(claim.Spec.VolumeName); volume != nil {
				volumeChanged(volume)
			}
		}))
	_, classErr := v.classes.AddEventHandler(OnChange(func(*storagev1.StorageClass) { changed(metav1.NamespaceAll, "") }))
	return errors.Join(volumeErr, claimErr, classErr)
}
