package invariant

import (
	"errors"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// meterPod returns a Ready holder of the device with that id on node n, or a pod that waits if the id is empty.
func meterPod(name, image, id string) *corev1.Pod {
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"app": MeterApp}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Image: image}}},
	}
	if id == "" {
		return pod
	}
	pod.Spec.NodeName = "n"
	pod.Annotations = map[string]string{prefix + "agent": MeterApp + "-" + id, prefix + "assignment": `{"devices":{"port":[{"label":"` + DevicePrefix + id + `"}]}}`}
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	return pod
}

func TestARolloutMayStopOnlyForAnAgentThatHasNotComeBackFromItsTurn(t *testing.T) {
	for name, test := range map[string]struct {
		isEvicted     bool
		successorLife time.Duration
		want          error
	}{
		"its successor ended at once":  {isEvicted: true},
		"its successor ran for a time": {isEvicted: true, successorLife: 2 * lag, want: ErrLeak},
		"it has had no turn":           {want: ErrLeak},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewGenerated(NewFleet("plant", lag))
			g.SetRoster(EachRoster{})
			g.Observe(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "n", Labels: map[string]string{DevicePrefix + "a": "", DevicePrefix + "b": ""}}}, false)
			g.Observe(&appsv1.Deployment{
				ObjectMeta: metav1.ObjectMeta{Name: MeterApp},
				Spec:       appsv1.DeploymentSpec{Replicas: new(int32(2)), Template: corev1.PodTemplateSpec{Spec: meterPod("", "new", "").Spec}},
			}, false)
			g.observePod(meterPod("stays", "old", "a"), false)
			g.observePod(meterPod("first", "old", "b"), false)
			ended := meterPod("first", "old", "b")
			if test.isEvicted {
				ended.Status.Conditions = []corev1.PodCondition{{Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue, Reason: "EvictionByEvictionAPI"}}
			}
			g.observePod(ended, true)
			successor := meterPod("successor", "new", "b")
			g.observePod(successor, false)
			g.pods[successor.Name].bound = time.Now().Add(-test.successorLife)
			g.observePod(successor, true)
			g.observePod(meterPod("waits", "new", ""), false)

			if err := g.Settled(); errors.Is(err, ErrLeak) != (test.want != nil) {
				t.Errorf("got %v, want %v", err, test.want)
			}
		})
	}
}
