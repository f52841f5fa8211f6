package integration

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// fixtures has a directory for each release: its roster, and the cluster as that release left it. They are never edited.
var fixtures = filepath.Join("testdata", "upgrade")

// newInstalledFleet has the fixture's roster. It has a provisioner, and the rights for volumes, only if that roster has volumes.
func newInstalledFleet(t *testing.T, fixture string) diskFleet {
	t.Helper()
	f := newBareFleet(t, cluster.Installed)
	f.must(f.InstallAccess(f.ctx))
	var err error
	f.account, err = f.ServiceAccount(f.ctx, f.system, cluster.Installed)
	f.must(err)
	config, err := os.ReadFile(filepath.Join(fixture, "config.yaml"))
	f.must(err)
	f.write(string(config))
	if strings.Contains(string(config), ownData) {
		return withDisks(f, false)
	}
	return diskFleet{fleet: f}
}

// load creates a fixture's objects. The API server gives each a new UID, which replaces the old one in those that follow.
func (f *fleet) load(path string) {
	f.t.Helper()
	data, err := os.ReadFile(path)
	f.must(err)
	documents := bytes.Split(data, []byte("\n---\n"))
	restorer := f.restorer()
	var owned []client.Object
	claims := map[int]*corev1.PersistentVolumeClaim{}
	for i := range documents {
		decoded, err := cluster.Decode(documents[i])
		f.must(err)
		object, old := decoded[0], decoded[0].GetUID()
		object.SetResourceVersion("")
		// These come before their owners. Pods and ReplicaSets are then adopted, but nothing adopts a claim.
		switch object := object.(type) {
		case *corev1.PersistentVolumeClaim:
			object.OwnerReferences, claims[i] = nil, object
		case *corev1.Pod, *appsv1.ReplicaSet:
			object.SetOwnerReferences(nil)
			owned = append(owned, object)
		}
		f.must(restorer.Create(f.ctx, object))
		for j := range documents {
			documents[j] = bytes.ReplaceAll(documents[j], []byte(old), []byte(object.GetUID()))
		}
	}
	for i, claim := range claims {
		decoded, err := cluster.Decode(documents[i])
		f.must(err)
		edit(f, claim, func(c *corev1.PersistentVolumeClaim) { c.OwnerReferences = decoded[0].GetOwnerReferences() })
		f.await(func() error {
			return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(claim), claim), equal("the claim's phase", claim.Status.Phase, corev1.ClaimBound))
		})
	}
	for _, object := range owned {
		f.await(func() error {
			return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(object), object), equal("adopted", metav1.GetControllerOf(object) != nil, true))
		})
	}
}

func TestAnUpgradeDisturbsNobody(t *testing.T) {
	t.Parallel()
	releases, err := os.ReadDir(fixtures)
	if err != nil || len(releases) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, release := range releases {
		t.Run(release.Name(), func(t *testing.T) {
			f := newInstalledFleet(t, filepath.Join(fixtures, release.Name()))
			f.load(filepath.Join(fixtures, release.Name(), "cluster.yaml"))
			before := f.awaitImage("v1", len(f.pods()))
			volumes := len(f.volumes())
			s := f.lead(noElection)
			f.wantQuiet(before, 0)
			// A Lease that could not be read would be rebuilt, and one with other needs confirmed. The pods have new addresses.
			f.must(equal("writes", slices.DeleteFunc(s.writes(), func(r proxy.Request) bool {
				return r.Resource == "events" || r.Is("update", "endpointslices")
			}), nil))
			f.must(equal("complaints", s.Audit("AgentConflict", "RolloutBlocked", "RosterRejected"), nil))
			f.must(equal("doubts the roster", strings.Contains(s.Output(), "had another roster"), false))

			for _, old := range before {
				f.delete(old)
				next := f.awaitSuccessor(old)
				f.must(equal("epoch has grown", epochOf(next) > epochOf(old), true))
				next.Annotations["agent-scheduler.io/epoch"] = old.Annotations["agent-scheduler.io/epoch"]
				f.must(equal("the successor's annotations", next.Annotations, old.Annotations))
			}
			f.must(equal("volumes", len(f.volumes()), volumes))
		})
	}
}

// TestWriteFixture records a release whose directory has a config.yaml, and no cluster.yaml yet.
func TestWriteFixture(t *testing.T) {
	release := os.Getenv("FIXTURE")
	if release == "" {
		t.Skip("set FIXTURE to a directory's name under " + fixtures)
	}
	f := newInstalledFleet(t, filepath.Join(fixtures, release))
	f.create(
		cluster.Node("server", 20, "zone=office", "gpu.example.com/a=t4", "gpu.example.com/b=t4", "gpu.example.com/c=old", "camera.example.com/gate=ip"),
		tainted(cluster.Node("terminal", 5, "network=wired", "rs232=1", "zone=hall"), "hardware"))
	f.deploy(1, tolerating("hardware"), f.disk, func(template *corev1.PodTemplateSpec) {
		template.Spec.Containers[0].Ports = []corev1.ContainerPort{{Name: "http", ContainerPort: 80}}
	})
	config, err := os.ReadFile(f.config)
	f.must(err)
	// A rename leaves the Leases of an earlier pool behind, and one eviction the pool's record.
	f.write(strings.Replace(string(config), "name: field", "name: earlier", 1))
	s := f.lead(noElection)
	const agents = 5
	earlier := f.awaitImage("v1", agents)
	f.write(string(config))
	f.await(func() error { return equal("loads", len(s.Audit("RosterLoaded")), 2) })
	for _, holder := range earlier {
		f.delete(holder)
		f.awaitSuccessor(holder)
	}
	before := f.awaitImage("v1", agents)
	f.write(strings.Replace(string(config), "baud: 9600", "baud: 1", 1))
	f.awaitParam("baud", "1", 1)
	f.write(string(config))
	f.awaitParam("baud", "9600", 1)
	f.wantQuiet(before, 2, "serial")

	var documents []string
	for _, kind := range []string{"nodes", "persistentvolumeclaims", "persistentvolumes", "pods", "replicasets", "deployments", "services", "endpointslices", "leases"} {
		namespace := map[bool]string{true: f.system, false: f.ns}[kind == "leases"]
		output, err := f.Kubectl(f.ctx, "get", kind, "-n", namespace, "-o", "json")
		f.must(err)
		var list metav1.List
		f.must(yaml.Unmarshal([]byte(output), &list))
		for _, item := range list.Items {
			document, err := yaml.JSONToYAML(item.Raw)
			f.must(err)
			documents = append(documents, string(document))
		}
	}
	file, err := os.OpenFile(filepath.Join(fixtures, release, "cluster.yaml"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	f.must(err)
	_, err = fmt.Fprint(file, strings.Join(documents, "---\n"))
	f.must(errors.Join(err, file.Close()))
}
