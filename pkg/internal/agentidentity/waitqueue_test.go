package agentidentity

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/room"
)

// Only the first pod is tried again, so only its message is fresh, and that is the pod which explanations quote.
func TestAlikePodsAreTriedInTheOrderOfTheirNames(t *testing.T) {
	store := cache.NewIndexer(cache.MetaNamespaceKeyFunc, cache.Indexers{})
	queue := newWaitQueue(corelisters.NewPodLister(store))
	for _, name := range []string{"c", "a", "d", "b"} {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: name, UID: types.UID(name)}}
		if err := store.Add(pod); err != nil {
			t.Fatal(err)
		}
		queue.join(pod, room.ShapeOf(pod))
	}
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
