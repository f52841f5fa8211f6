package placement_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/fit/fittest"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const onePort = "agents: [{name: a, devices: [{name: port, label: rs232}]}]"

// withRival has a second pool, whose pods are labelled app=rival. Pods of no pool are placed too.
func withRival(t *testing.T, pool, rival string, nodes ...*corev1.Node) *site {
	t.Helper()
	pools := rostertest.Pool("field", "agent", pool) + ", " + rostertest.Pool("rival", "rival", rival)
	return newSiteWith(t, rostertest.WithArgs(t, "unmatchedPods: Schedule, pools: ["+pools+"]"), fittest.Simulator(t), nodes...)
}

// keep sets a place aside for the successor of a holder, which starts to terminate.
func (s *site) keep(holder *corev1.Pod, node string, devices ...string) {
	s.ledger.SetReservations(field, []ledger.Reservation{{
		Agent: s.ledger.Holder(holder.UID).Agent, Node: node, Devices: devices,
		Holder: holder.UID, From: holder.Spec.NodeName, Owner: "v1", Successor: placement.NextPod(s, holder),
	}})
	terminating := holder.DeepCopy()
	terminating.DeletionTimestamp = &metav1.Time{Time: s.now}
	s.ledger.SetPod(terminating)
}

func TestAKeptDeviceGoesToNoOtherPool(t *testing.T) {
	s := withRival(t, onePort, "agents: [{name: r, devices: [{name: port, label: rs232}]}]", node("n", 9, "rs232=1"))
	holder, rival := s.run("a", "n", "rs232"), s.pod("rival", app("rival"))
	s.keep(holder, "n", "rs232")
	s.end(holder)
	s.expect(rival, "Wait: pool rival: r needs rs232, which only n has, and that node has rs232 kept for a of pool field")
	s.expect(s.pod("v1"), "a on n/rs232")
}

func TestKeptRoomGoesToNoOtherPodButTheRestOfTheNodeDoes(t *testing.T) {
	for name, from := range map[string]string{"the holder's own node": "n", "another node": "old"} {
		t.Run(name, func(t *testing.T) {
			s := withRival(t, "agents: [{name: a}]", `agents: [{name: "r{1..2}", nodeSelector: {new: y}}]`, node("n", 2, "new=y"), node("old", 1))
			holder := s.run("a", from)
			s.keep(holder, "n")
			s.expect(s.pod("rival", app("rival")), "r1 on n")
			s.end(holder)

			second := s.pod("rival", app("rival"))
			s.expect(second, "NoRoom: pool rival: r2 needs new=y, which only n has, and that node would take the place that is kept for a of pool field")
			rostertest.Same(t, "preemption there", s.decide(second).WhyPreemptionCannotHelp("n"), placement.KeptForAnother)
			unmatched := s.decide(s.pod("other", app("other")))
			rostertest.Same(t, "a pod of no pool spoils", fmt.Sprint(unmatched.Outcome, unmatched.RejectIfBlocksReservation("n"), unmatched.RejectIfBlocksReservation("old")), "Unmatched true false")

			s.ledger.SetReservations(field, nil)
			s.expect(second, "r2 on n")
		})
	}
}

func TestAKeptPlaceIsNotSpoiledFromAnotherNode(t *testing.T) {
	s := withRival(t, "agents: [{name: a}]", "agents: [{name: r}]", node("kept", 1, "zone=1"), node("near", 9, "zone=1"), softTainted(node("z-far", 9, "zone=2")))
	holder := s.run("a", "kept")
	holder.Spec.Affinity = &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: termFor("rival", "zone")}}
	s.keep(holder, "kept")
	s.end(holder)
	s.expect(s.pod("rival", app("rival")), "r on z-far")
}

func TestTheSuccessorTakesTheKeptAgentBeforeAnyOther(t *testing.T) {
	s := newSite(t, "agents: [{name: a}, {name: urgent, priority: 1}]", node("n", 9), node("spare", 9))
	holder := s.run("a", "n")
	s.keep(holder, "spare")
	successor := s.pod("v1")
	s.expect(successor, "Wait: pool field: this pod takes a once its holder has stopped")
	s.end(holder)
	s.expect(successor, "a on spare")
}

