package claim

import (
	"context"
	"errors"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	clocktesting "k8s.io/utils/clock/testing"
)

func TestTheLoserOfARaceWaitsForAsLongAsItsWritesTake(t *testing.T) {
	const stampTime = 100 * time.Millisecond
	for lostBindings := range attempts {
		pod := podOf("new", "30")
		c := newCluster(t, []*corev1.Pod{pod})
		clock := clocktesting.NewFakeClock(time.UnixMilli(nowMillis))
		c.clock = clock
		c.admit = func(*corev1.Pod) { clock.Step(stampTime) }
		var waits []time.Duration
		c.Sleep = func(_ context.Context, length time.Duration) { waits = append(waits, length) }
		left := lostBindings
		c.fake.PrependReactor("create", "pods", func(clienttesting.Action) (bool, runtime.Object, error) {
			if left == 0 {
				return true, nil, nil
			}
			left--
			return true, nil, apierrors.NewConflict(corev1.Resource("pods"), pod.Name, errors.New("a rival has written to it"))
		})

		attempt := attemptOf(pod)
		if err := errors.Join(c.Prepare(t.Context(), attempt), c.Bind(t.Context(), attempt)); err != nil {
			t.Fatal(err)
		}
		if len(waits) != lostBindings {
			t.Fatalf("after %d lost Bindings it has waited %v", lostBindings, waits)
		}
		for i, wait := range waits {
			// An attempt may also void its own last ticket.
			if longest := 2 * stampTime << (i + 1); wait >= longest {
				t.Errorf("wait %d is %v, want less than %v", i+1, wait, longest)
			}
		}
	}
}
