package disruption

import (
	"encoding/json"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/fake"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/claim"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
)

// The pod runs agent a, but the cache has only the Lease of an earlier attempt to give it one that has been removed since.
func TestALeaseFromAnEarlierAttemptEvictsNobody(t *testing.T) {
	l := lead(t, newLeaseStore(), abc)
	pod := l.ledger.View().Holders[field.Agent("a")].Pod.DeepCopy()
	pod.Annotations[assignment.EpochKey] = "8"
	l.ledger.SetPod(pod)
	claimFor := func(pod *corev1.Pod, agent, ticket string, epoch int64) *ledger.Claim {
		return &ledger.Claim{Pod: ledger.RefTo(pod), Ticket: ticket, Pool: field.Name, Agent: agent, Node: pod.Spec.NodeName, Epoch: epoch}
	}
	earlier, later := claimFor(pod, "removed", "10", 7), claimFor(pod, "a", "15", 8)
	l.ledger.SetLease(ledger.Lease{Name: earlier.LeaseName(), ResourceVersion: "11", Claim: earlier})
	data, err := json.Marshal(later)
	if err != nil {
		t.Fatal(err)
	}
	l.config.Claims = claim.NewClient(fake.NewSimpleClientset(&coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{
		Namespace: l.ledger.Roster().LeaseNamespace, Name: later.LeaseName(), ResourceVersion: "16",
		Annotations: map[string]string{"agent-scheduler.io/claim": string(data)},
	}}), l.ledger, l.time)

	l.evicts()
	if h := l.ledger.View().Holders[field.Agent("a")]; h == nil || h.Pod.UID != pod.UID {
		t.Errorf("after the pass, agent a has holder %+v", h)
	}
}
