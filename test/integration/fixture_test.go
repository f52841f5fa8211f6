package integration

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// fixtures has directories for each release: what was declared, and the cluster as that release left it. They are never edited.
var fixtures = filepath.Join("testdata", "upgrade")

// fixtureKinds is in the order in which a fixture is loaded. An object comes after those whose UIDs it has. Workloads come after
// their pods, and a ResourceClaimTemplate after its claims, so that no controller makes anew what has yet to be loaded.
var fixtureKinds = []string{
	"agentpools", "agents.agent-scheduler.io", "nodes", "deviceclasses", "resourceslices", "persistentvolumeclaims", "persistentvolumes", "pods",
	"resourceclaims", "resourceclaimtemplates", "replicasets", "deployments", "services", "endpointslices", "leases",
}

// newPrivateFleet has a control plane of its own, which runs those controllers too.
func newPrivateFleet(t *testing.T, controllers ...string) *fleet {
	t.Helper()
	t.Parallel()
	c, err := cluster.Start(cluster.Options{ControllerQPS: 1000, Controllers: append(controllers, cluster.VolumeControllers...)})
	if err != nil {
		t.Fatal(err)
	}
	f := &fleet{Cluster: c, t: t, ctx: context.Background(), ns: "plant", system: cluster.Installed, config: filepath.Join(t.TempDir(), "config.yaml")}
	t.Cleanup(func() { f.must(c.Stop()) })
	f.checkPromises()
	t.Cleanup(func() {
		f.stopSchedulers()
		for _, undo := range f.undo {
			undo()
		}
	})
	f.must(errors.Join(f.CreateNamespace(f.ctx, f.ns), f.InstallAccess(f.ctx), f.InstallCRDs(f.ctx)))
	f.account, err = f.ServiceAccount(f.ctx, f.system, cluster.Installed)
	f.must(err)
	return f
}

// newInstalledFleet is a private one with the fixture's roster. It has a provisioner only if a pool has volumes.
func newInstalledFleet(t *testing.T, fixture string) diskFleet {
	t.Helper()
	f := newPrivateFleet(t, "resourceclaim-controller")
	config, err := os.ReadFile(filepath.Join(fixture, "config.yaml"))
	f.must(err)
	f.write(string(config))
	if strings.Contains(string(config)+f.declaredResources(fixture), ownData) {
		return withDisks(f, false)
	}
	return diskFleet{fleet: f}
}

// declaredResources returns a fixture's AgentPools and Agents as they were applied, or "" if it has none.
func (f *fleet) declaredResources(fixture string) string {
	f.t.Helper()
	manifests, err := os.ReadFile(filepath.Join(fixture, "resources.yaml"))
	if !errors.Is(err, os.ErrNotExist) {
		f.must(err)
	}
	return string(manifests)
}

