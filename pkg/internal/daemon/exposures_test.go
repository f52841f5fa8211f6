//go:build linux

package daemon

import (
	"encoding/json"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes/fake"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/daemon/inject"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const camera = "video.agent-scheduler.io/ONE"

func cameraLease(t *testing.T, slot int, pod types.UID) *coordinationv1.Lease {
	claim := ledger.Claim{Pod: ledger.PodRef{Namespace: "plant", Name: string(pod), UID: pod}, Node: "n", Device: camera, Seat: ledger.Seat{Slot: slot}}
	encoded, err := json.Marshal(claim)
	rostertest.Same(t, "the error", err, nil)
	return &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: "leases", Name: claim.LeaseName(), Annotations: map[string]string{ledger.ClaimKey: string(encoded)}}}
}

func podStartedAt(uid types.UID, second int64) *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: "holder", UID: uid}}
	pod.Spec.ResourceClaims = []corev1.PodResourceClaim{{Name: "devices", ResourceClaimTemplateName: new(inventory.Template)}}
	pod.Spec.Containers = []corev1.Container{{Name: "agent", Resources: corev1.ResourceRequirements{Claims: []corev1.ResourceClaim{{Name: "devices"}}}}}
	running := &corev1.ContainerStateRunning{StartedAt: metav1.Unix(second, 0)}
	pod.Status.ContainerStatuses = []corev1.ContainerStatus{{Name: "agent", State: corev1.ContainerState{Running: running}}}
	return pod
}

func TestAnExposureIsForgottenOnlyOnceItsContainerIsKnownToHaveEnded(t *testing.T) {
	const unpluggedAt = 1000
	holder := types.NamespacedName{Namespace: "plant", Name: "holder"}
	for name, test := range map[string]struct {
		stored types.NamespacedName
		pod    *corev1.Pod
		want   bool
	}{
		"it still runs":                     {holder, podStartedAt("holder", unpluggedAt-5), false},
		"it has restarted":                  {holder, podStartedAt("holder", unpluggedAt+5), true},
		"another pod has its name":          {holder, podStartedAt("successor", unpluggedAt+5), false},
		"its pod is gone":                   {holder, &corev1.Pod{}, false},
		"it is v0.2.0's, and still runs":    {pod: podStartedAt("holder", unpluggedAt-5), want: false},
		"it is v0.2.0's, and has restarted": {pod: podStartedAt("holder", unpluggedAt+5), want: true},
	} {
		isForgotten := false
		e := exposures{
			api:    fake.NewClientset(test.pod, cameraLease(t, 0, "sharer"), cameraLease(t, 1, "holder")),
			config: Config{Node: "n", LeaseNamespace: "leases"},
			forget: func(types.UID, inventory.Exposure) { isForgotten = true },
		}
		e.check(t.Context(), "holder", inject.Reach{Pod: test.stored, Exposure: inventory.Exposure{Label: camera, Until: unpluggedAt}})
		rostertest.Same(t, name, isForgotten, test.want)
	}
}
