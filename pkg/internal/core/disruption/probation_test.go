package disruption

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

const paced = "update: {minReady: 10s}, "

// readyAt makes a holder Ready, by a node whose clock shows that time.
func (s *story) readyAt(agent string, clock time.Time) {
	s.ready(agent)
	s.holders[agent].Pod.Status.Conditions[0].LastTransitionTime = metav1.NewTime(clock)
}

func (s *story) running(restarts int32) corev1.ContainerStatus {
	return corev1.ContainerStatus{RestartCount: restarts, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(s.Now)}}}
}

// restart has a holder's container crash and be Ready again before anybody has looked.
func (s *story) restart(agent string, restarts int32) {
	s.holders[agent].Pod.Status.ContainerStatuses = []corev1.ContainerStatus{s.running(restarts)}
	s.readyAt(agent, s.Now)
}

// edited has a1 Ready with an edit that seven more agents wait for.
func edited(t *testing.T, update string, skew time.Duration) *story {
	s := settled(t, update+eight)
	s.edit(update + debug + eight)
	s.expect("evict a1: Outdated")
	s.bind("a1", "v1", "n")
	s.readyAt("a1", s.Now.Add(skew))
	return s
}

func restartReport(agent string) string {
	return "RolloutBlocked: Other holders wait to be replaced, since " + agent + " has restarted with the edit, and update.maxUnavailable is 1. " +
		"It counts as down until it has run for ten minutes. If the edit has broken it, undo the edit. If it restarts anyway, set update.minReady to 0s"
}

func TestATurnLastsUntilTheHolderHasBeenReadyForMinReady(t *testing.T) {
	for name, skew := range map[string]time.Duration{"a true clock": 0, "a slow one": -time.Hour, "a fast one": time.Hour} {
		t.Run(name, func(t *testing.T) {
			s := edited(t, paced, skew)
			s.expect()
			rostertest.Same(t, "the next decision", s.last.RequeueAfter, 10*time.Second)
			s.pass(9 * time.Second)
			s.expect()
			s.pass(time.Second)
			s.expect("evict a2: Outdated")
		})
	}
}

func TestALongMinReadyIsNotReportedAsAFault(t *testing.T) {
	s := edited(t, "update: {minReady: 5m}, ", 0)
	s.expect()
	s.pass(4 * time.Minute)
	s.expect()
}

func TestMinReadyStartsAgainAfterAFlap(t *testing.T) {
	s := edited(t, paced, 0)
	s.expect()
	s.pass(9 * time.Second)
	s.readyAt("a1", s.Now)
	s.expect()
	s.pass(9 * time.Second)
	s.expect()
}

func TestACrashAfterFiveSecondsCostsOneAgent(t *testing.T) {
	s := edited(t, paced, 0)
	s.expect()
	s.pass(5 * time.Second)
	for restarts := range int32(5) {
		s.restart("a1", restarts+1)
		s.expect(restartReport("a1"))
		s.pass(10*time.Minute - time.Second)
		s.expect(restartReport("a1"))
	}
	s.newLeader()
	s.expect(restartReport("a1"))
	s.pass(2 * time.Second)
	s.expect("evict a2: Outdated")
}

func TestAFailedProbeDoesNotStartTheTenMinutesAgain(t *testing.T) {
	s := edited(t, paced, 0)
	s.restart("a1", 1)
	s.evictsNobody()
	s.pass(9 * time.Minute)
	s.unready("a1")
	s.evictsNobody()
	s.readyAt("a1", s.Now)
	s.evictsNobody()
	s.pass(time.Minute)
	s.expect("evict a2: Outdated")
}

func TestMinReadyOfZeroLetsAnUpdatePassAnAgentThatAlwaysRestarts(t *testing.T) {
	s := edited(t, paced, 0)
	s.restart("a1", 1)
	s.expect(restartReport("a1"))
	s.edit("update: {minReady: 0s}, " + debug + eight)
	s.expect("evict a2: Outdated")
}

// twoCrashed has a1 and a2 restarted and Ready, after a crash that came too late to save a2.
func twoCrashed(t *testing.T) *story {
	s := edited(t, paced, 0)
	s.expect()
	s.pass(10 * time.Second)
	s.expect("evict a2: Outdated")
	s.bind("a2", "v1", "n")
	s.readyAt("a2", s.Now)
	s.expect()
	s.pass(5 * time.Second)
	s.restart("a1", 1)
	s.expect(restartReport("a1"))
	s.pass(10 * time.Second)
	s.expect(restartReport("a1"))
	s.restart("a2", 1)
	s.pass(time.Minute)
	s.expect(restartReport("a1"), restartReport("a2"))
	return s
}

func TestUndoingAnEditReplacesTheHoldersThatItCrashed(t *testing.T) {
	s := twoCrashed(t)
	s.edit(paced + eight)
	s.expect("evict a1: Outdated")
	s.bind("a1", "v1", "n")
	s.readyAt("a1", s.Now)
	s.expect()
	s.pass(10 * time.Second)
	s.expect("evict a2: Outdated")
}

func TestWhichRestartsHoldAnUpdateUp(t *testing.T) {
	done := corev1.ContainerStatus{RestartCount: 3, State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{}}}
	for name, tt := range map[string]struct {
		update string
		change func(*story)
		want   int
	}{
		"a sidecar's": {paced, func(s *story) {
			s.holders["a1"].Pod.Status.InitContainerStatuses = []corev1.ContainerStatus{s.running(1)}
		}, 0},
		"an init container's, before it succeeded": {paced, func(s *story) { s.holders["a1"].Pod.Status.InitContainerStatuses = []corev1.ContainerStatus{done} }, 1},
		"that of a holder without the edit":        {paced, func(s *story) { s.restart("a5", 1) }, 1},
		"any, with minReady 0s":                    {"update: {minReady: 0s}, ", func(s *story) { s.restart("a1", 1) }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			s := edited(t, tt.update, 0)
			tt.change(s)
			s.decide()
			s.pass(10 * time.Second)
			rostertest.Same(t, "evictions", s.evicted(), tt.want)
		})
	}
}
