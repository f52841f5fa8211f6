package simulation

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/kube"
)

var (
	podResource   = corev1.Resource("pods")
	leaseResource = coordinationv1.Resource("leases")
	errModified   = errors.New("the object has been modified")
	errOtherUID   = errors.New("precondition failed for the UID")
)

// server is the part of the API server that the protocol uses. What it has stored is never changed in place.
type server struct {
	now     func() time.Time
	version int
	pods    *table[*corev1.Pod]
	leases  *table[*coordinationv1.Lease]
}

func newServer(now func() time.Time) *server {
	s := &server{now: now}
	s.pods = &table[*corev1.Pod]{server: s, resource: podResource, objects: map[string]*corev1.Pod{}}
	s.leases = &table[*coordinationv1.Lease]{server: s, resource: leaseResource, objects: map[string]*coordinationv1.Lease{}}
	return s
}

// table is the objects of one resource, in one namespace, and all their changes.
type table[T metav1.Object] struct {
	server   *server
	resource schema.GroupResource
	objects  map[string]T
	log      []change[T]
	observe  func(change[T])
}

type change[T metav1.Object] struct {
	// before is the zero value for an object that is new.
	before, object T
	deleted        bool
}

func (t *table[T]) get(name string) (T, error) {
	object, found := t.objects[name]
	if !found {
		return object, apierrors.NewNotFound(t.resource, name)
	}
	return object, nil
}

// list is in name order.
func (t *table[T]) list() []T {
	return slices.SortedFunc(maps.Values(t.objects), func(a, b T) int { return cmp.Compare(a.GetName(), b.GetName()) })
}

// at returns the object if it has that UID and version. An empty one is no condition.
func (t *table[T]) at(name string, uid types.UID, version string) (T, error) {
	object, err := t.get(name)
	switch {
	case err != nil:
	case uid != "" && uid != object.GetUID():
		err = apierrors.NewConflict(t.resource, name, errOtherUID)
	case version != "" && version != object.GetResourceVersion():
		err = apierrors.NewConflict(t.resource, name, errModified)
	}
	return object, err
}

func (t *table[T]) create(object T) (none T, err error) {
	if _, found := t.objects[object.GetName()]; found {
		return none, apierrors.NewAlreadyExists(t.resource, object.GetName())
	}
	object.SetUID(types.UID("uid-" + strconv.Itoa(t.server.version+1)))
	object.SetCreationTimestamp(metav1.NewTime(t.server.now()))
	return t.write(object, false), nil
}

// write takes over the object, and gives it the next version.
func (t *table[T]) write(object T, deleted bool) T {
	t.server.version++
	object.SetResourceVersion(strconv.Itoa(t.server.version))
	c := change[T]{t.objects[object.GetName()], object, deleted}
	t.objects[object.GetName()] = object
	if deleted {
		delete(t.objects, object.GetName())
	}
	t.log = append(t.log, c)
	if t.observe != nil {
		t.observe(c)
	}
	return object
}

// edit stores a changed copy of a pod. The change must replace any map that it alters.
func (s *server) edit(pod *corev1.Pod, change func(*corev1.Pod)) *corev1.Pod {
	next := *pod
	change(&next)
	return s.pods.write(&next, false)
}

// metadataPatch is a merge patch of a pod's metadata. A null removes a key.
type metadataPatch struct {
	Metadata struct {
		UID             types.UID          `json:"uid"`
		ResourceVersion string             `json:"resourceVersion"`
		Annotations     map[string]*string `json:"annotations"`
		Labels          map[string]*string `json:"labels"`
	} `json:"metadata"`
}

func (s *server) patchPod(name string, data []byte, dryRun ...string) (*corev1.Pod, error) {
	var patch metadataPatch
	if err := json.Unmarshal(data, &patch); err != nil {
		return nil, apierrors.NewBadRequest(err.Error())
	}
	pod, err := s.pods.at(name, "", patch.Metadata.ResourceVersion)
	if err != nil {
		return nil, err
	}
	if uid := patch.Metadata.UID; uid != "" && uid != pod.UID {
		return nil, apierrors.NewInvalid(schema.GroupKind{Kind: "Pod"}, name, nil)
	}
	annotations, labels := merged(pod.Annotations, patch.Metadata.Annotations), merged(pod.Labels, patch.Metadata.Labels)
	if maps.Equal(annotations, pod.Annotations) && maps.Equal(labels, pod.Labels) {
		return pod, nil
	}
	if len(dryRun) > 0 {
		tried := *pod
		tried.Annotations = annotations
		tried.Labels = labels
		return &tried, nil
	}
	return s.edit(pod, func(next *corev1.Pod) { next.Annotations, next.Labels = annotations, labels }), nil
}

