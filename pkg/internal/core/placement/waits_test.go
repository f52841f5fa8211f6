package placement_test

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/placement"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// terminate gives a holder that long to stop.
func (s *site) terminate(holder *corev1.Pod, grace time.Duration) {
	terminating := holder.DeepCopy()
	terminating.DeletionTimestamp = &metav1.Time{Time: s.now.Add(grace)}
	s.ledger.SetPod(terminating)
}

// reserveFor publishes an eviction's reservation of a holder's agent and node, for a ReplicaSet.
func (s *site) reserveFor(set types.UID, holder *corev1.Pod, handover bool) {
	s.ledger.SetReservations(field, []ledger.Reservation{{
		Agent: s.ledger.Holder(holder.UID).Agent, Node: holder.Spec.NodeName, Holder: holder.UID, From: holder.Spec.NodeName, Owner: set, Handover: handover,
	}})
}

func TestWhoseAFreedAgentIs(t *testing.T) {
	const yieldsToV1 = "Wait: pool field: a freed agent is kept for a pod of ReplicaSet v1"
	const yieldsToV2 = "Wait: pool field: a freed agent is kept for a pod of ReplicaSet v2"
	end := func(s *site, holder *corev1.Pod) { s.end(holder) }
	// The placer learns of the end from another pod, which no pool selects.
	endAndWait := func(wait time.Duration) func(*site, *corev1.Pod) {
		return func(s *site, holder *corev1.Pod) {
			s.end(holder)
			s.decide(s.pod("other", app("other")))
			s.now = s.now.Add(wait)
		}
	}
	// In each case a pod of v1 has held a, and b has never had a holder. The Deployment has v1 and v2.
	for name, tt := range map[string]struct {
		happens   func(s *site, holder *corev1.Pod)
		set, want string
	}{
		"its ReplicaSet's pod takes it":            {end, "v1", "a on n"},
		"another revision's takes no agent at all": {end, "v2", yieldsToV1},
		"another workload's takes another agent":   {end, "stranger", "b on n"},
		"it is still reserved after nine seconds":  {endAndWait(9 * time.Second), "v2", yieldsToV1},
		"and no longer after ten":                  {endAndWait(10 * time.Second), "v2", "a on n"},
		"nor for a ReplicaSet that wants no more pods": {func(s *site, holder *corev1.Pod) {
			s.sets["v1"].Spec.Replicas = new(int32(0))
			s.end(holder)
		}, "v2", "a on n"},
		"nor once that one's pod has found no place": {func(s *site, holder *corev1.Pod) {
			s.end(holder)
			d := s.decide(s.pod("v1", beside("absent")))
			rostertest.Same(s.t, "when the others are tried again", d.RetryAt, s.now)
		}, "v2", "a on n"},
		"after a handover it is the newest revision's, also once the eviction is forgotten": {func(s *site, holder *corev1.Pod) {
			s.reserveFor("v2", holder, true)
			endAndWait(0)(s, holder)
			s.ledger.SetReservations(field, nil)
		}, "v1", yieldsToV2},
		"an eviction's reservation counts for more than a holder's end": {func(s *site, holder *corev1.Pod) {
			s.reserveFor("v2", holder, false)
			s.end(holder)
		}, "v2", "a on n"},
		"so the last holder's ReplicaSet yields to it": {func(s *site, holder *corev1.Pod) {
			s.reserveFor("v2", holder, false)
			s.end(holder)
		}, "v1", yieldsToV2},
		"and it does not lapse": {func(s *site, holder *corev1.Pod) {
			s.reserveFor("v1", holder, false)
			endAndWait(time.Hour)(s, holder)
		}, "stranger", "b on n"},
		"two revisions that have each lost a holder do not wait for each other": {func(s *site, holder *corev1.Pod) {
			second := s.pod("v2")
			s.expect(second, "b on n")
			s.end(s.ledger.Pod(second.UID))
			s.end(holder)
		}, "v2", "b on n"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, "agents: [name: a, name: b]", node("n", 9))
			s.deploy(2)
			tt.happens(s, s.run("a", "n"))
			s.expect(s.pod(tt.set), tt.want)
		})
	}
}

