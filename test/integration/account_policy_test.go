package integration

import (
	"fmt"
	"testing"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	resourcev1 "k8s.io/api/resource/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

// accountClient makes requests as the scheduler's ServiceAccount.
func (f *fleet) accountClient() client.Client {
	f.t.Helper()
	config := *f.account
	config.ContentType = ""
	config.UserAgent = "test"
	account, err := client.New(&config, client.Options{Scheme: cluster.Scheme})
	f.must(err)
	return account
}

// refusedByPolicy checks that an admission policy, and not RBAC, has refused a write with that message.
func refusedByPolicy(err error, message string) error {
	if !apierrors.IsForbidden(err) {
		return fmt.Errorf("want Forbidden with %q, got %w", message, err)
	}
	return contains(err.Error(), "ValidatingAdmissionPolicy", message)
}

func strategicPatch(text string) client.Patch {
	return client.RawPatch(types.StrategicMergePatchType, []byte(text))
}

// declareProfiles gives the installed policy more profiles for the rest of the test, as the chart does for a file that has them.
func (f *fleet) declareProfiles(names ...string) {
	f.t.Helper()
	probe := cluster.Pod(metav1.NamespaceDefault, "profile-probe", "probe")
	probe.Spec.SchedulerName = names[0]
	f.createShared(probe)
	policy := &admissionv1.ValidatingAdmissionPolicy{ObjectMeta: metav1.ObjectMeta{Name: cluster.Installed + "-own-pods"}}
	f.must(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(policy), policy))
	shipped := policy.Spec.Variables[0]
	f.must(equal("the policy's first variable", shipped.Name, "profiles"))
	declared := shipped.Expression
	for _, name := range names {
		declared += fmt.Sprintf(" + [%q]", name)
	}
	edit(f, policy, func(p *admissionv1.ValidatingAdmissionPolicy) { p.Spec.Variables[0].Expression = declared })
	f.afterwards(func() {
		edit(f, policy, func(p *admissionv1.ValidatingAdmissionPolicy) { p.Spec.Variables[0] = shipped })
	})
	account := f.accountClient()
	f.await(func() error { return account.Delete(f.ctx, probe, client.DryRunAll) })
}

func TestTheAccountWritesOnlyItsOwnPods(t *testing.T) {
	f := newFleet(t)
	running := cluster.Pod(f.ns, "running", "web")
	running.Spec.SchedulerName = corev1.DefaultSchedulerName
	waiting := running.DeepCopy()
	waiting.Name = "waiting"
	running.Spec.NodeName = "a"
	f.create(cluster.Node("a", 5), running, waiting)
	f.run(oneAgent)
	f.deploy(1)
	holder := f.awaitImage("v1", 1)["only"]
	f.await(func() error { return equal("the other pod is Ready", isReady(f.pod("running")), true) })

	account := f.accountClient()
	const (
		notItsOwn = "may change only the pods that it places"
		newImage  = `{"spec": {"containers": [{"name": "agent", "image": "other"}]}}`
		newSize   = `{"spec": {"containers": [{"name": "agent", "resources": {"requests": {"cpu": "50m"}}}]}}`
		newLabel  = `{"metadata": {"labels": {"app": "other"}}}`
		notReady  = `{"status": {"conditions": [{"type": "Ready", "status": "False"}]}}`
	)
	for _, tt := range []struct {
		pod                         *corev1.Pod
		subresource, patch, refusal string
	}{
		{running, "", newImage, notItsOwn},
		{waiting, "", newImage, notItsOwn},
		{running, "", newLabel, notItsOwn},
		{waiting, "", `{"metadata": {"annotations": {"agent-scheduler.io/pool": "field"}}}`, notItsOwn},
		{waiting, "resize", newSize, notItsOwn},
		{running, "status", newLabel, notItsOwn},
		{running, "status", notReady, notItsOwn},
		{running, "status", `{"status": {"phase": "Failed"}}`, notItsOwn},
		{holder, "", newImage, "may not change the spec of a pod that is bound"},
	} {
		var err error
		if tt.subresource == "" {
			err = account.Patch(f.ctx, tt.pod.DeepCopy(), strategicPatch(tt.patch))
		} else {
			err = account.SubResource(tt.subresource).Patch(f.ctx, tt.pod.DeepCopy(), strategicPatch(tt.patch))
		}
		if err := refusedByPolicy(err, tt.refusal); err != nil {
			t.Errorf("pod %s/%s, %s: %v", tt.pod.Name, tt.subresource, tt.patch, err)
		}
	}
	f.must(refusedByPolicy(account.Delete(f.ctx, running), "may delete only the pods that it places or preempts"))

	// These are the writes of preemption.
	f.must(account.Status().Patch(f.ctx, waiting, strategicPatch(`{"status": {"nominatedNodeName": null}}`)))
	mark := fmt.Sprintf(`{"type": "DisruptionTarget", "status": "True", "reason": "PreemptionByScheduler", "lastTransitionTime": %q}`, time.Now().Format(time.RFC3339))
	f.must(account.Status().Patch(f.ctx, running, strategicPatch(`{"status": {"conditions": [`+mark+`]}}`)))
	f.must(account.Delete(f.ctx, running))
}

