package integration

import (
	"strings"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// The kubelet puts the daemon's refusal into an event on the pod.
func TestTheDaemonsRefusalDoesNotNameAnotherTenant(t *testing.T) {
	m := newMachine(newFleet(t), withCDI)
	meter := m.withHolders(1, `agents: [{name: meter, devices: [{name: port, label: `+tty+firstAdapter+`}]}]`)["meter"]
	holder := m.holders()["meter"]
	m.schedulers[0].kill()
	var leases coordinationv1.LeaseList
	m.must(m.Objects.List(m.ctx, &leases, client.InNamespace(m.system), client.MatchingLabels{"agent-scheduler.io/lease": "device"}))
	edit(m.fleet, &leases.Items[0], func(lease *coordinationv1.Lease) {
		const key = "agent-scheduler.io/claim"
		lease.Annotations[key] = strings.NewReplacer(m.ns, marker, holder.Name, marker, string(holder.UID), "other").Replace(lease.Annotations[key])
	})
	m.must(equal("the refusal", m.prepare(meter), "device "+tty+firstAdapter+" belongs to a pod in another namespace, so this one gets no devices; delete it"))
}