// fixtureObjects returns the cluster's objects of fixtureKinds, in that order.
func (f *fleet) fixtureObjects() (objects []unstructured.Unstructured) {
	f.t.Helper()
	output, err := f.Kubectl(f.ctx, "get", strings.Join(fixtureKinds, ","), "--all-namespaces", "-o", "json")
	f.must(err)
	var list unstructured.UnstructuredList
	f.must(list.UnmarshalJSON([]byte(output)))
	for _, object := range list.Items {
		if namespace := object.GetNamespace(); namespace == "" || namespace == f.ns || namespace == f.system {
			objects = append(objects, object)
		}
	}
	return objects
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
		object := decoded[0]
		recorded := object.DeepCopyObject().(client.Object)
		object.SetResourceVersion("")
		// These come before their owners. Pods and ReplicaSets are then adopted, but nothing adopts a claim.
		switch object := object.(type) {
		case *corev1.PersistentVolumeClaim:
			object.OwnerReferences = nil
			claims[i] = object
		case *corev1.Pod, *appsv1.ReplicaSet:
			object.SetOwnerReferences(nil)
			owned = append(owned, object)
		}
		f.must(restorer.Create(f.ctx, object))
		f.loadStatus(object, recorded)
		for j := range documents {
			documents[j] = bytes.ReplaceAll(documents[j], []byte(recorded.GetUID()), []byte(object.GetUID()))
			// A volume is named after its first claim's UID, and keeps that name.
			documents[j] = bytes.ReplaceAll(documents[j], []byte("pvc-"+object.GetUID()), []byte("pvc-"+recorded.GetUID()))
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

// loadStatus writes the statuses that a scheduler had written, which the creation of an object drops.
func (f *fleet) loadStatus(created, recorded client.Object) {
	f.t.Helper()
	switch object := created.(type) {
	case *agentsv1.AgentPool:
		object.Status = recorded.(*agentsv1.AgentPool).Status
		// Holders that are no younger than their AgentPool are spared for a minute, which would hide an eviction.
		f.awaitNextSecond()
	case *agentsv1.Agent:
		object.Status = recorded.(*agentsv1.Agent).Status
	case *resourcev1.ResourceClaim:
		object.Status = recorded.(*resourcev1.ResourceClaim).Status
		patch := fmt.Appendf(nil, `{"status":{"resourceClaimStatuses":[{"name":%q,"resourceClaimName":%q}]}}`, object.Annotations[resourcev1.PodResourceClaimAnnotation], object.Name)
		_, err := f.Client.CoreV1().Pods(f.ns).Patch(f.ctx, metav1.GetControllerOf(object).Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
		f.must(err)
	default:
		return
	}
	f.must(f.Objects.Status().Update(f.ctx, created))
}

// TestWriteFixture records a fixture whose directory has a config.yaml, and no cluster.yaml yet.
func TestWriteFixture(t *testing.T) {
	name := os.Getenv("FIXTURE")
	if name == "" {
		t.Skip("set FIXTURE to a directory's name under " + fixtures)
	}
	fixture := filepath.Join(fixtures, name)
	f := newInstalledFleet(t, fixture)
	if manifests := f.declaredResources(fixture); manifests != "" {
		f.runFixtureResources(manifests)
	} else {
		f.runFixtureFile()
	}

	var documents []string
	for _, object := range f.fixtureObjects() {
		document, err := yaml.Marshal(object.Object)
		f.must(err)
		documents = append(documents, string(document))
	}
	file, err := os.OpenFile(filepath.Join(fixture, "cluster.yaml"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	f.must(err)
	_, err = fmt.Fprint(file, strings.Join(documents, "---\n"))
	f.must(errors.Join(err, file.Close()))
}

func servingHTTP(template *corev1.PodTemplateSpec) {
	template.Spec.Containers[0].Ports = []corev1.ContainerPort{{Name: "http", ContainerPort: 80}}
}

// runFixtureFile gives the file's pool a history. A rename leaves the Leases of an earlier pool behind, and an eviction the pool's record.
func (f diskFleet) runFixtureFile() {
	const agents = 5
	f.create(
		cluster.Node("server", 20, "zone=office", "gpu.example.com/a=t4", "gpu.example.com/b=t4", "gpu.example.com/c=old", "camera.example.com/gate=ip"),
		tainted(cluster.Node("terminal", 5, "network=wired", "rs232=1", "zone=hall"), "hardware"))
	f.deploy(1, tolerating("hardware"), f.disk, servingHTTP)
	config, err := os.ReadFile(f.config)
	f.must(err)
	f.write(strings.Replace(string(config), "name: field", "name: earlier", 1))
	s := f.lead(noElection)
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
}

// runFixtureResources runs a tenant's pool whose pods claim their devices. One holder is a successor, on a volume that was bound anew,
// and unit-03 has a volume and no holder. No object is edited, since one that is loaded has the first generation.
func (f diskFleet) runFixtureResources(manifests string) {
	const agents = 4
	f.create(
		cluster.DeviceClass(),
		cluster.Node("server", 20, "site=north", "zone=office", "gpu.example.com/a=t4"),
		tainted(cluster.Node("terminal", 5, "site=north", "zone=hall", tty+"A50285BI=ftdi_sio"), "hardware"))
	f.must(errors.Join(f.FakeDaemon(f.ctx, "server"), f.FakeDaemon(f.ctx, "terminal")))
	for manifest := range strings.SplitSeq(manifests, "---\n") {
		if !strings.Contains(manifest, "disabled: true") {
			f.apply(manifest)
		}
	}
	f.awaitNextSecond()
	f.lead(noElection)
	f.deploy(1, tolerating("hardware"), f.disk, servingHTTP, claiming)
	first := f.awaitImage("v1", agents+1)
	f.awaitOwners("field", f.volumesOf(first))
	f.delete(first["press"])
	f.awaitSuccessor(first["press"])
	f.apply(manifests)
	f.awaitStatus("AgentPool/field", "Ready", "4 of 4")
	f.await(func() error { return equal("pods", len(f.pods()), agents) })
	f.wantQuiet(f.awaitImage("v1", agents), 1)
}