func TestADeploymentHoldsNoMoreAgentsThanItHasReplicas(t *testing.T) {
	const noReplica = "Wait: pool field: the pods of Deployment agent already hold as many agents as it has replicas (1)"
	unreachable := node("lost", 9)
	unreachable.Spec.Taints = []corev1.Taint{{Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoSchedule}}
	for name, tt := range map[string]struct {
		agent, node string
		// grace is zero if the holder is not terminating.
		grace, retryAfter time.Duration
		want              string
	}{
		"the holder runs":                  {agent: "a", node: "n", want: noReplica},
		"it is stopping":                   {agent: "a", node: "n", grace: time.Minute, retryAfter: 3 * time.Minute, want: noReplica},
		"it has outlived its grace period": {agent: "a", node: "n", grace: -time.Hour, want: "b on n"},
		"it is stopping on a dead node":    {agent: "a", node: "lost", grace: time.Minute, want: "b on n"},
		"its agent has left the roster":    {agent: "removed", node: "n", grace: time.Minute, want: "a on n"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, "agents: [name: a, name: b]", node("n", 9), unreachable)
			s.deploy(1)
			holder := s.run(tt.agent, tt.node)
			if tt.grace != 0 {
				s.terminate(holder, tt.grace)
			}
			pod := s.pod("v1")
			var retryAt time.Time
			if tt.retryAfter != 0 {
				retryAt = s.now.Add(tt.retryAfter)
			}
			rostertest.Same(t, "the next try", s.decide(pod).RetryAt, retryAt)
			s.expect(pod, tt.want)
		})
	}
}

func TestANewRevisionTakesNoNewNameWhileOldPodsHaveLostTheirs(t *testing.T) {
	const waits = "Wait: pool field: other pods of its Deployment have lost their names, which may be a mistake, so this pod takes no new name until they have stopped"
	for name, tt := range map[string]struct {
		update, set string
		stopping    bool
		want        string
	}{
		"a pod of another revision":    {set: "v2", want: waits},
		"a pod of the same revision":   {set: "v1", want: "new on n"},
		"a pod of another workload":    {set: "stranger", want: "new on n"},
		"the old pod is stopping":      {set: "v2", stopping: true, want: "new on n"},
		"the pool has no removalDelay": {update: "removalDelay: 0s", set: "v2", want: "new on n"},
		"the pool is OnDelete":         {update: "strategy: OnDelete", set: "v2", want: "new on n"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, "update: {"+tt.update+"}, agents: [name: new]", node("n", 9))
			s.deploy(2)
			holder := s.run("old", "n")
			if tt.stopping {
				s.terminate(holder, time.Minute)
			}
			s.expect(s.pod(tt.set), tt.want)
		})
	}
}

func withPriority(priority int32) func(*corev1.Pod) {
	return func(pod *corev1.Pod) { pod.Spec.Priority = &priority }
}

func TestWhichNominatedPodSetsAnAgentAside(t *testing.T) {
	const waits = "Wait: pool field: every free agent is kept for another pod"
	for name, tt := range map[string]struct {
		nominated func(*corev1.Pod)
		node      string
		want      string
	}{
		"one of the same priority":           {unchanged, "n", waits},
		"one of higher priority":             {withPriority(1), "n", waits},
		"one of lower priority":              {withPriority(-1), "n", "a on n/rs232"},
		"one of another workload":            {app("other"), "n", "a on n/rs232"},
		"one on a node without the hardware": {unchanged, "bare", "a on n/rs232"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, onePort, node("n", 9, "rs232=1"), node("bare", 9))
			s.nominated = []placement.Nomination{{Pod: s.pod("v1", tt.nominated), Node: tt.node}}
			s.expect(s.pod("v1"), tt.want)
		})
	}
}
