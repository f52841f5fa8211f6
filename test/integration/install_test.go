package integration

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// newBareFleet has a control plane of its own, with nothing installed.
func newBareFleet(t *testing.T, system string) *fleet {
	t.Helper()
	f := newEmptyFleet(t, system)
	f.must(f.CreateNamespace(f.ctx, f.ns))
	return f
}

// newEmptyFleet does not even have its namespace.
func newEmptyFleet(t *testing.T, system string) *fleet {
	t.Helper()
	t.Parallel()
	controllers := append([]string{"resourceclaim-controller"}, cluster.VolumeControllers...)
	c, err := cluster.Start(cluster.Options{ControllerQPS: 1000, Controllers: controllers})
	if err != nil {
		t.Fatal(err)
	}
	f := &fleet{Cluster: c, t: t, ctx: context.Background(), ns: "plant", system: system, config: filepath.Join(t.TempDir(), "config.yaml")}
	t.Cleanup(func() { f.must(c.Stop()) })
	f.checkPromises()
	t.Cleanup(f.stopSchedulers)
	return f
}

// mount does a kubelet's part for the installed Deployment: it gives the
// schedulers its ConfigMap and a token of its ServiceAccount.
func (f *fleet) mount(name string) *appsv1.Deployment {
	f.t.Helper()
	deployment, configMap := &appsv1.Deployment{}, &corev1.ConfigMap{}
	f.must(f.Objects.Get(f.ctx, client.ObjectKey{Namespace: f.system, Name: name}, deployment))
	pod := deployment.Spec.Template.Spec
	f.must(f.Objects.Get(f.ctx, client.ObjectKey{Namespace: f.system, Name: pod.Volumes[0].ConfigMap.Name}, configMap))
	f.write(configMap.Data["config.yaml"])
	var err error
	f.account, err = f.ServiceAccount(f.ctx, f.system, pod.ServiceAccountName)
	f.must(err)
	return deployment
}

// leadAs runs the Deployment's container, and waits until each of its probes passes.
func (f *fleet) leadAs(deployment *appsv1.Deployment, leaseNamespace string) *scheduler {
	f.t.Helper()
	f.must(f.AwaitAccess(f.ctx, f.system, deployment.Name, authorizationv1.ResourceAttributes{
		Namespace: leaseNamespace, Verb: "create", Group: "coordination.k8s.io", Resource: "leases",
	}))
	container := deployment.Spec.Template.Spec.Containers[0]
	f.must(equal("first flag", container.Args[0], "--config="+container.VolumeMounts[0].MountPath+"/config.yaml"))
	port, err := cluster.FreePort()
	f.must(err)
	s := f.lead(append(slices.Clone(container.Args[1:]), fmt.Sprint("--secure-port=", port))...)
	s.port = port
	for _, probe := range []*corev1.Probe{container.StartupProbe, container.ReadinessProbe, container.LivenessProbe} {
		f.await(func() error {
			status, _ := s.getAs("", probe.HTTPGet.Path)
			return equal(probe.HTTPGet.Path, status, http.StatusOK)
		})
	}
	return s
}

// awaitOwnPods waits for the scheduler's two pods, which a namespace refuses unless they meet its Pod Security level.
func (f *fleet) awaitOwnPods() {
	f.t.Helper()
	f.await(func() error {
		pods, err := f.Client.CoreV1().Pods(f.system).List(f.ctx, metav1.ListOptions{})
		return errors.Join(err, equal("the scheduler's pods", len(pods.Items), 2))
	})
}

const helmValues = `
schedulerName: agent-scheduler-fleet
extraArgs: [--v=2]
policy: {exemptUsers: ["system:serviceaccount:backup:restore"]}
monitoring: {readers: [{kind: ServiceAccount, namespace: plant, name: prometheus}]}
roster:
  leaseNamespace: leases
  pools:
  - name: field
    namespace: plant
    podSelector: {matchLabels: {app: agent}}
    agents:
    - {name: one, priority: "10", params: {version: "1.10", country: "NO"}}
`

