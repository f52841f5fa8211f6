package invariant

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Cause is a good reason for an eviction.
type Cause string

// The causes.
const (
	Removed   Cause = "removed"
	Outdated  Cause = "outdated"
	Misplaced Cause = "misplaced"
	Handover  Cause = "handover"
)

// rosterLag is how long after an edit the old roster may still explain an
// eviction: the scheduler may have been paused, and its request delayed.
const rosterLag = time.Minute

// isEvicted goes by the condition that the Eviction API and preemption put on a pod.
func isEvicted(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.DisruptionTarget && c.Status == corev1.ConditionTrue
	})
}

func (f *Fleet) judgeEviction(pod *corev1.Pod) {
	agent := agentKey(pod.Namespace, pod.Annotations[prefix+"agent"])
	f.note(agent, pod, "is evicted")
	if cause := f.cause(pod); cause != "" {
		f.evictions[cause]++
	} else {
		f.violate(ErrNoCause, agent, "pod "+pod.Name+" with "+pod.Annotations[prefix+"assignment"])
	}
}

// cause reads the pod and what the test has declared, and nothing that the scheduler says about it.
func (f *Fleet) cause(pod *corev1.Pod) Cause {
	var given struct {
		Agent  string
		Params map[string]string
	}
	node := f.nodes[pod.Spec.NodeName]
	if node == nil || metav1.GetControllerOfNoCopy(pod) == nil || json.Unmarshal([]byte(pod.Annotations[prefix+"assignment"]), &given) != nil {
		return ""
	}
	for _, e := range slices.Backward(f.editions) {
		if !e.replaced.IsZero() && f.now().Sub(e.replaced) > rosterLag {
			break
		}
		switch agent, declared := e.find(given.Agent); {
		case !declared:
			return Removed
		case !maps.Equal(agent.Params, given.Params):
			return Outdated
		case !agent.selects(node):
			return Misplaced
		}
	}
	if d := f.deployments[pod.Labels["app"]]; d != nil && d.Spec.Template.Spec.Containers[0].Image != pod.Spec.Containers[0].Image {
		return Handover
	}
	return ""
}

// Evictions counts those that had a cause.
func (f *Fleet) Evictions() map[Cause]int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return maps.Clone(f.evictions)
}
