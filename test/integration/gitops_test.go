package integration

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	sigsyaml "sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

func (f *fleet) helm(args ...string) string {
	f.t.Helper()
	output, err := f.Helm(f.ctx, args...)
	f.must(err)
	return output
}

func TestHelmInstallsTheCRDsAndWaitsForATenantsFleet(t *testing.T) {
	f := newBareFleet(t, "scheduling")
	install := []string{"upgrade", "--install", "fleet", cluster.Chart(), "-n", f.system, "--create-namespace", "-f", f.saved("roster: {tenants: [namespaces: [plant]]}")}
	f.helm(install...)
	f.leadAs(f.mount("fleet-agent-scheduler"), f.system)

	// The team's chart. Its Deployment is never short of replicas, so only the custom resources can hold Helm up.
	chart := t.TempDir()
	deployment := cluster.Deployment(f.ns, "agent", 0)
	deployment.APIVersion, deployment.Kind, deployment.Spec.Replicas = "apps/v1", "Deployment", nil
	workload, err := sigsyaml.Marshal(deployment)
	f.must(errors.Join(err, os.Mkdir(filepath.Join(chart, "templates"), 0o700),
		os.WriteFile(filepath.Join(chart, "Chart.yaml"), []byte("{apiVersion: v2, name: team, version: 1.0.0}"), 0o600),
		os.WriteFile(filepath.Join(chart, "templates", "fleet.yaml"), []byte(string(workload)+f.agent("radio", "nodeSelector: {radio: 'yes'}")+
			f.agentPool("deployment: agent\nagents: [name: 'a{1..3}']")), 0o600)))
	f.create(cluster.Node("a", 5))
	ended := make(chan error, 1)
	go func() {
		_, err := f.Helm(f.ctx, "install", "team", chart, "-n", f.ns, "--wait", "--timeout=2m")
		ended <- err
	}()
	f.awaitHolders(3)
	f.remains(time.Second, func() error { return equal("times that Helm has ended", len(ended), 0) })
	f.editNode("a", func(node *corev1.Node) { node.Labels["radio"] = "yes" })
	f.must(<-ended)
	before := f.holders()
	f.must(errors.Join(equal("holders", len(before), 4), equal("how the pool is read", f.readAs(f.object("AgentPool/field")), "Current Healthy")))

	// An upgrade brings the CRDs up to date, a second release leaves them to the first, and an uninstall keeps them.
	older := filepath.Join(t.TempDir(), "chart")
	f.must(os.CopyFS(older, os.DirFS(cluster.Chart())))
	crd := filepath.Join("files", "crds", "agent-scheduler.io_agents.yaml")
	f.must(os.WriteFile(filepath.Join(older, crd), bytes.Replace(f.read("manifests/chart/"+crd), []byte("name: Epoch"), []byte("name: Older"), 1), 0o600))
	columns := func() string {
		return f.kubectl("get", "crd", "agents.agent-scheduler.io", "-o", "jsonpath={.spec.versions[0].additionalPrinterColumns[*].name}")
	}
	f.helm(slices.Replace(slices.Clone(install), 3, 4, older)...)
	f.must(contains(columns(), "Older"))
	f.helm(install...)
	f.helm("install", "second", older, "-n", "second", "--create-namespace", "--set", "schedulerName=second,policy.enabled=false")
	f.must(contains(columns(), "Epoch"))
	f.helm("uninstall", "fleet", "-n", f.system)
	f.refusesWrites = true
	f.must(contains(f.kubectl("get", "agentpools,agents", "-o", "name"), "/field", "/radio"))
	f.wantReplaced(before)
}

func TestTheHealthCheckGoesIntoArgoCDsConfigMap(t *testing.T) {
	f := newFleet(t)
	overlay := t.TempDir()
	f.must(errors.Join(
		os.CopyFS(filepath.Join(overlay, "agent-scheduler"), os.DirFS(filepath.Join(cluster.Root(), "manifests", "argocd"))),
		os.WriteFile(filepath.Join(overlay, "argocd.yaml"), []byte("{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}}"), 0o600),
		os.WriteFile(filepath.Join(overlay, "kustomization.yaml"), []byte("{resources: [argocd.yaml], components: [agent-scheduler]}"), 0o600)))
	f.must(contains(f.kubectl("kustomize", overlay), "name: argocd-cm\n", "health.agent-scheduler.io_Agent: |", "health.agent-scheduler.io_AgentPool: |", "Degraded"))
}