func TestInstallUpgradeAndUninstallWithHelm(t *testing.T) {
	f := newBareFleet(t, "scheduling")
	const name = "fleet-agent-scheduler"
	helm := func(args ...string) string {
		output, err := f.Helm(f.ctx, append(args, "-n", f.system)...)
		f.must(err)
		return output
	}
	install := func(values string) string {
		file := filepath.Join(t.TempDir(), "values.yaml")
		f.must(os.WriteFile(file, []byte(values), 0o600))
		return helm("upgrade", "--install", "fleet", cluster.Chart(), "-f", file)
	}
	f.must(f.CreateNamespace(f.ctx, "leases"))
	f.create(cluster.Node("a", 5),
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: f.system, Labels: map[string]string{"pod-security.kubernetes.io/enforce": "restricted"}}},
		&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "prometheus"}})
	f.must(contains(install(helmValues), "schedulerName: agent-scheduler-fleet"))
	f.awaitOwnPods()
	f.must(f.AwaitPolicy(f.ctx, true))

	before := f.mount(name)
	s := f.leadAs(before, "leases")
	f.deploy(2, func(template *corev1.PodTemplateSpec) { template.Spec.SchedulerName = "agent-scheduler-fleet" })
	one := f.awaitAgents("one")["one"]
	f.must(equal("params", one.Annotations[assignment.ParamPrefix+"version"]+" "+one.Annotations[assignment.ParamPrefix+"country"], "1.10 NO"))

	// Only the readers get the metrics, and only the exempt get past the policy.
	reader, err := f.ServiceAccount(f.ctx, f.ns, "prometheus")
	f.must(err)
	for token, want := range map[string]int{reader.BearerToken: http.StatusOK, f.account.BearerToken: http.StatusForbidden, "": http.StatusForbidden} {
		status, _ := s.getAs(token, "/metrics")
		f.must(equal("the answer for /metrics", status, want))
	}
	restorer, err := f.As("system:serviceaccount:backup:restore")
	f.must(err)
	restored := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "restored", Annotations: one.Annotations}, Spec: one.Spec}
	f.must(restorer.Create(f.ctx, restored, client.DryRunAll))

	install(helmValues + "    - {name: two}\n")
	f.must(equal("the Deployment's generation after a roster edit", f.mount(name).Generation, before.Generation))
	holders := f.awaitAgents("one", "two")
	f.must(equal("the pod of one", holders["one"].UID, one.UID))

	s.kill()
	helm("uninstall", "fleet")
	f.must(f.AwaitPolicy(f.ctx, false))
	f.wantReplaced(holders)
	f.must(contains(f.kubectl("get", "services,endpointslices", "-l", "agent-scheduler.io/dns", "-o", "name"), "service/field", "endpointslice"))
	left, err := f.Kubectl(f.ctx, "get", "clusterroles,clusterrolebindings,roles,deployments,configmaps", "-A", "-l", "app.kubernetes.io/instance=fleet", "-o", "name")
	f.must(errors.Join(err, equal("what is left of the release", left, "")))
}

func TestInstallFromOneFileThenKustomize(t *testing.T) {
	f := newBareFleet(t, cluster.Installed)
	kubectl := func(args ...string) {
		output, err := f.Kubectl(f.ctx, args...)
		f.must(err)
		if strings.Contains(output, "Warning") {
			t.Errorf("kubectl %s:\n%s", args, output)
		}
	}
	manifests := filepath.Join(cluster.Root(), "manifests")
	kubectl("apply", "-f", filepath.Join(manifests, "setup.yaml"))
	f.write(cluster.Config(f.pool(`agents: []`)))
	kubectl("create", "configmap", cluster.Installed, "-n", f.system, "--from-file", f.config, "--save-config")
	kubectl("apply", "-f", filepath.Join(manifests, "install.yaml"))
	f.awaitOwnPods()
	before := f.mount(cluster.Installed)
	s := f.leadAs(before, f.system)

	// The roster is edited as docs/install.md has it.
	f.write(cluster.Config(f.pool(`agents: [{name: first}]`)))
	patch, err := f.Kubectl(f.ctx, "create", "configmap", cluster.Installed, "-n", f.system, "--from-file", f.config, "--dry-run=client", "-o", "yaml")
	f.must(err)
	kubectl("patch", "configmap", cluster.Installed, "-n", f.system, "--patch", patch)
	f.mount(cluster.Installed)
	f.await(func() error { return equal("rosters loaded", len(s.Audit("RosterLoaded")), 2) })

	// The overlay of docs/install.md.
	overlay, config := t.TempDir(), cluster.Config(f.pool(`agents: [{name: one, params: {version: 1.10}}]`))
	f.must(errors.Join(
		os.CopyFS(filepath.Join(overlay, "base"), os.DirFS(filepath.Join(manifests, "base"))),
		os.WriteFile(filepath.Join(overlay, "config.yaml"), []byte(config), 0o600),
		os.WriteFile(filepath.Join(overlay, "kustomization.yaml"), []byte(strings.Replace(f.printed("install.md", "configMapGenerator"), "example.com/", "", 1)), 0o600)))
	kubectl("apply", "-k", overlay)
	// An upgrade that keeps the roster.
	kubectl("apply", "-f", filepath.Join(manifests, "install.yaml"))
	f.must(equal("the pod template", f.mount(cluster.Installed).Spec.Template, before.Spec.Template))

	f.create(cluster.Node("a", 1))
	f.await(func() error { return equal("rosters loaded", len(s.Audit("RosterLoaded")), 3) })
	f.deploy(1)
	f.must(equal("version", f.awaitAgents("one")["one"].Annotations[assignment.ParamPrefix+"version"], "1.10"))
}
