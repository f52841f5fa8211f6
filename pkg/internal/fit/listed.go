package fit

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/tools/cache"
	"k8s.io/dynamic-resource-allocation/deviceclass/extendedresourcecache"
	"k8s.io/dynamic-resource-allocation/structured"
	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	schedulercache "k8s.io/kubernetes/pkg/scheduler/backend/cache"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodevolumelimits"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"
	schedulermetrics "k8s.io/kubernetes/pkg/scheduler/metrics"
)

// Listed is a cluster's objects as kubectl agents has read them.
type Listed struct {
	// Objects may have any kinds. Those that no filter reads are passed over.
	Objects []runtime.Object
	// Unread is the kinds that could not be listed.
	Unread sets.Set[string]
	// Partial is set if an object that is missing may exist all the same, as with files.
	Partial bool
}

// NewListedSimulator returns a simulator that makes no request of any kind. Where it
// lacks an extender, a plugin or an object, it takes that check to pass: see Unverified.
func NewListedSimulator(ctx context.Context, profile *Profile, listed Listed) (*Simulator, error) {
	factory := informers.NewSharedInformerFactory(nil, 0) // it is never started
	dra := newListedDRA(klog.FromContext(ctx), listed.Objects)
	s, err := NewSimulator(ctx, profile, Sources{Informers: factory, DRA: dra, Template: dra.template})
	if err != nil {
		return nil, err
	}
	s.lacking = &lacking{listed: listed, profile: profile, plugins: profile.foreignFilters(), dra: dra, present: sets.New[reflect.Type](), noted: sets.New[string]()}
	if s.storage != nil {
		s.storage.partial = listed.Partial || listed.Unread.HasAny("PersistentVolume", "PersistentVolumeClaim", "StorageClass")
	}
	for _, object := range listed.Objects {
		s.lacking.present.Insert(reflect.TypeOf(object))
		if informer := informerOf(factory, object); informer != nil {
			err = errors.Join(err, informer.GetIndexer().Add(object))
		}
	}
	return s, err
}

func informerOf(factory informers.SharedInformerFactory, object runtime.Object) cache.SharedIndexInformer {
	core, storage := factory.Core().V1(), factory.Storage().V1()
	switch object.(type) {
	case *corev1.Namespace:
		return core.Namespaces().Informer()
	case *corev1.Service:
		return core.Services().Informer()
	case *appsv1.ReplicaSet:
		return factory.Apps().V1().ReplicaSets().Informer()
	case *appsv1.StatefulSet:
		return factory.Apps().V1().StatefulSets().Informer()
	case *corev1.PersistentVolumeClaim:
		return core.PersistentVolumeClaims().Informer()
	case *corev1.PersistentVolume:
		return core.PersistentVolumes().Informer()
	case *storagev1.StorageClass:
		return storage.StorageClasses().Informer()
	case *storagev1.VolumeAttachment:
		return storage.VolumeAttachments().Informer()
	case *storagev1.CSINode:
		return storage.CSINodes().Informer()
	case *storagev1.CSIDriver:
		return storage.CSIDrivers().Informer()
	case *storagev1.CSIStorageCapacity:
		return storage.CSIStorageCapacities().Informer()
	}
	return nil
}

// listedDRA is the part of a fwk.SharedDRAManager that reads.
type listedDRA struct {
	// The Simulator never passes on a call that writes.
	fwk.ResourceClaimTracker
	claims    map[cache.ObjectName]*resourcev1.ResourceClaim
	templates map[cache.ObjectName]*resourcev1.ResourceClaimTemplate
	slices    []*resourcev1.ResourceSlice
	classes   listedClasses
	resolver  *extendedresourcecache.ExtendedResourceCache
}

