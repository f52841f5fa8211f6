package watch

import (
	"cmp"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	cliresource "k8s.io/cli-runtime/pkg/resource"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/owners"
)

// clusterScoped is the kinds without a namespace that bear on where a pod fits.
var clusterScoped = sets.New("Node", "Namespace", "PersistentVolume", "StorageClass", "VolumeAttachment", "CSINode", "CSIDriver", "DeviceClass", "ResourceSlice", "DeviceTaintRule")

// ReadFiles reads manifests, or what kubectl get -o yaml printed. An object with no namespace gets that one.
func ReadFiles(paths []string, namespace string) (*Listed, error) {
	l := &Listed{Partial: true}
	seen := map[string]bool{}
	err := cliresource.NewLocalBuilder().Unstructured().FilenameParam(false, &cliresource.FilenameOptions{Filenames: paths}).Flatten().Do().
		Visit(func(info *cliresource.Info, err error) error {
			if err != nil {
				return err
			}
			kind := info.Object.GetObjectKind().GroupVersionKind()
			object, unknown := clientscheme.Scheme.New(kind)
			meta, named := object.(metav1.Object)
			if unknown != nil || !named {
				return nil
			}
			if err := runtime.DefaultUnstructuredConverter.FromUnstructured(info.Object.(*unstructured.Unstructured).Object, object); err != nil {
				return fmt.Errorf("%s: %s %s: %w", info.Source, kind.Kind, info.Name, err)
			}
			if !clusterScoped.Has(kind.Kind) {
				meta.SetNamespace(cmp.Or(meta.GetNamespace(), namespace))
			}
			id := kind.Kind + "/" + meta.GetNamespace() + "/" + meta.GetName()
			if seen[id] {
				return fmt.Errorf("%s: %s %s is given a second time", info.Source, kind.Kind, info.Name)
			}
			seen[id] = true
			meta.SetUID(cmp.Or(meta.GetUID(), types.UID(id)))
			setDefaults(object)
			l.add(object)
			return nil
		})
	if err != nil {
		return nil, err
	}
	if len(l.Fleet.Nodes) == 0 {
		return nil, errors.New("--objects has no Node; save them with kubectl get nodes -o yaml")
	}
	for _, node := range l.Fleet.Nodes {
		if _, ok := node.Status.Allocatable[corev1.ResourcePods]; !ok {
			return nil, fmt.Errorf("node %s has no status.allocatable.pods, so nothing would fit it", node.Name)
		}
	}
	return l, nil
}

// setDefaults fills in what the API server and the controllers would, as far as the filters read it.
func setDefaults(object runtime.Object) {
	switch typed := object.(type) {
	case *corev1.Node:
		if len(typed.Status.Allocatable) == 0 {
			typed.Status.Allocatable = typed.Status.Capacity
		}
		if !metav1.HasLabel(typed.ObjectMeta, corev1.LabelHostname) {
			metav1.SetMetaDataLabel(&typed.ObjectMeta, corev1.LabelHostname, typed.Name)
		}
	case *corev1.Namespace:
		metav1.SetMetaDataLabel(&typed.ObjectMeta, corev1.LabelMetadataName, typed.Name)
	case *corev1.Pod:
		owners.DefaultRequests(&typed.Spec)
	case *corev1.PersistentVolume:
		typed.Status.Phase = cmp.Or(typed.Status.Phase, corev1.VolumeAvailable)
	case *corev1.PersistentVolumeClaim:
		if typed.Spec.VolumeName != "" && typed.Status.Phase == "" {
			metav1.SetMetaDataAnnotation(&typed.ObjectMeta, storagehelpers.AnnBindCompleted, "yes")
		}
	case *storagev1.StorageClass:
		typed.VolumeBindingMode = cmp.Or(typed.VolumeBindingMode, new(storagev1.VolumeBindingImmediate))
	case *resourcev1.ResourceClaim:
		defaultRequests(typed.Spec.Devices.Requests)
	case *resourcev1.ResourceClaimTemplate:
		defaultRequests(typed.Spec.Spec.Devices.Requests)
	}
}

func defaultRequests(requests []resourcev1.DeviceRequest) {
	fill := func(mode *resourcev1.DeviceAllocationMode, count *int64) {
		*mode = cmp.Or(*mode, resourcev1.DeviceAllocationModeExactCount)
		if *mode == resourcev1.DeviceAllocationModeExactCount {
			*count = cmp.Or(*count, 1)
		}
	}
	for _, request := range requests {
		if request.Exactly != nil {
			fill(&request.Exactly.AllocationMode, &request.Exactly.Count)
		}
		for i := range request.FirstAvailable {
			fill(&request.FirstAvailable[i].AllocationMode, &request.FirstAvailable[i].Count)
		}
	}
}
