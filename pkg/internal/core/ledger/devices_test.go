package ledger

import (
	"encoding/json"
	"testing"

	corev1 "k8s.io/api/core/v1"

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
