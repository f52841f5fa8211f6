package fit

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	dracel "k8s.io/dynamic-resource-allocation/cel"
	"k8s.io/dynamic-resource-allocation/resourceclaim"
	"k8s.io/dynamic-resource-allocation/structured"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/features"
	schedulerutil "k8s.io/kubernetes/pkg/scheduler/util"
	"k8s.io/utils/lru"
	"k8s.io/utils/ptr"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

// DeviceCounter counts the free devices of dynamic resource allocation, for room.
// It errs on the side of more. It is for one goroutine at a time.
type DeviceCounter struct {
	compiled func() *dracel.Cache
	// matches has, for a list of selectors, each slice's devices that they select.
	matches *lru.Cache
}

// NewDeviceCounter returns a counter that costs nothing until a pod has a claim.
func NewDeviceCounter() *DeviceCounter {
	const selectors = 32
	return &DeviceCounter{matches: lru.New(selectors), compiled: sync.OnceValue(func() *dracel.Cache {
		return dracel.NewCache(selectors, dracel.Features{EnableConsumableCapacity: true, EnableListTypeAttributes: true})
	})}
}

func (c *DeviceCounter) count(ctx context.Context, dra fwk.SharedDRAManager, pod *corev1.Pod) (devices room.Devices) {
	if dra == nil {
		return devices
	}
	for name, class := range extendedClasses(dra, pod) {
		if devices.Extended == nil {
			devices.Extended = map[corev1.ResourceName]map[string]int{}
		}
		devices.Extended[name] = c.free(ctx, dra, class.Spec.Selectors)
	}
	for _, request := range ownRequests(dra, pod) {
		class, err := dra.DeviceClasses().Get(request.DeviceClassName)
		if err != nil {
			continue
		}
		free := c.free(ctx, dra, slices.Concat(class.Spec.Selectors, request.Selectors))
		for node, count := range free {
			free[node] = count / int(max(request.Count, 1))
			if request.AllocationMode == resourcev1.DeviceAllocationModeAll {
				free[node] = 1
			}
			if devices.Claims != nil {
				free[node] = min(free[node], devices.Claims[node])
			}
		}
		if free != nil {
			devices.Claims = free
		}
	}
	return devices
}

// extendedResources yields the extended resources that a pod asks for.
func extendedResources(pod *corev1.Pod) iter.Seq[corev1.ResourceName] {
	return func(yield func(corev1.ResourceName) bool) {
		for _, containers := range [][]corev1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
			for i := range containers {
				for name := range containers[i].Resources.Requests {
					if schedulerutil.IsDRAExtendedResourceName(name) && !yield(name) {
						return
					}
				}
			}
		}
	}
}

func extendedClasses(dra fwk.SharedDRAManager, pod *corev1.Pod) iter.Seq2[corev1.ResourceName, *resourcev1.DeviceClass] {
	return func(yield func(corev1.ResourceName, *resourcev1.DeviceClass) bool) {
		for name := range extendedResources(pod) {
			if !utilfeature.DefaultFeatureGate.Enabled(features.DRAExtendedResource) {
				return
			}
			if class := dra.DeviceClassResolver().GetDeviceClass(name); class != nil && !yield(name, class) {
				return
			}
		}
	}
}

func hasExtendedClass(dra fwk.SharedDRAManager, pod *corev1.Pod) bool {
	if dra == nil {
		return false
	}
	for range extendedClasses(dra, pod) {
		return true
	}
	return false
}

// ownRequests returns the requests for which each pod like this one needs devices of its own.
func ownRequests(dra fwk.SharedDRAManager, pod *corev1.Pod) (requests []*resourcev1.ExactDeviceRequest) {
	for _, wanted := range pod.Spec.ResourceClaims {
		name, isOwn, _ := resourceclaim.Name(pod, &wanted)
		// The slots for an agent's devices are never short, and there are too many to count.
		if name == nil || !isOwn || wanted.Name == inventory.ClaimName(&pod.Spec) {
			continue
		}
		claim, err := dra.ResourceClaims().Get(pod.Namespace, *name)
		if err != nil || claim.Status.Allocation != nil {
			continue
		}
		for _, request := range claim.Spec.Devices.Requests {
			if request.Exactly != nil && !ptr.Deref(request.Exactly.AdminAccess, false) {
				requests = append(requests, request.Exactly)
			}
		}
	}
	return requests
}

// free counts each node's free devices that the selectors select. It returns nil
// if one of them can be shared, or is not tied to one node.
func (c *DeviceCounter) free(ctx context.Context, dra fwk.SharedDRAManager, selectors []resourcev1.DeviceSelector) map[string]int {
	all, sliceErr := dra.ResourceSlices().ListWithDeviceTaintRules()
	state, stateErr := dra.ResourceClaims().GatherAllocatedState()
	if sliceErr != nil || stateErr != nil {
		return nil
	}
	key := roster.Digest(selectors)
	cached, _ := c.matches.Get(key)
	known, _ := cached.(map[*resourcev1.ResourceSlice][]*resourcev1.Device)
	matches, free := make(map[*resourcev1.ResourceSlice][]*resourcev1.Device, len(all)), map[string]int{}
	for _, slice := range all {
		selected, isKnown := known[slice]
		if !isKnown {
			selected = c.selected(ctx, slice, selectors)
		}
		matches[slice] = selected
		for _, device := range selected {
			node := cmp.Or(slice.Spec.NodeName, device.NodeName)
			if node == nil || ptr.Deref(device.AllowMultipleAllocations, false) {
				free = nil
			} else if free != nil && !state.AllocatedDevices.Has(structured.MakeDeviceID(slice.Spec.Driver, slice.Spec.Pool.Name, device.Name)) {
				free[*node]++
			}
		}
	}
	c.matches.Add(key, matches)
	return free
}

// selected takes a selector that cannot be evaluated to match. The filter reports it.
func (c *DeviceCounter) selected(ctx context.Context, slice *resourcev1.ResourceSlice, selectors []resourcev1.DeviceSelector) (devices []*resourcev1.Device) {
	for i := range slice.Spec.Devices {
		device := &slice.Spec.Devices[i]
		input := dracel.Device{Driver: slice.Spec.Driver, AllowMultipleAllocations: device.AllowMultipleAllocations, Attributes: device.Attributes, Capacity: device.Capacity}
		if !slices.ContainsFunc(selectors, func(selector resourcev1.DeviceSelector) bool {
			if selector.CEL == nil {
				return false
			}
			expression := c.compiled().GetOrCompile(selector.CEL.Expression)
			if expression.Error != nil {
				return false
			}
			matches, _, err := expression.DeviceMatches(ctx, input)
			return err == nil && !matches
		}) {
			devices = append(devices, device)
		}
	}
	return devices
}
