package claim

import (
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// staleHolder is what the ledger makes of a bound pod if it has seen only the
// Lease of agent a at ticket 10, while the API server has stored as well.
func staleHolder(t *testing.T, pod *corev1.Pod, stored *ledger.Claim) (*cluster, *ledger.Holder) {
	t.Helper()
	cached := claimOf("old", "10", "a")
	c := newCluster(t, []*corev1.Pod{pod}, cached)
	lease := leaseOf(t, stored)
	lease.ResourceVersion = "2"
	write := func() error { return c.fake.Tracker().Add(lease) }
	if stored.Agent == cached.Agent {
		write = func() error {
			return c.fake.Tracker().Update(coordinationv1.SchemeGroupVersion.WithResource("leases"), lease, lease.Namespace)
		}
	}
	if err := write(); err != nil {
		t.Fatal(err)
	}
	c.ledger.SetPod(pod)
	return c, c.ledger.View().Holders[cached.AgentKey()]
}

func TestAHolderFromAnEarlierAttemptIsSuperseded(t *testing.T) {
	for _, test := range []struct {
		name, shown        string
		pod, ticket, agent string
		want               bool
	}{
		{"bound with another agent", "b", "old", "15", "b", true},
		{"bound with the same agent at a later ticket", "a", "old", "15", "a", true},
		{"edited to show an earlier attempt's agent", "b", "old", "5", "b", false},
		{"edited to show another pod's agent", "b", "other", "15", "b", false},
	} {
		t.Run(test.name, func(t *testing.T) {
			stored := claimOf(test.pod, test.ticket, test.agent)
			stored.Epoch = 8
			c, h := staleHolder(t, boundPod(test.shown, "8"), stored)
			if got, err := c.Superseded(t.Context(), h); got != test.want || err != nil {
				t.Errorf("got %v and %v, want %v", got, err, test.want)
			}
		})
	}
}

// A Lease with no ticket would give the pod that agent for as long as it runs.
func TestALeaseFromAnEarlierAttemptIsNotRecordedAsHeld(t *testing.T) {
	c, h := staleHolder(t, boundPod("b", "7"), claimOf("old", "15", "b"))
	if err := c.Record(t.Context(), h, "new needs"); err != nil {
		t.Fatal(err)
	}
	if got := c.stored(t); got.Ticket != "10" {
		t.Errorf("the Lease of agent a was rewritten as %+v", got)
	}
}

// The pool in which the pod was bound takes over what the earlier attempt's Lease says, if that one's pool has gone.
func TestAnEarlierAttemptInAPoolThatWasRenamedIsNotRecordedAsHeld(t *testing.T) {
	earlier, later := claimOf("old", "10", "a"), claimOf("old", "15", "b")
	earlier.Pool, earlier.Epoch = "former", 3
	pod := boundPod("b", "7")
	pod.Labels = map[string]string{"app": "agent"}
	c := newCluster(t, []*corev1.Pod{pod}, earlier)
	if err := c.fake.Tracker().Add(leaseOf(t, later)); err != nil {
		t.Fatal(err)
	}
	c.ledger.SetPod(pod)
	if err := c.Record(t.Context(), c.ledger.Holder(pod.UID), ""); err != nil {
		t.Fatal(err)
	}
	if got := c.ledger.Holder(pod.UID).Agent; got != later.AgentKey() {
		t.Errorf("the pod is taken to hold %v, want %v", got, later.AgentKey())
	}
}
