package integration

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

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
			objectsBefore := f.objectsByName()
			s := f.lead(noElection)
			annotated := f.awaitNewAnnotations(before, objectsBefore)
			f.wantQuiet(before, 0)
			f.awaitHostPathsReported(objectsBefore)
			f.must(equal("writes to pods", s.count("patch", "pods", http.StatusOK), annotated))
			f.must(onlyUpgraded(objectsBefore, f.objectsByName()))
			f.must(equal("writes", slices.DeleteFunc(s.writes(), isUpgradeWrite), nil))
			f.must(equal("complaints", s.Audit("AgentConflict", "RolloutBlocked", "RosterRejected", "ResourceRejected", "WriteRefused"), nil))
			f.must(equal("doubts the roster", strings.Contains(s.Output(), "had another roster"), false))
			f.wantSameSuccessors(before)
			f.kubectl("delete", "events", "--all")
			for agent, next := range f.holders() {
				f.awaitSaid("history "+agent, "POD  "+before[agent].Spec.NodeName, "Deleted\n", "POD  "+next.Spec.NodeName)
			}
		})
	}
}

// leftoverLease is that of a pool which was renamed before a fixture was taken. The collector marks it with unusedSinceKey.
const leftoverLease = "status.plant.earlier"

// awaitNewAnnotations waits until the holders have what older releases did not give them, and adds that to what is expected. It returns how many get any.
// The one agent that has a priority runs on the node terminal in each fixture, and every volume of a fixture is local.
func (f diskFleet) awaitNewAnnotations(expected holders, expectedObjects map[string]*unstructured.Unstructured) (annotated int) {
	f.t.Helper()
	for _, pod := range expected {
		had := len(pod.Annotations)
		if pod.Spec.NodeName == "terminal" {
			pod.Annotations[corev1.PodDeletionCost] = "10"
			pod.Annotations["agent-scheduler.io/deletion-cost"] = "10"
		}
		if len(f.volumes()) > 0 || strings.Contains(pod.Annotations[assignment.AssignmentKey], `"label":`) {
			pod.Annotations[doNotDisrupt] = "true"
			pod.Annotations[safeToEvict] = "false"
			pod.Annotations["agent-scheduler.io/protected-by"] = safeToEvict + "," + doNotDisrupt
		}
		if len(pod.Annotations) > had {
			annotated++
		}
		expectedObjects["Pod/"+pod.Name].SetAnnotations(pod.Annotations)
		f.await(func() error { return equal("the annotations", f.pod(pod.Name).Annotations, pod.Annotations) })
	}
	return annotated
}

// awaitHostPathsReported waits until the pool's only condition is that its volumes may start empty, as those of every fixture may. It adds that to what is expected.
func (f diskFleet) awaitHostPathsReported(expected map[string]*unstructured.Unstructured) {
	f.t.Helper()
	if len(f.volumes()) == 0 {
		return
	}
	f.await(func() error {
		now := f.objectsByName()
		lease := cmp.Or(now["Lease/"+conditionsLease], &unstructured.Unstructured{})
		conditions := lease.GetAnnotations()["agent-scheduler.io/conditions"]
		expected["Lease/"+conditionsLease] = lease
		err := errors.Join(contains(conditions, `"cause":"VolumeMayStartEmpty"`), equal("conditions", strings.Count(conditions, `"cause"`), 1))
		if pool := expected["AgentPool/field"]; pool != nil {
			problems, _, _ := unstructured.NestedSlice(now["AgentPool/field"].Object, "status", "problems")
			err = errors.Join(err, equal("problems", len(problems), 1), unstructured.SetNestedSlice(pool.Object, problems, "status", "problems"))
		}
		return err
	})
}

const conditionsLease = "status.plant.field"

