package fit

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/informers"
	corelisters "k8s.io/client-go/listers/core/v1"
	storagelisters "k8s.io/client-go/listers/storage/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/volumes"
)

const (
	byAgent = "agent-scheduler.io/agent"
	// byOwnersNamespace leaves out a volume whose owner cannot be read.
	byOwnersNamespace = "agent-scheduler.io/namespace"
	byOwnersVolume    = "agent-scheduler.io/volume"
	byClaim           = "agent-scheduler.io/claim"
	// defaultClassKey marks the StorageClass that admission gives a claim that names none.
	defaultClassKey = "storageclass.kubernetes.io/is-default-class"
)

// Storage is a volumes.Lookup that answers from informers.
type Storage struct {
	// partial is set if they have been filled with only some of the objects.
	partial bool

	volumes, claims, classes, namespaces, drivers, attachments cache.SharedIndexInformer
}

// newStorage adds what it needs to the factory, which must not have been started.
func newStorage(factory informers.SharedInformerFactory) (*Storage, error) {
	v := &Storage{
		volumes: factory.Core().V1().PersistentVolumes().Informer(), claims: factory.Core().V1().PersistentVolumeClaims().Informer(),
		classes: factory.Storage().V1().StorageClasses().Informer(), namespaces: factory.Core().V1().Namespaces().Informer(),
		drivers: factory.Storage().V1().CSIDrivers().Informer(), attachments: factory.Storage().V1().VolumeAttachments().Informer(),
	}
	if err := v.claims.AddIndexers(cache.Indexers{byAgent: agentsOfClaim}); err != nil {
		return nil, err
	}
	return v, v.volumes.AddIndexers(cache.Indexers{
		byAgent: func(object any) (keys []string, _ error) {
			for _, agent := range volumes.AgentsOfVolume(object.(*corev1.PersistentVolume)) {
				keys = append(keys, agent.String())
			}
			return keys, nil
		},
		byOwnersNamespace: func(object any) ([]string, error) {
			if owner, _ := volumes.OwnerOf(object.(*corev1.PersistentVolume)); owner.Volume != "" {
				return []string{owner.Agent.Pool.Namespace}, nil
			}
			return nil, nil
		},
		byOwnersVolume: func(object any) ([]string, error) {
			if owner, _ := volumes.OwnerOf(object.(*corev1.PersistentVolume)); owner.Volume != "" {
				return []string{owner.Agent.Pool.Namespace + "/" + owner.Volume}, nil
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

// agentsOfClaim also files each marked claim under its namespace and no name.
func agentsOfClaim(object any) (keys []string, _ error) {
	claim := object.(*corev1.PersistentVolumeClaim)
	for _, agent := range volumes.AgentsOfClaim(claim) {
		keys = append(keys, claim.Namespace+"/"+agent, claim.Namespace+"/")
	}
	return keys, nil
}

// StorageOf returns what a volumes.Lookup finds among some objects.
func StorageOf(objects []runtime.Object) (*Storage, error) {
	factory := informers.NewSharedInformerFactory(nil, 0) // it is never started
	v, err := newStorage(factory)
	for _, object := range objects {
		err = cmp.Or(err, informerOf(factory, object).GetIndexer().Add(object))
	}
	return v, err
}

func indexed[T runtime.Object](indexer cache.Indexer, index, key string) (found []T) {
	objects, _ := indexer.ByIndex(index, key) // the index exists
	for _, object := range objects {
		found = append(found, object.(T))
	}
	return found
}

func (v *Storage) byIndex(index, key string) []*corev1.PersistentVolume {
	return indexed[*corev1.PersistentVolume](v.volumes.GetIndexer(), index, key)
}

// Volume implements volumes.Lookup.
func (v *Storage) Volume(name string) *corev1.PersistentVolume {
	volume, _ := corelisters.NewPersistentVolumeLister(v.volumes.GetIndexer()).Get(name) // it is nil if there is none
	return volume
}

// All returns every volume, by name.
func (v *Storage) All() []*corev1.PersistentVolume {
	list, _ := corelisters.NewPersistentVolumeLister(v.volumes.GetIndexer()).List(labels.Everything()) // a lister cannot fail
	slices.SortFunc(list, func(a, b *corev1.PersistentVolume) int { return cmp.Compare(a.Name, b.Name) })
	return list
}

// OwnedBy implements volumes.Lookup.
func (v *Storage) OwnedBy(namespace, agent string) []*corev1.PersistentVolume {
	return v.byIndex(byAgent, namespace+"/"+agent)
}

// OwnedIn implements volumes.Lookup.
func (v *Storage) OwnedIn(namespace string) []*corev1.PersistentVolume {
	return v.byIndex(byOwnersNamespace, namespace)
}

// OwnedAs implements volumes.Lookup.
func (v *Storage) OwnedAs(namespace, volume string) []*corev1.PersistentVolume {
	return v.byIndex(byOwnersVolume, namespace+"/"+volume)
}

// Namespace implements volumes.Lookup.
func (v *Storage) Namespace(name string) *corev1.Namespace {
	namespace, _ := corelisters.NewNamespaceLister(v.namespaces.GetIndexer()).Get(name) // it is nil if there is none
	return namespace
}

// ReservedFor implements volumes.Lookup.
func (v *Storage) ReservedFor(claim *corev1.PersistentVolumeClaim) *corev1.PersistentVolume {
	for _, volume := range v.byIndex(byClaim, claim.Namespace+"/"+claim.Name) {
		if volumes.IsBoundTo(volume, claim) {
			return volume
		}
	}
	return nil
}

// Claim implements volumes.Lookup.
func (v *Storage) Claim(namespace, name string) *corev1.PersistentVolumeClaim {
	claim, _ := corelisters.NewPersistentVolumeClaimLister(v.claims.GetIndexer()).PersistentVolumeClaims(namespace).Get(name) // it is nil if there is none
	return claim
}

// ClaimsIn implements volumes.Lookup.
func (v *Storage) ClaimsIn(namespace string) []*corev1.PersistentVolumeClaim {
	claims, _ := corelisters.NewPersistentVolumeClaimLister(v.claims.GetIndexer()).PersistentVolumeClaims(namespace).List(labels.Everything()) // a lister cannot fail
	return claims
}

// MarkedClaims implements volumes.Lookup.
func (v *Storage) MarkedClaims(namespace, agent string) []*corev1.PersistentVolumeClaim {
	return indexed[*corev1.PersistentVolumeClaim](v.claims.GetIndexer(), byAgent, namespace+"/"+agent)
}

// Driver implements volumes.Lookup.
func (v *Storage) Driver(name string) *storagev1.CSIDriver {
	driver, _ := storagelisters.NewCSIDriverLister(v.drivers.GetIndexer()).Get(name) // it is nil if there is none
	return driver
}

// AttachmentsOf implements volumes.Lookup.
func (v *Storage) AttachmentsOf(volume string) []*storagev1.VolumeAttachment {
	all, _ := storagelisters.NewVolumeAttachmentLister(v.attachments.GetIndexer()).List(labels.Everything()) // a lister cannot fail
	return slices.DeleteFunc(all, func(attachment *storagev1.VolumeAttachment) bool {
		return ptr.Deref(attachment.Spec.Source.PersistentVolumeName, "") != volume
	})
}

// Class implements volumes.Lookup.
func (v *Storage) Class(name *string) *storagev1.StorageClass {
	classes := storagelisters.NewStorageClassLister(v.classes.GetIndexer())
	class, _ := classes.Get(ptr.Deref(cmp.Or(name, defaultClass(classes)), "")) // it is nil if there is none
	return class
}

// defaultClass returns the name of the newest default StorageClass, or nil.
func defaultClass(lister storagelisters.StorageClassLister) *string {
	classes, _ := lister.List(labels.Everything()) // a lister cannot fail
	classes = slices.DeleteFunc(classes, func(c *storagev1.StorageClass) bool { return c.Annotations[defaultClassKey] != "true" })
	if len(classes) == 0 {
		return nil
	}
	return &slices.MinFunc(classes, kube.NewerFirst).Name
}

// Complete implements volumes.Lookup.
func (v *Storage) Complete() bool { return !v.partial }