func TestTheAccountWritesOnlyItsOwnServicesAndTemplates(t *testing.T) {
	f := newFleet(t)
	const ownerLabel = "agent-scheduler.io/dns"
	named := func(name string, labels map[string]string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: f.ns, Name: name, Labels: labels}
	}
	headless := corev1.ServiceSpec{ClusterIP: corev1.ClusterIPNone}
	account := f.accountClient()

	for _, theirs := range []client.Object{
		&corev1.Service{ObjectMeta: named("web", nil), Spec: headless},
		&discoveryv1.EndpointSlice{ObjectMeta: named("web", nil), AddressType: discoveryv1.AddressTypeIPv4},
	} {
		f.create(theirs)
		theirs.SetLabels(map[string]string{ownerLabel: "agent-scheduler"})
		for verb, err := range map[string]error{"update": account.Update(f.ctx, theirs), "delete": account.Delete(f.ctx, theirs)} {
			if err := refusedByPolicy(err, "only the Services and EndpointSlices that it has made"); err != nil {
				t.Errorf("%s %T: %v", verb, theirs, err)
			}
		}
	}

	ours := map[string]string{ownerLabel: "agent-scheduler", discoveryv1.LabelServiceName: "web"}
	template := &resourcev1.ResourceClaimTemplate{ObjectMeta: named("other", nil)}
	ports := []corev1.ServicePort{{Port: 80}}
	aHolder := map[string]string{"agent-scheduler.io/service": "token"}
	for _, tt := range []struct {
		object  client.Object
		refusal string
	}{
		{&corev1.Service{ObjectMeta: named("unlabelled", nil), Spec: headless}, "only the Services and EndpointSlices that it has made"},
		{&corev1.Service{ObjectMeta: named("alias", ours), Spec: corev1.ServiceSpec{Type: corev1.ServiceTypeExternalName, ExternalName: "example.com"}}, "headless"},
		{&discoveryv1.EndpointSlice{ObjectMeta: named("proxied", ours), AddressType: discoveryv1.AddressTypeIPv4}, "headless"},
		{&corev1.Service{ObjectMeta: named("anybody", ours), Spec: corev1.ServiceSpec{Ports: ports, Selector: map[string]string{"app": "web"}}}, "select an agent's holder"},
		{&corev1.Service{ObjectMeta: named("hijack", ours), Spec: corev1.ServiceSpec{Ports: ports, Selector: aHolder, ExternalIPs: []string{"192.0.2.1"}}}, "externalIPs"},
		{template, "only the ResourceClaimTemplate agent-devices"},
	} {
		if err := refusedByPolicy(account.Create(f.ctx, tt.object, client.DryRunAll), tt.refusal); err != nil {
			t.Errorf("create %s: %v", tt.object.GetName(), err)
		}
	}
}

func TestATenantsVolumesAndSizesNeedOnlyTheDefaultRights(t *testing.T) {
	f := withDisks(newResourceFleet(t), false)
	f.create(cluster.Node("a", 10))
	f.runTenant("maxAgents: 5")
	f.apply(f.agentPool(ownData + "agents: [{name: only, resources: {agent: {requests: {cpu: 300m}}}}]"))
	f.deploy(1, f.disk)
	first := f.awaitAgents("only")
	volumes := f.volumesOf(first)
	f.awaitOwners("field", volumes)
	second := f.replaceAll(first)
	f.must(equal("volumes", f.volumesOf(second), volumes))
	f.must(equal("CPU", milliCPU(second["only"]), 300))
}
