package simulation

import (
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
)

// informer follows a table at its own pace, and tells a handler what client-go's would.
type informer[T metav1.Object] struct {
	table   *table[T]
	handler cache.ResourceEventHandler
	known   map[string]T
	next    int
	// stalledUntil is a step of the history.
	stalledUntil int
}

func newInformer[T metav1.Object](t *table[T], handler cache.ResourceEventHandler) *informer[T] {
	i := &informer[T]{table: t, handler: handler, known: map[string]T{}}
	i.relist()
	return i
}

// deliver passes on up to that many events, and returns the last, if there was one.
func (i *informer[T]) deliver(most int) (last T, delivered bool) {
	for ; most > 0 && i.next < len(i.table.log); most, i.next = most-1, i.next+1 {
		c := i.table.log[i.next]
		if last, delivered = c.object, true; c.deleted {
			delete(i.known, last.GetName())
			i.handler.OnDelete(last)
		} else {
			i.set(last)
		}
	}
	return last, delivered
}

func (i *informer[T]) set(object T) {
	old, known := i.known[object.GetName()]
	i.known[object.GetName()] = object
	if known {
		i.handler.OnUpdate(old, object)
	} else {
		i.handler.OnAdd(object, false)
	}
}

// relist skips the events that have not been delivered.
func (i *informer[T]) relist() {
	for _, name := range slices.Sorted(maps.Keys(i.known)) {
		if _, found := i.table.objects[name]; !found {
			i.handler.OnDelete(cache.DeletedFinalStateUnknown{Key: name, Obj: i.known[name]})
			delete(i.known, name)
		}
	}
	for _, object := range i.table.list() {
		i.set(object)
	}
	i.next = len(i.table.log)
}
