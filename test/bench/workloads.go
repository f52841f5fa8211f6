package main

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// plain returns a pool of that many agents with no needs.
func plain(agents int) string {
	return fmt.Sprintf("agents:\n- name: agent{1..%d}\n  params: {unit: '${index}'}", agents)
}

// tenthPinned returns a pool in which a tenth of the agents each need one node, and the rest any.
func tenthPinned(agents int) string {
	return plain(agents-agents/10) + fmt.Sprintf("\n- name: pinned{1..%d}\n  nodeSelector: {slot: '${index}'}", agents/10)
}

// forStock gives a pod to the stock scheduler.
func forStock(spec *corev1.PodSpec) { spec.SchedulerName = corev1.DefaultSchedulerName }

// withClaim gives a pod to the stock scheduler, with a DRA claim of its own.
func withClaim(spec *corev1.PodSpec) {
	forStock(spec)
	spec.ResourceClaims = []corev1.PodResourceClaim{{Name: "identity", ResourceClaimTemplateName: new("identity")}}
}

// createPods creates pods for which no controller runs. Each may be changed by its number, which starts at 1.
func (t *trial) createPods(ctx context.Context, prefix string, n int, change func(i int, spec *corev1.PodSpec)) error {
	return inParallel(n, func(i int) error {
		pod := t.ownedPod(fmt.Sprint(prefix, "-", i), "agent")
		if change != nil {
			change(i, &pod.Spec)
		}
		return t.Create(ctx, pod)
	})
}

// ownedPod has a controller that does nothing, so that it may be evicted and no controller shares the cores.
func (t *trial) ownedPod(name, app string) *corev1.Pod {
	pod := cluster.Pod(t.ns, name, app)
	pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "example.com/v1", Kind: "Owner", Name: app, UID: types.UID(app), Controller: new(true)}}
	return pod
}

const driver = "identity.example.com"

// publishDevices gives each node that many DRA devices, as a driver would.
func (p *plane) publishDevices(ctx context.Context, each int) error {
	devices := make([]resourcev1.Device, each)
	for i := range devices {
		devices[i].Name = fmt.Sprint("device-", i)
	}
	if err := p.Create(ctx, &resourcev1.DeviceClass{ObjectMeta: metav1.ObjectMeta{Name: driver}}); err != nil {
		return err
	}
	return inParallel(p.nodes, func(i int) error {
		slice := resourcev1.ResourceSlice{ObjectMeta: metav1.ObjectMeta{Name: nodeName(i)}, Spec: resourcev1.ResourceSliceSpec{
			Driver: driver, NodeName: new(nodeName(i)), Devices: devices, Pool: resourcev1.ResourcePool{Name: nodeName(i), ResourceSliceCount: 1},
		}}
		return p.Create(ctx, slice.DeepCopy())
	})
}

func (t *trial) createClaimTemplate(ctx context.Context) error {
	template := &resourcev1.ResourceClaimTemplate{ObjectMeta: metav1.ObjectMeta{Namespace: t.ns, Name: "identity"}}
	template.Spec.Spec.Devices.Requests = []resourcev1.DeviceRequest{{Name: "one", Exactly: &resourcev1.ExactDeviceRequest{DeviceClassName: driver}}}
	return t.Create(ctx, template)
}
