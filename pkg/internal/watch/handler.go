package watch

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
)

// Handler adapts typed functions to an informer. An object is certainly gone if
// a watch said so, and not if a new list merely lacks it or has another in its place.
func Handler[T metav1.Object](set func(T), gone func(object T, certain bool)) cache.ResourceEventHandlerFuncs {
	return cache.ResourceEventHandlerFuncs{
		AddFunc: func(object any) { set(object.(T)) },
		UpdateFunc: func(old, object any) {
			if old.(T).GetUID() != object.(T).GetUID() {
				gone(old.(T), false)
			}
			set(object.(T))
		},
		DeleteFunc: func(object any) {
			missing, uncertain := object.(cache.DeletedFinalStateUnknown)
			if uncertain {
				object = missing.Obj
			}
			if typed, ok := object.(T); ok {
				gone(typed, !uncertain)
			}
		},
	}
}

// OnChange is a handler that calls changed for every event.
func OnChange[T metav1.Object](changed func(T)) cache.ResourceEventHandler {
	return Handler(changed, func(object T, _ bool) { changed(object) })
}

// ByIndex returns the objects under a key of an index that exists.
func ByIndex[T metav1.Object](indexer cache.Indexer, index, key string) []T {
	objects, _ := indexer.ByIndex(index, key)
	typed := make([]T, len(objects))
	for i, object := range objects {
		typed[i] = object.(T)
	}
	return typed
}
