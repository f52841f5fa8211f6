package ledger

import (
	"encoding/json"
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/privacy"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func sharedClaim(pod *corev1.Pod, node, ticket string, seat Seat) *Claim {
	return &Claim{
		Pod: RefTo(pod), Ticket: ticket, Pool: "field", Agent: pod.Name, Node: node,
		Devices: roster.Grant{"d": {{Label: "gpu"}}}, Seats: map[string]Seat{"gpu": seat},
	}
}

func TestARebuiltClaimGivesWayToThePodThatHasItsSlot(t *testing.T) {
	l := New(rostertest.WithArgs(t, "deviceKinds: [{label: gpu, holders: 2}], pools: ["+rostertest.Pool("field", "agent", "agents: [name: old, name: new]")+"]"))
	old, fresh := rostertest.Pod("old", "v1"), rostertest.Pod("new", "v1")
	old.Spec.NodeName, fresh.Spec.NodeName = "n", "n"
	for _, claim := range append(sharedClaim(fresh, "n", "5", Seat{}).WithDevices(), sharedClaim(old, "n", "", Seat{})) {
		l.SetLease(Lease{Name: claim.LeaseName(), ResourceVersion: "6", Claim: claim})
	}
	l.SetPod(old)
	l.SetPod(fresh)
	rostertest.Same(t, "the rebuilt seat", l.Seats(old.UID, roster.AgentKey{}, "n", []string{"gpu"})["gpu"], Seat{Slot: 1})
	rostertest.Same(t, "the other", l.Seats(fresh.UID, roster.AgentKey{}, "n", []string{"gpu"})["gpu"], Seat{})
}

// These names are stored.
func TestEachSeatHasALeaseAndTheFirstIsThatOfV010(t *testing.T) {
	var names []string
	for _, seat := range []Seat{{}, {Slot: 1}, {Slot: 1, Cluster: true}} {
		for _, claim := range sharedClaim(rostertest.Pod("a", "v1"), "n", "5", seat).WithDevices()[1:] {
			names = append(names, claim.LeaseName())
		}
	}
	rostertest.SameLines(t, names, "device.n.1c162da06e8ca444", "device.n.d5b78c32c79a85f2", "device.cluster.5885c351e608617e", "device.n.d5b78c32c79a85f2")
}

func TestSeatsAreStoredUnderTheseKeys(t *testing.T) {
	const stored = `{"pod":{"namespace":"plant","name":"a","uid":"a"},"pool":"field","agent":"a","node":"n","device":"gpu",` +
		`"seat":{"slot":1,"cluster":true},"seats":{"gpu":{"slot":2}},"all":["d"]}`
	var claim Claim
	rostertest.Same(t, "the error", json.Unmarshal([]byte(stored), &claim), nil)
	written, _ := json.Marshal(claim)
	rostertest.Same(t, "what is written again", string(written), stored)
}

func TestWhichSeatTheNextPodGets(t *testing.T) {
	// The holders are on node n, and were placed in those slots under any kind.
	for name, test := range map[string]struct {
		kind, node string
		slots      []int
		want       Seat
		heldBy     string
	}{
		"the first of an unused device":               {kind: "holders: 4", node: "n"},
		"the lowest that is open":                     {kind: "holders: 4", node: "n", slots: []int{0, 2}, want: Seat{Slot: 1}},
		"none of a full device":                       {kind: "holders: 2", node: "n", slots: []int{0, 1}, want: Seat{Slot: 1}, heldBy: "job0 and job1"},
		"none while holders sit beyond a lower limit": {kind: "holders: 2", node: "n", slots: []int{2, 3}, heldBy: "job2 and job3"},
		"one once they are fewer than that":           {kind: "holders: 2", node: "n", slots: []int{3}},
		"that of another node's device":               {kind: "holders: 1", node: "m", slots: []int{0}},
		"none if that is the same device":             {kind: "scope: Cluster", node: "m", slots: []int{0}, want: Seat{Cluster: true}, heldBy: "job0"},
	} {
		t.Run(name, func(t *testing.T) {
			pools := "pools: [" + rostertest.Pool("field", "agent", `agents: [name: "job{0..3}", name: next]`) + "]"
			l := New(rostertest.WithArgs(t, "deviceKinds: [{label: gpu, holders: 4}], "+pools))
			for _, slot := range test.slots {
				pod := podOf(fmt.Sprint("job", slot), "n", "")
				l.SetPod(pod)
				for _, claim := range sharedClaim(pod, "n", "1", Seat{Slot: slot}).WithDevices() {
					l.SetLease(leaseOf(claim, 1))
				}
			}
			r := rostertest.WithArgs(t, "deviceKinds: [{label: gpu, "+test.kind+"}], "+pools)
			l.SetRoster(r)
			expect(t, "holders after the kind has changed", len(test.slots), len(l.View().Holders))

			seat := l.Seats("next", field.Agent("next"), test.node, []string{"gpu"})["gpu"]
			expect(t, "the seat", test.want, seat)
			expect(t, "held by", test.heldBy, l.HolderOf(r.DeviceKinds.Key(test.node, "gpu"), field))
			expect(t, "assumed", test.heldBy == "", l.Assume(sharedClaim(podOf("next", "", ""), test.node, "", seat)))
		})
	}
}

func TestASeatInQuarantineIsKeptForItsAgentThroughARename(t *testing.T) {
	l := New(rostertest.WithArgs(t, "deviceKinds: [{label: gpu, holders: 2}], pools: ["+rostertest.Pool("yard", "agent", "agents: [name: a, name: b]")+"]"))
	quarantine(l, claimOf("p", "1", "a", "gpu"))
	yard := roster.PoolKey{Namespace: "plant", Name: "yard"}
	expect(t, "its own agent's", Seat{}, l.Seats("q", yard.Agent("a"), "n", []string{"gpu"})["gpu"])
	expect(t, "another's", Seat{Slot: 1}, l.Seats("q", yard.Agent("b"), "n", []string{"gpu"})["gpu"])
}

func TestADevicesHoldersAreNotNamedToAnotherNamespace(t *testing.T) {
	l := New(rosterOf(t, "field"))
	l.SetPod(podOf("p", "n", "a", "tty"))
	l.SetPod(podOf("q", "n", "NotAName", "tty"))
	tty := l.Roster().DeviceKinds.Key("n", "tty")
	expect(t, "their own", "a and pod plant/q", l.HolderOf(tty, field))
	expect(t, "another", privacy.OtherAgent, l.HolderOf(tty, roster.PoolKey{Namespace: "lab", Name: "field"}))
}
