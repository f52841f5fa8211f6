package integration

import (
	"cmp"
	"errors"
	"fmt"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

// In these tests agents and pools lose their names, or trade them.

func TestUndoingASlipEvictsThePodThatTookAWrongName(t *testing.T) {
	const right, wrong = "agents: [name: 'a{1..3}']", "agents: [name: 'a{01..03}']"
	f := newResourceFleet(t)
	f.create(cluster.Node("a", 5))
	f.apply(f.agentPool(right))
	s := f.runTenant("")
	f.deploy(3)
	before := f.awaitImage("v1", 3)
	f.awaitSpared(3, heldByRemovalDelay, func() { f.apply(f.agentPool(wrong)) })
	f.delete(before["a1"])
	f.awaitAgents("a01", "a2", "a3")
	f.restart(s)
	f.apply(f.agentPool(right))
	after := f.awaitAgents("a1", "a2", "a3")
	f.must(equal("agents whose pod was replaced", after.replaced(before), []string{"a1"}))
}

func TestADeviceInQuarantineGoesToNoNamesake(t *testing.T) {
	const camera = invariant.NetworkPrefix + "gate=y"
	pool := "defaults: {failoverAfter: 500ms}\nagents:\n" + needing("only", invariant.NetworkPrefix)
	f := newFleet(t)
	args := func(pools string) string { return invariant.DeviceKinds(4) + "\npools:\n" + pools }
	f.create(cluster.Node("a", 5, camera))
	f.write(cluster.Config(args(f.poolNamed("field", "agent", pool))))
	f.lead()
	f.deploy(1, shortGrace)
	first := f.awaitImage("v1", 1)["only"]
	f.create(cluster.Node("b", 5, camera))
	f.lose("a")
	second := f.awaitSuccessor(first)

	// The namesake comes after the failover, and the agent keeps the device through a rename.
	namesake := f.poolNamed("yard", "yard", pool)
	f.changeArgs(args(f.poolNamed("field", "agent", pool) + namesake))
	f.changeArgs(args(f.poolNamed("renamed", "agent", pool) + namesake))
	f.delete(second)
	f.awaitSuccessor(second)

	f.changeArgs(args(f.poolNamed("renamed", "agent", "agents: []") + namesake))
	f.awaitHolders(0)
	f.create(cluster.Pod(f.ns, "namesake", "yard"))
	f.await(func() error { return contains(whyPending(f.pod("namesake")), "failed over") })
	f.kubectl("delete", "node", "a")
	f.awaitAgents("only")
}

const unusedSinceKey = "agent-scheduler.io/unused-since"

// poolLeases returns the Leases with the pools' records and conditions, by name.
func (f *fleet) poolLeases() map[string]*coordinationv1.Lease {
	f.t.Helper()
	list, err := f.Client.CoordinationV1().Leases(f.system).List(f.ctx, metav1.ListOptions{LabelSelector: "agent-scheduler.io/lease in (pool,status)"})
	f.must(err)
	byName := map[string]*coordinationv1.Lease{}
	for _, lease := range list.Items {
		byName[lease.Name] = &lease
	}
	return byName
}

// awaitRecord waits until the record that is stored for a pool has that text.
func (f *fleet) awaitRecord(pool, part string) {
	f.t.Helper()
	f.await(func() error {
		lease := cmp.Or(f.poolLeases()["pool."+f.ns+"."+pool], &coordinationv1.Lease{})
		return contains(lease.Annotations["agent-scheduler.io/record"], part)
	})
}

func TestARenamedPoolKeepsItsTurnsAndItsOldLeasesAreCollected(t *testing.T) {
	const pool = "defaults: {params: {baud: '%d'}}\nagents: [name: 'a{1..3}']"
	f := newFleet(t)
	f.create(cluster.Node("a", 5))
	s := f.run(fmt.Sprintf(pool, 9600), noElection)
	f.deploy(3)
	before := f.awaitImage("v1", 3)
	f.afterwards(f.Kubelets.Freeze(before["a1"]))
	f.change(fmt.Sprintf(pool, 19200))
	f.awaitEvictions(1)
	f.changeArgs("pools:\n" + f.poolNamed("renamed", "agent", fmt.Sprintf(pool, 19200)))
	f.remains(quiet, func() error { return equal("evictions", f.evictions(), 1) })

	oldLeases := []string{"pool." + f.ns + ".field", "status." + f.ns + ".field"}
	// Or the next leader would empty and mark it at once, and the mark that loses would wait for ten minutes.
	f.awaitRecord("field", "{}")
	s = f.restart(s)
	for _, name := range oldLeases {
		f.await(func() error {
			return equal(name+" is marked", f.poolLeases()[name].Annotations[unusedSinceKey] != "", true)
		})
		edit(f, f.poolLeases()[name], func(lease *coordinationv1.Lease) {
			lease.Annotations[unusedSinceKey] = time.Now().Add(-25 * time.Hour).Format(time.RFC3339)
		})
	}
	f.restart(s)
	f.await(func() error {
		leases := f.poolLeases()
		return errors.Join(
			equal("the old Leases are gone", leases[oldLeases[0]] == nil && leases[oldLeases[1]] == nil, true),
			equal("the new name has a record", leases["pool."+f.ns+".renamed"] != nil, true),
		)
	})
	f.must(equal("evictions", f.evictions(), 1))
}
