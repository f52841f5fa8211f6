package integration

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func ownSecretKey(template *corev1.PodTemplateSpec) {
	container := &template.Spec.Containers[0]
	container.Env = []corev1.EnvVar{{Name: "KEY", ValueFrom: &corev1.EnvVarSource{
		FieldRef: &corev1.ObjectFieldSelector{FieldPath: "metadata.annotations['" + assignment.ParamPrefix + "secretKey']"},
	}}}
	container.VolumeMounts = []corev1.VolumeMount{{Name: "passwords", MountPath: "/run/password", SubPathExpr: "$(KEY)"}}
	template.Spec.Volumes = []corev1.Volume{{Name: "passwords", VolumeSource: corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: "passwords"}}}}
}

func TestCheckFindsEachMistakeInAnInstallation(t *testing.T) {
	f := newBareFleet(t, cluster.Installed)
	awaitCheck := func(lines ...string) {
		t.Helper()
		f.await(func() error { return contains(f.agents("check"), lines...) })
	}
	f.must(contains(f.agents("list"), "found no ConfigMap", "exit status 1"))

	config := cluster.Config(f.pool("defaults: {params: {secretKey: common}}\nagents: [{name: one}, {name: two, params: {secretKey: own}}]"))
	file := filepath.Join(t.TempDir(), "config.yaml")
	f.must(os.WriteFile(file, []byte(config), 0o600))
	_, err := f.Helm(f.ctx, "install", cluster.Installed, cluster.Chart(), "-n", f.system, "--create-namespace", "--set-file", "config="+file)
	f.must(err)
	foreign := &corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "field"}, Spec: corev1.ServiceSpec{ClusterIP: corev1.ClusterIPNone}}
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "passwords"}, Data: map[string][]byte{"common": []byte("hunter2")}}
	f.create(cluster.Node("a", 5), foreign, secret)
	deployment := f.deploy(1, ownSecretKey)
	edit(f, deployment, func(d *appsv1.Deployment) { d.Spec.Strategy.RollingUpdate.MaxUnavailable = new(intstr.FromInt32(0)) })
	awaitCheck(
		"Fail  Leader  -  nobody is renewing Lease agent-scheduler/agent-scheduler",
		"Warn  Replicas  plant/field  1 replica for 2 agents",
		"Fail  Strategy  plant/field  Deployment agent has maxUnavailable: 0",
		"Fail  DNS  plant/field  Service field is not the scheduler's",
		`Fail  Keys  plant/field  Secret passwords has no key "own" for two`,
		"! error: 4 checks failed\nexit status 1\n")

	f.must(f.Objects.Delete(f.ctx, foreign))
	edit(f, secret, func(s *corev1.Secret) { s.Data["own"] = []byte("hunter3") })
	edit(f, deployment, func(d *appsv1.Deployment) { d.Spec.Replicas, d.Spec.Strategy.RollingUpdate = new(int32(2)), nil })
	own := f.mount(cluster.Installed)
	s := f.leadAs(own, f.system)
	release, err := os.ReadFile(filepath.Join(cluster.Root(), "hack", "VERSION"))
	f.must(err)
	awaitCheck("OK  Roster  -  ConfigMap agent-scheduler/agent-scheduler is valid and in force\nOK  Kubernetes", fmt.Sprintf(`
OK  Version  -  the scheduler and this plugin are %s`+`OK  RBAC  -  ServiceAccount agent-scheduler/agent-scheduler has all that it needs
OK  Leader  -  HOST leads
OK  Name  -  no other scheduler named agent-scheduler was found
OK  Pods  plant/field  the pool selects 2 pods
OK  Agents  plant/field  2 of 2 Ready
OK  Replicas  plant/field  2 replicas for 2 agents
OK  Strategy  plant/field  a rollout can finish
OK  DNS  plant/field  agents are at <agent>.field.plant.svc
OK  Keys  plant/field  every agent's key exists
`, release[1:]))
	f.must(f.agentsCommand("check").Run())
	// No flag is needed: the roster is the installed one, and the context's namespace has no pool.
	f.must(contains(f.agents("list"), "\nplant  field  two  Ready  POD  a  -  AGE\n"))

	s.kill()
	edit(f, own, func(d *appsv1.Deployment) {
		d.Spec.Template.Spec.Containers[0].Image = "example.com:5000/agent-scheduler:v99.0.0"
	})
	edit(f, &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: cluster.Installed}}, func(role *rbacv1.ClusterRole) {
		role.Rules = slices.DeleteFunc(role.Rules, func(rule rbacv1.PolicyRule) bool { return slices.Contains(rule.Resources, "pods/eviction") })
	})
	volcano := cluster.Pod(metav1.NamespaceDefault, "volcano", "volcano")
	volcano.Spec.Containers[0].Image, volcano.Spec.SchedulerName = "volcanosh/vc-agent-scheduler:latest", ""
	stray := cluster.Pod(f.ns, "stray", "agent")
	stray.Spec.SchedulerName = ""
	f.create(volcano, stray)
	awaitCheck(
		"Fail  Version  -  the image is 99.0.0 and the manifests are",
		"Fail  RBAC  -  ServiceAccount agent-scheduler/agent-scheduler may not: create pods/eviction",
		"Fail  Name  -  Volcano's scheduler in pod default/volcano is also named agent-scheduler",
		"Fail  Pods  plant/field  pod stray has schedulerName default-scheduler")

	edit(f, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: f.system, Name: cluster.Installed}}, func(c *corev1.ConfigMap) {
		c.Data["config.yaml"] += "      colour: red\n"
	})
	awaitCheck("Fail  Roster  -  ConfigMap agent-scheduler/agent-scheduler:", "colour: unknown field")
}
