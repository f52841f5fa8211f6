package integration

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	extenderv1 "k8s.io/kube-scheduler/extender/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

type templateChange = func(*corev1.PodTemplateSpec)

var (
	oneGi        = corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}
	writableOnce = []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce}
)

func localVolume(name, class string, reach *corev1.VolumeNodeAffinity) *corev1.PersistentVolume {
	return &corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: corev1.PersistentVolumeSpec{
		StorageClassName: class, Capacity: oneGi, AccessModes: writableOnce, NodeAffinity: reach,
		PersistentVolumeSource: corev1.PersistentVolumeSource{Local: &corev1.LocalVolumeSource{Path: "/data"}},
	}}
}

func (f *fleet) createAvailable(volume *corev1.PersistentVolume) {
	f.t.Helper()
	f.createShared(volume)
	f.await(func() error {
		return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(volume), volume), equal("the volume", volume.Status.Phase, corev1.VolumeAvailable))
	})
}

// sharedVolume makes a claim that all the pods mount, bound to a volume with that reach.
func (f *fleet) sharedVolume(reach *corev1.VolumeNodeAffinity) templateChange {
	f.t.Helper()
	claim := &corev1.PersistentVolumeClaim{
		ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "data"},
		Spec:       corev1.PersistentVolumeClaimSpec{AccessModes: writableOnce, VolumeName: f.ns, Resources: corev1.VolumeResourceRequirements{Requests: oneGi}},
	}
	f.createAvailable(localVolume(f.ns, "", reach))
	f.create(claim)
	f.await(func() error {
		return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(claim), claim), equal("the claim", claim.Status.Phase, corev1.ClaimBound))
	})
	return func(template *corev1.PodTemplateSpec) {
		template.Spec.Volumes = append(template.Spec.Volumes, corev1.Volume{Name: "data", VolumeSource: corev1.VolumeSource{
			PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: "data"},
		}})
	}
}

// scratchVolumes makes that many local volumes on each node. Each pod uses one up.
func (f *fleet) scratchVolumes(counts map[string]int) templateChange {
	f.t.Helper()
	f.createShared(&storagev1.StorageClass{
		ObjectMeta: metav1.ObjectMeta{Name: f.ns}, Provisioner: "kubernetes.io/no-provisioner", VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer),
	})
	for node, count := range counts {
		for i := range count {
			f.createAvailable(localVolume(fmt.Sprint(f.ns, "-", node, "-", i), f.ns, cluster.OnNode(node)))
		}
	}
	return func(template *corev1.PodTemplateSpec) {
		template.Spec.Volumes = append(template.Spec.Volumes, corev1.Volume{Name: "scratch", VolumeSource: corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{
			VolumeClaimTemplate: &corev1.PersistentVolumeClaimTemplate{Spec: corev1.PersistentVolumeClaimSpec{
				StorageClassName: &f.ns, AccessModes: writableOnce, Resources: corev1.VolumeResourceRequirements{Requests: oneGi},
			}},
		}}})
	}
}

// gpus publishes that many DRA devices on each node. A pod asks for one by a claim, or as an extended resource.
func (f *fleet) gpus(counts map[string]int) (claim, extended templateChange) {
	f.t.Helper()
	driver := f.ns + ".example.com"
	template := &resourcev1.ResourceClaimTemplate{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "gpu"}}
	template.Spec.Spec.Devices.Requests = []resourcev1.DeviceRequest{{Name: "gpu", Exactly: &resourcev1.ExactDeviceRequest{DeviceClassName: f.ns}}}
	f.createShared(template, &resourcev1.DeviceClass{ObjectMeta: metav1.ObjectMeta{Name: f.ns}, Spec: resourcev1.DeviceClassSpec{
		ExtendedResourceName: new(driver + "/gpu"),
		Selectors:            []resourcev1.DeviceSelector{{CEL: &resourcev1.CELDeviceSelector{Expression: fmt.Sprintf("device.driver == %q", driver)}}},
	}})
	for node, count := range counts {
		slice := &resourcev1.ResourceSlice{ObjectMeta: metav1.ObjectMeta{Name: f.ns + "-" + node}, Spec: resourcev1.ResourceSliceSpec{
			Driver: driver, NodeName: &node, Pool: resourcev1.ResourcePool{Name: node, ResourceSliceCount: 1},
		}}
		for i := range count {
			slice.Spec.Devices = append(slice.Spec.Devices, resourcev1.Device{Name: fmt.Sprint("gpu", i)})
		}
		f.createShared(slice)
	}
	return func(template *corev1.PodTemplateSpec) {
		template.Spec.ResourceClaims = []corev1.PodResourceClaim{{Name: "gpu", ResourceClaimTemplateName: new("gpu")}}
	}, limitOfOne(driver + "/gpu")
}

