package integration

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

func (f *fleet) slices(service string) []discoveryv1.EndpointSlice {
	f.t.Helper()
	list, err := f.Client.DiscoveryV1().EndpointSlices(f.ns).List(f.ctx, metav1.ListOptions{LabelSelector: discoveryv1.LabelServiceName + "=" + service})
	f.must(err)
	return list.Items
}

// awaitNames waits until a DNS server would give exactly those holders' addresses.
func (f *fleet) awaitNames(service string, h holders) {
	f.t.Helper()
	want := map[string][]string{}
	for agent, pod := range h {
		want[agent] = []string{pod.Status.PodIPs[0].IP, pod.Status.PodIPs[1].IP}
	}
	f.await(func() error {
		got := map[string][]string{}
		for _, slice := range f.slices(service) {
			for _, e := range slice.Endpoints {
				if e.Hostname != nil && (e.Conditions.Ready == nil || *e.Conditions.Ready) {
					got[*e.Hostname] = slices.Sorted(slices.Values(append(got[*e.Hostname], e.Addresses...)))
				}
			}
		}
		return equal("names", got, want)
	})
}

func (f *fleet) service(name string) *corev1.Service {
	return &corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: f.ns, Name: name}}
}

func (f *fleet) awaitNoService(name string) {
	f.t.Helper()
	f.await(func() error {
		err := f.Objects.Get(f.ctx, client.ObjectKeyFromObject(f.service(name)), f.service(name))
		return errors.Join(equal("the Service is gone", apierrors.IsNotFound(err), true), equal("slices", len(f.slices(name)), 0))
	})
}

func listening(port int32) func(*corev1.PodTemplateSpec) {
	return func(template *corev1.PodTemplateSpec) {
		template.Spec.Containers[0].Ports = []corev1.ContainerPort{{Name: "modbus", ContainerPort: port}, {ContainerPort: 9}}
	}
}

func (f *fleet) awaitPorts(want ...string) {
	f.t.Helper()
	f.await(func() error {
		var got []string
		for _, slice := range f.slices("field") {
			for _, p := range slice.Ports {
				got = append(got, fmt.Sprintf("%s %s/%d", slice.AddressType, *p.Name, *p.Port))
			}
		}
		return equal("ports", slices.Compact(got), want)
	})
}

func TestANameMovesWithItsAgent(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	s := f.run(`agents: [{name: "agent{1..3}"}]`)
	f.deploy(3, listening(502))
	before := f.awaitImage("v1", 3)
	f.awaitNames("field", before)
	f.awaitPorts("IPv4 modbus/502", "IPv6 modbus/502")
	sliceWrites := func() int {
		return len(s.Requests(func(r proxy.Request) bool { return r.IsWrite() && r.Resource == "endpointslices" }))
	}
	settled := sliceWrites()

	f.delete(before["agent2"])
	f.awaitSuccessor(before["agent2"])
	f.awaitNames("field", f.holders())
	f.wantQuiet(before, 0, "agent2")
	if writes := sliceWrites() - settled; writes > 4 {
		t.Errorf("one move took %d writes, in two families", writes)
	}

	// During this rollout the pods' ports differ, so names move between slices.
	f.editDeployment(func(d *appsv1.Deployment) { listening(1502)(&d.Spec.Template); image("v2")(&d.Spec.Template) })
	f.awaitNames("field", f.awaitImage("v2", 3))
	f.awaitPorts("IPv4 modbus/1502", "IPv6 modbus/1502")
}

func TestPublishNotReady(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(`agents: [{name: "peer{1..2}"}]`)
	f.deploy(2, image(cluster.NeverReady))
	before := f.awaitHolders(2)
	f.wantQuiet(before, 0)
	f.awaitNames("field", nil)
	f.change("dns: {publishNotReady: true}\n" + `agents: [{name: "peer{1..2}"}]`)
	f.awaitNames("field", before)
	f.wantQuiet(before, 0)
}

