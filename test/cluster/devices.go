package cluster

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

const (
	// Driver is the DRA driver of agent-devices, and its DeviceClass.
	Driver = "devices.agent-scheduler.io"
	// Daemon is the name of its DaemonSet, of that one's namespace and ServiceAccount, and of the claim template.
	Daemon = "agent-devices"
	// ReportKey is the node annotation that it writes.
	ReportKey = "agent-scheduler.io/devices"
)

// DeviceClass returns the chart's.
func DeviceClass() *resourcev1.DeviceClass {
	return &resourcev1.DeviceClass{ObjectMeta: metav1.ObjectMeta{Name: Driver}, Spec: resourcev1.DeviceClassSpec{
		Selectors: []resourcev1.DeviceSelector{{CEL: &resourcev1.CELDeviceSelector{Expression: fmt.Sprintf("device.driver == %q", Driver)}}},
	}}
}

// ClaimDevices gives a pod's first container its agent's devices.
func ClaimDevices(spec *corev1.PodSpec) {
	spec.ResourceClaims = []corev1.PodResourceClaim{{Name: "devices", ResourceClaimTemplateName: new(Daemon)}}
	spec.Containers[0].Resources.Claims = []corev1.ResourceClaim{{Name: "devices"}}
}

// Report sets the daemon's annotation on a node.
func (c *Cluster) Report(ctx context.Context, node, report string) error {
	patch := fmt.Sprintf(`{"metadata":{"annotations":{%q:%q}}}`, ReportKey, report)
	_, err := c.Client.CoreV1().Nodes().Patch(ctx, node, types.MergePatchType, []byte(patch), metav1.PatchOptions{})
	return err
}

// ClaimTemplate returns one like the scheduler's, with the API server's defaults.
func ClaimTemplate(namespace string) *resourcev1.ResourceClaimTemplate {
	template := &resourcev1.ResourceClaimTemplate{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: Daemon}}
	template.Spec.Spec.Devices.Requests = []resourcev1.DeviceRequest{{Name: "devices", Exactly: &resourcev1.ExactDeviceRequest{
		DeviceClassName: Driver, AllocationMode: resourcev1.DeviceAllocationModeExactCount, Count: 1,
	}}}
	return template
}

// Slots returns what agent-devices publishes for a node with the default limit on pods, under the node's name.
func Slots(node string) *resourcev1.ResourceSlice {
	slice := &resourcev1.ResourceSlice{ObjectMeta: metav1.ObjectMeta{Name: node}, Spec: resourcev1.ResourceSliceSpec{
		Driver: Driver, NodeName: &node, Pool: resourcev1.ResourcePool{Name: node, ResourceSliceCount: 1}, Devices: make([]resourcev1.Device, 112),
	}}
	for i := range slice.Spec.Devices {
		slice.Spec.Devices[i].Name = fmt.Sprint("slot-", i)
	}
	return slice
}

// FakeDaemon writes what agent-devices does, but for the labels.
func (c *Cluster) FakeDaemon(ctx context.Context, node string) error {
	if err := c.Report(ctx, node, "{}"); err != nil {
		return err
	}
	return c.Create(ctx, Slots(node))
}
