package kube

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestWhenATerminatingPodIsStuck(t *testing.T) {
	deadline := metav1.NewTime(time.Unix(1e9, 0))
	unreachable := &corev1.Node{Spec: corev1.NodeSpec{Taints: []corev1.Taint{{Key: corev1.TaintNodeUnreachable}}}}
	for name, test := range map[string]struct {
		deletion      *metav1.Time
		node          *corev1.Node
		sinceDeadline time.Duration
		stuck         bool
		stuckFrom     time.Time
	}{
		"not terminating":        {node: unreachable},
		"just killed":            {deletion: &deadline, node: &corev1.Node{}, stuckFrom: deadline.Add(graceSlack)},
		"about to be collected":  {deletion: &deadline, stuckFrom: deadline.Add(graceSlack)},
		"overdue":                {deletion: &deadline, node: &corev1.Node{}, sinceDeadline: graceSlack, stuck: true},
		"on an unreachable node": {deletion: &deadline, node: unreachable, sinceDeadline: -time.Hour, stuck: true},
	} {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{DeletionTimestamp: test.deletion}}
		pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodScheduled}, {Type: corev1.PodReady, Status: corev1.ConditionTrue}}
		stuck, stuckFrom := IsPodStuckTerminating(pod, test.node, deadline.Add(test.sinceDeadline))
		if stuck != test.stuck || !stuckFrom.Equal(test.stuckFrom) {
			t.Errorf("%s: got %v from %v, want %v from %v", name, stuck, stuckFrom, test.stuck, test.stuckFrom)
		}
		if serving := IsPodServing(pod); serving != (test.deletion == nil) {
			t.Errorf("%s: serving is %v", name, serving)
		}
	}
}
