package disruption

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/outage"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// storedRecord is a record as v0.1.0 writes it in the middle of a rollout. It must never be edited.
const storedRecord = `{"outages":{"a":{"pod":"p","cause":"Handover","since":1800000000,"ready":2,"inherited":true,` +
	`"handover":{"deployment":"agent","revision":2,"holders":1}}},"blocked":{"agent":{"revision":2,"agent":"a","world":"0123456789abcdef","tries":1}}}`

func leaseWith(name, key, text string) *coordinationv1.Lease {
	return &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: name, ResourceVersion: "9", Annotations: map[string]string{key: text}}}
}

func TestAStoredRecordOpensWhole(t *testing.T) {
	want := Record{
		Outages: map[string]outage.Outage{"a": {Pod: "p", Cause: "Handover", Since: dawn.Unix(), Ready: 2, Inherited: true, Handover: &outage.Handover{Deployment: "agent", Revision: 2, Holders: 1}}},
		Blocked: map[string]Block{"agent": {Revision: 2, Agent: "a", ClusterHash: "0123456789abcdef", Tries: 1}},
	}
	if diff := cmp.Diff(want, DecodeRecord(storedRecord)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	rostertest.Same(t, "as written", want.Encode(), storedRecord)
}

// storedPlace is an outage with a kept place, as v0.2.0 writes it. It must never be edited.
const storedPlace = `{"outages":{"a":{"pod":"p","cause":"Outdated","since":1800000000,"ready":1,"place":{"node":"m","devices":["rs232"],"from":"n","owner":"v1"}}}}`

func TestAStoredPlaceOpensWhole(t *testing.T) {
	record := DecodeRecord(storedPlace)
	if diff := cmp.Diff(&outage.Place{Node: "m", Devices: []string{"rs232"}, From: "n", Owner: "v1"}, record.Outages["a"].Place); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	rostertest.Same(t, "as written", record.Encode(), storedPlace)
}

func TestAHandoverThatKeptNoPlaceGoesOn(t *testing.T) {
	s := settled(t, "agents: [{name: a}]")
	s.create("v2")
	s.expect("evict a: Handover")
	outage := s.Record.Outages["a"]
	outage.Place = nil
	s.Record.Outages["a"] = outage
	s.newLeader()
	s.gone("a")
	s.expect()
	rostertest.Same(t, "the agent goes to the newest revision", s.last.Reservations[0].Handover, true)
	s.replace("a", "v2", "n")
	s.expect()
	s.counting()
}

// FuzzStored damages all that is stored about one pod, and takes it through
// everything that reads it. The pod beside it must keep its agent.
func FuzzStored(f *testing.F) {
	const claimKey = "agent-scheduler.io/claim"
	const port = `"devices":{"port":[{"label":"rs232","id":"rs232","value":"1"}]}`
	const ticket = `{"pod":{"namespace":"plant","name":"p","uid":"p"},"ticket":"5","pool":"field","agent":"a","node":"n",`
	f.Add(ticket+`"epoch":7,`+port+`,"needs":"x","revision":"y","owner":"v1"}`, ticket+`"device":"rs232"}`, storedRecord, `{"agent":"a","pool":"field","node":"n",`+port+`}`, "a", "7")
	f.Add("", "", `{"outages":{"a":{"pod":"gone","place":{"node":"absent","devices":["x"],"owner":"v1"}},"z":{"place":{}}}}`, "", "", "")
	f.Add("", "null", `{"outages":{"":{}},"blocked":null}`, `{"agent":"b","devices":{"":null}}`, "b", "-9223372036854775808")
	r := rostertest.Field("hardwareLostAfter: 1s\nagents: [{name: a, devices: [{name: port, label: rs232}]}, name: b]")
	pool, simulator := r.Pools[0], fittest.Simulator(f)

	f.Fuzz(func(t *testing.T, agentClaim, deviceClaim, record, assigned, agent, epoch string) {
		damaged, bystander := rostertest.Pod("p", "v1"), rostertest.Pod("q", "v1")
		damaged.Spec.NodeName, bystander.Spec.NodeName = "n", "n"
		damaged.Annotations = map[string]string{assignment.AssignmentKey: assigned, assignment.AgentKey: agent, assignment.EpochKey: epoch, assignment.PoolKey: "field"}
		bystander.Annotations = assignment.Assignment{Agent: "b", Pool: "field", Node: "n"}.Annotations()
		held := &ledger.Claim{Pod: ledger.RefTo(bystander), Pool: "field", Agent: "b", Node: "n", Epoch: 1}

		l := ledger.New(r)
		l.SetLease(ledger.Lease{Name: held.LeaseName(), ResourceVersion: "1", Claim: held})
		for name, text := range map[string]string{"agent.plant.field.a": agentClaim, (&ledger.Claim{Node: "n", Device: "rs232"}).LeaseName(): deviceClaim} {
			lease := ledger.DecodeLease(leaseWith(name, claimKey, text))
			if lease.Damaged != (lease.Claim == nil) || (lease.Claim != nil && lease.Claim.LeaseName() != name) {
				t.Fatalf("Lease %s was read as %+v", name, lease)
			}
			if lease.Claim != nil && lease.Claim.Pod.UID == bystander.UID {
				t.Skip("this is about the other pod")
			}
			l.SetLease(lease)
		}
		for _, pod := range []*corev1.Pod{damaged, bystander, rostertest.Pod("waiting", "v1")} {
			l.SetPod(pod)
		}
		if h := l.View().Holders[pool.Agent("b")]; h == nil || h.Pod != bystander {
			t.Fatalf("b is held by %+v", h)
		}
		s := &story{t: t, roster: l.Roster(), simulator: simulator, nodes: map[string]*corev1.Node{"n": rostertest.Node("n", 5, "rs232=1")}, waiting: []*corev1.Pod{damaged, bystander}}
		s.State = State{Now: dawn, Pool: pool, View: l.View(), Cluster: s, Record: DecodeRecord(record)}
		Reservations(s.State)
		decision := Decide(s.State)
		for _, finding := range decision.Evict {
			if finding.Holder.Pod == bystander {
				t.Fatalf("the bystander is evicted: %s", finding.Why)
			}
		}
		l.DeletePod(damaged.UID, true)
		rostertest.Same(t, "free agents once the pod has gone", l.Free(pool.PoolKey), 1)
	})
}