func TestDNSIsRepairedRenamedAndRemoved(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	const agents = `agents: [{name: "agent{1..2}"}]`
	f.run(agents)
	f.deploy(2)
	h := f.awaitImage("v1", 2)
	f.awaitNames("field", h)

	slice := &f.slices("field")[0]
	for _, vandalise := range []func(){
		func() {
			edit(f, slice, func(s *discoveryv1.EndpointSlice) { s.Endpoints[0].Addresses[0] = "192.0.2.1" })
		},
		func() { edit(f, slice, func(s *discoveryv1.EndpointSlice) { s.Labels = nil }) },
		func() { f.must(f.Objects.Delete(f.ctx, slice)) },
	} {
		vandalise()
		f.awaitNames("field", h)
	}
	service := f.service("field")
	for _, vandalise := range []func(){
		func() {
			edit(f, service, func(s *corev1.Service) { s.Labels, s.Spec.Selector = nil, map[string]string{"a": "b"} })
		},
		func() { f.must(f.Objects.Delete(f.ctx, service)) },
	} {
		vandalise()
		f.await(func() error {
			got := f.service("field")
			return errors.Join(f.Objects.Get(f.ctx, client.ObjectKeyFromObject(got), got),
				equal("spec", fmt.Sprint(got.Spec.ClusterIP, got.Spec.Selector, len(got.Labels)), "Nonemap[] 3"))
		})
		f.awaitNames("field", h)
	}

	impostor := cluster.Pod(f.ns, "impostor", "agent")
	impostor.Labels[invariant.ExemptKey], impostor.Annotations, impostor.Spec.NodeName = "true", h["agent1"].Annotations, "a"
	f.restore(impostor)
	f.await(func() error { return equal("the impostor is Ready", isReady(f.pod("impostor")), true) })
	f.change("dns: {serviceName: other}\n" + agents)
	f.awaitNames("other", h)
	f.awaitNoService("field")
	f.change("dns: {enabled: false}\n" + agents)
	f.awaitNoService("other")
	f.must(equal("evictions", f.evictions(), 0))
}

func TestAServiceThatIsNotOursIsLeftAlone(t *testing.T) {
	f := newFleet(t)
	theirs := f.service("field")
	theirs.Spec.ClusterIP = corev1.ClusterIPNone
	f.create(cluster.Node("a", 5), theirs)
	s := f.run(`agents: [{name: only}]`)
	f.deploy(1)
	h := f.awaitImage("v1", 1)
	f.awaitEvent("AgentConflict", "Service field is not the scheduler's")
	f.wantQuiet(h, 0)
	f.must(equal("writes", s.Requests(func(r proxy.Request) bool {
		return r.IsWrite() && (r.Resource == "services" || r.Resource == "endpointslices")
	}), nil))

	f.must(f.Objects.Delete(f.ctx, theirs))
	f.awaitNames("field", h)
}

func TestARemovedPoolKeepsItsNamesWhileItsPodsRun(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	f.run(`agents: [{name: "agent{1..2}"}]`)
	f.deploy(2)
	h := f.awaitImage("v1", 2)
	f.awaitNames("field", h)
	f.changeArgs("pools:\n" + cluster.Pool(f.ns, "other", "other", `agents: []`))
	f.wantQuiet(h, 0)
	f.delete(h["agent1"])
	f.awaitNames("field", holders{"agent2": h["agent2"]})
	f.delete(h["agent2"])
	f.awaitNoService("field")
}

func TestNamesPastAThousandAgents(t *testing.T) {
	f := newFleet(t)
	for i := range 4 {
		f.create(cluster.Node(fmt.Sprint("n", i), 300))
	}
	s := f.run(`agents: [{name: "agent{1..1010}"}]`)
	f.deploy(1010)
	// Listing a thousand pods again and again would starve the control plane.
	f.must(cluster.Await(f.ctx, 3*patience, func() error { return equal("assignments", f.watch.Assignments(), 1010) }))
	f.awaitNames("field", f.awaitHolders(1010))
	f.must(equal("slices", len(f.slices("field")), 4))
	f.must(equal("conflicts", s.Audit("AgentConflict"), nil))
}
