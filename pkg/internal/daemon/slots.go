//go:build linux

package daemon

import (
	"context"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/client-go/kubernetes"
	"k8s.io/dynamic-resource-allocation/resourceslice"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
)

// spareSlots is for the claims of pods that have gone, which Kubernetes frees a moment later.
const spareSlots = 2

// slotPublisher keeps a node's ResourceSlices. It is for one goroutine.
type slotPublisher struct {
	api kubernetes.Interface
	// controller is nil while there is no node. It is bound to one owner, and a node that registers again is another.
	controller *resourceslice.Controller
	owner      types.UID
	slots      int
}

func (s *slotPublisher) publish(ctx context.Context, node *corev1.Node, slots int, whyNone string) (err error) {
	if s.owner != node.UID {
		s.stop()
	}
	if s.controller != nil && s.slots == slots {
		return nil
	}
	klog.FromContext(ctx).Info("Publishing slots", "slots", slots, "whyNone", whyNone)
	resources := resourcesFor(node.Name, slots)
	s.owner = node.UID
	s.slots = slots
	if s.controller != nil {
		s.controller.Update(&resources)
		return nil
	}
	s.controller, err = resourceslice.StartController(ctx, resourceslice.Options{
		DriverName: inventory.Driver,
		KubeClient: s.api,
		Owner:      &resourceslice.Owner{APIVersion: "v1", Kind: "Node", Name: node.Name, UID: node.UID},
		Resources:  &resources,
	})
	return err
}

func (s *slotPublisher) stop() {
	if s.controller != nil {
		s.controller.Stop()
		s.controller = nil
	}
}

// slotsFor returns how many slots a node gets, and why if that is none. A runtime
// without CDI would start a pod with no device and no error.
func slotsFor(node *corev1.Node, assumeCDI bool) (slots int, whyNone string) {
	runtime := node.Status.NodeInfo.ContainerRuntimeVersion
	name, text, _ := strings.Cut(runtime, "://")
	parsed, err := version.ParseGeneric(text)
	atLeast := func(major, minor uint) bool { return parsed.AtLeast(version.MajorMinor(major, minor)) }
	switch known := err == nil && (name == "containerd" || name == "cri-o"); {
	case runtime == "":
		return 0, "its kubelet has yet to say which container runtime it has"
	case known && ((name == "containerd" && !atLeast(1, 7)) || (name == "cri-o" && !atLeast(1, 23))):
		return 0, name + " " + text + " has no CDI; use containerd 2.0, CRI-O 1.23 or later"
	case assumeCDI:
	case !known:
		return 0, "its runtime " + runtime + " is not known to have CDI; if it has, set the chart's devices.assumeCDI"
	case name == "containerd" && !atLeast(2, 0):
		return 0, "containerd " + text + " has CDI only with enable_cdi = true; set that, and then the chart's devices.assumeCDI"
	}
	return int(max(node.Status.Capacity.Pods().Value(), node.Status.Allocatable.Pods().Value())) + spareSlots, ""
}

// resourcesFor returns that many alike devices. Which one a pod gets means nothing.
func resourcesFor(node string, slots int) resourceslice.DriverResources {
	if slots == 0 {
		return resourceslice.DriverResources{}
	}
	devices := make([]resourcev1.Device, slots)
	for i := range devices {
		devices[i].Name = "slot-" + strconv.Itoa(i)
	}
	var pool resourceslice.Pool
	for some := range slices.Chunk(devices, resourcev1.ResourceSliceMaxDevices) {
		pool.Slices = append(pool.Slices, resourceslice.Slice{Devices: some})
	}
	return resourceslice.DriverResources{Pools: map[string]resourceslice.Pool{node: pool}}
}
