package integration

import (
	"errors"
	"net/http"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

// createShared creates objects of no namespace, which must not outlast the test.
func (f *fleet) createShared(objects ...client.Object) {
	f.t.Helper()
	f.create(objects...)
	f.afterwards(func() {
		for _, object := range objects {
			f.must(f.Objects.Delete(f.ctx, object))
		}
	})
}

// The suite's check for Forbidden is worth something only if the proxy has no more rights than the account.
func TestTheAccountHasNoMoreThanItNeeds(t *testing.T) {
	f := newFleet(t)
	p, err := proxy.Start(f.account)
	f.must(err)
	defer p.Close()
	api, err := kubernetes.NewForConfig(&rest.Config{Host: p.URL, QPS: -1})
	f.must(err)
	_, _ = api.CoreV1().Secrets(f.ns).List(f.ctx, metav1.ListOptions{})
	f.must(equal("forbidden requests", (&scheduler{Proxy: p}).forbidden(),
		[]proxy.Request{{Verb: "list", Resource: "secrets", Namespace: f.ns, Status: http.StatusForbidden}}))

	for _, to := range []authorizationv1.ResourceAttributes{
		{Verb: "get", Resource: "secrets", Namespace: cluster.Installed},
		{Verb: "get", Resource: "configmaps", Namespace: f.ns},
		{Verb: "create", Resource: "pods", Subresource: "exec", Namespace: f.ns},
		{Verb: "patch", Resource: "nodes"},
		{Verb: "update", Group: "apps", Resource: "deployments", Namespace: f.ns},
		{Verb: "update", Group: "coordination.k8s.io", Resource: "leases", Namespace: metav1.NamespaceSystem, Name: "kube-scheduler"},
		{Verb: "delete", Group: "coordination.k8s.io", Resource: "leases", Namespace: metav1.NamespaceSystem},
	} {
		review, err := api.AuthorizationV1().SelfSubjectAccessReviews().Create(f.ctx,
			&authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &to}}, metav1.CreateOptions{})
		f.must(err)
		if review.Status.Allowed {
			t.Errorf("it may %s %s", to.Verb, to.Resource)
		}
	}
}

func TestTheAccountCanBindVolumes(t *testing.T) {
	f := newFleet(t)
	size, modes := corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}, []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce}
	class := &storagev1.StorageClass{
		ObjectMeta: metav1.ObjectMeta{Name: f.ns}, Provisioner: "example.com/disk", VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer),
	}
	volume := &corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: f.ns}, Spec: corev1.PersistentVolumeSpec{
		StorageClassName: class.Name, Capacity: size, AccessModes: modes,
		PersistentVolumeSource: corev1.PersistentVolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: "/data"}},
	}}
	f.createShared(class)
	f.createAvailable(volume)

	// One claim gets the volume, and the other must be provisioned.
	pod := cluster.Pod(f.ns, "stateful", "agent")
	for _, name := range []string{"first", "second"} {
		f.create(&corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: name}, Spec: corev1.PersistentVolumeClaimSpec{
			StorageClassName: &class.Name, AccessModes: modes, Resources: corev1.VolumeResourceRequirements{Requests: size},
		}})
		pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{
			PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: name},
		}})
	}
	f.create(cluster.Node("a", 1), pod)
	s := f.run(`agents: [{name: only}]`)
	f.await(func() error {
		return errors.Join(equal("volumes bound", s.count("update", "persistentvolumes", http.StatusOK), 1),
			equal("claims given a node", s.count("update", "persistentvolumeclaims", http.StatusOK), 1))
	})
}

func TestTheAccountCanAllocateAResourceClaim(t *testing.T) {
	f := newFleet(t)
	f.createShared(&resourcev1.DeviceClass{ObjectMeta: metav1.ObjectMeta{Name: f.ns}},
		&resourcev1.ResourceSlice{ObjectMeta: metav1.ObjectMeta{Name: f.ns}, Spec: resourcev1.ResourceSliceSpec{
			Driver: "gpu.example.com", NodeName: new("b"), Pool: resourcev1.ResourcePool{Name: "b", ResourceSliceCount: 1},
			Devices: []resourcev1.Device{{Name: "gpu"}},
		}})
	claim := &resourcev1.ResourceClaim{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: "gpu"}}
	claim.Spec.Devices.Requests = []resourcev1.DeviceRequest{{Name: "gpu", Exactly: &resourcev1.ExactDeviceRequest{DeviceClassName: f.ns}}}
	pod := cluster.Pod(f.ns, "render", "agent")
	pod.Spec.ResourceClaims = []corev1.PodResourceClaim{{Name: "gpu", ResourceClaimName: &claim.Name}}
	f.create(cluster.Node("a", 1), cluster.Node("b", 1), claim, pod)
	f.run(`agents: [{name: only}]`)
	f.must(equal("nodes", f.awaitHolders(1).nodes(), map[string]string{"only": "b"}))
	// With the claim still allocated, a later test's scheduler would count its device.
	edit(f, claim, func(claim *resourcev1.ResourceClaim) { claim.Finalizers = nil })
	f.must(f.Objects.Delete(f.ctx, claim))
}
