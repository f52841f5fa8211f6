package fit

import (
	"cmp"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/informers"
	coreinformers "k8s.io/client-go/informers/core"
	"k8s.io/client-go/informers/internalinterfaces"
	storageinformers "k8s.io/client-go/informers/storage"
	corelisters "k8s.io/client-go/listers/core/v1"
	storagelisters "k8s.io/client-go/listers/storage/v1"
	"k8s.io/client-go/tools/cache"
)

// objectKey names an object of any kind. The key is as in an informer's store.
type objectKey struct {
	kind reflect.Type
	key  string
}

func keyOf(object metav1.Object) objectKey {
	return objectKey{reflect.TypeOf(object), cache.MetaObjectToName(object).String()}
}

// put makes the plugins see an object in place of the real one of its name, if there is one.
func (s *Simulation) put(object metav1.Object) { set(s, s.objects, keyOf(object), object) }

// hide makes the plugins see no object of that name.
func (s *Simulation) hide(object metav1.Object) { set(s, s.objects, keyOf(object), nil) }

// overlaidFactory gives the plugins the scheduler's own informers, except that those
// for storage show the current Simulation's objects in place of the real ones.
type overlaidFactory struct {
	informers.SharedInformerFactory
	simulator *Simulator
	// overlaid has those that the plugins have asked for.
	overlaid map[reflect.Type]cache.Indexer
}

// volumeListers starts no informer that the plugins do without, since the scheduler may not be allowed to watch it.
func (f overlaidFactory) volumeListers() volumeListers {
	indexer := func(object runtime.Object) cache.Indexer {
		kind := reflect.TypeOf(object)
		return cmp.Or[cache.Indexer](f.overlaid[kind], overlaidIndexer{cache.NewIndexer(cache.MetaNamespaceKeyFunc, nil), kind, f.simulator})
	}
	return volumeListers{
		corelisters.NewPersistentVolumeClaimLister(indexer(&corev1.PersistentVolumeClaim{})), corelisters.NewPersistentVolumeLister(indexer(&corev1.PersistentVolume{})),
		storagelisters.NewStorageClassLister(indexer(&storagev1.StorageClass{})), storagelisters.NewVolumeAttachmentLister(indexer(&storagev1.VolumeAttachment{})),
	}
}

func (f overlaidFactory) Core() coreinformers.Interface {
	return coreinformers.New(f, metav1.NamespaceAll, nil)
}

func (f overlaidFactory) Storage() storageinformers.Interface {
	return storageinformers.New(f, metav1.NamespaceAll, nil)
}

func (f overlaidFactory) InformerFor(object runtime.Object, build internalinterfaces.NewInformerFunc) cache.SharedIndexInformer {
	informer := f.SharedInformerFactory.InformerFor(object, build)
	switch object.(type) {
	case *corev1.PersistentVolumeClaim, *corev1.PersistentVolume, *storagev1.StorageClass, *storagev1.VolumeAttachment:
		indexer := overlaidIndexer{informer.GetIndexer(), reflect.TypeOf(object), f.simulator}
		if f.simulator.framework == nil { // later calls may come from any goroutine
			f.overlaid[indexer.kind] = indexer
		}
		return overlaidInformer{informer, indexer}
	}
	return informer
}

type overlaidInformer struct {
	cache.SharedIndexInformer
	indexer overlaidIndexer
}

func (i overlaidInformer) GetIndexer() cache.Indexer { return i.indexer }

// AddEventHandler adds none. The volume binder's would read the indexer from another
// goroutine, only to expire what it has assumed, and here it assumes nothing.
func (overlaidInformer) AddEventHandler(cache.ResourceEventHandler) (cache.ResourceEventHandlerRegistration, error) {
	return nil, nil
}

// overlaidIndexer finds a new object only by its key, which is how the plugins look for claims.
type overlaidIndexer struct {
	cache.Indexer
	kind      reflect.Type
	simulator *Simulator
}

func (i overlaidIndexer) differing(key string) (object metav1.Object, differs bool) {
	if current := i.simulator.current.Load(); current != nil {
		object, differs = current.objects[objectKey{i.kind, key}]
	}
	return object, differs
}

func (i overlaidIndexer) GetByKey(key string) (item any, exists bool, err error) {
	if object, differs := i.differing(key); differs {
		return object, object != nil, nil
	}
	return i.Indexer.GetByKey(key)
}

func (i overlaidIndexer) ByIndex(index, value string) ([]any, error) {
	items, err := i.Indexer.ByIndex(index, value)
	return i.overlay(items), err
}

func (i overlaidIndexer) List() []any { return i.overlay(i.Indexer.List()) }

func (i overlaidIndexer) overlay(items []any) []any {
	shown := items[:0]
	for _, item := range items {
		if object, differs := i.differing(keyOf(item.(metav1.Object)).key); !differs {
			shown = append(shown, item)
		} else if object != nil {
			shown = append(shown, object)
		}
	}
	return shown
}
