// Package chart tests what the Helm chart renders. test/integration installs it.
package chart

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func tempFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.yaml")
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(cluster.Root(), path))
	must(t, err)
	return string(data)
}

func template(t *testing.T, values string, flags ...string) (string, error) {
	t.Helper()
	return cluster.Helm(t.Context(), t.TempDir(),
		append([]string{"template", "agent-scheduler", cluster.Chart(), "-n", "agent-scheduler", "-f", tempFile(t, values)}, flags...)...)
}

// release has the text of each object, by kind/name.
type release map[string]string

func render(t *testing.T, values string, flags ...string) release {
	t.Helper()
	output, err := template(t, values, flags...)
	must(t, err)
	objects := release{}
	for document := range strings.SplitSeq(output, "\n---\n") {
		var object metav1.PartialObjectMetadata
		must(t, yaml.Unmarshal([]byte(document), &object))
		objects[object.Kind+"/"+object.Name] = document + "\n"
	}
	return objects
}

func get[T any](t *testing.T, r release, key string) *T {
	t.Helper()
	if r[key] == "" {
		t.Fatalf("the chart has no %s", key)
	}
	object := new(T)
	must(t, yaml.UnmarshalStrict([]byte(r[key]), object))
	return object
}

func wantRefusal(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("want an error with %q, got %v", part, err)
		}
	}
}

func TestTheGeneratedManifestsHaveNotDrifted(t *testing.T) {
	t.Parallel()
	manifests, fresh := filepath.Join(cluster.Root(), "manifests"), t.TempDir()
	must(t, os.CopyFS(fresh, os.DirFS(manifests)))
	for _, command := range [][]string{
		{filepath.Join(cluster.Root(), "hack", "helm", "manifests.sh"), cluster.HelmProgram(), fresh},
		{"diff", "-ru", manifests, fresh},
	} {
		if output, err := exec.CommandContext(t.Context(), command[0], command[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("run make manifests: %v\n%s", err, output)
		}
	}
	for key := range render(t, "") {
		if kind, _, _ := strings.Cut(key, "/"); !strings.Contains(read(t, "manifests/setup.yaml")+read(t, "manifests/install.yaml"), "\nkind: "+kind+"\n") {
			t.Errorf("setup.yaml and install.yaml lack %s", key)
		}
	}
}

func TestChartAndImageHaveOneVersion(t *testing.T) {
	t.Parallel()
	version := strings.TrimSpace(read(t, "hack/VERSION"))
	deployment := get[appsv1.Deployment](t, render(t, ""), "Deployment/agent-scheduler")
	equal(t, "image", deployment.Spec.Template.Spec.Containers[0].Image, "agent-scheduler:"+version)
	equal(t, "version label", deployment.Labels["app.kubernetes.io/version"], version)

	_, err := template(t, "image: {tag: v99.0.0}")
	wantRefusal(t, err, "image.tag is v99.0.0", version)
	digest := "sha256:" + strings.Repeat("0", 64)
	deployment = get[appsv1.Deployment](t, render(t, "image: {repository: example.com/ours, tag: "+version+"-arm64, digest: '"+digest+"'}"), "Deployment/agent-scheduler")
	equal(t, "image", deployment.Spec.Template.Spec.Containers[0].Image, "example.com/ours:"+version+"-arm64@"+digest)
}

func TestItCanRunOnATaintedControlPlane(t *testing.T) {
	t.Parallel()
	const role = "node-role.kubernetes.io/control-plane"
	pod := get[appsv1.Deployment](t, render(t, `
nodeSelector: {`+role+`: ""}
tolerations: [{key: `+role+`, effect: NoSchedule}]
affinity: {podAffinity: {}}
priorityClassName: system-cluster-critical
imagePullSecrets: [{name: pull}]
resources: {limits: {memory: 1Gi}}
`), "Deployment/agent-scheduler").Spec.Template.Spec
	equal(t, "nodeSelector", pod.NodeSelector, map[string]string{role: ""})
	equal(t, "tolerations", pod.Tolerations, []corev1.Toleration{{Key: role, Effect: corev1.TaintEffectNoSchedule}})
	equal(t, "affinity", pod.Affinity, &corev1.Affinity{PodAffinity: &corev1.PodAffinity{}})
	equal(t, "priorityClassName", pod.PriorityClassName, "system-cluster-critical")
	equal(t, "imagePullSecrets", pod.ImagePullSecrets, []corev1.LocalObjectReference{{Name: "pull"}})
	equal(t, "memory", pod.Containers[0].Resources.Limits.Memory().String(), "1Gi")
	equal(t, "subPath", pod.Containers[0].VolumeMounts[0].SubPath, "")
}

func TestItCanBeTheOnlyScheduler(t *testing.T) {
	t.Parallel()
	_, err := template(t, "schedulerName: default-scheduler")
	wantRefusal(t, err, "would have to place its own pods")

	r := render(t, "{schedulerName: default-scheduler, podSchedulerName: bootstrap, roster: {unmatchedPods: Schedule, tenants: [namespaces: [plant]]}}")
	equal(t, "its own scheduler", get[appsv1.Deployment](t, r, "Deployment/agent-scheduler").Spec.Template.Spec.SchedulerName, "bootstrap")
	for _, line := range []string{"- schedulerName: default-scheduler\n", " unmatchedPods: Schedule\n"} {
		if config := r.config(t); !strings.Contains(config, line) {
			t.Errorf("%q is not in\n%s", line, config)
		}
	}
}

func TestTheOptionalWritesCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	for values, want := range map[string][]string{
		"{}": nil,
		"{scheduledEvents: false, podManagedFields: false}": {"--scheduled-events=false", "--pod-managed-fields=false", "update pods"},
	} {
		r := render(t, values)
		got := append([]string(nil), get[appsv1.Deployment](t, r, "Deployment/agent-scheduler").Spec.Template.Spec.Containers[0].Args[1:]...)
		for _, rule := range get[rbacv1.ClusterRole](t, r, "ClusterRole/agent-scheduler").Rules {
			if slices.Contains(rule.Resources, "pods") && slices.Contains(rule.Verbs, "update") {
				got = append(got, "update pods")
			}
		}
		equal(t, "the flags and rights with "+values, got, want)
	}
}

