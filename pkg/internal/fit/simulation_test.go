package fit_test

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/informers"
	storagehelpers "k8s.io/component-helpers/storage/volume"
	fwk "k8s.io/kube-scheduler/framework"
	schedulerconfig "k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const driver = "gpu.example.com"

var node = rostertest.Node

func named(name string) metav1.ObjectMeta { return metav1.ObjectMeta{Name: name} }

func inPlant(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: "plant", Name: name, UID: types.UID(name)}
}

// passing returns the nodes that a pod fits, or the error.
func passing(cluster placement.Cluster, pod *corev1.Pod) string {
	var all []string
	for _, info := range cluster.Nodes() {
		all = append(all, info.Node().Name)
	}
	nodes, err := cluster.Filters(pod).Passing(all, len(all))
	if err != nil {
		return err.Error()
	}
	return strings.Join(nodes, " ")
}

func gpuRequest() resourcev1.ResourceClaimSpec {
	return resourcev1.ResourceClaimSpec{Devices: resourcev1.DeviceClaim{Requests: []resourcev1.DeviceRequest{{
		Name: "gpu", Exactly: &resourcev1.ExactDeviceRequest{DeviceClassName: "gpu", AllocationMode: resourcev1.DeviceAllocationModeExactCount, Count: 1},
	}}}}
}

// oneGPU is a device on node a, which the pod named holder has.
func oneGPU() []runtime.Object {
	return []runtime.Object{
		&resourcev1.DeviceClass{ObjectMeta: named("gpu"), Spec: resourcev1.DeviceClassSpec{ExtendedResourceName: new("example.com/gpu")}},
		&resourcev1.ResourceSlice{ObjectMeta: named("a"), Spec: resourcev1.ResourceSliceSpec{
			Driver: driver, NodeName: new("a"), Pool: resourcev1.ResourcePool{Name: "a", ResourceSliceCount: 1}, Devices: []resourcev1.Device{{Name: "gpu0"}},
		}},
		&resourcev1.ResourceClaimTemplate{ObjectMeta: inPlant("gpu"), Spec: resourcev1.ResourceClaimTemplateSpec{Spec: gpuRequest()}},
		&resourcev1.ResourceClaim{ObjectMeta: inPlant("holder-gpu"), Spec: gpuRequest(), Status: resourcev1.ResourceClaimStatus{
			ReservedFor: []resourcev1.ResourceClaimConsumerReference{{UID: "holder"}},
			Allocation: &resourcev1.AllocationResult{Devices: resourcev1.DeviceAllocationResult{
				Results: []resourcev1.DeviceRequestAllocationResult{{Request: "gpu", Driver: driver, Pool: "a", Device: "gpu0"}},
			}},
		}},
	}
}

func claiming(pod *corev1.Pod) {
	pod.Spec.ResourceClaims = []corev1.PodResourceClaim{{Name: "gpu", ResourceClaimTemplateName: new("gpu")}}
}

func requesting(pod *corev1.Pod) {
	pod.Spec.Containers = []corev1.Container{{Name: "agent", Resources: corev1.ResourceRequirements{Requests: corev1.ResourceList{"example.com/gpu": resource.MustParse("1")}}}}
}

func podWith(name string, change func(*corev1.Pod)) *corev1.Pod {
	pod := rostertest.Pod(name, "v1")
	change(pod)
	return pod
}

func twoNodes(t *testing.T, simulator *fit.Simulator, holder func(*corev1.Pod)) placement.Cluster {
	t.Helper()
	pod := podWith("holder", holder)
	pod.Spec.NodeName = "a"
	return simulator.Simulate(t.Context(), room.NodeInfos([]*corev1.Node{node("a", 9), node("b", 9)}, []*corev1.Pod{pod}))
}

func TestAHoldersDevicesAreReleasedAndAnAddedPodsAreTaken(t *testing.T) {
	for name, asks := range map[string]func(*corev1.Pod){"a claim's template": claiming, "an extended resource": requesting} {
		t.Run(name, func(t *testing.T) {
			cluster := twoNodes(t, fittest.Simulator(t, oneGPU()...), asks)
			first, second := podWith("first", asks), podWith("second", asks)
			rostertest.Same(t, "beside the holder", passing(cluster, first), "")
			rollback := cluster.Checkpoint()
			cluster.Remove("holder", "a")
			rostertest.Same(t, "without the holder", passing(cluster, first), "a")
			space, _ := room.ShapeOf(first).Under(cluster.Rules(), cluster.Filters(first).Devices()).On(cluster.Nodes()[0])
			rostertest.Same(t, "room", space, 1)
			cluster.Add(first, "a")
			rostertest.Same(t, "beside an added pod", passing(cluster, second), "")
			cluster.Remove("first", "a")
			rostertest.Same(t, "without that pod", passing(cluster, second), "a")
			rollback()
			rostertest.Same(t, "after the rollback", passing(cluster, second), "")
		})
	}
}

