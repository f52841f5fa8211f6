package agentidentity

import (
	"testing"
	"time"

	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

func TestAPodHasOneRetryHoweverManyOfItsWritesHaveFailed(t *testing.T) {
	for name, test := range map[string]struct {
		failures     int
		hasPreempted bool
		want         time.Duration
	}{
		"the first":     {failures: 1, want: time.Second},
		"the third":     {failures: 3, want: 4 * time.Second},
		"the hundredth": {failures: 100, want: time.Minute},
		"a preemptor's": {failures: 1, hasPreempted: true, want: 5 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			clock := clocktesting.NewFakeClock(time.Now())
			retries := newStatusRetries(clock)
			count := 0
			for range test.failures {
				retries.schedule("pod", test.hasPreempted, func() { count++ })
			}

			clock.Step(test.want - time.Millisecond)
			rostertest.Same(t, "retries before the delay has passed", count, 0)
			clock.Step(time.Hour)
			rostertest.Same(t, "retries", count, 1)
		})
	}
}

func TestAWriteThatSucceedsEndsTheRetries(t *testing.T) {
	clock := clocktesting.NewFakeClock(time.Now())
	retries := newStatusRetries(clock)
	retries.schedule("pod", false, func() { t.Error("the pod has been tried again") })
	retries.cancel("pod")
	clock.Step(time.Hour)
	rostertest.Same(t, "pods remembered", len(retries.byPod), 0)
}