func TestTheSchemaRefusesAMistake(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]string{
		"replicaCount: 3":            "replicaCount",
		"image: {tag: 1.10}":         "/image/tag",
		"nodeSelector: {gpu: true}":  "/nodeSelector/gpu",
		"roster: {pool: []}":         "'pool'",
		"roster: {pools: [{}]}":      "podSelector",
		"schedulerName: Agent_Sched": "/schedulerName",
	} {
		_, err := template(t, values)
		wantRefusal(t, err, "schema", want)
	}
}

func TestOptionalObjects(t *testing.T) {
	t.Parallel()
	plain, changed := render(t, ""), render(t, `
policy: {enabled: false}
podDisruptionBudget: {enabled: true}
priorityClassName: ours
rbac: {extraRules: [{apiGroups: [scheduling.k8s.io], resources: [podgroups], verbs: [list]}]}
monitoring:
  readers: [{kind: ServiceAccount, namespace: monitoring, name: prometheus}]
  serviceMonitor: {enabled: true, labels: {release: prometheus}}
  alerts: {enabled: true}
  dashboard: {enabled: true}
`)
	only := func(in, notIn release) (keys []string) {
		for key := range in {
			if notIn[key] == "" {
				keys = append(keys, key)
			}
		}
		slices.Sort(keys)
		return keys
	}
	equal(t, "turned off", only(plain, changed), []string{
		"PriorityClass/agent-scheduler",
		"ValidatingAdmissionPolicy/agent-scheduler", "ValidatingAdmissionPolicy/agent-scheduler-annotations", "ValidatingAdmissionPolicy/agent-scheduler-own-objects",
		"ValidatingAdmissionPolicy/agent-scheduler-own-pods", "ValidatingAdmissionPolicy/agent-scheduler-placeholders",
		"ValidatingAdmissionPolicy/agent-scheduler-replicaset-status",
		"ValidatingAdmissionPolicy/agent-scheduler-workloads",
		"ValidatingAdmissionPolicyBinding/agent-scheduler", "ValidatingAdmissionPolicyBinding/agent-scheduler-annotations", "ValidatingAdmissionPolicyBinding/agent-scheduler-own-objects",
		"ValidatingAdmissionPolicyBinding/agent-scheduler-own-pods", "ValidatingAdmissionPolicyBinding/agent-scheduler-placeholders",
		"ValidatingAdmissionPolicyBinding/agent-scheduler-replicaset-status",
		"ValidatingAdmissionPolicyBinding/agent-scheduler-workloads",
	})
	equal(t, "turned on", only(changed, plain), []string{
		"ClusterRole/agent-scheduler-metrics", "ClusterRoleBinding/agent-scheduler-metrics", "ConfigMap/agent-scheduler-dashboard",
		"PodDisruptionBudget/agent-scheduler", "PrometheusRule/agent-scheduler", "Service/agent-scheduler-metrics", "ServiceMonitor/agent-scheduler",
	})
	rules := get[rbacv1.ClusterRole](t, changed, "ClusterRole/agent-scheduler").Rules
	equal(t, "the last rule", rules[len(rules)-1].Resources, []string{"podgroups"})
	equal(t, "the dashboard", get[corev1.ConfigMap](t, changed, "ConfigMap/agent-scheduler-dashboard").Data["agent-scheduler.json"],
		read(t, "manifests/chart/files/dashboard.json"))
	if !strings.Contains(changed["PrometheusRule/agent-scheduler"], cluster.Indent(read(t, "manifests/chart/files/alerts.yaml"), 2)) {
		t.Error("the PrometheusRule does not have alerts.yaml as it is")
	}

	var monitor struct {
		Spec struct {
			Selector  metav1.LabelSelector
			Endpoints []struct{ Port string }
		}
	}
	must(t, yaml.Unmarshal([]byte(changed["ServiceMonitor/agent-scheduler"]), &monitor))
	service, deployment := get[corev1.Service](t, changed, "Service/agent-scheduler-metrics"), get[appsv1.Deployment](t, changed, "Deployment/agent-scheduler")
	equal(t, "the Service's selector", service.Spec.Selector, deployment.Spec.Selector.MatchLabels)
	equal(t, "the Service's target", service.Spec.Ports[0].TargetPort.StrVal, deployment.Spec.Template.Spec.Containers[0].Ports[0].Name)
	equal(t, "the monitor's port", monitor.Spec.Endpoints[0].Port, service.Spec.Ports[0].Name)
	for key, value := range monitor.Spec.Selector.MatchLabels {
		equal(t, "the Service's label "+key, service.Labels[key], value)
	}
}

func TestAParentChartMayUseEnabledAsItsCondition(t *testing.T) {
	t.Parallel()
	equal(t, "the objects", render(t, "enabled: true"), render(t, ""))
}

func TestTheManualHasEveryValue(t *testing.T) {
	t.Parallel()
	type schema struct{ Properties map[string]schema }
	var root schema
	must(t, yaml.Unmarshal([]byte(read(t, "manifests/chart/values.schema.json")), &root))
	delete(root.Properties, "global")
	manual := read(t, "docs/install.md")
	var walk func(path string, s schema)
	walk = func(path string, s schema) {
		if len(s.Properties) == 0 && !strings.Contains(manual, "`"+path+"`") {
			t.Errorf("docs/install.md lacks the value %q", path)
		}
		for name, child := range s.Properties {
			walk(strings.TrimPrefix(path+"."+name, "."), child)
		}
	}
	walk("", root)
}
