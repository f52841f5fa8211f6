package disruption

import (
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const failsOver = "agents: [{name: a, failoverAfter: 5m}, {name: b}]"

// withSpares starts with the holders on n, beside two nodes that have room.
func withSpares(t *testing.T, pool string, labels ...string) *story {
	s := settled(t, pool, labels...)
	s.nodes["spare"], s.nodes["other"] = rostertest.Node("spare", 5), rostertest.Node("other", 5)
	return s
}

// turn sets a node's Ready condition, with the time of the change by some clock.
func (s *story) turn(node string, ready corev1.ConditionStatus, at time.Time) {
	s.nodes[node] = s.nodes[node].DeepCopy()
	s.nodes[node].Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: ready, LastTransitionTime: metav1.NewTime(at)}}
}

// after decides now, and again once that time has passed. Only then may anybody be evicted. Reports are not compared.
func (s *story) after(d time.Duration, evictions ...string) {
	s.t.Helper()
	for i, step := range []time.Duration{0, d - time.Second, time.Second} {
		s.pass(step)
		s.decide()
		s.decide()
		var got []string
		for _, line := range s.transcript() {
			if strings.HasPrefix(line, "evict ") {
				got = append(got, line)
			}
		}
		rostertest.SameLines(s.t, got, [][]string{nil, nil, evictions}[i]...)
	}
}

func (s *story) reports(part string) {
	s.t.Helper()
	if said := strings.Join(s.transcript(), "\n"); !strings.Contains(said, part) {
		s.t.Fatalf("%q is not in:\n%s", part, said)
	}
}

func TestOnlyAnAgentWithFailoverAfterFailsOverWhateverTheClockSays(t *testing.T) {
	for _, wrongBy := range []time.Duration{0, -24 * time.Hour, 24 * time.Hour} {
		s := withSpares(t, failsOver)
		s.turn("n", corev1.ConditionUnknown, s.Now.Add(wrongBy))
		s.after(5*time.Minute, "evict a: Failover")
		if place := s.last.Evict[0].Place; place.Node == "n" {
			t.Errorf("the place is on %s", place.Node)
		}
	}
}

func TestANewLeaderWatchesALostNodeBeforeItFailsOver(t *testing.T) {
	for _, c := range []struct {
		failoverAfter string
		lostFor, wait time.Duration
	}{{"5m", time.Hour, time.Minute}, {"5m", 2 * time.Minute, 3 * time.Minute}, {"20s", time.Hour, 20 * time.Second}, {"5m", -time.Hour, 5 * time.Minute}} {
		s := withSpares(t, "agents: [{name: a, failoverAfter: "+c.failoverAfter+"}]")
		s.turn("n", corev1.ConditionUnknown, s.Now.Add(-c.lostFor))
		s.newLeader()
		s.after(c.wait, "evict a: Failover")
	}
}

func TestANodeThatFlapsCausesNoFailover(t *testing.T) {
	s := withSpares(t, failsOver)
	for i := range 6 {
		s.turn("n", corev1.ConditionUnknown, s.Now)
		s.after(4 * time.Minute)
		// Every other return is too short for a decision to see it.
		if s.turn("n", corev1.ConditionTrue, s.Now); i%2 == 0 {
			s.decide()
		}
	}
	s.turn("n", corev1.ConditionFalse, s.Now)
	s.after(time.Hour)
}

func TestNobodyFailsOverWhileMostNodesAreLost(t *testing.T) {
	s := withSpares(t, failsOver)
	s.turn("n", corev1.ConditionUnknown, s.Now)
	s.turn("other", corev1.ConditionUnknown, s.Now)
	s.after(time.Hour)
	s.reports("It does not fail over: more than half of the cluster's nodes are unreachable")
	// The nodes come back one by one, and the holder's gets the whole time.
	s.turn("other", corev1.ConditionTrue, s.Now)
	s.after(5*time.Minute, "evict a: Failover")
}

func TestAnEvictedHolderThatCannotFailOverIsSaidToHoldUpTheOthers(t *testing.T) {
	const agents = "agents: [{name: a, failoverAfter: 5m, nodeSelector: {radio: 'y'}}, name: b]"
	s := withSpares(t, agents, "radio=y")
	s.create("v1")
	s.replace("b", "v1", "spare")
	s.edit(debug + agents)
	s.expect("evict a: Outdated")
	s.turn("n", corev1.ConditionUnknown, s.Now)
	s.after(time.Hour)
	s.reports("It does not fail over: the agent would have nowhere to run")
	s.reports("Other holders wait to be replaced, since a has not been Ready again after its turn")
}

func TestAnAgentWithNoOtherPlaceDoesNotFailOverUntilItHasOne(t *testing.T) {
	s := withSpares(t, mastOnly+failsOver, "radio=y")
	s.turn("n", corev1.ConditionUnknown, s.Now)
	s.after(time.Hour)
	s.reports("It does not fail over: the agent would have nowhere to run")
	s.nodes["mast"] = rostertest.Node("mast", 1, "radio=y")
	s.decide()
	s.decide()
	s.reports("evict a: Failover")
	s.keeps("a on mast for v1")
}

func TestAnEqualDoesNotTakeThePlaceOfAHolderWhoseDeletionHasYetToShow(t *testing.T) {
	s := withSpares(t, "agents: [{name: a, failoverAfter: 301s}, {name: b, failoverAfter: 300s}]")
	s.nodes["spare"], s.nodes["other"] = rostertest.Node("spare", 1), rostertest.Node("other", 0)
	s.turn("n", corev1.ConditionUnknown, s.Now)
	s.after(300*time.Second, "evict b: Failover")
	s.Evicted[s.holders["b"].Pod.UID] = true
	s.pass(time.Second)
	s.decide()
	s.decide()
	s.keeps("b on spare for v1")
	s.counting("b")
}

func TestAHolderOnAVolumeThatIsNotKnownDoesNotFailOver(t *testing.T) {
	s := withSpares(t, failsOver)
	s.edit("volumes: [data], " + failsOver)
	s.holders["a"].Pod.Spec.Volumes = []corev1.Volume{{Name: "data", VolumeSource: corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{}}}}
	s.turn("n", corev1.ConditionUnknown, s.Now)
	s.after(time.Hour)
	s.reports("It does not fail over: its volume data has not been adopted")
}

func TestAHolderThatKubernetesHasBegunToDeleteStillFailsOver(t *testing.T) {
	s := withSpares(t, failsOver)
	s.turn("n", corev1.ConditionUnknown, s.Now)
	s.holders["a"].Pod.DeletionTimestamp = &metav1.Time{Time: s.Now}
	s.create("v1")
	s.after(5*time.Minute, "evict a: Failover")
}

func TestFailoverDoesNotWaitForMaxUnavailable(t *testing.T) {
	s := withSpares(t, "update: {maxUnavailable: 1}, defaults: {failoverAfter: 5m}, agents: [{name: a}, {name: b}]")
	s.turn("n", corev1.ConditionUnknown, s.Now)
	s.after(5*time.Minute, "evict a: Failover", "evict b: Failover")
}