func TestAPodBeyondThoseThatPlacesAreKeptForTakesAnotherAgent(t *testing.T) {
	s := newSite(t, "agents: [{name: a}, {name: b}]", node("n", 9))
	holder := s.run("a", "n")
	s.keep(holder, "n")
	s.pod("v1")
	s.expect(s.pod("v1"), "b on n")
}

// A disruption budget may refuse an eviction until that very pod is Ready.
func TestAPlaceForAHolderThatStillRunsHoldsUpNoOtherAgent(t *testing.T) {
	s := newSite(t, "agents: [{name: a}, {name: b}]", node("n", 9))
	holder := s.run("a", "n")
	s.keep(holder, "n")
	s.ledger.SetPod(holder)
	s.expect(s.pod("v1"), "b on n")
}

func TestASuccessorThatNoLongerFitsItsPlaceLooksFurther(t *testing.T) {
	s := newSite(t, "agents: [{name: a}, {name: urgent, priority: 1}]", node("n", 1), node("spare", 9))
	holder := s.run("a", "n")
	s.keep(holder, "n")
	s.end(holder)
	s.bystander("intruder", "n")
	s.expect(s.pod("v1"), "a on spare")
}

func TestAnOldRevisionWaitsWhileAPlaceIsKeptForTheNewOne(t *testing.T) {
	s := newSite(t, "agents: [{name: a}, {name: b}]", node("n", 9))
	s.deploy(1)
	holder := s.run("a", "n")
	s.ledger.SetReservations(field, []ledger.Reservation{{Agent: field.Agent("a"), Node: "n", Holder: holder.UID, From: "n", Owner: "v2", Handover: true}})
	s.end(holder)
	s.now = s.now.Add(time.Hour)
	s.expect(s.pod("v1"), "Wait: pool field: a freed agent is kept for a pod of ReplicaSet v2")
	s.expect(s.pod("v2"), "a on n")
}

func TestAnOldRevisionTakesNoReplicaThatAHandoverFreesDuringItsCycle(t *testing.T) {
	s := newSite(t, "agents: [{name: a}, {name: b}]", node("n", 9))
	s.deploy(1)
	holder := s.run("a", "n")
	s.reserveFor("v2", holder, true)
	s.terminate(holder, time.Minute)
	s.decide(s.pod("v2"))
	s.meanwhile = func() { s.end(holder) }
	s.expect(s.pod("v1"), "Wait: pool field: a freed agent is kept for a pod of ReplicaSet v2")
}

func TestAPlaceThatIsKeptDuringACycleFailsItsReservation(t *testing.T) {
	s := withRival(t, "agents: [{name: a}]", "agents: [{name: r, nodeSelector: {new: y}}]", node("n", 1, "new=y"), node("old", 1))
	holder := s.run("a", "old")
	d := s.decide(s.pod("rival", app("rival")))
	s.keep(holder, "n")
	_, err := s.placer.Reserve(d, d.Node)
	rostertest.Same(t, "the reservation failed", errors.Is(err, placement.ErrTaken), true)
}

// The end of a holder is what wakes a waiting pod, so the two often coincide.
func TestAHolderThatEndsDuringACycleLeavesItsPlaceToNoOtherAgent(t *testing.T) {
	s := newSite(t, "agents: [{name: a}, {name: b}, {name: unplaced}]", node("m", 1), node("n", 1))
	a, b := s.run("a", "m"), s.run("b", "n")
	s.keep(a, "m")
	first, _ := s.ledger.Reservations()
	s.keep(b, "n")
	second, _ := s.ledger.Reservations()
	s.ledger.SetReservations(field, slices.Concat(first, second))
	pod := s.pod("v1")
	s.pod("v1")
	s.pod("v1")

	s.cluster.Remove(b.UID, "n")
	s.meanwhile = func() { s.ledger.DeletePod(b.UID, true) }
	s.expect(pod, "NoRoom: pool field: unplaced needs no hardware, but m has as many pods as it allows, n would take the place that is kept for b")
	s.expect(pod, "b on n")
}
