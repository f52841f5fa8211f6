package disruption

import (
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/assignment"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/inventory"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const lendable = "agents: [{name: press, devices: [{name: port, label: tty/*}]}, name: oven]"

func (s *story) askToBorrow(agent string) *corev1.Pod {
	pod := rostertest.Pod("flash-"+agent, "job-"+agent)
	pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "batch/v1", Kind: "Job", UID: pod.UID + "-job", Controller: new(true)}}
	pod.Annotations = map[string]string{assignment.BorrowKey: agent}
	s.borrowers = append(s.borrowers, pod)
	return pod
}

// lend puts the only borrower in the place of an evicted holder.
func (s *story) lend(agent string) {
	lent := *s.holders[agent]
	lent.Pod = s.borrowers[0]
	lent.Pod.Spec.NodeName = "n"
	s.borrowers = nil
	s.holders[agent] = &lent
}

func (s *story) wantPlaceFor(borrower *corev1.Pod) {
	s.t.Helper()
	if len(s.last.Reservations) != 1 {
		s.t.Fatalf("the reservations are %+v, want one", s.last.Reservations)
	}
	place := s.last.Reservations[0]
	rostertest.Same(s.t, "the place", place.Node+" "+strings.Join(place.Devices, ",")+" for "+string(place.Owner), "n tty/A for v1")
	rostertest.Same(s.t, "its borrower", place.Borrower, borrower.UID)
}

func TestAPlaceIsKeptThroughALoanWhateverBecomesOfItsDevice(t *testing.T) {
	s := settled(t, "hardwareLostAfter: 1s, "+lendable, "tty/A=x", "tty/B=x")
	borrower := s.askToBorrow("press")
	s.expect("evict press: Borrowed")
	s.lend("press")
	delete(s.nodes["n"].Labels, "tty/A")
	for range 3 {
		s.expect()
		s.wantPlaceFor(borrower)
		s.newLeader()
		s.decide()
		s.pass(time.Hour)
	}
	s.nodes["n"].Labels["tty/A"] = "x"
	s.gone("press")
	s.expect()
	s.wantPlaceFor(&corev1.Pod{})
	s.replace("press", "v1", "n")
	s.expect()
	s.counting()
}

func TestLoansTakeTurns(t *testing.T) {
	s := settled(t, lendable, "tty/A=x")
	s.askToBorrow("press")
	s.askToBorrow("oven")
	s.expect("evict oven: Borrowed")
	s.expect()
}

func TestNobodyIsEvictedTwiceForABorrowerThatIsNotBound(t *testing.T) {
	s := settled(t, lendable, "tty/A=x")
	borrower := s.askToBorrow("press")
	s.expect("evict press: Borrowed")
	s.gone("press")
	s.expect()
	s.wantPlaceFor(borrower)
	s.pass(successorPatience)
	s.expect()
	s.wantPlaceFor(&corev1.Pod{})
	s.replace("press", "v1", "n")
	s.newLeader()
	s.wantSpared("an earlier holder was evicted for that pod")
	s.borrowers = nil
	s.expect()
	rostertest.Same(t, "the record is empty", s.Record.IsEmpty(), true)
}

func (s *story) wantSpared(why string) {
	s.t.Helper()
	s.decide()
	if len(s.last.Evict) > 0 || len(s.last.Findings) != 1 || !strings.Contains(s.last.Findings[0].Spared, why) {
		s.t.Errorf("got %q, want a holder that is spared since %s", s.transcript(), why)
	}
}

func TestNobodyIsEvictedForALoanThatWouldGoWrong(t *testing.T) {
	for why, change := range map[string]func(*story, *corev1.Pod){
		"could not take its place (the agent's node n ": func(_ *story, borrower *corev1.Pod) { borrower.Spec.NodeSelector = map[string]string{"zone": "x"} },
		"no controller would replace":                   func(s *story, _ *corev1.Pod) { s.holders["press"].Pod.OwnerReferences = nil },
		"would not come back": func(s *story, borrower *corev1.Pod) {
			s.nodes["n"].Spec.Unschedulable = true
			borrower.Spec.Tolerations = []corev1.Toleration{{Operator: corev1.TolerationOpExists}}
		},
	} {
		s := settled(t, lendable, "tty/A=x", "tty/B=x")
		s.nodes["other"] = rostertest.Node("other", 5, "zone=x", "tty/C=x")
		change(s, s.askToBorrow("press"))
		s.wantSpared(why)
	}
}

func TestABorrowerGetsNoOtherDeviceInPlaceOfOneThatIsGone(t *testing.T) {
	s := settled(t, lendable, "tty/A=x", "tty/B=x")
	delete(s.nodes["n"].Labels, "tty/A")
	s.askToBorrow("press")
	s.decide()
	if said := strings.Join(s.transcript(), "\n"); len(s.last.Evict) > 0 || !strings.Contains(said, "the agent had A on n, which is gone or taken") {
		t.Errorf("got %s", said)
	}
}

func TestAHolderStaysUntilItsSuccessorsMountsAreKnownToBeReadable(t *testing.T) {
	s := settled(t, "agents: [name: press]")
	s.edit("agents: [{name: press, mounts: {/run/tls: {secret: tls}}}]")
	s.wantSpared("node n has no agent-devices")
	key := inventory.Object{Namespace: field.Namespace, MountSource: roster.MountSource{Secret: "tls"}}.Key()
	answer := func(access inventory.Access) {
		s.nodes["n"].Annotations = map[string]string{inventory.ReportKey: inventory.Report{Objects: map[string]inventory.Access{key: access}}.Encode()}
	}
	for access, why := range map[inventory.Access]string{"": "has yet to confirm", inventory.Missing: "Secret tls does not exist", inventory.Forbidden: "may not read Secret tls"} {
		answer(access)
		s.wantSpared(why)
	}
	answer(inventory.Readable)
	s.expect("evict press: Outdated")
}