var oneGi = corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}

func ephemeralOf(class string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) {
		pod.Spec.Volumes = []corev1.Volume{{Name: "scratch", VolumeSource: corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{
			VolumeClaimTemplate: &corev1.PersistentVolumeClaimTemplate{Spec: corev1.PersistentVolumeClaimSpec{
				StorageClassName: &class, Resources: corev1.VolumeResourceRequirements{Requests: oneGi},
			}},
		}}}}
	}
}

func mounting(pod *corev1.Pod) {
	pod.Spec.Volumes = []corev1.Volume{{Name: "data", VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}}}}
}

func TestAnEphemeralVolumeIsJudgedByItsTemplate(t *testing.T) {
	for _, mode := range []storagev1.VolumeBindingMode{storagev1.VolumeBindingWaitForFirstConsumer, storagev1.VolumeBindingImmediate} {
		t.Run(string(mode), func(t *testing.T) {
			onB := []corev1.TopologySelectorTerm{{MatchLabelExpressions: []corev1.TopologySelectorLabelRequirement{{Key: corev1.LabelHostname, Values: []string{"b"}}}}}
			simulation := twoNodes(t, fittest.Simulator(t,
				&storagev1.StorageClass{ObjectMeta: named("local"), Provisioner: storagehelpers.NotSupportedProvisioner, VolumeBindingMode: &mode},
				&storagev1.StorageClass{ObjectMeta: named("zonal"), Provisioner: "disk.example.com", VolumeBindingMode: &mode, AllowedTopologies: onB},
				&corev1.PersistentVolume{ObjectMeta: named("only"), Status: corev1.PersistentVolumeStatus{Phase: corev1.VolumeAvailable}, Spec: corev1.PersistentVolumeSpec{
					StorageClassName: "local", Capacity: oneGi, NodeAffinity: cluster.OnNode("a"),
				}},
			), func(*corev1.Pod) {})
			rostertest.Same(t, "a volume that is provisioned", passing(simulation, podWith("zonal", ephemeralOf("zonal"))), "b")
			first := podWith("first", ephemeralOf("local"))
			rostertest.Same(t, "a volume that exists", passing(simulation, first), "a")
			simulation.Add(first, "a")
			rostertest.Same(t, "once it is taken", passing(simulation, podWith("second", ephemeralOf("local"))), "")
		})
	}
}

func TestAHoldersAttachmentIsReleased(t *testing.T) {
	const csi = "disk.example.com"
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: inPlant("data"), Spec: corev1.PersistentVolumeClaimSpec{
		VolumeName: "disk", AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOncePod},
	}}
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, storagehelpers.AnnBindCompleted, "yes")
	simulation := twoNodes(t, fittest.Simulator(t, claim,
		&corev1.PersistentVolume{ObjectMeta: named("disk"), Spec: corev1.PersistentVolumeSpec{
			NodeAffinity: cluster.OnNode("a"), PersistentVolumeSource: corev1.PersistentVolumeSource{CSI: &corev1.CSIPersistentVolumeSource{Driver: csi, VolumeHandle: "disk"}},
		}},
		&storagev1.CSINode{ObjectMeta: named("a"), Spec: storagev1.CSINodeSpec{Drivers: []storagev1.CSINodeDriver{{Name: csi, Allocatable: &storagev1.VolumeNodeResources{Count: new(int32(1))}}}}},
		&storagev1.VolumeAttachment{ObjectMeta: named("disk"), Spec: storagev1.VolumeAttachmentSpec{
			Attacher: csi, NodeName: "a", Source: storagev1.VolumeAttachmentSource{PersistentVolumeName: new("disk")},
		}},
	), mounting)
	successor := podWith("successor", mounting)
	rostertest.Same(t, "beside the holder", passing(simulation, successor), "")
	simulation.Remove("holder", "a")
	rostertest.Same(t, "without the holder", passing(simulation, successor), "a")
}