func newListedDRA(logger klog.Logger, objects []runtime.Object) *listedDRA {
	d := &listedDRA{
		claims: map[cache.ObjectName]*resourcev1.ResourceClaim{}, templates: map[cache.ObjectName]*resourcev1.ResourceClaimTemplate{},
		classes: listedClasses{}, resolver: extendedresourcecache.NewExtendedResourceCache(logger),
	}
	var rules []*resourcev1.DeviceTaintRule
	for _, object := range objects {
		switch typed := object.(type) {
		case *resourcev1.ResourceClaim:
			d.claims[cache.MetaObjectToName(typed)] = typed
		case *resourcev1.ResourceClaimTemplate:
			d.templates[cache.MetaObjectToName(typed)] = typed
		case *resourcev1.ResourceSlice:
			d.slices = append(d.slices, typed.DeepCopy())
		case *resourcev1.DeviceClass:
			d.classes[typed.Name] = typed
			d.resolver.OnAdd(typed, true)
		case *resourcev1.DeviceTaintRule:
			rules = append(rules, typed)
		}
	}
	for _, rule := range rules {
		for _, slice := range d.slices {
			applyTaintRule(rule, &slice.Spec)
		}
	}
	return d
}

func applyTaintRule(rule *resourcev1.DeviceTaintRule, slice *resourcev1.ResourceSliceSpec) {
	allows := func(wanted *string, name string) bool { return wanted == nil || *wanted == name }
	selector := rule.Spec.DeviceSelector
	if selector == nil || !allows(selector.Driver, slice.Driver) || !allows(selector.Pool, slice.Pool.Name) {
		return
	}
	for i := range slice.Devices {
		if device := &slice.Devices[i]; allows(selector.Device, device.Name) {
			device.Taints = append(device.Taints, rule.Spec.Taint)
		}
	}
}

func (d *listedDRA) ResourceClaims() fwk.ResourceClaimTracker { return d }

func (d *listedDRA) ResourceSlices() fwk.ResourceSliceLister { return d }

func (d *listedDRA) DeviceClasses() fwk.DeviceClassLister { return d.classes }

func (d *listedDRA) DeviceClassResolver() fwk.DeviceClassResolver { return d.resolver }

func (d *listedDRA) ListWithDeviceTaintRules() ([]*resourcev1.ResourceSlice, error) {
	return d.slices, nil
}

func (d *listedDRA) List() ([]*resourcev1.ResourceClaim, error) {
	return slices.Collect(maps.Values(d.claims)), nil
}

func (d *listedDRA) Get(namespace, name string) (*resourcev1.ResourceClaim, error) {
	return found(d.claims[cache.NewObjectName(namespace, name)], "resourceclaim", name)
}

func (d *listedDRA) template(_ context.Context, namespace, name string) (*resourcev1.ResourceClaimTemplate, error) {
	return found(d.templates[cache.NewObjectName(namespace, name)], "resourceclaimtemplate", name)
}

func (d *listedDRA) GatherAllocatedState() (*structured.AllocatedState, error) {
	state := &structured.AllocatedState{
		AllocatedDevices: sets.New[structured.DeviceID](), AllocatedSharedDeviceIDs: sets.New[structured.SharedDeviceID](),
		AggregatedCapacity: structured.NewConsumedCapacityCollection(),
	}
	for _, claim := range d.claims {
		count(state, claim, true)
	}
	return state, nil
}

type listedClasses map[string]*resourcev1.DeviceClass

func (c listedClasses) List() ([]*resourcev1.DeviceClass, error) {
	return slices.Collect(maps.Values(c)), nil
}

func (c listedClasses) Get(name string) (*resourcev1.DeviceClass, error) {
	return found(c[name], "deviceclass", name)
}

func found[T any](object *T, resource, name string) (*T, error) {
	if object == nil {
		return nil, apierrors.NewNotFound(resourcev1.Resource(resource), name)
	}
	return object, nil
}

// OfflineOptions lets the stock plugins be built with no cluster, which shows whether they accept a profile. They must not be run.
func OfflineOptions(ctx context.Context) []frameworkruntime.Option {
	schedulermetrics.Register()
	factory := informers.NewSharedInformerFactory(nil, 0) // it is never started
	return []frameworkruntime.Option{
		frameworkruntime.WithInformerFactory(factory), frameworkruntime.WithSnapshotSharedLister(schedulercache.NewEmptySnapshot()),
		frameworkruntime.WithSharedDRAManager(newListedDRA(klog.FromContext(ctx), nil)),
		frameworkruntime.WithSharedCSIManager(nodevolumelimits.NewCSIManager(factory.Storage().V1().CSINodes().Lister())),
	}
}
