package integration

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	agentsv1 "agent-scheduler.io/agent-scheduler/pkg/apis/agents/v1"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/proxy"
)

const nodePorts = "defaults: {service: {type: NodePort, ports: [port: 502]}}\n"

// freeingAddresses deletes the namespace's Services after the test, since the next one may want their node ports.
func (f *fleet) freeingAddresses() *fleet {
	f.afterwards(func() { f.must(f.Objects.DeleteAllOf(f.ctx, &corev1.Service{}, client.InNamespace(f.ns))) })
	return f
}

// awaitServiceTo waits until a Service selects that pod and no other. It returns the Service's address and its first node port.
func (f *fleet) awaitServiceTo(name string, holder *corev1.Pod) (address string) {
	f.t.Helper()
	var want []string
	if holder != nil {
		want = append(want, holder.Name)
	}
	f.await(func() error {
		service, err := f.Client.CoreV1().Services(f.ns).Get(f.ctx, name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		address = fmt.Sprint(service.Spec.ClusterIP, " ", service.Spec.Ports[0].NodePort)
		var selected []string
		for _, pod := range f.pods() {
			if pod.Spec.NodeName != "" && labels.SelectorFromSet(service.Spec.Selector).Matches(labels.Set(pod.Labels)) {
				selected = append(selected, pod.Name)
			}
		}
		return equal("the pods of Service "+name, selected, want)
	})
	return address
}

func TestAnAgentsServiceKeepsItsAddressThroughEveryEdit(t *testing.T) {
	f := newFleet(t).freeingAddresses()
	f.create(cluster.Node("a", 9))
	s := f.run("agents: [name: press, name: oven]", noElection)
	f.deploy(2)
	before := f.awaitHolders(2)

	config := cluster.Config(f.pool(nodePorts + "agents: [name: press, name: oven]"))
	f.must(contains(f.agents("plan", "-f", f.saved(config), "--scheduler-namespace", f.system), "Service plant/press of press is created: NodePort, port 502/TCP", "0 to replace"))
	f.changeArgs(f.pool(nodePorts + "agents: [name: press, name: oven]"))
	address := f.awaitServiceTo("press", before["press"])
	f.awaitServiceTo("oven", before["oven"])
	f.awaitSaid("explain press", "It has Service press: NodePort at IP, port 502/TCP on node port")
	f.wantReplaced(before)

	// A successor has its label with its assignment.
	patches := s.count("patch", "pods", 200)
	f.delete(before["press"])
	holder := f.awaitSuccessor(before["press"])
	f.must(equal("the address of the successor", f.awaitServiceTo("press", holder), address))
	f.must(equal("patches for one assignment", s.count("patch", "pods", 200)-patches, 1))

	f.changeArgs("pools:\n" + f.poolNamed("hall", "agent", nodePorts+"agents: [{name: press, service: {name: plc}}, name: oven]"))
	f.must(equal("the address after both renames", f.awaitServiceTo("plc", holder), address))
	f.awaitNoService("press")

	f.changeArgs("pools:\n" + f.poolNamed("hall", "agent", nodePorts+"agents: [{name: mill, formerly: press, disabled: true}, name: oven]"))
	f.must(equal("the address of a disabled agent", f.awaitServiceTo("mill", nil), address))

	f.changeArgs("pools:\n" + f.poolNamed("hall", "agent", nodePorts+"update: {removalDelay: 1s}\nagents: [name: oven]"))
	f.awaitNoService("mill")
	f.awaitServiceTo("oven", before["oven"])
}

func TestAServiceKeepsItsAddressIfTheSchedulerDiesWhileRenamingIt(t *testing.T) {
	f := newFleet(t).freeingAddresses()
	s := f.run(nodePorts+"agents: [name: press]", noElection)
	address := f.awaitServiceTo("press", nil)
	deleted, hook := once("delete", "services", func(c *proxy.Call) {
		c.Forward()
		s.Kill()
	})
	s.ended = true
	s.SetHook(hook)
	f.write(cluster.Config(f.pool(nodePorts + "agents: [{name: press, service: {name: plc}}]")))
	f.awaitClosed(deleted)
	f.awaitNoService("press")
	f.lead(noElection)
	f.must(equal("the address", f.awaitServiceTo("plc", nil), address))
}

func TestATakenNodePortHoldsUpOnlyThatService(t *testing.T) {
	f := newFleet(t).freeingAddresses()
	theirs := f.service("theirs")
	theirs.Spec = corev1.ServiceSpec{Type: corev1.ServiceTypeNodePort, Ports: []corev1.ServicePort{{Port: 80, NodePort: 30001}}}
	f.create(cluster.Node("a", 9), theirs)
	f.run(`agents: [{name: "m{1..2}", service: {type: NodePort, ports: [{port: 502, nodePort: "${index + 30000}"}]}}]`)
	f.deploy(2)
	before := f.awaitHolders(2)
	f.must(contains(f.awaitServiceTo("m2", before["m2"]), " 30002"))
	f.awaitEvent("AgentConflict", "For m1, the API server refuses to create Service m1", "already allocated", "nodePort")
	f.awaitSaid("check", "NoService, m1")
	f.must(f.Objects.Delete(f.ctx, theirs))
	f.must(contains(f.awaitServiceTo("m1", before["m1"]), " 30001"))
	f.await(func() error {
		return equal("list names it", strings.Contains(f.agents(f.onFile("list")...), "NoService"), false)
	})
	f.wantReplaced(before)
}

func TestATenantHasOnlyTheServicesAndDevicesOfItsGrant(t *testing.T) {
	const grant = "nodeSelector: {site: north}, devices: [tty/*], removalDelay: 1s"
	f := newResourceFleet(t).freeingAddresses()
	f.create(cluster.Node("a", 9, "site=north", "tty/A=ftdi", "tty/B=ftdi", "gpu/0=t4"), cluster.Node("b", 9, "tty/C=ftdi"))
	f.runTenant(grant)
	f.apply(f.agentPool("defaults: {service: {ports: [port: 502]}}\nagents: [{name: inner, devices: [{name: port, label: tty/A}]}, {name: outer, service: {type: NodePort}}]"))
	f.deploy(2)
	before := f.awaitHolders(2)
	f.awaitServiceTo("inner", before["inner"])
	f.awaitEvent("AgentConflict", "The Service of outer has the type NodePort", "serviceTypes")
	f.awaitNoService("outer")
	f.await(func() error {
		status := f.poolStatus()
		return errors.Join(
			equal("the grant", status.Grant, &agentsv1.Grant{NodeSelector: map[string]string{"site": "north"}, Devices: []string{"tty/*"}, MaxAgents: 1000, ServiceTypes: []string{"ClusterIP"}}),
			equal("its devices", status.Devices, []agentsv1.GrantedDevice{{Node: "a", Label: "tty/A", Value: "ftdi", Agents: []string{"inner"}}, {Node: "a", Label: "tty/B", Value: "ftdi"}}),
		)
	})
	f.unlabel("a", "tty/B")
	f.await(func() error { return equal("devices in the status", len(f.poolStatus().Devices), 1) })

	f.changeArgs(f.tenants(grant + ", serviceTypes: [NodePort]"))
	f.awaitServiceTo("outer", before["outer"])
	f.awaitNoService("inner")
	f.wantReplaced(before)
}

func TestAnAgentsAnnotationsAreOnItsPodBeforeThatIsBound(t *testing.T) {
	const key = "k8s.v1.cni.cncf.io/networks"
	pool := func(second string) string {
		return `agents: [{name: "a{1..2}", params: {vlan: "${index}"}, annotations: {` + key + `: "vlan-${vlan}"}}, {name: a2, ` + second + `}]`
	}
	f := newFleet(t)
	f.create(cluster.Node("a", 9))
	f.run(pool(""))
	f.deploy(2, func(template *corev1.PodTemplateSpec) { template.Annotations = map[string]string{key: "office"} })
	before := f.awaitHolders(2)
	for _, version := range f.history() {
		if version.Spec.NodeName != "" {
			f.must(equal("a bound pod's annotation", version.Annotations[key], "vlan-"+strings.TrimPrefix(agentOf(version.Pod), "a")))
		}
	}
	f.change(pool("annotations: null"))
	f.must(equal("the template's annotation", f.awaitSuccessor(before["a2"]).Annotations[key], "office"))
	f.wantReplaced(before, "a2")
}