func TestWhatCannotBeCheckedIsTakenToPassAndNamed(t *testing.T) {
	for _, tt := range []struct {
		unverified string
		listed     fit.Listed
		pod        func(*corev1.Pod)
	}{
		{"PersistentVolumeClaim plant/data", fit.Listed{Partial: true}, mounting},
		{"PersistentVolumeClaim plant/data", fit.Listed{Unread: sets.New("PersistentVolumeClaim")}, mounting},
		{"StorageClass local", fit.Listed{Partial: true}, ephemeralOf("local")},
		{"ResourceClaimTemplate plant/gpu", fit.Listed{Partial: true}, claiming},
		{"the objects of kind ResourceSlice", fit.Listed{Objects: []runtime.Object{oneGPU()[0], oneGPU()[2]}, Unread: sets.New("ResourceSlice")}, claiming},
		{"the objects of kind DeviceClass", fit.Listed{Partial: true}, requesting},
	} {
		t.Run(tt.unverified, func(t *testing.T) {
			simulator, err := fit.NewListedSimulator(t.Context(), fittest.Profile(t), tt.listed)
			if err != nil {
				t.Fatal(err)
			}
			rostertest.Same(t, "nodes", passing(twoNodes(t, simulator, func(*corev1.Pod) {}), podWith("pod", tt.pod)), "a b")
			rostertest.SameLines(t, simulator.Unverified(), tt.unverified)

			// Where all has been read, what is missing does not exist.
			whole := fittest.Simulator(t, tt.listed.Objects...)
			rostertest.Same(t, "nodes of a whole cluster", passing(twoNodes(t, whole, func(*corev1.Pod) {}), podWith("pod", tt.pod)), "")
			rostertest.SameLines(t, whole.Unverified())
		})
	}
}

// licence is an embedding program's filter.
type licence struct{ err error }

func (licence) Name() string { return "Licence" }

func (l licence) Filter(_ context.Context, _ fwk.CycleState, _ *corev1.Pod, info fwk.NodeInfo) *fwk.Status {
	if info.Node().Name == "a" {
		return cmp.Or(fwk.AsStatus(l.err), fwk.NewStatus(fwk.Unschedulable, "node(s) have no licence"))
	}
	return nil
}

func TestAnEmbeddingProgramsFilterAndAnExtender(t *testing.T) {
	profile := fittest.Profile(t, func(config *schedulerconfig.KubeSchedulerConfiguration) {
		all := &config.Profiles[0].Plugins.MultiPoint
		all.Enabled = append(slices.DeleteFunc(all.Enabled, func(p schedulerconfig.Plugin) bool { return p.Name == names.DynamicResources }), schedulerconfig.Plugin{Name: "Licence"})
		config.Extenders = []schedulerconfig.Extender{{URLPrefix: "http://extender.invalid", FilterVerb: "filter"}}
	})
	pod := rostertest.Pod("pod", "v1")
	for want, plugin := range map[string]licence{"b": {}, `running "Licence" filter plugin: no server`: {errors.New("no server")}} {
		simulator, err := fit.NewSimulator(t.Context(), profile, fit.Sources{
			Informers: informers.NewSharedInformerFactory(nil, 0),
			Plugins:   frameworkruntime.Registry{"Licence": func(context.Context, runtime.Object, fwk.Handle) (fwk.Plugin, error) { return plugin, nil }},
		})
		if err != nil {
			t.Fatal(err)
		}
		rostertest.Same(t, "the scheduler's answer", passing(twoNodes(t, simulator, func(*corev1.Pod) {}), pod), want)
	}
	listed, err := fit.NewListedSimulator(t.Context(), profile, fit.Listed{})
	if err != nil {
		t.Fatal(err)
	}
	rostertest.Same(t, "the answer from listed objects", passing(twoNodes(t, listed, func(*corev1.Pod) {}), pod), "a b")
	rostertest.SameLines(t, listed.Unverified(), "extender http://extender.invalid", "plugin Licence")
}

// The scheduler deallocates such a claim if it keeps the pod from a node.
func TestAWaitingPodIsNotTiedToTheDevicesOfAnAttemptThatFailed(t *testing.T) {
	objects := oneGPU()
	leftOver := objects[len(objects)-1].(*resourcev1.ResourceClaim)
	leftOver.Status.Allocation.NodeSelector = cluster.OnNode("gone").Required
	waiting := podWith("holder", claiming)
	waiting.Status.ResourceClaimStatuses = []corev1.PodResourceClaimStatus{{Name: "gpu", ResourceClaimName: &leftOver.Name}}
	leftOver.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(waiting, corev1.SchemeGroupVersion.WithKind("Pod"))}

	simulation := fittest.Simulator(t, objects...).Simulate(t.Context(), room.NodeInfos([]*corev1.Node{node("a", 9), node("b", 9)}, nil))
	rostertest.Same(t, "the nodes", passing(simulation, waiting), "a")
}
