package integration

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/test/cluster"
	"agent-scheduler.io/agent-scheduler/test/invariant"
)

const (
	gpu    = invariant.SharedPrefix
	camera = invariant.NetworkPrefix
)

func (f *fleet) withKinds(kinds, pool string) { f.write(cluster.Config(kinds + "\n" + f.pool(pool))) }

func needing(names, prefix string) string {
	return fmt.Sprintf("- {name: %q, devices: [{name: d, label: %s*}]}\n", names, prefix)
}

// load counts the holders of each device, by id.
func (h holders) load() map[string]int {
	load := map[string]int{}
	for _, id := range h.deviceIDs("d") {
		load[id]++
	}
	return load
}

func TestEightAgentsShareTwoGPUsAndANinthWaits(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20, gpu+"0=t4", gpu+"1=t4"))
	f.withKinds(invariant.DeviceKinds(4), "agents:\n"+needing("job{1..9}", gpu))
	f.lead()
	f.deploy(9)
	before := f.awaitHolders(8)
	f.must(equal("holders of each GPU", before.load(), map[string]int{"0": 4, "1": 4}))
	f.awaitWaiting(1, "job9 needs", "0 held by job", "1 held by job")
	f.must(contains(f.agents(f.onFile("explain job9")...), "DeviceHeld"))

	var listed struct {
		Items []struct {
			Node, Label, Value string
			MaxHolders         int
			Holders            []struct{ Agent string }
		}
	}
	output, err := f.agentsCommand(f.onFile("devices -o json")...).Output()
	f.must(errors.Join(err, json.Unmarshal(output, &listed), equal("devices", len(listed.Items), 2)))
	for i, d := range listed.Items {
		f.must(equal("a device", fmt.Sprint(d.Node, d.Label, d.Value, d.MaxHolders, len(d.Holders)), fmt.Sprint("a", gpu+fmt.Sprint(i), "t4", 4, 4)))
		for _, h := range d.Holders {
			f.must(equal(h.Agent+"'s GPU", before.deviceIDs("d")[h.Agent], fmt.Sprint(i)))
		}
	}

	// A full device has a place for each of its holders' successors, and loses none to the agent that waits.
	f.withKinds(invariant.DeviceKinds(4), "update: {maxUnavailable: 3}\ndefaults: {params: {edit: '2'}}\nagents:\n"+needing("job{1..9}", gpu))
	f.await(func() error {
		return equal("edits", slices.Collect(maps.Values(f.holders().each(annotation(assignment.ParamPrefix+"edit")))), slices.Repeat([]string{"2"}, 8))
	})
	before = f.awaitAgents(before.agents()...)

	// Leases that are lost come back with a slot each.
	leases := func() (names []string) {
		var list coordinationv1.LeaseList
		f.must(f.Objects.List(f.ctx, &list, client.InNamespace(f.system), client.MatchingLabels{"agent-scheduler.io/lease": "device"}))
		for _, lease := range list.Items {
			names = append(names, lease.Name)
		}
		return names
	}
	want := leases()
	f.must(equal("device Leases", len(want), 8))
	f.schedulers[0].kill()
	f.must(f.Objects.DeleteAllOf(f.ctx, &coordinationv1.Lease{}, client.InNamespace(f.system)))
	f.lead()
	f.await(func() error { return equal("device Leases", leases(), want) })
	f.wantReplaced(before)
	f.must(equal("conflicts", len(f.events("AgentConflict")), 0))
}

func TestACameraThatThreeNodesShowHasOneHolder(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 1, camera+"gate=axis", "radio=yes"), cluster.Node("b", 1, camera+"gate=axis"), cluster.Node("c", 1, camera+"gate=axis"))
	f.withKinds(invariant.DeviceKinds(4), "agents:\n"+needing("watcher{1..2}", camera)+"- {name: radio, nodeSelector: {radio: 'yes'}}")
	f.lead()
	f.deploy(3)
	h := f.awaitAgents("radio", "watcher1")
	f.awaitWaiting(1, "watcher2 needs", "gate held by watcher1")
	listed := f.agents(f.onFile("devices")...)
	f.must(errors.Join(equal("lines with the holder", len(regexp.MustCompile(`gate +axis +1/1 +\S+/field/watcher1`).FindAllString(listed, -1)), 3),
		equal("lines that name another node", strings.Count(listed, "watcher1 on "+h.nodes()["watcher1"]), 2)))

	f.withKinds(invariant.DeviceKinds(4), "agents:\n"+needing("watcher2", camera)+"- {name: radio, nodeSelector: {radio: 'yes'}}")
	f.awaitAgents("radio", "watcher2")
}

func TestChangingAKindEvictsNobodyAndAdmitsNobodyBeyondTheLimit(t *testing.T) {
	f := newFleet(t)
	f.create(cluster.Node("a", 20, gpu+"0=t4", "cam/gate=axis"), cluster.Node("b", 20, "cam/gate=axis"))
	pool := "agents:\n" + needing("job{1..4}", gpu) + needing("watcher{1..2}", "cam/")
	f.withKinds(invariant.DeviceKinds(4), pool)
	f.lead()
	f.deploy(6)
	before := f.awaitHolders(6)

	f.withKinds("deviceKinds: [{label: "+gpu+"*, holders: 2}, {label: cam/*, scope: Cluster}]", pool)
	f.await(func() error {
		return equal("rosters loaded", len(f.schedulers[0].Audit("RosterLoaded")), 2)
	})
	// The two that end had the lowest slots, so their Leases alone would let two more in.
	for _, agent := range []string{"job1", "job2", "watcher1"} {
		f.delete(before[agent])
	}
	f.awaitWaiting(3)
	f.awaitSaid("explain job1", "0 held by job3 and job4")
	f.awaitSaid("explain watcher1", "gate held by watcher2")
	f.remains(quiet, func() error { return equal("holders", f.holders().agents(), []string{"job3", "job4", "watcher2"}) })

	f.delete(before["job3"])
	f.awaitAgents("job1", "job4", "watcher2")
	f.withKinds(invariant.DeviceKinds(4), pool)
	f.awaitHolders(6)
	f.wantReplaced(before, "job1", "job2", "job3", "watcher1")
	f.must(equal("evictions and conflicts", len(f.events("AgentEvicted"))+len(f.events("AgentConflict")), 0))
}