// isUpgradeWrite allows the kinds of write whose results onlyUpgraded judges. The pods have new addresses.
// A Lease that could not be read would be rebuilt, and one with other needs confirmed, both by an update.
func isUpgradeWrite(r proxy.Request) bool {
	if r.Is("update", "leases") && (r.Name == leftoverLease || r.Name == conditionsLease) {
		return true
	}
	if r.Is("patch", "persistentvolumeclaims") || (r.IsWrite() && r.Resource == "agentpools/status") {
		return true
	}
	return r.Resource == "events" || r.Is("patch", "pods") || r.Is("update", "endpointslices") || r.Is("create", "leases") || r.Is("update", "persistentvolumes") || r.Is("patch", "persistentvolumes")
}

// objectsByName leaves out what changes with no scheduler's doing, since the control plane is still taking the loaded objects in.
func (f *fleet) objectsByName() map[string]*unstructured.Unstructured {
	f.t.Helper()
	objects := map[string]*unstructured.Unstructured{}
	for _, object := range f.fixtureObjects() {
		object.SetResourceVersion("")
		object.SetFinalizers(nil)
		switch object.GetKind() {
		case "Deployment", "ReplicaSet", "PersistentVolume":
			delete(object.Object, "status")
		case "PersistentVolumeClaim":
			// The controller manager marks a claim Unused until it sees the pod, which is loaded later.
			unstructured.RemoveNestedField(object.Object, "status", "conditions")
		case "EndpointSlice":
			object.SetGeneration(0)
			delete(object.Object, "endpoints")
		}
		objects[object.GetKind()+"/"+object.GetName()] = &object
	}
	return objects
}

// volumeMarks are the annotations that say whose a volume or a claim is, and that an earlier release may not have written.
var volumeMarks = []string{"agent-scheduler.io/owner", "agent-scheduler.io/namespace-uid", "agent-scheduler.io/lineage"}

// onlyUpgraded wants every object as it was. A volume or a claim may gain volumeMarks, an AgentPool its grant and devices, and the last good versions may be stored.
func onlyUpgraded(before, after map[string]*unstructured.Unstructured) error {
	var errs []error
	for name, old := range before {
		now := after[name]
		if now == nil {
			errs = append(errs, fmt.Errorf("%s is lost", name))
			continue
		}
		if strings.HasPrefix(old.GetKind(), "PersistentVolume") {
			annotations := now.GetAnnotations()
			maps.DeleteFunc(annotations, func(key, _ string) bool { return slices.Contains(volumeMarks, key) && old.GetAnnotations()[key] == "" })
			now.SetAnnotations(annotations)
		}
		if old.GetKind() == "AgentPool" {
			unstructured.RemoveNestedField(now.Object, "status", "grant")
			unstructured.RemoveNestedField(now.Object, "status", "devices")
		}
		if name == "Lease/"+leftoverLease {
			unstructured.RemoveNestedField(now.Object, "metadata", "annotations", unusedSinceKey)
		}
		errs = append(errs, equal(name, now.Object, old.Object))
	}
	for name := range after {
		if before[name] == nil && !strings.HasPrefix(name, "Lease/last-good") {
			errs = append(errs, fmt.Errorf("%s is new", name))
		}
	}
	return errors.Join(errs...)
}

// wantSameSuccessors replaces each holder, and wants its successor to have the same assignment, devices and volume.
func (f diskFleet) wantSameSuccessors(before holders) {
	f.t.Helper()
	volumeCount := len(f.volumes())
	var volumes map[string]string
	if volumeCount > 0 {
		volumes = f.volumesOf(before)
	}
	for _, old := range before {
		f.delete(old)
		next := f.awaitSuccessor(old)
		f.must(equal("epoch has grown", epochOf(next) > epochOf(old), true))
		next.Annotations["agent-scheduler.io/epoch"] = old.Annotations["agent-scheduler.io/epoch"]
		f.must(equal("the successor's annotations", next.Annotations, old.Annotations))
	}
	f.must(equal("volumes", len(f.volumes()), volumeCount))
	if volumeCount > 0 {
		f.must(equal("the agents' volumes", f.volumesOf(f.holders()), volumes))
	}
}