func merged(old map[string]string, patch map[string]*string) map[string]string {
	next := labels.Merge(old, nil)
	for key, value := range patch {
		if value == nil {
			delete(next, key)
		} else {
			next[key] = *value
		}
	}
	return next
}

func (s *server) bind(binding *corev1.Binding, dryRun ...string) error {
	pod, err := s.pods.at(binding.Name, binding.UID, binding.ResourceVersion)
	if err != nil {
		return err
	}
	if pod.Spec.NodeName != "" || pod.DeletionTimestamp != nil {
		return apierrors.NewConflict(podResource, pod.Name, errors.New("the pod is assigned to a node, or is being deleted"))
	}
	if len(dryRun) > 0 {
		return nil
	}
	s.edit(pod, func(next *corev1.Pod) {
		next.Spec.NodeName, next.Annotations = binding.Target.Name, labels.Merge(pod.Annotations, binding.Annotations)
	})
	return nil
}

func preconditions(options metav1.DeleteOptions) (types.UID, string) {
	given := ptr.Deref(options.Preconditions, metav1.Preconditions{})
	return ptr.Deref(given.UID, ""), ptr.Deref(given.ResourceVersion, "")
}

// deletePod also evicts, since there are no disruption budgets. A pod that may be running is left to its kubelet.
func (s *server) deletePod(name string, options metav1.DeleteOptions) error {
	uid, version := preconditions(options)
	pod, err := s.pods.at(name, uid, version)
	switch grace := ptr.Deref(options.GracePeriodSeconds, 30); {
	case err != nil || len(options.DryRun) > 0:
	case grace == 0 || pod.Spec.NodeName == "" || kube.HasPodEnded(pod):
		s.pods.write(new(*pod), true)
	case pod.DeletionTimestamp == nil:
		s.edit(pod, func(next *corev1.Pod) {
			next.DeletionTimestamp = new(metav1.NewTime(s.now().Add(time.Duration(grace) * time.Second)))
		})
	}
	return err
}

// createLease with a dry run stores nothing.
func (s *server) createLease(lease *coordinationv1.Lease, options metav1.CreateOptions) (*coordinationv1.Lease, error) {
	if len(options.DryRun) > 0 && s.leases.objects[lease.Name] == nil {
		return lease, nil
	}
	return s.leases.create(lease.DeepCopy())
}

// updateLease creates a Lease that is missing, unless the request names a UID.
func (s *server) updateLease(lease *coordinationv1.Lease, dryRun ...string) (*coordinationv1.Lease, error) {
	old, err := s.leases.at(lease.Name, lease.UID, lease.ResourceVersion)
	switch {
	case apierrors.IsNotFound(err) && lease.UID == "":
		return s.createLease(lease, metav1.CreateOptions{DryRun: dryRun})
	case apierrors.IsNotFound(err):
		return nil, apierrors.NewConflict(leaseResource, lease.Name, errOtherUID)
	case err != nil:
		return nil, err
	case lease.ResourceVersion == "":
		return nil, apierrors.NewInvalid(schema.GroupKind{Kind: "Lease"}, lease.Name, nil)
	case maps.Equal(old.Annotations, lease.Annotations) && maps.Equal(old.Labels, lease.Labels) && reflect.DeepEqual(old.Spec, lease.Spec):
		return old, nil
	case len(dryRun) > 0:
		return lease, nil
	}
	next := lease.DeepCopy()
	next.UID, next.CreationTimestamp = old.UID, old.CreationTimestamp
	return s.leases.write(next, false), nil
}

func (s *server) deleteLease(name string, options metav1.DeleteOptions) error {
	uid, version := preconditions(options)
	lease, err := s.leases.at(name, uid, version)
	if err == nil {
		s.leases.write(new(*lease), true)
	}
	return err
}
