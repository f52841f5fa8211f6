package audit

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/fake"
	"k8s.io/client-go/tools/events"
	"k8s.io/klog/v2"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
)

func TestEventsGiveWayButNeitherStarveNorLoseTheirTime(t *testing.T) {
	api, recorder := fake.NewSimpleClientset(), NewRecorder(klog.Logger{}, &events.FakeRecorder{}, "system")
	synctest.Test(t, func(t *testing.T) {
		recorder.outbox = make(chan *pendingEvent, outboxSize) // one that the test's clock knows
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		var busy atomic.Bool
		busy.Store(true)
		go recorder.Send(ctx, api.EventsV1(), "agent-scheduler", busy.Load)

		happened := time.Now()
		for letter := 'a'; letter < 'a'+20; letter++ {
			pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "plant", Name: string(letter)}}
			recorder.Assigned(&ledger.Holder{Agent: roster.PoolKey{Namespace: "plant", Name: "field"}.Agent(pod.Name), Pod: pod})
		}
		sentAfter := func(d time.Duration, want int) {
			t.Helper()
			time.Sleep(d)
			synctest.Wait()
			list, err := api.EventsV1().Events("plant").List(ctx, metav1.ListOptions{})
			if err != nil || len(list.Items) != want {
				t.Fatalf("got %d events and error %v, want %d", len(list.Items), err, want)
			}
			for _, event := range list.Items {
				if !event.EventTime.Time.Equal(happened) {
					t.Fatalf("%s has the time %v, want %v", event.Name, event.EventTime, happened)
				}
			}
		}
		sentAfter(longestWait, 0)
		sentAfter(shortestWait, senders)
		busy.Store(false)
		sentAfter(shortestWait, 20)
	})
}
