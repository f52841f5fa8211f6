package resource

import (
	"context"
	"maps"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// Store has the objects of one kind, as a reflector shows them. It is safe for concurrent use.
//
// A dynamicinformer cannot stand in for it. An informer's cache shows a deleted Agent before any handler has run, so a
// pool could be compiled without the pause that keeps a prune from evicting. It also keeps its objects while their CRD is
// missing, and waits up to a minute before it looks for that CRD again.
type Store[D Spec, S Status] struct {
	client   dynamic.NamespaceableResourceInterface
	kind     string
	listener Listener

	mu      sync.Mutex
	objects map[cache.ObjectName]*Object[D, S]
	byPool  map[roster.PoolKey]map[string]*Object[D, S]
	state   ListState
	// isIdle is set while no object could be in force. becameNeeded ends a pause between lists when that changes.
	isIdle       bool
	becameNeeded chan struct{}
}

func newStore[D Spec, S Status](client dynamic.NamespaceableResourceInterface, kind string, listener Listener) *Store[D, S] {
	return &Store[D, S]{
		client: client, kind: kind, listener: listener, becameNeeded: make(chan struct{}, 1),
		objects: map[cache.ObjectName]*Object[D, S]{}, byPool: map[roster.PoolKey]map[string]*Object[D, S]{},
	}
}

// Get returns nil if there is no such object.
func (s *Store[D, S]) Get(name cache.ObjectName) *Object[D, S] {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.objects[name]
}

// of needs the lock.
func (s *Store[D, S]) of(pool roster.PoolKey) []*Object[D, S] {
	return slices.Collect(maps.Values(s.byPool[pool]))
}

// swap needs the lock. It takes nil to remove an object, and returns the one that was there.
func (s *Store[D, S]) swap(name cache.ObjectName, object *Object[D, S]) *Object[D, S] {
	old := s.objects[name]
	if old != nil {
		delete(s.objects, name)
		if delete(s.byPool[old.PoolOf()], name.Name); len(s.byPool[old.PoolOf()]) == 0 {
			delete(s.byPool, old.PoolOf())
		}
	}
	if object != nil {
		if s.byPool[object.PoolOf()] == nil {
			s.byPool[object.PoolOf()] = map[string]*Object[D, S]{}
		}
		s.objects[name], s.byPool[object.PoolOf()][name.Name] = object, object
	}
	return old
}

func (o *Object[D, S]) declaresAs(other *Object[D, S]) bool {
	return other != nil && o.UID == other.UID && o.Generation == other.Generation && o.PoolOf() == other.PoolOf()
}

// set takes a list's word even for an older version, as after etcd has been restored.
func (s *Store[D, S]) set(given *unstructured.Unstructured, listed bool) {
	object, name := Decode[D, S](given), cache.MetaObjectToName(given)
	s.mu.Lock()
	old := s.objects[name]
	same := object.declaresAs(old)
	if same && !listed && !kube.IsNewerVersion(object.ResourceVersion, old.ResourceVersion) {
		s.mu.Unlock()
		return // it is the echo of a write of ours, or older
	}
	if same {
		object.Spec = old.Spec // the roster shares it
	}
	s.swap(name, object)
	if old != nil && old.PoolOf() != object.PoolOf() {
		s.listener.Edited(old.PoolOf(), true)
	}
	if !same {
		s.listener.Edited(object.PoolOf(), false)
	}
	s.mu.Unlock()

	if same {
		scheduler, _, _ := unstructured.NestedString(given.Object, "status", "schedulerName")
		s.listener.Touched(object.PoolOf(), scheduler)
	}
}

func (s *Store[D, S]) remove(name cache.ObjectName) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.swap(name, nil); old != nil {
		s.listener.Edited(old.PoolOf(), true)
	}
}

// Add implements cache.ReflectorStore.
func (s *Store[D, S]) Add(object any) error { return s.Update(object) }

// Update implements cache.ReflectorStore.
func (s *Store[D, S]) Update(object any) error {
	s.set(object.(*unstructured.Unstructured), false)
	return nil
}

// Delete implements cache.ReflectorStore.
func (s *Store[D, S]) Delete(object any) error {
	s.remove(cache.MetaObjectToName(object.(*unstructured.Unstructured)))
	return nil
}

// Resync implements cache.ReflectorStore.
func (*Store[D, S]) Resync() error { return nil }

// Replace implements cache.ReflectorStore.
func (s *Store[D, S]) Replace(objects []any, _ string) error {
	s.replace(objects)
	s.setState(ListState{Answered: true, Complete: true})
	return nil
}

func (s *Store[D, S]) replace(objects []any) {
	s.mu.Lock()
	gone := sets.KeySet(s.objects)
	s.mu.Unlock()
	for _, object := range objects {
		given := object.(*unstructured.Unstructured)
		s.set(given, true)
		gone.Delete(cache.MetaObjectToName(given))
	}
	for name := range gone {
		s.remove(name)
	}
}

// WriteStatus replaces an object's status, if the object is still that version.
func (s *Store[D, S]) WriteStatus(ctx context.Context, object *Object[D, S], status S) error {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&status)
	if err != nil {
		return err
	}
	// The API server takes all else from what it has.
	request := &unstructured.Unstructured{Object: map[string]any{"status": fields}}
	request.SetGroupVersionKind(agentsv1.GroupVersion.WithKind(s.kind))
	request.SetName(object.Name)
	request.SetUID(object.UID)
	request.SetResourceVersion(object.ResourceVersion)
	reply, err := s.client.Namespace(object.Namespace).UpdateStatus(ctx, request, metav1.UpdateOptions{FieldManager: roster.DefaultName})
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if name := cache.MetaObjectToName(object); s.objects[name] == object {
		written := *object
		written.ResourceVersion, written.Status = reply.GetResourceVersion(), status
		s.swap(name, &written)
	}
	return nil
}
