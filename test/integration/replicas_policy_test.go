package integration

import (
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// deploymentManifest saves the Deployment named agent, with no replicas field if that is nil, and returns the file's path.
func (f *fleet) deploymentManifest(replicas *int32) string {
	f.t.Helper()
	deployment := cluster.Deployment(f.ns, "agent", 0)
	deployment.TypeMeta = metav1.TypeMeta{APIVersion: "apps/v1", Kind: "Deployment"}
	deployment.Spec.Replicas = replicas
	manifest, err := yaml.Marshal(deployment)
	f.must(err)
	return f.saved(string(manifest))
}

func TestDroppingReplicasFromAManifestStopsNobody(t *testing.T) {
	t.Parallel()
	const onlyReplicas = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: agent}, spec: {replicas: 3}}"
	for serverSide, advice := range map[bool]string{false: "kubectl apply set-last-applied", true: "--field-manager=handover"} {
		mode := fmt.Sprint("--server-side=", serverSide)
		t.Run(mode, func(t *testing.T) {
			f := newFleet(t)
			f.create(cluster.Node("a", 5))
			f.run("agents: [name: 'a{1..3}']")
			f.kubectl("apply", mode, "-f", f.deploymentManifest(new(int32(3))))
			before := f.awaitImage("v1", 3)

			dropped := f.deploymentManifest(nil)
			_, err := f.Kubectl(f.ctx, "apply", mode, "-f", dropped)
			f.must(contains(fmt.Sprint(err), "all but one of its pods would stop", advice))

			// One replica may be asked for in so many words.
			f.kubectl("apply", mode, "--dry-run=server", "-f", f.deploymentManifest(new(int32(1))))
			f.kubectl("patch", "deployment", "agent", "--dry-run=server", "-p", `{"spec": {"replicas": 1}}`)

			if serverSide {
				f.kubectl("apply", mode, "--field-manager=handover", "-f", f.saved(onlyReplicas))
			} else {
				f.kubectl("apply", "set-last-applied", "-f", dropped)
			}
			f.kubectl("apply", mode, "-f", dropped)
			f.awaitReplicas(3)
			f.wantQuiet(before, 0)
		})
	}
}

func TestDroppingReplicasWithHelm3OrReplaceStopsNobody(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run("agents: [name: 'a{1..3}']")
	f.kubectl("create", "-f", f.deploymentManifest(new(int32(3))))
	before := f.awaitImage("v1", 3)

	// Helm 3 sends this patch for a field that a chart no longer has.
	_, err := f.Kubectl(f.ctx, "patch", "deployment", "agent", "-n", f.ns, "--field-manager=helm", "-p", `{"spec": {"replicas": null}}`)
	f.must(contains(fmt.Sprint(err), "all but one of its pods would stop", "kubectl scale"))
	err = f.kubectlPastConflicts("replace", "-f", f.deploymentManifest(nil))
	f.must(contains(fmt.Sprint(err), "all but one of its pods would stop", "kubectl scale"))
	f.wantQuiet(before, 0)

	f.kubectl("scale", "deployment", "agent", "--replicas=1")
	f.must(f.kubectlPastConflicts("replace", "-f", f.deploymentManifest(new(int32(1)))))
}