func limitOfOne(name string) templateChange {
	return func(template *corev1.PodTemplateSpec) {
		resources := &template.Spec.Containers[0].Resources
		if resources.Limits == nil {
			resources.Limits = corev1.ResourceList{}
		}
		resources.Limits[corev1.ResourceName(name)] = resource.MustParse("1")
	}
}

func (f *fleet) highPriority() templateChange {
	f.t.Helper()
	f.must(client.IgnoreAlreadyExists(f.Create(f.ctx, &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "high"}, Value: 1000})))
	return func(template *corev1.PodTemplateSpec) { template.Spec.PriorityClassName = "high" }
}

func spreadOver(topology string) templateChange {
	return func(template *corev1.PodTemplateSpec) {
		template.Spec.TopologySpreadConstraints = []corev1.TopologySpreadConstraint{
			{MaxSkew: 1, TopologyKey: topology, WhenUnsatisfiable: corev1.DoNotSchedule, LabelSelector: &metav1.LabelSelector{MatchLabels: template.Labels}},
		}
	}
}

func preferring(label string) templateChange {
	return affinity(corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{PreferredDuringSchedulingIgnoredDuringExecution: []corev1.PreferredSchedulingTerm{{
		Weight: 10, Preference: corev1.NodeSelectorTerm{MatchExpressions: []corev1.NodeSelectorRequirement{{Key: label, Operator: corev1.NodeSelectorOpExists}}},
	}}}})
}

func shun(node *corev1.Node) {
	node.Spec.Taints = append(node.Spec.Taints, corev1.Taint{Key: "shunned", Effect: corev1.TaintEffectPreferNoSchedule})
}

func shunned(node *corev1.Node) *corev1.Node {
	shun(node)
	return node
}

// stockScheduler runs kube-scheduler, as default-scheduler, until the test ends. Like ours it is behind a proxy.
func (f *fleet) stockScheduler() *proxy.Proxy {
	f.t.Helper()
	p, err := proxy.Start(f.account)
	f.must(err)
	f.t.Cleanup(p.Close)
	dir := f.t.TempDir()
	f.must(cluster.WriteKubeconfig(filepath.Join(dir, "kubeconfig"), p.URL))
	process, err := cluster.StartProcess(filepath.Join(dir, "kube-scheduler.log"), filepath.Join(cluster.Assets(), "kube-scheduler"),
		"--kubeconfig", filepath.Join(dir, "kubeconfig"), "--leader-elect=false", "--secure-port=0")
	f.must(err)
	f.t.Cleanup(process.Kill)
	return p
}

func stock(template *corev1.PodTemplateSpec) {
	template.Spec.SchedulerName = corev1.DefaultSchedulerName
}

// extender is a filter extender on loopback.
type extender struct {
	// config is the lines that add it to a scheduler's configuration.
	config string
	// refused is the name of the one node that it refuses.
	refused atomic.Value
	down    atomic.Bool
	calls   atomic.Int32
}

func (f *fleet) extender() *extender {
	e := &extender{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		e.calls.Add(1)
		var args extenderv1.ExtenderArgs
		if e.down.Load() || json.NewDecoder(r.Body).Decode(&args) != nil {
			http.Error(w, "down", http.StatusServiceUnavailable)
			return
		}
		result := extenderv1.ExtenderFilterResult{NodeNames: &[]string{}, FailedNodes: extenderv1.FailedNodesMap{}}
		for _, node := range *args.NodeNames {
			if e.refused.Load() == node {
				result.FailedNodes[node] = "it has no licence"
			} else {
				*result.NodeNames = append(*result.NodeNames, node)
			}
		}
		_ = json.NewEncoder(w).Encode(result) // the scheduler may have gone
	}))
	f.t.Cleanup(server.Close)
	e.config = "extenders: [{urlPrefix: " + server.URL + ", filterVerb: filter, nodeCacheCapable: true}]\n"
	return e
}
