package agentidentity

import (
	"slices"
	"testing"
)

// Only the first pod is tried again, so only its message is fresh, and that is the pod which explanations quote.
func TestAlikePodsAreTriedInTheOrderOfTheirNames(t *testing.T) {
	p, _ := withWaitingPods(t, "c", "a", "d", "b")
	queue := p.waiting
	if next := queue.leave("d"); next != nil {
		t.Errorf("pod %s is woken, though the first is still there", next.Name)
	}
	var order []string
	for pod := queue.firsts()[0]; pod != nil; pod = queue.leave(pod.UID) {
		if _, behind := queue.find(pod.UID); behind {
			t.Errorf("pod %s is behind another", pod.Name)
		}
		order = append(order, pod.Name)
	}
	if want := []string{"a", "b", "c"}; !slices.Equal(order, want) {
		t.Errorf("the pods are tried in the order %v, want %v", order, want)
	}
}
