package controller

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	klog "k8s.io/klog/v2"
	clocktesting "k8s.io/utils/clock/testing"

	"agent-scheduler.io/agent-scheduler/pkg/internal/core/ledger"
	"agent-scheduler.io/agent-scheduler/pkg/internal/core/roster"
	"agent-scheduler.io/agent-scheduler/pkg/internal/rostertest"
)

// run returns a queue whose syncs the test answers, and a function that lets time pass and names the pools synced.
func run(t *testing.T, answer func() (time.Duration, error)) (*Queue, func(within time.Duration) []string) {
	t.Helper()
	clock := clocktesting.NewFakeClock(time.Now())
	q := NewQueue(t.Name(), clock)
	var synced []string
	ctx, cancel := context.WithCancel(klog.NewContext(t.Context(), klog.Logger{}))
	t.Cleanup(cancel)
	go q.Run(ctx, func(_ context.Context, pool roster.PoolKey) (time.Duration, error) {
		synced = append(synced, pool.Name)
		return answer()
	})
	synctest.Wait()
	return q, func(within time.Duration) []string {
		synced = nil
		synctest.Wait()
		clock.Step(within)
		synctest.Wait()
		return synced
	}
}

func TestAChangeSyncsOnlyItsOwnPool(t *testing.T) {
	l := ledger.New(rostertest.Of(t, rostertest.Pool("field", "agent", "agents: [{name: a}]"), rostertest.Pool("yard", "other", "agents: [{name: a}]")))
	synctest.Test(t, func(t *testing.T) {
		q, syncs := run(t, func() (time.Duration, error) { return 0, nil })
		q.Follow(l)
		rostertest.SameLines(t, slices.Sorted(slices.Values(syncs(time.Second))), "field", "yard")
		for i := range 100 {
			l.SetPod(rostertest.Pod(fmt.Sprint(i), "v1"))
		}
		rostertest.SameLines(t, syncs(minRest-time.Millisecond))
		rostertest.SameLines(t, syncs(time.Millisecond), "field")
		rostertest.SameLines(t, syncs(time.Hour))
	})
}

func TestASyncIsRepeatedWhenItAsksOrFails(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		again, err := time.Minute, error(nil)
		q, syncs := run(t, func() (time.Duration, error) { return again, err })
		q.Add(roster.PoolKey{Name: "field"})
		rostertest.SameLines(t, syncs(bindingHeadStart), "field")
		again, err = 0, errors.New("refused")
		for _, wait := range []time.Duration{time.Minute, minRetry, 2 * minRetry} {
			rostertest.SameLines(t, syncs(wait-time.Millisecond))
			rostertest.SameLines(t, syncs(time.Millisecond), "field")
		}
	})
}
