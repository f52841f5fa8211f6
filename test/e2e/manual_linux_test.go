package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/e2e/agent/report"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(cluster.Root(), path))
	must(t, err)
	return string(data)
}

// printed returns the first block of code with that text on a page of the manual.
func printed(t *testing.T, page, text string) string {
	t.Helper()
	block, err := cluster.Printed(page, text)
	must(t, err)
	return block
}

func snippet[T corev1.Container | corev1.PodSpec | corev1.PodTemplateSpec](t *testing.T, page, text string) (part T) {
	t.Helper()
	must(t, yaml.UnmarshalStrict([]byte(printed(t, page, text)), &part))
	return part
}

// podAnnotations returns those of the manual's values for another's chart.
func podAnnotations(t *testing.T) map[string]string {
	var values struct{ PodAnnotations map[string]string }
	must(t, yaml.Unmarshal([]byte(printed(t, "other-charts.md", "podAnnotations")), &values))
	return values.PodAnnotations
}

func example[T client.Object](t *testing.T, file string) (typed []T) {
	t.Helper()
	objects, err := cluster.Decode([]byte(read(t, "manifests/examples/"+file)))
	must(t, err)
	for _, object := range objects {
		typed = append(typed, object.(T))
	}
	return typed
}

// replace fails if the manual or an example no longer has what a test means to change.
func replace(t *testing.T, text, from, to string) string {
	t.Helper()
	if !strings.Contains(text, from) {
		t.Fatalf("found no %q in:\n%s", from, text)
	}
	return strings.Replace(text, from, to, 1)
}

// deployment returns the field example's, with the test agent for its program and with
// all that the manual says to add for params, files, Secrets, bare names and ports.
func deployment(t *testing.T) *appsv1.Deployment {
	d := example[*appsv1.Deployment](t, "field/deployment.yaml")[0]
	pod := &d.Spec.Template.Spec
	agent := &pod.Containers[0]
	agent.Image, agent.Command, agent.Args = "localhost/agent:v1", nil, []string{"serve"}
	agent.ReadinessProbe = &corev1.Probe{PeriodSeconds: 1, TimeoutSeconds: 10, ProbeHandler: corev1.ProbeHandler{
		HTTPGet: &corev1.HTTPGetAction{Port: intstr.Parse(report.Port)},
	}}

	for _, variable := range snippet[corev1.Container](t, "per-agent.md", "name: SECRET_KEY").Env {
		agent.Env = append(slices.DeleteFunc(agent.Env, func(v corev1.EnvVar) bool { return v.Name == variable.Name }), variable)
	}
	pod.DNSConfig = snippet[corev1.PodTemplateSpec](t, "dns.md", "dnsConfig").Spec.DNSConfig
	port := snippet[corev1.PodSpec](t, "other-labels.md", "hostPath")
	pod.SecurityContext, agent.SecurityContext = port.SecurityContext, port.Containers[0].SecurityContext
	for _, part := range []corev1.PodSpec{
		port,
		snippet[corev1.PodSpec](t, "per-agent.md", "secretName"),
		snippet[corev1.PodTemplateSpec](t, "annotations.md", "downwardAPI").Spec,
	} {
		agent.VolumeMounts = append(agent.VolumeMounts, part.Containers[0].VolumeMounts...)
		pod.Volumes = append(pod.Volumes, part.Volumes...)
	}
	return d
}
