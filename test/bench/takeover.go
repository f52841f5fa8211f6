package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"agent-scheduler.io/agent-scheduler/test/cluster"
)

const (
	takeovers = 500
	// between keeps the stock scheduler below its rate limit, and lets each pod's events be written before the next.
	between = 25 * time.Millisecond
)

// takeover compares a spare's wait for a freed agent with the stock scheduler's latency for one new pod.
func (b *bench) takeover(ctx context.Context) error {
	return b.onPlane(ctx, cluster.Options{NoKubelets: true}, func(p *plane) error {
		var medians, tails [2]samples
		err := p.growTo(ctx, 100)
		for i := 0; i < 2*b.runs && err == nil; i++ {
			err = p.try(ctx, func(t *trial) error {
				waits, err := []func(context.Context) (samples, error){t.stockLatencies, t.takeoverLatencies}[i%2](ctx)
				if err == nil {
					medians[i%2].add(waits.median())
					tails[i%2].add(waits.percentile(99))
				}
				return err
			})
		}
		if err != nil {
			return err
		}
		for i, name := range []string{"Stock, from created to bound", "Ours, from the holder's removal to a spare bound"} {
			medians[i].print(name + ", ms: median")
			tails[i].print(name + ", ms: p99")
		}
		medians[1].over(medians[0]).print("Ours over stock: median")
		tails[1].over(tails[0]).atMost("Ours over stock: p99", 3)
		return nil
	})
}

// latency returns the milliseconds between two things that the one watch has shown.
func (t *trial) latency(ctx context.Context, cause stage, nthCause, nthBound int) (float64, error) {
	began, err := t.pods.await(ctx, cause, nthCause)
	if err != nil {
		return 0, err
	}
	ended, err := t.pods.await(ctx, bound, nthBound)
	return ended.Sub(began).Seconds() * 1000, errors.Join(err, pause(ctx, between))
}

func (t *trial) stockLatencies(ctx context.Context) (waits samples, err error) {
	if _, err := t.run(ctx, setup{}); err != nil {
		return nil, err
	}
	for i := 1; i <= takeovers; i++ {
		if err := t.createPods(ctx, fmt.Sprint("pod", i), 1, func(_ int, spec *corev1.PodSpec) { forStock(spec) }); err != nil {
			return nil, err
		}
		wait, err := t.latency(ctx, created, i, i)
		waits.add(wait)
		if err != nil {
			return nil, err
		}
	}
	return waits, nil
}

func (t *trial) takeoverLatencies(ctx context.Context) (waits samples, err error) {
	s, err := t.run(ctx, setup{pool: plain(takeovers)})
	if err != nil {
		return nil, err
	}
	if err := errors.Join(t.createPods(ctx, "holder", takeovers, nil), t.pods.reach(ctx, bound, takeovers)); err != nil {
		return nil, err
	}
	if err := errors.Join(t.createPods(ctx, "spare", takeovers, nil), t.pods.reach(ctx, refused, takeovers), s.awaitRest(ctx)); err != nil {
		return nil, err
	}
	finish := t.profile(ctx, s, "takeover", 10*time.Second)
	for i := 1; i <= takeovers; i++ {
		if err := t.delete(ctx, cluster.Pod(t.ns, fmt.Sprint("holder-", i), "agent")); err != nil {
			return nil, err
		}
		wait, err := t.latency(ctx, deleted, i, takeovers+i)
		waits.add(wait)
		if err != nil {
			return nil, err
		}
	}
	return waits, finish()
}
