package overrides

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

func TestWhichMountsAPodCanHave(t *testing.T) {
	pod := &corev1.Pod{Spec: corev1.PodSpec{
		ResourceClaims: []corev1.PodResourceClaim{{Name: "devices", ResourceClaimTemplateName: new(inventory.Template)}},
		Volumes:        []corev1.Volume{{Name: "config", VolumeSource: corev1.VolumeSource{ConfigMap: &corev1.ConfigMapVolumeSource{}}}, {Name: "data"}},
		Containers: []corev1.Container{
			{
				Name:      "agent",
				Resources: corev1.ResourceRequirements{Claims: []corev1.ResourceClaim{{Name: "devices"}}},
				VolumeMounts: []corev1.VolumeMount{
					{Name: "config", MountPath: "/etc/agent/"},
					{Name: "data", MountPath: "/data"},
					{Name: "token", MountPath: "/var/run/secrets/kubernetes.io/serviceaccount"},
				},
			},
			{Name: "sidecar", VolumeMounts: []corev1.VolumeMount{{Name: "data", MountPath: "/run/tls"}}},
		},
	}}
	for directory, want := range map[string]string{
		"/run/tls":       "",
		"/data/tls":      "",
		"/etc/agent.d":   "",
		"/data":          "container agent has at /data",
		"/etc/agent/tls": "container agent has at /etc/agent/",
		"/run/secrets":   "container agent has at /var/run/secrets/",
	} {
		if got := mountProblem(pod, roster.Mounts{directory: {Secret: "s"}}); !strings.Contains(got, want) || (want == "") != (got == "") {
			t.Errorf("%s: got %q, want %q", directory, got, want)
		}
	}
	pod.Spec.ResourceClaims = nil
	if got := mountProblem(pod, roster.Mounts{"/run/tls": {Secret: "s"}}); !strings.Contains(got, "it lacks the claim") {
		t.Errorf("without the claim: got %q", got)
	}
}
