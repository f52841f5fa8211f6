// Package objectfile reads a cluster from files, for kubectl agents plan --objects. It may not talk to an API server.
package objectfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
	"agent-scheduler.io/agent-scheduler/pkg/internal/watch"
)

// clusterScoped is the kinds without a namespace that bear on where a pod fits.
var clusterScoped = sets.New("Node", "Namespace", "PersistentVolume", "StorageClass", "VolumeAttachment", "CSINode", "CSIDriver", "DeviceClass", "ResourceSlice", "DeviceTaintRule")

// Read reads manifests, or what kubectl get -o yaml printed. An object with no namespace gets that one.
func Read(paths []string, stdin io.Reader, namespace string) (*watch.Listed, error) {
	builder, err := open(paths, stdin)
	if err != nil {
		return nil, err
	}
	l := &watch.Listed{Partial: true}
	seen := map[string]bool{}
	err = builder.Flatten().Do().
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
			l.Add(object)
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

// maxObjectBytes bounds all the files together. Decoding takes many times as much memory.
const maxObjectBytes = 64 << 20

// open reads the files, and those in the directories. The path - is standard input.
func open(paths []string, stdin io.Reader) (*cliresource.Builder, error) {
	builder, left := cliresource.NewLocalBuilder().Unstructured(), int64(maxObjectBytes)
	add := func(name string, r io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(r, left+1))
		if left -= int64(len(data)); left < 0 {
			return fmt.Errorf("%s: --objects is over the limit of 64 MiB in all; leave out the pods of nodes that no agent can use, or plan on the cluster", name)
		}
		builder.Stream(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(unicode.UTF8.NewDecoder())), name)
		return err
	}
	for _, path := range paths {
		if path == "-" {
			if err := add("standard input", stdin); err != nil {
				return nil, err
			}
			continue
		}
		for _, name := range FilesIn(path) {
			file, err := openFile(name)
			if err == nil {
				err = errors.Join(add(name, file), file.Close())
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return builder, nil
}

// openFile also takes a URL, as kubectl does.
func openFile(name string) (io.ReadCloser, error) {
	if !strings.HasPrefix(name, "http://") && !strings.HasPrefix(name, "https://") {
		return os.Open(name)
	}
	response, err := (&http.Client{Timeout: time.Minute}).Get(name)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("%s: %s", name, response.Status), response.Body.Close())
	}
	return response.Body, nil
}

// FilesIn returns the manifests in a directory, or else the path itself.
func FilesIn(path string) (names []string) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}
	}
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		if !entry.IsDir() && slices.Contains(cliresource.FileExtensions, filepath.Ext(entry.Name())) {
			names = append(names, filepath.Join(path, entry.Name()))
		}
	}
	if len(names) == 0 {
		return []string{path} // reading it says that it is a directory
	}
	return names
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
		owners.SetPodDefaults(typed)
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
